//! Reads text a line at a time, so that a headed board is ready as soon as its last row is.

use super::block::HeaderlessText;
use super::draft::BoardBuilder;
use super::gaps::SpacedLine;
use super::header::Header;
use super::line::{self, FENCES, FENCES_BUT_TILDES, Line, TILDE_FENCE, is_number};
use super::meaning::{is_cell_symbol, is_hole_or_silent};
use super::metasweeper::{self, BoardFile};
use super::setting::{self, PendingSettings, Setting};
use super::{holes, json};
use crate::formats::level::{self, LevelReader};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;
use crate::rules::BoardKind;

/// What the next line may belong to.
#[derive(Default)]
enum Context {
    #[default]
    BetweenBoards,
    /// This line may be a header. A row can look like one, so the next line decides.
    MaybeHeader(Line),
    /// A board whose header has been read, and whose rows are still coming.
    BoardWithHeader(BoardBuilder),
    Metasweeper(Box<BoardFile>),
    /// A level whose heading was on this line. It goes on until another heading, a code fence or the end.
    Level(usize, LevelReader),
}

/// A board, or why it could not be read.
pub(crate) type Found = Result<Document, FormatError>;

/// What is remembered of the last board found, to check the lines below it against.
#[derive(Default)]
struct LastBoard {
    total: Option<u32>,
    kind: BoardKind,
    /// It is not plain squares, so a row of it may have holes.
    is_unusual: bool,
}

impl LastBoard {
    fn of(board: &Document) -> Self {
        Self {
            total: setting::mine_total_of(board),
            kind: setting::kind_of(board),
            is_unusual: !board.is_plain(),
        }
    }
}

/// Finds the boards in a text, which may arrive a few lines at a time.
#[derive(Default)]
pub(crate) struct Reader {
    /// The number of the line that is being read, counting from 1.
    line: usize,
    /// Whether a blank line or a comment has come since the last line that had anything else.
    after_blank: bool,
    context: Context,
    headerless_text: HeaderlessText,
    settings: PendingSettings,
    /// The boards and errors that the caller has not been given yet.
    found: Vec<Found>,
    found_any: bool,
    last_board: LastBoard,
    /// The row of tildes that opened the code fence that the next line is in, if one did.
    open_tilde_fence: Option<String>,
    /// A board has failed, and its other lines are skipped until the next one begins.
    is_skipping: bool,
    /// The lines so far of a JSON object that is spread over several.
    json_lines: Vec<String>,
}

impl Reader {
    /// Reads the whole of `text`, and returns each board or its error, in order. It stops early once
    /// `most_errors` boards have failed.
    pub fn read_all(text: &str, most_errors: usize) -> Vec<Found> {
        let count_errors = |found: &[Found]| found.iter().filter(|found| found.is_err()).count();
        let mut reader = Self::default();
        let mut errors = 0;
        for line in line::lines(text) {
            // A line may turn the last board into an error, as well as add new ones.
            let last = reader.found.len().saturating_sub(1);
            let already_counted = count_errors(&reader.found[last..]);
            reader.read_line_or_buffer_json(line);
            errors += count_errors(&reader.found[last..]) - already_counted;
            if errors >= most_errors {
                return reader.found;
            }
        }
        reader.finish()
    }

    /// Reads `text`, which must be whole lines, and returns the boards and errors that are complete so far.
    pub fn feed(&mut self, text: &str) -> Vec<Found> {
        for line in line::lines(text) {
            self.read_line_or_buffer_json(line);
        }
        std::mem::take(&mut self.found)
    }

    /// Ends the input, and returns the boards and errors that the caller does not have yet. A board with no
    /// header (no size line such as `9x9x10`) is completed now, since its end could not be known before.
    ///
    /// It is an error if the text had no board at all. It is also an error if a setting such as `Mines: 10`
    /// came too late for the last board, and would have changed it.
    pub fn finish(mut self) -> Vec<Found> {
        self.flush_json_lines();
        // No next line is coming to help decide whether the last one was a header.
        if let Err(error) = self.resolve_pending_header(None) {
            self.fail_and_skip_board(error);
        }
        let is_end_of_input = true;
        self.finish_context(is_end_of_input);
        if !self.found_any {
            // The text has no other board, so any share codes or links in its comments are used.
            for board in std::mem::take(&mut self.headerless_text.embedded.in_comments) {
                self.emit(Ok(board));
            }
        }
        if !self.found_any {
            self.emit(Err(phrase!("text-no-board").into()));
        } else if let Err(error) =
            std::mem::take(&mut self.settings).finish(self.last_board.total, self.last_board.kind)
        {
            self.replace_last_with_error(error);
        }
        self.found
    }

