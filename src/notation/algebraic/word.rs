//! One algebraic move: from its text to a filter, and from that to a legal move.

use shakmaty::{CastlingSide, Chess, File, Move, MoveList, Position, Rank, Role, Square, san::SanPlus};

use crate::{
    fault::{Edit, Fault, Span},
    notation::{
        Kind, Problem,
        position::{move_number, passed, role_name, side_name},
    },
    words::{self, is_dash, quoted},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    shape: Shape,
    /// Whether it bears `+` or `#`.
    pub check: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Pass,
    Castle(CastlingSide),
    Normal {
        /// `None` where both squares are given and no letter, as in `g1f3`.
        role: Option<Role>,
        file: Option<File>,
        rank: Option<Rank>,
        capture: bool,
        to: Square,
        promotion: Option<Role>,
    },
}

/// The word in ASCII, without dashes; `None` if it is too long to be a move.
fn plain<'a>(word: &str, buffer: &'a mut [u8; 16]) -> Option<&'a mut [u8]> {
    let mut length = 0;
    for c in word.chars() {
        *buffer.get_mut(length)? = match c {
            '♔'..='♟' => b"KQRBNP"[(c as usize - '♔' as usize) % 6],
            '×' | ':' | 'X' => b'x',
            '†' => b'+',
            '‡' => b'#',
            '.' | '=' | '/' | '(' | ')' | ' ' | '\u{fe0e}' | '\u{fe0f}' => continue,
            _ if is_dash(c) => continue,
            _ => u8::try_from(c).ok()?,
        };
        length += 1;
    }
    Some(&mut buffer[..length])
}

impl Word {
    pub fn parse(word: &str) -> Option<Self> {
        if matches!(word, "--" | "Z0" | "0000" | "@@@@") {
            return Some(Self { shape: Shape::Pass, check: false });
        }
        let mut buffer = [0; 16];
        let mut bytes = &*plain(word, &mut buffer)?;
        let mut check = false;
        loop {
            bytes = match bytes {
                [rest @ .., b'+' | b'#'] | [rest @ .., b'c', b'h'] => {
                    check = true;
                    rest
                }
                [rest @ .., b'e', b'p'] => rest,
                _ => break,
            };
        }
        let shape = match bytes {
            [b'O' | b'0' | b'o', b'O' | b'0' | b'o'] => Shape::Castle(CastlingSide::KingSide),
            [b'O' | b'0' | b'o', b'O' | b'0' | b'o', b'O' | b'0' | b'o'] => {
                Shape::Castle(CastlingSide::QueenSide)
            }
            _ => Self::normal(bytes)?,
        };
        Some(Self { shape, check })
    }

    fn normal(mut bytes: &[u8]) -> Option<Shape> {
        fn last<T>(bytes: &mut &[u8], read: impl Fn(char) -> Option<T>) -> Option<T> {
            let (&byte, rest) = bytes.split_last()?;
            read(byte.into()).inspect(|_| *bytes = rest)
        }
        let file = |c: char| File::from_char(c.to_ascii_lowercase());
        let promotion = last(&mut bytes, Role::from_char);
        let rank = last(&mut bytes, Rank::from_char)?;
        let to = Square::from_coords(last(&mut bytes, file)?, rank);
        let capture = last(&mut bytes, |c| (c == 'x').then_some(())).is_some();
        let role = match bytes {
            [b'K', b't', rest @ ..] => Some((Role::Knight, rest)),
            // A small b is a file first; `candidates` tries the bishop if no pawn fits.
            [first, rest @ ..] if *first != b'b' => Role::from_char((*first).into()).map(|role| (role, rest)),
            _ => None,
        };
        bytes = role.map_or(bytes, |(_, rest)| rest);
        let (rank, file) = (last(&mut bytes, Rank::from_char), last(&mut bytes, file));
        let implied = (file.is_none() || rank.is_none()).then_some(Role::Pawn);
        let role = role.map(|(role, _)| role).or(implied);
        bytes.is_empty().then_some(Shape::Normal { role, file, rank, capture, to, promotion })
    }

    /// The legal moves that fit. An unnamed promotion is to a queen.
    fn candidates(self, chess: &Chess) -> MoveList {
        let (role, file, rank, capture, to, promotion) = match self.shape {
            Shape::Pass => return MoveList::new(),
            Shape::Castle(side) => return chess.castling_moves(side),
            Shape::Normal { role, file, rank, capture, to, promotion } => {
                (role, file, rank, capture, to, promotion)
            }
        };
        let mut moves = role.map_or_else(|| chess.legal_moves(), |role| chess.san_candidates(role, to));
        // `e4` is no capture, but `xe4` may be any pawn's.
        let pawn_file = (role == Some(Role::Pawn) && !capture).then_some(to.file());
        let from_here = |from: Square| {
            file.or(pawn_file).is_none_or(|file| file == from.file())
                && rank.is_none_or(|rank| rank == from.rank())
        };
        if role == Some(Role::King) && file.is_some() && rank.is_some() && moves.is_empty() {
            moves = chess.legal_moves();
            moves.retain(|m| m.is_castle());
        }
        moves.retain(|m| {
            let arrives =
                m.to() == to || m.castling_side().is_some_and(|side| side.king_to(chess.turn()) == to);
            let promotes = m.promotion() == promotion.or(m.is_promotion().then_some(Role::Queen));
            arrives && promotes && m.from().is_some_and(from_here) && (m.is_capture() || !capture)
        });
        if moves.is_empty() && (role, file, rank, promotion) == (Some(Role::Pawn), Some(File::B), None, None)
        {
            let shape = Shape::Normal { role: Some(Role::Bishop), file: None, rank, capture, to, promotion };
            return Self { shape, ..self }.candidates(chess);
        }
        moves
    }

