//! Feeds every parser mutations of good input. Each target does a few thousand seeded rounds, or
//! goes on for `PETAK_FUZZ_SECONDS` from a fresh seed; see `scripts/fuzz`.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
    time::Instant,
};

use crate::{
    board::Size,
    fault::{Excerpt, Fault},
    service::{self, alkane, atlas, cables, convert, finish, study},
};

const ODDITIES: [&str; 22] = [
    "\0",
    "é",
    "\u{a0}",
    "\u{feff}",
    "—",
    "…",
    "𝄞",
    "İ",
    "\r",
    "\n",
    "\n\n",
    "  ",
    "0",
    "99999999999999999999",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "\\",
];

fn mutated(random: &mut fastrand::Rng, seeds: &[&str]) -> String {
    let mut text = seeds[random.usize(..seeds.len())].to_owned();
    let stretch = |random: &mut fastrand::Rng, text: &str| {
        let (start, longest) = (text.floor_char_boundary(random.usize(..=text.len())), 1 << random.u32(..6));
        start..text.floor_char_boundary(start + random.usize(..=longest))
    };
    for _ in 0..1 << random.u32(..4) {
        let (place, donor) = (stretch(random, &text), seeds[random.usize(..seeds.len())]);
        let new = match random.u8(..8) {
            0 => String::new(),
            1 => char::from(random.u8(32..127)).to_string(),
            2 => ODDITIES[random.usize(..ODDITIES.len())].to_owned(),
            3 => text[place.clone()].repeat(random.usize(2..9)),
            _ => donor[stretch(random, donor)].to_owned(),
        };
        text.replace_range(place, &new);
    }
    text
}

