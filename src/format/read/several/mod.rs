//! Finds every attempt at a tour in a text, so that none is passed without being read.
//!
//! A range of the text is first read as one tour. It is divided at a separator if that explains
//! more knight's moves ([`cuts`]), and otherwise around what was read. Whatever is left over is
//! searched in the same way, until only text remains that is no [`attempt`]. Last, boards that only
//! show the same tour on its way are left out ([`repeats`]).

mod attempt;
mod cuts;
mod repeats;

use super::text::Text;
use super::{Layout, Remark, Report, Settings, Span, Unreadable, read, skipped_lines, stated};
use std::iter::{empty, once};
use std::ops::Range;

/// How often a range is divided again. This keeps the time linear in the length of the text.
const DEEPEST: u32 = 16;
/// A tour that is printed more often than this counts each time, so that they need not be held.
const MOST_COPIES: usize = 100;

pub(crate) type Judged = Result<Report, Unreadable>;

/// What a text holds.
pub(crate) enum Tours<'a> {
    One(Box<Judged>),
    Several(Box<dyn Iterator<Item = Part> + 'a>),
}

/// One tour of several. Its lines and spans count from the top of the text.
pub(crate) struct Part {
    pub line: u32,
    pub judged: Judged,
}

/// A range of the text, read as one tour. Its lines and spans count from the start of the range.
struct Block {
    range: Range<usize>,
    judged: Judged,
}

type Blocks<'a> = Box<dyn Iterator<Item = Block> + 'a>;

#[derive(Clone, Copy)]
struct Reader<'a> {
    source: &'a str,
    settings: &'a Settings,
}

/// Judges each attempt at a tour in a text. Without any, it judges the text as a whole.
pub(crate) fn tours<'a>(source: &'a str, settings: &'a Settings) -> Tours<'a> {
    let reader = Reader { source, settings };
    let attempts = reader.attempts(reader.block(0..source.len()), 0);
    let blocks = repeats::without_excerpts(reader, reader.on_stated_sizes(attempts));
    let mut parts = reader.placed(blocks).peekable();
    let Some(mut first) = parts.next() else {
        return Tours::One(read(source, settings.clone()).into());
    };
    let is_copy = |part: &Part| repeats::are_alike(&first.judged, &part.judged);
    let copies: Vec<_> = (0..MOST_COPIES).map_while(|_| parts.next_if(is_copy)).collect();
    if parts.peek().is_some() {
        return Tours::Several(Box::new(once(first).chain(copies).chain(parts)));
    }
    if let Ok(report) = &mut first.judged {
        report.skipped_lines = skipped_lines(source, report);
    }
    Tours::One(first.judged.into())
}

