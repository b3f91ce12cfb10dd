//! A position in words: "White: K at QB3, R at KR1", and the same for Black.

use shakmaty::{Board, Color, Role, Square};

use super::{Content, Found};
use crate::notation::{Language, book::repair, descriptive::Action, lines::Line};

/// How many lines the two lists may take.
const TALLEST: usize = 8;

fn after_label(text: &str, color: Color) -> Option<&str> {
    let (label, rest) = text.trim_start().split_at_checked("white".len())?;
    let is_label = label.eq_ignore_ascii_case(color.fold_wb("white", "black"));
    rest.strip_prefix([':', '.', '-', '—']).filter(|_| is_label)
}

/// A line from its "White:" on. A title such as "Position 2.--" may stand before that.
fn whites_list(line: &str) -> Option<&str> {
    const LONGEST_TITLE: usize = 20;
    let line = line.trim_start();
    let head = &line[..line.floor_char_boundary(LONGEST_TITLE + "white".len())];
    Some(&line[head.find("White").or_else(|| head.find("WHITE"))?..])
}

/// Whether a line starts the list of White's men.
pub fn starts(line: &str) -> bool {
    let list = whites_list(line).and_then(|list| after_label(list, Color::White));
    let first = list.and_then(|list| list.split([',', ';']).next());
    first.is_some_and(|first| place_all(first, Color::White, &mut Board::empty()).is_some())
}

pub(super) fn read(lines: &[Line]) -> Option<Found> {
    if !starts(lines[0].text) {
        return None;
    }
    let mut text = String::new();
    for (index, line) in lines.iter().take(TALLEST).enumerate() {
        text.push_str(line.text);
        let Some(black) = text.to_ascii_lowercase().find("black") else { continue };
        let goes_on = line.text.trim_end().ends_with([',', ';']) || line.text.trim_end().ends_with(" and");
        if !goes_on {
            let content =
                board(&text[..black], &text[black..]).map(|board| Content::Men { board, is_oriented: true });
            return Some(Found { content: content.unwrap_or(Content::Illegible), lines: index + 1 });
        }
    }
    None
}

fn board(white: &str, black: &str) -> Option<Board> {
    let mut board = Board::empty();
    place_all(after_label(whites_list(white)?, Color::White)?, Color::White, &mut board)?;
    // A verdict may follow: "White loses."
    let blacks_list = after_label(black, Color::Black)?.split(" White ").next()?.split(" Black ").next()?;
    place_all(blacks_list, Color::Black, &mut board)?;
    Some(board)
}

/// A square without a man's name takes the last name: "Pawns at KR2, KKt2 and KB2".
fn place_all(list: &str, color: Color, board: &mut Board) -> Option<()> {
    let list = list.replace(" and ", ",").replace(" on ", " at ");
    let items = list.split([',', ';']).map(|item| item.trim_matches(|c: char| !c.is_alphanumeric()));
    let mut last_role = None;
    for item in items.filter(|item| !item.is_empty()) {
        let (role, square) = match item.split_once("at") {
            Some((name, place)) => (role(name.trim_end())?, square(place.trim_start(), color)?),
            None => algebraic(item).or_else(|| Some((last_role?, square(item, color)?)))?,
        };
        if board.occupied().contains(square) {
            return None;
        }
        board.set_piece_at(square, role.of(color));
        last_role = Some(role);
    }
    last_role.map(|_| ())
}

fn role(name: &str) -> Option<Role> {
    Some(match name.to_lowercase().trim_end_matches(['s', '.', '\'', '’']) {
        "k" | "king" => Role::King,
        "q" | "queen" => Role::Queen,
        "r" | "rook" => Role::Rook,
        "b" | "bishop" => Role::Bishop,
        "kt" | "n" | "knight" => Role::Knight,
        "p" | "pawn" => Role::Pawn,
        _ => return None,
    })
}

/// "Kc3", or "a2" for a pawn.
fn algebraic(item: &str) -> Option<(Role, Square)> {
    let (name, square) = item.split_at_checked(item.len().checked_sub(2)?)?;
    let role = if name.is_empty() { Role::Pawn } else { role(name.trim_end())? };
    Some((role, square.parse().ok()?))
}

/// Each side counts the ranks from its own edge.
fn square(place: &str, color: Color) -> Option<Square> {
    if let Ok(square) = place.parse() {
        return Some(square);
    }
    let Action::To(place) = repair::parse(&format!("K-{place}"), Language::English)?.action else {
        return None;
    };
    let mut fitting = Square::ALL.into_iter().filter(|&square| place.contains(square, color));
    fitting.next().filter(|_| fitting.next().is_none())
}
