//! Writes a state as a link's parameters.

use std::fmt::Display;

use super::Choice;
use crate::ui::route::Route;

pub struct LinkWriter(Route);

impl LinkWriter {
    pub(super) fn new(path: &str) -> Self {
        Self(Route::new(path))
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        self.0.add(key, value.to_string());
    }

    pub fn set_if_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    pub fn set_unless<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        if value != default {
            self.set(key, value);
        }
    }

    pub fn flag(&mut self, key: &str, is_on: bool) {
        self.set_if_some(key, is_on.then_some(1));
    }

    /// Leaves out the first choice.
    pub fn choice<C: Choice>(&mut self, key: &str, choice: C) {
        self.set_unless(key, choice.key(), C::ALL[0].key());
    }

    /// Leaves out an empty list.
    pub fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl Display>) {
        self.set_unless(key, Self::joined(items).as_str(), "");
    }

    /// A list as a link holds it.
    pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
    }

    pub(super) fn finish(self) -> Route {
        self.0
    }
}
