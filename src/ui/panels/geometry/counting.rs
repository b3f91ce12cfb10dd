//! Burnside's lemma, and the number of symmetric pieces.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Chapter, chapter, paragraphs, symmetry};
use crate::{
    board::{Size, Symmetry},
    service::geometry::{Count, Product, SIDE},
    ui::{
        components::feedback::{notices, status},
        job::use_job,
        route::Link,
    },
    words::{count, thousands},
};

fn product(label: &'static str, product: &Product) -> Html {
    let powers = product.powers.iter().enumerate().map(|(index, &(base, exponent))| {
        html! { <>{ if index > 0 { " · " } else { "" } }{ base }if exponent > 1 { <sup>{ exponent }</sup> }</> }
    });
    html!(
        <p class="outcome">
            { label }
            { for powers }
            { " − 1 = " }
            <strong class="large">{ thousands(&product.less_one).replace(',', ",\u{200b}") }</strong>
        </p>
    )
}

#[component]
pub fn Counting(Chapter { page, family }: &Chapter) -> Html {
    let mut link = Link::new(&page.route);
    let side = link.number("side", Size::MIN.into()..=Size::MAX.into()).map_or(SIDE, |side| side as u8);
    let job = use_job(Some(Count(side)));
    let counts = job.answer().unwrap_or(&family.answer().counts);
    let oninput = page
        .navigator
        .typist("side")
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let before = paragraphs([
        "There is a way to count orbits without listing them, called Burnside’s lemma. For each symmetry, count the vectors that it leaves in place. The mean of those counts is the number of orbits.",
        "Doing nothing fixes every vector. A turn fixes only the zero vector, and a mirror fixes those that lie along it. Change the board, and all is counted again.",
    ]);
    let figure = html! {
        <>
            { notices(&link.complaints) }
            <label>
                { format!("Board: {side}x{side}") }
                <input
                    type="range"
                    min={Size::MIN.to_string()}
                    max={Size::MAX.to_string()}
                    value={side.to_string()}
                    {oninput}
                />
            </label>
            <table class="products">
                <caption>{ "Vectors that each symmetry fixes" }</caption>
                <thead>
                    <tr>
                        { for Symmetry::ALL.map(|one| html!(<th scope="col">{ symmetry::sign(one) }</th>)) }
                    </tr>
                </thead>
                <tbody><tr>{ for counts.fixed.map(|fixed| html!(<td>{ fixed }</td>)) }</tr></tbody>
            </table>
            <p class="outcome" role="status">
                { format!("({}) ÷ 8 = {}. Without the zero vector, that is ", counts.fixed.map(|fixed| fixed.to_string()).join(" + "), counts.burnside) }
                <strong>{ count(counts.orbits, "orbit") }</strong>
                { format!(": {}.", counts.kinds.map(|(slope, orbits, _)| format!("{orbits} {}", super::orbits::kind(slope))).join(" + ")) }
            </p>
            { product("Definitions of a piece: ", &counts.definitions) }
            { product("That differ in their moves: ", &counts.distinct) }
            { status(&job.control) }
        </>
    };
    let after = paragraphs([
        &format!(
            "A symmetric piece treats a whole orbit alike: it ignores it, leaps it or rides it. Riding is new only where two steps fit on the board. That holds for {} of these orbits, which have three choices each, and the other {} have two. Multiply, and take away the piece that cannot move.",
            counts.ridable,
            counts.orbits - counts.ridable,
        ),
        "Many definitions repeat another. A piece that leaps every distance along a line gains nothing by riding it too. The second product has a factor for each line from the centre: the number of choices along it that really differ. The rank and the diagonal hold most orbits, and give the largest factor. Pieces that only go forward, hop, or can be blocked in mid-leap lie outside both counts.",
    ]);
    chapter("How many pieces can there be?", before, figure, after)
}
