//! Bar charts: the distances to mate, and the longest mate on each board.

use std::iter;

use yew::prelude::*;

use crate::{
    board::Size,
    endgame::{Figures, Position, Verdict},
    service::endgame::{
        forces::Forces,
        solve::{SolveRequest, Solved},
    },
    ui::{
        components::{choosers::menu, progress::job_status, prose::hint},
        jobs::{Task, use_kept_job_of_many},
        panels::endgames::wording,
    },
    words::{count, thousands},
};

/// In percent of the chart, so that a small value stays visible.
const LOWEST_BAR: u64 = 2;

fn bar(value: u64, most: u64) -> Html {
    let height = if value == 0 { 0 } else { (100 * value / most).max(LOWEST_BAR) };
    html! {
        <svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={format!("M0 100v-{height}h1V100z")} />
        </svg>
    }
}

pub fn histogram(figures: &Figures, on_show: &Callback<Position>) -> Html {
    let Some(most) = figures.histogram.iter().map(|level| level.positions).max() else {
        return Html::default();
    };
    let on_show = on_show.clone();
    let show = Callback::from(move |example: Option<Position>| {
        if let Some(position) = example {
            on_show.emit(position);
        }
    });
    let levels = || figures.histogram.iter().copied().zip(1_u32..);
    let bars = levels().map(|(level, moves)| {
        let label = format!("Mate in {moves}: {}", count(level.positions, "position"));
        html! {
            <button
                tabindex="-1"
                aria-label={label.clone()}
                title={label}
                onclick={show.reform(move |_| level.example)}
            >
                { bar(level.positions, most) }
            </button>
        }
    });
    // The menu serves the keyboard, and a finger where the bars are thin.
    let options = levels().map(|(level, moves)| (level.example, count(moves, "move")));
    let options = iter::once((None, "Choose…".to_owned())).chain(options);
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
            { menu("Show a mate in", options, &None, show.clone()) }
        </>
    }
}

/// A square board, with its endgame once that is solved.
#[derive(Clone, Copy)]
struct BoardResult<'a> {
    size: Size,
    solved: Option<&'a Solved>,
}

impl BoardResult<'_> {
    fn longest(self) -> u32 {
        self.solved.map_or(0, |solved| solved.figures.longest)
    }

    fn wins(self) -> bool {
        self.solved.is_some_and(|solved| solved.verdict == Verdict::General)
    }
}

fn finding(results: &[BoardResult]) -> String {
    match results.iter().rfind(|result| result.wins()).map(|result| result.size) {
        _ if results.iter().any(|result| result.solved.is_none()) => String::new(),
        None => "It wins in general on none of these boards.".to_owned(),
        Some(size) if size.files() == Size::MAX => format!("It still wins in general on {size}."),
        Some(size) => format!("The largest board on which it wins in general is {size}."),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forces: Forces,
    pub on_choose: Callback<Size>,
}

fn size_bar(result: BoardResult, most: u32, Props { forces, on_choose }: &Props) -> Html {
    let BoardResult { size, solved } = result;
    let verdict = solved.map_or("not solved yet", |solved| wording::verdict(solved.verdict));
    let label = format!("{size}: {verdict}, longest mate {}", count(result.longest(), "move"));
    html! {
        <button
            class={(!result.wins()).then_some("fails")}
            aria-label={label.clone()}
            title={label}
            aria-pressed={(size == forces.size).to_string()}
            onclick={on_choose.reform(move |_| size)}
        >
            <b>{ solved.map(|solved| solved.figures.longest) }</b>
            { bar(result.longest().into(), most.into()) }
            <small>{ size.files() }</small>
        </button>
    }
}

#[component]
pub fn BySize(props: &Props) -> Html {
    let sizes = || (Size::MIN..=Size::MAX).filter_map(|side| Size::new(side, side));
    let request = |size| SolveRequest::in_page(Forces { size, ..props.forces.clone() });
    let job = use_kept_job_of_many(Task::BoardSizes, sizes().map(request).collect());
    let answers = job.shown().into_iter().flat_map(|answers| answers.iter());
    let results: Vec<BoardResult> = sizes()
        .zip(answers)
        .map(|(size, answer)| BoardResult { size, solved: answer.and_then(|answer| answer.as_ref().ok()) })
        .collect();
    let most = results.iter().map(|result| result.longest()).max().unwrap_or(0);
    html! {
        <>
            <h2>{ "Longest mate in moves, by the side of a square board" }</h2>
            <div class="bars sizes" role="group" aria-label="Longest mate by board">
                { for results.iter().map(|&result| size_bar(result, most, props)) }
            </div>
            { hint(format!("{} A grey bar is a board on which it does not.", finding(&results))) }
            { job_status(&job) }
        </>
    }
}
