//! Substituent prefixes: how they sort, repeat and are bracketed.

use std::{cmp::Ordering, rc::Rc};

use super::numerals::multiplier;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// methyl, tert-butyl.
    Simple,
    /// decyl, which a multiplier would run into.
    Numeric,
    /// propan-2-yl.
    Locanted,
    /// 2-methylpropyl.
    Substituted,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Prefix {
    pub text: String,
    pub form: Form,
    /// How many levels of brackets it holds.
    pub depth: usize,
    key: SortKey,
}

/// The letters decide, then sec- and tert-, then the locants.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(String, String, Vec<usize>);

impl SortKey {
    pub fn of(text: &str) -> Self {
        let mut key = Self(String::new(), String::new(), Vec::new());
        for part in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
            match part.parse() {
                Ok(locant) => key.2.push(locant),
                Err(_) if matches!(part, "sec" | "tert") => key.1.push_str(part),
                Err(_) => key.0.push_str(part),
            }
        }
        key
    }
}

impl Prefix {
    pub fn new(text: String, form: Form, depth: usize) -> Rc<Self> {
        Rc::new(Self { key: SortKey::of(&text), text, form, depth })
    }

    pub fn order(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key).then_with(|| self.text.cmp(&other.text))
    }
}

/// A chain's substituents with their locants, in the order in which a name cites them.
pub struct Citation(Vec<(Rc<Prefix>, Vec<usize>)>);

impl Citation {
    /// The substituents must come in the order of their locants.
    pub fn new(substituents: impl Iterator<Item = (usize, Rc<Prefix>)>) -> Self {
        let mut groups: Vec<(Rc<Prefix>, Vec<usize>)> = Vec::new();
        for (locant, prefix) in substituents {
            match groups.binary_search_by(|group| group.0.order(&prefix)) {
                Ok(group) => groups[group].1.push(locant),
                Err(place) => groups.insert(place, (prefix, vec![locant])),
            }
        }
        Self(groups)
    }

    pub fn locants(&self) -> Vec<usize> {
        self.0.iter().flat_map(|group| group.1.iter().copied()).collect()
    }

    /// The text before the chain's stem, and how many levels of brackets it holds.
    pub fn write(&self) -> (String, usize) {
        let (mut text, mut deepest) = (String::new(), 0);
        for (prefix, locants) in &self.0 {
            text.push_str(if text.is_empty() { "" } else { "-" });
            text.extend([&locants.iter().map(usize::to_string).collect::<Vec<_>>().join(","), "-"]);
            let repeats = locants.len() > 1;
            let is_hyphenated = prefix.text.contains('-');
            match (locants.len(), prefix.form) {
                (1, _) => {}
                (2, Form::Substituted) => text.push_str("bis"),
                (3, Form::Substituted) => text.push_str("tris"),
                (count, Form::Substituted) => text.extend([&multiplier(count), "kis"]),
                (count, form) => text.extend([
                    multiplier(count).as_str(),
                    if form == Form::Simple && is_hyphenated { "-" } else { "" },
                ]),
            }
            if prefix.form == Form::Simple || (prefix.form == Form::Numeric && !repeats) {
                text.push_str(&prefix.text);
            } else {
                let (open, close) = [("(", ")"), ("[", "]"), ("{", "}")][prefix.depth % 3];
                text.extend([open, &prefix.text, close]);
                deepest = deepest.max(prefix.depth + 1);
            }
        }
        (text, deepest)
    }
}
