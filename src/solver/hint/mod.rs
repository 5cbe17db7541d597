//! The simplest proof that some cell is safe, as steps that a person can follow.
//!
//! Any safe cell ends a proof, so all the steps before the last prove mines.

mod search;
mod wording;

use super::Odds;
use crate::locale::Phrase;
use crate::rules::{Cell, Position};

/// A proof that `cell` is safe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The safe cell.
    pub cell: Cell,
    /// The steps, of which the last proves `cell` safe.
    pub steps: Vec<HintStep>,
}

/// One step, which follows from its own clues and the earlier steps alone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HintStep {
    /// The open cells that it reads.
    pub clues: Vec<Cell>,
    /// Whether it uses the mine total.
    pub mine_count: bool,
    /// The mines from earlier steps that it relies on.
    pub uses: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The reasoning, in plain words.
    pub text: Phrase,
}

/// A step before it is put into words.
#[derive(Clone, Debug, Default)]
struct Deduction {
    /// In a pair, the first forces mines into the shared cells and the second has no more to spare.
    clues: Vec<Cell>,
    mine_count: bool,
    uses: Vec<Cell>,
    mines: Vec<Cell>,
    safe: Vec<Cell>,
}

pub(super) fn find(position: &Position, odds: &Odds, focus: Option<Cell>) -> Option<Hint> {
    let safe = odds.safe();
    if safe.is_empty() {
        return None;
    }
    let proof = search::Search::new(position, focus).simplest(safe)?;
    let last = proof.last()?;
    let centre = focus.or(last.clues.first().copied()).unwrap_or_default();
    let cell = last.safe.iter().copied().min_by_key(|cell| cell.distance(centre))?;
    let is_mine = |cell| odds.chance(cell) == Some(1.0);
    let worded = |step: Deduction| {
        let text = wording::explain(position, &step, is_mine);
        let Deduction { clues, mine_count, uses, mines, safe } = step;
        HintStep { clues, mine_count, uses, mines, safe, text }
    };
    Some(Hint { cell, steps: proof.into_iter().map(worded).collect() })
}
