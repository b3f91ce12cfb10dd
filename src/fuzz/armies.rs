use std::rc::Rc;

use super::run;
use crate::{
    engine::{Limits, Transpositions, player},
    rules::{Position, Rules, ini::Library},
    service::armies::{
        file::FileRequest,
        game::{GameRequest, Record},
    },
};

/// Whatever loads can be shown and searched.
fn check_file(text: &str) {
    let file = FileRequest { text: Rc::new(text.to_owned()), chosen: None }.answer();
    assert_eq!(file.setup.is_ok(), !file.loaded.is_empty());
    let Ok(setup) = file.setup else { return };
    let game = GameRequest { variant: setup.variant.clone(), record: Record::default(), ply: None }.answer();
    let limits = Limits { nodes: Some(50), ..Limits::default() };
    let mut table = Transpositions::new(1).unwrap();
    let report = player(&setup.variant).unwrap().search(&mut table, limits);
    assert!(game.ending.is_some() || game.shown.moves.iter().any(|legal| legal.name == report.line[0]));
}

#[test]
fn fuzz_variants() {
    let tiny = "[tiny]\nmaxFile = d\nmaxRank = 4\nking = k:WD\npawn = p\ncustomPiece1 = c:mWcpR\n\
                startFen = k1c1/p3/3P/1C1K w\npromotionRegionWhite = *4 a3\npromotionPieceTypes = c\n";
    let castles = "[castles]\nmaxFile = 5\nmaxRank = 3\nking = k\nwazir = w\ncastlingRookPieces = w\n\
                   castlingKingsideFile = d\ncastlingQueensideFile = b\nstalemateValue = loss\n\
                   startFen = w1k1w/5/W1K1W w KQkq\n";
    run(&[tiny, castles], check_file);
}

#[test]
fn fuzz_fens() {
    let rules = Rules::<u128>::new(Library::built_in().get("chess").unwrap()).unwrap();
    let seeds = ["r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1", "4k3/8/8/8/4Pp2/8/8/R3K3 b A e3 99 80"];
    run(&seeds, |fen| {
        if let Ok(mut position) = Position::from_fen(rules.clone(), fen) {
            assert!(position == Position::from_fen(rules.clone(), &position.fen()).unwrap());
            position.perft(2, &|| false);
        }
    });
}
