//! Toggles, switches and menus.

use std::{fmt::Display, ops::RangeInclusive};

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{board::Size, ui::state::Choice};

pub fn toggle(label: impl Into<Html>, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button aria-pressed={is_on.to_string()} {onclick}>{ label.into() }</button>)
}

/// A row of examples, one tap away.
pub fn examples(buttons: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="examples" role="group" aria-label="Examples"><span>{ "Try" }</span>{ for buttons }</div>
    }
}

/// A row of choices of which one holds.
pub fn switch<C: Choice>(label: &'static str, chosen: C, on_choose: Callback<C>) -> Html {
    let button = |&choice: &C| toggle(choice.label(), choice == chosen, on_choose.reform(move |_| choice));
    html!(<div class="switch" role="group" aria-label={label}>{ for C::ALL.iter().map(button) }</div>)
}

/// A menu of values, each with its text.
pub fn menu<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_choose: Callback<T>,
) -> Html {
    let (values, texts): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen);
    let on_index = Callback::from(move |index: usize| on_choose.emit(values[index].clone()));
    text_menu(label, texts, chosen, on_index)
}

fn text_menu(
    label: &'static str,
    texts: Vec<String>,
    chosen: Option<usize>,
    on_index: Callback<usize>,
) -> Html {
    let onchange = move |event: Event| {
        if let Ok(index) = event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into() {
            on_index.emit(index);
        }
    };
    // Keyed by the choice as well, since an option that the user has touched ignores its attribute.
    let options = texts.into_iter().enumerate().map(|(index, text)| {
        let selected = chosen == Some(index);
        html!(<option key={format!("{selected}{index}{text}")} {selected}>{ text }</option>)
    });
    html!(<label class="menu"><span>{ label }</span><select {onchange}>{ for options }</select></label>)
}

pub fn choice_menu<C: Choice>(label: &'static str, chosen: C, on_choose: Callback<C>) -> Html {
    menu(label, C::ALL.iter().map(|&choice| (choice, choice.label().to_owned())), &chosen, on_choose)
}

pub fn number_menu<N>(
    label: &'static str,
    numbers: RangeInclusive<N>,
    chosen: N,
    on_choose: Callback<N>,
) -> Html
where
    N: Copy + PartialEq + Display + 'static,
    RangeInclusive<N>: Iterator<Item = N>,
{
    menu(label, numbers.map(|number| (number, number.to_string())), &chosen, on_choose)
}

#[derive(PartialEq, Properties)]
pub struct SizeProps {
    pub size: Size,
    pub on_choose: Callback<Size>,
}

#[component]
pub fn SizeMenus(&SizeProps { size, ref on_choose }: &SizeProps) -> Html {
    let sides = || Size::MIN..=Size::MAX;
    let by_files = sides().filter_map(|files| Some((Size::new(files, size.ranks())?, files.to_string())));
    let by_ranks = sides().filter_map(|ranks| Some((Size::new(size.files(), ranks)?, ranks.to_string())));
    html! {
        <>
            { menu("Files", by_files, &size, on_choose.clone()) }
            { menu("Ranks", by_ranks, &size, on_choose.clone()) }
        </>
    }
}
