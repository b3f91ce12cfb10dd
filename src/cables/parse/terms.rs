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
    pub is_usb_3: bool,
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
    /// A count that follows a name or a gender, and so must be the last of them.
    late_count: Option<Span>,
    says_both: bool,
}

/// How many genders the words give for certain.
pub fn certain_genders(words: &[Word]) -> usize {
    let before = [None].into_iter().chain(words.iter().map(|word| Some(word.meaning)));
    let genders = before.zip(words).map(|(before, word)| match (before, word.meaning) {
        (Some(Meaning::Number), Meaning::LetterM) => 0,
        (Some(Meaning::Gender(_) | Meaning::LetterM), Meaning::GenderNoun(_)) if word.gap == Gap::Space => 0,
        (_, Meaning::Gender(_) | Meaning::LetterM | Meaning::GenderNoun(_) | Meaning::Both) => 1,
        (_, Meaning::Genders(..)) => 2,
        _ => 0,
    });
    genders.sum()
}

impl Terms {
    pub fn read(text: &str, words: &[Word], first_a: FirstA) -> Result<Self, Misreading> {
        let has_spare_m = certain_genders(words) >= 2;
        let mut reader = Reader {
            text,
            first_a,
            has_spare_m,
            terms: Self::default(),
            last: Last::Other,
            late_count: None,
            says_both: false,
        };
        let mut rest = words;
        while let [word, after @ ..] = rest {
            let ends_so_far = reader.terms.names.len() + reader.terms.genders.len();
            let taken = match after.first() {
                Some(next) if reader.read_pair(word, next)? => 2,
                next => reader.read_one(word, next).map(|()| 1)?,
            };
            let is_of_an_end = reader.terms.names.len() + reader.terms.genders.len() > ends_so_far;
            if let Some(count) = reader.late_count.take_if(|_| is_of_an_end) {
                return Err(Problem::CountInside.at(count));
            }
            rest = &rest[taken..];
        }
        if let (true, &[gender]) = (reader.says_both, &reader.terms.genders[..]) {
            reader.terms.genders.push(gender);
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

    fn is_in_unknown_name(&self) -> bool {
        self.last == Last::Name && self.terms.names.last().is_some_and(|name| !name.is_known())
    }

    /// Whether the number is the version of the connector before it, as in `HDMI 2.0` and `USB 3`.
    fn is_version(&self, word: &Word) -> bool {
        let before = self.terms.names.last().filter(|_| self.last == Last::Name).and_then(|name| name.known);
        let typed = self.typed(word);
        before.is_some_and(|name| is_version(typed) || (name.contains("USB") && matches!(typed, "2" | "3")))
    }

    /// As in `4.4 mm` and `30-pin`.
    fn is_size_of_a_plug(&self, number: &Word, unit: &Word) -> bool {
        let is_millimetres = self.typed(unit).eq_ignore_ascii_case("mm");
        unit.meaning == Meaning::Pins
            || (is_millimetres && self.typed(number).parse().is_ok_and(|size: f32| size < 20.0))
    }

    /// Takes two words that belong together, and says whether they did.
    fn read_pair(&mut self, word: &Word, next: &Word) -> Result<bool, Misreading> {
        let is_metres = self.has_spare_m || next.gap == Gap::None || self.is_at_start();
        let says = |first, second| {
            self.typed(word).eq_ignore_ascii_case(first) && self.typed(next).eq_ignore_ascii_case(second)
        };
        match (word.meaning, next.meaning) {
            _ if next.gap == Gap::Divide => return Ok(false),
            // Of an HDMI cable, which has no such plug.
            _ if says("with", "ethernet") && !self.is_at_start() => self.last = Last::Other,
            (Meaning::Generation, Meaning::Number) => {}
            (Meaning::Number, _) if self.is_size_of_a_plug(word, next) => {
                self.add_name(word, None);
                self.add_name(next, None);
            }
            (Meaning::Number | Meaning::SpelledNumber(_), Meaning::Unit) => self.last = Last::Other,
            (Meaning::Number, Meaning::LetterM) if is_metres => self.last = Last::Other,
            // As in `PCIe x16`.
            _ if self.is_in_unknown_name() && self.terms.genders.len() < 2 => return Ok(false),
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
        let ends_a_name = next.is_some_and(|next| {
            let is_gender = matches!(
                next.meaning,
                Meaning::Gender(_) | Meaning::LetterM | Meaning::GenderNoun(_) | Meaning::Genders(..)
            );
            is_gender || next.meaning == Meaning::Link || next.gap == Gap::Divide
        });
        let follows_an_end = matches!(self.last, Last::Name | Last::Gender) && word.gap == Gap::Space;
        match word.meaning {
            Meaning::Connector(name) => {
                self.terms.is_usb_3 |= name.contains("USB") && self.typed(word).contains("3.");
                self.add_name(word, Some(name));
            }
            Meaning::GenderNoun(_) if self.last == Last::Gender && word.gap == Gap::Space => {}
            Meaning::Gender(gender) | Meaning::GenderNoun(gender) => self.add_genders(word, &[gender])?,
            Meaning::LetterM => self.add_genders(word, &[Gender::Male])?,
            Meaning::Genders(left, right) => self.add_genders(word, &[left, right])?,
            Meaning::Both => self.says_both = true,
            Meaning::Qualifier if follows_an_end => {}
            Meaning::Qualifier if ends_a_name && self.terms.genders.len() < 2 => self.add_name(word, None),
            Meaning::Link => self.last = Last::Link,
            Meaning::Aside | Meaning::Qualifier if self.last == Last::Link || word.gap == Gap::Divide => {
                self.last = Last::Link
            }
            Meaning::Aside | Meaning::Qualifier => self.last = Last::Other,
            Meaning::LetterA if self.is_at_start() && self.first_a == FirstA::Article => {}
            Meaning::LetterA if is_before(|next| matches!(next, Meaning::Connector(_))) => {}
            Meaning::SpelledNumber(copies) if self.is_at_start() => self.count(word, copies)?,
            // As in "on one end".
            Meaning::SpelledNumber(1) if is_before(|next| next == Meaning::Aside) => {}
            // Feet or inches.
            Meaning::Number if self.text[word.span.end..].starts_with(['\'', '"', '’', '”', '′', '″']) =>
                {}
            Meaning::Number if self.is_version(word) => {
                self.terms.is_usb_3 |= self.typed(word).starts_with('3')
            }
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
        self.late_count = (!self.is_at_start()).then(|| word.span.clone());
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
            // As in `DisplayPort (DP)`.
            if word.gap == Gap::Space && known.is_some() && known == last.known {
                return;
            }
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
