//! Lists of squares in step order: coordinate pairs or chess names.

use super::judge::{self, Walk};
use super::tokens::{Kind, Line, Token, count};
use super::{Report, Settings, Shape, Unreadable};
use crate::{Board, Square};
use std::ops::Range;

/// A square as the text has it: row and column, or rank and file.
pub(super) type Item = (i32, i32);

pub(super) struct List {
    pub shape: Shape,
    pub items: Vec<Item>,
    /// The number that the text gives its first step.
    pub first_step: u32,
}

/// A board that nothing but the text names may be this large, or four times the text's squares.
const ALWAYS_BELIEVED: u64 = 1_000_000;

impl List {
    pub fn new(shape: Shape, items: Vec<Item>) -> Self {
        Self { shape, items, first_step: 1 }
    }

    /// The list among the lines, if there is one, and the lines that it takes up.
    pub fn find(lines: &[Line]) -> Result<Option<(Self, Range<usize>)>, Unreadable> {
        let total = |kind| lines.iter().map(|line| line.count(kind)).sum::<usize>();
        let (names, pairs, numbers) = (total(Kind::File), total(Kind::Row), total(Kind::Number));
        let (kind, shape) = match names > pairs && 2 * names > numbers {
            true => (Kind::File, Shape::Algebraic),
            false => (Kind::Row, Shape::Pairs),
        };
        let Some(mut body) = body(lines, kind) else { return Ok(None) };
        if kind == Kind::Row && is_echoed_size(&lines[body.clone()]) {
            body.start += 1;
        }

        let mut list = Self::new(shape, Vec::new());
        let mut move_number = None;
        for line in &lines[body.clone()] {
            let stray = Unreadable::StrayText { line: line.number };
            let tokens = after_heading(line.tokens, kind);
            list.items.extend(items(tokens, kind));
            // Any other number must count the moves; one that does not is a garbled square.
            for number in Line::new(line.number, tokens).numbers() {
                match move_number {
                    None if matches!(number, 0..=2) => list.first_step = u32::from(number > 0),
                    Some(previous) if number - 1 == previous => {}
                    _ => return Err(stray),
                }
                move_number = Some(number);
            }
            if kind == Kind::File && count(tokens, Kind::Row) > 0 {
                return Err(stray);
            }
        }
        if list.items.len() < 2 && numbers > 2 {
            return Ok(None);
        }
        list.unchain();
        list.drop_piece_letters();
        Ok(Some((list, body)))
    }

    /// `a1-b3 b3-c5` names every square but the ends twice.
    fn unchain(&mut self) {
        if let [_, inner @ .., _] = &self.items[..]
            && !inner.is_empty()
            && inner.chunks(2).all(|two| two.len() == 2 && two[0] == two[1])
        {
            let ends = self.items.iter().skip(1).step_by(2);
            self.items = self.items.iter().take(1).chain(ends).copied().collect();
        }
    }

    /// In `NA1 NB3` or `na1 nb3` the piece letter looks like part of the file.
    fn drop_piece_letters(&mut self) {
        const FILES_FROM_NA: Range<i32> = 14 * 26..15 * 26;
        let mut files = self.items.iter().skip(1).map(|item| item.1);
        if self.shape == Shape::Algebraic && files.all(|file| FILES_FROM_NA.contains(&file)) {
            self.items.iter_mut().for_each(|item| item.1 %= 26);
        }
    }

    /// Judges the list on the board that the user gave, else the one that the text states, else the
    /// one that it seems to fill.
    pub fn judge(&self, settings: Settings, stated: Option<Board>) -> Result<Report, Unreadable> {
        let bases = match (self.shape, settings.base) {
            (Shape::Pairs, Some(base)) => vec![base],
            (Shape::Pairs, None) => {
                match self.items.iter().filter(|item| item.0 == 0 || item.1 == 0).count() {
                    0 => vec![1, 0],
                    // Too few zeros for a whole row and column: they may be the mistake.
                    1 | 2 if self.items.len() > 20 => vec![1, 0],
                    _ => vec![0],
                }
            }
            _ => vec![0],
        };
        let mut readings = Vec::new();
        let mut refusal = Unreadable::NoTourFound;
        for base in bases {
            let sizes = match (settings.size, stated) {
                (Some(board), _) => {
                    readings.push(self.judge_on(board, base));
                    continue;
                }
                (None, Some(board)) => {
                    vec![(board.rows().into(), board.cols().into()), self.extent(base, 0)]
                }
                (None, None) => self.likely_sizes(base),
            };
            for (i, &(rows, cols)) in
                sizes.iter().enumerate().filter(|&(i, size)| !sizes[..i].contains(size))
            {
                if rows.saturating_mul(cols) > ALWAYS_BELIEVED.max(4 * self.items.len() as u64) {
                    refusal = Unreadable::Enormous { rows, cols };
                    if i == 0 { break } else { continue }
                }
                let report = self.judge_on(Board::part(rows as u32, cols as u32), base);
                readings.push(Report { size_guessed: stated != Some(report.board), ..report });
            }
        }
        // A size that the text states stands, though another would make a whole tour of it.
        judge::choose(readings, |report| stated.is_none_or(|board| board == report.board))
            .ok_or(refusal)
    }

