//! What several panels draw.

pub mod board;
pub mod controls;
pub mod editor;
pub mod feedback;
pub mod heat;
pub mod marks;
pub mod men;
