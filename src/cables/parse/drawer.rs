//! Reads one real cable in everyday words, such as `2x USB-C male to HDMI female adapter, 2 m`.

use super::{
    Misreading, Problem,
    connectors::{Connector, known, on_usb_3},
    terms::{FirstA, Name, Terms, certain_genders},
    words::{Meaning, Word},
};
use crate::{cables::Gender, fault::Span};

/// The most bytes in a connector's name.
pub const LONGEST_NAME: usize = 60;

pub struct Described<'a> {
    pub copies: u32,
    pub ends: [(Connector<'a>, Gender); 2],
}

/// The words of one cable, which may run over commas.
pub struct Description {
    pub span: Span,
    pub words: Vec<Word>,
}

impl Description {
    fn has_name(&self) -> bool {
        let is_name =
            |meaning| matches!(meaning, Meaning::Connector(_) | Meaning::Unknown | Meaning::LetterA);
        self.words.iter().any(|word| is_name(word.meaning))
    }

    /// Whether what follows a comma says more of this cable, as in `HDMI cable, male to male, 6 ft`.
    pub fn goes_on_with(&self, next: &Self) -> bool {
        !(self.has_name() && certain_genders(&self.words) >= 2 && next.has_name())
    }

    pub fn read<'a>(&self, text: &'a str) -> Result<Described<'a>, Misreading> {
        self.read_with(text, FirstA::Article)
            .or_else(|error| self.read_with(text, FirstA::Name).or(Err(error)))
    }

    fn read_with<'a>(&self, text: &'a str, first_a: FirstA) -> Result<Described<'a>, Misreading> {
        let Terms { copies, is_usb_3, genders, names } = Terms::read(text, &self.words, first_a)?;
        if let Some(stray) = stray_name(&names) {
            let problem = if stray.is_known() { Problem::ThirdEnd } else { Problem::Leftover };
            return Err(problem.at(stray.span.clone()));
        }
        if let Some(long) = names.iter().find(|name| name.span.len() > LONGEST_NAME) {
            return Err(Problem::LongName.at(long.span.clone()));
        }
        let (left, right, left_gender, right_gender) = match (&names[..], &genders[..]) {
            // One name between the genders may belong to either end alone.
            ([both], &[left, right]) if both.genders_before != 1 => (both, both, left, right),
            ([left_name, right_name], &[left, right]) => (left_name, right_name, left, right),
            _ => return Err(Problem::NoConnectors.at(self.span.clone())),
        };
        let connectors =
            [left.connector(text), spelled_out(text, left, right).unwrap_or(right.connector(text))];
        let [left, right] = if is_usb_3 { connectors.map(on_usb_3) } else { connectors };
        Ok(Described { copies: copies.unwrap_or(1), ends: [(left, left_gender), (right, right_gender)] })
    }
}

/// The second name of `USB A to B`, `HDMI to micro` and `HDMI Type A to Type C`, which leans on the first.
fn spelled_out(text: &str, first: &Name, second: &Name) -> Option<Connector<'static>> {
    let spelling =
        |name: &Name| text[name.span.clone()].replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    let family =
        ["usb", "hdmi"].into_iter().find(|family| first.is_known() && spelling(first).contains(family))?;
    let leans = !second.is_known() || spelling(first).contains("type");
    known(&format!("{family}{}", spelling(second))).filter(|_| leans).map(Connector::Known)
}

/// A name that is no end of the cable. An unknown one counts only where a connector must stand.
fn stray_name(names: &[Name]) -> Option<&Name> {
    let crowded = names.array_windows().find_map(|[one, other]| {
        let are_neighbours = one.genders_before == other.genders_before && !other.is_set_off;
        are_neighbours.then_some(if one.is_known() { other } else { one })
    });
    let unknown = names.iter().rfind(|name| !name.is_known());
    crowded.or(match names {
        [] | [_] => None,
        // In `HDMI male to female shiny`, the cable is whole without the last word.
        [first, second] if first.genders_before + 2 == second.genders_before => unknown,
        [_, _] => None,
        [_, _, third, ..] => unknown.or(Some(third)),
    })
}
