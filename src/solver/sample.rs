//! Picks a layout at random from those that fit all that the solver knows.

use super::Solver;
use super::knowledge::Status;
use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, MineOrSafe};

/// Why no layout was picked.
pub(crate) enum NoSample {
    /// No layout fits.
    Impossible,
    /// The layouts were too much work to count. Deciding some of the `frontier`, which is the
    /// undecided cells that touch a number, makes that easier.
    TooComplex { frontier: Vec<Cell> },
}

impl Solver {
    /// Takes `cell` to be a mine, or to be clear, unless it is already decided. Gives false if it
    /// is known to be the opposite.
    pub fn suppose(&mut self, cell: Cell, content: MineOrSafe) -> bool {
        let cell_index = self.known.padded_grid.index_of(cell);
        if self.known.status(cell_index) == Status::Unknown {
            self.known.mark_mine_or_safe(cell_index, content);
        }
        self.is_proved_mine(cell) == content.is_mine()
    }

    /// Picks at random one of the layouts of mines that fit all that the solver knows, each as likely as
    /// any other. Its mines are the proved ones, a draw among the cells that touch a number (the frontier),
    /// and the rest scattered over the other undecided cells (the interior). It fails if no layout fits, or
    /// if they are too much work to count exactly.
    ///
    /// It puts no mine on a hole or an open silent tile, but the layout does not say which cells those are.
    pub fn sample_layout(&mut self, rng: &mut SeededRng) -> Result<Layout, NoSample> {
        self.known.apply_one_number_rule().map_err(|_| NoSample::Impossible)?;
        let count = self.count().map_err(|_| NoSample::Impossible)?;
        let padded_grid = self.known.padded_grid;
        if count.ln_layouts.is_none() {
            let frontier =
                self.counter.frontier().map(|(cell_index, _)| padded_grid.cell_at(cell_index)).collect();
            return Err(NoSample::TooComplex { frontier });
        }
        let on_frontier = self.counter.sample_frontier_mines(rng).ok_or(NoSample::Impossible)?;
        let mut interior = self.interior();
        let in_interior = rng.choose(&mut interior, self.known.total.mines as usize - on_frontier.len());

        let mut is_mine: Vec<_> =
            self.known.statuses().iter().map(|&status| status == Status::Mine).collect();
        for &cell_index in on_frontier.iter().chain(in_interior) {
            is_mine[cell_index] = true;
        }
        let rows: Vec<_> = padded_grid.rows().map(|row| &is_mine[row]).collect();
        Ok(Layout::from_mine_mask(padded_grid.grid, rows.concat()))
    }
}
