//! What every search can do, whichever way it chooses its moves.

use crate::board::Square;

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
    /// The square of a step of the path, from 1.
    fn square(&self, step: usize) -> Square;

    fn path(&self) -> Vec<Square> {
        (1..=self.depth()).map(|step| self.square(step)).collect()
    }
}
