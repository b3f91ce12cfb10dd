use super::{evaluation::Evaluator, *};
use crate::rules::{Position, Rules, ini::Library, tests::start};

fn best(ini: &str, name: &str, fen: &str, moves: &[&str], depth: u32) -> Report {
    let mut player = player(&start::<u128>(ini, name).rules().variant).unwrap();
    player.set_up(Some(fen), moves).unwrap();
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    player.search(&mut Transpositions::new(1).unwrap(), limits)
}

#[test]
fn it_finds_morphys_mate_in_two_and_sees_it_coming() {
    let fen = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    let report = best("", "chess", fen, &[], 12);
    assert_eq!((report.outlook, report.line[0].as_str()), (Outlook::Mate(2), "a1a6"));
    assert_eq!(best("", "chess", fen, &["a1a6"], 8).outlook, Outlook::Mate(-1));
}

#[test]
fn it_plays_a_piece_that_captures_on_the_way() {
    let ini = "[lions:chess]\ncustomPiece1 = n:KNADcaKmcabK";
    let report = best(ini, "lions", "7k/p7/5r2/4r3/3N4/8/P7/K7 w", &[], 4);
    assert_eq!(report.line[0], "d4f6xe5");
}

#[test]
fn stalemate_is_worth_what_the_variant_says() {
    let fen = "k7/8/1Q6/8/8/8/8/K7 b";
    assert_eq!(best("", "chess", fen, &[], 1).outlook, Outlook::Centipawns(0));
    assert_eq!(best("[stale:chess]\nstalemateValue = loss", "stale", fen, &[], 1).outlook, Outlook::Mate(0));
}

#[test]
fn a_losing_side_takes_a_perpetual_check_or_the_fiftieth_move() {
    assert_eq!(best("", "chess", "6k1/6p1/8/7Q/8/8/qr6/1r4BK w", &[], 10).outlook, Outlook::Centipawns(0));
    assert_eq!(best("", "chess", "7k/8/8/8/8/8/2q5/6K1 w - - 99 80", &[], 4).outlook, Outlook::Centipawns(0));
}

#[test]
fn values_come_in_the_order_that_players_know() {
    let position = start::<u128>("", "capablanca");
    let variant = &position.rules().variant;
    let evaluator = Evaluator::new(position.rules(), &[]);
    let value = |slot| evaluator.value(variant.kind_in(slot).unwrap());
    assert!(["pawn", "knight", "rook", "archbishop", "chancellor", "queen"].map(value).is_sorted());
    assert!(value("bishop").abs_diff(value("knight")) < 100);
}

#[test]
fn an_exchange_counts_the_men_behind_and_a_cannons_hurdle() {
    let reaches = |variant: &str, fen: &str, name: &str| {
        let rules = Rules::<u128>::new(Library::built_in().get(variant).unwrap()).unwrap();
        let position = Position::from_fen(rules.clone(), fen).unwrap();
        Evaluator::new(&rules, &[]).exchange_reaches(&position, position.move_named(name).unwrap(), 0)
    };
    assert!(!reaches("chess", "k2r4/8/8/3p4/8/8/3R4/K7 w", "d2d5"));
    assert!(reaches("chess", "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "d2d5"));
    assert!(reaches("shako", "k2c6/10/10/10/3p6/10/10/10/3R6/K9 w", "d2d6"));
    assert!(!reaches("shako", "k2c6/3b6/10/10/3p6/10/10/10/3R6/K9 w", "d2d6"));
}

/// White's points, doubled.
fn game(levels: [Level; 2], seed: u64) -> u32 {
    let mut position = start::<u64>("", "chess");
    let mut engine = player(&position.rules().variant).unwrap();
    let mut table = Transpositions::new(1).unwrap();
    loop {
        if let Some(ending) = position.ending() {
            return ending.winner().map_or(1, |winner| 2 * winner.other() as u32);
        }
        engine.set_up(Some(&position.fen()), &[]).unwrap();
        let handicap = levels[position.turn() as usize].handicap().unwrap();
        let chosen = engine.choose(&mut table, handicap, seed + u64::from(position.plies())).unwrap();
        position.make(position.move_named(&chosen).unwrap());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in [[Level::Beginner, Level::Casual], [Level::Casual, Level::Club]] {
        let points: u32 = (0..16).map(|seed| game(levels, 1000 * seed)).sum();
        assert!(points <= 8, "{levels:?}: {points} of 32");
    }
}
