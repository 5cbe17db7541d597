//! The text between headed boards: words, codes, and blocks of rows that have no header.

use super::codes;
use super::doubt::{self, is_rule};
use super::draft::Draft;
use super::gaps::{self, Spaced};
use super::line::{self, Line, is_invisible, is_number, uncommented};
use super::meaning::{Symbols, is_cell};
use super::setting::{self, Setting};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;
use crate::rules::{Grid, Position};

/// It bounds the memory that a text can ask for, at far more than any board and its words need.
const MOST_LINES: usize = 100_000;

#[derive(Default)]
pub(super) struct Loose {
    /// The lines from one fence to the next, and whether they lie inside one.
    passages: Vec<(bool, Vec<Line>)>,
    lines: usize,
    /// The same lines with their spaces, where they could be rows.
    spaced: Vec<Spaced>,
    fenced: bool,
    code_is_open: bool,
    /// The width of the headed board that the first passage follows.
    pub width_above: Option<usize>,
    pub found: codes::Found,
}

impl Loose {
    pub fn push(&mut self, line: Line) -> Result<(), FormatError> {
        self.lines += 1;
        self.code_is_open = self.is_in_code(&line) || line.text.contains("ms1");
        match self.passages.last_mut() {
            _ if self.lines > MOST_LINES => return Err(line.fault(phrase!("text-too-many-lines"))),
            Some((_, lines)) => lines.push(line),
            None => self.passages.push((self.fenced, vec![line])),
        }
        Ok(())
    }

    pub fn fence(&mut self) {
        self.fenced = !self.fenced;
        self.passages.pop_if(|(_, lines)| lines.is_empty());
        self.width_above.take_if(|_| self.passages.is_empty());
        self.passages.push((self.fenced, Vec::new()));
    }

    /// Whether `next` may be the rest of a share code that was wrapped.
    pub fn is_in_code(&self, next: &Line) -> bool {
        self.code_is_open && !next.after_blank && !next.text.contains(' ')
    }

    pub fn last_line(&self) -> Option<&Line> {
        self.passages.last()?.1.last()
    }

    /// Whether `line` goes on from a row with spaces in it. Then `1 2 1` is another such row, and no size.
    pub fn has_spaced_row_above(&self, line: &Line) -> bool {
        let mut latest = self.spaced.iter().rev().take_while(|spaced| spaced.number + 1 >= line.number);
        latest.any(|spaced| spaced.is_spaced_row_above(line.number))
    }

    pub fn push_spaced(&mut self, line: Spaced) {
        if self.spaced.len() < MOST_LINES {
            self.spaced.push(line);
        }
    }

    /// Drops what has been gathered.
    pub fn forget(&mut self) {
        *self = Self { fenced: self.fenced, found: std::mem::take(&mut self.found), ..Self::default() };
        self.found.boards.clear();
    }

    /// Refuses a row that follows straight on from a headed board.
    pub fn check_for_extra_row(&mut self) -> Result<(), FormatError> {
        let (Some(width), Some((_, lines))) = (self.width_above.take(), self.passages.first()) else {
            return Ok(());
        };
        let next = lines.iter().find(|line| !line.is_comment()).filter(|next| next.row != "...");
        refuse(next.filter(|next| doubt::is_nearly_row(next, width)), phrase!("text-extra-row"))
    }

    /// Takes the boards out of what has been gathered, in order, each with its first line.
    pub fn settle(&mut self, expects_a_position: bool) -> Result<Vec<(usize, Document)>, FormatError> {
        let boards = self.find_boards(expects_a_position);
        self.forget();
        boards
    }

    /// Puts the rows of each board that has gaps for tiles in place of the same lines without them.
    fn fill_gaps(&mut self) -> Result<(), FormatError> {
        for rows in gaps::boards(&self.spaced)? {
            let numbers = rows[0].number..=rows[rows.len() - 1].number;
            let is_replaced = |line: &Line| numbers.contains(&line.number);
            if let Some((_, lines)) =
                self.passages.iter_mut().find(|(_, lines)| lines.iter().any(is_replaced))
            {
                lines.retain(|line| !is_replaced(line));
                lines.extend(rows);
                lines.sort_by_key(|line| line.number);
            }
        }
        Ok(())
    }

