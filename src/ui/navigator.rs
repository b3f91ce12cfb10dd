//! Keeps the address bar and the page in step, both ways.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{route::Route, visited};

/// Safari refuses more than 100 changes of address in 30 seconds. So only some quick changes are written
/// at once, and the rest after a pause.
const WINDOW_MS: f64 = 30_000.0;
const MOST_AT_ONCE: usize = 40;
const SETTLE_MS: u32 = 600;

/// What a change of state does to the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum History {
    /// A deliberate step, which Back undoes.
    Step,
    /// One of many quick changes, as in typing. It replaces the present entry.
    Adjust,
}

/// A route that came from outside a panel, by a link or by Back. No two arrivals are equal.
#[derive(Clone)]
pub struct Arrival(Rc<Route>);

impl Arrival {
    pub fn route(&self) -> &Route {
        &self.0
    }
}

impl PartialEq for Arrival {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What every panel is given.
#[derive(Clone, PartialEq, Properties)]
pub struct Page {
    pub arrival: Arrival,
    pub navigator: Navigator,
}

/// A quick change that is not in the address bar yet.
struct Unwritten {
    /// The address that it is to replace.
    over: Route,
    _timer: Timeout,
}

struct Address {
    arrival: Arrival,
    /// The arrival's route, with the panel's changes since.
    route: Route,
    unwritten: Option<Unwritten>,
}

impl Address {
    fn from_browser() -> Self {
        Self::at(browser_route())
    }

    fn at(route: Route) -> Self {
        visited::record(&route);
        Self { arrival: Arrival(Rc::new(route.clone())), route, unwritten: None }
    }
}

/// When the latest quick changes were written at once.
#[derive(Default)]
struct Allowance(VecDeque<f64>);

impl Allowance {
    fn take_one(&mut self, now: f64) -> bool {
        self.0.retain(|&then| now - then < WINDOW_MS);
        let is_left = self.0.len() < MOST_AT_ONCE;
        self.0.extend(is_left.then_some(now));
        is_left
    }
}

fn browser_route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// A route as a link that can be sent to someone.
pub fn whole_address(route: &Route) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    format!("{page}{}", route.href())
}

fn write_address(route: &Route, how: History) -> Result<(), JsValue> {
    let history = window().history()?;
    let href = route.href();
    match how {
        History::Step => history.push_state_with_url(&JsValue::NULL, "", Some(&href)),
        History::Adjust => history.replace_state_with_url(&history.state()?, "", Some(&href)),
    }
}

#[derive(Clone)]
pub struct Navigator {
    address: Rc<RefCell<Address>>,
    allowance: Rc<RefCell<Allowance>>,
    redraw: UseForceUpdateHandle,
}

impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.address, &other.address)
    }
}

impl Navigator {
    pub fn route(&self) -> Route {
        self.address.borrow().route.clone()
    }

    /// The whole address of what is on the screen.
    pub fn link(&self) -> String {
        whole_address(&self.route())
    }

    /// Follows a change in the panel's state. A panel that has been left has no say.
    pub fn follow(&self, route: Route, how: History) {
        if route.path() != self.address.borrow().route.path() {
            return;
        }
        if how == History::Step {
            self.settle();
        }
        let is_written = how == History::Step || self.allowance.borrow_mut().take_one(Date::now());
        let unwritten = if is_written {
            // A refusal leaves the address behind, and the page as it should be.
            let _ = write_address(&route, how);
            None
        } else {
            let navigator = self.clone();
            let _timer = Timeout::new(SETTLE_MS, move || navigator.settle());
            Some(Unwritten { over: browser_route(), _timer })
        };
        visited::record(&route);
        let mut address = self.address.borrow_mut();
        address.unwritten = unwritten;
        address.route = route;
    }

    /// Goes to a route as if by a link.
    pub fn visit(&self, route: Route, how: History) {
        self.settle();
        let _ = write_address(&route, how);
        self.arrive(Address::at(route));
    }

    /// Writes the last quick change. A link or Back changes the address at once, and `hashchange` comes
    /// later. A write in between would undo that step, so it is dropped.
    fn settle(&self) {
        let mut address = self.address.borrow_mut();
        if address.unwritten.take().is_some_and(|unwritten| unwritten.over == browser_route()) {
            let _ = write_address(&address.route, History::Adjust);
        }
    }

    fn arrive(&self, address: Address) {
        self.address.replace(address);
        visited::save();
        self.redraw.force_update();
    }
}

#[hook]
pub fn use_page() -> Page {
    let address = use_mut_ref(|| {
        visited::load();
        Address::from_browser()
    });
    let navigator =
        Navigator { address, allowance: use_mut_ref(Allowance::default), redraw: use_force_update() };
    use_effect_with(navigator.clone(), |navigator| {
        // A click may be on a link, and the entry that it leaves must be up to date for Back.
        let leaving = navigator.clone();
        let clicks = EventListener::new(&window(), "click", move |_| leaving.settle());
        let arriving = navigator.clone();
        let changes =
            EventListener::new(&window(), "hashchange", move |_| arriving.arrive(Address::from_browser()));
        let unloading = EventListener::new(&window(), "pagehide", |_| visited::save());
        move || drop((clicks, changes, unloading))
    });
    let arrival = navigator.address.borrow().arrival.clone();
    Page { arrival, navigator }
}
