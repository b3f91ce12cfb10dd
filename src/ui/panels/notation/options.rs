//! How the text is read and written, as the link says and as the menus change it.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    service::convert::{Convert, Converted, Knight, Language, Layout, Notation, Spelling, Style, Target},
    ui::{
        components::controls::{choice_menu, menu},
        route::{Choice, Link, Page, Route},
    },
};

const SOURCES: [Choice<Option<Notation>>; 4] = [
    ("auto", "Recognise it", None),
    ("algebraic", "Algebraic", Some(Notation::Algebraic)),
    ("en", "English descriptive", Some(Notation::Descriptive(Language::English))),
    ("es", "Spanish descriptive", Some(Notation::Descriptive(Language::Spanish))),
];
const TARGETS: [Choice<Option<bool>>; 3] = [
    ("auto", "The other notation", None),
    ("descriptive", "Descriptive", Some(false)),
    ("pgn", "PGN", Some(true)),
];
const STYLES: [Choice<Style>; 2] = [("short", "Shortest", Style::Short), ("full", "Full", Style::Full)];
const KNIGHTS: [Choice<Knight>; 2] = [("Kt", "Kt", Knight::Kt), ("N", "N", Knight::N)];
const LANGUAGES: [Choice<Language>; 2] =
    [("en", "English", Language::English), ("es", "Spanish", Language::Spanish)];
const LAYOUTS: [Choice<Layout>; 3] = [
    ("run-in", "Run in", Layout::RunIn),
    ("columns", "Columns", Layout::Columns),
    ("bare", "Moves only", Layout::Bare),
];

pub fn request(route: &Route, link: &mut Link, text: Rc<String>) -> Convert {
    Convert {
        text,
        from: link.choice("from", &SOURCES),
        fen: route.get("fen").unwrap_or_default().to_owned(),
        to_pgn: link.choice("to", &TARGETS),
        spelling: Spelling {
            language: link.choice("language", &LANGUAGES),
            style: link.choice("style", &STYLES),
            knight: link.choice("knight", &KNIGHTS),
        },
        layout: link.choice("layout", &LAYOUTS),
    }
}

/// Says what was recognised, and lets the user overrule it.
pub fn reading(page: &Page, request: &Convert, converted: Option<&Converted>) -> Html {
    let recognised = converted
        .filter(|converted| request.from.is_none() && !converted.games.is_empty())
        .map(|converted| converted.notation);
    let named = |notation| SOURCES.iter().find(|source| source.2 == notation).unwrap_or(&SOURCES[0]);
    let options = SOURCES.map(|(name, label, notation)| match (notation, recognised) {
        (None, Some(_)) => (name.to_owned(), format!("{} (recognised)", named(recognised).1)),
        _ => (name.to_owned(), label.to_owned()),
    });
    menu("Read as", options, named(request.from).0, &page.navigator.setter("from"))
}

pub fn writing(page: &Page, request: &Convert, target: Option<Target>) -> Html {
    let set = |key| page.navigator.setter(key);
    let (is_pgn, spelling) = (target == Some(Target::Pgn), request.spelling);
    let layouts: Vec<_> =
        LAYOUTS.into_iter().filter(|layout| !is_pgn || layout.2 != Layout::Columns).collect();
    html! {
        <div class="row">
            { choice_menu("Write", &TARGETS, request.to_pgn, &set("to")) }
            { choice_menu("Layout", &layouts, request.layout, &set("layout")) }
            if !is_pgn {
                { choice_menu("Style", &STYLES, spelling.style, &set("style")) }
                { choice_menu("Language", &LANGUAGES, spelling.language, &set("language")) }
                if spelling.language == Language::English {
                    { choice_menu("Knight", &KNIGHTS, spelling.knight, &set("knight")) }
                }
            }
        </div>
    }
}
