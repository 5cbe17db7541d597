//! The lines that our own `--json` prints, read back as boards.

use serde::Deserialize;

use super::draft::BoardBuilder;
use super::header::Header;
use super::setting::{self, Setting};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;
use crate::rules::{Cell, Grid, Seen};

#[derive(Deserialize)]
struct JsonBoard {
    rows: Vec<String>,
    width: Option<u64>,
    height: Option<u64>,
    mines: Option<u64>,
    start: Option<Cell>,
    #[serde(default)]
    cut: Vec<String>,
    /// From a picture: the tiles that may have been misread.
    #[serde(default)]
    doubtful: Vec<Cell>,
    tiling: Option<String>,
    #[serde(default)]
    wrap: bool,
}

/// Whether `text` looks like one of our JSON boards, valid or not.
pub(super) fn is_board(text: &str) -> bool {
    text.starts_with('{') && text.contains("\"rows\"")
}

/// Whether `text` is one complete and valid JSON board.
pub(super) fn is_whole_board(text: &str) -> bool {
    serde_json::from_str::<JsonBoard>(text).is_ok()
}

/// Reads a board in the JSON that our own `--json` prints, from `text` on line number `line`. Tiles that it
/// lists as `doubtful` (perhaps misread from a screenshot) become hidden. Its `cut` lists the sides beyond
/// which the real board goes on.
pub(super) fn read(line: usize, text: &str) -> Result<Document, FormatError> {
    let at_line = |cause| FormatError::at(line, cause);
    let board: JsonBoard = serde_json::from_str(text.trim_end_matches(','))
        .map_err(|error| at_line(phrase!("text-bad-json", cause = error.to_string())))?;
    if board.wrap || board.tiling.is_some_and(|tiling| tiling != "square") {
        return Err(at_line(phrase!("text-not-square")));
    }
    let width = board.width.unwrap_or(board.rows.first().map_or(0, String::len) as u64);
    let grid = Grid::new(width, board.height.unwrap_or(board.rows.len() as u64))
        .map_err(|error| at_line(error.into()))?;
    let mut builder = BoardBuilder::with_header(line, Header { grid, mines: board.mines });
    for row in &board.rows {
        builder.push(line, &row.to_ascii_uppercase())?;
    }

    let mut document = builder.build()?;
    match (&mut document, board.start) {
        (Document::Layout(layout), Some(start)) if grid.contains(start) && !layout.is_mine(start) => {
            *layout = layout.clone().with_start(Some(start));
        }
        (Document::Layout(_), Some(_)) => return Err(at_line(phrase!("spec-start"))),
        (Document::Position(position), _) => {
            for &cell in board.doubtful.iter().filter(|&&cell| grid.contains(cell)) {
                position.set(cell, Seen::Hidden);
            }
        }
        _ => {}
    }
    let cut = board.cut.join(",").parse().map_err(|_| at_line(phrase!("text-bad-cut")))?;
    setting::apply_setting(document, Setting::Cut(cut)).map_err(at_line)
}
