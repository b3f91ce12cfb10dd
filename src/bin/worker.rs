//! The worker for every subject that has none of its own. Its features decide what it answers.

fn main() {
    petak::run_worker();
}
