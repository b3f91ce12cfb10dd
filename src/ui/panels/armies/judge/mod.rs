//! What the engine's games against itself say of two armies, and of a market's prices.

mod game;
mod prices;
mod replay;

pub use self::{game::FairGame, prices::FairPrices};
use crate::trials::{Interval, Share};

fn percent(share: f64) -> String {
    format!("{}%", (100.0 * share).round() as u32)
}

/// "44–58%".
fn range(share: Share) -> String {
    let Interval { low, high, .. } = share.interval;
    format!("{}–{}", (100.0 * low).round() as u32, percent(high))
}

/// "51% (44–58%)".
fn score(share: Share) -> String {
    format!("{} ({})", percent(share.interval.value), range(share))
}
