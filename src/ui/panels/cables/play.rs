//! Joining the cables by hand.

use yew::prelude::*;

use super::{
    drawing::cable,
    dropping::nearest_end,
    state::{Action, Remark, State},
};
use crate::{
    cables::{End, Standing},
    service::cables::{CablesRequest, Hint, LooseCable, PlacedCable, PlayView, TrayCable},
    ui::{
        components::{
            dragging::{Dragging, use_dragging},
            nothing,
        },
        jobs::Answered,
        state::{Choice, Dispatch, Store},
    },
    words::count,
};

/// How many cables are drawn at each end of a long strand.
const DRAWN_AT_AN_END: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub answered: Answered<CablesRequest>,
    pub is_current: bool,
}

#[component]
pub fn Play(Props { store, answered, is_current }: &Props) -> Html {
    let dragging = use_dragging();
    let strand = use_node_ref();
    let Some(answer) = answered.ok() else { return nothing() };
    let game = Game {
        view: &answer.play,
        state: &store.state,
        dispatch: &store.dispatch,
        is_up_to_date: *is_current,
        dragging,
        strand,
    };
    let remark = store.state.remark.as_ref().map(remark_text);
    html! {
        <div class="cable-game">
            <div class="bench">
                { game.strand() }
                <p class="state" role="status">
                    <strong>{ standing_text(answer.play.standing, answer.total) }</strong>
                    { " " }
                    { remark }
                </p>
                { game.buttons() }
            </div>
            <div class="tray" role="group" aria-label="Cables to join">
                { for answer.play.tray.iter().map(|cable| game.tray_button(cable)) }
            </div>
        </div>
    }
}

fn standing_text(standing: Standing, total: usize) -> String {
    match standing {
        Standing::NotBegun => "Tap any cable to begin.".to_owned(),
        Standing::Open { left } => {
            format!("{} to go. Drag one to an end, or tap it and then an end.", count(left, "cable"))
        }
        Standing::Stuck => "This strand can no longer be finished. Undo a move.".to_owned(),
        Standing::Impossible => "This box cannot make one strand. Solve says why.".to_owned(),
        Standing::Solved => format!("Solved: one strand of {}.", count(total, "cable")),
    }
}

fn remark_text(remark: &Remark) -> String {
    match remark {
        Remark::NothingChosen => "Choose a cable first.".to_owned(),
        Remark::Misfit(cause) => cause.clone(),
        Remark::Hint(Hint { cable, end }) => {
            let number = cable.placement.index + 1;
            format!("Join cable {number}, {}, at the {} end.", cable.view.text, end.label())
        }
    }
}

fn link(PlacedCable { placement, view }: &PlacedCable) -> Html {
    html! {
        <span class="link" key={placement.index} role="img" aria-label={view.description.clone()}>
            { cable(view) }
        </span>
    }
}

fn links(strand: &[PlacedCable]) -> Html {
    if strand.len() <= 2 * DRAWN_AT_AN_END {
        return strand.iter().map(link).collect();
    }
    let first = strand[..DRAWN_AT_AN_END].iter().map(link);
    let last = strand[strand.len() - DRAWN_AT_AN_END..].iter().map(link);
    first.chain([html!(<span key="gap">{ "…" }</span>)]).chain(last).collect()
}

/// The state, with the answer that is on the screen.
struct Game<'a> {
    view: &'a PlayView,
    state: &'a State,
    dispatch: &'a Dispatch<State>,
    /// Whether that answer has heard of the latest move. Only then does it know what fits.
    is_up_to_date: bool,
    dragging: Dragging,
    strand: NodeRef,
}

