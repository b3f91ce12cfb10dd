//! A box of cables, as it is solved and as it is played. An answer holds one page of the cables.

pub mod solved;

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use self::solved::{Readings, SolvedBox};
use crate::{
    cables::{self, Cable, CableBox, End, Move, Placement, Standing, Strand},
    fault::Fault,
};

pub const CABLES_ON_A_PAGE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoxSource {
    Puzzle { seed: u64, size: usize },
    Text(Rc<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CablesRequest {
    pub source: BoxSource,
    /// What the player has joined so far, from left to right.
    pub strand: Vec<Placement>,
    /// Of the tray and of the solution, counted from 0. Past the end it is the last page.
    pub page: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CablesAnswer {
    /// The cables in the box.
    pub total: usize,
    pub readings: Readings,
    pub play: PlayView,
    pub solution: SolutionView,
}

/// A cable as it lies, with its words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CableView {
    pub cable: Cable,
    /// Such as `[-->`.
    pub text: String,
    /// Such as "square male to angle male".
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedCable {
    pub placement: Placement,
    pub view: CableView,
}

/// A cable that is still to be joined, with why it does not go on each end of the strand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LooseCable {
    pub placement: Placement,
    pub view: CableView,
    pub misfit_at_left: Option<String>,
    pub misfit_at_right: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrayCable {
    pub straight: LooseCable,
    pub turned: LooseCable,
}

/// A cable and an end, after which the strand can still be finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub cable: LooseCable,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayView {
    /// The player's strand, as far as it holds together.
    pub strand: Vec<PlacedCable>,
    /// Why that is not all of the strand that was asked for.
    pub cut_short: Option<String>,
    pub standing: Standing,
    /// A page of the cables still to be joined.
    pub tray: Vec<TrayCable>,
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolutionCable {
    /// Which strand it is in, counted from 0.
    pub strand: usize,
    pub view: CableView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedKind {
    pub kind: usize,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolutionView {
    pub verdict: String,
    pub strands: usize,
    /// A page of the solution.
    pub cables: Vec<SolutionCable>,
    /// How many cables are on the pages before it.
    pub skipped: usize,
    /// The kinds of plug on the page.
    pub kinds: Vec<NamedKind>,
    /// The first of the extra cables that would make one strand.
    pub adapters: Vec<CableView>,
    /// The whole solution, with the extra cables.
    pub text: String,
}

impl CableView {
    fn new(cables: &CableBox, cable: Cable) -> Self {
        const MOST_DASHES: u32 = 30;
        let mut text = String::new();
        cables.write(Cable { length: cable.length.min(MOST_DASHES), ..cable }, &mut text);
        if cable.length > MOST_DASHES {
            text += &format!(" ({} dashes)", cable.length);
        }
        let description = format!("{} to {}", cables.plug_name(cable.left), cables.plug_name(cable.right));
        Self { cable, text, description }
    }
}

impl CablesRequest {
    pub fn answer(&self) -> Result<CablesAnswer, Fault> {
        let (solved, text) = match &self.source {
            &BoxSource::Puzzle { seed, size } => (SolvedBox::new(cables::generate(seed, size)), ""),
            BoxSource::Text(text) => (SolvedBox::read(text)?, text.as_str()),
        };
        Ok(CablesAnswer {
            total: solved.cables.cables.len(),
            readings: solved.readings(text),
            play: self.play(&solved),
            solution: self.solution(&solved),
        })
    }

    /// The part of a list of so many cables that is on the page.
    fn on_page(&self, count: usize) -> Range<usize> {
        let last_page = count.saturating_sub(1) / CABLES_ON_A_PAGE;
        let first = self.page.min(last_page) * CABLES_ON_A_PAGE;
        first..count.min(first + CABLES_ON_A_PAGE)
    }

    fn play(&self, SolvedBox { cables, strands }: &SolvedBox) -> PlayView {
        let mut strand = Strand::empty(cables);
        let joined =
            self.strand.iter().try_for_each(|&placement| strand.join(Move { placement, end: End::Right }));
        let view = |placement| CableView::new(cables, cables.cable(placement));
        let misfit = |placement, end| strand.check(Move { placement, end }).err().map(|why| why.to_string());
        let loose = |placement| LooseCable {
            placement,
            view: view(placement),
            misfit_at_left: misfit(placement, End::Left),
            misfit_at_right: misfit(placement, End::Right),
        };
        let left_over = strand.left_over();
        let tray = left_over[self.on_page(left_over.len())].iter().map(|&index| {
            let straight = Placement { index, is_turned: false };
            TrayCable { straight: loose(straight), turned: loose(straight.turned()) }
        });
        let placed = |&placement: &Placement| PlacedCable { placement, view: view(placement) };
        let hint = strand.hint();
        PlayView {
            strand: strand.placements().iter().map(placed).collect(),
            cut_short: joined.err().map(|why| why.to_string()),
            standing: strand.standing(hint, strands.len()),
            tray: tray.collect(),
            hint: hint.map(|hint| Hint { cable: loose(hint.placement), end: hint.end }),
        }
    }

    fn solution(&self, solved: &SolvedBox) -> SolutionView {
        let SolvedBox { cables, strands } = solved;
        let page = self.on_page(cables.cables.len());
        let on_page: Vec<SolutionCable> = strands
            .iter()
            .enumerate()
            .flat_map(|(strand, placements)| placements.iter().map(move |&placement| (strand, placement)))
            .skip(page.start)
            .take(page.len())
            .map(|(strand, own)| SolutionCable { strand, view: CableView::new(cables, cables.cable(own)) })
            .collect();
        let adapters = cables.adapters(strands).take(CABLES_ON_A_PAGE);
        SolutionView {
            verdict: solved.verdict(),
            strands: strands.len(),
            skipped: page.start,
            kinds: kinds_among(&on_page, cables),
            cables: on_page,
            adapters: adapters.map(|cable| CableView::new(cables, cable)).collect(),
            text: solved.as_text(),
        }
    }
}

/// In the order in which they first appear.
fn kinds_among(on_page: &[SolutionCable], cables: &CableBox) -> Vec<NamedKind> {
    let mut kinds: Vec<NamedKind> = Vec::new();
    for kind in on_page.iter().flat_map(|own| own.view.cable.plugs()).map(|plug| plug.kind()) {
        if kinds.iter().all(|known| known.kind != kind) {
            kinds.push(NamedKind { kind, name: cables.kind_name(kind).to_owned() });
        }
    }
    kinds
}
