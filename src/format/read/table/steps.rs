//! Turns the numbers in a table's cells into a sequence of squares, and judges that.

use super::flat::{arrange, square_of};
use super::rows::{BLANK, HOLE, MARGIN};
use super::{Counts, Table, Trouble};
use crate::board::{Shape, Square};
use crate::format::read::judge::{choose, judge, name};
use crate::format::read::runs::runs;
use crate::format::read::{
    Flaw, FlawKind, Layout, Outcome, Remark, Report, Settings, Unreadable, scan::Token, text::Text,
    text::is_letter,
};
use std::cmp::Reverse;

const NOWHERE: u32 = u32::MAX;

impl Table {
    pub fn judge(&self, text: &Text, settings: &Settings) -> Result<Report, Unreadable> {
        self.refusal(text).map_or(Ok(()), Err)?;
        let cells = self.cells.len() as u32;
        let (board, layout) = match (self.board, settings.size) {
            (found, Some(board)) if found != Some(board) => {
                let why = match found.filter(|_| self.layout == Layout::Table) {
                    Some(found) => Unreadable::WrongSize { found, board },
                    None => Unreadable::WrongCount { cells, board },
                };
                let counts = Counts::of(&[&self.cells]);
                (board, arrange(&self.cells, &counts, Some(board)).ok_or(why)?.2)
            }
            (None, _) if text.line(self.range.start).end < self.range.end => {
                return Err(Unreadable::FewMoves { place: text.place(self.range.clone()) });
            }
            (None, _) => return Err(Unreadable::NeedsSize { cells }),
            (Some(board), _) => (board, self.layout),
        };
        let signs =
            if layout == Layout::Indices { Vec::new() } else { self.hole_signs(text, settings) };
        let shape = |base| match &settings.shape {
            Some(shape) => Ok(shape.clone()),
            None if signs.is_empty() => Ok(board.into()),
            None => {
                let holes = board.squares().zip(self.holes(&signs, base)).filter(|it| it.1);
                Shape::new(board, holes.map(|it| it.0)).map_err(|_| Unreadable::BadHoles)
            }
        };
        let bases = self.bases(settings.base, shape(0)?.length() as i32).iter();
        let shapes: Vec<_> =
            bases.map(|&base| Ok((shape(base)?, base))).collect::<Result<_, _>>()?;
        let mut readings =
            shapes.iter().map(|(shape, base)| (self.judge_on(text, shape, layout, *base), true));
        let mut report = choose(&mut readings).ok_or(Unreadable::NoTourFound)?;
        let is_marked = settings.shape.is_none() && !report.holes.is_empty();
        report.holes_assumed = is_marked && settings.holes.is_some();
        let is_stuck = |last: &Square| !report.holes.iter().any(|&hole| last.attacks(hole));
        let is_ours = is_marked && !report.holes_assumed;
        if is_ours && report.is_whole() && report.squares.last().is_some_and(is_stuck) {
            let outcome = Outcome::Partial;
            report.remarks.push(Remark::OtherReading { outcome, board, base: None });
        }
        let size_guessed = layout != Layout::Table && settings.size.is_none();
        let spans = vec![text.span(self.range.clone())];
        Ok(Report { has_labels: self.has_labels, spans, size_guessed, ..report })
    }

    fn refusal(&self, text: &Text) -> Option<Unreadable> {
        let &Trouble::Uneven { ref range, found, expected } = self.trouble.as_ref()? else {
            return Some(Unreadable::SeveralTours);
        };
        // A word in a short row may stand where its number should, unless all rows have words.
        let ends = [self.range.start, self.range.end];
        let is_word = found < expected && !ends.iter().all(|&at| text.has_letters(text.line(at)));
        Some(match text.line(range.start).find(|&at| is_word && is_letter(text.bytes[at])) {
            Some(at) => Unreadable::StrayText { place: text.place(text.word(at)) },
            None => Unreadable::UnevenRow { place: text.place(range.clone()), found, expected },
        })
    }

