//! Boards and strategies that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rules::{Grid, Layout};

/// A layout from rows of `.` and `*`, separated by `/`.
pub fn layout(rows: &str) -> Layout {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    Layout::from_fn(grid, |cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'*')
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Layouts up to `max_side` a side, from sparse to dense, with at least one mine and one safe cell.
pub fn any_layout(max_side: u64) -> impl Strategy<Value = Layout> {
    (2..=max_side, 1..=max_side, 0.05..0.4)
        .prop_flat_map(|(width, height, density)| {
            let grid = Grid::new(width, height).unwrap();
            prop::collection::vec(prop::bool::weighted(density), grid.area())
                .prop_map(move |mines| Layout::from_flags(grid, mines))
        })
        .prop_filter("playable", |layout| (1..layout.grid().area()).contains(&(layout.mine_count() as usize)))
}
