//! The atlas's state: a piece on a board among other men, and the search of the cards.

use super::choices::{Example, Layer, Tool};
use crate::{
    board::{Size, Square},
    pieces::{
        Man, Men, Move,
        atlas::{Family, Tradition},
    },
    service::{
        cards::Search,
        piece::{PieceRequest, Surroundings},
    },
    ui::state::{Choice, Complaint, History, LinkReader, LinkWriter, PanelState},
};

const OPENING_PIECE: &str = "BN";
const USUAL_RIVAL: &str = "Q";

/// The other men on the board.
#[derive(Clone, Debug, PartialEq)]
enum Bystanders {
    /// None, or for a hopper some hurdles near it.
    Automatic,
    /// Those hurdles, which stay where they are while the hopper moves, and go when it goes.
    Hurdles(Men),
    Placed(Men),
}

impl Bystanders {
    fn men(&self) -> Option<&Men> {
        match self {
            Self::Automatic => None,
            Self::Hurdles(men) | Self::Placed(men) => Some(men),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub betza: String,
    /// Of a piece that was picked, and not typed.
    pub name: Option<String>,
    pub size: Size,
    /// Until the user has moved it, the piece stands in the middle.
    from: Option<Square>,
    bystanders: Bystanders,
    pub layer: Layer,
    rival: String,
    pub tool: Tool,
    /// The square whose path stays drawn.
    pub traced: Option<Square>,
    pub search: Search,
    /// Whether the piece's report takes the place of the board and the cards.
    pub is_report: bool,
    /// It is not in the link.
    pub reply: Option<Reply>,
}

/// What the last tap is told, if it did not simply move the piece.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The man on whom the piece was put in vain.
    InTheWay(Man, Square),
    /// The moves that the tap may have meant.
    Choose(Vec<Move>),
    Passed,
}

#[derive(Clone, Debug)]
pub enum Action {
    Show(Example),
    Pick {
        betza: String,
        name: Option<String>,
    },
    /// Leads here from another panel.
    Open {
        betza: String,
        name: Option<String>,
        size: Size,
    },
    /// Names the piece on the board, which stays as it stands.
    Name {
        betza: String,
        name: String,
    },
    TypePiece(String),
    TypeRival(String),
    ShowLayer(Layer),
    Use(Tool),
    /// `shown` are the men on the screen, of which the state knows no hurdles yet.
    Put {
        tool: Tool,
        square: Square,
        shown: Men,
    },
    Play {
        played: Move,
        shown: Men,
    },
    /// Lets the user choose among moves, or with none takes that choice away.
    Offer(Vec<Move>),
    ClearMen,
    Resize(Size),
    TypeQuery(String),
    Filter(Option<Tradition>),
    FilterFamily(Option<Family>),
    ShowAllCards,
    Report(bool),
}

/// The link to a piece in the atlas.
pub fn link_to_piece(betza: &str, name: Option<&str>, size: Size) -> String {
    State::link_after(Action::Open { betza: betza.to_owned(), name: name.map(str::to_owned), size })
}

impl State {
    pub fn square(&self) -> Square {
        self.from.unwrap_or(self.size.centre())
    }

    /// The piece to compare with, while the board shows that.
    pub fn rival(&self) -> Option<&str> {
        (self.layer == Layer::Difference).then_some(&self.rival)
    }

    pub fn request(&self) -> PieceRequest {
        let hurdles = Surroundings::Hurdles(self.size, self.square());
        PieceRequest {
            betza: self.betza.clone(),
            name: self.name.clone(),
            surroundings: self.bystanders.men().cloned().map_or(hurdles, Surroundings::Placed),
            rival: self.rival().map(str::to_owned),
            with_distances: self.layer == Layer::Distances,
        }
    }

    fn change_piece(&mut self, betza: String, name: Option<String>) {
        self.betza = betza;
        self.name = name;
        self.traced = None;
        // An emptied board is not worth keeping, and would leave a hopper without its hurdle.
        if !matches!(&self.bystanders, Bystanders::Placed(men) if !men.is_empty()) {
            self.bystanders = Bystanders::Automatic;
        }
    }

