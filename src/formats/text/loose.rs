//! The text between headed boards: words, codes, and layouts that have no header.

use super::doubt::{self, Shape};
use super::draft::Draft;
use super::header::Header;
use super::line::{Line, is_cell, is_invisible, is_mine, is_number, uncommented};
use super::{codes, line};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;

/// It bounds the memory that a text can ask for, at far more than any board and its words need.
const MOST_LINES: usize = 100_000;
/// Three dots alone are punctuation.
const ELLIPSIS: &str = "...";

/// The lines from one fence to the next.
struct Passage {
    fenced: bool,
    lines: Vec<Line>,
}

#[derive(Default)]
pub(super) struct Loose {
    passages: Vec<Passage>,
    lines: usize,
    fenced: bool,
    /// The width of the headed board that the first passage follows.
    width_above: Option<usize>,
    pub found: codes::Found,
}

impl Loose {
    pub fn push(&mut self, line: Line) -> Result<(), FormatError> {
        self.lines += 1;
        if self.lines > MOST_LINES {
            return Err(line.fault(phrase!("text-too-many-lines")));
        }
        match self.passages.last_mut().filter(|last| last.fenced == self.fenced) {
            Some(passage) => passage.lines.push(line),
            None => self.passages.push(Passage { fenced: self.fenced, lines: vec![line] }),
        }
        Ok(())
    }

    pub fn fence(&mut self) {
        self.fenced = !self.fenced;
        self.passages.pop_if(|last| last.lines.is_empty());
        if self.passages.is_empty() {
            self.width_above = None;
        }
        self.passages.push(Passage { fenced: self.fenced, lines: Vec::new() });
    }

    /// Notes that a headed board has just ended.
    pub fn follow_headed(&mut self, width: usize) {
        self.passages.clear();
        self.width_above = Some(width);
    }

    pub fn last_line(&self) -> Option<&Line> {
        self.passages.last()?.lines.last()
    }

    /// Takes the boards out of what has been gathered, in order.
    pub fn settle(&mut self) -> Result<Vec<Document>, FormatError> {
        let mut passages = std::mem::take(&mut self.passages);
        self.lines = 0;
        for passage in &mut passages {
            codes::take(&mut passage.lines, &mut self.found)?;
        }
        if let Some((width, passage)) = self.width_above.take().zip(passages.first()) {
            check_below_headed(&passage.lines, width)?;
        }
        let widths: Vec<_> = passages.iter().map(|passage| width(&passage.lines)).collect();
        let several = widths.iter().flatten().count() > 1;
        for (index, Passage { fenced, lines }) in passages.iter().enumerate() {
            let Some(width) = widths[index] else {
                let beside = widths[index.saturating_sub(1)..].iter().take(3).flatten();
                check_words(lines, &beside.copied().collect::<Vec<_>>())?;
                continue;
            };
            let (first_row, layout) = layout(lines, width)?;
            if several && !fenced {
                return Err(FormatError::at(first_row, phrase!("text-one-or-several")));
            }
            self.found.boards.push((first_row, layout));
        }
        self.found.boards.sort_by_key(|&(line, _)| line);
        Ok(self.found.boards.drain(..).map(|(_, board)| board).collect())
    }

    /// Why a line that is mostly cells is no row, for a text in which no board is found.
    pub fn nearest_miss(&self) -> Option<FormatError> {
        let mostly_cells = |line: &&Line| {
            !line.is_comment() && 2 * line.row.matches(is_cell).count() >= line.row.chars().count()
        };
        let line = self.passages.iter().flat_map(|passage| &passage.lines).find(mostly_cells)?;
        Draft::unheaded(line.number, line.row.len()).push(line.number, &line.row).err()
    }
}

fn check_below_headed(lines: &[Line], width: usize) -> Result<(), FormatError> {
    let next = lines.iter().find(|line| !line.is_comment());
    let next = next.filter(|next| next.row != ELLIPSIS && doubt::is_nearly_row(next, width));
    let extra = next.or_else(|| lines.iter().find(|line| line.is_row_of(width)));
    extra.map_or(Ok(()), |line| Err(line.fault(phrase!("text-extra-row"))))
}

/// The width of the layout in `lines`, going by the row that is least like anything else.
fn width(lines: &[Line]) -> Option<usize> {
    let signs: [fn(&str) -> bool; 4] = [
        |row| row.contains(is_mine) && row.contains('.') && !row.contains(is_number),
        |row| row.contains('.') && !row.contains(is_number),
        |row| row.contains(is_mine) && row.contains(|symbol| is_number(symbol) || symbol == 'S'),
        |row| row == "*",
    ];
    let rows = || lines.iter().filter(|line| line.is_cells() && !line.row.contains(line::is_covered));
    if rows().nth(1).is_none() && rows().all(|line| line.row == ELLIPSIS) {
        return None;
    }
    // A lone star is a bullet, unless other cells stand with it.
    let signs = &signs[..if rows().any(|line| line.row.len() == 1 && line.row != "*") { 4 } else { 3 }];
    signs.iter().find_map(|sign| rows().find(|line| sign(&line.row))).map(|line| line.row.len())
}

