//! Whole games from three books. They are not ours to commit, so `PETAK_CORPUS` names their folder.

use super::*;

fn books() -> Vec<Value> {
    rows(Path::new(&std::env::var("PETAK_CORPUS").unwrap()).join("books.jsonl"))
}

fn agrees(case: &Value, game: &Value) -> Result<(), String> {
    let found = text(&game["san"]);
    let known = text(&case["san"]);
    let is_right = match case["problem"].is_null() {
        true => found == known && game["error"].is_null(),
        false => found.starts_with(known) && game["status"] != "clean",
    };
    if is_right {
        Ok(())
    } else {
        Err(format!(
            "{}: {} of {} moves: {} {}",
            case["id"],
            found.split(' ').count(),
            known.split(' ').count(),
            game["fault"]["cause"],
            game["notes"]
        ))
    }
}

#[test]
#[ignore = "needs PETAK_CORPUS"]
fn every_game_reads_as_printed() {
    check_all(&books(), |case| {
        let answer = petak(&["convert", "--to", "pgn", "--json"], text(&case["text"])).json();
        match &answer["games"].as_array().unwrap()[..] {
            [game] => agrees(case, game),
            games => Err(format!("{}: {} games", case["id"], games.len())),
        }
    });
}

#[test]
#[ignore = "needs PETAK_CORPUS"]
fn the_games_read_as_one_book() {
    let books = books();
    let whole: Vec<&str> = books.iter().map(|case| text(&case["text"])).collect();
    let answer = petak(&["convert", "--to", "pgn", "--json"], whole.join("\n\n")).json();
    let games = answer["games"].as_array().unwrap();
    assert_eq!(games.len(), books.len());
    for (case, game) in books.iter().zip(games) {
        assert_eq!(agrees(case, game), Ok(()));
    }
}

#[test]
#[ignore = "needs PETAK_CORPUS"]
fn every_game_is_written_so_that_it_reads_back_clean() {
    let games: String = books().iter().map(|case| format!("{} *\n", text(&case["san"]))).collect();
    for language in ["en", "es"] {
        let written = petak(&["convert", "--to", "descriptive", "--language", language], &games).out;
        let read = petak(&["convert", "--to", "pgn", "--bare"], written);
        assert_eq!(read.err, "");
        assert_eq!(read.out, games.replace(" *", ""));
    }
}
