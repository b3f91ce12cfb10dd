//! "Moves 1-8 as in Game No. 3": a game that opens with the moves of an earlier one.

/// What a heading says of its game's opening.
pub struct Reference {
    pub game: u32,
    /// The last move number that the heading gives, if it gives any.
    pub up_to: Option<u32>,
}

/// The last reference in a heading.
pub fn reference(heading: &str) -> Option<Reference> {
    let small = heading.to_lowercase();
    let words: Vec<&str> =
        small.split(|c: char| !c.is_alphanumeric()).filter(|word| !matches!(*word, "" | "no")).collect();
    (0..words.len()).rev().find_map(|at| {
        let (["as", "in", "game", number, ..] | ["as", "game", number, ..]) = words[at..] else {
            return None;
        };
        let sentence = &words[at.saturating_sub(4)..at];
        let counts_moves = sentence.iter().any(|word| word.starts_with("move"));
        let up_to = sentence.iter().rev().find_map(|word| word.parse().ok()).filter(|_| counts_moves);
        Some(Reference { game: number.parse().ok()?, up_to })
    })
}
