//! A game's lines while they are gathered: the main line, and the side lines that hang from it.

use shakmaty::Move;

use crate::{
    fault::Span,
    notation::{Item, TrackedPosition, book::half_move::HalfMove},
};

/// The index of a line in its tree.
pub type LineId = usize;

pub const MAIN: LineId = 0;

/// A place between two moves of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: LineId,
    /// How many of the line's moves come before it.
    pub moves: usize,
}

pub enum Annotation<'a> {
    Item(Item<'a>),
    /// An alternative to the move before.
    Line(LineId),
}

struct Node<'a> {
    played: Option<Move>,
    span: Span,
    annotations: Vec<Annotation<'a>>,
    /// Alternatives that are printed elsewhere than after this move.
    alternatives: Vec<LineId>,
}

pub struct Line<'a> {
    pub first: HalfMove,
    pub depth: usize,
    introduction: Vec<Annotation<'a>>,
    nodes: Vec<Node<'a>>,
    /// Before each move, and after the last.
    positions: Vec<TrackedPosition>,
}

impl Line<'_> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn position(&self, moves: usize) -> &TrackedPosition {
        &self.positions[moves]
    }

    /// The move with this index, and where it is printed.
    pub fn move_at(&self, index: usize) -> Option<(Option<Move>, &Span)> {
        self.nodes.get(index).map(|node| (node.played, &node.span))
    }
}

pub struct Tree<'a> {
    lines: Vec<Line<'a>>,
}

impl<'a> Tree<'a> {
    pub fn new(start: TrackedPosition, first: HalfMove) -> Self {
        let main =
            Line { first, depth: 0, introduction: Vec::new(), nodes: Vec::new(), positions: vec![start] };
        Self { lines: vec![main] }
    }

    pub fn line(&self, id: LineId) -> &Line<'a> {
        &self.lines[id]
    }

    /// Adds a move to the end of a line, and returns the place after it.
    pub fn push_move(&mut self, id: LineId, played: Option<Move>, span: Span) -> Place {
        let line = &mut self.lines[id];
        let mut position = line.position(line.len()).clone();
        position.play(played);
        line.positions.push(position);
        line.nodes.push(Node { played, span, annotations: Vec::new(), alternatives: Vec::new() });
        Place { line: id, moves: line.len() }
    }

    /// Starts a line at a place. It is not yet part of the game.
    pub fn new_line(&mut self, from: Place) -> LineId {
        let parent = &self.lines[from.line];
        self.lines.push(Line {
            first: parent.first.after(from.moves),
            depth: parent.depth + 1,
            introduction: Vec::new(),
            nodes: Vec::new(),
            positions: vec![parent.position(from.moves).clone()],
        });
        self.lines.len() - 1
    }

    pub fn annotate(&mut self, place: Place, annotation: Annotation<'a>) {
        let line = &mut self.lines[place.line];
        match place.moves.checked_sub(1) {
            Some(index) => line.nodes[index].annotations.push(annotation),
            None => line.introduction.push(annotation),
        }
    }

    /// Makes a line an alternative to the move after a place, following that move's own annotations.
    pub fn add_alternative(&mut self, from: Place, id: LineId) {
        self.lines[from.line].nodes[from.moves].alternatives.push(id);
    }

    pub fn into_items(mut self) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        self.flatten(MAIN, &mut items);
        items
    }

    fn flatten(&mut self, id: LineId, items: &mut Vec<Item<'a>>) {
        let introduction = std::mem::take(&mut self.lines[id].introduction);
        self.flatten_all(introduction, items);
        for Node { played, span, mut annotations, alternatives } in std::mem::take(&mut self.lines[id].nodes)
        {
            items.push(Item::Move(played, span));
            annotations.extend(alternatives.into_iter().map(Annotation::Line));
            self.flatten_all(annotations, items);
        }
    }

    fn flatten_all(&mut self, annotations: Vec<Annotation<'a>>, items: &mut Vec<Item<'a>>) {
        for annotation in annotations {
            match annotation {
                Annotation::Item(item) => items.push(item),
                Annotation::Line(id) => {
                    items.push(Item::Open);
                    self.flatten(id, items);
                    items.push(Item::Close);
                }
            }
        }
    }
}
