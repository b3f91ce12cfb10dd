//! The atlas's state: a piece on a board among other men, and the search of the cards.

use crate::{
    board::{Size, Square},
    pieces::{Man, Men, atlas::Tradition},
    service::{
        cards::CardsRequest,
        piece::{PieceRequest, Surroundings},
    },
    ui::state::{Choice, History, LinkReader, LinkWriter, PanelState, choices},
};

const OPENING_PIECE: &str = "BN";
const USUAL_RIVAL: &str = "Q";

/// What the board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Moves,
    Counts,
    Distances,
    Difference,
}

choices!(Layer {
    Moves: "moves", "Moves";
    Counts: "count", "Mobility";
    Distances: "distance", "Distance";
    Difference: "difference", "Compare";
});

/// What a tap puts on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Piece,
    Friend,
    Enemy,
}

choices!(Tool {
    Piece: "piece", "Piece";
    Friend: "friend", "Friend";
    Enemy: "enemy", "Enemy";
});

impl Choice for Tradition {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.key()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Chess => "Chess",
            Self::Basis => "Basis of 17",
            Self::Maharajah => "Maharajah",
            Self::Shatranj => "Shatranj",
            Self::Xiangqi => "Xiangqi",
            Self::Shogi => "Shogi",
            Self::Fairy => "Fairy",
            Self::Janggi => "Janggi",
            Self::ChuShogi => "Chu shogi",
            Self::DifferentArmies => "Different armies",
            Self::OmegaChess => "Omega chess",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub label: &'static str,
    pub betza: &'static str,
    pub layer: Layer,
}

pub const EXAMPLES: [Example; 5] = [
    Example { label: "Archbishop", betza: "BN", layer: Layer::Moves },
    Example { label: "Knight’s distances", betza: "N", layer: Layer::Distances },
    Example { label: "Cannon", betza: "mRcpR", layer: Layer::Moves },
    Example { label: "Nightrider’s mobility", betza: "NN", layer: Layer::Counts },
    Example { label: "Your own", betza: "fhNbRmF", layer: Layer::Moves },
];

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub betza: String,
    /// Of a piece that was picked, and not typed.
    pub name: Option<String>,
    pub size: Size,
    /// Until the user has moved it, the piece stands in the middle.
    from: Option<Square>,
    /// Until the user has placed any, a hopper is given its hurdles.
    men: Option<Men>,
    pub layer: Layer,
    rival: String,
    pub tool: Tool,
    pub search: CardsRequest,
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
    TypePiece(String),
    TypeRival(String),
    ShowLayer(Layer),
    Use(Tool),
    /// `shown` are the men on the screen: a hopper's hurdles become the user's at the first change.
    Put {
        tool: Tool,
        square: Square,
        shown: Men,
    },
    ClearMen,
    Resize(Size),
    TypeQuery(String),
    Filter(Option<Tradition>),
    ShowAllCards,
}

/// The link to a piece in the atlas.
pub fn link_to_piece(betza: &str, name: Option<&str>, size: Size) -> String {
    State::link_after(Action::Open { betza: betza.to_owned(), name: name.map(str::to_owned), size })
}

impl State {
    fn square(&self) -> Square {
        self.from.unwrap_or(self.size.centre())
    }

    /// The piece to compare with, while the board shows that.
    pub fn rival(&self) -> Option<&str> {
        (self.layer == Layer::Difference).then_some(&self.rival)
    }

    pub fn request(&self) -> PieceRequest {
        PieceRequest {
            betza: self.betza.clone(),
            name: self.name.clone(),
            from: self.square(),
            surroundings: self.men.clone().map_or(Surroundings::Hurdles(self.size), Surroundings::Placed),
            rival: self.rival().map(str::to_owned),
        }
    }

    fn change_piece(&mut self, betza: String, name: Option<String>) {
        self.betza = betza;
        self.name = name;
        // An emptied board is not worth keeping, and would leave a hopper without its hurdle.
        self.men.take_if(|men| men.is_empty());
    }

    /// The piece's own square holds no other man.
    fn place(&mut self, mut men: Men) {
        men.set(self.square(), None);
        self.men = Some(men);
    }

    fn put(&mut self, tool: Tool, square: Square, shown: &Men) {
        let mut men = self.men.clone().unwrap_or_else(|| shown.resized(self.size));
        let man = match tool {
            Tool::Friend => Man::Friend,
            Tool::Enemy => Man::Enemy,
            Tool::Piece => {
                self.from = Some(square);
                if !men.is_empty() {
                    self.place(men);
                }
                return;
            }
        };
        // A second tap takes the man away again.
        men.set(square, if men.at(square) == Some(man) { None } else { Some(man) });
        self.place(men);
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
        self.from = Some(self.from.filter(|&from| size.contains(from)).unwrap_or(size.centre()));
        if let Some(men) = self.men.take() {
            self.place(men.resized(size));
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

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "atlas";

    fn read(link: &mut LinkReader) -> Self {
        let name = link.text("name").filter(|name| !name.is_empty());
        let size = link.parsed("board").unwrap_or(Size::CHESS);
        let from = link.read("from", |text| size.check(text.parse()?));
        let tradition = link.read("tradition", |text| match text {
            "" => Ok(None),
            key => LinkReader::parse_choice(key).map(Some),
        });
        Self {
            // A name alone is no Betza string, and its fault offers the right one.
            betza: link.text_or("piece", name.unwrap_or(OPENING_PIECE)),
            name: name.map(str::to_owned),
            size,
            from,
            men: read_men(link, size, from.unwrap_or(size.centre())),
            layer: link.choice("view"),
            rival: link.text_or("versus", USUAL_RIVAL),
            tool: link.choice("tool"),
            search: CardsRequest { query: link.text_or("q", ""), tradition: tradition.flatten() },
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.set("piece", &self.betza);
        link.set_if_some("name", self.name.as_ref());
        link.set_if_some("from", self.from);
        if let Some(men) = &self.men {
            link.set("friends", LinkWriter::joined(men.all(Man::Friend)));
            link.list("enemies", men.all(Man::Enemy));
        }
        link.set_unless("board", self.size, Size::CHESS);
        link.choice("view", self.layer);
        link.set_unless("versus", self.rival.as_str(), USUAL_RIVAL);
        link.choice("tool", self.tool);
        link.set_unless("q", self.search.query.as_str(), "");
        link.set_if_some("tradition", self.search.tradition.map(Tradition::key));
    }

    fn apply(&mut self, action: Action) -> History {
        let history = match action {
            Action::TypePiece(_) | Action::TypeRival(_) | Action::TypeQuery(_) | Action::Use(_) => {
                History::Adjust
            }
            _ => History::Step,
        };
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
            Action::TypePiece(betza) => self.change_piece(betza, None),
            Action::TypeRival(betza) => self.rival = betza,
            Action::ShowLayer(layer) => self.layer = layer,
            Action::Use(tool) => self.tool = tool,
            Action::Put { tool, square, shown } if self.size.contains(square) => {
                self.put(tool, square, &shown)
            }
            // The tap was on a larger board that is still on the screen.
            Action::Put { .. } => {}
            Action::ClearMen => self.men = Some(Men::empty(self.size)),
            Action::Resize(size) => self.resize(size),
            Action::TypeQuery(query) => self.search.query = query,
            Action::Filter(tradition) => self.search.tradition = tradition,
            Action::ShowAllCards => self.search = CardsRequest::default(),
        }
        history
    }
}

#[cfg(test)]
mod tests;
