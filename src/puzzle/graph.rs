//! The knight's graph of a puzzle's board. Its squares are numbered from 0, holes left out, so that a
//! set of them is the bits of one number.

use crate::board::{Shape, Square};
use crate::merge::cell::STEPS;

/// The most squares of a puzzle.
pub const MOST: usize = 128;

/// A set of squares.
pub type Set = u128;

/// The squares of a set.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(at)
    })
}

pub struct Graph {
    /// Row by row.
    pub squares: Vec<Square>,
    /// Where each direction leads from each square, and the directions that lead anywhere. Each odd
    /// direction is the reverse of the one before it.
    pub targets: [[u8; 8]; MOST],
    pub moves: [u8; MOST],
    pub neighbours: [Set; MOST],
}

impl Graph {
    /// The shape has at most [`MOST`] squares.
    pub fn new(shape: &Shape) -> Self {
        let squares: Vec<_> = shape.squares().collect();
        let mut graph =
            Self { squares, targets: [[0; 8]; MOST], moves: [0; MOST], neighbours: [0; MOST] };
        for at in 0..graph.len() {
            for (direction, &(down, right)) in STEPS.iter().enumerate() {
                let square = shape.board().shifted(graph.squares[at], (down as i32, right as i32));
                if let Some(to) = square.and_then(|square| graph.number(square)) {
                    graph.targets[at][direction] = to as u8;
                    graph.moves[at] |= 1 << direction;
                    graph.neighbours[at] |= 1 << to;
                }
            }
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn all(&self) -> Set {
        Set::MAX >> (MOST - self.len())
    }

    pub fn number(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// The squares that are one move from any of a set.
    pub fn around(&self, set: Set) -> Set {
        members(set).fold(0, |around, at| around | self.neighbours[at])
    }

    /// The squares that have the colour of this one.
    pub fn coloured_like(&self, at: usize) -> Set {
        let colour = self.squares[at].has_corner_colour();
        let alike = (0..self.len()).filter(|&at| self.squares[at].has_corner_colour() == colour);
        alike.fold(0, |set, at| set | 1 << at)
    }

    /// The fewest moves between two squares, if any lead there.
    pub fn distance(&self, from: usize, to: usize) -> Option<usize> {
        let mut reached: Set = 1 << from;
        (1..self.len()).find(|_| {
            reached |= self.around(reached);
            reached & 1 << to != 0
        })
    }
}
