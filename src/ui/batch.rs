//! Many requests of one kind, shared among workers, whose answers are shown as they come.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{
    job::{Control, Phase},
    workers::{self, Event, Pending},
};
use crate::service::{Lane, Progress, Request};

struct Run<A: Request> {
    requests: Rc<Vec<A>>,
    answers: Vec<Option<Rc<A::Answer>>>,
    /// The requests that are with a worker.
    sent: Vec<Option<Pending>>,
    /// Why the work has stopped early.
    halt: Option<Phase>,
    started: f64,
    seconds: f64,
}

pub struct Batch<A: Request> {
    /// In the order of the requests.
    pub answers: Vec<Option<Rc<A::Answer>>>,
    /// From the first request to the latest answer.
    pub seconds: f64,
    pub control: Control,
}

/// Gives a lane the first request that is neither answered nor under way.
fn feed<A: Request>(shared: &Rc<RefCell<Run<A>>>, lane: Lane, redraw: &UseForceUpdateHandle) {
    let mut run = shared.borrow_mut();
    let Some(index) =
        (0..run.requests.len()).find(|&index| run.answers[index].is_none() && run.sent[index].is_none())
    else {
        return;
    };
    let (shared, redraw) = (shared.clone(), redraw.clone());
    run.sent[index] = Some(workers::send(lane, &run.requests[index], move |event| {
        match event {
            Event::Progress(_) => return,
            Event::Failed(cause) => shared.borrow_mut().halt = Some(Phase::Failed(cause)),
            Event::Done(answer) => {
                let mut run = shared.borrow_mut();
                (run.answers[index], run.seconds) =
                    (Some(Rc::new(answer)), (js_sys::Date::now() - run.started) / 1000.0);
                drop(run);
                feed(&shared, lane, &redraw);
            }
        }
        redraw.force_update();
    }));
}

/// `crew` is how many workers of their own the requests get; with none they take their usual lane.
#[hook]
pub fn use_batch<A>(requests: Vec<A>, crew: u8) -> Batch<A>
where
    A: Request,
{
    let run = use_memo(requests, |requests| {
        let (answers, requests) = (vec![None; requests.len()], Rc::new(requests.clone()));
        RefCell::new(Run { requests, answers, sent: Vec::new(), halt: None, started: 0.0, seconds: 0.0 })
    });
    let (attempt, redraw) = (use_state(|| 0_u32), use_force_update());
    let answers = run.borrow().answers.clone();
    let done = answers.iter().flatten().count();
    let is_idle = done == answers.len() || run.borrow().halt == Some(Phase::Stopped);
    let release = move || (0..crew).for_each(|member| workers::dismiss(Lane::Crew(member)));
    {
        let (run, redraw) = (run.clone(), redraw.clone());
        use_effect_with((Rc::as_ptr(&run) as usize, *attempt, is_idle), move |_| {
            if !is_idle {
                let mut fresh = run.borrow_mut();
                fresh.sent = fresh.requests.iter().map(|_| None).collect();
                fresh.started = js_sys::Date::now() - 1000.0 * fresh.seconds;
                drop(fresh);
                // Two at a time, so that a worker never waits for the page to draw.
                let lanes = (0..crew).map(Lane::Crew).chain((crew == 0).then_some(A::LANE));
                lanes.flat_map(|lane| [lane, lane]).for_each(|lane| feed(&run, lane, &redraw));
            }
            move || {
                run.borrow_mut().sent.clear();
                release();
            }
        });
    }
    let share = Some(done as f32 / answers.len().max(1) as f32);
    let running = Phase::Running(Some(Progress {
        share,
        text: format!("{} done", crate::words::percent(done as u64, answers.len() as u64)),
    }));
    let phase =
        if done == answers.len() { Phase::Idle } else { run.borrow().halt.clone().unwrap_or(running) };
    let (seconds, stopped) = (run.borrow().seconds, run.clone());
    let stop = Callback::from(move |()| {
        stopped.borrow_mut().halt = Some(Phase::Stopped);
        redraw.force_update();
    });
    let retry = Callback::from(move |()| {
        run.borrow_mut().halt = None;
        attempt.set(*attempt + 1);
    });
    Batch { answers, seconds, control: Control { phase, stop, retry } }
}
