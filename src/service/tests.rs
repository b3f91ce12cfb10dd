use std::{collections::HashSet, fmt::Debug, mem::discriminant, rc::Rc};

use serde::de::DeserializeOwned;

use super::*;
use crate::board::Size;

fn finish(request: Request) -> Reply {
    let mut job = start(request);
    loop {
        if let Step::Done(reply) = job() {
            return reply;
        }
    }
}

fn samples() -> Vec<Request> {
    let game = "1. P-K4 P-K4 2. B-K3";
    let notation = convert::Notation::Descriptive(convert::Language::English);
    let (spelling, fen) = (convert::Spelling::default(), String::new);
    let rook = || endgame::Forces::lone("R", Size::CHESS);
    let men = atlas::Men::empty(Size::CHESS);
    vec![
        atlas::Search::default().into(),
        alkane::Depict { text: "4-methylpentane".into(), options: Default::default(), is_building: true }
            .into(),
        alkane::Isomers { carbons: 7, pick: alkane::Pick::Seed(1) }.into(),
        race::Chase { numbers: ["5", "3", "3", "2"].map(String::from), path: vec![Square::new(3, 1)] }.into(),
        cables::Unpack { supply: cables::Supply::Puzzle { seed: 1, size: 6 }, strand: Vec::new(), first: 0 }
            .into(),
        endgame::Roster.into(),
        endgame::Solve(rook()).into(),
        endgame::Solve(endgame::Forces::lone("X", Size::CHESS)).into(),
        endgame::Probe { forces: rook(), position: None, roaming: Some(2) }.into(),
        census::Poll(1..4).into(),
        census::Conclude(Rc::new(vec![crate::endgame::census::solve(2).unwrap()])).into(),
        geometry::Families.into(),
        geometry::Turn { betza: "fW".into(), presses: crate::board::Symmetry::ALL.into() }.into(),
        geometry::Trace { vector: None, betza: Some("BN".into()) }.into(),
        geometry::Count(16).into(),
        geometry::Devise { betza: "R(4,1)".into(), seed: 1 }.into(),
        geometry::Wander { betza: "N".into(), moves: 2 }.into(),
        atlas::Survey {
            betza: "gQ".into(),
            name: String::new(),
            from: Square::new(3, 3),
            men,
            hurdles: true,
            rival: Some("X".into()),
        }
        .into(),
        convert::Convert {
            text: Rc::new(game.into()),
            from: None,
            fen: fen(),
            to_pgn: None,
            spelling,
            layout: convert::Layout::RunIn,
        }
        .into(),
        study::Study { text: game.into(), notation, fen: fen(), spelling }.into(),
        study::SetUp { fen: fen(), change: Some(study::Change::BareKings) }.into(),
    ]
}

fn assert_crosses<T: Serialize + DeserializeOwned + PartialEq + Debug>(message: &T) {
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(message).unwrap()).unwrap(), *message);
}

#[test]
fn every_kind_of_message_survives_the_workers_codec() {
    let requests = samples();
    assert_eq!(requests.iter().map(discriminant).collect::<HashSet<_>>().len(), KINDS);
    for request in requests {
        assert_crosses(&request);
        assert_crosses(&finish(request));
    }
}

#[test]
fn odds_take_the_castling_right_with_the_rook() {
    let arranged =
        study::SetUp { fen: String::new(), change: Some(study::Change::Odds(Square::new(0, 0))) }.answer();
    assert_eq!(arranged.scene.fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
}

#[test]
fn a_variation_hangs_from_the_move_before_the_one_it_replaces() {
    let text = "1. e4 e5 (1... c5 2. Nf3) 2. f4".into();
    let study = study::Study {
        text,
        notation: convert::Notation::Algebraic,
        fen: String::new(),
        spelling: Default::default(),
    };
    let parents: Vec<_> = study.answer().unwrap().plies.iter().map(|ply| ply.parent).collect();
    assert_eq!(parents, [None, Some(0), Some(0), Some(2), Some(1)]);
}
