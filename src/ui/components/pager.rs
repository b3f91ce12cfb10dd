//! Turning the pages of a long list.

use yew::prelude::*;

use super::field::typed;
use crate::{
    ui::state::{Complaint, LinkReader, LinkWriter},
    words::{count, thousands},
};

/// A page of a list, counted from 1. It may lie past the end of a list whose length is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageNumber(u64);

impl PageNumber {
    pub const FIRST: Self = Self(1);
    const KEY: &str = "page";
    const MOST: u64 = 999_999_999;

    /// The nearest page that a link can name.
    pub fn new(number: u64) -> Self {
        Self(number.clamp(1, Self::MOST))
    }

    /// The last page of so many items, with `each` on a page.
    pub fn last(items: u64, each: usize) -> Self {
        Self::new(items.div_ceil(each as u64))
    }

    /// How many pages come before it.
    pub fn index(self) -> u64 {
        self.0 - 1
    }

    pub fn read(link: &mut LinkReader) -> Self {
        link.number(Self::KEY, 1..=Self::MOST).map_or(Self::FIRST, Self)
    }

    pub fn write(self, link: &mut LinkWriter) {
        link.set_unless(Self::KEY, self.0, Self::FIRST.0);
    }

    /// A page past the end shows as the last.
    pub fn misfit(self, last: Self) -> Option<Complaint> {
        (self > last)
            .then(|| Complaint::changed(Self::KEY, format!("This list has {}.", count(last.0, "page"))))
    }
}

/// Nothing, for a list of one page.
pub fn pager(asked: PageNumber, last: PageNumber, on_turn: Callback<PageNumber>) -> Html {
    let PageNumber(current) = asked.min(last);
    let go = on_turn.reform(move |number| PageNumber::new(number).min(last));
    let jump = go.reform(move |event: Event| typed(&event).parse().unwrap_or(current));
    html! {
        if last > PageNumber::FIRST {
            <div class="pager">
                <button disabled={current == 1} onclick={go.reform(move |_| current - 1)}>
                    { "Previous" }
                </button>
                <label>
                    <input
                        type="number"
                        inputmode="numeric"
                        aria-label="Page"
                        min="1"
                        max={last.0.to_string()}
                        value={current.to_string()}
                        onchange={jump}
                    />
                    { format!(" of {}", thousands(last.0)) }
                </label>
                <button disabled={current == last.0} onclick={go.reform(move |_| current + 1)}>
                    { "Next" }
                </button>
            </div>
        }
    }
}
