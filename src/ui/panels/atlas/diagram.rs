//! The board as one picture, with its title, its coordinates and its legend. A square is 100 wide.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::{
    cells::{Heatmap, cells, signs},
    choices::Layer,
    ways::{self, corner},
};
use crate::{
    board::Square,
    service::piece::{PieceView, WaysRequest},
    ui::{
        components::{board::Cell, marks::Sign},
        jobs::{Answered, Job},
    },
};

/// Round the board, where the coordinates stand.
const MARGIN: i32 = 50;
const TITLE_HEIGHT: i32 = 110;
const ROW_HEIGHT: i32 = 60;
const LEGEND_COLUMN: i32 = 400;
const LEAST_WIDTH: i32 = 900;
const SWATCH_WIDTH: i32 = 80;

fn moved(x: i32, y: i32, inside: Html) -> Html {
    html!(<g transform={format!("translate({x} {y})")}>{ inside }</g>)
}

/// XML cannot hold a control character.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

pub struct Diagram<'a> {
    view: &'a PieceView,
    cells: Vec<Cell>,
    way: Html,
    heatmap: Option<Heatmap>,
    /// Only those that the board has.
    signs: BTreeSet<Sign>,
}

impl<'a> Diagram<'a> {
    pub fn new(view: &'a PieceView, from: Square, layer: Layer, way: &Job<Answered<WaysRequest>>) -> Self {
        let mut signs = signs(view, from);
        signs.extend(ways::signs(way));
        let heatmap = Heatmap::of(view, layer, from);
        Self { view, cells: cells(view, from, layer), way: ways::drawing(way), heatmap, signs }
    }

    fn board_size(&self) -> (i32, i32) {
        let size = self.view.men.size();
        (100 * i32::from(size.files()), 100 * i32::from(size.ranks()))
    }

    fn width(&self) -> i32 {
        LEAST_WIDTH.max(self.board_size().0 + 2 * MARGIN)
    }

    fn legend_columns(&self) -> i32 {
        (self.width() - 2 * MARGIN) / LEGEND_COLUMN
    }

    fn legend_top(&self) -> i32 {
        TITLE_HEIGHT + self.board_size().1 + MARGIN + 10
    }

    pub fn size(&self) -> (i32, i32) {
        let rows = match self.heatmap {
            Some(_) => 2,
            None => (self.signs.len() as i32 + self.legend_columns() - 1) / self.legend_columns(),
        };
        (self.width(), self.legend_top() + rows * ROW_HEIGHT + 20)
    }

    /// A line of text in the middle, made smaller if it would not fit.
    fn centred(&self, class: &'static str, text: &str, y: i32, largest: i32) -> Html {
        // No font's letters are wider, on average, than two thirds of its size.
        let fitting = 3 * (self.width() - MARGIN) / (2 * text.chars().count().max(1) as i32);
        let font_size = largest.min(fitting).max(1).to_string();
        moved(self.width() / 2, y, html!(<text {class} font-size={font_size}>{ printable(text) }</text>))
    }

    fn title(&self) -> Html {
        let PieceView { name, betza, .. } = self.view;
        match name {
            Some(name) => {
                html!(
                    <>{ self.centred("piece-name", name, 38, 42) }{ self.centred("betza", betza, 82, 28) }</>
                )
            }
            None => self.centred("betza", betza, 60, 42),
        }
    }

    fn board(&self) -> Html {
        let size = self.view.men.size();
        let (width, height) = self.board_size();
        let square = |(square, cell): (Square, &Cell)| {
            let (x, y) = corner(size, square);
            let class = classes!(square.is_dark().then_some("dark"), cell.class.clone());
            moved(
                x,
                y,
                html!(<g {class}><rect width="100" height="100" />{ for cell.layers.iter().cloned() }</g>),
            )
        };
        let file = |file: u8| {
            let name = Square::new(file, 0).file_letter();
            moved(
                100 * i32::from(file) + 50,
                height + MARGIN / 2,
                html!(<text class="coordinate">{ name }</text>),
            )
        };
        let rank = |rank: u8| {
            let y = height - 100 * i32::from(rank) - 50;
            moved(-MARGIN / 2, y, html!(<text class="coordinate">{ rank + 1 }</text>))
        };
        let (width, height) = (width.to_string(), height.to_string());
        html! {
            <>
                // An inner picture cuts off a path that goes round an edge.
                <svg width={width.clone()} height={height.clone()}>
                    { for size.squares().zip(&self.cells).map(square) }
                    { self.way.clone() }
                </svg>
                <rect class="frame" {width} {height} />
                { for (0..size.files()).map(file) }
                { for (0..size.ranks()).map(rank) }
            </>
        }
    }

    fn heat_legend(&self, heatmap: &Heatmap) -> Html {
        let left = (self.width() - SWATCH_WIDTH * heatmap.scale.swatches().count() as i32) / 2;
        let swatch = |(index, (class, text)): (i32, (String, String))| {
            let swatch = html! {
                <g {class}>
                    <rect width={SWATCH_WIDTH.to_string()} height="50" />
                    <text class="swatch" x={(SWATCH_WIDTH / 2).to_string()} y="25">{ text }</text>
                </g>
            };
            moved(left + SWATCH_WIDTH * index, 0, swatch)
        };
        html! {
            <>
                { for (0..).zip(heatmap.scale.swatches()).map(swatch) }
                { self.centred("meaning", &heatmap.meaning(), ROW_HEIGHT + 25, 28) }
            </>
        }
    }

    fn sign_legend(&self) -> Html {
        let columns = self.legend_columns();
        let entry = |(index, sign): (i32, &Sign)| {
            let entry = html! {
                <>
                    <g transform="scale(.5)"><rect width="100" height="100" rx="10" />{ sign.sample() }</g>
                    <text class="entry" x="64" y="25">{ sign.name() }</text>
                </>
            };
            moved(MARGIN + LEGEND_COLUMN * (index % columns), ROW_HEIGHT * (index / columns), entry)
        };
        (0..).zip(&self.signs).map(entry).collect()
    }

    pub fn svg(&self, node: &NodeRef) -> Html {
        let (width, height) = self.size();
        let legend =
            self.heatmap.as_ref().map_or_else(|| self.sign_legend(), |heatmap| self.heat_legend(heatmap));
        html! {
            <svg
                class="diagram"
                ref={node}
                role="img"
                aria-label="The diagram as it is saved"
                width={(width / 2).to_string()}
                height={(height / 2).to_string()}
                viewBox={format!("0 0 {width} {height}")}
            >
                <rect class="paper" width={width.to_string()} height={height.to_string()} />
                { self.title() }
                { moved((width - self.board_size().0) / 2, TITLE_HEIGHT, self.board()) }
                { moved(0, self.legend_top(), legend) }
            </svg>
        }
    }
}
