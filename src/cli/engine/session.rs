//! The engine's state between two commands, and what each command does to it.

use std::{fmt::Display, num::NonZeroU8};

use super::{command::Go, say};
use crate::{
    cli::input::Source,
    engine::{Outlook, Player, Report, Transpositions, player},
    rules::ini::Library,
    words::quoted,
};

const USUAL_VARIANT: &str = "chess";
const USUAL_HASH: usize = 16;
const MOST_HASH: usize = 4096;

pub fn complain(cause: impl Display) {
    say(&format!("info string error: {}", cause.to_string().replace(char::is_control, " ")));
}

fn tell(Report { depth, outlook, nodes, time, line }: &Report) {
    let score = match outlook {
        Outlook::Centipawns(score) => format!("cp {score}"),
        Outlook::Mate(moves) => format!("mate {moves}"),
    };
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let line = if line.is_empty() { String::new() } else { format!(" pv {}", line.join(" ")) };
    say(&format!(
        "info depth {depth} score {score} nodes {nodes} nps {speed} time {}{line}",
        time.as_millis()
    ));
}

pub struct Session {
    library: Library,
    /// `None` after a variant was refused.
    player: Option<Box<dyn Player>>,
    /// False after a position was refused. No answer is then given for the one before.
    has_position: bool,
    table: Transpositions,
}

impl Session {
    pub fn new() -> Self {
        let table = Transpositions::new(USUAL_HASH).expect("there is memory for the usual table");
        let mut session = Self { library: Library::built_in(), player: None, has_position: false, table };
        session.choose_variant(USUAL_VARIANT);
        session
    }

    fn offer_variants(&self) {
        let names: String = self.library.names().map(|name| format!(" var {name}")).collect();
        say(&format!("option name UCI_Variant type combo default {USUAL_VARIANT}{names}"));
    }

    pub fn introduce(&self) {
        say(concat!("id name Petak ", env!("CARGO_PKG_VERSION"), "\nid author the Petak project"));
        say(&format!("option name Hash type spin default {USUAL_HASH} min 1 max {MOST_HASH}"));
        say("option name Threads type spin default 1 min 1 max 1");
        say("option name VariantPath type string default <empty>");
        self.offer_variants();
        say("uciok");
    }

    fn choose_variant(&mut self, name: &str) {
        self.player = match self.library.get(name).map(player) {
            Some(made) => made.map_err(complain).ok(),
            None => {
                complain(format!("{} is not a variant that has been loaded.", quoted(name)));
                None
            }
        };
        self.has_position = true;
        self.table.clear();
    }

    /// The variants of an earlier file give way, so that a file can be changed and loaded again.
    fn load(&mut self, path: &str) {
        self.library = Library::built_in();
        if !matches!(path, "" | "<empty>") {
            match Source::file(path).read() {
                Ok(text) => self.library.load(&text).into_iter().for_each(complain),
                Err(error) => complain(error),
            }
        }
        self.offer_variants();
    }

    fn resize(&mut self, megabytes: &str) {
        let megabytes = megabytes.parse().ok().filter(|megabytes| (1..=MOST_HASH).contains(megabytes));
        match megabytes.map(Transpositions::new) {
            Some(Some(table)) => self.table = table,
            Some(None) => complain("There is not that much memory, so Hash stays as it was."),
            None => complain(format!("Hash is a number of megabytes from 1 to {MOST_HASH}.")),
        }
    }

    pub fn set_option(&mut self, name: &str, value: &str) {
        match name.to_lowercase().as_str() {
            "uci_variant" => self.choose_variant(value),
            "variantpath" => self.load(value),
            "hash" => self.resize(value),
            "threads" if value == "1" => {}
            "threads" => complain("The engine has one thread."),
            _ => complain(format!("{} is not an option.", quoted(name))),
        }
    }

    pub fn new_game(&mut self) {
        self.table.clear();
        self.player.iter_mut().for_each(|player| player.forget());
    }

    pub fn lose_position(&mut self) {
        self.has_position = false;
    }

    pub fn set_up(&mut self, fen: Option<&str>, moves: &[&str]) {
        self.has_position = true;
        let Some((player, _)) = self.ready() else { return };
        self.has_position = player.set_up(fen, moves).map_err(complain).is_ok();
    }

    /// Complains if there is nothing to work on.
    fn ready(&mut self) -> Option<(&mut dyn Player, &mut Transpositions)> {
        match &mut self.player {
            Some(player) if self.has_position => return Some((&mut **player, &mut self.table)),
            Some(_) => complain("The last position was refused. Give another."),
            None => complain("The last variant was refused. Choose another."),
        }
        None
    }

    pub fn show(&mut self) {
        let Some((player, _)) = self.ready() else { return };
        let checkers: String = player.checkers().iter().map(|square| format!(" {square}")).collect();
        say(&format!("{}\nFen: {}\nCheckers:{checkers}", player.diagram(), player.fen()));
    }

    pub fn perft(&mut self, depth: NonZeroU8, is_stopped: &dyn Fn() -> bool) {
        let Some((player, _)) = self.ready() else { return };
        let Some(counts) = player.perft(depth, is_stopped) else {
            return say("info string The count was stopped.");
        };
        let lines: String = counts.iter().map(|(name, count)| format!("{name}: {count}\n")).collect();
        say(&format!("{lines}\nNodes searched: {}", counts.iter().map(|(_, count)| count).sum::<u64>()));
    }

    /// The best move, if there is a position and it has one.
    pub fn search(&mut self, go: Go, is_stopped: &dyn Fn() -> bool) -> Option<String> {
        let (player, table) = self.ready()?;
        let limits = go.limits(player.turn());
        let report = player.search_among(&go.candidates, table, limits, is_stopped, &mut tell);
        let report =
            report.map_err(|name| complain(format!("{} is not a legal move.", quoted(&name)))).ok()?;
        tell(&report);
        report.line.into_iter().next()
    }
}
