//! The figures of the essay on geometry.

use serde::{Deserialize, Serialize};

use super::atlas::{Card, Heat, Men, Mobility, Thumbnail, heat};
pub use crate::pieces::{
    design::Gait,
    orbits::{Counts, Product},
};
use crate::{
    board::{Size, Slope, Square, Symmetry, Vector},
    fault::Fault,
    pieces::{
        Piece,
        atlas::{self, Entry},
        betza,
        design::Design,
        mobility::MoveGraph,
        orbits,
    },
};

/// The side of the board whose vectors the grids show.
pub const SIDE: u8 = 8;

const LINE: Vector = Vector::new(1, 0);
const DIAGONAL: Vector = Vector::new(1, 1);
const KNIGHT: Vector = Vector::new(2, 1);

fn entry(design: &Design) -> Option<&'static Entry> {
    atlas::commoner(&design.piece(), &design.betza())
}

/// Nothing, a step or a ride along lines; the same along diagonals; and the knight's leap or not.
pub fn basis() -> impl Iterator<Item = &'static Entry> {
    let gaits = [None, Some(Gait::Leap), Some(Gait::Ride)];
    let design = move |n: usize| {
        Design::default().with(LINE, gaits[n % 3]).with(DIAGONAL, gaits[n / 3 % 3]).with(KNIGHT, gaits[n / 9])
    };
    (1..18).filter_map(move |n| entry(&design(n)))
}

/// The union of the rook, bishop and knight whose bits 1, 2 and 4 are set.
pub fn union(bits: usize) -> Option<&'static Entry> {
    let part = |bit: usize, gait| (bits & bit != 0).then_some(gait);
    entry(
        &Design::default()
            .with(LINE, part(1, Gait::Ride))
            .with(DIAGONAL, part(2, Gait::Ride))
            .with(KNIGHT, part(4, Gait::Leap)),
    )
}

/// Asks for the figures that no control changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Families;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Union {
    /// See [`union`].
    pub bits: usize,
    pub card: Card,
    pub mobility: Mobility,
    /// In pawns, for the pieces of chess.
    pub value: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub unions: Vec<Union>,
    pub basis: Vec<Card>,
    /// How many of the basis are in chess, and how many in Maharajah. The king counts for the man.
    pub in_chess: usize,
    pub in_maharajah: usize,
    pub counts: Counts,
}

impl Families {
    pub fn answer(&self) -> Family {
        let value = |name| {
            [("Knight", 3), ("Bishop", 3), ("Rook", 5), ("Queen", 9)]
                .iter()
                .find(|known| known.0 == name)
                .map(|known| known.1)
        };
        let member = |bits| {
            union(bits).map(|entry| Union {
                bits,
                card: entry.into(),
                mobility: entry.piece.mobility(Size::CHESS),
                value: value(entry.name),
            })
        };
        let played_in = |games: &[&str]| {
            let is_played = |entry: &&Entry| {
                atlas::moving_like(&entry.piece)
                    .any(|like| like.traditions.iter().any(|game| games.contains(game)))
            };
            basis().filter(is_played).count()
        };
        Family {
            unions: (1..8).filter_map(member).collect(),
            basis: basis().map(Card::from).collect(),
            in_chess: played_in(&["chess"]),
            in_maharajah: played_in(&["chess", "maharajah"]),
            counts: orbits::counts(SIDE),
        }
    }
}

/// A piece under symmetries, applied in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub betza: String,
    pub presses: Vec<Symmetry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turned {
    pub name: String,
    /// Before any press.
    pub picture: Thumbnail,
    /// All the presses but the last, as one; and all of them.
    pub before: Symmetry,
    pub product: Symmetry,
    /// What the same presses give in the opposite order.
    pub reversed: Symmetry,
    /// The marked vector, and where it is now.
    pub marked: (Vector, Vector),
    /// The symmetries that leave the piece's moves as they are.
    pub keepers: Vec<Symmetry>,
    /// A row's symmetry, then a column's.
    pub table: [[Symmetry; 8]; 8],
}

impl Turn {
    pub fn answer(&self) -> Result<Turned, Fault> {
        let piece = atlas::parse(&self.betza)?.piece();
        let longest = piece.rays().iter().map(|ray| ray.step.length()).max().unwrap_or(0);
        let side = 2 * longest.clamp(3, 7) + 1;
        let as_one = |presses: &mut dyn Iterator<Item = &Symmetry>| {
            presses.fold(Symmetry::Identity, |all, &next| all.then(next))
        };
        let product = as_one(&mut self.presses.iter());
        Ok(Turned {
            name: super::atlas::title(&piece, &self.betza),
            picture: Thumbnail::new(&piece, Size::new(side, side).unwrap_or(Size::CHESS)),
            before: as_one(&mut self.presses.iter().take(self.presses.len().saturating_sub(1))),
            product,
            reversed: as_one(&mut self.presses.iter().rev()),
            marked: (KNIGHT, product.apply(KNIGHT)),
            keepers: Symmetry::ALL.into_iter().filter(|&symmetry| piece.is_kept_by(symmetry)).collect(),
            table: Symmetry::ALL.map(|first| Symmetry::ALL.map(|second| first.then(second))),
        })
    }
}

