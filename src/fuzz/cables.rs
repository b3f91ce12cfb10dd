use std::rc::Rc;

use super::{assert_placed, run};
use crate::{
    cables::Placement,
    service::cables::{BoxSource, CablesRequest},
};

fn check_box(text: &str) {
    let request = CablesRequest {
        source: BoxSource::Text(Rc::new(text.to_owned())),
        strand: vec![Placement { index: 0, is_turned: true }, Placement { index: 2, is_turned: false }],
        page: 1,
    };
    match request.answer() {
        Ok(answer) => {
            assert_eq!(
                answer.solution.text.lines().take_while(|line| !line.is_empty()).count(),
                answer.solution.strands
            );
            assert_eq!(answer.play.cut_short.is_some(), answer.play.strand.len() < request.strand.len());
        }
        Err(fault) => assert_placed(text, &fault),
    }
}

#[test]
fn fuzz_cables() {
    run(
        &[
            "[\"[-->\", \"{---]\"]",
            "(-) >--{\n}-<",
            "USB-C male - HDMI female\nHDMI (m) to VGA (f)",
            "a) 2 x DP 1.4 to mini foo, M/F, 1,5 m",
        ],
        check_box,
    );
}
