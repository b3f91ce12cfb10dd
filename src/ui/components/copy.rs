//! A button that copies a text, and says whether it could.

use gloo::{timers::callback::Timeout, utils::window};
use yew::prelude::*;

const OUTCOME_SHOWN_MS: u32 = 2000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Gives the text when it is wanted, since it may be long.
    pub text: Callback<(), String>,
    /// While an earlier answer stands in, which must not be taken away as the present one.
    #[prop_or_default]
    pub disabled: bool,
}

async fn copy(text: String) -> &'static str {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has no clipboard.
    let is_copied = !clipboard.is_undefined() && clipboard.write_text(&text).await.is_ok();
    if is_copied { "Copied" } else { "The browser refused to copy" }
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let outcome = use_state(|| None::<&'static str>);
    let text = props.text.clone();
    let setter = outcome.setter();
    let onclick = move |_| {
        let copying = copy(text.emit(()));
        let setter = setter.clone();
        yew::platform::spawn_local(async move {
            setter.set(Some(copying.await));
            Timeout::new(OUTCOME_SHOWN_MS, move || setter.set(None)).forget();
        });
    };
    html!(
        <button {onclick} disabled={props.disabled} aria-live="polite">
            { outcome.unwrap_or(&props.label) }
        </button>
    )
}
