//! A skeletal formula on the page.

use yew::prelude::*;

use crate::service::alkane::Sketch;

/// A finger leaves as soon as it has tapped, and what it lit should stay lit.
pub fn on_mouse_leaving(callback: Callback<()>) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            callback.emit(());
        }
    })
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
    /// What a tap on each carbon does, where it does anything.
    #[prop_or_default]
    pub taps: Vec<Option<(String, Callback<()>)>>,
}

#[component]
pub fn Skeleton(props: &Props) -> Html {
    let (sketch, (bonds, chain)) = (&props.sketch, props.sketch.paths());
    let spot = |class: &'static str, atom: usize| {
        sketch
            .atoms
            .get(atom)
            .map(|(x, y)| html!(<circle {class} cx={x.to_string()} cy={y.to_string()} r="9" />))
    };
    let numbers = sketch
        .chain
        .iter()
        .zip(1..)
        .map(|((_, (x, y)), number)| html!(<text x={x.to_string()} y={y.to_string()}>{ number }</text>));
    let handles = sketch.atoms.iter().enumerate().map(|(atom, (x, y))| {
        let tap = props.taps.get(atom).cloned().flatten();
        let (label, on_tap) = tap.unzip();
        let onkeydown = on_tap.clone().map(|on_tap| {
            Callback::from(move |event: KeyboardEvent| {
                if matches!(event.key().as_str(), "Enter" | " ") {
                    event.prevent_default();
                    on_tap.emit(());
                }
            })
        });
        html! {
            <circle
                class={if label.is_some() { "handle open" } else { "handle" }}
                cx={x.to_string()}
                cy={y.to_string()}
                r="13"
                role={label.as_ref().map(|_| "button")}
                tabindex={label.as_ref().map(|_| "0")}
                aria-label={label.clone()}
                onclick={on_tap.map(|on_tap| on_tap.reform(drop))}
                {onkeydown}
                onpointerenter={props.on_point.as_ref().map(|point| point.reform(move |_| Some(atom)))}
                onpointerleave={props.on_point.as_ref().map(|point| on_mouse_leaving(point.reform(|()| None)))}
            />
        }
    });
    let is_live = props.on_point.is_some() || !props.taps.is_empty();
    // A long molecule keeps a size that can be read, and scrolls in its frame.
    let is_long = sketch.width > 640;
    html! {
        <div
            class={classes!("skeleton", is_long.then_some("long"))}
            tabindex={is_long.then_some("0")}
            role="group"
            aria-label={&props.label}
        >
            <svg
                viewBox={format!("0 0 {} {}", sketch.width, sketch.height)}
                width={(if is_long { sketch.width } else { sketch.width * 8 / 5 }).to_string()}
                aria-hidden={props.taps.is_empty().then_some("true")}
            >
                if !props.is_bare { <path class="parent" d={chain} /> }
                { for props.lit.iter().filter_map(|&atom| spot("lit", atom)) }
                { props.faulty.and_then(|atom| spot("faulty", atom)) }
                <path class="bonds" d={bonds} />
                if let [(x, y)] = sketch.atoms[..] {
                    <text class="lone" x={x.to_string()} y={y.to_string()}>{ "CH₄" }</text>
                }
                if !props.is_bare {
                    <g aria-hidden="true">{ for numbers }</g>
                }
                if is_live { { for handles } }
            </svg>
        </div>
    }
}
