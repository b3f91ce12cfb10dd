//! The state of one endgame: its men, a position, and a game against the table.

use std::mem;

use super::{piece_list, position};
use crate::{
    board::{Size, Square},
    endgame::{
        MOST_PIECES, ManId, Position, Side,
        game::{Judgement, ValuedMove},
    },
    service::{
        cards::ChosenPiece,
        endgame::{forces::Forces, probe::ProbeRequest},
    },
    ui::state::{Complaint, History, LinkReader, LinkWriter, choices},
};

const OPENING_WHITE: &str = "B,N";
const ADDED_PIECE: &str = "N";
/// How many of a side's pieces get a field. It is more than can be solved, so that the refusal can be mended.
const MOST_FIELDS: usize = 2 * MOST_PIECES;
/// How many of the user's moves can be taken back.
const MOST_EARLIER: usize = 200;

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    SetUp,
    PlayWhite,
    PlayBlack,
}

choices!(Mode {
    SetUp: "none", "Set up";
    PlayWhite: "white", "Play White";
    PlayBlack: "black", "Play Black";
});

impl Mode {
    /// The side that the user plays against the table.
    pub fn player(self) -> Option<Side> {
        match self {
            Self::SetUp => None,
            Self::PlayWhite => Some(Side::White),
            Self::PlayBlack => Some(Side::Black),
        }
    }
}

/// Something to say about how the position came about.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Judged(Judgement),
    Replied { side: Side, move_name: String },
    Refused(Square),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub forces: Forces,
    /// Without one, the longest win is shown.
    position: Option<Position>,
    /// The positions in which the user has moved, on the way to this one.
    earlier: Vec<Position>,
    pub roaming: Option<ManId>,
    pub mode: Mode,
    /// This and the remarks are not in the link.
    pub picked: Option<ManId>,
    pub remarks: Vec<Remark>,
}

/// One of the fields for a side's pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub side: Side,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub enum StudyAction {
    Show(Forces),
    TypePiece(Slot, String),
    ChoosePiece(Slot, ChosenPiece),
    RemovePiece(Slot),
    AddPiece(Side),
    Resize(Size),
    SwapSides,
    SetUp(Position),
    Reset,
    SetMode(Mode),
    Roam(Option<ManId>),
    Pick(Option<ManId>),
    Play { from: Position, chosen: ValuedMove },
    Refuse(Square),
    Reply { from: Position, reply: ValuedMove, move_name: String },
    TakeBack,
}

/// A field stays when it is emptied, and White always has one.
fn at_least_one(pieces: Vec<ChosenPiece>) -> Vec<ChosenPiece> {
    if pieces.is_empty() { vec![ChosenPiece::default()] } else { pieces }
}

fn read_pieces(link: &mut LinkReader, key: &'static str, default: &str) -> Vec<ChosenPiece> {
    let mut pieces = piece_list::split(link.text(key).unwrap_or(default));
    if pieces.len() > MOST_FIELDS {
        pieces.truncate(MOST_FIELDS);
        link.complain(Complaint::cut_short(key, format!("A side has room for {MOST_FIELDS} pieces here.")));
    }
    pieces
}

/// White's pieces and then Black's, each with its name or a gap.
fn read_names(link: &mut LinkReader, forces: &mut Forces) {
    let mut names = link.text("names").into_iter().flat_map(|names| names.split(','));
    for (piece, name) in forces.white.iter_mut().chain(&mut forces.black).zip(&mut names) {
        piece.name = (!name.is_empty()).then(|| name.to_owned());
    }
    if names.next().is_some() {
        link.complain(Complaint::cut_short("names", "It has more names than there are pieces."));
    }
}

fn write_names(link: &mut LinkWriter, forces: &Forces) {
    let names =
        forces.white.iter().chain(&forces.black).map(|piece| piece.name.as_deref().unwrap_or_default());
    link.set_unless("names", LinkWriter::joined(names).trim_end_matches(','), "");
}

fn read_position(link: &mut LinkReader, forces: &Forces) -> Option<Position> {
    let turn = link.optional_choice("turn");
    let position = link.read("position", |text| position::parse(text, turn.unwrap_or(Side::White), forces));
    if turn.is_some() && position.is_none() {
        link.complain(Complaint::ignored("turn", "It needs a position."));
    }
    position
}

fn read_earlier(link: &mut LinkReader, forces: &Forces) -> Vec<Position> {
    let mut earlier = link.read("earlier", |text| position::parse_line(text, forces)).unwrap_or_default();
    if earlier.len() > MOST_EARLIER {
        earlier.drain(..earlier.len() - MOST_EARLIER);
        link.complain(Complaint::cut_short("earlier", format!("A link keeps {MOST_EARLIER} positions.")));
    }
    earlier
}

