//! The alkanes' state. Each view keeps its own part while another is looked at.

use crate::{
    alkane::{isomers::MOST_LISTED, text_drawing::TextStyle},
    service::alkane::{
        isomers::{ISOMERS_ON_A_PAGE, IsomerPage, IsomersRequest},
        molecule::MoleculeRequest,
        practice::PracticeRequest,
    },
    ui::{
        components::pager::PageNumber,
        state::{History, LinkReader, LinkWriter, PanelState, choices},
    },
};

const FIRST_SEED: u64 = 1;
const LAST_SEED: u64 = 999_999_999;

pub const EXAMPLES: [&str; 7] = [
    "2-ethyl-2,4,6-trimethyldecane",
    "4-methylpentane",
    "2-butyl-5-methylhexane",
    "4-isopropylheptane",
    "2,3-dimetilbutana",
    "CH3CH(CH3)CH2CH3",
    "2,2,2-trimethylpropane",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Draw,
    Build,
    Practice,
    Isomers,
}

choices!(View {
    Draw: "draw", "Draw";
    Build: "build", "Build";
    Practice: "practice", "Practise";
    Isomers: "isomers", "Isomers";
});

/// What a tap on a carbon does, while building.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Add,
    Remove,
}

choices!(Tool {
    Add: "add", "Add a carbon";
    Remove: "remove", "Remove one";
});

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    /// Until one is given, each view opens on its own.
    name: Option<String>,
    pub style: TextStyle,
    pub tool: Tool,
    /// Until a number is chosen, each view opens on its own.
    carbons: Option<usize>,
    seed: u64,
    /// The name that is given in practice.
    pub attempt: String,
    pub page: PageNumber,
}

#[derive(Clone, Debug)]
pub enum Action {
    UseView(View),
    TypeName(String),
    ShowMolecule(String),
    /// Leads from an isomer's card to its drawing.
    Draw(String),
    Restyle(TextStyle),
    UseTool(Tool),
    ChooseCarbons(usize),
    NextQuestion {
        seed: u64,
    },
    TypeAttempt(String),
    ShowSolution(String),
    TurnPage(PageNumber),
}

impl State {
    pub fn name(&self) -> &str {
        match (&self.name, self.view) {
            (Some(name), _) => name,
            (None, View::Build) => "2-methylbutane",
            (None, _) => EXAMPLES[0],
        }
    }

    pub fn carbons(&self) -> usize {
        match (self.carbons, self.view) {
            (Some(carbons), _) => carbons,
            (None, View::Practice) => 8,
            (None, _) => 7,
        }
    }

    pub fn molecule_request(&self) -> MoleculeRequest {
        let with_edits = self.view == View::Build;
        MoleculeRequest { text: self.name().to_owned(), style: self.style, with_edits }
    }

    pub fn practice_request(&self) -> PracticeRequest {
        PracticeRequest { carbons: self.carbons(), seed: self.seed, attempt: self.attempt.clone() }
    }

    pub fn isomers_request(&self) -> IsomersRequest {
        IsomersRequest { carbons: self.carbons(), page: self.page.index() }
    }
}

