//! Boards in our own spelling.

use crate::rules::{Cell, Grid, InnerCell, Layout, Position, Seen, Sides, TileKind, Tiling};

/// The rows of `layout` as text, with `*` for a mine, `.` for a safe cell, `Q` for a silent tile and `~`
/// for a hole.
pub(crate) fn rows(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let symbol = |x, y| match layout.tile_kind(Cell::new(x, y)) {
        TileKind::Ordinary if layout.is_mine(Cell::new(x, y)) => '*',
        TileKind::Ordinary => '.',
        TileKind::Silent => 'Q',
        TileKind::Hole => '~',
    };
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A layout as text: a header such as `9x9x10`, and rows of `.` and `*`. If it has a cell to open first, that
/// is written as `S`, unless it is silent and so needs its `Q`.
pub(crate) fn write_layout(layout: &Layout) -> String {
    let mut rows = rows(layout);
    if let Some(start @ Cell { x, y }) = layout.start()
        && layout.tile_kind(start) == TileKind::Ordinary
    {
        rows[usize::from(y)].replace_range(usize::from(x)..=usize::from(x), "S");
    }
    let grid = layout.grid();
    format!("{}{grid}x{}\n{}\n", kind_lines(grid), layout.mine_count(), rows.join("\n"))
}

/// The lines `tiling: hex` and `wrap: yes`, where they are true of `grid`.
pub(crate) fn kind_lines(grid: Grid) -> String {
    let mut lines = String::new();
    if grid.tiling() != Tiling::Square {
        lines += &format!("tiling: {}\n", grid.tiling());
    }
    if grid.wraps() {
        lines += "wrap: yes\n";
    }
    lines
}

/// The rows of `position` as text: a digit for an open tile, `H` for a hidden one, `F` for a flag, `Q` for
/// an open silent tile and `~` for a hole.
pub(crate) fn position_rows(position: &Position) -> Vec<String> {
    let symbol = |x, y| match position.get_inner(InnerCell::new(x, y)) {
        Seen::Hidden => 'H',
        Seen::Flagged => 'F',
        Seen::Silent => 'Q',
        Seen::Hole => '~',
        Seen::Open(number) => char::from(b'0' + number),
    };
    let grid = position.inner();
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A position as text: a header such as `9x9x10`, and then its rows. If it is only part of a board, a first
/// line such as `cut: left` names the sides beyond which the board goes on. A whole board of plain squares
/// with a mine total comes out in the `.mine` format.
pub(crate) fn write_position(position: &Position) -> String {
    let cut = if position.cropped_sides() == Sides::NONE {
        String::new()
    } else {
        format!("cut: {}\n", position.cropped_sides())
    };
    let mines = position.mines().map(|mines| format!("x{mines}")).unwrap_or_default();
    let kind = kind_lines(position.grid());
    format!("{kind}{cut}{}{mines}\n{}\n", position.inner(), position_rows(position).join("\n"))
}
