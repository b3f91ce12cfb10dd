//! Endgames: solving one, and asking its table about a position.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Job, Progress, Step, atlas::Mobility, geometry};
pub use crate::endgame::{Figures, Move, Position, Side, Value, Verdict};
use crate::{
    board::Size,
    endgame::{Keep, Material, Solution, Solver, memory_needed},
    fault::Fault,
    pieces::{Piece, atlas},
    words::{capitalised, count, list, percent, thousands},
};

/// The most memory that a solve in the page may take.
pub const PAGE_MEMORY: u64 = 1 << 30;

pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", thousands(bytes.div_ceil(1 << 20)))
}

/// The pieces of each side, in Betza notation. Kings are implied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forces {
    pub white: Vec<String>,
    pub black: Vec<String>,
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// A piece's string, and what is wrong with it.
    Piece(String, Fault),
    Other(String),
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Other(cause)
    }
}

/// One of the men, for drawing and naming him.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub side: Side,
    pub betza: String,
    pub name: String,
}

impl Forces {
    pub fn lone(betza: &str, size: Size) -> Self {
        Self { white: vec![betza.to_owned()], black: Vec::new(), size }
    }

    /// The material, if it can be solved within this many bytes.
    pub fn material(&self, keep: Keep, memory: u64) -> Result<Material, Refusal> {
        let pieces = |texts: &[String]| -> Result<Vec<Piece>, Refusal> {
            let piece = |text: &String| {
                atlas::parse(text)
                    .map(|betza| betza.piece())
                    .map_err(|fault| Refusal::Piece(text.clone(), fault))
            };
            texts.iter().map(piece).collect()
        };
        if self.white.is_empty() {
            return Err("White needs a piece beside the king.".to_owned().into());
        }
        let material = Material::new(self.size, pieces(&self.white)?, pieces(&self.black)?)?;
        let needed = memory_needed(&material, keep);
        if needed <= memory {
            return Ok(material);
        }
        let boards = (Size::MIN..self.size.files().max(self.size.ranks()))
            .rev()
            .filter_map(|side| Size::new(side, side));
        let fitting = boards
            .into_iter()
            .find(|&size| memory_needed(&Material { size, ..material.clone() }, keep) <= memory);
        let advice = fitting.map_or(String::new(), |size| {
            format!(" These men would fit on {size}; fewer or more symmetric men need less too.")
        });
        Err(format!(
            "This endgame needs about {}, and the limit is {}.{advice}",
            megabytes(needed),
            megabytes(memory)
        )
        .into())
    }

    fn entries(&self) -> impl Iterator<Item = (Side, &String, Option<&'static atlas::Entry>)> {
        let sides = [(Side::White, &self.white), (Side::Black, &self.black)].into_iter();
        sides.flat_map(|(side, texts)| {
            texts.iter().map(move |text| {
                (side, text, atlas::parse(text).ok().and_then(|betza| atlas::commoner(&betza.piece(), text)))
            })
        })
    }

    /// In the order of a position's squares.
    pub fn members(&self) -> Vec<Member> {
        let kings = Side::BOTH.map(|side| Member { side, betza: "K".to_owned(), name: "King".to_owned() });
        let member = |(side, text, entry): (Side, &String, Option<&atlas::Entry>)| Member {
            side,
            betza: text.trim().to_owned(),
            name: entry.map_or(text.trim(), |entry| entry.name).to_owned(),
        };
        kings.into_iter().chain(self.entries().map(member)).collect()
    }

