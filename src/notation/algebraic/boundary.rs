//! Where one algebraic game ends and the next begins.

use shakmaty::{Chess, Position};

use super::{
    Builder,
    scan::{Scanner, Symbol, Token},
    word::Word,
};

/// How many tokens after a title its game is looked for.
const LOOK_AHEAD: usize = 200;

impl<'a> Builder<'a> {
    pub(super) fn starts_next_game(&self, token: &Token) -> bool {
        match &token.symbol {
            Symbol::Comment(_) if !token.starts_line => false,
            _ if self.ended => true,
            Symbol::Tag(tag) => self.plies > 0 || (tag.name == "Event" && self.game.tag("Event").is_some()),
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
            Symbol::Word(word) => Word::parse(word).is_none() && !word.starts_with('['),
            _ => true,
        };
        let starts_with_prose = matches!(token.symbol, Symbol::Word(word) if Word::parse(word).is_none());
        if !starts_with_prose || !self.line(token).all(is_prose) {
            return false;
        }
        let mut line_starts = self.scanner.clone().take(LOOK_AHEAD).filter(|next| next.starts_line);
        if self.plies == 0 {
            return line_starts.next().is_some();
        }
        let after_prose = line_starts.find(|next| !matches!(next.symbol, Symbol::Word(_)));
        after_prose.is_some_and(|next| matches!(next.symbol, Symbol::Tag(_) | Symbol::Number(1)))
    }

    /// In a list without numbers, whether this line reads from the start, and not from here.
    fn is_own_game(&self, token: &Token) -> bool {
        let alone = self.playable_moves(token, &self.game.start);
        let going_on = || self.playable_moves(token, &self.replay.now().chess);
        alone > 2 && (self.game.problem.is_some() || alone > going_on())
    }

    /// How many of the moves on this token's line can be played from a position.
    fn playable_moves(&self, token: &Token, start: &Chess) -> usize {
        let mut chess = start.clone();
        let mut count = 0;
        for symbol in self.line(token) {
            let Symbol::Word(word) = symbol else { continue };
            let Some(Ok(Some(played))) = Word::parse(word).map(|word| word.resolve(&chess)) else { break };
            chess.play_unchecked(played);
            count += 1;
        }
        count
    }
}
