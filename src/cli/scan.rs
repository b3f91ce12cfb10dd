//! Decodes a scan on every core.

use rayon::prelude::*;
use shakmaty::Chess;

use crate::notation::scan::{self, Learning, Part, Passage, Reading};

pub fn passages(text: &str, start: &Chess) -> Vec<Passage> {
    let printed = scan::without_pins(text);
    let mut learning = Learning::new(&printed, start.clone());
    while let Some(lessons) = learning.lessons() {
        let sightings: Vec<_> =
            lessons.into_par_iter().flat_map_iter(|span| learning.study(&printed[span])).collect();
        learning.end_round(sightings);
    }
    let read = |Part { span, is_sound }| Passage {
        reading: if is_sound {
            Reading::Sound
        } else {
            scan::read(&text[span.clone()], start, learning.known())
        },
        span,
    };
    scan::divide(text, start).into_par_iter().map(read).collect()
}
