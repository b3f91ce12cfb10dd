//! What the unit tests of several subjects share.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// A pattern of valid Betza strings with every kind of modifier.
pub const BETZA: &str = "((f|b|l|r|v|s|fh|fl|rb)?[mc]?[pg]?n?[WFDNAHCZGKQRB][023]? ){1,3}";

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    }
}

/// A square of a chessboard.
#[cfg(feature = "page")]
pub fn square() -> impl Strategy<Value = crate::board::Square> {
    (0..8_u8, 0..8_u8).prop_map(|(file, rank)| crate::board::Square::new(file, rank))
}
