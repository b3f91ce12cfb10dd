//! The isomers of a formula: a page of them drawn, or all their names as a stream.

use serde::{Deserialize, Serialize};

use crate::{
    alkane::{
        hydrogens,
        isomers::{CarbonsError, Isomers, MOST_LISTED},
        sketch::Sketch,
    },
    fault::Fault,
};

pub const ISOMERS_ON_A_PAGE: u64 = 24;

impl From<CarbonsError> for Fault {
    fn from(error: CarbonsError) -> Self {
        Self::new(0..error.typed.len(), error.to_string())
    }
}

/// How many isomers there are with a number of carbons, as it was typed.
#[cfg(feature = "cli")]
pub fn count(carbons: &str) -> Result<u64, Fault> {
    Ok(Isomers::read(carbons, crate::alkane::isomers::MOST_COUNTED)?.count())
}

/// Every isomer's preferred name, each made as it is asked for.
#[cfg(feature = "cli")]
pub fn names(carbons: &str) -> Result<impl Iterator<Item = String>, Fault> {
    Ok(Isomers::read(carbons, MOST_LISTED)?.list(0..u64::MAX).map(|isomer| isomer.name))
}

pub(super) fn listed(carbons: usize) -> Result<Isomers, Fault> {
    Ok(Isomers::read(&carbons.to_string(), MOST_LISTED)?)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IsomersRequest {
    pub carbons: usize,
    /// Counted from 0. Past the end it is the last page.
    pub page: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IsomerPage {
    pub carbons: usize,
    pub hydrogens: usize,
    /// On all the pages.
    pub total: u64,
    pub isomers: Vec<Isomer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Isomer {
    pub name: String,
    pub sketch: Sketch,
}

impl IsomersRequest {
    pub fn answer(&self) -> Result<IsomerPage, Fault> {
        let all = listed(self.carbons)?;
        let total = all.count();
        let last_page = (total - 1) / ISOMERS_ON_A_PAGE;
        let first = self.page.min(last_page) * ISOMERS_ON_A_PAGE;
        let isomers = all
            .list(first..first + ISOMERS_ON_A_PAGE)
            .map(|isomer| Isomer { sketch: Sketch::new(&isomer.molecule), name: isomer.name })
            .collect();
        Ok(IsomerPage { carbons: self.carbons, hydrogens: hydrogens(self.carbons), total, isomers })
    }
}
