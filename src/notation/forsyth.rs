//! A position on one line, outside any tag: a FEN, or Forsyth's notation as books print it.

use shakmaty::{Board, File, Piece, Rank, Square};

/// The most bytes of a board in Forsyth's notation, with spaces and `Kt`.
const LONGEST_BOARD: usize = 160;

pub struct PrintedFen<'a> {
    pub text: &'a str,
    /// In bytes, with any label before it.
    pub length: usize,
}

fn is_side(field: &str) -> bool {
    matches!(field, "w" | "b")
}

fn is_rights(field: &str) -> bool {
    field.chars().all(|c| matches!(c, 'K' | 'Q' | 'k' | 'q' | '-'))
}

fn is_passant(field: &str) -> bool {
    matches!(field.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6'])
}

fn is_number(field: &str) -> bool {
    field.chars().all(|c| c.is_ascii_digit())
}

/// The FEN that starts a text, perhaps after "FEN:". It need not be a correct one.
pub fn fen_at_start(text: &str) -> Option<PrintedFen<'_>> {
    let body = text.strip_prefix("FEN").map_or(text, |rest| rest.trim_start_matches([':', ' ']));
    let mut end =
        body.bytes().take(LONGEST_BOARD).take_while(|&b| b.is_ascii_alphanumeric() || b == b'/').count();
    if end < "8/8/8/8/8/8/8/8".len() || body[..end].matches('/').count() < 6 {
        return None;
    }
    for fits in [is_side, is_rights, is_passant, is_number, is_number] {
        let field = body[end..].strip_prefix(' ').and_then(|rest| rest.split([' ', '\n', '\r']).next());
        let Some(field) = field.filter(|field| !field.is_empty() && fits(field)) else { break };
        end += " ".len() + field.len();
    }
    Some(PrintedFen { text: &body[..end], length: text.len() - body.len() + end })
}

/// The board of a line such as `4 k 3 ; 8 ; 2 Kt 5 ; 32 ; 4 K 3`. Capitals are White's men.
pub fn board(line: &str) -> Option<Board> {
    const FEWEST_BREAKS: usize = 2;
    let is_break = |c: char| matches!(c, '/' | ';' | ',' | '|');
    if line.len() > LONGEST_BOARD || line.matches(is_break).count() < FEWEST_BREAKS {
        return None;
    }
    let mut board = Board::empty();
    let mut passed = 0;
    for group in line.trim().trim_end_matches('.').split(is_break) {
        let group = group.replace("Kt", "N").replace("kt", "n").replace('S', "N").replace('s', "n");
        passed = place_group(&group, passed, &mut board)?;
        if !passed.is_multiple_of(8) {
            return None;
        }
    }
    (passed == 64 && board.kings().count() == 2).then_some(board)
}

/// Puts a group's men on the board, and returns how many squares are then passed.
fn place_group(group: &str, mut passed: u32, board: &mut Board) -> Option<u32> {
    let mut rest = group.trim_start();
    while let Some(letter) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            passed += u32::from(rest[..digits].parse::<u8>().ok()?);
        } else {
            let rank = Rank::try_from(7u32.checked_sub(passed / 8)?).ok()?;
            board.set_piece_at(Square::from_coords(File::new(passed % 8), rank), Piece::from_char(letter)?);
            passed += 1;
        }
        rest = rest[digits.max(1)..].trim_start();
    }
    Some(passed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_in_old_and_new_spelling() {
        let known: Board = "4k3/8/2N5/8/8/8/8/4K3".parse().unwrap();
        for line in ["4k3/8/2N5/8/8/8/8/4K3", "4 k 3 ; 8 ; 2 Kt 5 ; 32 ; 4 K 3.", "4k3, 8, 2S5, 32, 4K3"] {
            assert_eq!(board(line), Some(known.clone()), "{line}");
        }
        assert_eq!(board("4k3/8/2N4/8/8/8/8/4K3"), None);
    }

    #[test]
    fn a_fen_ends_before_the_first_move() {
        let fen = fen_at_start("FEN: 4k3/8/8/8/8/8/8/4K2R w K - 1. Rh7").unwrap();
        assert_eq!(fen.text, "4k3/8/8/8/8/8/8/4K2R w K -");
    }
}
