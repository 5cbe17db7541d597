//! Reads text a line at a time, so that a headed board is ready as soon as its last row is.

use super::block::Loose;
use super::draft::Draft;
use super::gaps::Spaced;
use super::header::Header;
use super::json;
use super::line::{self, Line, is_number};
use super::meaning::is_cell;
use super::metasweeper::{self, Sheet};
use super::setting::{self, Setting, Waiting};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;

/// The board that the next line may belong to.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    /// A line that may be a header. A row can look like one, so the next line tells.
    After(Line),
    Headed(Draft),
    Metasweeper(Box<Sheet>),
}

/// A board, or why it could not be read.
pub(crate) type Found = Result<Document, FormatError>;

#[derive(Default)]
pub(crate) struct Reader {
    line: usize,
    after_blank: bool,
    open: Open,
    loose: Loose,
    settings: Waiting,
    /// Those that have yet to be handed out.
    found: Vec<Found>,
    found_any: bool,
    /// The mine total of the last board found.
    last_total: Option<u32>,
    /// A board has failed, and its other lines are passed over until the next one begins.
    is_skipping: bool,
    /// The lines so far of a JSON object that has been laid out for reading.
    object: Vec<String>,
}

impl Reader {
    /// Reads the whole of `text`, or until `most_faults` boards have failed.
    pub fn read_all(text: &str, most_faults: usize) -> Vec<Found> {
        let mut reader = Self::default();
        let mut faults = 0;
        for line in line::lines(text) {
            let before = reader.found.len().saturating_sub(1);
            let had_failed = reader.found.last().is_some_and(Result::is_err);
            reader.take_line(line);
            faults += reader.found[before..].iter().filter(|found| found.is_err()).count()
                - usize::from(had_failed);
            if faults >= most_faults {
                return reader.found;
            }
        }
        reader.finish()
    }

    /// Takes whole lines, and gives the boards that they complete.
    pub fn feed(&mut self, text: &str) -> Vec<Found> {
        for line in line::lines(text) {
            self.take_line(line);
        }
        std::mem::take(&mut self.found)
    }

    /// Ends the input, which completes whatever has no header.
    pub fn finish(mut self) -> Vec<Found> {
        self.close_object();
        if let Err(error) = self.judge(None) {
            self.fail(error);
        }
        self.close(true);
        if !self.found_any {
            for board in std::mem::take(&mut self.loose.found.commented) {
                self.add(Ok(board));
            }
        }
        if !self.found_any {
            self.add(Err(phrase!("text-no-board").into()));
        } else if let Err(error) = std::mem::take(&mut self.settings).finish(self.last_total) {
            self.withdraw_last(error);
        }
        self.found
    }

    fn add(&mut self, found: Found) {
        self.found_any = true;
        self.last_total = found.as_ref().ok().and_then(setting::total_of);
        self.found.push(found);
    }

    /// The last board was not as it seemed. The error takes its place, unless it has been handed out.
    fn withdraw_last(&mut self, error: FormatError) {
        self.found.pop_if(|last| last.is_ok());
        self.add(Err(error));
    }

    fn fail(&mut self, error: FormatError) {
        self.add(Err(error));
        self.open = Open::Nothing;
        self.loose.forget();
        self.settings = Waiting::default();
        self.is_skipping = true;
    }

    fn take_line(&mut self, text: &str) {
        if self.object.is_empty() && text.trim_end() != "{" {
            self.take_or_skip(text);
            return;
        }
        self.object.push(text.into());
        if text.starts_with('}') {
            self.close_object();
        }
    }

    /// An object of ours is read as one line, and any other a line at a time.
    fn close_object(&mut self) {
        let lines = std::mem::take(&mut self.object);
        let joined = lines.concat();
        if json::is_whole_board(&joined) {
            self.take_or_skip(&joined);
            self.line += lines.len() - 1;
        } else {
            for line in &lines {
                self.take_or_skip(line);
            }
        }
    }

    fn take_or_skip(&mut self, text: &str) {
        self.line += 1;
        if self.is_skipping && !begins_a_board(line::unquoted(text)) {
            return;
        }
        self.is_skipping = false;
        if let Err(error) = self.take_whole_line(text) {
            self.fail(error);
        }
    }

