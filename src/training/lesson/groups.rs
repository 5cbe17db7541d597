//! The groups of tiles that a lesson draws, in the same way as a hint.

use serde::Deserialize;

use super::Lesson;
use crate::rules::{Cell, Grid, Position};
use crate::telling::{Illustration, Letter, MineCount, OutlinedGroup, Ring, RingedNumber};

/// A group in a lesson's file. The first is called A, the second B, and so on.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Group {
    tiles: Vec<Cell>,
    mines: Mines,
    /// The number that says how many mines it holds, which is circled in its colour.
    number: Option<Cell>,
}

/// A group's count of mines, which a file gives as `=1`, `<=1` or `>=1`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Mines(MineCount);

impl TryFrom<String> for Mines {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const EXPECTED: &str = "expected a count such as \"=1\", \"<=1\" or \">=1\"";
        let (sign, count) = text.split_once('=').ok_or(EXPECTED)?;
        let count = count.trim().parse().or(Err(EXPECTED))?;
        match sign.trim() {
            "" => Ok(Self(MineCount::Exactly(count))),
            "<" => Ok(Self(MineCount::AtMost(count))),
            ">" => Ok(Self(MineCount::AtLeast(count))),
            _ => Err(EXPECTED),
        }
    }
}

impl Group {
    /// Whether it has some tiles, and all that it names is on `grid`.
    pub fn fits(&self, grid: Grid) -> bool {
        !self.tiles.is_empty() && self.tiles.iter().chain(&self.number).all(|&cell| grid.contains(cell))
    }
}

impl Lesson {
    /// What the lesson draws over `position`, its board as it begins. A number that gives a group its count
    /// is circled, and the lesson's other numbers are boxed.
    pub fn picture(&self, position: &Position) -> Illustration {
        let mut picture = Illustration::default();
        for (index, group) in self.groups.iter().enumerate() {
            picture.groups.push(OutlinedGroup {
                cells: group.tiles.clone(),
                letter: Letter(index),
                count: group.mines.0,
            });
        }
        for cell in self.clues() {
            let ring = match self.groups.iter().position(|group| group.number == Some(cell)) {
                Some(index) => Ring::Circle(Letter(index)),
                None => Ring::Box,
            };
            let shown = i64::from(position.get(cell).number().unwrap_or(0));
            let flags = self.given_flags().filter(|&flag| position.grid().touches(cell, flag)).count() as i64;
            let mines_needed = if flags > 0 { Some(shown - flags) } else { None };
            picture.numbers.push(RingedNumber { cell, ring, mines_needed });
        }
        picture
    }
}
