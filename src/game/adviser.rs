//! Whether a game can still become a tour, and if not, how far to go back.
//!
//! Three tools take turns on each beginning of the game: counting arguments and an exhaustive
//! search, which can say no, and rotations, which find a completion quickly if there are many.

use super::{Game, obstacle, rotate::Rotations};
use crate::search::{Engine, Halt, Warnsdorff};
use crate::{Board, Goal, Solution, Square, solve};

/// The moves that each tool makes in one turn: about a millisecond.
pub(super) const TURN: u32 = 4000;
/// The turns for the game as it stands, and for each earlier step when looking for a way back.
const TURNS_FOR_GAME: u32 = 1500;
const TURNS_FOR_EARLIER_STEP: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// A tour that begins with the whole game; a closed one if that was easily found.
    Tour(Vec<Square>),
    /// No tour begins with the whole game. One is known to begin with its first `back_to` steps,
    /// which is 0 if the start itself has none.
    Lost {
        back_to: usize,
    },
    Undecided,
}

/// A resumable search for [`Advice`].
pub(crate) struct Adviser {
    board: Board,
    game: Vec<Square>,
    /// A tour is known to begin with this many steps of the game.
    good: usize,
    /// The fewest steps with which no tour was found to begin, once the whole game is lost.
    bad: Option<usize>,
    attempt: Attempt,
    settled: Option<Advice>,
}

impl Adviser {
    pub fn new(Game { board, squares: game }: Game) -> Self {
        let known = solve(board, game[0]).ok().and_then(Solution::into_tour);
        let known = known.and_then(|tour| tour.squares(1, board.area()).ok()).unwrap_or_default();
        let good = shared_steps(&game, &known);
        let settled = match good {
            0 => Some(Advice::Lost { back_to: 0 }),
            _ if good == game.len() => Some(Advice::Tour(known)),
            _ => None,
        };
        Self {
            board,
            good,
            bad: None,
            attempt: Attempt::new(board, &game, TURNS_FOR_GAME),
            game,
            settled,
        }
    }

    /// Works for one turn, and gives the advice once there is any.
    pub fn think(&mut self) -> Option<Advice> {
        if self.settled.is_some() {
            return self.settled.clone();
        }
        let bad = match (self.attempt.turn()?, self.bad) {
            (Finding::Tour(tour), None) => return Some(Advice::Tour(tour)),
            (Finding::Undecided, None) => return Some(Advice::Undecided),
            (Finding::Tour(tour), Some(bad)) => {
                self.good = shared_steps(&self.game, &tour);
                bad
            }
            (Finding::None | Finding::Undecided, _) => self.attempt.steps,
        };
        if self.good + 1 >= bad {
            return Some(Advice::Lost { back_to: self.good });
        }
        self.bad = Some(bad);
        let halfway = self.good.midpoint(bad);
        self.attempt = Attempt::new(self.board, &self.game[..halfway], TURNS_FOR_EARLIER_STEP);
        None
    }
}

fn shared_steps(a: &[Square], b: &[Square]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

enum Finding {
    Tour(Vec<Square>),
    None,
    Undecided,
}

/// The work on one beginning of the game.
struct Attempt {
    steps: usize,
    is_blocked: bool,
    rotations: Rotations,
    exhaustive: Warnsdorff,
    turns_left: u32,
}

impl Attempt {
    fn new(board: Board, given: &[Square], turns: u32) -> Self {
        Self {
            steps: given.len(),
            is_blocked: obstacle::blocks_every_tour(board, given),
            rotations: Rotations::new(board, given),
            exhaustive: Warnsdorff::new(board, given, Goal::Any),
            turns_left: turns,
        }
    }

    fn turn(&mut self) -> Option<Finding> {
        if self.is_blocked {
            return Some(Finding::None);
        }
        if let Some(tour) = self.rotations.run(TURN) {
            return Some(Finding::Tour(tour));
        }
        self.turns_left = self.turns_left.saturating_sub(1);
        match self.exhaustive.run(TURN.into()) {
            Halt::Found => Some(Finding::Tour(self.exhaustive.path())),
            Halt::Exhausted => Some(Finding::None),
            Halt::Paused => (self.turns_left == 0).then_some(Finding::Undecided),
        }
    }
}
