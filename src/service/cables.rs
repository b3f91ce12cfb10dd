//! A box of cables, as it is played and as it is solved. An answer holds one page of the cables.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Work, at_once};
pub use crate::cables::{Cable, Laid, Plug};
use crate::{
    cables::{self, CableBox, puzzle},
    fault::Fault,
    words::count,
};

/// Cables on a page.
pub const PAGE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Supply {
    Puzzle { seed: u64, size: usize },
    Text(Rc<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unpack {
    pub supply: Supply,
    /// What the player has joined so far.
    pub strand: Vec<Laid>,
    /// The number of the first cable to show, in the tray and in the solution.
    pub first: usize,
}

/// A cable as it lies, with its words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub laid: Laid,
    pub cable: Cable,
    pub text: String,
    /// The left and the right plug's names.
    pub plugs: [String; 2],
}

impl Shown {
    /// Why this cable does not go on that end of a strand that ends in `last`, if it does not.
    pub fn objection(&self, last: &Self, end: usize) -> Option<String> {
        let (ours, theirs) = (self.cable.ends[1 - end], last.cable.ends[end]);
        let cause = if ours.kind() == theirs.kind() {
            "they have the same gender"
        } else {
            "they are of different kinds"
        };
        let advice = if self.cable.ends[end] == theirs.mate() { " Try turning it round." } else { "" };
        (ours != theirs.mate()).then(|| {
            format!("The {} plug does not fit the {}: {cause}.{advice}", self.plugs[1 - end], last.plugs[end])
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unpacked {
    pub total: usize,
    /// The sound part of the player's strand.
    pub strand: Vec<Shown>,
    /// A page of the cables still to be joined, each both ways round.
    pub tray: Vec<[Shown; 2]>,
    /// A cable and an end, after which the strand can still be finished.
    pub hint: Option<(Shown, usize)>,
    pub verdict: String,
    pub strands: usize,
    /// A page of the solution, with the number of each cable's strand.
    pub solution: Vec<(usize, Shown)>,
    /// The first of the extra cables that would make one strand.
    pub adapters: Vec<Shown>,
    /// The whole solution, a strand a line.
    pub text: String,
    /// The names of the kinds on the solution's page.
    pub kinds: Vec<(usize, String)>,
}

fn shown(cables: &CableBox, laid: Laid, cable: Cable) -> Shown {
    const LONGEST_SHOWN: u32 = 30;
    let mut text = String::new();
    cables.write(Cable { length: cable.length.min(LONGEST_SHOWN), ..cable }, &mut text);
    text.extend((cable.length > LONGEST_SHOWN).then(|| format!(" ({} dashes)", cable.length)));
    Shown { laid, cable, text, plugs: cable.ends.map(|plug| cables.plug_name(plug)) }
}

/// What the box makes, in a sentence or two.
pub fn verdict(cables: &CableBox, strands: usize) -> String {
    match strands {
        0 => "The box is empty.".to_owned(),
        1 => format!(
            "One strand uses {}.",
            if cables.cables.len() == 1 {
                "the only cable".to_owned()
            } else {
                format!("all {}", count(cables.cables.len(), "cable"))
            }
        ),
        _ => format!(
            "There is no single strand. {} The fewest is {}; {} would join them.",
            cables.why_not(),
            count(strands, "strand"),
            count(strands - 1, "extra cable")
        ),
    }
}

impl Unpack {
    pub fn job(self) -> Work<Result<Unpacked, Fault>> {
        at_once(self, Self::answer)
    }

    fn answer(&self) -> Result<Unpacked, Fault> {
        let cables = match &self.supply {
            &Supply::Puzzle { seed, size } => puzzle::generate(seed, size),
            Supply::Text(text) => cables::parse(text)?,
        };
        let (show, strands) = (|laid| shown(&cables, laid, cables.cable(laid)), cables.strands());
        let strand = cables.sound_start(&self.strand);
        let page_of = |count: usize| self.first.min(count.saturating_sub(1) / PAGE * PAGE);
        let left = cables.left_over(strand);
        let in_order = strands
            .iter()
            .enumerate()
            .flat_map(|(number, strand)| strand.iter().map(move |&laid| (number, laid)));
        let solution: Vec<(usize, Shown)> = in_order
            .skip(page_of(cables.cables.len()))
            .take(PAGE)
            .map(|(number, laid)| (number, show(laid)))
            .collect();
        let mut kinds = Vec::new();
        for kind in solution.iter().flat_map(|(_, shown)| shown.cable.ends.map(Plug::kind)) {
            kinds.extend(
                kinds
                    .iter()
                    .all(|(known, _)| *known != kind)
                    .then(|| (kind, cables.kind_name(kind).to_owned())),
            );
        }
        Ok(Unpacked {
            total: cables.cables.len(),
            strand: strand.iter().copied().map(show).collect(),
            tray: left
                .iter()
                .skip(page_of(left.len()))
                .take(PAGE)
                .map(|&index| [false, true].map(|is_turned| show(Laid { index, is_turned })))
                .collect(),
            hint: cables.hint(strand).map(|(laid, end)| (show(laid), end)),
            verdict: verdict(&cables, strands.len()),
            strands: strands.len(),
            adapters: cables
                .adapters(&strands)
                .take(PAGE)
                .map(|cable| shown(&cables, Laid { index: 0, is_turned: false }, cable))
                .collect(),
            text: strands.iter().map(|strand| cables.write_strand(strand) + "\n").collect(),
            solution,
            kinds,
        })
    }
}
