//! Where a key takes the cursor, on a board that may wrap or have holes.

use std::iter::successors;

use bevy::math::IVec2;

use super::Direction;
use crate::game::view::Viewport;
use crate::rules::Cell;

/// Finds the tiles that the keyboard's cursor can move to. Directions and rows are those of the screen.
pub(super) struct Steps<'a> {
    pub viewport: &'a Viewport,
    /// Whether the cursor can rest on a cell.
    pub is_tile: &'a dyn Fn(Cell) -> bool,
}

impl Steps<'_> {
    /// `cell` if it is a tile, and otherwise the tile that is nearest to it.
    pub fn nearest_tile(&self, cell: Cell) -> Cell {
        if (self.is_tile)(cell) {
            return cell;
        }
        let grid = self.viewport.grid;
        let tiles = grid.cells().filter(|&other| (self.is_tile)(other));
        tiles.min_by_key(|&tile| grid.distance(cell, tile)).unwrap_or(cell)
    }

    /// The tile that an arrow leads to from `from`, if any. That is usually the first one straight ahead.
    ///
    /// So that every tile of any shape can be reached, Up and Down go to the nearest tile of the next row if
    /// there is none straight ahead, or if no tile of this row has one straight ahead in that row.
    pub fn next_tile(&self, from: Cell, right: i16, down: i16) -> Option<Cell> {
        let straight_ahead = self.walk(from, right, down).find(|&cell| (self.is_tile)(cell));
        if down == 0 {
            return straight_ahead;
        }
        for (rows_passed, cell) in (1..).zip(self.walk(from, 0, down)) {
            if straight_ahead == Some(cell) {
                break;
            }
            let row = self.other_tiles_in_row(cell);
            if row.is_empty() {
                continue;
            }
            let has_way_straight_in = row
                .iter()
                .any(|&tile| self.viewport.step(tile, 0, -down * rows_passed).is_some_and(self.is_tile));
            if straight_ahead.is_some() && has_way_straight_in {
                break;
            }
            return row.into_iter().min_by_key(|&tile| self.viewport.grid.distance(cell, tile));
        }
        straight_ahead
    }

    /// The last tile in `direction` in the row or the column of `from`, or `from` itself if there is none.
    /// On a board that wraps, that is at the edge as the board is now drawn.
    pub fn farthest_tile(&self, from: Cell, direction: Direction) -> Cell {
        let geometry = self.viewport.geometry();
        let (right, down) = direction.step();
        let step = IVec2::new(right.into(), down.into());
        let mut farthest = from;
        let mut place = IVec2::from(geometry.place_of(from)) + step;
        while geometry.is_drawn(place.into()) && !geometry.is_copy(place.into()) {
            let cell = geometry.cell_of(place.into());
            if (self.is_tile)(cell) {
                farthest = cell;
            }
            place += step;
        }
        farthest
    }

    /// The cells that lie one way from `from`, up to the board's edge, or once round a board that wraps.
    fn walk(&self, from: Cell, right: i16, down: i16) -> impl Iterator<Item = Cell> {
        let step = move |&cell: &Cell| self.viewport.step(cell, right, down);
        successors(step(&from), step).take_while(move |&cell| cell != from)
    }

    /// The tiles to the left and right of `cell`. On a board that wraps, each is listed twice.
    fn other_tiles_in_row(&self, cell: Cell) -> Vec<Cell> {
        self.walk(cell, -1, 0).chain(self.walk(cell, 1, 0)).filter(|&other| (self.is_tile)(other)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::{BoardKind, Grid};
    use crate::testing::seeded;

    const ARROWS: [(i16, i16); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

    fn viewport_of(grid: Grid) -> Viewport {
        let mut viewport = Viewport::default();
        viewport.grid = grid;
        viewport
    }

    #[test]
    fn an_arrow_jumps_straight_over_a_hole() {
        let viewport = viewport_of(Grid::new(3, 3).unwrap());
        let steps = Steps { viewport: &viewport, is_tile: &|cell| cell != Cell::new(1, 1) };
        assert_eq!(steps.next_tile(Cell::new(1, 0), 0, 1), Some(Cell::new(1, 2)));
        assert_eq!(steps.next_tile(Cell::new(0, 1), 1, 0), Some(Cell::new(2, 1)));
        assert_eq!(steps.next_tile(Cell::new(1, 0), 0, -1), None);
    }

    #[test]
    fn a_jump_crosses_holes_and_stops_at_the_last_tile() {
        let viewport = viewport_of(Grid::new(6, 1).unwrap());
        let steps = Steps { viewport: &viewport, is_tile: &|cell| [1, 2, 4].contains(&cell.x) };
        let reached = Direction::ALL.map(|direction| steps.farthest_tile(Cell::new(2, 0), direction).x);
        assert_eq!(reached, [1, 2, 4, 2]);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_arrows_reach_every_tile_of_any_shape_and_no_hole(
            kind in prop::sample::select(&BoardKind::ALL[..]),
            cells in prop::collection::hash_set((0..7u16, 0..6u16), 1..30),
        ) {
            let tiles: HashSet<_> = cells.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
            let viewport = viewport_of(Grid::new(7, 6).unwrap().with_kind(kind).unwrap());
            let steps = Steps { viewport: &viewport, is_tile: &|cell| tiles.contains(&cell) };
            for &start in &tiles {
                let mut reached = HashSet::new();
                let mut waiting = vec![start];
                while let Some(cell) = waiting.pop() {
                    if reached.insert(cell) {
                        waiting.extend(ARROWS.iter().filter_map(|&(x, y)| steps.next_tile(cell, x, y)));
                    }
                }
                prop_assert_eq!(&reached, &tiles);
            }
        }
    }
}
