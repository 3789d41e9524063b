//! Patterns, through the public interface. Turns and crossings are counted by `facts`.

use knights_tour::{
    Answer, Board, Error, Goal, Method, Pattern, Request, RequestBuilder, Shape, Square, Symmetry,
    Tour, Verdict,
};

fn board(rows: u32, cols: u32) -> Board {
    Board::new(rows, cols).unwrap()
}

fn verified(request: RequestBuilder) -> Tour {
    let request = request.build().unwrap();
    let tour = request.solve().into_tour().unwrap();
    let expected = if tour.is_closed() { Verdict::Closed } else { Verdict::Open };
    assert_eq!(request.shape().check(&Vec::from_iter(tour.iter())), expected);
    tour
}

/// The left half of a board.
fn half(board: Board) -> Shape {
    let right =
        |row| (board.cols().div_ceil(2)..board.cols()).map(move |col| Square::new(row, col));
    Shape::new(board, (0..board.rows()).flat_map(right)).unwrap()
}

fn patterns(board: Board) -> [Pattern; 4] {
    [Pattern::Straight, Pattern::Untangled, Pattern::Whirl, Pattern::Weave(half(board))]
}

/// Each move's middle and its way, as (down, right).
fn moves(tour: &Tour) -> Vec<[(f64, f64); 2]> {
    let places = Vec::from_iter(tour.iter().map(|at| (f64::from(at.row()), f64::from(at.col()))));
    let of = |a: (f64, f64), b: (f64, f64)| {
        [((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0), (b.0 - a.0, b.1 - a.1)]
    };
    places.windows(2).map(|pair| of(pair[0], pair[1])).collect()
}

#[test]
fn there_are_a_fifth_fewer_turns_and_crossings_than_in_the_published_construction() {
    for (side, turns, crossings) in [(16, 167, 208), (30, 289, 374)] {
        let facts =
            |pattern| verified(Request::on(board(side, side)).pattern(pattern)).facts().unwrap();
        assert!(5 * facts(Pattern::Straight).turns <= 4 * turns, "{side}");
        assert!(5 * facts(Pattern::Untangled).crossings <= 4 * crossings, "{side}");
    }
}

#[test]
fn a_whirl_circles_the_centre_and_a_woven_figure_is_steep() {
    let whirl = moves(&verified(Request::on(board(24, 24)).pattern(Pattern::Whirl)));
    let cosine = |&[(y, x), (down, right)]: &[(f64, f64); 2]| {
        ((y - 11.5) * down + (x - 11.5) * right).abs() / (y - 11.5).hypot(x - 11.5) / 5_f64.sqrt()
    };
    // Random directions have a mean of 0.64.
    assert!(whirl.iter().map(cosine).sum::<f64>() < 0.35 * whirl.len() as f64);

    let size = board(24, 24);
    let woven = moves(&verified(Request::on(size).pattern(Pattern::Weave(half(size)))));
    let fitting = woven.iter().filter(|[(_, x), (down, _)]| (*x < 11.5) == (down.abs() == 2.0));
    assert!(10 * fitting.count() > 8 * woven.len());
}

#[test]
fn a_pattern_keeps_the_ends_and_the_symmetry() {
    let (size, start, end) = (board(10, 10), Square::new(2, 3), Square::new(9, 9));
    for pattern in patterns(size) {
        let request = Request::on(size).start(start).pattern(pattern);
        let between = verified(request.clone().end(end));
        assert_eq!((between.start(), between.step_of(end)), (start, Some(100)));
        for symmetry in [Symmetry::Half, Symmetry::Quarter] {
            let tour = verified(request.clone().symmetry(symmetry));
            let facts = tour.facts().unwrap();
            assert!(tour.is_closed() && tour.start() == start && facts.half_turn);
            assert!(facts.quarter_turn || symmetry == Symmetry::Half);
        }
    }
}

#[test]
fn every_start_has_the_same_loop_and_each_seed_another() {
    let request = Request::on(board(10, 10)).pattern(Pattern::Straight);
    let [one, other] =
        [(0, 0), (4, 7)].map(|(row, col)| verified(request.clone().start(Square::new(row, col))));
    let step = other.step_of(one.start()).unwrap() as usize;
    assert!(other.iter().skip(step - 1).chain(other.iter().take(step - 1)).eq(one.iter()));
    assert!(!verified(request.seed(1)).iter().eq(one.iter()));
}

#[test]
fn a_pattern_never_costs_a_tour() {
    let (mut random, mut tours) = (fastrand::Rng::with_seed(1), 0);
    for nth in 0..240 {
        let size = board(random.u32(1..=6), random.u32(1..=9));
        let mut square = || Square::new(random.u32(..size.rows()), random.u32(..size.cols()));
        let Ok(shape) = Shape::new(size, Vec::from_iter((0..nth % 3).map(|_| square()))) else {
            continue;
        };
        let request = Request::on(shape).goal(if nth % 5 == 0 { Goal::Closed } else { Goal::Any });
        let combed = request.clone().pattern(patterns(size)[nth % 4].clone());
        match request.build().unwrap().solve() {
            Answer::Tour(plain) => {
                assert!(verified(combed).is_closed() || !plain.is_closed());
                tours += 1;
            }
            no_tour => {
                assert_eq!(format!("{:?}", combed.build().unwrap().solve()), format!("{no_tour:?}"))
            }
        }
    }
    assert!(tours > 30, "{tours}");
}

#[test]
fn a_request_that_cannot_have_a_pattern_is_refused() {
    let (small, large) = (board(8, 8), board(8, 201));
    let refusal = |request: RequestBuilder| request.build().unwrap_err();
    let whirl = |size| Request::on(size).pattern(Pattern::Whirl);
    assert_eq!(refusal(whirl(large)), Error::TooLargeForPattern { board: large, limit: 200 });
    assert_eq!(refusal(whirl(small).method(Method::Warnsdorff)), Error::PatternForSearch);
    let figure = board(8, 9);
    let weave = Request::on(small).pattern(Pattern::Weave(figure.into()));
    assert_eq!(refusal(weave), Error::FigureSize { figure, board: small });
}

/// Links name these tours, and `tests/unit/puzzles.test.js` expects the same of wasm.
#[test]
fn each_pattern_keeps_its_tour_for_good() {
    let size = board(12, 12);
    let sum = |request| {
        let tour = verified(request);
        let places = tour.iter().map(|at| u64::from(at.row() * 12 + at.col()));
        places.fold(0, |sum, place| (sum * 31 + place) % 1_000_003)
    };
    let sums = patterns(size).map(|pattern| {
        let request = Request::on(size).pattern(pattern);
        [sum(request.clone()), sum(request.seed(7).symmetry(Symmetry::Half))]
    });
    assert_eq!(sums, [[143966, 89999], [153694, 596346], [843543, 241022], [68443, 749146]]);
}
