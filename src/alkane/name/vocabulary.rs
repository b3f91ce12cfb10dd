//! The words of a name: stems with their endings, words such as iso, and multipliers.

use super::{Chain, Group, Locant, Role, letters::Letters};
use crate::alkane::numerals::{self, Numeral};

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    Normal,
    Iso,
    Neo,
    Secondary,
    Tertiary,
}

/// How each is typed, and how it is written in tidy English.
const MODIFIERS: [(&str, &str, Modifier); 14] = [
    ("iso", "iso", Modifier::Iso),
    ("neo", "neo", Modifier::Neo),
    ("tertiary", "t-", Modifier::Tertiary),
    ("tersier", "tert-", Modifier::Tertiary),
    ("tert", "tert-", Modifier::Tertiary),
    ("ters", "tert-", Modifier::Tertiary),
    ("secondary", "sec-", Modifier::Secondary),
    ("sekunder", "sec-", Modifier::Secondary),
    ("sec", "sec-", Modifier::Secondary),
    ("normal", "n-", Modifier::Normal),
    ("n", "n-", Modifier::Normal),
    ("t", "t-", Modifier::Tertiary),
    ("s", "sec-", Modifier::Secondary),
    ("i", "iso", Modifier::Iso),
];

impl Modifier {
    /// The locants of the methyls that it takes out of a straight chain, if it can be said of that chain.
    fn methyls(self, carbons: usize, role: Role) -> Option<Vec<usize>> {
        Some(match (self, role, carbons) {
            (Self::Normal, ..) => vec![],
            (Self::Iso, Role::Parent, 8) => vec![2, 2, 4],
            (Self::Iso, Role::Parent, 4..) => vec![2],
            (Self::Iso, Role::Branch, 3..) => vec![carbons - 2],
            (Self::Neo, Role::Parent, 5..) => vec![2, 2],
            (Self::Neo, Role::Branch, 5..) => vec![carbons - 3; 2],
            (Self::Secondary, Role::Branch, 3..=5) => vec![1],
            (Self::Tertiary, Role::Branch, 4..=5) => vec![1, 1],
            _ => return None,
        })
    }
}

/// The languages in which a stem is spelled as it was typed.
#[derive(Clone, Copy)]
enum Language {
    English,
    Indonesian,
    Either,
}

const SHORT_STEMS: [(&str, usize, Language); 7] = [
    ("meth", 1, Language::English),
    ("met", 1, Language::Indonesian),
    ("eth", 2, Language::English),
    ("et", 2, Language::Indonesian),
    ("prop", 3, Language::Either),
    ("but", 4, Language::Either),
    ("am", 5, Language::Either),
];

const SHORT_MULTIPLIERS: [(&str, usize); 5] = [("mono", 1), ("di", 2), ("bis", 2), ("tris", 3), ("tri", 3)];

struct Stem {
    carbons: usize,
    end: usize,
    language: Language,
}

pub struct Multiplier {
    pub count: usize,
    pub end: usize,
    pub tidy: String,
}

