//! A tour as a drawing: the lines at each square, without their order or direction.

use super::{CLOCKWISE, neighbouring};
use crate::board::{Board, Square};

/// The places in [`CLOCKWISE`] of the moves to the right. Every line is one of them from its left end.
const RIGHTWARD: std::ops::Range<usize> = 0..4;

type Offset = (i32, i32);

pub(super) struct Figure {
    /// The smallest rectangle that holds the tour. Squares count from its top left.
    frame: Board,
    /// For each square, row by row, a bit for each place in [`CLOCKWISE`] that has a line.
    lines: Vec<u8>,
}

impl Figure {
    pub fn new(squares: &[Square], is_loop: bool) -> Self {
        let extent = |line: fn(Square) -> u32| {
            let lines = squares.iter().map(|&square| line(square));
            lines.fold((u32::MAX, 0), |(low, high), line| (low.min(line), high.max(line)))
        };
        let ((top, bottom), (left, right)) = (extent(Square::row), extent(Square::col));
        let frame = Board::part(bottom - top + 1, right - left + 1);
        let mut lines = vec![0; frame.area() as usize];
        for [a, b] in neighbouring(squares, is_loop) {
            for [from, to] in [[a, b], [b, a]] {
                lines[frame.index(from.relative_to(Square::new(top, left)))] |=
                    bit(from.offset_to(to));
            }
        }
        Self { frame, lines }
    }

    /// A line can be crossed only by a few others near it, so each is compared with just those.
    pub fn crossings(&self) -> u32 {
        let crossers = CLOCKWISE.map(crossers);
        let mut twice = 0;
        for (square, lines) in self.frame.squares().zip(&self.lines) {
            for line in RIGHTWARD.filter(|line| lines >> line & 1 == 1) {
                for &(offset, crossing) in &crossers[line] {
                    twice +=
                        (self.lines_at(self.frame.shifted(square, offset)) & crossing).count_ones();
                }
            }
        }
        twice / 2
    }

    /// Whether a turn or a reflection about the centre, given as what it does to an offset, leaves
    /// the figure as it is.
    pub fn is_kept_by(&self, motion: fn(i32, i32) -> Offset) -> bool {
        let (height, width) = (self.frame.rows() as i32 - 1, self.frame.cols() as i32 - 1);
        let moved_bits = CLOCKWISE.map(|(down, right)| bit(motion(down, right)));
        let keeps_frame = motion(height, width).0.abs() == height;
        keeps_frame
            && self.frame.squares().zip(&self.lines).all(|(square, lines)| {
                // The centre may lie between squares, so offsets from it are doubled.
                let (down, right) =
                    motion(2 * square.row() as i32 - height, 2 * square.col() as i32 - width);
                let image = Square::new((down + height) as u32 / 2, (right + width) as u32 / 2);
                let moved = (0..8).map(|line| (lines >> line & 1) * moved_bits[line]);
                self.lines_at(Some(image)) == moved.sum::<u8>()
            })
    }

    fn lines_at(&self, square: Option<Square>) -> u8 {
        square.map_or(0, |square| self.lines[self.frame.index(square)])
    }
}

fn bit(offset: Offset) -> u8 {
    1 << CLOCKWISE.iter().position(|&known| known == offset).expect("a tour has knight's moves")
}

/// The rightward lines that cross this one: where they begin, from its beginning, and their bits.
fn crossers(line: Offset) -> Vec<(Offset, u8)> {
    let cross_product = |a: Offset, b: Offset| a.0 * b.1 - a.1 * b.0;
    let crosses = |from: Offset, other: Offset| {
        // Each must have the ends of the other on its two sides.
        let (side, other_side) = (cross_product(line, from), cross_product(from, other));
        let slant = cross_product(line, other);
        side * (side + slant) < 0 && other_side * (other_side - slant) < 0
    };
    let near = (-3..=3).flat_map(|down| (-3..=3).map(move |right| (down, right)));
    near.map(|from| {
        let crossing = CLOCKWISE[RIGHTWARD].iter().filter(|&&other| crosses(from, other));
        (from, crossing.map(|&other| bit(other)).sum())
    })
    .filter(|&(_, bits)| bits != 0)
    .collect()
}
