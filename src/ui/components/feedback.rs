//! Messages: faults in place, refusals and notices.

use std::{fmt::Display, rc::Rc};

use yew::prelude::*;

use crate::{
    excerpt::Excerpt,
    fault::{Edit, Fault},
    ui::browser::on_single_tap,
};

#[derive(PartialEq, Properties)]
pub struct FaultProps {
    /// The text that the fault was found in.
    pub text: Rc<String>,
    pub fault: Fault,
    pub on_edit: Callback<Edit>,
    /// Letters the suggestions, to match arrows on a board.
    #[prop_or_default]
    pub lettered: bool,
    #[prop_or_default]
    pub children: Html,
}

/// What a suggestion and its arrow are called. A digit would run into the move's number.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('Z')
}

#[component]
pub fn FaultNote(props: &FaultProps) -> Html {
    let Excerpt { before, marked, after } = Excerpt::new(&props.text, &props.fault.span, 24);
    let suggestions = props.fault.suggestions.iter().enumerate().map(|(index, edit)| {
        let chosen = edit.clone();
        html! {
            <button type="button" onclick={on_single_tap(props.on_edit.reform(move |()| chosen.clone()))}>
                if props.lettered { <span class="count">{ letter(index) }</span> }
                { &edit.label }
            </button>
        }
    });
    html! {
        <div class="fault" role="alert">
            <p>{ &props.fault.cause }</p>
            if !props.text.trim().is_empty() {
                <p class="excerpt">
                    { before }
                    <mark>{ if marked.is_empty() { "\u{a0}" } else { marked } }</mark>
                    { after }
                </p>
            }
            if !props.fault.suggestions.is_empty() {
                <div class="row">{ for suggestions }</div>
            }
            { props.children.clone() }
        </div>
    }
}

/// A refusal that has no place in a text.
pub fn refusal(cause: impl Display) -> Html {
    html!(<div class="fault" role="alert"><p>{ cause.to_string() }</p></div>)
}

pub fn notices(texts: impl IntoIterator<Item = impl Display>) -> Html {
    texts.into_iter().map(|text| html!(<p class="notice" role="status">{ text.to_string() }</p>)).collect()
}
