use std::{fmt::Debug, rc::Rc};

use super::*;
use crate::board::Size;

/// Sends a request and its answer through the workers' codec, which must change neither.
fn cross<R: Request + Debug>(request: R) -> Kind {
    assert_eq!(decode::<R>(&encode(&request)), request);
    let mut job = start(R::KIND, &encode(&request)).unwrap();
    loop {
        if let Step::Done(answer) = job() {
            assert_eq!(encode(&decode::<R::Answer>(&answer)), answer);
            return R::KIND;
        }
    }
}

#[test]
fn every_kind_of_message_survives_the_workers_codec() {
    let game = "1. P-K4 P-K4 2. B-K3";
    let notation = convert::Notation::Descriptive(convert::Language::English);
    let (spelling, fen) = (convert::Spelling::default(), String::new);
    let rook = || endgame::Forces::lone("R", Size::CHESS);
    let men = atlas::Men::empty(Size::CHESS);
    let crossed = [
        cross(atlas::Search::default()),
        cross(alkane::Depict {
            text: "4-methylpentane".into(),
            options: Default::default(),
            is_building: true,
        }),
        cross(alkane::Isomers { carbons: 7, pick: alkane::Pick::Seed(1) }),
        cross(race::RaceRequest {
            king: Square::new(4, 2).into(),
            pawn: Square::new(2, 1).into(),
            path: vec![Square::new(3, 1)],
        }),
        cross(cables::Unpack {
            supply: cables::Supply::Puzzle { seed: 1, size: 6 },
            strand: Vec::new(),
            first: 0,
        }),
        cross(endgame::Roster),
        cross(endgame::Solve(rook())),
        cross(endgame::Solve(endgame::Forces::lone("X", Size::CHESS))),
        cross(endgame::Probe { forces: rook(), position: None, roaming: Some(2) }),
        cross(census::Poll(1..4)),
        cross(census::Conclude(Rc::new(vec![crate::endgame::census::solve(2).unwrap()]))),
        cross(geometry::Families),
        cross(geometry::Turn { betza: "fW".into(), presses: crate::board::Symmetry::ALL.into() }),
        cross(geometry::Trace { vector: None, betza: Some("BN".into()) }),
        cross(geometry::Count(16)),
        cross(geometry::Devise { betza: "R(4,1)".into(), seed: 1 }),
        cross(geometry::Wander { betza: "N".into(), moves: 2 }),
        cross(atlas::Survey {
            betza: "gQ".into(),
            name: String::new(),
            from: Square::new(3, 3),
            men,
            hurdles: true,
            rival: Some("X".into()),
        }),
        cross(convert::Convert {
            text: Rc::new(game.into()),
            from: None,
            fen: fen(),
            to_pgn: None,
            spelling,
            layout: convert::Layout::RunIn,
        }),
        cross(study::Study { text: game.into(), notation, fen: fen(), spelling }),
        cross(study::SetUp { fen: fen(), change: Some(study::Change::BareKings) }),
    ];
    for kind in KINDS {
        assert!(crossed.contains(kind), "{kind:?} has no sample");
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
