//! A position that remembers on which wing its rooks and knights began, and a walk through a game.

use shakmaty::{Bitboard, Board, CastlingSide, Chess, Move, Outcome, Position, Square, san::SanPlus};

use super::Item;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrackedPosition {
    pub chess: Chess,
    /// Where the rooks and knights that began on the king's wing now stand.
    from_king_wing: Bitboard,
    from_queen_wing: Bitboard,
}

impl TrackedPosition {
    /// Origins are known only in the opening array, which may lack a few men given as odds.
    pub fn new(chess: Chess) -> Self {
        const KING_WING: Bitboard = Bitboard(0xf0f0_f0f0_f0f0_f0f0);
        const FEWEST_MEN: usize = 28;
        let board = chess.board();
        let array = Board::new();
        let at_home = |square| board.piece_at(square) == array.piece_at(square);
        let unmoved = board.occupied().count() >= FEWEST_MEN && board.occupied().into_iter().all(at_home);
        let known = if unmoved { board.rooks() | board.knights() } else { Bitboard::EMPTY };
        Self { from_king_wing: known & KING_WING, from_queen_wing: known & !KING_WING, chess }
    }

    /// The wing on which the man on this square began, where that is known.
    pub fn origin(&self, square: Square) -> Option<CastlingSide> {
        if self.from_king_wing.contains(square) {
            Some(CastlingSide::KingSide)
        } else if self.from_queen_wing.contains(square) {
            Some(CastlingSide::QueenSide)
        } else {
            None
        }
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, played: Option<Move>) {
        let Some(played) = played else {
            self.chess = passed(&self.chess).expect("a reader accepts only a legal pass");
            return;
        };
        let turn = self.chess.turn();
        let (from, to) = match (played, played.castling_side()) {
            (Move::Castle { rook, .. }, Some(side)) => (rook, side.rook_to(turn)),
            _ => (played.from().unwrap_or(played.to()), played.to()),
        };
        // Beside a promoted piece, the names of its kind go by position alone.
        let renamed = played.promotion().map_or(Bitboard::EMPTY, |role| self.chess.our(role));
        for men in [&mut self.from_king_wing, &mut self.from_queen_wing] {
            let moved = men.remove(from);
            men.set(to, moved);
            *men &= !renamed;
        }
        self.chess.play_unchecked(played);
    }

    pub fn after(&self, played: Move) -> Self {
        let mut next = self.clone();
        next.play(Some(played));
        next
    }
}

/// The position after a pass; `None` in check.
pub fn passed(chess: &Chess) -> Option<Chess> {
    let mut setup = chess.to_setup(shakmaty::EnPassantMode::Legal);
    if setup.turn.is_black() {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    setup.swap_turn();
    super::start::from_setup(setup).ok()
}

/// The result of a mate or a stalemate.
pub fn final_outcome(chess: &Chess) -> Option<Outcome> {
    chess.legal_moves().is_empty().then(|| chess.outcome())
}

/// A legal move in standard algebraic notation.
pub fn san(played: Move, before: &Chess) -> SanPlus {
    SanPlus::from_move(before.clone(), played)
}

/// Follows a game's items into and out of its variations.
pub struct Replay {
    line: LineEnd,
    /// The lines that the open variations interrupt.
    outer: Vec<LineEnd>,
}

struct LineEnd {
    now: TrackedPosition,
    /// Before the last move, where an alternative to it starts.
    before: TrackedPosition,
}

impl LineEnd {
    fn starting_at(position: TrackedPosition) -> Self {
        Self { before: position.clone(), now: position }
    }
}

impl Replay {
    pub fn new(start: &Chess) -> Self {
        Self { line: LineEnd::starting_at(TrackedPosition::new(start.clone())), outer: Vec::new() }
    }

    pub fn now(&self) -> &TrackedPosition {
        &self.line.now
    }

    pub fn before(&self) -> &TrackedPosition {
        &self.line.before
    }

    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    pub fn follow(&mut self, item: &Item) {
        match item {
            Item::Move(played, _) => {
                self.line.before.clone_from(&self.line.now);
                self.line.now.play(*played);
            }
            Item::Open => {
                let variation = LineEnd::starting_at(self.line.before.clone());
                self.outer.push(std::mem::replace(&mut self.line, variation));
            }
            Item::Close => {
                if let Some(outer) = self.outer.pop() {
                    self.line = outer;
                }
            }
            Item::Comment(_) | Item::Glyph(_) => {}
        }
    }
}
