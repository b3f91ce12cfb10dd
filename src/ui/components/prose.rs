//! Text that is only read.

use yew::prelude::*;

pub fn paragraphs(texts: &[&str]) -> Html {
    texts.iter().map(|&text| html!(<p>{ text }</p>)).collect()
}

pub fn hint(text: impl Into<Html>) -> Html {
    html!(<p class="hint">{ text.into() }</p>)
}

/// A list of figures, each under its name.
pub fn figures(items: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    let items = items.into_iter().map(|(name, value)| html!(<div><dt>{ name }</dt><dd>{ value }</dd></div>));
    html!(<dl class="figures">{ for items }</dl>)
}
