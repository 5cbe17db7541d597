//! A layout's holes and silent tiles as bytes, for share codes and saved games.
//!
//! They are two bitmaps, in the form that [`Layout::to_bitmap`] gives the mines: the holes, and then the
//! silent tiles.

use crate::rules::{Grid, Layout, TileKind};

/// How many bytes [`pack`] makes for a board of this size.
pub(super) fn packed_length(grid: Grid) -> usize {
    2 * grid.area().div_ceil(8)
}

/// The bitmaps of the holes and the silent tiles of `layout`. `None` if it has neither.
pub(super) fn pack(layout: &Layout) -> Option<Vec<u8>> {
    if layout.unusual_tiles().count() == 0 {
        return None;
    }
    let bitmap_of = |kind| Layout::from_fn(layout.grid(), |cell| layout.tile_kind(cell) == kind).to_bitmap();
    Some([TileKind::Hole, TileKind::Silent].map(bitmap_of).concat())
}

/// Gives `layout` the holes and silent tiles that [`pack`] put in `bytes`. `None` if their length is wrong.
pub(super) fn unpack(layout: Layout, bytes: &[u8]) -> Option<Layout> {
    let (holes, silent) = bytes.split_at(bytes.len() / 2);
    // Each bitmap is read as a layout, in which a "mine" is a bit that is set.
    let holes = Layout::from_bitmap(layout.grid(), holes)?;
    let silent = Layout::from_bitmap(layout.grid(), silent)?;
    Some(layout.with_tile_kinds(|cell| {
        if holes.is_mine(cell) {
            TileKind::Hole
        } else if silent.is_mine(cell) {
            TileKind::Silent
        } else {
            TileKind::Ordinary
        }
    }))
}