/// A vector's orbit, beside the orbits of a piece if one is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub vector: Option<Vector>,
    pub betza: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orbit {
    pub vector: Vector,
    pub members: Vec<Vector>,
    pub slope: Slope,
    pub stabiliser: Vec<Symmetry>,
    pub leaper: Option<String>,
    pub leaper_betza: String,
    /// The names and Betza strings of the atlas pieces that step by it.
    pub users: Vec<(String, String)>,
    /// The given piece's name and steps.
    pub piece: Option<(String, Vec<Vector>)>,
}

impl Trace {
    pub fn answer(&self) -> Orbit {
        let steps = |piece: &Piece| piece.rays().iter().map(|ray| ray.step).collect::<Vec<_>>();
        let piece = self.betza.as_ref().and_then(|text| {
            let piece = atlas::parse(text).ok()?.piece();
            Some((super::atlas::title(&piece, text), steps(&piece)))
        });
        let first_step =
            piece.as_ref().and_then(|(_, steps)| steps.iter().copied().rfind(|step| step.length() < SIDE));
        let vector = self.vector.or(first_step).unwrap_or(KNIGHT);
        let users = atlas::ENTRIES
            .iter()
            .filter(|entry| steps(&entry.piece).iter().any(|step| step.leap() == vector.leap()));
        Orbit {
            vector,
            members: vector.orbit(),
            slope: vector.slope(),
            stabiliser: Symmetry::ALL
                .into_iter()
                .filter(|symmetry| symmetry.apply(vector) == vector)
                .collect(),
            leaper: betza::leaper_name(vector.leap()).map(str::to_owned),
            leaper_betza: Design::default().with(vector.leap(), Some(Gait::Leap)).betza(),
            users: users.map(|entry| (entry.name.to_owned(), entry.betza.to_owned())).collect(),
            piece,
        }
    }
}

/// The counts for a square board of this side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count(pub u8);

impl Count {
    pub fn answer(&self) -> Counts {
        orbits::counts(self.0.clamp(Size::MIN, Size::MAX))
    }
}

/// A piece in the making. A blank string is the piece without moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Devise {
    pub betza: String,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Devised {
    pub name: Option<String>,
    /// Each orbit, with its gait and the piece that a tap on it would make.
    pub orbits: Vec<(Vector, Option<Gait>, String)>,
    pub counts: Heat,
    pub mobility: Mobility,
    /// Another piece, drawn by the seed.
    pub random: String,
}

impl Devise {
    pub fn answer(&self) -> Result<Devised, Fault> {
        let piece =
            if self.betza.trim().is_empty() { Piece::new([]) } else { atlas::parse(&self.betza)?.piece() };
        let refusal = || {
            Fault::new(
                0..self.betza.len(),
                "This grid holds only symmetric pieces whose leaps fit it, and whose rides have no limit.",
            )
        };
        let design = Design::of(&piece)
            .filter(|design| design.0.keys().all(|leap| leap.length() < SIDE))
            .ok_or_else(refusal)?;
        let tapped = |leap| {
            let gait = design.0.get(&leap).copied();
            let next = gait.map_or(Some(Gait::Leap), |gait| {
                (gait == Gait::Leap && orbits::can_ride(leap, SIDE)).then_some(Gait::Ride)
            });
            (leap, gait, design.clone().with(leap, next).betza())
        };
        // A fair draw would take half of all orbits, and show nothing. Take a few, mostly short.
        let (mut random, leaps) =
            (fastrand::Rng::with_seed(self.seed), orbits::leaps(SIDE).collect::<Vec<_>>());
        let drawn = (0..random.usize(2..=4)).map(|_| {
            let among = random.usize(5..=leaps.len());
            let leap = leaps[random.usize(..among)];
            (leap, if orbits::can_ride(leap, SIDE) && random.bool() { Gait::Ride } else { Gait::Leap })
        });
        let men = Men::empty(Size::CHESS);
        let graph = MoveGraph::new(&piece, &men);
        Ok(Devised {
            name: entry(&design).map(|entry| entry.name.to_owned()),
            random: drawn.collect::<Design>().betza(),
            orbits: leaps.into_iter().map(tapped).collect(),
            counts: heat(graph.counts()),
            mobility: graph.mobility(),
        })
    }
}

/// Where a piece can stand after exactly this many moves from the middle of a chessboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wander {
    pub betza: String,
    pub moves: usize,
}

impl Wander {
    pub fn answer(&self) -> Vec<Square> {
        let (men, piece) = (
            Men::empty(Size::CHESS),
            atlas::parse(&self.betza).map_or(Piece::new([]), |betza| betza.piece()),
        );
        (0..self.moves).fold(vec![Size::CHESS.centre()], |squares, _| {
            let onward: Vec<Square> = squares.iter().flat_map(|&from| piece.moves(&men, from)).collect();
            Size::CHESS.squares().filter(|square| onward.contains(square)).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_families_have_their_known_members() {
        let family = Families.answer();
        assert_eq!(
            (family.unions.len(), family.basis.len(), family.in_chess, family.in_maharajah),
            (7, 17, 5, 8)
        );
        assert_eq!(
            family.unions[5].mobility.mean,
            family.unions[1].mobility.mean + family.unions[3].mobility.mean
        );
    }
}
