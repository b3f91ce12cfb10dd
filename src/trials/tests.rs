use std::cmp::Ordering;

use fastrand::Rng;

use super::{
    fairness::{Fairness, Judgement},
    prices::{Appraisal, Prices},
    statistics::{AtOdds, SLOPE, expected_share},
    value::{CannotMeasure, Measurement, measured},
    *,
};
use crate::{
    board::{Side, Size},
    rules::{
        Layout, Variant,
        army::{Army, Market, Points, Terms},
        ini::Library,
    },
};

fn play(inquiry: &dyn Inquiry, count: u64) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for seed in 0..count {
        pairs.push(Pairing::new(inquiry, &pairs, seed).unwrap().finish());
    }
    pairs
}

/// Two games whose results are drawn at random, from White's lead in pawns.
fn simulated(setting: String, lead: f64, slope: f64, random: &mut Rng) -> Pair {
    let mut winner =
        || Some(if random.f64() < expected_share(slope * lead) { Side::White } else { Side::Black });
    Pair { setting, winners: [winner(), winner()], plies: 0 }
}

fn chess_from(start: &str) -> Variant {
    Variant { start: start.to_owned(), ..Library::built_in().get("chess").unwrap().clone() }
}

#[test]
fn a_stored_pair_reads_back() {
    let pair = Pair { setting: "-100".to_owned(), winners: [Some(Side::Black), None], plies: 150 };
    assert_eq!((pair.to_string(), "-100 bd 150".parse()), ("-100 bd 150".to_owned(), Ok(pair)));
    assert!(["", "1 b 2", "1 bx 2", "1 bd", "1 bd x"].iter().all(|line| line.parse::<Pair>().is_err()));
}

#[test]
fn about_95_intervals_in_100_hold_a_known_lead_whatever_a_pawn_is_worth_in_points() {
    let mut random = Rng::with_seed(1);
    let holds = |run: &u32| {
        let slope = SLOPE * [0.75, 1.0, 1.3][*run as usize % 3];
        let results = (0..150).map(|_| {
            let odds = random.i32(4..=6);
            (100 * odds, simulated(String::new(), 5.3 - f64::from(odds), slope, &mut random).share())
        });
        let lead = AtOdds::new(results).lead(None).unwrap();
        (lead.low..lead.high).contains(&5.3)
    };
    let held = (0..300).filter(holds).count();
    assert!((273..=296).contains(&held), "{held} of 300");
}

#[test]
fn wins_alone_bound_no_value() {
    assert_eq!(measured(&vec!["325 ww 80".parse().unwrap(); 30]), None);
}

#[test]
fn the_opposition_is_worth_what_its_setting_says() {
    let mut random = Rng::with_seed(1);
    for (size, start) in [("8x8", 0.5), ("8x8", 7.0), ("6x6", 40.0), ("12x10", 12.0)] {
        let measurement = Measurement::new("WA", size.parse().unwrap(), Some(start)).unwrap();
        for _ in 0..20 {
            let Fixture { setting, variant, told } = measurement.fixture(&[], &mut random);
            let value = |&letter: &char| {
                let known = told
                    .iter()
                    .chain(&[('p', 100)])
                    .find(|&&(kind, _)| kind != 'x' && kind == letter.to_ascii_lowercase());
                known.map_or(0, |&(_, value)| if letter.is_ascii_lowercase() { value } else { -value })
            };
            let men = Layout::of(&variant).men;
            assert_eq!(men.values().map(value).sum::<i32>().to_string(), setting);
            assert_eq!(men.values().filter(|&&letter| letter == 'X').count(), 1);
        }
    }
    assert_eq!(Measurement::new("N", "5x8".parse().unwrap(), None).err(), Some(CannotMeasure::Board));
}

#[test]
fn a_knight_by_another_name_is_found_from_a_start_that_is_far_out() {
    let value = measured(&play(&Measurement::new("N", Size::CHESS, Some(7.0)).unwrap(), 40)).unwrap();
    assert!(value.low < 3.25 && 3.25 < value.high && value.high < 5.5, "{value:?}");
}

