//! Settles the symbols whose meaning depends on their neighbours or on the book's house style.

use crate::{
    fault::Span,
    notation::{
        Notation,
        descriptive::{
            lexer,
            token::{Bracket::Round, Gap, Symbol::*, Token},
        },
    },
};

pub fn tokens(text: &str, part: Span, notation: Notation) -> Vec<Token> {
    let mut tokens = lexer::tokens(text, part, notation);
    mark_daggers(&mut tokens, text);
    mark_passes(&mut tokens, text, notation);
    join_numbers_and_labels(&mut tokens, text);
    tokens
}

/// A dagger is a check sign, unless a footnote starts with one.
fn mark_daggers(tokens: &mut [Token], text: &str) {
    let is_dagger = |token: &Token| token.symbol == Plus && &text[token.span()] == "†";
    if tokens.iter().any(|token| token.gap >= Gap::Line && is_dagger(token)) {
        for dagger in tokens.iter_mut().filter(|token| is_dagger(token)) {
            dagger.symbol = Other;
        }
    }
}

fn mark_passes(tokens: &mut [Token], text: &str, notation: Notation) {
    for at in 0..tokens.len() {
        if tokens[at].symbol == Dash && &text[tokens[at].span()] == "--" && is_pass(tokens, at, notation) {
            tokens[at].symbol = Pass;
        }
    }
}

/// Whether a double dash stands alone, and is neither a sentence's nor that of `Kt -- KB3`.
fn is_pass(tokens: &[Token], at: usize, notation: Notation) -> bool {
    let before = tokens[..at].last().map(|token| token.symbol);
    let Some(next) = tokens.get(at + 1).filter(|next| next.gap < Gap::Paragraph) else {
        return matches!(tokens[at].gap, Gap::Space | Gap::Wide | Gap::Line) && before != Some(Word);
    };
    let stands_alone = tokens[at].gap > Gap::None
        && (next.gap > Gap::None || matches!(next.symbol, Close(_) | Mark | Comma));
    let is_in_prose =
        before == Some(Word) || (next.gap < Gap::Line && matches!(next.symbol, Word | And | Filler));
    let next_word = tokens[at + 2..].iter().take_while(|token| token.gap == Gap::None);
    let is_link = notation == Notation::ENGLISH
        && matches!(before, Some(Piece(_) | Close(Round)))
        && matches!(next.symbol, Piece(_) | Own)
        && !next_word.take(8).any(|token| matches!(token.symbol, Dash | Takes));
    stands_alone && !is_in_prose && !is_link
}

/// Makes one token of a number in brackets, and reads the "W." and "B." that start lines.
fn join_numbers_and_labels(tokens: &mut Vec<Token>, text: &str) {
    let mut kept = 0;
    let mut at = 0;
    let mut last_numeral = None;
    let mut awaits_black = false;
    while at < tokens.len() {
        let mut token = tokens[at];
        let mut length = 1;
        if token.gap == Gap::Paragraph {
            last_numeral = None;
        }
        if let Some(number) = bracketed_number(tokens, at, last_numeral) {
            token = token.joined(tokens[at + 2], Numeral(number));
            length = 3;
            last_numeral = Some(number);
        } else if let Some(label) = label(&tokens[at..], text, "W") {
            // White's move follows its number, on whichever line.
            let gap =
                if kept > 1 && matches!(tokens[kept - 2].symbol, Number(_)) { Gap::Space } else { token.gap };
            token = tokens[at + label];
            token.gap = gap;
            length = label + 1;
            awaits_black = true;
        } else if let Some(label) = label(&tokens[at..], text, "B").filter(|_| awaits_black) {
            token = token.joined(tokens[at + label - 1], Ellipsis);
            length = label;
            awaits_black = false;
        }
        tokens[kept] = token;
        kept += 1;
        at += length;
    }
    tokens.truncate(kept);
}

/// The move number of `(3) Kt-B3`. Straight after a move, such a number may point to a footnote.
fn bracketed_number(tokens: &[Token], at: usize, last: Option<u16>) -> Option<u16> {
    let [open, inside, close, next, ..] = tokens[at..] else { return None };
    let (Open(Round), Number(number @ 1..1000), Close(Round)) = (open.symbol, inside.symbol, close.symbol)
    else {
        return None;
    };
    let follows_on = last.is_some_and(|last| number == last + 1) && open.gap > Gap::None;
    let follows_prose = at > 0 && matches!(tokens[at - 1].symbol, Comma | Colon | Word | Filler | Dash | And);
    let follows_sentence =
        matches!(tokens[..at], [.., Token { symbol: Word, .. }, Token { symbol: Dot, .. }])
            && matches!(next.symbol, San | Ellipsis | Dot);
    let ends_mover =
        matches!(next.symbol, Dash | Takes) && at > 0 && matches!(tokens[at - 1].symbol, Piece(_));
    ((open.gap >= Gap::Line || follows_on || follows_prose || follows_sentence) && !ends_mover)
        .then_some(number)
}

/// How many tokens a side's initial takes before its move, with any "The".
fn label(tokens: &[Token], text: &str, initial: &str) -> Option<usize> {
    let [first, stop, next, ..] = tokens else { return None };
    if stop.symbol != Dot || first.gap == Gap::None || &text[first.span()] != initial {
        return None;
    }
    let starts_line = first.gap >= Gap::Line || initial == "W";
    let length = if next.symbol == Filler { 3 } else { 2 };
    let begins = tokens.get(length)?;
    let is_move = matches!(begins.symbol, Piece(_) | Castles | San) || &text[begins.span()] == "same";
    (starts_line && is_move && next.gap < Gap::Line).then_some(length)
}
