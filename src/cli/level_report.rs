//! What `levels` and `analyze` say about a level: how hard it is, or where it needs a guess.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{count_of_mines, kind_suffix};
use crate::formats::text::position_rows;
use crate::levels::{self, LevelProblem, LogicLevel, NeedsGuess, Walk};
use crate::rules::{Cell, Cover, Tiling};

pub(super) struct LevelReport<'a> {
    pub level: &'a LogicLevel,
    walk: Result<Walk, LevelProblem>,
}

impl<'a> LevelReport<'a> {
    pub fn on(level: &'a LogicLevel) -> Self {
        Self { level, walk: levels::check(level) }
    }

    pub fn problem(&self) -> Option<&LevelProblem> {
        self.walk.as_ref().err()
    }

    fn stuck(&self) -> Option<&NeedsGuess> {
        match self.problem()? {
            LevelProblem::NeedsGuess { stuck, .. } => Some(stuck),
            LevelProblem::Unreadable(_) => None,
        }
    }

    /// Adds a level's own fields to the JSON object `fields`.
    pub fn add_to_json(&self, fields: &mut Value) {
        fields["code"] = json!(self.level.code());
        fields["open"] = json!(open_at_start(self.level));
        fields["stalls"] = json!(self.walk.as_ref().ok().map(|walk| walk.stalls));
        fields["undecided"] = json!(self.stuck().map_or(&[][..], |stuck| &stuck.undecided));
    }

    /// The level's size, and then either its stalls and its code, or a picture of where logic runs out.
    pub fn to_text(&self) -> String {
        let grid = self.level.layout.grid();
        let mines = count_of_mines(self.level.layout.mine_count());
        let mut text = format!("level, {grid}{} with {mines}\n", kind_suffix(grid));
        if let Ok(walk) = &self.walk {
            _ = writeln!(text, "  Needs no guess. Stalls: {}\n  {}", walk.stalls, self.level.code());
        }
        if let Some(stuck) = self.stuck() {
            text += "  Logic runs out here. Each ? is undecided, and each * is a proved mine:\n";
            text += &picture_of(stuck);
        }
        text
    }
}

/// Every tile that is open when the level starts, including those that a blank opens, in reading order.
pub(super) fn open_at_start(level: &LogicLevel) -> Vec<Cell> {
    let start = level.start();
    let is_open = |&cell: &Cell| level.layout.is_safe_tile(cell) && start.cover(cell) == Cover::Open;
    start.grid().cells().filter(is_open).collect()
}

/// The position in which logic ran out. On hexagons, the odd rows are drawn half a tile to the right.
fn picture_of(stuck: &NeedsGuess) -> String {
    let mut picture = String::new();
    for (y, row) in (0..).zip(position_rows(&stuck.position)) {
        let is_shifted = stuck.position.grid().tiling() == Tiling::Hex && y % 2 == 1;
        picture += if is_shifted { "    " } else { "   " };
        for (x, symbol) in (0..).zip(row.chars()) {
            picture.push(' ');
            picture.push(match symbol {
                'H' if stuck.undecided.contains(&Cell::new(x, y)) => '?',
                'H' => '*',
                _ => symbol,
            });
        }
        picture.push('\n');
    }
    picture
}
