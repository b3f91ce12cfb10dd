//! Which text a panel shows, as its state and its link hold that.

use super::document::DocumentId;
use crate::ui::{
    route::Route,
    state::{Choice, Complaint, LinkReader, LinkWriter, PanelState},
};

pub(super) const DOCUMENT_KEY: &str = "doc";
pub(super) const EXAMPLE_KEY: &str = "example";
const BLANK: &str = "new";

/// A text that is one tap away. The first is shown to a user who has none.
pub trait Example: Choice {
    fn text(self) -> &'static str;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown<E> {
    /// A link that names no text leads to the document that was shown last.
    Latest,
    Example(E),
    /// An empty box, which is no document yet.
    Blank,
    Document(DocumentId),
}

impl<E: Example> Shown<E> {
    pub fn read(link: &mut LinkReader) -> Self {
        let example = link.optional_choice(EXAMPLE_KEY).map(Self::Example);
        let document = link.read(DOCUMENT_KEY, |text| match text {
            BLANK => Ok(Self::Blank),
            id => id.parse().map(Self::Document),
        });
        if example.is_some() && document.is_some() {
            link.complain(Complaint::ignored(DOCUMENT_KEY, "The link names an example as well."));
        }
        example.or(document).unwrap_or(Self::Latest)
    }

    pub fn write(self, link: &mut LinkWriter) {
        match self {
            Self::Latest => {}
            Self::Example(example) => link.set(EXAMPLE_KEY, example.key()),
            Self::Blank => link.set(DOCUMENT_KEY, BLANK),
            Self::Document(id) => link.set(DOCUMENT_KEY, id),
        }
    }
}

/// What a panel's state must hear of its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextEvent<E> {
    /// Another text is shown. What was said of the one before is void.
    Replaced(Shown<E>),
    /// The text has become a document, and all that was said of it still holds.
    Became(DocumentId),
}

/// The state of a panel that has a long text.
pub trait TextState: PanelState {
    type Example: Example;

    /// `None` while the panel shows no text.
    fn shown(&self) -> Option<Shown<Self::Example>>;

    fn action(event: TextEvent<Self::Example>) -> Self::Action;

    /// A setting whose changes Undo takes back along with those of the text.
    fn start_position(&self) -> &str {
        ""
    }

    /// Whether a parameter comes and goes with the text. The others stay when another text is opened.
    fn is_about_text(_key: &str) -> bool {
        true
    }

    /// What a link needs to show a text, whatever else it says.
    fn complete(route: Route) -> Route {
        route
    }
}

/// The link to a document as it was last shown, but for the parameters that `asked` has.
pub(super) fn link_to<S: TextState>(id: DocumentId, saved: &str, asked: &Route) -> Route {
    let mut route = asked.clone();
    for (key, value) in Route::parse(saved).parameters() {
        if key != DOCUMENT_KEY && S::is_about_text(key) && asked.get(key).is_none() {
            route.add(key, value.to_owned());
        }
    }
    S::complete(route.with_first(DOCUMENT_KEY, id.to_string()))
}
