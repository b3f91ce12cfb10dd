//! The board as a file or a text, to take away.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{cells::Heatmap, choices::Layer, diagram::Diagram, ways};
use crate::{
    board::Square,
    pieces::{Man, diagram},
    service::piece::{PieceRequest, PieceView},
    ui::{
        browser::{
            download::{download, download_png},
            on_single_tap,
            picture::self_contained,
        },
        components::{copy::CopyButton, prose::hint},
        jobs::{Answered, use_job},
    },
};

fn as_text(view: &PieceView, from: Square, layer: Layer) -> String {
    let size = view.men.size();
    let title = view.name.as_ref().map_or(view.betza.clone(), |name| format!("{name} ({})", view.betza));
    let with_man = |square, map: &Heatmap| {
        let man = match view.men.at(square) {
            _ if square == from => "@",
            Some(Man::Friend) => "F",
            Some(Man::Enemy) => "E",
            None => "",
        };
        format!("{man}{}", map.text(size.index(square)))
    };
    let board = match Heatmap::of(view, layer, from) {
        Some(map) => {
            format!(
                "{}\nNumbers: {}\n@ piece  F friend  E enemy",
                diagram::grid(size, |square| with_man(square, &map)),
                map.meaning()
            )
        }
        None => diagram::of_moves(view.pattern(from), &view.men, from),
    };
    format!("{title} on {from}\n\n{board}\n")
}

/// Without its ending.
fn file_name(view: &PieceView) -> String {
    let name = view.name.as_ref().unwrap_or(&view.betza);
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(60).collect();
    if name.is_empty() { "piece".to_owned() } else { name }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub shown: Option<Answered<PieceRequest>>,
    pub is_current: bool,
    pub from: Square,
    pub layer: Layer,
    pub traced: Option<Square>,
}

#[component]
fn Choices(&Props { ref shown, is_current, from, layer, traced }: &Props) -> Html {
    let picture = use_node_ref();
    let view = shown.as_ref().and_then(Answered::ok);
    let traced = traced.filter(|_| layer == Layer::Moves);
    let way = use_job(view.zip(traced).and_then(|(view, to)| ways::request(view, from, to)));
    let Some((answered, view)) = shown.clone().zip(view) else { return hint("There is no piece to draw.") };
    let disabled = !is_current || way.status().is_some();
    let diagram = Diagram::new(view, from, layer, &way);
    let (width, height) = diagram.size();
    let size = (width / 2, height / 2);
    let save = |as_file: fn(String, &str, (i32, i32))| {
        let (picture, name) = (picture.clone(), file_name(view));
        on_single_tap(Callback::from(move |()| {
            if let Some(svg) = picture.cast::<Element>().and_then(|picture| self_contained(&picture)) {
                as_file(name.clone(), &svg, size);
            }
        }))
    };
    let as_svg = save(|name, svg, _| download(&format!("{name}.svg"), "image/svg+xml", svg));
    let as_png = save(|name, svg, size| download_png(format!("{name}.png"), svg, size));
    let text = move |()| answered.ok().map(|view| as_text(view, from, layer)).unwrap_or_default();
    html! {
        <>
            <div class="row">
                <button {disabled} onclick={as_svg}>{ "Save SVG" }</button>
                <button {disabled} onclick={as_png}>{ "Save PNG" }</button>
                <CopyButton label="Copy as text" {disabled} {text} />
            </div>
            { diagram.svg(&picture) }
        </>
    }
}

/// The picture is made only while this is open, so that it costs a tap nothing.
#[component]
pub fn Export(props: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let opening = is_open.setter();
    let ontoggle =
        move |event: Event| opening.set(event.target_unchecked_into::<HtmlElement>().has_attribute("open"));
    html! {
        <details class="export" {ontoggle}>
            <summary>{ "Save or copy this diagram" }</summary>
            if *is_open { <Choices ..props.clone() /> }
        </details>
    }
}
