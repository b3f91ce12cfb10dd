//! A starting position that is being set up.

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;

use super::{diagram::Diagram, fen_fault};
use crate::{
    fault::Fault,
    notation::{Change, Side, edited_setup},
};

/// Asks for a starting position, after a change if one is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupRequest {
    /// Blank for the usual start.
    pub fen: String,
    pub change: Option<Change>,
}

/// The answer to a [`SetupRequest`]. It need not be a position that can occur.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupView {
    pub diagram: Diagram,
    pub turn: Side,
}

impl SetupRequest {
    pub fn answer(&self) -> Result<SetupView, Fault> {
        let setup = edited_setup(&self.fen, self.change).map_err(|error| fen_fault(&self.fen, &error))?;
        // All that a FEN can lose here is castling rights that no game could use.
        let fen = Fen::try_from_setup(setup.clone()).unwrap_or_else(|lossy| lossy.ignore());
        Ok(SetupView { diagram: Diagram::new(&setup.board, fen.to_string()), turn: setup.turn.into() })
    }
}
