//! The state of the census: its filter, and the piece that is pointed out.

use std::fmt::Display;

use crate::{
    endgame::census::{
        DEFINITIONS, Definition,
        filter::{Demand, Filter},
    },
    ui::state::{Complaint, LinkReader, LinkWriter},
};

const DEMANDS: [(&str, Demand); 2] = [("with", Demand::Required), ("without", Demand::Excluded)];

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub filter: Filter,
    pub point: Option<Definition>,
}

fn demanding(filter: Filter, letters: &str, demand: Demand) -> Result<Filter, impl Display + use<>> {
    letters.chars().try_fold(filter, |filter, letter| filter.with(letter, demand))
}

fn letters(filter: Filter, wanted: Demand) -> String {
    filter.demands().filter_map(|(letter, demand)| (demand == wanted).then_some(letter)).collect()
}

impl Selection {
    pub(super) fn read(link: &mut LinkReader) -> Self {
        let mut filter = Filter::default();
        for (key, demand) in DEMANDS {
            let Some(next) = link.read(key, |text| demanding(filter, text, demand)) else { continue };
            if letters(next, Demand::Required).len() < letters(filter, Demand::Required).len() {
                link.complain(Complaint::ignored(key, "An atom cannot be both required and excluded."));
            } else {
                filter = next;
            }
        }
        Self { filter, point: link.number("point", 1..=DEFINITIONS).and_then(Definition::new) }
    }

    pub(super) fn write(&self, link: &mut LinkWriter) {
        for (key, demand) in DEMANDS {
            link.set_unless(key, letters(self.filter, demand).as_str(), "");
        }
        link.set_if_some("point", self.point);
    }

    /// A tap on an atom goes from optional to required to excluded.
    pub(super) fn tap(&mut self, atom: char) {
        let next = match self.filter.demands().find(|&(letter, _)| letter == atom) {
            Some((_, Demand::Optional)) => Demand::Required,
            Some((_, Demand::Required)) => Demand::Excluded,
            _ => Demand::Optional,
        };
        if let Ok(filter) = self.filter.with(atom, next) {
            self.filter = filter;
        }
    }

    /// For the pieces that the filter admits, such as `census-with-WF-without-G.csv`.
    pub fn file_name(&self) -> String {
        let part = |(key, demand)| match letters(self.filter, demand).as_str() {
            "" => String::new(),
            atoms => format!("-{key}-{atoms}"),
        };
        format!("census{}.csv", DEMANDS.map(part).concat())
    }

    pub fn misfit(&self) -> Option<Complaint> {
        let is_hidden = self.point.is_some_and(|point| !self.filter.admits(point));
        is_hidden.then(|| Complaint::ignored("point", "The filter leaves that piece out."))
    }
}
