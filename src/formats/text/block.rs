//! The text between boards with headers: words, codes, and blocks of rows that have no header.

use super::codes::{self, EmbeddedBoards};
use super::doubt::{self, is_horizontal_rule};
use super::draft::BoardBuilder;
use super::gaps::{self, SpacedLine};
use super::header::Header;
use super::holes;
use super::line::{self, Line, TILDE_FENCE, is_invisible, is_number, without_comment};
use super::meaning::{SymbolGrid, is_cell_symbol, is_row_symbol};
use super::setting::{self, PendingSettings, Setting};
use crate::formats::{Document, FormatError, share};
use crate::locale::phrase;
use crate::rules::{BoardKind, Grid, Position};

/// It bounds the memory that a text can ask for, at far more than any board and its words need.
const MOST_LINES: usize = 100_000;

/// The lines gathered since the last board that had a header (a line such as `9x9x10`). They are searched for
/// boards with no header once they are all in.
#[derive(Default)]
pub(super) struct HeaderlessText {
    sections: Vec<Section>,
    line_count: usize,
    /// The same lines with their spaces, where they could be rows.
    with_spaces: Vec<SpacedLine>,
    /// The same lines whole, where they could be rows if `~` and `Q` are cells.
    possible_rows: Vec<Line>,
    /// Whether the next line is inside a code fence.
    is_fenced: bool,
    /// Whether a share code may go on from the last line to the next.
    is_in_share_code: bool,
    /// The width of the board with a header that the first section follows.
    pub previous_board_width: Option<usize>,
    pub embedded: EmbeddedBoards,
}

/// The lines from one code fence to the next. They hold at most one block of rows.
struct Section {
    is_fenced: bool,
    lines: Vec<Line>,
}

impl Section {
    /// From now on, `~` and `Q` on these lines are holes and silent tiles.
    fn allow_holes(&mut self) {
        for line in &mut self.lines {
            line.allow_holes();
        }
        // A row such as `#1Q#` was taken for a comment, and a comment is stored ahead of a line that is
        // still waiting to be judged as a header.
        self.lines.sort_by_key(|line| line.number);
    }
}

impl HeaderlessText {
    /// Adds `line` to the latest section, which is the lines since the last code fence. It also notes whether
    /// a share code (`ms1-…`) may run on into the next line. Too many lines are an error.
    pub fn push(&mut self, line: Line) -> Result<(), FormatError> {
        self.line_count += 1;
        self.is_in_share_code = self.may_continue_share_code(&line) || share::may_begin_in(&line.text);
        if self.line_count > MOST_LINES {
            return Err(line.error(phrase!("text-too-many-lines")));
        }
        match self.sections.last_mut() {
            Some(section) => section.lines.push(line),
            None => self.sections.push(Section { is_fenced: self.is_fenced, lines: vec![line] }),
        }
        Ok(())
    }

    /// Notes a Markdown code fence, or the like. It begins a new section: a group of lines that are all
    /// inside a fence or all outside one.
    pub fn toggle_code_fence(&mut self) {
        self.is_fenced = !self.is_fenced;
        self.sections.pop_if(|section| section.lines.is_empty());
        // If a fence comes straight after a board with a header, later lines cannot be extra rows of that
        // board. So its width is forgotten.
        if self.sections.is_empty() {
            self.previous_board_width = None;
        }
        self.sections.push(Section { is_fenced: self.is_fenced, lines: Vec::new() });
    }

    pub fn is_fenced(&self) -> bool {
        self.is_fenced
    }

    /// Whether `row` is as wide as the board with a header that has just ended, and comes straight after it.
    pub fn would_be_extra_row(&self, row: &Line) -> bool {
        self.sections.is_empty() && self.previous_board_width == Some(row.row.len())
    }

    /// Keeps a copy of a whole line that is a row if `~` and `Q` are cells. Lines past [`MOST_LINES`] are
    /// dropped.
    pub fn push_possible_row(&mut self, row: Line) {
        if self.possible_rows.len() < MOST_LINES {
            self.possible_rows.push(row);
        }
    }

    /// Whether `next` may be the rest of a share code that was wrapped.
    pub fn may_continue_share_code(&self, next: &Line) -> bool {
        self.is_in_share_code && !next.after_blank && !next.text.contains(' ')
    }

