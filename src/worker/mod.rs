//! The service behind gloo-worker.

use std::{cell::RefCell, collections::VecDeque};

use gloo::{
    timers::callback::Timeout,
    worker::{Codec, HandlerId, Registrable, Worker, WorkerScope},
};
use js_sys::{Date, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use crate::service::{self, Job, Progress, Reply, Request, Step};

/// Replies name a bridge and not a request, so each request bears a number.
pub type Ticket = u32;

#[derive(Serialize, Deserialize)]
pub enum Order {
    Start(Ticket, Request),
    Cancel(Ticket),
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Progress(Ticket, Progress),
    Done(Ticket, Reply),
    /// The worker has panicked, and has closed itself.
    Crashed(String),
}

/// Postcard is a smaller download than gloo's own codec, since its errors have no text.
pub struct Postcard;

impl Codec for Postcard {
    fn encode<I: Serialize>(input: I) -> JsValue {
        Uint8Array::from(&postcard::to_allocvec(&input).expect("every message can be encoded")[..]).into()
    }

    fn decode<O: for<'de> Deserialize<'de>>(input: JsValue) -> O {
        postcard::from_bytes(&Uint8Array::from(input).to_vec()).expect("page and worker are of one release")
    }
}

/// How long a job runs before the worker looks for new orders.
const SLICE_MS: f64 = 40.0;

pub struct Desk {
    jobs: VecDeque<(Ticket, HandlerId, Job<Reply>)>,
    /// A timer, since a message to oneself would let no order in between slices.
    next_slice: Option<Timeout>,
}

thread_local! {
    static PAGE: RefCell<Option<(WorkerScope<Desk>, HandlerId)>> = const { RefCell::new(None) };
}

fn report_crash(cause: String) {
    if let Some((scope, page)) = PAGE.take() {
        scope.respond(page, Report::Crashed(cause));
    }
    js_sys::global().unchecked_into::<web_sys::DedicatedWorkerGlobalScope>().close();
}

impl Worker for Desk {
    type Message = ();
    type Input = Order;
    type Output = Report;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self { jobs: VecDeque::new(), next_slice: None }
    }

    fn connected(&mut self, scope: &WorkerScope<Self>, page: HandlerId) {
        PAGE.set(Some((scope.clone(), page)));
    }

    fn received(&mut self, scope: &WorkerScope<Self>, order: Order, page: HandlerId) {
        match order {
            Order::Cancel(ticket) => self.jobs.retain(|job| job.0 != ticket),
            Order::Start(ticket, request) => {
                self.jobs.push_front((ticket, page, service::start(request)));
                self.update(scope, ());
            }
        }
    }

    /// Gives the first job a slice of time, and sends it to the back if that is not enough.
    fn update(&mut self, scope: &WorkerScope<Self>, (): ()) {
        let deadline = Date::now() + SLICE_MS;
        while let Some((ticket, page, job)) = self.jobs.front_mut() {
            match job() {
                Step::Done(reply) => {
                    scope.respond(*page, Report::Done(*ticket, reply));
                    self.jobs.pop_front();
                }
                Step::Working(progress) if Date::now() >= deadline => {
                    scope.respond(*page, Report::Progress(*ticket, progress));
                    self.jobs.rotate_left(1);
                    let scope = scope.clone();
                    self.next_slice = Some(Timeout::new(0, move || scope.send_message(())));
                    return;
                }
                Step::Working(_) => {}
            }
        }
    }
}

/// Starts answering the page's requests. Call it once, in a web worker.
///
/// ```no_run
/// petak::run_worker();
/// ```
pub fn run_worker() {
    std::panic::set_hook(Box::new(|panic| report_crash(panic.to_string())));
    // A trap, such as running out of memory, is no panic but an error event.
    gloo::events::EventListener::new(js_sys::global().unchecked_ref(), "error", |event| {
        report_crash(event.unchecked_ref::<web_sys::ErrorEvent>().message());
    })
    .forget();
    Desk::registrar().encoding::<Postcard>().register();
}
