//! Connects a [`JobRunner`] to the worker's messages and timers.

use std::cell::RefCell;

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

use super::{
    protocol::{Report, from_message, to_message},
    runner::JobRunner,
};

/// How long jobs run before the worker looks for new orders.
const SLICE_MS: f64 = 40.0;

thread_local! {
    static RUNNER: RefCell<JobRunner> = RefCell::default();
    /// A timer lets orders in between two slices.
    static NEXT_SLICE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(report: &Report) {
    scope().post_message(&to_message(report)).expect("bytes can be posted");
}

fn run_slice() {
    let deadline = Date::now() + SLICE_MS;
    let is_time_up = || Date::now() >= deadline;
    while let Some(report) = RUNNER.with_borrow_mut(|runner| runner.run_first(is_time_up)) {
        post(&report);
        if is_time_up() {
            NEXT_SLICE.set(Some(Timeout::new(0, run_slice)));
            return;
        }
    }
}

/// Starts answering the page's requests. Call it once, in a web worker.
///
/// With the `web` feature it answers them all. `atlas-worker`, `general-worker`, `solver-worker` and
/// `engine-worker` each give a part.
///
/// ```no_run
/// petak::run_worker();
/// ```
pub fn run_worker() {
    std::panic::set_hook(Box::new(|panic| post(&Report::Crashed(panic.to_string()))));
    let listener = EventListener::new(&scope(), "message", |event| {
        match RUNNER.with_borrow_mut(|runner| runner.receive(from_message(event))) {
            Some(report) => post(&report),
            None => run_slice(),
        }
    });
    listener.forget();
    post(&Report::Ready);
}
