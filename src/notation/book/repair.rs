//! Finds the misprint that stops a reading, at that move or an earlier one.
//!
//! Each candidate changes one symbol of a printed move, which keeps the book's own spelling, or
//! rewrites the move where the reading stops. It is judged by the size of the change and by how
//! far the game then reads.

use shakmaty::{Move, Position, Role, Square};

use super::{
    layout::Cell,
    readings::{self, Readings},
};
use crate::{
    fault::Edit,
    notation::{
        Knight, Language, Spelling, Style, Tracked,
        descriptive::{
            Pattern,
            lexicon::{self, Gap, Symbol},
            phrase,
        },
        position::move_number,
    },
    words::count,
};

/// How many half-moves before the stop a misprint is looked for.
const LOOK_BACK: usize = 160;
/// How many half-moves after it are read to judge a repair.
const LOOK_AHEAD: usize = 160;
const OFFERED: usize = 5;

pub struct Repair {
    pub edit: Edit,
    pub ply: usize,
    pub played: Move,
    /// How unlikely the change and the reading after it are; less is better.
    doubt: f32,
    reach: usize,
}

/// The text as one whole move.
fn parse(text: &str, language: Language) -> Option<Pattern> {
    let tokens = lexicon::tokens(text, 0..text.len(), language);
    phrase::parses(&tokens, 0, language)
        .into_iter()
        .find(|parse| parse.end == tokens.len())
        .map(|parse| parse.pattern)
}

/// Every text that differs from the printed one by one symbol, with the doubt of that change.
fn variants(printed: &str, spelling: Spelling) -> Vec<(String, f32)> {
    let tokens = lexicon::tokens(printed, 0..printed.len(), spelling.language);
    let letters = || Role::ALL.into_iter().map(|role| spelling.letter(role).to_owned());
    let digits = || (1..=8).map(|rank: u8| rank.to_string());
    let is_long_hand = printed.contains(" to ") || printed.contains("takes");
    let links = if is_long_hand { ["to", "takes"] } else { ["-", "x"] }.map(str::to_owned);
    let mut found = Vec::new();
    for (i, token) in tokens.iter().enumerate() {
        let span = token.span();
        let (before, own, after) = (&printed[..span.start], &printed[span.clone()], &printed[span.end..]);
        let mut put = |text: &str, doubt| found.push(([before, text, after].concat(), doubt));
        let possessive = own.find(['\'', '’']).map_or("", |at| &own[at..]);
        match token.symbol {
            Symbol::Dot | Symbol::Comma | Symbol::Mark => continue,
            Symbol::Piece(_) => letters().for_each(|letter| put(&(letter + possessive), 1.0)),
            Symbol::Number(_) => digits().for_each(|digit| put(&digit, 1.0)),
            Symbol::Rank(_) | Symbol::Square => {
                ["sq", "2d", "3d", "4th", "5th", "6th", "7th", "8th"].iter().for_each(|rank| put(rank, 1.0))
            }
            Symbol::Dash | Symbol::Takes => links.iter().for_each(|link| put(link, 1.2)),
            _ => {}
        }
        if own == "8" {
            put("B", 0.8);
        }
        // Any character may have been misread as any other, so a word is mended letter by letter.
        if matches!(token.symbol, Symbol::Word | Symbol::Other | Symbol::Number(9..)) && own.len() <= 8 {
            for (at, c) in own.char_indices() {
                let mend = |text: String| [&own[..at], &text, &own[at + c.len_utf8()..]].concat();
                letters()
                    .chain(digits())
                    .chain(links.clone())
                    .chain(["t".into(), String::new()])
                    .for_each(|text| put(&mend(text), 1.0));
            }
        }
        letters().chain(digits()).for_each(|text| put(&text, 1.6));
        let space = if tokens
            .iter()
            .skip(1)
            .any(|token| token.gap == Gap::Space && matches!(token.symbol, Symbol::Piece(_)))
        {
            " "
        } else {
            ""
        };
        letters().chain(digits()).chain(links.clone()).for_each(|text| {
            put(&[&text, space, own].concat(), 1.5);
            put(&[own, space, &text].concat(), 1.5);
        });
        let without_stop = after.strip_prefix('.').unwrap_or(after);
        let joined = [before.trim_end(), without_stop].concat().replace("()", "");
        found.push((joined.trim().to_owned(), 1.3));
        if let Some(next) = tokens.get(i + 1).map(|next| next.span()) {
            found.push((
                [before, &printed[next.clone()], &printed[span.end..next.start], own, &printed[next.end..]]
                    .concat(),
                1.4,
            ));
        }
    }
    found
}

fn spelling_of(text: &str, cells: &[Cell], language: Language) -> Spelling {
    let has_n = cells.iter().any(|cell| text[cell.span.clone()].contains('N'));
    Spelling { language, style: Style::Short, knight: if has_n { Knight::N } else { Knight::Kt } }
}

/// The move written afresh in the book's letters, with the printed `!` or `?`.
pub fn rewritten(
    text: &str,
    cells: &[Cell],
    ply: usize,
    language: Language,
    played: Move,
    position: &Tracked,
) -> String {
    let marks = text[cells[ply].span.clone()].matches(['!', '?']);
    std::iter::once(spelling_of(text, cells, language).spell(played, position).as_str())
        .chain(marks)
        .collect()
}

