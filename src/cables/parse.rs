//! Reads a box of cables: a cable a line, or between spaces or commas, or as a quoted list.

use std::collections::BTreeMap;

use super::{BRACKETS, Cable, CableBox, Plug};
use crate::{
    fault::{Fault, Span},
    words::{is_blank, is_dash, quoted},
};

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];
const LONGEST_NAME: usize = 60;

fn span_in(text: &str, part: &str) -> Span {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// The plug that a bracket is at a cable's right end.
fn plug(sign: char) -> Option<Plug> {
    BRACKETS
        .iter()
        .position(|&(_, female, male)| sign == female || sign == male)
        .map(|kind| Plug::new(kind, sign == BRACKETS[kind].2))
}

fn bracketed(word: &str, span: Span) -> Result<Cable, Fault> {
    let mut signs = word.chars();
    let (left, right, middle) =
        (signs.next().and_then(plug), signs.next_back().and_then(plug), signs.as_str());
    // A phone makes one long dash of two short ones, so its length cannot be known.
    let stray = middle.chars().find(|&c| !is_dash(c) || c == '—');
    let cause = match (left, right, stray) {
        (Some(left), Some(right), None) if !middle.is_empty() => {
            return Ok(Cable { ends: [left.mate(), right], length: middle.chars().count() as u32 });
        }
        (None, ..) => "it does not start with a plug, one of ( ) [ ] { } < >".to_owned(),
        (_, None, _) => "it does not end with a plug, one of ( ) [ ] { } < >".to_owned(),
        (.., None) => "it needs a dash between its plugs".to_owned(),
        (.., Some('—')) => {
            let fault = Fault::new(
                span,
                format!("{} has a long dash, which may stand for one dash or for two.", quoted(word)),
            );
            return Err(fault.suggest(word.replace('—', "--")).suggest(word.replace('—', "-")));
        }
        (.., Some(stray)) => {
            format!("only dashes may stand between its plugs, not {}", quoted(&stray.to_string()))
        }
    };
    Err(Fault::new(span, format!("{} is not a cable: {cause}.", quoted(word))))
}

fn gender(word: &str) -> Option<bool> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let is = |words: [&str; 3]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    if is(["male", "m", "plug"]) { Some(true) } else { is(["female", "f", "socket"]).then_some(false) }
}

#[derive(Default)]
struct Reader {
    cables: CableBox,
    /// By name, in lower case and without spaces or dashes.
    kinds: BTreeMap<String, usize>,
}

/// The most cables that one entry may stand for, as in `3x HDMI male - HDMI female`.
const MOST_ALIKE: u8 = 99;

/// An entry without its list mark, its length and words such as "adapter", and its number of cables.
fn essence(entry: &str) -> (&str, u8) {
    let count = |word: &str| {
        word.strip_suffix(['x', '×'])
            .or(word.strip_prefix(['x', '×']))?
            .parse()
            .ok()
            .filter(|count| (1..=MOST_ALIKE).contains(count))
    };
    let is_aside = |word: &str| {
        let unit = word
            .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '('))
            .trim_end_matches(')');
        let is_figure = word.contains(|c: char| c.is_ascii_digit())
            && matches!(unit, "" | "m" | "cm" | "ft")
            && !word.ends_with(|c: char| c.is_ascii_digit());
        is_figure
            || ["adapter", "adaptor", "cable", "lead", "extension", "cord"]
                .iter()
                .any(|noun| word.eq_ignore_ascii_case(noun))
    };
    let (mut rest, mut copies) = (entry, 1);
    let skip = |word: &str| is_aside(word) || count(word).is_some();
    while let Some((word, shorter)) = rest.split_once(is_blank).filter(|(word, _)| skip(word)).or_else(|| {
        rest.rsplit_once(is_blank).map(|(start, word)| (word, start)).filter(|(word, _)| skip(word))
    }) {
        (rest, copies) = (shorter.trim_matches(is_blank), count(word).unwrap_or(copies));
    }
    (rest, copies)
}

