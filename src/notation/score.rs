//! A result in figures.

use shakmaty::Outcome;

use crate::words::is_dash;

/// The result that a word gives, such as `1-0`, `½–½` or `*`.
pub fn parse(word: &str) -> Option<Outcome> {
    let plain = word.trim_end_matches('.').replace(|c| is_dash(c) || c == ':', "-").replace('½', "1/2");
    if plain == "1/2" { "1/2-1/2".parse().ok() } else { plain.parse().ok() }
}
