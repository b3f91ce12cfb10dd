use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    critique::Rule,
    isomers::{Isomers, MOST_COUNTED},
    namer::{Convention, Named, Namer},
    practice::{Grade, Question},
    sketch::{Pixel, Sketch},
    text_drawing::TextStyle,
    *,
};
use crate::testing::seeded;

/// Low `bushiness` makes long chains, and high makes crowded balls.
fn random_tree(seed: u64, carbons: usize, bushiness: u8) -> Tree {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut tree = Tree::default();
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
    read(text).unwrap_or_else(|error| panic!("{text}: {error}")).molecule.tree.name()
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
    let mut tree = Tree::default();
    let mut bonds = 0;
    for _ in &carbons {
        tree.add(None);
    }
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

fn broken_rule(text: &str) -> Option<Rule> {
    critique::judge(text, &read(text).unwrap()).mistake.map(|mistake| mistake.rule())
}

/// Points along a bond, a few pixels apart.
fn points_of(sketch: &Sketch, bond: [usize; 2]) -> impl Iterator<Item = Pixel> {
    let [from, to] = bond.map(|atom| sketch.atoms[atom]);
    let steps = (from.x - to.x).abs().max((from.y - to.y).abs()) / 4;
    (0..=steps).map(move |step| Pixel {
        x: from.x + (to.x - from.x) * step / steps,
        y: from.y + (to.y - from.y) * step / steps,
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_written_form_reads_back(seed: u64, carbons in 1..120_usize, bushiness in 1..=10_u8) {
        let tree = random_tree(seed, carbons, bushiness);
        let school = Namer::new(&tree, Convention::School).name().text;
        let Named { name, molecule } = tree.named();
        for text in [&name, &school, &molecule.smiles(), &molecule.condensed()] {
            prop_assert_eq!(&name_of(text), &name, "{}", text);
        }
        prop_assert_eq!(broken_rule(&name), None);
        let rule = broken_rule(&school);
        prop_assert!(matches!(rule, None | Some(Rule::Style)), "{} {:?}", school, rule);
    }

    #[test]
    fn a_text_drawing_reads_back_to_its_tree(
        seed: u64,
        carbons in 1..60_usize,
        bushiness in 1..=10_u8,
        hydrogens: bool,
        spread: bool,
        stub: bool,
    ) {
        let Named { name, mut molecule } = random_tree(seed, carbons, bushiness).named();
        // A wrong name's parent may be any chain, even one carbon.
        if stub {
            molecule.chain.drain(..molecule.chain.len() / 2);
            molecule.chain.truncate(1 + seed as usize % 3);
        }
        let drawing = TextStyle { hydrogens, spread }.draw(&molecule);
        prop_assert_eq!(read_drawing(&drawing).name(), name);
        let expected = if hydrogens { 2 * carbons + 2 } else { 0 };
        prop_assert_eq!(drawing.matches('H').count(), expected, "\n{}", drawing);
    }

    #[test]
    fn no_bonds_of_a_sketch_cross_or_crowd(seed: u64, carbons in 2..80_usize, bushiness in 1..=10_u8) {
        let sketch = Sketch::new(&random_tree(seed, carbons, bushiness).named().molecule);
        prop_assert!(sketch.width.max(sketch.height) < 60 * carbons as i32 + 100);
        let are_apart = |p: Pixel, q: Pixel| (p.x - q.x).pow(2) + (p.y - q.y).pow(2) > 15 * 15;
        for (index, &one) in sketch.bonds.iter().enumerate() {
            let shares_no_carbon = |other: &&[usize; 2]| !one.iter().any(|end| other.contains(end));
            for &other in sketch.bonds[..index].iter().filter(shares_no_carbon) {
                for point in points_of(&sketch, one) {
                    prop_assert!(points_of(&sketch, other).all(|theirs| are_apart(point, theirs)));
                }
            }
        }
    }
}

fn isomer_count(carbons: usize) -> u64 {
    Isomers::new(carbons).unwrap().count()
}

#[test]
fn every_isomer_to_c14_has_its_own_name_which_reads_back() {
    for carbons in 1..=14 {
        let isomers = Isomers::new(carbons).unwrap().list(0..u64::MAX);
        let names: HashSet<String> = isomers.map(|isomer| isomer.name).collect();
        assert_eq!(names.len() as u64, isomer_count(carbons));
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
        assert_eq!(isomer_count(carbons), count);
    }
    assert!(isomer_count(MOST_COUNTED) > isomer_count(MOST_COUNTED - 1));
}

#[test]
fn a_practice_answer_is_graded_once_it_is_whole() {
    // The only branched isomer of butane.
    let question = Question::new(&Isomers::new(4).unwrap(), 1);
    assert!(matches!(question.grade("2-methylprop"), Grade::Unfinished));
    assert!(matches!(question.grade("2-metyhlpropane"), Grade::Unreadable(_)));
    assert!(matches!(question.grade("butane"), Grade::OtherMolecule(_)));
    for answer in ["2-methylpropane", "ISOBUTANE ", "2-metilpropana"] {
        assert!(matches!(question.grade(answer), Grade::SameMolecule(_)), "{answer}");
    }
}

#[test]
fn a_carbon_is_added_where_there_is_room_and_removed_from_an_end() {
    let edits = building::edits(&read("CC(C)(C)C").unwrap().molecule);
    assert_eq!(edits[0].added.as_deref(), Some("2,2-dimethylbutane"));
    assert_eq!(edits[0].removed.as_deref(), Some("2-methylpropane"));
    assert_eq!(edits[1], building::CarbonEdits { added: None, removed: None });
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
    for form in forms {
        assert_eq!(name_of(form), "2-methylbutane", "{form}");
    }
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
    for (form, code) in refused {
        assert_eq!(read(form).err().map(|error| error.code()), Some(code), "{form}");
    }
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
        assert_eq!(read(typed).err().unwrap().alternatives[0], meant);
    }
}
