//! The frame around the panels: navigation, and the panel that the route names.

use std::collections::BTreeMap;

use gloo::utils::document;
use yew::prelude::*;

use super::{
    browser::{focus, scroll::use_scroll_memory},
    navigator::use_page,
    panels::{PANELS, Panel},
    route::Route,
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

#[derive(PartialEq, Properties)]
struct NavigationProps {
    route: Route,
}

/// Coming back to a panel finds it as it was left.
#[component]
fn Navigation(NavigationProps { route }: &NavigationProps) -> Html {
    let left_at = use_mut_ref(BTreeMap::new);
    left_at.borrow_mut().insert(route.path().to_owned(), route.href());
    let link = |panel: &Panel| {
        let href = left_at.borrow().get(panel.path).cloned().unwrap_or_else(|| Route::new(panel.path).href());
        html! {
            <a {href} aria-current={(panel.path == route.path()).then_some("page")}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={panel.icon} /></svg>
                { panel.label }
            </a>
        }
    };
    html!(<nav aria-label="Panels">{ for PANELS.iter().map(link) }</nav>)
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

/// Names the tab, and after a change of panel puts the keyboard at its start.
#[hook]
fn use_arrival(title: &'static str, main: &NodeRef) {
    let is_first = use_mut_ref(|| true);
    let main = main.clone();
    use_effect_with(title, move |title| {
        document().set_title(&format!("{title} · Petak"));
        if !is_first.replace(false) {
            focus(&main);
        }
    });
}

#[component]
pub fn App() -> Html {
    let page = use_page();
    let route = page.navigator.route();
    let panel = PANELS.iter().find(|panel| panel.path == route.path());
    let main = use_node_ref();
    use_scroll_memory(route.path());
    use_arrival(panel.map_or(NOT_FOUND, |panel| panel.title), &main);
    let skipped_to = main.clone();
    html! {
        <>
            <button class="skip" onclick={move |_| focus(&skipped_to)}>{ "Skip to the panel" }</button>
            <header class="masthead">{ brand() }<Navigation route={route.clone()} /></header>
            <main ref={main} tabindex="-1" class={panel.map(|panel| panel.path)}>
                if let Some(panel) = panel {
                    <hgroup><h1>{ panel.title }</h1><p>{ panel.purpose }</p></hgroup>
                    { (panel.view)(page) }
                } else {
                    { not_found(route.path()) }
                }
            </main>
        </>
    }
}