    /// Queues a board or an error for the caller, and remembers what the board was.
    fn emit(&mut self, found: Found) {
        self.found_any = true;
        self.last_board = found.as_ref().map(LastBoard::of).unwrap_or_default();
        self.found.push(found);
    }

    /// Replaces the last board with `error`. If the caller already has that board, the error follows it.
    fn replace_last_with_error(&mut self, error: FormatError) {
        self.found.pop_if(|last| last.is_ok());
        self.emit(Err(error));
    }

    /// Reports `error`, drops the board that was being read, and skips the rest of its lines.
    fn fail_and_skip_board(&mut self, error: FormatError) {
        self.emit(Err(error));
        self.context = Context::BetweenBoards;
        self.headerless_text.clear();
        self.settings = PendingSettings::default();
        self.is_skipping = true;
    }

    /// Reads the next line of the input. The lines of a JSON object, from a lone `{` to its `}`, are held
    /// back until the object is complete.
    fn read_line_or_buffer_json(&mut self, text: &str) {
        if self.json_lines.is_empty() && text.trim_end() != "{" {
            self.read_line_unless_skipping(text);
            return;
        }
        self.json_lines.push(text.into());
        if text.starts_with('}') {
            self.flush_json_lines();
        }
    }

    /// Reads the lines of a JSON object that were held back until its end. If the object is a board, they are
    /// joined and read as one line. Otherwise each is read as ordinary text.
    fn flush_json_lines(&mut self) {
        let lines = std::mem::take(&mut self.json_lines);
        let joined = lines.concat();
        if json::is_whole_board(&joined) {
            self.read_line_unless_skipping(&joined);
            self.line += lines.len() - 1;
        } else {
            for line in &lines {
                self.read_line_unless_skipping(line);
            }
        }
    }

    /// Counts a line and reads it. After a board has failed, lines are skipped instead, until one that may
    /// begin another board.
    fn read_line_unless_skipping(&mut self, text: &str) {
        self.line += 1;
        if self.is_skipping && !begins_a_board(line::without_quote_marks(text)) {
            return;
        }
        self.is_skipping = false;
        if let Err(error) = self.read_whole_line(text) {
            self.fail_and_skip_board(error);
        }
    }

    /// How wide the next row should be, if a header such as `9x9x10` has been read, or is probably on the
    /// line before.
    fn expected_row_width(&self) -> Option<usize> {
        match &self.context {
            Context::BoardWithHeader(builder) => Some(builder.width),
            Context::MaybeHeader(line) => Some(Header::parse(&line.row)?.ok()?.width()),
            Context::BetweenBoards | Context::Metasweeper(_) | Context::Level(..) => None,
        }
    }

