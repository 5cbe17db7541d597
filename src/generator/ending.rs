//! Pockets at the edge of a board that only the count of mines can clear, and so are left until the end.

use super::draft::PlantedCell;
use crate::rng::SeededRng;
use crate::rules::{Cell, Grid};

/// The mines of a pocket that ends in a pincer, with the board's edge above them. The count proves the middle of
/// the first row safe, and it shows the 2 between the two 1s. Without the count, play hardly ever opens that tile
/// and leaves both of those beside it hidden.
const PINCER: [&str; 3] = [".......", "..*.*..", ".*.*.*."];
/// How far the pincer's picture reaches to each side of its 2.
const PINCER_REACH: i16 = 3;

/// A safe corner with mines all round it. `None` if the corner that was picked is too near `start`.
pub(super) fn walled_in_corner(grid: Grid, start: Cell, rng: &mut SeededRng) -> Option<Vec<PlantedCell>> {
    let corner =
        Cell::new(rng.below(2) as u16 * (grid.width() - 1), rng.below(2) as u16 * (grid.height() - 1));
    let planted = |cell| PlantedCell { cell, is_mine: cell != corner, is_fixed: true };
    unless_near_start(grid.with_neighbours(corner).map(planted).collect(), grid, start)
}

/// A [`PINCER`] somewhere along an edge. `None` if its mines do not fit there, or it is too near `start`.
pub(super) fn pincer(grid: Grid, start: Cell, rng: &mut SeededRng) -> Option<Vec<PlantedCell>> {
    let Cell { x, y } = grid.cell(rng.below(grid.area()));
    let (middle, (inward_x, inward_y)) = match rng.below(4) {
        0 => (Cell::new(x, 0), (0, 1)),
        1 => (Cell::new(x, grid.height() - 1), (0, -1)),
        2 => (Cell::new(0, y), (1, 0)),
        _ => (Cell::new(grid.width() - 1, y), (-1, 0)),
    };
    let mut cells = Vec::new();
    for (depth, row) in (0..).zip(PINCER) {
        for (along, symbol) in (-PINCER_REACH..).zip(row.chars()) {
            let is_mine = symbol == '*';
            match grid.offset(
                middle,
                depth * inward_x + along * inward_y,
                depth * inward_y + along * inward_x,
            ) {
                Some(cell) => cells.push(PlantedCell { cell, is_mine, is_fixed: true }),
                // Beside a 1, another edge does as well as safe tiles.
                None if along.abs() == PINCER_REACH => {}
                None => return None,
            }
        }
    }
    unless_near_start(cells, grid, start)
}

fn unless_near_start(cells: Vec<PlantedCell>, grid: Grid, start: Cell) -> Option<Vec<PlantedCell>> {
    let is_near = cells.iter().any(|planted| planted.is_mine && grid.is_or_touches(planted.cell, start));
    if is_near { None } else { Some(cells) }
}
