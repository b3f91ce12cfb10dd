//! Working through a book: the roles of its text, corrected tags and moves that are played to mend it.

use std::rc::Rc;

use super::{
    convert::{Conversion, ConvertRequest, Destination, Export},
    game::{GameRequest, GameView},
};
use crate::{
    fault::Edit,
    notation::{Role, Spelling, Status, retagged},
    service::finish,
};

const BOOK: &str = "GAME 1\nWhite: Adams. Black: Baker.\n\n1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\n[Pg 12]\n\n\
    A quiet start to the game.\n\n3. B-B4 B-B4\n\n\
    GAME 2\n\n[Illustration]\n\n1. R-R8 ch K-R2\n2. R-R7 ch K-Kt3\n";

fn convert(text: &str, export: Export) -> Conversion {
    let request =
        ConvertRequest { text: Rc::new(text.to_owned()), to: Destination::Pgn, export, ..Default::default() };
    finish(request.job()).unwrap()
}

fn view(text: &str, game: usize) -> GameView {
    let bookmark = convert(text, Export::All).games.remove(game).bookmark;
    let text = Rc::new(text.to_owned());
    GameRequest { text, bookmark, fen: String::new(), spelling: Spelling::default() }
        .answer()
        .unwrap()
        .unwrap()
}

fn read_as(text: &str, game: usize, role: Role) -> Vec<&str> {
    let stretches = view(text, game).roles.into_iter().filter(|(_, own)| *own == role);
    stretches.map(|(span, _)| text[span].trim()).filter(|words| !words.is_empty()).collect()
}

fn with_tags(text: &str, game: usize, tags: &[(&str, &str)]) -> String {
    let tags: Vec<_> = tags.iter().map(|&(name, value)| (name, value.to_owned())).collect();
    retagged(text, view(text, game).span, &tags).apply(text)
}

/// The edit for a move such as `e2e4`, after so many listed moves or else at the stop.
fn play(text: &str, after: Option<usize>, squares: &str) -> Edit {
    let mend = view(text, 0).stop.unwrap().mends.into_iter().find(|mend| mend.after == after).unwrap();
    let mut plays = mend.plays.into_iter();
    plays.find(|play| format!("{}{}", play.squares.from, play.squares.to) == squares).unwrap().edit
}

#[test]
fn every_stretch_of_a_book_has_its_role() {
    assert_eq!(read_as(BOOK, 0, Role::Heading), ["GAME 1\nWhite: Adams. Black: Baker."]);
    assert_eq!(read_as(BOOK, 0, Role::Move), ["P-K4", "P-K4", "Kt-KB3", "Kt-QB3", "B-B4", "B-B4"]);
    assert_eq!(read_as(BOOK, 0, Role::Number), ["1.", "2.", "3."]);
    assert_eq!(read_as(BOOK, 0, Role::Furniture), ["[Pg 12]"]);
    assert_eq!(read_as(BOOK, 0, Role::Note), ["A quiet start to the game."]);
    assert_eq!(read_as(BOOK, 1, Role::Diagram), ["[Illustration]"]);
    assert!(read_as(BOOK, 1, Role::Unread)[0].ends_with("R-R7 ch K-Kt3"));
    let roles = [view(BOOK, 0).roles, view(BOOK, 1).roles].concat();
    assert_eq!(roles.into_iter().map(|(span, _)| &BOOK[span]).collect::<String>(), BOOK);
}

#[test]
fn every_stretch_of_pgn_has_its_role() {
    let text = "[Event \"x\"]\n\n1. e4 {Best by 2} e5 (1... c5) 2. Nf3 1-0";
    assert_eq!(read_as(text, 0, Role::Heading), ["[Event \"x\"]"]);
    assert_eq!(read_as(text, 0, Role::Move), ["e4", "e5", "c5", "Nf3"]);
    assert_eq!(read_as(text, 0, Role::Number), ["1.", "1...", "2.", "1-0"]);
}

