//! Text boards: layouts of `.`, `*` and `S`, and positions of `0` to `8`, `H` and `F`.

use super::{Document, FormatError};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Layout, Position, Seen, SpecError};

/// A layout's rows of `.` and `*`.
pub(crate) fn rows(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let symbol = |x, y| if layout.is_mine(Cell::new(x, y)) { '*' } else { '.' };
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A layout with its header, and `S` on its start.
pub(crate) fn write_layout(layout: &Layout) -> String {
    let mut rows = rows(layout);
    if let Some(Cell { x, y }) = layout.start() {
        rows[usize::from(y)].replace_range(usize::from(x)..=usize::from(x), "S");
    }
    format!("{}x{}\n{}\n", layout.grid(), layout.mine_count(), rows.join("\n"))
}

/// A position in the `.mine` format.
pub(crate) fn write_position(position: &Position) -> String {
    let mut text = format!("{}x{}\n", position.grid(), position.mines());
    for row in position.cells().chunks(position.grid().width().into()) {
        text.extend(row.iter().map(|seen| match seen {
            Seen::Hidden => 'H',
            Seen::Flagged => 'F',
            Seen::Open(number) => char::from(b'0' + number),
        }));
        text.push('\n');
    }
    text
}

/// Every board in `text`, of which there is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Document>, FormatError> {
    let mut reader = Reader::default();
    let mut boards = Vec::new();
    reader.feed(text, &mut boards)?;
    boards.extend(reader.finish()?);
    Ok(boards)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Layout,
    Position,
}

impl Kind {
    fn of(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '*' | 'S' => Some(Self::Layout),
            '0'..='8' | 'H' | 'F' => Some(Self::Position),
            _ => None,
        }
    }

    /// The kind of board that `row` could belong to.
    fn of_row(row: &str) -> Option<Self> {
        let kind = Self::of(row.chars().next()?)?;
        row.chars().all(|symbol| Self::of(symbol) == Some(kind)).then_some(kind)
    }
}

/// The rows gathered so far for one board.
struct Draft {
    first_line: usize,
    header: Option<(Grid, u64)>,
    kind: Option<Kind>,
    width: usize,
    cells: Vec<u8>,
    has_start: bool,
    /// The heights of the blocks that blank lines separate.
    blocks: Vec<usize>,
}

/// Reads boards a line at a time, so that a headed one is ready as soon as its last row is.
#[derive(Default)]
pub(crate) struct Reader {
    line: usize,
    after_blank: bool,
    draft: Option<Draft>,
    /// The width of the last board finished.
    last_width: Option<usize>,
    /// A line passed over as a title that may be a faulty row. A header after it clears the doubt.
    doubt: Option<FormatError>,
    /// The first line that looks like a position's row with no header above it.
    unheaded_position: Option<usize>,
}

