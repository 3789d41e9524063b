//! Groups the rows of a text into blocks, and tries each block as a table.

use super::rows::{BLANK, MARGIN, Rows};
use super::{Counts, Grid, Table, Trouble, keep_better};
use crate::format::read::{SMALLEST_CLOSED, scan::Token, text::Text};

/// Rows of one shape make a block, and so does each part of it that empty lines or titles set apart.
/// So do parts of one height side by side, as MATLAB, R and pandas print a wide table. Rows of
/// unequal length are a table with gaps, if they are in columns, and otherwise a damaged one.
pub fn find(text: &Text, rows: Rows, in_columns: bool) -> Option<Table> {
    let (mut best, mut tours, mut panels) = (None, Vec::new(), Vec::new());
    let propose = |rows: Rows| table(text, rows, in_columns);
    let shape = |row: &[Token]| {
        let (start, end) = (row[0].at as usize, row[row.len() - 1].at as usize);
        let has_letters = text.has_letters(start..end.min(start + 100));
        (row.len(), has_letters && row.iter().all(|cell| cell.value > BLANK))
    };
    for block in rows.chunk_by(|a, b| in_columns || shape(a) == shape(b)) {
        let mut cuts = vec![0];
        for part in parts(text, block) {
            let table = propose(part);
            if let Some(it) = table.as_ref().filter(|it| it.is_convincing() && it.share > 50) {
                tours.push((it.range.clone(), it.steps, it.links + 1 == it.cells.len()));
            }
            keep_better(&mut best, table);
            panels.extend(Some(part).filter(|part| part.len() > 2));
            cuts.push(cuts[cuts.len() - 1] + part.len());
        }
        let twos = cuts.windows(3).map(|cuts| &block[cuts[0]..cuts[2]]);
        // Parts that have the same numbers are tours of their own.
        let joined = twos.chain((cuts.len() > 3).then_some(block)).filter_map(propose);
        for table in joined.filter(|it| it.repeats <= 2.max(it.steps / 8)) {
            keep_better(&mut best, Some(table));
        }
    }
    for panels in panels.chunk_by(|a, b| a.len() == b.len()) {
        keep_better(&mut best, side_by_side(text, panels));
    }
    let is_uneven = |part: &Rows| !in_columns && part.iter().any(|row| row.len() != part[0].len());
    let is_title = |row: &[Token], beside: &[Token]| {
        let near =
            (row[0].at as usize).saturating_sub(9)..text.bytes.len().min(row[0].at as usize + 9);
        2 * row.len() <= beside.len() && text.has_letters(near)
    };
    let untitled = rows.chunk_by(|a, b| !is_title(a, b) && !is_title(b, a));
    for part in untitled.flat_map(|rows| parts(text, rows)).filter(is_uneven) {
        let has_gaps = |it: &Table| it.has(MARGIN) && it.is_in_place();
        keep_better(&mut best, propose(part).filter(|it| it.is_uneven() || has_gaps(it)));
    }
    // A program may show its board at every step, and its one tour twice.
    let mut best = best?;
    let has_rival = tours.into_iter().any(|(range, steps, is_full)| {
        (steps == best.steps || is_full || range.start > best.range.end && 2 * steps > best.steps)
            && (range.end <= best.range.start || range.start >= best.range.end)
            && text.bytes[range] != text.bytes[best.range.clone()]
    });
    best.trouble = has_rival.then_some(Trouble::Rival).or(best.trouble);
    Some(best)
}

/// Cuts rows where more lines lie between them than mostly do.
fn parts<'a>(text: &Text, rows: Rows<'a>) -> impl Iterator<Item = Rows<'a>> {
    let spacing = |above: &[Token], below: &[Token]| {
        text.line_ends(above[above.len() - 1].at.max(below[0].at.saturating_sub(1000)), below[0].at)
    };
    let usual = median(rows.windows(2).take(99).map(|two| spacing(two[0], two[1])));
    rows.chunk_by(move |above, below| spacing(above, below) <= usual)
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

