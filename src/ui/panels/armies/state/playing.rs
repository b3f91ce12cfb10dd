//! Who plays, how the game is looked at, and what the user does in it.

use crate::{
    board::{Side, Square},
    engine::Level,
    service::armies::game::{MOST_MOVES, Record},
    ui::state::{Choice, Complaint, History, LinkReader, LinkWriter, choices},
    words::quoted,
};

const USUAL_LEVEL: Level = Level::Casual;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Players {
    White,
    Black,
    Two,
    Watch,
}

choices!(Players {
    White: "white", "You play White";
    Black: "black", "You play Black";
    Two: "two", "Two people";
    Watch: "watch", "Engine v engine";
});

choices!(Level {
    Beginner: "beginner", "Beginner";
    Casual: "casual", "Casual";
    Club: "club", "Club";
    Strong: "strong", "Strong";
    Best: "best", "Best";
});

impl Players {
    pub fn is_engine(self, side: Side) -> bool {
        match self {
            Self::White => side == Side::Black,
            Self::Black => side == Side::White,
            Self::Two => false,
            Self::Watch => true,
        }
    }
}

/// How far the user has come with a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pick {
    #[default]
    Nothing,
    Man(Square),
    /// Several moves go this way, and the user must say which.
    Way {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Debug)]
pub enum Act {
    Seat(Players),
    SetLevel(Level),
    Flip,
    Evaluate(bool),
    Pause(bool),
    /// `None` for the latest position.
    Look(Option<usize>),
    Pick(Pick),
    Hint,
    /// The user's move after so many others. Any later ones are dropped.
    Move {
        ply: usize,
        name: String,
    },
    /// The engine's, unless the game has moved on.
    Reply {
        ply: usize,
        name: String,
    },
    /// Keeps so many half-moves.
    TakeBack(usize),
    Resign(Side),
    NewGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub players: Players,
    pub level: Level,
    /// From the way that suits the players.
    is_turned: bool,
    pub shows_evaluation: bool,
    pub is_paused: bool,
    /// `None` for the latest position.
    pub ply: Option<usize>,
    /// From here on, nothing is in the link.
    pub pick: Pick,
    pub wants_hint: bool,
    /// How many games have been given up for a new one.
    pub games: u64,
}

impl Sitting {
    pub fn is_flipped(&self) -> bool {
        self.is_turned != (self.players == Players::Black)
    }

    /// Forgets all that was about the position on the board.
    pub(super) fn show(&mut self, ply: Option<usize>) {
        self.ply = ply;
        self.pick = Pick::Nothing;
        self.wants_hint = false;
    }

    fn cut(&mut self, record: &mut Record, plies: usize) {
        record.moves.truncate(plies);
        record.resigned = None;
        self.show(None);
    }

    pub(super) fn apply(&mut self, record: &mut Record, act: Act) -> History {
        match act {
            Act::Seat(players) => {
                self.players = players;
                self.is_turned = false;
                self.is_paused = false;
            }
            Act::SetLevel(level) => self.level = level,
            Act::Flip => self.is_turned = !self.is_turned,
            Act::Evaluate(is_wanted) => self.shows_evaluation = is_wanted,
            Act::Pause(is_paused) => {
                self.is_paused = is_paused;
                self.show(None);
            }
            Act::Look(ply) => self.show(ply),
            Act::Pick(pick) => self.pick = pick,
            Act::Hint => self.wants_hint = true,
            Act::Reply { ply, name } if ply == record.moves.len() => record.moves.push(name),
            Act::Reply { .. } => {}
            Act::Move { ply, name } => {
                self.cut(record, ply);
                record.moves.push(name);
                return History::Step;
            }
            Act::TakeBack(plies) => {
                self.cut(record, plies);
                self.is_paused = self.players == Players::Watch;
                return History::Step;
            }
            Act::Resign(side) => {
                record.resigned = Some(side);
                self.show(None);
                return History::Step;
            }
            Act::NewGame => {
                self.cut(record, 0);
                self.games += 1;
                return History::Step;
            }
        }
        History::Adjust
    }

    pub(super) fn read(link: &mut LinkReader) -> Self {
        Self {
            players: link.choice("players"),
            level: link.optional_choice("level").unwrap_or(USUAL_LEVEL),
            is_turned: link.flag("flip"),
            shows_evaluation: link.flag("eval"),
            is_paused: link.flag("paused"),
            ply: link.number("ply", 0..=2 * MOST_MOVES),
            pick: Pick::Nothing,
            wants_hint: false,
            games: 0,
        }
    }

    pub(super) fn write(&self, link: &mut LinkWriter) {
        link.choice("players", self.players);
        link.set_unless("level", self.level.key(), USUAL_LEVEL.key());
        link.flag("flip", self.is_turned);
        link.flag("eval", self.shows_evaluation);
        link.flag("paused", self.is_paused);
        link.set_if_some("ply", self.ply);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not a move, such as e2e4.", quoted(.0))]
struct NotAMove(String);

/// Only the rules can tell whether the moves are legal. Those before a malformed one are kept.
pub(super) fn read_record(link: &mut LinkReader, prefix: &str) -> Record {
    let key = format!("{prefix}moves");
    let is_move = |name: &&str| {
        name.starts_with(char::is_alphabetic) && name.bytes().all(|sign| sign.is_ascii_alphanumeric())
    };
    let names = link.text(&key).unwrap_or_default().split(',').filter(|name| !name.is_empty());
    if let Some(bad) = names.clone().find(|name| !is_move(name)) {
        link.complain(Complaint::cut_short(&key, NotAMove(bad.to_owned())));
    }
    Record {
        moves: names.take_while(is_move).map(str::to_owned).collect(),
        resigned: link.optional_choice(&format!("{prefix}resigned")),
    }
}

pub(super) fn write_record(link: &mut LinkWriter, record: &Record, prefix: &str) {
    link.list(&format!("{prefix}moves"), &record.moves);
    link.set_if_some(&format!("{prefix}resigned"), record.resigned.map(Choice::key));
}
