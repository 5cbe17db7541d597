//! What the checks and the measurements share.

use minesweeper::rules::Layout;

const MINE_IN_MS_TOOLLIB: i32 = -1;

/// A layout as ms_toollib takes it.
pub fn board(layout: &Layout) -> Vec<Vec<i32>> {
    let grid = layout.grid();
    let value = |(cell, number)| if layout.is_mine(cell) { MINE_IN_MS_TOOLLIB } else { i32::from(number) };
    let cells: Vec<_> = grid.cells().zip(layout.numbers()).map(value).collect();
    cells.chunks(grid.width().into()).map(<[i32]>::to_vec).collect()
}
