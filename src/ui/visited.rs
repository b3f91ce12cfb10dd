//! Where each panel was left, so that every way back finds it so. It lasts as long as the tab.

use std::{cell::RefCell, collections::BTreeMap};

use gloo::utils::window;
use web_sys::Storage;

use super::route::Route;

/// In `sessionStorage`: the panels' links, one a line.
const KEY: &str = "petak.v2.visited";

thread_local! {
    static ROUTES: RefCell<BTreeMap<String, Route>> = RefCell::default();
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn record(route: &Route) {
    ROUTES.with_borrow_mut(|routes| routes.insert(route.path().to_owned(), route.clone()));
}

/// The panel as it is or was left, or else as it opens.
pub fn route_of(path: &str) -> Route {
    ROUTES.with_borrow(|routes| routes.get(path).cloned()).unwrap_or_else(|| Route::new(path))
}

pub fn load() {
    let links = storage().and_then(|storage| storage.get_item(KEY).ok()?).unwrap_or_default();
    links.lines().for_each(|link| record(&Route::parse(link)));
}

/// A refusal costs only this convenience, since Back still has every link.
pub fn save() {
    let links: String =
        ROUTES.with_borrow(|routes| routes.values().map(|route| route.href() + "\n").collect());
    let _ = storage().map(|storage| storage.set_item(KEY, &links));
}
