//! The worker that solves endgames.

fn main() {
    petak::run_worker();
}
