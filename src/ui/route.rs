//! Hash routes. The route is the state of the panel on screen, and the address bar follows it.

use std::{fmt::Display, str::FromStr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use yew::prelude::*;

use super::navigator::History;
pub use super::navigator::{Navigator, Page};
use crate::words::quoted;

/// Commas and the like stay readable in a link.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.').remove(b'_').remove(b'/').remove(b':');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub path: String,
    params: Vec<(String, String)>,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = Some(path.trim_matches('/')).filter(|path| !path.is_empty()).unwrap_or("atlas");
        Self {
            path: path.to_ascii_lowercase(),
            params: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.params.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn add(&mut self, key: &str, value: String) {
        self.params.push((key.to_owned(), value));
    }

    pub fn new(path: &str) -> Self {
        Self { path: path.to_owned(), params: Vec::new() }
    }

    /// A piece in the atlas. The name may be empty.
    pub fn piece(betza: &str, name: &str) -> Self {
        let route = Self::new("atlas").with("piece", betza);
        if name.is_empty() { route } else { route.with("name", name) }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.params.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        let value = value.to_string();
        match self.params.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value,
            None => self.params.push((key.to_owned(), value)),
        }
    }

    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.set(key, value);
        self
    }

    pub fn remove(&mut self, keys: &[&str]) {
        self.params.retain(|(key, _)| !keys.contains(&key.as_str()));
    }

    /// Sets a list, separated by commas.
    pub fn set_list<T: Display>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        self.set(key, items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","));
    }

    pub fn href(&self) -> String {
        let pairs = self.params.iter().map(|(key, value)| {
            format!("{}={}", utf8_percent_encode(key, ESCAPED), utf8_percent_encode(value, ESCAPED))
        });
        let query = pairs.collect::<Vec<_>>().join("&");
        format!("#/{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}

/// Reads a route's parameters, and keeps a complaint about each that it has to ignore.
pub struct Link<'a> {
    route: &'a Route,
    pub complaints: Vec<String>,
}

impl<'a> Link<'a> {
    pub fn new(route: &'a Route) -> Self {
        Self { route, complaints: Vec::new() }
    }

    pub fn read<T>(&mut self, key: &str, parse: impl FnOnce(&'a str) -> Result<T, String>) -> Option<T> {
        let complain = |cause| self.complaints.push(format!("The link’s “{key}” was ignored. {cause}"));
        parse(self.route.get(key)?).map_err(complain).ok()
    }

    pub fn parsed<T: FromStr<Err = String>>(&mut self, key: &str) -> Option<T> {
        self.read(key, str::parse)
    }

    pub fn number(&mut self, key: &str, allowed: std::ops::RangeInclusive<usize>) -> Option<usize> {
        self.read(key, |text| {
            let refusal =
                || format!("{} is not a number from {} to {}.", quoted(text), allowed.start(), allowed.end());
            text.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(refusal)
        })
    }

    /// One of the options; the first unless the link names another.
    pub fn choice<T: Copy>(&mut self, key: &str, options: &[Choice<T>]) -> T {
        let find = |text: &str| {
            let refusal = || {
                format!(
                    "{} is not {}.",
                    quoted(text),
                    crate::words::list(options.iter().map(|option| option.0), "or")
                )
            };
            options.iter().find(|option| option.0 == text).ok_or_else(refusal)
        };
        self.read(key, find).unwrap_or(&options[0]).2
    }
}

/// An option: its name in a link, its label, and its value.
pub type Choice<T> = (&'static str, &'static str, T);

impl Navigator {
    pub fn push(&self, change: impl FnOnce(&mut Route)) {
        let mut route = self.route();
        change(&mut route);
        if route != self.route() {
            self.go(route, History::Step);
        }
    }

    pub fn replace(&self, change: impl FnOnce(&mut Route)) {
        let mut route = self.route();
        change(&mut route);
        self.go(route, History::Adjust);
    }

    /// A callback that takes a step.
    pub fn step<T>(&self, change: impl Fn(&mut Route, T) + 'static) -> Callback<T> {
        let navigator = self.clone();
        Callback::from(move |input| navigator.push(|route| change(route, input)))
    }

    /// A callback that makes a quick change.
    pub fn adjust<T>(&self, change: impl Fn(&mut Route, T) + 'static) -> Callback<T> {
        let navigator = self.clone();
        Callback::from(move |input| navigator.replace(|route| change(route, input)))
    }

    /// A callback that steps to a new value of one parameter.
    pub fn setter<T: Display>(&self, key: &'static str) -> Callback<T> {
        self.step(move |route, value| route.set(key, value))
    }

    /// A callback for a field that is typed into one parameter.
    pub fn typist(&self, key: &'static str) -> Callback<String> {
        self.adjust(move |route, value| route.set(key, value))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_text_survives_a_link(value: String) {
            let route = Route::new("atlas").with("piece", &value).with("board", "8x8");
            prop_assert_eq!(Route::parse(&route.href()), route);
        }
    }

    #[test]
    fn fuzz_links() {
        crate::fuzz::run(
            &["#/atlas?piece=B%2BN&from=d4&board=10x8&friends=a1,b2", "#/cables?seed=7&page=2"],
            |hash| {
                let route = Route::parse(hash);
                let mut link = Link::new(&route);
                let size = link.parsed::<crate::board::Size>("board").unwrap_or(crate::board::Size::CHESS);
                let from = link.read("from", |text| size.check(text.parse()?)).unwrap_or(size.centre());
                link.read("friends", |text| {
                    crate::pieces::Men::around(from, size, &crate::board::Square::parse_list(text)?, &[])
                });
                link.number("page", 1..=9);
                assert_eq!(
                    Route::parse(&Route { path: "atlas".into(), ..route.clone() }.href()).params,
                    route.params
                );
            },
        );
    }

    #[test]
    fn odd_fragments_lead_home() {
        for hash in ["", "#", "#/", "#//", "#/?"] {
            assert_eq!(Route::parse(hash), Route::new("atlas"));
        }
    }
}
