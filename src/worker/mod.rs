//! The service in a web worker.
//!
//! It speaks to the page through web-sys. gloo-worker cannot take over a worker that was started
//! before the page's own code arrived, cannot end a busy one, and does not hear of a failed load.

pub mod protocol;
#[cfg(feature = "worker")]
mod runner;
#[cfg(feature = "worker")]
mod scope;

#[cfg(feature = "worker")]
pub use scope::run_worker;
