//! Spreading drawing over frames.

use gloo::{render::request_animation_frame, timers::callback::Timeout};
use yew::prelude::*;

/// The value as it was at the last frame. What is drawn from it does not hold up the frame that
/// shows the value itself.
#[hook]
pub fn use_a_frame_late<T>(value: T) -> T
where
    T: Clone + PartialEq + 'static,
{
    let late = use_state_eq(|| value.clone());
    let setter = late.setter();
    use_effect_with(value, |value| {
        let value = value.clone();
        // An animation frame comes just before painting, and its timer just after.
        let frame = request_animation_frame(|_| {
            Timeout::new(0, move || setter.set(value)).forget();
        });
        move || drop(frame)
    });
    (*late).clone()
}
