//! The eight symmetries of the square, as buttons that turn a piece's moves.

use yew::prelude::*;

use super::{
    chapters::{Chapter, chapter},
    state::{Action, State},
};
use crate::{
    board::{Size, Symmetry, Vector},
    service::geometry::symmetry::{SymmetryRequest, SymmetryView},
    ui::{
        components::{
            choosers::{examples, toggle},
            field::{FaultIn, Field},
            progress::job_status,
            prose::paragraphs,
            thumbnail::thumbnail_paths,
        },
        jobs::{Answered, use_job, use_last_success},
        panels::atlas::link_to_piece,
        state::{Choice, Dispatch, Store},
    },
    words::{capitalised, list},
};

const PIECES: [(&str, &str); 4] =
    [("Pawn", "mfWcfF"), ("Shogi gold", "WfF"), ("Knight", "N"), ("Pinwheel", "hrN")];

const ORDER_MATTERS: &str = "Now try a quarter turn and then a mirror, and start again with the mirror \
     first. The results differ: unlike with numbers, order matters. The table lights the cell of your last \
     press.";

fn sign(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "0°",
        Symmetry::QuarterTurn => "90°",
        Symmetry::HalfTurn => "180°",
        Symmetry::ThreeQuarterTurn => "270°",
        Symmetry::MirrorFiles => "|",
        Symmetry::MirrorRanks => "—",
        Symmetry::MirrorDiagonal => "/",
        Symmetry::MirrorAntidiagonal => "\\",
    }
}

fn abbreviation(symmetry: Symmetry) -> Html {
    html!(<abbr title={symmetry.label()}>{ sign(symmetry) }</abbr>)
}

/// A table's heading for each symmetry.
pub fn column_heads() -> Html {
    Symmetry::ALL.into_iter().map(|one| html!(<th scope="col">{ abbreviation(one) }</th>)).collect()
}

/// From the middle of the board. The screen's y runs downwards.
fn arrow(Vector { x, y }: Vector) -> Html {
    let shaft = (100.0 * f32::from(x).hypot(y.into())) as i32 - 48;
    let angle = f32::from(-y).atan2(x.into()).to_degrees();
    let d = format!("M0-9h{shaft}v-17l48 26-48 26v-17H0z");
    html!(<path class="marked" transform={format!("rotate({angle:.0})")} {d} />)
}

/// The board in its earlier turns, inside a group that the style sheet animates through the last.
fn picture(presses: &[Symmetry], view: &SymmetryView) -> Html {
    let side = i32::from(view.picture.men.size().files()) * 100;
    let half = side / 2;
    let [[a, b], [c, d]] = view.before_last.matrix();
    let last = presses.last().unwrap_or(&Symmetry::Identity);
    let motion = html! {
        <g key={format!("{presses:?}")} class={classes!("motion", last.key())}>
            <g transform={format!("matrix({a} {} {} {d} 0 0)", -c, -b)}>
                <g transform={format!("translate(-{half} -{half})")}>
                    <rect width={side.to_string()} height={side.to_string()} />
                    { thumbnail_paths(&view.picture) }
                </g>
                { arrow(view.arrow) }
            </g>
        </g>
    };
    let label = format!("The moves of {} after the {}", view.name, view.product.label());
    html! {
        <svg
            class="thumbnail turning"
            role="img"
            aria-label={label}
            viewBox={format!("-{half} -{half} {side} {side}")}
        >
            { for [motion] }
        </svg>
    }
}

fn matrix(symmetry: Symmetry) -> Html {
    let entry = |entry: i8| html!(<span>{ entry.to_string().replace('-', "−") }</span>);
    let rows = symmetry.matrix().map(|row| html!(<span>{ for row.map(entry) }</span>));
    html!(
        <span class="matrix" role="img" aria-label={format!("Matrix {:?}", symmetry.matrix())}>
            { for rows }
        </span>
    )
}

fn outcome(presses: &[Symmetry], view: &SymmetryView) -> Html {
    let sequence: Vec<&str> = presses.iter().map(|press| press.label()).collect();
    html! {
        <div class="outcome with-matrix" role="status">
            <p>
                if presses.len() > 1 { { format!("{} = ", capitalised(&sequence.join(", then "))) } }
                <strong>{ view.product.label() }</strong>
                { format!(". The arrow {} is now {}.", view.arrow, view.arrow_now) }
                if view.reversed != view.product {
                    { format!(" The opposite order gives the {}.", view.reversed.label()) }
                }
            </p>
            { matrix(view.product) }
        </div>
    }
}

