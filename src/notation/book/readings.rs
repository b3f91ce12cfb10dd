//! Keeps every reading of a game alive until a later move rules it out.
//!
//! The readings form a layered graph, a layer for each half-move. Readings that reach the same
//! position merge, so their number stays small.

use shakmaty::{Chess, Move, Position};

use super::layout::{Cell, Saying};
use crate::notation::{TrackedPosition, descriptive::Fit, position::passed};

/// The most positions kept alive at once.
pub const BOUND: usize = 256;

/// A name by position outweighs any number of unmarked checks.
const BY_POSITION: u32 = 1 << 12;
const UNMARKED_CHECK: u32 = 1;
const NEVER: u32 = u32::MAX / 2;

fn cost(fit: Fit) -> u32 {
    let of_name = if fit.by_position { BY_POSITION } else { 0 };
    let of_sign = if fit.unmarked_check { UNMARKED_CHECK } else { 0 };
    of_name + of_sign
}

#[derive(Clone)]
struct Node {
    position: TrackedPosition,
    /// Whether the last move took its cell's other split, which the next must then take too.
    resplit: bool,
    /// Of the cheapest reading that arrives here.
    cost: u32,
}

struct Edge {
    from: usize,
    to: usize,
    played: Option<Move>,
    fit: Fit,
}

/// One half-move of the best reading.
#[derive(Clone, Debug)]
pub struct Reading {
    /// `None` for a pass.
    pub played: Option<Move>,
    pub fit: Fit,
    /// Other moves here that read as far, at the same cost.
    pub equals: Vec<Move>,
    /// A move that reads as far, and loses only for want of a check sign.
    pub outranked: Option<Move>,
}

pub struct Readings {
    /// As far as any reading goes.
    pub moves: Vec<Reading>,
    /// The half-move at which readings were first dropped for the bound.
    pub bounded: Option<usize>,
    /// The positions alive before each half-move, and after the last, with their costs.
    layers: Vec<Vec<Node>>,
}

impl Readings {
    /// The cheapest few positions in which the half-move `ply` may have been played.
    pub fn positions(&self, ply: usize, most: usize) -> Vec<&TrackedPosition> {
        let mut nodes: Vec<&Node> = self.layers[ply].iter().collect();
        nodes.sort_by_key(|node| node.cost);
        nodes.into_iter().take(most).map(|node| &node.position).collect()
    }
}

pub fn read(start: &Chess, cells: &[Cell]) -> Readings {
    read_from(TrackedPosition::new(start.clone()), cells)
}

pub fn read_from(position: TrackedPosition, cells: &[Cell]) -> Readings {
    let mut layers = vec![vec![Node { position, resplit: false, cost: 0 }]];
    let mut edges: Vec<Vec<Edge>> = Vec::new();
    let mut bounded = None;
    for (ply, cell) in cells.iter().enumerate() {
        let previous = ply.checked_sub(1).map(|previous| &cells[previous]);
        let layer = Layer::after(&layers[ply], cell, previous);
        if layer.is_cut_short && bounded.is_none() {
            bounded = Some(ply);
        }
        if layer.nodes.is_empty() {
            break;
        }
        layers.push(layer.nodes);
        edges.push(layer.arrivals);
    }
    Readings { moves: best(&layers, &edges), bounded, layers }
}

/// The positions after one half-move, and the moves that lead to them.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    arrivals: Vec<Edge>,
    /// Whether a position was dropped for the bound.
    is_cut_short: bool,
}

impl Layer {
    /// Plays a cell in each of these positions, the cheapest first.
    fn after(sources: &[Node], cell: &Cell, previous: Option<&Cell>) -> Self {
        let mut layer = Self::default();
        let mut order: Vec<usize> = (0..sources.len()).collect();
        order.sort_by_key(|&from| sources[from].cost);
        for from in order {
            let source = &sources[from];
            for Choice { saying, resplit } in choices(source, cell, previous) {
                for Step { played, fit, position } in steps(saying, &source.position) {
                    match layer.merge(Node { position, resplit, cost: source.cost + cost(fit) }) {
                        Some(to) => layer.arrivals.push(Edge { from, to, played, fit }),
                        None => layer.is_cut_short = true,
                    }
                }
            }
        }
        layer
    }

