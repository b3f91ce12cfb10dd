//! Taps, drags and keys on a board. The grid listens for all its squares, so that a square is drawn
//! again only when it changes.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::view::View;
use crate::{board::Square, ui::components::dragging::Point};

#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub from: Square,
    /// The square under the pointer.
    pub over: Square,
}

fn square_around(element: &Element) -> Option<Square> {
    element.closest("[data-square]").ok()??.get_attribute("data-square")?.parse().ok()
}

/// The square on whose button an event happened.
fn target(event: &Event) -> Option<Square> {
    square_around(&event.target_dyn_into()?)
}

/// The square of any board that lies there, for what is dragged from outside it.
pub fn square_at((x, y): Point) -> Option<Square> {
    square_around(&document().element_from_point(x as f32, y as f32)?)
}

/// A listener that hands on the square of its event.
pub fn on_square<E: AsRef<Event>>(listen: impl Fn(Square) + 'static) -> Callback<E> {
    Callback::from(move |event: E| {
        if let Some(square) = target(event.as_ref()) {
            listen(square);
        }
    })
}

/// One listener that tells two.
pub fn both<E: Clone + 'static>(first: Callback<E>, second: Callback<E>) -> Callback<E> {
    Callback::from(move |event: E| {
        first.emit(event.clone());
        second.emit(event);
    })
}

pub fn on_hover(on_point: Callback<Option<Square>>) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            on_point.emit(target(&event));
        }
    })
}

/// A tap gives the focus too, but does not show it.
pub fn on_key_focus(on_point: Callback<Option<Square>>) -> Callback<FocusEvent> {
    Callback::from(move |event: FocusEvent| {
        if event.target_unchecked_into::<Element>().matches(":focus-visible").unwrap_or(true) {
            on_point.emit(target(&event));
        }
    })
}

#[derive(Clone)]
pub struct Grid {
    pub node: NodeRef,
    pub view: View,
    pub drag: UseStateHandle<Option<Drag>>,
}

impl Grid {
    fn square_under(&self, event: &PointerEvent) -> Option<Square> {
        let frame = self.node.cast::<Element>()?.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let down = (f64::from(event.client_y()) - frame.top()) / frame.height();
        self.view.square_under(across, down)
    }

    fn focus(&self, square: Square) -> Option<()> {
        let button =
            self.node.cast::<Element>()?.query_selector(&format!("[data-square={square}]")).ok()??;
        button.unchecked_into::<HtmlElement>().focus().ok()
    }

    pub fn on_key(&self, redraw: UseForceUpdateHandle) -> Callback<KeyboardEvent> {
        let grid = self.clone();
        Callback::from(move |event: KeyboardEvent| {
            redraw.force_update();
            if let Some(square) = target(&event).and_then(|from| grid.view.after_key(from, &event.key())) {
                event.prevent_default();
                event.stop_propagation();
                grid.focus(square);
            }
        })
    }

    pub fn on_lift(&self, draggable: Vec<Square>) -> Callback<PointerEvent> {
        let drag = self.drag.setter();
        on_square(move |from| drag.set(draggable.contains(&from).then_some(Drag { from, over: from })))
    }

    pub fn on_carry(&self) -> Callback<PointerEvent> {
        let grid = self.clone();
        Callback::from(move |event| {
            if let Some(Drag { from, .. }) = *grid.drag {
                grid.drag.set(Some(Drag { from, over: grid.square_under(&event).unwrap_or(from) }));
            }
        })
    }

    pub fn on_drop(&self, on_drag: Callback<(Square, Square)>) -> Callback<PointerEvent> {
        let grid = self.clone();
        Callback::from(move |event| {
            if let Some(Drag { from, .. }) = *grid.drag
                && let Some(to) = grid.square_under(&event).filter(|&to| to != from)
            {
                on_drag.emit((from, to));
            }
            grid.drag.set(None);
        })
    }

    pub fn on_cancel(&self) -> Callback<PointerEvent> {
        let drag = self.drag.setter();
        Callback::from(move |_| drag.set(None))
    }
}
