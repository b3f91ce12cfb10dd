//! A box for long text: typed, pasted, dropped or opened, with a fault marked in it.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, File, FileReader, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::feedback::refusal;
use crate::{
    fault::Span,
    ui::browser::reveal_within,
    words::{percent, quoted},
};

const LIMIT_MIB: usize = 20;

/// A text box slows with its length, so it holds a longer text one part at a time.
const WHOLE_UP_TO: usize = 60_000;
const PART: usize = 20_000;

/// The part of a text around an offset, in whole lines unless they are very long.
fn part_around(text: &str, offset: usize) -> Span {
    if text.len() <= WHOLE_UP_TO {
        return 0..text.len();
    }
    let line_start = |at: usize| {
        let at = text.floor_char_boundary(at);
        let near = text.floor_char_boundary(at.saturating_sub(PART / 8));
        if at == text.len() { at } else { text[near..at].rfind('\n').map_or(at, |found| near + found + 1) }
    };
    line_start(offset.saturating_sub(PART / 2))..line_start(offset + PART / 2)
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("That is more than the page’s limit of {LIMIT_MIB} MiB. Split it, or use the petak command.")]
pub struct TooLong;

pub fn check_length(bytes: usize) -> Result<(), TooLong> {
    if bytes > LIMIT_MIB << 20 { Err(TooLong) } else { Ok(()) }
}

pub fn too_long(bytes: usize) -> Option<String> {
    check_length(bytes).err().map(|refusal| refusal.to_string())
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
    pub on_type: Callback<Rc<String>>,
    /// The whole text is replaced, by a file or by nothing.
    pub on_replace: Callback<Rc<String>>,
    pub on_undo: Option<Callback<()>>,
    pub mark: Option<Span>,
    #[prop_or_default]
    pub select: Option<Selection>,
    pub is_unsaved: bool,
}

#[derive(Clone, PartialEq)]
enum Trouble {
    Refused(String),
    /// A file was not UTF-8, and can be read again in another encoding.
    Encoding(File),
}

