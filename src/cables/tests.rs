use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// A few cables of every kind, or many of two kinds.
const BOXES: &str = r"([\]\[(){}<>]-{1,3}[\]\[(){}<>] ){1,5}|([\]\[<>]-{1,9}[\]\[<>]\n){6,60}";

/// The fewest strands, by trying every order and direction.
fn exhaustive(rest: &mut Vec<Cable>, end: Option<Plug>) -> usize {
    let mut counts = Vec::new();
    for index in 0..rest.len() {
        let cable = rest.remove(index);
        for way in [cable, cable.turned()] {
            let begun = if end == Some(way.left.mate()) { 0 } else { 1 };
            counts.push(begun + exhaustive(rest, Some(way.right)));
        }
        rest.insert(index, cable);
    }
    counts.into_iter().min().unwrap_or(0)
}

fn straight(index: usize, end: End) -> Move {
    Move { placement: Placement { index, is_turned: false }, end }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn strands_use_each_cable_once_and_are_the_fewest(text in BOXES) {
        let cables = parse(&text).unwrap();
        let strands = cables.strands();
        let mut used: Vec<usize> = strands.iter().flatten().map(|placement| placement.index).collect();
        used.sort_unstable();
        prop_assert!(used.into_iter().eq(0..cables.cables.len()));
        let mut dashes = 0;
        for written in strands.iter().map(|strand| cables.write_strand(strand)) {
            // Where two signs touch, they are the same.
            let fits = |joint: &str| joint.len() < 2 || joint[..1] == joint[1..];
            prop_assert!(written.split('-').all(fits), "{}", written);
            dashes += written.matches('-').count();
        }
        prop_assert_eq!(dashes, text.matches('-').count());
        if cables.cables.len() < 6 {
            prop_assert_eq!(strands.len(), exhaustive(&mut cables.cables.clone(), None));
        }
        prop_assert_eq!(cables.obstacles().is_empty(), strands.len() == 1);
        let extended: Vec<Cable> = cables.cables.iter().copied().chain(cables.adapters(&strands)).collect();
        prop_assert_eq!(strands::fewest_strands(&extended, cables.kinds()).len(), 1);
    }

    #[test]
    fn hints_finish_every_puzzle_from_any_first_cable(seed: u64, size in 5..17_usize, is_turned: bool) {
        let cables = generate(seed, size);
        let mut strand = Strand::empty(&cables);
        strand.join(Move { placement: Placement { index: 0, is_turned }, end: End::Right })?;
        while let Some(hint) = strand.hint() {
            strand.join(hint)?;
        }
        prop_assert_eq!(strand.placements().len(), size);
        prop_assert_eq!(strand.standing(None, 1), Standing::Solved);
    }
}

#[test]
fn a_seed_gives_the_puzzle_that_released_links_name() {
    let puzzles = [
        (1, 6, "<--< >-[ >----) <----} ]----] <--("),
        (7, 6, "]--< >--} ]--) [----( <----] (-->"),
        (7, 9, "]---[ )-> {---[ >-{ <--) [-< [-[ >---> (--("),
        (123_456, 12, ">-} <--{ [---} )----} [--{ [---{ {----[ (----} ]--( }--[ {---[ [---)"),
        (999_999, 16, ">---[ ]--[ [--{ [---[ }----< <--} <---< {-{ ]--) )--< <-> (--) [-] (---[ {---] )-]"),
    ];
    for (seed, size, text) in puzzles {
        assert_eq!(generate(seed, size).cables, parse(text).unwrap().cables, "seed {seed}");
    }
}

#[test]
fn a_cable_that_cannot_be_joined_is_told_why() {
    let cables = parse("[--> {---] >----{ <-( (-<").unwrap();
    let mut strand = Strand::empty(&cables);
    strand.join(straight(0, End::Right)).unwrap();
    let refused = [
        (0, End::Right, "Cable 1 is in the strand already."),
        (5, End::Right, "The box has no cable 6."),
        (1, End::Right, "The curly male plug does not fit the angle male: they are of different kinds."),
        (3, End::Right, "The angle male plug does not fit the angle male: they have the same gender."),
        (1, End::Left, "The square male plug does not fit the square male: they have the same gender."),
        (
            4,
            End::Right,
            "The round male plug does not fit the angle male: they are of different kinds. \
             Try turning it round.",
        ),
    ];
    for (index, end, cause) in refused {
        assert_eq!(strand.join(straight(index, end)).unwrap_err().to_string(), cause);
    }
    assert_eq!(strand.join(straight(2, End::Right)), Ok(()));
}

#[test]
fn a_box_is_read_as_people_write_it() {
    let clean = parse("[-->\n{-]").unwrap().cables;
    for text in [
        "[--> {-]",
        "\u{feff}[-->,\u{a0}{‑]\r\n",
        r#"["[-->", "{-]"]"#,
        "[\n '[-->',\n '{-]',\n]",
        "“[-->”; “{-]”",
        "[[-->, {-]]",
    ] {
        assert_eq!(parse(text).unwrap().cables, clean, "{text}");
    }
    for (text, marked) in [
        ("[--> -->", "-->"),
        ("(-- [-]", "(--"),
        ("[-] [{", "[{"),
        ("[—>", "[—>"),
        ("HDMI - VGA", "HDMI - VGA"),
    ] {
        assert_eq!(&text[parse(text).unwrap_err().span], marked);
    }
}

#[test]
fn connectors_go_through_the_same_solver() {
    let drawer = parse("USB-C male - HDMI female\nVGA Female–hdmi Male\nusb c (f) to F-type (m)").unwrap();
    let [strand] = &drawer.strands()[..] else { panic!("no single strand") };
    assert_eq!(
        drawer.write_strand(strand),
        "F-type male - USB-C female | USB-C male - HDMI female | HDMI male - VGA female"
    );
}

#[test]
fn a_drawer_may_be_listed_in_everyday_words() {
    let tidy =
        parse("USB-C male - HDMI female\nHDMI male - HDMI female\nHDMI male - HDMI female").unwrap().cables;
    let lists = [
        "1. 2m USB-C male to HDMI female adapter\n2. 2x HDMI male to female extension",
        "- male USB-C to female HDMI\n- HDMI M/F x2",
        "1) Type-C male-to-HDMI female (1.5m)\n2) HDMI male/female\n3) male to female HDMI",
    ];
    for list in lists {
        assert_eq!(parse(list).unwrap().cables, tidy, "{list}");
    }
}
