//! Where a game's heading starts, and the tags that it gives.

mod facts;
mod odds;

pub use self::facts::game_number;
use super::{Paper, ending, prose};
use crate::{
    fault::Span,
    notation::{
        Game,
        algebraic::tag,
        game::Tag,
        lines::{Line, end_of, lines, lines_in},
    },
};

/// Where a line that plainly heads a game starts: a game's number, its players or a PGN tag. Players who are
/// named within a paragraph have all of it for their heading.
pub fn starts_game(text: &str) -> Option<usize> {
    let heads = |line: &Line| {
        let text = line.text.trim_start();
        facts::is_game_title(text) || tag::parse(text).is_some() || facts::starts_with_player(text)
    };
    let mut paragraph = None;
    lines(text).find_map(|line| {
        if line.is_blank() {
            paragraph = Some(line.end());
        }
        if heads(&line) {
            Some(line.offset)
        } else {
            paragraph.filter(|_| facts::labels_both_players(line.text))
        }
    })
}

/// Where the text between two games passes from the first to the second.
pub fn boundary(text: &str) -> usize {
    starts_game(text).or_else(|| boundary_by_shape(text)).unwrap_or(text.len())
}

/// The same on a page. The second game gets the last diagram, and the paragraph in which its moves stand.
pub fn boundary_on(paper: &Paper, between: Span, starts_line: bool) -> usize {
    let text = &paper.masked[between.clone()];
    let paragraph = || lines(text).skip(1).filter(Line::is_blank).last().map(|line| line.offset);
    let by_shape = || if starts_line { boundary_by_shape(text) } else { paragraph() };
    if let Some(heading) = starts_game(text) {
        return between.start + heading;
    }
    let cut = between.start + by_shape().or_else(paragraph).unwrap_or(text.len());
    let with_diagram =
        paper.diagrams_in(between.clone()).last().map_or(cut, |diagram| diagram.span.start.min(cut));
    let above = lines_in(&paper.masked, between.start..with_diagram).skip(1);
    let caption = above.filter(|line| !line.is_blank()).last().filter(|line| facts::is_caption(line.text));
    caption.map_or(with_diagram, |line| line.offset)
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
    heading_upwards.filter(|line| line.is_blank()).last().map(|line| line.offset)
}

/// Gives a game the tags of a line, and returns where the rest of the line starts.
pub fn take_tags<'a>(game: &mut Game<'a>, line: Line<'a>) -> usize {
    let span = line.offset..line.offset + line.text.trim_end().len();
    let mut end = line.offset;
    for (tag, place) in tag::on_line(line, tag::parse) {
        game.add_tag(tag, span.clone());
        end = place.end;
    }
    end
}

/// Gives a game only the position that a part of its heading sets, which tells which move may open it.
pub fn read_start(game: &mut Game, text: &str, part: Span) {
    let mut so_far = Game::new(part.start, game.start.clone(), game.notation);
    for line in lines_in(text, part) {
        take_tags(&mut so_far, line);
    }
    game.start = so_far.start;
}

/// Gives a game the tags of its heading. Returns the parts that are not clear, which become comments.
pub fn read<'a>(game: &mut Game<'a>, text: &'a str, paper: &Paper, heading: Span) -> Vec<Span> {
    let proper = proper_start(&paper.masked, heading.clone());
    let rests: Vec<Span> = lines_in(text, heading).map(|line| take_tags(game, line)..line.end()).collect();
    let tidy = |rest: &Span| {
        if rest.start < proper { String::new() } else { prose::tidy_line(&paper.masked[rest.clone()]) }
    };
    let words: Vec<String> = rests.iter().map(tidy).collect();
    for (line, rest) in words.iter().zip(&rests).filter(|(line, _)| !line.is_empty()) {
        odds::heed(game, line, &(rest.start..rest.start + paper.masked[rest.clone()].trim_end().len()));
    }
    let is_told = tell_facts(game, &words.iter().map(String::as_str).collect::<Vec<_>>());
    let mut remarks: Vec<Span> = Vec::new();
    for (rest, _) in rests.into_iter().zip(is_told).filter(|(_, is_told)| !is_told) {
        match remarks.last_mut() {
            Some(last) if last.end == rest.start => last.end = rest.end,
            _ => remarks.push(rest),
        }
    }
    remarks
}

/// In a book's first game, all the front matter comes before the heading proper.
fn proper_start(masked: &str, heading: Span) -> usize {
    const LONGEST: usize = 3000;
    const MOST_LINES: usize = 12;
    let nearby = end_of(masked, heading.clone(), LONGEST);
    let printed: Vec<Line> = lines_in(masked, nearby).filter(|line| !line.is_blank()).collect();
    let title = printed.iter().rfind(|line| facts::is_game_title(line.text));
    title.or(printed.get(printed.len().saturating_sub(MOST_LINES))).map_or(heading.end, |line| line.offset)
}

/// Gives a game the tags of its title lines, and returns those that say anything more.
pub fn take_facts<'a>(game: &mut Game, titles: &[&'a str]) -> Vec<&'a str> {
    let is_told = tell_facts(game, titles);
    titles.iter().zip(is_told).filter(|(_, is_told)| !is_told).map(|(&title, _)| title).collect()
}

/// Adds the tags of some lines, and says for each whether the tags now tell all that it does.
fn tell_facts(game: &mut Game, lines: &[&str]) -> Vec<bool> {
    let add_all = |facts::Facts { tags, is_whole }| {
        let count = tags.len();
        let added = tags.into_iter().map(|tag| add_if_new(game, tag)).filter(|&is_new| is_new).count();
        is_whole && added == count
    };
    facts::of_lines(lines).into_iter().map(add_all).collect()
}

pub fn has_event_tag(text: &str, heading: Span) -> bool {
    lines_in(text, heading)
        .flat_map(|line| tag::on_line(line, tag::parse))
        .any(|(tag, _)| tag.name == "Event")
}

/// A fragment that has no other name takes its diagram's. A caption in its heading may be another diagram's.
pub fn name_after_diagram(game: &mut Game, number: Option<u32>, diagram: &str) {
    let Some(number) = number else { return };
    let word = if diagram.trim_start().starts_with("Position") { "Position" } else { "Diagram" };
    game.tags.retain(|tag| {
        tag.name != "Event" || !facts::is_caption(&tag.value) || facts::is_game_title(&tag.value)
    });
    add_if_new(game, facts::tag("Event", &format!("{word} {number}")));
}

/// Names a game's event, unless it has one.
pub fn name_event(game: &mut Game, name: &str) {
    add_if_new(game, facts::tag("Event", &name.split_whitespace().collect::<Vec<_>>().join(" ")));
}

/// Adds a tag unless the game has it, and says whether it did.
fn add_if_new<'a>(game: &mut Game<'a>, tag: Tag<'a>) -> bool {
    let is_new = game.tag(&tag.name).is_none();
    if is_new {
        game.tags.push(tag);
    }
    is_new
}
