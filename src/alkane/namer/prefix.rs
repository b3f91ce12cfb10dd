//! Substituent prefixes: how they sort, repeat and are bracketed.

use std::{cmp::Ordering, rc::Rc};

use crate::alkane::numerals::multiplier;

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

/// A prefix's place in the alphabet. The fields decide in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    letters: String,
    /// sec- and tert-.
    italics: String,
    locants: Vec<usize>,
}

impl SortKey {
    pub fn of(text: &str) -> Self {
        let mut key = Self::default();
        for part in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
            match part.parse() {
                Ok(locant) => key.locants.push(locant),
                Err(_) if matches!(part, "sec" | "tert") => key.italics.push_str(part),
                Err(_) => key.letters.push_str(part),
            }
        }
        key
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Prefix {
    text: String,
    form: Form,
    /// How many levels of brackets it holds.
    depth: usize,
    key: SortKey,
}

impl Prefix {
    pub fn new(text: String, form: Form, depth: usize) -> Self {
        Self { key: SortKey::of(&text), text, form, depth }
    }

    fn order(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key).then_with(|| self.text.cmp(&other.text))
    }

    fn write_multiplier(&self, times: usize, out: &mut String) {
        match (times, self.form) {
            (1, _) => {}
            (2, Form::Substituted) => out.push_str("bis"),
            (3, Form::Substituted) => out.push_str("tris"),
            (_, Form::Substituted) => out.extend([&multiplier(times), "kis"]),
            (_, Form::Simple) if self.text.contains('-') => out.extend([&multiplier(times), "-"]),
            _ => out.push_str(&multiplier(times)),
        }
    }

    fn needs_brackets(&self, times: usize) -> bool {
        match self.form {
            Form::Simple => false,
            Form::Numeric => times > 1,
            Form::Locanted | Form::Substituted => true,
        }
    }

    /// Brackets nest as {[( )]}, and then begin again.
    fn write_bracketed(&self, out: &mut String) {
        let (open, close) = match self.depth % 3 {
            0 => ("(", ")"),
            1 => ("[", "]"),
            _ => ("{", "}"),
        };
        out.extend([open, &self.text, close]);
    }
}

/// Such as `2,2,4`.
pub fn locant_list(locants: &[usize]) -> String {
    locants.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// Like substituents, which a name cites together.
struct CitedGroup {
    prefix: Rc<Prefix>,
    locants: Vec<usize>,
}

/// A chain's substituents, in the order in which a name cites them.
#[derive(Default)]
pub struct Citation {
    groups: Vec<CitedGroup>,
}

/// The text before a chain's stem.
#[derive(Default)]
pub struct WrittenPrefixes {
    pub text: String,
    /// How many levels of brackets it holds.
    pub depth: usize,
}

impl Citation {
    /// The substituents must be added in the order of their locants.
    pub fn add(&mut self, locant: usize, prefix: Rc<Prefix>) {
        match self.groups.binary_search_by(|group| group.prefix.order(&prefix)) {
            Ok(group) => self.groups[group].locants.push(locant),
            Err(place) => self.groups.insert(place, CitedGroup { prefix, locants: vec![locant] }),
        }
    }

    pub fn locants(&self) -> Vec<usize> {
        self.groups.iter().flat_map(|group| group.locants.iter().copied()).collect()
    }

    pub fn write(&self) -> WrittenPrefixes {
        let mut text = String::new();
        let mut depth = 0;
        for CitedGroup { prefix, locants } in &self.groups {
            if !text.is_empty() {
                text.push('-');
            }
            text.extend([&locant_list(locants), "-"]);
            prefix.write_multiplier(locants.len(), &mut text);
            if prefix.needs_brackets(locants.len()) {
                prefix.write_bracketed(&mut text);
                depth = depth.max(prefix.depth + 1);
            } else {
                text.push_str(&prefix.text);
            }
        }
        WrittenPrefixes { text, depth }
    }
}
