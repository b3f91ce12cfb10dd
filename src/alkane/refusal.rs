//! Why a text gives no alkane.

use serde::{Deserialize, Serialize};

use super::{
    DEEPEST, Molecule,
    grammar::{self, Stop},
};
use crate::{
    fault::{Edit, Fault, Span},
    words::quoted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Valence,
    LocantRange,
    LocantCount,
    NotAlkane,
    Syntax,
    Ambiguous,
    Limit,
}

#[derive(Debug)]
pub struct Refusal {
    pub code: Code,
    pub fault: Fault,
    /// For a carbon with too many bonds: the molecule as it was described, and that carbon.
    pub overloaded: Option<Box<(Molecule, usize)>>,
}

impl Refusal {
    pub fn new(code: Code, span: Span, cause: impl Into<String>) -> Self {
        Self { code, fault: Fault::new(span, cause), overloaded: None }
    }

    pub fn too_large(span: Span) -> Self {
        Self::new(
            Code::Limit,
            span,
            format!("A molecule may have {} carbons at most.", crate::words::thousands(super::MOST_CARBONS)),
        )
    }

    pub fn too_deep(at: usize) -> Self {
        Self::new(Code::Limit, at..at + 1, format!("Brackets may nest {DEEPEST} deep at most."))
    }

    /// Offers a whole other text.
    pub fn offer(&mut self, typed: &str, text: String) {
        self.fault.suggestions.push(Edit { span: 0..typed.len(), label: text.clone(), text });
    }
}

/// What marks other kinds of compound, anywhere in a word and at its end.
const FOREIGN: [(&[&str], &[&str], &str); 6] = [
    (&["cyclo", "siklo", "spiro", "benz", "phen", "fenil", "tolu", "naphth", "adamant"], &[], "a ring"),
    (&["fluor", "chlor", "klor", "brom", "iod"], &[], "a halogen"),
    (&["amin", "amid", "nitr", "cyan", "sian"], &[], "nitrogen"),
    (
        &["oxy", "oxo", "oksi", "acid", "asam", "ether", "acet", "alcohol"],
        &["ol", "al", "one", "on", "oic", "oate", "oat"],
        "oxygen",
    ),
    (&["vinyl", "vinil", "allyl", "enyl", "enil", "ylidene"], &["ene", "ena", "en"], "a double bond"),
    (&["ynyl"], &["yne", "una", "yn"], "a triple bond"),
];

/// The runs of letters, in lower case, with their places.
fn words(text: &str) -> impl Iterator<Item = (Span, String)> {
    let offset = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    let runs = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    runs.map(move |word| (offset(word)..offset(word) + word.len(), word.to_ascii_lowercase()))
}

fn foreign(text: &str) -> Option<Refusal> {
    let has_stem = words(text).any(|(_, word)| {
        ["et", "prop", "but", "pent", "he", "oc", "ok", "non", "de", "cos"]
            .iter()
            .any(|stem| word.contains(stem))
    });
    FOREIGN.iter().find_map(|(anywhere, endings, what)| {
        let span = words(text).find_map(|(span, word)| {
            let inside = anywhere.iter().find_map(|mark| word.find(mark).map(|at| span.start + at..span.start + at + mark.len()));
            inside.or(endings.iter().find(|mark| has_stem && word.ends_with(*mark)).map(|mark| span.end - mark.len()..span.end))
        })?;
        let cause = format!("{} means {what}. Petak reads only acyclic alkanes: chains of carbon and hydrogen with single bonds.", quoted(&text[span.clone()]));
        Some(Refusal::new(Code::NotAlkane, span, cause))
    })
}

/// The names that one slip of the finger in this word could have meant.
fn respellings(text: &str, span: &Span) -> Vec<String> {
    const LONGEST: usize = 200;
    let mut found: Vec<(String, String)> = Vec::new();
    for at in (span.start..=span.end).filter(|_| text.len() <= LONGEST) {
        let (before, here, after) = (&text[..at], &text[at..span.end], &text[span.end..]);
        let swapped = here.get(..2).map(|pair| pair.chars().rev().collect::<String>() + &here[2..]);
        let rest = here.get(1..).unwrap_or_default();
        let letters = "aeiybcdhlmnoprstux"
            .chars()
            .flat_map(|letter| [format!("{letter}{rest}"), format!("{letter}{here}")]);
        for mended in swapped
            .into_iter()
            .chain([rest.to_owned()])
            .chain(letters)
            .map(|word| [before, &word, after].concat())
        {
            let Ok(name) = grammar::parse(&mended) else { continue };
            // Of spellings that mean the same, keep to the language of the ending.
            let is_hybrid = |text: &str| text.contains("il") && text.trim_end().ends_with("ane");
            match found.iter_mut().find(|known| known.1 == name.tidy) {
                Some(known) if is_hybrid(&known.0) && !is_hybrid(&mended) => known.0 = mended,
                Some(_) => {}
                None => found.push((mended.trim_start_matches('-').to_owned(), name.tidy)),
            }
        }
    }
    crate::order::sort_by_key(&mut found, |(_, tidy)| tidy.len() as u64);
    found.into_iter().take(3).map(|(mended, _)| mended).collect()
}

pub fn explain(text: &str, stop: Stop) -> Refusal {
    if let Some(refusal) = foreign(text) {
        return refusal;
    }
    let word_at = |at: usize| words(text).map(|(span, _)| span).find(|span| span.contains(&at));
    let up_to_word_end = |at: usize| at..word_at(at).map_or(text.ceil_char_boundary(at + 1), |word| word.end);
    let (span, cause) = match stop {
        Stop::TooDeep(at) => return Refusal::too_deep(at),
        Stop::Empty => {
            (0..0, "Type a name such as 2-methylbutane, or a formula such as CH3CH2CH3.".to_owned())
        }
        Stop::NoParent(at) => {
            (at..at, "The name stops before its parent chain, which ends in -ane.".to_owned())
        }
        Stop::NoBranch(at) => (
            up_to_word_end(at),
            "A branch such as methyl must follow here. The parent chain itself takes no locant.".to_owned(),
        ),
        Stop::Unclosed(at) => (at..at + 1, "This bracket is not closed before the parent chain.".to_owned()),
        Stop::AfterParent(at) => (
            at..text.len(),
            "Nothing may follow the parent chain. A branch ends in -yl, and comes before it.".to_owned(),
        ),
        Stop::Unknown(at) => {
            let span = up_to_word_end(at);
            (
                span.clone(),
                format!(
                    "{} is neither a branch such as methyl nor a chain such as butane.",
                    quoted(&text[span])
                ),
            )
        }
    };
    let mut refusal = Refusal::new(Code::Syntax, span.clone(), cause);
    let word = word_at(span.start).or_else(|| word_at(span.start.wrapping_sub(1)));
    word.iter().flat_map(|word| respellings(text, word)).for_each(|mended| refusal.offer(text, mended));
    refusal
}
