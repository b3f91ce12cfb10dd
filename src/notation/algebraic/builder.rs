//! One algebraic game in the making.

use shakmaty::{Chess, Move, Position};

use super::{
    diagnosis,
    scan::{Scanner, Symbol, Token},
    word::Word,
};
use crate::{
    fault::Span,
    notation::{
        Game, Glyph, Item, Letters, MoveNumber, Notation, Problem, Replay, Side,
        book::heading,
        game::Tag,
        names::PrintedMove,
        note::{Assumption, Remark},
        problem::Cause,
    },
    words::is_dash,
};

/// How deep variations may nest.
const DEEPEST: usize = 1000;

/// A stretch of text as it reads in one language's letters.
pub struct Attempt<'a> {
    pub game: Game<'a>,
    /// Prose and lone positions are not.
    pub is_game: bool,
    /// How many moves start with a letter that is no piece's in that language.
    pub strays: usize,
    pub first_move: Span,
}

struct PrintedNumber {
    value: u32,
    span: Span,
}

/// Where the reader is, with regard to a fault.
pub(super) enum Progress {
    Reading,
    /// Passes over the rest of a variation, which lies this many deep.
    SkippingSideLine {
        problem: Box<Problem>,
        depth: usize,
    },
    Stopped,
}

pub struct Builder<'a> {
    pub(super) text: &'a str,
    pub(super) scanner: Scanner<'a>,
    pub(super) letters: Letters,
    pub(super) game: Game<'a>,
    pub(super) replay: Replay,
    pub(super) progress: Progress,
    /// Words that stood for moves in the main line, read or not.
    pub(super) plies: usize,
    /// The moves read so far, in all lines.
    moves: usize,
    /// Whether any word has the form of a move.
    has_move_word: bool,
    strays: usize,
    pub(super) numbered: bool,
    /// The number before the next move.
    number: Option<PrintedNumber>,
    /// Where each open variation starts, those past a fault included.
    pub(super) open_variations: Vec<usize>,
    /// Whether the current line has a move, to which a variation could be the alternative.
    has_move: bool,
    /// Where the main line's first and last moves are printed.
    first_move: Span,
    last_move: Span,
    /// The lines of prose above the moves.
    titles: Vec<&'a str>,
    pub(super) has_tags: bool,
    pub(super) ended: bool,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, at: usize, start: &Chess, letters: Letters) -> Self {
        Self {
            text,
            scanner: Scanner::new(text, at),
            letters,
            game: Game::new(at, start.clone(), Notation::Algebraic(letters)),
            replay: Replay::new(start),
            progress: Progress::Reading,
            plies: 0,
            moves: 0,
            has_move_word: false,
            strays: 0,
            numbered: false,
            number: None,
            open_variations: Vec::new(),
            has_move: false,
            first_move: at..at,
            last_move: at..at,
            titles: Vec::new(),
            has_tags: false,
            ended: false,
        }
    }

    pub fn read(mut self) -> Attempt<'a> {
        loop {
            let before = self.scanner.at;
            let Some(token) = self.scanner.next() else { return self.finish() };
            if self.starts_next_game(&token, before) {
                self.scanner.at = before;
                return self.finish();
            }
            self.take(token);
        }
    }

    fn is_reading(&self) -> bool {
        matches!(self.progress, Progress::Reading)
    }

    fn push(&mut self, item: Item<'a>) {
        if self.is_reading() {
            self.replay.follow(&item);
            self.game.items.push(item);
        }
    }

    fn refuse(&mut self, span: Span, cause: Cause) {
        self.stop_line(Problem::new(span, cause, &self.replay.now().chess));
    }

    /// Stops the line that is being read, unless it has stopped already.
    fn stop_line(&mut self, mut problem: Box<Problem>) {
        match (&self.progress, self.open_variations.len()) {
            (Progress::Reading, 0) => self.stop_game(problem),
            (Progress::Reading, depth) => {
                problem.side_line = Some(self.moves);
                self.progress = Progress::SkippingSideLine { problem, depth };
            }
            _ => {}
        }
    }

    fn stop_game(&mut self, problem: Box<Problem>) {
        if let Some(in_side_line) = self.game.problem.replace(problem) {
            self.game.note(&in_side_line.span, Remark::SideLineStops(in_side_line.cause));
        }
        self.progress = Progress::Stopped;
    }

    /// Goes on after a variation that a fault has cut short, and that ends here.
    fn leave_side_line(&mut self, end: usize) {
        let Progress::SkippingSideLine { problem, .. } = &self.progress else { return };
        let problem = problem.clone();
        self.progress = Progress::Reading;
        self.push(Item::Comment(problem.comment(&self.text[problem.span.start..end]).into()));
        match self.game.problem {
            None => self.game.problem = Some(problem),
            Some(_) => self.game.note(&problem.span, Remark::SideLineStops(problem.cause)),
        }
    }

    fn take(&mut self, token: Token<'a>) {
        if self.plies == 0 && token.starts_line && self.is_title(&token) {
            self.scanner.at = token.span.start;
            return self.titles.push(self.scanner.rest_of_line());
        }
        let span = token.span;
        match token.symbol {
            Symbol::Tag(tag) => {
                self.has_tags = true;
                self.add_tag(tag, span);
            }
            Symbol::DamagedTag(tag) => {
                self.has_tags = true;
                self.game.note(&span, Remark::TagMended(self.text[span.clone()].to_owned()));
                self.add_tag(tag, span);
            }
            Symbol::Position(fen) => self.add_tag(Tag { name: "FEN".into(), value: fen.into() }, span),
            Symbol::Comment(comment) if comment.contains("\\}") => {
                self.push(Item::Comment(comment.replace("\\}", "}").into()));
            }
            Symbol::Comment(comment) => self.push(Item::Comment(comment.into())),
            Symbol::Unclosed => self.refuse(span.start..span.start + 1, Cause::UnclosedComment),
            Symbol::Number(value) => {
                self.numbered = true;
                self.number = Some(PrintedNumber { value, span });
            }
            Symbol::Glyph(glyph) => self.glyph(glyph, span),
            Symbol::Open => self.open(span),
            Symbol::Close => self.close(span),
            Symbol::Result(_) if !self.open_variations.is_empty() => {}
            Symbol::Result(result) => {
                self.game.add_result(result, &span);
                self.ended = true;
            }
            Symbol::Word(word) => self.word(word, span),
        }
    }

    fn add_tag(&mut self, tag: Tag<'a>, span: Span) {
        let sets_position = tag.name == "FEN";
        self.game.add_tag(tag, span);
        if sets_position {
            self.replay = Replay::new(&self.game.start);
        }
        if self.game.problem.is_some() {
            self.progress = Progress::Stopped;
        }
    }

    /// A sign after a number stands in a move's place, and so may the N of `N f3`.
    fn glyph(&mut self, glyph: Glyph, span: Span) {
        let printed = &self.text[span.clone()];
        if printed == "N" && self.may_be_knight() {
            let end = self.scanner.next().map_or(span.end, |square| square.span.end);
            self.count_ply(&span);
            let text = &self.text[span.start..end];
            self.stop_line(diagnosis::unreadable(
                text,
                span.start..end,
                &self.replay.now().chess,
                self.letters,
            ));
        } else if self.number.is_some() && !printed.starts_with('$') {
            self.word(printed, span);
        } else if self.has_move {
            self.push(Item::Glyph(glyph));
        }
    }

    /// Whether the next word would be a legal move with an N before it.
    fn may_be_knight(&self) -> bool {
        let Some(Token { symbol: Symbol::Word(next), .. }) = self.scanner.clone().next() else {
            return false;
        };
        let joined = Word::parse(&format!("N{next}"), self.letters);
        joined.is_some_and(|word| !word.candidates(&self.replay.now().chess).is_empty())
    }

    fn open(&mut self, bracket: Span) {
        if !self.has_move {
            self.refuse(bracket.clone(), Cause::VariationOfNoMove);
        } else if self.open_variations.len() == DEEPEST {
            self.refuse(bracket.clone(), Cause::NestedTooDeep { deepest: DEEPEST });
        }
        self.open_variations.push(bracket.start);
        self.has_move = false;
        self.number = None;
        self.push(Item::Open);
    }

    fn close(&mut self, bracket: Span) {
        let open = self.open_variations.len();
        if matches!(self.progress, Progress::SkippingSideLine { depth, .. } if depth == open) {
            self.leave_side_line(bracket.start);
        }
        if self.open_variations.pop().is_none() {
            self.refuse(bracket, Cause::UnopenedVariation);
        }
        self.number = None;
        self.end_variation();
    }

    /// One without a move leaves only its comments.
    fn end_variation(&mut self) {
        self.push(Item::Close);
        self.has_move = true;
        if self.is_reading()
            && let [inside @ .., Item::Close] = &self.game.items[..]
            && let Some(open) = inside.iter().rposition(|item| !matches!(item, Item::Comment(_)))
            && inside[open] == Item::Open
        {
            self.game.items.pop();
            self.game.items.remove(open);
        }
    }

    fn count_ply(&mut self, span: &Span) {
        if self.open_variations.is_empty() {
            if self.plies == 0 {
                self.first_move = span.clone();
            }
            self.plies += 1;
            self.last_move = span.clone();
        }
    }

    fn word(&mut self, text: &'a str, span: Span) {
        let number = self.number.take();
        if self.plies == 0
            && self.is_reading()
            && let Some(number) = &number
        {
            self.start_at(number.value, number.span.start..span.end);
        }
        if !text.starts_with('[') {
            self.count_ply(&span);
        }
        let word = Word::parse(text, self.letters);
        self.has_move_word |= word.is_some();
        self.strays += usize::from(starts_with_stray_letter(text, self.letters));
        if !self.is_reading() {
            return;
        }
        let chess = &self.replay.now().chess;
        let Some(word) = word else {
            return self.stop_line(diagnosis::unreadable(text, span, chess, self.letters));
        };
        if let Some(number) = &number
            && self.skips_a_move(number, word)
        {
            return self
                .refuse(number.span.start..number.span.start, Cause::MissingMove(MoveNumber::of(chess)));
        }
        match word.resolve(chess) {
            Ok(played) => self.play(word, played, span, number),
            Err(mismatch) => {
                self.stop_line(diagnosis::mismatched(word, mismatch, text, span, chess, self.letters))
            }
        }
    }

    fn start_at(&mut self, first_number: u32, span: Span) {
        if first_number > 1 {
            self.game.start_at_number(first_number, span);
            self.replay = Replay::new(&self.game.start);
            if self.game.problem.is_some() {
                self.progress = Progress::Stopped;
            }
        }
    }

    /// Whether a number shows that the move which is due is not printed. A number that only runs
    /// ahead may be a misprint, if its move can be played.
    fn skips_a_move(&self, number: &PrintedNumber, word: Word) -> bool {
        let chess = &self.replay.now().chess;
        let due = chess.fullmoves().get();
        let after = self.text[number.span.end..].trim_start_matches(['.', ' ']);
        let dots = &self.text[number.span.end..self.text.len() - after.len()];
        let is_blacks = after.starts_with('…') || dots.matches('.').count() > 2;
        match Side::to_move(chess) {
            Side::White if is_blacks => number.value == due,
            Side::Black if !is_blacks && number.value == due + 1 => self.moves > 0,
            _ => number.value > due && self.game.notes.is_empty() && word.resolve(chess).is_err(),
        }
    }

    /// Adds a move to the game, with a note if something had to be assumed.
    fn play(&mut self, word: Word, played: Option<Move>, span: Span, number: Option<PrintedNumber>) {
        self.has_move = true;
        self.moves += 1;
        self.push(Item::Move(played, span.clone()));
        let text = &self.text[span.clone()];
        let before = &self.replay.before().chess;
        let mut assumption = played.and_then(|played| word.assumption(played, &self.replay.now().chess));
        // Long algebraic has a dash for captures too.
        assumption.take_if(|assumption| *assumption == Assumption::UnmarkedCapture && text.contains(is_dash));
        // After one wrong number all the others are wrong too, so only a game without notes is told.
        let is_misnumbered = number.is_some_and(|number| number.value != before.fullmoves().get());
        if is_misnumbered && assumption.is_none() && self.game.notes.is_empty() {
            assumption = Some(Assumption::OtherNumber);
        }
        if let Some(assumption) = assumption {
            self.game.note(&span, Remark::Assumed { printed: PrintedMove::new(text, before), assumption });
        }
    }

    /// A bracket that never closes may hide the rest of the main line, so it stops the game.
    fn close_open_variations(&mut self) {
        let Some(&outermost) = self.open_variations.first() else { return };
        if matches!(self.progress, Progress::Stopped) {
            return;
        }
        self.leave_side_line(self.scanner.at);
        while self.replay.depth() > 0 {
            self.end_variation();
        }
        let bracket = outermost..outermost + 1;
        self.stop_game(Problem::new(bracket, Cause::UnclosedVariation, &self.replay.now().chess));
    }

    fn finish(mut self) -> Attempt<'a> {
        self.close_open_variations();
        let mut game = self.game;
        game.span.end = self.scanner.at;
        game.keep_unread(self.text);
        let remarks = heading::take_facts(&mut game, &self.titles);
        game.items.splice(..0, remarks.into_iter().map(|remark| Item::Comment(remark.into())));
        if game.stop().is_none() {
            game.check_result(&self.replay.now().chess, &self.last_move);
        }
        let has_score = game.result.is_some_and(|result| result.is_known());
        let tries_a_move =
            self.numbered && self.plies > 0 && self.text[self.first_move.clone()].contains(char::is_numeric);
        let is_game = self.has_tags || self.has_move_word || tries_a_move || (has_score && self.plies == 0);
        Attempt { game, is_game, strays: self.strays, first_move: self.first_move }
    }
}

/// Whether a word starts as a piece's move does, but with a letter that this language lacks.
fn starts_with_stray_letter(word: &str, letters: Letters) -> bool {
    match word.as_bytes() {
        [first @ b'A'..=b'Z', rest @ ..] if letters.piece(char::from(*first)).is_none() => {
            rest.windows(2).any(|square| matches!(square, [b'a'..=b'h', b'1'..=b'8']))
        }
        _ => false,
    }
}