    /// Reads one line of the input. It may be a whole board in JSON, or a row with holes, or with spaces
    /// for some of its tiles. Any other line is split at its code fences, and read a piece at a time.
    fn read_whole_line(&mut self, text: &str) -> Result<(), FormatError> {
        let unquoted = line::without_quote_marks(text);
        if json::is_board(unquoted) {
            self.switch_context(Context::BetweenBoards)?;
            let board =
                json::read(self.line, unquoted).and_then(|board| self.settings.apply(board, self.line));
            self.emit(board);
            return Ok(());
        }
        if level::is_heading(unquoted) {
            self.switch_context(Context::Level(self.line, LevelReader::default()))?;
        }
        if let Context::Level(_, level) = &mut self.context {
            if line::split_at_fence(unquoted, FENCES_BUT_TILDES).is_none() || unquoted.starts_with('#') {
                return level.read_line(self.line, unquoted);
            }
            self.switch_context(Context::BetweenBoards)?;
        }
        let possible_row = holes::as_row(self.line, unquoted);
        if let Some(row) = &possible_row
            && row.row.contains(is_hole_or_silent)
            && self.take_row_with_holes(row)?
        {
            return Ok(());
        }
        if let Some(spaced) = SpacedLine::new(self.line, text)
            && Header::parse(&line::row(unquoted)).is_none()
        {
            // Below a header such as `9x9x10`, the width is known, so the row can be read at once.
            if let Some(row) = self.expected_row_width().and_then(|width| spaced.as_row_of(width)) {
                let as_row = Line { row: row.clone(), ..Line::new(self.line, unquoted) };
                self.resolve_pending_header(Some(&as_row))?;
                if matches!(self.context, Context::BoardWithHeader(_)) {
                    return self.push_row(&row);
                }
            }
            // With no header, it is kept with its spaces until all the rows are in.
            if !matches!(self.context, Context::BoardWithHeader(_) | Context::Metasweeper(_)) {
                self.headerless_text.push_line_with_spaces(spaced);
            }
        }

        self.after_blank |= unquoted.is_empty();
        let had_header = self.expected_row_width().is_some();
        let rest = self.read_up_to_last_fence(unquoted)?;
        self.read_joined_rows(rest)?;
        if let Some(row) = possible_row
            && !had_header
        {
            self.headerless_text.push_possible_row(row);
        }
        Ok(())
    }

