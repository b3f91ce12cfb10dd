//! The page. A panel holds no rules: it turns a tap into an action, its state into a request, and an
//! answer into a picture.
//!
//! Yew matches a node's children from the last, and an `Option` or a `for` among them changes
//! their number. That would rebuild the siblings before it, and take a field's focus away. So
//! beside anything that has state, an absent child is an `if` or an empty `Html`.

mod browser;
mod components;
mod documents;
mod jobs;
mod kept;
mod navigator;
mod panels;
mod route;
mod shell;
mod state;
mod visited;
mod workers;

/// Draws the app in the page's `#app` element. Call it once, in a browser.
///
/// ```no_run
/// petak::run_page();
/// ```
pub fn run_page() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::App>::with_root(root).render();
    }
}
