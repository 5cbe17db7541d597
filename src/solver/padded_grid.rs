//! Cells as indices into a padded board, where a neighbour is one addition away with no edge tests.

use crate::rules::{Cell, Grid};

/// An index into a padded board.
pub(crate) type CellIndex = usize;

/// A set of one cell's neighbours: bit `n` is the step `Grid::AROUND[n]`.
pub(crate) type NeighbourMask = u8;

/// A grid with two cells of padding on every side. Neighbouring rows share theirs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PaddedGrid {
    pub grid: Grid,
    /// The difference between a cell and the one below it.
    pub stride: usize,
    /// The difference between a cell and each of its neighbours.
    steps: [isize; 8],
}

impl PaddedGrid {
    /// Lays `grid` out as one flat array with a border of padding, and works out the index offsets from a
    /// cell to its eight neighbours.
    pub fn new(grid: Grid) -> Self {
        let stride = usize::from(grid.width()) + 2;
        Self {
            grid,
            stride,
            steps: Grid::AROUND.map(|(dx, dy)| isize::from(dy) * stride as isize + isize::from(dx)),
        }
    }

    /// How many cells there are, padding included.
    pub fn len(&self) -> usize {
        (usize::from(self.grid.height()) + 4) * self.stride + 2
    }

    pub fn index_of(&self, cell: Cell) -> CellIndex {
        (usize::from(cell.y) + 2) * self.stride + usize::from(cell.x) + 2
    }

    /// The board cell at `cell_index`, which is an index into the padded board. It must not be in the
    /// padding.
    pub fn cell_at(&self, cell_index: CellIndex) -> Cell {
        let at = (cell_index - 2) as u32;
        let stride = self.stride as u32;
        Cell::new((at % stride) as u16, (at / stride - 2) as u16)
    }

    /// For each row of the board from the top, the range of its cells' indices in the padded board.
    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<CellIndex>> {
        (0..self.grid.height())
            .map(move |y| self.index_of(Cell::new(0, y)))
            .map(move |first| first..first + usize::from(self.grid.width()))
    }

    /// All eight cells around `cell_index`, padding included.
    pub fn neighbours(&self, cell_index: CellIndex) -> [CellIndex; 8] {
        self.steps.map(|step| cell_index.wrapping_add_signed(step))
    }

    /// The indices of those neighbours of `cell_index` whose bits are in `set`.
    pub fn neighbours_in_mask(
        &self,
        cell_index: CellIndex,
        set: NeighbourMask,
    ) -> impl Iterator<Item = CellIndex> + use<> {
        let steps = self.steps;
        // `& 7` changes nothing, but spares a bounds check.
        bits(set.into()).map(move |bit| cell_index.wrapping_add_signed(steps[bit & 7]))
    }

    /// For every cell, a byte with one bit for each of its eight neighbours, set if that neighbour is 1 in
    /// `marks`. Each of `marks` must be 0 or 1.
    pub fn neighbour_masks(&self, marks: &[u8]) -> Vec<NeighbourMask> {
        let mut sets = vec![0; marks.len()];
        let inner = self.stride + 1..marks.len() - self.stride - 1;
        for (bit, step) in self.steps.into_iter().enumerate() {
            let shifted = &marks[inner.start.wrapping_add_signed(step)..];
            for (set, &mark) in sets[inner.clone()].iter_mut().zip(shifted) {
                *set |= mark << bit;
            }
        }
        sets
    }
}

/// The places of the 1 bits, lowest first.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}

/// How many neighbours are in `set`. A table beats `count_ones` where that is not one instruction.
pub(crate) fn mask_size(set: NeighbourMask) -> i8 {
    static SIZES: [i8; 256] = {
        let mut sizes = [0; 256];
        let mut set = 0;
        while set < 256 {
            sizes[set] = set.count_ones() as i8;
            set += 1;
        }
        sizes
    };
    SIZES[usize::from(set)]
}
