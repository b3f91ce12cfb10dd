//! Alkanes: draw a name, build a molecule, practise naming, and browse isomers.

mod molecule;
mod skeleton;

use yew::prelude::*;

use self::{molecule::Pictures, skeleton::Skeleton};
use crate::{
    service::alkane::{Depict, Isomers, MOST_LISTED, Options, Pick},
    ui::{
        browser::fresh_seed,
        components::{
            controls::{Field, examples, number_menu, pager, switch, toggle},
            feedback::{notices, status},
        },
        job::{Job, use_job},
        route::{Choice, Link, Page, Route},
    },
    words::count,
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Draw,
    Build,
    Practice,
    Isomers,
}

const VIEWS: [Choice<View>; 4] = [
    ("draw", "Draw", View::Draw),
    ("build", "Build", View::Build),
    ("practice", "Practise", View::Practice),
    ("isomers", "Isomers", View::Isomers),
];
const TOOLS: [Choice<usize>; 2] = [("add", "Add a carbon", 0), ("remove", "Remove one", 1)];
const EXAMPLES: [&str; 7] = [
    "2-ethyl-2,4,6-trimethyldecane",
    "4-methylpentane",
    "2-butyl-5-methylhexane",
    "4-isopropylheptane",
    "2,3-dimetilbutana",
    "CH3CH(CH3)CH2CH3",
    "2,2,2-trimethylpropane",
];
const ISOMERS_ON_A_PAGE: usize = 24;

