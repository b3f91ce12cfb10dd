//! What every panel's codec and reducer are held to.

use std::fmt::Debug;

use super::PanelState;
use crate::ui::route::Route;

/// The state of a link that must give no complaint.
pub fn read<S: PanelState>(hash: &str) -> S {
    let (state, complaints) = S::from_route(&Route::parse(hash));
    assert_eq!(complaints, [], "{hash}");
    state
}

/// The parameters of a link that are complained of.
pub fn complaints<S: PanelState>(hash: &str) -> Vec<String> {
    let (_, complaints) = S::from_route(&Route::parse(hash));
    complaints.iter().map(|complaint| complaint.key().to_owned()).collect()
}

/// A link's state after some actions.
pub fn after<S: PanelState>(hash: &str, actions: impl IntoIterator<Item = S::Action>) -> S {
    let mut state: S = read(hash);
    for action in actions {
        state.apply(action);
    }
    state
}

/// The state's link must give the same state. Clear first what is not meant to outlive a reload.
pub fn assert_round_trip<S: PanelState + Debug>(state: &S) {
    assert_eq!(read::<S>(&state.to_route().href()), *state);
}

/// Mutates links. Each must give a state that survives its own link, and no parameter may be dropped
/// in silence: nonsense in its place is either kept as text or complained of.
pub fn fuzz_links<S: PanelState + Debug>(seeds: &[&str]) {
    const NONSENSE: &str = "~nonsense~";
    crate::fuzz::run(seeds, |hash| {
        let route = Route::parse(hash);
        assert_round_trip(&S::from_route(&route).0);
        for (spoilt, _) in route.parameters() {
            let mut mangled = Route::new(S::PATH);
            for (key, value) in route.parameters() {
                mangled.add(key, if key == spoilt { NONSENSE } else { value }.to_owned());
            }
            let (state, complaints) = S::from_route(&mangled);
            let is_reported = complaints.iter().any(|complaint| complaint.key() == spoilt);
            let is_kept = state.to_route().get(spoilt).is_some_and(|value| value.contains(NONSENSE));
            assert!(is_reported || is_kept, "{spoilt} is dropped in silence");
        }
    });
}
