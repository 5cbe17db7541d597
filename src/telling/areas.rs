//! Sorts the groups of a mine count into areas that a phone can show at once.

use crate::rules::{Cell, Grid};
use crate::solver::hint::BoundedGroup;

/// The most tiles along each side of an area: about as many as fit across a phone.
const MAX_AREA_SIDE: u16 = 10;

/// The tiles of a group, and the number that it comes from.
fn cells(part: &BoundedGroup) -> impl Iterator<Item = Cell> + Clone {
    part.group.cells.iter().copied().chain(part.source_clue.as_ref().and_then(|clue| clue.cell))
}

/// Sorts `parts`, which are groups of hidden tiles, into areas small enough to show on one screen. Each goes
/// in the first area where all cells stay less than [`MAX_AREA_SIDE`] tiles apart, or else starts a new area.
pub(super) fn split_into_areas(grid: Grid, parts: &[BoundedGroup]) -> Vec<Vec<BoundedGroup>> {
    let mut areas: Vec<Vec<BoundedGroup>> = Vec::new();
    for part in parts {
        let is_near = |other: Cell| cells(part).all(|cell| grid.distance(cell, other) < MAX_AREA_SIDE);
        match areas.iter_mut().find(|area| area.iter().flat_map(cells).all(is_near)) {
            Some(area) => area.push(part.clone()),
            None => areas.push(vec![part.clone()]),
        }
    }
    areas
}
