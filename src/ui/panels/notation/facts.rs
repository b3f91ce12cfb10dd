//! The form that corrects a game's players, event, place and year.

use yew::prelude::*;

use crate::ui::components::field::Field;

/// Each tag, and the label of its field.
const FACTS: [(&str, &str); 5] =
    [("White", "White"), ("Black", "Black"), ("Event", "Event"), ("Site", "Place"), (DATE, "Year")];
const DATE: &str = "Date";
/// What PGN writes for an unknown year.
const NO_YEAR: &str = "????";

pub type Tags = Vec<(&'static str, String)>;

fn value<'a>(tags: &'a [(String, String)], name: &str) -> &'a str {
    tags.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
}

/// What a field shows of its tag.
fn shown(name: &str, value: &str) -> String {
    let part = if name == DATE { value.split('.').next().unwrap_or(value) } else { value };
    if part.chars().all(|c| c == '?') { String::new() } else { part.to_owned() }
}

/// The tag's value for what has been typed. A new year keeps the month and the day.
fn written(name: &str, typed: &str, before: &str) -> String {
    let day = before.split_once('.').map_or("??.??", |(_, day)| day);
    match (name, typed) {
        (DATE, "") => format!("{NO_YEAR}.{day}"),
        (DATE, year) => format!("{year}.{day}"),
        (_, "") => "?".to_owned(),
        _ => typed.to_owned(),
    }
}

fn is_year(typed: &str) -> bool {
    typed.is_empty() || (typed.len() == NO_YEAR.len() && typed.bytes().all(|byte| byte.is_ascii_digit()))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Where the game starts in the text. What is typed for one game is not kept for another.
    pub game: usize,
    pub tags: Vec<(String, String)>,
    /// `None` while the text is being read.
    pub on_keep: Option<Callback<Tags>>,
}

#[component]
pub fn Facts(Props { game, tags, on_keep }: &Props) -> Html {
    let typed = use_state(<[Option<String>; FACTS.len()]>::default);
    let setter = typed.setter();
    use_effect_with(*game, move |_| setter.set(Default::default()));
    let fields = FACTS.iter().enumerate().map(|(index, &(name, label))| {
        let value = typed[index].clone().unwrap_or_else(|| shown(name, value(tags, name)));
        let typed = typed.clone();
        let on_input = move |text| {
            let mut all = (*typed).clone();
            all[index] = Some(text);
            typed.set(all);
        };
        html!(<Field {label} {value} {on_input} is_number={name == DATE} />)
    });
    let changed = FACTS.iter().zip(&*typed).filter_map(|(&(name, _), typed)| {
        Some((name, typed.as_ref()?.trim())).filter(|&(_, typed)| typed != shown(name, value(tags, name)))
    });
    let is_bad_year = changed.clone().any(|(name, typed)| name == DATE && !is_year(typed));
    let changes: Tags =
        changed.map(|(name, typed)| (name, written(name, typed, value(tags, name)))).collect();
    let on_keep = on_keep.clone().filter(|_| !is_bad_year && !changes.is_empty());
    let disabled = on_keep.is_none();
    let kept = typed.setter();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(on_keep) = &on_keep {
            on_keep.emit(changes.clone());
            kept.set(Default::default());
        }
    };
    html! {
        <details class="tag-form">
            <summary>{ "Players, event, place and year" }</summary>
            <form {onsubmit}>
                { for fields }
                <button type="submit" {disabled}>{ "Write into the text" }</button>
            </form>
            if is_bad_year { <p class="hint" role="status">{ "A year has four digits, such as 1858." }</p> }
        </details>
    }
}
