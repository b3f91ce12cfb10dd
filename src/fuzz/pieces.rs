use super::{assert_placed, run};
use crate::{
    board::Size,
    service::{self, atlas},
};

#[test]
fn fuzz_betza() {
    run(&["mfWcfF", "fhNbRpB3", "nN0 gQ", "lfrbC(1,4)2 hlZ", "KAD", "Archbishop"], |text| {
        let men = atlas::Men::empty(Size::new(5, 6).unwrap());
        let survey = atlas::Survey {
            betza: text.to_owned(),
            name: String::new(),
            from: men.size().centre(),
            men,
            hurdles: true,
            rival: None,
        };
        survey.answer().err().inspect(|fault| assert_placed(text, fault));
        service::geometry::Turn { betza: text.to_owned(), presses: Vec::new() }
            .answer()
            .err()
            .inspect(|fault| assert_placed(text, fault));
    });
}
