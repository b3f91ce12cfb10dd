//! Buying two armies: the board with its palette, each side's account, and a free market's terms.

mod keeping;
mod market;
mod palette;
mod sides;

use yew::prelude::*;

use self::{
    keeping::KeptArmy,
    market::Terms,
    palette::Palette,
    sides::{SideCard, balance},
};
use super::{
    men::stand,
    state::{Action, Edit, Hand, State, Table, View},
};
use crate::{
    board::{Side, Square},
    rules::army::Breach,
    service::armies::muster::{Muster, MusterRequest},
    ui::{
        components::{
            board::{Board, Cell},
            copy::CopyButton,
            feedback::{notices, refusal},
            men::fairy,
            nothing,
        },
        jobs::{Answered, Job},
        kept::{Kept, use_kept},
        navigator::whole_address,
        state::{PanelState, Store},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub job: Job<Answered<MusterRequest>>,
}

fn cell(square: Square, table: &Table, muster: &Muster, hand: Hand) -> Cell {
    let mut cell = Cell::default();
    let Some(side) = table.owner(square) else {
        cell.class.push("nobodys");
        cell.say("in neither half");
        return cell;
    };
    let is_gap =
        |breach: &Breach| matches!(breach, Breach::UnfilledRank { gaps, .. } if gaps.contains(&square));
    if let Some(letter) = table.at(square) {
        match muster.offers.iter().find(|offer| offer.card.letter == letter) {
            Some(offer) => stand(&mut cell, &offer.card, side),
            None => {
                cell.draw(fairy("", Some(&letter.to_string()), side));
                cell.say(format!("{side} {letter}, not on sale"));
            }
        }
        cell.can_drag = true;
        cell.class.push((hand == Hand::Man(square)).then_some("chosen"));
    } else if muster.accounts[side as usize].breaches.iter().any(is_gap) {
        cell.class.push("alarm");
        cell.say("must be filled");
    }
    cell
}

fn board(table: &Table, muster: &Muster, hand: Hand, edit: &Callback<Edit>) -> Html {
    let size = table.size();
    let cells: Vec<Cell> = size.squares().map(|square| cell(square, table, muster, hand)).collect();
    let halfway = format!("M0 {}H{}00", 50 * u32::from(size.ranks()), size.files());
    html! {
        <Board
            label="The two armies"
            {size}
            {cells}
            overlay={html!(<path class="halfway" d={halfway} />)}
            ignores_double_tap=true
            on_tap={edit.reform(Edit::Tap)}
            on_drag={edit.reform(|(from, to)| Edit::Exchange(from, to))}
        />
    }
}

fn purse(muster: &Muster, store: &Store<State>) -> Html {
    let account = |side: Side| {
        let is_broken = !muster.accounts[side as usize].breaches.is_empty();
        html!(
            <span class={is_broken.then_some("broken")}>
                { side.to_string() }
                { " " }
                <b>{ balance(muster, side) }</b>
            </span>
        )
    };
    html! {
        <div class="purse">
            <p role="status">{ account(Side::White) }{ " " }{ account(Side::Black) }</p>
            <button
                class="primary"
                disabled={muster.setup.is_none()}
                onclick={store.dispatch.always(Action::UseView(View::Play))}
            >
                { "Play them" }
            </button>
        </div>
    }
}

#[component]
pub fn Build(Props { store, job }: &Props) -> Html {
    let kept: Kept<KeptArmy> = use_kept();
    // The last answer stays for as long as the next takes, so that no field is taken from under the user.
    let last = use_mut_ref(|| None);
    if let Some(answered) = job.done() {
        last.replace(Some(answered.clone()));
    }
    let (Some(table), Some(answered)) = (store.state.table(), last.borrow().clone()) else {
        return nothing();
    };
    let muster = answered.answer();
    let builder = &store.state.builder;
    let edit = store.dispatch.on(Action::Build);
    let card = |side| {
        html!(
            <SideCard
                {side}
                kept={kept.clone()}
                table={table.clone()}
                answered={answered.clone()}
                edit={edit.clone()}
            />
        )
    };
    let dismissal = builder
        .has_dismissed_men
        .then_some("Some men had no room on this board, and have left. Back returns them.");
    let shared = table.clone();
    let link = move |()| whole_address(&State::showing(shared.clone()).to_route());
    html! {
        <div class="table-top">
            <section class="stage">
                { purse(muster, store) }
                { board(table, muster, builder.hand, &edit) }
                <Palette answered={answered.clone()} hand={builder.hand} edit={edit.clone()} />
            </section>
            <section>
                if let Some(cause) = builder.refusal { { refusal(cause) } }
                { notices(dismissal) }
                { card(Side::White) }
                { card(Side::Black) }
                <div class="row"><CopyButton label="Copy a link to these armies" text={link} /></div>
                if let Some(market) = &table.market {
                    <Terms market={market.clone()} answered={answered.clone()} {edit} />
                } else if let Some(draw) = &muster.random {
                    { market::maharajahs_terms(muster, draw) }
                }
            </section>
        </div>
    }
}
