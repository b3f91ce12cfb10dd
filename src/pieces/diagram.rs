//! A board as plain text, for a terminal or a rules page.

use super::{Fate, Man, Men, Move, Pattern, Reach};
use crate::{
    board::{Size, Square},
    words::count,
};

const LEGEND: &str = "@ piece  * move  x capture  + capture only  F friend  E enemy";
/// The signs that the legend has only if the board does.
const RARE_SIGNS: [(char, &str); 2] = [('w', "taken on the way"), ('r', "rifle capture")];

/// The squares' texts in columns of one width, with the ranks and the files.
pub fn grid(size: Size, text: impl Fn(Square) -> String) -> String {
    let width = size.squares().map(|square| text(square).chars().count()).max().unwrap_or(1);
    let row = |name: String, text: &dyn Fn(u8) -> String| {
        let cells: String = (0..size.files()).map(|file| format!(" {:>width$}", text(file))).collect();
        format!("{name:>2}{cells}\n")
    };
    let ranks = (0..size.ranks()).rev();
    let ranks = ranks.map(|rank| row((rank + 1).to_string(), &|file| text(Square::new(file, rank))));
    ranks.chain([row(String::new(), &|file| Square::new(file, 0).file_letter().to_string())]).collect()
}

fn sign(pattern: &Pattern, men: &Men, from: Square, square: Square) -> char {
    let reach = pattern.targets.iter().find(|target| target.square == square).map(|target| target.reach);
    let meets = |fate| pattern.victims(from).any(|victim| victim == (square, fate));
    match (reach, men.at(square)) {
        _ if square == from => '@',
        (Some(Reach::Capture | Reach::Raid), Some(_)) => 'x',
        _ if meets(Fate::Rifled) => 'r',
        _ if meets(Fate::OnTheWay) => 'w',
        (_, Some(Man::Friend)) => 'F',
        (_, Some(Man::Enemy)) => 'E',
        (Some(Reach::Move | Reach::Raid), _) => '*',
        (Some(Reach::Guard), _) => '+',
        (Some(Reach::Capture | Reach::Blocked) | None, None) => '.',
    }
}

/// Its end, with what the end does not tell.
fn listed(Move { to, takes }: &Move, from: Square) -> String {
    if takes.iter().any(|taken| taken != to) {
        let takes: Vec<String> = takes.iter().map(|taken| format!("x{taken}")).collect();
        format!("{to}({})", takes.join(","))
    } else if *to == from {
        format!("{to}(pass)")
    } else {
        to.to_string()
    }
}

/// The board, its legend and the list of moves.
pub fn of_moves(pattern: &Pattern, men: &Men, from: Square) -> String {
    let size = men.size();
    let signs: Vec<char> = size.squares().map(|square| sign(pattern, men, from, square)).collect();
    let board = grid(size, |square| signs[size.index(square)].to_string());
    let used = RARE_SIGNS.iter().filter(|(sign, _)| signs.contains(sign));
    let more_legend: String = used.map(|(sign, meaning)| format!("  {sign} {meaning}")).collect();
    let moves: Vec<String> = pattern.moves().iter().map(|played| listed(played, from)).collect();
    format!("{board}\n{LEGEND}{more_legend}\n{}: {}", count(moves.len(), "move"), moves.join(" "))
}
