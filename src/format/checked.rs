//! The library's way to judge a text: the reader's report, reduced to what is promised for good.

use super::read::several::{Part, Tours, tours};
use super::read::{Outcome, Report, Settings, Unreadable, words};
use crate::board::{Board, Shape, Square};
use crate::tour::Tour;
use std::fmt;

/// What a text says, and what that amounts to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The verdict.
    pub outcome: Outcome,
    /// The board that it was judged on.
    pub shape: Shape,
    /// The route up to its first flaw.
    pub squares: Vec<Square>,
    /// The tour, if it is closed or open.
    pub tour: Option<Tour>,
    /// The verdict, the first flaw and how the text was read, in English. The wording may change.
    pub message: String,
}

/// Why a text could not be read as a tour at all. It prints as English, which may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Unreadable);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot read the text: {}", words::without_flags(&words::explain(&self.0)))
    }
}

impl std::error::Error for ReadError {}

/// Judges each tour in a text of any usual form, as `knights-tour check` does. There is always at
/// least one result. Where the text leaves doubt, `shape` gives the board, and `from_one` says
/// whether a table's steps, or a list's rows and columns, count from 1 rather than 0.
///
/// ```
/// use knights_tour::{Outcome, check_text};
///
/// let reading = check_text("1 4 7 10\n12 9 2 5\n3 6 11 8", None, None).remove(0)?;
/// assert_eq!((reading.outcome, reading.tour.unwrap().length()), (Outcome::Open, 12));
/// assert!(check_text("no numbers", None, None)[0].is_err());
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
pub fn check_text(
    text: &str,
    shape: Option<&Shape>,
    from_one: Option<bool>,
) -> Vec<Result<Reading, ReadError>> {
    let settings = Settings {
        size: shape.map(Shape::board),
        base: from_one.map(u32::from),
        shape: shape.filter(|shape| shape.has_holes()).cloned(),
        ..Settings::default()
    };
    readings(text, &settings)
}

/// As [`check_text`], but squares without a step are holes, as with `knights-tour check --holes`.
///
/// ```
/// use knights_tour::{Outcome, check_text, check_text_with_holes};
///
/// let text = "1 4 7\n6 - 2\n3 8 5";
/// assert_eq!(check_text(text, None, None).remove(0)?.outcome, Outcome::Partial);
/// assert_eq!(check_text_with_holes(text, None, None).remove(0)?.outcome, Outcome::Closed);
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
pub fn check_text_with_holes(
    text: &str,
    size: Option<Board>,
    from_one: Option<bool>,
) -> Vec<Result<Reading, ReadError>> {
    let (base, holes) = (from_one.map(u32::from), Some(String::new()));
    readings(text, &Settings { size, base, holes, ..Settings::default() })
}

fn readings(text: &str, settings: &Settings) -> Vec<Result<Reading, ReadError>> {
    let in_brief = |Part { line, judged }| {
        reading(judged, |report| {
            format!("line {line}: {}{}", words::word(report.outcome), words::in_brief(report))
        })
    };
    match tours(text, settings) {
        Tours::One(judged) => vec![reading(*judged, words::describe)],
        Tours::Several(parts) => parts.map(in_brief).collect(),
    }
}

fn reading(
    judged: Result<Report, Unreadable>,
    describe: impl Fn(&Report) -> String,
) -> Result<Reading, ReadError> {
    let report = judged.map_err(ReadError)?;
    let message = words::without_flags(describe(&report).trim_end());
    let is_whole = report.is_whole();
    let shape = report.shape().map_err(|_| ReadError(Unreadable::BadHoles))?;
    let Report { outcome, squares, .. } = report;
    let tour = is_whole.then(|| Tour::checked(shape.clone(), squares.clone()).ok()).flatten();
    Ok(Reading { outcome, shape, squares, tour, message })
}
