//! The ways in which a book may spell each part of a descriptive move, without spaces and stops.

use std::sync::LazyLock;

use shakmaty::{CastlingSide as Wing, Role};

use crate::notation::{
    Spelling,
    descriptive::{FileName, Man},
};

/// A part of a move that books spell in several ways. A book keeps to one or two of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Letter(Role),
    /// The "'s" of "K's Kt".
    WingsOwn,
    /// The "'s" of "B's 4th".
    FilesOwn,
    /// The "his" of "R. to his 4th".
    Own,
    To,
    Takes,
    Digit(u8),
    /// The ending of a rank from 2 to 8.
    Ordinal(u8),
    FirstRank,
    Castles,
    CastlesOn(Wing),
    Zeros(Wing),
    Check,
    EnPassant,
    Promotes,
}

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

impl Slot {
    fn all() -> impl Iterator<Item = Self> {
        use Slot::*;
        let single = [WingsOwn, FilesOwn, Own, To, Takes, FirstRank, Castles, Check, EnPassant, Promotes];
        let by_wing = Wing::ALL.into_iter().flat_map(|wing| [CastlesOn(wing), Zeros(wing)]);
        let numbers = (0..=9).map(Digit).chain((2..=4).map(Ordinal));
        Role::ALL.map(Letter).into_iter().chain(single).chain(by_wing).chain(numbers)
    }

    fn spellings(self) -> Vec<&'static str> {
        match self {
            Self::Letter(Role::Knight) => vec!["Kt", "N"],
            // Worn type breaks into two strokes.
            Self::Letter(Role::Rook) => vec!["R", "ll"],
            Self::Letter(role) => vec![Spelling::default().letter(role)],
            Self::WingsOwn | Self::FilesOwn => vec!["", "s"],
            Self::Own => vec!["his", "her"],
            // A scanner often makes one letter of the two.
            Self::To => vec!["to", "-", "", "w"],
            Self::Takes => vec!["takes", "t", "x", "tks"],
            Self::Digit(digit) => vec![DIGITS[usize::from(digit)]],
            Self::Ordinal(2) => vec!["", "nd", "d"],
            Self::Ordinal(3) => vec!["", "rd", "d"],
            Self::Ordinal(_) => vec!["", "th"],
            Self::FirstRank => vec!["sq", "1", "square"],
            Self::Castles => vec!["Castles"],
            Self::CastlesOn(Wing::KingSide) => vec!["", "KR", "KsR", "onKsside"],
            Self::CastlesOn(Wing::QueenSide) => vec!["", "QR", "QsR", "onQsside"],
            Self::Zeros(Wing::KingSide) => vec!["O-O", "0-0"],
            Self::Zeros(Wing::QueenSide) => vec!["O-O-O", "0-0-0"],
            Self::Check => vec!["ch", "mate", "disch", "check", "dblech", "dblch", "douch", "+"],
            Self::EnPassant => vec!["enpassant", "enpass", "ep", "inpassing"],
            Self::Promotes => {
                vec!["queens", "Queens", "=Q", "=R", "=B", "=Kt", "=N", "becomingaQ", "becomesaQ"]
            }
        }
    }
}

/// One spelling of a slot.
pub struct Word {
    pub slot: Slot,
    pub text: &'static [u8],
    /// Where its letters start, when those of all words are counted through.
    pub first_letter: usize,
}

/// Each slot's spellings stand together.
pub static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let spellings = Slot::all().flat_map(|slot| slot.spellings().into_iter().map(move |text| (slot, text)));
    let mut letters = 0;
    let word = |(slot, text): (Slot, &'static str)| {
        letters += text.len();
        Word { slot, text: text.as_bytes(), first_letter: letters - text.len() }
    };
    spellings.map(word).collect()
});

/// A set of spellings.
#[derive(Clone)]
pub enum Term {
    /// By its index in [`WORDS`].
    Word(usize),
    /// One after another. Of none, the empty text.
    Chain(Vec<Term>),
    Choice(Vec<Term>),
    /// The empty text, at a cost.
    Toll(f32),
}

impl From<Slot> for Term {
    fn from(slot: Slot) -> Self {
        choice((0..WORDS.len()).filter(|&index| WORDS[index].slot == slot).map(Term::Word))
    }
}

fn choice(terms: impl IntoIterator<Item = impl Into<Term>>) -> Term {
    Term::Choice(terms.into_iter().map(Into::into).collect())
}

