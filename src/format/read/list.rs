//! Lists of squares in step order: coordinate pairs or chess names.

use super::judge::{self, Walk};
use super::labels::Stated;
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
        // A size and a start above a table are no list.
        if names.max(pairs) <= 2 && numbers > 4 {
            return Ok(None);
        }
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
                    // A step that is left out shows up as a wrong move.
                    Some(previous) if matches!(number.saturating_sub(previous), 1 | 2) => {}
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
        let links = self.items.get(1..).unwrap_or_default().as_chunks::<2>().0;
        if !self.items.len().is_multiple_of(2)
            || 4 * links.iter().filter(|[to, from]| to == from).count() <= 3 * links.len()
        {
            return;
        }
        let mut items = vec![self.items[0]];
        for &[to, from] in links {
            items.push(to);
            // A broken link must stay a flaw, even if a knight could have made the missing move.
            items.extend((to != from).then_some(if is_a_move(to, from) { to } else { from }));
        }
        items.extend(self.items.last());
        self.items = items;
    }

    /// In `NA1 NB3` or the French `Ca1 Cb3`, the piece letter looks like part of the file.
    fn drop_piece_letters(&mut self) {
        let letter = self.items.last().map_or(0, |item| item.1 / 26);
        let is_shared = self.items.iter().skip(1).all(|item| item.1 / 26 == letter);
        // The files from aa on are more likely to be meant.
        if self.shape == Shape::Algebraic && (2..=26).contains(&letter) && is_shared {
            self.items.iter_mut().for_each(|item| item.1 %= 26);
        }
    }

    /// Judges the list on the board that the user gave, else the one that the text states, else the
    /// one that it seems to fill.
    pub fn judge(&self, settings: Settings, stated: Option<Stated>) -> Result<Report, Unreadable> {
        let bases = match (self.shape, settings.base) {
            (Shape::Pairs, Some(base)) => vec![base],
            (Shape::Pairs, None) => {
                match self.items.iter().filter(|item| item.0 == 0 || item.1 == 0).count() {
                    0 => vec![1, 0],
                    // Too few zeros for a whole row and column: they may be the mistake.
                    1 | 2 if self.items.len() > 10 => vec![1, 0],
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
                (None, Some(Stated { board, .. })) => {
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
                readings.push(Report {
                    size_guessed: stated.is_none_or(|stated| stated.board != report.board),
                    ..report
                });
            }
        }
        // A size that the text plainly states stands, though another would make a whole tour of it.
        judge::choose(readings, |report| {
            stated.is_none_or(|stated| !stated.is_certain || stated.board == report.board)
        })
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
    let Some(last) =
        tokens.iter().rposition(|token| matches!(token.kind, Kind::Word | Kind::Colon))
    else {
        return tokens;
    };
    let (heading, rest) = tokens.split_at(last);
    let opens_with_word = heading
        .iter()
        .find(|token| token.kind != Kind::Open)
        .is_none_or(|token| token.kind == Kind::Word);
    if opens_with_word && count(heading, kind) <= 2 && count(rest, kind) > 2 {
        rest
    } else {
        tokens
    }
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
    let (first, last) = (*naming.iter().find(is_listing)?, *naming.iter().rfind(is_listing)?);
    // `Start: a1` above the list or `End: c2` below belongs to it, if the list lacks that square.
    let listed = || {
        lines[first..=last].iter().flat_map(|line| items(after_heading(line.tokens, kind), kind))
    };
    let lone_square = |line: Option<&Line>| {
        let line = line.filter(|line| line.count(kind) == 1 && !line.has(Kind::Number))?;
        items(line.tokens, kind).next()
    };
    let is_lacking = |square: Item| {
        let is_within =
            listed().any(|item| item.0 >= square.0) && listed().any(|item| item.1 >= square.1);
        is_within && listed().all(|item| item != square)
    };
    // The list may also end by coming back to a start that only the line above it names.
    let is_returned_to = |square| {
        listed().last() == Some(square) && listed().take(1).all(|next| is_a_move(square, next))
    };
    let above = lone_square(lines[..first].last())
        .is_some_and(|square| is_lacking(square) || is_returned_to(square));
    let below = lone_square(lines.get(last + 1)).is_some_and(is_lacking);
    Some(first - usize::from(above)..last + 1 + usize::from(below))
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
