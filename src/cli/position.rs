//! What `analyze` says about a position. It counts cells from inside any margin, and reports none in one.

use std::fmt::Write;

use serde_json::{Value, json};

use super::report::mines;
use crate::formats::text::position_rows;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, InnerCell, Position, Sides};
use crate::solver::hint::Group;
use crate::solver::{self, Analysis, Contradiction, Decision, Doubts, Hint, HintStep};
use crate::telling::{self, Voice};

pub(super) struct PositionReport<'a> {
    /// As it was given or read.
    given: &'a Position,
    /// The part of that which is sure. Every proof is made from this.
    position: Position,
    analysis: Analysis,
    why: Option<Why>,
    /// Only a picture has any.
    doubts: Option<Doubts>,
}

/// What `--why` found.
struct Why {
    cell: Cell,
    chance: f64,
    decision: Decision,
    proof: Option<Hint>,
}

impl Why {
    fn of(position: &Position, analysis: &Analysis, asked: InnerCell) -> Result<Self, Phrase> {
        if !position.inner().contains(asked) {
            return Err(phrase!(
                "why-off-board",
                cell = asked.to_string(),
                size = position.inner().to_string()
            ));
        }
        let cell = position.with_margin(asked);
        let chance = analysis.odds.chance(cell).ok_or(phrase!("why-open", cell = asked.to_string()))?;
        let decision = solver::decide(position, &analysis.odds, cell);
        let proof = match decision {
            Decision::Safe | Decision::Mine => solver::hint::proof_of(position, &[], cell),
            Decision::Either { .. } | Decision::Unknown => None,
        };
        Ok(Self { cell, chance, decision, proof })
    }

    fn verdict(&self) -> &'static str {
        match self.decision {
            Decision::Safe => "safe",
            Decision::Mine => "mine",
            Decision::Either { .. } => "undecided",
            Decision::Unknown => "unknown",
        }
    }

    fn to_text(&self, position: &Position) -> String {
        if let Some(proof) = &self.proof {
            return hint_text(position, proof, "");
        }
        let cell = shown(position, self.cell);
        let verdict = self.verdict();
        let pages = match &self.decision {
            Decision::Safe | Decision::Mine => {
                return format!("{cell} is proved ({verdict}), but the proof is too long to show.\n");
            }
            Decision::Either { with_mine, without } => telling::undecided(
                position,
                self.cell,
                self.chance,
                [with_mine, without],
                Voice::terminal(position),
            ),
            Decision::Unknown => vec![telling::unknown(self.cell, self.chance)],
        };
        let mut text = format!("{cell} is {verdict}:\n");
        for page in pages {
            _ = writeln!(text, "  {}", page.caption);
        }
        text
    }
}

/// A cell that is not in the margin, as it is reported.
fn shown(position: &Position, cell: Cell) -> InnerCell {
    position.without_margin(cell).unwrap_or(InnerCell::from_cropped(cell))
}

fn all_shown(position: &Position, cells: &[Cell]) -> Vec<InnerCell> {
    cells.iter().filter_map(|&cell| position.without_margin(cell)).collect()
}

impl<'a> PositionReport<'a> {
    pub fn on(given: &'a Position, why: Option<Cell>, doubts: Option<Doubts>) -> Result<Self, Phrase> {
        let none = Doubts::default();
        let left_out = doubts.as_ref().unwrap_or(&none);
        let analysis = left_out.analyze(given).map_err(|contradiction| match contradiction {
            Contradiction::Numbers(cells) => {
                Contradiction::Numbers(all_shown(given, &cells).into_iter().map(InnerCell::cropped).collect())
            }
            other => other,
        })?;
        let position = left_out.sure_part(given);
        let why = why.map(|cell| Why::of(&position, &analysis, InnerCell::from_cropped(cell))).transpose()?;
        Ok(Self { given, position, analysis, why, doubts })
    }

    pub fn to_json(&self) -> Value {
        let position = &self.position;
        let Analysis { odds, hint, best } = &self.analysis;
        let grid = position.inner();
        let row = |y| {
            (0..grid.width())
                .map(|x| odds.chance(position.with_margin(InnerCell::new(x, y))))
                .collect::<Vec<_>>()
        };
        let hint = hint.as_ref().map(
            |hint| json!({ "cell": shown(position, hint.cell), "steps": steps_json(position, &hint.steps) }),
        );
        let mut fields = json!({
            "kind": "position", "width": grid.width(), "height": grid.height(), "mines": position.mines(),
            "rows": position_rows(self.given), "cut": position.cut(),
            "probability": (0..grid.height()).map(row).collect::<Vec<_>>(), "exact": odds.is_exact(),
            "safe": all_shown(position, &odds.safe()), "best": best.map(|best| shown(position, best)), "hint": hint,
        });
        if let Some(doubts) = &self.doubts {
            fields["doubtful"] = json!(doubts.tiles);
            fields["unsure"] = json!(doubts.sides);
            if self.analysis.hint.is_some() {
                fields["hint"]["doubtful"] = false.into();
            }
        }
        if let Some(why) = &self.why {
            let steps = steps_json(position, why.proof.as_ref().map_or(&[], |proof| &proof.steps));
            fields["why"] =
                json!({ "cell": shown(position, why.cell), "verdict": why.verdict(), "steps": steps });
        }
        fields
    }

    pub fn to_text(&self) -> String {
        let position = &self.position;
        let Analysis { odds, hint, best } = &self.analysis;
        let grid = position.inner();
        let mut text =
            format!("position, {grid} with {}", position.mines().map_or("no mine total".into(), mines));
        if position.cut() != Sides::NONE {
            _ = write!(text, ", cut at {}", position.cut());
        }
        text += "\n\n    ";
        text.extend((0..grid.width()).map(|x| format!("{x:>5}")));
        for inner in grid.cells() {
            let Cell { x, y } = inner.cropped();
            if x == 0 {
                _ = write!(text, "\n{y:>4}");
            }
            let cell = position.with_margin(inner);
            let label = match (odds.chance(cell), self.given.get(cell).number()) {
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
        if let Some(doubts) = &self.doubts {
            text += &doubts_text(doubts);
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

fn doubts_text(doubts: &Doubts) -> String {
    let mut text = String::new();
    if !doubts.tiles.is_empty() {
        _ = writeln!(
            text,
            "These cells may have been misread, so no proof uses them: {}",
            super::listed(&doubts.tiles)
        );
    }
    if doubts.sides != Sides::NONE {
        _ = writeln!(
            text,
            "The picture does not show whether the board ends at: {}. Say where it goes on with --cut, or --cut '' for nowhere.",
            doubts.sides
        );
    }
    text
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
            "pattern": step.pattern, "text": step.in_words(position),
        })
    };
    steps.iter().map(step).collect()
}

pub(super) fn hint_text(position: &Position, hint: &Hint, indent: &str) -> String {
    let is_mine = hint.steps.last().is_some_and(|last| last.mines.contains(&hint.cell));
    let mut text =
        format!("{indent}{} is {}:\n", shown(position, hint.cell), if is_mine { "a mine" } else { "safe" });
    for (step, number) in hint.steps.iter().zip(1..) {
        _ = writeln!(text, "{indent}  {number}. {}", step.in_words(position));
    }
    text
}
