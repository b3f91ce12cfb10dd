//! The kinds of piece, told from their moves.

use serde::{Deserialize, Serialize};

use crate::pieces::{Manner, Men, Mode, Paths};

/// A piece belongs to the last of these that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    Leapers,
    Riders,
    /// They leap and ride.
    Compounds,
    /// A man can block a leap.
    Lame,
    /// They capture otherwise than they move.
    Divergent,
    Bent,
    Hoppers,
    /// They capture on the way.
    Raiders,
}

impl Family {
    #[cfg(any(test, feature = "page"))]
    pub const ALL: [Self; 8] = [
        Self::Leapers,
        Self::Riders,
        Self::Compounds,
        Self::Lame,
        Self::Divergent,
        Self::Bent,
        Self::Hoppers,
        Self::Raiders,
    ];

    /// Its name in a link, and the words that find it in a search.
    pub fn key(self) -> &'static str {
        match self {
            Self::Leapers => "leapers",
            Self::Riders => "riders",
            Self::Compounds => "compounds",
            Self::Lame => "lame",
            Self::Divergent => "divergent",
            Self::Bent => "bent",
            Self::Hoppers => "hoppers",
            Self::Raiders => "lions and locusts",
        }
    }

    /// From the paths of one square, with room round it.
    pub fn of(paths: &Paths) -> Self {
        let has = |manner| paths.ends().any(|end| end.manner == manner);
        let is_divergent = || {
            let targets = paths.pattern(&Men::empty(paths.size)).targets;
            targets.iter().any(|target| target.mode != Mode::Both)
        };
        match (has(Manner::Ride), has(Manner::Leap)) {
            _ if paths.ends().any(|end| end.is_raid) => Self::Raiders,
            _ if has(Manner::Hop) => Self::Hoppers,
            _ if has(Manner::Bent) => Self::Bent,
            _ if is_divergent() => Self::Divergent,
            _ if paths.has_lame_leaps() => Self::Lame,
            (true, true) => Self::Compounds,
            (true, false) => Self::Riders,
            (false, _) => Self::Leapers,
        }
    }
}