    /// The one legal move that the word means, or a pass.
    pub fn resolve(self, chess: &Chess) -> Result<Option<Move>, Kind> {
        if self.shape == Shape::Pass {
            return passed(chess).map(|_| None).ok_or(Kind::Illegal);
        }
        let mut moves = self.candidates(chess);
        if self.check && moves.len() > 1 && moves.iter().any(|&m| gives_check(chess, m)) {
            moves.retain(|m| gives_check(chess, *m));
        }
        match moves[..] {
            [] => Err(Kind::Illegal),
            [only] => Ok(Some(only)),
            _ => Err(Kind::Ambiguous),
        }
    }

    /// What had to be assumed to read the word, printed as `text`, as this move.
    pub fn assumption(self, text: &str, played: Move, gave_check: bool) -> Option<&'static str> {
        match self.shape {
            Shape::Normal { promotion: None, .. } if played.is_promotion() => {
                Some("names no piece for the promotion, so a queen is assumed")
            }
            Shape::Normal { role: Some(Role::Pawn), .. } if played.role() == Role::Bishop => {
                Some("is read as a bishop's move, since no pawn can make it")
            }
            Shape::Normal { role: Some(_), capture: false, .. }
                if played.is_capture() && !text.contains(is_dash) =>
            {
                Some("is a capture, though it has no x")
            }
            _ if self.check && !gave_check => Some("has a check sign, but gives no check"),
            _ => None,
        }
    }

    fn why_illegal(self, chess: &Chess) -> String {
        let side = side_name(chess.turn());
        let cause = match self.shape {
            Shape::Pass => format!("{side} cannot pass"),
            Shape::Castle(_) => format!("{side} cannot castle on that side now"),
            Shape::Normal { capture: true, to, .. } if chess.board().piece_at(to).is_none() => {
                format!("there is nothing to capture on {to}")
            }
            Shape::Normal { role, file, rank, to, .. } => {
                let man = role.map_or("man", role_name);
                let origin = if file.is_some() || rank.is_some() { " from there" } else { "" };
                format!("{side} has no {man} that can go to {to}{origin}")
            }
        };
        match (chess.is_checkmate(), chess.is_check()) {
            (true, _) => format!("{side} is already mated"),
            (false, true) => format!("{cause} (the king is in check)"),
            (false, false) => cause,
        }
    }
}

fn gives_check(chess: &Chess, played: Move) -> bool {
    let mut after = chess.clone();
    after.play_unchecked(played);
    after.is_check()
}

/// Says why a word is no move here, and offers the moves that it might have meant.
pub fn problem(text: &str, span: &Span, kind: Kind, chess: &Chess) -> Box<Problem> {
    let san = |m: Move| (SanPlus::from_move(chess.clone(), m).to_string(), m);
    let word = Word::parse(text);
    let named = format!("{} {}", move_number(chess), quoted(text));
    let mut choices: Vec<(String, Move)> = Vec::new();
    let cause = match (word, kind) {
        (Some(word), Kind::Ambiguous) => {
            choices.extend(word.candidates(chess).into_iter().map(san));
            format!("{named} is ambiguous: it could be {}.", words::list(choices.iter().map(|c| &c.0), "or"))
        }
        (Some(word), _) => format!("{named} is illegal: {}.", word.why_illegal(chess)),
        (None, _) if text.starts_with('[') => {
            format!("{} is malformed. A tag is written [Name \"value\"].", quoted(text))
        }
        (None, _) => {
            format!("{named} is not a move. Moves look like e4, Nf3, exd5 or O-O, and remarks go in braces.")
        }
    };
    if choices.is_empty() && text.len() <= 8 {
        let bare = |text: &str| text.replace(['+', '#'], "");
        choices.extend(chess.legal_moves().into_iter().map(san));
        choices.retain(|(name, _)| strsim::osa_distance(&bare(name), &bare(text)) == 1);
        // A slip in the letter is likelier than one in the square.
        crate::order::sort_by_key(&mut choices, |(_, m)| (!text.contains(&m.to().to_string())).into());
        choices.truncate(4);
    }
    let mut problem = Problem::new(kind, Fault::new(span.clone(), cause), chess);
    for (text, played) in choices {
        problem.suggest(Edit { span: span.clone(), label: format!("Use {text}"), text }, Some(played));
    }
    problem
}
