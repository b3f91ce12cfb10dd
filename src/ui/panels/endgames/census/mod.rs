//! Every short-range symmetric piece, solved live by several workers.

mod findings;
mod list;
mod scatter;

use std::rc::Rc;

use yew::prelude::*;

use self::scatter::Scatter;
use super::{
    link_to_lone,
    state::{Action, State},
    wording,
};
use crate::{
    board::Size,
    endgame::census::{self, DEFINITIONS, Entry, filter::Demand},
    pieces::betza::LETTERED_LEAPS,
    service::census::{CensusRequest, FindingsRequest},
    ui::{
        browser::download::download,
        components::{
            feedback::{notices, refusal},
            progress::job_status,
        },
        jobs::{Task, use_job, use_kept_job_of_many},
        panels::atlas::link_to_piece,
        state::Store,
    },
    words::{count, percent, thousands},
};

const ATOMS_LABEL: &str = "Atoms: tap to require one, again to exclude it. W is (1,0), F (1,1), D (2,0), \
     N (2,1), A (2,2), H (3,0), C (3,1), Z (3,2), G (3,3).";

fn betza(entry: &Entry) -> String {
    entry.definition.design().betza()
}

fn piece_link(entry: &Entry) -> Html {
    let betza = betza(entry);
    html!(<a href={link_to_lone(&betza)}><code>{ betza.clone() }</code></a>)
}

fn share_won(entry: &Entry) -> String {
    percent(entry.wins.into(), entry.legal.into())
}

fn introduction() -> String {
    let atoms = LETTERED_LEAPS.len();
    let pieces = thousands(DEFINITIONS);
    format!(
        "A short-range symmetric piece ignores, leaps or rides each of {atoms} atoms. That makes {pieces} \
         pieces. Which can mate a bare king?"
    )
}

fn effort(entries: &[Entry], seconds: f64, crew: u8) -> String {
    let positions: u64 = entries.iter().map(|entry| u64::from(entry.legal)).sum();
    format!(
        "{} solved in {} by {}.",
        count(positions, "position"),
        wording::duration(seconds),
        count(crew, "worker")
    )
}

fn atom_buttons(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let buttons = state.census.filter.demands().map(|(letter, demand)| {
        let class = match demand {
            Demand::Optional => "optional",
            Demand::Required => "required",
            Demand::Excluded => "excluded",
        };
        let onclick = dispatch.always(Action::TapAtom(letter));
        html!(<button {class} aria-label={format!("{letter}: {class}")} {onclick}>{ letter }</button>)
    });
    html!(
        <div class="labelled">
            <span>{ ATOMS_LABEL }</span>
            <div class="switch atoms">{ for buttons }</div>
        </div>
    )
}

fn pointed_piece(entry: &Entry, named: &[(String, Entry)]) -> Html {
    let betza = betza(entry);
    let name = named.iter().find(|(_, known)| known == entry).map_or(&betza, |(name, _)| name);
    let verdict = wording::verdict(entry.verdict);
    let longest = wording::longest(entry.longest.into());
    html! {
        <>
            <strong>{ name }</strong>
            { format!(" {verdict}: {} won, longest mate {longest}. ", share_won(entry)) }
            <a href={link_to_lone(&betza)}>{ "Its endgame" }</a>
            { " · " }
            <a href={link_to_piece(&betza, None, Size::CHESS)}>{ "Its moves" }</a>
        </>
    }
}

#[component]
pub fn Census(store: &Store<State>) -> Html {
    let selection = &store.state.census;
    let job = use_kept_job_of_many(Task::Census, CensusRequest::parts());
    let parts = || job.shown().into_iter().flat_map(|answers| answers.iter()).flatten();
    let all = use_memo(parts().count(), |_| parts().flatten().flatten().copied().collect::<Vec<Entry>>());
    let concluding = use_job(job.done().map(|_| FindingsRequest(all.clone())));
    let named = concluding.answer().map(|findings| findings.named.clone()).unwrap_or_default();

    let admitted = all.iter().copied().filter(|entry| selection.filter.admits(entry.definition));
    let entries: Rc<Vec<Entry>> = Rc::new(admitted.collect());
    let chosen = entries.iter().copied().find(|entry| Some(entry.definition) == selection.point);
    let page_misfit = job.done().and_then(|_| store.state.census_page.misfit(list::last_page(&entries)));
    let saved = entries.clone();
    let file_name = selection.file_name();
    let save = move |_| download(&file_name, "text/csv", &census::csv(&saved, true));
    html! {
        <div class="table-layout">
            <section aria-label="The census">
                { notices(store.about_the_link(selection.misfit().into_iter().chain(page_misfit))) }
                <p>{ introduction() }</p>
                { job_status(&job) }
                if let Some(error) = parts().find_map(|part| part.as_ref().err()) { { refusal(error) } }
                if let Some(answers) = job.done() {
                    <p class="outcome">{ effort(&all, answers.seconds, Task::crew_size()) }</p>
                }
                <Scatter
                    entries={entries.clone()}
                    named={named.clone()}
                    {chosen}
                    on_choose={store.dispatch.on(Action::Point)}
                />
                <p class="outcome" role="status">
                    if let Some(entry) = &chosen {
                        { pointed_piece(entry, &named) }
                    } else {
                        { "Tap a point for its piece." }
                    }
                </p>
                { atom_buttons(store) }
            </section>
            <section aria-label="Findings and table">
                if let Some(found) = concluding.answer() { { findings::findings(found, all.len()) } }
                <div class="heading">
                    <h2>{ count(entries.len(), "piece") }</h2>
                    <button disabled={job.done().is_none()} onclick={save}>{ "Download CSV" }</button>
                </div>
                { list::list(&entries, store) }
            </section>
        </div>
    }
}
