//! The cable puzzle's state: which box, and the strand that the player has joined.

use std::{mem, rc::Rc};

use super::examples::ExampleBox;
use crate::{
    cables::{End, Placement},
    service::cables::{BoxSource, CABLES_ON_A_PAGE, CablesAnswer, CablesRequest, Hint},
    ui::{
        components::pager::PageNumber,
        documents::{Shown, TextEvent, TextState},
        route::Route,
        state::{Choice, Complaint, History, LinkReader, LinkWriter, PanelState, choices},
    },
    words::quoted,
};

const FIRST_SEED: u64 = 1;
const LAST_SEED: u64 = 999_999_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Puzzle,
    OwnBox,
}

choices!(Source {
    Puzzle: "puzzle", "A puzzle";
    OwnBox: "own", "Your box";
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Solve,
}

choices!(View {
    Play: "play", "Play";
    Solve: "solve", "Solve";
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleSize {
    Six = 6,
    Nine = 9,
    Twelve = 12,
    Sixteen = 16,
}

choices!(PuzzleSize {
    Six: "6", "6 cables";
    Nine: "9", "9 cables";
    Twelve: "12", "12 cables";
    Sixteen: "16", "16 cables";
});

choices!(End {
    Left: "l", "left";
    Right: "r", "right";
});

/// What is said to the player until the next move.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    NothingChosen,
    Misfit(String),
    Hint(Hint),
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub source: Source,
    pub view: View,
    pub size: PuzzleSize,
    seed: u64,
    text: Shown<ExampleBox>,
    pub page: PageNumber,
    /// From left to right. It may hold more than fits together, which only an answer can tell.
    pub strand: Vec<Placement>,
    /// The ends at which cables were joined, from the first that went on the left.
    ends: Vec<End>,
    /// The strand and its ends in the box that is not shown. From here on, nothing is in the link.
    set_aside: (Vec<Placement>, Vec<End>),
    /// The cable in the player's hand.
    pub chosen: Option<Placement>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug)]
pub enum Action {
    UseSource(Source),
    UseView(View),
    Resize(PuzzleSize),
    NewPuzzle {
        seed: u64,
    },
    Text(TextEvent<ExampleBox>),
    TurnPage(PageNumber),
    Choose(Placement),
    Say(Remark),
    /// Joins a cable to the first `sound` cables of the strand, which are those that fit together.
    Join {
        sound: usize,
        placement: Placement,
        end: End,
    },
    /// Takes back the latest of the first `sound` cables.
    Undo {
        sound: usize,
    },
    Restart,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not a cable’s number.", quoted(.0))]
struct NotACableNumber(String);

/// A link lists cables by their numbers from 1, with a minus on those that are turned round.
fn read_placement(text: &str) -> Result<Placement, NotACableNumber> {
    match text.trim_start_matches('-').parse::<usize>() {
        Ok(number @ 1..) => Ok(Placement { index: number - 1, is_turned: text.starts_with('-') }),
        _ => Err(NotACableNumber(text.to_owned())),
    }
}

fn write_placement(placement: &Placement) -> String {
    let sign = if placement.is_turned { "-" } else { "" };
    format!("{sign}{}", placement.index + 1)
}

fn read_ends(link: &mut LinkReader, cables: usize) -> Vec<End> {
    let ends = link.list("ends", LinkReader::parse_choice::<End>);
    if ends.len() > cables {
        link.complain(Complaint::ignored("ends", "It lists more moves than the strand has cables."));
        return Vec::new();
    }
    ends.into_iter().skip_while(|&end| end == End::Right).collect()
}

impl State {
    /// `None` for a box of the user's own whose text is not to be had.
    pub fn request(&self, own_box: Option<Rc<String>>) -> Option<CablesRequest> {
        let source = match self.source {
            Source::Puzzle => BoxSource::Puzzle { seed: self.seed, size: self.size as usize },
            Source::OwnBox => BoxSource::Text(own_box?),
        };
        Some(CablesRequest { source, strand: self.strand.clone(), page: self.page.index() as usize })
    }

    pub fn last_page(&self, answer: &CablesAnswer) -> PageNumber {
        let listed = match self.view {
            View::Play => answer.total - answer.play.strand.len(),
            View::Solve => answer.total,
        };
        PageNumber::last(listed as u64, CABLES_ON_A_PAGE)
    }

    pub fn misfits(&self, answer: &CablesAnswer) -> Vec<Complaint> {
        let strand = answer.play.cut_short.as_ref().map(|cause| Complaint::cut_short("strand", cause));
        let page = self.page.misfit(self.last_page(answer));
        strand.into_iter().chain(page).collect()
    }

    fn empty_hand(&mut self) {
        self.chosen = None;
        self.remark = None;
    }

    /// Keeps so many cables from the left. How the rest were joined says nothing about those.
    fn cut_strand(&mut self, kept: usize) {
        if kept < self.strand.len() {
            self.strand.truncate(kept);
            self.ends.clear();
        }
        self.empty_hand();
    }

    /// Forgets all that pointed into the box.
    fn leave_box(&mut self) {
        self.cut_strand(0);
        self.page = PageNumber::FIRST;
    }

    fn use_source(&mut self, source: Source) {
        if mem::replace(&mut self.source, source) != source {
            let shown = (mem::take(&mut self.strand), mem::take(&mut self.ends));
            (self.strand, self.ends) = mem::replace(&mut self.set_aside, shown);
            self.page = PageNumber::FIRST;
            self.empty_hand();
        }
    }

    fn join(&mut self, placement: Placement, end: End) {
        match end {
            End::Left => self.strand.insert(0, placement),
            End::Right => self.strand.push(placement),
        }
        if end == End::Left || !self.ends.is_empty() {
            self.ends.push(end);
        }
    }

    fn undo(&mut self) {
        match self.ends.pop() {
            Some(End::Left) => _ = self.strand.remove(0),
            Some(End::Right) | None => _ = self.strand.pop(),
        }
    }
}

impl TextState for State {
    type Example = ExampleBox;

    fn shown(&self) -> Option<Shown<ExampleBox>> {
        (self.source == Source::OwnBox).then_some(self.text)
    }

    fn action(event: TextEvent<ExampleBox>) -> Action {
        Action::Text(event)
    }

    fn complete(route: Route) -> Route {
        match route.get("box") {
            Some(_) => route,
            None => route.with_first("box", Source::OwnBox.key().to_owned()),
        }
    }
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "cables";

    fn read(link: &mut LinkReader) -> Self {
        let strand = link.list("strand", read_placement);
        Self {
            source: link.choice("box"),
            view: link.choice("view"),
            size: link.choice("size"),
            seed: link.number("seed", 0..=LAST_SEED).unwrap_or(FIRST_SEED),
            text: Shown::read(link),
            page: PageNumber::read(link),
            ends: read_ends(link, strand.len()),
            strand,
            set_aside: Default::default(),
            chosen: None,
            remark: None,
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.choice("box", self.source);
        link.choice("view", self.view);
        link.set_unless("seed", self.seed, FIRST_SEED);
        link.choice("size", self.size);
        self.text.write(link);
        self.page.write(link);
        link.list("strand", self.strand.iter().map(write_placement));
        link.list("ends", self.ends.iter().map(|end| end.key()));
    }

    fn apply(&mut self, action: Action) -> History {
        match action {
            Action::UseSource(source) => self.use_source(source),
            Action::UseView(view) => {
                self.view = view;
                self.empty_hand();
            }
            Action::Resize(size) => {
                self.size = size;
                self.leave_box();
            }
            Action::NewPuzzle { seed } => {
                self.seed = seed;
                self.leave_box();
            }
            Action::Text(TextEvent::Replaced(text)) => {
                self.text = text;
                self.leave_box();
            }
            Action::Text(TextEvent::Became(id)) => self.text = Shown::Document(id),
            Action::TurnPage(page) => self.page = page,
            Action::Choose(placement) => self.chosen = Some(placement),
            Action::Say(remark) => {
                if let Remark::Hint(hint) = &remark {
                    self.chosen = Some(hint.cable.placement);
                }
                self.remark = Some(remark);
            }
            Action::Join { sound, placement, end } => {
                self.cut_strand(sound);
                self.join(placement, end);
            }
            Action::Undo { sound } => {
                self.cut_strand(sound);
                self.undo();
            }
            Action::Restart => self.cut_strand(0),
        }
        History::Step
    }
}

#[cfg(test)]
mod tests;
