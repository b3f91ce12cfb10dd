//! The frame around the panels: navigation, and the panel that the route names.

use std::collections::BTreeMap;

use gloo::utils::document;
use yew::prelude::*;

use super::{
    browser::{focus, use_scroll_memory},
    navigator::use_page,
    panels::PANELS,
    route::Route,
};
use crate::words::quoted;

#[component]
pub fn App() -> Html {
    let (page, main) = (use_page(), use_node_ref());
    let panel = PANELS.iter().find(|panel| panel.path == page.route.path);
    // Coming back to a panel finds it as it was left.
    let left_at = use_mut_ref(BTreeMap::<&str, Route>::new);
    left_at.borrow_mut().extend(panel.map(|panel| (panel.path, page.route.clone())));
    let focus_main = {
        let main = main.clone();
        move || focus(&main)
    };
    use_scroll_memory(&page.route.path);
    let (is_first, on_arrival) = (use_mut_ref(|| true), focus_main.clone());
    use_effect_with(panel.map(|panel| panel.title), move |title| {
        document().set_title(&format!("{} · Petak", title.unwrap_or("No such page")));
        if !is_first.replace(false) {
            on_arrival();
        }
    });
    let links = PANELS.iter().map(|known| {
        let href =
            left_at.borrow().get(known.path).map_or_else(|| Route::new(known.path).href(), Route::href);
        html! {
            <a {href} aria-current={(known.path == page.route.path).then_some("page")}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={known.icon} /></svg>
                { known.label }
            </a>
        }
    });
    html! {
        <>
            <button class="skip" onclick={move |_| focus_main()}>{ "Skip to the panel" }</button>
            <header class="masthead">
                <a class="brand" href="#/atlas">
                    <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M2 2h9v9H2zM13 13h9v9h-9z" />
                        <path class="faint" d="M13 2h9v9h-9zM2 13h9v9H2z" />
                    </svg>
                    { "Petak" }
                </a>
                <nav aria-label="Panels">{ for links }</nav>
            </header>
            <main ref={main} tabindex="-1" class={panel.map(|panel| panel.path)}>
                if let Some(panel) = panel {
                    <hgroup><h1>{ panel.title }</h1><p>{ panel.purpose }</p></hgroup>
                    { (panel.view)(page.clone()) }
                } else {
                    <h1>{ "No such page" }</h1>
                    <p>
                        { format!("The link names {}, which is not one of Petak’s panels. ", quoted(&page.route.path)) }
                        <a href="#/atlas">{ "Open the piece atlas" }</a>
                    </p>
                }
            </main>
        </>
    }
}