#[test]
fn a_position_is_given_to_one_fragment_alone() {
    assert!(view(BOOK, 1).stop.unwrap().needs_start);
    let text = with_tags(BOOK, 1, &[("FEN", "6k1/8/8/8/8/8/8/R5K1 w - - 0 1")]);
    let games = convert(&text, Export::All).games;
    assert!(games.iter().map(|game| (game.status, game.plies)).eq([(Status::Clean, 6), (Status::Clean, 4)]));
}

#[test]
fn tags_are_corrected_in_one_block() {
    let once = with_tags(BOOK, 0, &[("White", "A. \"Ace\" Adams")]);
    let twice = with_tags(&once, 0, &[("White", "Adam"), ("Site", "Bandung")]);
    assert_eq!(view(&once, 0).title.unwrap(), "A. \"Ace\" Adams – Baker");
    assert_eq!(twice, format!("[White \"Adam\"]\n[Site \"Bandung\"]\n\n{BOOK}"));
}

#[test]
fn tags_leave_the_moves_and_the_other_games_as_they_are() {
    let texts = [
        BOOK,
        "{One}\n[Event \"A\"]\n1. e4 *\n\n{Two\nlines}\n[Event \"B\"]\n1. d4 {\n[White \"C\"]} *",
        "1. e4 {x\n[White \"C\"]\n} e5 1-0 1. d4 d5 0-1",
        "Adams - Baker\r\n1. e4 e5 1-0\r\n\r\nCole - Dunn\r\n1. d4 d5 0-1",
        "[Event \"A\"] [White \"B\"]\n\n1. e4 *\n\n[Event \"C]\n\n1. d4 {x\n[White \"D\"]\n} *",
    ];
    let plies = |text: &str| Vec::from_iter(convert(text, Export::All).games.iter().map(|game| game.plies));
    for (text, game) in texts.into_iter().flat_map(|text| [(text, 0), (text, 1)]) {
        let changed = with_tags(text, game, &[("White", "Eve"), ("Black", "Fay")]);
        assert_eq!(plies(&changed), plies(text), "{changed}");
        assert_eq!(view(&changed, game).title.unwrap(), "Eve – Fay", "{changed}");
        assert_eq!(view(&changed, 1 - game).title, view(text, 1 - game).title, "{changed}");
    }
}

#[test]
fn a_played_move_takes_the_place_of_the_one_at_fault() {
    let cases = [
        ("1. P-K4 P-K4 2. N-KB3 N-QB6! 3. B-B4", "b8c6", "1. P-K4 P-K4 2. N-KB3 N-QB3! 3. B-B4"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb6 a6", "f1b5", "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6"),
        ("1. e4 e5 (1... c4 2. Nf3) 2. Nf3", "c7c5", "1. e4 e5 (1... c5 2. Nf3) 2. Nf3"),
        ("1. P-K4 P-K4\n2. Kt-KB3\n3. B-B4 B-B4", "b8c6", "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-B4 B-B4"),
    ];
    for (text, squares, mended) in cases {
        assert_eq!(play(text, None, squares).apply(text), mended);
        assert!(view(mended, 0).stop.is_none(), "{mended}");
    }
}

#[test]
fn a_missing_row_is_played_move_by_move() {
    let text = "1. P-K4 P-K4\n3. KtxP P-Q3\n4. Kt-KB3 KtxP\n";
    let half = play(text, None, "g1f3").apply(text);
    let whole = play(&half, None, "g8f6").apply(&half);
    assert_eq!(whole, "1. P-K4 P-K4\n2. Kt-KB3 Kt-KB3\n3. KtxP P-Q3\n4. Kt-KB3 KtxP\n");
}

#[test]
fn an_earlier_misprint_is_played_anew_past_a_variation() {
    let text = "1. e4 (1. d4 d5) e6 2. Nf3 Nc6 3. Nxe5";
    assert_eq!(play(text, Some(1), "e7e5").apply(text), "1. e4 (1. d4 d5) e5 2. Nf3 Nc6 3. Nxe5");
}

#[test]
fn only_the_clean_games_are_written_and_all_are_listed() {
    let Conversion { output, games, .. } = convert(BOOK, Export::Clean);
    assert_eq!((output.matches("[Event").count(), games.len()), (1, 2));
    assert!(!output.contains("Stuck"));
}
