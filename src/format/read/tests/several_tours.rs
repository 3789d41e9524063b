//! Every attempt at a tour gets a verdict of its own, and nothing else does.

use super::*;
use crate::board::MOVES;

fn verdicts(text: &str) -> Vec<Option<(Outcome, Board)>> {
    let all = each_judged(text, &Settings::default()).into_iter();
    all.map(|judged| judged.ok().map(|report| (report.outcome, report.board))).collect()
}

/// A route in one of eight forms.
fn shown(board: Board, route: &[Square], form: usize) -> String {
    let step = |at| route.iter().position(|&it| it == at).map_or(0, |index| index + 1);
    let steps = Vec::from_iter(board.squares().map(|at| format!("{:3}", step(at))));
    let rows = Vec::from_iter(steps.chunks(board.cols() as usize).map(<[_]>::to_vec));
    let text = match form {
        0..4 => laid_out(&rows, TABLES[[0, 2, 7, 26][form]]),
        _ => listed(board, route, LISTS[[0, 5, 16, 21][form - 4]]),
    };
    text + "\n"
}

#[test]
fn tours_together_get_the_verdicts_that_they_get_alone() {
    let mut rng = Rng::with_seed(6);
    let sizes = [(5, 5), (5, 6), (6, 6), (7, 7), (8, 8), (10, 10)];
    for _ in 0..400 {
        let separator = rng.choice(["\n", "Tour {}:\n", "\n第{}种\n\n", "------\n"]).unwrap();
        let (form, mut text, mut expected) = (rng.usize(..8), String::new(), Vec::new());
        for number in 0..rng.u32(2..4) {
            let (rows, cols) = rng.choice(sizes).unwrap();
            let tour = tour(rows, cols, Square::new(number, number));
            let (mut route, at) = (squares(&tour), rng.usize(12..23));
            match rng.u32(..4) {
                0 => route.swap(at, at + 1),
                1 => route.truncate(at),
                _ => {}
            }
            let own = shown(tour.board(), &route, form);
            expected.extend(verdicts(&own));
            text += &(separator.replace("{}", &(number + 1).to_string()) + &own);
        }
        assert_eq!(verdicts(&text), expected, "{text}");
    }
}

#[test]
fn a_good_tour_does_not_hide_an_attempt_however_wrong_or_whatever_its_form() {
    let (good, other) = (tour(8, 8, Square::default()), tour(5, 5, Square::new(2, 2)));
    let mut shuffled = squares(&other);
    Rng::with_seed(7).shuffle(&mut shuffled);
    let table = written(&other, Format::Table);
    let mut wrong = Vec::from_iter((0..8).map(|form| shown(other.board(), &shuffled, form)));
    wrong.extend([
        listed(other.board(), &shuffled, ["", "{r} {c}", "\n", "\n"]),
        listed(other.board(), &shuffled, ["", "{r},{c}", " ", "\n"]),
        written(&tour(6, 6, Square::new(2, 2)), Format::Table)
            .split_inclusive('\n')
            .take(2)
            .collect(),
        table.replace("17", ""),
        table.replace("17", "oops"),
        table.replace(" 1 ", " 0 "),
        "Another: a1 b3 b6\n".into(),
    ]);
    for format in Format::ALL {
        for (good, wrong) in wrong.iter().map(|wrong| (written(&good, *format), wrong)) {
            for text in [format!("{good}\n{wrong}"), format!("{wrong}\n{good}")] {
                assert!(is_caught(&text), "{text}");
            }
        }
    }
}

#[test]
fn a_list_and_a_table_of_different_sizes_are_two_tours() {
    let [small, large] = [5, 6].map(|side| tour(side, side, Square::default()));
    let text = written(&small, Format::Pairs) + "\n" + &written(&large, Format::Table);
    let expected = [(Outcome::Open, small.board()), (Outcome::Closed, large.board())];
    assert_eq!(verdicts(&text), expected.map(Some));
}

#[test]
fn offsets_and_onward_counts_are_no_attempts() {
    for tour in samples() {
        let (board, route) = (tour.board(), squares(&tour));
        let counts = |visited: usize, layout| {
            let onward = |at| board.moves_from(at).filter(|it| !route[..visited].contains(it));
            let count = |step| onward(route[step as usize - 1]).count().to_string();
            laid_out(&cells(&tour, count), layout) + "\n"
        };
        let (down, right): (Vec<_>, Vec<_>) = MOVES.into_iter().unzip();
        let numbered = (1..).zip(MOVES).map(|(i, (y, x))| format!("{i} {y:2} {x:2}\n"));
        for other in [
            counts(0, TABLES[0]),
            counts(1, TABLES[7]),
            counts(route.len() / 2, TABLES[2]),
            format!("Moves: {MOVES:?}\n"),
            format!("int dy[8] = {down:?};\nint dx[8] = {right:?};\n"),
            numbered.collect(),
        ] {
            for own in (0..8).map(|form| shown(board, &route, form)) {
                assert_reads_as(&format!("{other}\n{own}"), &tour);
                assert_reads_as(&format!("{own}\n{other}"), &tour);
            }
        }
    }
}

#[test]
fn a_table_of_a_few_steps_is_no_list_of_zeros() {
    for tour in samples() {
        for steps in 1..8 {
            let (board, route) = (tour.board(), &squares(&tour)[..steps]);
            let text = shown(board, route, 0);
            let report = judged(&text);
            assert_eq!((report.board, &report.squares[..]), (board, route), "{text}");
        }
    }
}

#[test]
fn a_search_that_shows_its_board_and_backs_up_is_one_attempt() {
    let tour = tour(5, 5, Square::default());
    let (board, route) = (tour.board(), squares(&tour));
    let aside = board.moves_from(route[5]).find(|it| !route[..7].contains(it)).unwrap();
    let states = (1..=25).map(|steps| route[..steps].to_vec());
    let mut states = Vec::from_iter(states);
    states.insert(6, [&route[..6], &[aside]].concat());
    let trace =
        |states: &[Vec<_>]| String::from_iter(states.iter().map(|it| shown(board, it, 0) + "\n"));
    assert_reads_as(&trace(&states), &tour);
    assert_eq!(judged(&trace(&states[..20])).squares, route[..19]);
    // Two boards far apart are no such series.
    let outcomes = [Outcome::Partial, Outcome::Open].map(|outcome| Some((outcome, board)));
    assert_eq!(verdicts(&trace(&[route[..20].to_vec(), route.clone()])), outcomes);
}
