//! Nothing is lost or changed in silence: annotated games written and read back, and games that are spoilt.

use fastrand::Rng;
use shakmaty::{Chess, Color, KnownOutcome, Outcome, Position};

use super::{
    game::Tag,
    position::passed,
    tests::{only, random_game, read, san, written},
    *,
};

const COMMENTS: [&str; 9] = [
    "Best.",
    "12",
    "Better is 3. P-K4 P-K4, and White wins",
    "Resigns",
    "1-0",
    "[%clk 0:03:00]",
    "GAME 5. White: Adams",
    "(a) a bracket that stays open (",
    "See the diagram, and a sentence that is long enough to be wrapped over more than one line of the page.",
];

fn add_comment(items: &mut Vec<Item>, random: &mut Rng) {
    if random.u8(..6) == 0 {
        items.push(Item::Comment(random.choice(COMMENTS).unwrap().into()));
    }
}

fn add_line(items: &mut Vec<Item>, mut chess: Chess, depth: usize, random: &mut Rng) {
    add_comment(items, random);
    for _ in 0..random.usize(1..if depth == 0 { 60 } else { 6 }) {
        let before = chess.clone();
        let Some(played) = random.choice(chess.legal_moves()) else { break };
        if let Some(after_pass) = passed(&chess).filter(|_| random.u8(..40) == 0) {
            chess = after_pass;
            items.push(Item::Move(None, 0..0));
        } else {
            chess.play_unchecked(played);
            items.push(Item::Move(Some(played), 0..0));
        }
        if random.u8(..8) == 0 {
            items.push(Item::Glyph(random.u8(1..20).to_string().parse().unwrap()));
        }
        add_comment(items, random);
        while depth < 3 && random.u8(..7) == 0 {
            items.push(Item::Open);
            add_line(items, before.clone(), depth + 1, random);
            items.push(Item::Close);
        }
    }
}

fn annotated_game(seed: u64) -> Game<'static> {
    let random = &mut Rng::with_seed(seed);
    let mut game = Game::new(0, Chess::new(), Notation::ENGLISH);
    game.tags.push(Tag { name: "Event".into(), value: format!("1. P-K4 \"{seed}\"").into() });
    game.result =
        random.choice([Outcome::Unknown, Outcome::Known(KnownOutcome::Decisive { winner: Color::Black })]);
    if random.u8(..20) > 0 {
        add_line(&mut game.items, Chess::new(), 0, random);
    }
    game
}

#[test]
fn annotated_games_return_from_descriptive_unchanged() {
    for (layout, language) in [
        (Layout::RunIn, Language::English),
        (Layout::Columns, Language::English),
        (Layout::RunIn, Language::Spanish),
        (Layout::Columns, Language::Portuguese),
    ] {
        let target = Target::Descriptive(Spelling { language, ..Spelling::default() });
        let games: Vec<Game> = (0..100).map(annotated_game).collect();
        let book: String = games.iter().map(|game| written(game, target, layout)).collect();
        let again = read(&book);
        for (game, again) in games.iter().zip(&again) {
            let printed = &book[again.span.clone()];
            assert_eq!(
                written(again, Target::Pgn, Layout::RunIn),
                written(game, Target::Pgn, Layout::RunIn),
                "{printed}"
            );
            assert_eq!(again.notes, [], "{printed}");
        }
        assert_eq!(again.len(), games.len());
    }
}

/// A sound game as rows of a number and two moves, closed by a word that shows where it ends.
fn rows(game: &Game, target: Target) -> Vec<Vec<String>> {
    let bare = written(game, target, Layout::Bare)
        .replace(" e.p.", "e.p.")
        .replace(" ch", "ch")
        .replace(" mate", "mate");
    let moves: Vec<&str> = bare.split_whitespace().take(40).collect();
    let row = |(pair, number): (&[&str], usize)| {
        [format!("{number}.")].into_iter().chain(pair.iter().map(|&text| text.to_owned())).collect()
    };
    moves.chunks(2).zip(1..).map(row).collect()
}

