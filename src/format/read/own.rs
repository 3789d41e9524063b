//! Our own JSON and SVG, which state their size.

use super::list::{Item, List};
use super::stated::Stated;
use super::tokens::{Kind, lex, numbers};
use super::{Report, Settings, Shape, Unreadable};
use crate::Board;

/// `None` if the text is neither.
pub(super) fn read(text: &str, settings: Settings) -> Option<Result<Report, Unreadable>> {
    let (shape, parsed) = if text.contains("\"knights-tour\"") && text.contains("\"squares\"") {
        (Shape::Json, json(text))
    } else if text.contains("<svg") {
        (Shape::Svg, svg(text).ok_or(Unreadable::NoTourFound))
    } else {
        return None;
    };
    Some(parsed.and_then(|(size, items)| {
        let board =
            Board::new(size.0 as u32, size.1 as u32).map_err(|_| Unreadable::NoTourFound)?;
        List::new(shape, items)
            .judge(settings, Some(Stated { board, is_certain: true }))
            .map(|report| Report { rival: None, ..report })
    }))
}

/// The pairs that the numbers of a text make, if it has nothing but whole numbers and an even count.
fn pairs(text: &str) -> Option<Vec<Item>> {
    let tokens = lex(text);
    let numbers: Vec<_> = numbers(&tokens).collect();
    let (pairs, odd) = numbers.as_chunks();
    let is_clean = odd.is_empty()
        && !tokens.iter().any(|token| matches!(token.kind, Kind::Word | Kind::File | Kind::Mark));
    is_clean.then(|| pairs.iter().map(|&[first, second]| (first, second)).collect())
}

/// What stands between `before` and the next quotation mark.
fn value<'a>(text: &'a str, before: &str) -> Option<&'a str> {
    text.split_once(before)?.1.split('"').next()
}

/// What stands between a key and the next. Spreadsheets and scripts may have quoted its numbers.
fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let rest = text.split_once(key)?.1;
    let next_key =
        rest.as_bytes().windows(2).position(|two| two[0] == b'"' && two[1].is_ascii_alphabetic());
    Some(&rest[..next_key.unwrap_or(rest.len())])
}

fn json(text: &str) -> Result<(Item, Vec<Item>), Unreadable> {
    let count = text.matches("\"squares\"").count() as u32;
    if count > 1 {
        return Err(Unreadable::SeveralTours { count });
    }
    let version = field(text, "\"version\"")
        .and_then(|value| lex(value).into_iter().find(|token| token.kind == Kind::Number));
    if let Some(version) = version.filter(|version| version.value != 1) {
        return Err(Unreadable::NewerVersion { version: version.value as u32 });
    }
    let pairs_of = |key| pairs(field(text, key)?).filter(|pairs| !pairs.is_empty());
    let size = pairs_of("\"size\"").map(|pairs| pairs[0]);
    let (size, mut squares) = size.zip(pairs_of("\"squares\"")).ok_or(Unreadable::NoTourFound)?;
    // A whole tour that says it is closed claims a move home.
    let is_whole = squares.len() as i64 == i64::from(size.0) * i64::from(size.1);
    if is_whole && field(text, "\"closed\"").is_some_and(|value| value.contains("true")) {
        squares.push(squares[0]);
    }
    Ok((size, squares))
}

/// Each stroke begins where the last ended, and gives its moves in hundredths of a square.
fn svg(text: &str) -> Option<(Item, Vec<Item>)> {
    let &(width, height) = pairs(value(text, "viewBox=\"")?)?.get(1)?;
    let mut items = Vec::new();
    for stroke in text.split("<path stroke=").skip(1) {
        let mut at = (0i32, 0i32);
        for (i, (right, down)) in pairs(value(stroke, " d=\"m")?)?.into_iter().enumerate() {
            at = (at.0.checked_add(down)?, at.1.checked_add(right)?);
            let item = (at.0.div_euclid(100), at.1.div_euclid(100));
            if i > 0 || items.last() != Some(&item) {
                items.push(item);
            }
        }
    }
    (!items.is_empty()).then_some(((height / 100, width / 100), items))
}