    /// Takes `row`, which has holes or silent tiles, if it is as wide as a header above it says. Returns
    /// whether it did.
    fn take_row_with_holes(&mut self, row: &Line) -> Result<bool, FormatError> {
        let width = row.row.len();
        if let Context::MaybeHeader(above) = &self.context
            && self
                .header_on(above, Some(row))
                .is_ok_and(|header| header.is_some_and(|header| header.width() == width))
        {
            self.resolve_pending_header(Some(row))?;
        }
        let closes_fence = self.open_tilde_fence.as_ref() == Some(&row.text);
        match &self.context {
            Context::BoardWithHeader(builder) if builder.width == width => {
                // A first row of tildes is judged later, by how many rows follow it.
                if (closes_fence && builder.has_rows())
                    || (builder.is_full() && holes::is_like_fence(&row.row))
                {
                    return Err(row.error(phrase!("text-holes-or-fence")));
                }
                self.push_row(&row.row)?;
                Ok(true)
            }
            // This is one row more than the header promised. It is kept as a row, so that it is reported.
            Context::BetweenBoards
                if self.last_board.is_unusual
                    && !closes_fence
                    && self.headerless_text.would_be_extra_row(row) =>
            {
                self.headerless_text.push(row.clone())?;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Finishes a board that has all its rows, but was waiting to see whether its first was a code fence.
    fn finish_board_if_full(&mut self) -> Result<(), FormatError> {
        if matches!(&self.context, Context::BoardWithHeader(builder) if builder.is_full()) {
            self.switch_context(Context::BetweenBoards)?;
        }
        Ok(())
    }

    /// Reads `text` up to its last code fence (a mark such as Markdown's three backticks), noting each fence
    /// on the way. Returns the unread text after it, which is all of `text` if there is no fence.
    fn read_up_to_last_fence<'a>(&mut self, mut text: &'a str) -> Result<&'a str, FormatError> {
        let has_holes = text.contains(TILDE_FENCE) && holes::has_joined_board(text);
        let fences = if has_holes { FENCES_BUT_TILDES } else { FENCES };
        while let Some((before, after)) = line::split_at_fence(text, fences) {
            // A comment may hold a line of tildes, and that is no fence.
            if text.starts_with('#') && !text.ends_with("```") {
                break;
            }
            self.read_piece(line::without_quote_marks(before))?;
            self.finish_board_if_full()?;
            // The line before the fence may have been held back as a possible header. If it has the clear
            // form `9x9x10`, it goes on waiting for its rows. Anything less clear is decided now, without
            // looking beyond the fence.
            if let Context::MaybeHeader(line) = &self.context
                && Header::find_among_words(&line.text).is_none()
            {
                self.resolve_pending_header(None)?;
            }
            self.headerless_text.toggle_code_fence();
            let opens_with_tildes = self.headerless_text.is_fenced() && holes::is_like_fence(text);
            self.open_tilde_fence = if opens_with_tildes { Some(text.into()) } else { None };
            text = line::without_quote_marks(after);
        }
        Ok(text)
    }

    /// Splits `text` if it has several rows on one line, as in `[0, 1], [1, 1]` or `*../.*./..*`, and reads
    /// each piece in turn. Any other text is read as one piece.
    fn read_joined_rows(&mut self, text: &str) -> Result<(), FormatError> {
        let is_row = |row: &str| {
            super::doubt::is_clearly_row(row) || row.trim().bytes().all(|cell| b".0".contains(&cell))
        };
        let has_slashed_rows = text.split('/').count() > 2 && text.split('/').all(is_row);
        for part in text.split(|c| has_slashed_rows && c == '/') {
            for piece in part.split_inclusive("],") {
                self.read_piece(piece.trim())?;
            }
        }
        Ok(())
    }

    /// Finishes the board or the loose lines that were being read, and sets what the following lines belong
    /// to.
    fn switch_context(&mut self, next: Context) -> Result<(), FormatError> {
        self.resolve_pending_header(None)?;
        let is_end_of_input = false;
        self.finish_context(is_end_of_input);
        self.context = next;
        Ok(())
    }

    /// Finishes what was being read (a board with a header, a Metasweeper file, or loose lines), and queues
    /// its boards or its error for the caller. Settings such as `Mines: 10` are applied to them.
    fn finish_context(&mut self, is_end_of_input: bool) {
        match std::mem::take(&mut self.context) {
            Context::BoardWithHeader(builder) => {
                // The width is kept so that one row too many, below this board, can be noticed.
                self.headerless_text.previous_board_width =
                    if builder.is_full() { Some(builder.width) } else { None };
                // If the board was cut short, the settings below its rows are those of the next board.
                let last_line = builder.last_line();
                let board = builder
                    .build(self.settings.kind_at(last_line))
                    .and_then(|board| self.settings.apply(board, last_line));
                self.settings.discard(last_line);
                self.emit(board);
            }
            Context::Metasweeper(file) => match file.build() {
                Ok(boards) => {
                    self.emit_with_settings(boards.into_iter().map(|board| (self.line, board)).collect());
                }
                Err(error) => self.emit(Err(error)),
            },
            Context::Level(line, level) => {
                let level = level.finish().map(Document::Level).map_err(|cause| FormatError::at(line, cause));
                let level = level.and_then(|level| self.settings.apply(level, line));
                self.settings.discard(line);
                self.emit(level);
            }
            Context::BetweenBoards | Context::MaybeHeader(_) => self.finish_headerless_text(is_end_of_input),
        }
    }

    /// Finds the boards in the lines that no header (such as `9x9x10`) has claimed, and queues them or their
    /// error for the caller. If those lines begin with an extra row of the board above, that board becomes an
    /// error instead.
    fn finish_headerless_text(&mut self, is_end_of_input: bool) {
        if let Err(error) = self.headerless_text.check_for_extra_row() {
            self.headerless_text.clear();
            self.replace_last_with_error(error);
            return;
        }
        let last_row = self.headerless_text.last_row_number();
        match self.headerless_text.take_boards(&self.settings) {
            Ok(mut boards) => {
                // A board takes the settings, such as `Mines: 10`, that are on or above its line number. If
                // the text ends with a single board, its number is moved to the last line, so that it also
                // takes the settings below its rows.
                if is_end_of_input && let [(line, _)] = &mut boards[..] {
                    *line = self.line;
                }
                self.emit_with_settings(boards);
            }
            Err(error) => {
                self.settings.discard(last_row);
                self.emit(Err(error));
            }
        }
    }

    /// Applies the waiting settings, such as `Mines: 10`, to `boards`, and queues them for the caller. Each
    /// board comes with a line number, and takes the settings on or above that line.
    fn emit_with_settings(&mut self, boards: Vec<(usize, Document)>) {
        for (line, board) in boards {
            let board = self.settings.apply(board, line);
            self.emit(board);
        }
    }

    /// If a line is being held back because it may be a header (such as `9x9x10`), decides that now, judging
    /// by the line that comes `next`, if any. A header begins a new board. Any other line joins those that
    /// are searched later for boards with no header.
    fn resolve_pending_header(&mut self, next: Option<&Line>) -> Result<(), FormatError> {
        let line = match std::mem::take(&mut self.context) {
            Context::MaybeHeader(line) => line,
            other => {
                self.context = other;
                return Ok(());
            }
        };
        match self.header_on(&line, next)? {
            Some(header) => {
                self.switch_context(Context::BoardWithHeader(BoardBuilder::with_header(line.number, header)))
            }
            // Programming exercises end their list of boards with `0 0`.
            None if line.text == "0 0" && self.headerless_text.previous_board_width.is_some() => Ok(()),
            None => self.headerless_text.push(line),
        }
    }

    /// The header (a board's size, and perhaps its count of mines) that `line` holds, or `None` if it holds
    /// none. It may be `9x9x10` alone, that within a sentence, or `9 9 10`. A row can look like any of these,
    /// so the line that comes `next` helps to decide.
    fn header_on(&self, line: &Line, next: Option<&Line>) -> Result<Option<Header>, FormatError> {
        let next_row = next.filter(|next| next.has_only_cells());
        let fits_next_row = |header: &Header| next_row.is_some_and(|next| next.row.len() == header.width());
        let parsed = Header::parse(&line.row);
        if let Some(Ok(header)) = &parsed
            && fits_next_row(header)
        {
            return Ok(Some(*header));
        }
        // A line that looks just like the row below it, or that continues a share code, is no header.
        let is_like_next_row = next_row.is_some_and(|next| {
            line.is_row_of(next.row.len()) && next.text.contains(' ') == line.text.contains(' ')
        });
        if is_like_next_row || self.headerless_text.may_continue_share_code(line) {
            return Ok(None);
        }
        if let Some(parsed) = parsed {
            return parsed.map(Some).map_err(|cause| line.error(cause));
        }

        // `9 9 10`, or a size within a sentence, could be ordinary text. So those count as headers only above
        // a row of the right width.
        let Some(next_row) = next_row else { return Ok(None) };
        if let Some(header) = Header::parse_size_line(&line.text, next_row.row.len())
            && !self.headerless_text.has_spaced_row_above(line)
        {
            return Ok(Some(header));
        }
        let find_among_words = Header::find_among_words(line::without_comment(&line.text));
        Ok(find_among_words.map(|(_, header, _)| header).filter(fits_next_row))
    }

    /// Keeps each setting at the start of `text`, such as `Mines: 10`, for its board. Returns the rest.
    fn read_settings<'a>(&mut self, mut text: &'a str) -> Result<&'a str, FormatError> {
        while let Some((setting, rest)) = Setting::parse(text) {
            // Metasweeper's files have a `mines:` field of their own, and hold only plain squares.
            if let Context::Metasweeper(_) = self.context {
                match setting {
                    Ok(Setting::Cut(_)) => {}
                    Ok(setting) if !setting.agrees_with(BoardKind::PLAIN) => {
                        self.switch_context(Context::BetweenBoards)?
                    }
                    _ => return Ok(text),
                }
            }
            self.settings.push(self.line, setting);
            text = rest;
        }
        if setting::mentions_another_kind(text) {
            self.settings.push(self.line, Err(phrase!("text-bad-kind")));
        }
        Ok(text)
    }

    /// Reads one line, or one piece of a line, and passes it to whatever it belongs to: the settings (such as
    /// `Mines: 10`), the board that is being read, or the text between boards.
    fn read_piece(&mut self, text: &str) -> Result<(), FormatError> {
        let text = self.read_settings(text)?;
        if text.is_empty() {
            return Ok(());
        }
        let line = Line { after_blank: std::mem::take(&mut self.after_blank), ..Line::new(self.line, text) };
        if metasweeper::begins(text) {
            return self.switch_context(Context::Metasweeper(Box::new(BoardFile::new(&line)?)));
        }
        // A comment separates lines as a blank line does.
        self.after_blank = line.is_comment();
        if !line.is_comment() {
            // The line before may have been held back as a possible header, such as `9x9x10`. This one
            // settles that.
            self.resolve_pending_header(Some(&line))?;
        }
        match &mut self.context {
            Context::Metasweeper(file) => {
                if file.read_line(&line)? {
                    return Ok(());
                }
                // The file did not take the line, so it has ended.
                self.switch_context(Context::BetweenBoards)?;
            }
            // Below a header, comments are skipped. If one was really a row, the count in the header will
            // show it.
            Context::BoardWithHeader(builder)
                if line.is_comment() || (text.starts_with('#') && !line.is_row_of(builder.width)) =>
            {
                return Ok(());
            }
            Context::BoardWithHeader(builder) if is_next_row(builder, &line) => {
                return self.push_row(&line.row);
            }
            Context::BoardWithHeader(_) => self.switch_context(Context::BetweenBoards)?,
            Context::MaybeHeader(_) | Context::BetweenBoards | Context::Level(..) => {}
        }
        self.read_between_boards(line)
    }

    /// Reads a line that comes while no board is waiting for rows. There are three cases:
    /// - A comment, or a row like the one above it, is kept. Such lines are searched later for boards that
    ///   have no header (no size line such as `9x9x10`).
    /// - A header with rows after it on the same line begins a board.
    /// - Any other line may be a header, so it is held back until the next line shows whether it is.
    fn read_between_boards(&mut self, line: Line) -> Result<(), FormatError> {
        let is_same_kind_of_row = |above: &Line| {
            line.has_only_cells() && above.is_row_of(line.row.len()) && above.row.contains(is_number)
        };
        if line.is_comment() || self.headerless_text.last_line().is_some_and(is_same_kind_of_row) {
            return self.headerless_text.push(line);
        }
        // Rows may follow on the header's line, as they do once a forum has joined the lines.
        if let Some((words, header, rest)) = Header::find_among_words(&line.text)
            && let rows = line::symbols(rest).collect::<String>()
            && rows.len().is_multiple_of(header.width())
            && !rows.is_empty()
            && (rows.chars().all(is_cell_symbol) || holes::fill_the_board(&rows, header))
        {
            self.headerless_text
                .push(Line { after_blank: line.after_blank, ..Line::new(line.number, words) })?;
            self.switch_context(Context::BoardWithHeader(BoardBuilder::with_header(line.number, header)))?;
            for start in (0..rows.len()).step_by(header.width()) {
                self.push_row(&rows[start..start + header.width()])?;
            }
            return Ok(());
        }
        self.context = Context::MaybeHeader(line);
        Ok(())
    }

    /// Adds `row` to the board whose header has been read, and finishes that board once it has all its rows.
    /// If its first row may be a code fence, it waits for one more line. It is an error if no board is
    /// waiting for a row.
    fn push_row(&mut self, row: &str) -> Result<(), FormatError> {
        let Context::BoardWithHeader(builder) = &mut self.context else {
            return Err(FormatError::at(self.line, phrase!("text-extra-row")));
        };
        // One row too many shows that the tildes below the header were a fence, and not holes.
        if builder.is_full() {
            builder.remove_first_row();
            self.headerless_text.toggle_code_fence();
            let has_opened_fence = self.headerless_text.is_fenced();
            self.open_tilde_fence = if has_opened_fence { Some("~".repeat(builder.width)) } else { None };
        }
        builder.push(self.line, row)?;
        if builder.is_full() && !builder.may_begin_with_fence() {
            self.switch_context(Context::BetweenBoards)?;
        }
        Ok(())
    }
}

/// Whether `line` is to be taken for the next row of the board in `builder`. Any line is, except the header of
/// the next board. A board that is already full takes only what is plainly a row.
fn is_next_row(builder: &BoardBuilder, line: &Line) -> bool {
    let header = Header::parse(&line.row);
    if builder.is_full() {
        line.is_row_of(builder.width) && !matches!(header, Some(Ok(Header { mines: Some(_), .. })))
    } else {
        line.is_row_of(builder.width) || header.is_none()
    }
}

/// Whether the line `text` may be the start of a board in any format, so that reading can resume there after
/// a board has failed.
fn begins_a_board(text: &str) -> bool {
    json::is_board(text)
        || metasweeper::begins(text)
        || Header::find_among_words(text).is_some()
        || Header::parse(&line::row(text)).is_some()
        || Setting::parse(text).is_some()
        || text.contains("ms1-")
        || text.contains("ms2-")
        || text.contains("ms3-")
        || level::is_heading(text)
}
