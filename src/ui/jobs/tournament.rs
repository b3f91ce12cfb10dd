//! Games on every core, each batch chosen from the results so far. One question is played at a time, and
//! goes on while the user looks elsewhere.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use super::{
    Answered, Job, Status, Task,
    kept::{AnyRun, assign, redraw_shell},
    ledger::Ledger,
    use_job,
};
use crate::{
    service::{
        Lane, Program, Progress,
        trials::{Batch, BatchRequest, Question, Verdict, VerdictRequest},
    },
    ui::workers::{self, Event, Pending},
    words::count,
};

/// A run goes on to the next multiple of so many pairs.
const PAIRS_A_RUN: usize = 400;
const MOST_PAIRS: usize = 4000;
/// The questions whose games a visit remembers.
const MOST_REMEMBERED: usize = 30;

#[derive(Default)]
enum Activity {
    #[default]
    NotBegun,
    /// Up to so many pairs. Dropping a worker's batch cancels it.
    Playing {
        goal: usize,
        batches: BTreeMap<Lane, Pending>,
    },
    Resting,
    Failed(String),
}

struct Tournament {
    question: Question,
    ledger: RefCell<Ledger>,
    activity: RefCell<Activity>,
    watcher: RefCell<Option<UseForceUpdateHandle>>,
}

thread_local! {
    /// Those that have been begun, the latest last.
    static BEGUN: RefCell<Vec<Rc<Tournament>>> = RefCell::default();
}

fn lanes() -> impl Iterator<Item = Lane> {
    (0..Task::crew_size()).map(|member| Lane::Crew(Program::Engine, member))
}

impl Tournament {
    fn on(question: &Question) -> Rc<Self> {
        let begun =
            BEGUN.with_borrow(|begun| begun.iter().find(|other| other.question == *question).cloned());
        let tournament = begun.unwrap_or_else(|| {
            let ledger = RefCell::new(Ledger::new(question));
            Rc::new(Self {
                question: question.clone(),
                ledger,
                activity: RefCell::default(),
                watcher: RefCell::default(),
            })
        });
        tournament.ledger.borrow_mut().catch_up();
        tournament
    }

    fn played(&self) -> usize {
        self.ledger.borrow().pairs.len()
    }

    fn redraw(&self) {
        match self.watcher.borrow().clone() {
            Some(watcher) => watcher.force_update(),
            None => redraw_shell(),
        }
    }

    fn is_playing(&self) -> bool {
        matches!(*self.activity.borrow(), Activity::Playing { .. })
    }

    /// That it has come into view, or left it.
    fn tell_shell(&self) {
        if self.is_playing() {
            redraw_shell();
        }
    }

    /// Ends its workers, which gives their memory back.
    fn end(&self, then: Activity) {
        if self.is_playing() {
            drop(self.activity.replace(then));
            lanes().for_each(workers::dismiss);
            self.redraw();
        }
    }

    fn start(self: &Rc<Self>) {
        BEGUN.with_borrow_mut(|begun| {
            begun.iter().for_each(|other| other.end(Activity::Resting));
            begun.retain(|other| !Rc::ptr_eq(other, self));
            begun.push(self.clone());
            begun.drain(..begun.len().saturating_sub(MOST_REMEMBERED));
        });
        let is_value = matches!(self.question, Question::Value { .. });
        assign(if is_value { Task::Measurement } else { Task::Judgement }, self.clone());
        let goal = (self.played() + 1).next_multiple_of(PAIRS_A_RUN);
        self.activity.replace(Activity::Playing { goal, batches: BTreeMap::new() });
        lanes().for_each(|lane| self.ask(lane));
        self.redraw();
    }

    fn ask(self: &Rc<Self>, lane: Lane) {
        let Activity::Playing { batches, .. } = &mut *self.activity.borrow_mut() else { return };
        let seed = js_sys::Math::random().to_bits();
        let request = BatchRequest {
            question: self.question.clone(),
            earlier: self.ledger.borrow().pairs.clone(),
            seed,
        };
        let tournament = Rc::downgrade(self);
        let listener =
            move |event| _ = tournament.upgrade().map(|tournament| tournament.receive(lane, event));
        batches.insert(lane, workers::send(lane, &request, listener));
    }

