//! The words that close a game, and the result that they give.

use shakmaty::{Color, KnownOutcome, Outcome};

use super::prose;
use crate::{notation::score, words::is_blank};

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Wins,
    Loses,
    Draws,
}

fn verb(word: &str) -> Option<Verb> {
    Some(match word {
        "wins" | "won" | "win" | "mate" | "mates" | "mated" | "checkmate" | "checkmates" | "gana"
        | "ganan" => Verb::Wins,
        "resigns" | "resigned" | "resign" | "loses" | "lost" | "up" | "surrenders" | "surrendered"
        | "abandons" | "abandoned" | "abandona" | "abandonan" | "rinde" | "rinden" => Verb::Loses,
        "draw" | "drawn" | "draws" | "stalemate" | "tablas" => Verb::Draws,
        _ => return None,
    })
}

/// Whether a word alone says that a game is over.
pub fn is_verb(word: &str) -> bool {
    matches!(
        word.trim_end_matches(['.', ',', '!']),
        "Resigns" | "resigns" | "resigned" | "wins" | "Drawn" | "drawn"
    )
}

fn side(word: &str) -> Option<Color> {
    match word {
        "white" | "blancas" => Some(Color::White),
        "black" | "negras" => Some(Color::Black),
        _ => None,
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn start_of(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

fn score(text: &str) -> Option<Outcome> {
    let first = start_of(text, 16)
        .split(|c| is_blank(c) || matches!(c, '(' | ')' | ','))
        .find(|word| !word.is_empty());
    first.filter(|word| word.len() > 1).and_then(score::parse)
}

/// Whether the text starts as "Resigns", "and White wins" or "1-0" does.
pub fn starts(text: &str) -> bool {
    if !text.starts_with(char::is_alphabetic) {
        return !text.starts_with('(') && score(text).is_some();
    }
    let is_link = |word: &String| {
        side(word).is_some() || matches!(word.as_str(), "and" | "then" | "y" | "las" | "se" | "game")
    };
    let line = start_of(text, 40).split(['\n', '\r']).next().unwrap_or_default();
    words(line).find(|word| !is_link(word)).is_some_and(|word| verb(&word).is_some())
}

fn is_hedge(word: &str) -> bool {
    matches!(word, "if" | "would" | "could" | "should" | "might" | "not" | "cannot")
}

/// What may follow the verb of a result: "wins easily" is one, and "wins the Queen" is none.
const SEQUELS: [&str; 17] = [
    "game", "battle", "in", "by", "after", "on", "next", "here", "easily", "at", "and", "as", "agreed",
    "since", "for", "en", "por",
];

/// What may stand between a side and the verb of a result: "White threatens mate" gives none.
const LINKS: [&str; 20] = [
    "and",
    "then",
    "y",
    "se",
    "is",
    "was",
    "gave",
    "gives",
    "has",
    "now",
    "here",
    "soon",
    "must",
    "will",
    "finally",
    "eventually",
    "easily",
    "ultimately",
    "announced",
    "announces",
];

/// A sentence in small letters, around its first verb that can give a result.
struct Sentence<'a> {
    before: &'a [&'a str],
    word: &'a str,
    verb: Verb,
    after: &'a [&'a str],
}

