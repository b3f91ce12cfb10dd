//! The grammar of one descriptive move, over symbols.
//!
//! Spaces do not delimit moves: in `B x Kt Q P x B` the first could end after `Kt` or further on.
//! So [`parses`] gives every way in which a move can start at a token, and the caller chooses.

use shakmaty::{CastlingSide as Wing, Role};

use super::{
    Action, FileName, Language, Man, Pattern, Place, Sign,
    lexicon::{Gap, Symbol, Symbol::*, Token},
};

#[derive(Clone, Copy, Debug)]
pub struct Parse {
    pub pattern: Pattern,
    /// The index of the first token after the move and its signs.
    pub end: usize,
}

/// A place among the tokens of one move, which never spans paragraphs.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
    language: Language,
    /// The widest gap that the move may still cross.
    reach: Gap,
}

/// Up to three piece letters in English order, such as `Q Kt P`.
type Letters = [Option<Role>; 3];

fn wing(role: Role) -> Option<Wing> {
    matches!(role, Role::King | Role::Queen).then(|| Wing::from_king_side(role == Role::King))
}

fn file_name(letters: &[Option<Role>]) -> Option<FileName> {
    let is_piece = |role| matches!(role, Role::Rook | Role::Knight | Role::Bishop);
    match *letters {
        [None, Some(role)] if is_piece(role) => Some(FileName { wing: None, piece: Some(role) }),
        [None, Some(role)] => Some(FileName { wing: Some(wing(role)?), piece: None }),
        [Some(side), Some(role)] if is_piece(role) => {
            Some(FileName { wing: Some(wing(side)?), piece: Some(role) })
        }
        _ => None,
    }
}

fn man(letters: Letters) -> Option<Man> {
    let role = letters[2]?;
    let prefix = match (letters, role) {
        ([None, None, _], _) => None,
        (_, Role::Pawn) => Some(file_name(&letters[..2])?),
        ([None, ..], _) => Some(FileName { piece: None, ..file_name(&letters[1..])? }),
        _ => return None,
    };
    Some(Man { role, prefix, place: None })
}

impl<'a> Cursor<'a> {
    fn peek(self) -> Option<Token> {
        self.tokens.get(self.at).copied().filter(|token| token.gap <= self.reach)
    }

    /// The next symbol and the place after it. A full stop after a symbol belongs to it.
    fn next(self) -> Option<(Symbol, Self)> {
        let symbol = self.peek()?.symbol;
        let is_stop = |at: usize| {
            self.tokens.get(at).is_some_and(|token| token.symbol == Dot && token.gap == Gap::None)
        };
        let length = 1 + usize::from(is_stop(self.at + 1) && !is_stop(self.at + 2));
        Some((symbol, Self { at: self.at + length, reach: self.reach.min(Gap::Line), ..self }))
    }

    fn after(self, wanted: Symbol) -> Option<Self> {
        self.next().filter(|(symbol, _)| *symbol == wanted).map(|(_, after)| after)
    }

    fn skip(self, skipped: &[Symbol]) -> Self {
        let step = |cursor: &Self| {
            cursor.next().filter(|(symbol, _)| skipped.contains(symbol)).map(|(_, after)| after)
        };
        std::iter::successors(Some(self), step).take(6).last().unwrap_or(self)
    }

