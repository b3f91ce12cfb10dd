//! One piece on a board.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use crate::{
    board::{Size, Square},
    fault::{Edit, Fault},
    pieces::{
        Men, Target, atlas,
        betza::{BetzaError, Term},
        mobility::{Colour, Mobility, MoveGraph},
    },
};

impl From<BetzaError> for Fault {
    fn from(error: BetzaError) -> Self {
        let suggestions = error.repairs().into_iter().map(|(span, text)| Edit::new(span, text)).collect();
        Self { cause: error.to_string(), span: error.span, suggestions }
    }
}

/// The board, and the other men on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Surroundings {
    /// Empty, unless the piece needs something to hop over.
    Hurdles(Size),
    Placed(Men),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceRequest {
    pub betza: String,
    /// Chooses among the atlas pieces that move alike.
    pub name: Option<String>,
    pub from: Square,
    pub surroundings: Surroundings,
    /// A second piece, to compare move counts with.
    pub rival: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainedTerm {
    pub term: String,
    pub meaning: String,
    pub remarks: Vec<String>,
}

/// A value for each square in the order of [`Size::index`]; `None` where there is none.
pub type Heat = Vec<Option<i32>>;

pub(super) fn heat(values: Vec<Option<usize>>) -> Heat {
    values.into_iter().map(|value| value.map(|value| value as i32)).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub rival_name: String,
    /// The piece's number of moves, less the rival's.
    pub difference: Heat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceView {
    pub card: Option<Card>,
    /// The other atlas pieces that move the same way.
    pub look_alikes: Vec<String>,
    pub terms: Vec<ExplainedTerm>,
    pub men: Men,
    pub targets: Vec<Target>,
    /// Those targets that the piece can go to as the men stand.
    pub moves: Vec<Square>,
    pub counts: Heat,
    pub distances: Heat,
    pub comparison: Option<Result<Comparison, Fault>>,
    /// On the empty board.
    pub mobility: Mobility,
    /// Where men are placed.
    pub mobility_among_men: Option<Mobility>,
    /// With the captures and hops that other men could offer.
    pub colour_among_men: Colour,
}

fn compare(counts: &Heat, rival_betza: &str, men: &Men) -> Result<Comparison, Fault> {
    let rival = atlas::parse(rival_betza)?.piece();
    let rival_counts = heat(MoveGraph::new(&rival, men).counts());
    let difference = counts.iter().zip(rival_counts).map(|(&own, rivals)| Some(own? - rivals?)).collect();
    Ok(Comparison { rival_name: atlas::title(&rival, rival_betza), difference })
}

impl PieceRequest {
    fn explain(&self, term: &Term) -> ExplainedTerm {
        ExplainedTerm {
            term: self.betza[term.span.clone()].to_owned(),
            meaning: term.meaning(),
            remarks: term.remarks.clone(),
        }
    }

    pub fn answer(&self) -> Result<PieceView, Fault> {
        let betza = atlas::parse(&self.betza)?;
        let piece = betza.piece();
        let men = match &self.surroundings {
            Surroundings::Hurdles(size) => piece.hurdles(*size, self.from),
            Surroundings::Placed(men) => men.clone(),
        };
        let graph = MoveGraph::new(&piece, &men);
        let counts = heat(graph.counts());
        let entry = atlas::identify(&piece, &self.betza, self.name.as_deref().unwrap_or_default());
        let others =
            atlas::moving_like(&piece).filter(|other| entry.is_none_or(|entry| entry.name != other.name));
        Ok(PieceView {
            card: entry.map(Card::from),
            look_alikes: others.map(|other| other.name.to_owned()).collect(),
            terms: betza.terms.iter().map(|term| self.explain(term)).collect(),
            targets: piece.pattern(&men, self.from),
            moves: piece.moves(&men, self.from),
            distances: heat(graph.distances(self.from)),
            comparison: self.rival.as_ref().map(|rival| compare(&counts, rival, &men)),
            mobility: piece.mobility(men.size()),
            mobility_among_men: (!men.is_empty()).then(|| graph.mobility()),
            colour_among_men: piece.colour_among_men(men.size()),
            counts,
            men,
        })
    }
}
