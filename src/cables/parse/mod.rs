//! Reads a box of cables: a cable a line, or between spaces or commas, or as a quoted list.

mod connectors;
mod drawer;
mod terms;
mod words;

pub use self::connectors::NamedKind;
use self::{
    connectors::Kinds,
    drawer::{Described, Description, LONGEST_NAME},
};
use super::{Cable, CableBox, Line, Plug};
use crate::{
    fault::Span,
    words::{is_blank, is_dash, quoted, thousands},
};

/// The most cables in a box, and the most of them that are written in words.
const MOST_CABLES: usize = 10_000_000;
const MOST_IN_WORDS: usize = 1_000_000;
/// The most bytes that describe one cable in words.
const LONGEST_DESCRIPTION: usize = 500;
/// In dashes, for the picture of a cable that is written in words.
const DRAWN_LENGTH: u32 = 3;

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];
/// A phone makes one long dash of two short ones, so its length cannot be known.
const LONG_DASH: char = '—';

/// A part of the text that is no cable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {problem}", quoted(.typed))]
pub struct ParseError {
    pub span: Span,
    typed: String,
    problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("is not a cable: it does not start with a plug, one of ( ) [ ] {{ }} < >.")]
    NoLeftPlug,
    #[error("is not a cable: it does not end with a plug, one of ( ) [ ] {{ }} < >.")]
    NoRightPlug,
    #[error("is not a cable: it needs a dash between its plugs.")]
    NoDash,
    #[error(
        "is not a cable: only dashes may stand between its plugs, not {}.",
        quoted(&.stray.to_string())
    )]
    NotADash { stray: char },
    #[error("has a long dash, which may stand for one dash or for two.")]
    LongDash,
    #[error(
        "is not a cable. Each end needs its kind and its gender, as in USB-C male - HDMI female; \
         or write one such as [-->."
    )]
    NoConnectors,
    #[error("is not understood here. A line holds a count, two ends with their genders, and a length.")]
    Leftover,
    #[error("would be a third end. Give each cable a line of its own.")]
    ThirdEnd,
    #[error("is a second count for one cable.")]
    SecondCount,
    #[error("counts one end, but a cable has one plug at each. Put a count of cables first or last.")]
    CountInside,
    #[error("is no count of cables: the least is 1.")]
    NoCopies,
    #[error("may be a count or the number of a list. Write a count as 2x, and a list’s number as 2.")]
    CountOrMark,
    #[error("is longer than a connector’s name may be, which is {LONGEST_NAME} bytes.")]
    LongName,
    #[error("is longer than one cable’s line may be, which is {LONGEST_DESCRIPTION} bytes.")]
    LongDescription,
    #[error("takes the box past its limit of {} {what}.", thousands(.most))]
    TooMany { most: usize, what: &'static str },
}

/// A problem and its place.
struct Misreading {
    span: Span,
    problem: Problem,
}

impl Problem {
    fn at(self, span: Span) -> Misreading {
        Misreading { span, problem: self }
    }
}

impl ParseError {
    /// What may have been meant in place of the faulty part, the likeliest first.
    pub fn replacements(&self) -> Vec<String> {
        match self.problem {
            Problem::LongDash => ["--", "-"].map(|dashes| self.typed.replace(LONG_DASH, dashes)).into(),
            Problem::Leftover => vec![String::new()],
            _ => Vec::new(),
        }
    }
}

/// Where a slice of a text lies in it.
fn span_in(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// A cable such as `[-->`.
fn bracketed(word: &str) -> Result<Cable, Problem> {
    let mut signs = word.chars();
    let left = signs.next().and_then(Plug::from_sign).ok_or(Problem::NoLeftPlug)?;
    let right = signs.next_back().and_then(Plug::from_sign).ok_or(Problem::NoRightPlug)?;
    let middle = signs.as_str();
    match middle.chars().find(|&c| !is_dash(c) || c == LONG_DASH) {
        Some(LONG_DASH) => Err(Problem::LongDash),
        Some(stray) => Err(Problem::NotADash { stray }),
        None if middle.is_empty() => Err(Problem::NoDash),
        None => Ok(Cable { left: left.mate(), right, length: middle.chars().count() as u32 }),
    }
}

fn is_padding(c: char) -> bool {
    is_blank(c) || QUOTES.contains(&c)
}

/// The brackets round a list are no plugs: they touch a quote, a space or another bracket.
fn without_list_brackets(text: &str) -> &str {
    let whole = text.trim_matches(is_blank);
    match whole.strip_prefix(['[', '(', '{']).and_then(|rest| rest.strip_suffix([']', ')', '}'])) {
        Some(inside) if !inside.starts_with(is_dash) && !inside.ends_with(is_dash) => inside,
        _ => whole,
    }
}

/// Cuts a line at its commas, but for those inside a number such as `1,5 m`.
fn between_commas(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let is_in_number = |at: usize| at > 0 && is_digit(at - 1) && is_digit(at + 1);
        let comma = text.bytes().enumerate().position(|(at, byte)| byte == b',' && !is_in_number(at));
        rest = comma.map(|at| &text[at + 1..]);
        Some(&text[..comma.unwrap_or(text.len())])
    })
}

