use proptest::{prelude::*, sample::select};

use super::*;
use crate::{testing::seeded, ui::state::testing::*};

fn action() -> impl Strategy<Value = Action> {
    let placement =
        || (0..30_usize, any::<bool>()).prop_map(|(index, is_turned)| Placement { index, is_turned });
    let join = (0..9_usize, placement(), select(End::ALL));
    prop_oneof![
        1 => select(Source::ALL).prop_map(Action::UseSource),
        1 => select(View::ALL).prop_map(Action::UseView),
        1 => select(PuzzleSize::ALL).prop_map(Action::Resize),
        1 => (0..=LAST_SEED).prop_map(|seed| Action::NewPuzzle { seed }),
        1 => select(ExampleBox::ALL).prop_map(|own| Action::Text(TextEvent::Replaced(Shown::Example(own)))),
        1 => Just(Action::Restart),
        1 => (1..9_u64).prop_map(PageNumber::new).prop_map(Action::TurnPage),
        1 => placement().prop_map(Action::Choose),
        12 => join.prop_map(|(sound, placement, end)| Action::Join { sound, placement, end }),
        4 => (0..9_usize).prop_map(|sound| Action::Undo { sound }),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..12)) {
        let mut state: State = after("#/cables", actions);
        state.empty_hand();
        state.set_aside = Default::default();
        assert_round_trip(&state);
    }

    #[test]
    fn undo_retraces_every_move_even_from_a_link(ends in prop::collection::vec(select(End::ALL), 1..9)) {
        let mut state = State::opening();
        let mut links = Vec::new();
        for (index, end) in ends.into_iter().enumerate() {
            links.push(state.to_route().href());
            let placement = Placement { index, is_turned: false };
            state.apply(Action::Join { sound: index, placement, end });
        }
        while let Some(earlier) = links.pop() {
            state = after(&state.to_route().href(), [Action::Undo { sound: state.strand.len() }]);
            prop_assert_eq!(state.to_route().href(), earlier);
        }
    }
}

#[test]
fn fuzz_cable_links() {
    fuzz_links::<State>(&[
        "#/cables?seed=7&size=9&strand=1,-3,2&ends=l,r",
        "#/cables?box=own&view=solve&example=drawer&page=2",
    ]);
}

#[test]
fn a_link_without_ends_is_undone_from_the_right() {
    let state: State = after("#/cables?strand=-2,1,3", [Action::Undo { sound: 3 }]);
    assert_eq!(state, read("#/cables?strand=-2,1"));
}

#[test]
fn a_look_at_the_other_box_keeps_the_strand() {
    let link = "#/cables?strand=-2,1&ends=l";
    let state: State = after(link, [Source::OwnBox, Source::OwnBox, Source::Puzzle].map(Action::UseSource));
    assert_eq!(state.to_route().href(), link);
}

#[test]
fn a_bad_strand_and_ends_without_cables_are_reported() {
    assert_eq!(complaints::<State>("#/cables?strand=1,0"), ["strand"]);
    assert_eq!(complaints::<State>("#/cables?strand=1&ends=l,l"), ["ends"]);
}

#[test]
fn a_strand_that_stops_fitting_and_a_page_past_the_end_are_reported() {
    let state: State = read("#/cables?box=own&strand=1,2,3&page=2");
    let answer = state.request(Some(Rc::new("[--> {---] >----{".to_owned()))).unwrap().answer().unwrap();
    let said: Vec<String> = state.misfits(&answer).iter().map(Complaint::to_string).collect();
    let expected = [
        "The link’s “strand” was cut short. The curly male plug does not fit the angle male: they are of \
         different kinds.",
        "The link’s “page” was changed. This list has 1 page.",
    ];
    assert_eq!(said, expected);
}
