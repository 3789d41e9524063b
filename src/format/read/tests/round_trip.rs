//! What the product writes, it reads back.

use super::*;
use crate::board::Shape;
use crate::request::{Goal, Request};

/// A rectangle, a board with scattered holes or whole lines of them, or a path on a board of holes.
fn random_tour(rng: &mut Rng, case: u32) -> Option<Tour> {
    let board = Board::part(rng.u32(3..24), rng.u32(3..24));
    let start = Square::new(rng.u32(..board.rows()), rng.u32(..board.cols()));
    if case.is_multiple_of(3) {
        let board = board.nearest_with_tour();
        return Some(tour(board.rows(), board.cols(), start));
    } else if case % 3 == 1 {
        let board = Board::part(board.rows().clamp(5, 12), board.cols().clamp(5, 12));
        let is_in_line = |at: &Square| match case % 5 {
            0 => at.row() == 0,
            1 => at.col() == 0,
            2 => at.row() == 2,
            3 => {
                at.row().is_multiple_of(board.rows() - 1)
                    || at.col().is_multiple_of(board.cols() - 1)
            }
            _ => false,
        };
        let holes = board.squares().filter(|at| is_in_line(at) || rng.u32(..10) == 0);
        let goal = if case.is_multiple_of(2) { Goal::Closed } else { Goal::Any };
        let request = Request::on(Shape::new(board, holes).ok()?).goal(goal).build().ok()?;
        return request.trimmed()?.solve().into_tour();
    }
    let mut path = vec![start];
    for _ in 0..rng.choice([0, 1, 2, 3, 5, 7, 11, 20, 60]).unwrap() {
        let onward = board.moves_from(path[path.len() - 1]).filter(|it| !path.contains(it));
        path.extend(rng.choice(Vec::from_iter(onward)));
    }
    let shape = Shape::new(board, board.squares().filter(|it| !path.contains(it))).ok()?;
    Tour::checked(shape, path).ok()
}

#[test]
fn every_format_reads_back_as_the_same_tour() {
    let mut rng = Rng::with_seed(1);
    let mut tours = samples();
    tours.extend([tour(1, 1, Square::default()), tour(3, 800, Square::new(0, 700))]);
    tours.extend((0..750).filter_map(|case| random_tour(&mut rng, case)));
    for (has_holes, is_closed) in [(false, false), (false, true), (true, false), (true, true)] {
        let is_such =
            |it: &&Tour| (it.shape().has_holes(), it.is_closed()) == (has_holes, is_closed);
        assert!(tours.iter().filter(is_such).count() > 30);
    }
    let mut misread = Vec::new();
    for (tour, &format) in tours.iter().flat_map(|it| Format::ALL.iter().map(move |to| (it, to))) {
        // These formats do not show holes, so the board is given.
        let is_given = matches!(format, Format::Pairs | Format::Algebraic | Format::Plot);
        let shape = Some(tour.shape().clone()).filter(|shape| is_given && shape.has_holes());
        let text = written(tour, format);
        let outcome = if tour.is_closed() { Outcome::Closed } else { Outcome::Open };
        let all = each_judged(&text, &Settings { shape, ..Settings::default() });
        let is_same = |report: &Report| {
            (report.outcome, &report.shape().unwrap()) == (outcome, tour.shape())
                && report.squares == squares(tour)
        };
        if !matches!(&all[..], [Ok(report)] if is_same(report)) {
            misread.push((text.len(), format.name(), text));
        }
    }
    misread.sort();
    let shortest = misread.iter().take(12).map(|it| format!("{}:\n{}", it.1, it.2));
    assert!(misread.is_empty(), "{} such as\n{}", misread.len(), String::from_iter(shortest));
}
