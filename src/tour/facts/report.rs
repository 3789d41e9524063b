//! The facts in English, a line for each.

use super::{Facts, are_equal};
use std::fmt;

/// With more sums than this, only their range is given.
const MOST_SUMS_LISTED: usize = 16;

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [(_, straight), turns @ ..] = self.angles;
        let turns = turns.map(|(degrees, times)| format!("{times} by {degrees}"));
        writeln!(f, "turns: {} ({} degrees)", self.turns, turns.join(", "))?;
        writeln!(f, "straight on: {straight}")?;
        writeln!(f, "crossings: {}", self.crossings)?;
        let moves = self.moves.map(|((down, right), times)| format!("{times} of ({down},{right})"));
        writeln!(f, "moves (down,right): {}", moves.join(", "))?;
        writeln!(f, "symmetry: {}", self.symmetries())?;
        writeln!(f, "row sums: {}", sums(&self.row_sums))?;
        writeln!(f, "column sums: {}", sums(&self.column_sums))?;
        if let Some(diagonals) = self.diagonal_sums {
            writeln!(f, "diagonal sums: {}", sums(&diagonals))?;
        }
        f.write_str(match (self.magic, self.semi_magic) {
            (true, _) => "magic: yes",
            (_, true) => "magic: semi-magic",
            _ => "magic: no",
        })
    }
}

impl Facts {
    fn symmetries(&self) -> String {
        let all = [
            (self.quarter_turn, "quarter turn"),
            (self.half_turn, "half turn"),
            (self.mirror_left_right, "left-right mirror"),
            (self.mirror_top_bottom, "top-bottom mirror"),
            (self.mirror_diagonal, "diagonal mirror"),
            (self.mirror_antidiagonal, "antidiagonal mirror"),
        ];
        let found: Vec<_> = all.iter().filter_map(|&(holds, name)| holds.then_some(name)).collect();
        if found.is_empty() { "none".into() } else { found.join(", ") }
    }
}

fn sums(sums: &[u64]) -> String {
    match (sums.iter().min(), sums.iter().max()) {
        (Some(sum), _) if are_equal(sums) => format!("{sum} each"),
        (Some(least), Some(most)) if sums.len() > MOST_SUMS_LISTED => {
            format!("from {least} to {most}")
        }
        _ => sums.iter().map(u64::to_string).collect::<Vec<_>>().join(", "),
    }
}
