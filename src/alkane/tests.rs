use std::collections::HashSet;

use proptest::prelude::*;

use super::{sketch::Sketch, text_drawing::Options, *};
use crate::testing::seeded;

/// Low `bushiness` makes long chains, and high makes crowded balls.
fn random_tree(seed: u64, carbons: usize, bushiness: u8) -> Tree {
    let (mut random, mut tree) = (fastrand::Rng::with_seed(seed), Tree::default());
    tree.add(None);
    while tree.len() < carbons {
        let host = if random.u8(..10) < bushiness { random.usize(..tree.len()) } else { tree.len() - 1 };
        if tree.neighbours(host).len() < 4 {
            tree.add(Some(host));
        }
    }
    tree
}

fn name_of(text: &str) -> String {
    read(text).unwrap_or_else(|refusal| panic!("{text}: {:?}", refusal.fault)).molecule.tree.name()
}

/// Follows the bonds of a text drawing from each C to the next.
fn read_drawing(drawing: &str) -> Tree {
    let rows: Vec<&[u8]> = drawing.lines().map(str::as_bytes).collect();
    let at = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)).copied();
    let carbons: Vec<(usize, usize)> = rows
        .iter()
        .enumerate()
        .flat_map(|(y, row)| (0..row.len()).filter(move |&x| row[x] == b'C').map(move |x| (x, y)))
        .collect();
    let (mut tree, mut bonds) = (Tree::default(), 0);
    carbons.iter().for_each(|_| _ = tree.add(None));
    for (atom, &(x, y)) in carbons.iter().enumerate() {
        for (dx, dy, glyph) in [(1, 0, b'-'), (0, 1, b'|')] {
            let length = (1..).find(|step| at(x + dx * step, y + dy * step) != Some(glyph)).unwrap();
            assert!(length > 1 && at(x - dx, y - dy) == Some(glyph), "a carbon lacks a bond in\n{drawing}");
            if let Some(other) = carbons.iter().position(|&place| place == (x + dx * length, y + dy * length))
            {
                tree.join(atom, other);
                bonds += 1;
            }
        }
    }
    assert_eq!(bonds + 1, carbons.len(), "\n{drawing}");
    tree
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_written_form_reads_back(seed: u64, carbons in 1..120_usize, bushiness in 1..=10_u8) {
        let tree = random_tree(seed, carbons, bushiness);
        let school = Namer::new(&tree, Convention::School).name().0;
        let (name, molecule) = tree.named();
        for text in [&name, &school, &molecule.smiles(), &molecule.condensed()] {
            prop_assert_eq!(&name_of(text), &name, "{}", text);
        }
        let fault = |text: &str| critique::judge(text, &read(text).unwrap()).fault;
        prop_assert_eq!(fault(&name), None);
        prop_assert!(fault(&school).is_none_or(|fault| fault.0 == critique::Rule::Style), "{} {:?}", school, fault(&school));
    }

    #[test]
    fn a_text_drawing_reads_back_to_its_tree(seed: u64, carbons in 1..60_usize, bushiness in 1..=10_u8, hydrogens: bool, spread: bool, stub: bool) {
        let (name, mut molecule) = random_tree(seed, carbons, bushiness).named();
        // A wrong name's parent may be any chain, even one carbon.
        if stub {
            molecule.chain = molecule.chain[molecule.chain.len() / 2..].iter().copied().take(1 + seed as usize % 3).collect();
        }
        let drawing = Options { hydrogens, spread }.draw(&molecule);
        prop_assert_eq!(read_drawing(&drawing).name(), name);
        prop_assert_eq!(drawing.matches('H').count(), if hydrogens { 2 * carbons + 2 } else { 0 }, "\n{}", drawing);
    }

    #[test]
    fn no_bonds_of_a_sketch_cross_or_crowd(seed: u64, carbons in 2..80_usize, bushiness in 1..=10_u8) {
        let sketch = Sketch::new(&random_tree(seed, carbons, bushiness).named().1);
        prop_assert!(sketch.width.max(sketch.height) < 60 * carbons as i32 + 100);
        let along = |&(a, b): &(usize, usize)| {
            let (from, to) = (sketch.atoms[a], sketch.atoms[b]);
            let steps = (from.0 - to.0).abs().max((from.1 - to.1).abs()) / 4;
            (0..=steps).map(move |step| (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps))
        };
        for (index, one) in sketch.bonds.iter().enumerate() {
            for other in sketch.bonds[..index].iter().filter(|other| ![one.0, one.1].iter().any(|end| [other.0, other.1].contains(end))) {
                prop_assert!(along(one).all(|p| along(other).all(|q| (p.0 - q.0).pow(2) + (p.1 - q.1).pow(2) > 15 * 15)));
            }
        }
    }
}

#[test]
fn every_isomer_to_c14_has_its_own_name_which_reads_back() {
    for carbons in 1..=14 {
        let names: HashSet<String> =
            isomers::list(carbons, 0..u64::MAX).unwrap().map(|tree| tree.name()).collect();
        assert_eq!(Some(names.len() as u64), isomers::count(carbons));
        for name in names {
            let tree = read(&name).unwrap().molecule.tree;
            assert_eq!((tree.len(), tree.name()), (carbons, name));
        }
    }
}

#[test]
fn the_counts_are_those_of_oeis_a000602() {
    for (carbons, count) in
        [(1, 1), (4, 2), (10, 75), (14, 1858), (20, 366_319), (25, 36_797_588), (30, 4_111_846_763)]
    {
        assert_eq!(isomers::count(carbons), Some(count));
    }
    assert!(isomers::count(isomers::MOST_COUNTED) > isomers::count(isomers::MOST_COUNTED - 1));
}

#[test]
fn every_number_word_reads_back() {
    for carbons in (1..400).chain([1000, 1011, 2222, 9999]) {
        assert_eq!(read(&format!("{}ane", numerals::stem(carbons))).unwrap().molecule.tree.len(), carbons);
    }
}

#[test]
fn condensed_formulas_are_read_in_their_usual_forms() {
    let forms = [
        "CH3CH(CH3)CH2CH3",
        "(CH3)2CHCH2CH3",
        "H₃C–CH(CH₃)–C₂H₅",
        "ch3chch3ch2ch3",
        "C2H5CH(CH3)2",
        "CH3(CH3)CHCH2CH3",
        "C[C@H](C)CC",
    ];
    forms.into_iter().for_each(|form| assert_eq!(name_of(form), "2-methylbutane", "{form}"));
    let refused = [
        ("CH3CHCH3", Code::NotAlkane),
        ("CH3CH3CH3", Code::Valence),
        ("CCH(CH3)61", Code::Valence),
        ("CH3CH3(C2H5)CH3", Code::Valence),
        ("C5H12", Code::Ambiguous),
        ("C1CC1", Code::NotAlkane),
        ("CC(C)(C)(C)C", Code::Valence),
        ("CH3(CH2)99999CH3", Code::Limit),
    ];
    refused.into_iter().for_each(|(form, code)| {
        assert_eq!(read(form).err().map(|refusal| refusal.code), Some(code), "{form}")
    });
}

#[test]
fn a_slip_gets_a_suggestion() {
    for (typed, meant) in [
        ("2-mehtylbutane", "2-methylbutane"),
        ("22-dimethylbutane", "2,2-dimethylbutane"),
        ("methylpentane", "2-methylpentane"),
        ("hexsane", "hexane"),
        ("2-metylbutane", "2-methylbutane"),
    ] {
        assert_eq!(read(typed).err().unwrap().fault.suggestions[0].apply(typed), meant);
    }
}