pub fn last_page(isomers: &IsomerPage) -> PageNumber {
    PageNumber::last(isomers.total, ISOMERS_ON_A_PAGE as usize)
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "alkanes";

    fn read(link: &mut LinkReader) -> Self {
        Self {
            view: link.choice("view"),
            name: link.text("name").map(str::to_owned),
            style: TextStyle { hydrogens: link.flag("hydrogens"), spread: link.flag("spread") },
            tool: link.choice("tool"),
            carbons: link.number("carbons", 1..=MOST_LISTED),
            seed: link.number("seed", 0..=LAST_SEED).unwrap_or(FIRST_SEED),
            attempt: link.text_or("answer", ""),
            page: PageNumber::read(link),
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.choice("view", self.view);
        link.set_if_some("name", self.name.as_ref());
        link.flag("hydrogens", self.style.hydrogens);
        link.flag("spread", self.style.spread);
        link.choice("tool", self.tool);
        link.set_if_some("carbons", self.carbons);
        link.set_unless("seed", self.seed, FIRST_SEED);
        link.set_unless("answer", self.attempt.as_str(), "");
        self.page.write(link);
    }

    fn apply(&mut self, action: Action) -> History {
        match action {
            Action::UseView(view) => self.view = view,
            Action::TypeName(name) => {
                self.name = Some(name);
                return History::Adjust;
            }
            Action::ShowMolecule(name) => self.name = Some(name),
            Action::Draw(name) => {
                self.view = View::Draw;
                self.name = Some(name);
            }
            Action::Restyle(style) => self.style = style,
            Action::UseTool(tool) => self.tool = tool,
            Action::ChooseCarbons(carbons) => {
                self.carbons = Some(carbons);
                match self.view {
                    View::Practice => self.attempt.clear(),
                    _ => self.page = PageNumber::FIRST,
                }
            }
            Action::NextQuestion { seed } => {
                self.seed = seed;
                self.attempt.clear();
            }
            Action::TypeAttempt(attempt) => {
                self.attempt = attempt;
                return History::Adjust;
            }
            Action::ShowSolution(name) => self.attempt = name,
            Action::TurnPage(page) => self.page = page,
        }
        History::Step
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::{
        testing::seeded,
        ui::state::{Choice, testing::*},
    };

    const TEXT: &str = "[a-z0-9,(\\[&=#%+ ₃-]{0,8}";

    fn action() -> impl Strategy<Value = Action> {
        let style = any::<[bool; 2]>().prop_map(|[hydrogens, spread]| TextStyle { hydrogens, spread });
        prop_oneof![
            select(View::ALL).prop_map(Action::UseView),
            TEXT.prop_map(Action::TypeName),
            select(&EXAMPLES).prop_map(|name| Action::ShowMolecule(name.to_owned())),
            style.prop_map(Action::Restyle),
            select(Tool::ALL).prop_map(Action::UseTool),
            (1..=MOST_LISTED).prop_map(Action::ChooseCarbons),
            (0..=LAST_SEED).prop_map(|seed| Action::NextQuestion { seed }),
            TEXT.prop_map(Action::TypeAttempt),
            TEXT.prop_map(Action::ShowSolution),
            (1..99_u64).prop_map(PageNumber::new).prop_map(Action::TurnPage),
        ]
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_state_survives_its_link(actions in prop::collection::vec(action(), 0..8)) {
            assert_round_trip(&after::<State>("#/alkanes", actions));
        }
    }

    #[test]
    fn fuzz_alkane_links() {
        fuzz_links::<State>(&[
            "#/alkanes?view=build&name=2,2-dimethylbutane&tool=remove&hydrogens=1&spread=0",
            "#/alkanes?view=practice&carbons=9&seed=4&answer=nonane&page=3",
        ]);
    }

    #[test]
    fn a_bad_tool_or_option_is_reported() {
        assert_eq!(complaints::<State>("#/alkanes?hydrogens=yes&tool=saw"), ["hydrogens", "tool"]);
    }

    #[test]
    fn a_new_question_clears_the_attempt() {
        for action in [Action::ChooseCarbons(5), Action::NextQuestion { seed: 2 }] {
            assert_eq!(after::<State>("#/alkanes?view=practice&answer=octane", [action]).attempt, "");
        }
    }

    #[test]
    fn a_page_past_the_end_is_the_last_and_is_reported() {
        let state: State = read("#/alkanes?view=isomers&carbons=10&page=99");
        let answer = state.isomers_request().answer().unwrap();
        assert_eq!(answer.isomers.len(), 75 % 24);
        let complaint = state.page.misfit(last_page(&answer)).unwrap();
        assert_eq!(complaint.to_string(), "The link’s “page” was changed. This list has 4 pages.");
    }
}
