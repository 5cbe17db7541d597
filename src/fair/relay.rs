//! Lays the mines again, uniformly among the layouts that agree with what has been shown.

use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, Position};
use crate::solver::{NoSample, Solver};

/// How many cells from the guess the mines beside numbers may move. The first is no limit, and each
/// later one is tried if the one before was too much to count. The steps were set by judgement.
const REACHES: [u16; 6] = [u16::MAX, 256, 64, 16, 6, 3];

/// A random layout to replace `old`. It fits `shown`, has `start` clear, and has `cells` all mines or
/// all clear. `None` if there is no such layout.
pub(super) fn sample(
    old: &Layout,
    shown: &Position,
    start: Option<Cell>,
    cells: &[Cell],
    are_mines: bool,
    rng: &mut SeededRng,
) -> Option<Layout> {
    let mut solver = Solver::new(shown);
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
        // Beyond the reach, the frontier stays as it was.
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