impl<'a> Reader<'a> {
    fn text(self, range: &Range<usize>) -> &'a str {
        &self.source[range.clone()]
    }

    fn block(self, range: Range<usize>) -> Block {
        Block { judged: read(self.text(&range), self.settings.clone()), range }
    }

    /// The attempts in a range that has not been read yet.
    fn search(self, range: Range<usize>, depth: u32) -> Blocks<'a> {
        // What is left of the line above, such as a bracket, would give the wrong line number.
        let text = self.text(&range);
        let first_digit = text.find(char::is_numeric).unwrap_or(0);
        let rest_of_line = text[..first_digit]
            .find(['\n', '\r'])
            .filter(|_| range.start > 0 && !self.source[..range.start].ends_with(['\n', '\r']));
        match attempt::has_numbers(text, 3) {
            true => {
                self.attempts(self.block(range.start + rest_of_line.unwrap_or(0)..range.end), depth)
            }
            false => Box::new(empty()),
        }
    }

    /// The attempts in a block, in order.
    fn attempts(self, block: Block, depth: u32) -> Blocks<'a> {
        let Range { start, end } = block.range;
        if depth == DEEPEST {
            let judged = Err(Unreadable::SeveralTours);
            return Box::new(once(Block { range: start..end, judged }));
        }
        let Some(cut) = cuts::best(self, &block, depth > 0) else {
            return self.with_neighbours(block, depth);
        };
        let mut done = start;
        let found = cuts::attempts(self, start..end, cut, usize::MAX).map(Some).chain([None]);
        Box::new(found.flat_map(move |block| {
            let next = block.as_ref().map_or(end..end, |block| block.range.clone());
            let between = std::mem::replace(&mut done, next.end)..next.start;
            let own = block.map(|block| self.attempts(block, depth + 1));
            self.search(between, depth + 1).chain(own.into_iter().flatten())
        }))
    }

    /// A block, and the attempts in the parts of it that its reading passed over.
    fn with_neighbours(self, mut block: Block, depth: u32) -> Blocks<'a> {
        let (read, Range { start, end }) = (self.parts_read(&block), block.range.clone());
        let (first, last) = (read[0].start, read[read.len() - 1].end);
        let rest = attempt::without_labels(self.text(&(start..first)));
        let above: Vec<_> = self.search(start..start + rest.len(), depth + 1).collect();
        let between = (read.len() > 1).then(|| self.search(read[0].end..read[1].start, depth + 1));
        let mut below = self.search(last..end, depth + 1).peekable();
        let is_alone = above.is_empty() && below.peek().is_none();
        if !is_alone {
            // The titles of the others must not give this one its size.
            let top = above.last().and_then(|it| self.parts_read(it).pop()).map(|it| it.end);
            let top = top.map(|top| top + self.text(&(top..first)).find('\n').unwrap_or(0));
            let bottom = last + self.text(&(last..end)).find('\n').unwrap_or(0);
            let own = self.block(top.unwrap_or(start)..bottom);
            if own.judged.is_ok() && self.parts_read(&own) == read {
                block = own;
            }
        }
        let is_kept = depth == 0 && is_alone || attempt::is_attempt(self, &block);
        let own = is_kept.then_some(block);
        Box::new(above.into_iter().chain(own).chain(between.into_iter().flatten()).chain(below))
    }

    /// The one or two parts of the text that a block's verdict is about.
    fn parts_read(self, block: &Block) -> Vec<Range<usize>> {
        let Ok(report) = &block.judged else { return vec![block.range.clone()] };
        let (text, offset) = (self.text(&block.range), block.range.start);
        let part = |span: &Span| {
            let (start, end) = (span.start as usize, span.end as usize);
            let (opens, closes) = match report.layout {
                Layout::Json => ("{", "}"),
                Layout::Svg => ("<svg", "</svg>"),
                _ => return offset + start..offset + end,
            };
            let length = text[end..].find(closes).unwrap_or(0);
            offset + text[..start].find(opens).unwrap_or(start)..offset + end + length
        };
        report.spans.iter().map(part).collect()
    }

    /// Judges a list again if its size is stated outside its block: between it and the attempt
    /// before, or at a prompt, whose answer holds until another size is stated.
    fn on_stated_sizes(self, blocks: Blocks<'a>) -> Blocks<'a> {
        let (mut done, mut stated) = (0, None::<stated::Stated>);
        Box::new(blocks.map(move |block| {
            let read = self.parts_read(&block);
            let heading = Text::new(self.text(&(done.min(read[0].start)..read[0].start)));
            let own = stated::above(&heading, heading.bytes.len(), None);
            stated = own.filter(|it| it.is_certain).or(stated.filter(|it| it.is_prompted));
            done = read[read.len() - 1].end;
            let is_guessed = block.judged.as_ref().is_ok_and(|it| it.size_guessed);
            if stated.is_none() || !is_guessed || block.range.start == 0 {
                return block;
            }
            let settings = Settings { stated, ..self.settings.clone() };
            Reader { source: self.source, settings: &settings }.block(block.range)
        }))
    }

    /// Makes the lines and spans of each block count from the top of the text.
    fn placed(self, blocks: Blocks<'a>) -> impl Iterator<Item = Part> {
        let line_end = if self.source.contains('\n') { '\n' } else { '\r' };
        let lines = move |range: Range<usize>| self.text(&range).matches(line_end).count() as u32;
        let (mut counted, mut above) = (0, 0);
        blocks.map(move |Block { range, mut judged }| {
            let start = range.start;
            above = above + lines(counted.min(start)..start) - lines(start..counted.max(start));
            counted = start;
            move_down(&mut judged, above, start as u32);
            let top = range.end - self.text(&range).trim_start().len();
            Part { line: above + lines(start..top) + 1, judged }
        })
    }
}

fn move_down(judged: &mut Judged, lines: u32, bytes: u32) {
    let shift = |span: &mut Span| *span = Span { start: span.start + bytes, end: span.end + bytes };
    match judged {
        Ok(report) => {
            report.spans.iter_mut().for_each(shift);
            report.flaw.iter_mut().filter_map(|flaw| flaw.span.as_mut()).for_each(shift);
            for remark in &mut report.remarks {
                if let Remark::MoveNumberSkips { line, .. }
                | Remark::SquareLeftOut { line, .. }
                | Remark::StartTwice { line, .. } = remark
                {
                    *line += lines;
                }
            }
        }
        Err(why) => why.place().into_iter().for_each(|place| {
            place.line += lines;
            shift(&mut place.span);
        }),
    }
}
