//! What the page asks of the browser: storage, downloads and scrolling.

use std::rc::Rc;

use gloo::{
    events::EventListener,
    file::{Blob, ObjectUrl},
    render::request_animation_frame,
    timers::callback::{Interval, Timeout},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlAnchorElement, HtmlCanvasElement, HtmlElement, HtmlImageElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::prelude::*;

/// Stored values are plain text, under keys that bear the format's version.
fn storage_key(name: &str) -> String {
    format!("petak.v1.{name}")
}

/// A long text that outlives a reload.
#[derive(Clone, PartialEq)]
pub struct Stored {
    pub text: Option<Rc<String>>,
    pub set: Callback<Rc<String>>,
    /// Whether the browser refused to keep it.
    pub is_unsaved: bool,
}

#[hook]
pub fn use_stored(name: &'static str) -> Stored {
    let storage = || window().local_storage().ok().flatten();
    let text = use_state(|| storage()?.get_item(&storage_key(name)).ok().flatten().map(Rc::new));
    let (is_unsaved, unwritten) = (use_state_eq(|| false), use_mut_ref(|| None::<Rc<String>>));
    let save = {
        let (is_unsaved, unwritten) = (is_unsaved.setter(), unwritten.clone());
        Rc::new(move || {
            if let Some(text) = unwritten.take() {
                is_unsaved.set(
                    storage().is_none_or(|storage| storage.set_item(&storage_key(name), &text).is_err()),
                );
            }
        })
    };
    let (on_leaving, on_pause) = (save.clone(), save.clone());
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "pagehide", move |_| on_leaving());
        move || {
            drop(listener);
            save();
        }
    });
    let timer = use_mut_ref(|| None);
    let setter = text.setter();
    let set = Callback::from(move |text: Rc<String>| {
        unwritten.replace(Some(text.clone()));
        let save = on_pause.clone();
        timer.replace(Some(Timeout::new(500, move || save())));
        setter.set(Some(text));
    });
    Stored { text: (*text).clone(), set, is_unsaved: *is_unsaved }
}

/// Offers the address's content as a file.
fn download_url(name: &str, url: &str) {
    if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

pub fn download(name: &str, media_type: &str, content: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(content, Some(media_type)));
    download_url(name, &url);
    // The browser may still be reading it.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// Offers an SVG picture as a PNG, at three times its size where a canvas allows.
pub fn download_png(name: String, svg: &str, (width, height): (i32, i32)) {
    const LARGEST_SIDE: f64 = 4096.0;
    let (url, Ok(image)) =
        (ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml"))), HtmlImageElement::new())
    else {
        return;
    };
    image.set_src(&url);
    let paint = async move {
        image.decode().await?;
        drop(url);
        let scale = (LARGEST_SIDE / f64::from(width.max(height))).min(3.0);
        let (canvas, [width, height]) = (
            document().create_element("canvas")?.unchecked_into::<HtmlCanvasElement>(),
            [width, height].map(|side| scale * f64::from(side)),
        );
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.unwrap_or_default().unchecked_into();
        context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        canvas.to_data_url()
    };
    yew::platform::spawn_local(async move { paint.await.iter().for_each(|png| download_url(&name, png)) });
}

/// Scrolls the page as little as will show the element.
pub fn reveal(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    node.cast::<Element>()
        .inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

/// Scrolls a box, and not the page, so that its first match of a selector shows.
pub fn reveal_within(container: &NodeRef, selector: &str) -> Option<()> {
    let container = container.cast::<Element>()?;
    let (inner, outer) = (
        container.query_selector(selector).ok()??.get_bounding_client_rect(),
        container.get_bounding_client_rect(),
    );
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        container.set_scroll_top(
            container.scroll_top() + (inner.top() - outer.top() - outer.height() / 2.0) as i32,
        );
    }
    Some(())
}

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
        let frame = request_animation_frame(|_| drop(Timeout::new(0, move || setter.set(value)).forget()));
        move || drop(frame)
    });
    (*late).clone()
}

/// Sets a CSS variable. The Content-Security-Policy allows this, and forbids a `style` attribute.
pub fn set_variable(node: &NodeRef, name: &str, value: impl ToString) {
    node.cast::<HtmlElement>().map(|element| element.style().set_property(name, &value.to_string()));
}

/// A seed that is short enough for a link.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// Moves the keyboard's place without scrolling.
pub fn focus(node: &NodeRef) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    node.cast::<HtmlElement>().map(|element| element.focus_with_options(&options));
}

/// Keeps the scroll position in each history entry. A panel has no height until its worker has
/// answered, which is too late for the browser to restore the position itself.
#[hook]
pub fn use_scroll_memory(panel: &str) {
    use_effect_with(panel.to_owned(), |_| {
        const GROWN_MS: u32 = 1500;
        let history = || window().history().ok();
        let wanted = history().and_then(|history| history.state().ok()?.as_f64()).unwrap_or(0.0);
        window().scroll_to_with_x_and_y(0.0, wanted);
        let mut waited = 0;
        let restoring = Interval::new(100, move || {
            if waited < GROWN_MS && window().scroll_y().is_ok_and(|now| now + 1.0 < wanted) {
                window().scroll_to_with_x_and_y(0.0, wanted);
                waited += 100;
            } else {
                waited = GROWN_MS;
            }
        });
        let save = move |_: &Event| {
            drop(
                history()
                    .map(|history| history.replace_state(&window().scroll_y().unwrap_or(0.0).into(), "")),
            )
        };
        let leaving = EventListener::new(&window(), "click", move |event| {
            event
                .target_dyn_into::<Element>()
                .and_then(|target| target.closest("a").ok()?)
                .inspect(|_| save(event));
        });
        let listeners = [leaving, EventListener::new(&window(), "beforeunload", save)];
        move || drop((restoring, listeners))
    });
}
