//! Reads PGN and bare lists of algebraic moves.

mod boundary;
mod diagnosis;
pub(super) mod scan;
pub(super) mod tag;
mod word;

use shakmaty::{Chess, Move, Position};

use self::{
    scan::{Scanner, Symbol, Token},
    word::Word,
};
use super::{
    Game, Item, Problem, Replay,
    names::PrintedMove,
    note::{Assumption, Remark},
    problem::Cause,
    start,
};
use crate::fault::Span;

/// How deep variations may nest.
const DEEPEST: usize = 1000;

pub fn count_moves(text: &str) -> usize {
    // `P-B3` would pass for b3, were the file's letter allowed to be a capital.
    let has_file = |word: &str| word.contains(|c| matches!(c, 'a'..='h' | 'O' | '0'));
    let is_move = |token: &Token| match token.symbol {
        Symbol::Word(word) => has_file(word) && Word::parse(word).is_some(),
        _ => false,
    };
    Scanner::new(text, 0).filter(is_move).count()
}

pub struct Reader {
    at: usize,
    start: Chess,
}

impl Reader {
    pub fn new(start: Chess) -> Self {
        Self { at: 0, start }
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<Game<'a>> {
        let mut builder = Builder::new(text, self.at, &self.start);
        builder.read();
        self.at = builder.scanner.at;
        builder.finish()
    }
}

struct PrintedNumber {
    value: u32,
    span: Span,
}

/// One game in the making.
struct Builder<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    game: Game<'a>,
    replay: Replay,
    /// Words that stood for moves in the main line, read or not.
    plies: usize,
    numbered: bool,
    /// The number before the next move.
    number: Option<PrintedNumber>,
    /// Where each open variation starts, those past a fault included.
    open_variations: Vec<usize>,
    /// Whether the current line has a move, to which a variation could be the alternative.
    has_move: bool,
    /// Where the main line's last move is printed.
    last_move: Span,
    ended: bool,
}

impl<'a> Builder<'a> {
    fn new(text: &'a str, at: usize, start: &Chess) -> Self {
        Self {
            text,
            scanner: Scanner::new(text, at),
            game: Game::new(at, start.clone()),
            replay: Replay::new(start),
            plies: 0,
            numbered: false,
            number: None,
            open_variations: Vec::new(),
            has_move: false,
            last_move: at..at,
            ended: false,
        }
    }

    fn read(&mut self) {
        loop {
            let before = self.scanner.at;
            let Some(token) = self.scanner.next() else { return };
            if self.starts_next_game(&token) {
                self.scanner.at = before;
                return;
            }
            self.take(token);
        }
    }

    fn push(&mut self, item: Item<'a>) {
        if self.game.problem.is_none() {
            self.replay.follow(&item);
            self.game.items.push(item);
        }
    }

    /// Stops the game here, unless it has stopped already.
    fn refuse(&mut self, span: Span, cause: Cause) {
        if self.game.problem.is_none() {
            self.game.problem = Some(Problem::new(span, cause, &self.replay.now().chess));
        }
    }

    fn take(&mut self, token: Token<'a>) {
        if self.plies == 0 && token.starts_line && self.is_title(&token) {
            self.scanner.at = token.span.start;
            let title = self.scanner.rest_of_line();
            return self.push(Item::Comment(title.into()));
        }
        let span = token.span;
        match token.symbol {
            Symbol::Tag(tag) => {
                let sets_position = tag.name == "FEN";
                self.game.add_tag(tag, span);
                if sets_position {
                    self.replay = Replay::new(&self.game.start);
                }
            }
            Symbol::Comment(comment) => self.push(Item::Comment(comment.into())),
            Symbol::Unclosed => self.refuse(span.start..span.start + 1, Cause::UnclosedComment),
            Symbol::Number(value) => {
                self.numbered = true;
                self.number = Some(PrintedNumber { value, span });
            }
            Symbol::Glyph(glyph) if self.has_move => self.push(Item::Glyph(glyph)),
            Symbol::Glyph(_) => {}
            Symbol::Open => self.open(span),
            Symbol::Close => {
                if self.open_variations.pop().is_none() {
                    self.refuse(span, Cause::UnopenedVariation);
                }
                self.close();
            }
            Symbol::Result(_) if !self.open_variations.is_empty() => {}
            Symbol::Result(result) => {
                // A star does not overrule the Result tag.
                if result.is_known() || self.game.result.is_none() {
                    self.game.result = Some(result);
                }
                self.ended = true;
            }
            Symbol::Word(word) => self.word(word, span),
        }
    }

