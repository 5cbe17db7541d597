//! Lays the mines again, uniformly among the layouts that agree with what has been shown.

use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, Position};
use crate::solver::{NoSample, Solver};

/// How many cells from the guess the mines beside numbers may move. The first is no limit, and each
/// later one is tried if the one before was too much to count. The steps were set by judgement.
const REACHES: [u16; 6] = [u16::MAX, 256, 64, 16, 6, 3];

/// A random layout to replace `old`. It fits the numbers in `shown`, has no mine on `start`, and has `cells`
/// all mines if `are_mines`, and otherwise all clear. `None` if no such layout is found.
///
/// If the position is too hard to sample, it tries again with only the mines nearer and nearer to the first
/// of `cells` free to move. The others beside numbers stay where `old` has them.
pub(super) fn sample(
    old: &Layout,
    shown: &Position,
    start: Option<Cell>,
    cells: &[Cell],
    are_mines: bool,
    rng: &mut SeededRng,
) -> Option<Layout> {
    let mut solver = Solver::new(shown);
    // `suppose` gives false if the cell is already proved to be the opposite.
    if let Some(start) = start
        && !solver.suppose(start, false)
    {
        return None;
    }
    for &cell in cells {
        if !solver.suppose(cell, are_mines) {
            return None;
        }
    }
    let mut tangled = Vec::new();
    for reach in REACHES {
        // These cells beside numbers were too much to count, so those beyond the reach stay as they were.
        for &cell in &tangled {
            if shown.grid().distance(cell, cells[0]) > reach {
                solver.suppose(cell, old.is_mine(cell));
            }
        }
        match solver.sample_layout(rng) {
            Ok(layout) => return Some(layout.with_start(old.start())),
            Err(NoSample::Impossible) => return None,
            Err(NoSample::TooTangled { frontier }) => tangled = frontier,
        }
    }
    None
}
