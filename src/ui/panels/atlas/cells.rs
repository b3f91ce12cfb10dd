//! What each square of the atlas's board shows and says.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::choices::Layer;
use crate::{
    board::Square,
    endgame::Side,
    pieces::{Man, Reach},
    service::piece::{Heat, PieceView},
    ui::components::{
        board::Cell,
        heat::Scale,
        marks::{self, Sign},
        men::fairy,
    },
    words::{count, list},
};

pub struct Heatmap {
    layer: Layer,
    values: Heat,
    /// For distances that were not followed to the end, how many moves were.
    searched_to: Option<u16>,
    pub scale: Scale,
    meaning: String,
}

impl Heatmap {
    fn new(layer: Layer, values: Heat, meaning: &str) -> Self {
        let scale = Scale::of(values.iter().flatten().copied());
        Self { layer, values, searched_to: None, scale, meaning: meaning.to_owned() }
    }

    pub fn of(view: &PieceView, layer: Layer, from: Square) -> Option<Self> {
        match layer {
            Layer::Moves => None,
            Layer::Counts => Some(Self::new(layer, view.counts.clone(), "moves from each square")),
            Layer::Distances => {
                let distances = view.distances.get(view.men.size().index(from))?;
                let values = distances.moves.iter().map(|moves| moves.map(i32::from)).collect();
                Some(Self {
                    searched_to: distances.searched_to,
                    ..Self::new(layer, values, "fewest moves to each square")
                })
            }
            Layer::Difference => {
                let comparison = view.comparison.as_ref()?.as_ref().ok()?;
                let meaning = format!("more or fewer moves than {}", comparison.rival_name);
                let map = Self::new(layer, comparison.difference.clone(), &meaning);
                Some(Self { scale: map.scale.signed(), ..map })
            }
        }
    }

    /// What the numbers are.
    pub fn meaning(&self) -> String {
        let unknown =
            |moves| format!("; ? is over {moves}, since there are too many ways to capture to try more");
        format!("{}{}", self.meaning, self.searched_to.map(unknown).unwrap_or_default())
    }

    /// A square's number, or a sign for the lack of one.
    pub fn text(&self, index: usize) -> String {
        let lacking = if self.searched_to.is_some() { "?" } else { "." };
        self.values[index].map_or(lacking.to_owned(), |value| self.scale.text(value))
    }

    fn paint(&self, cell: &mut Cell, index: usize) {
        let Some(value) = self.values[index] else {
            if let Some(moves) = self.searched_to {
                cell.draw(html!(<text class="value corner" x="4" y="16">{ "?" }</text>));
                cell.say(format!("not within {}", count(moves, "move")));
            } else if self.layer == Layer::Distances {
                cell.say("out of reach");
            }
            return;
        };
        self.scale.paint(cell, value);
        cell.say(match self.layer {
            Layer::Distances => format!("{} away", count(value, "move")),
            Layer::Difference => format!("difference {}", self.scale.text(value)),
            Layer::Counts | Layer::Moves => count(value, "move"),
        });
    }
}

fn standing(view: &PieceView, from: Square, square: Square) -> Cell {
    let mut cell = Cell::default();
    if square == from {
        let name = view.name.as_deref();
        cell.draw(fairy(&view.betza, name, Side::White));
        cell.say(name.unwrap_or("the piece"));
        cell.can_drag = true;
    } else if let Some(man) = view.men.at(square) {
        cell.draw(marks::bystander(man));
        cell.say(match man {
            Man::Friend => "friend",
            Man::Enemy => "enemy",
        });
    }
    cell
}

pub fn cells(view: &PieceView, from: Square, layer: Layer) -> Vec<Cell> {
    let size = view.men.size();
    let mut cells: Vec<Cell> = size.squares().map(|square| standing(view, from, square)).collect();
    match Heatmap::of(view, layer, from) {
        Some(heatmap) => {
            for (index, cell) in cells.iter_mut().enumerate() {
                heatmap.paint(cell, index);
            }
        }
        None => cells[size.index(from)].class.push("chosen"),
    }
    if layer == Layer::Moves {
        mark_moves(&mut cells, view, from);
    }
    cells
}

/// The signs that stand beside a man, each once: on the victims, and on the piece itself if it can pass.
fn badges(view: &PieceView, from: Square) -> BTreeSet<(Square, Sign)> {
    let pattern = view.pattern(from);
    let can_pass = pattern.targets.iter().any(|target| target.square == from && target.reach == Reach::Move);
    let victims = pattern.victims(from).map(|(square, fate)| (square, Sign::Takes(fate)));
    victims.chain(can_pass.then_some((from, Sign::Pass))).collect()
}

fn mark_moves(cells: &mut [Cell], view: &PieceView, from: Square) {
    let size = view.men.size();
    let pattern = view.pattern(from);
    for target in pattern.targets.iter().filter(|target| target.square != from) {
        let cell = &mut cells[size.index(target.square)];
        let is_held = view.men.at(target.square).is_some();
        cell.draw(marks::target(target, is_held));
        cell.say(marks::in_words(target, is_held));
    }
    for (square, sign) in badges(view, from) {
        let cell = &mut cells[size.index(square)];
        cell.draw(sign.drawing());
        cell.say(sign.name());
    }
    for raids in pattern.raids.chunk_by(|one, next| one.to == next.to) {
        let to = raids[0].to;
        let victims: BTreeSet<&Square> =
            raids.iter().flat_map(|raid| &raid.takes).filter(|&&taken| taken != to).collect();
        let verb = if to == from { "can take without moving" } else { "can take on the way" };
        cells[size.index(to)]
            .say(format!("{verb} {}", list(victims.iter().map(|taken| taken.to_string()), "or")));
    }
}

/// The signs that the board shows for the piece's moves.
pub fn signs(view: &PieceView, from: Square) -> BTreeSet<Sign> {
    let targets = view.pattern(from).targets.iter().filter(|target| target.square != from);
    let marks = targets.flat_map(|target| Sign::of(target, view.men.at(target.square).is_some()));
    marks.chain(badges(view, from).into_iter().map(|(_, sign)| sign)).collect()
}