    fn men(&self, shown: &Men) -> Men {
        let mut men = self.bystanders.men().cloned().unwrap_or_else(|| shown.resized(self.size));
        men.set(self.square(), None);
        men
    }

    /// `men` are without any that the move captures.
    fn move_piece(&mut self, to: Square, men: Men) {
        if let Some(man) = men.at(to) {
            self.reply = Some(Reply::InTheWay(man, to));
            return;
        }
        self.from = Some(to);
        self.traced = None;
        self.bystanders = match self.bystanders {
            Bystanders::Placed(_) => Bystanders::Placed(men),
            Bystanders::Automatic | Bystanders::Hurdles(_) if men.is_empty() => Bystanders::Automatic,
            Bystanders::Automatic | Bystanders::Hurdles(_) => Bystanders::Hurdles(men),
        };
    }

    fn play(&mut self, Move { to, takes }: Move, mut men: Men) {
        if to == self.square() && takes.is_empty() {
            self.reply = Some(Reply::Passed);
            return;
        }
        takes.iter().for_each(|&taken| men.set(taken, None));
        // New victims would at once take the place of the last one, as if nothing had happened.
        if men.is_empty() && !takes.is_empty() {
            self.bystanders = Bystanders::Placed(men.clone());
        }
        self.move_piece(to, men);
    }

    /// Paths are drawn among the moves, and not on a heatmap.
    fn use_tool(&mut self, tool: Tool) {
        self.tool = tool;
        if tool == Tool::Path {
            self.layer = Layer::Moves;
        }
    }

    /// A second tap takes the path away again.
    fn trace(&mut self, square: Square) {
        self.traced = (self.traced != Some(square)).then_some(square);
    }

