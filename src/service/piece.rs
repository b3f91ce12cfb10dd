//! One piece on a board.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use crate::{
    board::{Size, Square},
    fault::{Edit, Fault},
    pieces::{
        Hop, Men, Target, atlas,
        betza::{BetzaError, Term},
        mobility::{Colour, Mobility, MoveGraph},
        routes::Distances,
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
    /// Empty, unless the piece needs something to hop over from this square.
    Hurdles(Size, Square),
    Placed(Men),
}

/// Its answer holds every square, so that moving the piece needs no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceRequest {
    pub betza: String,
    /// Chooses among the atlas pieces that move alike.
    pub name: Option<String>,
    pub surroundings: Surroundings,
    /// A second piece, to compare move counts with.
    pub rival: Option<String>,
    pub with_distances: bool,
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
    pub is_hopper: bool,
    /// The piece's pattern from each square.
    patterns: Vec<Vec<Target>>,
    pub counts: Heat,
    /// From each square, if they were asked for.
    pub distances: Vec<Distances>,
    pub comparison: Option<Result<Comparison, Fault>>,
    /// On the empty board.
    pub mobility: Mobility,
    /// Where men are placed.
    pub mobility_among_men: Option<Mobility>,
    /// Without that, the diameter among men is not known, nor whether every square can be reached.
    pub are_all_routes_tried: bool,
    /// With the captures and hops that other men could offer.
    pub colour_among_men: Colour,
}

#[cfg(any(feature = "cli", feature = "page"))]
impl PieceView {
    pub fn pattern(&self, from: Square) -> &[Target] {
        &self.patterns[self.men.size().index(from)]
    }

    /// Where the piece can go as the men stand.
    pub fn moves(&self, from: Square) -> impl Iterator<Item = Square> {
        self.pattern(from).iter().filter(|target| target.is_legal()).map(|target| target.square)
    }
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

    /// Whether an earlier answer serves, since only the square differs and the piece needs no hurdles.
    #[cfg(feature = "page")]
    pub fn is_answered_by(&self, earlier: &Self, view: &PieceView) -> bool {
        match (&self.surroundings, &earlier.surroundings) {
            (Surroundings::Hurdles(size, _), Surroundings::Hurdles(same, _)) if size == same => {
                !view.is_hopper
                    && *earlier == Self { surroundings: earlier.surroundings.clone(), ..self.clone() }
            }
            _ => false,
        }
    }

    pub fn answer(&self) -> Result<PieceView, Fault> {
        let betza = atlas::parse(&self.betza)?;
        let piece = betza.piece();
        let men = match &self.surroundings {
            &Surroundings::Hurdles(size, from) => piece.hurdles(size, from),
            Surroundings::Placed(men) => men.clone(),
        };
        let graph = MoveGraph::new(&piece, &men);
        let counts = heat(graph.counts());
        let distances = graph.distances();
        let entry = atlas::identify(&piece, &self.betza, self.name.as_deref().unwrap_or_default());
        let others =
            atlas::moving_like(&piece).filter(|other| entry.is_none_or(|entry| entry.name != other.name));
        Ok(PieceView {
            card: entry.map(Card::from),
            look_alikes: others.map(|other| other.name.to_owned()).collect(),
            terms: betza.terms.iter().map(|term| self.explain(term)).collect(),
            is_hopper: piece.rays().iter().any(|ray| ray.hop != Hop::Never),
            patterns: men.size().squares().map(|from| piece.pattern(&men, from)).collect(),
            comparison: self.rival.as_ref().map(|rival| compare(&counts, rival, &men)),
            mobility: piece.mobility(men.size()),
            mobility_among_men: (!men.is_empty()).then(|| graph.mobility_with(&distances)),
            are_all_routes_tried: distances.iter().all(|from| from.searched_to.is_none()),
            colour_among_men: piece.colour_among_men(men.size()),
            distances: if self.with_distances { distances } else { Vec::new() },
            counts,
            men,
        })
    }
}
