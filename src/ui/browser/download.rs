//! Offering files to the user.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

/// How long the browser is given to read a file before its address is taken back.
const READING_MS: u32 = 60_000;
const PNG_SCALE: f64 = 3.0;
/// The most pixels along a side that every browser's canvas allows.
const LARGEST_SIDE: f64 = 4096.0;

fn offer(name: &str, url: &str) {
    if let Ok(element) = document().create_element("a") {
        let anchor: HtmlAnchorElement = element.unchecked_into();
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

pub fn download(name: &str, media_type: &str, content: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(content, Some(media_type)));
    offer(name, &url);
    Timeout::new(READING_MS, move || drop(url)).forget();
}

/// The address of a PNG of the picture.
async fn paint(svg: ObjectUrl, width: f64, height: f64) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&svg);
    image.decode().await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    canvas.to_data_url()
}

/// Offers an SVG picture as a PNG, enlarged as far as a canvas allows.
pub fn download_png(name: String, svg: &str, (width, height): (i32, i32)) {
    let scale = PNG_SCALE.min(LARGEST_SIDE / f64::from(width.max(height)));
    let svg = ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml")));
    yew::platform::spawn_local(async move {
        if let Ok(png) = paint(svg, scale * f64::from(width), scale * f64::from(height)).await {
            offer(&name, &png);
        }
    });
}
