use super::Error;
use crate::service::cables::solved::SolvedBox;

/// Joins a box of cables into the fewest strands, and gives each as text. One strand solves the puzzle.
///
/// ```
/// assert_eq!(petak::join_cables(">----{  [-->")?, ["[-->>----{"]);
/// assert_eq!(petak::join_cables("[-]  (-)")?.len(), 2);
/// # Ok::<(), petak::Error>(())
/// ```
///
/// # Errors
/// If the text is not a list of cables.
pub fn join_cables(text: &str) -> Result<Vec<String>, Error> {
    Ok(SolvedBox::read(text).map_err(Error::placed)?.strands().collect())
}
