//! The counted tours, one by one: numbers the squares along each way through the diagram.

use super::Question;
use super::diagram::{Diagram, Way};
use crate::board::Square;
use crate::tour::Tour;
use crate::tour::route::Route;
use num_bigint::BigUint;
use std::fmt;

/// The tours that answer a [`Request`](crate::Request), numbered from 1 in an order that never
/// changes. `docs/counting.md` defines it.
pub struct Tours {
    pub(super) question: Question,
    /// `None` if there is no tour.
    pub(crate) diagram: Option<Diagram>,
}

impl Tours {
    pub(super) fn new(question: Question, diagram: Option<Diagram>) -> Self {
        Self { question, diagram }
    }

    /// How many there are.
    ///
    /// ```
    /// # use knights_tour::{BigUint, Board, Request};
    /// let tours = Request::on(Board::new(3, 10)?).build()?.tours()?;
    /// assert_eq!(tours.count(), BigUint::from(16u32));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> BigUint {
        self.diagram.as_ref().map_or(BigUint::ZERO, |it| &it.total * self.question.directions())
    }

    /// The tour with this number, from 1, or `None` if there is no such tour. The ones before it
    /// are not made.
    ///
    /// ```
    /// # use knights_tour::{Board, Request};
    /// let tours = Request::on(Board::new(6, 6)?).build()?.tours()?;
    /// assert!(tours.get(9862u32).is_some() && tours.get(9863u32).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn get(&self, number: impl Into<BigUint>) -> Option<Tour> {
        self.iter_from(number).next()
    }

    /// The tour with this number and all that follow it. It is empty if there is no such tour.
    ///
    /// ```
    /// # use knights_tour::{Board, Request};
    /// let tours = Request::on(Board::new(6, 6)?).build()?.tours()?;
    /// assert_eq!(tours.iter_from(9860u32).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter_from(&self, number: impl Into<BigUint>) -> impl Iterator<Item = Tour> {
        let (number, directions) = (number.into(), self.question.directions());
        let exists = number != BigUint::ZERO && number <= self.count();
        self.diagram.iter().filter(move |_| exists).flat_map(move |diagram| {
            let before = &number - 1u32;
            let first = diagram.way(&before / directions);
            std::iter::successors(Some(first), |way| diagram.next(way))
                .flat_map(move |way| {
                    let forward = self.squares_of(diagram, &way);
                    let backward = (directions == 2).then(|| reversed(forward.clone()));
                    [Some(forward), backward].into_iter().flatten()
                })
                .skip(usize::from(directions == 2 && before.bit(0)))
                .map(|squares| Tour::new(Route::listed(self.question.shape.clone(), squares)))
        })
    }

    /// From the given start, or else from the end that is swept first unless that is the given end.
    /// A loop sets out towards the neighbour that is swept first.
    fn squares_of(&self, diagram: &Diagram, way: &Way) -> Vec<Square> {
        let squares = &diagram.squares;
        let mut joined = vec![[None; 2]; squares.len()];
        for (one, other) in diagram.moves(way) {
            for (from, to) in [(one, other), (other, one)] {
                let is_second = joined[from][0].is_some();
                joined[from][usize::from(is_second)] = Some(to);
            }
        }
        let is_first = |&place: &usize| match self.question.start {
            Some(start) => squares[place] == start,
            None => joined[place][1].is_none() && Some(squares[place]) != self.question.end,
        };
        let first = (0..squares.len()).find(is_first).unwrap_or_default();
        let onward = |&(behind, at): &(Option<usize>, usize)| {
            let ahead = joined[at].into_iter().flatten().find(|&to| Some(to) != behind)?;
            Some((Some(at), ahead))
        };
        let places = std::iter::successors(Some((None, first)), onward).take(squares.len());
        places.map(|(_, place)| squares[place]).collect()
    }
}

fn reversed(mut squares: Vec<Square>) -> Vec<Square> {
    squares.reverse();
    squares
}

impl fmt::Debug for Tours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Tours({} on {})", self.count(), self.question.shape.board())
    }
}
