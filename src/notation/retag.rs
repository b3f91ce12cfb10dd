//! Corrects the tags of one game, in the text itself.

use super::{algebraic::tag, lines::lines_in, output::tag_pair};
use crate::fault::{Edit, Span};

/// A tag pair, and where it stands.
struct Pair {
    name: String,
    span: Span,
}

/// The first run of lines with tags outside a comment.
fn printed_pairs(text: &str, game: Span) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    let mut is_in_comment = false;
    for line in lines_in(text, game).filter(|line| !line.is_blank()) {
        let earlier = pairs.len();
        if !is_in_comment {
            let tags = tag::on_line(line, |text| tag::parse(text).or_else(|| tag::parse_damaged(text)));
            pairs.extend(tags.map(|(tag, span)| Pair { name: tag.name.into_owned(), span }));
        }
        if pairs.len() == earlier && earlier > 0 {
            break;
        }
        if let Some(last_brace) = line.text.rmatches(['{', '}']).next().filter(|_| pairs.is_empty()) {
            is_in_comment = last_brace == "{";
        }
    }
    pairs
}

/// The edit that gives the game in a part of the text these names and values.
///
/// A game has one block of tags, since a second would head another game. Without one, it gets one at its top.
pub fn retagged(text: &str, game: Span, tags: &[(&str, String)]) -> Edit {
    let pairs = printed_pairs(text, game.clone());
    let is_printed = |name: &str| pairs.iter().any(|pair| pair.name == name);
    let new = tags.iter().filter(|(name, _)| !is_printed(name)).map(|(name, value)| tag_pair(name, value));
    let Some(first) = pairs.first() else { return block_at_top(text, game, new.collect()) };
    let mut block = String::new();
    let mut at = first.span.start;
    for pair in &pairs {
        if let Some((name, value)) = tags.iter().find(|(name, _)| *name == pair.name) {
            block.extend([&text[at..pair.span.start], &tag_pair(name, value)]);
        } else {
            block.push_str(&text[at..pair.span.end]);
        }
        at = pair.span.end;
    }
    block.extend(new.map(|pair| format!("\n{pair}")));
    Edit::new(first.span.start..at, block)
}

fn block_at_top(text: &str, game: Span, pairs: Vec<String>) -> Edit {
    let top =
        lines_in(text, game.clone()).find(|line| !line.is_blank()).map_or(game.start, |line| line.offset);
    let is_line_start = top == 0 || text[..top].ends_with(['\n', '\r']);
    let above = if is_line_start { "" } else { "\n\n" };
    Edit::new(top..top, format!("{above}{}\n\n", pairs.join("\n")))
}
