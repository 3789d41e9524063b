//! What only JS asks of a list of tours: how many start on each square, and its size in memory.

use crate::board::Square;
use crate::count::Tours;
use num_bigint::BigUint;

impl Tours {
    /// Roughly, with a word for the count that a link leads to.
    pub(crate) fn bytes(&self) -> usize {
        let levels = self.diagram.iter().flat_map(|diagram| &diagram.levels);
        levels.map(|level| size_of_val(&level.links[..]) + 8 * level.links.len()).sum()
    }

    /// Each square with the number of tours that start on it, for open tours with no given start.
    /// The tours through a link are the ways to reach it times the ways to finish from it.
    pub(crate) fn starts(&self) -> Vec<(Square, BigUint)> {
        let Some(diagram) = &self.diagram else { return Vec::new() };
        if let [square] = diagram.squares[..] {
            return vec![(square, self.count())];
        }
        let (mut reaching, mut starts) = (vec![BigUint::from(1u32)], Vec::new());
        for (level, &square) in diagram.levels.iter().zip(&diagram.squares) {
            let states = level.links.iter().map(|link| link.to as usize + 1).max();
            let (mut next, mut own) = (vec![BigUint::ZERO; states.unwrap_or(0)], BigUint::ZERO);
            for link in &level.links {
                let ways = &reaching[link.from as usize];
                next[link.to as usize] += ways;
                if level.choices[usize::from(link.choice)].takes_end {
                    own += ways * level.ways.get(link.to as usize);
                }
            }
            reaching = next;
            starts.push((square, own));
        }
        starts
    }
}
