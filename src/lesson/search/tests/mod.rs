mod compiled;

use super::array::Cell;
use super::inspect::Stuck;
use super::moment::MoveState;
use super::*;
use crate::board::Board;
use crate::request::RequestBuilder;
use crate::search::Search;
use crate::search::tests::every_search;
use crate::testing::{config, small_requests};
use proptest::{prop_assert_eq, proptest};

fn backtracking(rows: u32, cols: u32, (row, col): (u32, u32)) -> RequestBuilder {
    Request::on(Board::part(rows, cols)).start(Square::new(row, col)).method(Method::Backtrack)
}

fn lesson(request: RequestBuilder) -> Lesson {
    Lesson::new(&request.build().unwrap(), None).unwrap()
}

impl Lesson {
    /// Gives the number of strides.
    fn arrive(&mut self) -> usize {
        std::iter::repeat_with(|| self.travel()).take_while(|&is_under_way| is_under_way).count()
    }

    fn go_to_placement(&mut self, placement: u64) -> usize {
        self.go_to(Spot { placement, depth: u64::MAX, line: 0 });
        self.arrive()
    }

    fn finish(mut self) -> Self {
        while self.run() {}
        self
    }

    fn all(&self) -> (Spot, Status, Vec<Square>, Moment) {
        (self.spot(), self.status(), self.path(), self.moment())
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn stepping_back_and_going_to_a_place_retrace_the_way_forward(
        request in small_requests(),
        by_line: bool,
    ) {
        for request in every_search(&request) {
            let mut lesson = Lesson::new(&request, None).unwrap();
            lesson.step_by_line(by_line);
            let mut passed = vec![lesson.all()];
            while lesson.status() == Status::Searching && passed.len() < 150 {
                lesson.forward();
                passed.push(lesson.all());
            }
            for expected in passed.iter().rev().skip(1) {
                lesson.back();
                lesson.arrive();
                prop_assert_eq!(&lesson.all(), expected);
            }
            for i in 0..passed.len() {
                let expected = &passed[i * 37 % passed.len()];
                if expected.1 != Status::Exhausted {
                    lesson.go_to(expected.0);
                    lesson.arrive();
                    prop_assert_eq!(&lesson.all(), expected);
                }
            }
        }
    }
}

#[test]
fn a_place_that_has_been_passed_is_reached_in_a_few_strides() {
    // The second has paths so long that checkpoints are dropped on the way.
    for (request, far, strides) in [
        (backtracking(8, 8, (0, 0)), 3_000_000, 18),
        (backtracking(100, 100, (0, 0)), 60_000_000, 130),
        (backtracking(5, 18, (0, 0)).goal(Goal::Any).method(Method::Warnsdorff), 3_000_000, 18),
    ] {
        let (mut travelled, mut direct) = (lesson(request.clone()), lesson(request));
        travelled.go_to_placement(far);
        for placement in [0, 1023, 1024, 131_072, 262_143, far / 2 + 1, far - 1] {
            assert!(travelled.go_to_placement(placement) <= strides);
            while direct.spot().placement < placement {
                direct.advance(placement - direct.spot().placement);
            }
            assert_eq!(travelled.all(), direct.all());
        }
        assert_eq!(travelled.go_to_placement(far - 2), 1);
    }
}

#[test]
fn it_gives_up_at_each_multiple_of_the_budget_but_goes_to_any_place() {
    let mut lesson = lesson(backtracking(8, 8, (0, 0)).budget(500)).finish();
    assert_eq!((lesson.status(), lesson.spot().placement), (Status::GaveUp, 500));
    lesson.keep_going();
    lesson = lesson.finish();
    assert_eq!((lesson.status(), lesson.spot().placement), (Status::GaveUp, 1000));
    lesson.go_to_placement(1700);
    assert_eq!(lesson.status(), Status::Searching);
    assert_eq!(lesson.finish().spot().placement, 2000);
}

#[test]
fn the_tree_counts_the_placements_since_each_step_was_made() {
    let request = backtracking(8, 8, (0, 0));
    let mut search = Search::of(&request.clone().build().unwrap()).unwrap();
    let (mut made, mut shallowest) = ([0; 65], 64);
    while search.placements() < 200_000 {
        let before = search.depth();
        search.run(1);
        made[search.depth() as usize] = search.placements();
        if search.depth() <= before {
            shallowest = shallowest.min(search.depth() as u32 - 1);
        }
    }
    let mut lesson = lesson(request);
    lesson.go_to_placement(200_000);
    let Moment { levels, settled, .. } = lesson.moment();
    assert_eq!((levels.len() as u64, settled), (search.depth(), shallowest));
    assert!(levels.iter().all(|level| level.below == 200_000 - made[level.step as usize]));
    assert_eq!((levels[0].branches, levels[0].failed, levels[0].index), (2, 0, Some(6)));
    assert!(levels[settled as usize - 1].failed > 0);
}

#[test]
fn the_eight_moves_are_off_the_board_taken_or_free() {
    let mut lesson = lesson(backtracking(8, 8, (0, 0)));
    lesson.forward();
    let states: Vec<_> = lesson.moment().moves.iter().map(|target| target.state).collect();
    use MoveState::{Free, Off, Taken};
    assert_eq!(states, [Taken, Off, Off, Free, Free, Free, Free, Free]);
}

#[test]
fn every_clear_names_the_square_of_the_call_that_runs_it() {
    let mut lesson = lesson(backtracking(4, 4, (0, 0)).goal(Goal::Any));
    lesson.step_by_line(true);
    let mut calls = Vec::new();
    while lesson.status() == Status::Searching {
        let Moment { line, left, .. } = lesson.moment();
        match line {
            lines::Line::Place => calls.push(lesson.knight()),
            lines::Line::Clear => assert_eq!(Some(left.unwrap_or(lesson.knight())), calls.pop()),
            _ => {}
        }
        lesson.forward();
    }
    assert_eq!(calls, []);
}

#[test]
fn warnsdorff_counts_the_way_home_apart_and_says_why_it_backs_up() {
    let request = backtracking(8, 8, (0, 0)).method(Method::Warnsdorff);
    for (goal, finishes) in [(Goal::Closed, true), (Goal::Any, false)] {
        let first = &lesson(request.clone().goal(goal)).moment().candidates[0];
        assert_eq!((first.onward, first.finishes), (Some(5), finishes));
    }
    let mut lesson = lesson(backtracking(3, 12, (0, 0)).method(Method::Warnsdorff));
    let (board, mut reasons) = (Board::part(3, 12), 0);
    while lesson.status() == Status::Searching {
        let path = lesson.path();
        let free = |from| board.moves_from(from).filter(|to| !path.contains(to)).count();
        match lesson.moment().stuck {
            Some(Stuck::CutOff) => assert_eq!(free(path[0]), 0),
            Some(Stuck::Stranded { square, ways }) => {
                assert_eq!(usize::from(ways), free(square) + usize::from(square.attacks(path[0])));
                assert!(ways < 2 && !path.contains(&square));
                reasons += 1;
            }
            None => {}
        }
        lesson.forward();
    }
    assert!(reasons > 0);
}

#[test]
fn without_a_bounds_check_rows_seven_wide_give_a_false_tour() {
    let request = backtracking(6, 6, (1, 5)).build().unwrap();
    let end = |width| Lesson::new(&request, width).unwrap().finish();
    for width in [None, Some(8), Some(100)] {
        let lesson = end(width);
        assert_eq!((lesson.status(), lesson.spot().placement), (Status::Found, 684_876));
        assert!(!lesson.is_false_tour());
    }
    let lesson = end(Some(7));
    assert_eq!((lesson.status(), lesson.spot().placement), (Status::Found, 42_556));
    assert!(lesson.is_false_tour());
    assert_eq!(lesson.knight(), Square::new(1, 0));
    let moves = lesson.moment().moves;
    let wrapped = Some(Cell::Square { square: Square::new(1, 5) });
    assert_eq!((moves[2].row, moves[2].col, moves[2].cell, moves[2].step), (2, -2, wrapped, 1));
}

#[test]
fn in_a_wide_array_the_cells_off_the_board_are_unused_or_outside_it() {
    let request = backtracking(100, 8, (0, 0)).build().unwrap();
    let cell = |row, col| Array::of(&request, 100).unwrap().cell(&request, row, col);
    assert_eq!(cell(1, -2), Cell::Unused { square: Square::new(0, 98) });
    assert_eq!([cell(0, -1), cell(-1, 2), cell(100, 0)], [Cell::Before, Cell::Before, Cell::After]);
    assert!([7, 101].iter().all(|&width| Array::of(&request, width).is_none()));
}
