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

impl Reader {
    /// `USB-C male - HDMI female`.
    fn connectors(&mut self, entry: &str) -> Option<Cable> {
        // A dash may touch the first gender: `male-HDMI`.
        let is_gap = |c: char| is_blank(c) || is_dash(c);
        let mut genders = entry
            .split(is_gap)
            .filter_map(|word| Some((span_in(entry, word), gender(word)?)))
            .filter(|(span, _)| span.start > 0);
        let (last, first) = (
            genders.next_back()?,
            genders.find(|(span, _)| span.len() > 1 || entry[..span.start].ends_with(is_blank))?,
        );
        let second = entry[first.0.end..last.0.start]
            .trim_start_matches(|c| is_gap(c) || matches!(c, '>' | '<' | '↔' | '→' | '/'));
        let mut end = |name: &str, is_male| {
            let name = Some(name.trim_matches(is_gap))
                .filter(|name| (1..=LONGEST_NAME).contains(&name.len()) && last.0.end == entry.len())?;
            let key = name.chars().filter(|&c| !is_gap(c)).flat_map(char::to_lowercase).collect();
            let kind = *self.kinds.entry(key).or_insert_with(|| {
                self.cables
                    .connectors
                    .push(name.replace(is_dash, "-").replace(|c: char| is_blank(c) || c.is_control(), " "));
                self.cables.kinds() - 1
            });
            Some(Plug::new(kind, is_male))
        };
        Some(Cable {
            ends: [
                end(&entry[..first.0.start], first.1)?,
                end(second.strip_prefix("to ").unwrap_or(second), last.1)?,
            ],
            length: 3,
        })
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
        if entry.starts_with(char::is_alphanumeric) {
            let cause = || {
                format!(
                    "{} is not a cable. Write one such as [--> or such as USB-C male - HDMI female.",
                    quoted(entry)
                )
            };
            let cable = reader.connectors(entry).ok_or_else(|| Fault::new(span_in(text, entry), cause()))?;
            reader.cables.cables.push(cable);
            continue;
        }
        for word in entry.split(|c| is_blank(c) || QUOTES.contains(&c)).filter(|word| !word.is_empty()) {
            reader.cables.cables.push(bracketed(word, span_in(text, word))?);
        }
    }
    Ok(reader.cables)
}
