use super::advice::{Advice, Reason};
use super::*;
use crate::board::Board;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn made(rows: u32, cols: u32, level: Level, seed: u64) -> Puzzle {
    Puzzle::make(Board::part(rows, cols), level, seed).unwrap().unwrap()
}

fn is_solved_by(puzzle: &Puzzle, level: Level) -> bool {
    puzzle.position(&Graph::new(&puzzle.shape)).follow(level, |it| it.free == 0)
}

fn with(puzzle: &Puzzle, more: &[(Square, u32)]) -> Puzzle {
    Puzzle::new(puzzle.shape.clone(), [&puzzle.given, more].concat()).unwrap()
}

#[test]
fn a_level_is_solved_by_its_own_rules_and_defeats_those_below() {
    for (rows, cols) in [(4, 5), (3, 8), (5, 5), (6, 6), (7, 8), (10, 10), (8, 16)] {
        for (seed, level) in (0..30).zip(LEVELS.into_iter().cycle()) {
            let puzzle = made(rows, cols, level, seed);
            let solved = LEVELS.map(|rules| is_solved_by(&puzzle, rules));
            assert_eq!(
                solved,
                LEVELS.map(|rules| rules as u8 >= level as u8),
                "{level:?}\n{puzzle}"
            );
        }
    }
}

/// The free squares a knight's move from a square, without the puzzle's own graph.
fn free_around(written: &Puzzle, from: Square) -> Vec<Square> {
    let is_free = |&at: &Square| written.given.iter().all(|it| it.0 != at);
    written.shape.squares().filter(|at| at.attacks(from) && is_free(at)).collect()
}

/// Every path over free squares from one written step to another.
fn ways(written: &Puzzle, path: Vec<Square>, to: Square, moves: usize) -> Vec<Vec<Square>> {
    let last = path[path.len() - 1];
    if path.len() == moves {
        return Vec::from_iter(last.attacks(to).then_some(path));
    }
    let onward = free_around(written, last).into_iter().filter(|at| !path.contains(at));
    onward.flat_map(|at| ways(written, [&path[..], &[at]].concat(), to, moves)).collect()
}

/// Checks what the hint's sentence says, as a person would.
fn assert_true(written: &Puzzle, step: u32, square: Square, reason: Reason) {
    let at = |step: u32| written.given.iter().find(|it| it.1 == step).map(|it| it.0);
    let between = |from: u32, to: u32| {
        ways(written, vec![at(from).unwrap()], at(to).unwrap(), (to - from) as usize)
    };
    let is_missing =
        |step| (1..=written.shape.length() as u32).contains(&step) && at(step).is_none();
    match reason {
        Reason::Between => {
            assert_eq!(between(step - 1, step + 1), [[at(step - 1).unwrap(), square]])
        }
        Reason::OnlyMove { from } => assert_eq!(free_around(written, at(from).unwrap()), [square]),
        Reason::EveryWay { from, to } => {
            assert!(between(from, to).iter().all(|way| way[(step - from) as usize] == square));
        }
        Reason::TwoWays { from } => {
            let is_open = |step: u32| is_missing(step - 1) || is_missing(step + 1);
            let open = written.given.iter().filter(|it| it.0.attacks(square) && is_open(it.1));
            let ways = Vec::from_iter(open.map(|it| it.0).chain(free_around(written, square)));
            assert!(ways.len() == 2 && ways.contains(&at(from).unwrap()));
            assert!(!is_missing(2 * from - step));
        }
        Reason::OnlyNumber { .. } => {
            for (from, to) in written.given.windows(2).map(|it| (it[0].1, it[1].1)) {
                let places = between(from, to)
                    .into_iter()
                    .filter_map(|way| way.iter().position(|&at| at == square));
                places.for_each(|place| assert_eq!(from + place as u32, step));
            }
        }
        Reason::Searched => panic!("a puzzle of ours needs no search"),
    }
}

#[test]
fn hints_alone_solve_a_puzzle_and_each_reason_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for (seed, level) in (0..36).zip(LEVELS.into_iter().cycle()) {
        let puzzle = made(6 + seed as u32 % 4, 8, level, seed);
        let (mut written, mut near) = (puzzle.clone(), 1);
        while let Advice::Step { step, square, reason, look, moves } =
            puzzle.advise(&written, near, DEFAULT_BUDGET)
        {
            assert_true(&written, step, square, reason);
            assert!(!look.is_empty() && moves.iter().all(|[a, b]| a.attacks(*b)));
            assert!(moves.as_flattened().contains(&square));
            kinds.insert(std::mem::discriminant(&reason));
            (written, near) = (with(&written, &[(square, step)]), step as usize);
        }
        assert_eq!(puzzle.advise(&written, near, DEFAULT_BUDGET), Advice::Solved);
        assert!(written.broken_moves().is_empty());
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_wrong_number_is_named_and_a_right_one_is_not() {
    let square = Square::new;
    let only =
        Puzzle::parse("1 . . . .\n. 19 . 25 .\n. . . . .\n. . . . .\n. . . . .", None).unwrap();
    let PuzzleAnswer::One(tour) = only.solve() else { panic!("it has one answer") };
    let right = (tour.square_at(18).unwrap(), 18);
    let wrong =
        [square(1, 2), square(2, 1)].into_iter().find(|&at| tour.step_of(at) != Some(2)).unwrap();
    let advice = only.advise(&with(&only, &[right, (wrong, 2)]), 2, DEFAULT_BUDGET);
    assert_eq!(advice, Advice::Wrong { squares: vec![wrong] });

    // Either first move leads to a tour here, whichever the solver would have found.
    let several = Puzzle::new(Board::part(5, 5), [(square(0, 0), 1)]).unwrap();
    for second in [square(1, 2), square(2, 1)] {
        let written = with(&several, &[(second, 2), (square(4, 3), 25)]);
        assert_eq!(
            several.advise(&written, 2, DEFAULT_BUDGET),
            Advice::Wrong { squares: vec![square(4, 3)] }
        );
    }
    let broken = with(&several, &[(square(0, 1), 2)]);
    assert_eq!(broken.broken_moves(), [[square(0, 0), square(0, 1)]]);
    assert_eq!(broken.advise(&broken, 1, DEFAULT_BUDGET), Advice::Impossible);
    assert_eq!(several.advise(&several, 1, 1), Advice::Undecided);
}