    /// The width of the rows that a header has promised.
    fn awaited_width(&self) -> Option<usize> {
        match &self.open {
            Open::Headed(draft) => Some(draft.width),
            Open::After(line) => Some(Header::parse(&line.row)?.ok()?.width()),
            Open::Nothing | Open::Metasweeper(_) => None,
        }
    }

    fn take_whole_line(&mut self, text: &str) -> Result<(), FormatError> {
        let mut rest = line::unquoted(text);
        if json::is_board(rest) {
            self.begin(Open::Nothing)?;
            let board = json::read(self.line, rest).and_then(|board| self.settings.apply(board, self.line));
            self.add(board);
            return Ok(());
        }
        let spaced = Spaced::new(self.line, text);
        if let (Some(spaced), Some(width)) = (&spaced, self.awaited_width())
            && let Some(row) = spaced.as_row_of(width)
            && Header::parse(&line::row(rest)).is_none()
        {
            self.judge(Some(&Line { row: row.clone(), ..Line::new(self.line, rest, false) }))?;
            if let Open::Headed(_) = self.open {
                return self.push_row(&row);
            }
        }
        let is_header = Header::parse(&line::row(rest)).is_some();
        if let Some(spaced) =
            spaced.filter(|_| !is_header && !matches!(self.open, Open::Headed(_) | Open::Metasweeper(_)))
        {
            self.loose.push_spaced(spaced);
        }

        self.after_blank |= rest.is_empty();
        // A comment may hold a line of tildes, and that is no fence.
        while let Some((piece, after)) =
            line::split_at_fence(rest).filter(|_| !rest.starts_with('#') || rest.ends_with("```"))
        {
            self.take(line::unquoted(piece))?;
            if let Open::After(line) = &self.open
                && Header::among_words(&line.text).is_none()
            {
                self.judge(None)?;
            }
            self.loose.fence();
            rest = line::unquoted(after);
        }
        // An array may have all its rows on one line, and so may a chat.
        let is_slashed = rest.split('/').count() > 2
            && rest.split('/').all(|row| {
                super::doubt::is_plainly_row(row) || row.trim().bytes().all(|cell| b".0".contains(&cell))
            });
        rest.split(|c| is_slashed && c == '/')
            .flat_map(|part| part.split_inclusive("],"))
            .try_for_each(|piece| self.take(piece.trim()))
    }

    /// Ends whatever is open.
    fn begin(&mut self, next: Open) -> Result<(), FormatError> {
        self.judge(None)?;
        self.close(false);
        self.open = next;
        Ok(())
    }

    fn close(&mut self, is_the_end: bool) {
        match std::mem::take(&mut self.open) {
            Open::Headed(draft) => {
                self.loose.width_above = draft.is_full().then_some(draft.width);
                let board = draft.build().and_then(|board| self.settings.apply(board, self.line));
                self.settings = Waiting::default();
                self.add(board);
            }
            Open::Metasweeper(sheet) => match sheet.build() {
                Ok(boards) => {
                    self.add_with_settings(boards.into_iter().map(|board| (self.line, board)).collect())
                }
                Err(error) => self.add(Err(error)),
            },
            Open::Nothing | Open::After(_) => self.close_loose(is_the_end),
        }
    }

    fn close_loose(&mut self, is_the_end: bool) {
        if let Err(error) = self.loose.check_for_extra_row() {
            self.loose.forget();
            self.withdraw_last(error);
            return;
        }
        match self.loose.settle(self.settings.expects_a_position()) {
            Ok(mut boards) => {
                // With no other board that they could be meant for, settings may stand below the rows.
                if let ([(line, _)], true) = (&mut boards[..], is_the_end) {
                    *line = self.line;
                }
                self.add_with_settings(boards);
            }
            Err(error) => self.add(Err(error)),
        }
    }

    /// Each board takes the settings down to its line.
    fn add_with_settings(&mut self, boards: Vec<(usize, Document)>) {
        for (line, board) in boards {
            let board = self.settings.apply(board, line);
            self.add(board);
        }
    }

