//! Heatmaps: a scale of eight steps that runs from light to dark, with the number in each square.

use yew::prelude::*;

use super::board::Cell;

const STEPS: i32 = 8;
/// On each side of zero.
const SIGNED_STEPS: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    least: i32,
    most: i32,
    /// Whether it runs both ways from zero, in two colours.
    is_signed: bool,
}

impl Scale {
    pub fn of(values: impl Iterator<Item = i32> + Clone) -> Self {
        Self { least: values.clone().min().unwrap_or(0), most: values.max().unwrap_or(0), is_signed: false }
    }

    pub fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    fn class(self, value: i32) -> String {
        if self.is_signed {
            let widest = self.most.unsigned_abs().max(self.least.unsigned_abs()).max(1);
            let step = (value.unsigned_abs() * SIGNED_STEPS).div_ceil(widest);
            return format!("heat {}-{step}", if value < 0 { "less" } else { "more" });
        }
        let step = match self.most - self.least {
            0 => STEPS / 2,
            range => ((value - self.least) * (STEPS - 1) + range / 2) / range,
        };
        format!("heat heat-{step}")
    }

    pub fn text(self, value: i32) -> String {
        match value {
            ..=-1 => format!("−{}", -value),
            1.. if self.is_signed => format!("+{value}"),
            _ => value.to_string(),
        }
    }

    /// Colours a square, and writes the number in its middle, or in its corner where a man stands.
    pub fn paint(self, cell: &mut Cell, value: i32) {
        let text = self.text(value);
        cell.class.push(self.class(value));
        cell.draw(match cell.is_empty() {
            true => html!(<text class="value" x="50" y="50">{ text }</text>),
            false => html!(<text class="value corner" x="4" y="16">{ text }</text>),
        });
    }

    pub fn legend(self, meaning: &str) -> Html {
        let range = self.most - self.least;
        let last = range.min(STEPS - 1);
        let values = (0..=last).map(|step| self.least + step * range / last.max(1));
        let swatches = values.map(|value| html!(<span class={self.class(value)}>{ self.text(value) }</span>));
        html!(<p class="scale"><span class="swatches">{ for swatches }</span>{ meaning }</p>)
    }
}