    /// Each run of one, two or three letters that starts here.
    fn letters(self) -> impl Iterator<Item = (Letters, Self)> + use<'a> {
        let mut read = Vec::new();
        let mut cursor = self;
        std::iter::from_fn(move || {
            let (Piece(role), after) = cursor.next()? else { return None };
            cursor = after;
            read.insert(if self.language == Language::English { 0 } else { read.len() }, role);
            Some(([2, 1, 0].map(|i| read.get(i).copied()), after))
        })
        .take(3)
    }

    fn rank(self) -> Option<(u8, Self)> {
        match self.next()? {
            (Number(rank @ 1..=8), after) => Some((rank as u8, after.skip(&[Square]))),
            (Rank(rank @ 1..=8), after) => Some((rank, after.skip(&[Square]))),
            (Square, after) => Some((1, after)),
            _ => None,
        }
    }

    fn files(self) -> impl Iterator<Item = (FileName, Self)> + use<'a> {
        self.letters().take(2).filter_map(|(letters, after)| Some((file_name(&letters[1..])?, after)))
    }

    /// Each place that starts here; its file or its rank may be missing.
    fn places(self, mover: Man) -> Vec<(Place, Self)> {
        if self.language == Language::Spanish {
            let (rank, after) = self.rank().map_or((None, self), |(rank, after)| (Some(rank), after));
            let with_file = after.files().map(|(file, after)| (Place { file: Some(file), rank }, after));
            return with_file.chain(rank.map(|_| (Place { file: None, rank }, after))).collect();
        }
        let own = self.after(Own).map(|after| after.skip(&[Filler]));
        let own_wing = own.and_then(|_| wing(mover.role).or_else(|| mover.prefix?.wing));
        let own_file = own.map(|_| FileName {
            wing: own_wing,
            piece: Some(mover.role).filter(|&role| wing(role).is_none()),
        });
        let start = own.unwrap_or(self);
        let named = start
            .files()
            .map(|(file, after)| (Some(FileName { wing: file.wing.or(own_wing), ..file }), after));
        let mut places = Vec::new();
        for (file, after) in named.chain([(own_file, start)]) {
            places.extend(after.rank().map(|(rank, after)| (Place { file, rank: Some(rank) }, after)));
            places.extend((after.at > start.at).then_some((Place { file, rank: None }, after)));
        }
        places
    }

    /// Each way to read a mover or a victim here, with or without a place after it.
    fn men(self) -> Vec<(Man, Self)> {
        let mut men = Vec::new();
        for (man, after) in self.letters().filter_map(|(letters, after)| Some((man(letters)?, after))) {
            men.push((man, after));
            let Some((opening @ (Open(b'(') | Slash | Filler), inside)) = after.next() else { continue };
            for (place, end) in inside.skip(&[Filler]).places(man) {
                let end = if opening == Open(b'(') { end.after(Close(b'(')) } else { Some(end) };
                men.extend(end.map(|end| (Man { place: Some(place), ..man }, end)));
            }
        }
        men
    }

    fn castling(self) -> Vec<(Option<Wing>, Self)> {
        let again = |cursor: Self| cursor.after(Dash)?.after(Number(0));
        if let Some(twice) = self.after(Number(0)).and_then(again) {
            return vec![
                again(twice).map_or((Some(Wing::KingSide), twice), |thrice| (Some(Wing::QueenSide), thrice)),
            ];
        }
        let with_king = self.after(Piece(Role::King)).unwrap_or(self);
        let Some(bare) = with_king.after(Castles) else { return Vec::new() };
        let inside = bare.skip(&[Comma, Open(b'('), Filler, Own]);
        let named = inside.next().and_then(|(symbol, after)| match symbol {
            Piece(role) => Some((wing(role)?, after)),
            Short => Some((Wing::KingSide, after)),
            Long | Queens => Some((Wing::QueenSide, after)),
            _ => None,
        });
        let mut ways = vec![(None, bare)];
        if let Some((wing, after)) = named {
            let ends = [after, after.after(Piece(Role::Rook)).unwrap_or(after), after.skip(&[Dash, Side])];
            let opened = self.tokens[bare.at..inside.at].iter().any(|token| token.symbol == Open(b'('));
            let closed =
                ends.into_iter().filter_map(|end| if opened { end.after(Close(b'(')) } else { Some(end) });
            ways.extend(closed.map(|end| (Some(wing), end)));
        }
        ways
    }

    /// Each thing that a mover can be said to do here.
    fn actions(self, mover: Man) -> Vec<(Action, Self)> {
        let squares = |from: Self| from.places(mover).into_iter().filter(|(place, _)| place.file.is_some());
        let ranked = |from: Self| squares(from).filter(|(place, _)| place.rank.is_some());
        let Some((symbol, after)) = self.next() else { return Vec::new() };
        match symbol {
            Dash => squares(after.skip(&[Filler, Dash]))
                .filter(|(place, _)| place.rank.is_some() || mover.role != Role::Pawn)
                .map(|(place, end)| (Action::To(Place { rank: place.rank.or(Some(1)), ..place }), end))
                .collect(),
            Takes => {
                let after = after.skip(&[Filler]);
                let victims = after.men().into_iter().map(|(victim, end)| (Action::Takes(victim), end));
                let mut actions: Vec<_> =
                    victims.chain(ranked(after).map(|(place, end)| (Action::TakesOn(place), end))).collect();
                let is_verb = self.peek().is_some_and(|token| token.span().len() > 3);
                actions.extend(
                    (is_verb && actions.is_empty()).then_some((Action::TakesOn(Place::default()), after)),
                );
                actions
            }
            Steps(steps) if mover.role == Role::Pawn => {
                vec![(Action::Advances(steps), after.skip(&[Square]))]
            }
            Interposes => vec![(Action::Interposes, after)],
            Moves if after.after(Dash).is_some() => after.actions(mover),
            Moves => vec![(Action::Any, after)],
            Check | Mate | Queens | Becoming | Discovered | Double | Filler => vec![(Action::Any, self)],
            _ => ranked(self).map(|(place, end)| (Action::To(place), end)).collect(),
        }
    }

    fn new_piece(self) -> Option<(Role, Self)> {
        match self.next()? {
            (Piece(role), after) if !matches!(role, Role::Pawn | Role::King) => Some((role, after)),
            _ => None,
        }
    }

    /// Adds one sign to the pattern, if one stands here.
    fn sign(self, pattern: &mut Pattern) -> Option<Self> {
        let start = self.skip(&[Comma, Open(b'('), And, Filler]);
        let skipped = |symbol| self.tokens[self.at..start.at].iter().any(|token| token.symbol == symbol);
        let ((symbol, after), gap) = (start.next()?, self.peek()?.gap);
        let promotes = pattern.man.role == Role::Pawn && pattern.promotion.is_none();
        let on_last_rank =
            matches!(pattern.action, Action::To(to) | Action::TakesOn(to) if to.rank == Some(8));
        // "and mates in two" speaks of later moves.
        let goes_on =
            after.peek().is_some_and(|next| next.gap == Gap::Space && matches!(next.symbol, Word | Filler));
        let mut sign = Sign::Absent;
        let mut end = after;
        match symbol {
            Check | Plus if symbol == Check || after.after(Plus).is_none() => sign = Sign::Check,
            Plus => (sign, end) = (Sign::DoubleOrMate, after.skip(&[Plus])),
            Discovered | Double => {
                end = after.skip(&[Dash, Check, Plus]);
                sign = if symbol == Double { Sign::Double } else { Sign::Discovered };
                (end.at > after.at || pattern.sign != Sign::Absent).then_some(())?;
            }
            Mate if goes_on => return None,
            Mate => sign = if gap > Gap::Space || skipped(And) { Sign::Announced } else { Sign::Mate },
            EnPassant if pattern.man.role == Role::Pawn => pattern.en_passant = true,
            Mark => {}
            Queens if promotes => pattern.promotion = Some(Role::Queen),
            Equals | Slash | Becoming if promotes => {
                let role;
                (role, end) = after.skip(&[Filler, Dash]).new_piece()?;
                pattern.promotion = Some(role);
            }
            Piece(_) if promotes => {
                let bracketed = skipped(Open(b'(')) && after.after(Close(b'(')).is_some();
                (bracketed || (on_last_rank && gap == Gap::None && start.at == self.at)).then_some(())?;
                pattern.promotion = Some(start.new_piece()?.0);
            }
            _ => return None,
        }
        pattern.sign = pattern.sign.max(sign);
        Some(end)
    }

    /// Adds the signs that follow on this line. Brackets that they open must close.
    fn signs(self, mut pattern: Pattern) -> Parse {
        let mut kept = Parse { pattern, end: self.at };
        let (mut cursor, mut depth) = (self, 0);
        for _ in 0..8 {
            // Wrapped text may put a sign on the next line; `layout` deals with columns.
            let Some(mut end) = cursor.sign(&mut pattern) else { break };
            depth +=
                cursor.tokens[cursor.at..end.at].iter().filter(|token| token.symbol == Open(b'(')).count();
            while depth > 0
                && let Some(closed) = end.after(Close(b'('))
            {
                (end, depth) = (closed, depth - 1);
            }
            cursor = end;
            if depth == 0 {
                kept = Parse { pattern, end: cursor.at };
            }
        }
        kept
    }
}