/// Parts repairs that the print cannot: a master seldom leaves a man to be taken, or retreats.
fn oddity(played: Move, position: &Tracked, reply: Option<Move>) -> f32 {
    let worth = |role: Role| [1, 3, 3, 5, 9, 20][role as usize - 1];
    let (after, to) = (position.after(played).chess, played.to());
    let guards = after.board().attacks_to(to, !after.turn(), after.board().occupied());
    let stake = worth(played.role()) - played.capture().map_or(0, worth);
    let wins_it =
        |taking: &Move| taking.to() == to && stake > if guards.any() { worth(taking.role()) } else { 0 };
    let hangs = reply.is_some_and(|reply| reply.to() != to) && after.capture_moves().iter().any(wins_it);
    let from_centre = to.distance(Square::D4) + to.distance(Square::E5);
    let advance = position.chess.turn().relative_rank(to.rank()) as u8;
    0.6 * f32::from(u8::from(hangs))
        + 0.01 * from_centre as f32
        + 0.02 * f32::from(3_u8.saturating_sub(advance))
}

/// The likeliest repairs of a game whose readings stop before its last cell, best first.
pub fn search(text: &str, cells: &[Cell], readings: &Readings, language: Language) -> Vec<Repair> {
    let stop = readings.moves.len();
    let cells = &cells[..cells.len().min(stop + LOOK_AHEAD)];
    let spelling = spelling_of(text, cells, language);
    let mut found: Vec<Repair> = Vec::new();
    for ply in stop.saturating_sub(LOOK_BACK)..=stop {
        let (cell, printed) = (&cells[ply], &text[cells[ply].span.clone()]);
        let mut candidates: Vec<(String, Pattern, f32)> = Vec::new();
        for (variant, doubt) in variants(printed, spelling) {
            let Some(pattern) = parse(&variant, language).filter(|&pattern| Some(pattern) != cell.pattern)
            else {
                continue;
            };
            match candidates.iter_mut().find(|known| known.1 == pattern) {
                Some(known) if doubt < known.2 => *known = (variant, pattern, doubt),
                Some(_) => {}
                None => candidates.push((variant, pattern, doubt)),
            }
        }
        let earlier_doubts =
            readings.moves[..ply].iter().filter(|reading| reading.fit != Default::default()).count();
        for position in readings.positions(ply, if ply == stop { 8 } else { 2 }) {
            let legal = position.chess.legal_moves();
            for &played in &legal {
                let fitting = candidates.iter().filter_map(|(variant, pattern, doubt)| {
                    let (fit, _) = pattern.fit(played, position)?;
                    let rivals =
                        legal.iter().filter(|&&other| pattern.fit(other, position).is_some()).count();
                    let wanting =
                        u8::from(fit.unmarked_check) + u8::from(fit.by_position) + u8::from(rivals > 1);
                    Some((variant.clone(), doubt + 0.7 * f32::from(wanting), rivals > 1))
                });
                let afresh = || rewritten(text, cells, ply, language, played, position);
                let far_off = (ply == stop).then(|| {
                    let squeezed = printed.replace([' ', '.'], "");
                    (afresh(), 2.0 + 0.5 * strsim::osa_distance(&afresh(), &squeezed).min(6) as f32, false)
                });
                let Some((variant, doubt, unclear)) =
                    fitting.chain(far_off).min_by(|a, b| a.1.total_cmp(&b.1))
                else {
                    continue;
                };
                let rest = readings::read_from(position.after(played), &cells[ply + 1..]);
                let reach = ply + 1 + rest.moves.len();
                if reach <= stop {
                    continue;
                }
                // A book names a move so that only one fits, and marks its checks.
                let unclear_later = rest.moves.iter().filter(|reading| !reading.equals.is_empty()).count();
                let doubt = doubt
                    + 0.7 * (earlier_doubts + rest.doubts() + unclear_later) as f32
                    + if ply < stop { 0.35 + 0.005 * (stop - ply) as f32 } else { 0.0 };
                let doubt = doubt + oddity(played, position, rest.moves.first().map(|reply| reply.played));
                let variant = if unclear { afresh() } else { variant };
                let outcome = match reach - stop - 1 {
                    _ if reach == cells.len() => "the rest reads".to_owned(),
                    0 => "the next move still fails".to_owned(),
                    further => format!("reads {} further", count(further, "half-move")),
                };
                let was = if printed.is_empty() {
                    String::new()
                } else {
                    format!(" for {}", printed.split_whitespace().collect::<Vec<_>>().join(" "))
                };
                let label = format!("{} {variant}{was} ({outcome})", move_number(&position.chess));
                let text = if printed.is_empty() { insertion(text, cell, &variant) } else { variant };
                found.push(Repair {
                    edit: Edit { span: cell.span.clone(), text, label },
                    ply,
                    played,
                    doubt,
                    reach,
                });
            }
        }
    }
    // Stopping again needs a second misprint, and the sooner the less likely.
    let furthest = found.iter().map(|repair| repair.reach).max().unwrap_or(stop);
    let score = |repair: &Repair| {
        let shortfall = (furthest - repair.reach) as f32 / (furthest - stop) as f32;
        repair.doubt + if repair.reach < furthest { 3.0 + 3.0 * shortfall } else { 0.0 }
    };
    found.retain(|repair| {
        4 * (repair.reach - stop) >= furthest - stop && (repair.reach > stop + 2 || repair.reach == furthest)
    });
    crate::order::sort_by_key(&mut found, |repair| (1000.0 * score(repair)) as u64);
    let mut offered: Vec<Repair> = Vec::new();
    for repair in found {
        if offered.len() < OFFERED
            && !offered.iter().any(|known| {
                known.edit == repair.edit || (known.ply, known.played) == (repair.ply, repair.played)
            })
        {
            offered.push(repair);
        }
    }
    offered
}

/// The text that puts a missing move in its place.
fn insertion(text: &str, cell: &Cell, written: &str) -> String {
    let opens_game = text[cell.span.start..].starts_with(|c: char| c.is_ascii_digit());
    if opens_game { format!("1. {written}\n") } else { format!("  {written}") }
}
