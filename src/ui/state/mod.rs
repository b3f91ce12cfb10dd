//! How a panel's state is owned: one type, changed by one reducer, and kept in the link by one codec.

mod choice;
mod reader;
mod store;
#[cfg(test)]
pub mod testing;
mod writer;

pub use choice::Choice;
pub(super) use choice::choices;
pub use reader::{Complaint, LinkReader};
pub use store::{Dispatch, Store, use_store};
pub use writer::LinkWriter;

pub use super::navigator::History;
use super::{route::Route, visited};

/// All that a panel shows, apart from its workers' answers and its long text.
pub trait PanelState: Clone + PartialEq + 'static {
    /// What the user can do.
    type Action;

    /// The panel's name in a link.
    const PATH: &'static str;

    /// Every link gives a state. What cannot be used goes to the reader's complaints.
    fn read(link: &mut LinkReader) -> Self;

    /// The inverse of `read`. It leaves out defaults, and what need not outlive a reload.
    fn write(&self, link: &mut LinkWriter);

    /// The reducer.
    fn apply(&mut self, action: Self::Action) -> History;

    fn from_route(route: &Route) -> (Self, Vec<Complaint>) {
        let mut link = LinkReader::new(route);
        let state = Self::read(&mut link);
        (state, link.finish())
    }

    fn to_route(&self) -> Route {
        let mut link = LinkWriter::new(Self::PATH);
        self.write(&mut link);
        link.finish()
    }

    /// The state in which the panel opens.
    fn opening() -> Self {
        Self::from_route(&Route::new(Self::PATH)).0
    }

    /// The link to the panel as it was left, after one action, so that following it undoes nothing else.
    fn link_after(action: Self::Action) -> String {
        let (mut state, _) = Self::from_route(&visited::route_of(Self::PATH));
        state.apply(action);
        state.to_route().href()
    }
}
