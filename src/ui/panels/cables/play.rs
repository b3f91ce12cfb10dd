//! Joining the cables by hand.

use yew::prelude::*;

use super::drawing::{cable, in_words};
use crate::{
    service::cables::{Laid, Shown, Unpack, Unpacked},
    ui::{
        job::Answered,
        route::{Navigator, Route},
    },
    words::{count, quoted},
};

const ENDS: [&str; 2] = ["left", "right"];
/// How many cables are drawn at each end of a long strand.
const DRAWN: usize = 12;

/// A link lists the strand's cables by number, with a minus on those that are turned round.
pub fn read(text: &str) -> Result<Vec<Laid>, String> {
    let laid = |number: &str| {
        let index =
            number.trim_start_matches('-').parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index
            .map(|index| Laid { index, is_turned: number.starts_with('-') })
            .ok_or_else(|| format!("{} is not a cable’s number.", quoted(number)))
    };
    text.split(',').filter(|number| !number.is_empty()).map(laid).collect()
}

fn write(route: &mut Route, strand: &[Laid]) {
    route.set_list(
        "strand",
        strand.iter().map(|laid| format!("{}{}", if laid.is_turned { "-" } else { "" }, laid.index + 1)),
    );
}

fn state(unpacked: &Unpacked) -> String {
    match (unpacked.total - unpacked.strand.len(), &unpacked.hint) {
        (0, _) => format!("Solved: one strand of {}.", count(unpacked.total, "cable")),
        (_, None) if unpacked.strands > 1 => "This box cannot make one strand. Solve says why.".to_owned(),
        (_, None) => "This strand can no longer be finished. Undo a move.".to_owned(),
        (_, Some(_)) if unpacked.strand.is_empty() => "Tap any cable to begin.".to_owned(),
        (left, Some(_)) => format!("{} to go. Choose one, then an end.", count(left, "cable")),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub unpacked: Answered<Unpack>,
}

#[component]
pub fn Play(Props { navigator, unpacked }: &Props) -> Html {
    let (chosen, remark) = (use_state_eq(|| None::<Laid>), use_state_eq(String::new));
    // The ends at which cables were added, for Undo.
    let added = use_mut_ref(Vec::<usize>::new);
    let Ok(unpacked) = unpacked.answer() else { return Html::default() };
    let strand: Vec<Laid> = unpacked.strand.iter().map(|shown| shown.laid).collect();
    let hinted = unpacked.hint.as_ref().map(|hint| &hint.0);
    let held = unpacked.tray.iter().flatten().chain(hinted).find(|shown| Some(shown.laid) == *chosen);
    let lay = {
        let (chosen, remark) = (chosen.setter(), remark.setter());
        navigator.step(move |route, strand: Vec<Laid>| {
            chosen.set(None);
            remark.set(String::new());
            write(route, &strand);
        })
    };
    let join = |shown: Option<&Shown>, end: usize| {
        let last = if end == 0 { unpacked.strand.first() } else { unpacked.strand.last() };
        let outcome = shown
            .ok_or_else(|| "Choose a cable first.".to_owned())
            .and_then(|shown| last.and_then(|last| shown.objection(last, end)).map_or(Ok(shown.laid), Err));
        let (strand, lay, remark, added) = (strand.clone(), lay.clone(), remark.setter(), added.clone());
        Callback::from(move |()| match &outcome {
            Err(objection) => remark.set(objection.clone()),
            Ok(laid) => {
                added.borrow_mut().push(end);
                lay.emit([&strand[..end * strand.len()], &[*laid], &strand[end * strand.len()..]].concat());
            }
        })
    };
    let slot = |end: usize| {
        let ondrop = join(held, end).reform(|event: DragEvent| event.prevent_default());
        html! {
            <button
                class={classes!("slot", held.map(|_| "ready"))}
                aria-label={format!("Join at the {} end", ENDS[end])}
                onclick={join(held, end).reform(drop)}
                {ondrop}
                ondragover={|event: DragEvent| event.prevent_default()}
            >
                { "+" }
            </button>
        }
    };
    let drawn =
        unpacked.strand.iter().enumerate().filter_map(|(at, shown)| match at.min(strand.len() - 1 - at) {
            ..DRAWN => Some(html!(
                <span class="link" key={shown.laid.index} role="img" aria-label={in_words(shown)}>
                    { cable(shown) }
                </span>
            )),
            _ => (at == DRAWN).then(|| html!(<span key="gap">{ "…" }</span>)),
        });
    let tray = unpacked.tray.iter().map(|[straight, turned]| {
        let (shown, is_held) = (
            if *chosen == Some(turned.laid) { turned } else { straight },
            chosen.is_some_and(|laid| laid.index == straight.laid.index),
        );
        // A second tap turns the cable round.
        let (laid, other, choose) =
            (shown.laid, Laid { is_turned: !shown.laid.is_turned, ..shown.laid }, chosen.setter());
        let pick = Callback::from(move |laid| choose.set(Some(laid)));
        let onclick = if strand.is_empty() {
            join(Some(shown), 1).reform(drop)
        } else {
            pick.reform(move |_| if is_held { other } else { laid })
        };
        let ondragstart = pick.reform(move |event: DragEvent| {
            event.data_transfer().map(|transfer| transfer.set_data("text/plain", "cable"));
            laid
        });
        html! {
            <button
                key={straight.laid.index}
                aria-pressed={is_held.to_string()}
                aria-label={format!("Cable {}: {}", laid.index + 1, in_words(shown))}
                {onclick}
            >
                <span draggable="true" {ondragstart}>{ cable(shown) }</span>
            </button>
        }
    });
    let turn = {
        let chosen = chosen.clone();
        move |_| chosen.set(chosen.map(|laid| Laid { is_turned: !laid.is_turned, ..laid }))
    };
    let undo = {
        let (strand, added) = (strand.clone(), added.clone());
        lay.reform(move |_| {
            if added.borrow_mut().pop() == Some(0) {
                strand[1..].to_vec()
            } else {
                strand[..strand.len() - 1].to_vec()
            }
        })
    };
    let hint = unpacked.hint.clone().map(|(shown, end)| {
        let (chosen, remark) = (chosen.setter(), remark.setter());
        Callback::from(move |_| {
            chosen.set(Some(shown.laid));
            remark.set(format!(
                "Join cable {}, {}, at the {} end.",
                shown.laid.index + 1,
                shown.text,
                ENDS[end]
            ));
        })
    });
    html! {
        <>
            <div
                class={classes!("strand", (strand.len() == unpacked.total).then_some("solved"))}
                role="group"
                aria-label="Your strand"
            >
                if strand.len() < unpacked.total && !strand.is_empty() { { slot(0) } }
                <>{ for drawn }</>
                if strand.len() < unpacked.total { { slot(1) } }
            </div>
            <p class="state" role="status"><strong>{ state(unpacked) }</strong>{ " " }{ &*remark }</p>
            <div class="row">
                <button disabled={held.is_none()} onclick={turn}>{ "Turn round" }</button>
                <button disabled={strand.is_empty()} onclick={undo}>{ "Undo" }</button>
                <button disabled={hint.is_none()} onclick={hint}>{ "Hint" }</button>
                <button disabled={strand.is_empty()} onclick={lay.reform(|_| Vec::new())}>
                    { "Restart" }
                </button>
            </div>
            <div class="tray" role="group" aria-label="Cables to join">{ for tray }</div>
        </>
    }
}
