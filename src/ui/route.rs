//! Hash routes. The route is the state of the panel on screen, and the address bar follows it.

use std::{cell::RefCell, fmt::Display, rc::Rc, str::FromStr};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::words::quoted;

/// Commas and the like stay readable in a link.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.').remove(b'_').remove(b'/').remove(b':');

/// Safari refuses more than 100 changes of address in 30 seconds.
const SETTLE_MS: u32 = 350;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub path: String,
    params: Vec<(String, String)>,
}

impl Route {
    fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = Some(path.trim_matches('/')).filter(|path| !path.is_empty()).unwrap_or("atlas");
        Self {
            path: path.to_ascii_lowercase(),
            params: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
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

/// A quick change that is not in the address bar yet.
struct Unwritten {
    route: Route,
    /// The address that it is to replace.
    over: Route,
    _timer: Timeout,
}

struct Inner {
    route: RefCell<Route>,
    unwritten: RefCell<Option<Unwritten>>,
    redraw: UseForceUpdateHandle,
}

impl Inner {
    /// A link or Back changes the address at once, and `hashchange` comes later. A write in between
    /// would undo that step, so it is dropped.
    fn settle(&self) {
        if let Some(unwritten) = self.unwritten.take().filter(|unwritten| unwritten.over == Route::current())
        {
            write_address(&unwritten.route, false);
        }
    }
}

/// Changes the route. All its clones are equal, so that it never makes a component draw again.
#[derive(Clone)]
pub struct Navigator(Rc<Inner>);

impl PartialEq for Navigator {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn write_address(route: &Route, is_step: bool) {
    let (Ok(history), href) = (window().history(), route.href()) else { return };
    // A refusal leaves the address behind, and the page as it should be.
    let _ = match is_step {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&href)),
        false => history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&href)),
    };
}

impl Navigator {
    /// A deliberate step, which Back undoes.
    pub fn push(&self, change: impl FnOnce(&mut Route)) {
        let before = self.0.route.borrow().clone();
        self.0.settle();
        change(&mut self.0.route.borrow_mut());
        if *self.0.route.borrow() != before {
            write_address(&self.0.route.borrow(), true);
            self.0.redraw.force_update();
        }
    }

    /// One of many quick changes, as in typing.
    pub fn replace(&self, change: impl FnOnce(&mut Route)) {
        change(&mut self.0.route.borrow_mut());
        let inner = self.0.clone();
        self.0.unwritten.replace(Some(Unwritten {
            route: self.0.route.borrow().clone(),
            over: Route::current(),
            _timer: Timeout::new(SETTLE_MS, move || inner.settle()),
        }));
        self.0.redraw.force_update();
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

/// What every panel is given.
#[derive(Clone, PartialEq, Properties)]
pub struct Page {
    pub route: Route,
    pub navigator: Navigator,
}

#[hook]
pub fn use_page() -> Page {
    let redraw = use_force_update();
    let inner = use_memo((), |()| Inner {
        route: RefCell::new(Route::current()),
        unwritten: RefCell::default(),
        redraw,
    });
    let listening = inner.clone();
    use_effect_with((), move |()| {
        // A click may be on a link, and the entry that it leaves must be up to date for Back.
        let leaving = listening.clone();
        let clicks = EventListener::new(&window(), "click", move |_| leaving.settle());
        let changes = EventListener::new(&window(), "hashchange", move |_| {
            listening.unwritten.take();
            listening.route.replace(Route::current());
            listening.redraw.force_update();
        });
        move || drop((clicks, changes))
    });
    let route = inner.route.borrow().clone();
    Page { route, navigator: Navigator(inner) }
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
