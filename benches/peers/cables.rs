//! Boxes of growing size, each with one strand.

use std::{fs, path::Path};

use crate::{petak, seconds};

pub fn run(folder: &Path) {
    let (mut random, file) = (fastrand::Rng::with_seed(1), folder.join("cables.txt"));
    for count in [100_000, 1_000_000, 10_000_000] {
        let joints: Vec<char> =
            (0..=count).filter_map(|_| random.choice(['(', ')', '[', ']', '{', '}', '<', '>'])).collect();
        let mut cables: Vec<String> = joints
            .windows(2)
            .map(|ends| format!("{}{}{}\n", ends[0], "-".repeat(random.usize(1..5)), ends[1]))
            .collect();
        random.shuffle(&mut cables);
        fs::write(&file, cables.concat()).expect("the folder is writable");
        println!(
            "{count} cables: {:.3} s",
            seconds(&mut petak("cables"), Some(&file), 3).unwrap_or(f64::NAN)
        );
    }
}
