//! Heatmaps: a scale of eight steps that runs from light to dark, with the number in each square.

use yew::prelude::*;

const STEPS: i32 = 8;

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

    pub fn class(self, value: i32) -> String {
        if self.is_signed {
            let widest = self.most.abs().max(self.least.abs()).max(1);
            let step = (value.abs() * 3 + widest - 1) / widest;
            return format!("heat {}-{step}", if value < 0 { "less" } else { "more" });
        }
        let step = ((value - self.least) * (STEPS - 1) + (self.most - self.least) / 2)
            .checked_div(self.most - self.least);
        format!("heat heat-{}", step.unwrap_or(STEPS / 2))
    }

    pub fn text(self, value: i32) -> String {
        match value {
            ..=-1 => format!("−{}", -value),
            1.. if self.is_signed => format!("+{value}"),
            _ => value.to_string(),
        }
    }

    /// The number in a square's middle, or in its corner where a man stands.
    pub fn number(self, value: i32, in_corner: bool) -> Html {
        let (class, x, y) = if in_corner { ("value corner", "4", "16") } else { ("value", "50", "50") };
        html!(<text {class} {x} {y}>{ self.text(value) }</text>)
    }

    pub fn legend(self, meaning: &str) -> Html {
        let count = (self.most - self.least).min(STEPS - 1);
        let values = (0..=count)
            .map(|step| self.least + (step * (self.most - self.least)).checked_div(count).unwrap_or(0));
        html! {
            <p class="scale">
                <span class="swatches">
                    { for values.map(|value| html!(<span class={self.class(value)}>{ self.text(value) }</span>)) }
                </span>
                { meaning }
            </p>
        }
    }
}
