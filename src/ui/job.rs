//! The one hook through which panels ask the workers.

use std::rc::Rc;

use yew::prelude::*;

use super::workers::{self, Event, Failure};
use crate::{
    fault::Fault,
    service::{Progress, Request},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Idle,
    Running(Option<Progress>),
    Stopped,
    Failed(Failure),
}

/// What a job is doing, with the means to stop and restart it.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub phase: Phase,
    pub stop: Callback<()>,
    pub retry: Callback<()>,
}

/// A request with its answer. It is cheap to clone and to compare.
pub struct Answered<A: Request>(Rc<(A, A::Answer)>);

impl<A: Request> Answered<A> {
    pub fn request(&self) -> &A {
        &self.0.0
    }

    pub fn answer(&self) -> &A::Answer {
        &self.0.1
    }
}

impl<A: Request> Clone for Answered<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A: Request> PartialEq for Answered<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub struct Job<A: Request> {
    /// The latest answer. It stays on screen while the next is worked out.
    pub latest: Option<Answered<A>>,
    /// Whether that answers the present request.
    pub is_current: bool,
    pub control: Control,
}

impl<A: Request> Job<A> {
    pub fn answer(&self) -> Option<&A::Answer> {
        self.latest.as_ref().map(Answered::answer)
    }

    pub fn current(&self) -> Option<&A::Answer> {
        self.answer().filter(|_| self.is_current)
    }
}

impl<A: Request<Answer = Result<T, Fault>>, T> Job<A> {
    /// The latest answer's fault, with the text of the request that it was found in.
    pub fn fault(&self, text: impl Fn(&A) -> &String) -> Option<(String, Fault)> {
        let latest = self.latest.as_ref()?;
        Some((text(latest.request()).clone(), latest.answer().as_ref().err()?.clone()))
    }
}

/// Sends the request whenever it changes. Replies to earlier ones are dropped.
#[hook]
pub fn use_job<A>(request: Option<A>) -> Job<A>
where
    A: Request,
{
    let state = use_mut_ref(|| (Phase::Idle, None::<Answered<A>>));
    let pending = use_mut_ref(|| None::<workers::Pending>);
    let (attempt, redraw) = (use_state(|| 0_u32), use_force_update());
    let latest = state.borrow().1.clone().filter(|_| request.is_some());
    let is_current = latest.as_ref().map(Answered::request) == request.as_ref();
    {
        let (state, pending, redraw) = (state.clone(), pending.clone(), redraw.clone());
        use_effect_with((request, *attempt), move |(request, _)| {
            let was = std::mem::replace(
                &mut state.borrow_mut().0,
                request.as_ref().map_or(Phase::Idle, |_| Phase::Running(None)),
            );
            if !matches!(was, Phase::Idle | Phase::Running(None)) {
                redraw.force_update();
            }
            *pending.borrow_mut() = request.clone().map(|request| {
                workers::send(A::LANE, &request.clone(), move |event| {
                    let mut now = state.borrow_mut();
                    match event {
                        Event::Progress(progress) => now.0 = Phase::Running(Some(progress)),
                        Event::Failed(cause) => now.0 = Phase::Failed(cause),
                        Event::Done(answer) => {
                            *now = (Phase::Idle, Some(Answered(Rc::new((request.clone(), answer)))));
                        }
                    }
                    drop(now);
                    redraw.force_update();
                })
            });
            move || drop(pending.take())
        });
    }
    let phase = match state.borrow().0.clone() {
        Phase::Idle if !is_current => Phase::Running(None),
        phase => phase,
    };
    let stop = Callback::from(move |()| {
        drop(pending.take());
        state.borrow_mut().0 = Phase::Stopped;
        redraw.force_update();
    });
    let retry = Callback::from(move |()| attempt.set(*attempt + 1));
    Job { latest, is_current, control: Control { phase, stop, retry } }
}

/// The latest answer that was not a refusal, so that a slip in typing does not blank the page.
#[hook]
pub fn use_last_good<A, T, E>(job: &Job<A>) -> Option<Answered<A>>
where
    A: Request<Answer = Result<T, E>>,
    T: 'static,
    E: 'static,
{
    let kept = use_mut_ref(|| None);
    if job.answer().is_some_and(Result::is_ok) {
        kept.replace(job.latest.clone());
    }
    kept.borrow().clone()
}
