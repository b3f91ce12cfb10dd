//! The traits of a move that make it more or less likely to be played.
//!
//! `examples/fit_habits.rs` includes this file, so it may use nothing else of the crate.

use shakmaty::{Bitboard, ByRole, Chess, Color, Move, Position, Role, Square, attacks};

const ROLES: usize = 6;
const PHASES: usize = 2;
const DANGERS: usize = 4;

/// Where each group of traits starts.
const TO: usize = 0;
const FROM: usize = TO + PHASES * ROLES * 64;
const CAPTURE: usize = FROM + PHASES * ROLES * 64;
const DANGER: usize = CAPTURE + ROLES * ROLES * 2;
const THREAT: usize = DANGER + ROLES * DANGERS * DANGERS;
const REPLY: usize = THREAT + (ROLES + 1) * DANGERS;
const GUARD: usize = REPLY + 8 * 2 * 2;
const SPECIAL: usize = GUARD + 2 * 2;
pub const TRAITS: usize = SPECIAL + 4;

fn index(role: Role) -> usize {
    usize::from(role) - 1
}

fn worth(role: Role) -> u8 {
    [1, 3, 3, 5, 9, 20][index(role)]
}

/// The squares that one side attacks.
struct Attacks {
    once: Bitboard,
    twice: Bitboard,
    /// For each role, those attacked by men of less worth.
    by_lesser: ByRole<Bitboard>,
}

impl Attacks {
    fn new(chess: &Chess, side: Color) -> Self {
        let board = chess.board();
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let by_role = ByRole::new_with(|role| {
            let mut all = Bitboard::EMPTY;
            for square in board.by_piece(role.of(side)) {
                let reach = attacks::attacks(square, role.of(side), board.occupied());
                twice |= once & reach;
                once |= reach;
                all |= reach;
            }
            all
        });
        let by_lesser = ByRole::new_with(|victim| {
            let lesser = Role::ALL.into_iter().filter(|&role| worth(role) < worth(victim));
            lesser.fold(Bitboard::EMPTY, |all, role| all | *by_role.get(role))
        });
        Self { once, twice, by_lesser }
    }

    /// From 0, where a man is not attacked, to 3, where a lesser man attacks him.
    fn danger(&self, role: Role, square: Square, guarded: Bitboard) -> usize {
        match (self.once.contains(square), guarded.contains(square)) {
            (false, _) => 0,
            _ if self.by_lesser.get(role).contains(square) => 3,
            (true, true) => 1,
            (true, false) => 2,
        }
    }
}

/// What all the moves of a position share.
pub struct Scene<'a> {
    chess: &'a Chess,
    last: Option<Move>,
    ours: Attacks,
    theirs: Attacks,
    is_ending: bool,
}

impl<'a> Scene<'a> {
    pub fn new(chess: &'a Chess, last: Option<Move>) -> Self {
        const PIECES_OF_AN_ENDING: usize = 8;
        let pieces = chess.board().occupied() & !chess.board().pawns();
        Self {
            chess,
            last,
            ours: Attacks::new(chess, chess.turn()),
            theirs: Attacks::new(chess, !chess.turn()),
            is_ending: pieces.count() <= PIECES_OF_AN_ENDING,
        }
    }

    /// One of each group, each less than [`TRAITS`].
    pub fn traits(&self, played: Move) -> [usize; 8] {
        let (chess, role, to) = (self.chess, played.role(), played.to());
        let from = played.from().unwrap_or(to);
        let table = 64 * (usize::from(self.is_ending) * ROLES + index(role));
        let seen = |square: Square| usize::from(chess.turn().fold_wb(square, square.flip_vertical()));
        // The mover himself is one of those that attack his new square, unless he is a pawn that steps there.
        let guarded =
            if role == Role::Pawn && !played.is_capture() { self.ours.once } else { self.ours.twice };
        let danger = if played.is_castle() { 0 } else { self.theirs.danger(role, to, guarded) };
        let reach = attacks::attacks(to, role.of(chess.turn()), chess.board().occupied().without(from));
        let victim = played.capture().map_or(index(Role::King), index);
        let last = self.last.unwrap_or(played);
        let distance = last.to().distance(to) as usize;
        let hanging = chess.us().without(from) & self.theirs.once & !self.ours.once;
        [
            TO + table + seen(to),
            FROM + table + seen(from),
            CAPTURE + 2 * (index(role) * ROLES + victim) + usize::from(self.theirs.once.contains(to)),
            DANGER
                + DANGERS * (index(role) * DANGERS + self.theirs.danger(role, from, self.ours.once))
                + danger,
            THREAT + DANGERS * self.threatened(role, reach) + danger,
            REPLY
                + 4 * distance
                + 2 * usize::from(last.is_capture())
                + usize::from(reach.contains(last.to())),
            GUARD + 2 * usize::from((reach & hanging).any()) + usize::from(role == Role::Pawn),
            SPECIAL
                + played
                    .promotion()
                    .map_or(usize::from(played.is_castle()), |new| 2 + usize::from(new == Role::Queen)),
        ]
    }

    /// The best man whom the mover would threaten to win, counted from 1, or else 0.
    fn threatened(&self, mover: Role, reach: Bitboard) -> usize {
        let is_threatened = |&role: &Role| {
            let attacked = reach & self.chess.their(role);
            let is_worth_it = worth(role) > worth(mover) || (attacked & !self.theirs.once).any();
            attacked.any() && is_worth_it
        };
        Role::ALL.into_iter().rfind(is_threatened).map_or(0, usize::from)
    }
}
