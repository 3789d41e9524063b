//! Judges a list: on which board, counted from what, and with which axis first.

use super::{Item, List, Note};
use crate::format::read::judge::{both_halves, choose, judge};
use crate::format::read::stated::Stated;
use crate::format::read::text::Text;
use crate::format::read::{Layout, Remark, Report, Settings, Span, Unreadable};
use crate::notation::file_name;
use crate::{Board, Shape, Square};

/// A board that nothing but the text names may be this large, or four times the text's squares.
const ALWAYS_ALLOWED: u64 = 1_000_000;

/// Rows and columns, which may be far more than any board has.
type Size = (u64, u64);

/// How a list's numbers name squares.
#[derive(Clone, Copy, Default)]
struct Axes {
    base: u32,
    swapped: bool,
    flipped: bool,
}

impl List {
    fn square(&self, item: &Item, board: Board, axes: Axes) -> Square {
        let is_named = self.layout == Layout::Algebraic;
        let first = i64::from(item.pair.0) - i64::from(if is_named { 1 } else { axes.base });
        let second = i64::from(item.pair.1) - i64::from(axes.base);
        let (row, col) = if axes.swapped { (second, first) } else { (first, second) };
        let row = if is_named != axes.flipped { i64::from(board.rows()) - 1 - row } else { row };
        Square::new(row.try_into().unwrap_or(u32::MAX), col.try_into().unwrap_or(u32::MAX))
    }

    fn name(&self, text: &Text, item: Item) -> (String, Option<Span>) {
        let range = self.range_of(text, item);
        let name = match item.pair {
            (row, col) if row.unsigned_abs().max(col.unsigned_abs()) >= i32::MAX as u32 => {
                text.quote(range.clone())
            }
            (rank, file) if self.layout == Layout::Algebraic => {
                format!("{}{rank}", file_name(file as u32))
            }
            (row, col) => format!("({row},{col})"),
        };
        (name, Some(text.span(range)))
    }

    fn judge_on(&self, text: &Text, shape: &Shape, axes: Axes) -> Report {
        let squares = self.items.iter().map(|item| self.square(item, shape.board(), axes));
        let name = |index: usize| self.name(text, self.items[index]);
        let mut report =
            judge(shape, squares.collect(), self.layout, (axes.base, self.first_step), &name);
        report.spans.push(text.span(self.range(text)));
        report.remarks.extend(axes.swapped.then_some(Remark::AxesSwapped));
        report.remarks.extend(axes.flipped.then_some(Remark::RowsFromBottom));
        report
    }

    /// The remarks on the list, unless something around it forbids a verdict.
    fn remarks(&self, text: &Text) -> Result<Vec<Remark>, Unreadable> {
        let remark = |note: &Note| match note {
            &Note::Skip(at, expected) => {
                let place = text.place(at as usize..text.end_of(at));
                Ok(Remark::MoveNumberSkips {
                    line: place.line,
                    found: place.text,
                    expected: expected as u32,
                })
            }
            &Note::LeftOut(item) => {
                let line = text.place(self.range_of(text, item)).line;
                Ok(Remark::SquareLeftOut { line, square: self.name(text, item).0 })
            }
            Note::Stray(range) => {
                let is_sign = |&at: &usize| b" \t\r\n,;()[]{}<>".contains(&text.bytes[at]);
                let start = range.clone().find(|at| !is_sign(at)).unwrap_or(range.start);
                let end = range.clone().rfind(|at| !is_sign(at)).map_or(range.end, |last| last + 1);
                Err(Unreadable::StrayText {
                    place: text.place(start..end.min(text.line(start).end)),
                })
            }
            &Note::Tours(count) => Err(Unreadable::SeveralTours { count }),
        };
        self.notes.iter().map(remark).collect()
    }

    /// Judges the list as the other half of a table, in the axes that agree with it longest.
    pub fn judge_beside(&self, text: &Text, table: Report) -> Result<Report, Unreadable> {
        let remarks = self.remarks(text)?;
        let shape = Shape::new(table.board, table.holes.iter().copied())
            .map_err(|_| Unreadable::BadHoles)?;
        let agreement = |&axes: &Axes| {
            let squares = self.items.iter().map(|item| self.square(item, table.board, axes));
            let agreed = squares.zip(&table.squares).take(100).filter(|(a, b)| a == *b).count();
            let is_plain = !axes.swapped && !axes.flipped;
            (
                if is_plain || 2 * agreed > table.squares.len().clamp(3, 100) { agreed } else { 0 },
                is_plain,
            )
        };
        let axes = self.bases(None).iter().flat_map(|&base| {
            (0..4).map(move |bits| Axes { base, swapped: bits & 1 != 0, flipped: bits & 2 != 0 })
        });
        let axes = axes.rev().max_by_key(agreement).unwrap_or_default();
        let mut list = self.judge_on(text, &shape, axes);
        list.remarks.extend(remarks);
        Ok(both_halves(list, table, &|index| self.name(text, self.items[index])))
    }