fn page(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:18}")).collect::<String>() + "\n";
    format!("GAME 1\n\nThe notes are by the winner.\n\n{}", rows.iter().map(line).collect::<String>())
}

/// Spoils a symbol with one that means nothing in chess, or drops a move or a row that is not the last.
fn spoil(rows: &mut Vec<Vec<String>>, random: &mut Rng) {
    match random.u8(..4) {
        0 => drop(rows.remove(random.usize(..rows.len() - 1))),
        1 => {
            let row = random.usize(..rows.len() - 1);
            rows[row][random.usize(1..3)].clear();
        }
        _ => {
            let row = random.choice(rows.iter_mut()).unwrap();
            let cell = random.choice(row.iter_mut().skip(1)).unwrap();
            let at = random.usize(..cell.len());
            cell.replace_range(at..=at, random.choice(["%", "@", "~", "^", "W", "j", "9", "¬"]).unwrap());
        }
    }
}

#[test]
fn a_spoilt_game_is_read_truly_or_is_not_clean() {
    for seed in 0..1500 {
        let target = if seed % 3 == 0 { Target::Pgn } else { Target::Descriptive(Spelling::default()) };
        let mut rows = rows(&random_game(seed), target);
        let sound = page(&rows);
        let truth = san(&only(&sound));
        spoil(&mut rows, &mut Rng::with_seed(seed));
        let spoilt = page(&rows);
        let games = read(&spoilt);
        let is_silent = games.iter().all(|game| game.status() == Status::Clean);
        assert!(!is_silent || games.iter().map(san).eq([truth]), "seed {seed}:\n{spoilt}");
    }
}

#[test]
fn a_title_or_stray_words_do_not_make_a_book_of_a_move_list() {
    for moves in ["e4 e5 Nf3 Nc6 Bb5", "1. e4 e5 2. nf3 nc6 3. bb5"] {
        assert_eq!(san(&only(&format!("My game from last night\n{moves}\n"))), "e4 e5 Nf3 Nc6 Bb5");
    }
    for text in ["1. e4 e5 2. Nf3 xyz abc def", "My game from last night\n1. e4 e5 2. Nf3 {unclosed Nc6"] {
        assert_eq!(only(text).status(), Status::Stuck, "{text}");
    }
}

#[test]
fn a_bare_fen_is_never_passed_over_and_is_no_game_by_itself() {
    const MOVES: &str = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-Kt5 P-QR3\n4. B-R4 Kt-B3\n5. Castles B-K2\n";
    let odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";
    assert_eq!(start::fen(&only(&format!("{odds}\n\n{MOVES}")).start), odds);
    let short_rank = odds.replace("PPPPPPPP", "PPPPPPP");
    assert_eq!(only(&format!("{short_rank}\n\n{MOVES}")).status(), Status::Stuck);
    assert!(read(&format!("{odds}\n***\n")).is_empty());
}

/// White has no queen's knight.
const ODDS_GRID: &str = "8 r n b q k b n r\n7 p p p p p p p p\n6 . . . . . . . .\n5 . . . . . . . .\n\
    4 . . . . . . . .\n3 . . . . . . . .\n2 P P P P P P P P\n1 R . B Q K B N R\n\n";
const TWELVE_HALF_MOVES: &str =
    "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 B-B4 4. P-Q3 P-Q3 5. P-KR3 P-KR3 6. P-R3 P-R3\n";

