//! One piece on a board.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use crate::{
    board::{Size, Square},
    fault::{Edit, Fault},
    pieces::{
        Men, Paths, Pattern, TooManyPaths, atlas,
        betza::{BetzaError, Term},
        mobility::{Colour, Mobility, MoveGraph},
        routes::Distances,
        ways::Ways,
    },
};

impl From<BetzaError> for Fault {
    fn from(error: BetzaError) -> Self {
        let suggestions = error.repairs().into_iter().map(|(span, text)| Edit::new(span, text)).collect();
        Self { cause: error.to_string(), span: error.span, suggestions }
    }
}

/// Blames a whole Betza string.
pub(super) fn in_whole(betza: &str) -> impl Fn(TooManyPaths) -> Fault {
    move |error| Fault::new(0..betza.len(), error.to_string())
}

/// The board, and the other men on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Surroundings {
    /// Empty, unless the piece needs something to hop over from this square.
    Hurdles(Size, Square),
    Placed(Men),
}

impl Surroundings {
    fn size(&self) -> Size {
        match self {
            Self::Hurdles(size, _) => *size,
            Self::Placed(men) => men.size(),
        }
    }
}

/// Its answer holds every square, so that moving the piece needs no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceRequest {
    pub betza: String,
    /// The user's own, or one that chooses among the atlas pieces that move alike.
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
    /// Empty for a move of one leg.
    pub legs: Vec<String>,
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
    /// Without what stood around it.
    pub betza: String,
    /// The user's for it, or else the atlas's.
    pub name: Option<String>,
    /// `None` for a piece that the user has named.
    pub card: Option<Card>,
    /// The other atlas pieces that move the same way.
    pub look_alikes: Vec<String>,
    pub terms: Vec<ExplainedTerm>,
    /// How other programs read the string.
    pub elsewhere: Vec<String>,
    pub men: Men,
    /// Whether it has moves that only other men give it.
    pub needs_men: bool,
    /// Whether it has moves that capture on the way.
    pub has_raids: bool,
    /// The piece's pattern from each square.
    patterns: Vec<Pattern>,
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
    pub fn pattern(&self, from: Square) -> &Pattern {
        &self.patterns[self.men.size().index(from)]
    }
}

fn compare(counts: &Heat, rival_betza: &str, men: &Men) -> Result<Comparison, Fault> {
    let read = atlas::parse(rival_betza)?;
    let rival = read.piece();
    let table = rival.table(men.size()).map_err(in_whole(rival_betza))?;
    let rival_counts = heat(MoveGraph::new(&table, men).counts());
    let difference = counts.iter().zip(rival_counts).map(|(&own, rivals)| Some(own? - rivals?)).collect();
    Ok(Comparison { rival_name: atlas::title(&rival, &rival_betza[read.span], None), difference })
}

impl PieceRequest {
    fn explain(&self, term: &Term) -> ExplainedTerm {
        ExplainedTerm {
            term: self.betza[term.span.clone()].to_owned(),
            meaning: term.meaning(),
            legs: term.leg_by_leg(),
            remarks: term.remarks.clone(),
        }
    }

    /// Whether an earlier answer serves, since only the square differs and the piece needs no hurdles.
    #[cfg(feature = "page")]
    pub fn is_answered_by(&self, earlier: &Self, view: &PieceView) -> bool {
        match (&self.surroundings, &earlier.surroundings) {
            (Surroundings::Hurdles(size, _), Surroundings::Hurdles(same, _)) if size == same => {
                !view.needs_men
                    && *earlier == Self { surroundings: earlier.surroundings.clone(), ..self.clone() }
            }
            _ => false,
        }
    }

    pub fn answer(&self) -> Result<PieceView, Fault> {
        let betza = atlas::parse(&self.betza)?;
        let written = &self.betza[betza.span.clone()];
        let piece = betza.piece();
        let table = piece.table(self.surroundings.size()).map_err(in_whole(&self.betza))?;
        let men = match &self.surroundings {
            &Surroundings::Hurdles(_, from) => table.from(from).hurdles(),
            Surroundings::Placed(men) => men.clone(),
        };
        let graph = MoveGraph::new(&table, &men);
        let counts = heat(graph.counts());
        let distances = graph.distances();
        let among_men = graph.mobility_with(&distances);
        let own_name = atlas::own_name(self.name.as_deref());
        let entry = atlas::identify(&piece, written, self.name.as_deref().unwrap_or_default());
        let entry = entry.filter(|_| own_name.is_none());
        let others =
            atlas::moving_like(&piece).filter(|other| entry.is_none_or(|entry| entry.name != other.name));
        Ok(PieceView {
            betza: written.to_owned(),
            name: own_name.or(entry.map(|entry| entry.name)).map(str::to_owned),
            card: entry.map(Card::from),
            look_alikes: others.map(|other| other.name.to_owned()).collect(),
            terms: betza.terms.iter().map(|term| self.explain(term)).collect(),
            elsewhere: betza.elsewhere,
            has_raids: table.has_raids(),
            needs_men: table.iter().any(Paths::need_men),
            comparison: self.rival.as_ref().map(|rival| compare(&counts, rival, &men)),
            mobility: if men.is_empty() { among_men } else { table.mobility() },
            mobility_among_men: (!men.is_empty()).then_some(among_men),
            are_all_routes_tried: distances.iter().all(|from| from.searched_to.is_none()),
            colour_among_men: table.colour_among_men(),
            distances: if self.with_distances { distances } else { Vec::new() },
            patterns: graph.patterns,
            counts,
            men,
        })
    }
}

/// Asks how a piece gets to one square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaysRequest {
    pub betza: String,
    pub men: Men,
    pub from: Square,
    pub to: Square,
}

impl WaysRequest {
    pub fn answer(&self) -> Result<Ways, Fault> {
        let piece = atlas::parse(&self.betza)?.piece();
        let paths = piece.paths(self.men.size(), self.from).map_err(in_whole(&self.betza))?;
        Ok(paths.ways(&self.men, self.to, piece.joins_side_edges()))
    }
}
