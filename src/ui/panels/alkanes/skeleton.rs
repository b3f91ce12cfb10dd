//! A skeletal formula on the page.

use yew::prelude::*;

use crate::alkane::sketch::{Pixel, Sketch};

/// A wider sketch keeps a size that can be read, and scrolls in its frame. A narrower one is enlarged.
const WIDEST_FITTED: i32 = 640;

/// A finger leaves as soon as it has tapped, and what it lit should stay lit.
pub fn on_mouse_leaving(callback: Callback<()>) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            callback.emit(());
        }
    })
}

/// The keys that press a button.
fn on_pressing(callback: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            callback.emit(());
        }
    })
}

/// What a tap on a carbon does.
#[derive(Clone, PartialEq)]
pub struct Tap {
    pub label: String,
    pub on_tap: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sketch: Sketch,
    pub label: AttrValue,
    /// Without the parent chain and its numbers, which would give a name away.
    #[prop_or_default]
    pub is_bare: bool,
    #[prop_or_default]
    pub lit: Vec<usize>,
    /// A carbon with too many bonds.
    #[prop_or_default]
    pub faulty: Option<usize>,
    #[prop_or_default]
    pub on_point: Option<Callback<Option<usize>>>,
    /// For each carbon.
    #[prop_or_default]
    pub taps: Vec<Option<Tap>>,
}

/// Nothing, for a carbon that was lit in a larger molecule.
fn spot(sketch: &Sketch, class: &'static str, atom: usize) -> Option<Html> {
    let Pixel { x, y } = sketch.atoms.get(atom)?;
    Some(html!(<circle {class} cx={x.to_string()} cy={y.to_string()} r="9" />))
}

fn numbers(sketch: &Sketch) -> Html {
    let texts = sketch.chain.iter().zip(1..).map(|(carbon, number)| {
        let Pixel { x, y } = carbon.number_at;
        html!(<text x={x.to_string()} y={y.to_string()}>{ number }</text>)
    });
    html!(<g aria-hidden="true">{ for texts }</g>)
}

/// The place at which a carbon is pointed at or tapped.
fn handle(props: &Props, atom: usize) -> Html {
    let Pixel { x, y } = props.sketch.atoms[atom];
    let tap = props.taps.get(atom).and_then(Option::as_ref);
    let on_point = props.on_point.as_ref();
    html! {
        <circle
            class={classes!("handle", tap.is_some().then_some("open"))}
            cx={x.to_string()}
            cy={y.to_string()}
            r="13"
            role={tap.is_some().then_some("button")}
            tabindex={tap.is_some().then_some("0")}
            aria-label={tap.map(|tap| tap.label.clone())}
            onclick={tap.map(|tap| tap.on_tap.reform(drop))}
            onkeydown={tap.map(|tap| on_pressing(tap.on_tap.clone()))}
            onpointerenter={on_point.map(|point| point.reform(move |_| Some(atom)))}
            onpointerleave={on_point.map(|point| on_mouse_leaving(point.reform(|()| None)))}
        />
    }
}

#[component]
pub fn Skeleton(props: &Props) -> Html {
    let sketch = &props.sketch;
    let is_live = props.on_point.is_some() || !props.taps.is_empty();
    let is_long = sketch.width > WIDEST_FITTED;
    let width = if is_long { sketch.width } else { sketch.width * 8 / 5 };
    html! {
        <div
            class={classes!("skeleton", is_long.then_some("long"))}
            tabindex={is_long.then_some("0")}
            role="group"
            aria-label={&props.label}
        >
            <svg
                viewBox={format!("0 0 {} {}", sketch.width, sketch.height)}
                width={width.to_string()}
                aria-hidden={props.taps.is_empty().then_some("true")}
            >
                if !props.is_bare { <path class="parent" d={sketch.chain_path()} /> }
                { for props.lit.iter().filter_map(|&atom| spot(sketch, "lit", atom)) }
                { props.faulty.and_then(|atom| spot(sketch, "faulty", atom)) }
                <path class="bonds" d={sketch.bonds_path()} />
                if let [Pixel { x, y }] = sketch.atoms[..] {
                    <text class="lone" x={x.to_string()} y={y.to_string()}>{ "CH₄" }</text>
                }
                if !props.is_bare {
                    { numbers(sketch) }
                }
                if is_live { { for (0..sketch.atoms.len()).map(|atom| handle(props, atom)) } }
            </svg>
        </div>
    }
}
