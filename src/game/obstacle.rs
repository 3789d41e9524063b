//! Quick proofs that a path cannot become a tour.

use crate::existence::is_on_inner_line;
use crate::{Board, Square};

/// Whether no tour can begin with `path`, which is legal and begins on a square that has a tour.
pub(super) fn blocks_every_tour(board: Board, path: &[Square]) -> bool {
    let knight = path[path.len() - 1];
    let mut is_free = vec![true; board.area() as usize];
    path.iter().for_each(|&square| is_free[board.index(square)] = false);
    let free: Vec<_> = board.squares().filter(|&square| is_free[board.index(square)]).collect();
    is_cut_off(board, knight, is_free.clone())
        || crosses_four_lines_early(board, path)
        || forces_too_much(board, knight, &free, &is_free)
}

fn is_cut_off(board: Board, knight: Square, mut unreached: Vec<bool>) -> bool {
    let mut frontier = vec![knight];
    while let Some(from) = frontier.pop() {
        frontier.extend(
            board.moves_from(from).filter(|&to| std::mem::take(&mut unreached[board.index(to)])),
        );
    }
    unreached.contains(&true)
}

/// With a side of 4, a tour moves between the two inner lines only once, exactly half way.
fn crosses_four_lines_early(board: Board, path: &[Square]) -> bool {
    let is_inner = |square: &Square| is_on_inner_line(board, *square);
    (board.rows() == 4 || board.cols() == 4)
        && (path.windows(2).zip(1..))
            .any(|(pair, step)| pair.iter().all(is_inner) && 2 * step != board.area())
}

/// Every free square needs a way in and a way out, except the tour's last, whose colour is known.
fn forces_too_much(board: Board, knight: Square, free: &[Square], is_free: &[bool]) -> bool {
    let links =
        |square| board.moves_from(square).filter(|&to| to == knight || is_free[board.index(to)]);
    let may_be_last = |square: Square| {
        (square.has_corner_colour() == knight.has_corner_colour()) == free.len().is_multiple_of(2)
    };
    let dead_ends: Vec<_> =
        free.iter().copied().filter(|&square| links(square).count() < 2).collect();
    let last = match dead_ends[..] {
        [] => None,
        [last] if may_be_last(last) => Some(last),
        _ => return true,
    };
    // A square with just two links uses both. No square can serve three such, nor the knight two;
    // only the last square may let one go.
    let mut excess = 0;
    for &square in free.iter().chain([&knight]) {
        let dependants =
            links(square).filter(|&other| other != knight && links(other).count() <= 2);
        let over = dependants.count().saturating_sub(if square == knight { 1 } else { 2 });
        if over > 0 && (last.is_some() || may_be_last(square)) {
            return true;
        }
        excess += over;
    }
    excess > 1
}
