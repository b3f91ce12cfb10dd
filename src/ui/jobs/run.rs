//! The work behind a job: some requests, shared among one worker or several.

use std::{
    cell::{Cell, RefCell},
    ptr,
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use yew::prelude::*;

use super::{Answered, Answers, Job, Status, kept::AnyRun};
use crate::{
    service::{Lane, Progress, Request},
    ui::workers::{self, Event, Failure, Pending},
    words::percent,
};

/// How many requests a worker has at a time, so that it never waits for the page to draw.
const AHEAD: usize = 2;
/// An answer that comes sooner shows no progress, and the one before stands in for it.
const QUICK_MS: u32 = 200;

#[derive(Clone, Copy)]
pub enum Workers {
    /// The lane that the request's type names.
    Usual,
    /// The one that keeps a large table. It ends when the job is stopped, which gives its memory back.
    Table,
    /// This many of the job's own, which end when it does.
    Crew(u8),
}

enum Slot<R: Request> {
    Waiting,
    /// Dropping it cancels the request. A failed one is kept, since a silent worker may answer yet.
    Sent {
        _pending: Pending,
        last_heard: Option<Result<Progress, Failure>>,
    },
    Answered(Answered<R>),
}

#[derive(Clone, Copy)]
enum Clock {
    NotBegun,
    /// Since this time, in milliseconds.
    Running(f64),
    Stopped,
}

pub struct Run<R: Request> {
    requests: Vec<R>,
    workers: Workers,
    slots: RefCell<Vec<Slot<R>>>,
    clock: Cell<Clock>,
    /// Up to the latest answer.
    seconds: Cell<f64>,
    /// It goes off when the work is no longer quick.
    quick: RefCell<Option<Timeout>>,
    watcher: RefCell<Option<UseForceUpdateHandle>>,
    /// Who hears of changes while no component watches.
    on_unwatched: Option<fn()>,
}

/// A component's watch over a run, which lasts until this is dropped.
pub struct Watching<R: Request>(Rc<Run<R>>);

impl<R: Request> Drop for Watching<R> {
    fn drop(&mut self) {
        self.0.watcher.take();
        self.0.tell_shell();
    }
}

impl<R: Request> AnyRun for Run<R> {
    fn unseen_status(self: Rc<Self>) -> Option<Status> {
        self.job().status().filter(|_| self.watcher.borrow().is_none()).cloned()
    }
}

impl<R: Request> PartialEq for Run<R> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl<R: Request> Drop for Run<R> {
    fn drop(&mut self) {
        self.dismiss_crew();
    }
}

impl<R: Request> Run<R> {
    pub fn new(requests: Vec<R>, workers: Workers, on_unwatched: Option<fn()>) -> Rc<Self> {
        Rc::new(Self {
            slots: RefCell::new(requests.iter().map(|_| Slot::Waiting).collect()),
            requests,
            workers,
            clock: Cell::new(Clock::NotBegun),
            seconds: Cell::new(0.0),
            quick: RefCell::default(),
            watcher: RefCell::default(),
            on_unwatched,
        })
    }

    pub fn requests(&self) -> &[R] {
        &self.requests
    }

    /// Spares this run the requests that an earlier one has answered.
    pub fn take_answers_from(&self, earlier: &Self) {
        let answers: Vec<Answered<R>> = earlier.answers().into_iter().flatten().collect();
        for (slot, request) in self.slots.borrow_mut().iter_mut().zip(&self.requests) {
            if let Some(answered) = answers.iter().find(|answered| answered.request() == request) {
                *slot = Slot::Answered(answered.clone());
            }
        }
    }

    /// Begins the work unless it has begun, and draws the component again at each change.
    pub fn watch(self: &Rc<Self>, watcher: UseForceUpdateHandle) -> Watching<R> {
        self.watcher.replace(Some(watcher));
        match self.clock.get() {
            Clock::NotBegun => self.start(),
            Clock::Running(_) | Clock::Stopped => self.redraw(),
        }
        self.tell_shell();
        Watching(self.clone())
    }

    pub fn job(self: &Rc<Self>) -> Job<Answers<R>> {
        let answers = Answers { each: self.answers(), seconds: self.seconds.get() };
        let done = answers.each.iter().flatten().count();
        if done == self.requests.len() {
            Job::Done(answers)
        } else {
            Job::Unfinished { status: self.status(done), meanwhile: Some(answers) }
        }
    }

    fn answers(&self) -> Vec<Option<Answered<R>>> {
        let answer = |slot: &Slot<R>| match slot {
            Slot::Answered(answered) => Some(answered.clone()),
            Slot::Waiting | Slot::Sent { .. } => None,
        };
        self.slots.borrow().iter().map(answer).collect()
    }

    fn status(self: &Rc<Self>, done: usize) -> Status {
        if matches!(self.clock.get(), Clock::Stopped) {
            return Status::Stopped { retry: self.callback(Self::start) };
        }
        let mut progress = None;
        for slot in self.slots.borrow().iter() {
            match slot {
                Slot::Sent { last_heard: Some(Err(failure)), .. } => {
                    return Status::Failed { failure: failure.clone(), retry: self.callback(Self::start) };
                }
                Slot::Sent { last_heard: Some(Ok(heard)), .. } => progress = Some(heard.clone()),
                _ => {}
            }
        }
        let all = self.requests.len();
        if all > 1 {
            let text = format!("{} done", percent(done as u64, all as u64));
            progress = Some(Progress { share: Some(done as f32 / all as f32), text });
        }
        let is_slow = matches!(self.clock.get(), Clock::Running(_)) && self.quick.borrow().is_none();
        Status::Running { progress, is_slow, stop: self.callback(Self::stop) }
    }

    fn callback(self: &Rc<Self>, action: fn(&Rc<Self>)) -> Callback<()> {
        let run = Rc::downgrade(self);
        Callback::from(move |()| {
            if let Some(run) = run.upgrade() {
                action(&run);
                run.redraw();
            }
        })
    }

    fn lanes(&self) -> Vec<Lane> {
        match self.workers {
            Workers::Usual => vec![R::LANE],
            Workers::Table => vec![Lane::Table],
            Workers::Crew(size) => (0..size).map(|member| Lane::Crew(R::LANE.program(), member)).collect(),
        }
    }

    /// Asks, or asks again, for all that is not answered.
    fn start(self: &Rc<Self>) {
        self.withdraw();
        self.clock.set(Clock::Running(Date::now() - 1000.0 * self.seconds.get()));
        let turn_slow = self.callback(|run| drop(run.quick.take()));
        self.quick.replace(Some(Timeout::new(QUICK_MS, move || turn_slow.emit(()))));
        for lane in self.lanes() {
            for _ in 0..AHEAD {
                self.send_next(lane);
            }
        }
    }

    fn stop(self: &Rc<Self>) {
        self.clock.set(Clock::Stopped);
        self.withdraw();
        if matches!(self.workers, Workers::Table) {
            workers::dismiss(Lane::Table);
        }
    }

    fn withdraw(&self) {
        for slot in self.slots.borrow_mut().iter_mut() {
            if matches!(slot, Slot::Sent { .. }) {
                *slot = Slot::Waiting;
            }
        }
        self.dismiss_crew();
    }

    fn dismiss_crew(&self) {
        if matches!(self.workers, Workers::Crew(_)) {
            self.lanes().into_iter().for_each(workers::dismiss);
        }
    }

    fn send_next(self: &Rc<Self>, lane: Lane) {
        let mut slots = self.slots.borrow_mut();
        let Some(index) = slots.iter().position(|slot| matches!(slot, Slot::Waiting)) else { return };
        let run = Rc::downgrade(self);
        let _pending = workers::send(lane, &self.requests[index], move |event| {
            if let Some(run) = run.upgrade() {
                run.receive(index, lane, event);
            }
        });
        slots[index] = Slot::Sent { _pending, last_heard: None };
    }

    fn receive(self: &Rc<Self>, index: usize, lane: Lane, event: Event<R::Answer>) {
        match event {
            // Many requests show how many are done instead.
            Event::Progress(_) if self.requests.len() > 1 => return,
            Event::Progress(progress) => self.hear(index, Ok(progress)),
            Event::Failed(failure) => self.hear(index, Err(failure)),
            Event::Done(answer) => {
                self.keep(index, answer);
                self.send_next(lane);
            }
        }
        self.redraw();
    }

    fn hear(&self, index: usize, heard: Result<Progress, Failure>) {
        if let Slot::Sent { last_heard, .. } = &mut self.slots.borrow_mut()[index] {
            *last_heard = Some(heard);
        }
    }

    fn keep(&self, index: usize, answer: R::Answer) {
        let mut slots = self.slots.borrow_mut();
        slots[index] = Slot::Answered(Answered(Rc::new((self.requests[index].clone(), answer))));
        if let Clock::Running(since) = self.clock.get() {
            self.seconds.set((Date::now() - since) / 1000.0);
        }
        if slots.iter().all(|slot| matches!(slot, Slot::Answered(_))) {
            self.quick.take();
            self.dismiss_crew();
        }
    }

    fn redraw(&self) {
        match self.watcher.borrow().clone() {
            Some(watcher) => watcher.force_update(),
            None => self.tell_shell(),
        }
    }

    fn tell_shell(&self) {
        if let Some(on_unwatched) = self.on_unwatched {
            on_unwatched();
        }
    }
}
