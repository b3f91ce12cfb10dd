//! Written by `examples/fit_values.rs`, from `tests/data/measured-values.tsv`.

pub const WEIGHTS: [f32; 9] = [0.2, 0.3, 0.45, 0.4, 0.5, 0.05, 0.05, 0.1, 0.003];
/// The root mean square of the misses, each by a fit that had not seen the piece.
pub const ERROR: f32 = 1.0;
pub const PIECES: usize = 0;