fn side_by_side(text: &Text, panels: &[Rows]) -> Option<Table> {
    // A page is not very wide.
    if !(2..100).contains(&panels.len()) || !(3..100).contains(&panels[0][0].len()) {
        return None;
    }
    let mut rows = vec![Vec::new(); panels[0].len()];
    for panel in panels {
        let has_labels = panel.windows(2).all(|two| two[0][0].value.abs_diff(two[1][0].value) == 1);
        for (row, cells) in rows.iter_mut().zip(*panel) {
            row.extend(&cells[usize::from(has_labels)..]);
        }
    }
    let rows = Vec::from_iter(rows.iter().map(Vec::as_slice));
    table(text, &rows, false).filter(|table| table.share > 90 && table.trouble.is_none())
}

/// The table in a block, unless its numbers repeat as coordinates do.
fn table(text: &Text, block: Rows, in_columns: bool) -> Option<Table> {
    let (counts, width) = (&Counts::of(block), block.iter().map(|row| row.len()).max()?);
    if 8 * counts.links() + 8 < counts.steps && counts.links() + 1 < SMALLEST_CLOSED
        || width * block.len() > 8 * counts.cells + 1000
    {
        return None;
    }
    let bounds = Grid { rows: block, width, counts }.bounds(text);
    let [rows, cols] = bounds.unwrap_or([0..block.len(), 0..width]);
    let (mut cells, rows) = (Vec::with_capacity(rows.len() * cols.len()), &block[rows]);
    for row in rows {
        let margin = Token { value: MARGIN, at: row.first()?.at };
        cells.extend(cols.clone().map(|col| *row.get(col).unwrap_or(&margin)));
    }
    // The counts of the block still hold unless labels were cut off or short rows were filled up.
    let is_whole = rows.len() == block.len() && cols.len() == width && cells.len() == counts.cells;
    let own = (!is_whole).then(|| Counts::of(&[&cells]));
    let mut table = Table::new(text, cells, cols.len(), own.as_ref().unwrap_or(counts));
    table.has_labels = rows.iter().all(|row| row.iter().take(cols.start).any(|it| it.value >= 0));

    let filled = |cells: &[Token]| cells.iter().filter(|cell| cell.value != MARGIN).count();
    let longest = rows.iter().map(|row| filled(row)).max()?;
    table.may_have_count = filled(rows[0]).min(filled(rows[rows.len() - 1])) + 1 < longest.min(5);
    // A row in columns may end early, and no row may have more labels than the others.
    let own = table.cells.chunks(cols.len());
    let length = |(row, own): (&&[Token], _)| {
        let lacking =
            if in_columns { 0 } else { cols.end.saturating_sub(row.len()).min(cols.len()) };
        cols.len() - lacking + filled(row) - filled(own)
    };
    let lengths = rows.iter().zip(own).map(length);
    let expected = median(lengths.clone());
    // A row may also end early, in a gap, if every number is then in its place.
    let is_in_last_column = |row: &[Token]| row[row.len() - 1].value > 0;
    let ends_in_gaps = table.is_in_place()
        && lengths.clone().max() == Some(cols.len())
        && (expected == cols.len() || table.cells.chunks(cols.len()).any(is_in_last_column));
    if let Some((odd, found)) =
        rows.iter().zip(lengths).find(|it| it.1 != expected && !ends_in_gaps)
    {
        let range = odd[0].at as usize..text.end_of(odd[odd.len() - 1].at);
        table.trouble =
            Some(Trouble::Uneven { range, found: found as u32, expected: expected as u32 });
    }
    let is_plausible = match in_columns {
        false => table.share > 75 || 2 * table.links + 2 >= table.steps,
        true if table.share <= 75 || table.trouble.is_some() => false,
        // Where we guess at the places of cells, a gap may be a step that we missed.
        true if table.has(MARGIN) => {
            let lines = text.line(table.range.start).start..text.line(table.range.end).end;
            table.share > 90 && table.is_complete() && !text.has_letters(lines)
        }
        true => table.links + 3 >= table.steps && (table.has(1) || table.has(2)),
    };
    let has_few_repeats = 2 * table.repeats < table.steps.max(1);
    (is_plausible
        && table.board.is_some()
        && (has_few_repeats || table.is_numbered_by_blocks(text)))
    .then_some(table)
}
