//! Divides a scanned book into passages, each of which holds one game at most.

use super::{
    confusions::{Confusions, Costs},
    decoding::LONGEST_PASSAGE,
    distance::slips,
    row::Row,
};
use crate::{
    fault::Span,
    notation::{
        algebraic::tag,
        book,
        lines::{Line, lines},
    },
};

/// So many numbered lines may stand between a title and its first move, from a column beside them.
const MOST_ROWS_ABOVE: usize = 5;
const TITLES: [&str; 3] = ["game", "board", "table"];

/// A game's heading, such as "Game 12" or "GAME IV.", as a scanner leaves it.
pub fn title(line: &str) -> Option<&str> {
    const MOST_BLOTS: usize = 3;
    const LONGEST: usize = 80;
    let mut words = line.split_whitespace();
    let mut first = words.next()?;
    if first.chars().count() < MOST_BLOTS {
        first = words.next()?;
    }
    let word = first.trim_matches(|c: char| !c.is_alphabetic());
    let small = word.to_lowercase();
    let is_game = !word.chars().all(char::is_lowercase)
        && (TITLES.iter().any(|known| slips(word, known) < known.len() / 2)
            || (small.ends_with("ame") && word.ends_with("AME")))
        && !matches!(small.as_str(), "games" | "same" | "name" | "came" | "gave");
    let mut number = words.next()?;
    if number.eq_ignore_ascii_case("no.") {
        number = words.next()?;
    }
    let number = number.split(['.', ',', '—', '-']).next()?;
    let is_numeral = number.starts_with(|c: char| c.is_ascii_digit() || "IVXLlT".contains(c))
        && number.chars().filter(|&c| c.is_lowercase() && c != 'l').count() <= usize::from(number.len() > 2);
    let from_word = &line[line.find(word)?..];
    (is_game && is_numeral && line.trim().len() <= LONGEST).then(|| from_word.trim_end())
}

/// How many moves stand on a line that starts with the number 1 and is no sentence.
fn first_row(line: Line, costs: &Costs) -> Option<usize> {
    let rest = line.text.trim_start().strip_prefix(['1', 'l', 'I'])?;
    if rest.starts_with(|c: char| c.is_ascii_digit() || c.is_lowercase()) {
        return None;
    }
    let row = Row::new(Line { text: &line.text[..line.text.floor_char_boundary(120)], ..line }, costs);
    let moves = row.moves(true);
    let first = moves.first().filter(|first| first.symbols.start == 1)?;
    let opens = matches!(
        row.line.symbols[first.symbols.clone()],
        [b'P' | b'p', _, _, _, ..] | [b'K', b't', ..] | [b'N', ..]
    );
    (opens && row.plain_words(&moves) == 0).then_some(moves.len())
}

/// Whether a line opens a game in algebraic or Spanish notation, which only the ordinary reader reads.
fn opens_other_notation(line: &str) -> bool {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '.').filter(|word| !word.is_empty());
    let is_first_move = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'3' | b'4']
                | [b'N', b'a'..=b'h', b'3']
                | [b'P' | b'C', b'3' | b'4', b'A'..=b'T', ..]
        )
    };
    words.next() == Some("1") && words.next().is_some_and(is_first_move)
}

/// Whether the rows go on as they do after a first move, and not as after a 15 that has lost its 5.
fn is_second_row_next(rest: &str) -> bool {
    const LINES: usize = 8;
    let number =
        |line: Line| line.text.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    lines(rest).take(LINES).find_map(number).is_none_or(|next| next < 4)
}

/// What has been met of the current passage.
#[derive(Default)]
struct Seen {
    /// How many of the two first moves.
    first_moves: usize,
    /// How many of its lines start with a figure, and where the last of them ends.
    rows: usize,
    rows_end: usize,
    is_in_tags: bool,
    /// Whether the line above is a row whose number ends in 0, as the one before an 11 that has lost a 1.
    is_after_ten: bool,
}

/// They are in order, and cover the text.
pub fn divide(text: &str) -> Vec<Span> {
    let costs = Costs::new(&Confusions::default());
    let mut starts = vec![0];
    let mut seen = Seen::default();
    for line in lines(text).filter(|line| !line.is_blank()) {
        let is_tag = tag::parse(line.text.trim_start()).is_some();
        let is_too_long = line.end() - starts[starts.len() - 1] > LONGEST_PASSAGE;
        let is_heading = is_tag || title(line.text).is_some();
        let first_moves = || {
            let is_first = |_: &usize| is_second_row_next(&text[line.end()..]) && !seen.is_after_ten;
            opens_other_notation(line.text).then_some(2).or_else(|| first_row(line, &costs).filter(is_first))
        };
        if (is_heading && !seen.is_in_tags) || is_too_long {
            starts.push(line.offset);
            seen = Seen::default();
        } else if let Some(moves) = first_moves() {
            // In blocks, Black's column starts with a 1 of its own.
            let follows_other_game = seen.first_moves == 0 && moves > 1 && seen.rows > MOST_ROWS_ABOVE;
            if seen.first_moves + moves.min(2) > 2 || follows_other_game {
                starts.push(seen.rows_end + book::boundary(&text[seen.rows_end..line.offset]));
                seen = Seen::default();
            }
            seen.first_moves += moves.min(2);
            seen.rows_end = line.end();
        }
        seen.is_after_ten = line.text.trim_start().trim_start_matches('1').starts_with("0 ");
        seen.is_in_tags = is_tag || (seen.is_in_tags && seen.rows_end == 0 && !line.text.contains('.'));
        if line.text.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            seen.rows += 1;
            seen.rows_end = line.end();
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|span| !span.is_empty()).collect()
}
