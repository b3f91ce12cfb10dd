//! A piece's value by H. G. Muller's method: White has it, and Black about as much in orthodox men.

use fastrand::Rng;

use super::{
    Fixture, Inquiry, Interval, Pair,
    statistics::{AtOdds, Guess},
};
use crate::{
    board::{Side, Size, Square},
    engine::{Score, estimate},
    pieces::{betza, value::KNIGHT},
    rules::{KING, KindOfMan, Layout, MOST_FILES, MOST_RANKS, PAWN, Region, Variant},
};

const LEAST_SIDE: u8 = 6;
const PIECE: char = 'x';
/// On 8x8. The knight's is the scale's definition, and the others were measured by this method, each
/// against those before it.
const YARDSTICKS: [(char, Score); 3] = [('n', (100.0 * KNIGHT) as Score), ('r', 450), ('q', 1020)];
/// What may oppose a piece. Bishops never do, since a pair of them is worth more than two.
const OPPONENTS: [&str; 15] =
    ["", "n", "r", "nn", "rn", "q", "rr", "qn", "qr", "qnn", "qrn", "qrr", "qrnn", "qrrn", "qrrnn"];
/// A back rank has as many of these as fit beside its king, from the first.
const BACK_RANK: &str = "qrnbbrnnrbb";
/// In pawns: how far from the running value the opposition may lie. The spread shows what a pawn is worth in
/// points.
const SPREAD: f64 = 1.0;
const MOST_PAWNS_GIVEN: i32 = 2;
/// In pawns: how wrong the start is taken to be, for choosing the opposition. The result does not use it.
const DOUBT: f64 = 2.0;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CannotMeasure {
    #[error("Games are played on boards from {LEAST_SIDE}x{LEAST_SIDE} to {MOST_FILES}x{MOST_RANKS}.")]
    Board,
    #[error("This piece has too many paths to be played.")]
    TooManyPaths,
}

pub struct Measurement {
    betza: String,
    size: Size,
    /// The value in pawns that the first games assume.
    start: f64,
    /// On this board.
    yardsticks: Vec<(char, Score)>,
    /// With their values.
    opponents: Vec<(&'static str, Score)>,
}

fn at_odds(pairs: &[Pair]) -> AtOdds {
    AtOdds::new(pairs.iter().filter_map(|pair| Some((pair.setting.parse().ok()?, pair.share()))))
}

/// In pawns. `None` until the games bound it on both sides.
pub fn measured(pairs: &[Pair]) -> Option<Interval> {
    at_odds(pairs).lead(None)
}

fn moves_of(letter: char) -> String {
    letter.to_ascii_uppercase().to_string()
}

impl Measurement {
    /// The string must be a piece's. Without a start, it is the estimate.
    pub fn new(betza: &str, size: Size, start: Option<f64>) -> Result<Self, CannotMeasure> {
        if !(LEAST_SIDE..=MOST_FILES).contains(&size.files())
            || !(LEAST_SIDE..=MOST_RANKS).contains(&size.ranks())
        {
            return Err(CannotMeasure::Board);
        }
        let estimated = estimate(betza, size).map_err(|_| CannotMeasure::TooManyPaths)?;
        let on_this_board = |(letter, value): (char, Score)| {
            let [here, usual] =
                [size, Size::CHESS].map(|size| estimate(&moves_of(letter), size).expect("it is orthodox"));
            (letter, value * here / usual)
        };
        let yardsticks = YARDSTICKS.map(on_this_board);
        let piece = |text: &str| betza::parse(text).ok().map(|read| read.piece());
        // A rook or a queen against itself would only give back the value that it was assumed to have.
        let is_other =
            |men: &&str| !men.chars().any(|letter| letter != 'n' && piece(&moves_of(letter)) == piece(betza));
        let worth = |men: &str| {
            yardsticks.iter().map(|&(letter, value)| men.matches(letter).count() as Score * value).sum()
        };
        Ok(Self {
            betza: betza.to_owned(),
            size,
            start: start.unwrap_or(f64::from(estimated) / 100.0),
            opponents: OPPONENTS.into_iter().filter(is_other).map(|men| (men, worth(men))).collect(),
            yardsticks: yardsticks.into(),
        })
    }

