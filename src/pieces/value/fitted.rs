//! Written by `examples/fit_values.rs`, from `tests/data/measured-values.tsv`.

pub const WEIGHTS: [f32; 7] = [0.1800, 0.5361, 0.2946, 0.0930, 0.0591, 0.0208, 0.1818];
/// The root mean square of the misses, each by a fit that had not seen the piece.
pub const ERROR: f32 = 0.72;
pub const PIECES: usize = 240;
pub const MOST_MEASURED: f32 = 20.3;
