//! The page. A panel holds no rules: it sends a request and draws the answer.

mod batch;
mod browser;
mod components;
mod draft;
mod job;
mod panels;
mod route;
mod shell;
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
