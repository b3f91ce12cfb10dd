use super::*;
use crate::{
    board::{Side, Square},
    pieces::{
        atlas::{ENTRIES, Entry},
        betza,
    },
    service::armies::muster::TypedWare,
    ui::state::testing::{after, assert_round_trip, complaints, fuzz_links, read},
};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn built(link: &str, edits: impl IntoIterator<Item = Edit>) -> State {
    let state: State = after(link, edits.into_iter().map(Action::Build));
    State { builder: Builder::default(), ..state }
}

fn armies(state: &State) -> [String; 2] {
    state.table().unwrap().armies.each_ref().map(ToString::to_string)
}

#[test]
fn every_preset_can_be_played_and_is_known_by_its_men() {
    for &preset in Preset::ALL {
        let table = Table::meeting([preset; 2]);
        assert!(table.request(0).answer().setup.is_some(), "{preset:?}");
        assert_eq!(table.name(Side::Black), preset.label());
    }
    for preset in Preset::OF_MAHARAJAH {
        let table = Table::maharajahs_opening().with_roster(Side::White, &preset.roster()).unwrap();
        assert!(table.request(0).answer().setup.is_some(), "{preset:?}");
    }
}

#[test]
fn the_presets_pieces_move_as_their_namesakes_in_the_atlas() {
    let piece = |text: &str| betza::parse(text).unwrap().piece();
    for TypedWare { name, betza, .. } in
        Preset::ALL.iter().flat_map(|preset| preset.roster().pieces.into_values())
    {
        let name = name.replace("Maharajah", "Amazon");
        let is_called = |entry: &&Entry| entry.name == name || entry.other_names.contains(&name.as_str());
        assert!(ENTRIES.iter().filter(is_called).any(|entry| piece(entry.betza) == piece(&betza)), "{name}");
    }
}

#[test]
fn a_man_joins_the_army_in_whose_half_he_is_put() {
    let taps = ["a1", "a8", "b8", "a8"].map(|name| Edit::Tap(square(name)));
    let edits = [Edit::Clear(Side::White), Edit::Clear(Side::Black), Edit::Hold(Hand::Ware('M'))];
    let state = built("#/armies", edits.into_iter().chain(taps).chain([Edit::Put(square("h1"), 'K')]));
    assert_eq!(armies(&state), ["M6K", "1M2K"]);
    assert_round_trip(&state);
}

#[test]
fn a_game_ends_with_its_armies_but_not_with_their_names_or_another_market() {
    let link = "#/armies?moves=e2e4&free.moves=d2d4";
    assert_eq!(built(link, [Edit::Name(Side::White, "Mine".to_owned())]).record().moves, ["e2e4"]);
    let changed = built(link, [Edit::Exchange(square("a1"), square("c1"))]);
    assert_eq!(changed.to_route().href(), "#/armies?white=BNNMKBBN/PPPPPPPP&free.moves=d2d4");
}

#[test]
fn an_army_brings_its_pieces_under_letters_that_are_free() {
    let link = "#/armies?market=free&free.white=K&free.black=KD&D=C&X=WA&X.price=4";
    let state = built(link, [Edit::Enlist(Side::White, Preset::Clobberers.roster())]);
    assert_eq!(armies(&state), ["EXFAKFXE/PPPPPPPP", "KD"]);
    assert_eq!(state.free.name(Side::White), "Colorbound Clobberers");
    assert_round_trip(&state);
}

#[test]
fn an_army_for_another_board_is_given_to_both_sides() {
    let state = built("#/armies?market=free", [Edit::Enlist(Side::Black, Preset::Capablanca.roster())]);
    assert_eq!(state.free, Table::meeting([Preset::Capablanca; 2]));
}

#[test]
fn a_full_market_refuses_another_piece() {
    let ware = |range| TypedWare { name: String::new(), betza: format!("R{range}"), price: String::new() };
    let state: State =
        after("#/armies?market=free", (10..40).map(|range| Action::Build(Edit::Stock(ware(range)))));
    assert_eq!(state.free.market.unwrap().pieces.len(), 24);
    assert!(state.builder.refusal.is_some());
}

#[test]
fn a_reply_to_a_position_that_has_been_left_is_dropped() {
    let reply = Action::Play(Act::Reply { ply: 1, name: "e7e5".to_owned() });
    let state: State = after("#/armies?moves=e2e4", [reply.clone(), reply]);
    assert_eq!(state, read("#/armies?moves=e2e4,e7e5"));
}

#[test]
fn links_are_read_whole_or_complained_of() {
    let bad = "#/armies?white=K*&board=13x8&moves=e2e4,e7-e5&K=N&Z.name=Zebra";
    assert_eq!(complaints::<State>(bad), ["white", "board", "moves", "K", "Z.name"]);
    fuzz_links::<State>(&[
        "#/armies?view=build&white=MMMK&white.name=Mine&moves=a1a2,e7e5&resigned=black&ply=1&flip=1",
        "#/armies?market=free&board=10x8&budget=30&castling=0&G=FyafsF&G.name=Gr&G.price=8&free.white=KG",
        "#/armies?market=file&example=house&variant=janus&file.moves=e2e4&players=watch&level=best&eval=1",
    ]);
}
