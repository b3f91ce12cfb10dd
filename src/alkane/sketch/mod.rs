//! The skeletal formula, in pixels and as SVG.

mod layout;
mod stroke;

use serde::{Deserialize, Serialize};

use self::stroke::Point;
use super::Molecule;

/// A bond's length in pixels.
const BOND: f32 = 40.0;
/// Round the carbons, in bonds.
const MARGIN: f32 = 0.75;

/// Where a number may stand from its carbon, the best first.
const NUMBER_OFFSETS: [(i32, i32); 12] = [
    (0, -16),
    (0, 16),
    (-14, 8),
    (14, 8),
    (-14, -8),
    (14, -8),
    (-16, 0),
    (16, 0),
    (-8, 14),
    (8, 14),
    (-8, -14),
    (8, -14),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    fn towards(self, other: Self) -> Point {
        Point { x: (other.x - self.x) as f32, y: (other.y - self.y) as f32 }
    }

    /// Whether a number here would cover something there.
    fn covers(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < 11
    }
}

/// A carbon of the parent chain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumberedCarbon {
    atom: usize,
    pub number_at: Pixel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub width: i32,
    pub height: i32,
    /// Each carbon's place.
    pub atoms: Vec<Pixel>,
    /// The carbons that each joins.
    pub bonds: Vec<[usize; 2]>,
    /// From carbon 1.
    pub chain: Vec<NumberedCarbon>,
}

impl Sketch {
    pub fn new(molecule: &Molecule) -> Self {
        let strokes = layout::lay_out(&molecule.parent_limb());
        let xs = strokes.iter().map(|stroke| stroke.at.x);
        let ys = strokes.iter().map(|stroke| stroke.at.y);
        let left = xs.clone().fold(f32::MAX, f32::min) - MARGIN;
        let right = xs.fold(f32::MIN, f32::max) + MARGIN;
        let top = ys.clone().fold(f32::MAX, f32::min) - MARGIN;
        let bottom = ys.fold(f32::MIN, f32::max) + MARGIN;

        let pixels = |length: f32| (length * BOND).round() as i32;
        let mut atoms = vec![Pixel::default(); strokes.len()];
        for stroke in &strokes {
            atoms[stroke.atom] = Pixel { x: pixels(stroke.at.x - left), y: pixels(stroke.at.y - top) };
        }
        let visits = molecule.tree.outwards(0);
        let bonds = visits.iter().filter_map(|visit| Some([visit.before?, visit.atom])).collect();
        Self { width: pixels(right - left), height: pixels(bottom - top), atoms, bonds, chain: Vec::new() }
            .numbered(&molecule.chain)
    }

    /// The same picture with another chain marked.
    pub fn numbered(self, chain: &[usize]) -> Self {
        let numbered = |&atom: &usize| NumberedCarbon { atom, number_at: self.place_for_number(atom) };
        Self { chain: chain.iter().map(numbered).collect(), ..self }
    }

    /// The widest gap between a carbon's bonds, where no other bond passes.
    fn place_for_number(&self, atom: usize) -> Pixel {
        let carbon = self.atoms[atom];
        let neighbours = self.bonds.iter().filter(|bond| bond.contains(&atom)).flatten();
        let ways: Vec<Point> = neighbours
            .filter(|&&other| other != atom)
            .map(|&other| carbon.towards(self.atoms[other]))
            .map(|way| Point { x: way.x / way.length(), y: way.y / way.length() })
            .collect();
        let crowding = |place| ways.iter().map(|way| way.dot(carbon.towards(place)).round() as i32).max();
        let covers_a_bond = |place: Pixel| {
            self.bonds.iter().filter(|bond| !bond.contains(&atom)).any(|bond| {
                let [from, to] = bond.map(|end| self.atoms[end]);
                let middle = Pixel { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
                place.covers(from) || place.covers(to) || place.covers(middle)
            })
        };
        let places = NUMBER_OFFSETS.into_iter().map(|(x, y)| Pixel { x: carbon.x + x, y: carbon.y + y });
        places.min_by_key(|&place| (covers_a_bond(place), crowding(place))).expect("there are offsets")
    }

    /// SVG path data for all the bonds.
    pub fn bonds_path(&self) -> String {
        self.bonds.iter().map(|bond| self.path_through(bond.iter().copied())).collect()
    }

    /// SVG path data for the parent chain.
    pub fn chain_path(&self) -> String {
        self.path_through(self.chain.iter().map(|carbon| carbon.atom))
    }

    fn path_through(&self, atoms: impl Iterator<Item = usize>) -> String {
        let points: Vec<String> =
            atoms.map(|atom| self.atoms[atom]).map(|Pixel { x, y }| format!("{x} {y}")).collect();
        format!("M{}", points.join("L"))
    }

    /// A whole SVG file. The title must be a name made by Petak, which needs no escaping.
    pub fn svg(&self, title: &str) -> String {
        let Self { width, height, .. } = self;
        let chain = self.chain_path();
        let bonds = self.bonds_path();
        let texts = self.svg_texts();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <path d=\"{chain}\" stroke=\"#cfe8e2\" stroke-width=\"10\"/>\n\
             <path d=\"{bonds}\" stroke=\"#23211c\" stroke-width=\"2\"/>\n\
             </g>\n\
             <g font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\" fill=\"#0f6b66\">\n\
             {texts}</g>\n\
             </svg>\n"
        )
    }

    /// The chain's numbers, and the formula of a lone carbon, which has no bond to show it.
    fn svg_texts(&self) -> String {
        let mut texts = String::new();
        if let [Pixel { x, y }] = self.atoms[..] {
            let baseline = y + 6;
            texts +=
                &format!("<text x=\"{x}\" y=\"{baseline}\" font-size=\"16\" fill=\"#23211c\">CH₄</text>\n");
        }
        for (carbon, number) in self.chain.iter().zip(1..) {
            let Pixel { x, y } = carbon.number_at;
            let baseline = y + 4;
            texts += &format!("<text x=\"{x}\" y=\"{baseline}\">{number}</text>\n");
        }
        texts
    }
}