impl Game<'_> {
    fn held(&self) -> Option<&LooseCable> {
        let in_tray = self.view.tray.iter().flat_map(|cable| [&cable.straight, &cable.turned]);
        let hinted = self.view.hint.as_ref().map(|hint| &hint.cable);
        in_tray.chain(hinted).find(|cable| Some(cable.placement) == self.state.chosen)
    }

    /// How many of the state's cables fit together, as far as is known.
    fn sound(&self) -> usize {
        if self.is_up_to_date { self.view.strand.len() } else { self.state.strand.len() }
    }

    /// What comes of offering a cable to an end of the strand.
    fn offer(&self, cable: Option<&LooseCable>, end: End) -> Callback<()> {
        let Some(cable) = cable else { return self.dispatch.always(Action::Say(Remark::NothingChosen)) };
        let misfit = match end {
            End::Left => &cable.misfit_at_left,
            End::Right => &cable.misfit_at_right,
        };
        match misfit {
            _ if !self.is_up_to_date => Callback::noop(),
            Some(cause) => self.dispatch.always(Action::Say(Remark::Misfit(cause.clone()))),
            None => {
                self.dispatch.always(Action::Join { sound: self.sound(), placement: cable.placement, end })
            }
        }
    }

    fn slot(&self, end: End) -> Html {
        let held = self.held();
        let offer = self.offer(held, end);
        html! {
            <button
                class={classes!("slot", held.is_some().then_some("ready"))}
                aria-label={format!("Join at the {} end", end.label())}
                onclick={offer.reform(drop)}
                data-end={end.key()}
            >
                { "+" }
            </button>
        }
    }

    fn strand(&self) -> Html {
        let is_solved = self.view.standing == Standing::Solved;
        html! {
            <div
                class={classes!("strand", is_solved.then_some("solved"))}
                role="group"
                aria-label="Your strand"
                ref={&self.strand}
            >
                if !is_solved && !self.view.strand.is_empty() { { self.slot(End::Left) } }
                { links(&self.view.strand) }
                if !is_solved { { self.slot(End::Right) } }
            </div>
        }
    }

    fn buttons(&self) -> Html {
        let is_begun = !self.view.strand.is_empty();
        let turn = self.held().map(|held| self.dispatch.always(Action::Choose(held.placement.turned())));
        let undo = self.dispatch.always(Action::Undo { sound: self.sound() });
        let hint = self.view.hint.clone().map(|hint| self.dispatch.always(Action::Say(Remark::Hint(hint))));
        let restart = self.dispatch.always(Action::Restart);
        html! {
            <div class="row">
                <button disabled={turn.is_none()} onclick={turn}>{ "Turn round" }</button>
                <button disabled={!is_begun} onclick={undo}>{ "Undo" }</button>
                <button disabled={hint.is_none()} onclick={hint}>{ "Hint" }</button>
                <button disabled={!is_begun} onclick={restart}>{ "Restart" }</button>
            </div>
        }
    }

    /// The first tap of a game joins a cable. Later a tap chooses it, and a second turns it round.
    fn tray_button(&self, TrayCable { straight, turned }: &TrayCable) -> Html {
        let loose = if self.state.chosen == Some(turned.placement) { turned } else { straight };
        let placement = loose.placement;
        let is_held = self.state.chosen == Some(placement);
        let on_tap = if self.view.strand.is_empty() {
            self.offer(Some(loose), End::Right)
        } else if is_held {
            self.dispatch.always(Action::Choose(placement.turned()))
        } else {
            self.dispatch.always(Action::Choose(placement))
        };
        let at_left = self.offer(Some(loose), End::Left);
        let at_right = self.offer(Some(loose), End::Right);
        let strand = self.strand.clone();
        let on_drop = Callback::from(move |point| match nearest_end(&strand, point) {
            Some(End::Left) => at_left.emit(()),
            Some(End::Right) => at_right.emit(()),
            None => {}
        });
        let label = format!("Cable {}: {}", placement.index + 1, loose.view.description);
        html! {
            <button
                key={placement.index}
                aria-pressed={is_held.to_string()}
                aria-label={label}
                onclick={self.dragging.on_tap(on_tap)}
                onpointerdown={self.dragging.on_press()}
                onpointermove={self.dragging.on_carry(self.dispatch.always(Action::Choose(placement)))}
                onpointerup={self.dragging.on_release(on_drop)}
                onpointercancel={self.dragging.on_cancel()}
            >
                { cable(&loose.view) }
            </button>
        }
    }
}
