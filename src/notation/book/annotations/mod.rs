//! Gives each move the marks, the notes and the variations that the page prints after it.

mod branch;
mod footnotes;
mod tree;

use shakmaty::{Move, Position};

use self::{
    branch::Branch,
    footnotes::Footnotes,
    tree::{Annotation, LineId, MAIN, Place, Tree},
};
use super::{
    Paper,
    chain::Draft,
    half_move::HalfMove,
    layout::{self, Aside, Cell, Run},
    prose,
};
use crate::{
    fault::Span,
    notation::{
        Game, Glyph, Item, Notation, Side, TrackedPosition,
        lines::{end_of, lines_in},
        note::Remark,
        start,
    },
    words::is_blank,
};

/// How many bytes after a game's last move may hold its variations. What comes later is of other things.
const LONGEST_TAIL: usize = 3000;

/// Adds the moves to the game, with their annotations. `remarks` are the parts of its heading that
/// gave no tag.
/// Returns the parts of the text that became variations, in order.
pub fn add<'a>(
    game: &mut Game<'a>,
    text: &'a str,
    paper: &Paper,
    remarks: &[Span],
    draft: &Draft,
    moves: &[Option<Move>],
) -> Vec<Span> {
    let cells = &draft.cells;
    let first = HalfMove::new(game.start.fullmoves().get(), Side::to_move(&game.start));
    let last_end = cells.iter().map(|cell| cell.span.end).max().unwrap_or(game.span.start);
    let next_diagram = paper.diagrams_in(last_end..game.span.end).first().map(|diagram| diagram.span.start);
    let mut annotator = Annotator {
        text,
        paper,
        notation: game.notation,
        list_items: &draft.list_items,
        has_page_marks: paper.tag_blocks_in(game.span.clone()).is_empty(),
        variations_end: next_diagram.unwrap_or(usize::MAX).min(last_end + LONGEST_TAIL),
        tree: Tree::new(TrackedPosition::new(game.start.clone()), first),
        footnotes: Footnotes::default(),
        in_variations: Vec::new(),
        due: first.after(moves.len()),
        sequel: None,
    };
    let mut place = Place { line: MAIN, moves: 0 };
    for remark in remarks {
        annotator.note(place, std::slice::from_ref(remark), Wording::Kept);
    }
    // A footnote may stand after the move that points to it, so all are gathered first.
    let gaps = gaps(cells, game.span.end).map(|gap| annotator.footnotes.take_from(&paper.masked, gap));
    let gaps: Vec<Vec<Span>> = gaps.collect();
    let places: Vec<Place> =
        cells.iter().zip(moves).map(|(cell, &played)| annotator.push_move(MAIN, cell, played)).collect();
    for (&after_move, pieces) in places.iter().zip(&gaps) {
        place = after_move;
        if let Some(span) = pieces.first().and_then(|piece| unknown_glyph(&paper.masked, piece)) {
            game.note(&span, Remark::UnknownGlyph(text[span.clone()].to_owned()));
        }
        annotator.note_with_footnotes(place, pieces);
    }
    if game.problem.is_none() {
        annotator.add_unused_footnotes(place);
    }
    // Without a result, nothing says that these moves are not the game's own.
    let is_open = game.problem.is_none() && game.result.is_none();
    if let Some(sequel) = annotator.sequel.filter(|_| is_open)
        && !game.notes.iter().any(|note| sequel.contains(&note.span.start))
    {
        game.note(&sequel, Remark::LeftInSentence(text[sequel.clone()].to_owned()));
    }
    game.items = annotator.tree.into_items();
    annotator.in_variations.sort_by_key(|span| span.start);
    annotator.in_variations
}

/// For each cell, the text up to the next one on the page.
fn gaps(cells: &[Cell], game_end: usize) -> impl Iterator<Item = Span> {
    let mut leads: Vec<usize> = cells.iter().map(|cell| cell.lead).collect();
    leads.sort_unstable();
    let last_end = cells.iter().map(|cell| cell.span.end).max().unwrap_or(game_end);
    cells.iter().enumerate().map(move |(index, cell)| {
        let end = cell.span.end;
        match leads.get(leads.partition_point(|&lead| lead < end)) {
            _ if index + 1 == cells.len() => last_end..game_end.max(last_end),
            Some(&next) if !cell.span.is_empty() => end..next,
            _ => end..end,
        }
    })
}