impl Reader {
    /// Takes whole lines, and adds to `boards` those that they complete.
    pub fn feed(&mut self, text: &str, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
            self.line += 1;
            boards.extend(self.take_line(line)?);
        }
        Ok(())
    }

    /// Ends the input, which completes a layout that has no header.
    pub fn finish(mut self) -> Result<Option<Document>, FormatError> {
        match (self.draft.take(), self.last_width, self.unheaded_position) {
            (Some(draft), ..) => self.complete(draft).map(Some),
            (None, Some(_), _) => Ok(None),
            (None, None, Some(line)) => Err(FormatError::at(line, phrase!("text-needs-header"))),
            (None, None, None) => Err(self.doubt.unwrap_or_else(|| phrase!("text-no-board").into())),
        }
    }

    fn take_line(&mut self, line: &str) -> Result<Option<Document>, FormatError> {
        let content = line.split('#').next().unwrap_or_default();
        let is_invisible = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
        // One cell more than the limit is enough to refuse the row.
        let visible = content.chars().filter(|&c| !is_invisible(c)).take(usize::from(Grid::MAX_SIDE) + 1);
        let row: String = visible.map(|c| c.to_ascii_uppercase()).collect();
        if row.is_empty() {
            self.after_blank |= content.len() == line.len();
            return Ok(None);
        }
        let here = self.line;
        let error = |cause| FormatError::at(here, cause);

        if let Some(header) = header(&row) {
            let header = header.map_err(error)?;
            // A row of stars above a header is a title's decoration.
            let earlier =
                self.draft.take().filter(|draft| draft.header.is_some() || draft.cells.contains(&b'.'));
            let finished = earlier.map(|draft| self.complete(draft)).transpose()?;
            self.doubt = None;
            self.draft = Some(Draft::new(here, Some(header), header.0.width().into()));
            return Ok(finished);
        }
        let only_stars =
            |draft: &Draft| draft.header.is_none() && draft.cells.iter().all(|&cell| cell == b'*');
        if self.draft.as_ref().is_some_and(only_stars) && Kind::of_row(&row).is_none() {
            self.draft = None;
            self.doubt = Some(error(bad_symbol(&row, Kind::Layout)));
        }
        if self.draft.is_none() && !self.begin_unheaded(&row).map_err(error)? {
            return Ok(None);
        }
        let after_blank = std::mem::take(&mut self.after_blank);
        if let Some(draft) = &mut self.draft {
            draft.push(&row, after_blank).map_err(error)?;
        }
        let full = self
            .draft
            .take_if(|draft| draft.header.is_some_and(|(grid, _)| grid.area() == draft.cells.len()));
        full.map(|draft| self.complete(draft)).transpose()
    }

    /// Starts a layout if `row` is one's first, and otherwise passes over it as a title.
    fn begin_unheaded(&mut self, row: &str) -> Result<bool, Phrase> {
        match Kind::of_row(row) {
            Some(_) if self.last_width == Some(row.len()) => return Err(phrase!("text-extra-row")),
            Some(Kind::Layout) => self.draft = Some(Draft::new(self.line, None, row.len())),
            Some(Kind::Position) => {
                self.unheaded_position.get_or_insert(self.line);
            }
            None if row.matches(['.', '*']).count() * 2 >= row.chars().count() => {
                self.doubt.get_or_insert(FormatError::at(self.line, bad_symbol(row, Kind::Layout)));
            }
            None => {}
        }
        Ok(self.draft.is_some())
    }

    fn complete(&mut self, draft: Draft) -> Result<Document, FormatError> {
        if let Some(doubt) = self.doubt.take() {
            return Err(doubt);
        }
        self.last_width = Some(draft.width);
        draft.build().map_err(|cause| FormatError::at(draft.first_line, cause))
    }
}

impl Draft {
    fn new(first_line: usize, header: Option<(Grid, u64)>, width: usize) -> Self {
        Self {
            first_line,
            header,
            kind: None,
            width,
            cells: Vec::new(),
            has_start: false,
            blocks: Vec::new(),
        }
    }

    fn push(&mut self, row: &str, after_blank: bool) -> Result<(), Phrase> {
        let kind = *self.kind.get_or_insert_with(|| row.chars().find_map(Kind::of).unwrap_or(Kind::Layout));
        if Kind::of_row(row) != Some(kind) {
            return Err(bad_symbol(row, kind));
        }
        let limit = usize::from(Grid::MAX_SIDE);
        if row.len() > limit || self.cells.len() / self.width == limit {
            return Err(phrase!("text-too-large"));
        }
        if row.len() != self.width {
            return Err(phrase!("text-row-width", found = row.len(), expected = self.width));
        }
        for _ in row.matches('S') {
            if std::mem::replace(&mut self.has_start, true) {
                return Err(phrase!("text-two-starts"));
            }
        }
        match self.blocks.last_mut() {
            Some(height) if !after_blank => *height += 1,
            _ => self.blocks.push(1),
        }
        self.cells.extend(row.bytes());
        Ok(())
    }

    fn build(&self) -> Result<Document, Phrase> {
        let height = self.cells.len() / self.width;
        let found = self.cells.iter().filter(|&&cell| cell == b'*').count() as u64;
        let (grid, mines) = match self.header {
            Some(header) => header,
            None if self.blocks.len() > 1 && self.blocks.iter().all(|&rows| rows > 2) => {
                return Err(phrase!("text-one-or-several"));
            }
            None => (Grid::new(self.width as u64, height as u64)?, found),
        };
        if height != usize::from(grid.height()) {
            return Err(phrase!("text-row-count", found = height, expected = grid.height()));
        }
        if self.kind == Some(Kind::Position) {
            return self.position(grid, mines).map(Document::Position);
        }
        if found != mines {
            return Err(phrase!("text-mine-count", found = found, expected = mines));
        }
        let start = self.cells.iter().position(|&cell| cell == b'S').map(|index| grid.cell(index));
        let layout = Layout::from_fn(grid, |cell| self.cells[grid.index(cell)] == b'*');
        super::playable(layout.with_start(start)).map(Document::Layout)
    }

