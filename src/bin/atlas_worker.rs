//! The small worker that answers the atlas.

fn main() {
    petak::run_worker();
}
