//! A box for long text: typed, pasted, dropped or opened, with a fault marked in it.

use std::rc::Rc;

use gloo::events::EventListener;
use web_sys::{Element, File, FileReader, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::feedback::refusal;
use crate::{fault::Span, ui::browser::reveal_within, words::quoted};

const LIMIT_MIB: usize = 20;

/// Above this many bytes the mark is not drawn behind the text, which would slow typing.
const MARKED_UP_TO: usize = 60_000;

/// Why a text of this many bytes is not taken, if it is not.
pub fn too_long(bytes: usize) -> Option<String> {
    (bytes > LIMIT_MIB << 20).then(|| {
        format!("That is more than the page’s limit of {LIMIT_MIB} MiB. Split it, or use the petak command.")
    })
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
    /// A span to select, with a number that tells one such wish from the next.
    #[prop_or_default]
    pub select: Option<(Span, u32)>,
    pub is_unsaved: bool,
}

#[derive(Clone, PartialEq)]
enum Trouble {
    Refused(String),
    /// A file was not UTF-8, and can be read again in another encoding.
    Encoding(File),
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
                // A text box holds only line feeds, and places must agree with it.
                on_text.emit(Rc::new(text.replace("\r\n", "\n").replace('\r', "\n")));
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
    // What the box holds. It is written to only when that differs, since the text may be megabytes.
    let held = use_mut_ref(|| None::<Rc<String>>);
    let mark = props
        .mark
        .clone()
        .filter(|mark| props.text.len() <= MARKED_UP_TO && props.text.get(mark.clone()).is_some());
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
        let (area, backdrop, held, follow) = (area.clone(), backdrop.clone(), held.clone(), follow.clone());
        use_effect_with((props.text.clone(), mark.clone()), move |(text, _)| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            if held.replace(Some(text.clone())).as_ref() != Some(text) {
                area.set_value(text);
            }
            if !area.matches(":focus").unwrap_or(true) && reveal_within(&backdrop, "mark").is_some() {
                backdrop.cast::<Element>().inspect(|backdrop| area.set_scroll_top(backdrop.scroll_top()));
            }
            follow();
        });
    }
    {
        let (area, text) = (area.clone(), props.text.clone());
        use_effect_with(props.select.clone(), move |select| {
            let (Some(area), Some((span, _))) = (area.cast::<HtmlTextAreaElement>(), select) else { return };
            let unit = |offset| text[..text.floor_char_boundary(offset)].encode_utf16().count() as u32;
            // A browser scrolls to the caret on focus, and not to a selection.
            let _ = area.set_selection_range(unit(span.start), unit(span.start));
            let _ = (area.blur(), area.focus(), area.set_selection_range(unit(span.start), unit(span.end)));
        });
    }
    let oninput = props.on_type.reform(move |event: InputEvent| {
        let text = Rc::new(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        held.replace(Some(text.clone()));
        text
    });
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
                <button onclick={opener("windows-1252").reform(move |_| file.clone())}>{ "Read it as Latin-1" }</button>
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
                        { &props.text[..mark.start] }<mark>{ &props.text[mark.clone()] }</mark>{ &props.text[mark.end..] }{ "\n" }
                    }
                </div>
                <textarea id="editor" ref={area} {oninput} onscroll={move |_| follow()} spellcheck="false" autocapitalize="off"
                    autocorrect="off" placeholder="Type, paste, or drop a file here" />
            </div>
            { trouble }
            if props.is_unsaved {
                <p class="notice" role="status">{ "The browser’s storage is full or blocked, so a reload would lose this text." }</p>
            }
        </div>
    }
}
