//! A histogram of the numbers in a block of cells, which tells steps from coordinates.

use crate::format::read::scan::Token;

/// How many steps are tried, to tell whether they make knight's moves.
const SAMPLE: usize = 2000;

/// How often each number from 1 occurs in some cells, unless it is far more than their count.
pub struct Counts {
    times: Vec<u8>,
    pub cells: usize,
    /// The cells that hold a number from 1.
    pub steps: usize,
    /// Which the first of those are, counted row by row.
    pub sample: Vec<usize>,
}

impl Counts {
    pub fn of(rows: &[&[Token]]) -> Self {
        let cells: usize = rows.iter().map(|row| row.len()).sum();
        let (mut times, mut steps) = (vec![0u8; 2 * cells + 100], 0);
        let values = || rows.iter().copied().flatten().map(|cell| cell.value);
        values().filter(|&value| value > 0).for_each(|step| {
            steps += 1;
            if let Some(times) = times.get_mut(step as usize) {
                *times = times.saturating_add(1);
            }
        });
        let sample = values().zip(0..).filter(|it| it.0 > 0).map(|it| it.1).take(SAMPLE).collect();
        Self { times, cells, steps, sample }
    }

    /// How many steps have the number of an earlier one.
    pub fn repeats(&self) -> usize {
        self.times.iter().map(|&times| usize::from(times.saturating_sub(1))).sum()
    }

    pub fn times(&self, number: i32) -> u8 {
        self.times.get(number as usize).copied().unwrap_or(0)
    }

    /// Whether the number before or after this one occurs.
    pub fn adjoins(&self, number: i32) -> bool {
        number > 0 && self.times(number - 1).max(self.times(number.saturating_add(1))) > 0
    }

    /// How many numbers occur, as does the next. They are many among steps, whatever their order,
    /// and few among coordinates, which repeat.
    pub fn links(&self) -> usize {
        self.times.windows(2).filter(|two| two[0].min(two[1]) > 0).count()
    }
}
