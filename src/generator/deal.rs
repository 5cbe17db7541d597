//! Uniform layouts from a seed.
//!
//! A seed must give the same `classic` or `opening` board in every release, so the steps from
//! seed to layout are fixed here.

use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grid, Layout, Mode};

/// Lays the mines at random, with every allowed layout equally likely. `start` is kept clear, and so are its
/// neighbours in every mode but classic.
pub(super) fn random_layout(spec: BoardSpec, start: Cell, rng: &mut SeededRng) -> Layout {
    let grid = spec.grid();
    let kept_clear = kept_clear(spec, start);
    let room = grid.area() - kept_clear.len();

    // Floyd's sampling: one draw for each mine, with no retries however full the board is.
    let mut mines = vec![false; grid.area()];
    for newest in room - spec.mines() as usize..room {
        let pick = rng.below(newest + 1);
        let place = if mines[pick] { newest } else { pick };
        mines[place] = true;
    }
    // The draw used only the first `room` cells, so the last few are empty. Each cell that must stay clear is
    // swapped with one of those, which moves any mine off the cells around the start.
    let spares = (room..grid.area()).filter(|index| !kept_clear.contains(index));
    for (&clear, spare) in kept_clear.iter().filter(|&&index| index < room).zip(spares) {
        mines.swap(clear, spare);
    }
    Layout::from_mine_mask(grid, mines).with_start(Some(start))
}

/// The indices of the cells that must have no mine, for the sake of the first click at `start`.
pub(super) fn kept_clear(spec: BoardSpec, start: Cell) -> Vec<usize> {
    let grid = spec.grid();
    let mut indices = Vec::with_capacity(Grid::AROUND.len() + 1);
    if spec.mode() != Mode::Classic {
        indices.extend(grid.neighbours(start).map(|cell| grid.index(cell)));
    }
    indices.push(grid.index(start));
    indices
}
