//! A move in algebraic notation, with each kind's own letter.

use super::{Bitboard, Move, Position};

impl<B: Bitboard> Position<B> {
    /// As much of a move's first square as tells it from those of like men to the same square.
    fn origin(&self, played: Move) -> String {
        let is_rival = |other: &Move| {
            other.to() == played.to()
                && other.from() != played.from()
                && self.at(other.from()) == self.at(played.from())
        };
        let moves = self.legal_moves().into_iter();
        let rivals: Vec<_> = moves.filter(is_rival).map(|other| self.rules().square(other.from())).collect();
        let from = self.rules().square(played.from());
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.file != from.file) {
            from.file_letter().to_string()
        } else if rivals.iter().all(|rival| rival.rank != from.rank) {
            (from.rank + 1).to_string()
        } else {
            from.to_string()
        }
    }

    fn without_check(&self, played: Move) -> String {
        let rules = self.rules();
        let letter = |kind: usize| rules.variant.kinds[kind].letter.to_ascii_uppercase();
        let kind = self.man_on(played.from()).kind();
        let to = rules.square(played.to());
        let taken = self.taken_by(played);
        if played.is_castling() {
            if played.to() > played.from() { "O-O" } else { "O-O-O" }.to_owned()
        } else if Some(kind) == rules.pawn {
            let file = rules.square(played.from()).file_letter();
            let capture = if taken.any() { format!("{file}x") } else { String::new() };
            let promotion = played.promotion().map(|kind| format!("={}", letter(kind)));
            format!("{capture}{to}{}", promotion.unwrap_or_default())
        } else {
            let capture = if taken.has(played.to()) { "x" } else { "" };
            format!("{}{}{capture}{to}{}", letter(kind), self.origin(played), self.taken_on_the_way(played))
        }
    }

    /// As in `Nbxd7+`. Each man who is taken on the way follows, as in `Lf6xe5`.
    pub fn written(&mut self, played: Move) -> String {
        let text = self.without_check(played);
        self.make(played);
        let sign = match self.is_in_check(self.turn()) {
            false => "",
            true if self.legal_moves().is_empty() => "#",
            true => "+",
        };
        self.unmake();
        text + sign
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, Chess, Position as _, san::SanPlus};

    use crate::rules::tests::{set_up, start};

    #[test]
    fn random_games_of_chess_are_written_as_shakmaty_writes_them() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut ours = start::<u64>("", "chess");
            let mut theirs = Chess::default();
            while let Some(next) = random.choice(theirs.legal_moves()).filter(|_| ours.plies() < 300) {
                let played = ours.move_named(&next.to_uci(CastlingMode::Standard).to_string()).unwrap();
                let expected = SanPlus::from_move_and_play_unchecked(&mut theirs, next);
                assert_eq!(ours.written(played), expected.to_string());
                ours.make(played);
            }
        }
    }

    #[test]
    fn captures_on_the_way_follow_the_move() {
        let mut position = set_up("customPiece1 = l:KNADcaKmcabK", "7k/8/5r2/4r3/3L4/8/8/K7 w");
        let written = ["d4f6xe5", "d4f6", "d4d4xe5", "d4d4"].map(|name| {
            let played = position.move_named(name).unwrap();
            position.written(played)
        });
        assert_eq!(written, ["Lxf6xe5#", "Lxf6#", "Ld4xe5", "Ld4"]);
    }
}
