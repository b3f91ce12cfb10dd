//! Where one algebraic game ends and the next begins.

use shakmaty::{Chess, Position};

use super::{
    builder::{Builder, Progress},
    scan::{Scanner, Symbol, Token},
    word::Word,
};

/// How many tokens after a title its game is looked for.
const LOOK_AHEAD: usize = 200;

impl<'a> Builder<'a> {
    /// `before` is where the token before this one ends.
    pub(super) fn starts_next_game(&self, token: &Token, before: usize) -> bool {
        match &token.symbol {
            Symbol::Comment(_) if !token.starts_line => false,
            Symbol::Comment(_) if self.ended => !self.closes_game(token, before),
            _ if self.ended => true,
            Symbol::Tag(tag) | Symbol::DamagedTag(tag) => {
                self.plies > 0 || (tag.name == "Event" && self.game.tag("Event").is_some())
            }
            Symbol::Position(_) => {
                self.plies > 0
                    || (!self.has_tags && before > self.game.span.start && self.game.items.is_empty())
            }
            _ if !self.open_variations.is_empty() => false,
            Symbol::Number(1) => {
                self.plies > 1 && token.starts_line && !self.text[token.span.end..].starts_with("..")
            }
            Symbol::Word(_) if token.starts_line && self.plies > 0 => {
                self.is_title(token) || (!self.numbered && self.plies > 2 && self.is_own_game(token))
            }
            _ => false,
        }
    }

    /// Whether a comment on a line after the result is this game's, and not the next one's.
    fn closes_game(&self, comment: &Token, before: usize) -> bool {
        let follows_blank_line = self.text[before..comment.span.start].matches('\n').count() > 1;
        self.scanner.clone().next().is_none_or(|next| next.starts_line && !follows_blank_line)
    }

    /// The symbols from this token to the end of its line.
    fn line(&self, token: &Token) -> impl Iterator<Item = Symbol<'a>> + use<'a> {
        let mut tokens = Scanner::new(self.text, token.span.start);
        let first = tokens.next();
        let others = tokens.take_while(|token| !token.starts_line);
        first.into_iter().chain(others).map(|token| token.symbol)
    }

    /// Whether this is a line of prose that heads a game.
    pub(super) fn is_title(&self, token: &Token) -> bool {
        let is_prose = |symbol: Symbol| match symbol {
            Symbol::Word(word) => Word::parse(word, self.letters).is_none() && !word.starts_with('['),
            _ => true,
        };
        let starts_with_prose =
            matches!(token.symbol, Symbol::Word(word) if Word::parse(word, self.letters).is_none());
        if !starts_with_prose || !self.line(token).all(is_prose) {
            return false;
        }
        let mut line_starts = self.scanner.clone().take(LOOK_AHEAD).filter(|next| next.starts_line);
        if self.plies == 0 {
            return line_starts.next().is_some();
        }
        let after_prose = line_starts.find(|next| !matches!(next.symbol, Symbol::Word(_)));
        after_prose.is_some_and(|next| {
            matches!(next.symbol, Symbol::Tag(_) | Symbol::Position(_) | Symbol::Number(1))
        })
    }

    /// In a list without numbers, whether this line reads from the start, and not from here.
    fn is_own_game(&self, token: &Token) -> bool {
        let alone = self.playable_moves(token, &self.game.start);
        let going_on = || self.playable_moves(token, &self.replay.now().chess);
        alone > 2 && (matches!(self.progress, Progress::Stopped) || alone > going_on())
    }

    /// How many of the moves on this token's line can be played from a position.
    fn playable_moves(&self, token: &Token, start: &Chess) -> usize {
        let mut chess = start.clone();
        let mut count = 0;
        for symbol in self.line(token) {
            let Symbol::Word(word) = symbol else { continue };
            let Some(Ok(Some(played))) = Word::parse(word, self.letters).map(|word| word.resolve(&chess))
            else {
                break;
            };
            chess.play_unchecked(played);
            count += 1;
        }
        count
    }
}
