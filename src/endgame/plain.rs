//! A solver that takes one position at a time: the tests' reference and the benchmark's baseline.
//!
//! It shares only the rules with the fast one, and uses no symmetry.

use std::collections::VecDeque;

use super::{Figures, Material, Position, Side, Value};

/// It keeps every move of every position, so it is for small endgames only.
const MOST_POSITIONS: u64 = 40_000_000;

pub struct Plain<'a> {
    material: &'a Material,
    /// `None` for an illegal position.
    values: Vec<Option<Value>>,
}

impl<'a> Plain<'a> {
    fn number(&self, position: &Position) -> usize {
        let size = self.material.size;
        let squares = position.squares[..self.material.men.len()].iter().rev();
        2 * squares.fold(0, |number, square| {
            number * (size.area() + 1) + square.map_or(0, |square| size.index(square) + 1)
        }) + position.turn.king()
    }

    fn position(&self, number: usize) -> Position {
        let (size, mut rest) = (self.material.size, number / 2);
        let squares = std::array::from_fn(|_| {
            let digit = rest % (size.area() + 1);
            rest /= size.area() + 1;
            digit.checked_sub(1).map(|index| size.square(index))
        });
        Position { squares, turn: Side::BOTH[number % 2] }
    }

    pub fn solve(material: &'a Material) -> Result<Self, String> {
        let count = 2 * (material.size.area() as u64 + 1).pow(material.men.len() as u32);
        if count > MOST_POSITIONS {
            return Err("The plain solver takes four men on 8x8 at most, or five on 5x5.".to_owned());
        }
        let mut plain = Self { material, values: Vec::new() };
        let is_legal = |position: Position| {
            position.squares[..2].iter().all(Option::is_some) && material.is_legal(&position)
        };
        plain.values = (0..count as usize)
            .map(|number| is_legal(plain.position(number)).then_some(Value::Draws))
            .collect();

        let (mut parents, mut unrefuted) =
            (vec![Vec::<u32>::new(); plain.values.len()], vec![0_u16; plain.values.len()]);
        let mut settled = VecDeque::new();
        for number in (0..plain.values.len()).filter(|&number| plain.values[number].is_some()) {
            let position = plain.position(number);
            material.each_try(&position, position.turn, |tried| {
                let child = plain.number(&position.after(tried));
                if plain.values[child].is_some() {
                    parents[child].push(number as u32);
                    unrefuted[number] += 1;
                }
            });
            settled.extend(
                (unrefuted[number] == 0 && material.in_check(&position, position.turn))
                    .then_some((number, Value::Loses(0))),
            );
        }
        // Positions leave the queue in order of distance: the first win is the quickest, the last loss the slowest.
        while let Some((number, value)) = settled.pop_front() {
            plain.values[number] = Some(value);
            for parent in parents[number].iter().map(|&parent| parent as usize) {
                if unrefuted[parent] > 0 {
                    unrefuted[parent] =
                        if matches!(value, Value::Loses(_)) { 0 } else { unrefuted[parent] - 1 };
                    settled.extend((unrefuted[parent] == 0).then_some((parent, value.for_mover())));
                }
            }
        }
        Ok(plain)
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
                && position.squares.iter().flatten().count() == self.material.men.len()
        };
        for (_, value) in self.values().filter(|(position, _)| is_whole(position)) {
            figures.legal += 1;
            match value {
                Value::Wins(moves) => {
                    (figures.wins, figures.longest) = (figures.wins + 1, figures.longest.max(moves))
                }
                Value::Loses(_) => figures.losses += 1,
                Value::Draws => {}
            }
        }
        figures
    }
}
