//! Judges a list of squares. The text seldom gives the size of the board, whether it counts from 0
//! or 1, or whether rows come first, so this tries the possibilities.

use super::{Item, List};
use crate::board::notation::file_name;
use crate::board::{Board, Shape, Square};
use crate::format::read::judge::{both_halves, choose, judge, shape_of};
use crate::format::read::stated::Stated;
use crate::format::read::text::Text;
use crate::format::read::{Layout, Remark, Report, Settings, Span, Unreadable};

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

pub fn base_of(items: &[Item]) -> u32 {
    items.iter().all(|item| item.pair.0.min(item.pair.1) > 0).into()
}

/// The rows and columns that hold all the squares but the furthest few.
pub fn extent(items: &[Item], base: u32, outliers: usize) -> Size {
    let mut furthest = [[0; 3]; 2];
    for item in items {
        for (furthest, value) in furthest.iter_mut().zip([item.pair.0, item.pair.1]) {
            if value > furthest[0] {
                furthest[0] = value;
                furthest.sort_unstable();
            }
        }
    }
    furthest.map(|axis| (axis[2 - outliers] as u64 + 1 - u64::from(base)).max(1)).into()
}

impl List {
    fn extent(&self, base: u32, outliers: usize) -> Size {
        extent(&self.items, base, outliers)
    }

    /// The smallest board that holds the list, if it fills enough of that to be a sign of its size.
    pub fn spanned(&self) -> Option<Board> {
        let ((rows, cols), squares) = (self.extent(base_of(&self.items), 0), self.items.len());
        (squares >= 12 && rows * cols < 2 * squares as u64)
            .then(|| Board::part(rows as u32, cols as u32))
    }

    fn square(&self, item: &Item, board: Board, axes: Axes) -> Square {
        // A square above or left of the board wraps round to one far beyond it.
        let is_named = self.layout == Layout::Algebraic;
        let [first, second] =
            [item.pair.0, item.pair.1].map(|it| (it as u32).wrapping_sub(axes.base));
        let (row, col) = if axes.swapped { (second, first) } else { (first, second) };
        Square::new(
            if is_named != axes.flipped { (board.rows() - 1).wrapping_sub(row) } else { row },
            col,
        )
    }

    pub(super) fn name(&self, text: &Text, item: Item) -> (String, Option<Span>) {
        let name = match item.pair {
            (row, col) if row.unsigned_abs().max(col.unsigned_abs()) >= i32::MAX as u32 - 1 => {
                text.quote(item.range(text))
            }
            (rank, file) if self.layout == Layout::Algebraic => {
                format!("{}{}", file_name(file as u32), rank + 1)
            }
            (row, col) => format!("({row},{col})"),
        };
        (name, Some(text.span(item.range(text))))
    }

    pub(super) fn start_twice(&self, text: &Text, item: Item, last: bool) -> Remark {
        let line = text.place(item.range(text)).line;
        Remark::StartTwice { line, square: self.name(text, item).0, last }
    }

    fn squares(&self, board: Board, axes: Axes) -> Vec<Square> {
        self.items.iter().map(|item| self.square(item, board, axes)).collect()
    }

    fn judge_on(&self, text: &Text, shape: &Shape, axes: Axes) -> Report {
        let squares = self.squares(shape.board(), axes);
        let name = |index: usize| self.name(text, self.items[index]);
        let mut report = judge(shape, squares, self.layout, (axes.base, self.first_step), &name);
        let [first, last] = [self.items[0], self.items[self.items.len() - 1]];
        report.ends = Some([first.pair, last.pair]);
        report.spans.push(text.span(self.range(text)));
        report.remarks.clone_from(&self.remarks);
        let is_ours = matches!(self.layout, Layout::Json | Layout::Svg);
        if report.is_whole() && report.squares.len() < self.items.len() && !is_ours {
            report.remarks.push(self.start_twice(text, last, true));
        }
        report.remarks.extend(axes.swapped.then_some(Remark::AxesSwapped));
        report.remarks.extend(axes.flipped.then_some(Remark::RowsFromBottom));
        report
    }