fn chain(terms: impl IntoIterator<Item = impl Into<Term>>) -> Term {
    Term::Chain(terms.into_iter().map(Into::into).collect())
}

fn optional(term: impl Into<Term>) -> Term {
    choice([Term::Chain(Vec::new()), term.into()])
}

/// Most names say no more than they must.
const WING_OF_FILE: Term = Term::Toll(0.7);
const PREFIX: Term = Term::Toll(2.0);

const FLANK_PIECES: [Role; 3] = [Role::Rook, Role::Knight, Role::Bishop];

fn wing_letter(wing: Wing) -> Slot {
    Slot::Letter(if wing.is_king_side() { Role::King } else { Role::Queen })
}

/// Every name of a file, or of a pair of files.
pub fn file_names() -> impl Iterator<Item = FileName> + Clone {
    let wings = [None, Some(Wing::KingSide), Some(Wing::QueenSide)].into_iter();
    let pieces = [None].into_iter().chain(FLANK_PIECES.map(Some));
    let names = wings.flat_map(move |wing| pieces.clone().map(move |piece| FileName { wing, piece }));
    names.filter(|name| name.wing.is_some() || name.piece.is_some())
}

fn file(name: FileName) -> Term {
    let own = if name.piece.is_some() { Slot::WingsOwn } else { Slot::FilesOwn };
    let wing = name.wing.into_iter().flat_map(|wing| [wing_letter(wing), own]);
    let letters =
        chain(wing.chain(name.piece.into_iter().flat_map(|piece| [Slot::Letter(piece), Slot::FilesOwn])));
    if name.wing.is_some() && name.piece.is_some() { chain([WING_OF_FILE, letters]) } else { letters }
}

fn rank(rank: u8) -> Term {
    match rank {
        1 => Slot::FirstRank.into(),
        _ => chain([Slot::Digit(rank), Slot::Ordinal(rank.min(4))]),
    }
}

/// A square. Without a file it is on the mover's own.
pub fn square(name: Option<FileName>, on_rank: u8) -> Term {
    chain([name.map_or(Slot::Own.into(), file), rank(on_rank)])
}

pub fn man(Man { role, prefix, .. }: Man) -> Term {
    let prefix = match prefix {
        Some(FileName { wing: Some(wing), .. }) if role != Role::Pawn => {
            Some(chain([wing_letter(wing), Slot::WingsOwn]))
        }
        prefix => prefix.map(file),
    };
    chain(prefix.into_iter().flat_map(|prefix| [PREFIX, prefix]).chain([Slot::Letter(role).into()]))
}

pub fn going_to(name: Option<FileName>, rank: u8) -> Term {
    chain([Slot::To.into(), square(name, rank)])
}

pub fn taking(victim: Man) -> Term {
    chain([Slot::Takes.into(), man(victim)])
}

pub fn castling(wing: Wing) -> Term {
    choice([chain([Slot::Castles, Slot::CastlesOn(wing)]), Slot::Zeros(wing).into()])
}

pub fn number(number: u32) -> Term {
    chain(number.to_string().bytes().map(|digit| Slot::Digit(digit - b'0')))
}

/// The parts of any move at all. They allow the same as the terms above, with less to try.
pub struct AnyMove {
    pub man: Term,
    pub action: Term,
    pub castling: Term,
    /// What may stand between a move and its check sign.
    pub addition: Term,
    pub check: Term,
}

pub static ANY_MOVE: LazyLock<AnyMove> = LazyLock::new(|| {
    let wing = || choice(Wing::ALL.map(wing_letter));
    let flank = || choice(FLANK_PIECES.map(Slot::Letter));
    let of_wing = |toll| chain([optional(chain([toll, wing(), Slot::WingsOwn.into()])), flank()]);
    let file = || chain([choice([wing(), of_wing(WING_OF_FILE)]), Slot::FilesOwn.into()]);
    let pawn = chain([optional(chain([PREFIX, file()])), Slot::Letter(Role::Pawn).into()]);
    let man = choice([wing(), of_wing(PREFIX), pawn]);
    let going = chain([Slot::To.into(), choice([file(), Slot::Own.into()]), choice((1..=8).map(rank))]);
    AnyMove {
        action: choice([going, chain([Slot::Takes.into(), man.clone()])]),
        man,
        castling: choice(Wing::ALL.map(castling)),
        addition: optional(choice([Slot::EnPassant, Slot::Promotes])),
        check: Slot::Check.into(),
    }
});
