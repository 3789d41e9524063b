//! Finds the edges of a table within its titles, labels, sums and borders. A row or a column belongs
//! to the table if its numbers are a knight's move from the ones before and after them.

use super::counts::Counts;
use super::rows::{HOLE, MARGIN, Rows};
use crate::board::MOVES;
use crate::format::read::{gap::Gap, scan::Token, text::Text};
use std::collections::BTreeSet;
use std::ops::Range;

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// Rows, then columns.
type Bounds = [Range<usize>; 2];

pub struct Grid<'a> {
    pub rows: Rows<'a>,
    pub width: usize,
    pub counts: &'a Counts,
}

impl Grid<'_> {
    fn value(&self, (row, col): (usize, usize)) -> i32 {
        self.rows.get(row).and_then(|cells| cells.get(col)).map_or(MARGIN, |cell| cell.value)
    }

    fn attacks(&self, (row, col): (usize, usize), step: i32) -> bool {
        let add = |at: usize, by: i32| at.wrapping_add_signed(by as isize);
        step > 0 && MOVES.iter().any(|&(y, x)| self.value((add(row, y), add(col, x))) == step)
    }

    /// The percentage of knight's moves from one step to the next.
    pub fn share_of_moves(&self) -> usize {
        let places = self.counts.sample.iter().map(|i| (i / self.width, i % self.width));
        let steps = places.map(|place| (place, self.value(place).saturating_add(1)));
        let steps = steps.filter(|&(_, next)| self.counts.times(next) > 0);
        let moves = steps.clone().filter(|&(place, next)| self.attacks(place, next));
        100 * moves.count() / steps.count().max(1)
    }

    /// 1 for a cell that looks like a step, and -1 for one that looks like any other number. A step
    /// is a knight's move from the last and the next, and even a wrong one is in no other cell.
    fn weight(&self, place: (usize, usize)) -> i32 {
        let (step, counts, area) = (self.value(place), self.counts, self.rows.len() * self.width);
        if !counts.adjoins(step) {
            return -i32::from(step > 0);
        }
        let moves = [step - 1, step + 1].into_iter().filter(|&it| self.attacks(place, it)).count();
        // A short route leaves out the numbers that label its board.
        let is_short = 4 * counts.steps <= 3 * counts.cells && counts.cells == area;
        match counts.times(step) {
            1 => i32::from(moves > 0 || !is_short && step as usize <= area),
            _ => moves as i32 - 1,
        }
    }

    /// The values of a row or a column within some bounds, and their weight. Labels have none: they
    /// count up or down, and no line of a tour does.
    fn line(&self, axis: usize, at: usize, within: &Bounds) -> (Vec<i32>, Option<i32>) {
        let places = within[1 - axis].clone().map(|i| if axis == ROWS { (at, i) } else { (i, at) });
        let values: Vec<_> = places.clone().map(|place| self.value(place)).collect();
        let is_in_turn = |two: &&[i32]| two[0].min(two[1]) > 0 && two[0].abs_diff(two[1]) == 1;
        let are_labels = values.windows(2).filter(is_in_turn).count() > values.len() / 2;
        (values, (!are_labels).then(|| places.map(|place| self.weight(place)).sum()))
    }

    /// Whether the same text parts a line from its inner neighbour as parts that from the next. A row
    /// must also have the same text between its cells.
    fn keeps_shape(&self, text: &Text, axis: usize, at: usize, table: &Bounds) -> Option<bool> {
        let cell = |row: usize, col: usize| self.rows.get(row)?.get(col);
        let gap = |from: &Token, to: &Token| {
            Some(Gap::of(text.bytes.get(text.end_of(from.at)..to.at as usize)?, true))
        };
        let (row, left, right) =
            (table[ROWS].end - 1, table[COLUMNS].start, table[COLUMNS].end - 1);
        let after = |at: usize| match axis {
            ROWS => gap(cell(at, right)?, cell(at + 1, left)?),
            _ => gap(cell(row, at)?, cell(row, at + 1)?),
        };
        let inside =
            |at: usize| (left..right).map(move |col| gap(cell(at, col)?, cell(at, col + 1)?));
        let (own, next) =
            if at < table[axis].start { (at, at + 1) } else { (at - 1, at.checked_sub(2)?) };
        let is_even =
            || self.rows[own].len() == self.rows[own + 1].len() && inside(own).eq(inside(own + 1));
        Some(after(own)? == after(next)? && (axis == COLUMNS || is_even()))
    }

    /// Whether a line of `#` at its edge may be holes, and is no frame and no sign of a comment. Where
    /// we align the columns we set `#` on their right, and we write no brackets.
    fn may_have_holes(&self, text: &Text) -> bool {
        let start = self.rows[0].first().map_or(0, |cell| cell.at as usize);
        let (above, own) = text.bytes.split_at(start);
        let own = &own[..own.len().min(2 * self.counts.cells)];
        let has = |part: &[u8]| own.windows(part.len()).any(|it| it == part);
        let is_comment = has(b"\n# ") && (has(b"  ") || has(b"["));
        !is_comment && !above.last_chunk::<6>().is_some_and(|top| top.starts_with(b"####"))
    }

    /// The lines that mostly hold steps, and those beside them that are unvisited or keep their
    /// shape, however wrong their numbers. `None` if no line holds steps.
    pub fn bounds(&self, text: &Text) -> Option<Bounds> {
        let all = [0..self.rows.len(), 0..self.width];
        let mut visited = all.clone();
        for axis in [COLUMNS, ROWS, COLUMNS] {
            let has_steps = |&at: &usize| self.line(axis, at, &visited).1 > Some(0);
            visited[axis] =
                all[axis].clone().find(has_steps)?..all[axis].clone().rfind(has_steps)? + 1;
        }
        let inside = self.rows[visited[ROWS].clone()]
            .iter()
            .flat_map(|row| row.get(visited[COLUMNS].clone()));
        let empty = inside.flatten().map(|cell| cell.value).filter(|&it| it <= 0 && it != MARGIN);
        let mut marks = BTreeSet::from_iter(self.may_have_holes(text).then_some(HOLE));
        marks.extend(empty);
        let mut bounds = visited.clone();
        for axis in [COLUMNS, ROWS] {
            let joins = |&at: &usize| {
                let (values, weight) = self.line(axis, at, &bounds);
                let unvisited =
                    values.iter().filter(|it| marks.contains(it) || matches!(it, -1 | 0));
                // Labels and times only rise or fall, and an echo may be as long as a narrow row.
                let is_other = values.is_sorted()
                    || values.iter().rev().is_sorted()
                    || values.iter().any(|&it| it < -1)
                    || axis == ROWS && at < visited[ROWS].start && values.len() <= 4;
                weight >= Some(0) && 2 * unvisited.count() >= values.len()
                    || !is_other && self.keeps_shape(text, axis, at, &visited) == Some(true)
            };
            let Range { start, end } = visited[axis];
            let before = (0..start).rev().take_while(joins).count();
            bounds[axis] = start - before..end + (end..all[axis].end).take_while(joins).count();
        }
        // Programs pad their board on every side, to spare themselves a test of its bounds.
        let pads = |(inner, outer): (&Range<usize>, &Range<usize>)| {
            inner.start > outer.start && inner.start - outer.start == outer.end - inner.end
        };
        let corner = self.value((bounds[ROWS].start, bounds[COLUMNS].start));
        let is_padded = visited.iter().zip(&bounds).all(pads) && !marks.contains(&corner);
        Some(if is_padded { visited } else { bounds })
    }
}
