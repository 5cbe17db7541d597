//! No-guess boards one or two cells across, which are few enough to list.
//!
//! Such a board is like a ladder: a line of *rungs*, each of one or two cells. The two cells of a rung
//! touch the same numbers, so they must be both mines or both clear. A rung of mines then hides all
//! that lies behind it, and only the mine total can say that the rest is all mines, or all clear.

use std::ops::Range;

use super::GenerateError;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grid, Layout, Logic};

/// Which rungs hold mines.
#[derive(Clone, Copy)]
enum MinedRungs {
    /// This many at the start of the line, and the others at its end.
    Ends(u16),
    /// One rung on each side of the first click, or a single rung that is named twice.
    Walls([u16; 2]),
}

/// A narrow board, counted in rungs.
struct Ladder {
    length: u16,
    /// How many rungs hold mines.
    mined: u16,
    /// The rungs that may hold mines, on each side of the first click and the rungs next to it.
    before: Range<u16>,
    after: Range<u16>,
}

impl Ladder {
    /// Lists the easy layouts of a board that is one or two cells across. All their mines are packed at the
    /// board's two ends, so the numbers alone clear the middle.
    ///
    /// It counts in rungs, which are slices across the board. `mined` rungs are shared between the two ends
    /// in every way that fits in the room `before` and `after` the first click.
    fn easy_layouts(&self) -> impl Iterator<Item = MinedRungs> {
        let fits = |&at_start: &u16| {
            let at_end = self.mined - at_start;
            usize::from(at_start) <= self.before.len() && usize::from(at_end) <= self.after.len()
        };
        (0..=self.mined).filter(fits).map(MinedRungs::Ends)
    }

    /// Lists the hard layouts of a board that is one or two cells across. It counts in rungs, which are
    /// slices across the board.
    ///
    /// A hard layout has a wall, which is a rung full of mines, with clear cells behind it. No number reaches
    /// those, so the player must prove them safe by counting mines. That works only if every mine is in
    /// sight, so there is at most one wall on each side of the first click.
    fn hard_layouts(&self) -> impl Iterator<Item = MinedRungs> {
        let mut all_walls = Vec::new();
        // `mined` is how many rungs hold mines. `before` and `after` are the rungs that may, on each side of
        // the first click. A single wall is named twice, to fill the pair.
        if self.mined == 1 {
            all_walls.extend(self.before.clone().chain(self.after.clone()).map(|wall| [wall; 2]));
        } else if self.mined == 2 {
            for first in self.before.clone() {
                all_walls.extend(self.after.clone().map(|second| [first, second]));
            }
        }
        // A wall at the very end of the board has nothing behind it.
        let hides_rungs = |walls: &[u16; 2]| walls.iter().any(|wall| (1..self.length - 1).contains(wall));
        all_walls.into_iter().filter(hides_rungs).map(MinedRungs::Walls)
    }

    /// Whether `rung`, the slice across the narrow board at that place along it, holds mines in `layout`.
    fn is_mined(&self, rung: u16, layout: MinedRungs) -> bool {
        match layout {
            MinedRungs::Ends(at_start) => {
                let at_end = self.mined - at_start;
                rung < at_start || rung >= self.length - at_end
            }
            MinedRungs::Walls(walls) => walls.contains(&rung),
        }
    }
}

pub(super) fn is_narrow(grid: Grid) -> bool {
    grid.width().min(grid.height()) <= 2
}

/// Makes a no-guess layout for a board one or two cells across. It lists every layout of the wanted
/// difficulty, and picks one at random. It fails if there is none.
///
/// A *rung* is one slice across the board. Its cells touch the same numbers, so no logic can tell them apart,
/// and they must be all mines or all clear. So it also fails if the mines do not fill whole rungs.
pub(super) fn deal(spec: BoardSpec, start: Cell, rng: &mut SeededRng) -> Result<Layout, GenerateError> {
    let grid = spec.grid();
    let rung_of = |cell: Cell| if grid.width() > grid.height() { cell.x } else { cell.y };
    let length = grid.width().max(grid.height());
    let cells_per_rung = u32::from(grid.width().min(grid.height()));
    if !spec.mines().is_multiple_of(cells_per_rung) {
        return Err(GenerateError::OddMinesOnNarrowBoard);
    }
    let ladder = Ladder {
        length,
        mined: (spec.mines() / cells_per_rung) as u16,
        // The rungs that may hold mines: all but the first click's, and the one on each side of that.
        before: 0..rung_of(start).saturating_sub(1),
        after: rung_of(start) + 2..length,
    };

    let allows = |grade| spec.logic().is_none_or(|wanted| wanted == grade);
    let mut choices = Vec::new();
    if allows(Logic::Easy) {
        choices.extend(ladder.easy_layouts());
    }
    if allows(Logic::Hard) {
        choices.extend(ladder.hard_layouts());
    }
    if choices.is_empty() {
        return Err(GenerateError::NoNarrowBoardOfGrade);
    }
    let choice = choices[rng.below(choices.len())];
    Ok(Layout::from_fn(grid, |cell| ladder.is_mined(rung_of(cell), choice)).with_start(Some(start)))
}
