//! The census as a table, a page at a time.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{piece_link, share_won};
use crate::{
    endgame::census::Entry,
    ui::{
        components::pager::{PageNumber, pager},
        panels::endgames::{
            column_head,
            state::{Action, CensusColumn, State},
            wording,
        },
        state::{Choice, Store},
    },
};

const ROWS: usize = 12;

pub fn last_page(entries: &[Entry]) -> PageNumber {
    PageNumber::last(entries.len() as u64, ROWS)
}

fn compare(column: CensusColumn, a: &Entry, b: &Entry) -> Ordering {
    let share = |entry: &Entry| f64::from(entry.wins) / f64::from(entry.legal.max(1));
    match column {
        CensusColumn::Piece => a.definition.cmp(&b.definition),
        CensusColumn::Mean => a.moves.cmp(&b.moves),
        CensusColumn::Won => share(a).total_cmp(&share(b)),
        CensusColumn::Longest => a.longest.cmp(&b.longest),
    }
}

fn row(entry: &Entry) -> Html {
    html! {
        <tr>
            <th scope="row">{ piece_link(entry) }</th>
            <td>{ format!("{:.2}", entry.mobility()) }</td>
            <td>{ share_won(entry) }</td>
            <td>{ wording::longest(entry.longest.into()) }</td>
        </tr>
    }
}

pub fn list(entries: &[Entry], Store { state, dispatch, .. }: &Store<State>) -> Html {
    let mut sorted = entries.to_vec();
    if let Some(sort) = state.census_sort {
        sorted.sort_by(|a, b| sort.directed(compare(sort.column, a, b)));
    }
    let last = last_page(entries);
    let first_row = state.census_page.min(last).index() as usize * ROWS;
    let on_sort = dispatch.on(Action::SortCensus);
    let head = |&column: &CensusColumn| column_head(column, state.census_sort, classes!(), &on_sort);
    html! {
        <>
            <table>
                <thead><tr>{ for CensusColumn::ALL.iter().map(head) }</tr></thead>
                <tbody>{ for sorted.iter().skip(first_row).take(ROWS).map(row) }</tbody>
            </table>
            { pager(state.census_page, last, dispatch.on(Action::TurnPage)) }
        </>
    }
}
