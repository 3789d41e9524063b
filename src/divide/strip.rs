//! Boards with a side of 3 or 4: a core that holds the start, lengthened at either end.
//!
//! Two tours of such strips cannot be spliced side by side. Instead a short *unit* is inserted into
//! an edge at the end of the core. The unit has the same edge at its own far end, so units chain
//! into *runs*, and a run is built from two half as long to keep the depth logarithmic.
//!
//! Squares are written here as (line, distance along the strip), whichever way the board lies.

use super::{block, splice::splice, vary::varied};
use crate::board::{Board, Edge, Square};
use crate::tour::route::{Child, Form, Piece, Seam};
use std::sync::Arc;

/// A path of a unit, and the edge that it replaces. The edge's distances count back from the last
/// column before the unit; its squares link to the path's first and last.
type UnitPath = (&'static [(u32, u32)], [(u32, u32); 2]);

/// How a strip is lengthened to the right. The left is the mirror image.
struct Unit {
    length: u32,
    paths: &'static [UnitPath],
    /// The shortest core that has an open tour from every start that it can be given.
    shortest_open_core: u32,
}

const THREE_LINES: Unit = Unit {
    length: 4,
    paths: &[(
        &[
            (1, 0),
            (0, 2),
            (2, 3),
            (1, 1),
            (0, 3),
            (2, 2),
            (0, 1),
            (1, 3),
            (2, 1),
            (0, 0),
            (1, 2),
            (2, 0),
        ],
        [(2, 1), (0, 0)],
    )],
    shortest_open_core: 9,
};

/// A tour of four lines covers one half of the squares (the outer ones of one colour and the inner
/// ones of the other), crosses over once and covers the other half. So a unit has a path for each.
const FOUR_LINES: Unit = Unit {
    length: 3,
    paths: &[
        (&[(3, 0), (2, 2), (0, 1), (2, 0), (3, 2), (1, 1)], [(2, 1), (0, 0)]),
        (&[(0, 0), (1, 2), (3, 1), (1, 0), (0, 2), (2, 1)], [(1, 1), (3, 0)]),
    ],
    shortest_open_core: 6,
};

/// 3×10 is the shortest strip with a closed tour.
const SHORTEST_CLOSED_CORE: u32 = 10;

/// With a seed, a run of up to so many units becomes one block, as a single unit has too little room
/// to vary. It is then no larger than the other blocks.
const MOST_UNITS_VARIED: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
enum End {
    Left,
    Right,
}

/// The block at the heart of a strip, and the number of units on each side of it.
pub(super) struct Core {
    pub size: Board,
    pub start: Option<Square>,
    pub forced: Vec<Edge>,
    units: [(End, u32); 2],
}

pub(super) struct Strip {
    unit: &'static Unit,
    lines: u32,
    length: u32,
    /// Whether the strip runs down the board rather than across it.
    upright: bool,
    seed: Option<u64>,
}

impl Strip {
    /// The board's shorter side is 3 or 4.
    pub fn new(board: Board, seed: Option<u64>) -> Self {
        let upright = board.rows() > board.cols();
        let lying = if upright { board.transposed() } else { board };
        let unit = if lying.rows() == 3 { &THREE_LINES } else { &FOUR_LINES };
        Self { unit, lines: lying.rows(), length: lying.cols(), upright, seed }
    }

    /// A loop over the strip, or a path from `start`.
    pub fn build(&self, start: Option<Square>) -> Arc<Piece> {
        let core = self.core(start);
        let mut piece = block::seeded(self.seed)(core.size, core.start, &core.forced);
        for (end, units) in core.units.into_iter().filter(|&(_, units)| units > 0) {
            piece = self.lengthen(piece, end, self.run(end, units, &mut Vec::new()));
        }
        piece
    }

    pub fn core(&self, start: Option<Square>) -> Core {
        let shortest =
            if start.is_some() { self.unit.shortest_open_core } else { SHORTEST_CLOSED_CORE };
        let units = self.length.saturating_sub(shortest) / self.unit.length;
        let length = self.length - units * self.unit.length;
        // The start lies as near to the middle of the core as whole units allow.
        let along = start.map_or(0, |start| if self.upright { start.row() } else { start.col() });
        let before = along.saturating_sub((length - self.unit.length) / 2) / self.unit.length;
        let before = before.min(units);
        let units = [(End::Left, before), (End::Right, units - before)];
        Core {
            size: self.size(length),
            start: start.map(|start| start.relative_to(self.square(0, before * self.unit.length))),
            forced: (units.iter().filter(|(_, units)| *units > 0))
                .flat_map(|&(end, _)| self.edges_at(end, length))
                .collect(),
            units,
        }
    }

    /// A run of units whose paths are to be inserted at the given end of something.
    fn run(&self, end: End, units: u32, built: &mut Vec<(u32, Arc<Piece>)>) -> Arc<Piece> {
        if let Some((_, run)) = built.iter().find(|(known, _)| *known == units) {
            return run.clone();
        }
        let run = if self.seed.is_some() && units <= MOST_UNITS_VARIED {
            let usual = Self { seed: None, ..*self }.run(end, units, &mut Vec::new());
            let forced: Vec<_> = self.edges_at(end, units * self.unit.length).collect();
            varied(usual, &forced, self.seed)
        } else if units == 1 {
            let squares =
                self.unit.paths.iter().flat_map(|(path, _)| *path).map(|&(line, along)| {
                    self.square(
                        line,
                        if end == End::Right { along } else { self.unit.length - 1 - along },
                    )
                });
            let form = if self.unit.paths.len() == 1 { Form::Path } else { Form::TwoPaths };
            Piece::block(self.size(self.unit.length), form, squares.collect())
        } else {
            let near = self.run(end, units / 2, built);
            self.lengthen(near, end, self.run(end, units - units / 2, built))
        };
        built.push((units, run.clone()));
        run
    }

    /// Inserts the paths of `run` into the edges at one end of `base`.
    fn lengthen(&self, base: Arc<Piece>, end: End, run: Arc<Piece>) -> Arc<Piece> {
        let length = |piece: &Piece| (piece.size.area() / u64::from(self.lines)) as u32;
        let (base_origin, run_origin) = match end {
            End::Left => (self.square(0, length(&run)), Square::default()),
            End::Right => (Square::default(), self.square(0, length(&base))),
        };
        let cuts: Vec<_> = (self.edges_at(end, length(&base)))
            .map(|edge| edge.map(|square| square.offset_by(base_origin)))
            .collect();
        let links = (cuts.iter().zip(path_ends(&run, run_origin)))
            .flat_map(|(cut, ends)| [[cut[0], ends[0]], [cut[1], ends[1]]])
            .collect();
        let starts: Vec<_> = path_ends(&base, base_origin).map(|[first, _]| first).collect();
        let form = base.form;
        let mut children = vec![
            Child { piece: base, origin: base_origin },
            Child { piece: run, origin: run_origin },
        ];
        if end == End::Left {
            children.reverse();
        }
        splice(children, Seam { cuts, links }, form, &starts)
    }

    /// The edges that a run replaces at one end of a piece of the given length.
    fn edges_at(&self, end: End, length: u32) -> impl Iterator<Item = Edge> {
        self.unit.paths.iter().map(move |(_, edge)| {
            edge.map(|(line, back)| {
                self.square(line, if end == End::Left { back } else { length - 1 - back })
            })
        })
    }

    fn square(&self, line: u32, along: u32) -> Square {
        if self.upright { Square::new(along, line) } else { Square::new(line, along) }
    }

    fn size(&self, length: u32) -> Board {
        let corner = self.square(self.lines, length);
        Board::part(corner.row(), corner.col())
    }
}

/// The first and last square of each path of a piece.
fn path_ends(piece: &Piece, origin: Square) -> impl Iterator<Item = Edge> {
    let paths = piece.form.paths() as u64;
    let len = piece.len() / paths;
    (0..paths).map(move |path| {
        [path * len, (path + 1) * len - 1].map(|index| piece.square_at(index).offset_by(origin))
    })
}
