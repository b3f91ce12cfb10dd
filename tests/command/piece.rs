use super::*;

/// The answer for a case's piece among its men.
fn placed(case: &Value) -> Value {
    let [friends, enemies] = ["friends", "enemies"].map(|field| texts(&case[field]).join(","));
    let [betza, board, from] = ["betza", "board", "from"].map(|field| text(&case[field]));
    let men = ["--from", from, "--friends", &friends, "--enemies", &enemies];
    petak(&[&["piece", betza, "--board", board, "--json"][..], &men].concat(), "").json()
}

fn sorted(squares: &Value) -> Vec<&str> {
    let mut squares = texts(squares);
    squares.sort_unstable();
    squares
}

#[test]
fn every_piece_has_its_known_moves() {
    check_all(&cases("moves.jsonl"), |case| {
        let answer = placed(case);
        let found = sorted(&answer["targets"]);
        if found == sorted(&case["targets"]) { Ok(()) } else { Err(format!("{case}: {found:?}")) }
    });
}

#[test]
fn every_bent_piece_has_its_known_moves_and_captures() {
    check_all(&cases("bent-moves.jsonl"), |case| {
        let found = &placed(case)["moves"];
        if *found == case["moves"] { Ok(()) } else { Err(format!("{case}: {found}")) }
    });
}

#[test]
fn every_published_string_is_read_or_refused_by_name() {
    check_all(&cases("real-strings.jsonl"), |case| {
        let run = petak(&["piece", "--", text(&case["betza"])], "");
        let name = match text(&case["needs"]) {
            "" => return if run.status == 0 { Ok(()) } else { Err(format!("{case}: {}", run.err)) },
            "malformed: m stands twice" => "m stands twice",
            "k for royalty" => "k is XBetza for royalty",
            "p and g together, proposed in an issue" => "p and g together",
            "Betza's older brackets beyond t[AB]" => "Betza's older brackets",
            name => name,
        };
        let is_named = run.err.replace('’', "'").contains(name) && run.err.contains("column");
        if run.status == 1 && is_named { Ok(()) } else { Err(format!("{case}: {}", run.err)) }
    });
}

#[test]
fn captures_on_the_way_and_a_pass_are_drawn_and_listed() {
    let out =
        petak(&["piece", "fcafmWfcabWbmabW", "--board", "3x5", "--from", "b3", "--enemies", "b4"], "").out;
    assert!(out.contains(" 5 . * .\n 4 . r .\n 3 . @ .\n"), "{out}");
    assert!(out.contains("r rifle capture"), "{out}");
    assert!(out.contains("3 moves: b3(pass) b3(xb4) b5(xb4)\n"), "{out}");
}

#[test]
fn a_piece_with_too_many_paths_is_refused() {
    let run = petak(&["piece", "(a)K"], "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("too many paths on the 8x8 board"), "{}", run.err);
}

#[test]
fn every_piece_has_its_known_mobility() {
    let mut known = cases("endgames.jsonl");
    known.retain(|case| case["mobility"].is_object());
    check_all(&known, |case| {
        let found =
            &petak(&["piece", texts(&case["white"])[0], "--board", text(&case["board"]), "--json"], "")
                .json()["mobility"];
        let known = &case["mobility"];
        let close = (found["mean"].as_f64().unwrap() - known["mean"].as_f64().unwrap()).abs() < 1e-3;
        let equal = ["min", "max", "diameter", "connected", "colour"]
            .iter()
            .all(|field| found[field] == known[field]);
        if close && equal { Ok(()) } else { Err(format!("{case}: {found}")) }
    });
}

#[test]
fn bad_input_is_refused_at_its_place() {
    let run = petak(&["piece", "BNkD"], "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("column 3"), "{}", run.err);
    assert!(petak(&["piece", "N", "--from", "i9"], "").err.contains("off the 8x8 board"));
}
