//! Every short-range symmetric piece, solved live by several workers.

use std::rc::Rc;

use yew::prelude::*;

use super::{duration, endgame_of, in_words, longest, scatter::Scatter};
use crate::{
    order::sort_by_key,
    service::census::{
        ATOMS, CSV_HEADER, Conclude, DEFINITIONS, Entry, Findings, Poll, atom_letter, csv_row, design, gait,
    },
    ui::{
        batch::use_batch,
        browser::download,
        components::{
            controls::{Sorting, pager},
            feedback::{notices, refusal, status},
        },
        job::{Phase, use_job},
        route::{Link, Page, Route},
    },
    words::{count, decimal, percent, thousands},
};

/// Definitions in one request.
const SHARE: u16 = 243;
const MOST_WORKERS: f64 = 8.0;
const ROWS: usize = 12;
const COLUMNS: [(&str, &str); 4] =
    [("piece", "Piece"), ("mean", "Mean moves"), ("won", "Positions won"), ("longest", "Longest mate")];

fn betza(entry: &Entry) -> String {
    design(entry.definition).betza()
}

fn piece_link(entry: &Entry) -> Html {
    html!(<a href={endgame_of(&betza(entry))}><code>{ betza(entry) }</code></a>)
}

fn findings(findings: &Findings, total: usize) -> Html {
    let mobility =
        |entry: &Entry| format!(", with {} moves on average.", decimal(entry.mobility().into(), 2));
    let fact = |lead: &'static str, entry: Option<Entry>, rest: &dyn Fn(&Entry) -> String| {
        entry.map(|entry| html!(<li>{ lead }{ piece_link(&entry) }{ rest(&entry) }</li>))
    };
    html! {
        <>
            <h2>{ "What the whole census finds" }</h2>
            <ul class="findings">
                <li>
                    { format!("{} of the {} pieces force mate in general.", thousands(findings.mating), thousands(total)) }
                </li>
                { fact("The least mobile that does is ", findings.least_mobile_mating, &mobility) }
                { fact("The most mobile that does not is ", findings.most_mobile_failing, &mobility) }
                { fact("The slowest mate is by ", findings.slowest, &|entry| format!(": mate in {}.", entry.longest)) }
                <li>
                    { format!("{} are minimal: they mate, and fail without any one of their atoms. ", findings.minimal.len()) }
                    <details>
                        <summary>{ "Show them" }</summary>
                        <p class="users">{ for findings.minimal.iter().map(piece_link) }</p>
                    </details>
                </li>
            </ul>
        </>
    }
}

/// A button for each atom, which goes from either to with to without.
fn filter(page: &Page, with: &str, without: &str) -> Html {
    let buttons = (0..ATOMS).map(atom_letter).map(|letter| {
        let (has, lacks) = (with.contains(letter), without.contains(letter));
        let toggled = |list: &str, wanted: bool| {
            list.replace(letter, "") + &wanted.then_some(letter).map(String::from).unwrap_or_default()
        };
        let (with, without) = (toggled(with, !has && !lacks), toggled(without, has));
        let onclick = page.navigator.step(move |route, _| {
            route.set("with", &with);
            route.set("without", &without);
            route.remove(&["page"]);
        });
        let state = if has {
            "required"
        } else if lacks {
            "excluded"
        } else {
            "optional"
        };
        html!(<button class={state} aria-label={format!("{letter}: {state}")} {onclick}>{ letter }</button>)
    });
    html!(
        <div class="labelled">
            <span>
                { "Atoms: tap to require one, again to exclude it. W is (1,0), F (1,1), D (2,0), N (2,1), A (2,2), H (3,0), C (3,1), Z (3,2), G (3,3)." }
            </span>
            <div class="switch atoms">{ for buttons }</div>
        </div>
    )
}