/// The field for a name, with its refusal in place.
fn name_field(label: &'static str, text: &str, job: &Job<Depict>, on_input: Callback<String>) -> Html {
    let refused = job
        .latest
        .as_ref()
        .and_then(|latest| Some((latest.request().text.clone(), latest.answer().as_ref().err()?)));
    html! {
        <>
            <Field
                {label}
                value={text.to_owned()}
                fault={refused.as_ref().map(|(text, refused)| (text.clone(), refused.fault.clone()))}
                {on_input}
            />
            if let Some((sketch, atom)) = refused.and_then(|(_, refused)| refused.overloaded.as_deref().cloned()) { <Skeleton {sketch} faulty={atom} label="The carbon with too many bonds" /> }
            { status(&job.control) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NamingProps {
    page: Page,
    is_building: bool,
}

#[component]
fn Naming(NamingProps { page: Page { route, navigator, .. }, is_building }: &NamingProps) -> Html {
    let (text, is_on) =
        (route.get("name").unwrap_or(if *is_building { "2-methylbutane" } else { EXAMPLES[0] }), |key| {
            route.get(key) == Some("1")
        });
    let request = Depict {
        text: text.to_owned(),
        options: Options { hydrogens: is_on("hydrogens"), spread: is_on("spread") },
        is_building: *is_building,
    };
    let (job, tool, set) =
        (use_job(Some(request)), Link::new(route).choice("tool", &TOOLS), navigator.setter::<String>("name"));
    let shown = job.latest.as_ref().and_then(|latest| Some((latest, latest.answer().as_ref().ok()?)));
    let tap = |edits: &[Option<String>; 2]| {
        edits[tool].clone().map(|name| (format!("Make {name}"), set.reform(move |()| name.clone())))
    };
    let samples =
        EXAMPLES.map(|example| toggle(example, example == text, set.reform(move |_| example.to_owned())));
    html! {
        <>
            if !is_building { { examples(samples) } }
            { name_field("Name, SMILES or condensed formula", text, &job, navigator.typist("name")) }
            if let Some((latest, depiction)) = shown {
                { molecule::verdict(depiction, *is_building) }
                if *is_building {
                    <div class="row">
                        { switch("What a tap on a carbon does", &TOOLS, tool, &navigator.setter("tool")) }
                        <button onclick={set.reform(|_| "methane".to_owned())}>
                            { "Start from methane" }
                        </button>
                    </div>
                    <p class="hint">
                        { ["Tap a shaded carbon. One with four bonds to carbon has no room.", "Tap a shaded carbon. Only one at the end of a chain can go."][tool] }
                    </p>
                }
                <Pictures
                    depicted={latest.clone()}
                    taps={depiction.edits.iter().map(tap).collect::<Vec<_>>()}
                />
                { molecule::details(latest.request(), depiction, navigator) }
            }
        </>
    }
}

#[component]
fn Practice(Page { route, navigator, .. }: &Page) -> Html {
    let mut link = Link::new(route);
    let (carbons, seed) = (
        link.number("carbons", 1..=MOST_LISTED).unwrap_or(8),
        link.number("seed", 0..=999_999_999).unwrap_or(1),
    );
    let question = use_job(Some(Isomers { carbons, pick: Pick::Seed(seed as u64) }));
    let answer = route.get("answer").unwrap_or_default();
    // A name is judged once it reaches its ending, not at every letter on the way.
    let is_whole =
        ["ane", "ana"].iter().any(|ending| answer.trim_end().to_ascii_lowercase().ends_with(ending));
    let job = use_job(is_whole.then(|| Depict {
        text: answer.to_owned(),
        options: Options::default(),
        is_building: false,
    }));
    let Some((name, sketch)) = question.answer().and_then(|gallery| gallery.isomers.first()) else {
        return status(&question.control);
    };
    let shown = job.latest.as_ref().and_then(|latest| Some((latest, latest.answer().as_ref().ok()?)));
    let ask = |key: &'static str| {
        navigator.step(move |route, value: usize| {
            route.set(key, value);
            route.remove(&["answer"]);
        })
    };
    let solution = name.clone();
    html! {
        <>
            { notices(&link.complaints) }
            <div class="row">
                { number_menu("Carbons", 1..=MOST_LISTED, carbons, &ask("carbons")) }
                <button class="primary" onclick={ask("seed").reform(|_| fresh_seed() as usize)}>
                    { "Next molecule" }
                </button>
                <button onclick={navigator.setter("answer").reform(move |_| solution.clone())}>
                    { "Show the answer" }
                </button>
            </div>
            <Skeleton sketch={sketch.clone()} is_bare=true label="The molecule to name" />
            { name_field("Your name for it", answer, &job, navigator.typist("answer")) }
            if !is_whole { <p class="hint">{ "It is judged as soon as it ends in -ane." }</p> }
            if let Some((latest, depiction)) = shown {
                if depiction.preferred == *name {
                    { molecule::verdict(depiction, false) }
                } else {
                    <p class="notice" role="status">
                        { format!("That names another molecule, with {}. It is drawn below: compare the two.", count(depiction.carbons, "carbon")) }
                    </p>
                }
                <Pictures
                    depicted={latest.clone()}
                />
            }
        </>
    }
}

#[component]
fn Gallery(page: &Page) -> Html {
    let mut link = Link::new(&page.route);
    let carbons = link.number("carbons", 1..=MOST_LISTED).unwrap_or(7);
    let number = link.number("page", 1..=999_999_999).unwrap_or(1) as u64 - 1;
    let job = use_job(Some(Isomers { carbons, pick: Pick::Page { number, each: ISOMERS_ON_A_PAGE as u64 } }));
    let counted = job.latest.as_ref().map(|latest| (latest.request().carbons, latest.answer().total));
    let total = counted.map_or(0, |(_, total)| total);
    let (_, pages) = pager(page, &mut Link::new(&page.route), total as usize, ISOMERS_ON_A_PAGE);
    let choose = page.navigator.step(|route, carbons: usize| {
        route.set("carbons", carbons);
        route.remove(&["page"]);
    });
    let cards = job.answer().into_iter().flat_map(|gallery| &gallery.isomers).map(|(name, sketch)| html! {
        <a class="button card" href={Route::new("alkanes").with("name", name).href()}>
            <svg
                class="thumb"
                viewBox={format!("{} {} {} {}", (sketch.width - 240).min(0) / 2, 0, sketch.width.max(240), sketch.height)}
                aria-hidden="true"
            >
                <path class="bonds" d={sketch.paths().0} />
            </svg>
            <strong>{ name }</strong>
        </a>
    });
    html! {
        <>
            { notices(&link.complaints) }
            <div class="row">
                { number_menu("Carbons", 1..=MOST_LISTED, carbons, &choose) }
                if let Some((carbons, total)) = counted {
                    <p class="verdict" role="status">
                        { "C" }
                        <sub>{ carbons }</sub>
                        { "H" }
                        <sub>{ carbons * 2 + 2 }</sub>
                        { format!(" has {}.", count(total, "isomer")) }
                    </p>
                }
            </div>
            { status(&job.control) }
            { pages }
            <div class="cards isomers">{ for cards }</div>
        </>
    }
}

#[component]
pub fn Alkanes(page: &Page) -> Html {
    let mut link = Link::new(&page.route);
    let view = link.choice("view", &VIEWS);
    html! {
        <>
            { switch("What to do", &VIEWS, view, &page.navigator.setter("view")) }
            { notices(&link.complaints) }
            { match view {
                View::Draw | View::Build => html!(<Naming page={page.clone()} is_building={view == View::Build} />),
                View::Practice => html!(<Practice ..page.clone() />),
                View::Isomers => html!(<Gallery ..page.clone() />),
            } }
        </>
    }
}
