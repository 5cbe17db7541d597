//! What `analyze` says about a position. It counts cells from inside any margin, and reports none in one.

use std::fmt::Write;

use serde_json::{Value, json};

use super::report::mines;
use crate::formats::text::position_rows;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position, Sides};
use crate::solver::hint::Group;
use crate::solver::{self, Analysis, Contradiction, Hint, HintStep};
use crate::telling::{self, Voice};

pub(super) struct PositionReport<'a> {
    position: &'a Position,
    analysis: Analysis,
    why: Option<Why>,
    /// From a picture: the cells that may have been misread.
    doubtful: Option<Vec<Cell>>,
}

/// What `--why` found.
struct Why {
    cell: Cell,
    chance: f64,
    proof: Option<Hint>,
}

impl Why {
    fn of(position: &Position, analysis: &Analysis, asked: Cell) -> Result<Self, Phrase> {
        if !position.inner().contains(asked) {
            return Err(phrase!(
                "why-off-board",
                cell = asked.to_string(),
                size = position.inner().to_string()
            ));
        }
        let cell = position.outward(asked);
        let chance = analysis.odds.chance(cell).ok_or(phrase!("why-open", cell = asked.to_string()))?;
        let proof =
            [0.0, 1.0].contains(&chance).then(|| solver::hint::proof_of(position, &[], cell)).flatten();
        Ok(Self { cell, chance, proof })
    }

    fn verdict(&self) -> &'static str {
        match self.chance {
            0.0 => "safe",
            1.0 => "mine",
            _ => "undecided",
        }
    }

    fn to_text(&self, position: &Position) -> String {
        let cell = shown(position, self.cell);
        match (&self.proof, self.verdict()) {
            (Some(proof), _) => hint_text(position, proof, ""),
            (None, "undecided") => {
                let pages = telling::undecided(position, self.cell, self.chance, Voice::terminal(position));
                pages.iter().fold(format!("{cell} is undecided:\n"), |text, page| {
                    format!("{text}  {}\n", page.caption)
                })
            }
            (None, verdict) => format!("{cell} is proved ({verdict}), but the proof is too long to show.\n"),
        }
    }
}

/// A cell that is not in the margin, as it is reported.
fn shown(position: &Position, cell: Cell) -> Cell {
    position.inward(cell).unwrap_or(cell)
}

fn all_shown(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().filter_map(|&cell| position.inward(cell)).collect()
}

impl<'a> PositionReport<'a> {
    pub fn on(
        position: &'a Position,
        why: Option<Cell>,
        doubtful: Option<Vec<Cell>>,
    ) -> Result<Self, Phrase> {
        let analysis = solver::analyze(position, None).map_err(|contradiction| match contradiction {
            Contradiction::Numbers(cells) => Contradiction::Numbers(all_shown(position, &cells)),
            other => other,
        })?;
        let why = why.map(|cell| Why::of(position, &analysis, cell)).transpose()?;
        Ok(Self { position, analysis, why, doubtful })
    }

    /// Whether it reads a doubtful cell, or a number that counts one.
    fn rests_on_doubt(&self, hint: &Hint) -> bool {
        let mut clues =
            hint.steps.iter().flat_map(|step| &step.clues).map(|&clue| shown(self.position, clue));
        clues.any(|clue| self.doubtful.iter().flatten().any(|cell| cell.distance(clue) <= 1))
    }

    pub fn to_json(&self) -> Value {
        let (position, Analysis { odds, hint, best }) = (self.position, &self.analysis);
        let grid = position.inner();
        let row =
            |y| (0..grid.width()).map(|x| odds.chance(position.outward(Cell::new(x, y)))).collect::<Vec<_>>();
        let hint = hint.as_ref().map(
            |hint| json!({ "cell": shown(position, hint.cell), "steps": steps_json(position, &hint.steps) }),
        );
        let mut fields = json!({
            "kind": "position", "width": grid.width(), "height": grid.height(), "mines": position.mines(),
            "rows": position_rows(position), "cut": position.cut(),
            "probability": (0..grid.height()).map(row).collect::<Vec<_>>(), "exact": odds.is_exact(),
            "safe": all_shown(position, &odds.safe()), "best": best.map(|best| shown(position, best)), "hint": hint,
        });
        if let Some(doubtful) = &self.doubtful {
            fields["doubtful"] = json!(doubtful);
            self.analysis
                .hint
                .iter()
                .for_each(|hint| fields["hint"]["doubtful"] = self.rests_on_doubt(hint).into());
        }
        if let Some(why) = &self.why {
            let steps = steps_json(position, why.proof.as_ref().map_or(&[], |proof| &proof.steps));
            fields["why"] =
                json!({ "cell": shown(position, why.cell), "verdict": why.verdict(), "steps": steps });
        }
        fields
    }