#[test]
fn a_game_at_odds_starts_from_its_diagram() {
    let text = format!("{ODDS_GRID}{TWELVE_HALF_MOVES}");
    let game = only(&text);
    assert_eq!(start::fen(&game.start), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1");
    assert_eq!(game.main_line().count(), 12);
}

#[test]
fn a_diagram_that_cannot_be_read_stops_its_game_and_is_kept() {
    let text = format!("{}{TWELVE_HALF_MOVES}", ODDS_GRID.replace("5 . . . . . . . .\n", ""));
    let game = only(&text);
    assert_eq!(game.problem.as_ref().unwrap().cause, problem::Cause::IllegibleDiagram);
    assert_eq!(game.unread, text);
}

#[test]
fn a_number_that_is_no_glyph_is_kept() {
    let game = only("1. P-K4 $999 P-K4 2. P-Q4");
    assert!(game.items.contains(&Item::Comment("$999".into())), "{:?}", game.items);
    assert_eq!(game.status(), Status::Assumed);
}

#[test]
fn rows_numbered_in_brackets_stay_above_a_change_of_notation() {
    let text = "A game in both notations.\n\n(1) P-d4 P-d5\n(2) P-c4 P-e6\n\n(1) P-Q4 P-Q4\n(2) P-QB4 P-K3\n";
    assert_eq!(read(text).iter().map(san).collect::<Vec<_>>(), ["d4 d5 c4 e6"; 2]);
}

#[test]
fn a_game_that_may_be_cut_short_is_not_clean() {
    let texts = [
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\nBlack means to hold the centre, 3. B-Kt5, P-QR3; 4. B-R4.",
        "1. P-Q4    P-Q4      1. d4    d5\n2. P-QB4   P-K3      2. c4    e6\n",
    ];
    for text in texts {
        assert_ne!(read(text)[0].status(), Status::Clean, "{text}");
    }
}

#[test]
fn words_that_may_change_a_diagram_are_noted() {
    let text = "White: K at K1, R at QR2\nBlack: K at KKt1\n\n\
        With the Rook on a3 instead of a2:\n\n1. R-R8 ch K-R2\n";
    assert!(only(text).notes[0].remark.to_string().contains("do not change the position"));
}

#[test]
fn a_reply_to_a_move_in_a_sentence_is_no_variation_of_the_game() {
    let text = "1. P-K4 P-K4\n\n\
        Black could have played P - Q 3, opening the way for his Bishop, when 2. P-Q4 follows.\n\n\
        2. Kt-KB3 Kt-QB3\n";
    assert!(!only(text).items.contains(&Item::Open));
}

#[test]
fn headings_and_closing_words_are_read_within_sentences() {
    let text = "1. P-Q4 P-Q4\n\nA good example follows.\n\nEXAMPLE 52.--Played at Havana, 1913.\n\
        (French.) White: J. R. Adams. Black: R. Baker.  French Defence.\n\n\
        II. (1) P-K4 P-K3\n (2) P-Q4 P-Q4\n\n\
        The game went on for a few moves, and, there being no way out, Black resigned.\n";
    let game = read(text).remove(1);
    assert_eq!(game.title().unwrap(), "J. R. Adams – R. Baker");
    assert_eq!((san(&game).as_str(), game.status()), ("e4 e6 d4 d5", Status::Clean));
    assert_eq!(game.result.unwrap().to_string(), "1-0");
}

#[test]
fn a_line_may_break_within_a_double_check() {
    let text = "[FEN \"6k1/5N2/8/8/8/1Q6/8/K7 w - - 0 1\"]\n1. Kt-R6 double\nch, K-R1; 2. Q-Kt8 mate";
    assert_eq!(san(&only(text)), "Nh6+ Kh8 Qg8#");
}

#[test]
fn moves_that_end_a_line_of_a_note_do_not_come_before_the_reply() {
    let text = "  (1) P-e4\n\nWhite has to avoid the\ntrap: (1) P-f3, P-e5; (2) B-b3, Pxd4\n\
        (not Ktxd4 on account of (3) Bxf7  and (4) Ktxe5 +); (3) Ktxd4\n\
        ??, Ktxd4; (4) Qxd4, P-c5 followed by more.\n\n\
        (1) ... P-c5\n\n  (2) Kt-f3  P-d6\n";
    assert_eq!(san(&only(text)), "e4 c5 Nf3 d6");
}

#[test]
fn an_event_tag_that_looks_like_a_caption_is_kept() {
    let text = "[Event \"Diagonal Cup\"]\n\nDiagram 4\nWhite: K at K1, R at QR2\nBlack: K at KKt1\n\n\
        1. R-R8 ch K-R2\n";
    let game = only(text);
    assert_eq!((game.tag("Event"), san(&game).as_str()), (Some("Diagonal Cup"), "Ra8+ Kh7"));
}

fn remarks(game: &Game) -> Vec<String> {
    game.notes.iter().map(|note| note.remark.to_string()).collect()
}

#[test]
fn a_line_that_is_told_in_sentences_is_followed_through_them() {
    let text = "The position arises after (1) P-e4, P-e5; (2) Kt-f3. This attacks a pawn, and so the reply\n\
                is (2) ..., Kt-c6. White goes on with (3) B-b5.\n";
    let game = only(text);
    assert_eq!(san(&game), "e4 e5 Nf3 Nc6 Bb5");
    assert!(remarks(&game).is_empty(), "{:?}", remarks(&game));
}

#[test]
fn each_line_of_a_paragraph_is_a_game() {
    let text = "A pin comes from (1) P-e4, P-e5; (2) Kt-f3, Kt-c6; (3) B-b5 sooner or later, and\n\
                one more is seen at once. (1) P-d4, P-d5; (2) P-c4, P-e6 is how it starts.\n";
    assert_eq!(read(text).iter().map(san).collect::<Vec<_>>(), ["e4 e5 Nf3 Nc6 Bb5", "d4 d5 c4 e6"]);
}

#[test]
fn a_told_line_is_not_clean_if_a_sentence_hedges_or_a_move_has_no_number() {
    let opening = "The game began with 1. P-K4, P-K4; 2. Kt-KB3 in the usual way.";
    let sequels = [
        (" Black cannot well play 2. ... P-KB3.", "e4 e5 Nf3 f6", "is joined to a sentence"),
        (" Then 2. ... P-KB3 is not good.", "e4 e5 Nf3 f6", "is joined to a sentence"),
        (" Black has 2. ... P-Q3 and also 2. ... Kt-QB3 here.", "e4 e5 Nf3", "would come next"),
        (" The pawn was guarded, and then came 3. B-Kt5 at once.", "e4 e5 Nf3", "has no number"),
    ];
    for (sequel, moves, remark) in sequels {
        let text = format!("{opening}{sequel}\n");
        let game = only(&text);
        assert_eq!(san(&game), moves, "{sequel}");
        assert!(remarks(&game).concat().contains(remark), "{sequel}: {:?}", remarks(&game));
    }
}

#[test]
fn a_line_in_a_note_does_not_cut_its_game_short() {
    let text = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\nIt is safer to begin with 1. P-Q4, P-Q4; 2. P-QB4 as a \
                rule.\n\n3. B-Kt5 P-QR3\n";
    assert_eq!(san(&only(text)), "e4 e5 Nf3 Nc6 Bb5 a6");
}

#[test]
fn moves_that_follow_something_else_are_no_variation() {
    let opening = "1. P-K4 P-K4\n2. Kt-KB3 P-Q4\n\n";
    let notes = [
        "Black could have guarded the pawn and allowed 3. B-Kt5 ch.\n\n3. PxP P-K5\n",
        "The reply is forced (Kt-QB3?; 3. B-Kt5 ch wins).\n\n3. PxP P-K5\n",
        "Another trap arises after 1. P-K4, P-K4; 2. P-KB4, B-B9 and so on.\n",
    ];
    for note in notes {
        let text = format!("{opening}{note}");
        assert!(!read(&text)[0].items.contains(&Item::Open), "{note}");
    }
}

#[test]
fn displayed_moves_join_a_told_line_only_if_they_are_due() {
    let opening = "The game began with 1. P-Q4, Kt-KB3; 2. Kt-KB3, P-K3 as usual.\n\n";
    assert_eq!(san(&only(&format!("{opening}3. P-K3 P-B4\n"))), "d4 Nf6 Nf3 e6 e3 c5");
    let text = format!("{opening}5. P-K3 P-B4\n");
    let game = only(&text);
    assert_eq!((san(&game).as_str(), game.status()), ("d4 Nf6 Nf3 e6", Status::Assumed));
}
