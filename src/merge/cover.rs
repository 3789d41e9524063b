//! Finds a cover (a 2-factor): two moves for every square, which form loops.
//!
//! Moves join opposite colours, so this is a bipartite matching in which each square takes two
//! partners. A greedy pass does most of it, a best-first search for augmenting paths nearly all the
//! rest, and the push-relabel algorithm whatever is left.

use super::cell::{KNIGHT, Moves, each};
use super::grid::{Grid, Spent};
use super::paths::{Paths, distance};
use crate::board::Square;

const DOWNWARD: Moves = 0b0101_0101;
const UNREACHABLE: u32 = u32::MAX / 2;

/// Chooses as many knight's moves as can be chosen.
pub(super) fn cover(grid: &mut Grid, paths: &mut Paths) -> Result<(), Spent> {
    grid.spend(4 * grid.cells.len())?;
    choose_greedily(grid);
    pair_off(grid, paths)?;
    push_and_relabel(grid)
}

/// Replaces a cover by one whose moves point evenly in all directions. The greedy pass leaves
/// regions where most moves from one colour are parallel. They look like stripes, and no local
/// change removes them. So this begins instead with four small loops in every 4×4 tile, as far as
/// the holes allow.
pub(super) fn cover_evenly(grid: &mut Grid, paths: &mut Paths) -> Result<(), Spent> {
    grid.cells.iter_mut().for_each(|cell| cell.chosen &= !KNIGHT);
    for at in 0..grid.cells.len() {
        for direction in each(grid.cells[at].possible & DOWNWARD) {
            let to = grid.step(at, direction);
            let (from_square, to_square) = (grid.square(at), grid.square(to));
            // Each move of those loops stays within two rows or two columns of its tile.
            let apart = (from_square.row() ^ to_square.row(), from_square.col() ^ to_square.col());
            if matches!(apart, (1, 2) | (2, 1))
                && [at, to].iter().all(|&end| grid.cells[end].lacks_a_move())
            {
                grid.flip(at, direction);
            }
        }
    }
    cover(grid, paths)
}

/// Picks a square for a free end, and says whether every square then has its moves.
pub(super) fn finish(grid: &mut Grid, paths: &mut Paths) -> bool {
    // The colours balance, so if the even squares lack nothing, only a free end's move is missing.
    if grid.cells.iter().step_by(2).any(|cell| cell.lacks_a_move()) {
        return false;
    }
    grid.open_exits();
    let lacking = grid.squares().find(|&at| grid.cells[at].lacks_a_move());
    lacking.is_none_or(|at| paths.augment(grid, at))
}

/// Row by row, each square moves to the neighbours that have the fewest other moves left.
fn choose_greedily(grid: &mut Grid) {
    for at in 0..grid.cells.len() {
        if !grid.cells[at].lacks_a_move() {
            continue;
        }
        let ties = grid.random.bits();
        while grid.cells[at].lacks_a_move() {
            let mut best = u32::MAX;
            for direction in each(grid.cells[at].spare() & DOWNWARD) {
                let other = grid.cells[grid.step(at, direction)];
                let chances = (other.possible & LATER[direction / 2]).count_ones();
                // This much randomness keeps most moves from being parallel.
                let rank = 32 * (chances + u32::from(other.chosen != 0));
                let rank = rank + (ties >> (4 * direction) & 255);
                let rank = rank << 3 | direction as u32;
                best = best.min(if other.lacks_a_move() { rank } else { u32::MAX });
            }
            if best == u32::MAX {
                break;
            }
            grid.flip(at, best as usize & 7);
        }
    }
}

/// For a square reached in each downward direction, its moves to squares that are still to come.
const LATER: [Moves; 4] = [DOWNWARD, DOWNWARD | 0b10, DOWNWARD | 0b1010, DOWNWARD | 0b10_1010];

/// The squares of one colour that lack a move.
fn lacking(grid: &Grid, parity: usize) -> Vec<u32> {
    let squares = (parity..grid.cells.len()).step_by(2);
    squares.filter(|&at| grid.cells[at].lacks_a_move()).map(|at| at as u32).collect()
}