fn table(presses: &[Symmetry], view: &SymmetryView, dispatch: &Dispatch<State>) -> Html {
    let cell = |first, second, product| {
        let is_lit = first == view.before_last && presses.last() == Some(&second);
        let onclick = dispatch.always(Action::PressPair(first, second));
        html! {
            <td class={is_lit.then_some("lit")} aria-current={is_lit.then_some("true")} {onclick}>
                { abbreviation(product) }
            </td>
        }
    };
    let rows = Symmetry::ALL.into_iter().zip(view.table).map(|(first, products)| {
        let cells =
            Symmetry::ALL.into_iter().zip(products).map(|(second, product)| cell(first, second, product));
        html!(<tr><th scope="row">{ abbreviation(first) }</th>{ for cells }</tr>)
    });
    html! {
        <table class="products">
            <caption>{ "First the row’s symmetry, then the column’s" }</caption>
            <thead><tr><td />{ column_heads() }</tr></thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn buttons(dispatch: &Dispatch<State>) -> Html {
    let button = |symmetry: Symmetry| {
        html! {
            <button aria-label={symmetry.label()} onclick={dispatch.always(Action::Press(symmetry))}>
                <b>{ sign(symmetry) }</b>
                <small>{ symmetry.label() }</small>
            </button>
        }
    };
    html!(<div class="presses" role="group" aria-label="Symmetries">{ for Symmetry::ALL.map(button) }</div>)
}

/// Which symmetries leave the piece as it is, in words that follow its name.
pub fn keepers(view: &SymmetryView) -> String {
    let mut text = if view.keepers == Symmetry::ALL {
        " looks the same after all eight, as the rook, the bishop and the knight do.".to_owned()
    } else {
        let names = list(view.keepers.iter().map(|keeper| keeper.label()), "and");
        format!(" looks the same after only {} of the eight: {names}.", view.keepers.len())
    };
    text.extend(view.unseen.iter().map(|reason| format!(" {reason}")));
    text
}

fn introduction() -> Html {
    let ways = Symmetry::ALL.len();
    paragraphs(&[
        &format!(
            "Pick up a square and put it back in its place. There are {ways} ways: four turns, counted \
             anticlockwise, and four mirrors. Each is a small matrix of whole numbers that sends a move \
             (x, y) to another: the top row says how much of x and y make the new x, and the bottom row \
             the new y. Press them, and watch the red arrow."
        ),
        "Press two in a row, and the result is always one of the eight. One of them, the identity, does \
         nothing, and each can be undone. A set of actions with these properties is a group, and this one \
         is called D₄.",
    ])
}

#[component]
pub fn Symmetries(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let job =
        use_job(Some(SymmetryRequest { betza: state.turned_piece.clone(), presses: state.presses.clone() }));
    let fault = job.shown().and_then(|shown| Some(FaultIn::new(&shown.request().betza, shown.err()?)));
    let last_success = use_last_success(&job);
    let shown = last_success.as_ref().and_then(Answered::success);
    let faultless = shown.filter(|_| fault.is_none());
    let pieces = PIECES.map(|(label, betza)| {
        toggle(label, state.turned_piece == betza, dispatch.always(Action::TurnPiece(betza)))
    });
    let figure = html! {
        <>
            if let Some((request, view)) = faultless { { picture(&request.presses, view) } }
            { buttons(dispatch) }
            if let Some((request, view)) = shown { { outcome(&request.presses, view) } }
            <div class="row">
                <Field
                    label="Piece to turn"
                    value={state.turned_piece.clone()}
                    {fault}
                    on_input={dispatch.on(Action::TypeTurnedPiece)}
                />
                <button onclick={dispatch.always(Action::ClearPresses)}>{ "Start again" }</button>
            </div>
            { examples(pieces) }
            { job_status(&job) }
        </>
    };
    let after = html! {
        <>
            if let Some((request, view)) = faultless {
                <p>
                    <a href={link_to_piece(&request.betza, None, Size::CHESS)}>{ &view.name }</a>
                    { keepers(view) }
                </p>
            }
            if let Some((request, view)) = shown {
                <p>{ ORDER_MATTERS }</p>
                { table(&request.presses, view, dispatch) }
            }
        </>
    };
    chapter(Chapter::Symmetries, introduction(), figure, after)
}
