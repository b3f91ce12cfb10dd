//! Chooses how much a descriptive move must say.

use shakmaty::{Move, MoveList, Position, Role, Square};

use super::{
    Action, FileName, Man, Pattern, Place, Sign, Style,
    pattern::{origin, standing, victim_square},
};
use crate::notation::Tracked;

/// The ways to name a man, each with its cost, cheapest first.
fn names(role: Role, square: Square, position: &Tracked) -> impl Iterator<Item = (u8, Man)> + Clone {
    let plain = Man::plain(role);
    let prefixed = |name| Man { prefix: Some(name), ..plain };
    let placed = |name| Man { place: Some(Place::of(square, position.chess.turn(), name)), ..plain };
    let is_pawn = role == Role::Pawn;
    // Readers take KR by its start square or by its position, so it is safe only where they agree.
    let wing = matches!(role, Role::Rook | Role::Knight | Role::Bishop)
        .then(|| {
            standing(position, square)
                .filter(|&wing| origin(position, square).is_none_or(|born| born == wing))
        })
        .flatten();
    [
        Some((0, plain)),
        is_pawn.then(|| (1, prefixed(FileName::short(square.file())))),
        is_pawn.then(|| (2, prefixed(FileName::full(square.file())))),
        wing.map(|_| (3, prefixed(FileName { wing, piece: None }))),
        Some((6, placed(FileName::short))),
        Some((7, placed(FileName::full))),
    ]
    .into_iter()
    .flatten()
}

/// The pattern for a legal move, and whether it fits that move alone.
pub fn describe(played: Move, position: &Tracked, style: Style) -> (Pattern, bool) {
    let (role, side) = (played.role(), position.chess.turn());
    let after = position.after(played).chess;
    let sign = match after.is_check() {
        false => Sign::Absent,
        true if after.is_checkmate() => Sign::Mate,
        true => Sign::Check,
    };
    let pattern = |man, action| Pattern {
        man,
        action,
        promotion: played.promotion(),
        en_passant: played.is_en_passant(),
        sign,
    };
    let to = |name| Action::To(Place::of(played.to(), side, name));
    let plainest = |name| match played.capture() {
        _ if played.is_castle() => pattern(Man::plain(role), Action::Castles(played.castling_side())),
        Some(victim) => pattern(Man::plain(role), Action::Takes(Man::plain(victim))),
        None => pattern(Man::plain(role), to(name)),
    };
    let first = plainest(if style == Style::Full { FileName::full } else { FileName::short });
    let mut rivals: MoveList;
    if played.is_capture() {
        rivals = position.chess.capture_moves();
    } else {
        // A square's short name stands for it and its mirror image.
        rivals = position.chess.san_candidates(role, played.to());
        rivals.extend(position.chess.san_candidates(role, played.to().flip_horizontal()));
    }
    rivals
        .retain(|&mut other| other.role() == role && other != played && first.fit(other, position).is_some());
    let Some(from) = played.from().filter(|_| style == Style::Short && !rivals.is_empty()) else {
        return (first, rivals.is_empty());
    };

    let actions: Vec<(u8, Action)> = match played.capture() {
        Some(victim) => names(victim, victim_square(played), position)
            .map(|(cost, man)| (cost, Action::Takes(man)))
            .collect(),
        None => vec![(0, to(FileName::short)), (1, to(FileName::full))],
    };
    let pairs = names(role, from, position).flat_map(|(left, man)| {
        actions.iter().map(move |&(right, action)| (left + right, pattern(man, action)))
    });
    let clear =
        pairs.filter(|(_, pattern)| rivals.iter().all(|&rival| pattern.allows(rival, position).is_none()));
    // Of equal costs the first wins, which has the simpler left part.
    clear.min_by_key(|&(cost, _)| cost).map_or((first, false), |(_, pattern)| (pattern, true))
}
