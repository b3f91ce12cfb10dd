//! Writes a variant as a section of a variants.ini, and says what Fairy-Stockfish would play differently.

use super::keys::is_custom;
use crate::{
    board::{Side, Square},
    pieces::betza,
    rules::variant::{Area, BySide, DoubleStep, KING, KindOfMan, Region, Slot, Stalemate, Variant},
};

fn file(file: u8) -> char {
    Square::new(file, 0).file_letter()
}

/// `-` for none.
fn words(words: impl Iterator<Item = String>) -> String {
    let words: Vec<String> = words.collect();
    if words.is_empty() { "-".to_owned() } else { words.join(" ") }
}

fn region(Region(areas): &Region) -> String {
    let area = |area: &Area| {
        let rank = area.rank.map_or("*".to_owned(), |rank| (rank + 1).to_string());
        format!("{}{rank}", area.file.map_or('*', file))
    };
    words(areas.iter().map(area))
}

/// Whether its key does not say how it moves.
fn needs_betza(kind: &KindOfMan) -> bool {
    is_custom(&kind.slot) || (kind.slot == KING && kind.betza != "K")
}

struct Section<'a> {
    variant: &'a Variant,
    text: String,
}

impl Section<'_> {
    fn set(&mut self, key: &str, value: impl ToString) {
        self.text += &format!("{key} = {}\n", value.to_string());
    }

    fn set_each(&mut self, key: &str, values: BySide<String>) {
        for (side, value) in Side::BOTH.into_iter().zip(values) {
            self.set(&format!("{key}{side}"), value);
        }
    }

    fn letter(&self, slot: &Slot) -> Option<char> {
        self.variant.kind_in(slot).map(|kind| self.variant.kinds[kind].letter)
    }

    fn letters(&self, slots: &[Slot]) -> String {
        words(slots.iter().filter_map(|slot| self.letter(slot)).map(String::from))
    }

    fn men(&mut self) {
        let variant = self.variant;
        self.set("maxFile", file(variant.size.files() - 1));
        self.set("maxRank", variant.size.ranks());
        for kind @ KindOfMan { slot, letter, betza } in &variant.kinds {
            self.set(slot, if needs_betza(kind) { format!("{letter}:{betza}") } else { letter.to_string() });
        }
        self.set("startFen", &variant.start);
    }

    fn pawns(&mut self) {
        let Variant { promotion, double_step, double_step_regions, .. } = self.variant;
        self.set_each("promotionRegion", promotion.regions.each_ref().map(region));
        self.set_each("promotionPieceTypes", promotion.choices.each_ref().map(|slots| self.letters(slots)));
        if !promotion.is_mandatory {
            self.set("mandatoryPawnPromotion", false);
        }
        if !promotion.limits.is_empty() {
            let limit = |(slot, most): &(Slot, u8)| Some(format!("{}:{most}", self.letter(slot)?));
            self.set("promotionLimit", words(promotion.limits.iter().filter_map(limit)));
        }
        match double_step {
            DoubleStep::Never => self.set("doubleStep", false),
            DoubleStep::FromRegion | DoubleStep::FirstMove => {
                self.set_each("doubleStepRegion", double_step_regions.each_ref().map(region));
            }
        }
    }

    fn castling(&mut self) {
        let castling = &self.variant.castling;
        if !castling.is_allowed {
            return self.set("castling", false);
        }
        self.set("castlingRank", castling.rank + 1);
        for (wing, name) in ["Kingside", "Queenside"].into_iter().enumerate() {
            let partner_file = castling.partner_files[wing].min(self.variant.size.files() - 1);
            self.set(
                &format!("castling{name}File"),
                file(castling.landing_files[Side::White as usize][wing]),
            );
            self.set(&format!("castlingRook{name}File"), file(partner_file));
        }
        self.set_each("castlingRookPieces", castling.partners.each_ref().map(|slots| self.letters(slots)));
    }

    fn draws(&mut self) {
        match self.variant.stalemate {
            Stalemate::Win => self.set("stalemateValue", "win"),
            Stalemate::Loss => self.set("stalemateValue", "loss"),
            Stalemate::Draw => {}
        }
        self.set("nMoveRule", self.variant.quiet_moves_to_draw);
        self.set("nFoldRule", self.variant.repeats_to_draw);
    }
}

/// Whether a pawn could come to another square of the region after it has moved.
fn has_depth(Region(areas): &Region) -> bool {
    areas.iter().any(|area| area.rank != areas[0].rank)
}

impl Variant {
    /// It has no parent, so it depends on no other variant. The name must be one word.
    pub fn as_ini(&self, name: &str) -> String {
        let mut section = Section { variant: self, text: format!("[{name}]\n") };
        section.men();
        section.pawns();
        section.castling();
        section.draws();
        section.text
    }

    /// A sentence for each way in which Fairy-Stockfish would not play [`Variant::as_ini`] as Petak plays
    /// this.
    pub fn misread_by_fairy_stockfish(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for KindOfMan { letter, betza, .. } in self.kinds.iter().filter(|kind| needs_betza(kind)) {
            let misreading = betza::parse(betza).ok().and_then(|read| read.misreading(betza));
            let letter = letter.to_ascii_uppercase();
            warnings.extend(misreading.map(|sentence| format!("The piece {letter}, {betza}: {sentence}")));
        }
        if self.double_step == DoubleStep::FirstMove && self.double_step_regions.iter().any(has_depth) {
            warnings.push(
                "Fairy-Stockfish ties the double step to squares, so a pawn that moves to where another \
                 began may still step twice."
                    .to_owned(),
            );
        }
        let [white, black] = self.castling.landing_files;
        if self.castling.is_allowed && white != black {
            warnings.push("Fairy-Stockfish castles to the same files for both sides: White’s.".to_owned());
        }
        warnings
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        Position, Rules,
        ini::Library,
        tests::{VARIANTS, set_up},
    };

    #[test]
    fn every_variant_reads_back_and_plays_as_before() {
        let mut library = Library::built_in();
        assert_eq!(library.load(VARIANTS), []);
        for name in library.names() {
            let variant = library.get(name).unwrap();
            let mut again = Library::default();
            assert_eq!(again.load(&variant.as_ini(name)), []);
            let again = again.get(name).unwrap();
            let lines =
                |variant| Position::start(Rules::<u128>::new(variant).unwrap()).unwrap().perft(3, &|| false);
            assert_eq!(lines(again), lines(variant), "{name}");
            let sorted =
                |text: String| text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
            assert_eq!(sorted(again.as_ini(name)), sorted(variant.as_ini(name)));
        }
    }

    #[test]
    fn a_piece_that_fairy_stockfish_misreads_is_named() {
        let position = set_up("customPiece1 = g:FyafsF\ncustomPiece2 = w:WA", "k7/8/8/8/8/8/8/K7 w");
        assert_eq!(
            position.rules().variant.misread_by_fairy_stockfish(),
            ["The piece G, FyafsF: Fairy-Stockfish drops the letters a and y without a warning."]
        );
    }
}
