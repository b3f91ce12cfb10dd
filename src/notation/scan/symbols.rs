//! A line of a scan as the symbols that can tell a move, without spaces, stops and the marks of notes.

use crate::{fault::Span, notation::lines::Line, words::is_blank};

/// A character of ASCII. Others are folded into its control codes.
pub type Symbol = u8;
pub const SYMBOLS: usize = 128;

/// What a scanner adds, drops and swaps so freely that it says nothing.
const SPECKS: &str = ".,;:'`‘’\"“”*^\\•·°()[]{}";

fn symbol(character: char) -> Symbol {
    match character {
        '—' | '–' | '−' => b'-',
        '×' => b'x',
        _ if character.is_ascii() => character as Symbol,
        _ => (u32::from(character) % 32) as Symbol,
    }
}

/// What stands before a symbol.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Speck,
    Space,
    /// With a comma or a semicolon.
    Pause,
}

#[derive(Default)]
pub struct Symbols {
    pub symbols: Vec<Symbol>,
    pub gaps: Vec<Gap>,
    spans: Vec<Span>,
    /// The short brackets that were left out, each with the index of the symbol after it.
    pub brackets: Vec<(usize, Vec<Symbol>)>,
}

/// The inside of a bracket at the start of a text, and its whole length, unless it is part of a move's words.
fn aside(text: &str) -> Option<(Vec<Symbol>, usize)> {
    const LONGEST: usize = 12;
    let rest = text.strip_prefix(['(', '{', '['])?;
    let (inside, after) = rest[..rest.floor_char_boundary(LONGEST)].split_once([')', '}', ']'])?;
    let after = &rest[rest.floor_char_boundary(LONGEST) - after.len()..];
    let symbols: Vec<Symbol> =
        inside.chars().filter(|&c| !is_blank(c) && !SPECKS.contains(c)).map(symbol).collect();
    let is_mark = symbols.len() == 1 || symbols.iter().all(|symbol| b"!?".contains(symbol));
    let says_which_man = after.trim_start().starts_with(['t', '-', '—', 'x', '×']);
    let is_aside = !symbols.is_empty() && (is_mark || says_which_man || symbols == b"best");
    is_aside.then_some((symbols, text.len() - after.len()))
}

impl Symbols {
    pub fn of(line: Line) -> Self {
        let mut all = Self::default();
        let mut gap = Gap::Space;
        let mut skipped_to = 0;
        for (at, character) in line.text.char_indices() {
            if at < skipped_to {
                continue;
            }
            if let Some((inside, length)) = aside(&line.text[at..]) {
                all.brackets.push((all.len(), inside));
                skipped_to = at + length;
                gap = gap.max(Gap::Space);
            } else if matches!(character, ',' | ';') {
                gap = Gap::Pause;
            } else if is_blank(character) {
                gap = gap.max(Gap::Space);
            } else if SPECKS.contains(character) {
                gap = gap.max(Gap::Speck);
            } else {
                all.symbols.push(symbol(character));
                all.gaps.push(std::mem::replace(&mut gap, Gap::None));
                all.spans.push(line.offset + at..line.offset + at + character.len_utf8());
            }
        }
        all.gaps.push(gap.max(Gap::Space));
        all
    }

    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    /// Where some symbols stand in the text. There must be one at least.
    pub fn span(&self, part: &Span) -> Span {
        self.spans[part.start].start..self.spans[part.end - 1].end
    }

    /// The words of a part.
    pub fn words(&self, part: Span) -> impl Iterator<Item = Span> {
        let mut start = part.start;
        let ends =
            (part.start + 1..=part.end).filter(move |&at| at == part.end || self.gaps[at] >= Gap::Space);
        ends.map(move |end| std::mem::replace(&mut start, end)..end)
    }

    /// How many words of a part are surely prose.
    pub fn plain_words(&self, part: Span) -> usize {
        let is_plain = |word: &Span| {
            let word = &self.symbols[word.clone()];
            word.len() > 2 && word[1..].iter().all(u8::is_ascii_lowercase) && word[0].is_ascii_alphabetic()
        };
        self.words(part).filter(is_plain).count()
    }
}
