//! Finds one side's wins a level at a time: mates, then mates in one, and so on.

use std::{mem, ops::Range};

use super::{
    EndgameError, Material,
    arrangements::Arrangements,
    layout::Layout,
    pass::{Pass, Shared, Stretch, Tally, work},
    steps::Origins,
    sweep::{Sweep, Team},
    table::{Distances, filled},
};
use crate::board::Bits;

/// One side's results so far.
#[derive(Default)]
pub struct Record {
    /// With the attacker to move: the legal positions, then the wins in one, two and so on.
    pub levels: Vec<Tally>,
    /// The lost positions with the defender to move.
    pub losses: u64,
    pub distances: Option<Distances>,
}

/// The solver for a width of set.
pub trait Search {
    /// Does a slice of the work, and says whether any is left.
    fn advance(&mut self, record: &mut Record) -> Result<bool, EndgameError>;
}

struct Levels<const N: usize> {
    sweep: Sweep<N>,
    arrangements: Arrangements,
    /// Empty in a table so small that every row is visited each time.
    origins: Vec<Origins>,
    /// Attacker to move: legal, and not yet known to be won.
    open: Vec<Bits<N>>,
    /// Defender to move: legal, and not yet known to be lost.
    undecided: Vec<Bits<N>>,
    /// Defender to move: found lost in the last defence, in the rows that `is_fresh` marks.
    fresh: Vec<Bits<N>>,
    is_fresh: Vec<bool>,
    /// The rows that this pass visits. It leaves marked those that it changes.
    marks: Vec<bool>,
    /// The rows that come first among their twins. Only they are solved, and the others are copies.
    leads: Vec<bool>,
    pass: Pass,
    next_row: usize,
    tally: Tally,
}

/// The machine words that a thread takes at a time.
const STRETCH_WORDS: usize = if cfg!(target_arch = "wasm32") { 1 << 13 } else { 1 << 16 };

/// The command shares a large table among the cores. A page has one, and must hear Stop.
const STRETCHES_AT_ONCE: usize = if cfg!(target_arch = "wasm32") { 1 } else { 256 };

impl<const N: usize> Levels<N> {
    fn new(material: &Material, layout: Layout) -> Result<Self, EndgameError> {
        let rows = layout.rows;
        let sets = rows * layout.lanes.len();
        let arrangements = Arrangements::new(material, &layout);
        let mut leads = filled(rows, true)?;
        if layout.has_twins() {
            for (leads, row) in leads.iter_mut().zip(layout.rows_from(0)) {
                *leads = layout.twins(row.placement).all(|twin| twin >= row.number);
            }
        }
        let mut marks = filled(rows, false)?;
        marks.copy_from_slice(&leads);
        let sweep = Sweep::new(material, layout);
        Ok(Self {
            origins: if sweep.layout.pieces > 1 { sweep.origins() } else { Vec::new() },
            sweep,
            arrangements,
            open: filled(sets, Bits::NONE)?,
            undecided: filled(sets, Bits::NONE)?,
            fresh: filled(sets, Bits::NONE)?,
            is_fresh: filled(rows, false)?,
            marks,
            leads,
            pass: Pass::Prepare,
            next_row: 0,
            tally: Tally::default(),
        })
    }

    fn run(&mut self, rows: Range<usize>, each: usize) -> Tally {
        let lanes = self.sweep.layout.lanes.len();
        let (own, second, other): (_, _, &[Bits<N>]) = match self.pass {
            Pass::Prepare => (&mut self.open, &mut self.undecided, &[]),
            Pass::Attack => (&mut self.open, &mut self.undecided, &self.fresh),
            Pass::FindMates | Pass::Defend => (&mut self.undecided, &mut self.fresh, &self.open),
        };
        let shared = Shared {
            sweep: &self.sweep,
            pass: self.pass,
            other,
            is_fresh: &self.is_fresh,
            arrangements: &self.arrangements,
        };
        let sets = rows.start * lanes..rows.end * lanes;
        let parts = own[sets.clone()]
            .chunks_mut(each * lanes)
            .zip(second[sets].chunks_mut(each * lanes))
            .zip(self.marks[rows.clone()].chunks_mut(each));
        let stretches = parts.zip(rows.step_by(each)).map(|(((own, second), marks), first)| Stretch {
            first,
            own,
            second,
            marks,
        });
        #[cfg(feature = "cli")]
        if stretches.len() > 1 {
            use rayon::prelude::*;
            let stretches: Vec<_> = stretches.collect();
            return stretches
                .into_par_iter()
                .map(|stretch| work(&shared, stretch))
                .reduce(Tally::default, Tally::merged);
        }
        stretches.map(|stretch| work(&shared, stretch)).fold(Tally::default(), Tally::merged)
    }

