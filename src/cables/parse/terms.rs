//! Puts a cable's words together: its count, its genders and its connectors. Asides drop out.

use super::{
    Misreading, Problem,
    connectors::Connector,
    words::{Gap, Meaning, Word, is_version},
};
use crate::{cables::Gender, fault::Span};

/// What a lone `a` at the start of a cable is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstA {
    Article,
    Name,
}

pub struct Name {
    pub span: Span,
    known: Option<&'static str>,
    /// Whether a dash or a "to" parts it from the name before.
    pub is_set_off: bool,
    /// How many of the genders stand before it.
    pub genders_before: usize,
}

impl Name {
    pub fn is_known(&self) -> bool {
        self.known.is_some()
    }

    pub fn connector<'a>(&self, text: &'a str) -> Connector<'a> {
        self.known.map_or(Connector::Unknown(&text[self.span.clone()]), Connector::Known)
    }
}

#[derive(Default)]
pub struct Terms {
    pub copies: Option<u32>,
    pub genders: Vec<Gender>,
    pub names: Vec<Name>,
}

/// What the words before the present one have been.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Name,
    Gender,
    Link,
    Other,
}

struct Reader<'a> {
    text: &'a str,
    first_a: FirstA,
    /// Whether the cable has its two genders without the `m` of a `2 m`.
    has_spare_m: bool,
    terms: Terms,
    last: Last,
}

/// How many genders the words give for certain.
pub fn certain_genders(words: &[Word]) -> usize {
    let before = [None].into_iter().chain(words.iter().map(|word| Some(word.meaning)));
    let genders = before.zip(words).map(|(before, word)| match (before, word.meaning) {
        (Some(Meaning::Number), Meaning::LetterM) => 0,
        (Some(Meaning::Gender(_) | Meaning::LetterM), Meaning::GenderNoun(_)) if word.gap == Gap::Space => 0,
        (_, Meaning::Gender(_) | Meaning::LetterM | Meaning::GenderNoun(_)) => 1,
        (_, Meaning::Genders(..)) => 2,
        _ => 0,
    });
    genders.sum()
}

impl Terms {
    pub fn read(text: &str, words: &[Word], first_a: FirstA) -> Result<Self, Misreading> {
        let has_spare_m = certain_genders(words) >= 2;
        let mut reader = Reader { text, first_a, has_spare_m, terms: Self::default(), last: Last::Other };
        let mut rest = words;
        while let [word, after @ ..] = rest {
            let taken = match after.first() {
                Some(next) if reader.read_pair(word, next)? => 2,
                next => reader.read_one(word, next).map(|()| 1)?,
            };
            rest = &rest[taken..];
        }
        Ok(reader.terms)
    }
}

