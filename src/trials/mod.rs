//! Questions that the engine answers by playing itself: a piece's value, a game's fairness, a market's
//! prices. `docs/values.md` has the methods.
//!
//! Games come in pairs from one position, in which each side moves first once. That is the same as swapping
//! their colours.

pub mod fairness;
mod pair;
mod pairing;
pub mod prices;
mod statistics;
pub mod value;

pub use pair::Pair;
#[cfg(any(test, feature = "cli"))]
pub use pairing::Unplayable;
pub use pairing::{Fixture, Inquiry, Pairing, Sample};
pub use statistics::{Interval, Share};

#[cfg(test)]
mod tests;