impl<'a> Sentence<'a> {
    fn parse(words: &'a [&'a str]) -> Option<Self> {
        words.iter().enumerate().find_map(|(at, &word)| {
            Some(Self { verb: verb(word)?, before: &words[..at], word, after: &words[at + 1..] })
        })
    }

    fn is_about_the_game(&self) -> bool {
        let object = self.after.strip_prefix(&["the"]).unwrap_or(self.after).first();
        object.is_none_or(|word| SEQUELS.contains(word))
            && (self.word != "up" || matches!(self.before, [.., "gave" | "gives"]))
    }

    fn result(&self, turn: Color) -> Option<KnownOutcome> {
        if !self.is_about_the_game() {
            return None;
        }
        if self.verb == Verb::Draws || matches!(self.after, [.., "drawn" | "draw"]) {
            return Some(KnownOutcome::Draw);
        }
        let subject = self.before.iter().rev().find_map(|word| side(word));
        // In "Mr. X resigned" the side is not known.
        if subject.is_none() && !self.before.iter().all(|&word| matches!(word, "and" | "then" | "y" | "se")) {
            return None;
        }
        let mut after_subject = self.before.iter().rev().take_while(|word| side(word).is_none());
        if !after_subject.all(|word| LINKS.contains(word)) {
            return None;
        }
        let is_passive = self.word == "mated" && matches!(self.before, [.., "is" | "was"]);
        let winner = match self.verb {
            Verb::Wins if !is_passive => subject.unwrap_or(!turn),
            _ => !subject.unwrap_or(turn),
        };
        Some(KnownOutcome::Decisive { winner })
    }
}

/// The result that a short closing sentence gives, when `turn` is to move.
fn sentence(text: &str, turn: Color) -> Option<Outcome> {
    let owned: Vec<String> = words(text).collect();
    let words: Vec<&str> = owned.iter().map(String::as_str).collect();
    if words.iter().copied().any(is_hedge) {
        return None;
    }
    Sentence::parse(&words)?.result(turn).map(Outcome::Known)
}

/// Whether the text after a move plainly closes the game.
pub fn is_final(after: &str) -> bool {
    let after = after.trim_start_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '.'));
    let first = start_of(after, 120).split(['.', '\n', ',', ';']).next().unwrap_or_default();
    score(after).is_some()
        || (starts(after) && words(first).count() <= 3 && sentence(first, Color::White).is_some())
}

/// Whether the text after the last move is the word "Mate" and no more.
pub fn claims_mate(tail: &str) -> bool {
    let first = start_of(tail, 120).trim_start().split(['.', '\n', '!']).next().unwrap_or_default();
    words(first).eq(["mate"]) || words(first).eq(["checkmate"])
}

/// The result given by the text after the last move: by a score, by its first sentence, or by a short line.
pub fn result(tail: &str, turn: Color) -> Option<Outcome> {
    let tail = tail.trim_start_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '.'));
    let last_word = || tail.split(is_blank).rfind(|word| !word.is_empty());
    let unmarked = start_of(prose::after_marks(tail).trim_start(), 2000);
    let tail = start_of(tail, 2000);
    let unnumbered =
        unmarked.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(['.', '…', ' ']);
    let first = start_of(unnumbered, 120).split(['.', '[', '{', ';', ':', ',']).next().unwrap_or_default();
    let short_lines = || {
        let lines = tail.split(['\n', '\r']).map(str::trim);
        lines.filter(|line| line.len() < 40 && line.starts_with(|c: char| !c.is_lowercase()))
    };
    let alone = |line: &str| score(line).filter(|_| !line.contains(is_blank));
    let scored = score(tail).or_else(|| score(unmarked)).or_else(|| short_lines().find_map(alone));
    let is_open = || (last_word() == Some("*") && !tail.contains("* ")).then_some(Outcome::Unknown);
    let closing_line = || {
        short_lines().find_map(|line| score(line).or_else(|| sentence(line, turn).filter(|_| starts(line))))
    };
    scored
        .or_else(|| last_word().and_then(score))
        .or_else(is_open)
        .or_else(|| sentence(first, turn))
        .or_else(closing_line)
        .or_else(|| resignation(unnumbered, turn))
}

/// "The game went on for a few moves, and Black resigned."
fn resignation(text: &str, turn: Color) -> Option<Outcome> {
    let (first, _) = start_of(text, 240).split_once('.')?;
    let last_clause = first.rsplit(',').next()?;
    let is_told = words(last_clause).last()? == "resigned" && !words(first).any(|word| is_hedge(&word));
    sentence(last_clause, turn).filter(|_| is_told && words(last_clause).any(|word| side(&word).is_some()))
}
