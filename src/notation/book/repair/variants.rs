//! The texts that differ from a printed move by one symbol.

use shakmaty::Role;

use crate::notation::{
    Notation, Spelling,
    descriptive::{
        lexer,
        token::{Gap, Symbol, Token},
    },
};

// How unlikely each kind of misprint is.
const EIGHT_FOR_B: f32 = 0.8;
const SAME_KIND: f32 = 1.0;
const MISREAD_CHARACTER: f32 = 1.0;
const OTHER_LINK: f32 = 1.2;
const ADDED_SYMBOL: f32 = 1.3;
const SWAPPED_SYMBOLS: f32 = 1.4;
const DROPPED_SYMBOL: f32 = 1.5;
const OTHER_KIND: f32 = 1.6;

const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
const RANKS: [&str; 8] = ["sq", "2d", "3d", "4th", "5th", "6th", "7th", "8th"];

pub struct Variant {
    pub text: String,
    /// How unlikely it is that this was meant; less is better.
    pub doubt: f32,
}

/// Of two variants that mean the same at the same doubt, the earlier is the one to offer.
pub fn variants(printed: &str, spelling: Spelling) -> Vec<Variant> {
    let tokens = lexer::tokens(printed, 0..printed.len(), Notation::Descriptive(spelling.language));
    let is_long_hand = printed.contains(" to ") || printed.contains("takes");
    let is_spaced_letter =
        |token: &Token| token.gap == Gap::Space && matches!(token.symbol, Symbol::Piece(_));
    let mut maker = VariantMaker {
        printed,
        letters: Role::ALL.map(|role| spelling.letter(role)),
        links: if is_long_hand { ["to", "takes"] } else { ["-", "x"] },
        space: if tokens.iter().skip(1).any(is_spaced_letter) { " " } else { "" },
        found: Vec::new(),
    };
    for (index, &token) in tokens.iter().enumerate() {
        if matches!(token.symbol, Symbol::Dot | Symbol::Comma | Symbol::Mark) {
            continue;
        }
        maker.replace_by_its_kind(token);
        maker.mend_characters(token);
        maker.replace_by_any(token);
        maker.insert_beside(token);
        maker.remove(token);
        if let Some(&next) = tokens.get(index + 1) {
            maker.swap(token, next);
        }
    }
    maker.found
}

/// Changes a move in the spelling that it is printed in.
struct VariantMaker<'a> {
    printed: &'a str,
    letters: [&'static str; 6],
    /// What stands for going to a square, and for capturing.
    links: [&'static str; 2],
    /// What stands between two symbols.
    space: &'static str,
    found: Vec<Variant>,
}

impl<'a> VariantMaker<'a> {
    fn text(&self, token: Token) -> &'a str {
        &self.printed[token.span()]
    }

    fn symbols(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.letters.into_iter().chain(DIGITS).chain(self.links)
    }

    /// Adds the variant that has `text` in a token's place.
    fn put(&mut self, token: Token, text: &str, doubt: f32) {
        let span = token.span();
        let text = [&self.printed[..span.start], text, &self.printed[span.end..]].concat();
        self.found.push(Variant { text, doubt });
    }

    fn put_each(&mut self, token: Token, texts: impl IntoIterator<Item = impl AsRef<str>>, doubt: f32) {
        for text in texts {
            self.put(token, text.as_ref(), doubt);
        }
    }

    fn replace_by_its_kind(&mut self, token: Token) {
        let own = self.text(token);
        match token.symbol {
            Symbol::Piece(_) => {
                let possessive = own.find(['\'', '’']).map_or("", |at| &own[at..]);
                self.put_each(token, self.letters.map(|letter| [letter, possessive].concat()), SAME_KIND);
            }
            Symbol::Number(_) => self.put_each(token, DIGITS, SAME_KIND),
            Symbol::Rank(_) | Symbol::Square => self.put_each(token, RANKS, SAME_KIND),
            Symbol::Dash | Symbol::Takes => self.put_each(token, self.links, OTHER_LINK),
            _ => {}
        }
        if own == "8" {
            self.put(token, "B", EIGHT_FOR_B);
        }
    }

    /// Any character may have been misread as any other, so a word is mended letter by letter.
    fn mend_characters(&mut self, token: Token) {
        const LONGEST: usize = 8;
        let own = self.text(token);
        if !matches!(token.symbol, Symbol::Word | Symbol::Other | Symbol::Number(9..)) || own.len() > LONGEST
        {
            return;
        }
        for (at, c) in own.char_indices() {
            let mended = |text| [&own[..at], text, &own[at + c.len_utf8()..]].concat();
            self.put_each(token, self.symbols().chain(["t", ""]).map(mended), MISREAD_CHARACTER);
        }
    }

    fn replace_by_any(&mut self, token: Token) {
        self.put_each(token, self.letters.into_iter().chain(DIGITS), OTHER_KIND);
    }

    fn insert_beside(&mut self, token: Token) {
        let own = self.text(token);
        for symbol in self.symbols() {
            self.put(token, &[symbol, self.space, own].concat(), DROPPED_SYMBOL);
            self.put(token, &[own, self.space, symbol].concat(), DROPPED_SYMBOL);
        }
    }

    fn remove(&mut self, token: Token) {
        let before = self.printed[..token.span().start].trim_end();
        let after = &self.printed[token.span().end..];
        let joined = [before, after.strip_prefix('.').unwrap_or(after)].concat().replace("()", "");
        self.found.push(Variant { text: joined.trim().to_owned(), doubt: ADDED_SYMBOL });
    }

    fn swap(&mut self, token: Token, next: Token) {
        let before = &self.printed[..token.span().start];
        let between = &self.printed[token.span().end..next.span().start];
        let after = &self.printed[next.span().end..];
        let text = [before, self.text(next), between, self.text(token), after].concat();
        self.found.push(Variant { text, doubt: SWAPPED_SYMBOLS });
    }
}
