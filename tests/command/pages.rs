//! Small pages, each with something that a reader could get wrong in silence.

use super::*;

/// The value of a tag in the first game of a PGN text.
fn tag<'a>(pgn: &'a str, name: &str) -> Option<&'a str> {
    let mut tags = pgn.lines().take_while(|line| line.starts_with('['));
    tags.find_map(|line| line.strip_prefix(&format!("[{name} \""))?.strip_suffix("\"]"))
}

fn without_clock(fen: &str) -> Vec<&str> {
    fen.split(' ').enumerate().filter(|&(index, _)| index != 4).map(|(_, field)| field).collect()
}

fn count_variations(pgn: &str) -> usize {
    let outside_comments = pgn.split('{').map(|part| part.rsplit('}').next().unwrap());
    outside_comments
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('['))
        .map(|line| line.matches('(').count())
        .sum()
}

fn holds(answer: &Value, key: &str, expected: &Value) -> bool {
    let pgn = text(&answer["text"]);
    let games = answer["games"].as_array().unwrap();
    match key {
        "games" => *expected == games.len(),
        "all_san" => games.iter().map(|game| text(&game["san"])).eq(texts(expected)),
        "san" | "error" => answer[key] == *expected,
        "fen" => tag(pgn, "FEN").map(without_clock) == Some(without_clock(text(expected))),
        "tags" => expected.as_object().unwrap().iter().all(|(name, value)| tag(pgn, name) == value.as_str()),
        "variations" => *expected == count_variations(pgn),
        "holds" => pgn.contains(text(expected)),
        "not_clean" => games[0]["status"] != "clean",
        _ => panic!("{key} is not checked"),
    }
}

#[test]
fn every_page_reads_as_printed() {
    check_all(&cases("pages.jsonl"), |page| {
        let mut arguments = vec!["convert", "--to", "pgn", "--json"];
        arguments.extend((page["scan"] == true).then_some("--scan"));
        let answer = petak(&arguments, text(&page["text"])).json();
        let expect = page["expect"].as_object().unwrap();
        let may_fail =
            expect.contains_key("error") || expect.contains_key("not_clean") || page["expect"]["games"] == 0;
        let is_right = expect.iter().all(|(key, expected)| holds(&answer, key, expected));
        if is_right && (may_fail || answer["error"].is_null()) {
            Ok(())
        } else {
            Err(format!("{}: {answer}", page["id"]))
        }
    });
}

#[test]
fn a_book_is_summed_up_and_can_be_cut_to_its_clean_games() {
    let book =
        "GAME 1\n\n1. P-K4 P-K4\n\nBlack may try--\n\n1. P-KB3\n2. B-Q3\n3. Q-B3\n\nGAME 2\n\n1. P-Q4 K-K4\n";
    let run = petak(&["convert", "--to", "pgn", "--bare", "--clean"], book);
    assert_eq!(run.out, "e4 e5\n");
    assert!(run.err.contains("input: 2 games: 1 clean, 0 assumed, 1 stuck."), "{}", run.err);
    let summary = &petak(&["convert", "--to", "pgn", "--json"], book).json()["summary"];
    assert_eq!(summary["stray_lines"], serde_json::json!([7, 8, 9]));
}

#[test]
fn a_scan_gives_each_move_a_confidence_and_is_never_clean() {
    let scan = "1 PtoK4 PtoK4\n2 KttoKBs KttoQBs\n3 Bto## KttoB3\n4 Castles BtoK2\nResigns.\n";
    let run = petak(&["convert", "--scan", "--to", "pgn", "--json"], scan);
    let game = &run.json()["games"][0];
    assert_eq!(game["status"], "assumed");
    let [sure, doubtful] = [2, 4].map(|ply| &game["moves"][ply]);
    assert_eq!((text(&sure["printed"]), &sure["doubtful"]), ("KttoKBs", &Value::Bool(false)));
    assert!(doubtful["doubtful"] == true && doubtful["confidence"].as_f64() < sure["confidence"].as_f64());
    assert!(run.err.contains("input:3:3: note: game 1: 3. B"), "{}", run.err);
    assert!(petak(&["convert", "--to", "pgn"], scan).err.contains("--scan"));
    assert!(petak(&["convert", "--scan", "--from", "es", "--to", "pgn"], scan).err.contains("English"));
}
