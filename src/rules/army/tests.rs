use proptest::prelude::*;

use super::*;
use crate::{
    rules::{Position, Rules, tests::played},
    testing::seeded,
};

fn army(text: &str) -> Army {
    text.parse().unwrap()
}

fn start(market: &Market, white: &str, black: &str) -> Position<u128> {
    Position::start(Rules::new(&market.variant(&[army(white), army(black)])).unwrap()).unwrap()
}

fn allows(position: &Position<u128>, moves: &str, next: &str) -> bool {
    played(position.clone(), moves).move_named(next).is_some()
}

fn free_market(size: &str) -> Market {
    let mut market = Market::maharajah();
    market.wares.push(Ware::new('D', "Bede", "BD", Points(525)));
    Market { size: size.parse().unwrap(), terms: Terms::Free { budget: None, has_castling: true }, ..market }
}

#[test]
fn maharajah_has_its_2580_armies() {
    assert_eq!(PURCHASES.count(), 2580);
}

#[test]
fn an_army_is_told_each_rule_that_it_breaks() {
    let said = |text, side| {
        let breaches = Market::maharajah().breaches(&army(text), side);
        breaches.iter().map(Breach::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(said("RNBQKBNR/PPPPPPPP", Side::White), "");
    assert_eq!(said("MMMK", Side::White), "");
    assert_eq!(said("MMMKP", Side::White), "It is 1 point over the budget.");
    assert_eq!(
        said("MM", Side::White),
        "It has no king. It must spend the whole budget, and has 13 points left."
    );
    assert_eq!(said("MMK/M", Side::Black), "Rank 8 must be full before the next is used, and has 5 gaps.");
    assert_eq!(said("MMK////M", Side::Black), "It does not fit its own half of the board.");
    assert!(said("MMMKXK", Side::White).ends_with("that letter. It has 2 kings, and may have one."));
}

#[test]
fn a_pawn_steps_twice_from_any_rank_but_only_on_its_first_move() {
    let position = start(&Market::maharajah(), "PMMPKPPP/PPPPPPP1/P", "4K3///1P");
    let position = played(position, "a3a4 e8e7");
    assert!(allows(&position, "", "h1h3"));
    assert!(allows(&position, "", "a2a3"));
    assert!(!allows(&position, "a4b5 e7e8 a2a3 e8e7", "a3a5"));
    assert!(allows(&position, "a4b5 e7e8 a2a3 e8e7 a3a4 e7e8", "a1a3"));
    assert!(!allows(&position, "a4b5 e7e8 a2a4 e8e7 a1a2 e7e8 a4a5 e8e7", "a2a4"));
    assert!(allows(&position, "h1h3 b5b3", "c2b3"));
    assert!(allows(&position, "h1h3 b5b3", "a2b3"));
    assert!(allows(&position, "h1h3 b5b4 c2c4", "b4c3"));
}

#[test]
fn only_the_orthodox_army_castles_and_it_promotes_as_in_chess() {
    let position = start(&Market::maharajah(), "RNBQKBNR/PPPPPPPP", "RNBAKBNC/PPPPPPPP");
    let variant = &position.rules().variant;
    assert!(position.fen().ends_with("w KQ - 0 1"));
    assert_eq!(variant.promotion.choices.each_ref().map(Vec::len), [4, 7]);
    assert_eq!(variant.quiet_moves_to_draw, 0);
    let mut chess = start(&Market::maharajah(), "RNBQKBNR/PPPPPPPP", "RNBQKBNR/PPPPPPPP");
    assert_eq!(chess.perft(4, &|| false), Some(197_281));
    assert_eq!(chess.rules().variant.quiet_moves_to_draw, 50);
}

#[test]
fn a_colour_bound_partner_keeps_its_colour_in_castling() {
    let position = start(&free_market("8x8"), "D3K2D/PPPPPPPP", "R3K2R/PPPPPPPP");
    assert_eq!(position.rules().variant.misread_by_fairy_stockfish().len(), 1);
    assert!(played(position, "e1b1 e8c8").fen().starts_with("2kr3r/pppppppp/8/8/8/8/PPPPPPPP/1KD4D w -"));
}

#[test]
fn capablancas_army_plays_capablancas_chess() {
    let army = "RNABQKBCNR/PPPPPPPPPP";
    assert_eq!(start(&free_market("10x8"), army, army).perft(4, &|| false), Some(805_128));
}

#[test]
fn the_most_of_any_kind_is_an_army_that_maharajah_allows() {
    let market = Market::maharajah();
    let most = |letter| {
        let ware = market.ware(letter).unwrap();
        let army = market.army_of_most(ware, market.budget().unwrap(), &mut fastrand::Rng::with_seed(1));
        assert_eq!(market.breaches(&army, Side::White), []);
        army.squares_of(letter).count()
    };
    assert_eq!(['P', 'N', 'A', 'M'].map(most), [30, 13, 6, 3]);
}

#[test]
fn points_are_read_as_people_type_them() {
    let read = |text: &str| text.parse::<Points>().ok().map(|points| points.to_string());
    assert_eq!(
        [" 3,5", "3.", ".25", "10.00"].map(read),
        ["3.5", "3", "0.25", "10"].map(|text| Some(text.to_owned()))
    );
    assert_eq!(["", ".", "-1", "+1", "1,000", "1e3", "100000"].map(read), [const { None }; 7]);
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_random_army_breaks_no_rule_and_reads_back(seed: u64) {
        let random = PURCHASES.random_army(seed);
        prop_assert_eq!(Market::maharajah().breaches(&random, Side::White), []);
        prop_assert_eq!(army(&random.to_string()), random);
    }
}