    /// The verdict, then any caveats, in plain sentences.
    pub fn sentences(&self, figures: &Figures) -> Vec<String> {
        let side = |side| {
            let pieces = self.entries().filter(|entry| entry.0 == side).map(|(_, text, entry)| {
                entry.map_or(text.trim().to_owned(), |entry| entry.name.to_lowercase())
            });
            let pieces: Vec<String> = pieces.collect();
            let counted = |like: &[String]| {
                if like.len() == 1 {
                    like[0].clone()
                } else {
                    format!("{} {}s", ["two", "three"][like.len() % 2], like[0])
                }
            };
            list(std::iter::once("king".to_owned()).chain(pieces.chunk_by(|a, b| a == b).map(counted)), "and")
        };
        let (white, black) = (
            capitalised(&side(Side::White)),
            if self.black.is_empty() { "a bare king".to_owned() } else { side(Side::Black) },
        );
        let winning: Vec<&str> = figures
            .arrangements
            .iter()
            .filter(|colours| colours.is_general())
            .map(|colours| colours.name.as_str())
            .collect();
        let condition = match winning.len() {
            some if (1..figures.arrangements.len()).contains(&some) => {
                format!(" when the colour-bound men stand {}", list(winning, "or"))
            }
            _ => String::new(),
        };
        let longest = format!("The longest win is mate in {}.", figures.longest);
        let verdict = match figures.verdict() {
            Verdict::General => format!("{white} win in general against {black}{condition}. {longest}"),
            Verdict::Sometimes => format!(
                "{white} win only from some positions against {black}: {} of them. {longest}",
                percent(figures.wins, figures.legal)
            ),
            Verdict::Never => format!("{white} cannot force mate against {black}."),
        };
        let mut caveats: Vec<String> = self
            .entries()
            .filter_map(|(.., entry)| {
                entry.filter(|entry| {
                    !entry.note.is_empty()
                        && !["Takes part in castling.", "Never promotes."].contains(&entry.note)
                        && entry.name != "Man"
                })
            })
            .map(|entry| {
                format!(
                    "This ignores the rules that the {}’s Betza string leaves out: {}",
                    entry.name.to_lowercase(),
                    entry.note
                )
            })
            .collect();
        caveats.dedup();
        let losses = percent(figures.losses, figures.legal);
        let verdict = if figures.losses > figures.wins {
            format!("{verdict} Black mates in {losses} of the positions.")
        } else {
            verdict
        };
        [vec![verdict], caveats].concat()
    }
}

/// Solves in slices, and reports how far it has come.
pub fn solving(material: Material, keep: Keep) -> Job<Result<Solution, String>> {
    let memory = megabytes(memory_needed(&material, keep));
    let mut solver = Solver::new(material, keep);
    Box::new(move || match solver.advance().transpose() {
        Some(outcome) => Step::Done(outcome),
        None => {
            let (side, level, settled, legal) = solver.progress();
            let text = format!(
                "Finding {}’s wins, level {level}: {} settled. Memory: about {memory}.",
                side.name(),
                count(settled, "position")
            );
            Step::Working(Progress { share: Some(settled as f32 / legal.max(1) as f32), text })
        }
    })
}

/// Asks for an endgame's figures alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Forces);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub members: Vec<Member>,
    pub figures: Figures,
    pub verdict: Verdict,
    pub sentences: Vec<String>,
    /// Of White's first piece.
    pub mobility: Mobility,
    /// The time spent solving.
    pub seconds: f64,
}

impl Solved {
    fn new(forces: &Forces, solution: &Solution, seconds: f64) -> Self {
        let (figures, material) = (solution.figures.clone(), &solution.material);
        let mobility = material.pieces()[0].1.mobility(material.size);
        Self {
            members: forces.members(),
            sentences: forces.sentences(&figures),
            verdict: figures.verdict(),
            figures,
            mobility,
            seconds,
        }
    }
}

/// A job that solves for the page and then makes its answer.
fn solve_then<T: 'static>(
    forces: Forces,
    keep: Keep,
    answer: impl Fn(Solution, Solved) -> T + 'static,
) -> Job<Result<T, Refusal>> {
    let mut job = forces.material(keep, PAGE_MEMORY).map(|material| solving(material, keep));
    let mut spent = std::time::Duration::ZERO;
    Box::new(move || {
        let start = web_time::Instant::now();
        let step = job.as_mut().map(|job| job()).map_err(|refusal| refusal.clone());
        spent += start.elapsed();
        match step {
            Ok(Step::Working(progress)) => Step::Working(progress),
            Ok(Step::Done(Ok(solution))) => {
                let solved = Solved::new(&forces, &solution, spent.as_secs_f64());
                Step::Done(Ok(answer(solution, solved)))
            }
            Ok(Step::Done(Err(cause))) => Step::Done(Err(cause.into())),
            Err(refusal) => Step::Done(Err(refusal)),
        }
    })
}

impl Solve {
    pub fn job(self) -> Job<Result<Solved, Refusal>> {
        solve_then(self.0, Keep::Figures, |_, solved| solved)
    }
}

