use serde::{Deserialize, Serialize};

use super::{Size, Square, Vector};

/// One of the eight symmetries of the square, the group D₄. Turns are anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Swaps left and right.
    MirrorFiles,
    /// Swaps forward and back.
    MirrorRanks,
    /// Swaps files and ranks.
    MirrorDiagonal,
    MirrorAntidiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorFiles,
        Self::MirrorRanks,
        Self::MirrorDiagonal,
        Self::MirrorAntidiagonal,
    ];

    /// By rows; it multiplies a column vector.
    pub fn matrix(self) -> [[i8; 2]; 2] {
        match self {
            Self::Identity => [[1, 0], [0, 1]],
            Self::QuarterTurn => [[0, -1], [1, 0]],
            Self::HalfTurn => [[-1, 0], [0, -1]],
            Self::ThreeQuarterTurn => [[0, 1], [-1, 0]],
            Self::MirrorFiles => [[-1, 0], [0, 1]],
            Self::MirrorRanks => [[1, 0], [0, -1]],
            Self::MirrorDiagonal => [[0, 1], [1, 0]],
            Self::MirrorAntidiagonal => [[0, -1], [-1, 0]],
        }
    }

    pub fn apply(self, Vector { x, y }: Vector) -> Vector {
        let [[a, b], [c, d]] = self.matrix();
        Vector::new(a * x + b * y, c * x + d * y)
    }

    /// The one symmetry that does what this and then `next` do.
    pub fn then(self, next: Self) -> Self {
        // No two symmetries agree on an oblique vector.
        let probe = Vector::new(2, 1);
        let image = next.apply(self.apply(probe));
        Self::ALL.into_iter().find(|one| one.apply(probe) == image).expect("the symmetries form a group")
    }

    /// The one symmetry that does what these do, in order.
    pub fn product(symmetries: impl IntoIterator<Item = Self>) -> Self {
        symmetries.into_iter().fold(Self::Identity, Self::then)
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            _ => self,
        }
    }

    /// Whether it turns files into ranks.
    pub fn swaps_axes(self) -> bool {
        self.apply(Vector::new(1, 0)).x == 0
    }

    /// Whether it maps the board onto itself: only a square one can be turned on its side.
    pub fn suits(self, size: Size) -> bool {
        !self.swaps_axes() || size.files() == size.ranks()
    }

    /// A square's image on a board that this symmetry suits.
    pub fn move_square(self, square: Square, size: Size) -> Square {
        // Doubled coordinates put the board's middle at zero.
        let right = size.files() as i8 - 1;
        let top = size.ranks() as i8 - 1;
        let Vector { x, y } =
            self.apply(Vector::new(2 * square.file as i8 - right, 2 * square.rank as i8 - top));
        Square::new((x + right) as u8 / 2, (y + top) as u8 / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::{Symmetry::*, *};

    #[test]
    fn the_symmetries_form_a_group_in_which_order_matters() {
        let vector = Vector::new(5, -3);
        for a in Symmetry::ALL {
            assert_eq!((a.then(Identity), Identity.then(a)), (a, a));
            assert_eq!(a.then(a.inverse()), Identity);
            assert_eq!(Symmetry::ALL.iter().filter(|&&b| a.then(b) == Identity).count(), 1);
            assert_eq!(a.apply(vector + Vector::new(1, 2)), a.apply(vector) + a.apply(Vector::new(1, 2)));
            for b in Symmetry::ALL {
                assert_eq!(a.then(b).apply(vector), b.apply(a.apply(vector)));
                Symmetry::ALL.into_iter().for_each(|c| assert_eq!(a.then(b).then(c), a.then(b.then(c))));
            }
        }
        assert_ne!(QuarterTurn.then(MirrorFiles), MirrorFiles.then(QuarterTurn));
    }

    #[test]
    fn a_quarter_turn_takes_a1_to_h1() {
        assert_eq!(QuarterTurn.move_square(Square::new(0, 0), Size::CHESS), Square::new(7, 0));
    }
}
