//! Completes a path by Pósa's rotations.
//!
//! The path grows by Warnsdorff's rule. When it is stuck, its end is a move from some earlier
//! square; reversing all that follows that square gives a path of the same length with another end,
//! which may have a way on. This finds tours quickly but can never show that there is none.

use crate::existence::no_closed_tour;
use crate::{Board, Square};

/// The rotations spent on closing a tour that is already whole.
const CLOSING_ROTATIONS: u32 = 3000;
/// The rotations without growth after which the end of the path is given up and walked anew.
const PATIENCE: u32 = 300;

pub(super) struct Rotations {
    board: Board,
    path: Vec<Square>,
    /// Each square's place on the path.
    places: Vec<Option<u16>>,
    /// The squares that were given, and never move.
    given: usize,
    stalled: u32,
    random: fastrand::Rng,
}

impl Rotations {
    pub fn new(board: Board, given: &[Square]) -> Self {
        let places = vec![None; board.area() as usize];
        let random = fastrand::Rng::with_seed(1);
        let mut rotations =
            Self { board, path: Vec::new(), places, given: given.len(), stalled: 0, random };
        given.iter().for_each(|&square| rotations.push(square));
        rotations
    }

    /// Makes about `budget` moves, and gives the tour if there is one by then.
    pub fn run(&mut self, budget: u32) -> Option<Vec<Square>> {
        for _ in 0..budget {
            if self.path.len() == self.places.len() {
                self.try_to_close();
                return Some(self.path.clone());
            }
            let noise = self.random.u32(..);
            let ranked = self.free_moves(self.end()).zip(0..);
            match ranked.min_by_key(|&(to, i)| (self.free_moves(to).count(), noise >> (4 * i) & 15))
            {
                Some((to, _)) => {
                    self.push(to);
                    self.stalled = 0;
                }
                None if self.stalled < PATIENCE && self.rotate() => self.stalled += 1,
                None => self.shorten(),
            }
        }
        None
    }

    fn try_to_close(&mut self) {
        let tries = if no_closed_tour(self.board).is_none() { CLOSING_ROTATIONS } else { 0 };
        for _ in 0..tries {
            if self.end().attacks(self.path[0]) || !self.rotate() {
                break;
            }
        }
    }

    fn end(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn free_moves(&self, from: Square) -> impl Iterator<Item = Square> {
        self.board.moves_from(from).filter(|&to| self.places[self.board.index(to)].is_none())
    }

    fn push(&mut self, square: Square) {
        self.places[self.board.index(square)] = Some(self.path.len() as u16);
        self.path.push(square);
    }

    /// Makes one of the possible rotations at random, and says whether there was any.
    fn rotate(&mut self) -> bool {
        let pivots: Vec<_> = (self.board.moves_from(self.end()))
            .filter_map(|square| self.places[self.board.index(square)].map(usize::from))
            .filter(|&place| place + 1 >= self.given && place + 2 < self.path.len())
            .collect();
        if pivots.is_empty() {
            return false;
        }
        let pivot = pivots[self.random.u32(..pivots.len() as u32) as usize];
        self.path[pivot + 1..].reverse();
        for (place, &square) in self.path.iter().enumerate().skip(pivot + 1) {
            self.places[self.board.index(square)] = Some(place as u16);
        }
        true
    }

    /// Drops a random part of what was added, and takes one random step so as not to repeat it.
    fn shorten(&mut self) {
        let keep = self.random.u32(self.given as u32..=self.path.len() as u32) as usize;
        for square in self.path.drain(keep..) {
            self.places[self.board.index(square)] = None;
        }
        let moves: Vec<_> = self.free_moves(self.end()).collect();
        if !moves.is_empty() {
            let to = moves[self.random.u32(..moves.len() as u32) as usize];
            self.push(to);
        }
        self.stalled = 0;
    }
}
