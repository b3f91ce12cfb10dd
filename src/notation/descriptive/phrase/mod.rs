//! The grammar of one descriptive move, over symbols.
//!
//! Spaces do not delimit moves: in `B x Kt Q P x B` the first could end after `Kt` or further on.
//! So [`parses`] gives every way in which a move can start at a token, and the caller chooses.

mod house_styles;
mod letters;
mod signs;

use shakmaty::{CastlingSide as Wing, Role};

use self::letters::{Letters, wing};
use super::{
    Action, FileName, Language, Man, Pattern, Place, Sign,
    token::{Bracket::Round, Gap, Symbol, Symbol::*, Token},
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
        let has_stop = is_stop(self.at + 1) && !is_stop(self.at + 2);
        let length = if has_stop { 2 } else { 1 };
        Some((symbol, Self { at: self.at + length, reach: self.reach.min(Gap::Line), ..self }))
    }

    fn after(self, wanted: Symbol) -> Option<Self> {
        self.next().filter(|(symbol, _)| *symbol == wanted).map(|(_, after)| after)
    }

    /// The place after a few of these symbols, or none.
    fn skip(self, skipped: &[Symbol]) -> Self {
        let step = |cursor: &Self| {
            cursor.next().filter(|(symbol, _)| skipped.contains(symbol)).map(|(_, after)| after)
        };
        std::iter::successors(Some(self), step).take(6).last().unwrap_or(self)
    }

    /// Whether this symbol lies between here and a later place.
    fn passes(self, symbol: Symbol, later: Self) -> bool {
        self.tokens[self.at..later.at].iter().any(|token| token.symbol == symbol)
    }

    /// Each run of one, two or three letters that starts here.
    fn letters(self) -> impl Iterator<Item = (Letters, Self)> + use<'a> {
        let mut read: Option<Letters> = None;
        let mut cursor = self;
        std::iter::from_fn(move || {
            let (Piece(role), after) = cursor.next()? else { return None };
            let letters = match read {
                Some(earlier) => earlier.followed_by(role, self.language)?,
                None => Letters::One(role),
            };
            read = Some(letters);
            cursor = after;
            Some((letters, after))
        })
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
        self.letters().take(2).filter_map(|(letters, after)| Some((letters.file_name()?, after)))
    }

    /// Each place that starts here; its file or its rank may be missing.
    fn places(self, mover: Man) -> Vec<(Place, Self)> {
        match self.language {
            Language::English => self.english_places(mover),
            Language::Spanish | Language::Portuguese => self.spanish_places(),
        }
    }

    /// The rank comes first: `3AR`.
    fn spanish_places(self) -> Vec<(Place, Self)> {
        let (rank, after) = self.rank().map_or((None, self), |(rank, after)| (Some(rank), after));
        let mut places: Vec<_> =
            after.files().map(|(file, end)| (Place { file: Some(file), rank }, end)).collect();
        if rank.is_some() {
            places.push((Place { file: None, rank }, after));
        }
        places
    }

    /// The file comes first, and "his" or "her" may stand for it or for its wing: `KB3`, `her 2d`.
    fn english_places(self, mover: Man) -> Vec<(Place, Self)> {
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
            if let Some((rank, end)) = after.rank() {
                places.push((Place { file, rank: Some(rank) }, end));
            }
            if after.at > start.at {
                places.push((Place { file, rank: None }, after));
            }
        }
        places
    }

    /// Each way to read a mover or a victim here, with or without a place after it.
    fn men(self) -> Vec<(Man, Self)> {
        let mut men = Vec::new();
        for (man, after) in self.letters().filter_map(|(letters, after)| Some((letters.man()?, after))) {
            men.push((man, after));
            let Some((opening @ (Open(Round) | Slash | Filler), inside)) = after.next() else { continue };
            for (place, end) in inside.skip(&[Filler]).places(man) {
                let end = if opening == Open(Round) { end.after(Close(Round)) } else { Some(end) };
                if let Some(end) = end {
                    men.push((Man { place: Some(place), ..man }, end));
                }
            }
        }
        men
    }

    fn castling(self) -> Vec<(Option<Wing>, Self)> {
        let again = |cursor: Self| cursor.after(Dash)?.after(Number(0));
        if let Some(twice) = self.after(Number(0)).and_then(again) {
            return match again(twice) {
                Some(thrice) => vec![(Some(Wing::QueenSide), thrice)],
                None => vec![(Some(Wing::KingSide), twice)],
            };
        }
        let with_king = self.after(Piece(Role::King)).unwrap_or(self);
        let Some(bare) = with_king.after(Castles) else { return Vec::new() };
        let inside = bare.skip(&[Comma, Open(Round), Filler, Own]);
        let named = inside.next().and_then(|(symbol, after)| match symbol {
            Piece(role) => Some((wing(role)?, after)),
            Short => Some((Wing::KingSide, after)),
            Long | Queens => Some((Wing::QueenSide, after)),
            _ => None,
        });
        let mut ways = vec![(None, bare)];
        if let Some((wing, after)) = named {
            let ends = [after, after.after(Piece(Role::Rook)).unwrap_or(after), after.skip(&[Dash, Side])];
            let opened = bare.passes(Open(Round), inside);
            let closed =
                ends.into_iter().filter_map(|end| if opened { end.after(Close(Round)) } else { Some(end) });
            ways.extend(closed.map(|end| (Some(wing), end)));
        }
        ways
    }

    /// Each place here that has a file.
    fn places_with_file(self, mover: Man) -> impl Iterator<Item = (Place, Self)> {
        self.places(mover).into_iter().filter(|(place, _)| place.file.is_some())
    }

    /// Each place here that has a file and a rank.
    fn squares(self, mover: Man) -> impl Iterator<Item = (Place, Self)> {
        self.places_with_file(mover).filter(|(place, _)| place.rank.is_some())
    }

    /// The move to each square that is named here.
    fn arrivals(self, mover: Man) -> impl Iterator<Item = (Action, Self)> {
        self.squares(mover).map(|(place, end)| (Action::To(place), end))
    }

    /// Each victim or square that may follow the sign of a capture, which stands here.
    fn captures(self, mover: Man, after_sign: Self) -> Vec<(Action, Self)> {
        let after = after_sign.skip(&[Filler]);
        let victims = after.men().into_iter().map(|(victim, end)| (Action::Takes(victim), end));
        let squares = after.squares(mover).map(|(place, end)| (Action::TakesOn(place), end));
        let mut actions: Vec<_> = victims.chain(squares).collect();
        actions.extend(after.victim_with_footnote().or_else(|| after.victim_with_file()));
        // "P. takes" may stand alone, but "Px" may not.
        let is_verb = self.peek().is_some_and(|token| token.span().len() > 3);
        if is_verb && actions.is_empty() {
            actions.push((Action::TakesOn(Place::default()), after));
        }
        actions
    }

    /// Each thing that a mover can be said to do here.
    fn actions(self, mover: Man) -> Vec<(Action, Self)> {
        let Some((symbol, after)) = self.next() else { return Vec::new() };
        match symbol {
            Dash => after
                .skip(&[Filler, Dash])
                .places_with_file(mover)
                .filter(|(place, _)| place.rank.is_some() || mover.role != Role::Pawn)
                .map(|(place, end)| (Action::To(Place { rank: place.rank.or(Some(1)), ..place }), end))
                .collect(),
            Takes => self.captures(mover, after),
            Steps(steps) if mover.role == Role::Pawn => {
                vec![(Action::Advances(steps), after.skip(&[Square]))]
            }
            Number(steps @ 1..=2) if mover.role == Role::Pawn && self.language == Language::English => {
                after.after(Square).map(|end| (Action::Advances(steps as u8), end)).into_iter().collect()
            }
            Filler if after.after(Own).is_some() => after.arrivals(mover).collect(),
            Interposes => vec![(Action::Interposes, after)],
            Moves if after.after(Dash).is_some() => after.actions(mover),
            Moves => vec![(Action::Any, after)],
            Check | Mate | Queens | Becoming | Discovered | Double | Filler => vec![(Action::Any, self)],
            _ => self.arrivals(mover).collect(),
        }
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
        let usual =
            after.actions(mover).into_iter().map(move |(action, end)| (Pattern::new(mover, action), end));
        usual.chain(after.place_after_dash(mover)).chain(after.verb_before_square(mover))
    });
    let signed = castles.chain(moves).filter_map(|(pattern, end)| {
        let parse = Cursor { reach: Gap::Wide, ..end }.signs(pattern);
        let says_something = pattern.action != Action::Any || parse.end > end.at || start.passes(Moves, end);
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
