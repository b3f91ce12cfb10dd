//! The eight symmetries of the square, as buttons that turn a piece's moves.

use yew::prelude::*;

use super::{Chapter, chapter, paragraphs};
use crate::{
    board::{Symmetry, Vector},
    service::geometry::{Turn, Turned},
    ui::{
        components::{
            controls::{Field, examples, toggle},
            feedback::{notices, status},
            marks::thumbnail_paths,
        },
        job::{use_job, use_last_good},
        route::{Link, Route},
    },
    words::{list, quoted},
};

/// Each symmetry's name in a link, its sign and its name, in the order of [`Symmetry::ALL`].
const NAMES: [(&str, &str, &str); 8] = [
    ("e", "0°", "identity"),
    ("r90", "90°", "quarter turn"),
    ("r180", "180°", "half turn"),
    ("r270", "270°", "three-quarter turn"),
    ("mx", "|", "left-right mirror"),
    ("my", "—", "top-bottom mirror"),
    ("md", "/", "diagonal mirror"),
    ("ma", "\\", "other diagonal mirror"),
];

/// How many presses a link keeps. Earlier ones are merged into one.
const KEPT: usize = 12;

const PIECES: [(&str, &str); 4] =
    [("Pawn", "mfWcfF"), ("Shogi gold", "WfF"), ("Knight", "N"), ("Pinwheel", "hrN")];

pub fn name(symmetry: Symmetry) -> &'static str {
    NAMES[symmetry as usize].2
}

pub fn sign(symmetry: Symmetry) -> Html {
    let (_, sign, name) = NAMES[symmetry as usize];
    html!(<abbr title={name}>{ sign }</abbr>)
}

fn presses(text: &str) -> Result<Vec<Symmetry>, String> {
    let named = |word: &str| {
        NAMES
            .iter()
            .position(|known| known.0 == word)
            .ok_or_else(|| format!("{} is not a symmetry.", quoted(word)))
    };
    text.split(',')
        .filter(|word| !word.is_empty())
        .take(KEPT)
        .map(|word| Ok(Symmetry::ALL[named(word)?]))
        .collect()
}

/// The board in its earlier turns, inside a group that the style sheet animates through the last.
fn picture(turn: &Turn, turned: &Turned) -> Html {
    let half = i32::from(turned.picture.men.size().files()) * 50;
    // The screen's y runs downwards.
    let ([[a, b], [c, d]], (Vector { x, y }, _)) = (turned.before.matrix(), turned.marked);
    let (length, angle) = (100.0 * f32::from(x).hypot(y.into()), f32::from(-y).atan2(x.into()).to_degrees());
    let last = turn.presses.last().map_or("e", |&last| NAMES[last as usize].0);
    let motion = html! {
        <g key={format!("{:?}", turn.presses)} class={classes!("motion", last)}>
            <g transform={format!("matrix({a} {} {} {d} 0 0)", -c, -b)}>
                <g transform={format!("translate(-{half} -{half})")}>
                    <rect width={(2 * half).to_string()} height={(2 * half).to_string()} />
                    { thumbnail_paths(&turned.picture) }
                </g>
                <path
                    class="marked"
                    transform={format!("rotate({})", angle.round() as i32)}
                    d={format!("M0-9h{}v-17l48 26-48 26v-17H0z", length as i32 - 48)}
                />
            </g>
        </g>
    };
    let label = format!("The moves of {} after the {}", turned.name, name(turned.product));
    html!(
        <svg
            class="thumbnail turning"
            role="img"
            aria-label={label}
            viewBox={format!("-{half} -{half} {0} {0}", 2 * half)}
        >
            { for [motion] }
        </svg>
    )
}

fn outcome(turn: &Turn, turned: &Turned) -> Html {
    let sequence = turn.presses.iter().map(|&press| name(press)).collect::<Vec<_>>().join(", then ");
    let (from, to) = turned.marked;
    let matrix = turned.product.matrix().map(|row| {
        html!(
            <span>
                { for row.map(|entry| html!(<span>{ entry.to_string().replace('-', "−") }</span>)) }
            </span>
        )
    });
    html! {
        <div class="outcome with-matrix" role="status">
            <p>
                if turn.presses.len() > 1 { { format!("{} = ", crate::words::capitalised(&sequence)) } }
                <strong>{ name(turned.product) }</strong>
                { format!(". The arrow {from} is now {to}.") }
                if turned.reversed != turned.product {
                    { format!(" The opposite order gives the {}.", name(turned.reversed)) }
                }
            </p>
            <span class="matrix" role="img" aria-label={format!("Matrix {:?}", turned.product.matrix())}>
                { for matrix }
            </span>
        </div>
    }
}

