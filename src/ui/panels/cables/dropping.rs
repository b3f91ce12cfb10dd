//! The end of the strand at which a dragged cable is let go.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    cables::End,
    ui::{components::dragging::Point, state::Choice},
};

/// In pixels: how far beside the strand a drop still counts.
const DROP_SLACK: f64 = 24.0;

fn distance((x, y): Point, element: &Element) -> f64 {
    let frame = element.get_bounding_client_rect();
    (x - x.clamp(frame.left(), frame.right())).hypot(y - y.clamp(frame.top(), frame.bottom()))
}

/// Each of the strand's open ends has a `data-end`.
pub fn nearest_end(strand: &NodeRef, at: Point) -> Option<End> {
    let strand = strand.cast::<Element>().filter(|strand| distance(at, strand) <= DROP_SLACK)?;
    let ends = End::ALL.iter().filter_map(|&end| {
        let slot = strand.query_selector(&format!("[data-end={}]", end.key())).ok()??;
        Some((end, distance(at, &slot)))
    });
    ends.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(end, _)| end)
}
