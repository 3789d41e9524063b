//! Puts like functions side by side, because gzip finds repeats only within 32 kB, and codes near
//! ones in fewer bits. It saves 4 kB.

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The length in bytes of the phrases by which functions are compared.
const PHRASE: usize = 6;
/// Over this many bytes, the worth of having written a phrase falls to about a third.
const FADE: f64 = 8000.0;

/// Each next function is the one whose phrases were most lately written. Rare ones count for more,
/// since a common one will be near in any order.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: BTreeMap<&[u8], BTreeSet<usize>> = BTreeMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for phrase in body.windows(PHRASE) {
            holders.entry(phrase).or_default().insert(function);
        }
    }
    // For each function, the worth of its phrases in what is written so far.
    let mut scores = vec![0.0; bodies.len()];
    let mut worths: HashMap<&[u8], f64> = HashMap::new();
    let (mut left, mut order, mut written) = (BTreeSet::from_iter(0..bodies.len()), Vec::new(), 0);
    loop {
        let score = |function: usize| scores[function] / bodies[function].len() as f64;
        let Some(&next) = left.iter().max_by(|&&a, &&b| score(a).total_cmp(&score(b))) else {
            return order;
        };
        left.remove(&next);
        order.push(next);
        written += bodies[next].len();
        for phrase in bodies[next].windows(PHRASE) {
            // Raising the worth of each new phrase is as good as fading all the old ones.
            let worth = (written as f64 / FADE).exp() / (holders[phrase].len() as f64).sqrt();
            let gain = worth - worths.insert(phrase, worth).unwrap_or(0.0);
            holders[phrase].iter().for_each(|&function| scores[function] += gain);
        }
    }
}
