//! Heeds a line such as "Remove White's Queen's Rook".

use shakmaty::{Chess, Color, Role, Square};

use crate::{
    fault::Span,
    notation::{
        Game, Notation,
        descriptive::{lexer, token::Symbol},
        note::Remark,
        setup::array_without,
        start,
    },
};

/// The most bytes of a line that gives odds.
const LONGEST: usize = 80;

pub fn heed(game: &mut Game, line: &str, span: &Span) {
    let lower = line.to_lowercase();
    let speaks_of_odds = lower.contains("remove") || lower.contains("odds");
    if !speaks_of_odds || line.len() > LONGEST || !start::is_initial(&game.start) {
        return;
    }
    match position(&lower) {
        Some(start) => {
            game.start = start;
            game.note(span, Remark::OddsHeeded(line.to_owned()));
        }
        None => game.note(span, Remark::OddsNotUnderstood),
    }
}

/// The position that a line in small letters asks for.
fn position(line: &str) -> Option<Chess> {
    let (_, removed) = line.split_once("remove")?;
    let (side, man) = match removed.split_once("white") {
        Some((_, man)) => (Color::White, man),
        None => removed.split_once("black").map(|(_, man)| (Color::Black, man))?,
    };
    let square = whites_home(man.trim_start_matches(['\'', '’', 's']))?;
    let square = side.fold_wb(square, square.flip_vertical());
    start::from_setup(array_without(square.into())).ok()
}

/// Where White's man of this name starts, if he is one that is given as odds.
fn whites_home(name: &str) -> Option<Square> {
    let tokens = lexer::tokens(name, 0..name.len(), Notation::ENGLISH);
    let roles = tokens.iter().filter_map(|token| match token.symbol {
        Symbol::Piece(role) => Some(role),
        _ => None,
    });
    match roles.collect::<Vec<_>>()[..] {
        [Role::Queen, Role::Rook] => Some(Square::A1),
        [Role::Queen, Role::Knight] => Some(Square::B1),
        [Role::Queen] => Some(Square::D1),
        [Role::King, Role::Knight] => Some(Square::G1),
        [Role::King, Role::Rook] => Some(Square::H1),
        [Role::King, Role::Bishop, Role::Pawn] => Some(Square::F2),
        _ => None,
    }
}
