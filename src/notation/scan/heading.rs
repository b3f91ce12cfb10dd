//! What the lines above a scanned game say of it: its tags, its title and any odds.

use shakmaty::{Color, Role, Square};

use super::{
    confusions::{Confusions, Costs},
    distance::{Matcher, slips},
    passages,
    pins::without_pins,
    symbols::Symbols,
    wording,
};
use crate::{
    fault::Span,
    notation::{
        Game, Role as TextRole,
        book::heading,
        descriptive::{FileName, Man},
        lines::{Line, lines_in},
        note::Remark,
        setup::array_without,
        start,
    },
};

/// How many lines of a passage, not counting blank ones, may be its heading.
const MOST_LINES: usize = 24;

/// Where White's men start that are given as odds.
const ODDS: [(Square, Role); 6] = [
    (Square::A1, Role::Rook),
    (Square::B1, Role::Knight),
    (Square::D1, Role::Queen),
    (Square::G1, Role::Knight),
    (Square::H1, Role::Rook),
    (Square::F2, Role::Pawn),
];

fn speaks_of_odds(line: &str) -> bool {
    line.trim_start().starts_with(['(', '[', 'R'])
        && line.split_whitespace().next().is_some_and(|verb| slips(verb, "remove") <= 2)
}

/// The square that a line such as "Remove White's Q's Kt." empties.
fn odds(line: &str) -> Option<Square> {
    const FARTHEST: f32 = 12.0;
    const MOST_SLIPS: usize = 3;
    const ROUNDING: f32 = 0.01;
    let (_, rest) = line.trim().split_once(char::is_whitespace)?;
    let (owner, name) = rest.trim_start().split_once(char::is_whitespace).filter(|_| speaks_of_odds(line))?;
    let side =
        Color::ALL.into_iter().find(|side| slips(owner, side.fold_wb("white's", "black's")) <= MOST_SLIPS)?;
    let name = Symbols::of(Line { offset: 0, text: name });
    let costs = Costs::new(&Confusions::default());
    let priced = ODDS.map(|(square, role)| {
        let prefix = (role != Role::Queen).then(|| FileName::full(square.file()));
        (
            Matcher::new(&costs, &name.symbols).distance(&wording::man(Man { prefix, ..Man::plain(role) })),
            square,
        )
    });
    let (cost, square) = priced.into_iter().min_by(|first, second| first.0.total_cmp(&second.0))?;
    // The name of a man who is not given as odds must not pass for a smudge of one who is.
    let nearest = Matcher::new(&costs, &name.symbols).distance(&wording::ANY_MOVE.man);
    (cost < FARTHEST && cost <= nearest + ROUNDING).then(|| side.fold_wb(square, square.flip_vertical()))
}

/// Gives a game the start and the tags that the top of its text sets, above `first_move`.
pub fn read<'a>(game: &mut Game<'a>, text: &'a str, first_move: usize) {
    let mut titles = Vec::new();
    for line in lines_in(text, game.span.clone()).filter(|line| !line.is_blank()).take(MOST_LINES) {
        let rest = &text[heading::take_tags(game, line)..line.end()];
        if let Some(square) = odds(&without_pins(rest)).filter(|_| start::is_initial(&game.start))
            && let Ok(start) = start::from_setup(array_without(square.into()))
        {
            game.start = start;
            game.note(&line.span(), Remark::OddsHeeded(rest.trim().to_owned()));
        } else if speaks_of_odds(rest) && start::is_initial(&game.start) {
            game.note(&line.span(), Remark::OddsNotUnderstood);
        } else if line.end() <= first_move {
            titles.push(passages::title(rest).unwrap_or(rest).trim());
            game.heading_roles.push((line.span(), TextRole::Heading));
        }
    }
    heading::take_facts(game, &titles);
    if let Some(title) = titles.iter().find_map(|line| passages::title(line)) {
        heading::name_event(game, title);
    }
}

/// Whether a passage starts with a game's title, and where that stands.
pub fn title(text: &str) -> Option<Span> {
    let first = lines_in(text, 0..text.len()).find(|line| !line.is_blank())?;
    passages::title(first.text).map(|_| first.offset..first.offset + first.text.trim_end().len())
}
