//! Reads text a line at a time, so that a headed board is ready as soon as its last row is.

use super::draft::Draft;
use super::header::Header;
use super::line::{self, Line, is_cell, is_number};
use super::loose::Loose;
use super::metasweeper::{self, Sheet};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;

/// The board that the next line may belong to.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    /// A header among words, which counts if a row of its width comes next.
    Mentioned(usize, Header),
    Headed(Draft),
    Metasweeper(Box<Sheet>),
}

#[derive(Default)]
pub(crate) struct Reader {
    line: usize,
    after_blank: bool,
    open: Open,
    loose: Loose,
    found_any: bool,
}

impl Reader {
    /// Takes whole lines, and adds to `boards` those that they complete.
    pub fn feed(&mut self, text: &str, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        let before = boards.len();
        for text in line::lines(text) {
            self.line += 1;
            let mut rest = line::unquoted(text);
            self.after_blank |= rest.is_empty();
            while let Some((piece, after)) = line::split_at_fence(rest).filter(|_| !is_plain_comment(rest)) {
                self.take(line::unquoted(piece), boards)?;
                self.loose.fence();
                rest = line::unquoted(after);
            }
            self.take(rest, boards)?;
        }
        self.found_any |= boards.len() > before;
        Ok(())
    }

    /// Ends the input, which completes whatever has no header.
    pub fn finish(mut self, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        let before = boards.len();
        let nearest_miss = self.loose.nearest_miss();
        self.close(boards)?;
        if !self.found_any && boards.len() == before {
            boards.append(&mut self.loose.found.commented);
            if boards.len() == before {
                return Err(nearest_miss.unwrap_or_else(|| phrase!("text-no-board").into()));
            }
        }
        Ok(())
    }

    /// Ends whatever is open.
    fn close(&mut self, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        match std::mem::take(&mut self.open) {
            Open::Headed(draft) => {
                boards.push(draft.build()?);
                self.loose.follow_headed(draft.width);
            }
            Open::Metasweeper(sheet) => boards.extend(sheet.build()?),
            Open::Nothing | Open::Mentioned(..) => boards.extend(self.loose.settle()?),
        }
        Ok(())
    }

    fn begin(&mut self, open: Open, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        self.close(boards)?;
        self.open = open;
        Ok(())
    }

    fn take(&mut self, text: &str, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        if text.is_empty() {
            return Ok(());
        }
        let line = Line::new(self.line, text, std::mem::take(&mut self.after_blank));
        if metasweeper::begins(text) {
            return self.begin(Open::Metasweeper(Box::new(Sheet::new(&line)?)), boards);
        }
        match &mut self.open {
            Open::Metasweeper(sheet) => {
                if sheet.take(&line)? {
                    return Ok(());
                }
                self.close(boards)?;
            }
            Open::Headed(_) if line.is_comment() => return Ok(()),
            // With `x` for a mine and numbers filled in, a row can look like a header.
            Open::Headed(draft) if line.is_row_of(draft.width) || Header::parse(&line.row).is_none() => {
                return self.push_row(&line.row, boards);
            }
            Open::Headed(_) => self.close(boards)?,
            &mut Open::Mentioned(number, header) if line.is_row_of(header.width()) => {
                self.begin(Open::Headed(Draft::headed(number, header)), boards)?;
                return self.push_row(&line.row, boards);
            }
            Open::Mentioned(..) if !line.is_comment() => self.open = Open::Nothing,
            Open::Mentioned(..) | Open::Nothing => {}
        }
        self.take_between_boards(line, boards)
    }

    fn take_between_boards(&mut self, line: Line, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        let continues_rows = self.loose.last_line().is_some_and(|above| {
            line.is_cells() && above.is_row_of(line.row.len()) && above.row.contains(is_number)
        });
        if continues_rows {
            return self.loose.push(line);
        }
        let mentioned = Header::among_words(line::uncommented(&line.text));
        // Rows may follow on the header's line, as they do once a forum has joined the lines.
        if let Some((words, header, rest)) = mentioned
            && let rows = line::symbols(rest).collect::<String>()
            && rows.len().is_multiple_of(header.width())
            && !rows.is_empty()
            && rows.chars().all(is_cell)
        {
            if !words.trim().is_empty() {
                self.loose.push(Line::new(line.number, words, line.after_blank))?;
            }
            self.begin(Open::Headed(Draft::headed(line.number, header)), boards)?;
            let mut starts = (0..rows.len()).step_by(header.width());
            return starts.try_for_each(|start| self.push_row(&rows[start..start + header.width()], boards));
        }
        match Header::parse(&line.row) {
            Some(Ok(header)) => self.begin(Open::Headed(Draft::headed(line.number, header)), boards),
            Some(Err(cause)) if !line.is_cells() => Err(line.fault(cause)),
            _ => {
                if let Some((_, header, _)) = mentioned {
                    self.open = Open::Mentioned(line.number, header);
                }
                self.loose.push(line)
            }
        }
    }

    fn push_row(&mut self, row: &str, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        let Open::Headed(draft) = &mut self.open else {
            return Err(FormatError::at(self.line, phrase!("text-extra-row")));
        };
        draft.push(self.line, row)?;
        if draft.is_full() { self.close(boards) } else { Ok(()) }
    }
}

/// A comment may hold a line of tildes, and that is no fence.
fn is_plain_comment(text: &str) -> bool {
    text.starts_with('#') && !text.ends_with("```")
}
