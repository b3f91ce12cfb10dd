//! The unions of rook, bishop and knight.

use std::iter;

use yew::prelude::*;

use super::{
    ChapterProps,
    chapters::{Chapter, chapter},
    state::{Action, State},
};
use crate::{
    board::Size,
    pieces::lattice::Union,
    service::geometry::family::UnionPiece,
    ui::{
        components::{
            choosers::{menu, toggle},
            prose::paragraphs,
            thumbnail::thumbnail,
        },
        panels::atlas::link_to_piece,
        state::{Dispatch, Store},
    },
    words::list,
};

const AFTER: [&str; 2] = [
    "Combine any two and you get another of the seven, whatever the order or the grouping. Leave out one \
     of the new three, and some combination has nowhere to land. A piece combined with itself stays as it \
     is, and no combining takes a move away. Such a structure is called a Boolean lattice. It is not a \
     group, since in a group every step can be undone.",
    "A piece’s mobility is its mean number of moves on an empty board. The rook, the bishop and the knight \
     never reach the same square from the same start, so their mobilities simply add.",
];

/// A union's column and row in the diagram, from the top left.
fn place(union: Union) -> (usize, usize) {
    let column = match (union.rook, union.knight) {
        (true, false) => 0,
        (false, true) => 2,
        _ => 1,
    };
    (column, 3 - union.move_count())
}

fn is_in_chess(piece: &UnionPiece) -> bool {
    piece.value.is_some()
}

/// The rook, the bishop and the knight.
fn parts(unions: &[UnionPiece]) -> impl Iterator<Item = &UnionPiece> {
    unions.iter().filter(|piece| piece.union.move_count() == 1)
}

fn edge(lower: Union, upper: Union, chosen: Union) -> Html {
    let (column, row) = place(lower);
    let (to_column, to_row) = place(upper);
    let d =
        format!("M{} {}L{} {}", 100 * column + 50, 100 * row + 12, 100 * to_column + 50, 100 * to_row + 88);
    html!(<path {d} class={chosen.contains(upper).then_some("lit")} />)
}

fn node(piece: &UnionPiece, chosen: Union, dispatch: &Dispatch<State>) -> Html {
    let (column, row) = place(piece.union);
    let class = classes!(
        "card",
        format!("column-{column} row-{row}"),
        (!is_in_chess(piece)).then_some("new"),
        (!chosen.contains(piece.union)).then_some("out")
    );
    let onclick = dispatch.always(Action::ShowUnion(piece.union));
    html! {
        <button {class} aria-pressed={(piece.union == chosen).to_string()} {onclick}>
            { thumbnail(&piece.card.thumbnail) }
            <strong>{ &piece.card.name }</strong>
        </button>
    }
}

fn diagram(unions: &[UnionPiece], chosen: Union, dispatch: &Dispatch<State>) -> Html {
    let edges = unions.iter().flat_map(|lower| {
        let added = parts(unions).filter(|part| !lower.union.contains(part.union));
        added.map(|part| edge(lower.union, lower.union.with(part.union), chosen))
    });
    html! {
        <div class="lattice">
            <svg viewBox="0 0 300 300" preserveAspectRatio="none" aria-hidden="true">{ for edges }</svg>
            { for unions.iter().map(|piece| node(piece, chosen, dispatch)) }
        </div>
    }
}

fn switches(unions: &[UnionPiece], chosen: Union, dispatch: &Dispatch<State>) -> Html {
    let buttons = parts(unions).map(|part| {
        let is_on = chosen.contains(part.union);
        let next = if is_on { chosen.without(part.union) } else { chosen.with(part.union) };
        toggle(part.card.name.as_str(), is_on, dispatch.always(Action::ShowUnion(next)))
    });
    html!(<div class="switch" role="group" aria-label="Moves in the union">{ for buttons }</div>)
}

/// The chosen piece's mobility, as the sum of its parts'.
fn sum(unions: &[UnionPiece], chosen: Union) -> String {
    let mobility = |piece: &UnionPiece| format!("{} {:.2}", piece.card.name, piece.mobility.mean);
    let Some(whole) = unions.iter().find(|piece| piece.union == chosen) else {
        return "With no moves there is no piece.".to_owned();
    };
    let terms: Vec<String> = parts(unions).filter(|part| chosen.contains(part.union)).map(mobility).collect();
    match &terms[..] {
        [only] => format!("{only} moves on average."),
        _ => format!("{} = {}", terms.join(" + "), mobility(whole)),
    }
}

fn combiner(unions: &[UnionPiece], Store { state, dispatch, .. }: &Store<State>) -> Html {
    let pieces = unions.iter().map(|piece| (piece.union, piece.card.name.clone()));
    let options = iter::once((Union::default(), "Nothing".to_owned())).chain(pieces);
    html! {
        <div class="row">
            { menu("Combine", options.clone(), &state.first_union, dispatch.on(Action::CombineFirst)) }
            { menu("with", options, &state.second_union, dispatch.on(Action::CombineSecond)) }
        </div>
    }
}

fn table(unions: &[UnionPiece], chosen: Union) -> Html {
    let mut pieces: Vec<&UnionPiece> = unions.iter().collect();
    pieces.sort_by_key(|piece| !is_in_chess(piece));
    let rows = pieces.into_iter().map(|piece| {
        let UnionPiece { union, card, mobility, value } = piece;
        let class = classes!((*union == chosen).then_some("lit"), (!is_in_chess(piece)).then_some("new"));
        let href = link_to_piece(&card.betza, Some(&card.name), Size::CHESS);
        html! {
            <tr {class}>
                <th scope="row"><a {href}>{ &card.name }</a></th>
                <td>{ union.to_string() }</td>
                <td>{ format!("{:.2}", mobility.mean) }</td>
                <td>{ value.map_or("not known".to_owned(), |value| value.to_string()) }</td>
            </tr>
        }
    });
    let heads =
        ["Piece", "Moves", "Mobility", "Value in pawns"].map(|head| html!(<th scope="col">{ head }</th>));
    html!(<table><thead><tr>{ for heads }</tr></thead><tbody>{ for rows }</tbody></table>)
}

fn introduction(unions: &[UnionPiece]) -> Html {
    let names =
        |pieces: Vec<&UnionPiece>| list(pieces.iter().map(|piece| piece.card.name.to_lowercase()), "and");
    let (old, new) = unions.iter().partition(|piece| is_in_chess(piece));
    let choices = parts(unions).count();
    let pieces = unions.len();
    let ways = pieces + 1;
    paragraphs(&[
        &format!(
            "Give a piece the rook’s move, or not; the bishop’s, or not; the knight’s, or not. That is \
             {choices} choices, so 2³ = {ways} ways. One of them has no move at all, which leaves exactly \
             {pieces} pieces."
        ),
        &format!(
            "Chess uses the {}. The variant Maharajah adds the {}, drawn here with a dashed edge. Each \
             line upwards adds one move.",
            names(old),
            names(new)
        ),
    ])
}

#[component]
pub fn Lattice(ChapterProps { store, family }: &ChapterProps) -> Html {
    let unions = &family.answer().unions;
    let chosen = store.state.first_union.with(store.state.second_union);
    let figure = html! {
        <>
            { diagram(unions, chosen, &store.dispatch) }
            { switches(unions, chosen, &store.dispatch) }
            <p class="outcome" role="status">{ sum(unions, chosen) }</p>
            { combiner(unions, store) }
        </>
    };
    let after = html!(<>{ paragraphs(&AFTER) }{ table(unions, chosen) }</>);
    chapter(Chapter::Lattice, introduction(unions), figure, after)
}
