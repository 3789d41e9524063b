//! Our own JSON and SVG, which state their size and their holes.

use super::list::{Item, List};
use super::scan::numbers;
use super::stated::Stated;
use super::text::Text;
use super::{Layout, Remark, Report, Settings, Unreadable};
use crate::board::{Board, Shape, Square};
use serde::Deserialize;
use serde_json::value::RawValue;

/// The numbers are left as text, which keeps their places and lets a script have quoted them.
#[derive(Deserialize)]
struct Json<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    size: &'a RawValue,
    #[serde(default)]
    closed: bool,
    holes: Option<&'a RawValue>,
    squares: &'a RawValue,
}

/// The size, the holes and the route.
type Contents = (Item, Vec<Item>, List);

/// `None` if the text is neither.
pub fn read(text: &Text, settings: &Settings) -> Option<Result<Report, Unreadable>> {
    let contents =
        match text.source.contains("\"knights-tour\"") && text.source.contains("\"format\"") {
            true => json(text),
            false if text.source.contains("<svg") => svg(text, settings.size),
            false => return None,
        };
    Some(contents.and_then(|(size, holes, list)| {
        let place = || text.place(size.range(text));
        let board = Board::new(size.pair.0 as u32, size.pair.1 as u32);
        let board = board.map_err(|_| Unreadable::Damaged { place: place() })?;
        let mut settings = settings.clone();
        // Our JSON lists its holes, so it has no others.
        settings.holes.take_if(|_| list.layout == Layout::Json);
        if !holes.is_empty() && settings.shape.is_none() {
            let holes = holes.iter().map(|it| Square::new(it.pair.0 as u32, it.pair.1 as u32));
            let size = *settings.size.get_or_insert(board);
            settings.shape = Some(Shape::new(size, holes).map_err(|_| Unreadable::BadHoles)?);
        }
        let judged = list.judge(text, &settings, Some(Stated::written(board)));
        let mut report = judged.map_err(|_| Unreadable::Enormous { place: place() })?;
        report.remarks.retain(|remark| !matches!(remark, Remark::OtherReading { .. }));
        Ok(report)
    }))
}

fn damaged(text: &Text, at: usize) -> Unreadable {
    let line = text.line(at);
    let near = line.start.max(at.saturating_sub(20))..line.end.min(at + 20);
    Unreadable::Damaged { place: text.place(near) }
}

/// The whole numbers in a part of the text, two by two.
fn pairs(text: &Text, part: &[u8]) -> Result<Vec<Item>, Unreadable> {
    let (mut numbers, mut items) = (numbers(&text.bytes, text.range_of(part), true), Vec::new());
    while let Some((first, end)) = numbers.next() {
        let (second, end) = numbers.next().ok_or_else(|| damaged(text, end))?;
        items.push(Item { pair: (first.value, second.value), at: first.at, end: end as u32 });
        require_room(text, &items)?;
    }
    Ok(items)
}

fn require_room(text: &Text, items: &[Item]) -> Result<(), Unreadable> {
    let fits = 5 * size_of_val(items) / 2 <= text.room(text.bytes.len());
    fits.then_some(()).ok_or(Unreadable::TooManyNumbers)
}

fn json(text: &Text) -> Result<Contents, Unreadable> {
    // A loop that prints JSON often leaves a comma after the last item. The copy has
    // a space for it, and a byte for each character, which keeps the places.
    let is_last = |at: usize| matches!(text.bytes[at + 1..].trim_ascii_start(), [b']' | b'}', ..]);
    let start = text.bytes.iter().position(|&byte| byte == b'{').unwrap_or(0);
    let mend = |(at, (c, &byte)): (usize, (char, &u8))| match c {
        _ if at < start || c == ',' && is_last(at) => b' ',
        _ if c.is_ascii() => c as u8,
        _ => byte.min(b'!'),
    };
    let mended: Vec<_> = text.source.chars().zip(&*text.bytes).enumerate().map(mend).collect();
    let mut parser = serde_json::Deserializer::from_slice(&mended);
    let json = Json::deserialize(&mut parser).map_err(|error| {
        let before =
            mended.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
        let at = before.map(<[u8]>::len).sum::<usize>() + error.column();
        damaged(text, at.min(mended.trim_ascii_end().len()))
    })?;
    if parser.end().is_err() && text.source.matches("\"knights-tour\"").count() > 1 {
        return Err(Unreadable::SeveralTours);
    }
    let position = |raw: &RawValue| raw.get().as_ptr().addr() - mended.as_ptr().addr();
    if let Some(version) = json.version {
        match version.get().trim_matches('"').trim_end_matches(".0").parse() {
            Ok(1 | 2) => {}
            Ok(version @ 3..) => return Err(Unreadable::NewerVersion { version }),
            _ => return Err(damaged(text, position(version))),
        }
    }
    // Each pair has its own brackets, and there is nothing else.
    let squares = |raw: &RawValue, outer: usize| {
        let part = &text.bytes[position(raw)..][..raw.get().len()];
        let items = pairs(text, part)?;
        let is_split =
            |item: &&Item| text.bytes[item.at as usize..item.end as usize].contains(&b']');
        let [brackets, commas] =
            b"[,".map(|sign| raw.get().bytes().filter(|&byte| byte == sign).count());
        match items.iter().find(is_split) {
            None if brackets == items.len() + outer && commas + 1 == (2 * items.len()).max(1) => {
                Ok(items)
            }
            item => Err(damaged(text, item.map_or(position(raw), |item| item.at as usize))),
        }
    };
    let [size] = squares(json.size, 0)?[..] else { return Err(damaged(text, position(json.size))) };
    let holes = json.holes.map_or(Ok(Vec::new()), |holes| squares(holes, 1))?;
    let mut items = squares(json.squares, 1)?;
    let last = *items.last().ok_or(Unreadable::NoTourFound)?;
    // A whole tour that says it is closed claims a move home.
    if json.closed
        && (items.len() + holes.len()) as i64 == i64::from(size.pair.0) * i64::from(size.pair.1)
    {
        items.push(Item { pair: items[0].pair, ..last });
    }
    Ok((size, holes, List::new(Layout::Json, items)))
}