    /// The number of the last gathered line that looks like a row, or 0 if none does.
    pub fn last_row_number(&self) -> usize {
        let lines = self.sections.iter().flat_map(|section| &section.lines);
        let rows = lines.filter(|line| !line.is_comment() && line.row.chars().all(is_row_symbol));
        rows.map(|row| row.number).max().unwrap_or(0)
    }

    pub fn last_line(&self) -> Option<&Line> {
        self.sections.last()?.lines.last()
    }

    /// Whether `line` comes right after a row with spaces in it. If so, a line such as `1 2 1` is another
    /// such row, and not a board's size.
    pub fn has_spaced_row_above(&self, line: &Line) -> bool {
        let mut latest =
            self.with_spaces.iter().rev().take_while(|with_spaces| with_spaces.number + 1 >= line.number);
        latest.any(|with_spaces| with_spaces.is_spaced_row_above(line.number))
    }

    /// Keeps a copy of a line with its spaces intact, in case they turn out to stand for tiles. Lines past
    /// [`MOST_LINES`] are dropped.
    pub fn push_line_with_spaces(&mut self, line: SpacedLine) {
        if self.with_spaces.len() < MOST_LINES {
            self.with_spaces.push(line);
        }
    }

    /// Drops the gathered lines and the boards found in them. What concerns the whole text is kept: whether a
    /// code fence is open, the boards found in comments, and the count of cells.
    pub fn clear(&mut self) {
        let mut embedded = std::mem::take(&mut self.embedded);
        embedded.boards.clear();
        *self = Self { is_fenced: self.is_fenced, embedded, ..Self::default() };
    }

    /// Checks the line that follows a board with a header, such as `9x9x10`. If it looks like one more row of
    /// that board, the board has more rows than its header says, and that is an error.
    pub fn check_for_extra_row(&mut self) -> Result<(), FormatError> {
        let Some(width) = self.previous_board_width.take() else { return Ok(()) };
        let Some(section) = self.sections.first() else { return Ok(()) };
        if let Some(next) = section.lines.iter().find(|line| !line.is_comment())
            && next.row != "..."
            && doubt::is_nearly_row(next, width)
        {
            return Err(next.error(phrase!("text-extra-row")));
        }
        Ok(())
    }

    /// Finds the boards in the gathered lines, and then clears those. Each board comes with the number of its
    /// first line. `settings` are the lines such as `cut: left` that stand among them.
    pub fn take_boards(&mut self, settings: &PendingSettings) -> Result<Vec<(usize, Document)>, FormatError> {
        let boards = self.find_boards(settings);
        self.clear();
        boards
    }

    /// Finds the boards in the gathered lines that have spaces for some tiles, and replaces their lines with
    /// the same rows written in our usual symbols.
    fn rewrite_spaces_as_tiles(&mut self, settings: &PendingSettings) -> Result<(), FormatError> {
        for rows in gaps::boards(&self.with_spaces, settings)? {
            let numbers = rows[0].number..=rows[rows.len() - 1].number;
            let is_replaced = |line: &Line| numbers.contains(&line.number);
            let section = self.sections.iter_mut().find(|section| section.lines.iter().any(is_replaced));
            if let Some(Section { lines, .. }) = section {
                lines.retain(|line| !is_replaced(line));
                lines.extend(rows);
                lines.sort_by_key(|line| line.number);
            }
        }
        Ok(())
    }

