//! Where a game's heading starts, and the tags that it gives.

mod facts;
mod odds;

use super::{ending, prose};
use crate::{
    notation::{
        Game, Item, Side,
        algebraic::tag::{self, PrintedTag},
        game::Tag,
    },
    words::is_blank,
};

struct Line<'a> {
    offset: usize,
    /// With its line break.
    text: &'a str,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut offset = 0;
    text.split_inclusive(['\n', '\r']).map(move |text| {
        let line = Line { offset, text };
        offset += text.len();
        line
    })
}

/// Where a line that plainly heads a game starts: a game's number, its players or a PGN tag.
pub fn starts_game(text: &str) -> Option<usize> {
    let heads = |line: &Line| {
        let text = line.text.trim_start();
        facts::after_game_number(text).is_some()
            || tag::parse(text).is_some()
            || facts::labelled_player(text, Side::White).is_some()
    };
    lines(text).find(heads).map(|line| line.offset)
}

/// Where the text between two games passes from the first to the second.
pub fn boundary(text: &str) -> usize {
    starts_game(text).or_else(|| boundary_by_shape(text)).unwrap_or(text.len())
}

/// A heading is the short lines before the moves, back to the last prose or closing words.
fn boundary_by_shape(text: &str) -> Option<usize> {
    const PROSE_WIDTH: usize = 64;
    let may_head = |line: &&Line| {
        let text = line.text;
        text.trim().len() < PROSE_WIDTH
            && !ending::starts(text.trim_start())
            && !text.trim_end().ends_with(']')
    };
    let all: Vec<Line> = lines(text).skip(1).collect();
    let heading_upwards = all.iter().rev().take_while(may_head);
    heading_upwards.filter(|line| line.text.trim().is_empty()).last().map(|line| line.offset)
}

/// Gives a game the tags of its heading, which starts at `offset`. What is not clear becomes a comment.
pub fn read<'a>(game: &mut Game<'a>, heading: &'a str, offset: usize) {
    // In a book's first game, all the front matter comes before the heading proper.
    let proper = starts_game(heading).unwrap_or(0);
    let mut remarks = heading[..proper].to_owned();
    for line in lines(heading).filter(|line| line.offset >= proper) {
        let start = offset + line.offset;
        let span = start..start + line.text.trim_end().len();
        let mut rest = line.text.trim_start_matches(is_blank);
        while let Some(PrintedTag { tag, length }) = tag::parse(rest) {
            game.add_tag(tag, span.clone());
            rest = rest[length..].trim_start();
        }
        let words = prose::tidy(rest);
        odds::heed(game, &words, &span);
        let words = take_game_number(game, &words);
        if !take_facts(game, words) {
            remarks.extend([words, "\n"]);
        }
    }
    let comments = prose::Footnotes::default().comments(&remarks);
    game.items.extend(comments.into_iter().map(|comment| Item::Comment(comment.into())));
}

/// Makes "GAME 5" the event, and returns the rest of the line.
fn take_game_number<'a>(game: &mut Game, line: &'a str) -> &'a str {
    let Some(rest) = facts::after_game_number(line) else { return line };
    let title = line[..line.len() - rest.len()].trim_end_matches(|c: char| !c.is_alphanumeric());
    add_if_new(game, facts::tag("Event", title));
    rest
}

/// Adds a line's tags, and says whether they now tell all that it does.
fn take_facts(game: &mut Game, line: &str) -> bool {
    let tags = facts::tags(line);
    !tags.is_empty() && tags.into_iter().all(|tag| add_if_new(game, tag))
}

/// Adds a tag unless the game has it, and says whether it did.
fn add_if_new<'a>(game: &mut Game<'a>, tag: Tag<'a>) -> bool {
    let is_new = game.tag(&tag.name).is_none();
    if is_new {
        game.tags.push(tag);
    }
    is_new
}
