//! A panel's documents as one tab knows them, and what it must write to storage.
//!
//! A tab stores each change under a new version, and deletes only versions that it has seen. So two tabs
//! that change one text leave two texts, and no write has to wait for a read.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem,
    rc::Rc,
};

use fastrand::Rng;

use super::document::{Document, DocumentId, Summary, Unsaved, Version, opening_words};
use crate::ui::route::Route;

/// Short in a link, exact as a JavaScript number, and too many to meet by chance.
const KEYS: u64 = 1 << 40;

/// One transaction.
#[derive(Debug, Default)]
pub struct Writes {
    /// Each with its text, if that has changed.
    pub saved: Vec<(Summary, Option<Rc<String>>)>,
    pub deleted: Vec<Version>,
}

pub struct Collection {
    documents: Vec<Document>,
    /// Stored versions that have been changed or removed since.
    outdated: Vec<Version>,
    random: Rng,
}

impl Collection {
    pub fn new(seed: u64) -> Self {
        Self { documents: Vec::new(), outdated: Vec::new(), random: Rng::with_seed(seed) }
    }

    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.documents.iter().find(|document| document.summary.id == id)
    }

    fn get_mut(&mut self, id: DocumentId) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| document.summary.id == id)
    }

    /// The last changed first.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut summaries: Vec<Summary> = self.documents.iter().map(|own| own.summary.clone()).collect();
        summaries.sort_by(|a, b| b.changed.total_cmp(&a.changed));
        summaries
    }

    /// The one that was shown last.
    pub fn latest(&self) -> Option<DocumentId> {
        let summaries = self.documents.iter().map(|document| &document.summary);
        summaries.max_by(|a, b| a.shown.total_cmp(&b.shown)).map(|summary| summary.id)
    }

    /// `link` shows a text of which nothing has been said yet.
    pub fn create(
        &mut self,
        text: Rc<String>,
        file_name: Option<String>,
        link: &Route,
        now: f64,
    ) -> DocumentId {
        let id = DocumentId(self.random.u64(..KEYS));
        let summary = Summary {
            id,
            version: Version(self.random.u64(..KEYS)),
            link: link.href(),
            file_name,
            opening_words: opening_words(&text),
            changed: now,
            shown: now,
        };
        self.documents.push(Document { summary, text: Some(text), unsaved: Unsaved::Text });
        id
    }

    /// Makes a document of a text of the first format, unless it has been stored already. Its version
    /// follows from the text, so a second tab or an early reload makes no copy.
    pub fn adopt(&mut self, text: Rc<String>, link: &Route, now: f64) -> Option<DocumentId> {
        let version = Version(BuildHasherDefault::<DefaultHasher>::new().hash_one(&text) % KEYS);
        if self.documents.iter().any(|own| own.summary.version == version) {
            return None;
        }
        let id = self.create(text, None, link, now);
        self.get_mut(id)?.summary.version = version;
        Some(id)
    }

    pub fn set_text(&mut self, id: DocumentId, text: Rc<String>, now: f64) {
        let version = Version(self.random.u64(..KEYS));
        let Some(document) = self.get_mut(id) else { return };
        let outdated = mem::replace(&mut document.summary.version, version);
        document.summary.opening_words = opening_words(&text);
        document.summary.changed = now;
        document.summary.shown = now;
        document.text = Some(text);
        document.unsaved = Unsaved::Text;
        self.outdated.push(outdated);
    }

    /// Notes how the document is being shown.
    pub fn set_link(&mut self, id: DocumentId, link: &Route, now: f64) {
        if let Some(document) = self.get_mut(id) {
            document.summary.link = link.href();
            document.summary.shown = now;
            document.unsaved = document.unsaved.max(Unsaved::Summary);
        }
    }

    pub fn remove(&mut self, id: DocumentId) -> Option<Document> {
        let index = self.documents.iter().position(|document| document.summary.id == id)?;
        let document = self.documents.remove(index);
        self.outdated.push(document.summary.version);
        Some(document)
    }

    pub fn put_back(&mut self, mut document: Document) {
        document.summary.version = Version(self.random.u64(..KEYS));
        self.documents.push(Document { unsaved: Unsaved::Text, ..document });
    }

    /// Takes a text that has been read from storage.
    pub fn receive_text(&mut self, version: Version, text: Rc<String>) {
        if let Some(document) = self.documents.iter_mut().find(|own| own.summary.version == version) {
            document.text.get_or_insert(text);
        }
    }

    /// Takes what storage holds now, and gives the documents that another tab has changed or removed.
    pub fn receive_list(&mut self, mut stored: Vec<Summary>) -> Vec<DocumentId> {
        let is_stored = |own: &Document| stored.iter().any(|other| other.version == own.summary.version);
        let lost = self.documents.extract_if(.., |own| own.unsaved != Unsaved::Text && !is_stored(own));
        let lost = lost.map(|document| document.summary.id).collect();
        stored.sort_by(|a, b| b.changed.total_cmp(&a.changed));
        for mut summary in stored {
            let is_known = self.documents.iter().any(|own| own.summary.version == summary.version);
            if is_known || self.outdated.contains(&summary.version) {
                continue;
            }
            // Two tabs have changed one text. The other state becomes a document of its own.
            if self.get(summary.id).is_some() {
                summary.id = DocumentId(summary.version.0);
            }
            self.documents.push(summary.into());
        }
        lost
    }

    pub fn has_unsaved_text(&self) -> bool {
        self.documents.iter().any(|document| document.unsaved == Unsaved::Text)
    }

    pub fn take_writes(&mut self) -> Option<Writes> {
        let mut saved = Vec::new();
        for document in &mut self.documents {
            match mem::replace(&mut document.unsaved, Unsaved::Nothing) {
                Unsaved::Nothing => {}
                Unsaved::Summary => saved.push((document.summary.clone(), None)),
                Unsaved::Text => saved.push((document.summary.clone(), document.text.clone())),
            }
        }
        let deleted = mem::take(&mut self.outdated);
        (!saved.is_empty() || !deleted.is_empty()).then_some(Writes { saved, deleted })
    }

    /// Takes back writes that have failed, so that they are tried again with the next.
    pub fn give_back(&mut self, Writes { saved, deleted }: Writes) {
        self.outdated.extend(deleted);
        for (summary, text) in saved {
            if let Some(document) = self.get_mut(summary.id) {
                document.unsaved = document.unsaved.max(text.map_or(Unsaved::Summary, |_| Unsaved::Text));
            }
        }
    }
}