    fn find_boards(&mut self, expects_a_position: bool) -> Result<Vec<(usize, Document)>, FormatError> {
        self.fill_gaps()?;
        let mut passages = std::mem::take(&mut self.passages);
        for (_, lines) in &mut passages {
            codes::take(lines, &mut self.found)?;
        }
        let blocks: Vec<_> = passages.iter().map(|(_, lines)| block(lines, expects_a_position)).collect();
        let several = blocks.iter().filter(|rows| !rows.is_empty()).count() > 1;
        for (index, ((fenced, lines), rows)) in passages.iter().zip(&blocks).enumerate() {
            let Some(first) = rows.first() else {
                let beside =
                    || blocks[index.saturating_sub(1)..].iter().take(3).filter_map(|rows| rows.first());
                let is_stray = |line: &&Line| {
                    doubt::holds_some_row(line)
                        || beside().any(|row| doubt::is_nearly_row(line, row.row.len()))
                };
                refuse(lines.iter().find(is_stray), phrase!("text-may-be-row"))?;
                continue;
            };
            self.found.boards.push((first.number, board(lines, rows)?));
            refuse(Some(*first).filter(|_| several && !fenced), phrase!("text-one-or-several"))?;
        }
        self.found.boards.sort_by_key(|&(line, _)| line);
        Ok(std::mem::take(&mut self.found.boards))
    }
}

fn refuse(line: Option<&Line>, cause: crate::locale::Phrase) -> Result<(), FormatError> {
    line.map_or(Ok(()), |line| Err(line.fault(cause)))
}

fn is_mostly_cells(line: &Line) -> bool {
    !line.is_comment() && 3 * line.row.matches(is_cell).count() >= 2 * line.row.chars().count()
}

/// From the first to the last row of the width that most rows have, without the comments.
fn block(lines: &[Line], expects_a_position: bool) -> Vec<&Line> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.is_comment()).collect();
    let runs = lines.chunk_by(|a, b| {
        is_mostly_cells(a) && is_mostly_cells(b) && a.row.chars().count() == b.row.chars().count()
    });
    let is_board = |run: &&[&Line]| match run {
        [only] => {
            doubt::is_plainly_row(&only.row)
                || (expects_a_position && only.is_cells())
                || (only.row.len() > Grid::MAX_SIDE.into() && only.is_cells())
        }
        _ => run.iter().any(|line| line.is_cells()) && !run.iter().all(|line| is_rule(line, "-_*#")),
    };
    let best =
        runs.filter(is_board).max_by_key(|run| (run.len(), run[0].row.contains('.'), run[0].row.len()));
    let Some(best) = best else { return Vec::new() };
    let has_dashes = best.iter().any(|line| line.row.contains(['-', '_']) && !is_rule(line, "-_"));
    let is_row =
        |line: &&Line| line.is_row_of(best[0].row.chars().count()) && (has_dashes || !is_rule(line, "-_"));
    lines
        .iter()
        .position(is_row)
        .zip(lines.iter().rposition(is_row))
        .map_or(vec![best[0]], |(first, last)| lines[first..=last].to_vec())
}

