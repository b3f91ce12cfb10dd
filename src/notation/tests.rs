//! Random games written and read back, and pages as books print them.

use proptest::{prelude::*, sample::select};
use shakmaty::{Chess, Move, Position};

use super::{note::Remark, *};
use crate::{excerpt::Excerpt, fault::Span, testing::seeded};

pub(super) fn read(text: &str) -> Vec<Game<'_>> {
    let mut reader = Reader::new(text, None, Chess::new(), Repairs::Search);
    std::iter::from_fn(|| Some(reader.next(text)?.0)).collect()
}

pub(super) fn written(game: &Game, target: Target, layout: Layout) -> String {
    let mut out = String::new();
    write(game, Format { target, layout }, &mut out);
    out
}

pub(super) fn san(game: &Game) -> String {
    written(game, Target::Pgn, Layout::Bare).trim_end().to_owned()
}

pub(super) fn only(text: &str) -> Game<'_> {
    let mut games = read(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

/// A legal game that is rich in captures, promotions and castling.
pub(super) fn random_game(seed: u64) -> Game<'static> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(0, Chess::new(), Notation::ENGLISH);
    let mut chess = Chess::new();
    for _ in 0..random.usize(4..240) {
        let legal = chess.legal_moves();
        let rare = legal
            .iter()
            .copied()
            .filter(|m| m.is_castle() || m.is_en_passant() || m.is_promotion())
            .collect::<Vec<Move>>();
        let Some(played) = random.choice(rare).filter(|_| random.bool()).or_else(|| random.choice(legal))
        else {
            break;
        };
        game.items.push(Item::Move(Some(played), 0..0));
        chess.play_unchecked(played);
    }
    game
}

#[derive(Clone, Copy, Debug)]
enum Typography {
    Ours,
    Typeset,
    Spaced,
    LongHand,
    Problemist,
    SmallLetters,
}

impl Typography {
    const ALL: [Self; 6] =
        [Self::Ours, Self::Typeset, Self::Spaced, Self::LongHand, Self::Problemist, Self::SmallLetters];

    /// Only the first two apply to other languages, so they share the others' turns.
    fn in_language(self, language: Language) -> Self {
        match (language, self) {
            (Language::English, _) => self,
            (_, Self::Ours | Self::Spaced | Self::Problemist) => Self::Ours,
            (_, Self::Typeset | Self::LongHand | Self::SmallLetters) => Self::Typeset,
        }
    }
}

