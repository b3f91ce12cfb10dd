//! What forums and chat put around a game: `[pgn]`, `</code>`, a fence of backticks.

const NAMES: [&str; 7] = ["pgn", "code", "quote", "pre", "chess", "game", "spoiler"];
/// The most bytes of an opening mark with its options.
const LONGEST: usize = 200;

/// The length of the mark that starts a text, if one does.
pub fn length(text: &str) -> Option<usize> {
    if let Some(after) = text.strip_prefix("```") {
        return Some(text.len() - after.strip_prefix("pgn").unwrap_or(after).len());
    }
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let end = text.find([']', '>', '\n']).filter(|&end| !text[end..].starts_with('\n'))?;
    let inside = text[..end].strip_prefix(['[', '<'])?.trim_start_matches('/');
    let name = inside.split([' ', '=']).next()?;
    NAMES.iter().any(|known| name.eq_ignore_ascii_case(known)).then_some(end + 1)
}