pub fn run(seeds: &[&str], check: impl Fn(&str)) {
    let seconds: Option<u64> =
        std::env::var("PETAK_FUZZ_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    let (mut random, start) =
        (fastrand::Rng::with_seed(seconds.map_or(1, |_| std::process::id().into())), Instant::now());
    let (mut rounds, mut findings) = (0_u64, Vec::new());
    while seconds.map_or(rounds < 2000, |seconds| start.elapsed().as_secs() < seconds) && findings.len() < 5 {
        let text = mutated(&mut random, seeds);
        findings.extend(catch_unwind(AssertUnwindSafe(|| check(&text))).is_err().then_some(text));
        rounds += 1;
    }
    println!("{rounds} inputs");
    assert!(findings.is_empty(), "{findings:#?}");
}

/// A fault must lie in its text, and so must its suggestions.
fn assert_placed(text: &str, fault: &Fault) {
    assert!(text.get(fault.span.clone()).is_some() && !fault.cause.is_empty());
    assert!(text.contains(Excerpt::new(text, &fault.span, 9).marked));
    fault.suggestions.iter().for_each(|edit| assert!(edit.apply(text).contains(&edit.text)));
}

fn check_games(text: &str) {
    let request = |text: &str, layout| convert::Convert {
        text: Rc::new(text.to_owned()),
        from: None,
        fen: String::new(),
        to_pgn: Some(true),
        spelling: Default::default(),
        layout,
    };
    let converted = finish(request(text, convert::Layout::RunIn).job()).unwrap();
    for game in &converted.games {
        let study = study::Study {
            text: text[game.span.clone()].to_owned(),
            notation: converted.notation,
            fen: String::new(),
            spelling: Default::default(),
        };
        study.answer().and_then(|lesson| lesson.stop).inspect(|stop| assert_placed(&study.text, &stop.fault));
    }
    // Whatever came in, the PGN that goes out reads back with the same moves.
    let again = finish(
        convert::Convert {
            from: Some(convert::Notation::Algebraic),
            ..request(&converted.output, convert::Layout::Bare)
        }
        .job(),
    )
    .unwrap();
    let lengths =
        |converted: &convert::Converted| converted.games.iter().map(|game| game.plies).collect::<Vec<_>>();
    assert_eq!(lengths(&again), lengths(&converted));
}

fn check_alkane(text: &str) {
    match (alkane::Depict { text: text.to_owned(), options: Default::default(), is_building: false }).answer()
    {
        Ok(depiction) => assert_eq!(
            crate::alkane::read(&depiction.preferred).unwrap().molecule.tree.len(),
            depiction.carbons
        ),
        Err(refused) => assert_placed(text, &refused.fault),
    }
}

#[test]
fn fuzz_betza() {
    run(&["mfWcfF", "fhNbRpB3", "nN0 gQ", "lfrbC(1,4)2 hlZ", "KAD", "Archbishop"], |text| {
        let men = atlas::Men::empty(Size::new(5, 6).unwrap());
        let survey = atlas::Survey {
            betza: text.to_owned(),
            name: String::new(),
            from: men.size().centre(),
            men,
            hurdles: true,
            rival: None,
        };
        survey.answer().err().inspect(|fault| assert_placed(text, fault));
        service::geometry::Turn { betza: text.to_owned(), presses: Vec::new() }
            .answer()
            .err()
            .inspect(|fault| assert_placed(text, fault));
    });
}

#[test]
fn fuzz_algebraic() {
    let seeds = [
        "[Event \"A \\\"b\\\"\"]\n[Result \"1-0\"]\n\n1. e4 {x [%clk 0:01]} e5 $1 (1... c5 2. Nf3 (2. c3?!) --) 2. Qh5 Nc6 ; c\n3. Bc4 Nf6 4. Qxf7# 1-0\n\n1. d4 *",
        "[FEN \"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\"]\n9. exd6 e.p. 0-0 10. b8=Q Raxb8 11. e1c1 ½-½",
        "Title\ne2e4 e7-e5 ♘f3 nc6\nd4 d5 c4 e6\n",
    ];
    run(&seeds, check_games);
}

#[test]
fn fuzz_descriptive() {
    let seeds = [
        "GAME 2. RUY LOPEZ\nWhite: A. Black: B.\n\n 1. P - K 4   P - K 4\n 2. Kt - K B 3[A]\n\nIf 2. P-KB4, PxP; {12}\n\n 2. ...  Kt-QB3\n 3. B-Kt5! P-QR3\n 4. BxKt QPxB\n 5. Castles Resigns.\n\n[Footnote A: Good.]",
        "1. P. to K's 4th.  1. P. to Q's 4th.\n2. P. takes P.  2. Q. takes P. (ch.)\n3. Q. Kt. to B's 3d. 3. Q. to her R's 4th,\n   becoming a Q., and mate.",
        "1 P-K4 P-K4 3 B-B4 (a) B-B4\n2 N-KB3 N-QB3 4 O-O KR/1-Ql 1-0\n(a) x\nRemove White's Queen's Rook\n1. P4R, P4R; 2. C3AR, C(1C)3AD; 3. CxP jaque",
    ];
    run(&seeds, check_games);
}

#[test]
fn fuzz_names() {
    run(
        &[
            "2-ethyl-2,4,6-trimethyldecane",
            "9-[2-(1-methylethyl)pentyl]heptadecane",
            "(3S)-4,5-di(propan-2-yl)octane",
            "4-ters-butil isoheptana",
            "Pentane, dimethyl-",
            "bis(neopentyl)icosane",
        ],
        check_alkane,
    );
}

#[test]
fn fuzz_smiles() {
    run(&["CC(C)(C)C[C@H](CC)C(C(C)C)C", "[CH3]C1CC1=O"], check_alkane);
}

#[test]
fn fuzz_formulas() {
    run(&["(CH3)3C(CH2)4CH(C2H5)CH3", "H₃C-C[CH(CH3)2]3", "C6H14"], check_alkane);
}

#[test]
fn fuzz_cables() {
    run(
        &["[\"[-->\", \"{---]\"]", "(-) >--{\n}-<", "USB-C male - HDMI female\nHDMI (m) to VGA (f)"],
        |text| {
            let strand =
                vec![cables::Laid { index: 0, is_turned: true }, cables::Laid { index: 2, is_turned: false }];
            finish(
                cables::Unpack { supply: cables::Supply::Text(Rc::new(text.to_owned())), strand, first: 24 }
                    .job(),
            )
            .err()
            .inspect(|fault| assert_placed(text, fault));
        },
    );
}
