//! All the readings of a game that the beam kept, the best of them, and how near the others come.

use shakmaty::Move;

/// A half-move, from a node of one layer to a node of the next.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub played: Move,
    pub source: Source,
    pub gain: f32,
}

/// What a move is read from.
#[derive(Clone, Copy, PartialEq)]
pub struct Source {
    /// `None` for a move that is lost from the text.
    pub cell: Option<usize>,
    pub misfit: f32,
    /// Whether the cell says nothing for this move, if there is one.
    pub is_guess: bool,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Of the best reading that arrives here.
    pub score: f32,
    /// What it gains by ending here, if it may.
    pub ending: Option<f32>,
}

pub struct Layer {
    pub nodes: Vec<Node>,
    pub arrivals: Vec<Edge>,
}

impl Layer {
    /// The score of the best reading that ends here.
    pub fn best_ending(&self) -> f32 {
        self.nodes.iter().filter_map(|node| Some(node.score + node.ending?)).fold(f32::MIN, f32::max)
    }
}

/// One half-move of the best reading.
pub struct Step {
    pub played: Move,
    pub source: Source,
    /// Each other move here, and by how much its best reading falls short. The nearest first.
    pub rivals: Vec<(Move, f32)>,
    /// The same for the best reading that differs here in any way, as by having ended.
    pub margin: f32,
}

/// The first layer is the start, and has one node.
pub fn best_reading(layers: &[Layer]) -> Vec<Step> {
    let onward = onward_gains(layers);
    let best = onward[0][0];
    let mut steps = Vec::new();
    let mut here = 0;
    let mut best_ended = f32::MIN;
    for (ply, pair) in layers.windows(2).enumerate() {
        let (before, after) = (&pair[0], &pair[1]);
        let rest = |edge: &Edge| edge.gain + onward[ply + 1][edge.to];
        let leaving = after.arrivals.iter().filter(|edge| edge.from == here);
        let chosen = leaving.max_by(|first, second| rest(first).total_cmp(&rest(second)));
        let Some(chosen) = chosen.filter(|edge| Some(rest(edge)) > before.nodes[here].ending) else { break };
        let others = after.arrivals.iter().filter(|edge| !is_same_move(edge.played, chosen.played));
        let rivals = nearest_first(
            others.map(|edge| (edge.played, best - before.nodes[edge.from].score - rest(edge))),
        );
        best_ended = best_ended.max(before.best_ending());
        let margin = rivals.first().map_or(f32::MAX, |&(_, margin)| margin).min(best - best_ended);
        steps.push(Step { played: chosen.played, source: chosen.source, rivals, margin });
        here = chosen.to;
    }
    steps
}

/// What a move captures may differ between readings.
fn is_same_move(first: Move, second: Move) -> bool {
    (first.from(), first.to(), first.promotion()) == (second.from(), second.to(), second.promotion())
}

fn nearest_first(margins: impl Iterator<Item = (Move, f32)>) -> Vec<(Move, f32)> {
    let mut nearest: Vec<(Move, f32)> = Vec::new();
    for (played, margin) in margins {
        match nearest.iter_mut().find(|(known, _)| is_same_move(*known, played)) {
            Some((_, known)) => *known = known.min(margin),
            None => nearest.push((played, margin)),
        }
    }
    nearest.sort_by(|first, second| first.1.total_cmp(&second.1));
    nearest
}

/// For each node, the most that a reading gains from there to its end.
fn onward_gains(layers: &[Layer]) -> Vec<Vec<f32>> {
    const DEAD_END: f32 = -1e6;
    let endings = |layer: &Layer| layer.nodes.iter().map(|node| node.ending.unwrap_or(DEAD_END)).collect();
    let mut onward: Vec<Vec<f32>> = layers.iter().map(endings).collect();
    for (ply, layer) in layers.iter().enumerate().skip(1).rev() {
        for edge in &layer.arrivals {
            onward[ply - 1][edge.from] = onward[ply - 1][edge.from].max(edge.gain + onward[ply][edge.to]);
        }
    }
    onward
}
