//! Which of an atom's leaps the letters `f b l r v s h` keep.

use crate::board::{Slope, Vector};

pub const NO_MOVES_THERE: &str = "Fairy-Stockfish gives them no moves.";

/// One letter, or two that pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(pub char, pub Option<char>);

/// Whether the letters keep a step of the king or the queen. Their order does not matter: a straight step
/// needs one of them, and a diagonal one must suit both those along the board and those across it.
pub fn keeps_kings(letters: &[char], step: Vector) -> bool {
    let fits = |kind: &str| {
        let mut of_kind = letters.iter().filter(|&&letter| kind.contains(letter)).peekable();
        of_kind.peek().is_none() || of_kind.any(|&letter| leans(letter, step))
    };
    match step.slope() {
        Slope::Straight => fits("fbvlrs"),
        Slope::Diagonal | Slope::Oblique => fits("fbv") && fits("lrs"),
    }
}

/// Whether the groups keep a leap. No group keeps all.
pub fn keeps(groups: &[Group], leap: Vector) -> bool {
    groups.is_empty() || groups.iter().any(|group| group.keeps(leap))
}

pub fn is_direction(c: char) -> bool {
    "fblrvsh".contains(c)
}

pub fn can_pair(slope: Slope, first: char, second: char) -> bool {
    match (first, second) {
        ('f' | 'b' | 'l' | 'r', 'h') => true,
        ('f' | 'b', 'l' | 'r' | 's') | ('l' | 'r', 'f' | 'b' | 'v') => slope != Slope::Straight,
        ('h', 'l' | 'r') => slope == Slope::Oblique,
        _ => slope == Slope::Oblique && first == second && first != 'h',
    }
}

/// An `h` that has no partner.
pub struct LoneHalf {
    pub index: usize,
}

/// Groups a term's modifiers from left to right. Only neighbours pair.
pub fn groups(slope: Slope, modifiers: &[char]) -> Result<Vec<Group>, LoneHalf> {
    let mut groups = Vec::new();
    let mut letters = modifiers.iter().copied().enumerate().peekable();
    while let Some((index, first)) = letters.next() {
        if is_direction(first) {
            let second =
                letters.next_if(|&(_, second)| can_pair(slope, first, second)).map(|(_, second)| second);
            if first == 'h' && second.is_none() {
                return Err(LoneHalf { index });
            }
            groups.push(Group(first, second));
        }
    }
    Ok(groups)
}

/// Whether the vector has some part in the letter's direction.
fn leans(letter: char, Vector { x, y }: Vector) -> bool {
    match letter {
        'f' => y > 0,
        'b' => y < 0,
        'l' => x < 0,
        'r' => x > 0,
        'v' => y != 0,
        _ => x != 0,
    }
}

/// Whether the vector's longer side lies in the letter's direction.
fn points(letter: char, vector: Vector) -> bool {
    let x = vector.x.abs();
    let y = vector.y.abs();
    leans(letter, vector) && if "fbv".contains(letter) { y >= x } else { x >= y }
}

impl Group {
    fn keeps(self, step: Vector) -> bool {
        match self {
            Self(only, None) => points(only, step),
            // The two chiral halves: `hr` turns right after its long side.
            Self('h', Some(hand)) => {
                ((step.x * step.y > 0) == (step.y.abs() > step.x.abs())) == (hand == 'r')
            }
            Self(half, Some('h')) => leans(half, step),
            Self(half, Some(side)) => leans(half, step) && points(side, step),
        }
    }

    /// A remark where programs read this group, or this group before `next`, differently.
    pub fn dialect(self, slope: Slope, next: Option<Self>) -> Option<String> {
        use Slope::{Diagonal, Oblique};
        match (slope, self, next) {
            (Oblique, Self(a @ ('v' | 's'), Some(b)), _) if a == b => {
                Some(format!("{a}{a} is read as {a}, as in Fairy-Stockfish. XBoard moves in all directions."))
            }
            (Diagonal, Self(a, Some(b @ ('s' | 'v'))), _) => Some(format!(
                "{a}{b} on a diagonal is read as {a}, as in Fairy-Stockfish. XBoard moves in all directions."
            )),
            (Oblique | Diagonal, Self(a @ 's', None), Some(Self(b @ ('f' | 'b' | 'v'), _)))
            | (Oblique | Diagonal, Self(a @ 'v', None), Some(Self(b @ ('l' | 'r' | 's'), _))) => {
                Some(format!("{a} and {b} add up here, as in XBoard. {NO_MOVES_THERE}"))
            }
            _ => None,
        }
    }
}
