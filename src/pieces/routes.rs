//! The fewest moves between squares, where a captured man leaves the board.
//!
//! That does not matter to a simple leaper or rider, which could have gone on from the captured man's square
//! at once. For any other piece, the search has a copy of the board, called a layer, for each set of captured
//! men.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Man, Men, Move, Pattern, Table};

/// The most squares in all layers, which holds every set of eight enemies on a chessboard.
const MOST_NODES: usize = 1 << 14;
/// The most steps of the table in all layers, for a piece with very many paths.
const MOST_STEPS: usize = 1 << 24;

/// From one square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distances {
    /// To each square, in the order of the board's.
    pub moves: Vec<Option<u16>>,
    /// If there were too many ways to capture, the longest routes that were all tried.
    pub searched_to: Option<u16>,
}

/// For each square of each layer, the nodes that one move leads to. A node past the end was not worked out.
fn layered_moves(table: &Table, men: &Men) -> Vec<Vec<usize>> {
    let size = men.size();
    let mut layers = BTreeMap::from([(BTreeSet::new(), 0)]);
    let mut waiting = VecDeque::from([BTreeSet::new()]);
    let mut moves = Vec::new();
    let most_nodes = MOST_NODES.min(MOST_STEPS / table.step_count().max(1) * size.area());
    while let Some(captured) = waiting.pop_front().filter(|_| moves.len() + size.area() <= most_nodes) {
        let mut left = men.clone();
        captured.iter().for_each(|&square| left.set(square, None));
        let own_layer = layers[&captured];
        let mut node = |Move { to, takes }| {
            let layer = if takes.is_empty() {
                own_layer
            } else {
                let next_layer = layers.len();
                let more: BTreeSet<_> = captured.iter().copied().chain(takes).collect();
                *layers.entry(more.clone()).or_insert_with(|| {
                    waiting.push_back(more);
                    next_layer
                })
            };
            layer * size.area() + size.index(to)
        };
        for paths in table.iter() {
            moves.push(paths.pattern(&left).moves().into_iter().map(&mut node).collect());
        }
    }
    moves
}

/// Breadth first, until every square that can be stood on is found.
fn search(moves: &[Vec<usize>], start: usize, area: usize, open_squares: usize) -> Distances {
    let mut found = vec![None; area];
    found[start] = Some(0);
    let mut missing = open_squares.saturating_sub(1);
    let mut is_seen = vec![false; moves.len()];
    is_seen[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((node, distance)) = queue.pop_front().filter(|_| missing > 0) {
        let Some(nexts) = moves.get(node) else {
            return Distances { moves: found, searched_to: Some(distance) };
        };
        for &next in nexts {
            if is_seen.get_mut(next).is_some_and(|is_seen| std::mem::replace(is_seen, true)) {
                continue;
            }
            queue.push_back((next, distance + 1));
            if found[next % area].is_none() {
                found[next % area] = Some(distance + 1);
                missing -= 1;
            }
        }
    }
    Distances { moves: found, searched_to: None }
}

/// From each square. `standing` has the moves from each while every man stands.
pub(super) fn distances(table: &Table, men: &Men, standing: &[Pattern]) -> Vec<Distances> {
    let size = men.size();
    let holding = |man| size.squares().filter(|&square| men.at(square) == Some(man)).count();
    let may_take_friends = table.takes_friends();
    let lasting_friends = if may_take_friends { 0 } else { holding(Man::Friend) };
    let may_capture = holding(Man::Enemy) + holding(Man::Friend) > lasting_friends;
    let moves = &if may_capture && !table.is_simple() {
        layered_moves(table, men)
    } else {
        standing.iter().map(|pattern| pattern.ends().map(|to| size.index(to)).collect()).collect()
    };
    let open_squares = size.area() - lasting_friends;
    let from = |square| match men.at(square) {
        None => search(moves, size.index(square), size.area(), open_squares),
        Some(_) => Distances { moves: vec![None; size.area()], searched_to: None },
    };
    size.squares().map(from).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::{Size, Square},
        pieces::{betza, mobility::MoveGraph},
        testing::{BENT, BETZA, RAIDING, seeded},
    };

    fn from(betza: &str, men: &Men, square: Square) -> Distances {
        let table = betza::parse(betza).unwrap().piece().table(men.size()).unwrap();
        MoveGraph::new(&table, men).distances().swap_remove(men.size().index(square))
    }

    /// Plays every route on a board of its own.
    fn by_playing(table: &Table, men: &Men, start: Square) -> Vec<Option<u16>> {
        let mut found = vec![None; men.size().area()];
        let mut seen = vec![(start, men.clone())];
        let mut queue = VecDeque::from([(start, men.clone(), 0)]);
        while let Some((square, men, distance)) = queue.pop_front() {
            found[men.size().index(square)].get_or_insert(distance);
            for Move { to, takes } in table.from(square).pattern(&men).moves() {
                let mut left = men.clone();
                takes.into_iter().for_each(|taken| left.set(taken, None));
                if !seen.contains(&(to, left.clone())) {
                    seen.push((to, left.clone()));
                    queue.push_back((to, left, distance + 1));
                }
            }
        }
        found
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn distances_are_those_of_routes_that_are_played_out(
            betza in prop_oneof![BETZA, BENT, RAIDING],
            placed in prop::collection::vec((1..25_usize, prop::bool::weighted(0.8)), 0..6),
        ) {
            let parsed = betza::parse(&betza).unwrap();
            let size = Size::new(5, 5).unwrap();
            let mut men = Men::empty(size);
            for (index, is_enemy) in placed {
                men.set(size.square(index), Some(if is_enemy { Man::Enemy } else { Man::Friend }));
            }
            let moves = by_playing(&parsed.piece().table(size).unwrap(), &men, size.square(0));
            prop_assert_eq!(from(&betza, &men, size.square(0)), Distances { moves, searched_to: None });
        }
    }

    #[test]
    fn a_hopper_passes_where_it_has_captured() {
        let [e1, e6, e7, e8] = [0, 5, 6, 7].map(|rank| Square::new(4, rank));
        let men = Men::around(e1, Size::CHESS, &[], &[e6, e7]).unwrap();
        assert_eq!(from("pR", &men, e1).moves[Size::CHESS.index(e8)], Some(3));
    }

    #[test]
    fn a_search_that_is_cut_short_says_so() {
        let start = Square::new(0, 0);
        let enemies: Vec<Square> = Size::CHESS.squares().filter(|square| square.rank >= 4).collect();
        let men = Men::around(start, Size::CHESS, &[], &enemies).unwrap();
        assert!(from("BpB", &men, start).searched_to.is_some());
    }
}
