//! Keeps every reading of a game alive until a later move rules it out.
//!
//! The readings form a layered graph, a layer for each half-move. Readings that reach the same
//! position merge, so their number stays small.

use shakmaty::{Chess, Move, Position};

use super::layout::Cell;
use crate::notation::{Tracked, descriptive::Fit};

/// The most positions kept alive at once.
pub const BOUND: usize = 256;

/// A name by position outweighs any number of unmarked checks.
const BY_POSITION: u32 = 1 << 12;
const NEVER: u32 = u32::MAX / 2;

fn cost(fit: Fit) -> u32 {
    u32::from(fit.by_position) * BY_POSITION + u32::from(fit.unmarked_check)
}

#[derive(Clone)]
struct Node {
    position: Tracked,
    /// Whether the last move took its cell's other split, which the next must then take too.
    resplit: bool,
    /// Of the cheapest reading that arrives here.
    cost: u32,
}

struct Edge {
    from: usize,
    to: usize,
    played: Move,
    fit: Fit,
}

/// One half-move of the best reading.
#[derive(Clone, Debug)]
pub struct Reading {
    pub played: Move,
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
    pub fn positions(&self, ply: usize, most: usize) -> Vec<&Tracked> {
        let mut nodes: Vec<&Node> = self.layers[ply].iter().collect();
        crate::order::sort_by_key(&mut nodes, |node| node.cost.into());
        nodes.into_iter().take(most).map(|node| &node.position).collect()
    }

    /// How many signs and names the best reading finds wanting.
    pub fn doubts(&self) -> usize {
        self.moves.iter().filter(|reading| reading.fit != Fit::default()).count()
    }
}

pub fn read(start: &Chess, cells: &[Cell]) -> Readings {
    read_from(Tracked::new(start.clone()), cells)
}

pub fn read_from(position: Tracked, cells: &[Cell]) -> Readings {
    let mut layers = vec![vec![Node { position, resplit: false, cost: 0 }]];
    let mut edges: Vec<Vec<Edge>> = Vec::new();
    let mut bounded = None;
    for (ply, cell) in cells.iter().enumerate() {
        let (mut nodes, mut arrivals) = (Vec::<Node>::new(), Vec::new());
        let mut order: Vec<usize> = (0..layers[ply].len()).collect();
        crate::order::sort_by_key(&mut order, |&from| layers[ply][from].cost.into());
        for from in order {
            let node = &layers[ply][from];
            let second_half = || cells[ply - 1].other_split.as_ref().map(|split| split[1]);
            let first_half =
                cell.other_split.as_ref().filter(|_| !node.resplit).map(|split| (split[0], true));
            let usual = if node.resplit { second_half() } else { cell.pattern };
            let legal = node.position.chess.legal_moves();
            for (pattern, resplit) in usual.map(|pattern| (pattern, false)).into_iter().chain(first_half) {
                for &played in &legal {
                    let Some((fit, position)) = pattern.fit(played, &node.position) else { continue };
                    let cost = node.cost + cost(fit);
                    let to = match nodes
                        .iter()
                        .position(|known| known.resplit == resplit && known.position == position)
                    {
                        Some(known) => known,
                        None if nodes.len() == BOUND => {
                            bounded.get_or_insert(ply);
                            continue;
                        }
                        None => {
                            nodes.push(Node { position, resplit, cost });
                            nodes.len() - 1
                        }
                    };
                    nodes[to].cost = nodes[to].cost.min(cost);
                    arrivals.push(Edge { from, to, played, fit });
                }
            }
        }
        if nodes.is_empty() {
            break;
        }
        layers.push(nodes);
        edges.push(arrivals);
    }
    Readings { moves: best(&layers, &edges), bounded, layers }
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
        let equals = rivals.clone().filter(|edge| total(edge) == least).map(|edge| edge.played).collect();
        let outranked = rivals
            .clone()
            .find(|edge| (least + 1..least + BY_POSITION / 2).contains(&total(edge)))
            .map(|edge| edge.played);
        path.push(Reading { played: chosen.played, fit: chosen.fit, equals, outranked });
        here = chosen.to;
    }
    path
}
