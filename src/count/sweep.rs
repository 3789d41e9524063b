//! The order in which the squares are swept, and the step that is taken at each.
//!
//! The order of the squares and of their choices is the order of the listed tours, which links
//! hold. Neither may change.

use super::CountError;
use super::step::{Choice, Need, Pattern, SLOTS, Step, Target, field};
use crate::board::{Shape, Square};

/// The swept square holds a slot too.
const MAX_FRONTIER: usize = SLOTS - 1;

pub struct Sweep {
    /// The squares in order. A square's place is its index here.
    pub squares: Vec<Square>,
    /// The most squares that the frontier ever has.
    pub width: usize,
    /// The places of each square's neighbours, in order.
    neighbours: Vec<Vec<usize>>,
}

pub fn colour_of(square: Square) -> usize {
    usize::from(square.has_corner_colour())
}

/// The most squares that are not yet swept and are a knight's move from one that is.
fn width_of(shape: &Shape, order: &[Square]) -> usize {
    let board = shape.board();
    let mut is_reached = vec![false; board.area() as usize];
    let (mut reached, mut width) = (0, 0);
    for (place, &square) in order.iter().enumerate() {
        for near in board.moves_from(square).filter(|&near| shape.contains(near)).chain([square]) {
            reached += usize::from(!std::mem::replace(&mut is_reached[board.index(near)], true));
        }
        width = width.max(reached - place - 1);
    }
    width
}

impl Sweep {
    /// Row by row, or column by column if that has the narrower frontier.
    pub fn of(shape: &Shape) -> Result<Self, CountError> {
        let board = shape.board();
        let by_columns = board.transposed().squares().map(Square::transposed);
        let orders: [Vec<_>; 2] =
            [shape.squares().collect(), by_columns.filter(|&at| shape.contains(at)).collect()];
        let [rows, columns] = orders.map(|order| (width_of(shape, &order), order));
        let (width, squares) = if columns.0 < rows.0 { columns } else { rows };
        if width > MAX_FRONTIER {
            let (squares, limit) = (width as u32, MAX_FRONTIER as u32);
            return Err(CountError::FrontierTooLarge { squares, limit });
        }
        let mut places = vec![None; board.area() as usize];
        for (place, &square) in squares.iter().enumerate() {
            places[board.index(square)] = Some(place);
        }
        let neighbours_of = |&square| {
            let moves = board.moves_from(square);
            let mut near: Vec<_> = moves.filter_map(|to| places[board.index(to)]).collect();
            near.sort_unstable();
            near
        };
        let neighbours = squares.iter().map(neighbours_of).collect();
        Ok(Self { squares, width, neighbours })
    }

    /// The step at each square. `given` holds the start and the end that were asked for.
    pub fn steps(&self, given: [Option<Square>; 2]) -> impl Iterator<Item = Step> {
        let mut frontier = Frontier { sweep: self, given, slots: [None; SLOTS], swept: 0 };
        std::iter::repeat_with(move || frontier.step()).take(self.squares.len())
    }
}

struct Frontier<'a> {
    sweep: &'a Sweep,
    given: [Option<Square>; 2],
    /// The place of the square in each slot.
    slots: [Option<usize>; SLOTS],
    swept: usize,
}

impl Frontier<'_> {
    fn step(&mut self) -> Step {
        let own = self.enter(self.swept);
        self.swept += 1;
        let later: Vec<_> = self.unswept_neighbours(own.place).collect();
        let later: Vec<_> = later.into_iter().map(|place| self.enter(place)).collect();
        self.slots[own.slot] = None;

        let frontier: Vec<_> = self.slots.iter().flatten().copied().collect();
        let mut near: Vec<_> =
            frontier.iter().flat_map(|&at| self.unswept_neighbours(at)).collect();
        near.extend(&frontier);
        near.sort_unstable();
        near.dedup();
        let has_all = self.swept + frontier.len() == self.sweep.squares.len();
        Step {
            slot: own.slot,
            colour: colour_of(self.sweep.squares[own.place]),
            choices: choices(&later, own.is_given),
            needs: near.into_iter().map(|at| self.need(at)).filter(|it| it.beyond < 2).collect(),
            finished: has_all.then(|| self.complete(frontier.into_iter())),
        }
    }

    fn slot_of(&self, place: usize) -> Option<usize> {
        self.slots.iter().position(|&slot| slot == Some(place))
    }

    fn is_given(&self, place: usize) -> bool {
        self.given.contains(&Some(self.sweep.squares[place]))
    }

    fn unswept_neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.sweep.neighbours[place].iter().copied().filter(|&near| near >= self.swept)
    }

    /// Gives the square a slot, unless it has one.
    fn enter(&mut self, place: usize) -> Target {
        let slot = self.slot_of(place).or_else(|| self.slots.iter().position(Option::is_none));
        let slot = slot.expect("the frontier's width was checked");
        self.slots[slot] = Some(place);
        Target { place, slot, is_given: self.is_given(place) }
    }

    /// The pattern in which those of the squares that are on the frontier have all their moves.
    fn complete(&self, places: impl Iterator<Item = usize>) -> Pattern {
        places.filter_map(|place| self.slot_of(place)).map(|slot| field(slot, 2)).sum()
    }

    fn need(&self, place: usize) -> Need {
        let on_frontier = self.complete(self.unswept_neighbours(place));
        Need {
            slot: self.slot_of(place),
            colour: colour_of(self.sweep.squares[place]),
            is_given: self.is_given(place),
            on_frontier,
            beyond: self.unswept_neighbours(place).count() as u64
                - u64::from(on_frontier.count_ones()),
        }
    }
}

/// Of two choices, the first is the one with the earliest move that the other lacks.
fn choices(later: &[Target], is_given: bool) -> Vec<Choice> {
    let mut sets = Vec::new();
    for (index, &one) in later.iter().enumerate() {
        sets.extend(later[index + 1..].iter().map(|&other| vec![one, other]));
        sets.push(vec![one]);
    }
    sets.push(Vec::new());
    let mut choices = Vec::new();
    for targets in sets {
        let mut add = |earlier, takes_end| {
            choices.push(Choice { targets: targets.clone(), earlier, takes_end });
        };
        match (targets.len() as u64, is_given) {
            (0, true) => add(2, false),
            (1, true) => add(0, false),
            (_, true) => {}
            (2, false) => add(0, false),
            (moves, false) => {
                add(2 - moves, false);
                add(1 - moves, true);
            }
        }
    }
    choices
}
