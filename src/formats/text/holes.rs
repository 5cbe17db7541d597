//! Tells the holes (`~`) and silent tiles (`Q`) of a board from other uses of those symbols. Three tildes are
//! also a code fence, and titles have both, so they count as cells only where they make a row of the right
//! width.

use super::header::Header;
use super::line::{self, FENCES_BUT_TILDES, Line, TILDE_FENCE};
use super::meaning::{HOLE, is_cell_symbol, is_hole_or_silent, is_row_symbol};

/// The common symbols for a hidden tile and for a safe cell. Nearly every board has one, and a title such as
/// `Q1` or an ornament such as `~*~*~` has none.
const USUAL_CELLS: [char; 6] = ['H', '?', '#', 'U', '.', '0'];

/// Line `number` read as a row that may have holes and silent tiles. `None` if it has anything but cells.
pub(super) fn as_row(number: usize, text: &str) -> Option<Line> {
    let mut line = Line::new(number, text);
    // `# ~~~` is a comment, although it could be a hidden tile and three holes.
    if line.is_comment() && text.starts_with("# ") {
        return None;
    }
    line.allow_holes();
    if line.has_only_cells() { Some(line) } else { None }
}

/// Whether `row` is nothing but holes, and enough of them to be a code fence.
pub(super) fn is_like_fence(row: &str) -> bool {
    row.starts_with(TILDE_FENCE) && row.bytes().all(|symbol| symbol == HOLE)
}

/// Whether `row` mixes holes or silent tiles with other cells, as `~H1Q` does.
fn is_mixed(row: &str) -> bool {
    row.contains(is_hole_or_silent) && row.contains(is_cell_symbol)
}

/// Whether these `rows`, which are under no header, show a board with holes or silent tiles. They do if two
/// of one width are next to each other, one mixes those with other cells, and one has a [`USUAL_CELLS`] symbol.
pub(super) fn are_in_a_board(rows: &[Line]) -> bool {
    rows.array_windows().any(|pair @ [above, below]| {
        // There may be a blank line after every row.
        let are_adjacent = below.number <= above.number + 2;
        are_adjacent
            && above.row.len() == below.row.len()
            && pair.iter().any(|line| is_mixed(&line.row))
            && pair.iter().any(|line| line.row.contains(USUAL_CELLS))
    })
}

/// Whether `cells` are all the rows of the board that `header` describes, with holes or silent tiles among
/// them.
pub(super) fn fill_the_board(cells: &str, header: Header) -> bool {
    cells.len() == header.grid.area() && cells.chars().all(is_row_symbol) && is_mixed(cells)
}

/// Whether `text` has a whole board with holes on it: a header, and all the rows that a chat has joined to it.
pub(super) fn has_joined_board(text: &str) -> bool {
    let is_joined_board = |piece: &str| {
        let Some((words, header, rows)) = Header::find_among_words(piece) else { return false };
        // A fence of tildes that opens before the header is what the tildes after it close.
        !words.contains(TILDE_FENCE) && fill_the_board(&line::symbols(rows).collect::<String>(), header)
    };
    let mut rest = text;
    while let Some((before, after)) = line::split_at_fence(rest, FENCES_BUT_TILDES) {
        if is_joined_board(before) {
            return true;
        }
        rest = after;
    }
    is_joined_board(rest)
}
