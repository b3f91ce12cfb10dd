//! The stored format, version 2: the IndexedDB database `petak`, with two stores keyed by [`Version`].
//!
//! `summaries` holds each [`Summary`] as an object, and `texts` each text as a string. Version 1 was one
//! plain text for each panel in `localStorage`.

use gloo::utils::window;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{
    collection::Writes,
    document::{Summary, Version},
};

const NAME: &str = "petak";
const FORMAT: u32 = 2;
const SUMMARIES: &str = "summaries";
const TEXTS: &str = "texts";

/// A user can do the same about every cause, so none is kept.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

impl From<serde_wasm_bindgen::Error> for Refused {
    fn from(_: serde_wasm_bindgen::Error) -> Self {
        Self
    }
}

fn key(Version(number): Version) -> JsValue {
    (number as f64).into()
}

pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, Refused> {
        let mut request = Factory::new()?.open(NAME, Some(FORMAT))?;
        // A store that could not be made shows as a refusal when it is used.
        request.on_upgrade_needed(|event| {
            for store in [SUMMARIES, TEXTS] {
                let _ =
                    event.database().and_then(|new| new.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        let mut database = request.await?;
        // A later release in another tab must be able to change the format.
        database.on_version_change(|event| _ = event.database().map(|database| database.close()));
        database.forget_callbacks();
        Ok(Self(database))
    }

    /// What has been begun is finished first.
    pub fn close(&self) {
        self.0.close();
    }

    fn begin(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore, ObjectStore), Refused> {
        let transaction = self.0.transaction(&[SUMMARIES, TEXTS], mode)?;
        let summaries = transaction.object_store(SUMMARIES)?;
        let texts = transaction.object_store(TEXTS)?;
        Ok((transaction, summaries, texts))
    }

    /// Of every panel. A tab may write a summary after another has deleted its text, and that is left out.
    pub async fn summaries(&self) -> Result<Vec<Summary>, Refused> {
        let (_, summaries, texts) = self.begin(TransactionMode::ReadOnly)?;
        let summaries = summaries.get_all(None, None)?.into_future();
        let keys = texts.get_all_keys(None, None)?.into_future();
        let (summaries, keys) = (summaries.await, keys.await);
        let keys = keys?;
        let summaries = summaries?.into_iter().map(serde_wasm_bindgen::from_value::<Summary>);
        let mut summaries: Vec<Summary> = summaries.collect::<Result<_, _>>()?;
        summaries.retain(|summary| keys.contains(&key(summary.version)));
        Ok(summaries)
    }

    pub async fn text(&self, version: Version) -> Result<Option<String>, Refused> {
        let (_, _, texts) = self.begin(TransactionMode::ReadOnly)?;
        texts.get(key(version))?.await?.map(|text| text.as_string().ok_or(Refused)).transpose()
    }

    /// All is handed to the browser before this returns, so it is written even if the page closes now.
    pub fn write(&self, writes: &Writes) -> Result<impl Future<Output = bool> + use<>, Refused> {
        let (transaction, summaries, texts) = self.begin(TransactionMode::ReadWrite)?;
        // The new comes before the old goes, in case the browser refuses half-way.
        for (summary, text) in &writes.saved {
            let key = key(summary.version);
            if let Some(text) = text {
                texts.put(&text.as_str().into(), Some(&key))?;
            }
            summaries.put(&serde_wasm_bindgen::to_value(summary)?, Some(&key))?;
        }
        for &version in &writes.deleted {
            texts.delete(key(version))?;
            summaries.delete(key(version))?;
        }
        let mut transaction = transaction.commit()?;
        // The crate's own future is dropped at an error, and the abort that follows would call into it.
        let outcome = js_sys::Promise::new(&mut |resolve, reject| {
            transaction.on_complete(move |_| _ = resolve.call0(&JsValue::NULL));
            transaction.on_abort(move |_| _ = reject.call0(&JsValue::NULL));
        });
        Ok(async move {
            let is_written = outcome.await.is_ok();
            drop(transaction);
            is_written
        })
    }
}

/// A panel's text in the first format.
pub struct FirstFormat {
    storage: Storage,
    key: String,
}

impl FirstFormat {
    pub fn of(panel: &str) -> Option<Self> {
        Some(Self { storage: window().local_storage().ok()??, key: format!("petak.v1.{panel}") })
    }

    pub fn text(&self) -> Option<String> {
        self.storage.get_item(&self.key).ok()?.filter(|text| !text.is_empty())
    }

    pub fn remove(&self) {
        let _ = self.storage.remove_item(&self.key);
    }
}
