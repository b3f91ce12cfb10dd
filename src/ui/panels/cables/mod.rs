//! The cable puzzle: a seeded puzzle or a box of one's own, to play or to have solved.

mod drawing;
mod graph;
mod play;

use yew::prelude::*;

use crate::{
    fault::Edit,
    service::cables::{PAGE, Supply, Unpack, Unpacked},
    ui::{
        browser::fresh_seed,
        components::{
            controls::{CopyButton, choice_menu, pager, switch},
            editor::{self, Editor, too_long},
            feedback::{FaultNote, notices, refusal, status},
        },
        draft::use_draft,
        job::use_job,
        route::{Choice, Link, Page, Route},
    },
};

const SOURCES: [Choice<bool>; 2] = [("puzzle", "A puzzle", false), ("own", "Your box", true)];
const VIEWS: [Choice<bool>; 2] = [("play", "Play", false), ("solve", "Solve", true)];
const SIZES: [Choice<usize>; 4] =
    [("6", "6 cables", 6), ("9", "9 cables", 9), ("12", "12 cables", 12), ("16", "16 cables", 16)];

const EXAMPLES: &[Choice<&str>] = &[
    ("three", "Three cables", "[-->\n{---]\n>----{\n"),
    ("ring", "A long way round", "(-] ]--> >-} }--) )-[ [---< <-{ {--(\n"),
    ("none", "No strand", "[-] [--] (-> >--) {-{\n"),
    (
        "drawer",
        "A real drawer",
        "USB-C male - HDMI female\nVGA male - DVI female\nHDMI male - DVI male\nUSB-A male - USB-C female\nVGA female - VGA female\n",
    ),
];

fn start_over(route: &mut Route) {
    route.remove(&["strand", "page"]);
}

fn solution(unpacked: &Unpacked, first: usize) -> Html {
    let strands = unpacked.solution.chunk_by(|a, b| a.0 == b.0).map(|strand| {
        let links =
            strand.iter().map(|(_, shown)| html!(<span class="link">{ drawing::cable(shown) }</span>));
        html!(<div class="strand">{ for links }</div>)
    });
    let text = unpacked.text.clone();
    html! {
        <div class="solution">
            <div>
                <p class={if unpacked.strands > 1 { "notice" } else { "verdict" }} role="status">
                    { &unpacked.verdict }
                </p>
                { for strands }
                if !unpacked.adapters.is_empty() {
                    <h2>
                        { if unpacked.adapters.len() + 1 < unpacked.strands { "The first of the extra cables" } else { "The extra cables" } }
                    </h2>
                    <div class="tray">{ for unpacked.adapters.iter().map(drawing::cable) }</div>
                }
                <div
                    class="row"
                >
                    <CopyButton label="Copy as text" text={move |()| text.clone()} />
                </div>
            </div>
            { graph::graph(unpacked, first) }
        </div>
    }
}

#[component]
pub fn Cables(page: &Page) -> Html {
    let (mut link, navigator) = (Link::new(&page.route), &page.navigator);
    let draft = use_draft(page, &mut link, "cables", EXAMPLES, start_over);
    let (is_own, is_solving, size) =
        (link.choice("box", &SOURCES), link.choice("view", &VIEWS), link.choice("size", &SIZES));
    let seed = link.number("seed", 0..=999_999_999).unwrap_or(1) as u64;
    let supply = if is_own { Supply::Text(draft.text.clone()) } else { Supply::Puzzle { seed, size } };
    let refused = too_long(draft.text.len()).filter(|_| is_own);
    let first = (link.number("page", 1..=9_999_999).unwrap_or(1) - 1) * PAGE;
    let strand = link.read("strand", play::read).unwrap_or_default();
    let job = use_job(Some(Unpack { supply, strand, first }).filter(|_| refused.is_none()));
    let unpacked = job.answer().and_then(|answer| answer.as_ref().ok());
    let fault = job.current().and_then(|answer| answer.as_ref().err());
    let items =
        unpacked.map_or(0, |unpacked| unpacked.total - if is_solving { 0 } else { unpacked.strand.len() });
    let (first, pages) = pager(page, &mut Link::new(&page.route), items, PAGE);
    let anew = |key: &'static str| {
        navigator.step(move |route, value: String| {
            start_over(route);
            route.set(key, value);
        })
    };
    let (text, editor) = (
        draft.text.clone(),
        editor::Props { mark: fault.map(|fault| fault.span.clone()), ..draft.editor("Your cables") },
    );
    let on_edit = draft.replace.reform(move |edit: Edit| edit.apply(&text).into());
    html! {
        <>
            <div class="row">
                { switch("Which cables", &SOURCES, is_own, &anew("box").reform(str::to_owned)) }
                { switch("What to do", &VIEWS, is_solving, &navigator.setter("view")) }
                if !is_own {
                    { choice_menu("Size", &SIZES, size, &anew("size")) }
                    <button onclick={anew("seed").reform(|_| fresh_seed().to_string())}>
                        { "New puzzle" }
                    </button>
                }
            </div>
            { notices(&link.complaints) }
            if is_own {
                { draft.examples.clone() }
                <Editor ..editor />
                { refused.as_deref().map(refusal).unwrap_or_default() }
                if let Some(fault) = fault {
                    <FaultNote text={draft.text.to_string()} fault={fault.clone()} {on_edit} />
                }
            }
            { status(&job.control) }
            if let (Some(unpacked), Some(latest)) = (unpacked.filter(|unpacked| unpacked.total > 0), &job.latest) {
                if is_solving {
                    { solution(unpacked, first) }
                } else {
                    <play::Play
                        key={format!("{is_own} {seed} {size}")}
                        navigator={navigator.clone()}
                        unpacked={latest.clone()}
                    />
                }
                { pages }
            }
            <p class="hint">
                { "A solid plug goes into the socket of the same shape. In text, two cables join where the same sign meets itself: [--> and >--{ make [-->>--{. Tap a chosen cable again to turn it round." }
            </p>
        </>
    }
}