impl Study {
    pub fn request(&self) -> ProbeRequest {
        ProbeRequest { forces: self.forces.clone(), position: self.position, roaming: self.roaming }
    }

    pub fn can_take_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn has_opening_white(&self) -> bool {
        piece_list::join(&self.forces.white) == OPENING_WHITE
    }

    pub(super) fn read(link: &mut LinkReader) -> Self {
        let mut forces = Forces {
            white: at_least_one(read_pieces(link, "white", OPENING_WHITE)),
            black: read_pieces(link, "black", ""),
            size: link.parsed("board").unwrap_or(Size::CHESS),
        };
        read_names(link, &mut forces);
        let men: Vec<ManId> = ManId::all(forces.piece_count()).collect();
        Self {
            position: read_position(link, &forces),
            earlier: read_earlier(link, &forces),
            roaming: link.number("map", 0..=men.len() - 1).map(|index| men[index]),
            mode: link.choice("play"),
            picked: None,
            remarks: Vec::new(),
            forces,
        }
    }

    /// White's pieces are left to the caller, since they also decide which view a link opens.
    pub(super) fn write(&self, link: &mut LinkWriter) {
        let forces = &self.forces;
        link.set_unless("black", piece_list::join(&forces.black).as_str(), "");
        write_names(link, forces);
        link.set_unless("board", forces.size, Size::CHESS);
        if let Some(position) = &self.position {
            link.set("position", position::text(position, forces));
            link.choice("turn", position.turn);
        }
        link.set_unless("earlier", position::line_text(&self.earlier, forces).as_str(), "");
        link.set_if_some("map", ManId::all(forces.piece_count()).position(|man| Some(man) == self.roaming));
        link.choice("play", self.mode);
    }

    fn go_to(&mut self, position: Option<Position>) {
        self.position = position;
        self.picked = None;
        self.remarks.clear();
    }

    fn start_from(&mut self, position: Option<Position>) {
        self.go_to(position);
        self.earlier.clear();
    }

    /// Gives the forces for changing, and drops all that belonged to the old ones.
    fn change_forces(&mut self) -> &mut Forces {
        self.start_from(None);
        self.roaming = None;
        &mut self.forces
    }

    /// Puts any number of pieces in a slot's place. A slot past the end adds them.
    fn replace(&mut self, Slot { side, index }: Slot, new: Vec<ChosenPiece>) {
        let forces = self.change_forces();
        let pieces = match side {
            Side::White => &mut forces.white,
            Side::Black => &mut forces.black,
        };
        pieces.splice(index.min(pieces.len())..pieces.len().min(index + 1), new);
        pieces.truncate(MOST_FIELDS);
        forces.white = at_least_one(mem::take(&mut forces.white));
    }

    fn play(&mut self, from: Position, chosen: ValuedMove) {
        self.go_to(Some(from.after(chosen.played)));
        self.remarks.push(Remark::Judged(chosen.judgement));
        if self.earlier.len() == MOST_EARLIER {
            self.earlier.remove(0);
        }
        self.earlier.push(from);
    }

    pub(super) fn apply(&mut self, action: StudyAction) -> History {
        match action {
            StudyAction::Show(forces) => *self.change_forces() = forces,
            StudyAction::TypePiece(slot, text) => {
                // A comma makes two pieces of one.
                self.replace(slot, at_least_one(piece_list::split(&text)));
                return History::Adjust;
            }
            StudyAction::ChoosePiece(slot, piece) => self.replace(slot, vec![piece]),
            StudyAction::RemovePiece(slot) => self.replace(slot, Vec::new()),
            StudyAction::AddPiece(side) => {
                self.replace(Slot { side, index: self.forces.of(side).len() }, vec![ADDED_PIECE.into()]);
            }
            StudyAction::Resize(size) => self.change_forces().size = size,
            StudyAction::SwapSides => {
                let forces = self.change_forces();
                let black = mem::take(&mut forces.black);
                forces.black = mem::replace(&mut forces.white, at_least_one(black));
            }
            StudyAction::SetUp(position) => self.start_from(Some(position)),
            StudyAction::Reset => self.start_from(None),
            StudyAction::SetMode(mode) => self.mode = mode,
            StudyAction::Roam(man) => self.roaming = man,
            StudyAction::Pick(man) => self.picked = man,
            StudyAction::Play { from, chosen } => self.play(from, chosen),
            StudyAction::Refuse(square) => {
                self.picked = None;
                self.remarks = vec![Remark::Refused(square)];
            }
            // A move and its reply are one step.
            StudyAction::Reply { from, reply, move_name } => {
                self.position = Some(from.after(reply.played));
                self.remarks.push(Remark::Replied { side: from.turn, move_name });
                return History::Adjust;
            }
            StudyAction::TakeBack => {
                if let Some(position) = self.earlier.pop() {
                    self.go_to(Some(position));
                }
            }
        }
        History::Step
    }
}