    pub fn to_text(&self) -> String {
        let (position, Analysis { odds, hint, best }) = (self.position, &self.analysis);
        let grid = position.inner();
        let mut text =
            format!("position, {grid} with {}", position.mines().map_or("no mine total".into(), mines));
        if position.cut() != Sides::NONE {
            _ = write!(text, ", cut at {}", position.cut());
        }
        text += "\n\n    ";
        text.extend((0..grid.width()).map(|x| format!("{x:>5}")));
        for inner in grid.cells() {
            if inner.x == 0 {
                _ = write!(text, "\n{:>4}", inner.y);
            }
            let cell = position.outward(inner);
            let label = match (odds.chance(cell), position.get(cell).number()) {
                (Some(0.0), _) => "safe".into(),
                (Some(1.0), _) => "mine".into(),
                (Some(chance), _) => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
                (None, Some(0) | None) => ".".into(),
                (None, Some(number)) => format!("[{number}]"),
            };
            _ = write!(text, "{label:>5}");
        }
        text += "\n\n";
        if !odds.is_checked() {
            text += "These are estimates: the position is too tangled to count exactly, or to check for a contradiction.\n";
        } else if position.countable().is_none() {
            text += "These chances suppose that a tile is a mine one time in five.\n";
        }
        if let Some(cells) = self.doubtful.as_ref().filter(|cells| !cells.is_empty()) {
            _ = writeln!(text, "These cells may have been misread: {}", super::listed(cells));
        }
        if self
            .why
            .as_ref()
            .map_or(hint, |why| &why.proof)
            .as_ref()
            .is_some_and(|proof| self.rests_on_doubt(proof))
        {
            text += "The proof below rests on one of them, so check that first.\n";
        }
        if let Some(why) = &self.why {
            return text + &why.to_text(position);
        }
        text + &match (hint, best.and_then(|cell| Some((shown(position, cell), odds.chance(cell)?)))) {
            (Some(hint), _) => hint_text(position, hint, ""),
            (None, Some((cell, 0.0))) => format!("{cell} is safe.\n"),
            (None, Some((cell, chance))) => format!(
                "No cell is proved safe. The best guess is {cell}, with a {:.1}% chance of a mine.\n",
                chance * 100.0
            ),
            (None, None) => "Only mines are left.\n".into(),
        }
    }
}

pub(super) fn steps_json(position: &Position, steps: &[HintStep]) -> Value {
    let step = |step: &HintStep| {
        // Each tile that is left out may have held one of the group's mines.
        let group = |Group { cells: all, least, most }| {
            let cells = all_shown(position, &all);
            let (least, most) = (least.saturating_sub(all.len() - cells.len()), most.min(cells.len()));
            (!cells.is_empty()).then(|| json!({ "cells": cells, "least": least, "most": most }))
        };
        let groups: Value = step.groups(position).into_iter().filter_map(group).collect();
        let [clues, mines, safe] =
            [&step.clues, &step.mines, &step.safe].map(|cells| all_shown(position, cells));
        json!({
            "clues": clues, "mine_count": step.mine_count, "groups": groups, "mines": mines, "safe": safe,
            "pattern": step.pattern, "text": telling::in_words(position, step).to_string(),
        })
    };
    steps.iter().map(step).collect()
}

pub(super) fn hint_text(position: &Position, hint: &Hint, indent: &str) -> String {
    let is_mine = hint.steps.last().is_some_and(|last| last.mines.contains(&hint.cell));
    let mut text =
        format!("{indent}{} is {}:\n", shown(position, hint.cell), if is_mine { "a mine" } else { "safe" });
    for (step, number) in hint.steps.iter().zip(1..) {
        _ = writeln!(text, "{indent}  {number}. {}", telling::in_words(position, step));
    }
    text
}
