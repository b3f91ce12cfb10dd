//! Fields, switches and buttons.

use gloo::{timers::callback::Timeout, utils::window};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::feedback::FaultNote;
use crate::{
    board::Size,
    fault::{Edit, Fault},
    ui::route::{Choice, Link, Page},
    words::thousands,
};

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub placeholder: AttrValue,
    /// A fault, with the text that it was found in: the value may have changed since.
    #[prop_or_default]
    pub fault: Option<(String, Fault)>,
    /// The id of a list of completions.
    #[prop_or_default]
    pub list: Option<AttrValue>,
}

/// A line of text, with its fault in place.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let oninput =
        props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let note = props.fault.clone().map(|(text, fault)| {
        let faulty = text.clone();
        html!(
            <FaultNote {text} {fault} on_edit={props.on_input.reform(move |edit: Edit| edit.apply(&faulty))} />
        )
    });
    html! {
        <div class="field">
            <label>
                <span>{ &props.label }</span>
                <input
                    type="text"
                    value={&props.value}
                    {oninput}
                    placeholder={&props.placeholder}
                    list={&props.list}
                    aria-invalid={note.as_ref().map(|_| "true")}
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

pub fn toggle(label: impl Into<Html>, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button aria-pressed={is_on.to_string()} {onclick}>{ label.into() }</button>)
}

/// A row of options of which one holds. The callback gets the option's name in a link.
pub fn switch<T: PartialEq>(
    label: &'static str,
    options: &[Choice<T>],
    chosen: T,
    on_choose: &Callback<&'static str>,
) -> Html {
    let buttons = options
        .iter()
        .map(|&(name, text, ref value)| toggle(text, *value == chosen, on_choose.reform(move |_| name)));
    html!(<div class="switch" role="group" aria-label={label}>{ for buttons }</div>)
}

/// A menu of values and their texts.
pub fn menu(
    label: &'static str,
    options: impl IntoIterator<Item = (String, String)>,
    chosen: &str,
    on_choose: &Callback<String>,
) -> Html {
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    // Keyed by the choice as well, since an option that the user has touched ignores its attribute.
    let options = options.into_iter().map(|(value, text)| {
        let selected = value == chosen;
        html!(<option key={format!("{selected}{value}")} {selected} {value}>{ text }</option>)
    });
    html!(<label class="menu"><span>{ label }</span><select {onchange}>{ for options }</select></label>)
}

pub fn choice_menu<T: PartialEq>(
    label: &'static str,
    options: &[Choice<T>],
    chosen: T,
    on_choose: &Callback<String>,
) -> Html {
    let name = options.iter().find(|option| option.2 == chosen).map_or("", |option| option.0);
    menu(label, options.iter().map(|option| (option.0.to_owned(), option.1.to_owned())), name, on_choose)
}

pub fn number_menu(
    label: &'static str,
    numbers: std::ops::RangeInclusive<usize>,
    chosen: usize,
    on_choose: &Callback<usize>,
) -> Html {
    let on_choose = on_choose.reform(move |text: String| text.parse().unwrap_or(chosen));
    menu(
        label,
        numbers.map(|number| (number.to_string(), number.to_string())),
        &chosen.to_string(),
        &on_choose,
    )
}

pub fn size_menus(size: Size, on_choose: &Callback<Size>) -> Html {
    let sides = || usize::from(Size::MIN)..=usize::from(Size::MAX);
    let files = on_choose.reform(move |files: usize| Size::new(files as u8, size.ranks()).unwrap_or(size));
    let ranks = on_choose.reform(move |ranks: usize| Size::new(size.files(), ranks as u8).unwrap_or(size));
    html! {
        <>
            { number_menu("Files", sides(), size.files().into(), &files) }
            { number_menu("Ranks", sides(), size.ranks().into(), &ranks) }
        </>
    }
}

/// A row of examples, one tap away.
pub fn examples(buttons: impl IntoIterator<Item = Html>) -> Html {
    html!(
        <div class="examples" role="group" aria-label="Examples"><span>{ "Try" }</span>{ for buttons }</div>
    )
}

/// A list of figures, each under its name.
pub fn figures(items: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    html!(
        <dl class="figures">
            { for items.into_iter().map(|(name, value)| html!(<div><dt>{ name }</dt><dd>{ value }</dd></div>)) }
        </dl>
    )
}

/// How the link sorts a table: `sort=won` upwards, `sort=-won` downwards.
pub struct Sorting {
    pub column: Option<usize>,
    is_descending: bool,
    names: Vec<&'static str>,
    set: Callback<String>,
}

impl Sorting {
    pub fn new(page: &Page, link: &mut Link, names: &[&'static str]) -> Self {
        let asked = page.route.get("sort").unwrap_or_default();
        let find = |text: &str| {
            names
                .iter()
                .position(|&name| name == text.trim_start_matches('-'))
                .ok_or_else(|| "This table has no such column.".to_owned())
        };
        Self {
            column: link.read("sort", find),
            is_descending: asked.starts_with('-'),
            names: names.to_vec(),
            set: page.navigator.setter("sort"),
        }
    }

    /// A key that sorts the chosen way.
    pub fn order(&self, key: u64) -> u64 {
        if self.is_descending { u64::MAX - 1 - key } else { key }
    }

    pub fn head(&self, column: usize, label: &'static str, class: Option<&'static str>) -> Html {
        let way = (self.column == Some(column)).then_some(if self.is_descending {
            "descending"
        } else {
            "ascending"
        });
        let next = format!("{}{}", if way == Some("ascending") { "-" } else { "" }, self.names[column]);
        html!(
            <th scope="col" {class} aria-sort={way}>
                <button class="link" onclick={self.set.reform(move |_| next.clone())}>{ label }</button>
            </th>
        )
    }
}

/// The index of the first item on the link's page, and the buttons that turn it.
pub fn pager(page: &Page, link: &mut Link, items: usize, each: usize) -> (usize, Html) {
    let last = items.div_ceil(each).max(1);
    let (current, go) =
        (link.number("page", 1..=999_999_999).unwrap_or(1).min(last), page.navigator.setter::<usize>("page"));
    let jump = go.reform(move |event: Event| {
        event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(current).clamp(1, last)
    });
    let buttons = html! {
        <div class="pager">
            <button disabled={current == 1} onclick={go.reform(move |_| current - 1)}>{ "Previous" }</button>
            <label>
                <input
                    type="number"
                    aria-label="Page"
                    min="1"
                    max={last.to_string()}
                    value={current.to_string()}
                    onchange={jump}
                />
                { format!(" of {}", thousands(last)) }
            </label>
            <button disabled={current == last} onclick={go.reform(move |_| current + 1)}>{ "Next" }</button>
        </div>
    };
    ((current - 1) * each, if last > 1 { buttons } else { Html::default() })
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: AttrValue,
    /// Gives the text when it is wanted, since it may be long.
    pub text: Callback<(), String>,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| None::<&'static str>);
    let (text, setter) = (props.text.clone(), outcome.setter());
    let onclick = move |_| {
        let (clipboard, text, outcome) = (window().navigator().clipboard(), text.emit(()), setter.clone());
        yew::platform::spawn_local(async move {
            // A page that is not served securely has no clipboard.
            let is_copied = !clipboard.is_undefined() && clipboard.write_text(&text).await.is_ok();
            outcome.set(Some(if is_copied { "Copied" } else { "The browser refused to copy" }));
            Timeout::new(2000, move || outcome.set(None)).forget();
        });
    };
    html!(<button {onclick} aria-live="polite">{ outcome.unwrap_or(&props.label) }</button>)
}
