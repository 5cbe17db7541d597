//! A hint or a proof as `analyze` prints it, and the cells in it as a reader counts them.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::rules::{Cell, InnerCell, Position};
use crate::solver::hint::Group;
use crate::solver::{Hint, HintStep};

/// `cell` as it is reported, counted from inside any margin. It must not be in the margin.
pub(super) fn reported(position: &Position, cell: Cell) -> InnerCell {
    position.without_margin(cell).unwrap_or(InnerCell::from_cropped(cell))
}

/// `cells` as they are reported, leaving out any that are in the margin.
pub(super) fn all_reported(position: &Position, cells: &[Cell]) -> Vec<InnerCell> {
    cells.iter().filter_map(|&cell| position.without_margin(cell)).collect()
}

pub(super) fn steps_json(position: &Position, steps: &[HintStep]) -> Value {
    steps.iter().map(|step| step_json(position, step)).collect()
}

/// One step of a proof as JSON: the numbers that it uses, what it proves, and its sentence.
fn step_json(position: &Position, step: &HintStep) -> Value {
    let groups: Value =
        step.groups(position).iter().filter_map(|group| group_json(position, group)).collect();
    json!({
        "clues": all_reported(position, &step.clues),
        "mine_count": step.uses_mine_total,
        "groups": groups,
        "mines": all_reported(position, &step.mines),
        "safe": all_reported(position, &step.safe),
        "pattern": step.pattern,
        "text": step.in_words(position),
    })
}

/// A group of tiles, with the least and the most mines that it can hold, as JSON. Tiles in the margin, which
/// stands for the unseen board beyond a cropped position, are left out. `None` if that is all of them.
fn group_json(position: &Position, group: &Group) -> Option<Value> {
    let cells = all_reported(position, &group.cells);
    if cells.is_empty() {
        return None;
    }
    // Each tile that is left out may have held one of the group's mines.
    let left_out = group.cells.len() - cells.len();
    let least = group.least.saturating_sub(left_out);
    let most = group.most.min(cells.len());
    Some(json!({ "cells": cells, "least": least, "most": most }))
}

/// What the hint proves, and then its numbered steps. Each line starts with `indent`.
pub(super) fn hint_text(position: &Position, hint: &Hint, indent: &str) -> String {
    let is_mine = hint.steps.last().is_some_and(|last| last.mines.contains(&hint.cell));
    let verdict = if is_mine { "a mine" } else { "safe" };
    let mut text = format!("{indent}{} is {verdict}:\n", reported(position, hint.cell));
    for (step, number) in hint.steps.iter().zip(1..) {
        _ = writeln!(text, "{indent}  {number}. {}", step.in_words(position));
    }
    text
}
