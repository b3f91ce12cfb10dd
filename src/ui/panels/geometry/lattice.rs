//! The unions of rook, bishop and knight, and the wider basis.

use yew::prelude::*;

use super::{Chapter, chapter, paragraphs};
use crate::{
    service::geometry::{Family, Union},
    ui::{
        components::{
            controls::{menu, toggle},
            feedback::notices,
            marks::{card_link, thumbnail},
        },
        route::{Link, Route},
    },
    words::{decimal, list, quoted},
};

const PARTS: [(usize, char); 3] = [(1, 'R'), (2, 'B'), (4, 'N')];

/// Each union's column and row in the diagram, by its bits less one.
const PLACES: [(usize, usize); 7] = [(0, 2), (1, 2), (0, 1), (2, 2), (1, 1), (2, 1), (1, 0)];

fn letters(bits: usize) -> String {
    PARTS.iter().filter(|(bit, _)| bits & bit != 0).map(|(_, letter)| letter).collect()
}

fn bits(text: &str) -> Result<usize, String> {
    (0..8)
        .find(|&bits| letters(bits) == text)
        .ok_or_else(|| format!("{} is not some of R, B and N, in that order.", quoted(text)))
}

fn diagram(unions: &[Union], chosen: usize, choose: &Callback<usize>) -> Html {
    let edges = unions.iter().flat_map(|lower| {
        PARTS.iter().filter(|(bit, _)| lower.bits & bit == 0).map(|(bit, _)| (lower.bits, lower.bits | bit))
    });
    let edges = edges.map(|(lower, upper)| {
        let ((x, y), (to_x, to_y)) = (PLACES[lower - 1], PLACES[upper - 1]);
        let d = format!("M{} {}L{} {}", 50 + 100 * x, 100 * y + 12, 50 + 100 * to_x, 100 * to_y + 88);
        html!(<path {d} class={(upper & !chosen == 0).then_some("lit")} />)
    });
    let nodes = unions.iter().map(|union| {
        let (bits, (column, row)) = (union.bits, PLACES[union.bits - 1]);
        let class = classes!(
            "card",
            format!("column-{column} row-{row}"),
            union.value.is_none().then_some("new"),
            (bits & !chosen != 0).then_some("out")
        );
        html! {
            <button
                {class}
                aria-pressed={(bits == chosen).to_string()}
                onclick={choose.reform(move |_| bits)}
            >
                { thumbnail(&union.card.thumbnail) }
                <strong>{ &union.card.name }</strong>
            </button>
        }
    });
    html!(
        <div class="lattice">
            <svg viewBox="0 0 300 300" preserveAspectRatio="none" aria-hidden="true">{ for edges }</svg>
            { for nodes }
        </div>
    )
}

fn table(unions: &[Union], chosen: usize) -> Html {
    let mut unions: Vec<&Union> = unions.iter().collect();
    crate::order::sort_by_key(&mut unions, |union| union.value.is_none().into());
    let rows = unions.into_iter().map(|Union { bits, card, mobility, value }| {
        html! {
            <tr class={classes!((*bits == chosen).then_some("lit"), value.is_none().then_some("new"))}>
                <th scope="row"><a href={Route::piece(&card.betza, &card.name).href()}>{ &card.name }</a></th>
                <td>{ letters(*bits) }</td>
                <td>{ decimal(mobility.mean, 2) }</td>
                <td>{ value.map_or("not known".to_owned(), |value| value.to_string()) }</td>
            </tr>
        }
    });
    let heads =
        ["Piece", "Moves", "Mobility", "Value in pawns"].map(|head| html!(<th scope="col">{ head }</th>));
    html!(<table><thead><tr>{ for heads }</tr></thead><tbody>{ for rows }</tbody></table>)
}

