//! No-guess boards one or two cells across, which are few enough to list.
//!
//! Such a board is a line of *slices*, each of one or two cells. The two cells of a slice touch the same
//! numbers, so they must be both mines or both clear. A slice of mines then hides all that lies behind it,
//! and only the mine total can say that the rest is all mines, or all clear.

use std::ops::Range;

use super::GenerateError;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grade, Grid, Layout, Tiling};

/// Which slices hold mines.
#[derive(Clone, Copy)]
enum MinedSlices {
    /// This many at the start of the line, and the others at its end.
    Ends(u16),
    /// One slice on each side of the first click, or a single slice that is named twice.
    Walls([u16; 2]),
}

/// A narrow board, counted in slices.
struct NarrowBoard {
    length: u16,
    /// How many slices hold mines.
    mined_slices: u16,
    /// The slices that may hold mines, on each side of the first click and the slices next to it.
    before: Range<u16>,
    after: Range<u16>,
}

impl NarrowBoard {
    /// Lists the easy layouts of a board that is one or two cells across. All their mines are packed at the
    /// board's two ends, so the numbers alone clear the middle.
    ///
    /// It counts in slices across the board. The `mined_slices` are shared between the two ends in every way
    /// that fits in the room `before` and `after` the first click.
    fn easy_layouts(&self) -> impl Iterator<Item = MinedSlices> {
        let fits = |&at_start: &u16| {
            let at_end = self.mined_slices - at_start;
            usize::from(at_start) <= self.before.len() && usize::from(at_end) <= self.after.len()
        };
        (0..=self.mined_slices).filter(fits).map(MinedSlices::Ends)
    }

    /// Lists the hard layouts of a board that is one or two cells across. It counts in slices across the
    /// board.
    ///
    /// A hard layout has a wall, which is a slice full of mines, with clear cells behind it. No number
    /// reaches those, so the player must prove them safe by counting mines. That works only if every mine is
    /// in sight, so there is at most one wall on each side of the first click.
    fn hard_layouts(&self) -> impl Iterator<Item = MinedSlices> {
        let mut all_walls = Vec::new();
        // `before` and `after` are the slices that may hold mines, on each side of the first click. A single
        // wall is named twice, to fill the pair.
        if self.mined_slices == 1 {
            all_walls.extend(self.before.clone().chain(self.after.clone()).map(|wall| [wall; 2]));
        } else if self.mined_slices == 2 {
            for first in self.before.clone() {
                all_walls.extend(self.after.clone().map(|second| [first, second]));
            }
        }
        // A wall at the very end of the board has nothing behind it.
        let hides_slices = |walls: &[u16; 2]| walls.iter().any(|wall| (1..self.length - 1).contains(wall));
        all_walls.into_iter().filter(hides_slices).map(MinedSlices::Walls)
    }

    /// Whether the `slice` across the narrow board at this place holds mines in `layout`.
    fn is_mined(&self, slice: u16, layout: MinedSlices) -> bool {
        match layout {
            MinedSlices::Ends(at_start) => {
                let at_end = self.mined_slices - at_start;
                slice < at_start || slice >= self.length - at_end
            }
            MinedSlices::Walls(walls) => walls.contains(&slice),
        }
    }
}

/// Whether `grid` is a line of slices. Two rows of hexagons are not, since each row touches the other at a slant.
pub(super) fn is_narrow(grid: Grid) -> bool {
    let most_across = if grid.tiling() == Tiling::Hex { 1 } else { 2 };
    grid.width().min(grid.height()) <= most_across
}

/// Makes a no-guess layout for a board one or two cells across. It lists every layout of the wanted
/// difficulty, and picks one at random. It fails if there is none.
///
/// The cells of one slice across the board touch the same numbers, so no logic can tell them apart, and they
/// must be all mines or all clear. So it also fails if the mines do not fill whole slices.
pub(super) fn no_guess_layout(
    spec: BoardSpec,
    start: Cell,
    rng: &mut SeededRng,
) -> Result<Layout, GenerateError> {
    let grid = spec.grid();
    let slice_of = |cell: Cell| if grid.width() > grid.height() { cell.x } else { cell.y };
    let length = grid.width().max(grid.height());
    let cells_per_slice = u32::from(grid.width().min(grid.height()));
    if !spec.mines().is_multiple_of(cells_per_slice) {
        return Err(GenerateError::OddMinesOnNarrowBoard);
    }
    let board = NarrowBoard {
        length,
        mined_slices: (spec.mines() / cells_per_slice) as u16,
        // The slices that may hold mines: all but the first click's, and the one on each side of that.
        before: 0..slice_of(start).saturating_sub(1),
        after: slice_of(start) + 2..length,
    };

    let allows = |grade| spec.requested_grade().is_none_or(|wanted| wanted == grade);
    let mut choices = Vec::new();
    if allows(Grade::Easy) {
        choices.extend(board.easy_layouts());
    }
    if allows(Grade::Hard) {
        choices.extend(board.hard_layouts());
    }
    if choices.is_empty() {
        return Err(GenerateError::NoNarrowBoardOfGrade);
    }
    let choice = choices[rng.below(choices.len())];
    Ok(Layout::from_fn(grid, |cell| board.is_mined(slice_of(cell), choice)).with_start(Some(start)))
}
