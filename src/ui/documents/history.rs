//! Undo and redo, over all the texts of a panel.
//!
//! Undoing a paste or a file only goes back to what was shown before. The new document stays in the list.

use std::rc::Rc;

use super::{
    collection::Collection,
    document::{Document, DocumentId},
};
use crate::ui::{components::editor::Direction, route::Route};

/// Typing with no longer pause is undone as one.
const PAUSE_MS: f64 = 2000.0;
const MOST_STEPS: usize = 500;
/// Of the texts that the steps keep.
const MOST_BYTES: usize = 100 << 20;

/// What the panel shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Document(DocumentId),
    /// An example, an empty box, or any text with a certain start position.
    Link(Route),
}

pub enum Step {
    Edited { id: DocumentId, before: Rc<String>, after: Rc<String> },
    Moved { from: Place, to: Place },
    Removed { document: Document, to: Place },
}

impl Step {
    fn bytes(&self) -> usize {
        match self {
            Self::Edited { before, .. } => before.len(),
            Self::Moved { .. } => 0,
            Self::Removed { document, .. } => document.text.as_ref().map_or(0, |text| text.len()),
        }
    }

    /// Gives the place at which the result shows.
    fn take(&self, direction: Direction, collection: &mut Collection, now: f64) -> Place {
        match (self, direction) {
            (Self::Edited { id, before: text, .. }, Direction::Undo)
            | (Self::Edited { id, after: text, .. }, Direction::Redo) => {
                collection.set_text(*id, text.clone(), now);
                Place::Document(*id)
            }
            (Self::Moved { from: place, .. }, Direction::Undo)
            | (Self::Moved { to: place, .. }, Direction::Redo) => place.clone(),
            (Self::Removed { document, .. }, Direction::Undo) => {
                collection.put_back(document.clone());
                Place::Document(document.summary.id)
            }
            (Self::Removed { document, to }, Direction::Redo) => {
                collection.remove(document.summary.id);
                to.clone()
            }
        }
    }
}

#[derive(Default)]
pub struct UndoHistory {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Where and when the last step was typed, if it was.
    typing: Option<(DocumentId, f64)>,
}

impl UndoHistory {
    pub fn record(&mut self, step: Step) {
        self.typing = None;
        self.undone.clear();
        self.done.push(step);
        let bytes = |steps: &[Step]| steps.iter().map(Step::bytes).sum::<usize>();
        while self.done.len() > MOST_STEPS || bytes(&self.done[1..]) > MOST_BYTES {
            self.done.remove(0);
        }
    }

    /// Records a key's work, as a part of the last step if that was typed just before.
    pub fn record_typing(&mut self, step: Step, id: DocumentId, now: f64) {
        let goes_on = self.typing.is_some_and(|(typed_in, then)| typed_in == id && now - then < PAUSE_MS);
        match (self.done.last_mut(), step) {
            (Some(Step::Edited { after, .. }), Step::Edited { after: now, .. }) if goes_on => *after = now,
            (Some(Step::Moved { .. }), Step::Edited { .. }) if goes_on => {}
            (_, step) => self.record(step),
        }
        self.typing = Some((id, now));
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.done.is_empty(),
            Direction::Redo => !self.undone.is_empty(),
        }
    }

    /// Gives the place to show. An edit is undone only in sight: from elsewhere, the first Undo leads to it.
    pub fn go(
        &mut self,
        direction: Direction,
        here: &Place,
        collection: &mut Collection,
        now: f64,
    ) -> Option<Place> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        self.typing = None;
        loop {
            if let Step::Edited { id, .. } = *from.last()?
                && *here != Place::Document(id)
            {
                return Some(Place::Document(id));
            }
            let step = from.pop()?;
            let place = step.take(direction, collection, now);
            // Back may have taken this step already.
            let is_void = matches!(step, Step::Moved { .. }) && place == *here;
            to.push(step);
            if !is_void {
                return Some(place);
            }
        }
    }

    /// Drops the edits and the deletion of a text that another tab has changed, since to undo one would
    /// undo that too.
    pub fn forget_edits(&mut self, changed: DocumentId) {
        let is_kept = |step: &Step| match step {
            Step::Edited { id, .. } => *id != changed,
            Step::Removed { document, .. } => document.summary.id != changed,
            Step::Moved { .. } => true,
        };
        self.done.retain(is_kept);
        self.undone.retain(is_kept);
        self.typing = None;
    }
}