    /// Settles whether the line before `next` was a header.
    fn judge(&mut self, next: Option<&Line>) -> Result<(), FormatError> {
        let Open::After(_) = self.open else { return Ok(()) };
        let Open::After(line) = std::mem::take(&mut self.open) else { return Ok(()) };
        let width = next.filter(|next| next.is_cells()).map_or(0, |next| next.row.len());
        let is_like_next = line.is_row_of(width)
            && next.is_some_and(|next| next.text.contains(' ') == line.text.contains(' '));
        let among_words = Header::among_words(line::uncommented(&line.text)).map(|(_, header, _)| header);
        let header = match Header::parse(&line.row) {
            Some(Ok(header)) if header.width() == width => Some(header),
            _ if is_like_next || self.loose.is_in_code(&line) => None,
            Some(parsed) => Some(parsed.map_err(|cause| line.fault(cause))?),
            None => Header::of_size_line(&line.text, width)
                .filter(|_| !self.loose.has_spaced_row_above(&line))
                .or(among_words.filter(|header| header.width() == width)),
        };
        match header {
            Some(header) => self.begin(Open::Headed(Draft::headed(line.number, header))),
            // Programming exercises end with the size of no board.
            None if line.text == "0 0" && self.loose.width_above.is_some() => Ok(()),
            None => self.loose.push(line),
        }
    }

    fn take(&mut self, text: &str) -> Result<(), FormatError> {
        // Such a sheet has a line of its own for the mines.
        let is_in_sheet = matches!(self.open, Open::Metasweeper(_));
        if let Some((setting, rest)) = Setting::parse(text)
            && (!is_in_sheet || setting.as_ref().is_ok_and(|setting| setting.is_of_a_position()))
        {
            self.settings.push(self.line, setting);
            return self.take(rest);
        }
        if text.is_empty() {
            return Ok(());
        }
        let line = Line::new(self.line, text, std::mem::take(&mut self.after_blank));
        if metasweeper::begins(text) {
            return self.begin(Open::Metasweeper(Box::new(Sheet::new(&line)?)));
        }
        self.after_blank = line.is_comment();
        if !line.is_comment() {
            self.judge(Some(&line))?;
        }
        match &mut self.open {
            Open::Metasweeper(sheet) => match sheet.take(&line)? {
                true => return Ok(()),
                false => self.begin(Open::Nothing)?,
            },
            // The header counts the rows, so none can be lost as a comment.
            Open::Headed(draft)
                if line.is_comment() || (text.starts_with('#') && !line.is_row_of(draft.width)) =>
            {
                return Ok(());
            }
            Open::Headed(draft) if line.is_row_of(draft.width) || Header::parse(&line.row).is_none() => {
                return self.push_row(&line.row);
            }
            Open::Headed(_) => self.begin(Open::Nothing)?,
            Open::After(_) | Open::Nothing => {}
        }
        self.take_between_boards(line)
    }

    fn take_between_boards(&mut self, line: Line) -> Result<(), FormatError> {
        let is_like = |above: &Line| {
            line.is_cells() && above.is_row_of(line.row.len()) && above.row.contains(is_number)
        };
        if line.is_comment() || self.loose.last_line().is_some_and(is_like) {
            return self.loose.push(line);
        }
        // Rows may follow on the header's line, as they do once a forum has joined the lines.
        if let Some((words, header, rest)) = Header::among_words(&line.text)
            && let rows = line::symbols(rest).collect::<String>()
            && rows.len().is_multiple_of(header.width())
            && !rows.is_empty()
            && rows.chars().all(is_cell)
        {
            self.loose.push(Line::new(line.number, words, line.after_blank))?;
            self.begin(Open::Headed(Draft::headed(line.number, header)))?;
            return (0..rows.len())
                .step_by(header.width())
                .try_for_each(|start| self.push_row(&rows[start..start + header.width()]));
        }
        self.open = Open::After(line);
        Ok(())
    }

    fn push_row(&mut self, row: &str) -> Result<(), FormatError> {
        let Open::Headed(draft) = &mut self.open else {
            return Err(FormatError::at(self.line, phrase!("text-extra-row")));
        };
        draft.push(self.line, row)?;
        if draft.is_full() { self.begin(Open::Nothing) } else { Ok(()) }
    }
}

fn begins_a_board(text: &str) -> bool {
    json::is_board(text)
        || metasweeper::begins(text)
        || Header::among_words(text).is_some()
        || Header::parse(&line::row(text)).is_some()
        || Setting::parse(text).is_some()
        || text.contains("ms1-")
}
