//! What the page and a worker say to each other.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

use crate::service::{self, Kind, Progress};

/// The number of a request, by which its reports are known.
pub type Ticket = u32;

/// From the page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// Asks for [`Report::Ready`] again, since the first may have come before the page listened.
    Hello,
    Start(Ticket, Kind, ByteBuf),
    Cancel(Ticket),
}

/// From a worker.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// Orders that were sent before this are lost.
    Ready,
    Progress(Ticket, Progress),
    Done(Ticket, ByteBuf),
    /// The worker is of no more use.
    Crashed(String),
}

pub fn to_message(content: &impl Serialize) -> JsValue {
    Uint8Array::from(service::encode(content).as_slice()).into()
}

pub fn from_message<T: DeserializeOwned>(event: &Event) -> T {
    let data = event.unchecked_ref::<MessageEvent>().data();
    service::decode(&Uint8Array::from(data).to_vec())
}
