//! A market's bargains, and fairer prices.

use yew::prelude::*;

use super::{percent, range};
use crate::{
    board::Side,
    rules::army::{Army, KING_LETTER},
    service::{
        armies::muster::{MusterRequest, Offer},
        trials::{Question, Verdict},
    },
    trials::prices::{Appraisal, Bargain},
    ui::{
        components::{games::controls, men::icon, prose::hint},
        jobs::{Answered, use_games},
        panels::armies::{
            men::picture,
            state::{Action, State, Table},
        },
        state::Dispatch,
    },
    words::{count, list},
};

const BARGAINS: &str = "Each army has as many of one kind as the budget and the board allow, and plays quick \
    games against random armies. At fair prices all would score 50%. Tap one to play it.";
const PRICES: &str = "Fitted to all the games, and scaled so that a random army costs what it did. Values do \
    not quite add up, so no list makes every army even.";
/// Fewer games than this name no bargain.
const LEAST_PAIRS: usize = 8;

/// Without the king.
fn men(army: &Army, offers: &[Offer]) -> Html {
    let kinds =
        offers.iter().rev().filter(|offer| offer.card.letter != KING_LETTER && army.has(offer.card.letter));
    let kind = |Offer { card, .. }: &Offer| {
        let number = army.squares_of(card.letter).count();
        html!(<span>{ icon(picture(card, Side::White)) }{ format!("{} ×{number} ", card.name) }</span>)
    };
    kinds.map(kind).collect()
}

fn verdict(Appraisal { bargains, .. }: &Appraisal, offers: &[Offer]) -> String {
    // Many armies are looked at, so one that is only just outside its interval may be chance.
    let is_clear = |Bargain { share, .. }: &&Bargain| {
        let margin = share.interval.value - share.interval.low;
        share.pairs >= LEAST_PAIRS && share.interval.value - 1.3 * margin > 0.5
    };
    let name = |bargain: &Bargain| {
        offers.iter().find(|offer| offer.card.letter == bargain.letter).map(|offer| &offer.card.name)
    };
    let names: Vec<&String> = bargains.iter().filter(is_clear).filter_map(name).collect();
    match names.len() {
        0 => "These games show no clear bargain.".to_owned(),
        1 => format!("The prices are not fair: the {} is a bargain.", names[0]),
        _ => format!("The prices are not fair: the {} are bargains.", list(names, "and")),
    }
}

fn bargains(appraisal: &Appraisal, offers: &[Offer], dispatch: &Dispatch<State>) -> Html {
    let row = |Bargain { letter, army, share }: &Bargain| {
        html! {
            <tr key={letter.to_string()}>
                <th>
                    <button class="link men" onclick={dispatch.always(Action::PlayWith(army.clone()))}>
                        { men(army, offers) }
                    </button>
                </th>
                <td title={count(2 * share.pairs, "game")}><b>{ percent(share.interval.value) }</b></td>
                <td class="hint">{ range(*share) }</td>
            </tr>
        }
    };
    html! {
        <table>
            <thead><tr><th>{ "Army" }</th><th>{ "Score" }</th><th>{ "At 95%" }</th></tr></thead>
            <tbody>{ for appraisal.bargains.iter().map(row) }</tbody>
        </table>
    }
}

fn fairer_prices(appraisal: &Appraisal) -> Html {
    let rows = appraisal.prices.iter().map(|(ware, fairer)| {
        html!(
            <tr>
                <th>{ &ware.name }</th>
                <td>{ ware.price.to_string() }</td>
                <td><b>{ fairer.to_string() }</b></td>
            </tr>
        )
    });
    html! {
        <section aria-label="Fairer prices">
            <table>
                <thead><tr><th>{ "Man" }</th><th>{ "Price" }</th><th>{ "Fairer" }</th></tr></thead>
                <tbody>{ for rows }</tbody>
            </table>
            { hint(PRICES) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub muster: Option<Answered<MusterRequest>>,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn FairPrices(Props { table, muster, dispatch }: &Props) -> Html {
    let games = use_games(Question::Prices(table.market.clone()), true);
    let appraisal =
        if let Some(Verdict::Prices(appraisal)) = games.verdict() { Some(appraisal) } else { None };
    let found = appraisal.zip(muster.as_ref().map(|muster| &muster.answer().offers));
    html! {
        <div class="judging">
            <section aria-label="Bargains">
                { controls(&games, "Play the games") }
                if let Some((appraisal, offers)) = found {
                    <p class="verdict">{ verdict(appraisal, offers) }</p>
                    { bargains(appraisal, offers, dispatch) }
                }
                { hint(BARGAINS) }
            </section>
            if let Some(appraisal) = appraisal { { fairer_prices(appraisal) } }
        </div>
    }
}