    /// White's and Black's man for each file. White has the piece in the place of Black's `opponents`.
    fn back_ranks(&self, opponents: &str, random: &mut Rng) -> Vec<[Option<char>; 2]> {
        let files = usize::from(self.size.files());
        let mut ranks: Vec<[Option<char>; 2]> =
            opponents.chars().map(|letter| [None, Some(letter)]).collect();
        ranks.resize(ranks.len().max(1), [None; 2]);
        ranks[0][Side::White as usize] = Some(PIECE);
        let common = opponents.chars().fold(BACK_RANK.to_owned(), |men, letter| men.replacen(letter, "", 1));
        ranks.extend(common.chars().map(|letter| [Some(letter); 2]));
        ranks.truncate(files - 1);
        loop {
            let mut shuffled = ranks.clone();
            random.shuffle(&mut shuffled);
            shuffled.insert(files / 2 - usize::from(random.bool()), [Some('k'); 2]);
            let bishops = (0..files).filter(|&file| shuffled[file] == [Some('b'); 2]);
            let (dark, light): (Vec<usize>, Vec<usize>) = bishops.partition(|file| file % 2 == 0);
            if dark.len().abs_diff(light.len()) <= 1 {
                return shuffled;
            }
        }
    }

    /// White lacks so many pawns, or if that is less than none, Black does.
    fn layout(&self, opponents: &str, pawns: i32, random: &mut Rng) -> Layout {
        let mut layout = Layout::empty(self.size);
        let last = self.size.ranks() - 1;
        let mut files = Vec::from_iter(0..self.size.files());
        random.shuffle(&mut files);
        for (file, [white, black]) in (0..).zip(self.back_ranks(opponents, random)) {
            let has_pawn = |lacking: i32| !files[..lacking.max(0) as usize].contains(&file);
            let men = [
                (0, white.map(|letter| letter.to_ascii_uppercase())),
                (1, has_pawn(pawns).then_some('P')),
                (last - 1, has_pawn(-pawns).then_some('p')),
                (last, black),
            ];
            layout
                .men
                .extend(men.into_iter().filter_map(|(rank, man)| Some((Square::new(file, rank), man?))));
        }
        layout
    }

    /// Without castling, and with promotion to a queen alone.
    fn variant(&self, layout: &Layout) -> Variant {
        let kinds = [
            (KING, 'k', "K"),
            (PAWN, 'p', "fmWfcF"),
            ("knight", 'n', "N"),
            ("bishop", 'b', "B"),
            ("rook", 'r', "R"),
            ("queen", 'q', "Q"),
            ("customPiece1", PIECE, &self.betza),
        ];
        let kind = |(slot, letter, betza): (&str, char, &str)| KindOfMan {
            slot: slot.to_owned(),
            letter,
            betza: betza.to_owned(),
        };
        let last = self.size.ranks() - 1;
        let mut variant = Variant {
            size: self.size,
            kinds: kinds.map(kind).into(),
            start: layout.to_string(),
            ..Variant::default()
        };
        variant.promotion.choices = Side::BOTH.map(|_| vec!["queen".to_owned()]);
        variant.promotion.regions = [Region::ranks([last]), Region::ranks([0])];
        let has_double_step = self.size.ranks() >= Size::CHESS.ranks();
        variant.double_step_regions =
            [1, last - 1].map(|rank| Region::ranks(has_double_step.then_some(rank)));
        variant
    }
}

impl Inquiry for Measurement {
    fn fixture(&self, pairs: &[Pair], random: &mut Rng) -> Fixture {
        let guess = Guess { pawns: self.start, deviation: DOUBT };
        let running = at_odds(pairs).lead(Some(guess)).map_or(self.start, |lead| lead.value);
        let wanted = (100.0 * (running + SPREAD * (2.0 * random.f64() - 1.0))) as Score;
        let nearest = self.opponents.iter().min_by_key(|(_, worth)| worth.abs_diff(wanted));
        let &(opponents, worth) = nearest.expect("knights may oppose any piece");
        let pawns = (wanted - worth + 50).div_euclid(100).clamp(-MOST_PAWNS_GIVEN, MOST_PAWNS_GIVEN);
        Fixture {
            setting: (worth + 100 * pawns).to_string(),
            variant: self.variant(&self.layout(opponents, pawns, random)),
            told: [&self.yardsticks[..], &[(PIECE, (100.0 * running.max(0.0)) as Score)]].concat(),
        }
    }

    fn wants_calm(&self) -> bool {
        true
    }
}