/// Whether the words of a stretch become comments, or are in one already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Kept,
    /// A footnote is one comment, whatever braces it holds.
    KeptWhole,
    Told,
}

/// A note while it is read.
struct Note {
    place: Place,
    wording: Wording,
    /// The prose that is not yet a comment.
    prose: String,
    /// The side line that the note last spoke of.
    latest: Option<LineId>,
    /// Where the first run that did not fit the game starts. Later moves may follow from it.
    misfit: Option<HalfMove>,
}

struct Annotator<'a, 'p> {
    text: &'a str,
    paper: &'p Paper,
    notation: Notation,
    list_items: &'p [Span],
    /// Whether `{12}` is a page's number, as it is in a book but not under the tags of PGN.
    has_page_marks: bool,
    variations_end: usize,
    tree: Tree<'a>,
    footnotes: Footnotes,
    /// The half-move after the game's last.
    due: HalfMove,
    /// The first moves in a note after the game's end that bear that number.
    sequel: Option<Span>,
    in_variations: Vec<Span>,
}

impl<'a> Annotator<'a, '_> {
    fn push_move(&mut self, line: LineId, cell: &Cell, played: Option<Move>) -> Place {
        let place = self.tree.push_move(line, played, cell.span.clone());
        if let Some(glyph) = Glyph::from_marks(&cell.marks(self.text)) {
            self.add(place, Item::Glyph(glyph));
        }
        place
    }

    fn add(&mut self, place: Place, item: Item<'a>) {
        self.tree.annotate(place, Annotation::Item(item));
    }

    /// The footnotes that a stretch between two moves points to come first, and then its own text.
    fn note_with_footnotes(&mut self, place: Place, pieces: &[Span]) {
        let masked = &self.paper.masked;
        if let Some(glyph) = pieces.first().and_then(|piece| evaluation(&masked[piece.clone()])) {
            self.add(place, Item::Glyph(glyph));
        }
        let mut own = Vec::new();
        for piece in pieces {
            let mut rest = piece.clone();
            while let Some((label, footnote)) = self.footnotes.first_in(masked, rest.clone()) {
                let tail_end = std::mem::replace(&mut self.variations_end, footnote.body.end);
                self.note(place, &[footnote.body], Wording::KeptWhole);
                self.variations_end = tail_end;
                own.push(rest.start..label.start);
                rest.start = label.end;
            }
            own.push(rest);
        }
        self.note(place, &own, Wording::Kept);
    }

    fn add_unused_footnotes(&mut self, place: Place) {
        for (label, body) in self.footnotes.unused() {
            let comment = prose::comment(&self.paper.plain(self.text, body)).unwrap_or_default();
            self.add(place, Item::Comment(format!("{label} {comment}").into()));
        }
    }

    fn note(&mut self, place: Place, pieces: &[Span], wording: Wording) {
        let mut note = Note { place, wording, prose: String::new(), latest: None, misfit: None };
        for piece in pieces {
            let mut at = piece.start;
            for aside in layout::asides(&self.paper.masked, piece.clone(), self.notation) {
                self.take_aside(&mut note, &mut at, aside);
            }
            self.gather(&mut note, at..piece.end);
        }
        self.close_comment(&mut note);
    }

    fn gather(&self, note: &mut Note, prose: Span) {
        if note.wording != Wording::Told && !self.text[prose.clone()].chars().all(is_blank) {
            note.prose.push_str(&self.paper.plain(self.text, prose));
        }
    }

    fn close_comment(&mut self, note: &mut Note) {
        if let Some(comment) = prose::comment(&std::mem::take(&mut note.prose)) {
            self.add(note.place, Item::Comment(comment.into()));
        }
    }

    /// Ends the comment before a span, and goes on after it.
    fn cut_out(&mut self, note: &mut Note, at: &mut usize, span: &Span) {
        self.gather(note, *at..span.start.max(*at));
        self.close_comment(note);
        *at = span.end;
    }

    /// `at` is where the prose that has not been gathered starts.
    fn take_aside(&mut self, note: &mut Note, at: &mut usize, aside: Aside) {
        match aside {
            Aside::Braces(span) => {
                let inside = &self.text[span.start + 1..span.end - 1];
                if note.wording == Wording::Kept && !(self.has_page_marks && prose::is_mark(inside)) {
                    self.cut_out(note, at, &span);
                    self.add(note.place, Item::Comment(inside.trim().into()));
                }
            }
            Aside::Glyph(glyph, span) => {
                self.cut_out(note, at, &span);
                self.add(note.place, Item::Glyph(glyph));
            }
            Aside::Bracketed(span, run) => self.take_run(note, at, &run, Some(span)),
            Aside::Numbered(run) => {
                let whole = self.is_paragraph(&run.span).then(|| run.span.clone());
                self.take_run(note, at, &run, whole);
            }
        }
    }

    fn is_paragraph(&self, span: &Span) -> bool {
        const MARGIN: usize = 200;
        let masked = &self.paper.masked;
        let is_bare = |text: &str| !text.contains(char::is_alphanumeric);
        let above = &masked[end_of(masked, 0..span.start, MARGIN)];
        let mut below = lines_in(masked, span.end..masked.floor_char_boundary(span.end + MARGIN));
        above.rsplit('\n').take(2).all(is_bare) && below.by_ref().take(2).all(|line| is_bare(line.text))
    }

    /// A run that is set off from the prose, as `whole`, and replaces the last move, is only a variation.
    /// Any other stays in its sentence too.
    fn take_run(&mut self, note: &mut Note, at: &mut usize, run: &Run, whole: Option<Span>) {
        const NEARBY: usize = 30;
        const SENTENCE: usize = 160;
        let is_introduction = note.place == Place { line: MAIN, moves: 0 };
        let next_item = self.list_items.partition_point(|item| item.end <= run.span.start);
        let is_listed = self.list_items.get(next_item).is_some_and(|item| item.start < run.span.end);
        if is_introduction || is_listed || run.span.start > self.variations_end {
            return;
        }
        let game_end = Place { line: MAIN, moves: self.tree.line(MAIN).len() };
        // A move that is named anywhere in the sentence may be the one to which the run replies.
        let sentence = self.lead_up(*at, run, SENTENCE).rsplit(". ").next().unwrap_or_default();
        let may_be_reply = has_bare_move(sentence);
        let may_follow_other = may_be_reply || tells_of_another_move(sentence);
        if note.place == game_end && self.opens_another_game(run) {
            self.variations_end = run.span.start;
            return;
        }
        if note.place == game_end && run.first == Some(self.due) && !may_be_reply {
            self.sequel.get_or_insert(run.span.clone());
        }
        if let Some(whole) = whole
            && let Some(branch) = branch::replacing_last(&self.tree, run, note.place)
        {
            self.cut_out(note, at, &whole);
            let line = self.tree.new_line(branch.from);
            self.tree.annotate(note.place, Annotation::Line(line));
            let introduction = (whole.start + 1).min(run.span.start)..run.span.start;
            self.note(Place { line, moves: 0 }, &[introduction], note.wording);
            self.extend(line, &run.cells, &branch.moves, (whole.end - 1).max(run.span.end), note.wording);
            note.latest = Some(line);
            self.in_variations.push(whole);
            return;
        }
        let follows_misfit = note.misfit.zip(run.first).is_some_and(|(misfit, first)| first > misfit);
        let is_doubtful =
            follows_misfit || run.first.is_none() || has_bare_move(self.lead_up(*at, run, NEARBY));
        let is_sure = |branch: &Branch| !is_doubtful && (branch.from != note.place || !may_follow_other);
        match branch::find(&self.tree, run, note.place, note.latest).filter(is_sure) {
            Some(branch) => {
                note.latest = self.graft(run, branch).or(note.latest);
                self.in_variations.push(run.span.clone());
            }
            None => note.misfit = note.misfit.into_iter().chain(run.first).min(),
        }
    }

    /// Moves from the first position that come after a game are another example, even if they open alike.
    fn opens_another_game(&self, run: &Run) -> bool {
        let is_from_array = start::is_initial(&self.tree.line(MAIN).position(0).chess);
        is_from_array && run.first == Some(HalfMove::default()) && run.cells.len() > 1
    }

    /// The last bytes before a run that are no part of another variation.
    fn lead_up(&self, from: usize, run: &Run, length: usize) -> &str {
        let masked = &self.paper.masked;
        let last_taken = self.in_variations.last().map_or(0, |span| span.end);
        &masked[end_of(masked, from.max(last_taken).min(run.span.start)..run.span.start, length)]
    }

    /// Adds the moves that the tree does not have yet, and returns the line that ends with them.
    fn graft(&mut self, run: &Run, Branch { mut from, moves }: Branch) -> Option<LineId> {
        let base = self.tree.line(from.line);
        let is_known = |&(index, &played): &(usize, &Option<Move>)| {
            base.move_at(from.moves + index).is_some_and(|(known, _)| known == played)
        };
        let known = moves.iter().enumerate().take_while(is_known).count();
        if known == moves.len() {
            return None;
        }
        from.moves += known;
        let line = if from.moves < base.len() {
            self.new_alternative(from)
        } else if from.line != MAIN {
            from.line
        } else {
            // A variation must replace a move, so one that follows the game's end repeats the last.
            from.moves = from.moves.checked_sub(1)?;
            let (last, span) = base.move_at(from.moves).map(|(last, span)| (last, span.clone()))?;
            let line = self.new_alternative(from);
            self.tree.push_move(line, last, span);
            line
        };
        self.extend(line, &run.cells[known..], &moves[known..], run.span.end, Wording::Told);
        Some(line)
    }

    fn new_alternative(&mut self, from: Place) -> LineId {
        let line = self.tree.new_line(from);
        self.tree.add_alternative(from, line);
        line
    }

    /// Adds moves to a side line, with what stands between them and up to `end`.
    fn extend(&mut self, line: LineId, cells: &[Cell], moves: &[Option<Move>], end: usize, wording: Wording) {
        let places: Vec<Place> =
            cells.iter().zip(moves).map(|(cell, &played)| self.push_move(line, cell, played)).collect();
        let ends = cells.iter().skip(1).map(|next| next.lead).chain([end]);
        for ((cell, place), end) in cells.iter().zip(places).zip(ends) {
            self.note(place, std::slice::from_ref(&(cell.span.end..end.max(cell.span.end))), wording);
        }
    }
}