fn table(page: &Page, link: &mut Link, entries: &[Entry]) -> Html {
    let sorting = Sorting::new(page, link, &COLUMNS.map(|column| column.0));
    let key = |entry: &Entry| {
        [
            entry.definition.into(),
            entry.moves.into(),
            u64::from(entry.wins) * 1_000_000 / u64::from(entry.legal.max(1)),
            entry.longest.into(),
        ]
    };
    let mut sorted = entries.to_vec();
    sorting.column.inspect(|&column| sort_by_key(&mut sorted, |entry| sorting.order(key(entry)[column])));
    let (first, pages) = pager(page, link, sorted.len(), ROWS);
    let rows = sorted.iter().skip(first).take(ROWS).map(|entry| {
        html! {
            <tr>
                <th scope="row">{ piece_link(entry) }</th>
                <td>{ decimal(entry.mobility().into(), 2) }</td>
                <td>{ percent(entry.wins.into(), entry.legal.into()) }</td>
                <td>{ longest(entry.longest.into()) }</td>
            </tr>
        }
    });
    html! {
        <>
            <table>
                <thead>
                    <tr>
                        { for COLUMNS.iter().enumerate().map(|(index, column)| sorting.head(index, column.1, None)) }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
            { pages }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub is_shown: bool,
}

#[component]
pub fn Census(Props { page, is_shown }: &Props) -> Html {
    let crew = gloo::utils::window().navigator().hardware_concurrency().clamp(2.0, MOST_WORKERS) as u8;
    let polls = (1..=DEFINITIONS)
        .step_by(SHARE.into())
        .map(|first| Poll(first..(first + SHARE).min(DEFINITIONS + 1)));
    let batch = use_batch(polls.collect(), crew);
    let parts = || batch.answers.iter().flatten();
    let all = use_memo(parts().count(), |_| {
        parts().flat_map(|part| part.iter().flatten().copied()).collect::<Vec<Entry>>()
    });
    let is_complete = batch.control.phase == Phase::Idle;
    let concluding = use_job(is_complete.then(|| Conclude(all.clone())));
    if !is_shown {
        return Html::default();
    }
    let (mut link, text) = (Link::new(&page.route), |key| page.route.get(key).unwrap_or_default());
    let (with, without) = (text("with"), text("without"));
    let barred = [with, without]
        .map(|letters| (0..ATOMS).filter(|&atom| letters.contains(atom_letter(atom))).collect::<Vec<_>>());
    let passes = |entry: &&Entry| {
        let has = |&atom: &usize| gait(entry.definition, atom).is_some();
        barred[0].iter().all(has) && !barred[1].iter().any(has)
    };
    let entries = Rc::new(all.iter().filter(passes).copied().collect::<Vec<_>>());
    let point = link.number("point", 1..=DEFINITIONS.into());
    let chosen = entries.iter().find(|entry| Some(entry.definition.into()) == point).copied();
    let named = concluding.answer().map(|findings| findings.named.clone()).unwrap_or_default();
    let name = |entry: &Entry| {
        named
            .iter()
            .find(|named| named.1.definition == entry.definition)
            .map_or(betza(entry), |named| named.0.clone())
    };
    let saved = entries.clone();
    let save = move |_| {
        let mut csv = format!("{CSV_HEADER},mean_moves\n");
        saved
            .iter()
            .for_each(|entry| csv.extend([&csv_row(entry), ",", &decimal(entry.mobility().into(), 2), "\n"]));
        download("census.csv", "text/csv", &csv);
    };
    let table = table(page, &mut link, &entries);
    html! {
        <div class="table-layout">
            <section aria-label="The census">
                { notices(&link.complaints) }
                <p>
                    { format!("A short-range symmetric piece ignores, leaps or rides each of {ATOMS} atoms. That makes {} pieces. Which can mate a bare king?", thousands(DEFINITIONS)) }
                </p>
                { status(&batch.control) }
                { parts().find_map(|part| Some(refusal(part.as_ref().as_ref().err()?))).unwrap_or_default() }
                if is_complete {
                    <p class="outcome">
                        { format!("{} solved in {} by {}.", count(all.iter().map(|entry| u64::from(entry.legal)).sum::<u64>(), "position"), duration(batch.seconds), count(crew, "worker")) }
                    </p>
                }
                <Scatter
                    entries={entries.clone()}
                    named={named.clone()}
                    {chosen}
                    on_choose={page.navigator.setter("point")}
                />
                <p class="outcome" role="status">
                    if let Some(entry) = &chosen {
                        <strong>{ name(entry) }</strong>
                        { format!(" {}: {} won, longest mate {}. ", in_words(entry.verdict), percent(entry.wins.into(), entry.legal.into()), longest(entry.longest.into())) }
                        <a href={endgame_of(&betza(entry))}>{ "Its endgame" }</a>
                        { " · " }
                        <a href={Route::piece(&betza(entry), "").href()}>{ "Its moves" }</a>
                    } else {
                        { "Tap a point for its piece." }
                    }
                </p>
                { filter(page, with, without) }
            </section>
            <section aria-label="Findings and table">
                { concluding.answer().map(|found| findings(found, all.len())).unwrap_or_default() }
                <div class="heading">
                    <h2>{ count(entries.len(), "piece") }</h2>
                    <button disabled={!is_complete} onclick={save}>{ "Download CSV" }</button>
                </div>
                { table }
            </section>
        </div>
    }
}
