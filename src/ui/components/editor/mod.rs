//! A box for long text: typed, pasted, dropped or opened, with a fault marked in it.

mod file;
mod part;
mod sheet;
mod typing;
mod undo;

use std::{cell::Cell, rc::Rc};

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use self::{
    file::{Opener, Report},
    part::Part,
    sheet::Sheet,
    typing::Typing,
    undo::UndoButtons,
};
pub use self::{
    file::{TextFile, TooLong, check_length},
    undo::Direction,
};
use super::prose::hint;
use crate::{fault::Span, words::percent};

/// What the user has done, with the whole text after it.
pub enum Change {
    Typed(Rc<String>),
    /// A part has been changed in one stroke, as by a repair.
    Edited(Rc<String>),
    /// Nothing of the old text is left.
    Replaced(Rc<String>),
    /// All of it has gone to the clipboard.
    Cut,
    Opened(Vec<TextFile>),
}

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
    /// While the text is on its way, and must not be typed over.
    pub is_awaited: bool,
    pub is_example: bool,
    pub on_change: Callback<Change>,
    pub on_go: Callback<Direction>,
    pub can_go: Vec<Direction>,
    pub mark: Option<Span>,
    #[prop_or_default]
    pub select: Option<Selection>,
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

/// Yew has no listener for this event.
#[hook]
fn use_before_input(area: &NodeRef, listener: Callback<Event>) {
    use_effect_with((area.clone(), listener), |(area, listener)| {
        let listener = listener.clone();
        let hear = move |event: &Event| listener.emit(event.clone());
        let options = EventListenerOptions::enable_prevent_default();
        let listener = area
            .cast::<Element>()
            .map(|area| EventListener::new_with_options(&area, "beforeinput", options, hear));
        move || drop(listener)
    });
}

fn heading(props: &Props, opener: Opener) -> Html {
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(files) = input.files() {
            opener.open(&files);
            // So that the same file can be chosen again.
            input.set_value("");
        }
    };
    html! {
        <div class="heading">
            <h2><label for="editor">{ &props.label }</label></h2>
            <div class="row">
                <UndoButtons can_go={props.can_go.clone()} on_go={&props.on_go} />
                <label class="button">
                    { "Open file" }
                    <input type="file" class="unseen" multiple=true {onchange} />
                </label>
                <button onclick={props.on_change.reform(|_| Change::Replaced(Rc::default()))}>
                    { "Clear" }
                </button>
            </div>
        </div>
    }
}

fn part_buttons(part: &Part, on_turn: &Callback<Part>) -> Html {
    let button = |label: &'static str, other: Option<Part>| {
        let onclick = other.map(|other| on_turn.reform(move |_| other.clone()));
        html!(<button disabled={onclick.is_none()} {onclick}>{ label }</button>)
    };
    let shown = match (part.earlier(), part.later()) {
        (None, _) => "its start".to_owned(),
        (_, None) => "its end".to_owned(),
        _ => {
            format!("the part {} of the way through", percent(part.start() as u64, part.text().len() as u64))
        }
    };
    html! {
        <div class="heading">
            { hint(format!("A long text: the box shows {shown}. Select all takes the whole.")) }
            { button("Earlier", part.earlier()) }
            { button("Later", part.later()) }
        </div>
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let sheet = Sheet { area: use_node_ref(), backdrop: use_node_ref() };
    let opener = Opener {
        text: props.text.clone(),
        on_change: props.on_change.clone(),
        report: use_state(Report::default),
    };
    let new_selection = use_if_new(&props.select).map(|selection| selection.span);
    let new_mark = use_if_new(&props.mark).filter(|_| !sheet.has_focus());
    let held = use_mut_ref(Part::default);
    let part = held.borrow().following(&props.text, new_selection.as_ref().or(new_mark.as_ref()));
    held.replace(part.clone());

    let mark = props.mark.as_ref().and_then(|span| part.locate(span));
    let selection = new_selection.and_then(|span| part.locate(&span));
    let showing = sheet.clone();
    let content = (part.shown().to_owned(), mark.clone(), selection, props.is_awaited);
    use_effect_with(content, move |(shown, _, selection, is_awaited)| {
        showing.show(shown, selection.as_ref());
        showing.lock(*is_awaited);
    });

    let redraw = use_force_update();
    let typing = Typing {
        part: held.clone(),
        replaces_all: use_memo((), |()| Cell::new(false)),
        is_example: props.is_example,
        on_change: props.on_change.clone(),
        redraw: redraw.clone(),
    };
    use_before_input(&sheet.area, typing.on(Typing::before_input));
    let on_turn = Callback::from(move |part| {
        held.replace(part);
        redraw.force_update();
    });
    let dropped_on = opener.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(files) =
            event.data_transfer().and_then(|dropped| dropped.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            dropped_on.open(&files);
        }
    };
    html! {
        <div class="editor" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            { heading(props, opener.clone()) }
            { sheet.view(part.shown(), mark, props.is_awaited, &typing) }
            if !part.is_whole() { { part_buttons(&part, &on_turn) } }
            { opener.notice() }
        </div>
    }
}
