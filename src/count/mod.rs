//! Counts tours without making them, and finds the k-th without making those before it.
//!
//! The squares are swept in a fixed order, and each in turn chooses its moves to later squares. The
//! frontier is the later squares that a swept one attacks. All that the rest of the board needs to
//! know of the choices so far is how many moves each frontier square has, and which of them are the
//! two ends of one path. Choices that agree on this are one state, with a count of the ways to
//! reach it. So the work depends on the width of the frontier, and not on the number of tours.

mod budget;
mod counts;
mod diagram;
mod error;
mod layer;
mod mates;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod number;
mod question;
mod step;
mod sweep;
mod tours;

pub use error::CountError;
pub(crate) use question::Question;
pub use tours::Tours;

use crate::request::Request;
use num_bigint::BigUint;

/// The memory that counting may take by default, in MiB.
pub(crate) const DEFAULT_MEMORY: u32 = 1024;

/// Is told from time to time what share of the work is done, from 0 to 1.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f64);

/// How many tours answer a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The exact number.
    pub tours: BigUint,
    /// The publication, if the number is quoted rather than computed. Only the closed tours of 8×8
    /// are quoted.
    pub quoted_from: Option<&'static str>,
}

impl Request {
    /// Counts the closed tours, each loop once whatever the start. With [`Goal::Any`](crate::Goal)
    /// or an end it counts every numbering of the squares by knight's moves, from the start if one
    /// was given and otherwise from any square. The method, the seed and the budget play no part.
    ///
    /// It takes at most 1 GiB of memory, which is enough for the closed tours of 6×100 and 7×10,
    /// and the open ones of 6×7.
    ///
    /// ```
    /// use knights_tour::{Board, Goal, Request, Square};
    ///
    /// let closed = Request::on(Board::new(6, 6)?).build()?;
    /// assert_eq!(closed.count()?.tours.to_string(), "9862");
    /// let open = Request::on(Board::new(5, 5)?).goal(Goal::Any).start(Square::new(0, 0)).build()?;
    /// assert_eq!(open.count()?.tours.to_string(), "304");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Result<Count, CountError> {
        Question::of(self)?.count(DEFAULT_MEMORY, &mut |_| {})
    }

    /// The tours that [`Request::count`] counts, in a fixed order. This takes more memory than
    /// counting: its 1 GiB is enough for the closed tours of 6×10.
    ///
    /// ```
    /// use knights_tour::{Board, Request};
    ///
    /// let tours = Request::on(Board::new(5, 6)?).build()?.tours()?;
    /// assert_eq!(tours.iter_from(1u32).filter(|tour| tour.is_closed()).count(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tours(&self) -> Result<Tours, CountError> {
        Question::of(self)?.tours(DEFAULT_MEMORY, &mut |_| {})
    }
}
