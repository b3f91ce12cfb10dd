//! King and one piece against king, for the basis of 17, the nightrider and any more.

use yew::prelude::*;

use super::{duration, endgame_of, forces::split, longest};
use crate::{
    board::Size,
    order::{alphabetical, sort_by_key},
    service::{
        atlas::Colour,
        endgame::{Forces, Kinship, Refusal, Roster, Solve, Solved, Verdict},
    },
    ui::{
        batch::use_batch,
        components::{
            controls::{Field, Sorting},
            feedback::{notices, status},
        },
        job::use_job,
        route::{Link, Page},
    },
    words::{count, decimal, percent, thousands},
};

/// Each column's name in a link, its heading, and whether a phone has room for it.
const COLUMNS: [(&str, &str, bool); 8] = [
    ("piece", "Piece", true),
    ("mean", "Mean moves", true),
    ("least", "Least", false),
    ("most", "Most", false),
    ("diameter", "Diameter", false),
    ("colour", "Colour", false),
    ("won", "Positions won", true),
    ("longest", "Longest mate", true),
];

const MOST_ADDED: usize = 40;

fn key(solved: &Solved, column: usize) -> u64 {
    let (mobility, figures) = (&solved.mobility, &solved.figures);
    let name = alphabetical(&solved.members[2].name);
    let mean = (mobility.mean * 1000.0) as usize;
    let numbers = [mean, mobility.min, mobility.max, mobility.diameter, mobility.colour as usize];
    let share = figures.wins * 1_000_000 / figures.legal.max(1);
    [&[name], &numbers.map(|number| number as u64)[..], &[share, figures.longest.into()]].concat()[column]
}

fn row(betza: &str, kinship: Kinship, solved: Option<&Solved>) -> Html {
    let Some(Solved { members, mobility, figures, verdict, .. }) = solved else {
        return html!(<tr><th scope="row"><code>{ betza }</code></th><td colspan="7">{ "…" }</td></tr>);
    };
    let colour = match mobility.colour {
        Colour::Bound => "bound",
        Colour::Alternates => "alternates",
        Colour::Free => "free",
    };
    let texts = [
        decimal(mobility.mean, 2),
        mobility.min.to_string(),
        mobility.max.to_string(),
        mobility.diameter.to_string(),
        colour.to_owned(),
        percent(figures.wins, figures.legal),
        longest(figures.longest),
    ];
    let rest = format!("{}–{} moves, diameter {}, {colour}", mobility.min, mobility.max, mobility.diameter);
    let cells = texts
        .into_iter()
        .zip(&COLUMNS[1..])
        .map(|(text, column)| html!(<td class={(!column.2).then_some("wide")}>{ text }</td>));
    let (class, badge) = match kinship {
        Kinship::Chess => (Some("union"), Some("chess")),
        Kinship::Maharajah => (Some("new"), Some("Maharajah")),
        Kinship::Other => (None, None),
    };
    html! {
        <tr class={classes!(class, (*verdict != Verdict::General).then_some("fails"))}>
            <th scope="row">
                <a href={endgame_of(betza)}>{ &members[2].name }</a>
                { " " }
                <code>{ betza }</code>
                { " " }
                if let Some(badge) = badge { <span class="badge">{ badge }</span> }
                <small class="narrow">{ rest }</small>
            </th>
            { for cells }
        </tr>
    }
}

#[component]
pub fn Table(page: &Page) -> Html {
    let (roster, mut link) = (use_job(Some(Roster)), Link::new(&page.route));
    let more = page.route.get("more").unwrap_or_default();
    let added = split(more)
        .into_iter()
        .filter(|betza| {
            !betza.trim().is_empty()
                && roster.answer().is_some_and(|known| known.iter().all(|known| known.0 != betza.trim()))
        })
        .take(MOST_ADDED);
    let pieces: Vec<(String, Kinship)> = added
        .map(|betza| (betza.trim().to_owned(), Kinship::Other))
        .chain(roster.answer().into_iter().flatten().cloned())
        .collect();
    let batch =
        use_batch(pieces.iter().map(|(betza, _)| Solve(Forces::lone(betza, Size::CHESS))).collect(), 0);
    let sorting = Sorting::new(page, &mut link, &COLUMNS.map(|column| column.0));
    let fault = batch.answers.iter().flatten().find_map(|answer| match &**answer {
        Err(Refusal::Piece(text, fault)) => {
            Some((more.to_owned(), fault.clone().shifted(more.find(text.as_str())?)))
        }
        _ => None,
    });
    let answers = batch.answers.iter().map(|answer| answer.as_deref().map(Result::as_ref).transpose());
    let mut rows: Vec<_> =
        pieces.iter().zip(answers).filter_map(|(piece, answer)| Some((piece, answer.ok()?))).collect();
    if let Some(column) = sorting.column {
        sort_by_key(&mut rows, |(_, solved)| {
            solved.map_or(u64::MAX, |solved| sorting.order(key(solved, column)))
        });
    }
    let solved = || rows.iter().filter_map(|row| row.1);
    let (positions, seconds) = (
        solved().map(|solved| solved.figures.legal).sum::<u64>(),
        solved().map(|solved| solved.seconds).sum(),
    );
    let heads = COLUMNS
        .iter()
        .enumerate()
        .map(|(index, column)| sorting.head(index, column.1, (!column.2).then_some("wide")));
    let area = Size::CHESS.area();
    html! {
        <div class="table-layout">
            <section aria-label="King and piece against king">
                { notices(&link.complaints) }
                { status(if roster.latest.is_none() { &roster.control } else { &batch.control }) }
                <p class="outcome" role="status">
                    <strong>{ count(positions, "position") }</strong>
                    { format!(" in {}, solved just now in ", count(solved().count(), "endgame")) }
                    <strong>{ duration(seconds) }</strong>
                    { "." }
                </p>
                <Field
                    label="Add pieces in Betza, with commas between"
                    value={more.to_owned()}
                    placeholder="WD, CZ, mNcQ"
                    {fault}
                    on_input={page.navigator.typist("more")}
                />
                <table class="pieces-table">
                    <caption class="unseen">{ "King and piece against king on 8x8" }</caption>
                    <thead><tr>{ for heads }</tr></thead>
                    <tbody>
                        { for rows.iter().map(|((betza, kinship), solved)| row(betza, *kinship, *solved)) }
                    </tbody>
                </table>
            </section>
            <section aria-label="How it works">
                <h2>{ "Can it force mate?" }</h2>
                <p>
                    { format!("Two kings and a piece can be put on a chessboard in {area}³ = {} ways. Some are impossible, with two men on a square or the kings touching, and a few are mate.", thousands(area.pow(3))) }
                </p>
                <p>
                    { "The solver works back from those mates. A position is won in one if some move mates. It is lost if every move of the bare king leads to a win already found. A move into such a loss wins in two, and so on. When a round finds nothing new, all that is left is drawn." }
                </p>
                <p>
                    { "Nothing is looked up: your browser has just done this for every row. The badges mark the seven unions of rook, bishop and knight. Tap a piece to play its endgame out." }
                </p>
                <p class="hint">
                    { "Mean, least and most count a piece’s moves from a square of the empty board. The diameter is the most moves that it needs between two squares. Colour says whether its moves never change the square’s colour (bound), always do (alternates), or may (free)." }
                </p>
            </section>
        </div>
    }
}
