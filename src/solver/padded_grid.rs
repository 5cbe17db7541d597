//! Cells as indices into a padded board, where a neighbour is one addition away with no edge tests.
//!
//! Every kind of board is laid out alike, with eight directions around each cell. A hexagon uses six of them.
//! On a board that wraps, a step that would land in the padding lands on the far side.

use crate::rules::{Cell, Grid, Tiling};

/// An index into a padded board.
pub(crate) type CellIndex = usize;

/// A set of one cell's neighbours: bit `n` is the step `Grid::AROUND[n]`.
pub(crate) type NeighbourMask = u8;

/// A cell of the padding that stands for the neighbour in a direction in which a hexagon has none.
const NO_NEIGHBOUR: CellIndex = 0;

/// A grid with two cells of padding on every side. Neighbouring rows share theirs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PaddedGrid {
    pub grid: Grid,
    /// The difference between a cell and the one below it.
    pub stride: usize,
    /// The difference between a cell and the one beside it in each direction.
    steps: [isize; 8],
    /// The directions in which a cell has neighbours, for the even rows and for the odd rows.
    directions: [NeighbourMask; 2],
    /// Whether the grid is squares that do not wrap, so that `steps` alone gives every cell's neighbours.
    is_plain: bool,
}

impl PaddedGrid {
    /// Lays `grid` out as one flat array with a border of padding, and works out the index offsets from a
    /// cell to its neighbours.
    pub fn new(grid: Grid) -> Self {
        let stride = usize::from(grid.width()) + 2;
        Self {
            grid,
            stride,
            steps: Grid::AROUND.map(|(dx, dy)| isize::from(dy) * stride as isize + isize::from(dx)),
            directions: [0, 1].map(|y| mask_of_steps(grid.steps_in_row(y))),
            is_plain: grid.is_plain(),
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

    /// The directions in which a cell in row `y` has neighbours, unless the board ends there.
    fn directions_in_row(&self, y: u16) -> NeighbourMask {
        self.directions[usize::from(y % 2)]
    }

    /// The neighbour of the board cell at `cell_index` in each direction of [`Grid::AROUND`]. Where it has
    /// none, the index is that of some cell of the padding.
    #[inline]
    pub fn neighbours(&self, cell_index: CellIndex) -> [CellIndex; 8] {
        self.steps_from(cell_index).map(|step| cell_index.wrapping_add_signed(step))
    }

    /// What to add to `cell_index` to get each of its [`Self::neighbours`].
    #[inline]
    fn steps_from(&self, cell_index: CellIndex) -> [isize; 8] {
        if self.is_plain { self.steps } else { self.steps_on_hexagons_or_wrapping(cell_index) }
    }

    /// [`Self::steps_from`] for a grid that is not plain. It is never inlined, so that the hot loops stay small.
    #[inline(never)]
    fn steps_on_hexagons_or_wrapping(&self, cell_index: CellIndex) -> [isize; 8] {
        let cell = self.cell_at(cell_index);
        let step_to = |other: CellIndex| other as isize - cell_index as isize;
        let mut steps = self.steps;
        if self.grid.wraps() && self.is_on_edge(cell) {
            for (bit, near) in self.neighbours_with_bits(cell) {
                steps[bit] = step_to(self.index_of(near));
            }
        }
        let unused_directions = !self.directions_in_row(cell.y);
        for bit in bits(unused_directions.into()) {
            steps[bit] = step_to(NO_NEIGHBOUR);
        }
        steps
    }

    /// Whether `cell` is in the first or last row or column.
    fn is_on_edge(&self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x == self.grid.width() - 1 || cell.y == self.grid.height() - 1
    }

    /// Each neighbour of `cell`, after the bit that stands for it in a [`NeighbourMask`].
    pub fn neighbours_with_bits(&self, cell: Cell) -> impl Iterator<Item = (usize, Cell)> + use<> {
        let grid = self.grid;
        bits(self.directions_in_row(cell.y).into()).filter_map(move |bit| {
            let (dx, dy) = Grid::AROUND[bit];
            Some((bit, grid.offset(cell, dx, dy)?))
        })
    }

    /// The indices of those neighbours of `cell_index` whose bits are in `set`.
    pub fn neighbours_in_mask(
        &self,
        cell_index: CellIndex,
        set: NeighbourMask,
    ) -> impl Iterator<Item = CellIndex> + use<> {
        let steps = self.steps_from(cell_index);
        // `& 7` changes nothing, but spares a bounds check.
        bits(set.into()).map(move |bit| cell_index.wrapping_add_signed(steps[bit & 7]))
    }

    /// For every cell of the board, the set of its neighbours that are 1 in `marks`. Each of `marks` must be 0
    /// or 1, and must be 0 in the padding.
    pub fn neighbour_masks(&self, marks: &[u8]) -> Vec<NeighbourMask> {
        let mut sets = if self.grid.wraps() {
            self.surrounding_marks(&self.with_far_sides_in_padding(marks))
        } else {
            self.surrounding_marks(marks)
        };
        if self.grid.tiling() == Tiling::Hex {
            for (row, y) in self.rows().zip(0..) {
                let directions = self.directions_in_row(y);
                for set in &mut sets[row] {
                    *set &= directions;
                }
            }
        }
        sets
    }

    /// A copy of `marks`, which has a value for each cell, in which the padding just beyond each side of the
    /// board repeats the opposite side.
    fn with_far_sides_in_padding(&self, marks: &[u8]) -> Vec<u8> {
        let mut marks = marks.to_vec();
        for row in self.rows() {
            marks[row.start - 1] = marks[row.end - 1];
            marks[row.end] = marks[row.start];
        }
        // Each row is copied with the padding at its two ends, which fills the corners.
        let top_row = self.index_of(Cell::new(0, 0)) - 1;
        let bottom_row = self.index_of(Cell::new(0, self.grid.height() - 1)) - 1;
        marks.copy_within(top_row..top_row + self.stride, bottom_row + self.stride);
        marks.copy_within(bottom_row..bottom_row + self.stride, top_row - self.stride);
        marks
    }

    /// For every cell, a byte with one bit for each of the eight indices around it, set if that one is 1 in
    /// `marks`.
    fn surrounding_marks(&self, marks: &[u8]) -> Vec<NeighbourMask> {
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

/// The set of directions that `steps` go in. Each step is one of [`Grid::AROUND`].
fn mask_of_steps(steps: &[(i16, i16)]) -> NeighbourMask {
    let mut mask = 0;
    for (bit, step) in Grid::AROUND.iter().enumerate() {
        mask |= u8::from(steps.contains(step)) << bit;
    }
    mask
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
