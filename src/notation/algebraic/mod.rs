//! Reads PGN and bare lists of algebraic moves.

pub(super) mod scan;
mod word;

use shakmaty::{Chess, Position};

use self::{
    scan::{Scanner, Symbol, Token},
    word::Word,
};
use super::{Game, Item, Kind, Problem, Replay, position::move_number};
use crate::{
    fault::{Fault, Span},
    words::quoted,
};

/// How deep variations may nest.
const DEEPEST: usize = 1000;

pub fn count_moves(text: &str) -> usize {
    // `P-B3` would pass for b3, were the file's letter allowed to be a capital.
    let has_file = |word: &str| word.contains(|c| matches!(c, 'a'..='h' | 'O' | '0'));
    let is_move = |token: &Token| matches!(token.symbol, Symbol::Word(word) if has_file(word) && Word::parse(word).is_some());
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
    number: Option<(u32, Span)>,
    /// Where each open variation starts, those past a fault included.
    opens: Vec<usize>,
    /// Whether the current line has a move, to which a variation could be the alternative.
    has_move: bool,
    /// Where the main line's last move is printed.
    last: Span,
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
            opens: Vec::new(),
            has_move: false,
            last: at..at,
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

    fn starts_next_game(&self, token: &Token) -> bool {
        match &token.symbol {
            Symbol::Comment(_) if !token.starts_line => false,
            _ if self.ended => true,
            Symbol::Tag((name, _)) => self.plies > 0 || (name == "Event" && self.game.tag(name).is_some()),
            _ if !self.opens.is_empty() => false,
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
        tokens
            .next()
            .into_iter()
            .chain(tokens.take_while(|token| !token.starts_line))
            .map(|token| token.symbol)
    }

    /// Whether this is a line of prose that heads a game.
    fn is_title(&self, token: &Token) -> bool {
        if !matches!(token.symbol, Symbol::Word(word) if Word::parse(word).is_none()) {
            return false;
        }
        let is_prose = |symbol: Symbol| match symbol {
            Symbol::Word(word) => Word::parse(word).is_none() && !word.starts_with('['),
            _ => true,
        };
        let heads_game = |next: Token| matches!(next.symbol, Symbol::Tag(_) | Symbol::Number(1));
        let next_line = || self.scanner.clone().take(200).find(|next| next.starts_line);
        let moves_start = || {
            self.scanner
                .clone()
                .take(200)
                .find(|next| next.starts_line && !matches!(next.symbol, Symbol::Word(_)))
        };
        self.line(token).all(is_prose)
            && if self.plies == 0 { next_line().is_some() } else { moves_start().is_some_and(heads_game) }
    }

    /// In a list without numbers, whether this line reads from the start, and not from here.
    fn is_own_game(&self, token: &Token) -> bool {
        let reads_from = |start: &Chess| {
            let (mut chess, mut count) = (start.clone(), 0);
            for symbol in self.line(token) {
                if let Symbol::Word(word) = symbol {
                    let Some(Ok(Some(played))) = Word::parse(word).map(|word| word.resolve(&chess)) else {
                        break;
                    };
                    chess.play_unchecked(played);
                    count += 1;
                }
            }
            count
        };
        let alone = reads_from(&self.game.start);
        alone > 2 && (self.game.problem.is_some() || alone > reads_from(&self.replay.now().chess))
    }

    fn push(&mut self, item: Item<'a>) {
        if self.game.problem.is_none() {
            self.replay.follow(&item);
            self.game.items.push(item);
        }
    }

    fn refuse(&mut self, span: Span, cause: &str) {
        let chess = &self.replay.now().chess;
        self.game
            .problem
            .get_or_insert_with(|| Problem::new(Kind::Unreadable, Fault::new(span, cause), chess));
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
                let moves_start = tag.0 == "FEN";
                self.game.add_tag(tag, span);
                if moves_start {
                    self.replay = Replay::new(&self.game.start);
                }
            }
            Symbol::Comment(comment) => self.push(Item::Comment(comment.into())),
            Symbol::Unclosed => self.refuse(span.start..span.start + 1, "This comment has no closing brace."),
            Symbol::Number(number) => (self.numbered, self.number) = (true, Some((number, span))),
            Symbol::Glyph(glyph) if self.has_move => self.push(Item::Glyph(glyph)),
            Symbol::Glyph(_) => {}
            Symbol::Open => {
                if !self.has_move {
                    self.refuse(span.clone(), "A variation must follow the move that it replaces.");
                } else if self.opens.len() == DEEPEST {
                    self.refuse(span.clone(), &format!("Variations may nest {DEEPEST} deep at most."));
                }
                self.opens.push(span.start);
                self.has_move = false;
                self.push(Item::Open);
            }
            Symbol::Close => {
                if self.opens.pop().is_none() {
                    self.refuse(span, "This bracket closes no variation.");
                }
                self.close();
            }
            Symbol::Result(_) if !self.opens.is_empty() => {}
            Symbol::Result(result) => {
                self.game.result = self.game.result.filter(|_| result.is_unknown()).or(Some(result));
                self.ended = true;
            }
            Symbol::Word(word) => self.word(word, span),
        }
    }

    /// Ends a variation. One without a move leaves only its comments.
    fn close(&mut self) {
        self.push(Item::Close);
        self.has_move = true;
        if let (None, [inside @ .., Item::Close]) = (&self.game.problem, &self.game.items[..])
            && let Some(open) = inside.iter().rposition(|item| !matches!(item, Item::Comment(_)))
            && inside[open] == Item::Open
        {
            self.game.items.pop();
            self.game.items.remove(open);
        }
    }

    fn word(&mut self, text: &'a str, span: Span) {
        let is_first = self.plies == 0;
        if self.opens.is_empty() && !text.starts_with('[') {
            self.plies += 1;
            self.last = span.clone();
        }
        let number = self.number.take();
        if self.game.problem.is_some() {
            return;
        }
        if is_first && let Some((number, place)) = &number {
            self.game.problem = self.game.needs_position(*number, &(place.start..span.end));
        }
        let chess = &self.replay.now().chess;
        let word = Word::parse(text);
        match word.ok_or(Kind::Unreadable).and_then(|word| word.resolve(chess)) {
            Err(kind) => {
                self.game.problem.get_or_insert_with(|| word::problem(text, &span, kind, chess));
            }
            Ok(_) if self.game.problem.is_some() => {}
            Ok(played) => {
                self.has_move = true;
                self.push(Item::Move(played, span.clone()));
                let (before, gave_check) = (&self.replay.before().chess, self.replay.now().chess.is_check());
                let mut assumed =
                    word.zip(played).and_then(|(word, played)| word.assumption(text, played, gave_check));
                let misnumbered = number.is_some_and(|(number, _)| number != before.fullmoves().get());
                if misnumbered && self.game.notes.is_empty() {
                    assumed = assumed.or(Some("bears another number: a move may be missing"));
                }
                if let Some(assumed) = assumed {
                    self.game.note(&span, format!("{} {} {assumed}.", move_number(before), quoted(text)));
                }
            }
        }
    }

    fn finish(mut self) -> Option<Game<'a>> {
        if let Some(&open) = self.opens.last() {
            self.refuse(open..open + 1, "This variation has no closing bracket.");
        }
        let problem = self.game.problem.take();
        while self.replay.depth() > 0 {
            self.close();
        }
        let mut game = self.game;
        game.problem = problem;
        game.span.end = self.scanner.at;
        if game.problem.is_none() {
            game.check_result(&self.replay.now().chess, &self.last);
        }
        let is_game = self.plies > 0 || self.ended || !game.tags.is_empty() || game.problem.is_some();
        (is_game || !super::start::is_initial(&game.start) && game.result.is_some()).then_some(game)
    }
}
