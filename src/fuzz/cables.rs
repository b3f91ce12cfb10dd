use std::rc::Rc;

use super::{assert_placed, run};
use crate::service::{cables, finish};

#[test]
fn fuzz_cables() {
    run(
        &["[\"[-->\", \"{---]\"]", "(-) >--{\n}-<", "USB-C male - HDMI female\nHDMI (m) to VGA (f)"],
        |text| {
            let strand =
                vec![cables::Laid { index: 0, is_turned: true }, cables::Laid { index: 2, is_turned: false }];
            finish(
                cables::Unpack { supply: cables::Supply::Text(Rc::new(text.to_owned())), strand, first: 24 }
                    .job(),
            )
            .err()
            .inspect(|fault| assert_placed(text, fault));
        },
    );
}
