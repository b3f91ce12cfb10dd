use proptest::{option, prelude::*, sample::select};

use super::*;
use crate::{
    testing::{seeded, size, square},
    ui::{
        panels::atlas::choices::EXAMPLES,
        state::{Choice, testing::*},
    },
};

fn put(tool: Tool, square: &str) -> Action {
    Action::Put { tool, square: square.parse().unwrap(), shown: Men::empty(Size::CHESS) }
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        select(&EXAMPLES).prop_map(Action::Show),
        (".{0,4}", option::of(".{1,4}")).prop_map(|(betza, name)| Action::Pick { betza, name }),
        ".{0,4}".prop_map(Action::TypePiece),
        ".{0,4}".prop_map(Action::TypeRival),
        ".{0,4}".prop_map(Action::TypeQuery),
        select(Layer::ALL).prop_map(Action::ShowLayer),
        select(Tool::ALL).prop_map(Action::Use),
        (select(Tool::ALL), square()).prop_map(|(tool, square)| put(tool, &square.to_string())),
        Just(Action::ClearMen),
        size().prop_map(Action::Resize),
        option::of(select(&Tradition::ALL)).prop_map(Action::Filter),
        option::of(select(&Family::ALL)).prop_map(Action::FilterFamily),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..12)) {
        assert_round_trip(&State { reply: None, ..after("#/atlas", actions) });
    }
}

#[test]
fn fuzz_atlas_links() {
    fuzz_links::<State>(&[
        "#/atlas?piece=B%2BN&name=Rook&from=d4&board=10x8&friends=a1,b2&enemies=c3&hurdles=1",
        "#/atlas?view=difference&versus=N&tool=enemy&q=kuda&tradition=chu%20shogi&family=bent&path=e7",
    ]);
}

#[test]
fn men_that_cannot_stand_are_reported_and_the_others_kept() {
    let link = "#/atlas?board=5x5&from=h8&friends=b2&enemies=b2&tradition=go";
    assert_eq!(complaints::<State>(link), ["from", "tradition", "enemies"]);
}

#[test]
fn a_hoppers_hurdles_become_the_users_men_at_the_first_change() {
    let shown = Men::around(Square::new(3, 3), Size::CHESS, &[Square::new(3, 5)], &[]).unwrap();
    let tap = Action::Put { tool: Tool::Enemy, square: Square::new(0, 0), shown };
    let state: State = after("#/atlas?piece=gQ", [tap]);
    assert_eq!(state.to_route().href(), "#/atlas?piece=gQ&friends=d6&enemies=a1");
}

#[test]
fn a_second_tap_takes_a_man_away_and_the_next_piece_gets_its_hurdles() {
    let taps = [put(Tool::Friend, "a1"), put(Tool::Friend, "a1"), Action::TypePiece("gQ".to_owned())];
    assert_eq!(after::<State>("#/atlas", taps), read("#/atlas?piece=gQ"));
}

#[test]
fn hurdles_stay_while_the_hopper_moves_and_go_with_it() {
    let shown = Men::around(Square::new(3, 3), Size::CHESS, &[Square::new(3, 5)], &[]).unwrap();
    let moved: State =
        after("#/atlas?piece=gQ", [Action::Put { tool: Tool::Piece, square: Square::new(3, 0), shown }]);
    let link = moved.to_route().href();
    assert_eq!(link, "#/atlas?piece=gQ&from=d1&friends=d6&hurdles=1");
    assert_eq!(after::<State>(&link, [Action::TypePiece("R".to_owned())]), read("#/atlas?piece=R&from=d1"));
}

#[test]
fn only_a_capture_takes_a_man_off_the_board() {
    let link = "#/atlas?piece=R&friends=a1&enemies=b2,d6";
    for square in ["a1", "b2"] {
        let state: State = after(link, [put(Tool::Piece, square)]);
        assert_eq!(state.to_route().href(), link);
        assert!(matches!(state.reply, Some(Reply::InTheWay(_, held)) if held.to_string() == square));
    }
    let d6 = Square::new(3, 5);
    let capture = Action::Play { played: Move { to: d6, takes: vec![d6] }, shown: Men::empty(Size::CHESS) };
    assert_eq!(after::<State>(link, [capture]), read("#/atlas?piece=R&from=d6&friends=a1&enemies=b2"));
    let smaller: State = after("#/atlas?from=h8&friends=b2", [Action::Resize(Size::new(3, 3).unwrap())]);
    assert_eq!(smaller, read("#/atlas?from=a1&friends=b2&board=3x3"));
}

#[test]
fn the_last_victim_of_a_rifle_capture_stays_away() {
    let [d4, d6] = [Square::new(3, 3), Square::new(3, 5)];
    let shown = Men::around(d4, Size::CHESS, &[], &[d6]).unwrap();
    let state: State =
        after("#/atlas?piece=caibR", [Action::Play { played: Move { to: d4, takes: vec![d6] }, shown }]);
    assert_eq!(state.request().surroundings, Surroundings::Placed(Men::empty(Size::CHESS)));
}
