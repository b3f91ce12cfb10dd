//! Reads a box of cables: a cable a line, or between spaces or commas, or as a quoted list.

mod connectors;

use self::connectors::{Connectors, Entry};
use super::{Cable, CableBox, Plug};
use crate::{
    fault::Span,
    words::{is_blank, is_dash, quoted},
};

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
}

impl ParseError {
    /// `part` must be a slice of `text`.
    fn new(text: &str, part: &str, problem: Problem) -> Self {
        Self { span: span_in(text, part), typed: part.to_owned(), problem }
    }

    /// What may have been meant in place of the faulty part, the likeliest first.
    pub fn replacements(&self) -> Vec<String> {
        match self.problem {
            Problem::LongDash => ["--", "-"].map(|dashes| self.typed.replace(LONG_DASH, dashes)).into(),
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

/// The entries of a list, without their quotes and bullets.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    without_list_brackets(text).split(['\n', '\r', ',', ';', '|']).map(|entry| {
        let entry = entry.trim_matches(is_padding);
        BULLETS.iter().find_map(|bullet| entry.strip_prefix(bullet)).unwrap_or(entry)
    })
}

pub fn parse(text: &str) -> Result<CableBox, ParseError> {
    let mut cables = Vec::new();
    let mut connectors = Connectors::default();
    for entry in entries(text) {
        if entry.starts_with(char::is_alphanumeric) {
            let Entry { description, copies } = Entry::new(entry);
            let cable = connectors
                .cable(description)
                .ok_or_else(|| ParseError::new(text, entry, Problem::NoConnectors))?;
            cables.extend(std::iter::repeat_n(cable, copies.into()));
        } else {
            for word in entry.split(is_padding).filter(|word| !word.is_empty()) {
                cables.push(bracketed(word).map_err(|problem| ParseError::new(text, word, problem))?);
            }
        }
    }
    Ok(CableBox { cables, connectors: connectors.names })
}