    /// Finds the boards in the gathered lines, in order, each with the number of its first line.
    ///
    /// Share codes and links are taken out first. Then each section (the lines between two code fences) is
    /// searched for one block of rows. Several blocks are an error unless each is inside a fence, since they
    /// might be parts of one board. `settings` are the lines such as `tiling: hex` that stand among them.
    fn find_boards(&mut self, settings: &PendingSettings) -> Result<Vec<(usize, Document)>, FormatError> {
        // Boards that have spaces for some tiles are first rewritten in our usual symbols.
        self.rewrite_spaces_as_tiles(settings)?;
        let mut sections = std::mem::take(&mut self.sections);
        for section in &mut sections {
            codes::extract_boards(&mut section.lines, &mut self.embedded)?;
        }
        let mut boards = std::mem::take(&mut self.embedded.boards);

        let has_holes = holes::are_in_a_board(&self.possible_rows);
        if has_holes || settings.expects_another_kind() {
            for section in &mut sections {
                section.allow_holes();
            }
        }
        let expects_a_position = settings.expects_a_position();
        let rows_of_each: Vec<_> =
            sections.iter().map(|section| find_rows(&section.lines, expects_a_position)).collect();
        let has_rows = rows_of_each.iter().any(|rows| !rows.is_empty());
        if has_holes || (has_rows && settings.expects_another_kind()) {
            self.refuse_rows_split_at_fences()?;
        }
        let has_several = rows_of_each.iter().filter(|rows| !rows.is_empty()).count() > 1;
        for (index, (section, rows)) in sections.iter().zip(&rows_of_each).enumerate() {
            let Some(first) = rows.first() else {
                // This section has no board. It is an error if it has a line that may be a stray row of the
                // board in the section before or after it.
                let nearby = index.saturating_sub(1);
                refuse_stray_row(&section.lines, &rows_of_each[nearby..rows_of_each.len().min(nearby + 3)])?;
                continue;
            };
            let kind = settings.kind_at(first.number);
            boards.push((first.number, read_headerless_board(&section.lines, rows, kind)?));
            if has_several && !section.is_fenced {
                return Err(first.error(phrase!("text-one-or-several")));
            }
        }
        boards.sort_by_key(|&(line, _)| line);
        Ok(boards)
    }

    /// Refuses a possible row that has three tildes together. They were taken for a code fence, but may be
    /// holes, and only a header could tell.
    fn refuse_rows_split_at_fences(&self) -> Result<(), FormatError> {
        match self.possible_rows.iter().find(|row| row.text.contains(TILDE_FENCE)) {
            Some(row) => Err(row.error(phrase!("text-holes-or-fence"))),
            None => Ok(()),
        }
    }
}

/// Checks `lines` in which no board was found. It is an error if one of them looks like a row all the same,
/// since a code fence may have separated it from its board. `nearby_blocks` are the rows found on either side
/// of those fences.
fn refuse_stray_row(lines: &[Line], nearby_blocks: &[Vec<&Line>]) -> Result<(), FormatError> {
    for line in lines {
        let mut widths = nearby_blocks.iter().filter_map(|rows| rows.first()).map(|first| first.row.len());
        if doubt::contains_clear_row(line) || widths.any(|width| doubt::is_nearly_row(line, width)) {
            return Err(line.error(phrase!("text-may-be-row")));
        }
    }
    Ok(())
}

/// Whether at least two thirds of its symbols are cells.
fn is_mostly_cells(line: &Line) -> bool {
    !line.is_comment()
        && 3 * line.row.matches(|symbol| line.is_cell(symbol)).count() >= 2 * line.row.chars().count()
}

/// Picks out of `lines` the rows of a board that has no header (no size line such as `9x9x10`). The result is
/// empty if there is no board, and has no comments.
///
/// The longest run of lines of one width gives the board's width. The result reaches from the first row of
/// that width to the last, with any lines between. `expects_a_position` is true if a line such as `cut: left`
/// has announced a board. Then even a single row of cells counts as one.
fn find_rows(lines: &[Line], expects_a_position: bool) -> Vec<&Line> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.is_comment()).collect();
    let runs = lines.chunk_by(|a, b| {
        is_mostly_cells(a) && is_mostly_cells(b) && a.row.chars().count() == b.row.chars().count()
    });
    // Of runs that are equally long, one with a `.` is preferred, and then the widest.
    let best = runs
        .filter(|run| may_be_board(run, expects_a_position))
        .max_by_key(|run| (run.len(), run[0].row.contains('.'), run[0].row.len()));
    let Some(best) = best else { return Vec::new() };

    // A line of dashes is a row only in a board that uses dashes for cells.
    let is_dashes = |line: &Line| is_horizontal_rule(line, "-_");
    let uses_dashes = best.iter().any(|line| line.row.contains(['-', '_']) && !is_dashes(line));
    let width = best[0].row.chars().count();
    let is_row = |line: &&Line| line.is_row_of(width) && (uses_dashes || !is_dashes(line));
    match (lines.iter().position(is_row), lines.iter().rposition(is_row)) {
        (Some(first), Some(last)) => lines[first..=last].to_vec(),
        _ => vec![best[0]],
    }
}

