//! An SVG picture of the page, made to stand alone.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, XmlSerializer};

/// What the style sheets say of a shape or a text. As attributes, every program that reads SVG heeds them.
const PAINT: [&str; 8] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-linejoin",
    "stroke-linecap",
    "stroke-dasharray",
    "opacity",
    "paint-order",
];
const TYPE: [&str; 5] = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

fn copy_styles(original: &Element, copy: &Element) -> Option<()> {
    copy.remove_attribute("class").ok()?;
    if original.first_element_child().is_none() {
        let style = window().get_computed_style(original).ok()??;
        let of_text = if original.tag_name() == "text" { &TYPE[..] } else { &[] };
        for name in PAINT.iter().chain(of_text) {
            copy.set_attribute(name, &style.get_property_value(name).ok()?).ok()?;
        }
    }
    let mut pair = original.first_element_child().zip(copy.first_element_child());
    while let Some((original, copy)) = pair {
        copy_styles(&original, &copy)?;
        pair = original.next_element_sibling().zip(copy.next_element_sibling());
    }
    Some(())
}

/// The text of a file that looks as the element does, and needs no style sheet.
pub fn self_contained(svg: &Element) -> Option<String> {
    let copy: Element = svg.clone_node_with_deep(true).ok()?.unchecked_into();
    copy_styles(svg, &copy)?;
    XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()
}
