//! A market's bargains, and fairer prices.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{percent, range};
use crate::{
    board::Side,
    rules::army::KING_LETTER,
    service::{
        armies::{
            muster::{MusterRequest, Offer},
            setup::KindCard,
        },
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
    games against random armies. At fair prices all would score 50%. Tap one to play it in the place of \
    White’s army. The games last until a reload.";
const PRICES: &str = "Fitted to all the games, and scaled so that a random army costs what it did. Values do \
    not quite add up, so no list makes every army even.";

/// Without the king, and with the kind that it is about first.
fn men(Bargain { letter, army, .. }: &Bargain, offers: &[Offer]) -> Html {
    let mut kinds: Vec<&KindCard> = offers.iter().map(|offer| &offer.card).collect();
    kinds.retain(|card| card.letter != KING_LETTER && army.has(card.letter));
    kinds.sort_by_key(|card| card.letter != *letter);
    let kind = |card: &KindCard| {
        let number = army.squares_of(card.letter).count();
        html!(<span>{ icon(picture(card, Side::White)) }{ format!("{} ×{number} ", card.name) }</span>)
    };
    kinds.into_iter().map(kind).collect()
}

fn verdict(Appraisal { bargains, .. }: &Appraisal, offers: &[Offer]) -> String {
    let name =
        |bargain: &Bargain| Some(&offers.iter().find(|offer| offer.card.letter == bargain.letter)?.card.name);
    let sentence = |(verdict, label): (Ordering, &str)| {
        let named = bargains.iter().filter(|bargain| bargain.share.clear_verdict() == Some(verdict));
        let names: Vec<&String> = named.filter_map(name).collect();
        (!names.is_empty()).then(|| format!(" {label}: {}.", list(names, "and")))
    };
    let labels = [(Ordering::Greater, "Bargains"), (Ordering::Less, "Poor buys")];
    match labels.into_iter().filter_map(sentence).collect::<String>().as_str() {
        "" => "No army is clearly a bargain so far.".to_owned(),
        findings => format!("The prices are not fair.{findings}"),
    }
}

fn bargains(appraisal: &Appraisal, offers: &[Offer], dispatch: &Dispatch<State>) -> Html {
    let row = |bargain @ Bargain { letter, army, share }: &Bargain| {
        html! {
            <tr key={letter.to_string()}>
                <th>
                    <button class="link men" onclick={dispatch.always(Action::PlayWith(army.clone()))}>
                        { men(bargain, offers) }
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
    if appraisal.prices.is_empty() {
        return html!(
            <section aria-label="Fairer prices">{ hint("Fairer prices follow after more games.") }</section>
        );
    }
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