    fn open(&mut self, bracket: Span) {
        if !self.has_move {
            self.refuse(bracket.clone(), Cause::VariationOfNoMove);
        } else if self.open_variations.len() == DEEPEST {
            self.refuse(bracket.clone(), Cause::NestedTooDeep { deepest: DEEPEST });
        }
        self.open_variations.push(bracket.start);
        self.has_move = false;
        self.push(Item::Open);
    }

    /// Ends a variation. One without a move leaves only its comments.
    fn close(&mut self) {
        self.push(Item::Close);
        self.has_move = true;
        if self.game.problem.is_none()
            && let [inside @ .., Item::Close] = &self.game.items[..]
            && let Some(open) = inside.iter().rposition(|item| !matches!(item, Item::Comment(_)))
            && inside[open] == Item::Open
        {
            self.game.items.pop();
            self.game.items.remove(open);
        }
    }

    fn word(&mut self, text: &'a str, span: Span) {
        let is_first = self.plies == 0;
        if self.open_variations.is_empty() && !text.starts_with('[') {
            self.plies += 1;
            self.last_move = span.clone();
        }
        let number = self.number.take();
        if is_first && let Some(number) = &number {
            self.game.check_first_number(number.value, number.span.start..span.end);
        }
        if self.game.problem.is_some() {
            return;
        }
        let chess = &self.replay.now().chess;
        let Some(word) = Word::parse(text) else {
            self.game.problem = Some(diagnosis::unreadable(text, span, chess));
            return;
        };
        match word.resolve(chess) {
            Ok(played) => self.play(word, played, span, number),
            Err(mismatch) => {
                self.game.problem = Some(diagnosis::mismatched(word, mismatch, text, span, chess))
            }
        }
    }

    /// Adds a move to the game, with a note if something had to be assumed.
    fn play(&mut self, word: Word, played: Option<Move>, span: Span, number: Option<PrintedNumber>) {
        self.has_move = true;
        self.push(Item::Move(played, span.clone()));
        let text = &self.text[span.clone()];
        let before = &self.replay.before().chess;
        let mut assumption =
            played.and_then(|played| word.assumption(text, played, &self.replay.now().chess));
        // After one wrong number all the others are wrong too, so only a game without notes is told.
        let is_misnumbered = number.is_some_and(|number| number.value != before.fullmoves().get());
        if is_misnumbered && assumption.is_none() && self.game.notes.is_empty() {
            assumption = Some(Assumption::OtherNumber);
        }
        if let Some(assumption) = assumption {
            self.game.note(&span, Remark::Assumed { printed: PrintedMove::new(text, before), assumption });
        }
    }

    fn finish(mut self) -> Option<Game<'a>> {
        if let Some(&open) = self.open_variations.last() {
            self.refuse(open..open + 1, Cause::UnclosedVariation);
        }
        let problem = self.game.problem.take();
        while self.replay.depth() > 0 {
            self.close();
        }
        let mut game = self.game;
        game.problem = problem;
        game.span.end = self.scanner.at;
        if game.problem.is_none() {
            game.check_result(&self.replay.now().chess, &self.last_move);
        }
        let is_game = self.plies > 0 || self.ended || !game.tags.is_empty() || game.problem.is_some();
        let is_position_with_result = !start::is_initial(&game.start) && game.result.is_some();
        (is_game || is_position_with_result).then_some(game)
    }
}