/// Where a stretch starts with a dollar sign and a number that is no glyph.
fn unknown_glyph(masked: &str, piece: &Span) -> Option<Span> {
    let rest = masked[piece.clone()].trim_start_matches(is_blank);
    let word = rest.split(is_blank).next()?;
    let digits = word.strip_prefix('$').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    let start = piece.end - rest.len();
    digits.parse::<Glyph>().is_err().then_some(start..start + word.len())
}

/// The evaluation among the first words after a move. In a book, N is a knight and not a novelty.
fn evaluation(text: &str) -> Option<Glyph> {
    let before_aside = text.split(['{', '(', '$']).next()?;
    before_aside.split_whitespace().take(2).filter(|word| *word != "N").find_map(Glyph::from_evaluation)
}

/// In "If P-K4, then 12. Kt-B3" the run follows a move that has no number, and not the game's.
fn has_bare_move(text: &str) -> bool {
    let is_move =
        |word: &str| word.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']) && word.contains(['-', 'x', '×']);
    text.replace(" - ", "-").replace(" × ", "×").split(|c| is_blank(c) || c == '(').any(is_move)
}

/// In "He could have taken the pawn and allowed 36. P-Kt5" the run follows a move that is told in words.
fn tells_of_another_move(sentence: &str) -> bool {
    const SIGNS: [&str; 9] =
        ["have", "had", "instead", "takes", "took", "captures", "retreats", "declines", "exchanges"];
    sentence.split(|c: char| !c.is_alphabetic()).any(|word| SIGNS.contains(&word))
}
