//! `knights-tour count` and `knights-tour list`.

use super::args::{Count, How, List, Place};
use super::output::{self, Chunks};
use super::{Failure, board, meter::Meter, say};
use crate::board::Error;
use crate::count::{CountError, Question, Watch, number::parse_number};
use crate::format::{Export, Format};
use crate::request::Request;
use num_bigint::BigUint;
use std::io;

/// Tours are gathered up to this many bytes, to make a write cheap.
const CHUNK_BYTES: usize = 1 << 16;

impl From<CountError> for Failure {
    fn from(error: CountError) -> Self {
        let is_over_budget = matches!(error, CountError::OverBudget { .. });
        Self::Refused(format!(
            "{error}{}",
            if is_over_budget { "; --memory raises it" } else { "" }
        ))
    }
}

fn question(Count { place, open, variety, .. }: &Count) -> Result<Question, Failure> {
    if variety.is_some() {
        let why = "all tours are counted, in a fixed order; --seed and --symmetry are for solve, as are --pattern and --weave";
        return Err(Failure::Refused(why.into()));
    }
    let (shape, start, end) = board::parts(place, place.size.as_deref())?;
    let how = How { open: *open, ..How::default() };
    let request = how.request(shape, None).start(start).end(end).build()?;
    // The tours to an end are counted from every start, so trimming must not keep one.
    let asked = if start.is_none() && end.is_some() { request.reversed() } else { request.clone() };
    let Request { shape, .. } = board::trimmed(asked, place, &how)?;
    Ok(Question::of(&Request { shape, ..request })?)
}

fn metered<T>(work: impl FnOnce(Watch) -> T) -> T {
    let mut meter = Meter::new();
    work(&mut |share| meter.show(|| format!("counting: {:.0}%", 100.0 * share)))
}

pub fn count(args: &Count) -> Result<(), Failure> {
    let question = question(args)?;
    let count = metered(|watch| question.count(args.memory, watch))?;
    if let Some(source) = count.quoted_from {
        say(&format!("knights-tour: this count is quoted, not computed. Source: {source}\n"));
    }
    output::print(&format!("{}\n", count.tours))
}

pub fn list(args: &List) -> Result<(), Failure> {
    let question = question(&args.which)?;
    let tours = metered(|watch| question.tours(args.which.memory, watch))?;
    let total = tours.count();
    if total == BigUint::ZERO {
        return Err(Failure::NoTour(no_tour(&args.which)));
    }
    let text = args.from.as_deref().unwrap_or("1");
    let first = parse_number(text, &total).ok_or_else(|| {
        let text = crate::board::notation::quote(text);
        Failure::Refused(format!("--from must be a whole number from 1 to {total}, not \"{text}\""))
    })?;
    let left = u64::try_from(total - &first + 1u32).unwrap_or(u64::MAX);
    let count = left.min(args.count.unwrap_or(u64::MAX));
    let format = args.format.unwrap_or(Format::Table);
    let exports = tours.iter_from(first).zip(0..count).map(|(tour, _)| Export::new(&tour, format));
    let listing = Listing { exports, written: 0, count, chunk: Vec::new() };
    output::write(listing, args.output.as_deref())
}

fn no_tour(Count { place: Place { end, .. }, open, .. }: &Count) -> String {
    let advice = if *open || end.is_some() { "" } else { "; --open lists those that do not close" };
    format!("there is no such tour to list{advice}")
}

/// The tours as one text, with an empty line between each two.
struct Listing<I> {
    exports: I,
    written: u64,
    count: u64,
    chunk: Vec<u8>,
}

impl<I: Iterator<Item = Result<Export, Error>>> Chunks for Listing<I> {
    fn next_chunk(&mut self) -> io::Result<Option<&[u8]>> {
        self.chunk.clear();
        while self.chunk.len() < CHUNK_BYTES
            && let Some(export) = self.exports.next()
        {
            self.chunk.extend((self.written > 0).then_some(b'\n'));
            export.map_err(io::Error::other)?.write_to(&mut self.chunk)?;
            self.written += 1;
        }
        Ok(Some(&self.chunk[..]).filter(|chunk| !chunk.is_empty()))
    }

    fn progress(&self) -> f64 {
        self.written as f64 / self.count as f64
    }
}
