//! Shares a worker's time among its jobs.

use std::collections::VecDeque;

use super::protocol::{Order, Report, Ticket};
use crate::service::{self, Step, Work};

#[derive(Default)]
pub struct JobRunner {
    jobs: VecDeque<(Ticket, Work<Vec<u8>>)>,
}

impl JobRunner {
    /// Takes an order, and gives the report that is due at once, if any is.
    pub fn receive(&mut self, order: Order) -> Option<Report> {
        match order {
            Order::Hello => return Some(Report::Ready),
            Order::Cancel(cancelled) => self.jobs.retain(|(ticket, _)| *ticket != cancelled),
            // The newest goes first: it is most likely what the user is waiting for.
            Order::Start(ticket, kind, request) => match service::start(kind, &request) {
                Some(job) => self.jobs.push_front((ticket, job)),
                None => return Some(Report::Crashed(format!("it was built without {kind:?}"))),
            },
        }
        None
    }

    /// Works on the first job until it is done, or time is up and it goes to the back.
    pub fn run_first(&mut self, is_time_up: impl Fn() -> bool) -> Option<Report> {
        let (ticket, mut job) = self.jobs.pop_front()?;
        loop {
            match job() {
                Step::Done(answer) => return Some(Report::Done(ticket, answer.into())),
                Step::Working(progress) if is_time_up() => {
                    self.jobs.push_back((ticket, job));
                    return Some(Report::Progress(ticket, progress));
                }
                Step::Working(_) => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::{Kind, census::CensusRequest};

    /// An order for a job of several slices.
    fn start(ticket: Ticket) -> Order {
        Order::Start(ticket, Kind::Census, service::encode(&CensusRequest(1..4)).into())
    }

    #[test]
    fn jobs_take_turns_and_a_cancelled_one_is_dropped() {
        let mut runner = JobRunner::default();
        runner.receive(start(1));
        runner.receive(start(2));
        assert!(matches!(runner.run_first(|| true), Some(Report::Progress(2, _))));
        assert!(matches!(runner.run_first(|| true), Some(Report::Progress(1, _))));
        runner.receive(Order::Cancel(2));
        assert!(matches!(runner.run_first(|| false), Some(Report::Done(1, _))));
        assert_eq!(runner.run_first(|| false), None);
    }
}
