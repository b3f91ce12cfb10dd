//! `petak piece`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Failure, Outcome, tell};
use crate::{
    board::{Size, Square},
    pieces::{Men, Move, diagram, mobility::Mobility},
    service::piece::{PieceRequest, PieceView, Surroundings},
};

/// Show a piece's moves on a board, and its figures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  petak piece BN
  petak piece mRcpR --board 9x10 --from b3 --friends b5 --enemies b8")]
pub struct Arguments {
    /// The piece in Betza notation
    betza: String,
    /// Files x ranks, from 3x3 to 16x16
    #[arg(long, default_value = "8x8")]
    board: String,
    /// The piece's square [default: the middle, d4 on 8x8]
    #[arg(long)]
    from: Option<String>,
    /// Squares of the piece's own side, such as a1,b2
    #[arg(long)]
    friends: Vec<String>,
    /// Squares of the other side
    #[arg(long)]
    enemies: Vec<String>,
}

impl Arguments {
    /// With the piece's square.
    fn request(self) -> Result<(PieceRequest, Square), Failure> {
        let size: Size = self.board.parse().map_err(Failure::in_option("board"))?;
        let from = match self.from {
            Some(from) => from.parse().map_err(Failure::in_option("from"))?,
            None => size.centre(),
        };
        let friends = Square::parse_list(&self.friends.join(",")).map_err(Failure::in_option("friends"))?;
        let enemies = Square::parse_list(&self.enemies.join(",")).map_err(Failure::in_option("enemies"))?;
        let men = Men::around(from, size, &friends, &enemies).map_err(Failure::refused)?;
        let surroundings = Surroundings::Placed(men);
        Ok((
            PieceRequest { betza: self.betza, name: None, surroundings, rival: None, with_distances: false },
            from,
        ))
    }

    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let (request, from) = self.request()?;
        let view = request.answer().map_err(|fault| Failure::at(&request.betza, &fault))?;
        for remark in view.terms.iter().flat_map(|term| &term.remarks).chain(&view.elsewhere) {
            tell(&format!("note: {remark}"));
        }
        let name = view.name.as_deref();
        if json {
            let targets: Vec<String> = view.pattern(from).ends().map(|to| to.to_string()).collect();
            let mut moves: Vec<_> = view.pattern(from).moves().iter().map(spelled).collect();
            moves.sort();
            let moves: Vec<Value> =
                moves.iter().map(|(to, takes)| json!({ "to": to, "takes": takes })).collect();
            let answer =
                json!({ "name": name, "targets": targets, "moves": moves, "mobility": view.mobility });
            return Ok(writeln!(out, "{answer}")?);
        }
        writeln!(out, "{} on {from}", name.unwrap_or(&view.betza))?;
        for term in &view.terms {
            writeln!(out, "  {}: {}", term.term, term.meaning)?;
            for (number, leg) in (1..).zip(&term.legs) {
                writeln!(out, "    {number}. {leg}")?;
            }
        }
        writeln!(out, "\n{}", diagram::of_moves(view.pattern(from), &view.men, from))?;
        Ok(write_figures(&view, out)?)
    }
}

/// Its end and the men that it takes, which are sorted as plain strings.
fn spelled(Move { to, takes }: &Move) -> (String, Vec<String>) {
    let mut takes: Vec<String> = takes.iter().map(Square::to_string).collect();
    takes.sort();
    (to.to_string(), takes)
}

fn write_figures(view: &PieceView, out: &mut impl Write) -> io::Result<()> {
    let Mobility { mean, min, max, diameter, connected, colour } = view.mobility;
    let size = view.men.size();
    writeln!(out, "On the empty {size} board: mean {mean:.2}, least {min}, most {max} moves")?;
    let reach = if connected { "reaches every square" } else { "does not reach every square" };
    writeln!(out, "Diameter {diameter}; {reach}; {}", colour.in_words())
}
