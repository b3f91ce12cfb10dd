//! The census of short-range pieces: solving a part of it, and reading what it shows.

use std::{mem, ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Progress, Step, Work};
use crate::{
    endgame::{
        EndgameError,
        census::{Definition, Entry, Findings},
    },
    words::count,
};

/// Asks for the definitions with these numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CensusRequest(pub Range<u16>);

impl CensusRequest {
    /// The whole census, in parts that workers or threads can share.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn parts() -> Vec<Self> {
        const PART: u16 = 243;
        let end = crate::endgame::census::DEFINITIONS + 1;
        (1..end).step_by(PART.into()).map(|first| Self(first..end.min(first + PART))).collect()
    }

    pub fn job(self) -> Work<Result<Vec<Entry>, EndgameError>> {
        let mut definitions = self.0.filter_map(Definition::new);
        let mut entries = Vec::new();
        Box::new(move || match definitions.next().map(Definition::solve) {
            None => Step::Done(Ok(mem::take(&mut entries))),
            Some(Err(error)) => Step::Done(Err(error)),
            Some(Ok(entry)) => {
                entries.push(entry);
                Step::Working(Progress {
                    share: None,
                    text: format!("{} solved", count(entries.len(), "piece")),
                })
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindingsRequest(pub Rc<Vec<Entry>>);

impl FindingsRequest {
    pub fn answer(&self) -> Findings {
        Findings::new(&self.0)
    }
}
