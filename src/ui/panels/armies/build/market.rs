//! A market's terms: Maharajah's to read, and a free one's to change.

use yew::prelude::*;

use crate::{
    board::{Side, Size},
    rules::{MOST_FILES, MOST_RANKS},
    service::{
        armies::{
            muster::{Draw, FreeMarket, Muster, MusterRequest, Offer, TypedWare},
            setup::Rank,
        },
        cards::{Card, CardsRequest, Search},
    },
    ui::{
        browser::on_single_tap,
        components::{
            choosers::{menu, toggle},
            feedback::refusal,
            field::{Field, typed},
            men::icon,
            progress::job_status,
            prose::hint,
            thumbnail::thumbnail,
        },
        jobs::{Answered, use_job},
        kept::{OwnPieces, use_kept},
        panels::armies::{
            men::{atlas_link, picture},
            state::Edit,
        },
    },
    words::thousands,
};

const MOST_FOUND_SHOWN: usize = 12;
/// Every market has them already.
const ALWAYS_ON_SALE: [&str; 2] = ["King", "Pawn"];

pub fn maharajahs_terms(muster: &Muster, draw: &Draw) -> Html {
    let budget = muster.budget.clone().ok().flatten().unwrap_or_default();
    hint(format!(
        "In Maharajah an army spends exactly {}, and fills each rank before it uses the next. That allows \
         {} sets of men, and Random draws one of them.",
        budget.in_words(),
        thousands(draw.out_of)
    ))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub market: FreeMarket,
    pub answered: Answered<MusterRequest>,
    pub edit: Callback<Edit>,
}

fn size_menus(size: Size, on_choose: Callback<Size>) -> Html {
    let by_files = (Size::MIN..=MOST_FILES)
        .filter_map(|files| Some((Size::new(files, size.ranks())?, files.to_string())));
    let by_ranks = (Size::MIN..=MOST_RANKS)
        .filter_map(|ranks| Some((Size::new(size.files(), ranks)?, ranks.to_string())));
    html!(
        <>
            { menu("Files", by_files, &size, on_choose.clone()) }
            { menu("Ranks", by_ranks, &size, on_choose) }
        </>
    )
}

fn price_row(Offer { card, price, fault }: &Offer, Props { market, edit, .. }: &Props) -> Option<Html> {
    let letter = card.letter;
    let value = match card.rank {
        Rank::King => return None,
        Rank::Pawn => market.pawns_price.clone(),
        Rank::Piece => market.pieces.get(&letter)?.price.clone(),
    };
    let can_go = card.rank == Rank::Piece && market.pieces.len() > 1;
    let onclick = on_single_tap(edit.reform(move |()| Edit::Withdraw(letter)));
    Some(html! {
        <li key={letter.to_string()}>
            { icon(picture(card, Side::White)) }
            <a href={atlas_link(card, market.size)}>{ &card.name }</a>
            <input
                type="text"
                inputmode="decimal"
                aria-label={format!("Price of the {}", card.name)}
                aria-invalid={fault.is_some().then_some("true")}
                placeholder={price.to_string()}
                {value}
                oninput={edit.reform(move |event: InputEvent| Edit::Price(letter, typed(&event)))}
            />
            <button aria-label={format!("Remove the {}", card.name)} disabled={!can_go} {onclick}>
                { "×" }
            </button>
            if let Some(fault) = fault { { refusal(fault) } }
        </li>
    })
}

#[derive(PartialEq, Properties)]
struct FinderProps {
    on_choose: Callback<TypedWare>,
}

/// Looks for a piece in the atlas, and among the user's own.
#[component]
fn Finder(FinderProps { on_choose }: &FinderProps) -> Html {
    let own: OwnPieces = use_kept();
    let query = use_state(String::new);
    let search = Search { query: (*query).clone(), ..Search::default() };
    let job = use_job((!query.trim().is_empty()).then(|| CardsRequest { search, own: own.all().to_vec() }));
    let button = |card: &Card| {
        let ware = TypedWare { name: card.name.clone(), betza: card.betza.clone(), price: String::new() };
        let (on_choose, query) = (on_choose.clone(), query.setter());
        let on_tap = move |()| {
            on_choose.emit(ware.clone());
            query.set(String::new());
        };
        html! {
            <button class="kind" onclick={on_single_tap(on_tap.into())}>
                { thumbnail(&card.thumbnail) }
                <span><strong>{ &card.name }</strong><code>{ &card.betza }</code></span>
            </button>
        }
    };
    let is_new = |card: &&Card| !ALWAYS_ON_SALE.contains(&card.name.as_str());
    let found = job.answer().map(|cards| Vec::from_iter(cards.found.iter().filter(is_new)));
    let typing = query.setter();
    html! {
        <>
            <Field
                label="Add a piece"
                placeholder="A name or a Betza string"
                value={(*query).clone()}
                on_input={move |text| typing.set(text)}
            />
            if let Some(found) = found {
                <div class="kinds" role="group" aria-label="Pieces found">
                    { for found.iter().copied().take(MOST_FOUND_SHOWN).map(button) }
                </div>
                if found.is_empty() {
                    { hint("No piece matches. Design one in the atlas and keep it, and it is found here.") }
                } else if found.len() > MOST_FOUND_SHOWN {
                    { hint(format!("{} more match.", found.len() - MOST_FOUND_SHOWN)) }
                }
            }
            { job_status(&job) }
        </>
    }
}

#[component]
pub fn Terms(props: &Props) -> Html {
    let Props { market, answered, edit } = props;
    let muster = answered.answer();
    let has_castling = market.has_castling;
    html! {
        <section class="market">
            <h2>{ "The market" }</h2>
            <div class="row">
                { size_menus(market.size, edit.reform(Edit::Resize)) }
                <Field
                    label="Budget"
                    placeholder="None"
                    value={market.budget.clone()}
                    on_input={edit.reform(Edit::Budget)}
                />
                { toggle("Castling", has_castling, edit.reform(move |_| Edit::Castling(!has_castling))) }
            </div>
            if let Err(fault) = &muster.budget { { refusal(fault) } }
            <ul class="prices">{ for muster.offers.iter().filter_map(|offer| price_row(offer, props)) }</ul>
            { hint("A piece without a price costs what the engine reckons it is worth, in pawns.") }
            <Finder on_choose={edit.reform(Edit::Stock)} />
        </section>
    }
}
