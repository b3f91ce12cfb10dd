use proptest::prelude::*;

use super::{
    Men, Piece, Table, atlas, betza,
    mobility::{Colour, MoveGraph},
};
use crate::{
    board::{Size, Square},
    fault::Fault,
    testing,
};

fn piece(text: &str) -> Piece {
    betza::parse(text).unwrap().piece()
}

fn table(text: &str, size: Size) -> Table {
    piece(text).table(size).unwrap()
}

fn targets(text: &str, friends: &str) -> String {
    let from = Size::CHESS.centre();
    let men = Men::around(from, Size::CHESS, &Square::parse_list(friends).unwrap(), &[]).unwrap();
    let pattern = table(text, Size::CHESS).from(from).pattern(&men);
    pattern.ends().map(|to| to.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn direction_prefixes_match_the_reference() {
    for (text, expected) in [
        ("fN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("lvN", "c2 c6"),
        ("fhN", "b5 c6 e6 f5"),
        ("hrN", "b5 c2 e6 f3"),
        ("flN", "b5"),
        ("lfN", "c6"),
        ("ffrrN", "c6 e6 f3 f5"),
        ("fsW", "c4 d5 e4"),
        ("fK", "c5 d5 e5"),
        ("flK", "c4 c5 d5"),
        ("sfK", "c4 c5 d5 e4 e5"),
        ("fhK", "c5 d5 e5"),
        ("rfF", "e5"),
    ] {
        assert_eq!(targets(text, ""), expected, "{text}");
    }
}

#[test]
fn dialect_dependent_strings_follow_our_reading_and_say_so() {
    for (text, friends, expected) in [
        ("fL", "", "c7 e7"),
        ("fJ", "", "b7 f7"),
        ("sfN", "", "b3 b5 c6 e6 f3 f5"),
        ("fsF", "", "c5 e5"),
        ("vvN", "", "c2 c6 e2 e6"),
        ("fR10", "", "d5 d6 d7 d8"),
        ("fnZ", "e6", "b7"),
        ("fnH", "d6", ""),
        ("fnNN", "e7", "b8 c6 e6"),
        ("fpNN", "e6", "f8"),
        ("pW", "d5", ""),
        ("vgR3", "d7 d3", "d2"),
        ("fRbpR", "d6 d3", "d1 d2 d5"),
    ] {
        assert_eq!(targets(text, friends), expected, "{text}");
        assert!(betza::parse(text).unwrap().terms.iter().any(|term| !term.remarks.is_empty()), "{text}");
    }
}

#[test]
fn only_one_atlas_piece_needs_a_remark_on_its_reading() {
    assert_eq!(atlas::ENTRIES.len(), 125);
    let has_remark = |text| betza::parse(text).unwrap().terms.iter().any(|term| !term.remarks.is_empty());
    let remarked = atlas::ENTRIES.iter().filter(|entry| has_remark(entry.betza));
    assert_eq!(remarked.map(|entry| entry.name).collect::<Vec<_>>(), ["Janggi elephant"]);
}

#[test]
fn every_atlas_piece_fits_the_largest_board_and_no_bent_one_is_a_straight_one() {
    let (straight, bent): (Vec<_>, Vec<_>) =
        atlas::ENTRIES.iter().partition(|entry| entry.piece.is_straight());
    for entry in bent {
        assert!(entry.piece.table(Size::LARGEST).is_ok(), "{}", entry.name);
        assert!(straight.iter().all(|other| !entry.piece.moves_like(&other.piece)), "{}", entry.name);
    }
}

#[test]
fn faults_mark_their_place_and_offer_a_repair() {
    for (text, marked, repaired) in [
        ("fkR", "k", None),
        ("[F?R", "[F?R", None),
        ("[F]", "[F]", None),
        ("[F?yR]", "y", None),
        ("[gQ-K]", "g", None),
        ("i[F?R]", "i", None),
        ("[F-U]", "U", None),
        ("yR", "y", None),
        ("tR", "t", None),
        ("afhW", "h", None),
        ("zafW", "z", None),
        ("zqB", "q", None),
        ("njD", "j", None),
        ("caibK", "i", None),
        ("(f)W", "(f)", None),
        ("(a(af))W", "(a(af))", None),
        ("(af)200(af)200W", "(af)200(af)200W", None),
        ("fU", "f", None),
        ("O", "O", None),
        ("RX", "X", None),
        ("GXXXXX", "GXXXXX", None),
        ("customPiece1 = p", "customPiece1 = p", None),
        ("customPiece1 = a:BN # mine", " # mine", Some("customPiece1 = a:BN")),
        ("", "", None),
        ("fm", "fm", None),
        ("X", "X", None),
        ("hW", "h", None),
        ("pgR", "g", None),
        ("N(1,4", "(1,4", None),
        ("(0,0)", "(0,0)", None),
        ("(1,16)", "(1,16)", None),
        ("Nf", "f", Some("fN")),
        ("Fyafsf", "yafsf", Some("FyafsF")),
        ("4R", "4R", Some("R4")),
        ("bn", "bn", Some("BN")),
        ("B+N", "+", Some("BN")),
        ("NN2", "NN2", Some("N2")),
        ("Amazon", "Amazon", Some("QN")),
    ] {
        let fault = Fault::from(atlas::parse(text).unwrap_err());
        assert_eq!(&text[fault.span.clone()], marked, "{text}");
        assert_eq!(fault.suggestions.first().map(|edit| edit.apply(text)).as_deref(), repaired, "{text}");
    }
}

#[test]
fn spellings_of_one_piece_share_its_name() {
    for (text, name) in [
        ("NBR", "Amazon"),
        (" W0 F0 ", "Queen"),
        ("WF", "Man"),
        ("K", "King"),
        ("cpRmR", "Cannon"),
        ("t[FR]", "Griffon"),
        ("afsW", "Xiangqi horse"),
    ] {
        assert_eq!(atlas::identify(&piece(text), text, "").unwrap().name, name);
    }
    assert_eq!(atlas::identify(&piece("R"), "R", "chariot").unwrap().name, "Chariot");
    assert_eq!(atlas::identify(&piece("B"), "B", "chariot").unwrap().name, "Bishop");
}

#[test]
fn terms_are_explained() {
    let meanings: Vec<String> =
        betza::parse("mfWcpRffN").unwrap().terms.iter().map(betza::Term::meaning).collect();
    assert_eq!(
        meanings,
        [
            "Steps one square along a rank or file, forward only. It cannot capture this way.",
            "Rides any distance along a rank or file. It must hop over exactly one man on the way. \
             It goes this way only to capture.",
            "Leaps (2,1) like the knight, 2 forward and 1 left or 2 forward and 1 right only.",
        ]
    );
}

#[test]
fn legs_are_explained_one_by_one() {
    let legs = |text| betza::parse(text).unwrap().terms[0].leg_by_leg();
    assert_eq!(
        legs("yafsF"),
        [
            "Steps one square diagonally. It goes on from an empty square.",
            "Heading 45° either way, it rides any distance along a rank or file.",
        ]
    );
    assert!(legs("[F?R]")[1].starts_with("Heading as near as it can to straight on, it rides"));
    assert!(legs("[cQ-mK]")[1].starts_with("Heading straight on, it steps"));
    assert!(betza::parse("[pR?R]").unwrap().terms[0].meaning().ends_with("once it has hopped a man."));
    assert_eq!(
        legs("caibR"),
        [
            "Rides any distance along a rank or file. It goes on from an enemy (who is taken).",
            "Heading straight back, it rides any distance along a rank or file. \
             It goes exactly as far as in its last ride.",
        ]
    );
}

#[test]
fn a_remark_says_how_other_programs_read_a_string() {
    for (text, remark) in [
        ("FyafsF", "Fairy-Stockfish drops the letters a and y without a warning."),
        ("[F?R]", "Fairy-Stockfish plays the atoms in brackets apart"),
        ("[F?R]", "XBoard stops reading at a bracket."),
        ("(az)N", "XBoard has no repeats; ignores z and q; takes wrong leaps"),
        ("zB", "Fairy-Stockfish-X takes z for"),
        ("U", "Fairy-Stockfish gives U no moves."),
        ("KimD", "Fairy-Stockfish allows i from rank 2 only"),
        ("sfK", "Fairy-Stockfish takes these directions on K or Q for other moves."),
        ("fK", "XBoard gives K and Q eight separate directions"),
        ("mfW", "XBoard needs the directions before the mode"),
        ("DD", "Fairy-Stockfish gives a rider of D, A, H, C or Z no moves."),
        ("oabW", "XBoard wraps round"),
    ] {
        let elsewhere = betza::parse(text).unwrap().elsewhere.join(" ");
        assert!(elsewhere.contains(remark), "{text}: {elsewhere}");
    }
    assert_eq!(betza::parse("BNfmWN0").unwrap().elsewhere, [""; 0]);
}

#[test]
fn a_line_of_a_variants_ini_gives_its_piece() {
    for line in
        ["customPiece1 = a:FyafsF", "\u{feff}customPiece25=A: FyafsF\r\n", "king = k:FyafsF", "g:FyafsF"]
    {
        let betza = betza::parse(line).unwrap();
        assert_eq!((&line[betza.span.clone()], betza.piece()), ("FyafsF", piece("FyafsF")));
    }
}

#[test]
fn spellings_of_a_bent_piece_move_alike() {
    for (one, other) in
        [("FyafsF", "[F?R]"), ("t[WB]", "WyafsW"), ("afsW", "nN"), ("qN", "(afq)6N"), ("R", "(af)W")]
    {
        assert!(piece(one).moves_like(&piece(other)), "{one}");
    }
    for (one, other) in [("FyafsF", "[F?R7]"), ("afsW", "afsF"), ("oR", "R"), ("KimD", "KmD"), ("caK", "daK")]
    {
        assert!(!piece(one).moves_like(&piece(other)), "{one}");
    }
}

#[test]
fn an_endless_repeat_ends_where_nothing_new_arises() {
    assert_eq!(targets("(aq)W", ""), "c3 c4 c5 d3 d4 d5 e3 e4 e5");
    assert_eq!(targets("(ab)W", ""), "c4 d3 d4 d5 e4");
}

#[test]
fn every_hopper_in_the_atlas_opens_with_a_hop() {
    for entry in atlas::ENTRIES.iter().filter(|entry| entry.betza.contains(['p', 'g'])) {
        let paths = entry.paths_from_the_middle();
        let pattern = paths.pattern(&paths.hurdles()).targets;
        assert!(pattern.iter().any(|t| t.is_legal() && t.manner == super::Manner::Hop), "{}", entry.name);
    }
}

#[test]
fn a_hopper_takes_its_colour_from_its_hops() {
    let colours = ["pB", "gQ", "pR2"].map(|text| table(text, Size::CHESS).mobility().colour);
    assert_eq!(colours, [Colour::Bound, Colour::Free, Colour::Bound]);
}

#[test]
fn heatmaps_respect_the_men() {
    let size = Size::new(3, 3).unwrap();
    let men = Men::around(Square::new(0, 0), size, &Square::parse_list("b1 b2").unwrap(), &[]).unwrap();
    let rook = table("R", size);
    let graph = MoveGraph::new(&rook, &men);
    let row = |values: Vec<Option<usize>>| {
        values.iter().map(|v| v.map_or("-".into(), |n| n.to_string())).collect::<String>()
    };
    assert_eq!(row(graph.counts()), "2-22-2424");
    let from_a1 = graph.distances()[0].moves.iter().map(|moves| moves.map(usize::from)).collect();
    assert_eq!(row(from_a1), "0-31-3122");
}

proptest! {
    #![proptest_config(testing::seeded(2000))]

    #[test]
    fn any_text_gives_a_piece_or_a_fault_inside_it(
        text in "[a-zWFDNAHCZGKQRBXYUO0-9(), é\\[\\]?-]{0,12}",
    ) {
        match atlas::parse(&text) {
            Ok(betza) => prop_assert!(betza.terms.iter().all(|term| term.meaning().ends_with('.'))),
            Err(error) => {
                let fault = Fault::from(error);
                prop_assert!(text.get(fault.span).is_some());
                prop_assert!(fault.suggestions.iter().all(|edit| edit.apply(&text) != text));
            }
        }
    }

    #[test]
    fn a_piece_has_the_moves_of_its_terms(
        a in prop_oneof![testing::BETZA, testing::BENT],
        b in prop_oneof![testing::BETZA, testing::BENT],
        friends in "([a-c][1-8] ){0,6}",
    ) {
        let both = format!("{} {}", targets(&a, &friends), targets(&b, &friends));
        let mut apart: Vec<&str> = both.split_whitespace().collect();
        apart.sort();
        apart.dedup();
        prop_assert_eq!(targets(&format!("{a} {b}"), &friends), apart.join(" "));
    }
}

#[test]
fn a_leap_in_brackets_takes_modifiers_and_a_range() {
    let piece = |text| betza::parse(text).unwrap().piece();
    for (bracketed, lettered) in
        [("(1,2)", "N"), ("fm(2, 1)3", "fmN3"), ("(0,1)(0,1)", "R"), ("p(1,1)0W", "pBW")]
    {
        assert_eq!(piece(bracketed), piece(lettered));
    }
    assert_eq!(piece("(1,4)").rays().len(), 8);
}
