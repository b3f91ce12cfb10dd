use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// The fewest strands, by trying every order and direction.
fn exhaustive(left: &mut Vec<Cable>, end: Option<Plug>) -> usize {
    let tries = (0..left.len()).flat_map(|index| [(index, false), (index, true)]);
    let counts = tries.map(|(index, is_turned)| {
        let cable = left.remove(index);
        let [first, last] = if is_turned { cable.turned() } else { cable }.ends;
        let count = usize::from(end != Some(first.mate())) + exhaustive(left, Some(last));
        left.insert(index, cable);
        count
    });
    counts.min().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn strands_use_each_cable_once_and_are_the_fewest(text in r"([\]\[(){}<>]-{1,3}[\]\[(){}<>] ){1,5}|([\]\[<>]-{1,9}[\]\[<>]\n){6,60}") {
        let cables = parse(&text).unwrap();
        let strands = cables.strands();
        prop_assert!(cables.left_over(&strands.concat()).is_empty());
        prop_assert_eq!(strands.concat().len(), cables.cables.len());
        let mut dashes = 0;
        for written in strands.iter().map(|strand| cables.write_strand(strand)) {
            // Where two signs touch, they are the same.
            prop_assert!(written.split('-').all(|joint| joint.len() < 2 || joint[..1] == joint[1..]), "{}", written);
            dashes += written.matches('-').count();
        }
        prop_assert_eq!(dashes, text.matches('-').count());
        if cables.cables.len() < 6 {
            prop_assert_eq!(strands.len(), exhaustive(&mut cables.cables.clone(), None));
        }
        prop_assert_eq!(cables.why_not().is_empty(), strands.len() == 1);
        let extended: Vec<Cable> = cables.cables.iter().copied().chain(cables.adapters(&strands)).collect();
        prop_assert_eq!(strands::strands(&extended, cables.kinds()).len(), 1);
    }

    #[test]
    fn hints_finish_every_puzzle_from_any_first_cable(seed: u64, size in 5..17_usize, is_turned: bool) {
        let (cables, mut strand) = (puzzle::generate(seed, size), vec![Laid { index: 0, is_turned }]);
        while let Some((laid, end)) = cables.hint(&strand) {
            strand.insert(end * strand.len(), laid);
        }
        prop_assert_eq!(cables.sound_start(&strand).len(), size);
    }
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
    let [strand] = &drawer.strands()[..] else { panic!("{}", drawer.why_not()) };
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
    lists.into_iter().for_each(|list| assert_eq!(parse(list).unwrap().cables, tidy, "{list}"));
}
