//! One branch of the recursion, from the whole board down to a block.

use super::Join;
use super::colouring::descend_coloured;
use crate::board::{Board, Square};
use crate::tour::route::{Body, Form, Rect, Route};

#[derive(Debug, Default)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Branch {
    /// The whole board, and then the parts of each piece on the way down, row by row.
    pub levels: Vec<Vec<Part>>,
    /// The step on each square of the block, row by row.
    pub table: Vec<u32>,
    /// The block's edges that the joins above it remove, the nearest join's first.
    pub needs: Vec<[Square; 2]>,
    /// The paths that the table numbers one after the other; none if it is a loop.
    pub paths: u32,
}

#[derive(Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Part {
    pub origin: Square,
    pub size: Board,
    pub colour: u32,
    pub is_block: bool,
    pub is_on_branch: bool,
}

impl Branch {
    /// The branch to the block that holds a square of the board.
    pub(crate) fn to(route: &Route, square: Square) -> Self {
        let holds = |rect: &Rect, square: Square| {
            rect.rows.contains(&square.row()) && rect.cols.contains(&square.col())
        };
        let mut branch = Self::default();
        descend_coloured(
            route,
            |_| true,
            |visit, colour| {
                let (rect, depth) = (visit.rect(), visit.depth as usize);
                let is_on_branch = holds(&rect, square);
                if branch.levels.len() == depth {
                    branch.levels.push(Vec::new());
                }
                branch.levels[depth].push(Part {
                    origin: visit.origin,
                    size: visit.piece.size,
                    colour: colour as u32,
                    is_block: matches!(visit.piece.body, Body::Block(_)),
                    is_on_branch,
                });
                if !is_on_branch {
                    return false;
                }
                branch.needs.retain(|edge| edge.iter().all(|&end| holds(&rect, end)));
                branch.needs.splice(..0, Join::at(visit).into_iter().flat_map(|join| join.cuts));
                if let Body::Block(block) = &visit.piece.body {
                    branch.table = block.indices.iter().map(|index| index + 1).collect();
                    branch.paths = match visit.piece.form {
                        Form::Loop => 0,
                        form => form.paths() as u32,
                    };
                }
                true
            },
        );
        branch
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::tour;
    use super::*;

    #[test]
    fn a_blocks_table_has_every_edge_that_it_must_contain() {
        for (rows, cols) in [(12, 12), (24, 26), (10, 12), (25, 31), (3, 30), (4, 15), (50, 6)] {
            let tour = tour(rows, cols);
            for square in tour.board().squares() {
                let Branch { levels, table, needs, paths } = Branch::to(tour.route(), square);
                let block = levels.last().unwrap().iter().find(|part| part.is_on_branch).unwrap();
                assert!(block.is_block && table.len() as u64 == block.size.area());
                let step = |end: Square| table[block.size.index(end.relative_to(block.origin))];
                // On a strip, only the block nearer to the core gives up an edge.
                assert!(!needs.is_empty() || rows < 5, "{square:?} of {tour:?}");
                for [from, to] in needs {
                    let apart = step(from).abs_diff(step(to)) as usize;
                    assert!(apart == 1 || paths == 0 && apart == table.len() - 1);
                }
            }
        }
    }

    #[test]
    fn a_block_at_the_centre_serves_its_own_join_and_the_one_above() {
        let branch = Branch::to(tour(24, 24).route(), Square::new(6, 6));
        let edge = |[a, b, c, d]: [u32; 4]| [Square::new(a, b), Square::new(c, d)];
        assert_eq!(branch.levels.iter().map(Vec::len).collect::<Vec<_>>(), [1, 4, 4]);
        // A joined loop keeps the colour of its first part.
        assert!(branch.levels.iter().all(|parts| parts[0].colour == 0 && parts[1..].iter().all(|part| part.colour != 0)));
        assert_eq!(branch.needs, [[6, 8, 7, 6], [11, 9, 10, 11]].map(edge));
    }
}
