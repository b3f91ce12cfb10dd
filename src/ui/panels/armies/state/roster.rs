//! An army with all that it needs to enter another market, and those that come ready.

use super::wares::Wares;
use crate::{
    board::Size,
    rules::army::Army,
    service::armies::muster::TypedWare,
    ui::state::{Choice, choices},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    /// As the user typed it. A preset has none, since it is known by its men.
    pub name: String,
    pub army: Army,
    pub size: Size,
    pub pieces: Wares,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Orthodox,
    Palace,
    Compounds,
    Clobberers,
    Nutters,
    Rookies,
    Capablanca,
    Griffons,
}

choices!(Preset {
    Orthodox: "orthodox", "Orthodox army";
    Palace: "palace", "Maharajah’s guard";
    Compounds: "compounds", "Archbishop and chancellor";
    Clobberers: "clobberers", "Colorbound Clobberers";
    Nutters: "nutters", "Nutty Knights";
    Rookies: "rookies", "Remarkable Rookies";
    Capablanca: "capablanca", "Capablanca’s army";
    Griffons: "griffons", "Griffon and aanca";
});

/// The presets' pieces, by the letters that their ranks are written in.
const PIECES: [(char, &str, &str); 19] = [
    ('N', "Knight", "N"),
    ('B', "Bishop", "B"),
    ('R', "Rook", "R"),
    ('Q', "Queen", "Q"),
    ('A', "Archbishop", "BN"),
    ('C', "Chancellor", "RN"),
    ('M', "Maharajah", "QN"),
    ('D', "Bede", "BD"),
    ('W', "Waffle", "WA"),
    ('F', "Fad", "FAD"),
    ('T', "Charging rook", "fsRbWbF"),
    ('I', "Fibnif", "FvN"),
    ('U', "Charging knight", "fhNbsWbF"),
    ('L', "Colonel", "fsRbWFfhN"),
    ('S', "Short rook", "R4"),
    ('O', "Woody rook", "WD"),
    ('H', "Half-duck", "HFD"),
    ('G', "Griffon", "FyafsF"),
    ('Y', "Aanca", "WyafsW"),
];

impl Preset {
    /// Those that Maharajah's market allows.
    pub const OF_MAHARAJAH: [Self; 3] = [Self::Orthodox, Self::Palace, Self::Compounds];

    fn back_rank(self) -> &'static str {
        match self {
            Self::Orthodox => "RNBQKBNR",
            Self::Palace => "NNBMKBBN",
            Self::Compounds => "RNBAKBNC",
            Self::Clobberers => "DWFAKFWD",
            Self::Nutters => "TIULKUIT",
            Self::Rookies => "SOHCKHOS",
            Self::Capablanca => "RNABQKBCNR",
            Self::Griffons => "YNBGKBNR",
        }
    }

    pub fn roster(self) -> Roster {
        let rank = self.back_rank();
        let ware = |(letter, name, betza): (char, &str, &str)| {
            (letter, TypedWare { name: name.to_owned(), betza: betza.to_owned(), price: String::new() })
        };
        Roster {
            name: String::new(),
            army: format!("{rank}/{}", "P".repeat(rank.len())).parse().expect("it is an army"),
            size: Size::new(rank.len() as u8, Size::CHESS.ranks()).expect("it is a board"),
            pieces: PIECES.into_iter().filter(|&(letter, ..)| rank.contains(letter)).map(ware).collect(),
        }
    }
}

impl Roster {
    /// The preset that has the same men on the same squares, whatever their letters.
    pub fn preset(&self) -> Option<Preset> {
        let men = |roster: &Self| {
            let moves = |letter| roster.pieces.get(&letter).map(|ware| ware.betza.clone()).ok_or(letter);
            Vec::from_iter(roster.army.men().map(|(square, letter)| (square, moves(letter))))
        };
        let own = men(self);
        Preset::ALL.iter().copied().find(|preset| men(&preset.roster()) == own)
    }
}
