//! A molecule to name.

use yew::prelude::*;

use super::{
    naming::{name_field, verdict},
    pictures::pictures,
    skeleton::Skeleton,
    state::{Action, State},
};
use crate::{
    alkane::isomers::MOST_LISTED,
    service::alkane::practice::{GradeView, PracticeAnswer},
    ui::{
        browser::fresh_seed,
        components::{choosers::number_menu, feedback::refusal, progress::job_status, prose::hint},
        jobs::{Answered, use_job},
        state::Store,
    },
    words::count,
};

fn controls(solution: Option<String>, Store { state, dispatch, .. }: &Store<State>) -> Html {
    let next = dispatch.on(|_| Action::NextQuestion { seed: fresh_seed() });
    let give_up = solution.map(|name| dispatch.always(Action::ShowSolution(name)));
    html! {
        <div class="row">
            { number_menu("Carbons", 1..=MOST_LISTED, state.carbons(), dispatch.on(Action::ChooseCarbons)) }
            <button class="primary" onclick={next}>{ "Next molecule" }</button>
            <button disabled={give_up.is_none()} onclick={give_up}>{ "Show the answer" }</button>
        </div>
    }
}

fn comment(grade: &GradeView) -> Html {
    match grade {
        GradeView::Unfinished => hint("It is judged as soon as it ends in -ane."),
        GradeView::Unreadable(_) => Html::default(),
        GradeView::SameMolecule(view) => {
            html!(<>{ verdict(&view.naming, true) }{ pictures(view, Vec::new()) }</>)
        }
        GradeView::OtherMolecule(view) => {
            let size = count(view.carbons, "carbon");
            let text =
                format!("That names another molecule, with {size}. It is drawn below: compare the two.");
            html!(<><p class="notice" role="status">{ text }</p>{ pictures(view, Vec::new()) }</>)
        }
    }
}

#[component]
pub fn Practice(store: &Store<State>) -> Html {
    let Store { state, dispatch, .. } = store;
    let job = use_job(Some(state.practice_request()));
    let answer = job.shown().and_then(Answered::ok);
    let solution = job.done().and_then(Answered::ok).map(|answer| answer.question.name.clone());
    let unreadable = match answer.map(|answer| &answer.grade) {
        Some(GradeView::Unreadable(refusal)) => Some(refusal),
        _ => None,
    };
    html! {
        <>
            { controls(solution, store) }
            if let Some(fault) = job.shown().and_then(Answered::err) { { refusal(fault) } }
            if let Some(PracticeAnswer { question, .. }) = answer {
                <Skeleton sketch={question.sketch.clone()} is_bare=true label="The molecule to name" />
            }
            { name_field("Your name for it", &state.attempt, unreadable, dispatch.on(Action::TypeAttempt)) }
            { job_status(&job) }
            if let Some(answer) = answer {
                { comment(&answer.grade) }
            }
        </>
    }
}