    /// The rows and columns that hold all the squares but the furthest few.
    fn extent(&self, base: u32, outliers: usize) -> (u64, u64) {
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

    fn likely_sizes(&self, base: u32) -> Vec<(u64, u64)> {
        let (whole, core) = (self.extent(base, 0), self.extent(base, 2));
        let squares = self.items.len() as u64;
        let side = whole.0.max(whole.1);
        if core.0.min(core.1) > 2 && matches!(squares.checked_sub(core.0 * core.1), Some(0 | 1)) {
            vec![core, whole]
        } else if 2 * squares > whole.0 * whole.1 || side > 100 {
            vec![whole]
        } else if self.shape == Shape::Algebraic && side <= 8 {
            vec![(8, 8)]
        } else {
            vec![(side, side)]
        }
    }

    pub fn judge_on(&self, board: Board, base: u32) -> Report {
        let is_algebraic = self.shape == Shape::Algebraic;
        let line = |value: i64| u32::try_from(value).unwrap_or(u32::MAX);
        let square = |&(first, second): &Item| {
            let (first, base) = (i64::from(first), i64::from(base));
            let row = if is_algebraic { i64::from(board.rows()) - first } else { first - base };
            Square::new(line(row), line(i64::from(second) - base))
        };
        let name = |index: usize| match self.items[index] {
            (rank, file) if is_algebraic => {
                format!("{}{rank}", crate::notation::file_name(file as u32))
            }
            (row, col) => format!("({row},{col})"),
        };
        let walk = Walk {
            board,
            squares: self.items.iter().map(square).collect(),
            first_step: self.first_step,
        };
        walk.judge(self.shape, base, &name)
    }
}

fn items(tokens: &[Token], kind: Kind) -> impl Iterator<Item = Item> {
    let starts = tokens.windows(2).filter(move |two| two[0].kind == kind);
    starts.map(move |two| {
        if kind == Kind::File { (two[1].value, two[0].value) } else { (two[0].value, two[1].value) }
    })
}

/// The tokens after a heading such as `Tour from a1:` that shares its line with the list.
fn after_heading(tokens: &[Token], kind: Kind) -> &[Token] {
    let Some(colon) = tokens.iter().position(|token| token.kind == Kind::Colon) else {
        return tokens;
    };
    let (heading, rest) = tokens.split_at(colon);
    let is_heading =
        count(heading, Kind::Word) > 0 && count(rest, Kind::Colon) == 1 && count(rest, kind) > 2;
    if is_heading { rest } else { tokens }
}

/// The lines from the first that lists squares to the last. A title may name a square or two; it
/// differs from the list's own lines in its words.
fn body(lines: &[Line], kind: Kind) -> Option<Range<usize>> {
    let first_word = |line: &Line| {
        line.tokens.iter().find(|token| token.kind == Kind::Word).map(|word| word.value)
    };
    let naming: Vec<_> = (0..lines.len()).filter(|&i| lines[i].has(kind)).collect();
    let usual_word = naming
        .get(naming.len() / 2)
        .filter(|_| naming.len() > 2)
        .and_then(|&i| first_word(&lines[i]));
    let is_listing = |&&i: &&usize| {
        let word = first_word(&lines[i]);
        word.is_none() || word == usual_word || lines[i].count(kind) > 2
    };
    let (mut first, last) = (*naming.iter().find(is_listing)?, *naming.iter().rfind(is_listing)?);
    // `Start: a1` before `Move 1: b3` is part of the list.
    let opening = items(lines[first].tokens, kind).next()?;
    if let Some(above) = lines[..first].last()
        && usual_word.is_some()
        && !above.has(Kind::Number)
        && let [start] = items(above.tokens, kind).collect::<Vec<_>>()[..]
        && is_a_move(start, opening)
    {
        first -= 1;
    }
    Some(first..last + 1)
}

fn is_a_move(from: Item, to: Item) -> bool {
    u64::from(from.0.abs_diff(to.0)) * u64::from(from.1.abs_diff(to.1)) == 2
}

/// Whether the first line is `8 8` above a list that fills just that board.
fn is_echoed_size(body: &[Line]) -> bool {
    let [first, rest @ ..] = body else { return false };
    let squares: usize = rest.iter().map(|line| line.count(Kind::Row)).sum();
    let fills = |(rows, cols): Item| {
        rows > 2 && matches!(squares as i64 - i64::from(rows) * i64::from(cols), 0 | 1)
    };
    let second = rest.iter().flat_map(|line| items(line.tokens, Kind::Row)).next();
    let leads_on = |size| second.is_some_and(|second| is_a_move(size, second));
    let returns =
        |size| rest.last().and_then(|line| items(line.tokens, Kind::Row).last()) == Some(size);
    first.count(Kind::Row) == 1
        && !first.has(Kind::Number)
        && items(first.tokens, Kind::Row)
            .all(|size| fills(size) && !(leads_on(size) && returns(size)))
}