#[test]
fn equal_armies_are_even_and_an_extra_queen_is_taken_away() {
    let equal = chess_from("1n2k2r/3ppppp/8/8/8/8/3PPPPP/1N2K2R w");
    let judgement = Fairness(&equal).judgement(&play(&Fairness(&equal), 16)).unwrap();
    assert!(judgement.army.clear_verdict().is_none_or(Ordering::is_eq) && judgement.remedy.is_none());

    let lopsided = chess_from("1n1qk2r/3ppppp/8/8/8/8/3PPPPP/1N2K2R w");
    let judgement = Fairness(&lopsided).judgement(&play(&Fairness(&lopsided), 40)).unwrap();
    assert!(judgement.army.interval.high < 0.2);
    assert_eq!(judgement.remedy.unwrap().change.side, Side::Black);
}

#[test]
fn a_few_games_give_no_verdict() {
    let verdict = |pairs| Share::of([0.25, 0.75].into_iter().cycle().take(pairs)).unwrap().clear_verdict();
    assert_eq!([2, 20, 200].map(verdict), [None, None, Some(Ordering::Equal)]);
}

#[test]
fn the_game_as_it_is_played_begins_with_its_own_side_to_move() {
    let variant = chess_from("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 b");
    let Judgement { army, white, first_mover, .. } =
        Fairness(&variant).judgement(&play(&Fairness(&variant), 2)).unwrap();
    assert_eq!([army, white, first_mover].map(|share| share.interval.value), [0.5, 0.0, 1.0]);
}

#[test]
fn a_start_in_check_cannot_be_played_from_both_sides() {
    let variant = chess_from("4r1k1/8/8/8/8/8/8/4K3 w");
    assert_eq!(Pairing::new(&Fairness(&variant), &[], 1).err(), Some(Unplayable));
}

const WORTHS: [(char, f64); 8] =
    [('P', 1.0), ('N', 3.0), ('B', 3.0), ('R', 5.0), ('A', 7.5), ('C', 8.0), ('Q', 9.0), ('M', 11.0)];

/// Of games whose results are drawn at random from those worths.
fn simulated_appraisal(market: Market, pairs: usize) -> Appraisal {
    let worth = |army: &str| -> f64 {
        let army: Army = army.parse().unwrap();
        WORTHS.iter().map(|&(letter, worth)| worth * army.squares_of(letter).count() as f64).sum()
    };
    let prices = Prices { budget: market.budget().unwrap(), market };
    let mut random = Rng::with_seed(1);
    let pair = |_| {
        let setting = prices.fixture(&[], &mut random).setting;
        let armies: Vec<f64> = setting.split(',').skip(1).map(worth).collect();
        simulated(setting, armies[0] - armies[1], SLOPE, &mut random)
    };
    prices.appraisal(&(0..pairs).map(pair).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_price_that_is_far_too_high_comes_down() {
    let mut market = Market::maharajah();
    market.terms = Terms::Free { budget: market.budget(), has_castling: false };
    market.wares.retain(|ware| "KPRQ".contains(ware.letter));
    market.wares[3].price = Points::whole(30);
    let prices = simulated_appraisal(market, 150).prices;
    assert!(prices[2].1.0 < 3 * prices[1].1.0, "{prices:?}");
}

#[test]
fn fairer_prices_recover_the_worths_that_made_the_results() {
    let appraisal = simulated_appraisal(Market::maharajah(), 600);
    assert_eq!([0, 7].map(|place| appraisal.bargains[place].letter), ['A', 'M']);
    for ((ware, price), (_, worth)) in appraisal.prices.iter().zip(WORTHS) {
        assert!((f64::from(price.0) / 100.0 - worth).abs() <= 0.5, "{}: {price}", ware.name);
    }
}
