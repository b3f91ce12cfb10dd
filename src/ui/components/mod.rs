//! What several panels draw.

pub mod board;
pub mod choosers;
pub mod copy;
pub mod editor;
pub mod feedback;
pub mod field;
pub mod heat;
pub mod marks;
pub mod men;
pub mod pager;
pub mod progress;
pub mod prose;
pub mod thumbnail;
