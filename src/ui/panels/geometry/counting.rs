//! Burnside's lemma, and the number of symmetric pieces.

use yew::prelude::*;

use super::{
    ChapterProps,
    chapters::{Chapter, chapter},
    orbits::slope_name,
    state::Action,
    symmetry::column_heads,
};
use crate::{
    board::Size,
    pieces::orbits::{Counts, Power, Product},
    service::geometry::{SIDE, family::CountsRequest},
    ui::{
        components::{field::typed, progress::job_status, prose::paragraphs},
        jobs::use_job,
    },
    words::{count, thousands},
};

const BEFORE: [&str; 2] = [
    "There is a way to count orbits without listing them, called Burnside’s lemma. For each symmetry, \
     count the vectors that it leaves in place. The mean of those counts is the number of orbits.",
    "Doing nothing fixes every vector. A turn fixes only the zero vector, and a mirror fixes those that \
     lie along it. Change the board, and all is counted again.",
];

fn product(label: &'static str, product: &Product) -> Html {
    let powers = product.powers.iter().enumerate().map(|(index, &Power { base, exponent })| {
        html! { <>if index > 0 { { " · " } }{ base }if exponent > 1 { <sup>{ exponent }</sup> }</> }
    });
    // A line may break after each comma.
    let number = thousands(&product.less_one).replace(',', ",\u{200b}");
    html!(
        <p class="outcome">{ label }{ for powers }{ " − 1 = " }<strong class="large">{ number }</strong></p>
    )
}

fn burnside(counts: &Counts) -> Html {
    let sum = counts.fixed.map(|fixed| fixed.to_string()).join(" + ");
    let kinds = counts.kinds.map(|kind| format!("{} {}", kind.orbits, slope_name(kind.slope))).join(" + ");
    html! {
        <>
            <table class="products">
                <caption>{ "Vectors that each symmetry fixes" }</caption>
                <thead><tr>{ column_heads() }</tr></thead>
                <tbody><tr>{ for counts.fixed.map(|fixed| html!(<td>{ fixed }</td>)) }</tr></tbody>
            </table>
            <p class="outcome" role="status">
                { format!("({sum}) ÷ 8 = {}. Without the zero vector, that is ", counts.burnside) }
                <strong>{ count(counts.orbits, "orbit") }</strong>
                { format!(": {kinds}.") }
            </p>
        </>
    }
}

fn conclusion(counts: &Counts) -> Html {
    let ridable = counts.ridable;
    let others = counts.orbits - ridable;
    paragraphs(&[
        &format!(
            "A symmetric piece treats a whole orbit alike: it ignores it, leaps it or rides it. Riding is \
             new only where two steps fit on the board. That holds for {ridable} of these orbits, which \
             have three choices each, and the other {others} have two. Multiply, and take away the piece \
             that cannot move."
        ),
        "Many definitions repeat another. A piece that leaps every distance along a line gains nothing by \
         riding it too. The second product has a factor for each line from the centre: the number of \
         choices along it that really differ. The rank and the diagonal hold most orbits, and give the \
         largest factor. Pieces that only go forward, hop, or can be blocked in mid-leap lie outside both \
         counts.",
    ])
}

#[component]
pub fn Counting(ChapterProps { store, family }: &ChapterProps) -> Html {
    let side = store.state.side;
    let job = use_job(Some(CountsRequest { side }));
    // The essay has the chessboard's counts already.
    let known = (side == SIDE).then_some(&family.answer().counts);
    let counts = known.or(job.answer().and_then(Option::as_ref));
    let oninput =
        store.dispatch.on_some(|event: InputEvent| typed(&event).parse().ok().map(Action::SlideSide));
    let figure = html! {
        <>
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
            if let Some(counts) = counts {
                { burnside(counts) }
                { product("Definitions of a piece: ", &counts.definitions) }
                { product("That differ in their moves: ", &counts.distinct) }
            }
            { job_status(&job) }
        </>
    };
    chapter(Chapter::Counting, paragraphs(&BEFORE), figure, counts.map(conclusion).unwrap_or_default())
}
