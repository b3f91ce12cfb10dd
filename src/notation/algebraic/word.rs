//! One algebraic move: from its text to a filter, and from that to a legal move.

use shakmaty::{CastlingSide, Chess, File, Move, MoveList, Position, Rank, Role, Square};

use crate::{
    notation::{
        Letters, Side,
        names::figurine,
        note::Assumption,
        position::passed,
        problem::{Illegality, Obstacle},
    },
    words::{is_blank, is_dash},
};

/// The most letters and digits that a move can have.
const LONGEST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    shape: Shape,
    /// Whether it bears `+` or `#`.
    has_check_sign: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Pass,
    Castle(CastlingSide),
    Normal(Normal),
}

/// What is printed of a move that names its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Normal {
    /// `None` where both squares are given and no letter, as in `g1f3`.
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    capture: bool,
    to: Square,
    promotion: Option<Role>,
}

/// Why a word means no single move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("no legal move fits")]
    NoMove,
    #[error("several legal moves fit")]
    SeveralMoves,
}

/// The word in ASCII and English letters, without dashes; `None` if it cannot be a move.
fn plain<'a>(word: &str, letters: Letters, buffer: &'a mut [u8; LONGEST]) -> Option<&'a [u8]> {
    let mut length = 0;
    for c in word.chars() {
        let letter = match c {
            '×' | ':' | 'X' => 'x',
            '†' => '+',
            '‡' => '#',
            '.' | '=' | '/' | '(' | ')' | '\u{fe0e}' | '\u{fe0f}' => continue,
            'A'..='N' | 'P'..='Y' if letters != Letters::English => letters.piece(c)?.upper_char(),
            _ if is_dash(c) || is_blank(c) => continue,
            _ => figurine(c).map_or(c, Role::upper_char),
        };
        *buffer.get_mut(length)? = u8::try_from(letter).ok()?;
        length += 1;
    }
    Some(&buffer[..length])
}

/// Takes the last byte off, if `read` makes something of it.
fn take_last<T>(bytes: &mut &[u8], read: impl Fn(char) -> Option<T>) -> Option<T> {
    let (&byte, rest) = bytes.split_last()?;
    let value = read(byte.into())?;
    *bytes = rest;
    Some(value)
}

/// Takes the piece's letter off the start.
fn take_role(bytes: &mut &[u8]) -> Option<Role> {
    let (role, rest) = match *bytes {
        [b'K', b't', rest @ ..] => (Role::Knight, rest),
        // A small b is a file first; `candidates` tries the bishop if no pawn fits.
        [first, rest @ ..] if *first != b'b' => (Role::from_char((*first).into())?, rest),
        _ => return None,
    };
    *bytes = rest;
    Some(role)
}

impl Normal {
    fn parse(mut bytes: &[u8]) -> Option<Self> {
        let read_file = |c: char| File::from_char(c.to_ascii_lowercase());
        let promotion = take_last(&mut bytes, Role::from_char);
        let to_rank = take_last(&mut bytes, Rank::from_char)?;
        let to = Square::from_coords(take_last(&mut bytes, read_file)?, to_rank);
        let capture = bytes.ends_with(b"x");
        bytes = bytes.strip_suffix(b"x").unwrap_or(bytes);
        let letter = take_role(&mut bytes);
        let rank = take_last(&mut bytes, Rank::from_char);
        let file = take_last(&mut bytes, read_file);
        let role = if file.is_some() && rank.is_some() { letter } else { letter.or(Some(Role::Pawn)) };
        bytes.is_empty().then_some(Self { role, file, rank, capture, to, promotion })
    }

    fn candidates(self, chess: &Chess) -> MoveList {
        let mut moves = match self.role {
            Some(role) => chess.san_candidates(role, self.to),
            None => chess.legal_moves(),
        };
        // `Ke1g1` is castling.
        if self.role == Some(Role::King) && self.file.is_some() && self.rank.is_some() && moves.is_empty() {
            moves = chess.legal_moves();
            moves.retain(|played| played.is_castle());
        }
        moves.retain(|played| self.fits(*played, chess));
        if moves.is_empty() && self.may_be_bishop() {
            return Self { role: Some(Role::Bishop), file: None, ..self }.candidates(chess);
        }
        moves
    }

    /// An unnamed promotion is to a queen.
    fn fits(self, played: Move, chess: &Chess) -> bool {
        // `e4` is no capture, but `xe4` may be any pawn's.
        let pawn_file = (self.role == Some(Role::Pawn) && !self.capture).then_some(self.to.file());
        let starts_here = |from: Square| {
            self.file.or(pawn_file).is_none_or(|file| file == from.file())
                && self.rank.is_none_or(|rank| rank == from.rank())
        };
        let arrives = played.to() == self.to
            || played.castling_side().is_some_and(|side| side.king_to(chess.turn()) == self.to);
        let promotes = played.promotion() == self.promotion.or(played.is_promotion().then_some(Role::Queen));
        arrives
            && promotes
            && played.from().is_some_and(starts_here)
            && (played.is_capture() || !self.capture)
    }

