//! The frame around the panels: navigation, and the panel that the route names.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::{
    browser::{
        focus::{focus, use_focus_rescue},
        scroll::use_scroll_memory,
    },
    components::{copy::CopyButton, progress::UnseenJobs},
    navigator::{Navigator, use_page},
    panels::{PANELS, Panel},
    visited,
};
use crate::words::quoted;

const NOT_FOUND: &str = "No such page";

fn brand() -> Html {
    html! {
        <a class="brand" href="#/atlas">
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M2 2h9v9H2zM13 13h9v9h-9z" />
                <path class="faint" d="M13 2h9v9h-9zM2 13h9v9H2z" />
            </svg>
            { "Petak" }
        </a>
    }
}

fn panel_link(panel: &Panel, is_current: bool) -> Html {
    // The panel on screen has moved on since its link was drawn.
    let stay = is_current.then_some(|event: MouseEvent| event.prevent_default());
    html! {
        <a
            href={visited::route_of(panel.path).href()}
            aria-current={is_current.then_some("page")}
            onclick={stay}
        >
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={panel.icon} /></svg>
            { panel.label }
        </a>
    }
}

fn navigation(path: &str) -> Html {
    let links = PANELS.iter().map(|panel| panel_link(panel, panel.path == path));
    html!(<nav aria-label="Panels">{ for links }</nav>)
}

fn heading(panel: &Panel, navigator: Navigator) -> Html {
    html! {
        <div class="panel-heading">
            <hgroup><h1>{ panel.title }</h1><p>{ panel.purpose }</p></hgroup>
            <CopyButton label="Copy link" text={move |()| navigator.link()} />
        </div>
    }
}

fn not_found(path: &str) -> Html {
    html! {
        <>
            <h1>{ NOT_FOUND }</h1>
            <p>
                { format!("The link names {}, which is not one of Petak’s panels. ", quoted(path)) }
                <a href="#/atlas">{ "Open the piece atlas" }</a>
            </p>
        </>
    }
}

fn focus_on(main: &NodeRef) {
    main.cast::<Element>().inspect(|main| _ = focus(main));
}

/// Names the tab, and after a change of panel puts the keyboard at its start.
#[hook]
fn use_arrival(title: &'static str, main: &NodeRef) {
    let is_first = use_mut_ref(|| true);
    let main = main.clone();
    use_effect_with(title, move |title| {
        document().set_title(&format!("{title} · Petak"));
        if !is_first.replace(false) {
            focus_on(&main);
        }
    });
}

#[component]
pub fn App() -> Html {
    let page = use_page();
    let route = page.navigator.route();
    let panel = PANELS.iter().find(|panel| panel.path == route.path());
    let main = use_node_ref();
    use_focus_rescue(&main);
    use_scroll_memory(route.path());
    use_arrival(panel.map_or(NOT_FOUND, |panel| panel.title), &main);
    let skipped_to = main.clone();
    html! {
        <>
            <button class="skip" onclick={move |_| focus_on(&skipped_to)}>{ "Skip to the panel" }</button>
            <header class="masthead">{ brand() }{ navigation(route.path()) }</header>
            <UnseenJobs />
            <main ref={main} tabindex="-1" class={panel.map(|panel| panel.path)}>
                if let Some(panel) = panel {
                    { heading(panel, page.navigator.clone()) }
                    { (panel.view)(page) }
                } else {
                    { not_found(route.path()) }
                }
            </main>
        </>
    }
}
