//! The hooks through which panels ask the workers.

mod run;

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use self::run::Run;
pub use self::run::Workers;
use super::workers::Failure;
use crate::service::{Progress, Request};

/// How the work on a request stands.
#[derive(Clone, PartialEq)]
pub enum Job<T> {
    /// Nothing is asked.
    Idle,
    Unfinished {
        status: Status,
        /// What can be shown meanwhile: the answer to an earlier request, or a part of many answers.
        meanwhile: Option<T>,
    },
    Done(T),
}

#[derive(Clone, PartialEq)]
pub enum Status {
    Running { progress: Option<Progress>, stop: Callback<()> },
    Stopped { retry: Callback<()> },
    Failed { failure: Failure, retry: Callback<()> },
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

    /// Whether it has only just been asked for: no progress has been reported yet.
    pub fn is_starting(&self) -> bool {
        matches!(self.status(), Some(Status::Running { progress: None, .. }))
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

/// Owns a job. The work goes on, and its answers stay, for as long as the keeper lives. So a keeper
/// that is handed down from further up lets a job outlive the component that began it.
pub struct JobKeeper<R: Request>(Rc<RefCell<Option<Rc<Run<R>>>>>);

impl<R: Request> Clone for JobKeeper<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Request> PartialEq for JobKeeper<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<R: Request> JobKeeper<R> {
    /// The run of these requests. A run of any others is dropped, which cancels it.
    fn run_of(&self, requests: Vec<R>, workers: Workers) -> Rc<Run<R>> {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|run| run.requests() != requests);
        kept.get_or_insert_with(|| Run::new(requests, workers)).clone()
    }
}

#[hook]
pub fn use_job_keeper<R>() -> JobKeeper<R>
where
    R: Request,
{
    JobKeeper(use_mut_ref(|| None))
}

/// Sends the requests whenever they change, and draws again as their answers come.
#[hook]
pub fn use_kept_job<R>(keeper: &JobKeeper<R>, requests: Vec<R>, workers: Workers) -> Job<Answers<R>>
where
    R: Request,
{
    let run = keeper.run_of(requests, workers);
    run.watch(use_force_update());
    use_effect_with(run.clone(), |run| run.begin());
    run.job()
}

/// Many requests of one kind, whose work ends with the component.
#[hook]
pub fn use_job_of_many<R>(requests: Vec<R>) -> Job<Answers<R>>
where
    R: Request,
{
    let keeper = use_job_keeper();
    use_kept_job(&keeper, requests, Workers::Usual)
}

/// One request, or none. The last answer stands in while the next is worked out.
#[hook]
pub fn use_job<R>(request: Option<R>) -> Job<Answered<R>>
where
    R: Request,
{
    let last = use_mut_ref(|| None);
    match use_job_of_many(Vec::from_iter(request)) {
        Job::Idle => Job::Idle,
        Job::Unfinished { status, .. } => Job::Unfinished { status, meanwhile: last.borrow().clone() },
        Job::Done(mut answers) => {
            let answered = answers.each.pop().flatten();
            last.replace(answered.clone());
            answered.map_or(Job::Idle, Job::Done)
        }
    }
}

/// The last answer that was not a refusal, so that a slip in typing does not blank the page.
#[hook]
pub fn use_last_success<R, T, E>(job: &Job<Answered<R>>) -> Option<Answered<R>>
where
    R: Request<Answer = Result<T, E>>,
    T: 'static,
    E: 'static,
{
    let kept = use_mut_ref(|| None);
    if job.answer().is_some_and(Result::is_ok) {
        kept.replace(job.shown().cloned());
    }
    kept.borrow().clone()
}
