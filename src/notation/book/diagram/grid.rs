//! A board that is drawn with characters.

use shakmaty::{Board, Color, File, Piece, Rank, Role, Square};

use super::{Content, Found};
use crate::notation::lines::Line;

const RANKS: usize = 8;

/// One line of squares, and the rank that is printed beside it.
struct Row<'a> {
    label: Option<u32>,
    squares: Vec<&'a str>,
}

/// What is drawn on a square.
enum Drawn {
    Nothing,
    Man(Piece),
}

pub fn is_row(line: &str) -> bool {
    row(line).is_some()
}

fn is_rule(line: &str) -> bool {
    line.trim().len() > 2 * RANKS
        && line.chars().all(|c| c.is_whitespace() || "+-|=_".contains(c))
        && line.contains("--")
}

fn is_files(line: &str) -> bool {
    let letters = || line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    letters().eq('a'..='h') || letters().eq(('a'..='h').rev())
}

fn row(line: &str) -> Option<Row<'_>> {
    const WIDEST: usize = 120;
    if line.len() > WIDEST || line.len() < 2 * RANKS - 1 || is_rule(line) {
        return None;
    }
    if line.bytes().filter(|&byte| byte == b'|').count() > RANKS {
        let parts: Vec<&str> = line.split('|').map(str::trim).collect();
        let label = parts[0].parse().or(parts[RANKS + 1].parse()).ok();
        return Some(Row { label, squares: parts[1..=RANKS].to_vec() });
    }
    let mut words = line.split_whitespace().filter(|word| *word != "|").peekable();
    let label = words.next_if(|word| word.parse::<u8>().is_ok()).and_then(|word| word.parse().ok());
    let squares: Vec<&str> = words.take(RANKS + 1).map_while(|word| drawn(word).map(|_| word)).collect();
    (squares.len() == RANKS).then_some(Row { label, squares })
}

/// A man is Black's if it is in small letters, or has `#`, `*` or `b` beside it.
fn drawn(square: &str) -> Option<Drawn> {
    const FIGURINES: &str = "♙♘♗♖♕♔♟♞♝♜♛♚";
    if square.chars().all(|c| " .:-_/*#·".contains(c)) {
        return Some(Drawn::Nothing);
    }
    if let Some(index) = FIGURINES.chars().position(|figurine| square.chars().eq([figurine])) {
        let color = Color::from_white(index < Role::ALL.len());
        return Some(Drawn::Man(Role::ALL[index % Role::ALL.len()].of(color)));
    }
    let is_prefixed = |letter| square.len() > 1 && square.starts_with(letter);
    let name = if is_prefixed('w') || is_prefixed('b') {
        &square[1..]
    } else {
        square.trim_matches(['^', '#', '*'])
    };
    let role = match name.to_ascii_uppercase().as_bytes() {
        b"KT" | b"S" => Role::Knight,
        &[letter] => Role::from_char(letter.into())?,
        _ => return None,
    };
    let is_black = is_prefixed('b') || square.contains(['#', '*']) || name.starts_with(char::is_lowercase);
    Some(Drawn::Man(role.of(Color::from_white(!is_black))))
}

/// The side that a line such as "WHITE." names.
fn edge(line: &Line) -> Option<Color> {
    match line.text.trim().trim_end_matches('.') {
        "WHITE" | "White" => Some(Color::White),
        "BLACK" | "Black" => Some(Color::Black),
        _ => None,
    }
}

/// The grid that starts at a line, with its frame and the names of its files and sides.
pub(super) fn read(all: &[Line], at: usize) -> Option<Found> {
    const TALLEST: usize = 24;
    let top = edge(&all[at]);
    let frame = &all[at + usize::from(top.is_some())..];
    let is_drawn = |line: &&Line| is_rule(line.text) || is_row(line.text) || is_files(line.text);
    let height = frame.iter().take(TALLEST).take_while(is_drawn).count();
    let rows: Vec<Row> = frame[..height].iter().filter_map(|line| row(line.text)).collect();
    if rows.len() < RANKS / 2 {
        return None;
    }
    let bottom = frame.get(height).and_then(edge);
    let by_labels = match (rows[0].label, rows[1].label) {
        (Some(8), Some(7)) => Some(Color::White),
        (Some(1), Some(2)) => Some(Color::Black),
        _ => None,
    };
    let near_side = by_labels.or(bottom).or(top.map(Color::other));
    let content = board(&rows).map_or(Content::Illegible, |mut board| {
        if near_side == Some(Color::Black) {
            board.rotate_180();
        }
        Content::Men { board, is_oriented: near_side.is_some() }
    });
    Some(Found { content, lines: usize::from(top.is_some()) + height + usize::from(bottom.is_some()) })
}

fn board(rows: &[Row]) -> Option<Board> {
    let mut board = Board::empty();
    for (row, rank) in rows.iter().zip(Rank::ALL.into_iter().rev()) {
        for (square, file) in row.squares.iter().zip(File::ALL) {
            if let Drawn::Man(man) = drawn(square)? {
                board.set_piece_at(Square::from_coords(file, rank), man);
            }
        }
    }
    (rows.len() == RANKS).then_some(board)
}
