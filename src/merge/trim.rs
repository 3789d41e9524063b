//! Changes a shape as little as it takes to give it a tour.

use super::cover::cover;
use super::grid::Grid;
use super::join::Joiner;
use super::loops::Loops;
use super::paths::Paths;
use super::{DEFAULT_BUDGET, Ends, Outcome, SEED, solve};
use crate::Shape;

/// A shape on the same board that has a closed tour.
pub(crate) fn trim(shape: &Shape) -> Option<Shape> {
    let start = shape.board().squares().find(|&square| shape.contains(square))?;
    fit(shape, Ends::Closed { start }, false)
}

/// A shape on the same board that has a tour with these ends.
pub(crate) fn trim_for(shape: &Shape, ends: Ends) -> Option<Shape> {
    fit(shape, ends, true)
}

fn fit(shape: &Shape, ends: Ends, keeps_start: bool) -> Option<Shape> {
    let mut shape = shape.clone();
    for _ in 0..8 {
        let start = if keeps_start {
            ends.start()
        } else {
            shape.board().squares().find(|&at| shape.contains(at))?
        };
        if let Outcome::Tour(_) =
            solve(&shape, if keeps_start { ends } else { Ends::Closed { start } }, DEFAULT_BUDGET)
        {
            return Some(shape);
        }
        let ends = if let Ends::Between { .. } = ends { ends } else { Ends::Closed { start } };
        let mut grid = Grid::new(&shape, ends, SEED, DEFAULT_BUDGET);
        cover(&mut grid).ok()?;
        let mut joiner = Joiner { loops: Loops::default(), paths: Paths::new(&grid) };
        let kept = [if keeps_start { grid.number(start) } else { 0 }, grid.end];
        while let Some(at) = { grid.squares().find(|&at| grid.cells[at].lacks_a_move()) } {
            if !joiner.paths.augment(&mut grid, at) {
                let spare =
                    joiner.paths.reached().filter(|to| to % 2 == at % 2 && !kept.contains(to));
                grid.remove(spare.min_by_key(|&to| grid.cells[to].possible.count_ones())?);
            }
        }
        joiner.join(&mut grid, 8, &mut |_, _| {}).ok()?;
        let (board, largest) = (shape.board(), joiner.loops.largest());
        let holes = board.squares().filter(|&square| {
            let at = grid.number(square);
            !grid.cells[at].is_square() || joiner.loops.of(at) != largest
        });
        shape =
            Shape::new(board, holes).ok().filter(|shape| !keeps_start || shape.contains(start))?;
    }
    None
}