/// Every move that starts at a token.
pub fn parses(tokens: &[Token], at: usize, language: Language) -> Vec<Parse> {
    let start = Cursor { tokens, at, language, reach: Gap::Paragraph };
    let castles = start
        .castling()
        .into_iter()
        .map(|(wing, end)| (Pattern::new(Man::plain(Role::King), Action::Castles(wing)), end));
    let moves = start.men().into_iter().flat_map(|(mover, after)| {
        after.actions(mover).into_iter().map(move |(action, end)| (Pattern::new(mover, action), end))
    });
    let signed = castles.chain(moves).filter_map(|(pattern, end)| {
        let parse = Cursor { reach: Gap::Wide, ..end }.signs(pattern);
        let says_something = pattern.action != Action::Any
            || parse.end > end.at
            || tokens[at..end.at].iter().any(|t| t.symbol == Moves);
        says_something.then_some(parse)
    });
    signed.collect()
}

/// The pattern with the signs that start a line at this token, if there are any.
pub fn late_signs(pattern: Pattern, tokens: &[Token], at: usize, language: Language) -> Option<Parse> {
    let mut parse = Cursor { tokens, at, language, reach: Gap::Line }.signs(pattern);
    // On a line of its own, "Mate" closes the game.
    if parse.pattern.sign == Sign::Mate && pattern.sign != Sign::Mate {
        parse.pattern.sign = pattern.sign.max(Sign::Announced);
    }
    (parse.end > at).then_some(parse)
}
