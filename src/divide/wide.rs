//! Boards with both sides at least 5: Parberry's divide and conquer (1997), for any rectangle.
//!
//! A piece is halved or quartered, each child gets a loop, and the loops are spliced: each gives up
//! one edge near a corner, and knight's moves join the loose ends in a ring. A child is told which
//! edges its ancestors will cut, and hands each on to the child that has that corner.
//!
//! An odd × odd piece has a path, not a loop. It is split so that the start lies in its one odd ×
//! odd child. Splicing loops into an edge of that child's path leaves a path from the same start.

use super::{block::Maker, splice::splice};
use crate::board::{Board, Edge, Square};
use crate::tour::route::{Child, Form, Piece, Seam};
use std::sync::Arc;

/// The shortest side that is split. Blocks therefore have sides of 5 to 11.
pub(super) const SHORTEST_SPLIT: u32 = 12;

/// Corners, in row-by-row order like the children of a join.
const TOP_LEFT: usize = 0;
const TOP_RIGHT: usize = 1;
const BOTTOM_LEFT: usize = 2;
const BOTTOM_RIGHT: usize = 3;

/// An edge near a corner, as (row, column) counted inward from that corner.
type CornerEdge = [(u8, u8); 2];

/// A corner has only two moves, so every loop has this one.
const CORNER_MOVE: CornerEdge = [(2, 1), (0, 0)];

/// The edge, if any, that will be cut at each corner of a piece. No corner is asked twice: a join
/// cuts only at corners of its children that are not corners of its own.
pub(super) type Needs = [Option<CornerEdge>; 4];

/// One child's part in a join.
pub(super) struct Role {
    /// Its place among the children, row by row.
    number: usize,
    /// The parent's corners that are its own too.
    inherits: &'static [usize],
    corner: usize,
    /// The second square links to the first of the next role's edge, round the ring.
    gives_up: CornerEdge,
}

pub(super) const QUADRANTS: &[Role] = &[
    Role { number: 0, inherits: &[TOP_LEFT], corner: BOTTOM_RIGHT, gives_up: [(0, 2), (1, 0)] },
    Role { number: 1, inherits: &[TOP_RIGHT], corner: BOTTOM_LEFT, gives_up: CORNER_MOVE },
    Role { number: 3, inherits: &[BOTTOM_RIGHT], corner: TOP_LEFT, gives_up: [(0, 2), (1, 0)] },
    Role { number: 2, inherits: &[BOTTOM_LEFT], corner: TOP_RIGHT, gives_up: CORNER_MOVE },
];
pub(super) const SIDE_BY_SIDE: &[Role] = &[
    Role {
        number: 0,
        inherits: &[TOP_LEFT, BOTTOM_LEFT],
        corner: TOP_RIGHT,
        gives_up: [(0, 1), (2, 0)],
    },
    Role {
        number: 1,
        inherits: &[TOP_RIGHT, BOTTOM_RIGHT],
        corner: TOP_LEFT,
        gives_up: [(3, 1), (1, 0)],
    },
];
pub(super) const STACKED: &[Role] = &[
    Role {
        number: 0,
        inherits: &[TOP_LEFT, TOP_RIGHT],
        corner: BOTTOM_LEFT,
        gives_up: [(1, 0), (0, 2)],
    },
    Role {
        number: 1,
        inherits: &[BOTTOM_LEFT, BOTTOM_RIGHT],
        corner: TOP_LEFT,
        gives_up: [(1, 3), (0, 1)],
    },
];

impl Role {
    /// A loop is not asked for what it has anyway, which lets many more loops be shared.
    pub fn needs(&self, parent: Needs, is_loop: bool) -> Needs {
        let mut needs = Needs::default();
        for &corner in self.inherits {
            needs[corner] = parent[corner];
        }
        needs[self.corner] = Some(self.gives_up);
        needs.map(|need| need.filter(|&edge| !is_loop || edge != CORNER_MOVE))
    }
}

/// All that decides a piece. Pieces with equal keys are built once and shared.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    size: Board,
    needs: Needs,
    /// Where a path begins; a loop has none.
    start: Option<Square>,
}