fn svg(text: &Text, given: Option<Board>) -> Result<Contents, Unreadable> {
    if !text.source.contains("</svg>") {
        return Err(damaged(text, text.bytes.trim_ascii_end().len()));
    }
    // What stands between each `name` and the next quotation mark, in the elements that begin so.
    let attributes = |element: &'static [u8], name: &'static [u8]| {
        let elements =
            text.bytes.split(|&byte| byte == b'<').filter(move |it| it.starts_with(element));
        elements.filter_map(move |element| {
            let start = element.windows(name.len()).position(|it| it == name)? + name.len();
            element[start..].split(|&byte| byte == b'"').next()
        })
    };
    // The page's drawings have room for a caption in their view, and so state the board as well.
    let mut frames = attributes(b"svg", b"data-board=\"").chain(attributes(b"svg", b"viewBox=\""));
    let view = pairs(text, frames.next().ok_or(Unreadable::NoTourFound)?)?;
    let [corner, frame] = view[..] else { return Err(Unreadable::NoTourFound) };
    // A plot gives its points in millimetres, and its first move shows how large a square is.
    if let Some(path) = attributes(b"path", b"linejoin=\"round\" d=\"M").next() {
        let mut points = pairs(text, path)?;
        let side = match points[..] {
            [from, to, ..] => {
                from.pair.0.abs_diff(to.pair.0).max(from.pair.1.abs_diff(to.pair.1)) / 2
            }
            // Without a move, only a given size does, unless the board is that one square.
            [only] => given.map_or(only.pair.0.unsigned_abs(), |board| {
                frame.pair.0.unsigned_abs() / (board.cols() + 1)
            }),
            [] => return Err(Unreadable::NoTourFound),
        };
        let line = |millimetres: i32| (millimetres / side.max(1) as i32).saturating_sub(1);
        let square = |it: Item| Item { pair: (line(it.pair.1), line(it.pair.0)), ..it };
        points.iter_mut().for_each(|point| *point = square(*point));
        return Ok((square(frame), Vec::new(), List::new(Layout::Svg, points)));
    }
    // A picture counts in hundredths of a square. Edge labels have a margin outside its corner.
    let square =
        |(x, y): (i32, i32), at: Item| Item { pair: (y.div_euclid(100), x.div_euclid(100)), ..at };
    let inside = |side: i32| side.saturating_add(corner.pair.0).saturating_add(corner.pair.1);
    let (mut holes, mut items) = (Vec::new(), Vec::<Item>::new());
    for path in attributes(b"path id=\"holes\"", b" d=\"") {
        for hole in
            path.split(|&byte| byte == b'z').filter_map(|it| it.split(|&byte| byte == b'h').next())
        {
            holes.extend(pairs(text, hole)?.first().map(|&it| square(it.pair, it)));
        }
    }
    // Each stroke begins where the last ended.
    for path in attributes(b"path stroke=", b" d=\"m") {
        let mut point = (0i32, 0i32);
        for (i, step) in pairs(text, path)?.into_iter().enumerate() {
            point = (point.0.saturating_add(step.pair.0), point.1.saturating_add(step.pair.1));
            let item = square(point, step);
            items.extend(
                (i > 0 || items.last().is_none_or(|it| it.pair != item.pair)).then_some(item),
            );
        }
        require_room(text, &items)?;
    }
    let size = square((inside(frame.pair.0), inside(frame.pair.1)), frame);
    (!items.is_empty())
        .then(|| (size, holes, List::new(Layout::Svg, items)))
        .ok_or(Unreadable::NoTourFound)
}
