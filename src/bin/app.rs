//! The page.

fn main() {
    petak::run_page();
}
