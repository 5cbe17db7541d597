//! Boards that stand among words: share codes, links, and MBF in hexadecimal.

use std::ops::Range;

use super::line::Line;
use crate::formats::{CellBudget, Document, FormatError, link, mbf, share};
use crate::locale::Phrase;

/// What takes a board's place in its line, so that the rest is judged as words.
const PLACEHOLDER_WORD: &str = " board ";

#[derive(Default)]
pub(super) struct EmbeddedBoards {
    /// Each with the number of the line that it begins on.
    pub boards: Vec<(usize, Document)>,
    /// These count only if the text has no other board.
    pub in_comments: Vec<Document>,
    budget: CellBudget,
}

/// Where a board is in a text, and what it reads as.
type Match = (Range<usize>, Result<Document, Phrase>);

/// Finds the share codes, links and hexadecimal MBF boards in `lines`. Each board goes in `found`, and its
/// text in the line is replaced with a plain word.
pub(super) fn extract_boards(lines: &mut [Line], found: &mut EmbeddedBoards) -> Result<(), FormatError> {
    extract_matches(share::first_in, lines, found)?;
    extract_matches(link::first_in, lines, found)?;
    extract_matches(first_hexadecimal_mbf, lines, found)
}

fn first_hexadecimal_mbf(text: &str) -> Option<Match> {
    mbf::first_hexadecimal_in(text).map(|(place, layout)| (place, layout.map(Document::Layout)))
}

/// Finds every board of one kind, such as share codes, in `lines`, and adds it to `found`. `find_first` finds
/// the next one in a text. A board's text is replaced with the word in [`PLACEHOLDER_WORD`], so that it is
/// not later taken for a row. An invalid board is an error, unless it is in a comment.
fn extract_matches(
    find_first: fn(&str) -> Option<Match>,
    lines: &mut [Line],
    found: &mut EmbeddedBoards,
) -> Result<(), FormatError> {
    // The lines are searched as one text, since a board may be wrapped over several.
    let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    let mut rest = text.as_str();
    let mut without_boards = String::new();
    let mut line_index = 0;
    while let Some((place, board)) = find_first(rest) {
        let before = &rest[..place.start];
        line_index += before.matches('\n').count();
        let line = &lines[line_index];
        // The budget limits how many cells one text may hold in all.
        match board.and_then(|board| found.budget.admit(board)) {
            Ok(board) if line.is_comment() => found.in_comments.push(board),
            Ok(board) => found.boards.push((line.number, board)),
            Err(_) if line.is_comment() => {}
            Err(cause) => return Err(line.error(cause)),
        }
        without_boards += before;
        without_boards += PLACEHOLDER_WORD;
        // If the board was wrapped over several lines, each of them gets the stand-in word, so that no line
        // is lost.
        for _ in rest[place.clone()].matches('\n') {
            without_boards.push('\n');
            without_boards += PLACEHOLDER_WORD;
            line_index += 1;
        }
        rest = &rest[place.end..];
    }
    // No board was found, so the lines stay as they are.
    if without_boards.is_empty() {
        return Ok(());
    }
    without_boards += rest;
    for (line, text) in lines.iter_mut().zip(without_boards.split('\n')) {
        *line = Line { after_blank: line.after_blank, ..Line::new(line.number, text) };
    }
    Ok(())
}