    fn put(&mut self, tool: Tool, square: Square, mut men: Men) {
        let man = match tool {
            Tool::Piece => return self.move_piece(square, men),
            Tool::Path => return self.trace(square),
            _ if square == self.square() => return,
            Tool::Friend => Man::Friend,
            Tool::Enemy => Man::Enemy,
        };
        // A second tap takes the man away again.
        men.set(square, if men.at(square) == Some(man) { None } else { Some(man) });
        self.bystanders = Bystanders::Placed(men);
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
        self.traced = None;
        let mut men = match &self.bystanders {
            Bystanders::Placed(men) => Some(men.resized(size)),
            Bystanders::Automatic | Bystanders::Hurdles(_) => None,
        };
        // A piece that has lost its square takes no man's, unless the board is full.
        let is_free = |&square: &Square| men.as_ref().is_none_or(|men| men.at(square).is_none());
        let wanted = self.from.filter(|&from| size.contains(from)).into_iter().chain([size.centre()]);
        let from = wanted.chain(size.squares()).find(is_free).unwrap_or(size.centre());
        men.iter_mut().for_each(|men| men.set(from, None));
        self.from = Some(from);
        self.bystanders = men.map_or(Bystanders::Automatic, Bystanders::Placed);
    }
}

fn read_bystanders(link: &mut LinkReader, size: Size, piece: Square) -> Bystanders {
    match (read_men(link, size, piece), link.flag("hurdles")) {
        (Some(men), true) => Bystanders::Hurdles(men),
        (Some(men), false) => Bystanders::Placed(men),
        (None, are_hurdles) => {
            if are_hurdles {
                link.complain(Complaint::ignored("hurdles", "The link places no men."));
            }
            Bystanders::Automatic
        }
    }
}

fn read_men(link: &mut LinkReader, size: Size, piece: Square) -> Option<Men> {
    let mut men = None;
    for (key, man) in [("friends", Man::Friend), ("enemies", Man::Enemy)] {
        if link.text(key).is_some() {
            let before = men.unwrap_or_else(|| Men::empty(size));
            let add = |text| before.clone().adding(man, &Square::parse_list(text)?, piece);
            men = Some(link.read(key, add).unwrap_or(before));
        }
    }
    men
}

/// An empty value stands for all.
fn read_filter<C: Choice>(link: &mut LinkReader, key: &'static str) -> Option<C> {
    let chosen = link.read(key, |text| match text {
        "" => Ok(None),
        choice => LinkReader::parse_choice(choice).map(Some),
    });
    chosen.flatten()
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "atlas";

    fn read(link: &mut LinkReader) -> Self {
        let name = link.text("name").filter(|name| !name.is_empty());
        let size = link.parsed("board").unwrap_or(Size::CHESS);
        let from = link.read("from", |text| size.check(text.parse()?));
        let tradition = read_filter(link, "tradition");
        let family = read_filter(link, "family");
        Self {
            // A name alone is no Betza string, and its fault offers the right one.
            betza: link.text_or("piece", name.unwrap_or(OPENING_PIECE)),
            name: name.map(str::to_owned),
            size,
            from,
            bystanders: read_bystanders(link, size, from.unwrap_or(size.centre())),
            layer: link.choice("view"),
            rival: link.text_or("versus", USUAL_RIVAL),
            tool: link.choice("tool"),
            traced: link.read("path", |text| size.check(text.parse()?)),
            search: Search { query: link.text_or("q", ""), tradition, family },
            is_report: link.flag("report"),
            reply: None,
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.set("piece", &self.betza);
        link.set_if_some("name", self.name.as_ref());
        link.set_if_some("from", self.from);
        if let Some(men) = self.bystanders.men() {
            link.set("friends", LinkWriter::joined(men.all(Man::Friend)));
            link.list("enemies", men.all(Man::Enemy));
        }
        link.flag("hurdles", matches!(self.bystanders, Bystanders::Hurdles(_)));
        link.set_unless("board", self.size, Size::CHESS);
        link.choice("view", self.layer);
        link.set_unless("versus", self.rival.as_str(), USUAL_RIVAL);
        link.choice("tool", self.tool);
        link.set_if_some("path", self.traced);
        link.set_unless("q", self.search.query.as_str(), "");
        link.set_if_some("tradition", self.search.tradition.map(Tradition::key));
        link.set_if_some("family", self.search.family.map(Family::key));
        link.flag("report", self.is_report);
    }

    fn apply(&mut self, action: Action) -> History {
        let history = match action {
            Action::TypePiece(_) | Action::TypeRival(_) | Action::TypeQuery(_) | Action::Use(_) => {
                History::Adjust
            }
            _ => History::Step,
        };
        self.reply = None;
        // Every other action is about the board or the cards.
        self.is_report = false;
        match action {
            Action::Show(Example { betza, layer, .. }) => {
                *self = Self { betza: betza.to_owned(), layer, tool: self.tool, ..Self::opening() };
            }
            Action::Pick { betza, name } => self.change_piece(betza, name),
            Action::Open { betza, name, size } => {
                self.change_piece(betza, name);
                if size != self.size {
                    self.resize(size);
                }
            }
            Action::Name { betza, name } => {
                self.betza = betza;
                self.name = Some(name);
            }
            Action::TypePiece(betza) => self.change_piece(betza, None),
            Action::TypeRival(betza) => self.rival = betza,
            Action::ShowLayer(layer) => self.layer = layer,
            Action::Use(tool) => self.use_tool(tool),
            // The tap was on a larger board that is still on the screen.
            Action::Put { square, .. } if !self.size.contains(square) => {}
            Action::Play { shown, .. } if shown.size() != self.size => {}
            Action::Put { tool, square, shown } => self.put(tool, square, self.men(&shown)),
            Action::Play { played, shown } => self.play(played, self.men(&shown)),
            Action::Offer(moves) => self.reply = (!moves.is_empty()).then_some(Reply::Choose(moves)),
            Action::ClearMen => self.bystanders = Bystanders::Placed(Men::empty(self.size)),
            Action::Resize(size) => self.resize(size),
            Action::TypeQuery(query) => self.search.query = query,
            Action::Filter(tradition) => self.search.tradition = tradition,
            Action::FilterFamily(family) => self.search.family = family,
            Action::Report(is_report) => self.is_report = is_report,
            Action::ShowAllCards => self.search = Search::default(),
        }
        history
    }
}

#[cfg(test)]
mod tests;
