//! The variant in which two armies meet. `docs/armies.md` has its rules in words.

use super::{Army, KING_LETTER, Market, PAWN_LETTER, Terms, Ware, as_seen_by};
use crate::{
    board::{Side, Square},
    pieces::{betza, mobility::Colour},
    rules::{
        Layout, Variant,
        ini::free_slot,
        variant::{BySide, ByWing, DoubleStep, KING, KindOfMan, PAWN, Region, Slot},
    },
};

/// On a smaller board there is no castling, and no double step.
const FULL_SIZE: u8 = 8;
const ORTHODOX_PROMOTIONS: &str = "QRBN";

struct Meeting<'a> {
    market: &'a Market,
    armies: &'a BySide<Army>,
    variant: Variant,
}

impl Meeting<'_> {
    fn army(&self, side: Side) -> &Army {
        &self.armies[side as usize]
    }

    /// In Maharajah's market, the orthodox army keeps the orthodox rules.
    fn keeps_orthodox_rules(&self, side: Side) -> bool {
        self.market.terms == Terms::Maharajah && *self.army(side) == Army::orthodox()
    }

    fn slots(&self, letters: impl Iterator<Item = char>) -> Vec<Slot> {
        letters.filter_map(|letter| self.variant.slot_of(letter)).collect()
    }

    /// In a free market only the pieces that the armies have, unless they have none to promote to.
    fn pieces(&self) -> Vec<Ware> {
        let on_sale = || self.market.wares.iter().filter(|ware| ware.is_piece()).cloned();
        let is_bought = |ware: &Ware| self.armies.iter().any(|army| army.has(ware.letter));
        let bought: Vec<Ware> = on_sale().filter(is_bought).collect();
        let is_free = self.market.terms != Terms::Maharajah;
        if self.market.is_chess(self.armies) || (is_free && !bought.is_empty()) {
            bought
        } else {
            on_sale().collect()
        }
    }

    fn add_kind(&mut self, slot: Slot, letter: char, betza: &str) {
        self.variant.add(KindOfMan { slot, letter: letter.to_ascii_lowercase(), betza: betza.to_owned() });
    }

    fn set_kinds(&mut self) {
        self.add_kind(KING.to_owned(), KING_LETTER, "K");
        self.add_kind(PAWN.to_owned(), PAWN_LETTER, "fmWfcF");
        for Ware { letter, betza, .. } in self.pieces() {
            let slot = free_slot(&self.variant, &betza).expect("there are more slots than letters");
            self.add_kind(slot, letter, &betza);
        }
    }

    fn set_pawns(&mut self) {
        let size = self.market.size;
        let choices = |side| {
            if self.keeps_orthodox_rules(side) {
                self.slots(ORTHODOX_PROMOTIONS.chars())
            } else {
                self.slots(self.pieces().iter().map(|ware| ware.letter))
            }
        };
        let starts = |side| {
            Region::squares(
                self.army(side).squares_of(PAWN_LETTER).map(|square| as_seen_by(side, size, square)),
            )
        };
        let (choices, starts) = (Side::BOTH.map(choices), Side::BOTH.map(starts));
        self.variant.promotion.choices = choices;
        self.variant.promotion.regions = [Region::ranks([size.ranks() - 1]), Region::ranks([0])];
        self.variant.double_step_regions = starts;
        self.variant.double_step =
            if size.ranks() < FULL_SIZE { DoubleStep::Never } else { DoubleStep::FirstMove };
    }

    /// The pieces in a side's corners, if its king stands so that it may castle.
    fn partners(&self, side: Side) -> ByWing<Option<&Ware>> {
        let files = self.market.size.files();
        let is_allowed = match self.market.terms {
            Terms::Maharajah => self.keeps_orthodox_rules(side),
            Terms::Free { has_castling, .. } => has_castling && files >= FULL_SIZE,
        };
        let is_central = |king: Square| king.rank == 0 && (3..files - 2).contains(&king.file);
        let may_castle = is_allowed && self.army(side).squares_of(KING_LETTER).all(is_central);
        let partner = |file| self.market.ware(self.army(side).at(Square::new(file, 0))?);
        [files - 1, 0].map(|file| partner(file).filter(|ware| may_castle && ware.is_piece()))
    }

    /// On the queen's side the king goes one square farther where that keeps a colour-bound partner on his
    /// colour. On the other side the partner's colour does not change.
    fn landing_files(&self, side: Side) -> ByWing<u8> {
        let size = self.market.size;
        let colour = |ware: &Ware| {
            Some(betza::parse(&ware.betza).ok()?.piece().table_for(side, size).ok()?.colour_among_men())
        };
        let [_, queenside] = self.partners(side);
        [size.files() - 2, if queenside.and_then(colour) == Some(Colour::Bound) { 1 } else { 2 }]
    }

    /// Gives the rights as a FEN has them.
    fn set_castling(&mut self) -> String {
        let partners = Side::BOTH.map(|side| self.partners(side));
        let letters = "KQkq".chars().zip(partners.as_flattened());
        let rights: String = letters.filter_map(|(letter, partner)| partner.and(Some(letter))).collect();
        let mut slots = partners.map(|wares| self.slots(wares.into_iter().flatten().map(|ware| ware.letter)));
        slots.iter_mut().for_each(Vec::dedup);
        let [white, black] = Side::BOTH.map(|side| self.landing_files(side));
        // A side that never castles to the queen's side follows the other, so that an export needs one rule.
        self.variant.castling.landing_files = match [rights.contains('Q'), rights.contains('q')] {
            [true, true] => [white, black],
            [true, false] => [white; 2],
            [false, _] => [black; 2],
        };
        self.variant.castling.partners = slots;
        self.variant.castling.is_allowed = !rights.is_empty();
        if rights.is_empty() { "-".to_owned() } else { rights }
    }

    fn layout(&self) -> Layout {
        let size = self.market.size;
        let mut layout = Layout::empty(size);
        layout.men.extend(self.army(Side::White).men());
        let as_black = |(square, letter): (Square, char)| {
            (as_seen_by(Side::Black, size, square), letter.to_ascii_lowercase())
        };
        layout.men.extend(self.army(Side::Black).men().map(as_black));
        layout
    }
}

impl Market {
    pub fn is_chess(&self, armies: &BySide<Army>) -> bool {
        self.terms == Terms::Maharajah && armies.iter().all(|army| *army == Army::orthodox())
    }

    /// For armies that break none of its rules.
    pub fn variant(&self, armies: &BySide<Army>) -> Variant {
        let mut meeting =
            Meeting { market: self, armies, variant: Variant { size: self.size, ..Variant::default() } };
        meeting.set_kinds();
        meeting.set_pawns();
        let rights = meeting.set_castling();
        meeting.variant.start = format!("{} w {rights} - 0 1", meeting.layout());
        if self.terms == Terms::Maharajah && !self.is_chess(armies) {
            meeting.variant.quiet_moves_to_draw = 0;
        }
        meeting.variant
    }
}
