//! The page's end of the workers: starts them when needed, and replaces those that die.

mod connection;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use gloo::{timers::callback::Interval, utils::window};

use self::connection::Connection;
use crate::{
    service::{self, Kind, Lane, Progress, Request},
    worker::protocol::{Order, Report, Ticket},
};

/// Seconds of silence, with work waiting, after which a worker is taken to be lost.
const PATIENCE: u32 = 8;
/// The same for a worker that is still being downloaded, perhaps over a slow line.
const PATIENCE_WHILE_LOADING: u32 = 60;
/// The seconds at which a worker that should load from the offline copy is started afresh. Chromium may
/// never finish a load that began while one service worker was taking over from another.
const RESTARTS: [u32; 2] = [4, 12];

pub enum Event<A> {
    Progress(Progress),
    Done(A),
    Failed(Failure),
}

/// Why a worker gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("This part of Petak could not be loaded. Check the connection.")]
    NotLoaded,
    #[error("Petak’s worker does not answer.")]
    Silent,
    #[error("Petak’s worker stopped unexpectedly, perhaps out of memory ({0}).")]
    Crashed(String),
}

type Listener = Rc<dyn Fn(Event<&[u8]>)>;

/// The worker of one lane, with the requests that it has not answered yet.
struct OpenLane {
    connection: Connection,
    waiting: BTreeMap<Ticket, Listener>,
    silent_seconds: u32,
    _watchdog: Interval,
}

fn connect(lane: Lane) -> Option<Connection> {
    Connection::open(lane.program(), move |report| receive(lane, report))
}

fn has_offline_copy() -> bool {
    // A page that is not served securely has no service workers.
    let service_workers = window().navigator().service_worker();
    !service_workers.is_undefined() && service_workers.controller().is_some()
}

impl OpenLane {
    fn open(lane: Lane) -> Option<Self> {
        Some(Self {
            connection: connect(lane)?,
            waiting: BTreeMap::new(),
            silent_seconds: 0,
            _watchdog: Interval::new(1000, move || watch(lane)),
        })
    }

    fn is_lost(&self) -> bool {
        self.silent_seconds >= if self.connection.is_loading() { PATIENCE_WHILE_LOADING } else { PATIENCE }
    }
}

thread_local! {
    static LANES: RefCell<BTreeMap<Lane, OpenLane>> = RefCell::default();
    static LAST_TICKET: Cell<Ticket> = const { Cell::new(0) };
}

/// Listeners must be called after this has returned, since they may send requests.
fn with_lane<T>(lane: Lane, change: impl FnOnce(&mut OpenLane) -> T) -> Option<T> {
    LANES.with_borrow_mut(|lanes| lanes.get_mut(&lane).map(change))
}

/// A request under way. Dropping it cancels the work, and no more is heard of it.
pub struct Pending(Lane, Ticket);

impl Drop for Pending {
    fn drop(&mut self) {
        let Self(lane, ticket) = *self;
        if let Some(_listener) = with_lane(lane, |open| open.waiting.remove(&ticket)).flatten() {
            with_lane(lane, |open| open.connection.send(Order::Cancel(ticket)));
        }
    }
}

pub fn send<R: Request>(lane: Lane, request: &R, listener: impl Fn(Event<R::Answer>) + 'static) -> Pending {
    let decoding = move |event: Event<&[u8]>| {
        listener(match event {
            Event::Progress(progress) => Event::Progress(progress),
            Event::Done(answer) => Event::Done(service::decode(answer)),
            Event::Failed(failure) => Event::Failed(failure),
        });
    };
    send_encoded(lane, R::KIND, service::encode(request), Rc::new(decoding))
}

fn send_encoded(lane: Lane, kind: Kind, request: Vec<u8>, listener: Listener) -> Pending {
    let ticket = LAST_TICKET.get() + 1;
    LAST_TICKET.set(ticket);
    if with_lane(lane, |open| open.is_lost()).unwrap_or(true) {
        dismiss(lane);
        LANES.with_borrow_mut(|lanes| lanes.extend(OpenLane::open(lane).map(|open| (lane, open))));
    }
    let sent = with_lane(lane, |open| {
        open.waiting.insert(ticket, listener.clone());
        open.connection.send(Order::Start(ticket, kind, request.into()));
    });
    if sent.is_none() {
        // The caller is not ready to hear of it before it has its `Pending`.
        yew::platform::spawn_local(async move { listener(Event::Failed(Failure::NotLoaded)) });
    }
    Pending(lane, ticket)
}

/// Ends a worker, which is the only way to give its memory back. The next request starts another.
pub fn dismiss(lane: Lane) {
    drop(LANES.with_borrow_mut(|lanes| lanes.remove(&lane)));
}

fn receive(lane: Lane, report: Report) {
    with_lane(lane, |open| open.silent_seconds = 0);
    match report {
        Report::Ready => {
            with_lane(lane, |open| open.connection.finish_loading());
        }
        Report::Progress(ticket, progress) => {
            if let Some(listener) = with_lane(lane, |open| open.waiting.get(&ticket).cloned()).flatten() {
                listener(Event::Progress(progress));
            }
        }
        Report::Done(ticket, answer) => {
            if let Some(listener) = with_lane(lane, |open| open.waiting.remove(&ticket)).flatten() {
                listener(Event::Done(&answer));
            }
        }
        Report::Crashed(cause) => {
            let Some(dead) = LANES.with_borrow_mut(|lanes| lanes.remove(&lane)) else { return };
            let failure =
                if dead.connection.is_loading() { Failure::NotLoaded } else { Failure::Crashed(cause) };
            fail(&dead.waiting, &failure);
        }
    }
}

fn fail(waiting: &BTreeMap<Ticket, Listener>, failure: &Failure) {
    for listener in waiting.values() {
        listener(Event::Failed(failure.clone()));
    }
}

/// Counts a second. A silent worker is reported but kept, since its answer may still come.
fn watch(lane: Lane) {
    let stranded = with_lane(lane, |open| {
        if !open.waiting.is_empty() {
            open.silent_seconds += 1;
            let is_stuck = open.connection.is_loading() && RESTARTS.contains(&open.silent_seconds);
            if is_stuck
                && has_offline_copy()
                && let Some(fresh) = connect(lane)
            {
                open.connection.replace_with(fresh);
            }
        }
        open.is_lost().then(|| open.waiting.clone())
    });
    if let Some(waiting) = stranded.flatten() {
        fail(&waiting, &Failure::Silent);
    }
}
