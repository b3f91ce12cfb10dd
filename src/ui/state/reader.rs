//! Reads a link's parameters, and accounts for every one of them.

use std::{
    collections::BTreeSet,
    fmt::{self, Display},
    ops::RangeInclusive,
    str::FromStr,
};

use super::Choice;
use crate::{
    ui::route::Route,
    words::{list, quoted},
};

/// What became of a parameter that could not be used as it stood.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Ignored,
    CutShort,
    Changed,
}

/// Tells the user that the page does not show all that the link asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    key: String,
    fate: Fate,
    cause: String,
}

impl Complaint {
    fn new(key: &str, fate: Fate, cause: &dyn Display) -> Self {
        Self { key: key.to_owned(), fate, cause: cause.to_string() }
    }

    pub fn ignored(key: &str, cause: impl Display) -> Self {
        Self::new(key, Fate::Ignored, &cause)
    }

    /// For a list of which only the start is used.
    pub fn cut_short(key: &str, cause: impl Display) -> Self {
        Self::new(key, Fate::CutShort, &cause)
    }

    /// For a value that gave way to the nearest possible one.
    pub fn changed(key: &str, cause: impl Display) -> Self {
        Self::new(key, Fate::Changed, &cause)
    }

    #[cfg(test)]
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fate = match self.fate {
            Fate::Ignored => "ignored",
            Fate::CutShort => "cut short",
            Fate::Changed => "changed",
        };
        write!(f, "The link’s {} was {fate}. {}", quoted(&self.key), self.cause)
    }
}

#[derive(Debug, thiserror::Error)]
enum ParameterError {
    #[error("{} is not a number from {least} to {most}.", quoted(text))]
    NotANumber { text: String, least: String, most: String },
    #[error("{} is not {}.", quoted(text), list(keys, "or"))]
    NotAChoice { text: String, keys: Vec<&'static str> },
    #[error("This panel has no such setting.")]
    Unknown,
    #[error("It stands twice, and the first one counts.")]
    Repeated,
}

pub struct LinkReader<'a> {
    route: &'a Route,
    asked_for: BTreeSet<String>,
    complaints: Vec<Complaint>,
}

impl<'a> LinkReader<'a> {
    pub(super) fn new(route: &'a Route) -> Self {
        Self { route, asked_for: BTreeSet::new(), complaints: Vec::new() }
    }

    pub fn complain(&mut self, complaint: Complaint) {
        self.complaints.push(complaint);
    }

    /// A parameter that may hold any text.
    pub fn text(&mut self, key: &str) -> Option<&'a str> {
        self.asked_for.insert(key.to_owned());
        self.route.get(key)
    }

    /// The same, with the text that stands for a missing one.
    pub fn text_or(&mut self, key: &str, default: &str) -> String {
        self.text(key).unwrap_or(default).to_owned()
    }

    /// `None` if the parameter is missing, or is refused with a complaint.
    pub fn read<T, E: Display>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Option<T> {
        match parse(self.text(key)?) {
            Ok(value) => Some(value),
            Err(cause) => {
                self.complain(Complaint::ignored(key, cause));
                None
            }
        }
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, key: &str) -> Option<T> {
        self.read(key, str::parse)
    }

    /// Items with commas between them. One bad item spoils the list, which is then empty.
    pub fn list<T, E: Display>(&mut self, key: &str, parse: impl Fn(&str) -> Result<T, E>) -> Vec<T> {
        let parse_all = |text: &str| text.split(',').filter(|item| !item.is_empty()).map(parse).collect();
        self.read(key, parse_all).unwrap_or_default()
    }

    pub fn number<N>(&mut self, key: &str, allowed: RangeInclusive<N>) -> Option<N>
    where
        N: FromStr + PartialOrd + Display,
    {
        self.read(key, |text| match text.parse() {
            Ok(number) if allowed.contains(&number) => Ok(number),
            _ => Err(ParameterError::NotANumber {
                text: text.to_owned(),
                least: allowed.start().to_string(),
                most: allowed.end().to_string(),
            }),
        })
    }

    /// On if it is 1, and off if it is 0 or missing.
    pub fn flag(&mut self, key: &str) -> bool {
        self.number(key, 0..=1_u8) == Some(1)
    }

    /// The first choice, unless the link names another.
    pub fn choice<C: Choice>(&mut self, key: &str) -> C {
        self.optional_choice(key).unwrap_or(C::ALL[0])
    }

    pub fn optional_choice<C: Choice>(&mut self, key: &str) -> Option<C> {
        self.read(key, Self::parse_choice)
    }

    /// For a choice that is only a part of a parameter.
    pub fn parse_choice<C: Choice>(text: &str) -> Result<C, impl Display + use<C>> {
        C::with_key(text).ok_or_else(|| ParameterError::NotAChoice {
            text: text.to_owned(),
            keys: C::ALL.iter().map(|choice| choice.key()).collect(),
        })
    }

    /// The complaints, with one for each parameter that nobody asked for.
    pub(super) fn finish(mut self) -> Vec<Complaint> {
        let mut seen = BTreeSet::new();
        let mut repeated = BTreeSet::new();
        for (key, _) in self.route.parameters() {
            let is_first = seen.insert(key);
            let is_known = self.asked_for.contains(key);
            if is_first && !is_known {
                self.complain(Complaint::ignored(key, ParameterError::Unknown));
            } else if !is_first && is_known && repeated.insert(key) {
                self.complain(Complaint::cut_short(key, ParameterError::Repeated));
            }
        }
        self.complaints
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_unknown_and_repeated_parameters_are_each_reported_once() {
        let route = Route::parse("#/x?page=0&flip=1&flip=0&flip=0&colour=red&colour=blue");
        let mut link = LinkReader::new(&route);
        assert_eq!(link.number("page", 1..=9), None);
        assert!(link.flag("flip"));
        let said: Vec<String> = link.finish().iter().map(Complaint::to_string).collect();
        let expected = [
            "The link’s “page” was ignored. “0” is not a number from 1 to 9.",
            "The link’s “flip” was cut short. It stands twice, and the first one counts.",
            "The link’s “colour” was ignored. This panel has no such setting.",
        ];
        assert_eq!(said, expected);
    }
}
