//! How the benchmarks take and print a figure.

use std::hint::black_box;
use std::time::Instant;

/// The least of several times, in seconds: other work on the machine only ever adds.
pub fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        let result = black_box(work());
        let elapsed = began.elapsed().as_secs_f64();
        drop(result);
        elapsed
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

pub fn report(what: &str, figure: String, target: &str, met: bool) {
    println!("{what:<46} {figure:<44} {} {target}", if met { "meets " } else { "MISSES" });
}