    /// Brings the twins of the rows that changed up to date, and marks them too.
    fn copy_to_twins(&mut self) {
        let layout = &self.sweep.layout;
        let lanes = layout.lanes.len();
        if !layout.has_twins() {
            return;
        }
        let changed: &mut [&mut [Bits<N>]] = match self.pass {
            Pass::Prepare => &mut [&mut self.open, &mut self.undecided],
            Pass::Attack => &mut [&mut self.open],
            Pass::FindMates | Pass::Defend => &mut [&mut self.undecided, &mut self.fresh],
        };
        for (&leads, row) in self.leads.iter().zip(layout.rows_from(0)) {
            if !leads || !self.marks[row.number] {
                continue;
            }
            for twin in layout.twins(row.placement) {
                self.marks[twin] = true;
                for table in &mut *changed {
                    table.copy_within(row.number * lanes..(row.number + 1) * lanes, twin * lanes);
                }
            }
        }
    }

    /// Turns the marks of the rows that changed into those of the rows to visit next.
    fn pass_marks_back(&mut self, mover: Team) {
        mem::swap(&mut self.is_fresh, &mut self.marks);
        // Where most rows changed, finding the few to skip costs more than visiting them.
        let is_dense = self.origins.is_empty()
            || 3 * self.is_fresh.iter().filter(|&&changed| changed).count() > self.marks.len();
        self.marks.fill(is_dense);
        if is_dense {
            return;
        }
        for (&has_changed, row) in self.is_fresh.iter().zip(self.sweep.layout.rows_from(0)) {
            if has_changed {
                self.sweep.mark_sources(&row, mover, &self.origins, &mut self.marks);
            }
        }
    }

    /// Records the pass that has just visited its last row, and sets up the next.
    fn finish_pass(&mut self, record: &mut Record) -> Result<(), EndgameError> {
        let tally = mem::take(&mut self.tally);
        match self.pass {
            Pass::Prepare | Pass::Attack => {
                record.levels.push(tally);
                if let Some(distances) = &mut record.distances {
                    distances.tick(&self.open)?;
                }
            }
            Pass::FindMates | Pass::Defend => record.losses += tally.total(),
        }
        self.pass = match self.pass {
            Pass::Prepare => Pass::FindMates,
            Pass::Attack => {
                self.pass_marks_back(Team::Defender);
                Pass::Defend
            }
            Pass::FindMates | Pass::Defend => {
                self.pass_marks_back(Team::Attacker);
                Pass::Attack
            }
        };
        for (mark, leads) in self.marks.iter_mut().zip(&self.leads) {
            *mark &= leads;
        }
        Ok(())
    }
}

impl<const N: usize> Search for Levels<N> {
    fn advance(&mut self, record: &mut Record) -> Result<bool, EndgameError> {
        let all_rows = self.sweep.layout.rows;
        let rows_in_stretch = STRETCH_WORDS / (N * self.sweep.layout.lanes.len());
        let rows = self.next_row..all_rows.min(self.next_row + rows_in_stretch * STRETCHES_AT_ONCE);
        self.next_row = rows.end % all_rows;
        self.tally = self.run(rows, rows_in_stretch).merged(self.tally);
        if self.next_row > 0 {
            return Ok(true);
        }
        self.copy_to_twins();
        let has_changed = self.marks.contains(&true);
        self.finish_pass(record)?;
        Ok(has_changed)
    }
}

pub fn search(material: &Material, layout: Layout) -> Result<Box<dyn Search>, EndgameError> {
    Ok(match layout.words {
        1 => Box::new(Levels::<1>::new(material, layout)?),
        2 => Box::new(Levels::<2>::new(material, layout)?),
        _ => Box::new(Levels::<4>::new(material, layout)?),
    })
}