impl Letters<'_> {
    /// A chain's word, such as butane, butan-2-yl or isobutyl.
    pub(super) fn chain(&self, at: usize, role: Role) -> Option<Chain> {
        self.straight_chain(at, role).or_else(|| self.trivial_chain(at, role))
    }

    /// Each way to read a multiplier here, the first being that there is none.
    pub fn multipliers(&self, at: usize) -> Vec<Multiplier> {
        let mut found = vec![Multiplier { count: 1, end: at, tidy: String::new() }];
        for (word, count) in SHORT_MULTIPLIERS {
            if let Some(end) = self.word(at, word) {
                found.push(Multiplier { count, end, tidy: word.to_owned() });
            }
        }
        for Numeral { number: count, end } in numerals::read(&self.plain, at) {
            let Some(end) = self.word(end, "a") else { continue };
            let tidy = numerals::multiplier(count);
            found.push(match self.word(end, "kis") {
                Some(end) => Multiplier { count, end, tidy: tidy + "kis" },
                None => Multiplier { count, end, tidy },
            });
        }
        found
    }

    /// Each way to read a stem here.
    fn stems(&self, at: usize) -> impl DoubleEndedIterator<Item = Stem> {
        let short = SHORT_STEMS.iter().filter_map(move |&(word, carbons, language)| {
            Some(Stem { carbons, end: self.word(at, word)?, language })
        });
        let numeric = numerals::read(&self.plain, at)
            .into_iter()
            .filter(|numeral| numeral.number > 4)
            .map(|numeral| Stem { carbons: numeral.number, end: numeral.end, language: Language::Either });
        short.chain(numeric)
    }

    /// The end of an ending in the stem's own language.
    fn ending(&self, at: usize, stem: &Stem, english: &str, indonesian: &str) -> Option<usize> {
        match stem.language {
            Language::English => self.word(at, english),
            Language::Indonesian => self.word(at, indonesian),
            Language::Either => self.word(at, english).or_else(|| self.word(at, indonesian)),
        }
    }

    /// A stem with -yl, -an-2-yl or -ane, and nothing before it.
    fn straight_chain(&self, at: usize, role: Role) -> Option<Chain> {
        self.stems(at).rev().find_map(|stem| match role {
            Role::Parent => self.straight_parent(at, &stem),
            Role::Branch => self.straight_branch(at, &stem),
        })
    }

    fn straight_parent(&self, at: usize, stem: &Stem) -> Option<Chain> {
        // There is amyl, but no amane.
        if &self.plain[at..stem.end] == b"am" {
            return None;
        }
        let ends_word = |&end: &usize| !self.plain.get(end).is_some_and(u8::is_ascii_alphanumeric);
        let bare_ending = || self.word(stem.end, "an").filter(ends_word);
        let end = self.ending(stem.end, stem, "ane", "ana").or_else(bare_ending)?;
        let tidy = self.tidy_stem(at, stem) + "ane";
        Some(Chain { length: stem.carbons, span: at..end, tidy, ..Chain::default() })
    }

    fn straight_branch(&self, at: usize, stem: &Stem) -> Option<Chain> {
        let after_an = self.word(stem.end, "an").unwrap_or(stem.end);
        let attachment = self.locant(self.skip(after_an));
        let ending = attachment.as_ref().map_or(stem.end, |locant| self.skip(locant.span.end));
        let end = self.ending(ending, stem, "yl", "il")?;
        let tidy = match &attachment {
            Some(locant) => format!("{}an-{}-yl", self.tidy_stem(at, stem), locant.number),
            None => self.tidy_stem(at, stem) + "yl",
        };
        Some(Chain { length: stem.carbons, attachment, span: at..end, tidy, ..Chain::default() })
    }

    /// An older stem keeps its spelling, so that the name is not taken for the preferred one.
    fn tidy_stem(&self, at: usize, stem: &Stem) -> String {
        let typed = &self.plain[at..stem.end];
        let is_old = typed == b"am" || typed.array_windows().any(|letters| letters == b"eic");
        if is_old { String::from_utf8_lossy(typed).into_owned() } else { numerals::stem(stem.carbons) }
    }

    /// A modifier and a straight chain, as in isobutyl.
    fn trivial_chain(&self, at: usize, role: Role) -> Option<Chain> {
        MODIFIERS.iter().find_map(|&(word, tidy, modifier)| {
            let straight = self.straight_chain(self.skip(self.word(at, word)?), role)?;
            if straight.attachment.is_some() {
                return None;
            }
            let methyls = modifier.methyls(straight.length, role)?;
            let mut chain = Chain {
                length: straight.length - methyls.len(),
                span: at..straight.span.end,
                tidy: tidy.to_owned() + &straight.tidy,
                is_trivial: true,
                ..Chain::default()
            };
            if !methyls.is_empty() {
                chain.groups.push(implied_methyls(&methyls, &chain));
            }
            Some(chain)
        })
    }
}

fn implied_methyls(locants: &[usize], Chain { span, .. }: &Chain) -> Group {
    Group {
        locants: locants.iter().map(|&number| Locant { number, span: span.clone() }).collect(),
        count: locants.len(),
        branch: Chain { length: 1, span: span.clone(), ..Chain::default() },
        span: span.clone(),
        word: span.clone(),
    }
}
