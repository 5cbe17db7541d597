//! The arithmetic of the pencil: how many mines each number still needs, once flags and marks are counted.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{Current, Tiles};
use crate::game::view::{FoundSafe, Supposed};
use crate::rules::{Cell, Cover, MineOrSafe};
use crate::telling::{Ring, RingedNumber};

#[derive(SystemParam)]
pub(super) struct NumberTotals<'w, 's> {
    pub tiles: Tiles<'w, 's>,
    found: Option<Current<'w, 's, &'static FoundSafe>>,
}

impl NumberTotals<'_, '_> {
    /// Whether a tile can take a pencil mark: it is not open, not flagged, and not ticked as found safe in a
    /// puzzle.
    pub fn is_undecided(&self, cell: Cell) -> bool {
        let is_ticked = self.found.as_ref().is_some_and(|found| found.0.contains(&cell));
        self.tiles.state(cell).cover.can_open() && !is_ticked
    }

    /// Each number that is beside a pencil mark, in reading order, with how many mines it still needs.
    pub fn numbers(&self, marks: &Supposed) -> Vec<RingedNumber> {
        let grid = self.tiles.grid();
        let mut cells: Vec<_> = marks.keys().flat_map(|&cell| grid.neighbours(cell)).collect();
        cells.retain(|&cell| self.tiles.state(cell).seen().number().is_some());
        cells.sort_by_key(|&cell| grid.index(cell));
        cells.dedup();
        cells.into_iter().map(|cell| self.number(cell, marks)).collect()
    }

    /// Works out how many mines the number on `cell` still needs, once the flags and the pencilled mines
    /// around it are subtracted.
    ///
    /// The result says how to draw the number: with a `Broken` ring, a warning, if it has too many mines
    /// already or too few unmarked neighbours for the rest, and otherwise with no ring (`Bare`).
    fn number(&self, cell: Cell, marks: &Supposed) -> RingedNumber {
        let mut mines_needed = i64::from(self.tiles.state(cell).number);
        let mut unmarked_neighbours = 0;
        for near in self.tiles.grid().neighbours(cell) {
            let mark = marks.get(&near).copied();
            if self.tiles.state(near).cover == Cover::Flagged || mark == Some(MineOrSafe::Mine) {
                mines_needed -= 1;
            }
            if self.is_undecided(near) && mark.is_none() {
                unmarked_neighbours += 1;
            }
        }
        let ring = if (0..=unmarked_neighbours).contains(&mines_needed) {
            Ring::Invisible
        } else {
            Ring::Contradicted
        };
        RingedNumber { cell, ring, mines_needed: Some(mines_needed) }
    }

    /// Whether the pencil `marks` give some number too many mines, or leave it too few tiles for its mines.
    pub fn has_broken_number(&self, marks: &Supposed) -> bool {
        self.numbers(marks).iter().any(|number| number.ring == Ring::Contradicted)
    }
}