/// The ways of other books, applied to our own text.
fn respelled(text: &str, typography: Typography) -> String {
    let spaced = |text: &str| {
        let mut out = String::new();
        for (c, next) in text.chars().zip(text.chars().skip(1).chain([' '])) {
            out.push(c);
            if ("KQRBNPtx-".contains(c) && "KQRBNPx-12345678".contains(next))
                || (c == ')' && "x-".contains(next))
            {
                out.push(' ');
            }
        }
        out
    };
    match typography {
        Typography::Typeset => {
            text.replace('-', "—").replace('x', "×").replace(" ch", "+").replace('\n', "\r\n")
        }
        Typography::Spaced => spaced(text),
        Typography::LongHand => spaced(text)
            .replace("O- O", "O-O")
            .replace("O-O-O", "Castles (Q)")
            .replace("O-O", "Castles (K)")
            .replace(" - ", " to ")
            .replace(" x ", " takes "),
        Typography::Problemist => text
            .replace("O-O-O", "0-0-0")
            .replace("O-O", "0-0")
            .replace(" ch", "ch")
            .replace("Kt", "S")
            .replace(". ", "."),
        Typography::SmallLetters => text.to_lowercase(),
        Typography::Ours => text.to_owned(),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_short_style_reads_back_unchanged(
        seed: u64,
        spanish: bool,
        knight_is_n: bool,
        layout in select(&[Layout::RunIn, Layout::Columns, Layout::Bare]),
        typography in select(&Typography::ALL),
    ) {
        let game = random_game(seed);
        let language = if spanish { Language::Spanish } else { Language::English };
        let knight = if knight_is_n { Knight::N } else { Knight::Kt };
        let spelling = Spelling { language, style: Style::Short, knight };
        let text = written(&game, Target::Descriptive(spelling), layout);
        let text = respelled(&text, typography.in_language(language));
        let back = only(&text);
        prop_assert_eq!(back.problem.as_ref().map(|problem| Excerpt::new(&text, &problem.span, 30)), None);
        prop_assert_eq!(san(&back), san(&game));
        prop_assert_eq!(&back.notes, &[]);
    }

    #[test]
    fn the_full_style_has_the_game_among_its_readings(seed: u64, spanish: bool) {
        let game = random_game(seed);
        let language = if spanish { Language::Spanish } else { Language::English };
        let spelling = Spelling { language, style: Style::Full, knight: Knight::Kt };
        let text = written(&game, Target::Descriptive(spelling), Layout::RunIn);
        let back = only(&text);
        let same = back.main_line().zip(game.main_line()).take_while(|(a, b)| a == b).count();
        let is_bounded =
            back.notes.iter().any(|note| matches!(note.remark, Remark::TooManyReadings { .. }));
        match &back.problem {
            _ if is_bounded => {}
            None => prop_assert_eq!(san(&back), san(&game)),
            Some(problem) => {
                prop_assert_eq!(problem.cause.kind(), ProblemKind::Ambiguous, "{} {}", problem, text);
                prop_assert_eq!(same, back.main_line().count(), "{} {}", problem, text);
                let played = game.main_line().nth(same).unwrap();
                prop_assert!(problem.suggestions.iter().any(|suggestion| suggestion.played == played));
            }
        }
    }

    #[test]
    fn pgn_reads_back_unchanged(seed: u64, bare: bool) {
        let game = random_game(seed);
        let text = written(&game, Target::Pgn, if bare { Layout::Bare } else { Layout::RunIn });
        prop_assert_eq!(san(&only(&text)), san(&game));
    }
}

#[test]
fn pages_in_other_layouts_give_the_same_game() {
    let pages = [
        "1. P-K4 P-K4 2. Kt-KB3 A natural move. 2... Kt-QB3 3. B-Kt5",
        "WHITE        BLACK\nl. P-K4      P-K4\n2. Kt-KB3\n\nThreatening the pawn.\n\n             Kt-QB3\n\
            3. B-Kt5",
        "1 P—K4 P—K4\n2 N—KB3\nA developing move which\n2 . . . N—QB3\n3 B—N5",
        "1) P-K4, P-K4;\n2) Kt-KB3 (a), Kt-QB3;\n3) B-Kt5\n\n(a) Or 2. P-KB4.",
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\nInstead, Black could try\n\n2. ... P-Q3\n3. P-Q4 B-Kt5\n\n\
            But the game went on:\n\n3. B-Kt5",
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n\n   57\n\nTHE OPEN GAMES\n\n8. B-Kt5",
        "1.\tP-K4\t1.\tP-K4\n2.\tKt-KB3\t2.\tKt-QB3\n3.\tB-Kt5",
        "1. K. P. two 1. K. P. two\n2. K. Kt. to B. third 2. Q. Kt. to B. third\n3. K. B. to Q. Kt. fifth",
        "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3.\nB-Kt5\n\nNow 3... P-QR3 4. B-R4 is usual.\n\n\
            3... Kt-B3 would also do.",
        "1. P-K4 P-K4 | 3. B-N5\n2. N-KB3 N-QB3 |",
        "1\nP-K4\nP-K4\n2\nN-KB3\nN-QB3\n3\nB-N5\n",
        "1. P-K4 P-K4 3. B-N5 Resigns\n2. N-KB3 N-QB3\n",
        "Ruy Lopez\n1. P-K4\nThis is good.\n1. ... P-K4\n2. N-KB3 N-QB3\n3. B-N5",
        "(1) P-K4 P-K4\n(2) N-KB3 N-QB3\n(3) B-N5",
        "1. P 4 R  P 4 R\n2. C 3 A R  C 3 A D\n3. A 5 C",
    ];
    for page in pages {
        let game = only(page);
        assert_eq!(
            (san(&game).as_str(), game.problem.map(|problem| problem.cause)),
            ("e4 e5 Nf3 Nc6 Bb5", None),
            "{page}"
        );
    }
}

#[test]
fn no_move_is_skipped_in_silence() {
    let pages = [
        "1. P-K4 P-K4\n2. Kt-KB3\n3. B-B4 B-B4",
        "1. P-K4 P-K4\n2. Kt-KB3 xyzzy 3. B-B4 B-B4",
        "1. P-K4 P-K4\n2. Kt-KB3 Ki-QB3\n3. B-B4 B-B4",
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB9",
    ];
    for page in pages {
        let game = only(page);
        assert_eq!(
            (san(&game).as_str(), game.problem.map(|problem| problem.cause.kind())),
            ("e4 e5 Nf3", Some(ProblemKind::Unreadable)),
            "{page}"
        );
    }
}

#[test]
fn a_repair_may_lie_before_the_move_that_fails() {
    let page = "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-B4 B-B4 4. P-QKt3 BxKtP 5. P-B3 B-R4";
    let problem = only(page).problem.unwrap();
    assert_eq!(&page[problem.span.clone()], "BxKtP");
    let mended = problem.suggestions[0].edit.apply(page);
    assert_eq!(mended, page.replace("QKt3", "QKt4"));
    assert_eq!(only(&mended).status(), Status::Clean);
}

#[test]
fn a_page_gives_tags_comments_and_a_result() {
    let page = "GAME 7. RUY LOPEZ\n\n(Berlin, 1913)\n\n\
        White: A \"B\" C. Black: D.\n\n 1. P-K4[A]   P-K4\n 2. Q-R5 ?\n\n\
        Too {12} early.\n\n 2. ...   Kt-QB3\n 3. QxBP ch   KxQ\n    Resigns.\n\n\
            [Footnote A: Best {by test}.]\n";
    let pgn = written(&only(page), Target::Pgn, Layout::RunIn).replace('\n', " ");
    let tags = concat!(
        r#"[Event "GAME 7"] [Site "Berlin"] [Date "1913.??.??"] [Round "?"] "#,
        r#"[White "A \"B\" C"] [Black "D"] [Result "0-1"] [Opening "RUY LOPEZ"]"#,
    );
    let moves =
        "1. e4 {Best [by test].} 1... e5 2. Qh5 $2 {Too early.} 2... Nc6 3. Qxf7+ Kxf7 {Resigns.} 0-1";
    assert_eq!(pgn.trim_end(), format!("{tags}  {moves}"));
}

#[test]
fn assumptions_are_listed() {
    let game = only("1. P-K4 P-K4\n2. P-KB4 PxP\n8. B-B4 Q-R5\n4. K-Bl P-Q3\n5. P-Q4");
    let notes: Vec<String> = game.notes.iter().map(|note| note.remark.to_string()).collect();
    assert_eq!(
        notes,
        [
            "Move 3 is numbered 8.",
            "3... “Q-R5” gives check, but has no check sign.",
            "4. “K-Bl” has a letter for the digit 1."
        ]
    );
}

#[test]
fn a_game_at_odds_tracks_its_pieces_and_lets_black_begin() {
    let start = start::parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1").unwrap();
    let text = "1. ... P-K4\n2. KKt-B3 QKt-B3";
    assert_eq!(san(&Reader::new(text, None, start, Repairs::Skip).next(text).unwrap().0), "e5 Nf3 Nc6");
}

#[test]
fn a_games_last_lines_are_kept_whatever_is_printed_around_them() {
    const START: &str = "1. P-K4 P-K4\n2. N-KB3 N-QB3\n";
    let endings = [
        ("3. B-N5 P-QR3 |\n", "Bb5 a6", "*"),
        ("3. B-N5 and Black gave up.\n", "Bb5", "1-0"),
        ("3. B-N5 P-QR3 and the game was abandoned as drawn.\n", "Bb5 a6", "1/2-1/2"),
        ("3. B-N5 P-QR3 Time: 2 hours\n", "Bb5 a6", "*"),
        ("3. B-N5 P-QR3\n4. BxN QPxB, &c.\n", "Bb5 a6 Bxc6 dxc6", "*"),
        ("3. B-N5 P-QR3 Weiss\n4. B-R4 N-B3\n", "Bb5 a6 Ba4 Nf6", "*"),
        ("Now comes the point:\n3. B-N5 Resigns\n", "Bb5", "1-0"),
        ("Black defends the pawn\n3. B-N5 P-QR3\nWhite resigns\n", "Bb5 a6", "0-1"),
        ("3. B-N5 P-QR3\n4. BxN Resiqns\n", "Bb5 a6 Bxc6", "*"),
        ("S. B-N5 P-QR3\n", "Bb5 a6", "*"),
        ("3. B-N5 P-QR3\n(a) 4. BxN QPxB\n(b) 4. B-R4 N-B3\n", "Bb5 a6", "*"),
        ("3. B-B4 3. The same\n", "Bc4 Bc5", "*"),
        ("3. B-N5 P-QR3\nDrawn games are rare in this line.", "Bb5 a6", "*"),
        ("3. B-N5 P-QR3\nWhite resigns. A possible finish:\n4. BxN QPxB\n5. NxP Q-Q5\n", "Bb5 a6", "0-1"),
        ("3. B-N5 P-QR3\nWhite wins a pawn.\n4. BxN QPxB\n", "Bb5 a6 Bxc6 dxc6", "*"),
        ("3. B-N5\nBetter was 3. P-Q4 P-Q3\n4. N-B3 N-KB3\n5. B-K2 B-K2.\n", "Bb5", "*"),
        ("3. B-N5* P-QR3†\n\n* The Spanish.\n† Usual.\n", "Bb5 a6", "*"),
    ];
    for (ending, moves, result) in endings {
        let page = [START, ending].concat();
        let game = only(&page);
        assert_eq!(
            (san(&game), game.problem.is_none()),
            (format!("e4 e5 Nf3 Nc6 {moves}"), true),
            "{ending}"
        );
        assert_eq!(game.result.map_or("*", |result| result.as_str()), result, "{ending}");
    }
}

#[test]
fn printed_odds_are_heeded() {
    let game = only("White (Morphy) Black (Amateur)\nRemove White's Queen's Knight\n1. P-K4 P-K4\n2. R-N1");
    assert_eq!((san(&game).as_str(), game.title()), ("e4 e5 Rb1", Some("Morphy – Amateur".to_owned())));
}

#[test]
fn a_variation_that_a_fault_cuts_short_stays_a_variation() {
    let pgn = written(&only("1. e4 e5 (1... c5 2. Ke3 (d4 *"), Target::Pgn, Layout::RunIn);
    assert!(pgn.contains("1. e4 e5 (1... c5 {Stuck: ") && pgn.contains("}) {Stuck: "), "{pgn}");
    assert_eq!(san(&only("1. e4 {See [Event \"x\"].} e5")), "e4 e5");
}

#[test]
fn games_that_share_their_lines_keep_to_their_own_text() {
    let rows =
        ["1. P-K4 P-K4\n", "2. Kt- 1. P-K4 P-K4\n", "2. P-Q4 P-Q4   5. P-R3 P-R3\n", "P-K3 P-K3 Resigns\n"];
    let mut texts = vec![String::new()];
    for _ in 0..5 {
        texts = texts.iter().flat_map(|text| rows.map(|row| format!("{text}{row}"))).collect();
    }
    for text in texts {
        let mut end = 0;
        for game in read(&text) {
            assert!(end <= game.span.start && game.span.start <= game.span.end, "{text}");
            end = game.span.end;
            let is_inside = |span: &Span| game.span.start <= span.start && span.end <= end;
            assert!(
                game.items.iter().all(|item| !matches!(item, Item::Move(_, span) if !is_inside(span))),
                "{text}"
            );
        }
    }
}
