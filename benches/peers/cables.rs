//! Boxes of growing size, each with one strand.

use std::path::Path;

use crate::measure::best_of;

const PLUGS: [char; 8] = ['(', ')', '[', ']', '{', '}', '<', '>'];

fn shuffled_strand(count: usize, random: &mut fastrand::Rng) -> String {
    let joints: Vec<char> = (0..=count).filter_map(|_| random.choice(PLUGS)).collect();
    let cable = |ends: &[char]| format!("{}{}{}\n", ends[0], "-".repeat(random.usize(1..5)), ends[1]);
    let mut cables: Vec<String> = joints.windows(2).map(cable).collect();
    random.shuffle(&mut cables);
    cables.concat()
}

pub fn run(_: &Path) {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [100_000, 1_000_000, 10_000_000] {
        let cables = shuffled_strand(count, &mut random);
        let seconds = best_of(3, || petak::join_cables(&cables).expect("they are cables"));
        println!("{count} cables: {seconds:.3} s");
    }
}
