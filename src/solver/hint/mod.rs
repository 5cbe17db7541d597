//! The simplest proof that some cell is safe, as steps that a person can follow.
//!
//! Any safe cell ends a proof, so all the steps before the last prove mines.

mod search;
mod supposition;
mod wording;

use search::Search;
pub(crate) use supposition::Consequence;

use super::Odds;
use crate::locale::Phrase;
use crate::rules::{Cell, Position};

/// On a board with more cells than this, a proof nearby beats a simpler one far out of sight.
const LARGE_BOARD: usize = 10_000;
/// How many cells from the player's work count as nearby.
const NEARBY: i16 = 24;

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
    /// For a step with several numbers, how a mine on its safe cell would break one of them. It is
    /// empty unless that can be followed one or two numbers at a time.
    pub(crate) if_mine: Vec<Consequence>,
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
    let proof = nearby_proof(position, focus).or_else(|| {
        let mut search = Search::new(position, focus, position.grid().cells());
        search.plain_proof().or_else(|| search.hard_proof(safe))
    })?;
    let last = proof.last()?;
    let centre = focus.or(last.clues.first().copied()).unwrap_or_default();
    let cell = last.safe.iter().copied().min_by_key(|cell| cell.distance(centre))?;
    let is_mine = |cell| odds.chance(cell) == Some(1.0);
    let worded = |step: Deduction| {
        let text = wording::explain(position, &step, is_mine);
        let if_mine = supposition::follow(position, &step).unwrap_or_default();
        let Deduction { clues, mine_count, uses, mines, safe } = step;
        HintStep { clues, mine_count, uses, mines, safe, text, if_mine }
    };
    Some(Hint { cell, steps: proof.into_iter().map(worded).collect() })
}

fn nearby_proof(position: &Position, focus: Option<Cell>) -> Option<Vec<Deduction>> {
    let grid = position.grid();
    let centre = focus.filter(|_| grid.area() > LARGE_BOARD)?;
    Search::new(position, focus, grid.within(centre, NEARBY)).plain_proof()
}
