//! Reads text a line at a time, so that a headed board is ready as soon as its last row is.

use super::block::Loose;
use super::draft::Draft;
use super::header::Header;
use super::line::{self, Line, is_number};
use super::meaning::is_cell;
use super::metasweeper::{self, Sheet};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;
use crate::rules::Sides;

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

#[derive(Default)]
pub(crate) struct Reader {
    line: usize,
    after_blank: bool,
    open: Open,
    loose: Loose,
    /// For the next position.
    cut: Sides,
    boards: Vec<Document>,
    found_any: bool,
}

impl Reader {
    /// Takes whole lines, and adds to `boards` those that they complete.
    pub fn feed(&mut self, text: &str, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        let fed = line::lines(text).try_for_each(|text| self.take_line(text));
        boards.append(&mut self.boards);
        fed
    }

    /// Ends the input, which completes whatever has no header.
    pub fn finish(mut self, boards: &mut Vec<Document>) -> Result<(), FormatError> {
        self.begin(Open::Nothing)?;
        boards.append(if self.found_any { &mut self.boards } else { &mut self.loose.found.commented });
        if self.found_any || !boards.is_empty() { Ok(()) } else { Err(phrase!("text-no-board").into()) }
    }

    fn take_line(&mut self, text: &str) -> Result<(), FormatError> {
        self.line += 1;
        let mut rest = line::unquoted(text);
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
        let found = match std::mem::replace(&mut self.open, next) {
            Open::Headed(draft) => {
                self.loose.width_above = Some(draft.width);
                vec![draft.build()?]
            }
            Open::Metasweeper(sheet) => sheet.build()?,
            Open::Nothing | Open::After(_) => self.loose.settle()?,
        };
        self.found_any |= !found.is_empty();
        self.boards.extend(found.into_iter().map(|board| match board {
            Document::Position(position) if self.cut != Sides::NONE => {
                Document::Position(position.framed(position.mines(), std::mem::take(&mut self.cut)))
            }
            other => other,
        }));
        Ok(())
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
        if let Some(rest) = text.strip_prefix("cut:") {
            let end = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            self.cut =
                rest[..end].parse().map_err(|_| FormatError::at(self.line, phrase!("text-bad-cut")))?;
            return self.take(&rest[end..]);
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
