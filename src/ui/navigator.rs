//! Keeps the address bar and the page in step, both ways.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::route::Route;

/// Safari refuses more than 100 changes of address in 30 seconds.
const SETTLE_MS: u32 = 350;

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
        let route = browser_route();
        Self { arrival: Arrival(Rc::new(route.clone())), route, unwritten: None }
    }
}

fn browser_route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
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

    pub fn go(&self, route: Route, how: History) {
        match how {
            History::Step => {
                self.settle();
                // A refusal leaves the address behind, and the page as it should be.
                let _ = write_address(&route, History::Step);
            }
            History::Adjust => {
                let navigator = self.clone();
                let _timer = Timeout::new(SETTLE_MS, move || navigator.settle());
                self.address.borrow_mut().unwritten = Some(Unwritten { over: browser_route(), _timer });
            }
        }
        self.address.borrow_mut().route = route;
        self.redraw.force_update();
    }

    /// Writes the last quick change. A link or Back changes the address at once, and `hashchange` comes
    /// later. A write in between would undo that step, so it is dropped.
    fn settle(&self) {
        let mut address = self.address.borrow_mut();
        if address.unwritten.take().is_some_and(|unwritten| unwritten.over == browser_route()) {
            let _ = write_address(&address.route, History::Adjust);
        }
    }

    fn arrive(&self) {
        self.address.replace(Address::from_browser());
        self.redraw.force_update();
    }
}

#[hook]
pub fn use_page() -> Page {
    let navigator = Navigator { address: use_mut_ref(Address::from_browser), redraw: use_force_update() };
    use_effect_with(navigator.clone(), |navigator| {
        // A click may be on a link, and the entry that it leaves must be up to date for Back.
        let leaving = navigator.clone();
        let clicks = EventListener::new(&window(), "click", move |_| leaving.settle());
        let arriving = navigator.clone();
        let changes = EventListener::new(&window(), "hashchange", move |_| arriving.arrive());
        move || drop((clicks, changes))
    });
    let arrival = navigator.address.borrow().arrival.clone();
    Page { arrival, navigator }
}
