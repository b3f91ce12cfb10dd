//! The converter's state: how the text is read and written, and which move of it is on the board.

use std::rc::Rc;

use super::{
    choices::{Listed, Names, Source},
    examples::ExampleText,
    proofing::next_doubt,
    steps::main_line_end,
};
use crate::{
    notation::{Knight, Language, Layout, Spelling, Style},
    service::notation::{
        convert::{Conversion, ConvertRequest, Destination, Export},
        game::GameView,
    },
    ui::{
        documents::{Shown, TextEvent, TextState},
        state::{Complaint, History, LinkReader, LinkWriter, PanelState},
    },
    words::count,
};

/// The most that a link may give as a game's or a half-move's number.
const HIGHEST_NUMBER: usize = 9_999_999;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub text: Shown<ExampleText>,
    pub source: Source,
    /// As it was typed; blank for the usual start.
    pub fen: String,
    /// The position that is being set up for the game on the board, as it was typed.
    pub game_start: Option<String>,
    pub destination: Destination,
    pub layout: Layout,
    pub spelling: Spelling,
    pub export: Export,
    pub listed: Listed,
    /// An index into the text's games.
    game: usize,
    /// Counts the listed moves from 1, with 0 for the start. `None` for the next doubt of a scan, or else
    /// where the reading ends.
    ply: Option<usize>,
    /// In a scan, the ply from which the next doubt is looked for.
    proofread_to: usize,
    pub is_flipped: bool,
    pub names: Names,
}

#[derive(Clone, Debug)]
pub enum Action {
    Text(TextEvent<ExampleText>),
    ReadAs(Source),
    TypeFen(String),
    SetFen(String),
    /// `None` closes the board on which it is set up.
    SetGameStart(Option<String>),
    Export(Export),
    List(Listed),
    WriteAs(Destination),
    SetLayout(Layout),
    SetStyle(Style),
    SetLanguage(Language),
    SetKnight(Knight),
    ChooseGame(usize),
    GoToPly(usize),
    /// Goes to where the reading ends, wherever that will be.
    FollowReading,
    /// Goes to the next doubt from this ply on, wherever that will be.
    FollowDoubts(usize),
    Flip,
    ShowNames(Names),
}

impl State {
    pub fn convert_request(&self, text: Rc<String>) -> ConvertRequest {
        ConvertRequest {
            text,
            from: self.source.notation(),
            fen: self.fen.clone(),
            to: self.destination,
            spelling: self.spelling,
            layout: self.layout,
            export: self.export,
            scan: None,
        }
    }

    /// The index of the game on the board, if the text has any.
    pub fn shown_game(&self, conversion: &Conversion) -> Option<usize> {
        let last = conversion.games.len().checked_sub(1)?;
        Some(self.game.min(last))
    }

    pub fn game_misfit(&self, conversion: &Conversion) -> Option<Complaint> {
        let games = || count(conversion.games.len(), "game");
        match self.shown_game(conversion) {
            Some(shown) if shown == self.game => None,
            Some(_) => Some(Complaint::changed("game", format!("The text has only {}.", games()))),
            None if self.game == 0 => None,
            None => Some(Complaint::ignored("game", "The text has no game.")),
        }
    }

    pub fn shown_ply(&self, game: &GameView) -> usize {
        match self.ply {
            Some(ply) if ply <= game.moves.len() => ply,
            _ if let Some(doubt) = next_doubt(game, self.proofread_to) => doubt,
            _ if game.stop.is_some() => game.moves.len(),
            _ => main_line_end(game),
        }
    }

    pub fn ply_misfit(&self, game: &GameView) -> Option<Complaint> {
        let cause = || format!("The game lists only {}.", count(game.moves.len(), "half-move"));
        (self.ply? > game.moves.len()).then(|| Complaint::ignored("ply", cause()))
    }

    /// Forgets what was said of the text before.
    fn show_text(&mut self, text: Shown<ExampleText>) {
        self.text = text;
        self.source = Source::Recognised;
        self.fen.clear();
        self.game_start = None;
        self.export = Export::All;
        self.listed = Listed::All;
        self.game = 0;
        self.proofread_to = 0;
        self.ply = None;
    }
}

impl TextState for State {
    type Example = ExampleText;

    fn shown(&self) -> Option<Shown<ExampleText>> {
        Some(self.text)
    }

    fn action(event: TextEvent<ExampleText>) -> Action {
        Action::Text(event)
    }

    fn start_position(&self) -> &str {
        &self.fen
    }
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "notation";

    fn read(link: &mut LinkReader) -> Self {
        Self {
            text: Shown::read(link),
            source: link.choice("from"),
            fen: link.text_or("fen", ""),
            game_start: link.text("setup").map(str::to_owned),
            export: link.choice("export"),
            listed: link.choice("list"),
            destination: link.choice("to"),
            layout: link.choice("layout"),
            spelling: Spelling {
                language: link.choice("language"),
                style: link.choice("style"),
                knight: link.choice("knight"),
            },
            game: link.number("game", 1..=HIGHEST_NUMBER).map_or(0, |number| number - 1),
            ply: link.number("ply", 0..=HIGHEST_NUMBER),
            proofread_to: link.number("doubt", 0..=HIGHEST_NUMBER).unwrap_or(0),
            is_flipped: link.flag("flip"),
            names: link.choice("names"),
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        self.text.write(link);
        link.choice("from", self.source);
        link.set_unless("fen", self.fen.as_str(), "");
        link.set_if_some("setup", self.game_start.as_ref());
        link.choice("export", self.export);
        link.choice("list", self.listed);
        link.choice("to", self.destination);
        link.choice("layout", self.layout);
        link.choice("language", self.spelling.language);
        link.choice("style", self.spelling.style);
        link.choice("knight", self.spelling.knight);
        link.set_unless("game", self.game + 1, 1);
        link.set_if_some("ply", self.ply);
        link.set_unless("doubt", self.proofread_to, 0);
        link.flag("flip", self.is_flipped);
        link.choice("names", self.names);
    }

    fn apply(&mut self, action: Action) -> History {
        let history = match action {
            Action::TypeFen(_) | Action::GoToPly(_) | Action::FollowReading | Action::FollowDoubts(_) => {
                History::Adjust
            }
            Action::SetGameStart(_) if self.game_start.is_some() => History::Adjust,
            _ => History::Step,
        };
        match action {
            Action::Text(TextEvent::Replaced(text)) => self.show_text(text),
            Action::Text(TextEvent::Became(id)) => self.text = Shown::Document(id),
            Action::ReadAs(source) => self.source = source,
            Action::TypeFen(fen) | Action::SetFen(fen) => self.fen = fen,
            Action::SetGameStart(fen) => self.game_start = fen,
            Action::Export(export) => self.export = export,
            Action::List(listed) => self.listed = listed,
            Action::WriteAs(destination) => self.destination = destination,
            Action::SetLayout(layout) => self.layout = layout,
            Action::SetStyle(style) => self.spelling.style = style,
            Action::SetLanguage(language) => self.spelling.language = language,
            Action::SetKnight(knight) => self.spelling.knight = knight,
            Action::ChooseGame(index) => {
                self.game = index;
                self.proofread_to = 0;
                self.game_start = None;
                self.ply = None;
            }
            Action::GoToPly(ply) => self.ply = Some(ply),
            Action::FollowReading => self.ply = None,
            Action::FollowDoubts(ply) => {
                self.proofread_to = ply;
                self.ply = None;
            }
            Action::Flip => self.is_flipped = !self.is_flipped,
            Action::ShowNames(names) => self.names = names,
        }
        history
    }
}
