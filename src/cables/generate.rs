//! Makes puzzles from seeds. Links hold the seeds, so the order of the random draws must not change.
//! Every draw is of 32 bits, which gives the same puzzle on every machine.

use fastrand::Rng;

use super::{BRACKETS, Cable, CableBox, Gender, Plug};

/// A smaller puzzle is made this large, so that the search for a trap ends.
const FEWEST_CABLES: usize = 5;

/// A box that makes one strand, but not for a greedy player.
pub fn generate(seed: u64, size: usize) -> CableBox {
    let mut random = Rng::with_seed(seed);
    loop {
        let cables = shuffled_strand(&mut random, size.max(FEWEST_CABLES));
        if traps_greed(&cables) {
            return CableBox { cables, ..CableBox::default() };
        }
    }
}

fn random_plug(random: &mut Rng) -> Plug {
    let kind = random.u32(..BRACKETS.len() as u32) as usize;
    let gender = if random.bool() { Gender::Male } else { Gender::Female };
    Plug::new(kind, gender)
}

fn shuffled_strand(random: &mut Rng, size: usize) -> Vec<Cable> {
    let joints: Vec<Plug> = (0..=size).map(|_| random_plug(random)).collect();
    let mut cables = Vec::with_capacity(size);
    for &[before, after] in joints.array_windows() {
        let cable = Cable { left: before.mate(), right: after, length: random.u32(1..=4) };
        cables.push(if random.bool() { cable.turned() } else { cable });
    }
    for index in 1..size {
        cables.swap(index, random.u32(..=index as u32) as usize);
    }
    cables
}

/// Whether always taking the first cable that fits, from the first, leaves some over.
fn traps_greed(cables: &[Cable]) -> bool {
    let mut rest = cables.to_vec();
    let mut strand = rest.remove(0);
    while let Some((index, longer)) =
        rest.iter().enumerate().find_map(|(index, &cable)| Some((index, lengthened(strand, cable)?)))
    {
        rest.remove(index);
        strand = longer;
    }
    !rest.is_empty()
}

/// A strand, seen as one cable, with another joined wherever that first fits.
fn lengthened(strand: Cable, cable: Cable) -> Option<Cable> {
    let ways = [cable, cable.turned()];
    if let Some(next) = ways.iter().find(|way| way.left == strand.right.mate()) {
        return Some(Cable { right: next.right, ..strand });
    }
    let previous = ways.iter().find(|way| way.right == strand.left.mate())?;
    Some(Cable { left: previous.left, ..strand })
}
