//! Prices and budgets.

use std::{fmt, iter::Sum, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::{count, quoted};

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub u32);

impl Points {
    pub const fn whole(points: u32) -> Self {
        Self(100 * points)
    }

    pub fn abs_diff(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }

    /// "1 point", "3.25 points".
    pub fn in_words(self) -> String {
        if self.0.is_multiple_of(100) { count(self, "point") } else { format!("{self} points") }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        Self(prices.map(|price| price.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let decimals = format!(".{:02}", self.0 % 100);
        write!(f, "{}{}", self.0 / 100, decimals.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{} is not a number from 0 to 99999 with two decimals at most, such as 3.25.", quoted(.0))]
pub struct NotPoints(String);

impl FromStr for Points {
    type Err = NotPoints;

    /// A decimal comma is read as a point. Three digits after it, as in 1,000, are refused.
    fn from_str(text: &str) -> Result<Self, NotPoints> {
        let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = [whole, decimals].concat();
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        let is_short = whole.len() <= 5 && decimals.len() <= 2;
        let hundredths = format!("{whole}{decimals:0<2}").parse().ok().filter(|_| is_number && is_short);
        hundredths.map(Self).ok_or_else(|| NotPoints(text.to_owned()))
    }
}