#[component]
pub fn Lattice(Chapter { page, family }: &Chapter) -> Html {
    let (unions, mut link) = (&family.answer().unions, Link::new(&page.route));
    // The union is kept as the two pieces that were combined. The second may be no piece.
    let (first, second) = (link.read("union", bits).unwrap_or(6), link.read("and", bits).unwrap_or(0));
    let chosen = first | second;
    let choose = page.navigator.step(|route, bits| {
        route.set("union", letters(bits));
        route.remove(&["and"]);
    });
    let parts = || unions.iter().filter(|union| union.bits.is_power_of_two());
    let switches = parts().map(|part| {
        let bit = part.bits;
        toggle(part.card.name.as_str(), chosen & bit != 0, choose.reform(move |_| chosen ^ bit))
    });
    let pieces = || {
        std::iter::once((String::new(), "Nothing".to_owned()))
            .chain(unions.iter().map(|union| (letters(union.bits), union.card.name.clone())))
    };
    let mobility = |union: &Union| format!("{} {}", union.card.name, decimal(union.mobility.mean, 2));
    let sum = match unions.iter().find(|union| union.bits == chosen) {
        None => "With no moves there is no piece.".to_owned(),
        Some(union) if chosen.is_power_of_two() => format!("{} moves on average.", mobility(union)),
        Some(union) => format!(
            "{} = {}",
            parts().filter(|part| chosen & part.bits != 0).map(mobility).collect::<Vec<_>>().join(" + "),
            mobility(union)
        ),
    };
    let names = |in_chess| {
        list(
            unions
                .iter()
                .filter(|union| union.value.is_some() == in_chess)
                .map(|union| union.card.name.to_ascii_lowercase()),
            "and",
        )
    };
    let (count, total) = (parts().count(), unions.len());
    let before = paragraphs([
        &format!(
            "Give a piece the rook’s move, or not; the bishop’s, or not; the knight’s, or not. That is {count} choices, so 2³ = {} ways. One of them has no move at all, which leaves exactly {total} pieces.",
            total + 1
        ),
        &format!(
            "Chess uses the {}. The variant Maharajah adds the {}, drawn here with a dashed edge. Each line upwards adds one move.",
            names(true),
            names(false)
        ),
    ]);
    let figure = html! {
        <>
            { notices(&link.complaints) }
            { diagram(unions, chosen, &choose) }
            <div class="switch" role="group" aria-label="Moves in the union">{ for switches }</div>
            <p class="outcome" role="status">{ sum }</p>
            <div class="row">
                { menu("Combine", pieces(), &letters(first), &page.navigator.setter("union")) }
                { menu("with", pieces(), &letters(second), &page.navigator.setter("and")) }
            </div>
        </>
    };
    let after = html! {
        <>
            { paragraphs([
                "Combine any two and you get another of the seven, whatever the order or the grouping. Leave out one of the new three, and some combination has nowhere to land. A piece combined with itself stays as it is, and no combining takes a move away. Such a structure is called a Boolean lattice. It is not a group, since in a group every step can be undone.",
                "A piece’s mobility is its mean number of moves on an empty board. The rook, the bishop and the knight never reach the same square from the same start, so their mobilities simply add.",
            ]) }
            { table(unions, chosen) }
        </>
    };
    chapter("Seven pieces from three moves", before, figure, after)
}

pub fn basis(family: &Family) -> Html {
    let before = paragraphs([
        &format!(
            "Let a piece also take a single step where the rook or the bishop would ride. Along the lines it may do nothing, step or ride. So too along the diagonals. It has the knight’s leap or not. That makes 3 · 3 · 2 − 1 = {} pieces.",
            family.basis.len()
        ),
        &format!(
            "Chess has {} of them, if we count the king for the man, who moves alike but is not royal. Maharajah has {}. Tap one to open it in the atlas.",
            family.in_chess, family.in_maharajah
        ),
    ]);
    chapter(
        "A wider basis",
        before,
        html!(<div class="cards">{ for family.basis.iter().map(card_link) }</div>),
        Html::default(),
    )
}
