//! What each square of the atlas's board shows and says.

use yew::prelude::*;

use super::choices::Layer;
use crate::{
    board::Square,
    endgame::Side,
    pieces::Man,
    service::piece::{Heat, PieceRequest, PieceView},
    ui::components::{board::Cell, heat::Scale, marks, men::fairy},
    words::count,
};

pub struct Heatmap {
    layer: Layer,
    values: Heat,
    /// For distances that were not followed to the end, how many moves were.
    searched_to: Option<u16>,
    scale: Scale,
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

    pub fn legend(&self) -> Html {
        let unknown =
            |moves| format!("; ? is over {moves}, since there are too many ways to capture to try more");
        self.scale.legend(&format!("{}{}", self.meaning, self.searched_to.map(unknown).unwrap_or_default()))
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

fn standing(request: &PieceRequest, view: &PieceView, from: Square, square: Square) -> Cell {
    let mut cell = Cell::default();
    if square == from {
        let name = view.card.as_ref().map(|card| card.name.as_str());
        cell.draw(fairy(&request.betza, name, Side::White));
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

pub fn cells((request, view): (&PieceRequest, &PieceView), from: Square, layer: Layer) -> Vec<Cell> {
    let size = view.men.size();
    let mut cells: Vec<Cell> = size.squares().map(|square| standing(request, view, from, square)).collect();
    match Heatmap::of(view, layer, from) {
        Some(heatmap) => {
            for (index, cell) in cells.iter_mut().enumerate() {
                heatmap.paint(cell, index);
            }
        }
        None => cells[size.index(from)].class.push("chosen"),
    }
    if layer == Layer::Moves {
        for target in &view.pattern(from).targets {
            let cell = &mut cells[size.index(target.square)];
            cell.draw(marks::target(target));
            cell.say(marks::in_words(target));
        }
    }
    cells
}
