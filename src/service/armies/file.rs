//! The variants of a variants.ini, and one of them to play.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Latest,
    setup::{KindCard, Rank, Setup},
    with_latest,
};
use crate::{
    pieces::{atlas, betza},
    rules::{KING, KindOfMan, PAWN, Variant, ini::Library},
    words::{capitalised, quoted},
};

const ORTHODOX: &str = "chess";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRequest {
    pub text: Rc<String>,
    /// `None` for the first of the text's that can be played.
    pub chosen: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileView {
    /// In the text's order.
    pub loaded: Vec<String>,
    pub built_in: Vec<String>,
    /// Each with its line and its cause.
    pub refusals: Vec<String>,
    pub chosen: Option<String>,
    pub setup: Result<Rc<Setup>, String>,
}

thread_local! {
    static LOADED: Latest<Rc<String>, (Library, Vec<String>)> = Latest::default();
}

fn card(KindOfMan { slot, letter, betza }: &KindOfMan) -> KindCard {
    let piece = betza::parse(betza).ok().map(|read| read.piece());
    let in_atlas =
        piece.and_then(|piece| atlas::commoner_called(&piece, betza, slot)).map(|entry| entry.name);
    let by_letter = format!("Piece {}", letter.to_ascii_uppercase());
    match slot.as_str() {
        KING => KindCard::new(*letter, "King", betza, Rank::King),
        PAWN => KindCard::new(*letter, "Pawn", betza, Rank::Pawn),
        _ => KindCard::new(*letter, in_atlas.unwrap_or(&by_letter), betza, Rank::Piece),
    }
}

fn setup(name: &str, variant: &Variant) -> Result<Rc<Setup>, String> {
    let kinds = variant.kinds.iter().map(card).collect();
    let name = (name != ORTHODOX).then(|| name.to_owned());
    Setup::new(name, variant.clone(), kinds).map(Rc::new).map_err(|error| error.to_string())
}

impl FileRequest {
    fn load(&self) -> (Library, Vec<String>) {
        let mut library = Library::built_in();
        let refusals =
            library.load(&self.text).iter().map(|refusal| capitalised(&refusal.to_string())).collect();
        (library, refusals)
    }

    fn view(&self, library: &Library, refusals: &[String]) -> FileView {
        let built_in: Vec<String> = Library::built_in().names().map(str::to_owned).collect();
        let loaded: Vec<String> = library.names().skip(built_in.len()).map(str::to_owned).collect();
        let chosen = self.chosen.as_ref().or(loaded.first()).cloned();
        let setup = match &chosen {
            None => Err("The text has no variant that Petak plays.".to_owned()),
            Some(name) => match library.get(name) {
                Some(variant) => setup(name, variant),
                None => Err(format!("The text has no variant {} that Petak plays.", quoted(name))),
            },
        };
        FileView { loaded, built_in, refusals: refusals.to_vec(), chosen, setup }
    }

    pub fn answer(&self) -> FileView {
        with_latest(&LOADED, &self.text, || self.load(), |(library, refusals)| self.view(library, refusals))
    }
}
