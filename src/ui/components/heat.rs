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
            // The steps run from the value nearest to zero, so that values which all lie far from it differ.
            let farthest = self.most.unsigned_abs().max(self.least.unsigned_abs());
            let nearest = 0.clamp(self.least, self.most).unsigned_abs().max(1);
            let step = (value.unsigned_abs() + 1 - nearest) * SIGNED_STEPS;
            let step = step.div_ceil(farthest.max(nearest) + 1 - nearest);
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

    /// The class and the text of each of a legend's swatches.
    pub fn swatches(self) -> impl Iterator<Item = (String, String)> {
        let range = self.most - self.least;
        let last = range.min(STEPS - 1);
        let values = (0..=last).map(move |step| self.least + step * range / last.max(1));
        values.map(move |value| (self.class(value), self.text(value)))
    }

    pub fn legend(self, meaning: &str) -> Html {
        let swatches = self.swatches().map(|(class, text)| html!(<span {class}>{ text }</span>));
        html!(<p class="scale"><span class="swatches">{ for swatches }</span>{ meaning }</p>)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classes(values: &[i32]) -> Vec<String> {
        let scale = Scale::of(values.iter().copied()).signed();
        values.iter().map(|&value| scale.class(value).replace("heat ", "")).collect()
    }

    #[test]
    fn a_signed_scale_spreads_over_its_values() {
        assert_eq!(classes(&[-19, -18, -17]), ["less-3", "less-2", "less-1"]);
        assert_eq!(classes(&[-2, 0, 1, 6]), ["less-1", "more-0", "more-1", "more-3"]);
        assert_eq!(classes(&[0]), ["more-0"]);
    }
}