    /// Whether what was read as a pawn's file may be the bishop's letter, typed small.
    fn may_be_bishop(self) -> bool {
        self.role == Some(Role::Pawn)
            && self.file == Some(File::B)
            && self.rank.is_none()
            && self.promotion.is_none()
    }

    fn obstacle(self, chess: &Chess) -> Obstacle {
        let Self { role, to, .. } = self;
        let side = Side::to_move(chess);
        if self.capture && chess.board().piece_at(to).is_none() {
            Obstacle::NothingToCapture(to)
        } else if self.file.is_some() || self.rank.is_some() {
            Obstacle::CannotReachFromThere { side, role, to }
        } else {
            Obstacle::CannotReach { side, role, to }
        }
    }
}

impl Word {
    pub fn parse(word: &str, letters: Letters) -> Option<Self> {
        if matches!(word, "--" | "Z0" | "0000" | "@@@@") {
            return Some(Self { shape: Shape::Pass, has_check_sign: false });
        }
        let mut buffer = [0; LONGEST];
        let mut bytes = plain(word, letters, &mut buffer)?;
        let mut has_check_sign = false;
        loop {
            bytes = match bytes {
                [rest @ .., b'+' | b'#'] | [rest @ .., b'c', b'h'] => {
                    has_check_sign = true;
                    rest
                }
                [rest @ .., b'e', b'p'] => rest,
                _ => break,
            };
        }
        let is_noughts = bytes.iter().all(|byte| matches!(byte, b'O' | b'0' | b'o'));
        let shape = match bytes.len() {
            2 if is_noughts => Shape::Castle(CastlingSide::KingSide),
            3 if is_noughts => Shape::Castle(CastlingSide::QueenSide),
            _ => Shape::Normal(Normal::parse(bytes)?),
        };
        Some(Self { shape, has_check_sign })
    }

    /// The legal moves that fit.
    pub fn candidates(self, chess: &Chess) -> MoveList {
        match self.shape {
            Shape::Pass => MoveList::new(),
            Shape::Castle(side) => chess.castling_moves(side),
            Shape::Normal(normal) => normal.candidates(chess),
        }
    }

    /// The legal moves that fit. A check sign decides between them if it can.
    pub fn meanings(self, chess: &Chess) -> MoveList {
        let mut moves = self.candidates(chess);
        if self.has_check_sign && moves.len() > 1 && moves.iter().any(|&played| gives_check(chess, played)) {
            moves.retain(|played| gives_check(chess, *played));
        }
        moves
    }

    /// The one legal move that the word means, or `None` for a pass.
    pub fn resolve(self, chess: &Chess) -> Result<Option<Move>, Mismatch> {
        if self.shape == Shape::Pass {
            return passed(chess).map(|_| None).ok_or(Mismatch::NoMove);
        }
        match self.meanings(chess)[..] {
            [] => Err(Mismatch::NoMove),
            [only] => Ok(Some(only)),
            _ => Err(Mismatch::SeveralMoves),
        }
    }

    /// What had to be assumed to read the word as this move.
    pub fn assumption(self, played: Move, after: &Chess) -> Option<Assumption> {
        match self.shape {
            Shape::Normal(Normal { promotion: None, .. }) if played.is_promotion() => {
                Some(Assumption::PromotionToQueen)
            }
            Shape::Normal(Normal { role: Some(Role::Pawn), .. }) if played.role() == Role::Bishop => {
                Some(Assumption::BishopNotPawn)
            }
            Shape::Normal(Normal { role: Some(_), capture: false, .. }) if played.is_capture() => {
                Some(Assumption::UnmarkedCapture)
            }
            _ if self.has_check_sign && !after.is_check() => Some(Assumption::FalseCheck),
            _ => None,
        }
    }

    pub fn why_illegal(self, chess: &Chess) -> Illegality {
        let side = Side::to_move(chess);
        if chess.is_checkmate() {
            return Illegality::AlreadyMated(side);
        }
        let obstacle = match self.shape {
            Shape::Pass => Obstacle::CannotPass(side),
            Shape::Castle(_) => Obstacle::CannotCastleThere(side),
            Shape::Normal(normal) => normal.obstacle(chess),
        };
        Illegality::impossible(obstacle, chess)
    }
}

fn gives_check(chess: &Chess, played: Move) -> bool {
    let mut after = chess.clone();
    after.play_unchecked(played);
    after.is_check()
}