impl Reader<'_> {
    fn typed(&self, word: &Word) -> &str {
        &self.text[word.span.clone()]
    }

    fn is_at_start(&self) -> bool {
        self.terms.names.is_empty() && self.terms.genders.is_empty()
    }

    fn is_whole_number(&self, word: &Word) -> bool {
        let mut groups = self.typed(word).split(',');
        word.meaning == Meaning::Number
            && !self.typed(word).contains('.')
            && groups.next().is_some()
            && groups.all(|thousands| thousands.len() == 3)
    }

    /// Takes two words that belong together, and says whether they did.
    fn read_pair(&mut self, word: &Word, next: &Word) -> Result<bool, Misreading> {
        match (word.meaning, next.meaning) {
            _ if next.gap == Gap::Divide => return Ok(false),
            (Meaning::Number | Meaning::SpelledNumber(_), Meaning::Unit) => self.last = Last::Other,
            (Meaning::Number, Meaning::LetterM) if self.has_spare_m || next.gap == Gap::None => {
                self.last = Last::Other;
            }
            (Meaning::Number, Meaning::Pins) => {
                self.add_name(word, None);
                self.add_name(next, None);
            }
            (_, Meaning::Times) if self.is_whole_number(word) => self.count_digits(word)?,
            (Meaning::SpelledNumber(copies), Meaning::Times) => self.count(word, copies)?,
            (Meaning::Times, _) if self.is_whole_number(next) => self.count_digits(next)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read_one(&mut self, word: &Word, next: Option<&Word>) -> Result<(), Misreading> {
        let is_before = |meaning: fn(Meaning) -> bool| {
            next.is_some_and(|next| next.gap == Gap::Space && meaning(next.meaning))
        };
        let is_after_known = self.last == Last::Name && self.terms.names.last().is_some_and(Name::is_known);
        match word.meaning {
            Meaning::Connector(name) => self.add_name(word, Some(name)),
            Meaning::GenderNoun(_) if self.last == Last::Gender && word.gap == Gap::Space => {}
            Meaning::Gender(gender) | Meaning::GenderNoun(gender) => self.add_genders(word, &[gender])?,
            Meaning::LetterM => self.add_genders(word, &[Gender::Male])?,
            Meaning::Genders(left, right) => self.add_genders(word, &[left, right])?,
            Meaning::Link => self.last = Last::Link,
            Meaning::Aside if self.last == Last::Link || word.gap == Gap::Divide => self.last = Last::Link,
            Meaning::Aside => self.last = Last::Other,
            Meaning::LetterA if self.is_at_start() && self.first_a == FirstA::Article => {}
            Meaning::LetterA if is_before(|next| matches!(next, Meaning::Connector(_))) => {}
            Meaning::SpelledNumber(copies) if self.is_at_start() => self.count(word, copies)?,
            // As in "on one end".
            Meaning::SpelledNumber(1) if is_before(|next| next == Meaning::Aside) => {}
            Meaning::Number if is_after_known && is_version(self.typed(word)) => {}
            Meaning::Number if self.is_at_start() && self.is_whole_number(word) => match next {
                Some(next) if next.gap == Gap::Space => self.count_digits(word)?,
                Some(next) if next.gap != Gap::Divide => self.add_name(word, None),
                _ => return Err(Problem::CountOrMark.at(word.span.clone())),
            },
            _ => self.add_name(word, None),
        }
        Ok(())
    }

    fn count_digits(&mut self, word: &Word) -> Result<(), Misreading> {
        // Only a number that is too large does not parse, and the box's limit refuses that.
        let copies = self.typed(word).replace(',', "").parse().unwrap_or(u32::MAX);
        self.count(word, copies)
    }

    fn count(&mut self, word: &Word, copies: u32) -> Result<(), Misreading> {
        self.last = Last::Other;
        match self.terms.copies.replace(copies) {
            Some(_) => Err(Problem::SecondCount.at(word.span.clone())),
            None if copies == 0 => Err(Problem::NoCopies.at(word.span.clone())),
            None => Ok(()),
        }
    }

    fn add_genders(&mut self, word: &Word, genders: &[Gender]) -> Result<(), Misreading> {
        self.last = Last::Gender;
        self.terms.genders.extend(genders);
        if self.terms.genders.len() > 2 { Err(Problem::ThirdEnd.at(word.span.clone())) } else { Ok(()) }
    }

    /// Begins a name, or goes on with the last: `Foo Bar`, `HDMI-X` and `mini VGA` are each one unknown name.
    fn add_name(&mut self, word: &Word, known: Option<&'static str>) {
        let is_set_off = self.last == Last::Link || matches!(word.gap, Gap::Divide | Gap::Hyphen);
        let follows_name = self.last == Last::Name;
        self.last = Last::Name;
        if let Some(last) = self.terms.names.last_mut().filter(|_| follows_name) {
            let is_size = matches!(&*self.text[last.span.clone()].to_lowercase(), "mini" | "micro" | "nano");
            let goes_on = match word.gap {
                Gap::None | Gap::Hyphen => !last.is_known() || known.is_none(),
                Gap::Space => !last.is_known() && (known.is_none() || is_size),
                Gap::Divide => false,
            };
            if goes_on {
                last.span.end = word.span.end;
                last.known = None;
                return;
            }
        }
        let genders_before = self.terms.genders.len();
        self.terms.names.push(Name { span: word.span.clone(), known, is_set_off, genders_before });
    }
}