impl Reader {
    /// `USB-C male - HDMI female`, `male USB-C to female HDMI` or `HDMI M/F`.
    fn connectors(&mut self, entry: &str) -> Option<Cable> {
        // A dash may touch a gender, as in `male-HDMI`, but `F-type` names none.
        let is_gap = |c: char| is_blank(c) || is_dash(c) || matches!(c, '/' | '>' | '<' | '↔' | '→');
        let is_name = |span: &Span| {
            span.len() == 1
                && entry[span.end..].starts_with(is_dash)
                && !entry[..span.start].ends_with(is_blank)
                || span.len() == 1 && entry[..span.start].ends_with(is_dash) && span.end < entry.len()
        };
        let mut genders = entry
            .split(is_gap)
            .filter_map(|word| Some((span_in(entry, word), gender(word)?)))
            .filter(|(span, _)| !is_name(span));
        let ((first, first_is_male), (last, last_is_male)) = (genders.next()?, genders.next_back()?);
        let (before, between, after) =
            (&entry[..first.start], entry[first.end..last.start].trim_matches(is_gap), &entry[last.end..]);
        let between = if between == "to" {
            ""
        } else {
            between.trim_start_matches("to ").trim_start_matches("to-").trim_end_matches(" to")
        };
        let names = match (before.is_empty(), after.is_empty()) {
            (false, true) => [before, if between.is_empty() { before } else { between }],
            (true, false) => [if between.is_empty() { after } else { between }, after],
            _ => return None,
        };
        let mut end = |name: &str, is_male| {
            let name =
                Some(name.trim_matches(is_gap)).filter(|name| (1..=LONGEST_NAME).contains(&name.len()))?;
            let key: String = name.chars().filter(|&c| !is_gap(c)).flat_map(char::to_lowercase).collect();
            let kind = *self
                .kinds
                .entry(key.trim_end_matches("jack").replace("typec", "usbc").replace("usbusb", "usb"))
                .or_insert_with(|| {
                    self.cables.connectors.push(
                        name.replace(is_dash, "-").replace(|c: char| is_blank(c) || c.is_control(), " "),
                    );
                    self.cables.kinds() - 1
                });
            Some(Plug::new(kind, is_male))
        };
        Some(Cable { ends: [end(names[0], first_is_male)?, end(names[1], last_is_male)?], length: 3 })
    }
}

pub fn parse(text: &str) -> Result<CableBox, Fault> {
    let mut reader = Reader::default();
    // The brackets round a list are no plugs: they touch a quote, a space or another bracket.
    let whole = text.trim_matches(is_blank);
    let inside = whole.strip_prefix(['[', '(', '{']).and_then(|rest| rest.strip_suffix([']', ')', '}']));
    let list =
        inside.filter(|inside| !inside.starts_with(is_dash) && !inside.ends_with(is_dash)).unwrap_or(whole);
    for entry in list
        .split(['\n', '\r', ',', ';', '|'])
        .map(|entry| entry.trim_matches(|c| is_blank(c) || QUOTES.contains(&c)))
    {
        let entry = ["- ", "* ", "• "].iter().find_map(|bullet| entry.strip_prefix(bullet)).unwrap_or(entry);
        if entry.starts_with(char::is_alphanumeric) {
            let (words, copies) = essence(entry);
            let cause = || {
                format!(
                    "{} is not a cable. Each end needs its kind and its gender, as in USB-C male - HDMI female; or write one such as [-->.",
                    quoted(entry)
                )
            };
            let cable = reader.connectors(words).ok_or_else(|| Fault::new(span_in(text, entry), cause()))?;
            reader.cables.cables.extend(std::iter::repeat_n(cable, copies.into()));
            continue;
        }
        for word in entry.split(|c| is_blank(c) || QUOTES.contains(&c)).filter(|word| !word.is_empty()) {
            reader.cables.cables.push(bracketed(word, span_in(text, word))?);
        }
    }
    Ok(reader.cables)
}
