//! The converted text, to read, copy or download.

use yew::prelude::*;

use super::options;
use crate::{
    service::convert::{Convert, Target},
    ui::{browser::download, components::controls::CopyButton, job::Answered, route::Page},
};

/// How many bytes of the result are put on the page.
const SHOWN: usize = 30_000;

pub fn output(page: &Page, request: &Convert, latest: Option<&Answered<Convert>>, is_current: bool) -> Html {
    let converted = latest.and_then(|latest| latest.answer().as_ref().ok());
    let target = converted.map(|converted| converted.format.target);
    let text = converted.map_or("", |converted| &converted.output);
    let whole = {
        let latest = latest.cloned();
        Callback::from(move |()| {
            latest
                .as_ref()
                .and_then(|latest| latest.answer().as_ref().ok())
                .map(|converted| converted.output.clone())
                .unwrap_or_default()
        })
    };
    let (title, name, media_type) = match target {
        Some(Target::Pgn) => ("PGN", "games.pgn", "application/x-chess-pgn"),
        _ => ("Descriptive", "games.txt", "text/plain"),
    };
    let saved = whole.clone();
    html! {
        <section class="result" aria-label="Result" aria-busy={(!is_current).to_string()}>
            <div class="heading">
                <h2>{ title }</h2>
                if !text.is_empty() {
                    <CopyButton label="Copy" text={whole} />
                    <button
                        class="primary"
                        disabled={!is_current}
                        onclick={move |_| download(name, media_type, &saved.emit(()))}
                    >
                        { "Download" }
                    </button>
                }
            </div>
            { options::writing(page, request, target) }
            <pre tabindex="0" role="region" aria-label="Converted text">
                { text[..text.floor_char_boundary(SHOWN)].trim_end() }
            </pre>
            if text.len() > SHOWN {
                <p class="hint">{ "This is only the start. Copy and Download give all of it." }</p>
            }
        </section>
    }
}
