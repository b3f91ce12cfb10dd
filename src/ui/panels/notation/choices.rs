//! What the panel's menus offer, under the names that links give them.

use crate::{
    notation::{Knight, Language, Layout, Notation, Style},
    service::notation::convert::Destination,
    ui::state::choices,
};

/// What the text is read as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Recognised,
    Algebraic,
    English,
    Spanish,
}

choices!(Source {
    Recognised: "auto", "Recognise it";
    Algebraic: "algebraic", "Algebraic";
    English: "en", "English descriptive";
    Spanish: "es", "Spanish descriptive";
});

impl Source {
    pub fn notation(self) -> Option<Notation> {
        match self {
            Self::Recognised => None,
            Self::Algebraic => Some(Notation::Algebraic),
            Self::English => Some(Notation::Descriptive(Language::English)),
            Self::Spanish => Some(Notation::Descriptive(Language::Spanish)),
        }
    }
}

impl From<Notation> for Source {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Algebraic => Self::Algebraic,
            Notation::Descriptive(Language::English) => Self::English,
            Notation::Descriptive(Language::Spanish) => Self::Spanish,
        }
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
});

choices!(Knight {
    Kt: "Kt", "Kt";
    N: "N", "N";
});
