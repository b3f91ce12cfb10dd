//! Reading names beside OPSIN, and having OPSIN read ours.

use std::{fs, path::Path, process::Command};

use crate::{petak, seconds};

/// The jar that `PETAK_OPSIN` names, or Debian's, told to print SMILES.
fn opsin() -> Option<Command> {
    let jar = std::env::var("PETAK_OPSIN").unwrap_or_else(|_| "/usr/share/java/opsin.jar".to_owned());
    let mut command = Command::new("java");
    command.args(["-jar", &jar, "-osmi"]);
    Path::new(&jar).exists().then_some(command)
}

fn piped(command: &mut Command, input: &Path) -> Option<String> {
    String::from_utf8(command.stdin(fs::File::open(input).ok()?).output().ok()?.stdout).ok()
}

fn isomers(carbons: usize, file: &Path) -> String {
    let names =
        String::from_utf8(petak(&format!("alkane isomers {carbons}")).output().expect("petak runs").stdout)
            .expect("names are text");
    fs::write(file, &names).expect("the folder is writable");
    names
}

pub fn speed(folder: &Path) {
    let (few, many) = (folder.join("few.txt"), folder.join("many.txt"));
    let (warm_up, count) =
        (isomers(17, &few).lines().count() as f64, isomers(19, &many).lines().count() as f64);
    let ours = count / seconds(&mut petak("alkane smiles"), Some(&many), 3).unwrap_or(f64::NAN);
    // The difference of two runs leaves out the start of Java and its warming up.
    let peer = opsin().and_then(|mut opsin| {
        Some((count - warm_up) / (seconds(&mut opsin, Some(&many), 1)? - seconds(&mut opsin, Some(&few), 1)?))
    });
    println!(
        "{ours:.0} names a second; {}",
        peer.map_or("no OPSIN".to_owned(), |peer| format!(
            "warm OPSIN {peer:.0}, ours {:.0} times that",
            ours / peer
        ))
    );

    // Each carbon hangs from a random one of those that are still open, so the tree is a random one.
    let mut random = fastrand::Rng::with_seed(1);
    fn grow(carbons: usize, random: &mut fastrand::Rng) -> String {
        let mut cuts = [0, random.usize(..carbons), random.usize(..carbons), carbons - 1];
        cuts.sort_unstable();
        let branches = cuts.windows(2).map(|pair| pair[1] - pair[0]).filter(|&size| size > 0);
        branches.fold("C".to_owned(), |smiles, size| format!("{smiles}({})", grow(size, random)))
    }
    fs::write(&few, (0..100).map(|_| grow(1000, &mut random) + "\n").collect::<String>())
        .expect("the folder is writable");
    println!(
        "naming a random tree of 1,000 carbons: {:.1} ms",
        10.0 * seconds(&mut petak("alkane name"), Some(&few), 3).unwrap_or(f64::NAN)
    );
}

/// Names are distinct, so a name that survives OPSIN and our namer has kept its structure.
pub fn cross_check(folder: &Path) {
    let (file, structures) = (folder.join("names.txt"), folder.join("smiles.txt"));
    let names = isomers(16, &file);
    let Some(smiles) = opsin().and_then(|mut opsin| piped(&mut opsin, &file)) else {
        return println!("skipped: no OPSIN");
    };
    fs::write(&structures, smiles).expect("the folder is writable");
    let again = piped(&mut petak("alkane name"), &structures).unwrap_or_default();
    let same = names.lines().zip(again.lines()).filter(|(ours, again)| ours == again).count();
    println!("OPSIN reads {same} of the {} names of C16 back to the same structure", names.lines().count());
    assert_eq!(names, again);
}
