//! The reasons why a board has no tour, and how to find the three that need no search.

use super::cell::{KNIGHT, STUB, each};
use super::grid::{Grid, Spent};
use super::paths::Paths;
use crate::board::{Shape, Square};
use crate::request::Ends;
use std::fmt;

/// Why a board has no tour of the kind that was asked for. Squares are listed row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
#[non_exhaustive]
pub enum Proof {
    /// The knight changes colour with every move, and the colours do not balance.
    Colours {
        /// The number of squares that have the colour of the top left corner.
        light: u32,
        /// The number of the others.
        dark: u32,
        /// The least `light - dark` that the ends allow.
        least: i32,
        /// The greatest `light - dark` that the ends allow.
        most: i32,
    },
    /// The board falls into parts between which there is no move.
    Parts {
        /// The smallest part.
        #[cfg_attr(
            feature = "wasm",
            serde(serialize_with = "Proof::pack"),
            tsify(type = "Uint32Array")
        )]
        squares: Vec<Square>,
        /// The number of squares in the other parts.
        others: u32,
    },
    /// Some squares of one colour need more moves than their neighbours can give.
    TooFewMoves {
        /// The squares.
        #[cfg_attr(
            feature = "wasm",
            serde(serialize_with = "Proof::pack"),
            tsify(type = "Uint32Array")
        )]
        squares: Vec<Square>,
        /// Every square that is a move away from one of them.
        #[cfg_attr(
            feature = "wasm",
            serde(serialize_with = "Proof::pack"),
            tsify(type = "Uint32Array")
        )]
        neighbours: Vec<Square>,
        /// Two for each of the squares, less one for each end that is or may be among them.
        needed: u32,
        /// For each neighbour its moves to the squares, but at most two, or one if it is an end.
        available: u32,
        /// Whether the end is free, yet the number of squares puts it on the other colour.
        ends_on_other_colour: bool,
    },
    /// Every possibility was searched.
    Searched,
}

/// A number with its noun.
struct Count(u32, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Colours { light, dark, least, most } => {
                let rule = match (least, most) {
                    (0, 0) => "equally many of each",
                    (0, _) => "equally many, or one more light square",
                    (_, 0) => "equally many, or one more dark square",
                    (1, _) => "exactly one more light square",
                    _ => "exactly one more dark square",
                };
                write!(
                    f,
                    "the colours do not balance: the board has {} and {}, and since every move \
                     changes colour, this tour needs {rule}",
                    Count(*light, "light square"),
                    Count(*dark, "dark square"),
                )
            }
            Self::Parts { squares, others } => write!(
                f,
                "the board falls into parts: no move joins a part of {} to the other {}",
                Count(squares.len() as u32, "square"),
                Count(*others, "square"),
            ),
            Self::TooFewMoves { squares, neighbours, needed, available, ends_on_other_colour } => {
                let (need, their) =
                    if squares.len() == 1 { ("needs", "its") } else { ("need", "their") };
                write!(
                    f,
                    "{} {need} {}, but {their} {} can give only {available}",
                    Count(squares.len() as u32, "square"),
                    Count(*needed, "move"),
                    Count(neighbours.len() as u32, "neighbour"),
                )?;
                if *ends_on_other_colour {
                    f.write_str(", and the tour must end on the other colour")?;
                }
                Ok(())
            }
            Self::Searched => f.write_str("every possibility was searched"),
        }
    }
}

pub(super) fn colours(shape: &Shape, ends: Ends) -> Option<Proof> {
    let light = shape.board().area().div_ceil(2) as u32
        - shape.holes().filter(|hole| hole.has_corner_colour()).count() as u32;
    let dark = shape.length() as u32 - light;
    let sign = |square: Square| if square.has_corner_colour() { 1 } else { -1 };
    let (least, most) = match ends {
        Ends::Closed { .. } => (0, 0),
        Ends::Open { start } => (sign(start).min(0), sign(start).max(0)),
        Ends::Between { start, end } => {
            let surplus = (sign(start) + sign(end)) / 2;
            (surplus, surplus)
        }
    };
    let is_balanced = (least..=most).contains(&(light as i32 - dark as i32));
    (!is_balanced).then_some(Proof::Colours { light, dark, least, most })
}