    /// Judges the list as the other half of a table. Other axes than the table's are taken only if
    /// they make most of the steps agree.
    pub fn judge_beside(&self, text: &Text, table: Report) -> Result<Report, Unreadable> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let shape = Shape::new(table.board, table.holes.iter().copied());
        let (mut best, mut most, bases) = (Axes::default(), None, self.bases(None));
        for (swapped, flipped) in [(false, false), (true, false), (false, true), (true, true)] {
            for &base in bases {
                let axes = Axes { base, swapped, flipped };
                let squares = self.items.iter().map(|item| self.square(item, table.board, axes));
                let agreed = squares.zip(&table.squares).take(100).filter(|(a, b)| a == *b).count();
                let is_fair =
                    !swapped && !flipped || 2 * agreed > table.squares.len().clamp(3, 100);
                if is_fair && Some(agreed) > most {
                    (best, most) = (axes, Some(agreed));
                }
            }
        }
        let list = self.judge_on(text, &shape.map_err(|_| Unreadable::BadHoles)?, best);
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
        self.refusal.clone().map_or(Ok(()), Err)?;
        let mut readings = Vec::new();
        for &base in self.bases(settings.base) {
            for board in settings.size.map_or_else(|| self.boards(base, stated), |size| vec![size])
            {
                readings.push((board, Axes { base, ..Axes::default() }));
            }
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
            let with_holes = (settings.holes.is_some() && settings.shape.is_none())
                .then(|| shape_of(board, &self.squares(board, axes)).ok());
            let holes_assumed = with_holes.iter().flatten().any(Shape::has_holes);
            let shape = with_holes.flatten().or(settings.shape.clone()).unwrap_or(board.into());
            let is_stated =
                stated.is_some_and(|stated| [board, board.transposed()].contains(&stated.board));
            let size_guessed = settings.size.is_none() && !is_stated;
            // A size that the text plainly states stands, though another would make a whole tour.
            let may_win = !size_guessed || stated.is_none_or(|stated| !stated.is_certain);
            (Report { size_guessed, holes_assumed, ..self.judge_on(text, &shape, axes) }, may_win)
        });
        choose(&mut readings).ok_or_else(|| {
            let furthest = self.items.iter().max_by_key(|item| item.pair.0.max(item.pair.1));
            Unreadable::Enormous {
                place: text.place(furthest.map_or(0..0, |item| item.range(text))),
            }
        })
    }

    /// The likelier first.
    fn bases(&self, given: Option<u32>) -> &'static [u32] {
        let zeros = self.items.iter().filter(|item| item.pair.0 == 0 || item.pair.1 == 0).count();
        let fills = |(rows, cols): Size| self.items.len() as u64 >= (rows * cols).max(11);
        match (self.layout, given, zeros) {
            (Layout::Pairs, Some(1), _) => &[1],
            (Layout::Pairs, None, 0) => &[1, 0],
            // Too few zeros for a whole row and column of a full board: they may be the mistake.
            (Layout::Pairs, None, 1 | 2) if fills(self.extent(1, 2)) => &[1, 0],
            _ => &[0],
        }
    }

    /// The likelier first, and none if that is far larger than the list could fill.
    fn boards(&self, base: u32, stated: Option<Stated>) -> Vec<Board> {
        let (whole, core) = (self.extent(base, 0), self.extent(base, 2));
        let (squares, side) = (self.items.len() as u64, whole.0.max(whole.1));
        let outside = |(rows, cols): Size| {
            let extents = self.items.chunks(1).map(|item| extent(item, base, 0));
            extents.filter(|&(row, col)| row > rows || col > cols).count()
        };
        // A tour with a square or two off its board still has as many steps as that board. But a
        // legal route that spans a square board is more likely stuck than off an oblong one.
        let is_stuck =
            || whole.0 == whole.1 && core.0 != core.1 && self.moves() + 1 == self.items.len();
        let mut sizes = match squares.checked_sub(core.0 * core.1) {
            Some(0 | 1) if core.0.min(core.1) > 2 && (core == whole || outside(core) <= 2) => {
                if is_stuck() {
                    vec![whole, core]
                } else {
                    vec![core, whole]
                }
            }
            _ if 2 * squares > whole.0 * whole.1 || side > 100 => vec![whole],
            _ if self.layout == Layout::Algebraic && side <= 8 => vec![(8, 8)],
            _ => vec![(side, side)],
        };
        if let Some(Stated { board, is_certain, is_prompted }) = stated {
            let size = (board.rows().into(), board.cols().into());
            // Bare numbers are the size only if they hold the list but for one slip, do not just
            // count its squares, and are not outdone by a smaller board that it fills.
            let is_count = squares >= 12 && size.0 == size.1 && squares.abs_diff(size.0) <= 1;
            let fits = || match outside(size) {
                0 => squares < whole.0 * whole.1 || size == whole,
                slips => slips == 1,
            };
            if is_certain && !(is_count && is_prompted) {
                sizes = vec![size, whole];
            } else if board.area() <= ALWAYS_ALLOWED && !is_count && fits() {
                sizes.insert(0, size);
            }
        }
        sizes.dedup();
        let most = ALWAYS_ALLOWED.max(4 * squares);
        let allowed = sizes.into_iter().take_while(|&(rows, cols)| rows * cols <= most);
        allowed.map(|(rows, cols)| Board::part(rows as u32, cols as u32)).collect()
    }
}
