//! Chooses how much a descriptive move must say.

use shakmaty::{CastlingSide as Wing, File, Move, MoveList, Position, Role, Square};

use super::{
    Action, FileName, Man, Pattern, Place, Sign, Style,
    pattern::{origin, standing, victim_square},
};
use crate::notation::TrackedPosition;

pub struct Description {
    pub pattern: Pattern,
    /// Whether it fits its move alone.
    pub is_clear: bool,
}

/// A part of a move, with the price of saying that much.
#[derive(Clone, Copy)]
struct Priced<T> {
    part: T,
    cost: u8,
}

/// The pattern for a legal move.
pub fn describe(played: Move, position: &TrackedPosition, style: Style) -> Description {
    let plainest = plainest(played, position, style);
    let rivals = rivals(played, plainest, position);
    if style == Style::Short
        && !rivals.is_empty()
        && let Some(pattern) = qualified(played, plainest, &rivals, position)
    {
        return Description { pattern, is_clear: true };
    }
    Description { pattern: plainest, is_clear: rivals.is_empty() }
}

/// The move without any qualifier.
fn plainest(played: Move, position: &TrackedPosition, style: Style) -> Pattern {
    let after = position.after(played).chess;
    let sign = match after.is_check() {
        false => Sign::Absent,
        true if after.is_checkmate() => Sign::Mate,
        true => Sign::Check,
    };
    let action = match played.capture() {
        _ if played.is_castle() => Action::Castles(played.castling_side()),
        Some(victim) => Action::Takes(Man::plain(victim)),
        None if style == Style::Full => arrival(played, position, FileName::full),
        None => arrival(played, position, FileName::short),
    };
    Pattern {
        man: Man::plain(played.role()),
        action,
        promotion: played.promotion(),
        en_passant: played.is_en_passant(),
        sign,
    }
}

fn arrival(played: Move, position: &TrackedPosition, name: fn(File) -> FileName) -> Action {
    Action::To(Place::of(played.to(), position.chess.turn(), name))
}

/// The other legal moves that fit a move's plainest pattern.
fn rivals(played: Move, plainest: Pattern, position: &TrackedPosition) -> MoveList {
    let role = played.role();
    let mut rivals: MoveList;
    if played.is_capture() {
        rivals = position.chess.capture_moves();
    } else {
        // A square's short name stands for it and its mirror image.
        rivals = position.chess.san_candidates(role, played.to());
        rivals.extend(position.chess.san_candidates(role, played.to().flip_horizontal()));
    }
    rivals.retain(|&mut other| {
        other.role() == role && other != played && plainest.fit(other, position).is_some()
    });
    rivals
}

/// The cheapest pattern that shuts out every rival.
fn qualified(
    played: Move,
    plainest: Pattern,
    rivals: &[Move],
    position: &TrackedPosition,
) -> Option<Pattern> {
    let actions = actions(played, position);
    let patterns = names(played.role(), played.from()?, position).flat_map(|man| {
        actions.iter().map(move |action| Priced {
            part: Pattern { man: man.part, action: action.part, ..plainest },
            cost: man.cost + action.cost,
        })
    });
    let is_clear = |pattern: Pattern| rivals.iter().all(|&rival| pattern.allows(rival, position).is_none());
    // Of equal costs the first wins, which has the simpler left part.
    let cheapest = patterns.filter(|priced| is_clear(priced.part)).min_by_key(|priced| priced.cost)?;
    Some(cheapest.part)
}

/// The ways to say what the mover does, cheapest first.
fn actions(played: Move, position: &TrackedPosition) -> Vec<Priced<Action>> {
    match played.capture() {
        Some(victim) => names(victim, victim_square(played), position)
            .map(|name| Priced { part: Action::Takes(name.part), cost: name.cost })
            .collect(),
        None => vec![
            Priced { part: arrival(played, position, FileName::short), cost: 0 },
            Priced { part: arrival(played, position, FileName::full), cost: 1 },
        ],
    }
}

/// The ways to name a man, cheapest first.
fn names(role: Role, square: Square, position: &TrackedPosition) -> impl Iterator<Item = Priced<Man>> {
    let plain = Man::plain(role);
    let prefixed = |name| Man { prefix: Some(name), ..plain };
    let placed = |name| Man { place: Some(Place::of(square, position.chess.turn(), name)), ..plain };
    let mut names = Vec::with_capacity(5);
    names.push(Priced { part: plain, cost: 0 });
    if role == Role::Pawn {
        names.push(Priced { part: prefixed(FileName::short(square.file())), cost: 1 });
        names.push(Priced { part: prefixed(FileName::full(square.file())), cost: 2 });
    } else if let Some(wing) = safe_wing(role, square, position) {
        names.push(Priced { part: prefixed(FileName { wing: Some(wing), piece: None }), cost: 3 });
    }
    names.push(Priced { part: placed(FileName::short), cost: 6 });
    names.push(Priced { part: placed(FileName::full), cost: 7 });
    names.into_iter()
}

/// Readers take KR by its start square or by its position, so it is safe only where they agree.
fn safe_wing(role: Role, square: Square, position: &TrackedPosition) -> Option<Wing> {
    if !matches!(role, Role::Rook | Role::Knight | Role::Bishop) {
        return None;
    }
    standing(position, square).filter(|&wing| origin(position, square).is_none_or(|born| born == wing))
}