fn table(turn: &Turn, turned: &Turned, set: &Callback<Vec<Symmetry>>) -> Html {
    let rows = Symmetry::ALL.into_iter().zip(turned.table).map(|(first, products)| {
        let cells = Symmetry::ALL.into_iter().zip(products).map(|(second, product)| {
            let is_lit = first == turned.before && turn.presses.last() == Some(&second);
            html!(
                <td
                    class={is_lit.then_some("lit")}
                    aria-current={is_lit.then_some("true")}
                    onclick={set.reform(move |_| vec![first, second])}
                >
                    { sign(product) }
                </td>
            )
        });
        html!(<tr><th scope="row">{ sign(first) }</th>{ for cells }</tr>)
    });
    html! {
        <table class="products">
            <caption>{ "First the row’s symmetry, then the column’s" }</caption>
            <thead>
                <tr><td />{ for Symmetry::ALL.map(|second| html!(<th scope="col">{ sign(second) }</th>)) }</tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

#[component]
pub fn Symmetries(Chapter { page, .. }: &Chapter) -> Html {
    let mut link = Link::new(&page.route);
    let turn = Turn {
        betza: page.route.get("piece").unwrap_or("WfF").to_owned(),
        presses: link.read("turns", presses).unwrap_or_default(),
    };
    let job = use_job(Some(turn.clone()));
    let (shown, fault) = (use_last_good(&job), job.fault(|turn| &turn.betza));
    let shown = shown.as_ref().and_then(|shown| Some((shown.request(), shown.answer().as_ref().ok()?)));
    let set = page.navigator.step(|route, presses: Vec<Symmetry>| {
        route.set_list("turns", presses.iter().map(|&press| NAMES[press as usize].0))
    });
    let earlier = shown
        .filter(|_| turn.presses.len() == KEPT)
        .map_or(turn.presses.clone(), |(_, turned)| vec![turned.product]);
    let buttons = Symmetry::ALL.map(|symmetry| {
        let presses = [&earlier[..], &[symmetry]].concat();
        html! {
            <button aria-label={name(symmetry)} onclick={set.reform(move |_| presses.clone())}>
                <b>{ NAMES[symmetry as usize].1 }</b>
                <small>{ name(symmetry) }</small>
            </button>
        }
    });
    let pieces = PIECES.map(|(label, betza)| {
        toggle(label, turn.betza == betza, page.navigator.setter("piece").reform(move |_| betza))
    });
    let before = paragraphs([
        &format!(
            "Pick up a square and put it back in its place. There are {} ways: four turns, counted anticlockwise, and four mirrors. Each is a small matrix of whole numbers that sends a move (x, y) to another: the top row says how much of x and y make the new x, and the bottom row the new y. Press them, and watch the red arrow.",
            Symmetry::ALL.len()
        ),
        "Press two in a row, and the result is always one of the eight. One of them, the identity, does nothing, and each can be undone. A set of actions with these properties is a group, and this one is called D₄.",
    ]);
    let figure = html! {
        <>
            { notices(&link.complaints) }
            if let (Some((turn, turned)), None) = (shown, &fault) { { picture(turn, turned) } }
            <div class="presses" role="group" aria-label="Symmetries">{ for buttons }</div>
            if let Some((turn, turned)) = shown { { outcome(turn, turned) } }
            <div class="row">
                <Field
                    label="Piece to turn"
                    value={turn.betza.clone()}
                    fault={fault.clone()}
                    on_input={page.navigator.typist("piece")}
                />
                <button onclick={set.reform(|_| Vec::new())}>{ "Start again" }</button>
            </div>
            { examples(pieces) }
            { status(&job.control) }
        </>
    };
    let after = shown.map(|(turn, turned)| {
        let keepers = match turned.keepers.len() {
            8 => " looks the same after all eight, as the rook, the bishop and the knight do.".to_owned(),
            count => format!(" looks the same after only {count} of the eight: {}.", list(turned.keepers.iter().map(|&keeper| name(keeper)), "and")),
        };
        html! {
            <>
                if fault.is_none() {
                    <p><a href={Route::piece(&turn.betza, "").href()}>{ &turned.name }</a>{ keepers }</p>
                }
                <p>
                    { "Now try a quarter turn and then a mirror, and start again with the mirror first. The results differ: unlike with numbers, order matters. The table lights the cell of your last press." }
                </p>
                { table(turn, turned, &set) }
            </>
        }
    });
    chapter("The eight symmetries of a square", before, figure, after.unwrap_or_default())
}
