use super::*;

#[test]
fn every_piece_has_its_known_moves() {
    check_all(&cases("moves.jsonl"), |case| {
        let (friends, enemies) = (texts(&case["friends"]).join(","), texts(&case["enemies"]).join(","));
        let [betza, board, from] = ["betza", "board", "from"].map(|field| text(&case[field]));
        let run = petak(
            &[
                "piece",
                betza,
                "--board",
                board,
                "--from",
                from,
                "--friends",
                &friends,
                "--enemies",
                &enemies,
                "--json",
            ],
            "",
        );
        let answer = run.json();
        let (mut found, mut known) = (texts(&answer["targets"]), texts(&case["targets"]));
        found.sort_unstable();
        known.sort_unstable();
        if found == known { Ok(()) } else { Err(format!("{case}: {found:?}")) }
    });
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
    let run = petak(&["piece", "BNjD"], "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("column 3"), "{}", run.err);
    assert!(petak(&["piece", "N", "--from", "i9"], "").err.contains("off the 8x8 board"));
}
