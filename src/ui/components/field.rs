//! A line of text, with its fault in place.

use std::rc::Rc;
use web_sys::HtmlInputElement;

use yew::prelude::*;

use super::feedback::FaultNote;
use crate::fault::{Edit, Fault};

/// A fault with the text that it was found in. The field may have changed since.
#[derive(Clone, PartialEq)]
pub struct FaultIn {
    pub text: String,
    pub fault: Fault,
}

impl FaultIn {
    pub fn new(text: &str, fault: &Fault) -> Self {
        Self { text: text.to_owned(), fault: fault.clone() }
    }
}

/// What an `input` element holds after an event.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub fault: Option<FaultIn>,
    /// Asks a phone for its keyboard of digits.
    #[prop_or_default]
    pub is_number: bool,
}

#[component]
pub fn Field(props: &Props) -> Html {
    let note = props.fault.clone().map(|FaultIn { text, fault }| {
        let faulty = text.clone();
        let on_edit = props.on_input.reform(move |edit: Edit| edit.apply(&faulty));
        html!(<FaultNote text={Rc::new(text.to_string())} {fault} {on_edit} />)
    });
    html! {
        <div class="field">
            <label>
                <span>{ &props.label }</span>
                <input
                    type="text"
                    value={&props.value}
                    placeholder={&props.placeholder}
                    oninput={props.on_input.reform(|event: InputEvent| typed(&event))}
                    aria-invalid={note.is_some().then_some("true")}
                    inputmode={props.is_number.then_some("numeric")}
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    autocorrect="off"
                />
            </label>
            { note.unwrap_or_default() }
        </div>
    }
}
