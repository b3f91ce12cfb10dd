//! A position that remembers on which wing its rooks and knights began, and a walk through a game.

use shakmaty::{Bitboard, Board, CastlingSide, Chess, Color, Move, Position, Role, Square};

use super::Item;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tracked {
    pub chess: Chess,
    /// The rooks and knights that began on the king's wing, and on the queen's.
    born: [Bitboard; 2],
}

impl Tracked {
    /// Origins are known only in the opening array, which may lack a few men given as odds.
    pub fn new(chess: Chess) -> Self {
        const KING_WING: Bitboard = Bitboard(0xf0f0_f0f0_f0f0_f0f0);
        let (board, array) = (chess.board(), Board::new());
        let at_home = |square| board.piece_at(square) == array.piece_at(square);
        let unmoved = board.occupied().count() >= 28 && board.occupied().into_iter().all(at_home);
        let known = if unmoved { board.rooks() | board.knights() } else { Bitboard::EMPTY };
        Self { born: [known & KING_WING, known & !KING_WING], chess }
    }

    /// The wing on which the man on this square began, where that is known.
    pub fn origin(&self, square: Square) -> Option<CastlingSide> {
        CastlingSide::ALL
            .into_iter()
            .zip(self.born)
            .find(|(_, men)| men.contains(square))
            .map(|(wing, _)| wing)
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
        for men in &mut self.born {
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
    setup.fullmoves = setup.fullmoves.saturating_add(u32::from(setup.turn.is_black()));
    setup.swap_turn();
    super::start::from_setup(setup).ok()
}

/// "12." for White's twelfth move, "12..." for Black's.
pub fn move_number(chess: &Chess) -> String {
    format!("{}{}", chess.fullmoves(), chess.turn().fold_wb(".", "..."))
}

pub fn side_name(colour: Color) -> &'static str {
    colour.fold_wb("White", "Black")
}

pub fn role_name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize - 1]
}

/// Follows a game's items into and out of its variations.
pub struct Replay {
    now: Tracked,
    /// Before the last move, where an alternative to it starts.
    before: Tracked,
    outer: Vec<(Tracked, Tracked)>,
}

impl Replay {
    pub fn new(start: &Chess) -> Self {
        let now = Tracked::new(start.clone());
        Self { before: now.clone(), now, outer: Vec::new() }
    }

    pub fn now(&self) -> &Tracked {
        &self.now
    }

    pub fn before(&self) -> &Tracked {
        &self.before
    }

    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    pub fn follow(&mut self, item: &Item) {
        match item {
            Item::Move(played, _) => {
                self.before.clone_from(&self.now);
                self.now.play(*played);
            }
            Item::Open => {
                let now = std::mem::replace(&mut self.now, self.before.clone());
                self.outer.push((now, self.before.clone()));
            }
            Item::Close => {
                if let Some(outer) = self.outer.pop() {
                    (self.now, self.before) = outer;
                }
            }
            Item::Comment(_) | Item::Glyph(_) => {}
        }
    }
}