/// Each odd square that lacks a move heads for the nearest even one. Where walls are in the way
/// this is slow, so it stops when it has cost as much as a few passes over the board.
fn pair_off(grid: &mut Grid, paths: &mut Paths) -> Result<(), Spent> {
    let size = grid.cells.len();
    let limit = grid.work + 8 * size as u64;
    let mut aims: Vec<Square> =
        lacking(grid, 0).iter().map(|&at| grid.square(at as usize)).collect();
    let mut odd = lacking(grid, 1);
    // In row order, the last squares would find only far partners left.
    grid.random.shuffle(&mut odd);
    for at in odd.into_iter().map(|at| at as usize) {
        while grid.cells[at].lacks_a_move() && grid.work < limit {
            grid.spend(aims.len() / 4)?;
            let from = grid.square(at);
            let Some(&aim) = aims.iter().min_by_key(|&&aim| distance(from, aim)) else { break };
            if !paths.head_for(grid, at, aim, size / 8 + 1000) {
                break;
            }
            paths.flip(grid);
            aims.retain(|&aim| grid.cells[grid.number(aim)].lacks_a_move());
        }
    }
    Ok(())
}

/// An odd square that lacks a move takes one from the neighbour that seems nearest to an even
/// square that lacks one. If the neighbour then has three, it drops another move, and
/// the square at the far end of that one lacks a move in turn.
fn push_and_relabel(grid: &mut Grid) -> Result<(), Spent> {
    let size = grid.cells.len();
    let (mut goals, mut active) = (lacking(grid, 0), lacking(grid, 1));
    let (mut distance, mut next) = (vec![0; size], Vec::new());
    // Pushes only estimate the distances, so they are measured afresh at intervals.
    let mut pushes = usize::MAX;
    while !active.is_empty() && !goals.is_empty() {
        if pushes > size / 2 {
            pushes = 0;
            goals.retain(|&at| grid.cells[at as usize].lacks_a_move());
            grid.spend(2 * size)?;
            measure(grid, &mut goals, &mut distance);
        }
        pushes += active.len();
        grid.spend(4 * active.len())?;
        for at in active.drain(..).map(|at| at as usize) {
            while grid.cells[at].lacks_a_move() {
                let Some(direction) = nearest(grid, at, grid.cells[at].spare(), &mut distance)
                else {
                    break;
                };
                let to = grid.step(at, direction);
                let was_full = !grid.cells[to].lacks_a_move();
                grid.flip(at, direction);
                if was_full {
                    let back = nearest(grid, to, grid.cells[to].loose(), &mut distance);
                    next.push(grid.flip(to, back.unwrap_or(direction ^ 1)) as u32);
                    if grid.cells[at].chosen & 1 << direction == 0 {
                        break;
                    }
                }
            }
        }
        std::mem::swap(&mut active, &mut next);
    }
    Ok(())
}

/// Of these moves, the one that leads nearest to a goal. Updates the square's own distance.
fn nearest(grid: &Grid, at: usize, moves: Moves, distance: &mut [u32]) -> Option<usize> {
    let mut best = u64::from(UNREACHABLE) << 3;
    for direction in each(moves) {
        best = best.min(u64::from(distance[grid.step(at, direction)]) << 3 | direction as u64);
    }
    let least = (best >> 3) as u32;
    distance[at] = UNREACHABLE.min(least + 1);
    (least < UNREACHABLE).then_some(best as usize & 7)
}

/// Each square's distance from the goals, by breadth-first search along alternating paths.
fn measure(grid: &Grid, goals: &mut Vec<u32>, distance: &mut [u32]) {
    distance.fill(UNREACHABLE);
    goals.iter().for_each(|&at| distance[at as usize] = 0);
    let (count, mut done) = (goals.len(), 0);
    while let Some(at) = goals.get(done).map(|&at| at as usize) {
        done += 1;
        let cell = grid.cells[at];
        for direction in each(if at % 2 == 0 { cell.spare() } else { cell.loose() }) {
            let to = grid.step(at, direction);
            if distance[to] == UNREACHABLE {
                distance[to] = distance[at] + 1;
                goals.push(to as u32);
            }
        }
    }
    goals.truncate(count);
}
