//! Dragging a button's picture to another place, by finger, pen or mouse.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// In pixels: how far a tap may wander.
const TAP_SLACK: f64 = 8.0;
/// The style sheet lifts a card's picture while it has the attribute, and moves it by the variable.
const LIFTED: &str = "data-lifted";
const OFFSET: &str = "--offset";

#[derive(Default)]
enum Gesture {
    #[default]
    None,
    Held {
        card: HtmlElement,
        from: Point,
        is_lifted: bool,
    },
    /// A mouse sends a click after its drag.
    Dropped,
}

/// In pixels from the window's top left.
pub type Point = (f64, f64);

fn point(event: &PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

#[derive(Clone)]
pub struct Dragging {
    gesture: Rc<RefCell<Gesture>>,
}

#[hook]
pub fn use_dragging() -> Dragging {
    Dragging { gesture: use_mut_ref(Gesture::default) }
}

impl Dragging {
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

    pub fn on_release(&self, on_drop: Callback<Point>) -> Callback<PointerEvent> {
        let dragging = self.clone();
        Callback::from(move |event: PointerEvent| {
            if dragging.let_go() {
                on_drop.emit(point(&event));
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
