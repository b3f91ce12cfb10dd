//! Games are printed, spoilt as a scanner would, and read back.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position};

use super::{habits::priced_moves, *};
use crate::notation::{
    Game, Layout, MoveNumber, Reader, Repairs, Spelling, Status, Target, TrackedPosition,
    tests::{read as read_plainly, san as main_line, written},
};

fn passages(text: &str) -> Vec<Passage> {
    let printed = without_pins(text);
    let mut learning = Learning::new(&printed, Chess::new());
    while let Some(lessons) = learning.lessons() {
        let sightings: Vec<_> = lessons.into_iter().flat_map(|span| learning.study(&printed[span])).collect();
        learning.end_round(sightings);
    }
    let passage = |Part { span, is_sound }| Passage {
        reading: if is_sound {
            Reading::Sound
        } else {
            read(&text[span.clone()], &Chess::new(), learning.known())
        },
        span,
    };
    divide(text, &Chess::new()).into_iter().map(passage).collect()
}

fn scanned(text: &str) -> Vec<Game<'_>> {
    let mut reader = Reader::of_scan(text, &passages(text), Chess::new(), Repairs::Skip);
    std::iter::from_fn(|| Some(reader.next(text)?.0)).collect()
}

fn only(text: &str) -> Game<'_> {
    let mut games = scanned(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn doubtful_plies(game: &Game) -> Vec<usize> {
    let moves = game.scanned.iter().flatten().enumerate();
    moves.filter(|(_, read)| read.standing == Standing::Doubtful).map(|(ply, _)| ply).collect()
}

/// Each move with its printed form. One of the three likeliest is always played.
fn plausible_game(random: &mut Rng, plies: usize) -> Vec<(Move, String)> {
    let mut position = TrackedPosition::new(Chess::new());
    let mut game: Vec<(Move, String)> = Vec::new();
    while game.len() < plies && !position.chess.is_game_over() {
        let mut moves = priced_moves(&position.chess, game.last().map(|&(last, _)| last));
        moves.sort_by(|first, second| first.1.total_cmp(&second.1));
        let (played, _) = moves[random.usize(..moves.len().min(3))];
        let printed = Spelling::default().spell(played, &position);
        let printed =
            if played.is_castle() { printed } else { printed.replace('-', " to ").replace('x', " t. ") };
        game.push((played, printed));
        position.play(Some(played));
    }
    game
}

fn smudged(printed: &str, random: &mut Rng) -> String {
    const SLIPS: [(char, &str); 8] =
        [('3', "s"), ('5', "S"), ('3', "8"), ('R', "B"), ('B', "R"), ('K', "E"), ('o', "e"), (' ', "")];
    let symbol = |symbol: char| {
        let slip = SLIPS.iter().find(|(right, _)| *right == symbol && random.u8(..10) == 0);
        slip.map_or(symbol.to_string(), |(_, slip)| slip.to_string())
    };
    printed.chars().map(symbol).collect()
}

#[derive(Clone, Copy, Debug)]
enum Setting {
    Rows,
    Halves,
    Blocks,
}

fn block(rows: &[(&[String], usize)]) -> String {
    let whites: String = rows.iter().map(|(row, number)| format!("{number} {}\n", row[0])).collect();
    let blacks: String = rows.iter().filter_map(|(row, _)| Some(format!("{}\n", row.get(1)?))).collect();
    format!("{whites}\nBlack.\n{blacks}\nA TOWN TOURNAMENT.\n")
}

fn page(moves: &[String], setting: Setting) -> String {
    let numbered: Vec<_> = moves.chunks(2).zip(1..).collect();
    let rows: Vec<String> =
        numbered.iter().map(|(row, number)| format!("{number} {}", row.join(" "))).collect();
    let lines: Vec<String> = match setting {
        Setting::Rows => rows,
        Setting::Halves => {
            let (left, right) = rows.split_at(rows.len().div_ceil(2));
            let beside = |index: usize| right.get(index).map_or("", String::as_str);
            left.iter().enumerate().map(|(index, row)| format!("{row} {}", beside(index))).collect()
        }
        Setting::Blocks => numbered.chunks(8).map(block).collect(),
    };
    lines.join("\n")
}

#[test]
fn spoilt_games_are_mended_in_every_setting_and_few_wrong_moves_go_unmarked() {
    const GAMES: usize = 8;
    for setting in [Setting::Rows, Setting::Halves, Setting::Blocks] {
        let mut random = Rng::with_seed(1);
        let truths: Vec<_> = (0..GAMES).map(|_| plausible_game(&mut random, 48)).collect();
        let print = |(truth, number): (&Vec<(Move, String)>, usize)| {
            let moves: Vec<String> = truth.iter().map(|(_, printed)| smudged(printed, &mut random)).collect();
            format!("Game {number}.\n\n{}\n\n", page(&moves, setting))
        };
        let book: String = truths.iter().zip(1..).map(print).collect();
        let games = scanned(&book);
        assert_eq!(games.len(), GAMES, "{setting:?}");
        let (mut right, mut unmarked_wrong) = (0, 0);
        for (game, truth) in games.iter().zip(&truths) {
            assert_ne!(game.status(), Status::Clean);
            for (ply, (read, (played, _))) in game.main_line().zip(truth).enumerate() {
                right += usize::from(read == Some(*played));
                unmarked_wrong += usize::from(read != Some(*played) && !doubtful_plies(game).contains(&ply));
            }
        }
        let all: usize = truths.iter().map(Vec::len).sum();
        assert!(100 * right >= 95 * all, "{setting:?}: {right} of {all}");
        assert!(100 * unmarked_wrong <= all, "{setting:?}: {unmarked_wrong} of {all}");
    }
}

const SOUND: [&str; 5] = [
    "GAME 1\n\n1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\nOr 2... P-Q3 3. P-Q4.\n\n3. B-B4 B-B4\nResigns.\n",
    "[White \"A\"]\n\n1. e4 e5 (1... c5) 2. Nf3 *\n\n[White \"B\"]\n[Result \"*\"]\n\n1. d4 *\n",
    "1. P4R P4R 2. C3AR C3AD 3. A5C P3TD\n",
    "4k3/8/8/8/8/8/8/R3K3 w - - 0 1\n\n1. R-R8 ch K-K2\n2. R-R7 ch K-K3\n",
    "There is no game in this text.\n",
];

#[test]
fn sound_text_reads_as_it_does_without_mending() {
    let pgn = |games: Vec<Game>| {
        games.iter().map(|game| written(game, Target::Pgn, Layout::RunIn)).collect::<String>()
    };
    for text in SOUND {
        assert_eq!(pgn(scanned(text)), pgn(read_plainly(text)));
        assert!(!looks_scanned(text), "{text}");
    }
}

/// Nothing later tells where White's bishop went.
const UNSURE: &str = "1 PtoK4 PtoK4\n2 KttoKBs KttoQBs\n3 Bto## KttoB3\n4 Castles BtoK2\nResigns.\n";

fn pinned(text: &str, ply: usize, played: Option<&str>) -> String {
    let mut chess = Chess::new();
    only(text).main_line().take(ply).flatten().for_each(|played| chess.play_unchecked(played));
    let played = played.map(|san| san.parse().unwrap());
    Pins::find(text, 0..text.len()).edit(text, 0, MoveNumber::of(&chess), played).apply(text)
}

#[test]
fn a_doubt_is_marked_in_the_pgn_and_a_pin_settles_it() {
    let game = only(UNSURE);
    assert!(looks_scanned(UNSURE));
    assert!(written(&game, Target::Pgn, Layout::RunIn).contains("{Doubtful."));
    assert_eq!(doubtful_plies(&game), [4]);
    let text = pinned(UNSURE, 4, Some("Bd3"));
    assert_eq!(without_pins(&text), UNSURE);
    let game = only(&text);
    assert_eq!(main_line(&game), "e4 e5 Nf3 Nc6 Bd3 Nf6 O-O Be7");
    assert_eq!((doubtful_plies(&game), game.status()), (vec![], Status::Assumed));
    assert_eq!(pinned(&text, 4, Some("Be2")).matches("[[").count(), 1);
    assert_eq!(main_line(&only(&pinned(&text, 5, None))), "e4 e5 Nf3 Nc6 Bd3");
}

#[test]
fn a_pin_that_no_reading_has_is_reported() {
    for pin in [" [[2. Qh8]]", " [[3. P-Q3]]", " [[0. end]]", " [[3 Bc4]]", " [[ 2. Qh8]]"] {
        let text = format!("{UNSURE}{pin}");
        assert_eq!(&text[only(&text).problem.unwrap().span], pin);
    }
}

#[test]
fn a_game_stops_where_its_text_is_lost() {
    let text = "Game 7.\n1 PtoK4 PtoK4\n2 KttoKBs KttoQBs\nwwnw |\nHOOHEE\nss oo\n\
                9 QtoR5 PtoKt3\n10 QtoR6 BtoB sq\n";
    let game = only(text);
    assert_eq!(main_line(&game), "e4 e5 Nf3 Nc6");
    assert!(game.problem.unwrap().to_string().starts_with("The text is lost from White’s move 3"));
    assert_eq!(only("Gamo 8, played in May.\nwwnw |\nHOOHEE\n").status(), Status::Stuck);
}

#[test]
fn odds_and_the_result_are_read_through_their_damage() {
    let text = "Game II.\n[Remove Whitc's Q*a Kt.]\n1. P. to K*s 4th. 1. P. to K's 4tli.\n\
                2. Q. R. to Kt^s sq. 2. P. to Q'8 3rd.\nAnd White resigns.\n";
    let game = only(text);
    assert_eq!(main_line(&game), "e4 e5 Rb1 d6");
    assert_eq!(game.result.map(|result| result.to_string()).as_deref(), Some("0-1"));
}

#[test]
fn any_text_is_divided_whole_and_read_without_a_panic() {
    const PARTS: &str = "1 |2. |PtoK4 |Kt t. |(|)|[[|]]|[[1. e4]]|[[2... end]]|é|—|\n|\r\n|Game 3|Resigns|\
                         B| |(B4)to|Remove White's ";
    let parts: Vec<&str> = PARTS.split('|').collect();
    let mut random = Rng::with_seed(2);
    for _ in 0..150 {
        let text: String = (0..random.usize(..50)).map(|_| parts[random.usize(..parts.len())]).collect();
        assert_eq!(
            divide(&text, &Chess::new()).into_iter().map(|part| &text[part.span]).collect::<String>(),
            text
        );
        for game in scanned(&text) {
            assert!(game.scanned.is_none() || game.status() != Status::Clean, "{text}");
        }
    }
}

const SMUDGED: &str = "1. P-K4  P-K3\n2. P-KS  P-Q4\n3. PxP e.p.  N-KB3\n4. PxP  N~QBS\n";

#[test]
fn a_footnote_or_a_score_after_the_moves_adds_no_move() {
    let tails = [
        ("White resigns.\n\n(a) If 5 PxQ, White wins.\n", "0-1"),
        ("5. Resigns\n\nIf 5. PxQ KxQ 6. P-Q4 P-K4 and wins.\n", "0-1"),
        ("1/2-1/2\n", "1/2-1/2"),
        ("1-0\n", "1-0"),
    ];
    for (tail, result) in tails {
        let text = format!("{SMUDGED}{tail}");
        let game = only(&text);
        assert_eq!(main_line(&game), "e4 e6 e5 d5 exd6 Nf6 dxc7 Nc6", "{tail}");
        assert_eq!(game.reached_result().map(|result| result.to_string()).as_deref(), Some(result), "{tail}");
    }
}

#[test]
fn a_promotion_is_to_the_piece_that_is_named() {
    for named in ["(R)", "=R", " becoming a Rook"] {
        let text = format!("{SMUDGED}5. PxQ{named} ch  KxR\n");
        assert!(main_line(&only(&text)).ends_with("cxd8=R+ Kxd8"), "{named}");
    }
}

#[test]
fn a_sound_game_in_another_notation_is_kept_among_scans() {
    let text = format!("{SMUDGED}Resigns.\n\n1. d4 d5 2. c4 e6 1-0\n\n{SMUDGED}");
    let statuses: Vec<Status> = scanned(&text).iter().map(Game::status).collect();
    assert_eq!(statuses, [Status::Assumed, Status::Clean, Status::Assumed]);
}

#[test]
fn odds_of_another_man_or_of_no_side_are_not_heeded() {
    for odds in ["(Remove White's K's B.)", "(Remove the Q's R.)"] {
        let text = format!("{odds}\n{SMUDGED}");
        let game = only(&text);
        assert_eq!(game.start, Chess::new(), "{odds}");
        assert!(game.notes.iter().any(|note| note.remark.to_string().contains("speaks of odds")), "{odds}");
    }
}

#[test]
fn a_spoilt_game_in_another_notation_is_reported_among_scans() {
    let text = format!("{SMUDGED}Resigns.\n\n1. d4 d5 2. c4 Ke3 3. Nc3 1-0\n");
    let statuses: Vec<Status> = scanned(&text).iter().map(Game::status).collect();
    assert_eq!(statuses, [Status::Assumed, Status::Stuck]);
}

#[test]
fn a_note_that_starts_with_and_does_not_close_a_game_whose_text_is_lost() {
    let text = format!("{SMUDGED}\nAnd now the centre is open for play.\n\nwwnw |\n9. Q-R5  P-N3\n");
    assert_eq!(only(&text).status(), Status::Stuck);
}
