//! Reads one PGN tag pair.

use std::borrow::Cow;

use crate::{
    fault::Span,
    notation::{game::Tag, lines::Line},
    words::is_blank,
};

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// The most bytes that a tag may take.
const LONGEST: usize = 4096;

pub struct PrintedTag<'a> {
    pub tag: Tag<'a>,
    /// In bytes, with both brackets.
    pub length: usize,
}

/// The tags that start a line, each with its place, as `read` finds them.
pub fn on_line<'a>(
    line: Line<'a>,
    read: fn(&'a str) -> Option<PrintedTag<'a>>,
) -> impl Iterator<Item = (Tag<'a>, Span)> {
    let mut rest = line.text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        let PrintedTag { tag, length } = read(rest)?;
        let start = line.end() - rest.len();
        rest = &rest[length..];
        Some((tag, start..start + length))
    })
}

/// Reads what was meant for a tag, but lacks a quotation mark or its closing bracket.
pub fn parse_damaged(text: &str) -> Option<PrintedTag<'_>> {
    const ROSTER: [&str; 8] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"];
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let line = text.split(['\n', '\r']).next()?;
    let line = line.split_inclusive(']').next()?;
    let (name, value) = line.strip_prefix('[')?.split_once(' ')?;
    let is_name = name.starts_with(char::is_uppercase) && name.chars().all(|c| c.is_ascii_alphanumeric());
    let is_tag = is_name && (ROSTER.contains(&name) || value.contains(QUOTES));
    let value = value.trim_end_matches(']').trim().trim_matches(QUOTES).trim_matches('\'');
    is_tag.then(|| PrintedTag { tag: Tag { name: name.into(), value: value.into() }, length: line.len() })
}

/// Reads `[Name "value"]` at the start of a text. Quotes may be curly, and those inside the value
/// need not be escaped.
pub fn parse(text: &str) -> Option<PrintedTag<'_>> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let line = text.strip_prefix('[')?.trim_start_matches(' ');
    let name_end = line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|&end| end > 0)?;
    let body = line[name_end..].trim_start_matches(is_blank).strip_prefix(QUOTES)?;
    let mut chars = body.char_indices();
    while let Some((at, c)) = chars.next() {
        if matches!(c, '\n' | '\r') {
            return None;
        } else if c == '\\' && is_escape(&body[at..]) {
            chars.next();
        } else if QUOTES.contains(&c)
            && let Some(rest) = body[at + c.len_utf8()..].trim_start_matches(' ').strip_prefix(']')
        {
            let tag = Tag { name: line[..name_end].into(), value: unescaped(&body[..at]) };
            return Some(PrintedTag { tag, length: text.len() - rest.len() });
        }
    }
    None
}

/// Whether the backslash that starts a text escapes what follows. One that was never escaped itself
/// may end the value: `"C:\"]`.
fn is_escape(text: &str) -> bool {
    match text.strip_prefix("\\\"]") {
        Some(after) => after.lines().next().is_some_and(|rest| rest.contains("\"]")),
        None => true,
    }
}

fn unescaped(value: &str) -> Cow<'_, str> {
    if value.contains('\\') { value.replace("\\\"", "\"").replace("\\\\", "\\").into() } else { value.into() }
}
