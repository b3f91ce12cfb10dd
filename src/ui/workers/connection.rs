//! One running worker, as the page holds it.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    service::Program,
    worker::protocol::{Order, Report, from_message, to_message},
};

#[wasm_bindgen]
extern "C" {
    /// Defined by `static/boot.js`, which knows the release's folder and has started one worker early.
    #[wasm_bindgen(catch, js_name = petakStartWorker)]
    fn start_site_worker(binary: &str) -> Result<Worker, JsValue>;
}

fn start(program: Program) -> Result<Worker, JsValue> {
    let binary = match program {
        Program::Atlas => "atlas_worker",
        Program::General => "worker",
        Program::Solver => "solver_worker",
        Program::Engine => "engine_worker",
    };
    // Another site that calls `run_page` has no `boot.js`, and one worker with the `web` feature.
    start_site_worker(binary).or_else(|_| {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        Worker::new_with_options("./worker_loader.js", &options)
    })
}

/// Dropping it ends the worker, even in the middle of its work.
pub struct Connection {
    worker: Worker,
    /// The orders that wait for the worker to load. `None` once it has.
    unsent: Option<Vec<Order>>,
    _listeners: [EventListener; 2],
}

impl Connection {
    /// A failed load, or a trap such as running out of memory, is reported as a crash.
    pub fn open(program: Program, on_report: impl Fn(Report) + Clone + 'static) -> Option<Self> {
        let worker = start(program).ok()?;
        let on_crash = on_report.clone();
        let messages = EventListener::new(&worker, "message", move |event| on_report(from_message(event)));
        let options = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            let cause = event.dyn_ref::<ErrorEvent>().map(ErrorEvent::message);
            on_crash(Report::Crashed(cause.unwrap_or_default()));
        });
        let connection = Self { worker, unsent: Some(Vec::new()), _listeners: [messages, errors] };
        connection.post(&Order::Hello);
        Some(connection)
    }

    pub fn is_loading(&self) -> bool {
        self.unsent.is_some()
    }

    /// Gives way to another that is loading too, with the orders that wait.
    pub fn replace_with(&mut self, mut fresh: Self) {
        fresh.unsent = self.unsent.take();
        *self = fresh;
    }

    pub fn send(&mut self, order: Order) {
        match &mut self.unsent {
            Some(unsent) => unsent.push(order),
            None => self.post(&order),
        }
    }

    /// To be called on [`Report::Ready`].
    pub fn finish_loading(&mut self) {
        for order in self.unsent.take().unwrap_or_default() {
            self.post(&order);
        }
    }

    fn post(&self, order: &Order) {
        self.worker.post_message(&to_message(order)).expect("bytes can be posted");
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
