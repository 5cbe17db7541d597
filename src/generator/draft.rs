//! A layout that is being built to order, some of whose cells must stay as they are.

use super::deal::random_layout;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grid, Layout};

/// What one cell of a [`Draft`] is to begin as.
#[derive(Clone, Copy)]
pub(super) struct PlantedCell {
    pub cell: Cell,
    pub is_mine: bool,
    /// Whether it must stay so.
    pub is_fixed: bool,
}

pub(super) struct Draft {
    pub layout: Layout,
    /// In reading order, whether each cell must stay as it is.
    pub fixed: Vec<bool>,
}

impl Draft {
    /// A random layout for `spec` that has the `planted` cells. They must leave the first click at `start`
    /// clear. `None` if they leave no way to have the right number of mines.
    pub fn new(spec: BoardSpec, start: Cell, planted: &[PlantedCell], rng: &mut SeededRng) -> Option<Self> {
        let grid = spec.grid();
        let mut mines = random_layout(spec, start, rng).mine_mask().to_vec();
        let mut fixed = kept_clear(spec, start);
        for &PlantedCell { cell, is_mine, is_fixed } in planted {
            mines[grid.index(cell)] = is_mine;
            fixed[grid.index(cell)] |= is_fixed;
        }
        // Planting has changed the total, so mines are added or removed at random to put it right.
        let count = mines.iter().filter(|&&is_mine| is_mine).count();
        let wanted = spec.mines() as usize;
        let add = count < wanted;
        let mut usable: Vec<_> = (0..grid.area()).filter(|&at| mines[at] != add && !fixed[at]).collect();
        if usable.len() < count.abs_diff(wanted) {
            return None;
        }
        for &index in rng.choose(&mut usable, count.abs_diff(wanted)) {
            mines[index] = add;
        }
        Some(Self { layout: Layout::from_mine_mask(grid, mines).with_start(Some(start)), fixed })
    }

    /// A draft that begins as `layout`, which was dealt for `spec` and `start`.
    pub fn from_dealt(spec: BoardSpec, start: Cell, layout: Layout) -> Self {
        Self { layout, fixed: kept_clear(spec, start) }
    }

    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }
}

/// In reading order, whether each cell must have no mine for the sake of the first click.
fn kept_clear(spec: BoardSpec, start: Cell) -> Vec<bool> {
    let mut is_clear = vec![false; spec.grid().area()];
    for index in super::deal::kept_clear(spec, start) {
        is_clear[index] = true;
    }
    is_clear
}