pub(super) fn parts(grid: &mut Grid, paths: &mut Paths) -> Result<Option<Proof>, Spent> {
    grid.spend(grid.cells.len())?;
    let mut is_seen = vec![false; grid.cells.len()];
    let (mut smallest, mut total) = (Vec::new(), 0);
    for at in 1..grid.cells.len() {
        if grid.cells[at].is_square() && !is_seen[at] {
            let part = paths.part(grid, at);
            part.iter().for_each(|&at| is_seen[at] = true);
            total += part.len();
            if smallest.is_empty() || part.len() < smallest.len() {
                smallest = part;
            }
        }
    }
    let others = (total - smallest.len()) as u32;
    Ok((others > 0).then(|| Proof::Parts { squares: in_order(grid, &smallest), others }))
}

fn in_order(grid: &Grid, squares: &[usize]) -> Vec<Square> {
    let mut is_listed = vec![false; grid.cells.len()];
    squares.iter().for_each(|&at| is_listed[at] = true);
    grid.squares().filter(|&at| is_listed[at]).map(|at| grid.square(at)).collect()
}

/// A small set of squares that need too many moves, given that no more moves can be chosen.
///
/// Alternating paths from a square that lacks a move reach only neighbours that already give all
/// they can to the squares reached. So those squares are short of as many moves as they lack.
pub(super) fn too_few_moves(grid: &mut Grid, paths: &mut Paths) -> Result<Proof, Spent> {
    let lacking: Vec<usize> = grid.squares().filter(|&at| grid.cells[at].lacks_a_move()).collect();
    let mut limit = 2;
    loop {
        // A free end makes up for one move, so it takes two sets of its colour to show a lack.
        let mut with_end = Vec::new();
        for &from in &lacking {
            grid.spend(1)?;
            paths.find_partner(grid, from, limit);
            if paths.reached().len() >= limit {
                continue;
            }
            let mut squares: Vec<usize> = paths.reached().filter(|at| at % 2 == from % 2).collect();
            if grid.has_free_end && from % 2 == 1 {
                let is_first = with_end.is_empty();
                with_end.extend(&squares);
                if is_first && grid.cells[from].chosen != 0 && grid.start != Some(from) {
                    continue;
                }
                squares.clone_from(&with_end);
            }
            grid.spend(grid.cells.len())?;
            if let Some(proof) = count_moves(grid, &squares) {
                return Ok(proof);
            }
        }
        limit *= 2;
    }
}

/// The proof from these squares of one colour, if they do need more moves than they can get.
fn count_moves(grid: &Grid, squares: &[usize]) -> Option<Proof> {
    let moves_of = |at: usize| if grid.cells[at].fixed & STUB == 0 { 2 } else { 1 };
    let is_odd = squares[0] % 2 == 1;
    let squares = in_order(grid, squares);
    let (mut needed, mut may_end, mut neighbours) = (0, false, Vec::new());
    let mut given = vec![0_u8; grid.cells.len()];
    for at in squares.iter().map(|&square| grid.number(square)) {
        needed += u32::from(moves_of(at));
        may_end |= grid.has_free_end && is_odd && grid.start != Some(at);
        for to in each(grid.cells[at].possible & KNIGHT).map(|way| grid.step(at, way)) {
            if given[to] < moves_of(to) {
                given[to] += 1;
                neighbours.push(to);
            }
        }
    }
    let (needed, available) = (needed - u32::from(may_end), neighbours.len() as u32);
    (needed > available).then(|| Proof::TooFewMoves {
        squares,
        neighbours: in_order(grid, &neighbours),
        needed,
        available,
        ends_on_other_colour: grid.has_free_end && !is_odd,
    })
}
