//! An arrow from one square to another.

use yew::prelude::*;

use super::view::View;
use crate::board::Square;

/// How much of the way is not the shaft: a gap at either end, and the head.
const NOT_SHAFT: f32 = 62.0;
const LETTER_FROM_END: f32 = 52.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    /// Shown at its head, to tell it from the others.
    pub letter: Option<char>,
}

impl Arrow {
    pub(super) fn draw(self, view: View) -> Html {
        let (x, y) = view.centre(self.from);
        let (to_x, to_y) = view.centre(self.to);
        let length = (to_x - x).hypot(to_y - y);
        let angle = (to_y - y).atan2(to_x - x).to_degrees();
        let near_end = |from: f32, to: f32| format!("{:.0}", to - (to - from) * LETTER_FROM_END / length);
        let d = format!("M22-8h{:.0}v-14l34 22-34 22v-14H22z", length - NOT_SHAFT);
        html! {
            <g class="arrow">
                <path transform={format!("translate({x} {y}) rotate({angle:.0})")} {d} />
                if let Some(letter) = self.letter {
                    <circle cx={near_end(x, to_x)} cy={near_end(y, to_y)} r="18" />
                    <text x={near_end(x, to_x)} y={near_end(y, to_y)}>{ letter }</text>
                }
            </g>
        }
    }
}
