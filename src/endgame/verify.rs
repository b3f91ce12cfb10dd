//! Checks every entry of a solution against its successors, by the square-by-square rules.

use super::{Material, Position, Side, Solution, layout::Place, table::Distances};

#[derive(Debug, thiserror::Error)]
#[error("the table is wrong at {0:?}")]
pub struct WrongEntry(Position);

/// An entry is a number of moves to mate, or one of these two. It takes two bytes, since five men have
/// hundreds of millions.
const ILLEGAL: u16 = u16::MAX;
/// No forced mate.
const SAFE: u16 = u16::MAX - 1;

/// A value for each of a table's positions.
fn tabulate(distances: &Distances, value: impl Fn(Position, Place) -> u16 + Sync) -> Vec<u16> {
    let layout = &distances.layout;
    let mut table = vec![0; layout.rows * layout.lanes.len() * layout.off];
    let fill = |(set, entries): (usize, &mut [u16])| {
        for (bit, entry) in entries.iter_mut().enumerate() {
            let place = Place { set, bit };
            *entry = value(layout.position(place), place);
        }
    };
    #[cfg(feature = "cli")]
    {
        use rayon::prelude::*;
        table.par_chunks_mut(layout.off).enumerate().for_each(fill);
    }
    #[cfg(not(feature = "cli"))]
    table.chunks_mut(layout.off).enumerate().for_each(fill);
    table
}

fn verify_side(material: &Material, distances: &Distances) -> Result<u64, WrongEntry> {
    let layout = &distances.layout;
    // The least and the greatest entry that a position's legal moves lead to.
    let successors = |position: &Position, table: &[u16]| {
        let mut range: Option<(u16, u16)> = None;
        material.each_try(position, position.turn, |tried| {
            let Place { set, bit } = layout.locate(&position.after(tried));
            let entry = table[set * layout.off + bit];
            if entry != ILLEGAL {
                range =
                    Some(range.map_or((entry, entry), |(least, most)| (least.min(entry), most.max(entry))));
            }
        });
        range
    };
    let claimed = tabulate(distances, |position, place| match material.is_legal(&position) {
        true => distances.at(place).map_or(SAFE, |moves| moves as u16),
        false => ILLEGAL,
    });
    let defended = tabulate(distances, |position, _| {
        let position = Position { turn: position.turn.other(), ..position };
        if !material.is_legal(&position) {
            return ILLEGAL;
        }
        let without_moves = || if material.in_check(&position, position.turn) { 0 } else { SAFE };
        successors(&position, &claimed).map_or_else(without_moves, |(_, most)| most)
    });
    let derived = tabulate(distances, |position, Place { set, bit }| match claimed[set * layout.off + bit] {
        ILLEGAL => ILLEGAL,
        _ => successors(&position, &defended).map_or(SAFE, |(least, _)| (least + 1).min(SAFE)),
    });
    match claimed.iter().zip(&derived).position(|(claimed, derived)| claimed != derived) {
        Some(index) => {
            Err(WrongEntry(layout.position(Place { set: index / layout.off, bit: index % layout.off })))
        }
        None => Ok(claimed.iter().filter(|&&entry| entry != ILLEGAL).count() as u64),
    }
}

/// The number of entries checked.
pub fn verify(solution: &Solution) -> Result<u64, WrongEntry> {
    let tables = Side::BOTH.into_iter().filter_map(|side| solution.distances(side));
    tables.map(|distances| verify_side(&solution.material, distances)).sum()
}