    /// Judges the list on the board that the user gave, else the one that the text states, else the
    /// one that it seems to fill.
    pub fn judge(
        &self,
        text: &Text,
        settings: &Settings,
        stated: Option<Stated>,
    ) -> Result<Report, Unreadable> {
        let remarks = self.remarks(text)?;
        let mut readings = Vec::new();
        for &base in self.bases(settings.base) {
            let boards = settings.size.map_or_else(|| self.boards(base, stated), |size| vec![size]);
            readings
                .extend(boards.into_iter().map(|board| (board, Axes { base, ..Axes::default() })));
            // A program that states rows by columns may well print x before y.
            if let (None, Some(Stated { board, .. })) = (settings.size, stated)
                && board.rows() != board.cols()
                && self.layout == Layout::Pairs
                && self.extent(base, 2) == (board.cols().into(), board.rows().into())
            {
                readings.insert(0, (board, Axes { base, swapped: true, flipped: false }));
            }
        }
        let mut readings = readings.into_iter().map(|(board, axes)| {
            let shape = settings.shape.clone().unwrap_or(board.into());
            let is_stated =
                stated.is_some_and(|stated| [board, board.transposed()].contains(&stated.board));
            let size_guessed = settings.size.is_none() && !is_stated;
            // A size that the text plainly states stands, though another would make a whole tour.
            let may_win = !size_guessed || stated.is_none_or(|stated| !stated.is_certain);
            (Report { size_guessed, ..self.judge_on(text, &shape, axes) }, may_win)
        });
        let mut report = choose(&mut readings).ok_or_else(|| {
            let furthest = self.items.iter().max_by_key(|item| item.pair.0.max(item.pair.1));
            let place = text.place(furthest.map_or(0..0, |&item| self.range_of(text, item)));
            Unreadable::Enormous { place }
        })?;
        report.remarks.extend(remarks);
        Ok(report)
    }

    /// The likelier first.
    fn bases(&self, given: Option<u32>) -> &'static [u32] {
        let zeros = self.items.iter().filter(|item| item.pair.0 == 0 || item.pair.1 == 0).count();
        let fills = |(rows, cols): Size| self.items.len() as u64 >= rows * cols;
        match (self.layout, given, zeros) {
            (Layout::Pairs, Some(1), _) => &[1],
            (Layout::Pairs, None, 0) => &[1, 0],
            // Too few zeros for a whole row and column of a full board: they may be the mistake.
            (Layout::Pairs, None, 1 | 2) if self.items.len() > 10 && fills(self.extent(1, 2)) => {
                &[1, 0]
            }
            _ => &[0],
        }
    }

    /// The likelier first, and none if that is far larger than the list could fill.
    fn boards(&self, base: u32, stated: Option<Stated>) -> Vec<Board> {
        let mut sizes = match stated.map(|stated| (stated.board, stated.is_certain)) {
            Some((board, true)) => {
                vec![(board.rows().into(), board.cols().into()), self.extent(base, 0)]
            }
            _ => self.likely_sizes(base),
        };
        // Bare numbers are taken for the size only if they hold the list.
        if let Some(Stated { board, is_certain: false }) = stated {
            let (size, core) = ((board.rows().into(), board.cols().into()), self.extent(base, 2));
            if size.0 >= core.0 && size.1 >= core.1 && board.area() <= ALWAYS_ALLOWED {
                sizes.insert(0, size);
            }
        }
        sizes.dedup();
        let most = ALWAYS_ALLOWED.max(4 * self.items.len() as u64);
        let allowed = sizes.into_iter().take_while(|&(rows, cols)| rows * cols <= most);
        allowed.map(|(rows, cols)| Board::part(rows as u32, cols as u32)).collect()
    }

    /// The rows and columns that hold all the squares but the furthest few.
    fn extent(&self, base: u32, outliers: usize) -> Size {
        let reach = |coordinate: fn(&Item) -> i32, first: u32| {
            let mut furthest = [0; 3];
            for mut value in self.items.iter().map(coordinate) {
                for held in &mut furthest {
                    (*held, value) = (value.max(*held), value.min(*held));
                }
            }
            (furthest[outliers] as u64 + 1 - u64::from(first)).max(1)
        };
        let first_row = if self.layout == Layout::Algebraic { 1 } else { base };
        (reach(|item| item.pair.0, first_row), reach(|item| item.pair.1, base))
    }

    fn likely_sizes(&self, base: u32) -> Vec<Size> {
        let (whole, core) = (self.extent(base, 0), self.extent(base, 2));
        let (squares, side) = (self.items.len() as u64, whole.0.max(whole.1));
        // A tour with a square or two off its board still has as many steps as that board.
        if core.0.min(core.1) > 2 && matches!(squares.checked_sub(core.0 * core.1), Some(0 | 1)) {
            vec![core, whole]
        } else if 2 * squares > whole.0 * whole.1 || side > 100 {
            vec![whole]
        } else if self.layout == Layout::Algebraic && side <= 8 {
            vec![(8, 8)]
        } else {
            vec![(side, side)]
        }
    }
}