    /// The node's index, unless it is new and there is no room for it.
    fn merge(&mut self, node: Node) -> Option<usize> {
        let is_same = |known: &Node| known.resplit == node.resplit && known.position == node.position;
        if let Some(index) = self.nodes.iter().position(is_same) {
            self.nodes[index].cost = self.nodes[index].cost.min(node.cost);
            return Some(index);
        }
        if self.nodes.len() == BOUND {
            return None;
        }
        self.nodes.push(node);
        Some(self.nodes.len() - 1)
    }
}

/// A move that fits the print, and where it leads.
struct Step {
    played: Option<Move>,
    fit: Fit,
    position: TrackedPosition,
}

fn steps(saying: Saying, before: &TrackedPosition) -> Vec<Step> {
    let chess = &before.chess;
    let exact = |played: Option<Move>| {
        let mut position = before.clone();
        position.play(played);
        Step { played, fit: Fit::default(), position }
    };
    match saying {
        Saying::Descriptive(pattern) => {
            let fitting = |played| {
                pattern.fit(played, before).map(|(fit, position)| Step {
                    played: Some(played),
                    fit,
                    position,
                })
            };
            chess.legal_moves().into_iter().filter_map(fitting).collect()
        }
        Saying::Algebraic(word) => word.meanings(chess).into_iter().map(Some).map(exact).collect(),
        Saying::Pass => passed(chess).map(|_| exact(None)).into_iter().collect(),
        Saying::Borrowed(played) => chess.is_legal(played).then(|| exact(Some(played))).into_iter().collect(),
    }
}

/// One way to read a cell.
struct Choice {
    saying: Saying,
    /// See [`Node::resplit`].
    resplit: bool,
}

fn choices(source: &Node, cell: &Cell, previous: Option<&Cell>) -> impl Iterator<Item = Choice> {
    let usual;
    let mut other = None;
    if source.resplit {
        usual = previous
            .and_then(|cell| cell.other_split.as_ref())
            .map(|split| Saying::Descriptive(split.second));
    } else {
        usual = cell.saying;
        other = cell
            .other_split
            .as_ref()
            .map(|split| Choice { saying: Saying::Descriptive(split.first), resplit: true });
    }
    usual.map(|saying| Choice { saying, resplit: false }).into_iter().chain(other)
}

/// The cheapest path through the graph, with the rivals of each of its moves.
fn best(layers: &[Vec<Node>], edges: &[Vec<Edge>]) -> Vec<Reading> {
    // The least cost from each node to the last layer.
    let mut onward: Vec<Vec<u32>> = layers.iter().map(|layer| vec![NEVER; layer.len()]).collect();
    onward[edges.len()].fill(0);
    for (ply, layer) in edges.iter().enumerate().rev() {
        for edge in layer {
            onward[ply][edge.from] = onward[ply][edge.from].min(onward[ply + 1][edge.to] + cost(edge.fit));
        }
    }
    let mut here = 0;
    let mut path = Vec::new();
    for (ply, layer) in edges.iter().enumerate() {
        let total = |edge: &Edge| onward[ply + 1][edge.to] + cost(edge.fit);
        let least = onward[ply][here];
        let leaving = layer.iter().filter(|edge| edge.from == here);
        let Some(chosen) = leaving.clone().find(|edge| total(edge) == least) else { break };
        let rivals = leaving.filter(|edge| edge.played != chosen.played);
        let equals =
            rivals.clone().filter(|edge| total(edge) == least).filter_map(|edge| edge.played).collect();
        let outranked = rivals
            .clone()
            .find(|edge| (least + 1..least + BY_POSITION / 2).contains(&total(edge)))
            .and_then(|edge| edge.played);
        path.push(Reading { played: chosen.played, fit: chosen.fit, equals, outranked });
        here = chosen.to;
    }
    path
}
