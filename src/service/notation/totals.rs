//! How many games of a text are clean, assumed and stuck.

use std::fmt;

use crate::{
    notation::Status,
    words::{count, thousands},
};

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub clean: usize,
    pub assumed: usize,
    pub stuck: usize,
}

impl Totals {
    pub fn add(&mut self, status: Status) {
        *match status {
            Status::Clean => &mut self.clean,
            Status::Assumed => &mut self.assumed,
            Status::Stuck => &mut self.stuck,
        } += 1;
    }

    pub fn games(self) -> usize {
        self.clean + self.assumed + self.stuck
    }
}

impl FromIterator<Status> for Totals {
    fn from_iter<I: IntoIterator<Item = Status>>(statuses: I) -> Self {
        let mut totals = Self::default();
        statuses.into_iter().for_each(|status| totals.add(status));
        totals
    }
}

/// "3 games: 2 clean, 0 assumed, 1 stuck".
impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [clean, assumed, stuck] = [self.clean, self.assumed, self.stuck].map(thousands);
        write!(f, "{}: {clean} clean, {assumed} assumed, {stuck} stuck", count(self.games(), "game"))
    }
}
