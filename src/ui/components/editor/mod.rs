//! A box for long text: typed, pasted, dropped or opened, with a fault marked in it.

mod file;
mod part;
mod sheet;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

pub use self::file::{TooLong, check_length};
use self::{
    file::Opener,
    part::Part,
    sheet::{Paste, Sheet},
};
use super::{feedback::notices, prose::hint};
use crate::{fault::Span, words::percent};

const UNSAVED: &str = "The browser’s storage is full or blocked, so a reload would lose this text.";

/// A wish to select a span. Asking for the same span again is a new wish.
#[derive(Clone, PartialEq)]
pub struct Selection {
    pub span: Span,
    serial: u32,
}

impl Selection {
    pub fn after(last: Option<&Self>, span: Span) -> Self {
        Self { span, serial: last.map_or(0, |last| last.serial + 1) }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: Rc<String>,
    pub on_type: Callback<Rc<String>>,
    /// The whole text is replaced, by a file or by nothing.
    pub on_replace: Callback<Rc<String>>,
    pub on_undo: Option<Callback<()>>,
    pub mark: Option<Span>,
    #[prop_or_default]
    pub select: Option<Selection>,
    pub is_unsaved: bool,
}

/// The value, unless it is the last one that was given.
#[hook]
fn use_if_new<T>(value: &Option<T>) -> Option<T>
where
    T: Clone + PartialEq + 'static,
{
    let last = use_mut_ref(|| None);
    value.clone().filter(|_| last.replace(value.clone()) != *value)
}

/// A paste over all that shows means all of the text. Any other short one is left to the browser.
fn on_paste(part: &Part, on_retype: Callback<String>, on_replace: Callback<Rc<String>>) -> Callback<Event> {
    let is_whole = part.is_whole();
    Callback::from(move |event: Event| {
        let Some(paste) = Paste::of(&event) else { return };
        if paste.covers_the_box() && (!is_whole || paste.is_long()) {
            on_replace.emit(Rc::new(paste.pasted));
        } else if paste.is_long() {
            on_retype.emit([paste.before, paste.pasted, paste.after].concat());
        } else {
            return;
        }
        event.prevent_default();
    })
}

fn heading(props: &Props, opener: Opener) -> Html {
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            // So that the same file can be chosen again.
            input.set_value("");
            opener.open(file);
        }
    };
    html! {
        <div class="heading">
            <h2><label for="editor">{ &props.label }</label></h2>
            if let Some(undo) = &props.on_undo { <button onclick={undo.reform(drop)}>{ "Undo" }</button> }
            <label class="button">{ "Open file" }<input type="file" class="unseen" {onchange} /></label>
            <button onclick={props.on_replace.reform(|_| Rc::default())}>{ "Clear" }</button>
        </div>
    }
}

fn part_buttons(part: &Part, on_turn: &Callback<Part>) -> Html {
    let button = |label: &'static str, other: Option<Part>| {
        let onclick = other.map(|other| on_turn.reform(move |_| other.clone()));
        html!(<button disabled={onclick.is_none()} {onclick}>{ label }</button>)
    };
    let way = percent(part.start() as u64, part.text().len() as u64);
    html! {
        <div class="heading">
            { hint(format!("A long text: the box shows the part {way} of the way through.")) }
            { button("Earlier", part.earlier()) }
            { button("Later", part.later()) }
        </div>
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let sheet = Sheet { area: use_node_ref(), backdrop: use_node_ref() };
    let opener = Opener { on_text: props.on_replace.clone(), trouble: use_state(|| None) };
    let new_selection = use_if_new(&props.select).map(|selection| selection.span);
    let new_mark = use_if_new(&props.mark).filter(|_| !sheet.has_focus());
    let held = use_mut_ref(Part::default);
    let part = held.borrow().following(&props.text, new_selection.as_ref().or(new_mark.as_ref()));
    held.replace(part.clone());

    let mark = props.mark.as_ref().and_then(|span| part.locate(span));
    let selection = new_selection.and_then(|span| part.locate(&span));
    let showing = sheet.clone();
    use_effect_with((part.shown().to_owned(), mark.clone(), selection), move |(shown, _, selection)| {
        showing.show(shown, selection.as_ref());
    });

    let retyped = held.clone();
    let on_retype = props.on_type.reform(move |typed: String| {
        let part = retyped.borrow().retyped(&typed);
        retyped.replace(part.clone());
        part.text().clone()
    });
    let onpaste = on_paste(&part, on_retype.clone(), props.on_replace.clone());
    let redraw = use_force_update();
    let on_turn = Callback::from(move |part| {
        held.replace(part);
        redraw.force_update();
    });
    let dropped_on = opener.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            dropped_on.open(file);
        }
    };
    html! {
        <div class="editor" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            { heading(props, opener.clone()) }
            { sheet.view(part.shown(), mark, on_retype, onpaste) }
            if !part.is_whole() { { part_buttons(&part, &on_turn) } }
            { opener.notice() }
            { notices(props.is_unsaved.then_some(UNSAVED)) }
        </div>
    }
}
