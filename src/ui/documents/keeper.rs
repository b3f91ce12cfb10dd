//! Keeps a panel's collection and the database in step. It outlives the panel, and so does Undo.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use js_sys::{Date, Math};
use yew::{functional::UseForceUpdateHandle, platform::spawn_local};

use super::{
    collection::Collection,
    database::{Database, FirstFormat, Refused},
    document::{DocumentId, Version},
    history::UndoHistory,
};
use crate::ui::route::Route;

/// A longer text is written only once typing has paused, since writing it holds up the page.
const WRITTEN_AT_ONCE: usize = 100_000;
const PAUSE_MS: u32 = 500;

/// The text of the first format is taken over once, and removed when its document has been written.
enum Migration {
    Due,
    Unwritten(FirstFormat),
    Done,
}

pub struct Keeper {
    panel: &'static str,
    pub collection: RefCell<Collection>,
    pub history: RefCell<UndoHistory>,
    /// The document whose whole text the last change has cut.
    pub last_cut: Cell<Option<DocumentId>>,
    database: RefCell<Option<Rc<Database>>>,
    migration: RefCell<Migration>,
    /// How often storage has been asked for its list, and has answered or refused.
    pub listings: Cell<u32>,
    /// Whether it has refused something that has not been made good.
    pub is_refused: Cell<bool>,
    writes_begun: Cell<u32>,
    pause: RefCell<Option<Timeout>>,
    pub watcher: RefCell<Option<UseForceUpdateHandle>>,
}

thread_local! {
    static KEEPERS: RefCell<BTreeMap<&'static str, Rc<Keeper>>> = RefCell::default();
}

impl Keeper {
    pub fn of(panel: &'static str) -> Rc<Self> {
        let new = || {
            Rc::new(Self {
                panel,
                collection: RefCell::new(Collection::new(Math::random().to_bits())),
                history: RefCell::default(),
                last_cut: Cell::default(),
                database: RefCell::default(),
                migration: RefCell::new(Migration::Due),
                listings: Cell::default(),
                is_refused: Cell::default(),
                writes_begun: Cell::default(),
                pause: RefCell::default(),
                watcher: RefCell::default(),
            })
        };
        KEEPERS.with_borrow_mut(|keepers| keepers.entry(panel).or_insert_with(new).clone())
    }

    pub fn is_listed(&self) -> bool {
        self.listings.get() > 0
    }

    pub fn redraw(&self) {
        if let Some(watcher) = self.watcher.borrow().clone() {
            watcher.force_update();
        }
    }

    /// Drops the connection too, since a browser may close one at any time.
    fn note_refusal(&self) {
        self.database.take().inspect(|database| database.close());
        self.is_refused.set(true);
        self.redraw();
    }

    /// A refusal may be heard of after later writes have begun, so what it gave back is tried again.
    fn note_success(self: &Rc<Self>) {
        if !self.is_refused.get() {
            return;
        }
        if self.collection.borrow().has_unsaved_text() {
            self.save();
        } else {
            self.is_refused.set(false);
            self.redraw();
        }
    }

    async fn database(&self) -> Result<Rc<Database>, Refused> {
        if let Some(database) = self.database.borrow().clone() {
            return Ok(database);
        }
        let opened = Rc::new(Database::open().await?);
        if let Some(other) = self.database.replace(Some(opened.clone())) {
            other.close();
        }
        Ok(opened)
    }

    /// Learns what storage holds, which another tab may have changed.
    pub fn refresh(self: &Rc<Self>) {
        let keeper = self.clone();
        spawn_local(async move {
            if keeper.read_list().await.is_err() {
                keeper.note_refusal();
            }
            keeper.migrate();
            keeper.listings.update(|listings| listings + 1);
            keeper.save();
            keeper.redraw();
        });
    }

    async fn read_list(&self) -> Result<(), Refused> {
        // A list that was asked for before a write does not hold it.
        let mut stored = loop {
            let database = self.database().await?;
            let writes_begun = self.writes_begun.get();
            let stored = database.summaries().await?;
            if writes_begun == self.writes_begun.get() {
                break stored;
            }
        };
        stored.retain(|summary| Route::parse(&summary.link).path() == self.panel);
        for changed in self.collection.borrow_mut().receive_list(stored) {
            self.history.borrow_mut().forget_edits(changed);
        }
        Ok(())
    }

    fn migrate(&self) {
        let mut migration = self.migration.borrow_mut();
        if matches!(*migration, Migration::Due) {
            *migration = Migration::Done;
            if let Some(first) = FirstFormat::of(self.panel)
                && let Some(text) = first.text()
            {
                let link = Route::new(self.panel);
                match self.collection.borrow_mut().adopt(Rc::new(text), &link, Date::now()) {
                    Some(_) => *migration = Migration::Unwritten(first),
                    None => first.remove(),
                }
            }
        }
    }

    pub fn load_text(self: &Rc<Self>, version: Version) {
        let keeper = self.clone();
        spawn_local(async move {
            match async { keeper.database().await?.text(version).await }.await {
                Ok(Some(text)) => keeper.collection.borrow_mut().receive_text(version, Rc::new(text)),
                // Another tab has changed it since it was listed.
                Ok(None) => keeper.refresh(),
                Err(Refused) => keeper.note_refusal(),
            }
            keeper.redraw();
        });
    }

    /// Saves after a change to a text of this length.
    pub fn save_soon(self: &Rc<Self>, bytes: usize) {
        if bytes <= WRITTEN_AT_ONCE {
            return self.save();
        }
        let keeper = self.clone();
        self.pause.replace(Some(Timeout::new(PAUSE_MS, move || keeper.save())));
    }

    pub fn save(self: &Rc<Self>) {
        self.pause.take();
        let keeper = self.clone();
        let Some(database) = self.database.borrow().clone() else {
            return spawn_local(async move {
                match keeper.database().await {
                    Ok(_) => keeper.save(),
                    Err(Refused) => keeper.note_refusal(),
                }
            });
        };
        let Some(writes) = self.collection.borrow_mut().take_writes() else { return };
        self.writes_begun.update(|begun| begun + 1);
        let writing = database.write(&writes);
        let migration = self.migration.replace_with(|now| match now {
            Migration::Due => Migration::Due,
            Migration::Unwritten(_) | Migration::Done => Migration::Done,
        });
        spawn_local(async move {
            let is_written = match writing {
                Ok(outcome) => outcome.await,
                Err(Refused) => false,
            };
            match migration {
                Migration::Unwritten(first) if is_written => first.remove(),
                Migration::Unwritten(_) => _ = keeper.migration.replace(migration),
                Migration::Due | Migration::Done => {}
            }
            if is_written {
                keeper.note_success();
            } else {
                keeper.collection.borrow_mut().give_back(writes);
                keeper.note_refusal();
            }
        });
    }
}
