//! Who is next to whom, on every kind of board.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;

use super::{BoardKind, Cell, Grid, SpecError, Tiling};
use crate::testing::{any_grid, any_kind_of_layout, seeded};

fn grid(width: u64, height: u64, tiling: Tiling, wrap: bool) -> Result<Grid, SpecError> {
    Grid::new(width, height)?.with_kind(BoardKind { tiling, wrap })
}

fn neighbours(grid: Grid, x: u16, y: u16) -> Vec<[u16; 2]> {
    grid.neighbours(Cell::new(x, y)).map(Into::into).collect()
}

/// The fewest steps from `start` to each cell, found by walking from neighbour to neighbour.
fn steps_from(grid: Grid, start: Cell) -> BTreeMap<Cell, u16> {
    let mut steps = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for near in grid.neighbours(cell) {
            if !steps.contains_key(&near) {
                steps.insert(near, steps[&cell] + 1);
                queue.push_back(near);
            }
        }
    }
    steps
}

#[test]
fn odd_rows_of_hexagons_sit_to_the_right() {
    let hexagons = grid(5, 6, Tiling::Hex, false).unwrap();
    assert_eq!(neighbours(hexagons, 2, 2), [[1, 1], [2, 1], [1, 2], [3, 2], [1, 3], [2, 3]]);
    assert_eq!(neighbours(hexagons, 2, 3), [[2, 2], [3, 2], [1, 3], [3, 3], [2, 4], [3, 4]]);
    assert_eq!(neighbours(hexagons, 0, 0), [[1, 0], [0, 1]]);
}

#[test]
fn a_corner_of_a_board_that_wraps_touches_the_far_sides() {
    let squares = grid(5, 6, Tiling::Square, true).unwrap();
    assert_eq!(neighbours(squares, 0, 0), [[4, 5], [0, 5], [1, 5], [4, 0], [1, 0], [4, 1], [0, 1], [1, 1]]);
    let hexagons = grid(5, 6, Tiling::Hex, true).unwrap();
    assert_eq!(neighbours(hexagons, 0, 0), [[4, 5], [0, 5], [4, 0], [1, 0], [4, 1], [0, 1]]);
}

#[test]
fn a_size_whose_sides_cannot_be_joined_is_refused() {
    assert_eq!(grid(2, 9, Tiling::Square, true), Err(SpecError::TooSmallToWrap));
    assert_eq!(grid(9, 9, Tiling::Hex, true), Err(SpecError::OddRowsCannotWrap));
    assert!(serde_json::from_str::<Grid>(r#"{"width":9,"height":9,"tiling":"hex","wrap":true}"#).is_err());
}

#[test]
fn a_plain_grid_is_stored_as_its_two_sides() {
    assert_eq!(serde_json::to_string(&Grid::new(30, 16).unwrap()).unwrap(), "[30,16]");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn distances_agree_with_walking(grid in any_grid(8), reach in 0..6_i16) {
        for start in grid.cells() {
            let steps = steps_from(grid, start);
            for (&cell, &count) in &steps {
                prop_assert_eq!(grid.distance(start, cell), count);
                let (dx, dy) = grid.displacement(start, cell);
                prop_assert_eq!(grid.offset(start, dx, dy), Some(cell));
            }
            let mut within: Vec<_> = grid.within(start, reach).collect();
            within.sort();
            let near = steps.iter().filter(|(_, count)| **count as i16 <= reach).map(|(&cell, _)| cell);
            prop_assert_eq!(within, near.collect::<Vec<_>>());
        }
    }

    #[test]
    fn neighbours_are_distinct_and_mutual(grid in any_grid(8)) {
        for cell in grid.cells() {
            let around: BTreeSet<_> = grid.neighbours(cell).collect();
            prop_assert_eq!(around.len(), grid.neighbours(cell).count());
            prop_assert!(around.iter().all(|&near| near != cell && grid.neighbours(near).any(|back| back == cell)));
        }
        let most = grid.cells().map(|cell| grid.neighbours(cell).count()).max();
        prop_assert_eq!(most, Some(grid.most_neighbours().into()));
    }

    #[test]
    fn a_stored_grid_keeps_its_kind(grid in any_grid(8)) {
        prop_assert_eq!(serde_json::from_str::<Grid>(&serde_json::to_string(&grid).unwrap()).unwrap(), grid);
    }

    #[test]
    fn each_number_counts_the_mines_around_it(layout in any_kind_of_layout(8)) {
        let grid = layout.grid();
        for (cell, number) in grid.cells().zip(layout.numbers()) {
            prop_assert_eq!(usize::from(number), grid.neighbours(cell).filter(|&near| layout.is_mine(near)).count());
        }
    }
}
