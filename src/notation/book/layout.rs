//! Finds the numbered moves on a page, and judges whether they are the game's or a note's.

use shakmaty::Role;

use super::ending;
use crate::{
    fault::Span,
    notation::descriptive::{
        Action, Language, Pattern, Sign,
        lexicon::{self, Gap, Symbol, Symbol::*, Token},
        phrase::{self, Parse},
    },
};

/// What stands in a move's place.
#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Span,
    /// `None` where it is not a move.
    pub pattern: Option<Pattern>,
    /// Another way to divide this move and the next, where spacing does not tell.
    pub other_split: Option<Box<[Pattern; 2]>>,
    pub misscanned: bool,
}

/// How surely moves belong to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Inside a sentence.
    Doubtful,
    /// At the start of a line, but joined to the prose before or after.
    Likely,
    /// After a sentence, on its line.
    RunIn,
    /// On a line of their own.
    Firm,
}

/// A move number and the moves up to the next, or the moves of a line without one.
#[derive(Clone, Debug)]
pub struct Entry {
    pub span: Span,
    pub number: Option<u32>,
    /// Whether dots stand for White's move.
    pub dots: bool,
    pub cells: Vec<Cell>,
    pub grade: Grade,
    pub starts_line: bool,
    /// Whether other text, or a blank line, parts it from the entry before.
    pub starts_block: bool,
}

/// The entries of a part of a text, in the order of play.
pub fn entries(text: &str, part: Span, language: Language) -> Vec<Entry> {
    let mut tokens = lexicon::tokens(text, part, language);
    // A dagger is a check sign, unless a footnote starts with one.
    let is_dagger = |token: &Token| &text[token.span()] == "†";
    if tokens.iter().any(|token| token.gap >= Gap::Line && is_dagger(token)) {
        tokens.iter_mut().filter(|token| is_dagger(token)).for_each(|token| token.symbol = Other);
    }
    let mut page = Page {
        text,
        closers: closers(&tokens),
        tokens: &tokens,
        language,
        entries: Vec::new(),
        block_end: 0,
        number: 0,
    };
    page.scan();
    let mut entries = page.entries;
    entries.chunk_by_mut(|_, next| !next.starts_block).for_each(unfold_halves);
    entries
}

/// For each opening bracket that closes, the index after its partner; zero elsewhere.
fn closers(tokens: &[Token]) -> Vec<u32> {
    let mut closers = vec![0; tokens.len()];
    let mut open: [Vec<usize>; 3] = Default::default();
    let kind = |bracket| b"({[".iter().position(|&known| known == bracket).unwrap_or(0);
    for (i, token) in tokens.iter().enumerate() {
        // Only footnotes and PGN comments run over several paragraphs.
        if token.gap == Gap::Paragraph {
            open[0].clear();
        }
        match token.symbol {
            Open(bracket) => open[kind(bracket)].push(i),
            Close(bracket) => {
                open[kind(bracket)].pop().into_iter().for_each(|start| closers[start] = i as u32 + 1)
            }
            _ => {}
        }
    }
    closers
}

/// Reorders a block that is printed in two or more halves side by side.
fn unfold_halves(block: &mut [Entry]) {
    let breaks = |entries: &[Entry]| {
        let numbers: Vec<u32> = entries.iter().filter_map(|entry| entry.number).collect();
        numbers.windows(2).filter(|pair| !(pair[0]..=pair[0] + 1).contains(&pair[1])).count()
    };
    if breaks(block) < 2 {
        return;
    }
    let (mut half, mut last) = (0, None);
    let mut halves: Vec<(usize, Entry)> = Vec::new();
    for entry in block.iter() {
        half = if entry.starts_line { 0 } else { half + usize::from(entry.number != last) };
        last = entry.number;
        halves.push((half, entry.clone()));
    }
    crate::order::sort_by_key(&mut halves, |&(half, _)| half as u64);
    let unfolded: Vec<Entry> = halves.into_iter().map(|(_, entry)| entry).collect();
    if 2 * breaks(&unfolded) < breaks(block) {
        block.clone_from_slice(&unfolded);
    }
}

