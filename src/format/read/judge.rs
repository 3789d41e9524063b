//! From a sequence of squares to a report, by way of the verifier.

use super::{Flaw, FlawKind, Outcome, Report, Rival, Shape};
use crate::{Board, Fault, Square, Verdict, check};

pub(super) struct Walk {
    pub board: Board,
    pub squares: Vec<Square>,
    /// The number that the text gives its first step.
    pub first_step: u32,
}

pub(super) fn name(square: Square) -> String {
    format!("({square})")
}

impl Walk {
    /// `name` gives the square at an index as the text writes it.
    pub fn judge(self, shape: Shape, base: u32, name: &dyn Fn(usize) -> String) -> Report {
        let Self { board, mut squares, first_step } = self;
        let area = board.area();
        // A start repeated at the end claims a move home, and that claim is checked too.
        let claims_to_close = squares.len() as u64 == area + 1 && squares.first() == squares.last();
        let verdict = match check(board, &squares[..squares.len() - usize::from(claims_to_close)]) {
            Verdict::Open if claims_to_close => {
                let (square, from) = (squares[0], squares[area as usize - 1]);
                Verdict::Invalid(Fault::NotAKnightsMove { step: area + 1, square, from })
            }
            verdict => verdict,
        };
        let (outcome, fault) = match verdict {
            Verdict::Closed => (Outcome::Closed, None),
            Verdict::Open => (Outcome::Open, None),
            Verdict::Partial => (Outcome::Partial, None),
            Verdict::Invalid(fault) => (Outcome::Invalid, Some(fault)),
        };
        let flaw = fault.map(|fault| {
            let (kind, step, other, marks) = match fault {
                Fault::OffBoard { step, .. } | Fault::OnHole { step, .. } => {
                    (FlawKind::OffBoard, step, step, vec![])
                }
                Fault::Repeated { step, square, earlier } => {
                    (FlawKind::SquareTwice, step, earlier, vec![square])
                }
                Fault::NotAKnightsMove { step, square, .. } => {
                    (FlawKind::NotAKnightsMove, step, step - 1, vec![square])
                }
            };
            squares.truncate(step as usize - 1);
            let in_text = |step: u64| (step - 1 + u64::from(first_step), name(step as usize - 1));
            let ((step, square), (other_step, other_square)) = (in_text(step), in_text(other));
            Flaw { kind, step, square, other_step, other_square, marks }
        });
        squares.truncate(area.min(squares.len() as u64) as usize);
        Report {
            outcome,
            board,
            squares,
            flaw,
            shape,
            base,
            first_step,
            first_line: if shape == Shape::Pairs { base } else { 0 },
            size_guessed: false,
            has_labels: false,
            skipped_lines: 0,
            magic: None,
            rival: None,
        }
    }
}

/// The first of the readings, unless a later one that is `allowed` makes a whole tour or goes much
/// further before its first flaw. One that has another outcome is named as its rival.
pub(super) fn choose(
    mut readings: Vec<Report>,
    allowed: impl Fn(&Report) -> bool,
) -> Option<Report> {
    let is_better = |later: &Report, best: &Report| {
        allowed(later)
            && !best.is_whole()
            && (later.is_whole()
                || later.squares.len() > 2 * best.squares.len() + 1 && later.board == best.board)
    };
    let best = (0..readings.len())
        .reduce(|best, i| if is_better(&readings[i], &readings[best]) { i } else { best })?;
    let mut report = readings.remove(best);
    report.rival =
        readings.iter().find(|other| other.outcome != report.outcome).map(|other| Rival {
            outcome: other.outcome,
            board: other.board,
            base: Some(other.base).filter(|&base| base != report.base),
        });
    Some(report)
}

/// The answer file: its list and its table must each be right, and be the same tour.
pub(super) fn both_halves(list: Report, table: Report) -> Report {
    let shared = list.squares.iter().zip(&table.squares).take_while(|(a, b)| a == b).count();
    let is_flawed_there = |half: &Report| half.flaw.is_some() && half.squares.len() == shared;
    let (base, skipped_lines) = (table.base, table.skipped_lines);
    let report = if is_flawed_there(&list) {
        list
    } else if is_flawed_there(&table) || list.squares == table.squares {
        table
    } else {
        let step = shared as u64 + u64::from(base);
        let both = [&list, &table].map(|half| half.squares.get(shared).copied());
        let [square, other_square] = both.map(|square| square.map(name).unwrap_or_default());
        let marks = both.into_iter().flatten().collect();
        let flaw = Flaw {
            kind: FlawKind::HalvesDiffer,
            step,
            square,
            other_step: step,
            other_square,
            marks,
        };
        let mut report = Report { outcome: Outcome::Invalid, flaw: Some(flaw), ..table };
        report.squares.truncate(shared);
        report
    };
    Report { shape: Shape::Textbook, base, skipped_lines, rival: None, ..report }
}

/// The sum of a row and of a column, in the text's own numbering, if the tour is semi-magic.
pub(super) fn magic_sums(report: &Report) -> Option<(u64, u64)> {
    if !report.is_whole() || report.board.area() == 1 {
        return None;
    }
    let is_table = matches!(report.shape, Shape::Table | Shape::Flat | Shape::Textbook);
    let common_sum = |lines: u32, line_of: fn(Square) -> u32| {
        let mut sums = vec![0; lines as usize];
        for (&square, step) in
            report.squares.iter().zip(if is_table { report.base.into() } else { 1 }..)
        {
            sums[line_of(square) as usize] += step;
        }
        sums.iter().all(|&sum| sum == sums[0]).then_some(sums[0])
    };
    common_sum(report.board.rows(), Square::row).zip(common_sum(report.board.cols(), Square::col))
}