/// Whether a `run` of consecutive lines of one width may be the rows of a board.
///
/// Several lines may be, if at least one has only cell symbols, and they are not all dividers such as
/// `-----`. A single line is easily just a word, so it needs more. It must be unmistakably a row, such as
/// `*..1`. Or it must have only cell symbols, in a text where a line such as `cut: left` has announced a
/// board (`expects_a_position`).
fn may_be_board(run: &[&Line], expects_a_position: bool) -> bool {
    if let [only] = run {
        // A line of cells that is too wide for any board is accepted here, so that the later error can say
        // that it is too wide.
        let is_too_wide = only.row.len() > usize::from(Grid::MAX_SIDE);
        return doubt::is_clearly_row(&only.row)
            || (only.has_only_cells() && (expects_a_position || is_too_wide));
    }
    run.iter().any(|line| line.has_only_cells()) && !run.iter().all(|line| is_horizontal_rule(line, "-_*#"))
}

/// Reads a board that has no header (no size line such as `9x9x10`), from the `rows` that were picked out of
/// `lines`. A number alone just above them may give its mine total.
///
/// With no header to say how many rows there are, a row could be lost or gained unnoticed. So it is an error
/// if another of the lines may be a row too, or if one of the rows may be something else, such as a divider.
fn read_headerless_board(lines: &[Line], rows: &[&Line], kind: BoardKind) -> Result<Document, FormatError> {
    let first = rows[0];
    let last = rows[rows.len() - 1];
    let mut builder = BoardBuilder::without_header(first.number, first.row.len());
    for line in rows {
        builder.push(line.number, &line.row)?;
    }

    let index_of = |row: &Line| lines.iter().position(|line| std::ptr::eq(line, row));
    let mut above = &lines[..index_of(first).unwrap_or(0)];
    let below = &lines[index_of(last).map_or(0, |index| index + 1)..];
    let total = above.last().and_then(|line| mine_total_on(line, rows, &builder, kind));
    if total.is_some() {
        above = &above[..above.len() - 1];
    }

    // A line outside the board that looks like a row is an error, since a row may have been lost.
    if let Some(line) = find_possible_row(rows, above, below) {
        // Trying it as a row gives a more exact error, such as that of a wrong width.
        if is_mostly_cells(line) {
            builder.push(line.number, &line.row)?;
        }
        return Err(line.error(phrase!("text-may-be-row")));
    }
    refuse_unclear_edges(rows, above, below)?;
    refuse_unclear_spacing(rows)?;

    let board = builder.build(kind)?;
    match total {
        Some(total) => {
            setting::apply_setting(board, Setting::Total(total)).map_err(|cause| first.error(cause))
        }
        None => Ok(board),
    }
}

/// The first line `above` or `below` a board's `rows` that may be one more of them, perhaps mistyped.
fn find_possible_row<'a>(rows: &[&Line], above: &'a [Line], below: &'a [Line]) -> Option<&'a Line> {
    // A line of stars above the board may be the underline of a title. It is skipped as one, unless it is
    // about as wide as the board, and so could be a row of mines.
    let width = rows[0].row.len();
    let has_title = above.iter().any(|line| !line.has_only_cells());
    let is_underline = |line: &Line| {
        has_title && is_horizontal_rule(line, "*") && line.row.len() > 2 && line.row.len().abs_diff(width) > 1
    };
    let mut outside = above.iter().filter(|line| !is_underline(line)).chain(below);
    outside.find(|line| doubt::may_be_mistyped_row(rows, line) || doubt::contains_clear_row(line))
}

/// Refuses `rows` if it is unclear where their board begins and ends. Either blank lines divide them into
/// groups that could each be a board, or the first or last row is all stars, and could be a divider rather
/// than a row of mines. `above` and `below` are the lines around the rows.
fn refuse_unclear_edges(rows: &[&Line], above: &[Line], below: &[Line]) -> Result<(), FormatError> {
    let first = rows[0];
    let last = rows[rows.len() - 1];
    // How many rows there are from each blank line to the next.
    let heights: Vec<_> = rows.chunk_by(|_, next| !next.after_blank).map(<[_]>::len).collect();
    if heights.len() > 1 && heights.iter().all(|&height| height > 2) {
        return Err(first.error(phrase!("text-one-or-several")));
    }
    // A first or last row of stars is in doubt if there is text beyond it, or if a blank line sets it apart.
    // Blank lines prove nothing if every row has one.
    let is_double_spaced = heights.iter().all(|&height| height == 1);
    for (edge, height, beyond) in [(first, heights.first(), above), (last, heights.last(), below)] {
        let stands_apart = height == Some(&1) && !is_double_spaced;
        if is_horizontal_rule(edge, "*") && (!beyond.is_empty() || stands_apart) {
            return Err(edge.error(phrase!("text-rule-or-row")));
        }
    }
    Ok(())
}

