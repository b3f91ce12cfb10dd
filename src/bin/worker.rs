//! The web worker that answers the page's requests.

fn main() {
    petak::run_worker();
}