/// The board whose `rows` are among `lines`, unless another line may belong to it, or one of them may not.
fn board(lines: &[Line], rows: &[&Line]) -> Result<Document, FormatError> {
    let (first, last, width) = (rows[0], rows[rows.len() - 1], rows[0].row.len());
    let mut draft = Draft::unheaded(first.number, width);
    rows.iter().try_for_each(|line| draft.push(line.number, &line.row))?;
    let above = &lines[..lines.iter().position(|line| std::ptr::eq(line, first)).unwrap_or(0)];
    let below = &lines[lines.iter().position(|line| std::ptr::eq(line, last)).map_or(0, |at| at + 1)..];
    let (total, above) = match above {
        [rest @ .., line] if let Some(total) = total_on(line, rows, &draft) => (Some(total), rest),
        _ => (None, above),
    };
    let is_titled = above.iter().any(|line| !line.is_cells());
    let is_underline = |line: &&Line| {
        is_titled && is_rule(line, "*") && line.row.len() > 2 && line.row.len().abs_diff(width) > 1
    };
    let mut outside = above.iter().filter(|line| !is_underline(line)).chain(below);
    if let Some(line) = outside.find(|line| doubt::may_fit(rows, line) || doubt::holds_some_row(line)) {
        if is_mostly_cells(line) {
            draft.push(line.number, &line.row)?;
        }
        return Err(line.fault(phrase!("text-may-be-row")));
    }

    let heights: Vec<_> = rows.chunk_by(|_, next| !next.after_blank).map(<[_]>::len).collect();
    refuse(
        Some(first).filter(|_| heights.len() > 1 && heights.iter().all(|&rows| rows > 2)),
        phrase!("text-one-or-several"),
    )?;
    let stands_apart = |height: Option<&usize>| height == Some(&1) && heights.iter().any(|&rows| rows > 1);
    for (edge, height, beyond) in [(first, heights.first(), above), (last, heights.last(), below)] {
        refuse(
            Some(edge).filter(|_| is_rule(edge, "*") && (!beyond.is_empty() || stands_apart(height))),
            phrase!("text-rule-or-row"),
        )?;
    }

    let is_grouped = |line: &Line| {
        let mut groups = uncommented(&line.text).split(is_invisible).filter(|group| !group.is_empty());
        groups.clone().count() > 1
            && groups.any(|group| {
                line::symbols(group).all(is_cell) && group.is_ascii() && group.len() > 1 && group != "-1"
                    || group.contains('…')
            })
    };
    refuse(Some(first).filter(|_| rows.len() == 1 && is_grouped(first)), phrase!("text-rows-joined"))?;
    refuse(
        Some(first).filter(|_| rows.iter().all(|line| line.text.starts_with("* ") && is_grouped(line))),
        phrase!("text-bullet-or-mine"),
    )?;
    let board = draft.build()?;
    match total {
        Some(total) => setting::set(board, Setting::Total(total)).map_err(|cause| first.fault(cause)),
        None => Ok(board),
    }
}

/// The mine total, if `line` has that alone, and cannot be one of the `rows` below it with a slip.
fn total_on(line: &Line, rows: &[&Line], draft: &Draft) -> Option<u32> {
    let total: u32 = line.text.parse().ok().filter(|_| !line.text.starts_with(['0', '+']))?;
    let is_spaced = rows[0].text.len() > rows[0].row.len() + 1;
    let is_unlike_a_row = is_spaced || line.text.len() + 1 < draft.width;
    let fits = match draft.build().ok()? {
        Document::Position(position) => (total as usize) < position.grid().area(),
        // The start of a row of numbers could be the count by chance.
        layout => {
            setting::total_of(&layout) == Some(total) && !rows.iter().any(|row| row.row.contains(is_number))
        }
    };
    (is_unlike_a_row && fits).then_some(total)
}

/// For a text that is refused: its longest run of rows as a position, with whatever is unclear hidden.
pub(super) fn guess(text: &str) -> Option<Position> {
    let lines = line::lines(text).take(MOST_LINES).map(|text| Line::new(0, line::unquoted(text), false));
    let lines: Vec<_> = lines
        .filter(|line| !line.is_comment() && super::header::Header::parse(&line.row).is_none())
        .collect();
    let rows =
        lines.split(|line| !is_mostly_cells(line)).max_by_key(|run| run.len()).filter(|run| run.len() > 1)?;
    let mut widths: Vec<_> = rows.iter().map(|line| line.row.chars().count()).collect();
    widths.sort_unstable();
    let grid = Grid::new(widths[widths.len() / 2] as u64, rows.len() as u64).ok()?;
    let padded =
        rows.iter().flat_map(|line| line.row.chars().chain(std::iter::repeat('?')).take(grid.width().into()));
    let cells: Vec<_> = padded.map(|symbol| if is_cell(symbol) { symbol as u8 } else { b'?' }).collect();
    cells.iter().any(|&symbol| is_number(symbol.into())).then(|| Symbols { grid, cells }.guess())
}
