//! `petak piece`.

use std::io::{self, Write};

use serde_json::json;

use super::{Failure, Outcome, tell};
use crate::{
    board::{Size, Square},
    pieces::{Man, Men, Reach, mobility::Mobility},
    service::piece::{PieceRequest, PieceView, Surroundings},
    words::count,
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
        for remark in view.terms.iter().flat_map(|term| &term.remarks) {
            tell(&format!("note: {remark}"));
        }
        let targets: Vec<String> = view.pattern(from).ends().map(|to| to.to_string()).collect();
        let name = view.card.as_ref().map(|card| card.name.as_str());
        if json {
            let answer = json!({ "name": name, "targets": targets, "mobility": view.mobility });
            return Ok(writeln!(out, "{answer}")?);
        }
        writeln!(out, "{} on {from}", name.unwrap_or(request.betza.trim()))?;
        for term in &view.terms {
            writeln!(out, "  {}: {}", term.term, term.meaning)?;
        }
        draw(&view, from, out)?;
        writeln!(out, "{}: {}", count(targets.len(), "move"), targets.join(" "))?;
        Ok(write_figures(&view, out)?)
    }
}

fn write_figures(view: &PieceView, out: &mut impl Write) -> io::Result<()> {
    let Mobility { mean, min, max, diameter, connected, colour } = view.mobility;
    let size = view.men.size();
    writeln!(out, "On the empty {size} board: mean {mean:.2}, least {min}, most {max} moves")?;
    let reach = if connected { "reaches every square" } else { "does not reach every square" };
    writeln!(out, "Diameter {diameter}; {reach}; {}", colour.in_words())
}

fn sign(view: &PieceView, from: Square, square: Square) -> char {
    let reach =
        view.pattern(from).targets.iter().find(|target| target.square == square).map(|target| target.reach);
    match (reach, view.men.at(square)) {
        _ if square == from => '@',
        (Some(Reach::Capture), _) => 'x',
        (_, Some(Man::Friend)) => 'F',
        (_, Some(Man::Enemy)) => 'E',
        (Some(Reach::Move | Reach::Raid), _) => '*',
        (Some(Reach::Guard), _) => '+',
        (Some(Reach::Blocked) | None, None) => '.',
    }
}

fn draw(view: &PieceView, from: Square, out: &mut impl Write) -> io::Result<()> {
    let size = view.men.size();
    writeln!(out)?;
    for rank in (0..size.ranks()).rev() {
        write!(out, "{:>2}", rank + 1)?;
        for file in 0..size.files() {
            write!(out, " {}", sign(view, from, Square::new(file, rank)))?;
        }
        writeln!(out)?;
    }
    write!(out, "  ")?;
    for file in 0..size.files() {
        write!(out, " {}", Square::new(file, 0).file_letter())?;
    }
    writeln!(out, "\n\n@ piece  * move  x capture  + capture only  F friend  E enemy")
}
