//! One text of the user's, with all that is stored about it.

use std::{fmt, rc::Rc, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::quoted;

const TITLE_LENGTH: usize = 70;

/// A document's name in a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentId(pub(super) u64);

/// The key under which one state of a text is stored. Every change has a new one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version(pub u64);

impl fmt::Display for DocumentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not the name of a stored text.", quoted(.0))]
pub struct NotAnId(String);

impl FromStr for DocumentId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| NotAnId(text.to_owned()))
    }
}

/// All but the text. Its fields are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: DocumentId,
    pub version: Version,
    /// The panel's link as it last showed the text: its start position, its options and its place.
    pub link: String,
    pub file_name: Option<String>,
    pub opening_words: String,
    /// When the text was last changed, and last shown, in milliseconds since 1970.
    pub changed: f64,
    pub shown: f64,
}

impl Summary {
    pub fn title(&self) -> &str {
        self.file_name.as_deref().unwrap_or(&self.opening_words)
    }
}

/// How much of a document storage has yet to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    Nothing,
    Summary,
    Text,
}

#[derive(Clone, Debug)]
pub struct Document {
    pub summary: Summary,
    /// `None` until it has been read from storage.
    pub text: Option<Rc<String>>,
    pub(super) unsaved: Unsaved,
}

impl From<Summary> for Document {
    fn from(summary: Summary) -> Self {
        Self { summary, text: None, unsaved: Unsaved::Nothing }
    }
}

/// What tells a text from others in a list: its first lines, and of PGN's tags only their known values.
pub fn opening_words(text: &str) -> String {
    let start = text.trim_start();
    let lines = start[..start.floor_char_boundary(10 * TITLE_LENGTH)].lines().map(|line| {
        let tag = line.strip_prefix('[').and_then(|tag| tag.split('"').nth(1));
        tag.map_or(line, |value| value.trim_matches(['?', '.', '*']))
    });
    let lines = lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    let words = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" · ");
    if words.is_empty() { "Untitled".to_owned() } else { words.chars().take(TITLE_LENGTH).collect() }
}