/// Refuses `rows` whose spaces can be read in two ways. A single row such as `*.. .*.` may be several rows
/// joined. If every row is like `* .*.`, the first star may be a list's bullet rather than a mine.
fn refuse_unclear_spacing(rows: &[&Line]) -> Result<(), FormatError> {
    let first = rows[0];
    if rows.len() == 1 && has_groups_of_cells(first) {
        return Err(first.error(phrase!("text-rows-joined")));
    }
    if rows.iter().all(|line| line.text.starts_with("* ") && has_groups_of_cells(line)) {
        return Err(first.error(phrase!("text-bullet-or-mine")));
    }
    Ok(())
}

/// Whether spaces divide `line` into groups, some with several cells, as in `*.. .*.`.
fn has_groups_of_cells(line: &Line) -> bool {
    let is_several_cells = |group: &str| {
        let has_only_cells = line::symbols(group).all(is_cell_symbol) && group.is_ascii();
        (has_only_cells && group.len() > 1 && group != "-1") || group.contains('…')
    };
    let mut groups = without_comment(&line.text).split(is_invisible).filter(|group| !group.is_empty());
    groups.clone().count() > 1 && groups.any(is_several_cells)
}

/// Reads `line`, which is just above a board's `rows`, as the board's mine total. `None` unless the line is a
/// number alone, cannot be a mistyped row, and suits the board. `builder` holds those same rows, ready to be
/// built into this `kind` of board.
fn mine_total_on(line: &Line, rows: &[&Line], builder: &BoardBuilder, kind: BoardKind) -> Option<u32> {
    if line.text.starts_with(['0', '+']) {
        return None;
    }
    let total: u32 = line.text.parse().ok()?;
    let rows_have_spaces = rows[0].text.len() > rows[0].row.len() + 1;
    let is_unlike_a_row = rows_have_spaces || line.text.len() + 1 < builder.width;
    let fits = match builder.build(kind).ok()? {
        Document::Position(position) => (total as usize) < position.grid().area(),
        // For a layout of mines, the number must be their count. If the rows have digits in them, the line
        // could be a broken row that equals the count by chance, so it is not accepted.
        layout => {
            setting::mine_total_of(&layout) == Some(total)
                && !rows.iter().any(|row| row.row.contains(is_number))
        }
    };
    if is_unlike_a_row && fits { Some(total) } else { None }
}

/// The best guess at the position in a text that could not be read. It takes the longest run of lines that
/// look like rows, and shortens or pads each to their median width. Symbols that are unclear become hidden
/// tiles. `None` unless there are at least two rows and a number.
pub(super) fn guess(text: &str) -> Option<Position> {
    // Line numbers and blank lines do not matter to a guess.
    let line_number = 0;
    let mut settings = PendingSettings::default();
    let mut lines = Vec::new();
    for text in line::lines(text).take(MOST_LINES).map(line::without_quote_marks) {
        if let Some((setting, _)) = Setting::parse(text) {
            settings.push(line_number, setting);
        }
        let mut line = Line::new(line_number, text);
        if !holes::is_like_fence(text) {
            line.allow_holes();
        }
        if !line.is_comment() && Header::parse(&line.row).is_none() {
            lines.push(line);
        }
    }
    let rows = lines.split(|line| !is_mostly_cells(line)).max_by_key(|run| run.len())?;
    if rows.len() < 2 {
        return None;
    }
    let mut widths: Vec<_> = rows.iter().map(|line| line.row.chars().count()).collect();
    widths.sort_unstable();
    let width = widths[widths.len() / 2];
    let grid =
        Grid::new(width as u64, rows.len() as u64).ok()?.with_kind(settings.kind_at(line_number)).ok()?;

    let padded = rows.iter().flat_map(|line| line.row.chars().chain(std::iter::repeat('?')).take(width));
    let cells = padded.map(|symbol| if is_row_symbol(symbol) { symbol as u8 } else { b'?' }).collect();
    let symbols = SymbolGrid { grid, cells };
    if symbols.has_numbers() { Some(symbols.guess()) } else { None }
}
