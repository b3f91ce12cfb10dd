//! What the unit tests of several subjects share.

#[cfg(feature = "page")]
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[cfg(feature = "page")]
use crate::board::{Size, Square};

/// A pattern of valid Betza strings with every kind of modifier.
pub const BETZA: &str = "((f|b|l|r|v|s|fh|fl|rb)?[mc]?[pg]?n?[WFDNAHCZGKQRB][023]? ){1,3}";

/// A pattern of valid strings with legs, curves or brackets, that capture only where they land.
pub const BENT: &str = "([fv]?(|y|p|g|tp|mp|mtp|o|mpafp|tpafp)a(|f|fs|s|b|bl|fr)(|m|c|d|mcd)[WFDNKRB]2? \
                        |[fl]?(|c|p|g|o)[zq][WFNK] |(o|j|jo|i|mcd|po)[WDNRB] |\\(a(fz|q|f)\\)[WFN] \
                        |[vfm]?\\[[WFDNR][-?](|s|fl)[WFRBK]\\] |\\[mcQ-oK-bK\\] |[RN] ){1,2}";

/// The same for pieces that capture on the way.
pub const RAIDING: &str = "([RNK] )?(c|mc|cp|d|cafmc)a(|f|b|fs)(|m)[WFKR] ";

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
pub fn square() -> impl Strategy<Value = Square> {
    (0..8_u8, 0..8_u8).prop_map(|(file, rank)| Square::new(file, rank))
}

#[cfg(feature = "page")]
pub fn size() -> impl Strategy<Value = Size> {
    let side = || Size::MIN..=Size::MAX;
    (side(), side()).prop_map(|(files, ranks)| Size::new(files, ranks).unwrap())
}