    fn receive(self: &Rc<Self>, lane: Lane, event: Event<Result<Batch, String>>) {
        match event {
            Event::Progress(_) => {}
            Event::Failed(failure) => self.end(Activity::Failed(failure.to_string())),
            Event::Done(Err(cause)) => self.end(Activity::Failed(cause)),
            Event::Done(Ok(batch)) => {
                self.ledger.borrow_mut().add(batch);
                if matches!(*self.activity.borrow(), Activity::Playing { goal, .. } if self.played() >= goal)
                {
                    self.end(Activity::Resting);
                }
                self.ask(lane);
                self.redraw();
            }
        }
    }

    fn callback(self: &Rc<Self>, action: fn(&Rc<Self>)) -> Callback<()> {
        let tournament = self.clone();
        Callback::from(move |()| action(&tournament))
    }

    fn status(self: &Rc<Self>) -> Option<Status> {
        let Activity::Playing { goal, .. } = *self.activity.borrow() else { return None };
        let share = Some(1.0 - goal.saturating_sub(self.played()) as f32 / PAIRS_A_RUN as f32);
        let progress = Some(Progress { share, text: count(2 * self.played(), "game") });
        Some(Status::Running {
            progress,
            is_slow: true,
            stop: self.callback(|own| own.end(Activity::Resting)),
        })
    }
}

impl AnyRun for Tournament {
    fn unseen_status(self: Rc<Self>) -> Option<Status> {
        self.status().filter(|_| self.watcher.borrow().is_none())
    }
}

/// A question's games, as a component shows them.
pub struct Games {
    pub ledger: Ledger,
    /// `None` unless they are being played.
    pub status: Option<Status>,
    pub failure: Option<String>,
    /// `None` once there are as many as are kept.
    pub start: Option<Callback<()>>,
    pub forget: Callback<()>,
    pub judging: Job<Answered<VerdictRequest>>,
    /// It may lag the games by a moment.
    latest: Option<Answered<VerdictRequest>>,
}

impl Games {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.latest.as_ref()?.answer().as_ref()
    }
}

/// A verdict is asked for once the one before has come, so that quick batches cannot keep cancelling it.
#[hook]
fn use_verdict(
    question: &Question,
    ledger: &Ledger,
) -> (Job<Answered<VerdictRequest>>, Option<Answered<VerdictRequest>>) {
    let asked = use_mut_ref(|| None::<VerdictRequest>);
    let latest = use_mut_ref(|| None::<Answered<VerdictRequest>>);
    let redraw = use_force_update();
    let wanted = (!ledger.pairs.is_empty())
        .then(|| VerdictRequest { question: question.clone(), pairs: ledger.pairs.clone() });
    let still_holds =
        |request: &VerdictRequest| request.question == *question && ledger.pairs.starts_with(&request.pairs);
    latest.borrow_mut().take_if(|latest| !still_holds(latest.request()));
    let is_answered =
        |request: &VerdictRequest| latest.borrow().as_ref().is_some_and(|latest| latest.request() == request);
    let request = asked.take().filter(|asked| still_holds(asked) && !is_answered(asked)).or(wanted.clone());
    asked.replace(request.clone());
    let job = use_job(request.clone());
    if let Some(answered) = job.done() {
        latest.replace(Some(answered.clone()));
    }
    let is_behind = job.done().is_some() && request != wanted;
    use_effect(move || {
        if is_behind {
            redraw.force_update();
        }
    });
    let latest = latest.borrow().clone();
    (job, latest)
}

#[hook]
pub fn use_games(question: Question, starts_at_once: bool) -> Games {
    let tournament = Rc::clone(&*use_memo(question.clone(), Tournament::on));
    let redraw = use_force_update();
    let watched = tournament.clone();
    use_effect_with(question.clone(), move |_| {
        watched.watcher.replace(Some(redraw));
        if starts_at_once && matches!(*watched.activity.borrow(), Activity::NotBegun) {
            watched.start();
        }
        watched.tell_shell();
        move || {
            watched.watcher.take();
            watched.tell_shell();
        }
    });
    let ledger = tournament.ledger.borrow().clone();
    let (judging, latest) = use_verdict(&question, &ledger);
    let failure =
        if let Activity::Failed(cause) = &*tournament.activity.borrow() { Some(cause.clone()) } else { None };
    let forget = tournament.callback(|own| {
        own.ledger.borrow_mut().forget();
        own.redraw();
    });
    let start = (tournament.played() < MOST_PAIRS).then(|| tournament.callback(Tournament::start));
    Games { ledger, status: tournament.status(), failure, start, forget, judging, latest }
}
