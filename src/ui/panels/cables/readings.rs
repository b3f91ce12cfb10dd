//! A drawer's lines as they were understood.

use yew::prelude::*;

use crate::{
    service::cables::solved::{Reading, Readings},
    ui::components::{feedback::notices, prose::hint},
    words::{count, thousands},
};

fn row(Reading { typed, understood }: &Reading) -> Html {
    html!(<div><dt>{ typed }</dt><dd>{ understood }</dd></div>)
}

pub fn readings(Readings { lines, total, unknown }: &Readings) -> Html {
    html! {
        <>
            { notices(unknown) }
            if *total > 0 {
                <details class="readings" open={lines.iter().any(|line| line.typed != line.understood)}>
                    <summary>{ format!("{} as understood", count(total, "line")) }</summary>
                    <div class="list" tabindex="0" role="group" aria-label="Lines as understood">
                        <dl>{ for lines.iter().map(row) }</dl>
                    </div>
                    if lines.len() < *total {
                        { hint(format!("These are the first {}.", thousands(lines.len()))) }
                    }
                </details>
            }
        </>
    }
}
