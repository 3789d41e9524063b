//! Which boards and starts have a tour, and why the others have none.
//!
//! Closed tours follow Schwenk's theorem (1991). The constructions in `divide` supply a tour
//! wherever this module allows one, and the tests confirm the small refusals by exhaustive search.

use crate::board::{Board, Square};
use std::fmt;

/// Why a board has no closed tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum NoClosedTour {
    /// The board is one square, so there is no move to make.
    SingleSquare,
    /// A side is 1 or 2, or the board is 3×3: some squares cannot be reached from others.
    Disconnected,
    /// Both sides are odd. A loop alternates colours, but one colour has a square more.
    OddArea,
    /// A side is 4. A loop would alternate both outer and inner lines and the two colours, and so
    /// miss half of the board.
    FourLines,
    /// 3×6 and 3×8, which are known by exhaustive search.
    Searched,
}

/// Why no tour at all, open or closed, begins on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum NoTour {
    /// The board has no tour from any start, since the knight cannot get everywhere.
    Unreachable {
        /// A square that cannot be reached from the start.
        square: Square,
    },
    /// 3×5, 3×6 and 4×4 have no tour from any start, as exhaustive search shows.
    BoardSearched,
    /// Both sides are odd, and the start has the colour with fewer squares.
    MinorityColour,
    /// A side is 4, and the start is on one of its two inner lines.
    InnerLine,
    /// The centre of 3×7 and two squares of 3×8, which are known by exhaustive search.
    StartSearched,
}

fn short_and_long(board: Board) -> (u32, u32) {
    (board.rows().min(board.cols()), board.longer_side())
}

/// Why the board has no closed tour, or `None` if it has one.
pub(crate) fn no_closed_tour(board: Board) -> Option<NoClosedTour> {
    match short_and_long(board) {
        (1, 1) => Some(NoClosedTour::SingleSquare),
        (1 | 2, _) | (3, 3) => Some(NoClosedTour::Disconnected),
        _ if board.area() % 2 == 1 => Some(NoClosedTour::OddArea),
        (4, _) | (3, 4) => Some(NoClosedTour::FourLines),
        (3, 6 | 8) => Some(NoClosedTour::Searched),
        _ => None,
    }
}

/// Why no tour begins on `start`, which is on the board, or `None` if one does.
pub(crate) fn no_tour(board: Board, start: Square) -> Option<NoTour> {
    let lying = if board.rows() <= board.cols() { start } else { start.transposed() };
    match (short_and_long(board), (lying.row(), lying.col())) {
        ((1, 1), _) => None,
        ((1 | 2, _) | (3, 3), _) => Some(NoTour::Unreachable { square: unreachable(board, start) }),
        ((3, 5 | 6) | (4, 4), _) => Some(NoTour::BoardSearched),
        _ if board.area() % 2 == 1 && !start.has_corner_colour() => Some(NoTour::MinorityColour),
        ((4, _) | (3, 4), _) if is_on_inner_line(board, start) => Some(NoTour::InnerLine),
        ((3, 7), (1, 3)) | ((3, 8), (1, 2 | 5)) => Some(NoTour::StartSearched),
        _ => None,
    }
}

/// On a board with a side of 4, whether the square is on one of that side's two middle lines.
pub(crate) fn is_on_inner_line(board: Board, square: Square) -> bool {
    matches!(if board.rows() == 4 { square.row() } else { square.col() }, 1 | 2)
}

fn unreachable(board: Board, start: Square) -> Square {
    let beside = |line: u32| line.checked_sub(1).unwrap_or(1);
    let centre = Square::new(1, 1);
    match (board.rows(), board.cols()) {
        (3, 3) if start == centre => Square::new(0, 0),
        (3, 3) => centre,
        // Between two rows every move changes the row and goes two columns along, so the knight is
        // never again in its first column but on the other row. On one line it cannot move at all.
        (2, _) | (_, 1) => Square::new(beside(start.row()), start.col()),
        _ => Square::new(start.row(), beside(start.col())),
    }
}

/// Offsets of up to three squares each way, nearest first; downward and rightward among equals.
fn offsets_outward() -> impl Iterator<Item = (i32, i32)> {
    (0..=6).flat_map(|distance: i32| {
        (-3..=3)
            .rev()
            .flat_map(|down| (-3..=3).rev().map(move |right| (down, right)))
            .filter(move |(down, right): &(i32, i32)| down.abs() + right.abs() == distance)
    })
}

impl Board {
    /// The square nearest to `square` on which a tour begins: `square` itself if one begins there.
    /// `None` if the board has no tour or the square is not on it.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(5, 5)?.nearest_start(Square::new(0, 1)), Some(Square::new(1, 1)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn nearest_start(self, square: Square) -> Option<Square> {
        self.require(square).ok()?;
        offsets_outward()
            .filter_map(|offset| self.shifted(square, offset))
            .find(|&start| no_tour(self, start).is_none())
    }

    /// The size nearest to this one that has a tour of more than one square.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(3, 3)?.nearest_with_tour().area(), 12);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn nearest_with_tour(self) -> Self {
        offsets_outward()
            .filter_map(|(down, right)| {
                let rows = self.rows().checked_add_signed(down)?;
                Self::new(rows, self.cols().checked_add_signed(right)?).ok()
            })
            .find(|&board| board.area() > 1 && no_tour(board, Square::default()).is_none())
            .expect("3x4 or a longer strip is within three of any board")
    }
}

impl fmt::Display for NoClosedTour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::SingleSquare => "a single square leaves the knight no move",
            Self::Disconnected => "the knight cannot reach every square",
            Self::OddArea => {
                "every move changes colour, so a loop needs as many light squares as dark, and this board has an odd number of squares"
            }
            Self::FourLines => {
                "with a side of 4, a loop must alternate between outer and inner lines as well as between colours, and so misses half of the squares"
            }
            Self::Searched => "exhaustive search finds none on this board",
        })
    }
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreachable { square } => write!(f, "the knight can never reach {square}"),
            Self::BoardSearched => f.write_str("exhaustive search finds none from any start"),
            Self::MinorityColour => f.write_str(
                "every move changes colour and the corners' colour has one square more, so a tour must start on that colour",
            ),
            Self::InnerLine => {
                f.write_str("with a side of 4, a tour must start and end on the two outer lines")
            }
            Self::StartSearched => f.write_str("exhaustive search finds none from this start"),
        }
    }
}
