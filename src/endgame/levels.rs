//! Finds one side's wins a level at a time: mates, then mates in one, and so on.

use std::ops::Range;

use super::{
    Material,
    bits::Bits,
    layout::Layout,
    pass::{Pass, Shared, Stretch, Tally, work},
    steps::Origins,
    sweep::{Row, Sweep},
    table::{Distances, zeroed},
};
use crate::pieces::mobility::Colour;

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
    fn advance(&mut self, record: &mut Record) -> Result<bool, String>;
}

struct Levels<const N: usize> {
    sweep: Sweep<N>,
    /// For each piece and square, what it adds to a row's arrangement.
    colours: Vec<Box<[u8]>>,
    /// The bit whose colour is taken as given, where a symmetry swaps the colours.
    reference: Option<(u8, u8)>,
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
    fn new(material: &Material, layout: Layout) -> Result<Self, String> {
        let (size, rows, sets) = (layout.size, layout.rows, layout.rows * layout.lanes.len());
        let bound = material
            .pieces()
            .iter()
            .enumerate()
            .map(|(index, (_, piece))| u8::from(piece.colour_among_men(size) == Colour::Bound) << index);
        let colours = bound
            .clone()
            .map(|bit| {
                size.squares().map(|square| if square.is_dark() { 0 } else { bit }).chain([0]).collect()
            })
            .collect();
        let reference =
            bound.clone().find(|&bit| bit != 0 && layout.swaps_colours()).map(|bit| (bit, bound.sum()));
        let mut leads = zeroed(rows, true)?;
        if layout.has_twins() {
            for row in 0..rows {
                let placement = layout.placement(row);
                leads[row] =
                    (1..layout.shuffles.len()).all(|shuffle| layout.twin(&placement, shuffle) >= row);
            }
        }
        let mut marks = zeroed(rows, false)?;
        marks.copy_from_slice(&leads);
        let sweep = Sweep::new(material, layout);
        Ok(Self {
            origins: if sweep.layout.pieces > 1 { sweep.origins() } else { Vec::new() },
            sweep,
            colours,
            reference,
            open: zeroed(sets, Bits::NONE)?,
            undecided: zeroed(sets, Bits::NONE)?,
            fresh: zeroed(sets, Bits::NONE)?,
            is_fresh: zeroed(rows, false)?,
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
            colours: &self.colours,
            reference: self.reference,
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
        let (layout, lanes) = (&self.sweep.layout, self.sweep.layout.lanes.len());
        if !layout.has_twins() {
            return;
        }
        let changed: &mut [&mut [Bits<N>]] = match self.pass {
            Pass::Prepare => &mut [&mut self.open, &mut self.undecided],
            Pass::Attack => &mut [&mut self.open],
            Pass::FindMates | Pass::Defend => &mut [&mut self.undecided, &mut self.fresh],
        };
        let (marks, leads, mut placement) = (&mut self.marks[..], &self.leads[..], layout.placement(0));
        for row in 0..layout.rows {
            if marks[row] && leads[row] {
                for shuffle in 1..layout.shuffles.len() {
                    let twin = layout.twin(&placement, shuffle);
                    marks[twin] = true;
                    for table in &mut *changed {
                        for lane in 0..lanes {
                            table[twin * lanes + lane] = table[row * lanes + lane];
                        }
                    }
                }
            }
            layout.advance(&mut placement);
        }
    }

    /// Turns the marks of the rows that changed into those of the rows to visit next.
    fn pass_marks_back(&mut self, to_attacker: bool) {
        std::mem::swap(&mut self.is_fresh, &mut self.marks);
        // Where most rows changed, finding the few to skip costs more than visiting them.
        let is_dense = self.origins.is_empty()
            || 3 * self.is_fresh.iter().filter(|&&changed| changed).count() > self.marks.len();
        self.marks.fill(is_dense);
        let mut row = Row { number: 0, placement: self.sweep.layout.placement(0) };
        for &changed in self.is_fresh.iter().filter(|_| !is_dense) {
            if changed {
                self.sweep.mark_sources(&row, to_attacker, &self.origins, &mut self.marks);
            }
            row.number += 1;
            self.sweep.layout.advance(&mut row.placement);
        }
    }
}

impl<const N: usize> Search for Levels<N> {
    fn advance(&mut self, record: &mut Record) -> Result<bool, String> {
        let layout = &self.sweep.layout;
        let (all, each) = (layout.rows, STRETCH_WORDS / (N * layout.lanes.len()));
        let rows = self.next_row..all.min(self.next_row + each * STRETCHES_AT_ONCE);
        self.next_row = rows.end % all;
        self.tally = self.run(rows, each).merged(self.tally);
        if self.next_row > 0 {
            return Ok(true);
        }
        self.copy_to_twins();
        let (tally, has_changed) = (std::mem::take(&mut self.tally), self.marks.contains(&true));
        if matches!(self.pass, Pass::Prepare | Pass::Attack) {
            record.levels.push(tally);
            if let Some(distances) = &mut record.distances {
                distances.tick(&self.open)?;
            }
        } else {
            record.losses += tally.total();
        }
        self.pass = match self.pass {
            Pass::Prepare => Pass::FindMates,
            Pass::Attack => Pass::Defend,
            Pass::FindMates | Pass::Defend => Pass::Attack,
        };
        if self.pass != Pass::FindMates {
            self.pass_marks_back(self.pass == Pass::Attack);
        }
        let (marks, leads) = (&mut self.marks[..], &self.leads[..]);
        for row in 0..marks.len() {
            marks[row] &= leads[row];
        }
        Ok(has_changed)
    }
}

pub fn search(material: &Material, layout: Layout) -> Result<Box<dyn Search>, String> {
    Ok(match layout.words {
        1 => Box::new(Levels::<1>::new(material, layout)?),
        2 => Box::new(Levels::<2>::new(material, layout)?),
        _ => Box::new(Levels::<4>::new(material, layout)?),
    })
}
