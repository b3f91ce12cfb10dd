use std::rc::Rc;

use super::{assert_placed, run};
use crate::{
    notation::{Layout, Notation, Spelling},
    service::{
        finish,
        notation::{
            convert::{Conversion, ConvertRequest, Destination},
            game::GameRequest,
        },
    },
};

fn to_pgn(text: &str, from: Option<Notation>, layout: Layout) -> Conversion {
    let text = Rc::new(text.to_owned());
    let request = ConvertRequest { text, from, to: Destination::Pgn, layout, ..ConvertRequest::default() };
    finish(request.job()).unwrap()
}

fn lengths(conversion: &Conversion) -> Vec<usize> {
    conversion.games.iter().map(|game| game.plies).collect()
}

fn check_games(text: &str) {
    let conversion = to_pgn(text, None, Layout::RunIn);
    for game in &conversion.games {
        let request = GameRequest {
            text: Rc::new(text.to_owned()),
            bookmark: game.bookmark.clone(),
            fen: String::new(),
            spelling: Spelling::default(),
        };
        if let Some(stop) = request.answer().unwrap().and_then(|game| game.stop) {
            assert_placed(&request.text, &stop.fault);
        }
    }
    // Whatever came in, the PGN that goes out reads back with the same moves.
    let again = to_pgn(&conversion.output, Some(Notation::Algebraic(Default::default())), Layout::Bare);
    assert_eq!(lengths(&again), lengths(&conversion));
}

#[test]
fn fuzz_algebraic() {
    let seeds = [
        "[Event \"A \\\"b\\\"\"]\n[Result \"1-0\"]\n\n\
            1. e4 {x [%clk 0:01]} e5 $1 (1... c5 2. Nf3 (2. c3?!) --) 2. Qh5 Nc6 ; c\n\
            3. Bc4 Nf6 4. Qxf7# 1-0\n\n1. d4 *",
        "[FEN \"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\"]\n\
            9. exd6 e.p. 0-0 10. b8=Q Raxb8 11. e1c1 ½-½",
        "Title\ne2e4 e7-e5 ♘f3 nc6\nd4 d5 c4 e6\n",
    ];
    run(&seeds, check_games);
}

#[test]
fn fuzz_descriptive() {
    let seeds = [
        "GAME 2. RUY LOPEZ\nWhite: A. Black: B.\n\n 1. P - K 4   P - K 4\n 2. Kt - K B 3[A]\n\n\
            If 2. P-KB4, PxP; {12}\n\
            \n 2. ...  Kt-QB3\n 3. B-Kt5! P-QR3\n 4. BxKt QPxB\n 5. Castles Resigns.\n\n[Footnote A: Good.]",
        "1. P. to K's 4th.  1. P. to Q's 4th.\n2. P. takes P.  2. Q. takes P. (ch.)\n\
            3. Q. Kt. to B's 3d. 3. Q. to her R's 4th,\n   becoming a Q., and mate.",
        "1 P-K4 P-K4 3 B-B4 (a) B-B4\n2 N-KB3 N-QB3 4 O-O KR/1-Ql 1-0\n(a) x\nRemove White's Queen's Rook\n\
            1. P4R, P4R; 2. C3AR, C(1C)3AD; 3. CxP jaque",
    ];
    run(&seeds, check_games);
}
