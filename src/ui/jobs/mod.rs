//! The hooks through which panels ask the workers.

mod kept;
mod ledger;
mod run;
mod tournament;

use std::rc::Rc;

use yew::prelude::*;

pub use self::kept::{Task, UnseenJob, kept_request, use_kept_job, use_kept_job_of_many, use_unseen_jobs};
use self::run::{Run, Workers};
pub use self::tournament::{Games, use_games};
use super::workers::Failure;
use crate::service::{Progress, Request};

/// How the work on a request stands.
#[derive(Clone, PartialEq)]
pub enum Job<T> {
    /// Nothing is asked.
    Idle,
    Unfinished {
        status: Status,
        /// What can be shown meanwhile: a part of many answers, or for a moment the answer before.
        meanwhile: Option<T>,
    },
    Done(T),
}

#[derive(Clone, PartialEq)]
pub enum Status {
    /// It is slow once a user would notice the wait.
    Running {
        progress: Option<Progress>,
        is_slow: bool,
        stop: Callback<()>,
    },
    Stopped {
        retry: Callback<()>,
    },
    Failed {
        failure: Failure,
        retry: Callback<()>,
    },
}

impl<T> Job<T> {
    /// The answer to what is asked now.
    pub fn done(&self) -> Option<&T> {
        match self {
            Self::Done(answer) => Some(answer),
            Self::Idle | Self::Unfinished { .. } => None,
        }
    }

    /// That answer, or else what stands in for it.
    pub fn shown(&self) -> Option<&T> {
        match self {
            Self::Idle => None,
            Self::Unfinished { meanwhile, .. } => meanwhile.as_ref(),
            Self::Done(answer) => Some(answer),
        }
    }

    /// Whether it has only just been asked for.
    pub fn is_starting(&self) -> bool {
        matches!(self.status(), Some(Status::Running { is_slow: false, .. }))
    }

    pub fn status(&self) -> Option<&Status> {
        match self {
            Self::Unfinished { status, .. } => Some(status),
            Self::Idle | Self::Done(_) => None,
        }
    }
}

impl<R: Request> Job<Answered<R>> {
    /// The answer of [`Job::shown`].
    pub fn answer(&self) -> Option<&R::Answer> {
        self.shown().map(Answered::answer)
    }
}

/// A request with its answer. It is cheap to clone and to compare.
pub struct Answered<R: Request>(Rc<(R, R::Answer)>);

impl<R: Request> Answered<R> {
    pub fn request(&self) -> &R {
        let (request, _) = &*self.0;
        request
    }

    pub fn answer(&self) -> &R::Answer {
        let (_, answer) = &*self.0;
        answer
    }
}

impl<R: Request<Answer = Result<T, E>>, T: 'static, E: 'static> Answered<R> {
    pub fn ok(&self) -> Option<&T> {
        self.answer().as_ref().ok()
    }

    /// The request, with its answer if that is no refusal.
    pub fn success(&self) -> Option<(&R, &T)> {
        Some((self.request(), self.ok()?))
    }

    pub fn err(&self) -> Option<&E> {
        self.answer().as_ref().err()
    }
}

impl<R: Request> Clone for Answered<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Request> PartialEq for Answered<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The answers to many requests.
pub struct Answers<R: Request> {
    each: Vec<Option<Answered<R>>>,
    /// The time spent waiting for them.
    pub seconds: f64,
}

impl<R: Request> Answers<R> {
    /// In the order of the requests; `None` for those still to come.
    pub fn iter(&self) -> impl Iterator<Item = Option<&R::Answer>> {
        self.each.iter().map(|answered| answered.as_ref().map(Answered::answer))
    }
}

/// Begins the run, and draws the component again as its answers come.
#[hook]
fn use_run<R>(run: Option<Rc<Run<R>>>) -> Job<Answers<R>>
where
    R: Request,
{
    let redraw = use_force_update();
    use_effect_with(run.clone(), |run| {
        let watching = run.as_ref().map(|run| run.watch(redraw));
        move || drop(watching)
    });
    run.map_or(Job::Idle, |run| run.job())
}

/// Lets the last answer stand in while a quick one is worked out, so that typing does not make the page
/// flicker. Once the wait can be noticed, or the work has ended without an answer, it is gone for good.
#[hook]
fn use_stand_in<R>(job: Job<Answers<R>>) -> Job<Answered<R>>
where
    R: Request,
{
    let last = use_mut_ref(|| None);
    let is_starting = job.is_starting();
    let job = match job {
        Job::Idle => Job::Idle,
        Job::Unfinished { status, .. } => {
            Job::Unfinished { status, meanwhile: last.take().filter(|_| is_starting) }
        }
        Job::Done(mut answers) => answers.each.pop().flatten().map_or(Job::Idle, Job::Done),
    };
    last.replace(job.shown().cloned());
    job
}

/// One request, or none. Its work ends with the component, or when another is asked.
#[hook]
pub fn use_job<R>(request: Option<R>) -> Job<Answered<R>>
where
    R: Request,
{
    let run = use_memo(request, |request| Some(Run::new(vec![request.clone()?], Workers::Usual, None)));
    let job = use_run((*run).clone());
    use_stand_in(job)
}

/// The answer, or beside a refusal the last one that was none, so that a slip in typing does not take away
/// the board on which to mend it.
#[hook]
pub fn use_last_success<R, T, E>(job: &Job<Answered<R>>) -> Option<Answered<R>>
where
    R: Request<Answer = Result<T, E>>,
    T: 'static,
    E: 'static,
{
    let kept = use_mut_ref(|| None);
    if job.answer().is_none_or(Result::is_ok) {
        kept.replace(job.shown().cloned());
    }
    kept.borrow().clone()
}
