//! Where a board's squares lie on the screen.

use crate::board::{Size, Square, Vector};

#[derive(Clone, Copy)]
pub struct View {
    pub size: Size,
    /// Seen from Black's side.
    pub flipped: bool,
}

impl View {
    /// From a file and a rank to a column and a row of the screen, and also the reverse.
    fn turned(self, across: u8, along: u8) -> (u8, u8) {
        if self.flipped {
            (self.size.files() - 1 - across, along)
        } else {
            (across, self.size.ranks() - 1 - along)
        }
    }

    pub fn square_at(self, column: u8, row: u8) -> Square {
        let (file, rank) = self.turned(column, row);
        Square::new(file, rank)
    }

    /// A square's middle, with 100 to a square.
    pub fn centre(self, square: Square) -> (f32, f32) {
        let (column, row) = self.turned(square.file, square.rank);
        (f32::from(column) * 100.0 + 50.0, f32::from(row) * 100.0 + 50.0)
    }

    /// The square at these shares of the board's width and height, from its top left.
    pub fn square_under(self, across: f64, down: f64) -> Option<Square> {
        let index =
            |share: f64, count: u8| (0.0..1.0).contains(&share).then_some((share * f64::from(count)) as u8);
        Some(self.square_at(index(across, self.size.files())?, index(down, self.size.ranks())?))
    }

    /// Where a key moves the focus. `None` for a key that is not the board's.
    pub fn after_key(self, from: Square, key: &str) -> Option<Square> {
        let (_, row) = self.turned(from.file, from.rank);
        let step = match key {
            "ArrowLeft" => Vector::new(-1, 0),
            "ArrowRight" => Vector::new(1, 0),
            "ArrowUp" => Vector::new(0, 1),
            "ArrowDown" => Vector::new(0, -1),
            "Home" => return Some(self.square_at(0, row)),
            "End" => return Some(self.square_at(self.size.files() - 1, row)),
            _ => return None,
        };
        let step = if self.flipped { Vector::new(-step.x, -step.y) } else { step };
        Some(self.size.step(from, step).unwrap_or(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_the_pointer_follow_a_flipped_board() {
        let view = View { size: Size::CHESS, flipped: true };
        let after = |key| view.after_key(Square::new(3, 3), key).unwrap().to_string();
        assert_eq!(["ArrowUp", "ArrowLeft", "Home", "End"].map(after), ["d3", "e4", "h4", "a4"]);
        assert_eq!(view.square_under(0.0, 0.99), Some(Square::new(7, 7)));
        assert_eq!(view.square_under(1.0, 0.5), None);
    }
}
