//! Enums that a link can name, and a switch or a menu can offer.

use crate::board::Side;

pub trait Choice: Copy + PartialEq + 'static {
    /// In the order in which they are offered. The first holds unless a link names another.
    const ALL: &'static [Self];

    /// Its name in a link, which must never change.
    fn key(self) -> &'static str;

    fn label(self) -> &'static str;

    fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.key() == key)
    }
}

/// Implements [`Choice`] for an enum, from each variant's key and label.
macro_rules! choices {
    ($type:ty { $($variant:ident: $key:literal, $label:literal;)+ }) => {
        impl $crate::ui::state::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)+
                }
            }

            fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label,)+
                }
            }
        }
    };
}

pub(crate) use choices;

choices!(Side {
    White: "white", "White to move";
    Black: "black", "Black to move";
});