    fn position(&self, grid: Grid, mines: u64) -> Result<Position, Phrase> {
        let hidden = self.cells.iter().filter(|cell| !cell.is_ascii_digit()).count();
        if mines > hidden as u64 {
            return Err(phrase!("text-too-few-hidden", mines = mines, hidden = hidden));
        }
        let mut position = Position::hidden(grid, mines as u32);
        for (cell, &symbol) in grid.cells().zip(&self.cells) {
            match symbol {
                b'H' => {}
                b'F' => position.set(cell, Seen::Flagged),
                digit => position.set(cell, Seen::Open(digit - b'0')),
            }
        }
        Ok(position)
    }
}

/// Reads `row` as `WIDTHxHEIGHTxMINES`; `None` if it is not meant as a header.
fn header(row: &str) -> Option<Result<(Grid, u64), Phrase>> {
    let separators = ['X', '×'];
    let numeric = row.chars().all(|c| c.is_ascii_digit() || c == '-' || separators.contains(&c));
    if !numeric || !row.contains(separators) || !row.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let numbers: Option<Vec<u64>> = row.split(separators).map(|part| part.parse().ok()).collect();
    Some(match numbers.as_deref() {
        Some(&[width, height, mines]) => {
            Grid::new(width, height).map(|grid| (grid, mines)).map_err(SpecError::into)
        }
        _ => Err(phrase!("text-bad-header")),
    })
}

fn bad_symbol(row: &str, kind: Kind) -> Phrase {
    let (before, symbol) =
        row.chars().enumerate().find(|&(_, c)| Kind::of(c) != Some(kind)).unwrap_or_default();
    let allowed = if kind == Kind::Layout { ". * S" } else { "0-8 H F" };
    phrase!("text-bad-symbol", symbol = symbol.to_string(), cell = before + 1, allowed = allowed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats;
    use crate::testing::layout;

    const TIDY: &str = "4x3x2\n*...\n..S.\n...*\n";

    fn sample() -> Document {
        Document::Layout(layout("*.../..../...*").with_start(Some(Cell::new(2, 1))))
    }

    #[test]
    fn boards_are_written_as_they_were_read() {
        for text in [TIDY, "4x3x2\nH100\nH111\nHHHF\n"] {
            let written = match read(text).unwrap().remove(0) {
                Document::Position(position) => write_position(&position),
                other => write_layout(other.layout().unwrap()),
            };
            assert_eq!(written, text);
        }
    }

    #[test]
    fn boards_are_read_as_people_save_them() {
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{TIDY}").encode_utf16().flat_map(bytes).collect()
        };
        let saved: Vec<Vec<u8>> = vec![
            TIDY.replace('\n', "\r\n").into(),
            TIDY.replace('\n', "\r").into(),
            TIDY.replace('\n', "  \n\n").into(),
            format!("\u{feff}{}", TIDY.trim_end()).into(),
            format!("*******\nMy board\n*******\n# from Tuesday\n{TIDY}").into(),
            [b"Caf\xe9\n", TIDY.as_bytes()].concat(),
            "4 X 3 X 2\n* . . .\n. . s . # start here\n.\t.\t.\t*".into(),
            "Puzzle 12\n*...\n..S.\n...*".into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ];
        for bytes in saved {
            let read = formats::read("board.txt", &bytes);
            assert_eq!(read, Ok(vec![sample()]), "{:?}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn a_headed_board_is_ready_at_its_last_row() {
        let mut boards = Vec::new();
        Reader::default().feed(TIDY, &mut boards).unwrap();
        assert_eq!(boards, [sample()]);
    }

    #[test]
    fn faults_name_their_line_and_cause() {
        let wide = ".".repeat(1001);
        for (text, expected) in [
            ("4x3x2\n*...\n..S\n...*", "line 3: this row has 3 cells, but the board is 4 wide"),
            ("4x3x3\n*...\n....\n...*", "line 1: the header promises 3 mines, but the rows hold 2"),
            ("4x3x2\n*...\n...*", "line 1: the header promises 3 rows, but 2 follow"),
            ("4x2x2\n*...\n...*\n....", "line 4: this row is one more than the header promised"),
            ("*.x.\n....\n...*", "line 1: cell 3 is “X”, but this board takes only . * S"),
            ("2x2x1\n*.\n1H", "line 3: cell 1 is “1”"),
            ("S*\n.S", "line 2: only one cell may be marked S"),
            ("H1\nHH", "line 1: a position needs a header"),
            ("9x9\n*.", "line 1: a header is WIDTHxHEIGHTxMINES"),
            ("2000x2x1", "line 1: a board cannot be 2000x2"),
            ("*.\n..\n..\n\n*.\n..\n..", "line 1: blank lines split these rows"),
            ("..\n..", "line 1: a board needs at least one mine"),
            (&wide, "line 1: a board has at most 1000 cells a side"),
            ("hello", "no board was found"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{text:?} gave {message:?}");
        }
    }
}
