//! Loop merging's speed on boards with 5% holes. `npm run bench -- merge` runs it with a Python
//! that has OR-Tools, named in `CPSAT_PYTHON`. Without one, that comparison is left out.

use common::{best_of, report};
use knights_tour::{Board, Request, Shape, Square};
use std::io::Write;
use std::process::{Command, Stdio};

mod common;

/// A square board with random holes, trimmed so that it has a closed tour.
fn request(side: u32, seed: u64) -> Request {
    let mut rng = fastrand::Rng::with_seed(seed);
    let squares = (0..side * side).map(|index| Square::new(index / side, index % side));
    let holes = squares.filter(|_| rng.u32(..100) < 5);
    let shape = Shape::new(Board::new(side, side).unwrap(), holes).unwrap();
    Request::on(shape).build().unwrap().trimmed().unwrap()
}

fn seconds(request: &Request, runs: u32) -> f64 {
    best_of(runs, || request.solve().into_tour().unwrap())
}

fn seconds_of_cp_sat(python: &str, shape: &Shape) -> f64 {
    let mut command = Command::new(python);
    command.arg("benches/cpsat.py").stdin(Stdio::piped()).stdout(Stdio::piped());
    let peer = command.spawn().unwrap();
    for row in 0..shape.board().rows() {
        let mark = |col| if shape.contains(Square::new(row, col)) { '.' } else { '#' };
        let line: String = (0..shape.board().cols()).map(mark).collect();
        writeln!(peer.stdin.as_ref().unwrap(), "{line}").unwrap();
    }
    String::from_utf8(peer.wait_with_output().unwrap().stdout).unwrap().trim().parse().unwrap()
}

fn beside_cp_sat(python: &str) {
    for seed in 1..=3 {
        let request = request(50, seed);
        let (ours, peer) = (seconds(&request, 50), seconds_of_cp_sat(python, request.shape()));
        let figure = format!("{:.2} ms, CP-SAT {peer:.1} s: {:.0}x", ours * 1e3, peer / ours);
        report(&format!("50x50 with 5% holes, board {seed}"), figure, "2000x", peer >= 2e3 * ours);
    }
}

fn large_boards() {
    const BOARDS: u64 = 9;
    // In turns, so that both sizes meet the same load.
    let times = |seed| [316, 1000].map(|side| seconds(&request(side, seed), 3) * 1e3);
    let times: Vec<_> = (1..=BOARDS).map(times).collect();
    let [small, large] = [0, 1].map(|size| times.iter().map(|pair| pair[size]).sum::<f64>());
    let slowest = times.iter().map(|pair| pair[1]).fold(0.0, f64::max);
    let figure = format!("{:.0} ms, at worst {slowest:.0} ms", large / BOARDS as f64);
    report("1000x1000 with 5% holes", figure, "1000 ms", slowest <= 1e3);
    let figure = format!("{:.1}x of {:.1} ms", large / small, small / BOARDS as f64);
    report("  against 316x316", figure, "20x", large <= 20.0 * small);

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    if let Some(megabytes) = peak.map(|kilobytes| kilobytes.parse::<f64>().unwrap() / 1e3) {
        let figure = format!("{megabytes:.0} MB");
        report("  peak memory, trimming included", figure, "100 MB", megabytes <= 100.0);
    }
}

fn main() {
    match std::env::var("CPSAT_PYTHON") {
        Ok(python) => beside_cp_sat(&python),
        Err(_) => println!("CPSAT_PYTHON is not set, so there is no comparison with CP-SAT."),
    }
    large_boards();
}
