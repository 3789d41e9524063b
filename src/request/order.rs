//! The order in which backtracking tries the eight moves.

use crate::board::Error;
use crate::board::notation::quote;
use std::{fmt, str::FromStr};

/// The eight moves in the order in which backtracking tries them, each named by its place in the
/// classic order.
///
/// ```
/// use knights_tour::MoveOrder;
///
/// assert_eq!("12345678".parse::<MoveOrder>()?, MoveOrder::default());
/// assert!("1234".parse::<MoveOrder>().is_err());
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder(
    /// Places in [`crate::board::MOVES`].
    pub(crate) [u8; 8],
);

impl Default for MoveOrder {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6, 7])
    }
}

impl FromStr for MoveOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.bytes().filter(|byte| !b", ".contains(byte));
        let places: Vec<_> = digits.map(|digit| digit.wrapping_sub(b'1')).collect();
        match <[u8; 8]>::try_from(places) {
            Ok(places) if (0..8).all(|place| places.contains(&place)) => Ok(Self(places)),
            _ => Err(Error::BadOrder { text: quote(text) }),
        }
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|place| write!(f, "{}", place + 1))
    }
}
