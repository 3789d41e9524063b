//! What a cover costs under a pattern, kept up to date as its moves are flipped.
//!
//! A square may cost something if the knight turns there. A move has a price: a weight by its place
//! and direction, and something for each chosen move that crosses it.

use crate::board::{Board, Square};
use crate::merge::cell::{KNIGHT, Moves, STEPS, each};
use crate::merge::grid::Grid;
use crate::request::Pattern;

/// The cost of one turn or one crossing. Weights are fractions of it.
pub const UNIT: i32 = 16;
/// The directions that lead down the board. Each move is one of them, from its upper square.
pub const DOWN: Moves = 0x55;
/// The knight's moves that cross any one move.
const CROSSERS: usize = 9;

pub struct Cost {
    pub total: i32,
    /// The cost of a square, by its chosen moves.
    turns: [i16; 256],
    /// Four for each square: the prices of its moves down the board.
    prices: Vec<i16>,
    /// Where the price of a move is, by its direction, from the first price of its square.
    places: [isize; 8],
    /// Where the prices of the moves that cross a move are, from its own. `None` if crossing is free.
    crossers: Option<[[isize; CROSSERS]; 4]>,
}

impl Cost {
    /// The cost of the cover that the grid has.
    pub fn new(pattern: &Pattern, board: Board, grid: &mut Grid) -> Self {
        let turn = match pattern {
            Pattern::Straight => UNIT as i16,
            Pattern::Untangled => 0,
            // It keeps the lines long where the weights leave a choice.
            Pattern::Whirl | Pattern::Weave(_) => UNIT as i16 / 2,
        };
        let place = |direction: usize| {
            let upper =
                if direction.is_multiple_of(2) { 0 } else { grid.step(0, direction) as isize };
            4 * upper + direction as isize / 2
        };
        let mut cost = Self {
            total: 0,
            turns: std::array::from_fn(|moves| turn * i16::from(is_turn(moves as Moves))),
            prices: vec![0; 4 * grid.cells.len()],
            places: std::array::from_fn(place),
            crossers: (*pattern == Pattern::Untangled).then(|| crossers(grid.width as isize)),
        };
        let mut moves = Vec::new();
        for at in grid.squares() {
            for direction in each(grid.cells[at].possible & DOWN) {
                // The turned copies of a move are flipped together, so they share their weights.
                let copies = grid.turn.iter().flat_map(|turn| turn.copies_of(at, direction));
                let (sum, count) =
                    copies.chain([(at, direction)]).fold((0, 0), |(sum, count), (at, way)| {
                        (sum + weight(pattern, board, grid.square(at), way), count + 1)
                    });
                cost.prices[4 * at + direction / 2] = (sum / count) as i16;
            }
            moves.extend(each(grid.cells[at].chosen & DOWN).map(|direction| (at, direction)));
        }
        moves.iter().for_each(|&(at, direction)| _ = grid.flip(at, direction));
        moves.iter().for_each(|&(at, direction)| cost.flip(grid, at, direction));
        cost
    }

    /// The cost of a square with these moves.
    pub fn of_square(&self, chosen: Moves) -> i32 {
        self.turns[usize::from(chosen & KNIGHT)].into()
    }

    /// What a move adds to the total if it is chosen, apart from its two squares.
    pub fn of_move(&self, at: usize, direction: usize) -> i32 {
        self.prices[self.place(at, direction)].into()
    }

    fn place(&self, at: usize, direction: usize) -> usize {
        (4 * at).wrapping_add_signed(self.places[direction & 7])
    }

    /// Chooses a move that is not chosen, or lets go of one that is.
    #[inline]
    pub fn flip(&mut self, grid: &mut Grid, at: usize, direction: usize) {
        let to = grid.step(at, direction);
        for (square, direction) in [(at, direction), (to, direction ^ 1)] {
            let chosen = &mut grid.cells[square].chosen;
            self.total -= self.of_square(*chosen);
            *chosen ^= 1 << direction;
            self.total += self.of_square(*chosen);
        }
        let sign = if grid.cells[at].chosen & 1 << direction != 0 { 1 } else { -1 };
        let place = self.place(at, direction);
        self.total += sign * i32::from(self.prices[place]);
        if let Some(crossers) = &self.crossers {
            for &offset in &crossers[direction / 2 % 4] {
                self.prices[place.wrapping_add_signed(offset)] += (sign * UNIT) as i16;
            }
        }
    }
}

/// Whether a square has two moves that are not in line.
pub fn is_turn(chosen: Moves) -> bool {
    let (down, up) = (chosen & DOWN, chosen >> 1 & DOWN);
    (chosen & KNIGHT).count_ones() == 2 && down != up
}

/// The weight of a move from a square. It is the same from either end.
fn weight(pattern: &Pattern, board: Board, from: Square, direction: usize) -> i32 {
    let (down, right) = (STEPS[direction].0 as i64, STEPS[direction].1 as i64);
    match pattern {
        Pattern::Straight | Pattern::Untangled => 0,
        // Four times the cosine of its angle to the radius through its middle.
        Pattern::Whirl => {
            let y = 2 * i64::from(from.row()) + down + 1 - i64::from(board.rows());
            let x = 2 * i64::from(from.col()) + right + 1 - i64::from(board.cols());
            let along = 4 * i64::from(UNIT) * (y * down + x * right);
            (along * along / (5 * (y * y + x * x)).max(1)).isqrt() as i32
        }
        // Moves are steep in the figure. Round it they are shallow, and rise to the right.
        Pattern::Weave(figure) => {
            let to = board.shifted(from, (down as i32, right as i32));
            let ends = [Some(from), to].into_iter().flatten();
            // A steep move keeps to even rows or to odd ones. The two slant apart, and make a lattice.
            let has_its_slant = (down * right > 0) == from.row().is_multiple_of(2);
            let at_end = |end: Square| match (figure.contains(end), down.abs() == 2) {
                (true, true) if has_its_slant => 0,
                (true, true) => UNIT / 2,
                (false, false) if down * right < 0 => 0,
                _ => UNIT,
            };
            ends.map(at_end).sum()
        }
    }
}

/// For each direction down the board, how far the prices of the moves that cross it are from its own.
fn crossers(width: isize) -> [[isize; CROSSERS]; 4] {
    type Point = (isize, isize);
    let side = |from: Point, by: Point, at: Point| by.0 * (at.1 - from.1) - by.1 * (at.0 - from.0);
    let parts = |from: Point, by: Point, other: Point, its: Point| {
        side(from, by, other) * side(from, by, (other.0 + its.0, other.1 + its.1)) < 0
    };
    std::array::from_fn(|own| {
        let (mut offsets, mut count) = ([0; CROSSERS], 0);
        for nth in 0..5 * 7 * 4 {
            let (from, other) = ((nth / 28 - 2, nth / 4 % 7 - 3), nth % 4);
            let (by, its) = (STEPS[2 * own], STEPS[2 * other as usize]);
            if parts((0, 0), by, from, its) && parts(from, its, (0, 0), by) {
                offsets[count] = 4 * (from.0 * width + from.1) + other - own as isize;
                count += 1;
            }
        }
        offsets
    })
}
