//! Makes a puzzle: numbers a random tour, and takes numbers away for as long as the rules of the
//! level can put them back. So there is one answer, and it never needs a guess.

use super::Level;
use super::graph::Graph;
use super::position::Position;
use crate::board::{Shape, Square};
use crate::merge::random::Random;
use crate::merge::{self, MergeResult, Shuffle};
use crate::request::Ends;

/// The work that loop merging may spend on each start.
const BUDGET_A_START: u64 = 2_000_000;
/// The tours that are tried for a puzzle that is too hard for the level below. The first nearly
/// always has one, but the smallest boards have none.
const TRIES: usize = 100;

/// `None` if no tour of the shape was found.
pub fn make<'a>(shape: &Shape, graph: &'a Graph, level: Level, seed: u64) -> Option<Position<'a>> {
    let mut random = Random(seed);
    // Each level has puzzles of its own for a seed.
    random.0 = u64::from(random.bits()) << 32 | u64::from(random.bits() ^ level as u32);
    let mut tour = first_tour(shape, graph, &mut random)?;
    let mut best: Option<(usize, Position)> = None;
    for _ in 0..TRIES {
        // Shuffling keeps the start and moves the end, so the two take turns.
        tour.reverse();
        let shuffle = Shuffle { seed: random.bits().into(), ..Shuffle::default() };
        tour = shuffle.of(shape, Ends::Open { start: tour[0] }, tour);
        let puzzle = thinned(graph, &tour, level, &mut random);
        let hardness = hardness(&puzzle, level);
        if hardness == level as usize {
            return Some(puzzle);
        } else if best.as_ref().is_none_or(|best| hardness > best.0) {
            best = Some((hardness, puzzle));
        }
    }
    best.map(|(_, puzzle)| puzzle)
}

fn first_tour(shape: &Shape, graph: &Graph, random: &mut Random) -> Option<Vec<Square>> {
    let mut starts = graph.squares.clone();
    random.shuffle(&mut starts);
    starts.into_iter().find_map(|start| {
        match merge::solve(shape, Ends::Open { start }, BUDGET_A_START) {
            MergeResult::Tour(squares) => Some(squares),
            _ => None,
        }
    })
}

/// The first step, the last, and those of the others that the level's rules cannot do without.
fn thinned<'a>(
    graph: &'a Graph,
    tour: &[Square],
    level: Level,
    random: &mut Random,
) -> Position<'a> {
    let mut puzzle = Position::new(graph);
    for (at, step) in tour.iter().filter_map(|&square| graph.number(square)).zip(1..) {
        puzzle.write(step, at);
    }
    let mut steps: Vec<_> = (2..tour.len()).collect();
    random.shuffle(&mut steps);
    for step in steps {
        let mut trial = puzzle.clone();
        trial.erase(step);
        // With that number back, the rules have all that they had, so they finish the board.
        if trial.follow(level, |trial| !trial.lacks(step)) {
            puzzle.erase(step);
        }
    }
    puzzle
}

/// How many of the levels below this one cannot solve the puzzle.
fn hardness(puzzle: &Position, level: Level) -> usize {
    let defeats = |&&lower: &&Level| !puzzle.clone().follow(lower, |it| it.free == 0);
    [Level::Easy, Level::Medium][..level as usize].iter().filter(defeats).count()
}