/// Asks for the pieces of the opening table: the basis of 17 and the nightrider.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster;

/// Where a piece stands among the unions of rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kinship {
    Chess,
    Maharajah,
    Other,
}

impl Roster {
    pub fn answer(&self) -> Vec<(String, Kinship)> {
        let kinship = |entry: &atlas::Entry| match (1..8)
            .filter_map(geometry::union)
            .any(|union| union.name == entry.name)
        {
            true if entry.traditions.contains(&"chess") => Kinship::Chess,
            true => Kinship::Maharajah,
            false => Kinship::Other,
        };
        geometry::basis()
            .chain(atlas::named("Nightrider"))
            .map(|entry| (entry.betza.to_owned(), kinship(entry)))
            .collect()
    }
}

/// Asks about a position; without one, about the longest win. The table is kept for the next probe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub forces: Forces,
    pub position: Option<Position>,
    /// The man to try on every square.
    pub roaming: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub value: Value,
    pub in_check: bool,
    /// Best first.
    pub choices: Vec<(Move, Value)>,
}

impl Analysis {
    pub fn in_words(&self, turn: Side) -> String {
        match self.value {
            Value::Loses(0) => format!("Checkmate. {} has won.", turn.other().name()),
            _ if self.choices.is_empty() => "Stalemate: a draw.".to_owned(),
            value => format!(
                "{} to move{}: {}.",
                turn.name(),
                if self.in_check { ", in check" } else { "" },
                value.in_words(turn)
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probed {
    pub solved: Solved,
    pub memory: u64,
    pub position: Position,
    /// Or why the position cannot occur.
    pub analysis: Result<Analysis, String>,
    /// The value with the roaming man on each square, where that is legal.
    pub map: Vec<Option<Value>>,
}

thread_local! {
    static KEPT: RefCell<Option<Rc<(Forces, Solution, Solved)>>> = const { RefCell::new(None) };
}

/// Some legal position, for an endgame that has no win to show.
fn any_position(material: &Material) -> Position {
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || {
        let squares = std::array::from_fn(|man| {
            (man < material.men.len()).then(|| material.size.square(random.usize(..material.size.area())))
        });
        Position { squares, turn: Side::White }
    };
    (0..1000).map(|_| draw()).find(|position| material.is_legal(position)).unwrap_or_else(draw)
}

impl Probe {
    pub fn job(self) -> Job<Result<Probed, Refusal>> {
        // The old table goes before the new one is made.
        if let Some(kept) = KEPT.take().filter(|kept| kept.0 == self.forces) {
            KEPT.set(Some(kept.clone()));
            return Box::new(move || Step::Done(Ok(self.look(&kept.1, &kept.2))));
        }
        solve_then(self.forces.clone(), Keep::Distances, move |solution, solved| {
            let probed = self.look(&solution, &solved);
            KEPT.set(Some(Rc::new((self.forces.clone(), solution, solved))));
            probed
        })
    }

    fn look(&self, solution: &Solution, solved: &Solved) -> Probed {
        let material = &solution.material;
        let longest = solution.figures.histogram.last().and_then(|level| level.1);
        let mut position = self.position.or(longest).unwrap_or_else(|| any_position(material));
        position.squares[material.men.len()..].fill(None);
        let objection = material.objection(&position);
        position
            .squares
            .iter_mut()
            .for_each(|square| *square = square.filter(|&square| material.size.contains(square)));
        let analysis = objection.map_or_else(
            || {
                Ok(Analysis {
                    value: solution.value(&position),
                    in_check: material.in_check(&position, position.turn),
                    choices: solution.choices(&position),
                })
            },
            Err,
        );
        let with = |man: usize, square| {
            let mut moved = position;
            moved.squares[man] = Some(square);
            material.objection(&moved).is_none().then(|| solution.value(&moved))
        };
        let roaming = self.roaming.filter(|&man| man < material.men.len());
        let map = roaming
            .iter()
            .flat_map(|&man| material.size.squares().map(move |square| with(man, square)))
            .collect();
        Probed {
            solved: solved.clone(),
            memory: memory_needed(material, Keep::Distances),
            position,
            analysis,
            map,
        }
    }
}
