//! Dragging a cable from the tray to an end of the strand, by finger, pen or mouse.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{cables::End, ui::state::Choice};

/// In pixels: how far a tap may wander, and how far beside the strand a drop still counts.
const TAP_SLACK: f64 = 8.0;
const DROP_SLACK: f64 = 24.0;
/// The style sheet lifts a card's picture while it has the attribute, and moves it by the variable.
const LIFTED: &str = "data-lifted";
const OFFSET: &str = "--offset";

#[derive(Default)]
enum Gesture {
    #[default]
    None,
    Held {
        card: HtmlElement,
        from: (f64, f64),
        is_lifted: bool,
    },
    /// A mouse sends a click after its drag.
    Dropped,
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn distance((x, y): (f64, f64), element: &Element) -> f64 {
    let frame = element.get_bounding_client_rect();
    (x - x.clamp(frame.left(), frame.right())).hypot(y - y.clamp(frame.top(), frame.bottom()))
}

#[derive(Clone)]
pub struct Dragging {
    gesture: Rc<RefCell<Gesture>>,
    /// Each of its open ends has a `data-end`.
    pub strand: NodeRef,
}

#[hook]
pub fn use_dragging() -> Dragging {
    Dragging { gesture: use_mut_ref(Gesture::default), strand: use_node_ref() }
}

impl Dragging {
    fn nearest_end(&self, at: (f64, f64)) -> Option<End> {
        let strand = self.strand.cast::<Element>().filter(|strand| distance(at, strand) <= DROP_SLACK)?;
        let ends = End::ALL.iter().filter_map(|&end| {
            let slot = strand.query_selector(&format!("[data-end={}]", end.key())).ok()??;
            Some((end, distance(at, &slot)))
        });
        ends.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(end, _)| end)
    }

    /// Puts the picture back, and says whether it had been lifted.
    fn let_go(&self) -> bool {
        let Gesture::Held { card, is_lifted: true, .. } = self.gesture.take() else { return false };
        let _ = card.remove_attribute(LIFTED);
        self.gesture.replace(Gesture::Dropped);
        true
    }

    pub fn on_press(&self) -> Callback<PointerEvent> {
        let dragging = self.clone();
        Callback::from(move |event: PointerEvent| {
            let card = event.target_dyn_into::<Element>().and_then(|target| target.closest("button").ok()?);
            if let Some(card) = card.filter(|_| event.is_primary() && event.button() == 0) {
                let _ = card.set_pointer_capture(event.pointer_id());
                let held =
                    Gesture::Held { card: card.unchecked_into(), from: point(&event), is_lifted: false };
                dragging.gesture.replace(held);
            }
        })
    }

    pub fn on_carry(&self, on_lift: Callback<()>) -> Callback<PointerEvent> {
        let dragging = self.clone();
        Callback::from(move |event: PointerEvent| {
            let mut gesture = dragging.gesture.borrow_mut();
            let Gesture::Held { card, from: (from_x, from_y), is_lifted } = &mut *gesture else { return };
            let (x, y) = point(&event);
            let (across, down) = (x - *from_x, y - *from_y);
            let _ = card.style().set_property(OFFSET, &format!("{across}px {down}px"));
            if !*is_lifted && across.hypot(down) > TAP_SLACK {
                *is_lifted = true;
                let _ = card.set_attribute(LIFTED, "");
                on_lift.emit(());
            }
        })
    }

    pub fn on_release(&self, on_drop: Callback<End>) -> Callback<PointerEvent> {
        let dragging = self.clone();
        Callback::from(move |event: PointerEvent| {
            if dragging.let_go()
                && let Some(end) = dragging.nearest_end(point(&event))
            {
                on_drop.emit(end);
            }
        })
    }

    pub fn on_cancel(&self) -> Callback<PointerEvent> {
        let dragging = self.clone();
        Callback::from(move |_| _ = dragging.let_go())
    }

    /// A click that is not the end of a drag.
    pub fn on_tap(&self, on_tap: Callback<()>) -> Callback<MouseEvent> {
        let dragging = self.clone();
        Callback::from(move |event: MouseEvent| {
            let is_by_key = event.detail() == 0;
            if !matches!(dragging.gesture.take(), Gesture::Dropped) || is_by_key {
                on_tap.emit(());
            }
        })
    }
}
