use proptest::{prelude::*, sample::select};

use super::*;
use crate::{testing::seeded, ui::state::testing::*};

fn action() -> impl Strategy<Value = Action> {
    let union = || any::<[bool; 3]>().prop_map(|[rook, bishop, knight]| Union { rook, bishop, knight });
    prop_oneof![
        union().prop_map(Action::ShowUnion),
        union().prop_map(Action::CombineFirst),
        union().prop_map(Action::CombineSecond),
        ".{0,4}".prop_map(Action::TypeTurnedPiece),
        select(&Symmetry::ALL).prop_map(Action::Press),
        Just(Action::ClearPresses),
        (-7..8_i8, 1..8_i8).prop_map(|(x, y)| Action::ShowOrbit(Vector::new(x, y))),
        ".{0,4}".prop_map(|betza| Action::ShowOrbitsOf(betza.into())),
        (Size::MIN..=Size::MAX).prop_map(Action::SlideSide),
        ".{0,4}".prop_map(Action::TypeDesign),
        select(Walker::ALL).prop_map(Action::Walk),
        (0..=MOST_MOVES).prop_map(Action::ShowMoves),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..12)) {
        assert_round_trip(&after::<State>("#/geometry", actions));
    }

    #[test]
    fn merged_presses_keep_their_product(presses in prop::collection::vec(select(&Symmetry::ALL), 40)) {
        let state: State = after("#/geometry", presses.iter().copied().map(Action::Press));
        assert_round_trip(&state);
        prop_assert_eq!(Symmetry::product(state.presses), Symmetry::product(presses));
    }
}

#[test]
fn fuzz_geometry_links() {
    fuzz_links::<State>(&[
        "#/geometry?union=RB&and=N&piece=fW&turns=r90,mx&vector=2,-1",
        "#/geometry?orbits=C&name=Camel&side=11&design=R(4,1)&walker=NN&moves=3",
    ]);
}

#[test]
fn presses_past_the_limit_are_reported() {
    assert_eq!(complaints::<State>(&format!("#/geometry?turns={}", "r90,".repeat(13))), ["turns"]);
    assert_eq!(complaints::<State>("#/geometry?union=NB&vector=0,0"), ["union", "vector"]);
}
