//! The panel's codec and reducer, and the steps through a game.

use std::rc::Rc;

use proptest::{prelude::*, sample::select};

use super::{
    choices::{Listed, Names, Source},
    examples::ExampleText,
    state::{Action, State},
    steps::targets,
};
use crate::{
    notation::{Knight, Language, Layout, Notation, Spelling, Status, Style},
    service::{
        finish,
        notation::{
            convert::{Conversion, ConvertRequest, Destination, Export},
            game::{GameRequest, GameView},
        },
    },
    testing::seeded,
    ui::{
        components::stepper::Step,
        documents::{Example, Shown, TextEvent},
        state::{Choice, History, PanelState, testing::*},
    },
};

const EVERY_PARAMETER: &str = "#/notation?example=book&from=es&fen=8/8&to=pgn&layout=columns&language=es\
    &style=full&knight=N&game=2&ply=3&flip=1&names=black";

fn convert(state: &State, text: &str) -> Conversion {
    finish(state.convert_request(Rc::new(text.to_owned())).job()).unwrap()
}

fn game(text: &str) -> GameView {
    let request = GameRequest {
        text: Rc::new(text.to_owned()),
        bookmark: crate::notation::Bookmark::first_in(text),
        fen: String::new(),
        spelling: Spelling::default(),
    };
    request.answer().unwrap().unwrap()
}

fn action() -> impl Strategy<Value = Action> {
    let fen = "[a-z1-8/&=#%+ ]{0,6}";
    prop_oneof![
        select(ExampleText::ALL).prop_map(|text| Action::Text(TextEvent::Replaced(Shown::Example(text)))),
        Just(Action::Text(TextEvent::Replaced(Shown::Blank))),
        "[0-9a-f]{10}".prop_map(|id| Action::Text(TextEvent::Became(id.parse().unwrap()))),
        select(Source::ALL).prop_map(Action::ReadAs),
        fen.prop_map(Action::TypeFen),
        fen.prop_map(Action::SetFen),
        prop::option::of(fen).prop_map(Action::SetGameStart),
        select(Export::ALL).prop_map(Action::Export),
        select(Listed::ALL).prop_map(Action::List),
        select(Destination::ALL).prop_map(Action::WriteAs),
        select(Layout::ALL).prop_map(Action::SetLayout),
        select(Style::ALL).prop_map(Action::SetStyle),
        select(Language::ALL).prop_map(Action::SetLanguage),
        select(Knight::ALL).prop_map(Action::SetKnight),
        (0..5000_usize).prop_map(Action::ChooseGame),
        (0..5000_usize).prop_map(Action::GoToPly),
        Just(Action::Flip),
        select(Names::ALL).prop_map(Action::ShowNames),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..12)) {
        assert_round_trip(&after::<State>("#/notation", actions));
    }
}

#[test]
fn fuzz_notation_links() {
    fuzz_links::<State>(&[
        EVERY_PARAMETER,
        "#/notation?doc=1f&from=auto&to=auto&game=1&ply=0&flip=0&names=none",
    ]);
}

#[test]
fn every_released_parameter_keeps_its_meaning() {
    let state: State = read(EVERY_PARAMETER);
    let expected = ConvertRequest {
        scan: None,
        export: Export::All,
        text: Rc::default(),
        from: Some(Notation::Descriptive(Language::Spanish)),
        fen: "8/8".to_owned(),
        to: Destination::Pgn,
        spelling: Spelling { language: Language::Spanish, style: Style::Full, knight: Knight::N },
        layout: Layout::Columns,
    };
    assert_eq!(state.convert_request(Rc::default()), expected);
    assert_eq!(state.text, Shown::Example(ExampleText::Book));
    assert_eq!(state.names, Names::Black);
    assert!(state.is_flipped);
    assert_eq!(state.shown_game(&convert(&State::opening(), "1. e4 *\n1. d4 *\n1. c4 *")), Some(1));
    assert_eq!(state.shown_ply(&game("1. e4 e5 2. f4 d5")), 3);
}

#[test]
fn bad_parameters_are_reported() {
    let link = "#/notation?example=x&game=0&ply=-1&flip=yes&names=red";
    assert_eq!(complaints::<State>(link), ["example", "game", "ply", "flip", "names"]);
}

#[test]
fn a_game_past_the_end_gives_the_last_and_is_reported() {
    let state: State = read("#/notation?game=3");
    let two_games = convert(&state, "1. e4 *\n1. d4 *");
    assert_eq!(state.shown_game(&two_games), Some(1));
    let complaint = state.game_misfit(&two_games).unwrap();
    assert_eq!(complaint.to_string(), "The link’s “game” was changed. The text has only 2 games.");
    assert!(state.game_misfit(&convert(&state, "")).is_some());
    assert_eq!(State::opening().game_misfit(&convert(&state, "")), None);
    assert_eq!(read::<State>("#/notation?game=2").game_misfit(&two_games), None);
}

#[test]
fn a_ply_past_the_end_gives_the_end_of_the_main_line_and_is_reported() {
    let game = game("1. e4 e5 (1... c5)");
    let state: State = read("#/notation?ply=4");
    assert_eq!(state.shown_ply(&game), 2);
    let complaint = state.ply_misfit(&game).unwrap();
    assert_eq!(complaint.to_string(), "The link’s “ply” was ignored. The game lists only 3 half-moves.");
    assert_eq!(read::<State>("#/notation?ply=3").ply_misfit(&game), None);
}

#[test]
fn a_game_that_stops_in_a_variation_opens_there() {
    assert_eq!(State::opening().shown_ply(&game("1. e4 e5 (1... c5 2. Ke3)")), 3);
}

#[test]
fn another_text_keeps_only_the_ways_of_writing_and_showing() {
    let state: State = after(EVERY_PARAMETER, [Action::Text(TextEvent::Replaced(Shown::Blank))]);
    assert_eq!(
        state,
        read("#/notation?doc=new&to=pgn&layout=columns&language=es&style=full&knight=N&flip=1&names=black")
    );
}

#[test]
fn setting_up_a_game_is_one_step_and_ends_with_another_game() {
    let mut state: State = after("#/notation", []);
    assert_eq!(state.apply(Action::SetGameStart(Some(String::new()))), History::Step);
    assert_eq!(state.apply(Action::SetGameStart(Some("4k3".to_owned()))), History::Adjust);
    assert_round_trip(&state);
    state.apply(Action::ChooseGame(1));
    assert_eq!(state.game_start, None);
}

#[test]
fn steps_keep_to_their_line() {
    let game = game("1. e4 e5 (1... c5 2. Nf3) 2. f4");
    let steps_from = |ply| Step::ALL.map(|step| targets(&game, ply).of(step));
    assert_eq!(steps_from(0), [0, 0, 1, 5]);
    assert_eq!(steps_from(2), [0, 1, 5, 5]);
    assert_eq!(steps_from(3), [0, 1, 4, 5]);
    assert_eq!(steps_from(4), [0, 3, 4, 5]);
}

#[test]
fn every_example_is_one_game_and_only_the_misprint_is_stuck() {
    for &example in ExampleText::ALL {
        let conversion = convert(&State::opening(), example.text());
        let [game] = &conversion.games[..] else { panic!("{example:?}") };
        assert_eq!(game.status == Status::Stuck, example == ExampleText::Misprint, "{example:?}");
    }
}
