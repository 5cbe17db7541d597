//! 3BV: the fewest left clicks that clear a board.

use std::collections::VecDeque;

use super::tile::TileState;
use super::{Cell, Cover, Game, Grid, TileKind};

/// A layout's difficulty, and how much of it a game has cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// 3BV: one for each opening, and one for each number that touches no zero.
    pub bbbv: u32,
    /// The part of the 3BV that is done: the openings whose zeros are all open, and the open numbers that
    /// touch no zero.
    pub bbbv_solved: u32,
    /// Regions of zeros, connected at edges or corners.
    pub openings: u32,
    /// Connected groups of numbers that touch no zero.
    pub islands: u32,
}

impl Figures {
    /// Measures `game` as it stands.
    pub fn of(game: &Game) -> Self {
        Self::of_tiles(game.grid(), |cell| game.tile(cell))
    }

    /// Measures a board's 3BV, the fewest left clicks that clear it, and how much of that is done. `tile_at`
    /// looks up each tile.
    ///
    /// An opening (a connected region of zeros) takes one click. So does each lone number, which is one that
    /// touches no zero. An island is a connected group of lone numbers.
    pub(crate) fn of_tiles(grid: Grid, tile_at: impl Fn(Cell) -> TileState) -> Self {
        let is_open = |cell| tile_at(cell).cover == Cover::Open;
        let zeros: Vec<bool> = grid.cells().map(|cell| tile_at(cell).is_safe_zero()).collect();
        let is_lone = |cell: Cell| {
            let tile = tile_at(cell);
            let needs_opening = !tile.mine && tile.kind != TileKind::Hole && !zeros[grid.index(cell)];
            needs_opening && !grid.neighbours(cell).any(|near| zeros[grid.index(near)])
        };
        let lone = grid.cells().map(is_lone).collect();

        let mut figures = Self::default();
        visit_regions(grid, zeros, is_open, |opening| {
            figures.openings += 1;
            figures.bbbv += 1;
            figures.bbbv_solved += u32::from(opening.open == opening.tiles);
        });
        visit_regions(grid, lone, is_open, |island| {
            figures.islands += 1;
            figures.bbbv += island.tiles;
            figures.bbbv_solved += island.open;
        });
        figures
    }
}

/// The size of a connected group of tiles, and how many of them are open.
#[derive(Default)]
struct Region {
    tiles: u32,
    open: u32,
}

/// Calls `visit` with each connected region of the cells that are true in `unvisited`, which is in reading order.
fn visit_regions(
    grid: Grid,
    mut unvisited: Vec<bool>,
    is_open: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Region),
) {
    // A flood fill that holds only its edge, since one region can have a million tiles.
    let mut edge = VecDeque::new();
    for first in grid.cells() {
        if !unvisited[grid.index(first)] {
            continue;
        }
        unvisited[grid.index(first)] = false;
        edge.push_back(first);
        let mut region = Region::default();
        while let Some(cell) = edge.pop_front() {
            region.tiles += 1;
            region.open += u32::from(is_open(cell));
            for near in grid.neighbours(cell) {
                if unvisited[grid.index(near)] {
                    unvisited[grid.index(near)] = false;
                    edge.push_back(near);
                }
            }
        }
        visit(region);
    }
}
