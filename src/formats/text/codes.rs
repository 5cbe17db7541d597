//! Boards that stand among words: share codes, links, and MBF in hexadecimal.

use std::ops::Range;

use super::line::Line;
use crate::formats::{CellBudget, Document, FormatError, link, mbf, share};
use crate::locale::Phrase;
use crate::rules::Layout;

/// What takes a board's place in its line, so that the rest is judged as words.
const STAND_IN: &str = " board ";

#[derive(Default)]
pub(super) struct Found {
    /// Each with the line that it begins on.
    pub boards: Vec<(usize, Document)>,
    /// Those in comments, which count only if there is no other board.
    pub commented: Vec<Document>,
    room: CellBudget,
}

/// Where the first board in a text is, and what it reads as.
type Finder = fn(&str) -> Option<(Range<usize>, Result<Document, Phrase>)>;

fn laid((place, layout): (Range<usize>, Result<Layout, Phrase>)) -> (Range<usize>, Result<Document, Phrase>) {
    (place, layout.map(Document::Layout))
}

/// Moves the boards that are written in `lines` to `found`.
pub(super) fn take(lines: &mut [Line], found: &mut Found) -> Result<(), FormatError> {
    let finders: [Finder; 3] = [
        |text| share::first_in(text).map(laid),
        link::first_in,
        |text| mbf::first_hexadecimal_in(text).map(laid),
    ];
    for find in finders {
        let text = lines.iter().map(|line| &line.text[..]).collect::<Vec<_>>().join("\n");
        let (mut rest, mut kept, mut index) = (&text[..], String::new(), 0);
        while let Some((place, board)) = find(rest) {
            index += rest[..place.start].matches('\n').count();
            let line = &lines[index];
            match board.and_then(|board| found.room.admit(board)) {
                Ok(board) if line.is_comment() => found.commented.push(board),
                Ok(board) => found.boards.push((line.number, board)),
                Err(_) if line.is_comment() => {}
                Err(cause) => return Err(line.fault(cause)),
            }
            let breaks = rest[place.clone()].matches('\n').count();
            kept.extend([&rest[..place.start], STAND_IN, &format!("\n{STAND_IN}").repeat(breaks)]);
            index += breaks;
            rest = &rest[place.end..];
        }
        if !kept.is_empty() {
            for (line, text) in lines.iter_mut().zip((kept + rest).split('\n')) {
                *line = Line::new(line.number, text, line.after_blank);
            }
        }
    }
    Ok(())
}
