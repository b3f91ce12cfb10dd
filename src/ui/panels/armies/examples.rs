//! Games and variants.ini files that are one tap away.

use super::state::Preset;
use crate::{
    rules::BySide,
    ui::{documents::Example, state::choices},
};

pub const MEETINGS: [(&str, BySide<Preset>); 4] = [
    ("Clobberers v Rookies", [Preset::Clobberers, Preset::Rookies]),
    ("Nutters v orthodox", [Preset::Nutters, Preset::Orthodox]),
    ("Capablanca’s chess", [Preset::Capablanca; 2]),
    ("Griffons", [Preset::Griffons; 2]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExampleFile {
    Camels,
    House,
}

choices!(ExampleFile {
    Camels: "camels", "Camels and cannons";
    House: "house", "A rule that is refused";
});

impl Example for ExampleFile {
    fn text(self) -> &'static str {
        match self {
            Self::Camels => {
                "[camels:capablanca]\n\
                 customPiece1 = a:CF\n\
                 cannon = c\n\
                 promotionPieceTypes = qrbnac\n"
            }
            Self::House => {
                "[house:chess]\n\
                 pieceDrops = true\n\
                 \n\
                 [nostalemate:chess]\n\
                 stalemateValue = loss\n"
            }
        }
    }
}
