//! The lines that our own `--json` prints, read back as boards.

use std::collections::HashSet;

use serde::Deserialize;

use super::draft::BoardBuilder;
use super::header::Header;
use super::setting::{self, Setting};
use crate::formats::{Document, FormatError, level};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Cell, Grid, Layout, LogicLevel, Seen, TileKind};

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
    /// In a layout: the silent tiles, if `rows` does not mark them.
    #[serde(default)]
    silent: Vec<Cell>,
    /// In a level: the tiles that are open at the start.
    open: Option<Vec<Cell>>,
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
    let tiling = board.tiling.as_deref().unwrap_or("square");
    let tiling = tiling.parse().map_err(|_| at_line(phrase!("text-bad-kind")))?;
    let width = board.width.unwrap_or(board.rows.first().map_or(0, String::len) as u64);
    let grid = Grid::new(width, board.height.unwrap_or(board.rows.len() as u64))
        .map_err(|error| at_line(error.into()))?;
    let mut builder = BoardBuilder::with_header(line, Header { grid, mines: board.mines });
    for row in &board.rows {
        builder.push(line, &row.to_ascii_uppercase())?;
    }

    let mut document = builder.build(BoardKind { tiling, wrap: board.wrap })?;
    if let Document::Layout(layout) = &mut document {
        *layout = with_silent_tiles(layout, &board.silent).map_err(at_line)?;
    }
    match (&mut document, board.start) {
        (Document::Layout(layout), Some(start)) if layout.is_safe_tile(start) => {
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
    let document = setting::apply_setting(document, Setting::Cut(cut)).map_err(at_line)?;
    match (document, board.open) {
        (Document::Layout(layout), Some(open)) => {
            level_of(layout, open).map(Document::Level).map_err(at_line)
        }
        (document, _) => Ok(document),
    }
}

/// The level that has `layout`, and starts with the tiles in `open`, which may be in any order.
fn level_of(layout: Layout, mut open: Vec<Cell>) -> Result<LogicLevel, Phrase> {
    open.sort_by_key(|cell| (cell.y, cell.x));
    open.dedup();
    level::playable(LogicLevel { layout: layout.with_start(None), open })
}

/// A copy of `layout` in which the tiles in `silent` are silent too. Each must be a safe tile.
fn with_silent_tiles(layout: &Layout, silent: &[Cell]) -> Result<Layout, Phrase> {
    if let Some(cell) = silent.iter().find(|&&cell| !layout.is_safe_tile(cell)) {
        return Err(phrase!("text-silent-not-safe", cell = cell.to_string()));
    }
    let silent: HashSet<_> = silent.iter().collect();
    let kind_of = |cell| if silent.contains(&cell) { TileKind::Silent } else { layout.tile_kind(cell) };
    Ok(layout.clone().with_tile_kinds(kind_of))
}
