//! A solver that takes one position at a time: the tests' reference and the benchmark's baseline.
//!
//! It shares only the rules with the fast one, and uses no symmetry.

use std::{array, collections::VecDeque};

use super::{Figures, Material, Position, Side, Value};

/// It keeps every move of every position, so it is for small endgames only.
const MOST_POSITIONS: u64 = 40_000_000;

#[derive(Debug, thiserror::Error)]
#[error("The plain solver takes four men on 8x8 at most, or five on 5x5.")]
pub struct TooLargeForPlain;

pub struct Plain<'a> {
    material: &'a Material,
    /// `None` for an illegal position.
    values: Vec<Option<Value>>,
}

impl<'a> Plain<'a> {
    /// A position's digits are its turn, its kings and its pieces. A captured piece has the digit 0.
    fn number(&self, position: &Position) -> usize {
        let size = self.material.size;
        let mut number = 0;
        for square in position.pieces.iter().rev() {
            number = number * (size.area() + 1) + square.map_or(0, |square| size.index(square) + 1);
        }
        for king in [position.black_king, position.white_king] {
            number = number * size.area() + size.index(king);
        }
        match position.turn {
            Side::White => 2 * number,
            Side::Black => 2 * number + 1,
        }
    }

    fn position(&self, mut number: usize) -> Position {
        let size = self.material.size;
        let mut next_digit = |base: usize| {
            let digit = number % base;
            number /= base;
            digit
        };
        Position {
            turn: if next_digit(2) == 0 { Side::White } else { Side::Black },
            white_king: size.square(next_digit(size.area())),
            black_king: size.square(next_digit(size.area())),
            pieces: array::from_fn(|_| {
                next_digit(size.area() + 1).checked_sub(1).map(|index| size.square(index))
            }),
        }
    }

    pub fn solve(material: &'a Material) -> Result<Self, TooLargeForPlain> {
        let area = material.size.area() as u64;
        let count = 2 * area.pow(2) * (area + 1).pow(material.pieces().len() as u32);
        if count > MOST_POSITIONS {
            return Err(TooLargeForPlain);
        }
        let mut plain = Self { material, values: Vec::new() };
        let drawn_if_legal = |number| material.is_legal(&plain.position(number)).then_some(Value::Draws);
        plain.values = (0..count as usize).map(drawn_if_legal).collect();
        plain.work_back_from_mates();
        Ok(plain)
    }

    fn work_back_from_mates(&mut self) {
        let mut parents = vec![Vec::<u32>::new(); self.values.len()];
        // A position's moves that are not known to lose. It is zero once the position is settled.
        let mut unrefuted = vec![0_u16; self.values.len()];
        let mut settled = VecDeque::new();
        for (position, _) in self.values() {
            let number = self.number(&position);
            self.material.each_try(&position, position.turn, |tried| {
                let child = self.number(&position.after(tried));
                if self.values[child].is_some() {
                    parents[child].push(number as u32);
                    unrefuted[number] += 1;
                }
            });
            if unrefuted[number] == 0 && self.material.in_check(&position, position.turn) {
                settled.push_back((number, Value::Loses(0)));
            }
        }
        // Positions leave the queue in order of distance: the first win is the quickest, and the last
        // loss the slowest.
        while let Some((number, value)) = settled.pop_front() {
            self.values[number] = Some(value);
            for parent in parents[number].iter().map(|&parent| parent as usize) {
                if unrefuted[parent] == 0 {
                    continue;
                }
                unrefuted[parent] = if matches!(value, Value::Loses(_)) { 0 } else { unrefuted[parent] - 1 };
                if unrefuted[parent] == 0 {
                    settled.push_back((parent, value.for_mover()));
                }
            }
        }
    }

    /// Every legal position with its value.
    pub fn values(&self) -> impl Iterator<Item = (Position, Value)> {
        self.values
            .iter()
            .enumerate()
            .filter_map(|(number, value)| value.map(|value| (self.position(number), value)))
    }

    /// The four main figures.
    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        let is_whole = |position: &Position| {
            position.turn == Side::White
                && position.pieces.iter().flatten().count() == self.material.pieces().len()
        };
        for (_, value) in self.values().filter(|(position, _)| is_whole(position)) {
            figures.legal += 1;
            match value {
                Value::Wins(moves) => {
                    figures.wins += 1;
                    figures.longest = figures.longest.max(moves);
                }
                Value::Loses(_) => figures.losses += 1,
                Value::Draws => {}
            }
        }
        figures
    }
}
