//! The pieces that the user has named and kept.
//!
//! Each is one item of `localStorage`, so that two tabs never write over each other's. Its key is [`PREFIX`]
//! and its name, and its value is its Betza string. Another format needs another prefix, and a migration.

use gloo::{events::EventListener, utils::window};
use web_sys::Storage;
use yew::prelude::*;

use crate::service::cards::OwnPiece;

const PREFIX: &str = "petak.pieces.v1.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// In the order of their names.
fn load() -> Vec<OwnPiece> {
    let Some(storage) = storage() else { return Vec::new() };
    let piece = |index| {
        let key = storage.key(index).ok()??;
        Some(OwnPiece { name: key.strip_prefix(PREFIX)?.to_owned(), betza: storage.get_item(&key).ok()?? })
    };
    let mut pieces: Vec<OwnPiece> = (0..storage.length().unwrap_or(0)).filter_map(piece).collect();
    pieces.sort_by_cached_key(|piece| piece.name.to_lowercase());
    pieces
}

#[derive(Debug, thiserror::Error)]
#[error(
    "The browser refused to keep it. Its storage may be full or switched off. The link still holds the piece."
)]
pub struct NotKept;

#[derive(Clone, PartialEq)]
pub struct OwnPieces(UseStateHandle<Vec<OwnPiece>>);

impl OwnPieces {
    pub fn all(&self) -> &[OwnPiece] {
        &self.0
    }

    /// It takes the place of any other of its name.
    pub fn keep(&self, OwnPiece { name, betza }: &OwnPiece) -> Result<(), NotKept> {
        storage().ok_or(NotKept)?.set_item(&format!("{PREFIX}{name}"), betza).map_err(|_| NotKept)?;
        self.0.set(load());
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{name}")));
        self.0.set(load());
    }
}

/// It follows what other tabs keep and remove.
#[hook]
pub fn use_own_pieces() -> OwnPieces {
    let pieces = use_state_eq(load);
    let setter = pieces.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "storage", move |_| setter.set(load()));
        move || drop(listener)
    });
    OwnPieces(pieces)
}
