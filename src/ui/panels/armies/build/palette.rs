//! What is on sale, to be tapped or dragged onto the board.

use yew::prelude::*;

use crate::{
    board::Side,
    service::armies::muster::{MusterRequest, Offer},
    ui::{
        components::{
            board::square_at,
            choosers::toggle,
            dragging::{Dragging, use_dragging},
            men::icon,
            prose::hint,
        },
        jobs::Answered,
        panels::armies::{
            men::picture,
            state::{Edit, Hand},
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<MusterRequest>,
    pub hand: Hand,
    pub edit: Callback<Edit>,
}

impl Props {
    /// Takes it in hand, or puts it down if it is held.
    fn holding(&self, hand: Hand) -> Callback<()> {
        let next = if self.hand == hand { Hand::Empty } else { hand };
        self.edit.reform(move |()| Edit::Hold(next))
    }

    fn ware(&self, Offer { card, price, .. }: &Offer, dragging: &Dragging) -> Html {
        let letter = card.letter;
        let edit = self.edit.clone();
        let on_drop = move |point| _ = square_at(point).map(|square| edit.emit(Edit::Put(square, letter)));
        html! {
            <button
                key={letter.to_string()}
                aria-pressed={(self.hand == Hand::Ware(letter)).to_string()}
                aria-label={format!("{}, {}", card.name, price.in_words())}
                title={card.name.clone()}
                onclick={dragging.on_tap(self.holding(Hand::Ware(letter)))}
                onpointerdown={dragging.on_press()}
                onpointermove={dragging.on_carry(Callback::noop())}
                onpointerup={dragging.on_release(on_drop.into())}
                onpointercancel={dragging.on_cancel()}
            >
                { icon(picture(card, Side::White)) }
                <small>{ price.to_string() }</small>
            </button>
        }
    }

    fn advice(&self) -> String {
        let offers = &self.answered.answer().offers;
        match self.hand {
            Hand::Empty => {
                "Tap or drag a man from here. He joins the army in whose half you put him.".to_owned()
            }
            Hand::Man(_) => "Tap the square where he is to stand.".to_owned(),
            Hand::Eraser => "Tap a man to sell him.".to_owned(),
            Hand::Ware(letter) => {
                let held = offers.iter().find(|offer| offer.card.letter == letter);
                format!(
                    "{}: tap a square to buy one, and again to sell him.",
                    held.map_or("", |offer| &offer.card.name)
                )
            }
        }
    }
}

#[component]
pub fn Palette(props: &Props) -> Html {
    let dragging = use_dragging();
    let wares: Html =
        props.answered.answer().offers.iter().map(|offer| props.ware(offer, &dragging)).collect();
    html! {
        <>
            <div class="wares palette" role="group" aria-label="On sale">
                { wares }
                { toggle("Sell", props.hand == Hand::Eraser, props.holding(Hand::Eraser).reform(drop)) }
            </div>
            { hint(props.advice()) }
        </>
    }
}
