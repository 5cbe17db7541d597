//! Lays the mines again, uniformly among the layouts that agree with what has been shown.

use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, MineOrSafe, Position};
use crate::solver::{NoSample, Solver};

/// How many cells from the guess the mines beside numbers may move. The first is no limit, and each
/// later one is tried if the one before was too much to count. The steps were set by judgement.
const RADII: [u16; 6] = [u16::MAX, 256, 64, 16, 6, 3];

/// Picks a random layout of mines to replace `old`, which fits the numbers in `shown` and has no mine on
/// `start`. `cells` are all mines or all safe, as `content` says. The holes and silent tiles stay as they are
/// in `old`. `None` if none is found.
///
/// A position may be too complex for the solver. Then it tries again with some cells fixed as they are in
/// `old`, leaving a smaller area around `cells[0]` free each time.
pub(super) fn sample(
    old: &Layout,
    shown: &Position,
    start: Option<Cell>,
    cells: &[Cell],
    content: MineOrSafe,
    rng: &mut SeededRng,
) -> Option<Layout> {
    let mut solver = Solver::new(shown);
    // `suppose` gives false if the cell is already proved to be the opposite.
    for cell in old.silent_tiles().chain(start) {
        if !solver.suppose(cell, MineOrSafe::Safe) {
            return None;
        }
    }
    for &cell in cells {
        if !solver.suppose(cell, content) {
            return None;
        }
    }
    let mut too_complex_cells = Vec::new();
    for radius in RADII {
        for &cell in &too_complex_cells {
            if shown.grid().distance(cell, cells[0]) > radius {
                solver.suppose(cell, MineOrSafe::mine_if(old.is_mine(cell)));
            }
        }
        match solver.sample_layout(rng) {
            Ok(layout) => return Some(layout.with_tile_kinds_of(old).with_start(old.start())),
            Err(NoSample::Impossible) => return None,
            Err(NoSample::TooComplex { frontier }) => too_complex_cells = frontier,
        }
    }
    None
}
