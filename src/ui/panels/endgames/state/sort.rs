//! How a table is sorted. A link says `sort=won` for upwards, and `sort=-won` for downwards.

use std::cmp::Ordering;

use crate::ui::state::{Choice, LinkReader, LinkWriter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Ascending,
    Descending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sort<C> {
    pub column: C,
    pub direction: Direction,
}

impl<C: Choice> Sort<C> {
    pub fn read(link: &mut LinkReader) -> Option<Self> {
        link.read("sort", |text| {
            let (key, direction) = match text.strip_prefix('-') {
                Some(key) => (key, Direction::Descending),
                None => (text, Direction::Ascending),
            };
            LinkReader::parse_choice(key).map(|column| Self { column, direction })
        })
    }

    pub fn write(sort: Option<Self>, link: &mut LinkWriter) {
        let text = |Self { column, direction }| match direction {
            Direction::Ascending => column.key().to_owned(),
            Direction::Descending => format!("-{}", column.key()),
        };
        link.set_if_some("sort", sort.map(text));
    }

    /// After a tap on a column's heading: upwards first, then downwards.
    pub fn after_tap(before: Option<Self>, column: C) -> Self {
        let ascending = Self { column, direction: Direction::Ascending };
        if before == Some(ascending) { Self { column, direction: Direction::Descending } } else { ascending }
    }

    pub fn directed(self, ascending: Ordering) -> Ordering {
        match self.direction {
            Direction::Ascending => ascending,
            Direction::Descending => ascending.reverse(),
        }
    }
}
