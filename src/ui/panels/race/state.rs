//! The race's state: where the two men start, and the king's moves since.

use crate::{
    board::Square,
    race::{Axis, Coordinate, Racer, TypedSquare},
    service::race::{RaceRequest, RaceView},
    ui::state::{Choice, Complaint, History, LinkReader, LinkWriter, PanelState, choices},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub label: &'static str,
    king: &'static str,
    pawn: &'static str,
}

pub const EXAMPLES: [Example; 5] = [
    Example { label: "Just in time", king: "h5", pawn: "c5" },
    Example { label: "One step short", king: "h6", pawn: "c4" },
    Example { label: "The double step", king: "h7", pawn: "a7" },
    Example { label: "Caught after promoting", king: "e3", pawn: "c2" },
    Example { label: "In the pawn’s way", king: "d5", pawn: "d7" },
];

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    PlaceKing,
    PlacePawn,
    MoveKing,
}

choices!(Tool {
    PlaceKing: "king", "Place king";
    PlacePawn: "pawn", "Place pawn";
    MoveKing: "play", "Move the king";
});

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    king: TypedSquare,
    pawn: TypedSquare,
    path: Vec<Square>,
    pub tool: Tool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Show(Example),
    Use(Tool),
    Place(Racer, Square),
    Type(Coordinate, String),
    /// The king's next move, after so many that are on the board.
    MoveKing {
        after: usize,
        to: Square,
    },
    /// Goes back to the position after so many moves.
    Rewind(usize),
}

/// A link holds a square's name, or two numbers that are not yet one.
fn typed_square(text: &str) -> TypedSquare {
    match text.parse::<Square>() {
        Ok(square) => square.into(),
        Err(_) => {
            let (file, rank) = text.split_once(',').unwrap_or((text, ""));
            TypedSquare { file: file.to_owned(), rank: rank.to_owned() }
        }
    }
}

fn link_text(typed: &TypedSquare, racer: Racer) -> String {
    match typed.read(racer) {
        Ok(square) if TypedSquare::from(square) == *typed => square.to_string(),
        _ => format!("{},{}", typed.file, typed.rank),
    }
}

/// In the middle of a chase a tap goes on with it, and does not wipe it.
fn usual_tool(path: &[Square]) -> Tool {
    if path.is_empty() { Tool::PlaceKing } else { Tool::MoveKing }
}

impl State {
    pub fn request(&self) -> RaceRequest {
        RaceRequest { king: self.king.clone(), pawn: self.pawn.clone(), path: self.path.clone() }
    }

    pub fn shows(&self, example: Example) -> bool {
        self.king == typed_square(example.king) && self.pawn == typed_square(example.pawn)
    }

    pub fn number(&self, Coordinate(racer, axis): Coordinate) -> &str {
        let square = match racer {
            Racer::King => &self.king,
            Racer::Pawn => &self.pawn,
        };
        match axis {
            Axis::File => &square.file,
            Axis::Rank => &square.rank,
        }
    }

    /// Gives a man's square for changing, which begins a new chase.
    fn restart_with(&mut self, racer: Racer) -> &mut TypedSquare {
        self.path.clear();
        match racer {
            Racer::King => &mut self.king,
            Racer::Pawn => &mut self.pawn,
        }
    }

    pub fn misfit(&self, view: &RaceView) -> Option<Complaint> {
        let illegal = self.path.get(view.moves_made)?;
        Some(Complaint::cut_short("path", format!("The king cannot go on to {illegal}.")))
    }
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "race";

    fn read(link: &mut LinkReader) -> Self {
        let path = link.read("path", Square::parse_list).unwrap_or_default();
        Self {
            king: typed_square(link.text("king").unwrap_or(EXAMPLES[0].king)),
            pawn: typed_square(link.text("pawn").unwrap_or(EXAMPLES[0].pawn)),
            tool: link.optional_choice("tool").unwrap_or(usual_tool(&path)),
            path,
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.set("king", link_text(&self.king, Racer::King));
        link.set("pawn", link_text(&self.pawn, Racer::Pawn));
        link.list("path", &self.path);
        link.set_unless("tool", self.tool.key(), usual_tool(&self.path).key());
    }

    fn apply(&mut self, action: Action) -> History {
        match action {
            Action::Show(example) => {
                *self.restart_with(Racer::King) = typed_square(example.king);
                *self.restart_with(Racer::Pawn) = typed_square(example.pawn);
            }
            Action::Use(tool) => {
                self.tool = tool;
                return History::Adjust;
            }
            Action::Place(racer, square) => *self.restart_with(racer) = square.into(),
            Action::Type(Coordinate(racer, axis), text) => {
                let square = self.restart_with(racer);
                // A comma parts the two numbers in a link.
                let text = text.replace(',', "");
                match axis {
                    Axis::File => square.file = text,
                    Axis::Rank => square.rank = text,
                }
                return History::Adjust;
            }
            Action::MoveKing { after, to } => {
                self.path.truncate(after);
                self.path.push(to);
                self.tool = Tool::MoveKing;
            }
            Action::Rewind(moves) => self.path.truncate(moves),
        }
        History::Step
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::{
        testing::{seeded, square},
        ui::state::testing::*,
    };

    fn action() -> impl Strategy<Value = Action> {
        let racer = || select(&[Racer::King, Racer::Pawn]);
        let coordinate = (racer(), select(&[Axis::File, Axis::Rank]));
        prop_oneof![
            select(&EXAMPLES).prop_map(Action::Show),
            select(Tool::ALL).prop_map(Action::Use),
            (racer(), square()).prop_map(|(racer, square)| Action::Place(racer, square)),
            (coordinate, "[0-9a,& ]{0,3}")
                .prop_map(|((racer, axis), text)| Action::Type(Coordinate(racer, axis), text)),
            (0..4_usize, square()).prop_map(|(after, to)| Action::MoveKing { after, to }),
            (0..4_usize).prop_map(Action::Rewind),
        ]
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..8)) {
            assert_round_trip(&after::<State>("#/race", actions));
        }
    }

    #[test]
    fn fuzz_race_links() {
        fuzz_links::<State>(&["#/race?king=h5&pawn=3,5&path=g4,f3&tool=play"]);
    }

    #[test]
    fn placing_a_man_begins_a_new_chase() {
        let state: State = after("#/race?path=g4&tool=king", [Action::Place(Racer::Pawn, Square::new(0, 6))]);
        assert_eq!(state.to_route().href(), "#/race?king=h5&pawn=a7");
    }

    #[test]
    fn a_chase_keeps_the_tool_that_goes_on_with_it() {
        let state: State = after("#/race", [Action::MoveKing { after: 0, to: Square::new(6, 3) }]);
        assert_eq!(state.tool, Tool::MoveKing);
        assert_eq!(state, read("#/race?path=g4"));
    }

    #[test]
    fn a_path_that_is_bad_or_illegal_is_reported() {
        assert_eq!(complaints::<State>("#/race?path=g4,zz"), ["path"]);
        let state: State = read("#/race?path=g4,a1");
        let complaint = state.misfit(&state.request().answer().unwrap()).unwrap();
        assert_eq!(complaint.to_string(), "The link’s “path” was cut short. The king cannot go on to a1.");
    }
}
