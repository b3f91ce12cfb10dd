//! The page's end of the workers: starts them when needed, and replaces those that die.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use gloo::{
    timers::callback::Interval,
    worker::{Spawnable, WorkerBridge},
};

use crate::{
    service::{Lane, Progress, Reply, Request},
    worker::{Desk, Order, Postcard, Report, Ticket},
};

/// Seconds of silence, with work waiting, after which a worker is taken to be lost.
const PATIENCE: u32 = 8;

pub enum Event {
    Progress(Progress),
    Done(Reply),
    Failed(String),
}

type Listener = Rc<dyn Fn(Event)>;

struct Post {
    bridge: WorkerBridge<Desk>,
    waiting: BTreeMap<Ticket, Listener>,
    silence: u32,
    _watchdog: Interval,
}

#[derive(Default)]
struct Posts {
    by_lane: BTreeMap<Lane, Post>,
    last_ticket: Ticket,
}

thread_local! {
    static POSTS: RefCell<Posts> = RefCell::default();
}

/// A request under way. Dropping it cancels the work, and no more is heard of it.
pub struct Pending(Lane, Ticket);

impl Drop for Pending {
    fn drop(&mut self) {
        POSTS.with_borrow_mut(|posts| {
            if let Some(post) = posts.by_lane.get_mut(&self.0)
                && post.waiting.remove(&self.1).is_some()
            {
                post.bridge.send(Order::Cancel(self.1));
            }
        });
    }
}

pub fn send(lane: Lane, request: Request, listener: impl Fn(Event) + 'static) -> Pending {
    if POSTS.with_borrow(|posts| posts.by_lane.get(&lane).is_some_and(|post| post.silence >= PATIENCE)) {
        dismiss(lane);
    }
    POSTS.with_borrow_mut(|posts| {
        posts.last_ticket += 1;
        let post = posts.by_lane.entry(lane).or_insert_with(|| open(lane));
        post.waiting.insert(posts.last_ticket, Rc::new(listener));
        post.bridge.send(Order::Start(posts.last_ticket, request));
        Pending(lane, posts.last_ticket)
    })
}

/// Ends a worker, which is the only way to give its memory back. The next request starts another.
pub fn dismiss(lane: Lane) {
    drop(POSTS.with_borrow_mut(|posts| posts.by_lane.remove(&lane)));
}

fn open(lane: Lane) -> Post {
    // A release keeps its worker in a folder named for its contents; see `scripts/finish-site`.
    let folder = gloo::utils::document().query_selector("meta[name=worker-folder]").ok().flatten();
    let folder = folder.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| ".".to_owned());
    // gloo's tables are borrowed while it calls back, so the report is handled just afterwards.
    let on_report = move |report| yew::platform::spawn_local(async move { receive(lane, report) });
    let bridge = Desk::spawner()
        .encoding::<Postcard>()
        .with_loader(true)
        .callback(on_report)
        .spawn(&format!("{folder}/worker_loader.js"));
    Post { bridge, waiting: BTreeMap::new(), silence: 0, _watchdog: Interval::new(1000, move || tick(lane)) }
}

fn receive(lane: Lane, report: Report) {
    let listener = |ticket, is_last: bool| {
        POSTS.with_borrow_mut(|posts| {
            let post = posts.by_lane.get_mut(&lane)?;
            post.silence = 0;
            if is_last { post.waiting.remove(&ticket) } else { post.waiting.get(&ticket).cloned() }
        })
    };
    let (listener, event) = match report {
        Report::Progress(ticket, progress) => (listener(ticket, false), Event::Progress(progress)),
        Report::Done(ticket, reply) => (listener(ticket, true), Event::Done(reply)),
        Report::Crashed(cause) => {
            let listeners = listeners(lane);
            dismiss(lane);
            return fail(
                &listeners,
                &format!("Petak’s worker stopped unexpectedly, perhaps out of memory ({cause})."),
            );
        }
    };
    if let Some(listener) = listener {
        listener(event);
    }
}

fn listeners(lane: Lane) -> Vec<Listener> {
    POSTS.with_borrow(|posts| {
        posts.by_lane.get(&lane).map_or_else(Vec::new, |post| post.waiting.values().cloned().collect())
    })
}

fn fail(listeners: &[Listener], cause: &str) {
    listeners.iter().for_each(|listener| listener(Event::Failed(cause.to_owned())));
}

/// A silent worker is reported but kept: on a slow connection its answer may still come.
fn tick(lane: Lane) {
    let is_lost = POSTS.with_borrow_mut(|posts| {
        posts.by_lane.get_mut(&lane).filter(|post| !post.waiting.is_empty()).is_some_and(|post| {
            post.silence += 1;
            post.silence >= PATIENCE
        })
    });
    if is_lost {
        fail(&listeners(lane), "Petak’s worker does not answer. It may have failed to load.");
    }
}
