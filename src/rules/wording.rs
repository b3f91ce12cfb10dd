//! A variant's rules in sentences.

use super::{
    Bitboard, Position,
    variant::{Area, DoubleStep, Region, Slot, Stalemate, Variant},
};
use crate::{
    board::{Side, Square},
    words::{count, list},
};

fn region(Region(areas): &Region) -> String {
    let area = |area: &Area| match (area.file, area.rank) {
        (Some(file), Some(rank)) => Square::new(file, rank).to_string(),
        (Some(file), None) => format!("the {}-file", Square::new(file, 0).file_letter()),
        (None, Some(rank)) => format!("rank {}", rank + 1),
        (None, None) => "any square".to_owned(),
    };
    if areas.is_empty() { "no square".to_owned() } else { list(areas.iter().map(area), "or") }
}

impl Variant {
    fn promotion_in_words(&self, side: Side, name: &impl Fn(&Slot) -> Option<String>) -> String {
        let choices: Vec<String> = self.promotion.choices[side as usize].iter().filter_map(name).collect();
        let place = region(&self.promotion.regions[side as usize]);
        match (choices.is_empty(), self.promotion.is_mandatory) {
            (true, true) => format!("{side}’s pawns have nothing to promote to, and cannot go to {place}."),
            (true, false) => format!("{side}’s pawns do not promote."),
            (false, true) => format!("{side}’s pawns promote on {place}, to {}.", list(choices, "or")),
            (false, false) => format!("{side}’s pawns may promote on {place}, to {}.", list(choices, "or")),
        }
    }

    fn double_step_in_words(&self) -> String {
        let [white, black] = self.double_step_regions.each_ref().map(region);
        match self.double_step {
            DoubleStep::Never => "Pawns have no double step.".to_owned(),
            DoubleStep::FirstMove => "A pawn’s first move may be a double step, from any rank.".to_owned(),
            DoubleStep::FromRegion => {
                format!("White’s pawns may step twice from {white}, and Black’s from {black}.")
            }
        }
    }

    fn pawns_in_words(&self, name: &impl Fn(&Slot) -> Option<String>) -> Vec<String> {
        let mut sentences = vec![self.double_step_in_words()];
        sentences.extend(Side::BOTH.map(|side| self.promotion_in_words(side, name)));
        let limit = |(slot, most): &(Slot, u8)| {
            Some(format!(
                "A side cannot promote to {} while it has {most}.",
                name(slot).filter(|_| *most > 0)?
            ))
        };
        sentences.extend(self.promotion.limits.iter().filter_map(limit));
        sentences
    }

    fn endings_in_words(&self) -> [String; 3] {
        let stalemate = match self.stalemate {
            Stalemate::Win => "A side that is stalemated wins.",
            Stalemate::Draw => "Stalemate draws.",
            Stalemate::Loss => "A side that is stalemated loses.",
        };
        let repeats = match self.repeats_to_draw {
            0 => "Repetition does not draw.".to_owned(),
            times => format!("A position that comes {} times draws.", times.max(2)),
        };
        let quiet = match self.quiet_moves_to_draw {
            0 => "There is no 50-move rule.".to_owned(),
            moves => {
                format!("It is a draw after {} without a capture or a pawn’s move.", count(moves, "move"))
            }
        };
        [stalemate.to_owned(), repeats, quiet]
    }
}

impl<B: Bitboard> Position<B> {
    fn castling_in_words(&self, side: Side) -> String {
        let partners = (self.state.castling & self.side(side)).squares();
        let way = |partner| {
            let (landing, _) = self.castling_squares(side, self.king(side), partner);
            let [landing, partner] = [landing, partner].map(|index| self.rules().square(index));
            format!("to {landing} with the man on {partner}")
        };
        let ways: Vec<String> = partners.map(way).collect();
        if ways.is_empty() {
            format!("{side} cannot castle.")
        } else {
            format!("{side}’s king may castle {}.", list(ways, "or"))
        }
    }

    /// The rules of a game that starts here. `names` are by kind.
    pub fn rules_in_words(&self, names: &[String]) -> Vec<String> {
        let variant = &self.rules().variant;
        let name = |slot: &Slot| variant.kind_in(slot).map(|kind| names[kind].clone());
        let mut sentences = if self.pawns().any() { variant.pawns_in_words(&name) } else { Vec::new() };
        if self.state.castling.any() {
            sentences.extend(Side::BOTH.map(|side| self.castling_in_words(side)));
        } else {
            sentences.push("There is no castling.".to_owned());
        }
        sentences.extend(variant.endings_in_words());
        sentences
    }
}
