//! What every search can do, whichever way it chooses its moves.

use crate::Square;

/// Why an engine has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Paused,
    Found,
    Exhausted,
}

/// A depth-first walk over the board.
pub(crate) trait Engine: Send + Sync {
    /// Makes up to `budget` placements, backing up as needed, and stops just after the last.
    fn run(&mut self, budget: u64) -> Halt;
    /// Takes back the last placement if nothing is left to try from it, and says whether it did.
    fn retreat(&mut self) -> bool;
    fn placements(&self) -> u64;
    /// The number of squares on the path.
    fn depth(&self) -> usize;
    fn path(&self) -> Vec<Square>;
    /// How many times the knight has been placed on each square, row by row.
    fn effort(&self) -> Vec<u64>;
    /// The moves still to try from the knight's square, with their onward counts if those matter.
    fn candidates(&self) -> Vec<(Square, Option<u8>)>;
}
