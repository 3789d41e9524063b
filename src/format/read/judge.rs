//! Runs the verifier on a sequence of squares, and turns its verdict into a report.

use super::runs::{Run, runs};
use super::{Flaw, FlawKind, Layout, Outcome, Remark, Report, Span, Unreadable};
use crate::board::{Board, Shape, Square};
use crate::tour::{Fault, Verdict};
use std::collections::BTreeSet;

/// Gives the square at an index as the text names it, and its place there.
pub type Namer<'a> = &'a dyn Fn(usize) -> (String, Option<Span>);

pub fn name(square: Square) -> String {
    format!("({square})")
}

pub fn judge(
    shape: &Shape,
    mut squares: Vec<Square>,
    layout: Layout,
    (base, first_step): (u32, u32),
    name: Namer,
) -> Report {
    // A start repeated at the end claims a move home, and that claim is checked too.
    let length = shape.length();
    let claims_to_close = squares.len() as u64 == length + 1 && squares.first() == squares.last();
    squares.truncate(squares.len() - usize::from(claims_to_close));
    let (outcome, fault) = match shape.check(&squares) {
        Verdict::Closed => (Outcome::Closed, None),
        Verdict::Open if claims_to_close => {
            (Outcome::Invalid, Some((FlawKind::NotAKnightsMove, length + 1, length)))
        }
        Verdict::Open => (Outcome::Open, None),
        Verdict::Partial => (Outcome::Partial, None),
        Verdict::Invalid(fault) => (
            Outcome::Invalid,
            Some(match fault {
                Fault::OffBoard { step, .. } => (FlawKind::OffBoard, step, step),
                Fault::OnHole { step, .. } => (FlawKind::OnHole, step, step),
                Fault::Repeated { step, earlier, .. } => (FlawKind::SquareTwice, step, earlier),
                Fault::NotAKnightsMove { step, .. } => (FlawKind::NotAKnightsMove, step, step - 1),
            }),
        ),
    };
    let (steps, is_whole) =
        (squares.len() as u32, matches!(outcome, Outcome::Closed | Outcome::Open));
    let numbered = (first_step..).zip(squares.iter().copied());
    let runs = if is_whole { Vec::new() } else { runs(shape, numbered) };
    let flaw = fault.map(|(kind, step, other)| {
        let (index, other) = (step as usize - 1, other as usize - 1);
        let marks = Some(squares[index % squares.len()]).filter(|_| kind != FlawKind::OffBoard);
        squares.truncate(index);
        let (square, span) = name(index);
        Flaw {
            kind,
            step: index as u32 + first_step,
            square,
            other_step: (other as u32 + first_step).to_string(),
            other_square: name(other).0,
            marks: marks.into_iter().collect(),
            span,
        }
    });
    Report {
        outcome,
        board: shape.board(),
        holes: shape.holes().collect(),
        squares,
        steps,
        runs,
        ends: None,
        flaw,
        layout,
        spans: Vec::new(),
        base,
        first_step,
        first_row: if layout == Layout::Pairs { base } else { 0 },
        size_guessed: false,
        size_decided: false,
        holes_assumed: false,
        has_labels: false,
        skipped_lines: 0,
        remarks: Vec::new(),
    }
}

/// The board on which every square but these is a hole.
pub fn shape_of(board: Board, squares: &[Square]) -> Result<Shape, Unreadable> {
    Shape::require_drawable(board).map_err(|_| Unreadable::BadHoles)?;
    let squares = BTreeSet::from_iter(squares);
    let holes = board.squares().filter(|square| !squares.contains(square));
    Shape::new(board, holes).map_err(|_| Unreadable::BadHoles)
}

/// The first of the readings, unless a later one that may win makes a whole tour or goes much
/// further before its first flaw. Unless the tour is whole, one with another outcome is mentioned.
pub fn choose(readings: &mut dyn Iterator<Item = (Report, bool)>) -> Option<Report> {
    let mut best = readings.next()?.0;
    let mut others = Vec::new();
    while !best.is_whole()
        && let Some((mut other, may_win)) = readings.next()
    {
        let goes_further =
            other.squares.len() > 2 * best.squares.len() + 8 && other.board == best.board;
        if may_win && (other.is_whole() || goes_further) {
            std::mem::swap(&mut best, &mut other);
        }
        others.push((other.outcome, other.board, other.base));
    }
    if !best.is_whole()
        && let Some(&(outcome, board, base)) = others.iter().find(|other| other.0 != best.outcome)
    {
        let base = Some(base).filter(|&base| base != best.base);
        best.remarks.push(Remark::OtherReading { outcome, board, base });
    }
    Some(best)
}

/// The answer file: its list and its table must each be right, and be the same tour.
pub fn both_halves(list: Report, mut table: Report, name_in_list: Namer) -> Report {
    let shared = list.squares.iter().zip(&table.squares).take_while(|(a, b)| a == b).count();
    let is_flawed_there = |half: &Report| half.flaw.is_some() && half.squares.len() == shared;
    let halves = [&list, &table].map(|half| half.squares.get(shared).copied());
    let flaw = if is_flawed_there(&list) {
        list.flaw
    } else if is_flawed_there(&table) || halves == [None, None] {
        table.flaw.take()
    } else {
        let (square, span) = halves[0].map(|_| name_in_list(shared)).unwrap_or_default();
        let step = shared as u32 + table.base;
        Some(Flaw {
            kind: FlawKind::HalvesDiffer,
            step,
            square,
            other_step: step.to_string(),
            other_square: halves[1].map(name).unwrap_or_default(),
            marks: halves.into_iter().flatten().collect(),
            span,
        })
    };
    if flaw.is_some() && table.runs.is_empty() {
        table.runs.push(Run { first: table.first_step, squares: table.squares.clone() });
        table.runs.retain(|run| !run.squares.is_empty());
    }
    table.squares.truncate(shared);
    table.spans.insert(usize::from(table.spans[0].start < list.spans[0].start), list.spans[0]);
    // The list settles what the table counts from, but not whether `#` is a hole.
    table.remarks.retain(|remark| match remark {
        Remark::OtherReading { base, .. } => base.is_none() && flaw.is_none(),
        _ => true,
    });
    table.remarks.extend(list.remarks);
    let outcome = if flaw.is_some() { Outcome::Invalid } else { table.outcome };
    Report { outcome, flaw, layout: Layout::Textbook, ..table }
}

/// The sum of a row and of a column, in the text's own numbering, if the tour is semi-magic.
pub fn magic_sums(report: &Report) -> Option<Remark> {
    if !report.is_whole() || report.squares.len() == 1 {
        return None;
    }
    let is_table = matches!(report.layout, Layout::Table | Layout::Flat | Layout::Textbook);
    let first = if is_table { report.base.into() } else { 1 };
    let common_sum = |lines: u32, line_of: fn(Square) -> u32| {
        let mut sums = vec![0; lines as usize];
        for (&square, step) in report.squares.iter().zip(first..) {
            sums[line_of(square) as usize] += step;
        }
        sums.iter().all(|&sum| sum == sums[0]).then_some(sums[0])
    };
    let row = common_sum(report.board.rows(), Square::row)?;
    Some(Remark::SemiMagic { row, col: common_sum(report.board.cols(), Square::col)? })
}
