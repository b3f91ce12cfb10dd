//! What each square of the atlas's board shows and says.

use super::state::Layer;
use crate::{
    board::Square,
    endgame::Side,
    pieces::Man,
    service::piece::{Heat, PieceRequest, PieceView},
    ui::components::{board::Cell, heat::Scale, marks, men::fairy},
    words::count,
};

pub struct Heatmap<'a> {
    values: &'a Heat,
    pub scale: Scale,
    pub meaning: String,
}

impl<'a> Heatmap<'a> {
    fn new(values: &'a Heat, meaning: String) -> Self {
        Self { values, scale: Scale::of(values.iter().flatten().copied()), meaning }
    }

    pub fn of(view: &'a PieceView, layer: Layer) -> Option<Self> {
        match layer {
            Layer::Moves => None,
            Layer::Counts => Some(Self::new(&view.counts, "moves from each square".to_owned())),
            Layer::Distances => Some(Self::new(&view.distances, "fewest moves to each square".to_owned())),
            Layer::Difference => {
                let comparison = view.comparison.as_ref()?.as_ref().ok()?;
                let meaning = format!("more or fewer moves than {}", comparison.rival_name);
                let map = Self::new(&comparison.difference, meaning);
                Some(Self { scale: map.scale.signed(), ..map })
            }
        }
    }

    fn paint(&self, cell: &mut Cell, layer: Layer, index: usize) {
        let Some(value) = self.values[index] else {
            if layer == Layer::Distances {
                cell.say("out of reach");
            }
            return;
        };
        self.scale.paint(cell, value);
        cell.say(match layer {
            Layer::Distances => format!("{} away", count(value, "move")),
            Layer::Difference => format!("difference {}", self.scale.text(value)),
            Layer::Counts | Layer::Moves => count(value, "move"),
        });
    }
}

fn standing(request: &PieceRequest, view: &PieceView, square: Square) -> Cell {
    let mut cell = Cell::default();
    if square == request.from {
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

pub fn cells(request: &PieceRequest, view: &PieceView, layer: Layer) -> Vec<Cell> {
    let size = view.men.size();
    let mut cells: Vec<Cell> = size.squares().map(|square| standing(request, view, square)).collect();
    match Heatmap::of(view, layer) {
        Some(heatmap) => {
            for (index, cell) in cells.iter_mut().enumerate() {
                heatmap.paint(cell, layer, index);
            }
        }
        None => cells[size.index(request.from)].class.push("chosen"),
    }
    if layer == Layer::Moves {
        for target in &view.targets {
            let cell = &mut cells[size.index(target.square)];
            cell.draw(marks::target(target));
            cell.say(marks::in_words(target));
        }
    }
    cells
}