struct Page<'a> {
    text: &'a str,
    tokens: &'a [Token],
    closers: Vec<u32>,
    language: Language,
    entries: Vec<Entry>,
    /// The token after the last line of moves.
    block_end: usize,
    /// The last move number seen.
    number: u16,
}

impl Page<'_> {
    fn symbol(&self, at: usize) -> Option<Symbol> {
        self.tokens.get(at).map(|token| token.symbol)
    }

    fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::Paragraph, |token| token.gap)
    }

    fn span(&self, from: usize, to: usize) -> Span {
        self.tokens[from].span().start..self.tokens[to - 1].span().end
    }

    fn printed(&self, at: usize) -> &str {
        &self.text[self.tokens[at].span()]
    }

    /// How far into its line a token stands, counting at most a page's width.
    fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().rev().take(200).take_while(|&c| c != '\n' && c != '\r').count()
    }

    fn parses(&self, at: usize) -> Vec<Parse> {
        phrase::parses(self.tokens, at, self.language)
    }

    fn scan(&mut self) {
        let (mut at, mut line_start) = (0, 0);
        while at < self.tokens.len() {
            let after_sentence =
                at > 0 && matches!(self.symbol(at - 1), Some(Dot | Mark | Colon | Close(_) | Dash));
            if self.gap(at) >= Gap::Line && self.is_footnote(at) {
                line_start = at;
                at = (at + 1..self.tokens.len())
                    .find(|&next| self.gap(next) >= Gap::Line)
                    .unwrap_or(self.tokens.len());
                continue;
            }
            let grade = if self.gap(at) >= Gap::Line {
                let previous = std::mem::replace(&mut line_start, at);
                Some(self.grade_of_line(at, previous))
            } else {
                let resumes = matches!(self.symbol(at), Some(Number(1..)))
                    && (after_sentence || self.gap(at) == Gap::Wide);
                resumes.then_some(Grade::RunIn)
            };
            let end = grade.map_or(at, |grade| self.line(at, grade));
            at = end.max(at + 1).max(self.closers[at] as usize);
        }
    }

    /// Whether a line starts with "(a)", a star or a dagger.
    fn is_footnote(&self, at: usize) -> bool {
        let lettered = self.closers[at] as usize == at + 3
            && self.symbol(at + 1) == Some(Word)
            && self.printed(at) == "(";
        (lettered && self.printed(at + 1).len() == 1) || matches!(self.printed(at), "*" | "†")
    }

    /// A line that continues a sentence is part of it, unless it is set off as a column.
    fn grade_of_line(&self, at: usize, previous: usize) -> Grade {
        if self.gap(at) == Gap::Paragraph {
            return Grade::Firm;
        }
        let indent = |at: usize| self.column(self.tokens[at].span().start);
        let set_off = indent(at) >= indent(previous) + 3
            || self.rest_of_line(at).skip(3).any(|token| token.gap == Gap::Wide);
        let is_move_stop = self.symbol(at - 1) == Some(Dot)
            && self.tokens[..at]
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|token| matches!(token.symbol, Number(_) | Dot));
        let ends_in_move = matches!(self.symbol(at - 1), Some(Number(..9) | Piece(_) | Check | Comma))
            && self.printed(at - 1).len() <= 2;
        let is_list = self.rest_of_line(at).any(|token| token.symbol == Comma);
        match self.entries.last().filter(|_| self.block_end == at) {
            _ if set_off => Grade::Firm,
            Some(last)
                if !last.starts_line
                    || last.grade == Grade::Doubtful
                    || self.symbol(at - 1) == Some(Comma) =>
            {
                last.grade
            }
            Some(_) => Grade::Firm,
            None if matches!(self.symbol(at - 1), Some(Dot | Mark | Close(_) | Bar)) && !is_move_stop => {
                if is_list {
                    Grade::RunIn
                } else {
                    Grade::Firm
                }
            }
            None if self.symbol(at) == Some(Number(1)) => Grade::RunIn,
            None if ends_in_move || is_move_stop || is_list => Grade::Doubtful,
            None => Grade::Likely,
        }
    }

    fn rest_of_line(&self, at: usize) -> impl Iterator<Item = &Token> {
        let rest = self.tokens[at..].iter().enumerate();
        rest.take_while(|(i, token)| *i == 0 || token.gap < Gap::Line).map(|(_, token)| token).take(60)
    }

    /// A move number at this token: its value, whether dots follow, and the token after.
    fn number(&self, at: usize) -> Option<(u16, bool, usize)> {
        let at = at
            + usize::from(
                self.symbol(at)? == Open(b'(')
                    && self.closers[at] as usize == at + 3
                    && self.gap(at) >= Gap::Line,
            );
        // What a scanner makes of a digit at the start of a line.
        let lookalike = || {
            let digit = [("Z", 2), ("S", 5), ("G", 6), ("B", 8)]
                .iter()
                .find(|(letter, _)| *letter == self.printed(at))?
                .1;
            let stands_for_number =
                self.gap(at) >= Gap::Line && self.symbol(at + 1) == Some(Dot) && self.parses(at).is_empty();
            (stands_for_number && !self.parses(at + 2).is_empty()).then_some(digit)
        };
        let number = if let Number(number @ 1..1000) = self.symbol(at)? { number } else { lookalike()? };
        let (mut end, mut dots) = (at + 1, 0);
        while self.gap(end) < Gap::Line {
            dots += match self.tokens[end].symbol {
                Dash if self.gap(end) == Gap::None && self.symbol(end + 1) == Some(Number(0)) => return None,
                Dash if self.gap(end) == Gap::None && self.tokens[end].span().len() == 1 => 0,
                Dash if self.gap(end + 1) == Gap::None && self.tokens[end].span().len() == 1 => break,
                Ellipsis | Dash => 2,
                Dot => 1,
                Comma | Colon | Close(b'(') if end == at + 1 && self.gap(end) == Gap::None => 0,
                _ => break,
            };
            end += 1;
        }
        let is_pronoun = self.tokens[at].misscanned && dots == 0 && self.parses(end).is_empty();
        (!is_pronoun).then_some((number, dots > 1, end))
    }

    fn is_numbered_move(&self, at: usize) -> bool {
        self.number(at).is_some_and(|(.., end)| !self.parses(end).is_empty() || self.is_ending(end))
    }

    fn is_ending(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| ending::starts(&self.text[token.span().start..]))
    }

    /// How well a move ends before this token: 0 not at all, 1 before prose, 2 before more of the game.
    fn closure(&self, end: usize) -> u8 {
        let Some(symbol) = self.symbol(end) else { return 2 };
        let glued = self.gap(end) == Gap::None;
        match symbol {
            Open(b'(') if glued && matches!(self.symbol(end - 1), Some(Piece(_))) => 1,
            Takes | Dash if self.gap(end) == Gap::Wide => 2,
            Comma | Colon | Dot | Ellipsis | Open(_) | Close(_) | Other | Bar => 2,
            _ if self.is_ending(end) => 2,
            Piece(_) | Castles if glued && matches!(self.symbol(end - 1), Some(Piece(_))) => 0,
            Number(_) if glued && self.symbol(end - 1) != Some(Dot) => 0,
            _ if self.is_numbered_move(end) || self.parses(end).iter().any(|next| self.is_whole(next)) => 2,
            _ if self.gap(end) >= Gap::Line
                && !matches!(symbol, Dash | Takes | Rank(_) | Square | Piece(_) | Number(..9)) =>
            {
                2
            }
            // In "Q. to K. K's 4th" the move does not end after its first K.
            Piece(_) if self.gap(end) == Gap::Space && self.ends_in_letter(end) && !self.links_soon(end) => 0,
            _ => u8::from(!glued),
        }
    }

    fn ends_in_letter(&self, end: usize) -> bool {
        matches!(
            self.tokens[..end].iter().rfind(|token| token.symbol != Dot).map(|token| token.symbol),
            Some(Piece(_))
        )
    }

    /// Whether a dash or a cross follows the letters here, as it would in a misprinted move.
    fn links_soon(&self, at: usize) -> bool {
        let after_letters = self.rest_of_line(at).find(|token| !matches!(token.symbol, Piece(_) | Dot));
        after_letters.is_some_and(|token| matches!(token.symbol, Dash | Takes | Word))
    }

    /// Whether a move's end leaves no piece of a move behind.
    fn is_whole(&self, parse: &Parse) -> bool {
        self.gap(parse.end) >= Gap::Wide
            || !matches!(self.symbol(parse.end), Some(Dash | Takes | Rank(_) | Square))
    }

    /// Whether the move's last digit is rather the next move's number, as in `K-B 2. QR-Q`.
    fn takes_a_number(&self, parse: &Parse, is_black: bool) -> bool {
        let last = parse.end - 1 - usize::from(self.symbol(parse.end - 1) == Some(Dot));
        let Some(Number(digit)) = self.symbol(last) else { return false };
        let has_stop = last + 1 < parse.end;
        let is_next = digit == self.number + 1 && self.number > 0 && is_black;
        let is_capture = matches!(parse.pattern.action, Action::TakesOn(_));
        let stands_apart = match self.gap(last) {
            Gap::None => false,
            Gap::Space if is_capture => is_next || has_stop,
            Gap::Space => is_next && (has_stop || !self.is_numbered_move(parse.end)),
            _ => is_next || has_stop || is_capture,
        };
        // A pawn never moves to the first rank, so its move needs the digit.
        let can_spare = is_capture || parse.pattern.man.role != Role::Pawn;
        stands_apart && can_spare && self.language == Language::English && self.is_numbered_move(last)
    }

    /// The move that starts at a token, and the token after it.
    fn cell(&self, at: usize, is_black: bool) -> Option<(Cell, usize)> {
        let mut parses: Vec<(u8, Parse)> =
            self.parses(at).into_iter().map(|parse| (self.closure(parse.end), parse)).collect();
        parses.retain(|(closure, parse)| {
            *closure > 0 && self.is_whole(parse) && !self.takes_a_number(parse, is_black)
        });
        // Before another move the widest gap divides best. Elsewhere the longest reading is right.
        let before_move = |parse: &Parse| !self.parses(parse.end).is_empty();
        let widest_inside =
            |parse: &Parse| self.tokens[at + 1..parse.end].iter().map(|token| token.gap).max();
        crate::order::sort_by_key(&mut parses, |(closure, parse)| {
            let splits_columns = widest_inside(parse) == Some(Gap::Wide)
                && self.gap(parse.end) < Gap::Wide
                && before_move(parse);
            let names_victim = matches!(parse.pattern.action, Action::Takes(_));
            !u64::from(u32::from_be_bytes([
                *closure,
                (!splits_columns).into(),
                (parse.end - at) as u8,
                names_victim.into(),
            ]))
        });
        let &(closure, mut best) = parses.first()?;
        let mut other_split = None;
        if let Some(&(_, shorter)) = parses
            .iter()
            .find(|(other, parse)| *other == closure && parse.end < best.end && before_move(parse))
            && let Some((next, end)) = self
                .parses(best.end)
                .into_iter()
                .map(|next| (next.pattern, next.end))
                .max_by_key(|&(_, end)| end)
            && let Some(longer) = self.parses(shorter.end).into_iter().find(|parse| parse.end == end)
        {
            // A line's end says nothing: wrapped text breaks anywhere.
            let width = |at| Some(self.gap(at)).filter(|&gap| gap != Gap::Line).unwrap_or(Gap::Space);
            if width(shorter.end) == width(best.end) {
                other_split = Some(Box::new([best.pattern, next]));
            }
            if width(shorter.end) >= width(best.end) && longer.end > best.end {
                best = shorter;
            }
        }
        let misscanned = self.tokens[at..best.end].iter().any(|token| token.misscanned);
        Some((
            Cell { span: self.span(at, best.end), pattern: Some(best.pattern), other_split, misscanned },
            best.end,
        ))
    }

    /// Whether these tokens hold a whole move, and not just the tail of one.
    fn has_link(&self, from: usize, to: usize) -> bool {
        let is_link = |token: &Token| matches!(token.symbol, Dash | Takes | Castles);
        self.language == Language::Spanish || self.tokens[from..to].iter().any(is_link)
    }

    /// The end of something that stands where a move should, and looks like a misprinted one.
    fn misprint(&self, at: usize, among_moves: bool) -> Option<usize> {
        const LONGEST: usize = 24;
        let is_end = |end: usize| {
            let is_rank = matches!(self.symbol(end - 1), Some(Piece(_)))
                && matches!(self.symbol(end), Some(Number(..10)));
            let is_number = self.is_numbered_move(end) && (!is_rank || self.symbol(end + 1) == Some(Dot));
            // Another move can start only once this one has had its dash or its cross.
            let is_complete = end == at + 1 && self.symbol(at) == Some(Word)
                || self.tokens[at..end - 1]
                    .iter()
                    .any(|token| matches!(token.symbol, Dash | Takes | Number(_)));
            let begins = is_number
                || (is_complete && self.cell(end, false).is_some_and(|(_, after)| self.has_link(end, after)));
            self.gap(end) >= Gap::Wide
                || self.symbol(end) == Some(Open(b'['))
                || (self.gap(end) == Gap::Space && begins)
        };
        let end = (at + 1..=self.tokens.len()).take(LONGEST).find(|&end| is_end(end))?;
        let tokens = &self.tokens[at..end];
        let count = |wanted: fn(Symbol) -> bool| tokens.iter().filter(|token| wanted(token.symbol)).count();
        let words = count(|symbol| matches!(symbol, Word | And | Filler));
        let parts = count(|symbol| {
            matches!(symbol, Piece(_) | Dash | Takes | Number(_) | Rank(_) | Square | Castles)
        });
        let has_man = count(|symbol| matches!(symbol, Piece(_) | Castles | Number(0))) > 0;
        let castles = strsim::osa_distance(&self.printed(at).to_lowercase(), "castles") <= 2
            && tokens[0].symbol == Word;
        let move_like = (parts > 2 * words && parts > 1 && (has_man || among_moves)) || castles;
        let lone = among_moves
            && words + parts == 1
            && tokens.len() <= 2
            && !matches!(tokens[0].symbol, Number(_) | Dash);
        ((move_like || lone) && count(|symbol| matches!(symbol, Bar | Colon)) == 0).then_some(end)
    }

    /// "The same" in Black's column.
    fn ditto(&self, at: usize, line: &[Entry]) -> Option<(Cell, usize)> {
        let word = at + usize::from(self.symbol(at) == Some(Filler) && at + 1 < self.tokens.len());
        ["same", "ditto", "do"].iter().find(|known| self.printed(word).eq_ignore_ascii_case(known))?;
        let end = word + 1 + usize::from(self.symbol(word + 1) == Some(Dot));
        let white =
            line.iter().flat_map(|entry| &entry.cells).next_back().filter(|_| self.closure(end) == 2)?;
        Some((Cell { span: self.span(at, end), other_split: None, ..white.clone() }, end))
    }

    /// Gives the signs that start a line to the move above them. Returns the token after them.
    fn late_signs(&mut self, at: usize) -> Option<usize> {
        let count = self.entries.len();
        let recent = (count.saturating_sub(2)..count)
            .flat_map(|e| (0..self.entries[e].cells.len()).map(move |c| (e, c)));
        let column = self.column(self.tokens[at].span().start);
        let mut choices = Vec::new();
        for (e, c) in recent.rev().take(2) {
            let cell = &self.entries[e].cells[c];
            let parse =
                cell.pattern.and_then(|pattern| phrase::late_signs(pattern, self.tokens, at, self.language));
            let is_above = (0..12).contains(&column.wrapping_sub(self.column(cell.span.start))) && column > 0;
            let in_columns = self.text[cell.span.end..].starts_with("  ");
            if choices.is_empty()
                || (is_above
                    && in_columns
                    && parse.is_some_and(|parse| parse.pattern.sign != Sign::Announced))
            {
                choices.push(parse.map(|parse| (e, c, parse)));
            }
        }
        let (e, c, parse) = choices.into_iter().flatten().next_back()?;
        let end = self.tokens[parse.end - 1].span().end;
        let is_last = e + 1 == count && c + 1 == self.entries[e].cells.len();
        let entry = &mut self.entries[e];
        entry.cells[c].pattern = Some(parse.pattern);
        if is_last {
            (entry.cells[c].span.end, entry.span.end) = (end, end);
        }
        Some(parse.end)
    }

    /// The token after a bracket. One that a column's width wraps ends at the next column.
    fn after_bracket(&self, at: usize) -> Option<usize> {
        let end = self.closers[at] as usize;
        let line = (at + 1..self.tokens.len())
            .take_while(|&i| self.gap(i) < Gap::Line && (end == 0 || i < end))
            .take(60);
        let wraps = end == 0 || self.tokens[at + 1..end].iter().take(60).any(|token| token.gap >= Gap::Line);
        let next_column = line
            .filter(|_| wraps && self.symbol(at) == Some(Open(b'(')))
            .find(|&i| self.gap(i) == Gap::Wide && self.is_numbered_move(i));
        next_column.or((end > 0).then_some(end))
    }

    /// Reads numbers and moves from a token to the end of its line, or to the prose that follows
    /// them. Returns where it stopped.
    fn line(&mut self, start: usize, mut grade: Grade) -> usize {
        let continues = self.block_end == start && self.gap(start) == Gap::Line && !self.entries.is_empty();
        let mut at = continues.then(|| self.late_signs(start)).flatten().unwrap_or(start);
        let mut read: Vec<Entry> = Vec::new();
        let outer_number = self.number;
        let entry = |page: &Self, at: usize, number, dots| Entry {
            span: page.tokens[at].span(),
            number,
            dots,
            cells: Vec::new(),
            grade: Grade::Firm,
            starts_line: at == start,
            starts_block: at == start && !continues,
        };
        while at < self.tokens.len() {
            let waiting = read.last().is_some_and(|entry| entry.cells.is_empty());
            let wraps = waiting
                && self.gap(at) == Gap::Line
                && (read.len() > 1 || self.symbol(at - 1) == Some(Dot) || self.number == outer_number + 1);
            if (at > start && self.gap(at) >= Gap::Line && !wraps) || self.is_ending(at) {
                break;
            }
            let has_moves = read.iter().any(|entry| !entry.cells.is_empty());
            let last = read.last().or(self.entries.last().filter(|_| continues));
            let is_black = last.is_some_and(|entry| entry.dots || !entry.cells.is_empty());
            let symbol = self.tokens[at].symbol;
            let dotted = symbol == Ellipsis || (symbol == Dot && self.symbol(at + 1) == Some(Dot));
            if at == start && dotted {
                read.push(entry(self, at, None, true));
            }
            let is_letter =
                waiting && self.gap(at + 1) == Gap::None && matches!(self.symbol(at + 1), Some(Dash | Takes));
            if let Some((number, dots, end)) = self.number(at).filter(|_| !is_letter) {
                // Wrapped text may leave a number at the end of a line.
                read.pop_if(|entry| entry.cells.is_empty());
                read.push(entry(self, at, Some(number.into()), dots));
                (self.number, at) = (number, end);
            } else if let Some((cell, end)) =
                self.cell(at, is_black).or_else(|| self.ditto(at, &read)).or_else(|| {
                    let slot_is_open =
                        waiting || read.last().is_some_and(|entry| entry.cells.len() == 1 && !entry.dots);
                    let is_part = matches!(symbol, Piece(_) | Word | Number(_) | Castles | Takes | Rank(_))
                        || (symbol == Dash && self.gap(at + 1) == Gap::None);
                    let end = self
                        .misprint(at, true)
                        .filter(|_| is_part && (at > start || continues || self.symbol(at) != Some(Word)))?;
                    let before_move = self.gap(end) < Gap::Line
                        && (self.is_numbered_move(end) || (waiting && self.cell(end, true).is_some()));
                    let among_moves = slot_is_open && (before_move || (waiting && has_moves));
                    let stands_alone = at == start && !continues && self.cell(end, true).is_none();
                    (!stands_alone && (among_moves || self.misprint(at, false).is_some())).then(|| {
                        (
                            Cell {
                                span: self.span(at, end),
                                pattern: None,
                                other_split: None,
                                misscanned: false,
                            },
                            end,
                        )
                    })
                })
            {
                if read.is_empty() {
                    read.push(entry(self, at, None, false));
                }
                if let Some(entry) = read.last_mut() {
                    entry.span.end = cell.span.end;
                    entry.cells.push(cell);
                }
                at = end;
            } else if let (Open(_), Some(end)) = (symbol, self.after_bracket(at)) {
                at = end;
            } else if symbol == Bar && has_moves {
                at += 1;
            } else if symbol == Other
                && self.printed(at) == "$"
                && matches!(self.symbol(at + 1), Some(Number(_)))
            {
                at += 2;
            } else if matches!(symbol, Comma | Dot | Ellipsis | Dash | Mark | Other | Equals | Plus | Slash)
                && (at > start || dotted || continues)
            {
                at += 1;
            } else {
                break;
            }
        }
        read.retain(|entry| !entry.cells.is_empty());
        if at < self.tokens.len() && self.gap(at) < Gap::Line && !self.is_ending(at) {
            // Moves that run on into a sentence are its subject; a new sentence may follow the game's.
            let new_sentence = at > 0
                && self.printed(at).starts_with(char::is_uppercase)
                && self.symbol(at - 1) != Some(Comma);
            let numbered = read.first().is_some_and(|entry| entry.number.is_some());
            let words = self.rest_of_line(at).filter(|token| token.symbol != Dot).count();
            let is_brief = words == 1 || matches!(self.printed(at), "and" | "c" | "etc" | "y");
            grade = grade.min(match (self.gap(at), new_sentence && numbered) {
                (Gap::Wide, true) => Grade::Firm,
                (_, true) => Grade::RunIn,
                (_, false) if numbered && continues && is_brief => Grade::Likely,
                (_, false) => Grade::Doubtful,
            });
        } else if self.gap(at) == Gap::Line
            && self.printed(at).starts_with(char::is_lowercase)
            && self.symbol(at) == Some(Word)
        {
            let in_columns =
                self.tokens[start + 1..at.max(start + 1)].iter().skip(2).any(|token| token.gap == Gap::Wide);
            grade = if in_columns || self.is_ending(at) { grade } else { Grade::Doubtful };
        }
        if read.is_empty() {
            self.number = outer_number;
            self.block_end = if continues && self.gap(at) >= Gap::Line { at } else { self.block_end };
        } else {
            // A result in one half of a table does not end the other.
            self.block_end = if self.gap(at) < Gap::Line && self.is_ending(at) {
                at + self.rest_of_line(at).count()
            } else {
                at
            };
        }
        self.entries.extend(read.into_iter().map(|entry| Entry { grade, ..entry }));
        at
    }
}
