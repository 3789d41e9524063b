//! The library's speed, each figure beside its baseline in the same run: `cargo bench`.

use common::{best_of, report};
use knights_tour::{Board, Goal, Search, Square, Strategy, Tour, solve};
use std::hint::black_box;

#[path = "baseline.rs"]
mod baseline;
mod common;

fn square_tour(side: u32) -> Tour {
    solve(Board::new(side, side).unwrap(), Square::default()).unwrap().into_tour().unwrap()
}

fn look_ups() {
    const COUNT: usize = 100_000;
    let tour = square_tour(Board::MAX_SIDE);
    let mut rng = fastrand::Rng::with_seed(1);
    let steps: Vec<_> = (0..COUNT).map(|_| rng.u64(1..=tour.board().area())).collect();
    let squares: Vec<_> = steps.iter().filter_map(|&step| tour.square_at(step)).collect();
    let forward = best_of(40, || steps.iter().filter_map(|&step| tour.square_at(step)).max());
    let back = best_of(40, || squares.iter().filter_map(|&square| tour.step_of(square)).max());
    for (what, time) in
        [("step to square, largest board", forward), ("square to step, largest board", back)]
    {
        let micros = time * 1e6 / COUNT as f64;
        report(what, format!("{micros:.2} µs"), "0.5 µs", micros <= 0.5);
    }
}

fn bulk() {
    let tour = square_tour(4000);
    let area = tour.board().area();
    let fill = best_of(9, || (0..black_box(area)).collect::<Vec<u64>>());
    let list = best_of(9, || tour.squares(1, area));
    let table = best_of(9, || tour.steps(Square::default(), tour.board()));
    for (what, time, limit) in
        [("4000x4000 listed", list, 1.5), ("4000x4000 numbered table", table, 2.0)]
    {
        let figure =
            format!("{:.0} ms, plain fill {:.0} ms: {:.2}x", time * 1e3, fill * 1e3, time / fill);
        report(what, figure, &format!("{limit}x"), time / fill <= limit);
    }
}

fn backtracking() {
    const PLACEMENTS: u64 = 50_000_000;
    for side in [8, 30] {
        let board = Board::new(side, side).unwrap();
        let classic = best_of(7, || baseline::backtrack(black_box(side as usize), PLACEMENTS));
        let ours = best_of(7, || {
            let mut search =
                Search::new(Strategy::Backtrack, board, Square::default(), Goal::Closed).unwrap();
            search.run(PLACEMENTS);
            assert_eq!(search.placements(), PLACEMENTS);
        });
        let rate = |time: f64| PLACEMENTS as f64 / time / 1e6;
        let figure = format!(
            "{:.0} M/s, recursive {:.0} M/s: {:.1}x",
            rate(ours),
            rate(classic),
            classic / ours
        );
        report(&format!("backtracking on {board}"), figure, "2x", classic / ours >= 2.0);
    }
}

fn main() {
    look_ups();
    bulk();
    backtracking();
}
