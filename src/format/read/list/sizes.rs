//! The board that a list is on, and what its rows and columns count from, where nobody has said.

use super::{Item, List};
use crate::Board;
use crate::format::read::stated::Stated;
use crate::format::read::{Report, Settings, Shape, Unreadable, judge};

/// A board that nothing but the text names may be this large, or four times the text's squares.
const ALWAYS_BELIEVED: u64 = 1_000_000;

/// Rows and columns, which may be far more than any board has.
type Size = (u64, u64);

impl List {
    /// Judges the list on the board that the user gave, else the one that the text states, else the
    /// one that it seems to fill.
    pub fn judge(&self, settings: Settings, stated: Option<Stated>) -> Result<Report, Unreadable> {
        let mut readings = Vec::new();
        let mut refusal = Unreadable::NoTourFound;
        for base in self.bases(settings.base) {
            match settings.size.map_or_else(|| self.boards(base, stated), |board| Ok(vec![board])) {
                Ok(boards) => readings.extend(boards.into_iter().map(|board| {
                    let is_stated = stated.is_some_and(|stated| stated.board == board);
                    let size_guessed = settings.size.is_none() && !is_stated;
                    Report { size_guessed, ..self.judge_on(board, base) }
                })),
                Err(why) => refusal = why,
            }
        }
        // A size that the text plainly states stands, though another would make a whole tour of it.
        let certain = stated.filter(|stated| stated.is_certain);
        judge::choose(readings, |report| certain.is_none_or(|stated| stated.board == report.board))
            .ok_or(refusal)
    }

    /// The likelier first.
    fn bases(&self, given: Option<u32>) -> Vec<u32> {
        let zeros = self.items.iter().filter(|item| item.0 == 0 || item.1 == 0).count();
        match (self.shape, given, zeros) {
            (Shape::Pairs, Some(base), _) => vec![base],
            (Shape::Pairs, None, 0) => vec![1, 0],
            // Too few zeros for a whole row and column: they may be the mistake.
            (Shape::Pairs, None, 1 | 2) if self.items.len() > 10 => vec![1, 0],
            _ => vec![0],
        }
    }

    /// The likelier first. It is refused if even that is beyond belief.
    fn boards(&self, base: u32, stated: Option<Stated>) -> Result<Vec<Board>, Unreadable> {
        let mut sizes = match stated {
            Some(Stated { board, .. }) => {
                vec![(board.rows().into(), board.cols().into()), self.extent(base, 0)]
            }
            None => self.likely_sizes(base),
        };
        sizes.dedup();
        let most = ALWAYS_BELIEVED.max(4 * self.items.len() as u64);
        let is_believed = |&(rows, cols): &Size| rows.saturating_mul(cols) <= most;
        if !is_believed(&sizes[0]) {
            return Err(Unreadable::Enormous { rows: sizes[0].0, cols: sizes[0].1 });
        }
        let board = |(rows, cols): Size| Board::part(rows as u32, cols as u32);
        Ok(sizes.into_iter().filter(is_believed).map(board).collect())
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
        let first_row = if self.shape == Shape::Algebraic { 1 } else { base };
        (reach(|item| item.0, first_row), reach(|item| item.1, base))
    }

    fn likely_sizes(&self, base: u32) -> Vec<Size> {
        let (whole, core) = (self.extent(base, 0), self.extent(base, 2));
        let squares = self.items.len() as u64;
        let side = whole.0.max(whole.1);
        // A tour with a square or two off its board still has as many steps as that board.
        let fills_core =
            core.0.min(core.1) > 2 && matches!(squares.checked_sub(core.0 * core.1), Some(0 | 1));
        if fills_core {
            vec![core, whole]
        } else if 2 * squares > whole.0 * whole.1 || side > 100 {
            vec![whole]
        } else if self.shape == Shape::Algebraic && side <= 8 {
            vec![(8, 8)]
        } else {
            vec![(side, side)]
        }
    }
}
