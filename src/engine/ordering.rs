//! The order in which moves are tried: the one that was best before, good captures, the quiet moves that have
//! lately refuted others, and bad captures last. Each kind is made only when its turn comes.

use super::{evaluation::Evaluator, score::Score};
use crate::rules::{Bitboard, Danger, Move, Position, Wanted};

const MOST_CREDIT: i32 = 16_384;
/// The most entries for the replies to all moves together. Beyond it, several moves share theirs.
const MOST_REPLIES: usize = 1 << 21;
const KILLER: i32 = 1 << 20;

/// A man and the square that he goes to, as one number.
pub type Arrival = usize;

/// How often quiet moves have caused a cut-off: at all, and after each other move.
pub struct History {
    area: usize,
    alone: Vec<i16>,
    after: Vec<i16>,
}

impl History {
    pub fn new(men: usize, area: usize) -> Self {
        let arrivals = men * area;
        let replies = (arrivals * arrivals).next_power_of_two().min(MOST_REPLIES);
        Self { area, alone: vec![0; arrivals], after: vec![0; replies] }
    }

    #[cfg(feature = "cli")]
    pub fn clear(&mut self) {
        self.alone.fill(0);
        self.after.fill(0);
    }

    #[inline(always)]
    pub fn arrival<B: Bitboard>(&self, position: &Position<B>, played: Move) -> Arrival {
        position.man_on(played.from()).index() * self.area + usize::from(played.to())
    }

    #[inline(always)]
    fn reply(&self, earlier: Arrival, arrival: Arrival) -> usize {
        (earlier * self.alone.len() + arrival) & (self.after.len() - 1)
    }

    /// `earlier` are the two moves before it.
    #[inline(always)]
    pub fn credit(&self, arrival: Arrival, earlier: [Arrival; 2]) -> i32 {
        let after = |earlier| i32::from(self.after[self.reply(earlier, arrival)]);
        i32::from(self.alone[arrival]) + after(earlier[0]) + after(earlier[1])
    }

    /// The nearer an entry is to its limit, the less it moves that way.
    pub fn reward(&mut self, arrival: Arrival, earlier: [Arrival; 2], bonus: i32) {
        let add = |entry: &mut i16| *entry += (bonus - i32::from(*entry) * bonus.abs() / MOST_CREDIT) as i16;
        add(&mut self.alone[arrival]);
        for earlier in earlier {
            let index = self.reply(earlier, arrival);
            add(&mut self.after[index]);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Hinted,
    MakeNoisy,
    GoodNoisy,
    MakeQuiet,
    Quiet,
    BadNoisy,
}

/// What a picker reads.
pub struct Guide<'a, B> {
    pub position: &'a Position<B>,
    pub danger: &'a Danger<B>,
    pub evaluator: &'a Evaluator<B>,
    pub history: &'a History,
    pub earlier: [Arrival; 2],
    pub killer: Move,
}

/// The moves of one position. They may be illegal.
#[derive(Default)]
pub struct Lists {
    /// Each is a rank above a move's bits, so that the best is simply the largest.
    waiting: Vec<i64>,
    bad: Vec<Move>,
    /// The quiet ones that were searched in vain.
    pub tried: Vec<Move>,
}

impl Lists {
    #[inline(always)]
    fn add(&mut self, played: Move, rank: Score) {
        self.waiting.push(i64::from(rank) << 32 | i64::from(played.to_bits()));
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let mut best = self.waiting.pop()?;
        // The best so far is carried along, and the lesser of each pair stays behind. That needs no branch.
        for other in &mut self.waiting {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(Move::from_bits(best as u32))
    }
}

pub struct Picker {
    stage: Stage,
    hint: Move,
    pub wants_quiet: bool,
    wants_bad: bool,
}

impl Picker {
    /// Without `wants_all` it gives only the noisy moves that lose nothing.
    #[inline(always)]
    pub fn new(hint: Move, wants_all: bool, lists: &mut Lists) -> Self {
        lists.waiting.clear();
        lists.bad.clear();
        lists.tried.clear();
        Self { stage: Stage::Hinted, hint, wants_quiet: wants_all, wants_bad: wants_all }
    }

    #[inline(always)]
    pub fn next<B: Bitboard>(&mut self, guide: &Guide<B>, lists: &mut Lists) -> Option<Move> {
        let Guide { position, danger, evaluator, history, .. } = *guide;
        loop {
            match self.stage {
                Stage::Hinted => {
                    self.stage = Stage::MakeNoisy;
                    if self.hint != Move::NONE && position.is_possible(self.hint) {
                        return Some(self.hint);
                    }
                }
                Stage::MakeNoisy => {
                    position.each_try(
                        Wanted::Noisy,
                        danger,
                        #[inline(always)]
                        |played| {
                            let attacker = evaluator.value(position.man_on(played.from()).kind());
                            lists.add(played, 16 * evaluator.gain(position, played) - attacker);
                        },
                    );
                    self.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => match lists.take_best() {
                    Some(played) if played == self.hint => {}
                    Some(played) if evaluator.exchange_reaches(position, played, -40) => return Some(played),
                    Some(played) => lists.bad.push(played),
                    None => self.stage = Stage::MakeQuiet,
                },
                Stage::MakeQuiet => {
                    if self.wants_quiet {
                        position.each_try(
                            Wanted::Quiet,
                            danger,
                            #[inline(always)]
                            |played| {
                                let credit = history.credit(history.arrival(position, played), guide.earlier);
                                lists.add(played, if played == guide.killer { KILLER } else { credit });
                            },
                        );
                    }
                    lists.bad.reverse();
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet => match self.wants_quiet.then(|| lists.take_best()).flatten() {
                    Some(played) if played == self.hint => {}
                    Some(played) => return Some(played),
                    None => self.stage = Stage::BadNoisy,
                },
                Stage::BadNoisy => return lists.bad.pop().filter(|_| self.wants_bad),
            }
        }
    }
}
