//! `petak piece`.

use std::io::Write;

use serde_json::json;

use super::{Failure, Outcome};
use crate::{
    board::{Size, Square},
    service::atlas::{Man, Men, Reach, Survey, View},
    words::count,
};

/// Show a piece's moves on a board, and its figures
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  petak piece BN\n  petak piece mRcpR --board 9x10 --from b3 --friends b5 --enemies b8"
)]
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
    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let in_option = |option: &'static str| move |cause: String| format!("--{option}: {cause}");
        let size: Size = self.board.parse().map_err(in_option("board"))?;
        let from = self.from.map_or(Ok(size.centre()), |from| from.parse()).map_err(in_option("from"))?;
        let friends = Square::parse_list(&self.friends.join(",")).map_err(in_option("friends"))?;
        let enemies = Square::parse_list(&self.enemies.join(",")).map_err(in_option("enemies"))?;
        let men = Men::around(from, size, &friends, &enemies)?;
        let survey =
            Survey { betza: self.betza, name: String::new(), from, men, hurdles: false, rival: None };
        let view = survey.answer().map_err(|fault| Failure::at(&survey.betza, &fault))?;
        view.terms
            .iter()
            .flat_map(|term| &term.remarks)
            .for_each(|remark| super::tell(&format!("note: {remark}")));
        let targets: Vec<String> = view
            .targets
            .iter()
            .filter(|target| target.is_legal())
            .map(|target| target.square.to_string())
            .collect();
        let name = view.card.as_ref().map(|card| card.name.as_str());
        if json {
            return Ok(writeln!(
                out,
                "{}",
                json!({ "name": name, "targets": targets, "mobility": view.mobility })
            )?);
        }
        writeln!(out, "{} on {from}", name.unwrap_or(survey.betza.trim()))?;
        for term in &view.terms {
            writeln!(out, "  {}: {}", term.term, term.meaning)?;
        }
        draw(&view, from, out)?;
        let figures = view.mobility;
        writeln!(out, "{}: {}", count(targets.len(), "move"), targets.join(" "))?;
        writeln!(
            out,
            "On the empty {size} board: mean {:.2}, least {}, most {} moves",
            figures.mean, figures.min, figures.max
        )?;
        let reach = if figures.connected { "reaches every square" } else { "does not reach every square" };
        Ok(writeln!(out, "Diameter {}; {reach}; {}", figures.diameter, figures.colour.in_words())?)
    }
}

fn draw(view: &View, from: Square, out: &mut impl Write) -> std::io::Result<()> {
    let size = view.men.size();
    let sign = |square| match (
        view.targets.iter().find(|target| target.square == square).map(|target| target.reach),
        view.men.at(square),
    ) {
        _ if square == from => '@',
        (Some(Reach::Capture), _) => 'x',
        (_, Some(Man::Friend)) => 'F',
        (_, Some(Man::Enemy)) => 'E',
        (Some(Reach::Move), _) => '*',
        (Some(Reach::Guard), _) => '+',
        _ => '.',
    };
    let row =
        |sign: &dyn Fn(u8) -> char| (0..size.files()).flat_map(|file| [' ', sign(file)]).collect::<String>();
    writeln!(out)?;
    for rank in (0..size.ranks()).rev() {
        writeln!(out, "{:>2}{}", rank + 1, row(&|file| sign(Square::new(file, rank))))?;
    }
    writeln!(out, "  {}", row(&|file| Square::new(file, 0).file_letter()))?;
    writeln!(out, "\n@ piece  * move  x capture  + capture only  F friend  E enemy")
}
