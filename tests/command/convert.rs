use super::*;

fn convert(options: &str, input: impl AsRef<[u8]>) -> Run {
    let mut arguments = vec!["convert"];
    arguments.extend(options.split(' '));
    petak(&arguments, input)
}

const ANNOTATED: &str = concat!(
    r#"[Event "A \"quoted\" name"]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
[ECO "C20"]

"#,
    "{Start} 1. e4 { [%clk 0:05:00] } 1... e5 $1 (1... c5 2. Nf3 (2. c3?!) d6) ",
    "2. Qh5?! Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n",
);

#[test]
fn every_form_reads_as_its_answer_says() {
    check_all(&cases("forms.jsonl"), |case| {
        let run = petak(
            &["convert", "--to", "pgn", "--bare", "--json", "--fen", text(&case["fen"])],
            text(&case["text"]),
        );
        let answer = run.json();
        let agrees = text(&answer["text"]).trim_end() == case["san"] && answer["error"] == case["error"];
        if agrees && run.status == i32::from(!case["error"].is_null()) {
            Ok(())
        } else {
            Err(format!("{case}\n  {answer}"))
        }
    });
}

#[test]
fn the_full_style_is_exact() {
    for case in cases("full-style.jsonl") {
        let run = convert("--to descriptive --bare --style full", text(&case["san"]));
        assert_eq!((run.status, run.out.trim_end()), (0, text(&case["full"])));
        assert_eq!(run.err.contains("5. BxP (Bxb5)"), case["id"] == "immortal");
    }
}

#[test]
fn the_immortal_game_takes_its_shortest_form() {
    let run = convert("--to descriptive --knight N", text(&cases("full-style.jsonl")[2]["san"]));
    let known = "1. P-K4 P-K4 2. P-KB4 PxP 3. B-B4 Q-R5 ch 4. K-B1 P-QN4 5. BxNP N-KB3 6. N-KB3 Q-R3 \
        7. P-Q3 N-R4 8. N-R4 Q-N4 9. N-B5 P-QB3 10. P-KN4 N-B3 11. R-N1 PxB 12. P-KR4 Q-N3 13. P-R5 Q-N4 \
        14. Q-B3 N-N1 15. BxP Q-B3 16. N-B3 B-B4 17. N-Q5 QxP 18. B-Q6 BxR 19. P-K5 QxR ch 20. K-K2 N-QR3 \
        21. NxP ch K-Q1 22. Q-B6 ch NxQ 23. B-K7 mate";
    assert_eq!(run.out.trim_end().replace('\n', " "), known);
}

#[test]
fn tags_comments_and_variations_are_kept() {
    let pgn = convert("--to pgn", ANNOTATED).out;
    let (tags, moves) = pgn.split_once("\n\n").unwrap();
    let roster = concat!(
        r#"[Event "A \"quoted\" name"] [Site "?"] [Date "????.??.??"] [Round "?"] "#,
        r#"[White "Ann"] [Black "Bob"] [Result "1-0"] [ECO "C20"]"#,
    );
    assert_eq!(tags.replace('\n', " "), roster);
    let tidy = "{Start} 1. e4 {[%clk 0:05:00]} 1... e5 $1 (1... c5 2. Nf3 (2. c3 $6) 2... d6) \
        2. Qh5 $6 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    assert_eq!(moves.trim_end().replace('\n', " "), tidy);
    assert_eq!(convert("--to pgn", &pgn).out, pgn);
    let descriptive = convert("--to descriptive", ANNOTATED).out.replace('\n', " ");
    assert!(
        descriptive.contains("1... P-K4! (1... P-QB4 2. Kt-KB3 (2. P-QB3?!) 2... P-Q3) 2. Q-R5?!"),
        "{descriptive}"
    );
}

#[test]
fn a_fault_costs_only_the_rest_of_its_game() {
    let run = convert("--to descriptive --bare", "1. e4 e5 2. Ke3 Nc6 1-0\n\n1. d4 d5 *\n");
    assert_eq!((run.status, run.out.as_str()), (1, "P-K4 P-K4\nP-Q4 P-Q4\n"));
    assert!(run.err.starts_with("input:1:13: error: game 1: 2. “Ke3” is illegal"), "{}", run.err);
}

#[test]
fn moves_are_read_as_people_type_them() {
    let typed = [
        "1. e2-e4 d7-d5 2. e4xd5 Ng8-f6 3. Bf1-b5+",
        "e2e4 d7d5 e4d5 g8f6 f1b5",
        "1.e4 d5 2.exd5 ♞f6 3.♗b5†",
        "\u{feff}My game\r\n1.\u{a0}e4, d5; 2. exd5 nf6 3. Bb5",
    ];
    for input in typed {
        let run = convert("--to pgn --bare", input);
        assert_eq!((run.status, run.out.as_str()), (0, "e4 d5 exd5 Nf6 Bb5+\n"), "{input}: {}", run.err);
    }
}

#[test]
fn bare_lines_read_back_as_separate_games() {
    let games: String =
        cases("full-style.jsonl").iter().map(|case| format!("{}\n", text(&case["san"]))).collect();
    let descriptive = convert("--to descriptive --bare", &games).out;
    assert_eq!(descriptive.lines().count(), 3);
    assert_eq!(convert("--to pgn --bare", descriptive).out, games);
}

#[test]
fn files_are_decoded_or_the_cause_is_named() {
    let game = "[White \"Réti\"]\n\n1. Nf3 *";
    let clean = convert("--to pgn", game).out;
    let utf16: Vec<u8> = format!("\u{feff}{game}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(convert("--to pgn", utf16).out, clean);
    let latin1: Vec<u8> = game.chars().map(|c| c as u8).collect();
    assert_eq!(convert("--to pgn --encoding latin1", &latin1).out, clean);
    let undeclared = convert("--to pgn", &latin1);
    assert!(
        undeclared.status == 1 && undeclared.err.contains("1:10: this is not UTF-8"),
        "{}",
        undeclared.err
    );
}

#[test]
fn a_text_without_a_game_is_bad_input() {
    for input in ["", "Dear reader,\n\nthere are no moves here.\n"] {
        assert_eq!(convert("--to pgn", input).status, 1);
    }
}
