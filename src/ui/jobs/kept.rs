//! Long jobs, which go on and keep their answers while the user looks elsewhere.

use std::{any::Any, cell::RefCell, collections::BTreeMap, rc::Rc};

use gloo::utils::window;
use yew::prelude::*;

use super::{Answered, Answers, Job, Run, Status, Workers, use_run, use_stand_in};
use crate::{service::Request, ui::visited};

const FEWEST_IN_CREW: f64 = 2.0;
const MOST_IN_CREW: f64 = 8.0;

/// The latest job of each task is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Census,
    LargeEndgame,
    LonePieces,
    BoardSizes,
    Conversion,
    ScanLearning,
    Scan,
    Measurement,
    Judgement,
}

impl Task {
    pub fn title(self) -> &'static str {
        match self {
            Self::Census => "The census",
            Self::LargeEndgame => "The endgame",
            Self::LonePieces => "The lone pieces",
            Self::BoardSizes => "The board sizes",
            Self::Conversion => "The conversion",
            Self::ScanLearning | Self::Scan => "The scan",
            Self::Measurement => "The measurement",
            Self::Judgement => "The test games",
        }
    }

    fn panel(self) -> &'static str {
        match self {
            Self::Census | Self::LargeEndgame | Self::LonePieces | Self::BoardSizes => "endgames",
            Self::Conversion | Self::ScanLearning | Self::Scan => "notation",
            Self::Measurement => "atlas",
            Self::Judgement => "armies",
        }
    }

    pub fn crew_size() -> u8 {
        window().navigator().hardware_concurrency().clamp(FEWEST_IN_CREW, MOST_IN_CREW) as u8
    }

    fn workers(self) -> Workers {
        match self {
            Self::Census | Self::Scan | Self::Measurement | Self::Judgement => {
                Workers::Crew(Self::crew_size())
            }
            Self::LargeEndgame => Workers::Table,
            Self::LonePieces | Self::BoardSizes | Self::Conversion | Self::ScanLearning => Workers::Usual,
        }
    }
}

/// A run of any type of request.
pub(super) trait AnyRun: Any {
    /// `None` if it is done, or if a component shows it.
    fn unseen_status(self: Rc<Self>) -> Option<Status>;
}

struct Kept {
    run: Rc<dyn AnyRun>,
    /// To the view that shows it.
    link: String,
}

thread_local! {
    static KEPT: RefCell<BTreeMap<Task, Kept>> = RefCell::default();
    static SHELL: RefCell<Option<UseForceUpdateHandle>> = const { RefCell::new(None) };
}

fn kept_run<R: Request>(task: Task) -> Option<Rc<Run<R>>> {
    let run: Rc<dyn Any> = KEPT.with_borrow(|kept| Some(kept.get(&task)?.run.clone()))?;
    run.downcast().ok()
}

/// The first request of a task's job.
pub fn kept_request<R: Request>(task: Task) -> Option<R> {
    kept_run::<R>(task)?.requests().first().cloned()
}

/// The task's run of these requests. A run of any others is dropped, which cancels it.
fn run_of<R: Request>(task: Task, requests: Vec<R>) -> Rc<Run<R>> {
    let run = match kept_run(task) {
        Some(kept) if kept.requests() == requests => kept,
        earlier => {
            let run = Run::new(requests, task.workers(), Some(redraw_shell));
            earlier.inspect(|earlier| run.take_answers_from(earlier));
            run
        }
    };
    assign(task, run.clone());
    run
}

/// Makes it the task's job, to which the panel's present link leads.
pub(super) fn assign(task: Task, run: Rc<dyn AnyRun>) {
    let link = visited::route_of(task.panel()).href();
    KEPT.with_borrow_mut(|kept| kept.insert(task, Kept { run, link }));
}

pub(super) fn redraw_shell() {
    if let Some(shell) = SHELL.with_borrow(Option::clone) {
        shell.force_update();
    }
}

/// Many requests of one kind. Asking for none leaves the task's job as it is.
#[hook]
pub fn use_kept_job_of_many<R>(task: Task, requests: Vec<R>) -> Job<Answers<R>>
where
    R: Request,
{
    use_run((!requests.is_empty()).then(|| run_of(task, requests)))
}

/// The same for one request, or none.
#[hook]
pub fn use_kept_job<R>(task: Task, request: Option<R>) -> Job<Answered<R>>
where
    R: Request,
{
    let job = use_kept_job_of_many(task, Vec::from_iter(request));
    use_stand_in(job)
}

pub struct UnseenJob {
    pub task: Task,
    pub link: String,
    pub status: Status,
}

/// The jobs that are at work, and that no panel shows now. Only the shell may ask.
#[hook]
pub fn use_unseen_jobs() -> Vec<UnseenJob> {
    SHELL.set(Some(use_force_update()));
    let unseen = |(&task, kept): (&Task, &Kept)| match kept.run.clone().unseen_status()? {
        status @ Status::Running { is_slow: true, .. } => {
            Some(UnseenJob { task, link: kept.link.clone(), status })
        }
        _ => None,
    };
    KEPT.with_borrow(|kept| kept.iter().filter_map(unseen).collect())
}
