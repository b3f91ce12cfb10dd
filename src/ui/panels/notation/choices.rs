//! What the panel's menus offer, under the names that links give them.

use crate::{
    notation::{Knight, Language, Layout, Letters, Notation, Status, Style},
    service::notation::convert::{Destination, Export},
    ui::state::{Choice, choices},
};

/// What the text is read as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Recognised,
    Algebraic,
    GermanLetters,
    FrenchLetters,
    SpanishLetters,
    DutchLetters,
    PortugueseLetters,
    English,
    Spanish,
    Portuguese,
    Scan,
}

choices!(Source {
    Recognised: "auto", "Recognise it";
    Algebraic: "algebraic", "Algebraic";
    GermanLetters: "algebraic-de", "German algebraic";
    FrenchLetters: "algebraic-fr", "French algebraic";
    SpanishLetters: "algebraic-es", "Spanish or Italian algebraic";
    DutchLetters: "algebraic-nl", "Dutch algebraic";
    PortugueseLetters: "algebraic-pt", "Portuguese algebraic";
    English: "en", "English descriptive";
    Spanish: "es", "Spanish descriptive";
    Portuguese: "pt", "Portuguese descriptive";
    Scan: "scan", "Scanned text";
});

/// Which games are listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    All,
    Clean,
    Assumed,
    Stuck,
}

choices!(Listed {
    All: "all", "All";
    Clean: "clean", "Clean";
    Assumed: "assumed", "Assumed";
    Stuck: "stuck", "Stuck";
});

impl Listed {
    pub fn includes(self, status: Status) -> bool {
        match self {
            Self::All => true,
            Self::Clean => status == Status::Clean,
            Self::Assumed => status == Status::Assumed,
            Self::Stuck => status == Status::Stuck,
        }
    }
}

choices!(Export {
    All: "all", "All games";
    Clean: "clean", "Clean games only";
});

impl Source {
    pub fn notation(self) -> Option<Notation> {
        match self {
            Self::Recognised | Self::Scan => None,
            Self::Algebraic => Some(Notation::Algebraic(Letters::English)),
            Self::GermanLetters => Some(Notation::Algebraic(Letters::German)),
            Self::FrenchLetters => Some(Notation::Algebraic(Letters::French)),
            Self::SpanishLetters => Some(Notation::Algebraic(Letters::SpanishOrItalian)),
            Self::DutchLetters => Some(Notation::Algebraic(Letters::Dutch)),
            Self::PortugueseLetters => Some(Notation::Algebraic(Letters::Portuguese)),
            Self::English => Some(Notation::Descriptive(Language::English)),
            Self::Spanish => Some(Notation::Descriptive(Language::Spanish)),
            Self::Portuguese => Some(Notation::Descriptive(Language::Portuguese)),
        }
    }
}

impl From<Notation> for Source {
    fn from(notation: Notation) -> Self {
        Self::ALL
            .iter()
            .copied()
            .find(|source| source.notation() == Some(notation))
            .unwrap_or(Self::Recognised)
    }
}

/// Whose descriptive names for the squares the board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Names {
    Hidden,
    White,
    Black,
}

choices!(Names {
    Hidden: "none", "None";
    White: "white", "White’s";
    Black: "black", "Black’s";
});

choices!(Destination {
    OtherNotation: "auto", "The other notation";
    Descriptive: "descriptive", "Descriptive";
    Pgn: "pgn", "PGN";
});

choices!(Layout {
    RunIn: "run-in", "Run in";
    Columns: "columns", "Columns";
    Bare: "bare", "Moves only";
});

choices!(Style {
    Short: "short", "Shortest";
    Full: "full", "Full";
});

choices!(Language {
    English: "en", "English";
    Spanish: "es", "Spanish";
    Portuguese: "pt", "Portuguese";
});

choices!(Knight {
    Kt: "Kt", "Kt";
    N: "N", "N";
});
