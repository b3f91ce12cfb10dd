//! The examples. The games are famous ones; the words around them were written for this page.

use crate::ui::{documents::Example, state::choices};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExampleText {
    Immortal,
    TeedDelmar,
    FoolsMate,
    Book,
    Misprint,
    Spanish,
}

choices!(ExampleText {
    Immortal: "immortal", "The Immortal Game";
    TeedDelmar: "teed-delmar", "Teed–Delmar";
    FoolsMate: "fools-mate", "Fool’s mate";
    Book: "book", "A book page";
    Misprint: "misprint", "A misprint";
    Spanish: "spanish", "Spanish";
});

impl Example for ExampleText {
    fn text(self) -> &'static str {
        match self {
            Self::Immortal => IMMORTAL,
            Self::TeedDelmar => TEED_DELMAR,
            Self::FoolsMate => FOOLS_MATE,
            Self::Book => BOOK,
            Self::Misprint => MISPRINT,
            Self::Spanish => SPANISH,
        }
    }
}

const IMMORTAL: &str = "[White \"Anderssen\"]
[Black \"Kieseritzky\"]
[Site \"London\"]
[Date \"1851.??.??\"]

1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6 \
10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2 \
18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0
";

const TEED_DELMAR: &str =
    "1. d4 f5 2. Bg5 h6 3. Bf4 g5 4. Bg3 f4 5. e3 h5 6. Bd3 Rh6 7. Qxh5+ Rxh5 8. Bg6#\n";

const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4#\n";

const BOOK: &str = "GAME 1. PHILIDOR'S DEFENCE

White: Legall. Black: Saint Brie.

 1. P. to K's 4th.      P. to K's 4th.
 2. K. Kt. to B's 3d.   P. to Q's 3d.
 3. B. to Q. B's 4th.   B. to Kt's 5th.
 4. Q. Kt. to B's 3d.   P. to K. Kt's 3d.
 5. Kt. takes P.

White offers his Queen. After 5. ... P. takes Kt.
Black would lose only a Pawn.

 5. ...                 B. takes Q.
 6. B. takes P. (ch.)   K. to his 2d.
 7. Kt. to Q's 5th. Mate.
";

const MISPRINT: &str = " 1. P-K4      P-K4
 2. Kt-KB3    Kt-QB3
 3. B-B4      B-B4
 4. P-QKt3    BxKtP
 5. P-B3      B-R4
 6. P-Q4      PxP
 7. Castles   P-Q6
";

const SPANISH: &str =
    "1. P4R, P4R; 2. C3AR, C3AD; 3. A5C, P3TD; 4. AxC, PDxA; 5. CxP, D5D; 6. C3AR, DxPR jaque\n";