    /// What the steps may count from, the likelier first. Zeros often stand for unvisited squares.
    fn bases(&self, given: Option<u32>, length: i32) -> &'static [u32] {
        let has_marks = self.cells.iter().any(|cell| cell.value < 0 && cell.value != HOLE);
        match (given, self.cells.iter().filter(|cell| cell.value == 0).count()) {
            (Some(0), _) => &[0],
            (Some(_), _) | (_, 0) => &[1],
            _ if self.has(length) && !has_marks => &[1],
            (_, 1) if !has_marks => &[0, 1],
            (_, 3..) if has_marks => &[1],
            _ if has_marks || self.has(length - 1) => &[0],
            _ => &[1],
        }
    }

    fn judge_on(&self, text: &Text, shape: &Shape, layout: Layout, base: u32) -> Report {
        let board = shape.board();
        // In fixed columns, a number may run on into the next.
        let range = |place: usize| {
            let (at, next) = (self.cells[place].at, self.cells.get(place + 1).map(|it| it.at));
            let end = next.filter(|&next| next > at).unwrap_or(u32::MAX) as usize;
            at as usize..text.end_of(at).min(end)
        };
        let step = |cell: &Token| u32::try_from(cell.value).ok()?.checked_sub(base);
        if layout == Layout::Indices {
            let square = |cell| square_of(board, step(cell).unwrap_or(NOWHERE));
            let name = |index| (text.quote(range(index)), Some(text.span(range(index))));
            return judge(shape, self.cells.iter().map(square).collect(), layout, (base, 1), &name);
        }
        let steps =
            || self.cells.iter().zip(0..).filter_map(|(cell, place)| Some((step(cell)?, place)));
        let mut places = vec![NOWHERE; self.cells.len()];
        let (mut twice, mut too_large) = (None::<u32>, None);
        for (step, place) in steps() {
            match places.get_mut(step as usize) {
                Some(slot @ &mut NOWHERE) => *slot = place,
                Some(_) => twice = Some(twice.map_or(step, |twice| twice.min(step))),
                None => too_large = too_large.or(Some(step)),
            }
        }
        let missing = places.iter().take_while(|&&place| place != NOWHERE).count() as u32;
        let reached = missing.min(twice.unwrap_or(NOWHERE));
        let squares = places[..reached as usize].iter().map(|&place| square_of(board, place));
        let name_of =
            |place: u32| (name(square_of(board, place)), Some(text.span(range(place as usize))));
        let report = judge(shape, squares.collect(), layout, (base, base), &|i| name_of(places[i]));
        if steps().all(|(step, _)| step < reached) {
            return report;
        }
        let numbered = steps().map(|(step, place)| (step + base, square_of(board, place)));
        let report =
            Report { steps: steps().count() as u32, runs: runs(shape, numbered), ..report };
        if report.flaw.is_some() {
            return report;
        }
        // How many of the steps before and after a number are a knight's move from a cell.
        let fit = |step: u32, place: u32| {
            let around = board.moves_from(square_of(board, place)).map(|it| board.index(it));
            let numbers = around.filter_map(|it| u32::try_from(self.cells[it].value).ok());
            numbers.filter(|&it| it >= base && it.abs_diff(step + base) == 1).count()
        };
        // A number that comes twice or is too large is likely to be the missing one, mistyped.
        let wrong = steps().filter(|&(step, _)| Some(step) == twice.or(too_large));
        let wrong: Vec<_> = wrong.map(|(_, place)| place).take(2).collect();
        // Of two, the one at fault fits its own number worse, and the missing one better. Without any,
        // a cell may be empty where the step belongs.
        let fits = |place| twice.map(|step| (fit(step, place), Reverse(fit(missing, place))));
        let at_fault = wrong.iter().rev().min_by_key(|&&place| fits(place));
        let is_its_place =
            |&place: &u32| step(&self.cells[place as usize]).is_none() && fit(reached, place) == 2;
        let empty = (0..self.cells.len() as u32).find(is_its_place).filter(|_| wrong.is_empty());
        let is_written = |&place: &u32| !matches!(self.cells[place as usize].value, BLANK | MARGIN);
        let [square, other_square] =
            [0, 1].map(|i| wrong.get(i).map(|&place| name_of(place).0).unwrap_or_default());
        let number = |&place: &u32| match self.cells[place as usize].value {
            i32::MAX => text.quote(range(place as usize)),
            value => value.to_string(),
        };
        let flaw = Flaw {
            kind: if twice == Some(reached) {
                FlawKind::NumberTwice
            } else {
                FlawKind::NumberMissing
            },
            step: reached + base,
            square,
            other_step: wrong.first().map(number).unwrap_or_default(),
            other_square,
            marks: wrong.iter().chain(&empty).map(|&place| square_of(board, place)).collect(),
            span: at_fault.copied().or(empty.filter(is_written)).and_then(|place| name_of(place).1),
        };
        Report { outcome: Outcome::Invalid, flaw: Some(flaw), ..report }
    }
}