/// Refuses what may be left of a board among `lines`, which hold no layout, but may adjoin some.
fn check_words(lines: &[Line], widths_beside: &[usize]) -> Result<(), FormatError> {
    check_headers(lines)?;
    let mut above: Option<&Line> = None;
    for line in lines.iter().filter(|line| !line.is_comment()) {
        let stacked = above.filter(|above| {
            line.is_cells()
                && above.is_row_of(line.row.len())
                && !(doubt::is_rule(line) && doubt::is_rule(above))
        });
        if let Some(first) = stacked.or(doubt::is_position_row(line).then_some(line)) {
            return Err(first.fault(phrase!("text-needs-header")));
        }
        if doubt::holds_some_row(line) || widths_beside.iter().any(|&width| doubt::is_nearly_row(line, width))
        {
            return Err(line.fault(phrase!("text-may-be-row")));
        }
        above = Some(line);
    }
    Ok(())
}

/// A faulty header that could also be a row with `x` for a mine has waited until now.
fn check_headers(lines: &[Line]) -> Result<(), FormatError> {
    lines.iter().try_for_each(|line| match Header::parse(&line.row) {
        Some(Err(cause)) => Err(line.fault(cause)),
        _ => Ok(()),
    })
}

/// The layout whose rows are `width` wide, and the line that it begins on.
fn layout(lines: &[Line], width: usize) -> Result<(usize, Document), FormatError> {
    let first = lines.iter().position(|line| line.is_row_of(width)).unwrap_or_default();
    let last = lines.iter().rposition(|line| line.is_row_of(width)).unwrap_or_default();
    let (above, block, below) = (&lines[..first], &lines[first..=last], &lines[last + 1..]);
    let shape = Shape { width, numbered: block.iter().any(|line| line.row.contains(is_number)) };
    // Such a line alone is far more often a header than a row.
    let as_header =
        |fault| if shape.numbered { check_headers(&block[..1]).err() } else { None }.unwrap_or(fault);

    check_headers(above)?;
    let titled = above.iter().any(|line| !line.is_cells());
    let is_underline = |line: &Line| {
        titled && doubt::is_rule(line) && line.row.len() > 2 && line.row.len().abs_diff(width) > 1
    };
    let comments = block.iter().filter(|line| line.is_comment());
    let outside = above.iter().filter(|line| !is_underline(line)).chain(comments).chain(below);
    let mut draft = Draft::unheaded(block[0].number, width);
    for line in block.iter().filter(|line| !line.is_comment()) {
        draft.push(line.number, &line.row).map_err(as_header)?;
    }
    for line in outside {
        if shape.may_fit(line) || doubt::holds_some_row(line) || doubt::is_position_row(line) {
            return Err(as_header(doubtful(line, width)));
        }
    }
    check_edges(block, !above.is_empty(), !below.is_empty())?;
    check_spacing(block)?;
    Ok((block[0].number, draft.build().map_err(as_header)?))
}

/// Says what is wrong with `line` as a row, if it has the look of one.
fn doubtful(line: &Line, width: usize) -> FormatError {
    let slips = line.row.chars().filter(|&symbol| !is_cell(symbol)).count();
    let as_row = Draft::unheaded(line.number, width).push(line.number, &line.row).err();
    as_row
        .filter(|_| slips < 2 && !line.is_comment())
        .unwrap_or_else(|| line.fault(phrase!("text-may-be-row")))
}

/// Refuses rows that can be told apart from decoration, or from the next board's, only by a header.
fn check_edges(block: &[Line], words_above: bool, words_below: bool) -> Result<(), FormatError> {
    let parts = block.chunk_by(|_, next| !next.after_blank).flat_map(|part| part.split(Line::is_comment));
    let heights: Vec<_> = parts.map(<[Line]>::len).filter(|&rows| rows > 0).collect();
    let (first, last) = (&block[0], &block[block.len() - 1]);
    if heights.len() > 1 && heights.iter().all(|&rows| rows > 2) {
        return Err(first.fault(phrase!("text-one-or-several")));
    }
    let double_spaced = heights.iter().all(|&rows| rows == 1);
    for (edge, height, words) in [(first, heights.first(), words_above), (last, heights.last(), words_below)]
    {
        if edge.row.chars().all(is_mine) && (words || (height == Some(&1) && !double_spaced)) {
            return Err(edge.fault(phrase!("text-rule-or-row")));
        }
    }
    Ok(())
}

/// Refuses cells that are spaced as joined rows are, or as the items of a list.
fn check_spacing(block: &[Line]) -> Result<(), FormatError> {
    let is_grouped = |text: &str| {
        let mut groups = uncommented(text).split(is_invisible).filter(|group| !group.is_empty());
        groups.clone().count() > 1 && groups.any(|group| line::row(group).len() > 1)
    };
    let is_list_item = |line: &Line| {
        let item = line.text.strip_prefix('*').filter(|item| item.starts_with(is_invisible));
        line.is_comment() || (item.is_some() && is_grouped(&line.text))
    };
    match block {
        [only] if is_grouped(&only.text) => Err(only.fault(phrase!("text-rows-joined"))),
        [first, ..] if block.iter().all(is_list_item) => Err(first.fault(phrase!("text-bullet-or-mine"))),
        _ => Ok(()),
    }
}