/// The pieces so far, in order of area. There are hundreds, and few share an area.
type Built = Vec<(Key, Arc<Piece>)>;

/// A loop over the board or, if both sides are odd, a path from `start`.
pub(super) fn build(size: Board, start: Option<Square>, block: Maker) -> Arc<Piece> {
    piece(Key { size, needs: Needs::default(), start }, block, &mut Built::new())
}

fn piece(key: Key, block: Maker, built: &mut Built) -> Arc<Piece> {
    let area = key.size.area();
    let place = |built: &Built| built.partition_point(|(known, _)| known.size.area() < area);
    let mut alike = built[place(built)..].iter().take_while(|(known, _)| known.size.area() == area);
    if let Some((_, piece)) = alike.find(|(known, _)| *known == key) {
        return piece.clone();
    }
    let (rows, cols) = (key.size.rows(), key.size.cols());
    // Splitting only a side that is over half of the other keeps the pieces close to square.
    let splits = |side: u32, other: u32| side >= SHORTEST_SPLIT && 2 * side > other;
    let bands = parts(rows, splits(rows, cols), key.start.map(Square::row));
    let columns = parts(cols, splits(cols, rows), key.start.map(Square::col));
    let piece = match (bands.len(), columns.len()) {
        (1, 1) => block(key.size, key.start, &forced_edges(key.size, key.needs)),
        (1, _) => join(key, SIDE_BY_SIDE, &bands, &columns, block, built),
        (_, 1) => join(key, STACKED, &bands, &columns, block, built),
        _ => join(key, QUADRANTS, &bands, &columns, block, built),
    };
    built.insert(place(built), (key, piece.clone()));
    piece
}

/// The offset and length of each part of a side. At most one is odd, and that one holds `start`.
fn parts(side: u32, split: bool, start: Option<u32>) -> Vec<(u32, u32)> {
    let even_under_half = side / 4 * 2;
    let first = match start {
        _ if !split => return vec![(0, side)],
        None => (side / 2).next_multiple_of(2),
        Some(start) if start >= side / 2 => even_under_half,
        Some(_) => side - even_under_half,
    };
    vec![(0, first), (first, side - first)]
}

fn join(
    key: Key,
    roles: &[Role],
    bands: &[(u32, u32)],
    columns: &[(u32, u32)],
    block: Maker,
    built: &mut Built,
) -> Arc<Piece> {
    let mut children = vec![None; roles.len()];
    let mut cuts = Vec::new();
    for role in roles {
        let (top, rows) = bands[role.number / columns.len()];
        let (left, cols) = columns[role.number % columns.len()];
        let (origin, size) = (Square::new(top, left), Board::part(rows, cols));
        let start =
            key.start.filter(|_| size.area() % 2 == 1).map(|start| start.relative_to(origin));
        let needs = role.needs(key.needs, start.is_none());
        let piece = piece(Key { size, needs, start }, block, built);
        children[role.number] = Some(Child { piece, origin });
        cuts.push(placed(size, role.corner, role.gives_up).map(|square| square.offset_by(origin)));
    }
    let links = (0..cuts.len()).map(|i| [cuts[i][1], cuts[(i + 1) % cuts.len()][0]]).collect();
    let form = if key.start.is_some() { Form::Path } else { Form::Loop };
    splice(
        children.into_iter().flatten().collect(),
        Seam { cuts, links },
        form,
        key.start.as_slice(),
    )
}

pub(super) fn forced_edges(size: Board, needs: Needs) -> Vec<Edge> {
    (0..4).filter_map(|corner| Some(placed(size, corner, needs[corner]?))).collect()
}

fn placed(size: Board, corner: usize, edge: CornerEdge) -> Edge {
    let from_end = |is_far: bool, side: u32, inward: u8| {
        if is_far { side - 1 - u32::from(inward) } else { inward.into() }
    };
    edge.map(|(row, col)| {
        Square::new(
            from_end(matches!(corner, BOTTOM_LEFT | BOTTOM_RIGHT), size.rows(), row),
            from_end(matches!(corner, TOP_RIGHT | BOTTOM_RIGHT), size.cols(), col),
        )
    })
}
