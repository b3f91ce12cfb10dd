//! Reads and writes the subset of Fairy-Stockfish's variants.ini that `docs/engine.md` lists.
//!
//! A variant with a key that Petak does not play is refused, and the file's others load.

mod keys;
mod values;
mod write;

use std::{collections::BTreeMap, sync::LazyLock};

pub(super) use self::keys::free_slot;
use super::{Position, Rules, RulesError, Variant};
use crate::{
    pieces::betza::BetzaError,
    words::{is_blank, list, quoted},
};

/// Fairy-Stockfish's own file has about 150.
const MOST_VARIANTS: usize = 500;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("Petak does not play {}.", list(.0.iter().map(|key| quoted(key)), "or"))]
    UnknownKeys(Vec<String>),
    #[error("{key} must be {expected}, and is {}.", quoted(value))]
    BadValue { key: String, expected: &'static str, value: String },
    #[error("{key}: {error}")]
    BadPiece { key: String, error: BetzaError },
    #[error("{0} has moves that need a game’s history (i, e or O), which a variant cannot use.")]
    NeedsHistory(String),
    #[error("Its parent {} is not a variant that Petak plays, or does not come before it.", quoted(.0))]
    UnknownParent(String),
    #[error("That name is taken, so the earlier variant stays.")]
    NameTaken,
    #[error("{} is neither a [name] nor a key = value under one.", quoted(.0))]
    BadLine(String),
    #[error("A file may have {MOST_VARIANTS} variants at most, so none was loaded.")]
    TooManyVariants,
    #[error(transparent)]
    Unplayable(#[from] RulesError),
}

/// Why a variant was not loaded, or a line before the first was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}{}: {cause}", in_variant(variant.as_deref()))]
pub struct Refusal {
    pub variant: Option<String>,
    pub line: usize,
    pub cause: Cause,
}

fn in_variant(name: Option<&str>) -> String {
    name.map(|name| format!(", variant {}", quoted(name))).unwrap_or_default()
}

/// A cause, with its line.
type Placed = (usize, Cause);

struct Section<'a> {
    line: usize,
    name: &'a str,
    parent: Option<&'a str>,
    /// Each key's line and value. Of two lines with one key, the later holds.
    settings: BTreeMap<&'a str, (usize, &'a str)>,
    bad_line: Option<Placed>,
}

impl<'a> Section<'a> {
    /// From a line that starts with a bracket. One that is not closed is still a heading, so that the keys
    /// below it do not go to the variant above.
    fn new(line: usize, text: &'a str) -> Self {
        let (inside, after) = text[1..].split_once(']').map_or((&text[1..], None), |(a, b)| (a, Some(b)));
        let (name, parent) = inside.split_once(':').map_or((inside, None), |(a, b)| (a, Some(b.trim())));
        let name = name.trim();
        let is_whole =
            after.is_some_and(is_comment) && !name.is_empty() && !name.contains(char::is_whitespace);
        let bad_line = (!is_whole).then(|| (line, Cause::BadLine(text.to_owned())));
        Self { line, name, parent, settings: BTreeMap::new(), bad_line }
    }
}

/// An empty text counts as one.
fn is_comment(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|first| matches!(first, '#' | ';'))
}

fn sections<'a>(text: &'a str, refusals: &mut Vec<Refusal>) -> Vec<Section<'a>> {
    let mut sections: Vec<Section> = Vec::new();
    let lines = text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_matches(is_blank));
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !is_comment(text)) {
        let bad_line = || Cause::BadLine(text.to_owned());
        match (sections.last_mut(), text.split_once('=')) {
            _ if text.starts_with('[') => sections.push(Section::new(line, text)),
            (Some(section), Some((key, value))) => {
                _ = section.settings.insert(key.trim(), (line, value.trim()))
            }
            (Some(section), None) => _ = section.bad_line.get_or_insert_with(|| (line, bad_line())),
            (None, _) if refusals.is_empty() => {
                refusals.push(Refusal { variant: None, line, cause: bad_line() })
            }
            (None, _) => {}
        }
    }
    sections
}

/// The variants that are known by name, in the order in which they were loaded.
#[derive(Clone, Default)]
pub struct Library(Vec<(String, Variant)>);

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::default();
    library.load_checking(include_str!("built_in.ini"), |_| Ok(()));
    library
});

impl Library {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    pub fn get(&self, name: &str) -> Option<&Variant> {
        self.0.iter().find_map(|(known, variant)| (known == name).then_some(variant))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Adds the variants of a file that can be played, and says why the others cannot.
    pub fn load(&mut self, text: &str) -> Vec<Refusal> {
        self.load_checking(text, |variant| Position::start(Rules::<u128>::new(variant)?).map(drop))
    }

    fn load_checking(&mut self, text: &str, check: fn(&Variant) -> Result<(), RulesError>) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        // A variant that cannot be played as it stands may still be the parent of one that can.
        let mut parents: BTreeMap<String, Variant> = self.0.iter().cloned().collect();
        let sections = sections(text, &mut refusals);
        if let Some(&Section { line, .. }) = sections.get(MOST_VARIANTS) {
            return vec![Refusal { variant: None, line, cause: Cause::TooManyVariants }];
        }
        for section in sections {
            let (name, heading) = (section.name.to_owned(), section.line);
            let loaded = define(section, &parents).and_then(|variant| {
                parents.insert(name.clone(), variant.clone());
                check(&variant).map(|()| variant).map_err(|error| (heading, error.into()))
            });
            match loaded {
                Ok(variant) => self.0.push((name, variant)),
                Err((line, cause)) => refusals.push(Refusal { variant: Some(name), line, cause }),
            }
        }
        refusals
    }
}

fn define(section: Section, parents: &BTreeMap<String, Variant>) -> Result<Variant, Placed> {
    if let Some(bad_line) = section.bad_line {
        return Err(bad_line);
    }
    if parents.contains_key(section.name) {
        return Err((section.line, Cause::NameTaken));
    }
    let parent = match section.parent {
        Some(name) => {
            parents.get(name).cloned().ok_or((section.line, Cause::UnknownParent(name.to_owned())))?
        }
        None => Variant::default(),
    };
    keys::apply(parent, section.settings)
}
