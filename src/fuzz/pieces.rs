use super::{assert_placed, run};
use crate::{
    board::Size,
    service::{
        geometry::{design::DesignRequest, symmetry::SymmetryRequest},
        piece::{PieceRequest, Surroundings},
    },
};

fn check_betza(text: &str) {
    let size = Size::new(5, 6).unwrap();
    let betza = || text.to_owned();
    let surroundings = Surroundings::Hurdles(size, size.centre());
    let faults = [
        PieceRequest { betza: betza(), name: None, surroundings, rival: None, with_distances: true }
            .answer()
            .err(),
        SymmetryRequest { betza: betza(), presses: Vec::new() }.answer().err(),
        DesignRequest { betza: betza(), seed: 1 }.answer().err(),
    ];
    for fault in faults.iter().flatten() {
        assert_placed(text, fault);
    }
}

#[test]
fn fuzz_betza() {
    let seeds = [
        "mfWcfF",
        "fhNbRpB3",
        "nN0 gQ",
        "lfrbC(1,4)2 hlZ",
        "Archbishop",
        "FyafsF mRcaibR",
        "KNADcaKmcabK",
        "zB qN (az)2NX",
        "v[F?R] t[WnA] c[oK-bK-Q]",
        "jDtgabyabsR mU",
        "fceoFifmnDiifmW isO2",
        "customPiece1 = a:dFY",
    ];
    run(&seeds, check_betza);
}
