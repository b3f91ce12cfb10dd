//! When a search ends.

use std::time::Duration;

/// With none of these, it goes on until it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// It stops here, even within an iteration.
    pub time: Option<Duration>,
    /// After either of these it begins no new iteration.
    pub enough_nodes: Option<u64>,
    pub enough_time: Option<Duration>,
}

#[cfg(feature = "cli")]
impl Limits {
    /// Within a player's clock as well.
    pub fn on_clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        /// For the program that keeps the clock to hear of the move.
        const OVERHEAD: Duration = Duration::from_millis(20);
        const USUAL_MOVES: u32 = 25;
        let usable = left.saturating_sub(OVERHEAD);
        let share = usable / moves_to_go.unwrap_or(USUAL_MOVES).clamp(1, USUAL_MOVES) + increment * 3 / 4;
        let most = (share * 3).min(usable * 3 / 4);
        Self {
            time: Some(self.time.map_or(most, |time| time.min(most))),
            enough_time: Some(share * 2 / 3),
            ..self
        }
    }
}
