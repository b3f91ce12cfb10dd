use std::rc::Rc;

use proptest::prelude::*;

use super::{
    collection::{Collection, Writes},
    document::{DocumentId, Summary, opening_words},
    history::{Place, Step, UndoHistory},
};
use crate::{
    testing::seeded,
    ui::{components::editor::Direction, route::Route},
};

/// What the database does.
#[derive(Default)]
struct Stored(Vec<(Summary, Rc<String>)>);

impl Stored {
    fn save(&mut self, tab: &mut Collection) {
        let Writes { saved, deleted } = tab.take_writes().unwrap_or_default();
        self.0.extend(saved.into_iter().filter_map(|(summary, text)| Some((summary, text?))));
        self.0.retain(|(summary, _)| !deleted.contains(&summary.version));
    }

    fn refresh(&self, tab: &mut Collection) -> Vec<DocumentId> {
        let lost = tab.receive_list(self.0.iter().map(|(summary, _)| summary.clone()).collect());
        self.0.iter().for_each(|(summary, text)| tab.receive_text(summary.version, text.clone()));
        lost
    }
}

fn text(text: &str) -> Rc<String> {
    Rc::new(text.to_owned())
}

fn text_of(tab: &Collection, id: DocumentId) -> String {
    tab.get(id).unwrap().text.as_deref().unwrap().clone()
}

fn texts(tab: &Collection) -> Vec<String> {
    tab.summaries().iter().map(|summary| text_of(tab, summary.id)).collect()
}

fn with_one_text(first: &str) -> (Collection, DocumentId) {
    let mut tab = Collection::new(1);
    let id = tab.create(text(first), None, &Route::new("notation"), 0.0);
    (tab, id)
}

fn two_tabs_with(first: &str) -> ([Collection; 2], Stored, DocumentId) {
    let (mut one, id) = with_one_text(first);
    let mut other = Collection::new(2);
    let mut stored = Stored::default();
    stored.save(&mut one);
    stored.refresh(&mut other);
    ([one, other], stored, id)
}

#[test]
fn two_tabs_that_change_one_text_leave_two_and_each_keeps_its_own() {
    let ([mut one, mut other], mut stored, id) = two_tabs_with("a");
    one.set_text(id, text("ab"), 1.0);
    other.set_text(id, text("ac"), 2.0);
    for (tab, own) in [(&mut one, "ab"), (&mut other, "ac")] {
        stored.save(tab);
        assert_eq!(stored.refresh(tab), []);
        assert_eq!(text_of(tab, id), own);
    }
    stored.refresh(&mut one);
    assert_eq!(texts(&one), ["ac", "ab"]);
}

#[test]
fn a_tab_that_has_changed_nothing_follows_the_other() {
    let ([mut one, mut other], mut stored, id) = two_tabs_with("a");
    one.set_text(id, text("ab"), 1.0);
    stored.save(&mut one);
    assert_eq!(stored.refresh(&mut other), [id]);
    assert_eq!(texts(&other), ["ab"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_order_of_edits_saves_and_failures_in_two_tabs_loses_a_word(
        steps in prop::collection::vec((0..2_usize, 0..4_u8), 0..30),
    ) {
        let (mut tabs, mut stored, id) = two_tabs_with("");
        let mut words = Vec::new();
        for (now, (tab, step)) in steps.into_iter().enumerate() {
            let tab = &mut tabs[tab];
            match step {
                0 => {
                    words.push(format!("<{now}>"));
                    tab.set_text(id, Rc::new(format!("{}<{now}>", text_of(tab, id))), now as f64);
                }
                1 => stored.save(tab),
                2 => _ = stored.refresh(tab),
                _ => _ = tab.take_writes().map(|failed| tab.give_back(failed)),
            }
        }
        tabs.iter_mut().for_each(|tab| stored.save(tab));
        let mut reloaded = Collection::new(3);
        stored.refresh(&mut reloaded);
        let all = texts(&reloaded).concat();
        prop_assert!(words.iter().all(|word| all.contains(word)), "{}", all);
    }
}

#[test]
fn typing_is_undone_a_burst_at_a_time_and_redone() {
    let (mut tab, id) = with_one_text("game");
    let mut history = UndoHistory::default();
    for (typed, now) in [("game {", 0.0), ("game {a", 100.0), ("game {a}", 9000.0)] {
        let step = Step::Edited { id, before: text(&text_of(&tab, id)), after: text(typed) };
        tab.set_text(id, text(typed), now);
        history.record_typing(step, id, now);
    }
    let walk = [Direction::Undo, Direction::Undo, Direction::Undo, Direction::Redo, Direction::Redo];
    let seen = walk.map(|direction| {
        history.go(direction, &Place::Document(id), &mut tab, 9999.0);
        text_of(&tab, id)
    });
    assert_eq!(seen, ["game {a", "game", "game", "game {a", "game {a}"]);
}

#[test]
fn an_edit_is_undone_only_in_sight() {
    let (mut tab, id) = with_one_text("game {note}");
    let mut history = UndoHistory::default();
    history.record(Step::Edited { id, before: text("game"), after: text("game {note}") });
    let there = history.go(Direction::Undo, &Place::Link(Route::new("notation")), &mut tab, 1.0).unwrap();
    assert_eq!(text_of(&tab, id), "game {note}");
    history.go(Direction::Undo, &there, &mut tab, 2.0);
    assert_eq!(text_of(&tab, id), "game");
}

#[test]
fn a_deleted_text_comes_back_with_undo_and_is_stored_again() {
    let (mut tab, id) = with_one_text("game");
    let mut history = UndoHistory::default();
    let mut stored = Stored::default();
    stored.save(&mut tab);
    history
        .record(Step::Removed { document: tab.remove(id).unwrap(), to: Place::Link(Route::new("notation")) });
    stored.save(&mut tab);
    assert!(stored.0.is_empty());
    assert_eq!(
        history.go(Direction::Undo, &Place::Link(Route::new("notation")), &mut tab, 1.0),
        Some(Place::Document(id))
    );
    stored.save(&mut tab);
    assert_eq!(stored.0[0].1, text("game"));
}

#[test]
fn a_title_leaves_out_the_names_of_tags_and_unknown_values() {
    let pgn = "\n[Event \"?\"]\n[Date \"1851.??.??\"]\n[White \"Anderssen\"]\n\n1.  e4 e5";
    assert_eq!(opening_words(pgn), "1851 · Anderssen · 1. e4 e5");
    assert_eq!(opening_words(" \n"), "Untitled");
}
