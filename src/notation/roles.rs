//! What each stretch of a game's text was taken for.

use serde::{Deserialize, Serialize};

use super::{Game, Item, algebraic::tag, book::Paper, lines::lines_in, scan::Standing, score};
use crate::{fault::Span, words::is_blank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Move,
    /// A move of a scan that may be misread.
    Doubt,
    /// A move's number, or the result.
    Number,
    Heading,
    Note,
    Diagram,
    /// Page numbers, rules and the heads of columns.
    Furniture,
    /// Moves that belong to no game, and all from a fault to its game's end.
    Unread,
}

/// A role for each byte of a game. A later one covers an earlier.
struct Canvas<'a> {
    text: &'a str,
    game: Span,
    roles: Vec<Role>,
}

impl Canvas<'_> {
    fn part(&mut self, span: &Span) -> &mut [Role] {
        let inside = |offset: usize| offset.clamp(self.game.start, self.game.end) - self.game.start;
        let span = inside(span.start)..inside(span.end);
        &mut self.roles[span]
    }

    fn paint(&mut self, span: &Span, role: Role) {
        self.part(span).fill(role);
    }

    /// A number and its dots, unless the digits end another move.
    fn paint_number_before(&mut self, played: &Span) {
        let before = self.text[self.game.start..played.start.max(self.game.start)].trim_end_matches(is_blank);
        let digits = before.trim_end_matches(|c| is_blank(c) || matches!(c, '.' | '…' | ')'));
        let rest = digits.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = self.game.start + rest.len()..self.game.start + before.len();
        let is_own_word =
            rest.len() < digits.len() && !rest.ends_with(|c: char| c.is_alphabetic() || c == '$');
        if is_own_word && !self.part(&number).contains(&Role::Move) {
            self.paint(&number, Role::Number);
        }
    }

    fn paint_tags_and_results(&mut self) {
        for line in lines_in(self.text, self.game.clone()) {
            let words = line.text.trim_end_matches(is_blank);
            let last = words.rsplit(is_blank).next().unwrap_or(words);
            let end = line.offset + words.len();
            if let Some((_, last_tag)) = tag::on_line(line, tag::parse).last() {
                self.paint(&(line.offset..last_tag.end), Role::Heading);
            } else if score::parse(last).is_some() {
                self.paint(&(end - last.len()..end), Role::Number);
            }
        }
    }

    fn stretches(&self) -> Vec<(Span, Role)> {
        let mut at = self.game.start;
        let stretches = self.roles.chunk_by(Role::eq).map(|run| {
            at += run.len();
            (at - run.len()..at, run[0])
        });
        stretches.collect()
    }
}

/// Cuts the whole of a game's text into stretches, in order. `strays` are the moves in it that were left out.
pub fn roles(game: &Game, text: &str, paper: Option<&Paper>, strays: &[Span]) -> Vec<(Span, Role)> {
    let mut canvas = Canvas { text, game: game.span.clone(), roles: vec![Role::Note; game.span.len()] };
    let on_paper = paper.into_iter().flat_map(|paper| paper.roles_in(game.span.clone()));
    for (span, role) in game.heading_roles.iter().cloned().chain(on_paper) {
        canvas.paint(&span, role);
    }
    canvas.paint_tags_and_results();
    let moves = game.items.iter().filter_map(|item| match item {
        Item::Move(_, span) if !span.is_empty() => Some(span),
        _ => None,
    });
    moves.clone().for_each(|played| canvas.paint(played, Role::Move));
    moves.for_each(|played| canvas.paint_number_before(played));
    for doubtful in game.scanned.iter().flatten().filter(|read| read.standing == Standing::Doubtful) {
        canvas.paint(&doubtful.span, Role::Doubt);
    }
    let unread = game.span.end - game.unread.len()..game.span.end;
    if !unread.is_empty() {
        canvas.paint_number_before(&unread);
    }
    for span in strays.iter().chain([&unread]) {
        canvas.paint(span, Role::Unread);
    }
    canvas.stretches()
}
