//! No-guess boards one or two cells across, which are few enough to list.
//!
//! Such a board is a line of *rungs*. The two cells of a rung touch the same numbers, so they must be
//! both mines or both clear. A rung of mines then hides all that lies behind it, and only the mine
//! total can say that the rest is all mines, or all clear.

use super::SeededRng;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Cell, Grid, Layout, Logic};

/// Which rungs hold mines.
#[derive(Clone, Copy)]
enum Mined {
    /// This many at the start of the line, and the others at its end.
    Ends(u16),
    /// One rung, or one on each side of the first click.
    Walls([u16; 2]),
}

pub(super) fn is_narrow(grid: Grid) -> bool {
    grid.width().min(grid.height()) <= 2
}

/// One of the solvable layouts, each as likely as any other.
pub(super) fn deal(spec: BoardSpec, start: Cell, rng: &mut SeededRng) -> Result<Layout, Phrase> {
    let grid = spec.grid();
    let rung = |cell: Cell| if grid.width() > grid.height() { cell.x } else { cell.y };
    let (length, across) = (grid.width().max(grid.height()), u32::from(grid.width().min(grid.height())));
    if !spec.mines().is_multiple_of(across) {
        return Err(super::or_play_fair(phrase!("no-guess-odd-mines")));
    }
    let mined = (spec.mines() / across) as u16;
    let (before, after) = (0..rung(start).saturating_sub(1), rung(start) + 2..length);

    let fits = |&first: &u16| usize::from(first) <= before.len() && usize::from(mined - first) <= after.len();
    let easy = (0..=mined).filter(fits).map(Mined::Ends);
    let walls: Vec<_> = match mined {
        1 => before.clone().chain(after.clone()).map(|wall| [wall; 2]).collect(),
        2 => before.clone().flat_map(|first| after.clone().map(move |second| [first, second])).collect(),
        _ => Vec::new(),
    };
    let hides_rungs = |walls: &[u16; 2]| walls.iter().any(|wall| (1..length - 1).contains(wall));
    let hard = walls.into_iter().filter(hides_rungs).map(Mined::Walls);
    let allows = |grade| spec.logic().is_none_or(|wanted| wanted == grade);
    let choices: Vec<_> =
        easy.filter(|_| allows(Logic::Easy)).chain(hard.filter(|_| allows(Logic::Hard))).collect();
    if choices.is_empty() {
        return Err(phrase!("no-guess-narrow-grade"));
    }
    let choice = choices[rng.below(choices.len())];
    let is_mine = |cell| match choice {
        Mined::Ends(first) => !(first..length - (mined - first)).contains(&rung(cell)),
        Mined::Walls(walls) => walls.contains(&rung(cell)),
    };
    Ok(Layout::from_fn(grid, is_mine).with_start(Some(start)))
}
