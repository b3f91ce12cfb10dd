//! A piece that is made orbit by orbit.

use serde::{Deserialize, Serialize};

use super::SIDE;
use crate::{
    board::{Size, Vector},
    fault::Fault,
    pieces::{
        Men, atlas,
        design::{Design, Gait},
        mobility::{Mobility, MoveGraph},
        orbits,
    },
    service::piece::{Heat, heat, in_whole},
};

const OFF_THE_GRID: &str = "This grid holds only symmetric leapers and straight riders, \
                            with leaps that fit it and rides without limit.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DesignRequest {
    /// Blank for the piece without moves, with which designing begins.
    pub betza: String,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Treatment {
    Ignored,
    /// Ignored, but reached by the ride of a shorter orbit.
    RiddenTo,
    Leapt,
    Ridden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DesignedOrbit {
    pub leap: Vector,
    pub treatment: Treatment,
    /// The Betza string that a tap on it would make.
    pub after_tap: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DesignView {
    pub name: Option<String>,
    pub orbits: Vec<DesignedOrbit>,
    pub counts: Heat,
    pub mobility: Mobility,
    /// Another piece, drawn by the seed.
    pub random: String,
}

fn designed_orbit(design: &Design, leap: Vector) -> DesignedOrbit {
    let treatment = match design.gait(leap) {
        Some(Gait::Leap) => Treatment::Leapt,
        Some(Gait::Ride) => Treatment::Ridden,
        None if design.rides_to(leap) => Treatment::RiddenTo,
        None => Treatment::Ignored,
    };
    DesignedOrbit { leap, treatment, after_tap: design.with_next_gait(leap, SIDE).betza() }
}

impl DesignRequest {
    fn design(&self) -> Result<Design, Fault> {
        if self.betza.trim().is_empty() {
            return Ok(Design::default());
        }
        Design::of(&atlas::parse(&self.betza)?.piece())
            .filter(|design| design.0.keys().all(|leap| leap.length() < SIDE))
            .ok_or_else(|| Fault::new(0..self.betza.len(), OFF_THE_GRID))
    }

    pub fn answer(&self) -> Result<DesignView, Fault> {
        let design = self.design()?;
        let piece = design.piece();
        let men = Men::empty(Size::CHESS);
        let table = piece.table(Size::CHESS).map_err(in_whole(&self.betza))?;
        let graph = MoveGraph::new(&table, &men);
        Ok(DesignView {
            name: atlas::commoner(&piece, &design.betza()).map(|entry| entry.name.to_owned()),
            orbits: orbits::leaps(SIDE).map(|leap| designed_orbit(&design, leap)).collect(),
            counts: heat(graph.counts()),
            mobility: graph.mobility(),
            random: Design::random(self.seed, SIDE).betza(),
        })
    }
}
