//! A starting position that is being set up.

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;

use super::{diagram::Diagram, fen_fault};
use crate::{
    fault::Fault,
    notation::{Change, Side, edited_setup, start},
};

/// Asks for a starting position, after some changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupRequest {
    /// Blank for the usual start.
    pub fen: String,
    pub changes: Vec<Change>,
}

/// The answer to a [`SetupRequest`]. It need not be a position that can occur.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupView {
    pub diagram: Diagram,
    pub turn: Side,
    /// Why no game can start from it.
    pub flaw: Option<String>,
}

impl SetupRequest {
    pub fn answer(&self) -> Result<SetupView, Fault> {
        let setup = edited_setup(&self.fen, &self.changes).map_err(|error| fen_fault(&self.fen, &error))?;
        // All that a FEN can lose here is castling rights that no game could use.
        let fen = Fen::try_from_setup(setup.clone()).unwrap_or_else(|lossy| lossy.ignore()).to_string();
        let flaw = start::parse(&fen).err().map(|error| error.to_string());
        Ok(SetupView { diagram: Diagram::new(&setup.board, fen), turn: setup.turn.into(), flaw })
    }
}
