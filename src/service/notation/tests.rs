use std::rc::Rc;

use super::{
    convert::{ConvertRequest, Destination, Extras},
    game::GameRequest,
    setup::SetupRequest,
};
use crate::{
    board::Square,
    fault::Fault,
    notation::{Bookmark, Change, Chessman, Layout, Preset, ProblemKind, Repairs, Side, Spelling, Status},
    service::finish,
};

const NOT_A_FEN: &str = "rnbqkbnr/ppp";

fn set_up(fen: &str, change: Option<Change>) -> Result<String, Fault> {
    SetupRequest { fen: fen.to_owned(), changes: Vec::from_iter(change) }
        .answer()
        .map(|view| view.diagram.fen)
}

fn game_request(text: &str, fen: &str) -> GameRequest {
    GameRequest {
        text: Rc::new(text.to_owned()),
        bookmark: Bookmark::first_in(text),
        fen: fen.to_owned(),
        spelling: Spelling::default(),
    }
}

#[test]
fn odds_take_the_castling_right_with_the_rook() {
    let fen = set_up("", Some(Change::Replace(Preset::RookOdds))).unwrap();
    assert_eq!(fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
}

#[test]
fn each_preset_removes_its_own_men() {
    let known = [
        (Preset::PawnOdds, "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        (Preset::KnightOdds, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"),
        (Preset::QueenOdds, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"),
        (Preset::BareKings, "4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
    ];
    for (preset, fen) in known {
        assert_eq!(set_up("", Some(Change::Replace(preset))).unwrap(), fen);
    }
}

#[test]
fn the_same_man_twice_leaves_the_square_empty() {
    let kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    let toggle = Some(Change::Toggle(Square::new(7, 0), Chessman::try_from('R').unwrap()));
    let with_rook = set_up(kings, toggle).unwrap();
    assert_eq!(with_rook, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_eq!(set_up(&with_rook, toggle).unwrap(), kings);
    assert!(set_up(kings, Some(Change::Clear(Square::new(8, 0)))).is_err());
}

#[test]
fn a_bad_fen_is_a_fault_in_every_answer_unless_a_preset_replaces_it() {
    let fault = set_up(NOT_A_FEN, None).unwrap_err();
    assert_eq!(fault.span, 0..NOT_A_FEN.len());
    assert_eq!(set_up(NOT_A_FEN, Some(Change::Turn(Side::Black))), Err(fault.clone()));
    assert_eq!(game_request("1. e4", NOT_A_FEN).answer(), Err(fault.clone()));
    let request = ConvertRequest { fen: NOT_A_FEN.to_owned(), ..ConvertRequest::default() };
    assert_eq!(finish(request.job()), Err(fault));
    assert!(set_up(NOT_A_FEN, Some(Change::Replace(Preset::BareKings))).is_ok());
}

#[test]
fn a_variation_hangs_from_the_move_before_the_one_it_replaces() {
    let game = game_request("1. e4 e5 (1... c5 2. Nf3) 2. f4", "").answer().unwrap().unwrap();
    let parents: Vec<_> = game.moves.iter().map(|listed| listed.parent).collect();
    assert_eq!(parents, [None, Some(0), Some(0), Some(2), Some(1)]);
}

#[test]
fn the_stream_gives_each_game_with_its_own_error() {
    let text = "1. e4 e5 2. Ke3 *\n\n1. d4 d5 *";
    let request = ConvertRequest {
        text: Rc::new(text.to_owned()),
        to: Destination::Descriptive,
        layout: Layout::Bare,
        ..ConvertRequest::default()
    };
    let games: Vec<_> = request.stream(Extras { repairs: Repairs::Search, san: true }).unwrap().collect();
    let [stuck, clean] = &games[..] else { panic!("{games:?}") };
    let error = stuck.error.as_ref().unwrap();
    assert_eq!(error.kind, ProblemKind::Illegal);
    assert_eq!(&text[error.fault.span.clone()], "Ke3");
    assert_eq!(clean.summary.status, Status::Clean);
    assert_eq!(clean.san.as_deref(), Some("d4 d5"));
    assert_eq!(finish(request.job()).unwrap().output, "P-K4 P-K4\nP-Q4 P-Q4\n");
}
