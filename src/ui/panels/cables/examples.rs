//! Boxes that are one tap away.

use crate::ui::{documents::Example, state::choices};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExampleBox {
    Three,
    Ring,
    NoStrand,
    Drawer,
}

choices!(ExampleBox {
    Three: "three", "Three cables";
    Ring: "ring", "A long way round";
    NoStrand: "none", "No strand";
    Drawer: "drawer", "A real drawer";
});

impl Example for ExampleBox {
    fn text(self) -> &'static str {
        match self {
            Self::Three => "[-->\n{---]\n>----{\n",
            Self::Ring => "(-] ]--> >-} }--) )-[ [---< <-{ {--(\n",
            Self::NoStrand => "[-] [--] (-> >--) {-{\n",
            Self::Drawer => {
                "USB-C male - HDMI female\n\
                 VGA male - DVI female\n\
                 HDMI male - DVI male\n\
                 USB-A male - USB-C female\n\
                 VGA female - VGA female\n"
            }
        }
    }
}
