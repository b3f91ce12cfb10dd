//! Bar charts: the distances to mate, and the longest mate on each board.

use yew::prelude::*;

use super::{forces, in_words};
use crate::{
    board::Size,
    service::endgame::{Figures, Forces, Position, Solve, Verdict},
    ui::{
        batch::use_batch,
        components::{controls::menu, feedback::status},
        route::Navigator,
    },
    words::{count, thousands},
};

/// A bar whose height is `value` out of `most`. A small value stays visible.
fn bar(value: u64, most: u64) -> Html {
    let height = (100 * value / most.max(1)).max(2 * u64::from(value > 0));
    html!(
        <svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={format!("M0 100v-{height}h1V100z")} />
        </svg>
    )
}

pub fn histogram(figures: &Figures, show: &Callback<Position>) -> Html {
    let Some(most) = figures.histogram.iter().map(|level| level.0).max() else { return Html::default() };
    let (levels, show) = (figures.histogram.clone(), show.clone());
    let choose = Callback::from(move |moves: usize| {
        levels
            .get(moves.wrapping_sub(1))
            .and_then(|level| level.1)
            .into_iter()
            .for_each(|position| show.emit(position))
    });
    // The menu serves the keyboard, and a finger where the bars are thin.
    let bars = figures.histogram.iter().zip(1..).map(|(&(positions, _), moves)| {
        let label = format!("Mate in {moves}: {}", count(positions, "position"));
        html!(
            <button
                tabindex="-1"
                aria-label={label.clone()}
                title={label}
                onclick={choose.reform(move |_| moves)}
            >
                { bar(positions, most) }
            </button>
        )
    });
    let options = (1..=figures.histogram.len()).map(|moves| (moves.to_string(), count(moves, "move")));
    let options = std::iter::once((String::new(), "Choose…".to_owned())).chain(options);
    html! {
        <>
            <h2>{ "Won positions, by moves to mate" }</h2>
            <div>
                <div class="bars" role="group" aria-label="Distances to mate">{ for bars }</div>
                <p class="axis">
                    <span>{ "mate in 1" }</span>
                    <span>{ format!("tallest: {}", thousands(most)) }</span>
                    <span>{ format!("mate in {}", figures.longest) }</span>
                </p>
            </div>
            { menu("Show a mate in", options, "", &choose.reform(|moves: String| moves.parse().unwrap_or(0))) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub forces: Forces,
}

#[component]
pub fn BySize(Props { navigator, forces }: &Props) -> Html {
    let boards: Vec<Forces> = (Size::MIN..=Size::MAX)
        .filter_map(|side| Some(Forces { size: Size::new(side, side)?, ..forces.clone() }))
        .collect();
    let batch = use_batch(boards.iter().cloned().map(Solve).collect(), 0);
    let solved =
        || batch.answers.iter().map(|answer| answer.as_deref().and_then(|answer| answer.as_ref().ok()));
    let most = solved().flatten().map(|solved| solved.figures.longest).max().unwrap_or(0);
    let bars = boards.iter().zip(solved()).map(|(board, solved)| {
        let (longest, verdict, chosen) = (
            solved.map_or(0, |solved| solved.figures.longest),
            solved.map(|solved| solved.verdict),
            board.clone(),
        );
        let label = format!(
            "{}: {}, longest mate {}",
            board.size,
            verdict.map_or("not solved yet", in_words),
            count(longest, "move")
        );
        html! {
            <button
                class={(verdict != Some(Verdict::General)).then_some("fails")}
                aria-label={label.clone()}
                title={label}
                aria-pressed={(board.size == forces.size).to_string()}
                onclick={navigator.step(move |route, _| forces::write(route, &chosen))}
            >
                <b>{ solved.map(|_| longest) }</b>
                { bar(longest.into(), most.into()) }
                <small>{ board.size.files() }</small>
            </button>
        }
    });
    let mut winning = boards
        .iter()
        .zip(solved())
        .filter(|(_, solved)| solved.is_some_and(|solved| solved.verdict == Verdict::General));
    let finding = match winning.next_back().map(|(board, _)| board.size) {
        _ if solved().any(|solved| solved.is_none()) => String::new(),
        None => "It wins in general on none of these boards.".to_owned(),
        Some(size) if size.files() == Size::MAX => format!("It still wins in general on {size}."),
        Some(size) => format!("The largest board on which it wins in general is {size}."),
    };
    html! {
        <>
            <h2>{ "Longest mate in moves, by the side of a square board" }</h2>
            <div class="bars sizes" role="group" aria-label="Longest mate by board">{ for bars }</div>
            <p class="hint">{ finding }{ " A grey bar is a board on which it does not." }</p>
            { status(&batch.control) }
        </>
    }
}
