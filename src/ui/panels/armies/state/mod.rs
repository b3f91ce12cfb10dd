//! The army builder's state: three places where a game can come from, each with a game of its own.

mod building;
mod playing;
mod roster;
mod table;
mod wares;

use std::rc::Rc;

use self::{
    building::Builder,
    playing::{read_record, write_record},
};
pub use self::{
    building::{Edit, Hand},
    playing::{Act, Pick, Players, Sitting},
    roster::{Preset, Roster},
    table::Table,
};
use super::examples::ExampleFile;
use crate::{
    board::Side,
    rules::{BySide, army::Army},
    service::armies::{file::FileRequest, game::Record},
    ui::{
        documents::{Shown, TextEvent, TextState},
        route::Route,
        state::{Choice, History, LinkReader, LinkWriter, PanelState, choices},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Build,
    Judge,
}

choices!(View {
    Play: "play", "Play";
    Build: "build", "Build";
    Judge: "judge", "Judge";
});

/// What the engine's games are to judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Prices,
    Game,
}

choices!(Case {
    Prices: "prices", "Are the prices fair?";
    Game: "game", "Is this game fair?";
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Maharajah,
    Free,
    File,
}

choices!(Source {
    Maharajah: "maharajah", "Maharajah";
    Free: "free", "Free";
    File: "file", "File";
});

impl Source {
    /// Of its game's parameters in a link.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Maharajah => "",
            Self::Free => "free.",
            Self::File => "file.",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    pub source: Source,
    /// `None` for the one that suits the source.
    case: Option<Case>,
    maharajah: Table,
    free: Table,
    text: Shown<ExampleFile>,
    /// `None` for the first that the text has.
    variant: Option<String>,
    /// By source.
    records: [Record; 3],
    pub sitting: Sitting,
    pub builder: Builder,
}

#[derive(Clone, Debug)]
pub enum Action {
    UseView(View),
    UseSource(Source),
    Judge(Case),
    /// Starts a game in which White has this army.
    PlayWith(Army),
    /// Starts a game between two presets, in the free market.
    Meet(BySide<Preset>),
    Text(TextEvent<ExampleFile>),
    ChooseVariant(String),
    Build(Edit),
    Play(Act),
}

impl State {
    /// `None` for a file.
    pub fn table(&self) -> Option<&Table> {
        match self.source {
            Source::Maharajah => Some(&self.maharajah),
            Source::Free => Some(&self.free),
            Source::File => None,
        }
    }

    /// A file has no prices, and a free market may have no budget.
    pub fn case(&self) -> Case {
        match self.source {
            Source::Maharajah => self.case.unwrap_or(Case::Prices),
            Source::Free => self.case.unwrap_or(Case::Game),
            Source::File => Case::Game,
        }
    }

    pub fn record(&self) -> &Record {
        &self.records[self.source as usize]
    }

    pub fn file_request(&self, text: Option<Rc<String>>) -> Option<FileRequest> {
        let text = text.filter(|_| self.source == Source::File)?;
        Some(FileRequest { text, chosen: self.variant.clone() })
    }

    /// The builder with a table on it, and nothing else.
    pub fn showing(table: Table) -> Self {
        let opening = Self { view: View::Build, ..Self::opening() };
        match table.market {
            Some(_) => Self { source: Source::Free, free: table, ..opening },
            None => Self { maharajah: table, ..opening },
        }
    }

    fn forget_game(&mut self) {
        self.records[self.source as usize] = Record::default();
        self.sitting.show(None);
    }

    fn build(&mut self, edit: Edit) {
        let table = match self.source {
            Source::Maharajah => &mut self.maharajah,
            Source::Free => &mut self.free,
            Source::File => return,
        };
        let rules = |table: &Table| {
            (table.armies.clone(), table.size(), table.market.as_ref().map(|market| market.has_castling))
        };
        let before = rules(table);
        self.builder.refusal = self.builder.apply(table, edit).err();
        if rules(table) != before {
            self.forget_game();
        }
    }
}

impl TextState for State {
    type Example = ExampleFile;

    fn shown(&self) -> Option<Shown<ExampleFile>> {
        (self.source == Source::File).then_some(self.text)
    }

    fn action(event: TextEvent<ExampleFile>) -> Action {
        Action::Text(event)
    }

    fn is_about_text(key: &str) -> bool {
        key == "variant" || key.starts_with(Source::File.prefix())
    }

    fn complete(route: Route) -> Route {
        match route.get("market") {
            Some(_) => route,
            None => route.with_first("market", Source::File.key().to_owned()),
        }
    }
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "armies";

    fn read(link: &mut LinkReader) -> Self {
        Self {
            view: link.choice("view"),
            source: link.choice("market"),
            case: link.optional_choice("judge"),
            maharajah: Table::read(link, &Table::maharajahs_opening()),
            free: Table::read(link, &Table::free_opening()),
            text: Shown::read(link),
            variant: link.text("variant").map(str::to_owned),
            records: std::array::from_fn(|index| read_record(link, Source::ALL[index].prefix())),
            sitting: Sitting::read(link),
            builder: Builder::default(),
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.choice("view", self.view);
        link.choice("market", self.source);
        link.set_if_some("judge", self.case.map(Choice::key));
        self.maharajah.write(link, &Table::maharajahs_opening());
        self.free.write(link, &Table::free_opening());
        self.text.write(link);
        link.set_if_some("variant", self.variant.as_ref());
        self.sitting.write(link);
        for (record, source) in self.records.iter().zip(Source::ALL) {
            write_record(link, record, source.prefix());
        }
    }

    fn apply(&mut self, action: Action) -> History {
        match action {
            Action::UseView(view) => self.view = view,
            Action::Judge(case) => self.case = Some(case),
            Action::PlayWith(army) => {
                self.build(Edit::Draw(Side::White, army));
                self.build(Edit::Name(Side::White, String::new()));
                self.view = View::Play;
            }
            Action::UseSource(source) => {
                self.source = source;
                self.builder.hand = Hand::Empty;
                self.sitting.show(None);
            }
            Action::Meet(presets) => {
                self.source = Source::Free;
                self.free = Table::meeting(presets);
                self.builder.hand = Hand::Empty;
                self.forget_game();
            }
            Action::Text(TextEvent::Became(id)) => self.text = Shown::Document(id),
            Action::Text(TextEvent::Replaced(text)) => {
                self.text = text;
                self.variant = None;
                self.forget_game();
            }
            Action::ChooseVariant(name) => {
                self.variant = Some(name);
                self.forget_game();
            }
            Action::Build(edit) => {
                let history = edit.history();
                self.build(edit);
                return history;
            }
            Action::Play(act) => return self.sitting.apply(&mut self.records[self.source as usize], act),
        }
        History::Step
    }
}

#[cfg(test)]
mod tests;