/// An entry without its quotes and its bullet.
fn bare(entry: &str) -> &str {
    let entry = entry.trim_matches(is_padding);
    BULLETS.iter().find_map(|bullet| entry.strip_prefix(bullet)).unwrap_or(entry)
}

fn is_in_words(entry: &str) -> bool {
    entry.trim_start_matches(['(', '×']).starts_with(char::is_alphanumeric)
}

struct Parser<'a> {
    text: &'a str,
    cables: Vec<Cable>,
    in_words: usize,
    kinds: Kinds,
    lines: Vec<Line>,
}

impl Parser<'_> {
    fn read_line(&mut self, line: &str) -> Result<(), Misreading> {
        let mut open: Option<Description> = None;
        for entry in between_commas(line).map(bare) {
            if is_in_words(entry) {
                open = Some(self.go_on(open, entry)?);
            } else {
                open.take().map_or(Ok(()), |closed| self.add_described(closed))?;
                self.add_bracketed(entry)?;
            }
        }
        open.map_or(Ok(()), |last| self.add_described(last))
    }

    /// Adds an entry to the open description, or else closes that and begins another.
    fn go_on(&mut self, open: Option<Description>, entry: &str) -> Result<Description, Misreading> {
        let check_length = |span: Span| match span.len() {
            ..=LONGEST_DESCRIPTION => Ok(span),
            _ => Err(Problem::LongDescription.at(span)),
        };
        let span = check_length(span_in(self.text, entry))?;
        let next = Description { span, words: words::words(self.text, entry)? };
        match open {
            Some(mut open) if open.goes_on_with(&next) => {
                open.span = check_length(open.span.start..next.span.end)?;
                open.words.extend(next.words);
                Ok(open)
            }
            Some(closed) => self.add_described(closed).map(|()| next),
            None => Ok(next),
        }
    }

    fn add_described(&mut self, description: Description) -> Result<(), Misreading> {
        let Described { copies, ends } = description.read(self.text)?;
        let copies = copies as usize;
        if copies > MOST_IN_WORDS - self.in_words {
            return Err(
                Problem::TooMany { most: MOST_IN_WORDS, what: "cables in words" }.at(description.span)
            );
        }
        self.check_room(copies).map_err(|problem| problem.at(description.span.clone()))?;
        let [left, right] =
            ends.map(|(connector, gender)| Plug::new(self.kinds.number_of(connector), gender));
        let cable = Cable { left, right, length: DRAWN_LENGTH };
        self.in_words += copies;
        self.cables.extend(std::iter::repeat_n(cable, copies));
        self.lines.push(Line { span: description.span, copies, cable });
        Ok(())
    }

    fn add_bracketed(&mut self, entry: &str) -> Result<(), Misreading> {
        for word in entry.split(is_padding).filter(|word| !word.is_empty()) {
            let cable = self.check_room(1).and_then(|()| bracketed(word));
            self.cables.push(cable.map_err(|problem| problem.at(span_in(self.text, word)))?);
        }
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<(), Problem> {
        let has_room = more <= MOST_CABLES - self.cables.len();
        if has_room { Ok(()) } else { Err(Problem::TooMany { most: MOST_CABLES, what: "cables" }) }
    }
}

pub fn parse(text: &str) -> Result<CableBox, ParseError> {
    let mut parser =
        Parser { text, cables: Vec::new(), in_words: 0, kinds: Kinds::default(), lines: Vec::new() };
    for line in without_list_brackets(text).split(['\n', '\r', ';', '|']) {
        parser.read_line(line).map_err(|Misreading { span, problem }| ParseError {
            typed: text[span.clone()].to_owned(),
            span,
            problem,
        })?;
    }
    Ok(CableBox { cables: parser.cables, connectors: parser.kinds.named, lines: parser.lines })
}

#[cfg(test)]
mod tests;
