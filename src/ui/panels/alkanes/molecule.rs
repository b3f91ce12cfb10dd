//! One molecule: the verdict on its name, its drawings and its formulas.

use std::ops::Range;

use yew::prelude::*;

use super::skeleton::{Skeleton, on_mouse_leaving};
use crate::{
    fault::Span,
    service::alkane::{Depict, Depiction, Drawings, MOST_DRAWN, Rule},
    ui::{
        browser::{download, download_png},
        components::controls::{CopyButton, toggle},
        job::Answered,
        route::Navigator,
    },
    words::thousands,
};

/// The correct name, and what is wrong with the typed one.
pub fn verdict(depiction: &Depiction, is_built: bool) -> Html {
    let lead = match (&depiction.fault, depiction.parts.is_empty() || is_built) {
        (None, true) => "Its name is ",
        (None, false) => "Correct: ",
        (Some((Rule::Style, _)), _) => "Valid in an older or a school style. The 2013 name is ",
        (Some(_), _) => "The correct name is ",
    };
    let wrong = depiction.fault.as_ref().filter(|fault| fault.0 != Rule::Style);
    html! {
        <div class={if wrong.is_some() { "notice" } else { "outcome" }} role="status">
            <p>{ lead }<strong class="name">{ &depiction.preferred }</strong></p>
            if let Some(school) = &depiction.school {
                <p>{ "In school books: " }<strong>{ school }</strong></p>
            }
            if let Some((_, why)) = wrong {
                <p>{ why }</p>
            }
        </div>
    }
}

/// The typed name in pieces, each of which lights its carbons.
fn name_parts(
    text: &str,
    parts: &[(Span, Range<usize>)],
    lit: &[usize],
    point: &Callback<Vec<usize>>,
) -> Html {
    let mut starts: Vec<usize> =
        parts.iter().flat_map(|(span, _)| [span.start, span.end]).chain([0, text.len()]).collect();
    crate::order::sort_by_key(&mut starts, |&start| start as u64);
    starts.dedup();
    let pieces = starts.windows(2).map(|pair| {
        let atoms: Vec<usize> = parts
            .iter()
            .filter(|(span, _)| span.contains(&pair[0]))
            .flat_map(|(_, atoms)| atoms.clone())
            .collect();
        let (piece, is_lit) = (&text[pair[0]..pair[1]], atoms.iter().any(|atom| lit.contains(atom)));
        let light = point.reform(move |()| atoms.clone());
        match parts.iter().any(|(span, _)| span.contains(&pair[0])) {
            false => html!({ piece }),
            true => html! {
                <button
                    class={classes!("link", is_lit.then_some("lit"))}
                    onpointerenter={light.reform(drop)}
                    onfocus={light.reform(drop)}
                    onpointerleave={on_mouse_leaving(point.reform(|()| Vec::new()))}
                >
                    { piece }
                </button>
            },
        }
    });
    html!(<p class="parts" role="group" aria-label="Parts of the name">{ for pieces }</p>)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub depicted: Answered<Depict>,
    /// What a tap on each carbon does.
    #[prop_or_default]
    pub taps: Vec<Option<(String, Callback<()>)>>,
}

/// The skeleton as typed, beside the correct numbering where that differs.
#[component]
pub fn Pictures(Props { depicted, taps }: &Props) -> Html {
    const MOST_PARTS: usize = 400;
    let lit = use_state_eq(Vec::<usize>::new);
    let Ok(depiction) = depicted.answer() else { return Html::default() };
    let Some(Drawings { sketch, corrected, .. }) = &depiction.drawings else {
        return html!(
            <p class="hint">
                { format!("Molecules of more than {} carbons are not drawn.", thousands(MOST_DRAWN)) }
            </p>
        );
    };
    let setter = lit.setter();
    let point = Callback::from(move |atoms| setter.set(atoms));
    let groups: Vec<Range<usize>> = depiction.parts.iter().map(|part| part.1.clone()).collect();
    let on_point = point.reform(move |atom: Option<usize>| {
        groups
            .iter()
            .find(|atoms| atom.is_some_and(|atom| atoms.contains(&atom)))
            .cloned()
            .into_iter()
            .flatten()
            .collect()
    });
    html! {
        <div class="pictures">
            <figure>
                <Skeleton
                    sketch={sketch.clone()}
                    label="Skeletal formula"
                    lit={(*lit).clone()}
                    {on_point}
                    taps={taps.clone()}
                />
                <figcaption>
                    if (1..MOST_PARTS).contains(&depiction.parts.len()) {
                        { name_parts(&depicted.request().text, &depiction.parts, &lit, &point) }
                    }
                    if corrected.is_some() {
                        <span class="hint">{ "As you numbered it" }</span>
                    }
                </figcaption>
            </figure>
            if let Some(corrected) = corrected {
                <figure>
                    <Skeleton sketch={corrected.clone()} label="The correct numbering" />
                    <figcaption>
                        <p class="parts">{ &depiction.preferred }</p>
                        <span class="hint">{ "Correctly numbered" }</span>
                    </figcaption>
                </figure>
            }
        </div>
    }
}

pub fn details(request: &Depict, depiction: &Depiction, navigator: &Navigator) -> Html {
    let subscript = |text: &str| {
        text.chars()
            .map(|c| c.to_digit(10).and_then(|digit| char::from_u32('₀' as u32 + digit)).unwrap_or(c))
            .collect::<String>()
    };
    let facts = [
        ("Formula", subscript(&depiction.formula)),
        ("Molar mass", format!("{} g/mol", depiction.molar_mass)),
        ("Condensed", subscript(&depiction.condensed)),
        ("SMILES", depiction.smiles.clone()),
    ];
    let option = |label, key, is_on: bool| {
        toggle(label, is_on, navigator.setter(key).reform(move |_| u8::from(!is_on)))
    };
    let drawings = depiction.drawings.clone().map(|Drawings { svg, text, sketch, .. }| {
        // The name was made by Petak, but may be far too long for a file.
        let file: String = depiction
            .preferred
            .chars()
            .take(80)
            .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
            .collect();
        let (copied, png, png_name) = (text.clone(), svg.clone(), format!("{file}.png"));
        html! {
            <section aria-label="Text drawing">
                <div class="row">
                    <button onclick={move |_| download(&format!("{file}.svg"), "image/svg+xml", &svg)}>
                        { "Download SVG" }
                    </button>
                    <button
                        onclick={move |_| download_png(png_name.clone(), &png, (sketch.width, sketch.height))}
                    >
                        { "Download PNG" }
                    </button>
                </div>
                <pre class="structural" tabindex="0" role="region" aria-label="Structural formula">
                    { text }
                </pre>
                <div class="row">
                    { option("Hydrogens", "hydrogens", request.options.hydrogens) }
                    { option("Spread", "spread", request.options.spread) }
                    <CopyButton label="Copy drawing" text={move |()| copied.clone()} />
                </div>
            </section>
        }
    });
    html! {
        <div class="pictures">
            { drawings }
            <dl class="facts">
                { for facts.map(|(name, value)| html!(<div><dt>{ name }</dt><dd>{ value }</dd></div>)) }
            </dl>
        </div>
    }
}
