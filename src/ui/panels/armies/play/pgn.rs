//! A game as PGN, with XBoard's tags for a variant.

use std::rc::Rc;

use crate::{
    board::Side,
    notation::{Lines, tag_pair},
    rules::{BySide, Ending},
    service::armies::{game::GameView, setup::Setup},
    ui::panels::armies::moves::numbered,
};

pub struct Pgn {
    pub setup: Rc<Setup>,
    pub view: GameView,
    pub players: BySide<String>,
}

impl Pgn {
    fn result(&self) -> &'static str {
        match self.view.ending.map(Ending::winner) {
            Some(Some(Side::White)) => "1-0",
            Some(Some(Side::Black)) => "0-1",
            Some(None) if !matches!(self.view.ending, Some(Ending::TooLong { .. })) => "1/2-1/2",
            _ => "*",
        }
    }

    fn tags(&self, date: &str) -> Vec<String> {
        let [white, black] = &self.players;
        let mut tags = vec![
            tag_pair("Event", "Casual game"),
            tag_pair("Site", "Petak"),
            tag_pair("Date", date),
            tag_pair("Round", "-"),
            tag_pair("White", white),
            tag_pair("Black", black),
            tag_pair("Result", self.result()),
        ];
        if let Some(name) = &self.setup.name {
            let men =
                Vec::from_iter(self.setup.kinds.iter().map(|kind| format!("{}:{}", kind.letter, kind.betza)));
            tags.push(tag_pair("FEN", &self.setup.variant.start));
            tags.push(tag_pair("SetUp", "1"));
            tags.push(tag_pair("Variant", name));
            tags.push(tag_pair("VariantMen", &men.join(";")));
        }
        tags
    }

    pub fn text(&self, date: &str) -> String {
        let mut text = self.tags(date).join("\n") + "\n\n";
        let mut lines = Lines::new(&mut text);
        let moves = numbered(self.view.earlier_plies, self.view.written.iter().map(String::as_str));
        let comment = self.view.ending.map(|ending| format!("{{{ending}}}").replace('’', "'"));
        for word in moves.into_iter().chain(comment).chain([self.result().to_owned()]) {
            lines.word = word;
            lines.flush();
        }
        lines.newline();
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::armies::{
        file::FileRequest,
        game::{GameRequest, Record},
    };

    fn pgn(variant: &str, moves: &str) -> String {
        let setup =
            FileRequest { text: Rc::default(), chosen: Some(variant.to_owned()) }.answer().setup.unwrap();
        let record = Record { moves: moves.split(' ').map(str::to_owned).collect(), resigned: None };
        let view = GameRequest { variant: setup.variant.clone(), record, ply: None }.answer();
        Pgn { setup, view, players: ["A \"B\"".to_owned(), "?".to_owned()] }.text("2001.02.03")
    }

    #[test]
    fn chess_needs_only_the_seven_tags() {
        let end = "[White \"A \\\"B\\\"\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\n\
                   1. f3 e5 2. g4 Qh4# {Checkmate. Black wins.} 0-1\n";
        assert!(pgn("chess", "f2f3 e7e5 g2g4 d8h4").ends_with(end));
    }

    #[test]
    fn a_variant_has_its_position_and_its_men() {
        let text = pgn("capablanca", "c1d3");
        assert!(
            text.contains("[FEN \"rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1\"]")
        );
        assert!(text.contains(";A:BN;C:RN\"]\n\n1. Ad3 *\n"), "{text}");
    }
}
