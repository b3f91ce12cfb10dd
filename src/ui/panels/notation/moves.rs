//! The move list, in both notations side by side.

use yew::prelude::*;

use crate::{service::study::Lesson, words::count};

/// `current` counts the listed moves from 1.
pub fn move_list(lesson: &Lesson, current: usize, go: &Callback<usize>) -> Html {
    let comments = |comments: &[String]| {
        comments.iter().map(|comment| html!(<p class="comment">{ comment }</p>)).collect::<Html>()
    };
    let plies = lesson.plies.iter().enumerate().map(|(index, ply)| {
        let class = classes!(
            "ply",
            if ply.is_white { "white" } else { "black" },
            (ply.depth > 0).then(|| format!("aside depth-{}", ply.depth.min(3)))
        );
        html! {
            <>
                <button
                    {class}
                    aria-current={(index + 1 == current).then_some("true")}
                    tabindex="-1"
                    onclick={go.reform(move |_| index + 1)}
                >
                    <small>{ &ply.number }</small>
                    { " " }
                    <b>{ &ply.algebraic }</b>
                    { " " }
                    <span>{ &ply.descriptive }</span>
                </button>
                { comments(&ply.comments) }
            </>
        }
    });
    html! {
        <>
            { comments(&lesson.introduction) }
            { for plies }
            if lesson.unlisted > 0 {
                <p class="comment">
                    { format!("The result holds {} more.", count(lesson.unlisted, "half-move")) }
                </p>
            }
            if let Some(result) = &lesson.result {
                <p class="comment score">{ result }</p>
            }
        </>
    }
}
