//! The worker that keeps the rules of whole games, and plays them.

fn main() {
    petak::run_worker();
}
