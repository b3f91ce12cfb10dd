//! The one shape of error for all text input: a place, a cause and suggestions.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A run of bytes in the input.
pub type Span = Range<usize>;

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub span: Span,
    /// One or two plain sentences.
    pub cause: String,
    /// The best first.
    pub suggestions: Vec<Edit>,
}

/// A change to the input that the user may accept. It is never applied unasked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub span: Span,
    pub text: String,
    /// What to call the change, such as "Use BN".
    pub label: String,
}

impl Fault {
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), suggestions: Vec::new() }
    }

    /// Adds the suggestion to put `text` in place of the faulty span.
    pub fn suggest(mut self, text: impl Into<String>) -> Self {
        self.suggestions.push(Edit::new(self.span.clone(), text.into()));
        self
    }

    /// The same fault, in a text that has this many more bytes before it.
    #[cfg(feature = "page")]
    pub fn shifted(mut self, by: usize) -> Self {
        for span in self.suggestions.iter_mut().map(|edit| &mut edit.span).chain([&mut self.span]) {
            *span = span.start + by..span.end + by;
        }
        self
    }
}

impl Edit {
    /// An edit that is called after its text.
    pub fn new(span: Span, text: String) -> Self {
        let label = if text.is_empty() { "Remove it".to_owned() } else { format!("Use {text}") };
        Self { span, text, label }
    }

    #[cfg(any(test, feature = "page"))]
    pub fn apply(&self, input: &str) -> String {
        [&input[..self.span.start], &self.text, &input[self.span.end..]].concat()
    }
}
