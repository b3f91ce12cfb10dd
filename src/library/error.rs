use std::{fmt::Display, ops::Range};

use crate::fault::{Edit, Fault};

/// Why some input is refused. Its `Display` gives the cause in plain sentences, whose wording may change.
///
/// ```
/// let error = "bn".parse::<petak::Piece>().unwrap_err();
/// assert_eq!(error.span(), Some(0..2));
/// assert_eq!(error.suggestions().next(), Some((0..2, "BN")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    cause: String,
    span: Option<Range<usize>>,
    suggestions: Vec<Edit>,
}

impl Error {
    pub(super) fn placed(Fault { span, cause, suggestions }: Fault) -> Self {
        Self { cause, span: Some(span), suggestions }
    }

    pub(super) fn unplaced(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), span: None, suggestions: Vec::new() }
    }

    /// The bytes of the input that are at fault, if the fault has a place in one text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Bytes of the input, each with a text that may have been meant there. The best comes first.
    pub fn suggestions(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.suggestions.iter().map(|edit| (edit.span.clone(), edit.text.as_str()))
    }
}