/// A text box holds only line feeds, and places must agree with it.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a file as text. The browser decodes it, and heeds a byte-order mark.
fn open(file: File, encoding: &str, on_text: Callback<Rc<String>>, trouble: UseStateSetter<Option<Trouble>>) {
    trouble.set(too_long(file.size() as usize).map(Trouble::Refused));
    let (Ok(reader), None) = (FileReader::new(), too_long(file.size() as usize)) else { return };
    let (finished, read) = (reader.clone(), file.clone());
    EventListener::once(&reader, "loadend", move |_| {
        match finished.result().ok().and_then(|result| result.as_string()) {
            None => {
                trouble.set(Some(Trouble::Refused(format!("{} could not be read.", quoted(&read.name())))))
            }
            Some(text) if text.contains('\0') => {
                let cause = format!(
                    "{} is not UTF-8 text: it holds NUL bytes. Save it as UTF-8 text and open it again.",
                    quoted(&read.name())
                );
                trouble.set(Some(Trouble::Refused(cause)));
            }
            Some(text) => {
                trouble.set(text.contains('\u{fffd}').then_some(Trouble::Encoding(read)));
                on_text.emit(Rc::new(with_line_feeds(&text)));
            }
        }
    })
    .forget();
    let _ = reader.read_as_text_with_label(&file, encoding);
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let (area, backdrop) = (use_node_ref(), use_node_ref());
    let trouble = use_state(|| None::<Trouble>);
    // The text as last seen, and the part of it in the box. The box is written to only when these change from outside.
    let (held, redraw) = (use_mut_ref(|| (Rc::<String>::default(), 0..0)), use_force_update());
    let (last_wish, last_mark) = (use_mut_ref(|| None), use_mut_ref(|| None));
    let is_typing = area.cast::<Element>().is_some_and(|area| area.matches(":focus").unwrap_or(false));
    let wish = props
        .select
        .clone()
        .filter(|_| last_wish.replace(props.select.clone()) != props.select)
        .map(|wish| wish.span);
    let new_mark =
        props.mark.clone().filter(|_| last_mark.replace(props.mark.clone()) != props.mark && !is_typing);
    let (text, old) = (props.text.clone(), held.borrow().clone());
    let part = match wish.as_ref().or(new_mark.as_ref()).filter(|span| !old.1.contains(&span.start)) {
        Some(span) => part_around(&text, span.start),
        None if text == old.0 && old.1.len() <= 2 * WHOLE_UP_TO => old.1,
        None => part_around(
            &text,
            if text.len().abs_diff(old.0.len()) < PART { old.1.start.midpoint(old.1.end) } else { 0 },
        ),
    };
    held.replace((text.clone(), part.clone()));
    let within = |span: Span| {
        Some(span.start.checked_sub(part.start)?..span.end.checked_sub(part.start)?)
            .filter(|span| text[part.clone()].get(span.clone()).is_some())
    };
    let (shown, mark, wish) =
        (&text[part.clone()], props.mark.clone().and_then(within), wish.and_then(within));
    let follow = {
        let (area, backdrop) = (area.clone(), backdrop.clone());
        move || {
            drop(
                area.cast::<Element>()
                    .zip(backdrop.cast::<Element>())
                    .inspect(|(area, backdrop)| backdrop.set_scroll_top(area.scroll_top())),
            )
        }
    };
    {
        let (area, backdrop, follow) = (area.clone(), backdrop.clone(), follow.clone());
        use_effect_with((shown.to_owned(), mark.clone(), wish), move |(shown, _, wish)| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            if area.value() != *shown {
                area.set_value(shown);
            }
            if let Some([start, end]) = wish.as_ref().map(|span| {
                [span.start, span.end].map(|offset| shown[..offset].encode_utf16().count() as u32)
            }) {
                // A browser scrolls to the caret on focus, and not to a selection.
                let _ = (
                    area.set_selection_range(start, start),
                    area.blur(),
                    area.focus(),
                    area.set_selection_range(start, end),
                );
            } else if !is_typing && reveal_within(&backdrop, "mark").is_some() {
                backdrop.cast::<Element>().inspect(|backdrop| area.set_scroll_top(backdrop.scroll_top()));
            }
            follow();
        });
    }
    let edit = {
        let (held, on_type) = (held.clone(), props.on_type.clone());
        move |typed: String| {
            let (old, part) = held.borrow().clone();
            let text = Rc::new([&old[..part.start], &typed, &old[part.end..]].concat());
            held.replace((text.clone(), part.start..part.start + typed.len()));
            on_type.emit(text);
        }
    };
    let onpaste = {
        let (edit, on_replace, is_part) = (edit.clone(), props.on_replace.clone(), part.len() < text.len());
        move |event: Event| {
            let area = event.target_unchecked_into::<HtmlTextAreaElement>();
            let pasted = event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()
                .and_then(|data| data.get_data("text/plain").ok())
                .unwrap_or_default();
            let units: Vec<u16> = area.value().encode_utf16().collect();
            let [start, end] = [area.selection_start(), area.selection_end()]
                .map(|at| (at.ok().flatten().unwrap_or(0) as usize).min(units.len()));
            // A long text must not pass through the box, and a paste over all that shows means all.
            if end - start == units.len() && (is_part || pasted.len() > WHOLE_UP_TO) {
                on_replace.emit(Rc::new(with_line_feeds(&pasted)));
            } else if pasted.len() > WHOLE_UP_TO {
                edit(
                    [
                        String::from_utf16_lossy(&units[..start]),
                        with_line_feeds(&pasted),
                        String::from_utf16_lossy(&units[end..]),
                    ]
                    .concat(),
                );
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    let oninput = move |event: InputEvent| edit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let turn = |label: &'static str, middle: usize, is_possible: bool| {
        let (held, redraw, text) = (held.clone(), redraw.clone(), text.clone());
        let onclick = move |_| {
            held.borrow_mut().1 = part_around(&text, middle);
            redraw.force_update();
        };
        html!(<button disabled={!is_possible} {onclick}>{ label }</button>)
    };
    let opener = |encoding: &'static str| {
        let (on_replace, trouble) = (props.on_replace.clone(), trouble.setter());
        Callback::from(move |file| open(file, encoding, on_replace.clone(), trouble.clone()))
    };
    let onchange = opener("utf-8").filter_reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        input.files()?.get(0).inspect(|_| input.set_value(""))
    });
    let ondrop = opener("utf-8").filter_reform(|event: DragEvent| {
        event.data_transfer()?.files()?.get(0).inspect(|_| event.prevent_default())
    });
    let (onchange, ondrop) = (move |event| _ = onchange.emit(event), move |event| _ = ondrop.emit(event));
    let trouble = trouble.as_ref().map(|trouble| match trouble.clone() {
        Trouble::Refused(cause) => refusal(&cause),
        Trouble::Encoding(file) => html! {
            <p class="notice row" role="status">
                { "This file is not UTF-8, so some letters show as \u{fffd}." }
                <button onclick={opener("windows-1252").reform(move |_| file.clone())}>
                    { "Read it as Latin-1" }
                </button>
            </p>
        },
    });
    html! {
        <div class="editor" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="heading">
                <h2><label for="editor">{ &props.label }</label></h2>
                if let Some(undo) = &props.on_undo { <button onclick={undo.reform(drop)}>{ "Undo" }</button> }
                <label class="button">{ "Open file" }<input type="file" class="unseen" {onchange} /></label>
                <button onclick={props.on_replace.reform(|_| Rc::default())}>{ "Clear" }</button>
            </div>
            <div class="sheet">
                <div class="backdrop" ref={backdrop} aria-hidden="true">
                    if let Some(mark) = mark {
                        { &shown[..mark.start] }
                        <mark>{ &shown[mark.clone()] }</mark>
                        { &shown[mark.end..] }
                        { "\n" }
                    }
                </div>
                <textarea
                    id="editor"
                    ref={area}
                    {oninput}
                    {onpaste}
                    onscroll={move |_| follow()}
                    spellcheck="false"
                    autocapitalize="off"
                    autocorrect="off"
                    placeholder="Type, paste, or drop a file here"
                />
            </div>
            if part.len() < text.len() {
                <div class="heading">
                    <p class="hint">
                        { format!("A long text: the box shows the part {} of the way through.", percent(part.start as u64, text.len() as u64)) }
                    </p>
                    { turn("Earlier", part.start.saturating_sub(PART / 3), part.start > 0) }
                    { turn("Later", part.end + PART / 3, part.end < text.len()) }
                </div>
            }
            { trouble.unwrap_or_default() }
            if props.is_unsaved {
                <p class="notice" role="status">
                    { "The browser’s storage is full or blocked, so a reload would lose this text." }
                </p>
            }
        </div>
    }
}
