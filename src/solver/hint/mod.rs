//! The simplest proof that some cell is safe, as steps that a person can follow.
//!
//! Any safe cell ends a proof, so all the steps before the last prove mines.

mod search;
mod supposition;
mod wording;

use search::Search;
pub(crate) use supposition::Consequence;

use super::pattern::Sighting;
use super::{Odds, Pattern};
use crate::locale::Phrase;
use crate::rules::{Cell, Position, Seen};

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
    /// What the reasoning is called. `None` for two numbers with no name.
    pub pattern: Option<Pattern>,
    /// Where the pattern's picture lies. It may have more numbers than the step reads.
    pub(crate) sighting: Option<Sighting>,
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
    sighting: Option<Sighting>,
}

impl Deduction {
    fn pattern(&self) -> Option<Pattern> {
        match (&self.sighting, self.clues.len()) {
            _ if self.mine_count => Some(Pattern::MineCount),
            (Some(sighting), _) => Some(sighting.pattern()),
            (None, 1) => Some(Pattern::OneNumber),
            (None, 2) => None,
            (None, _) => Some(Pattern::Chain),
        }
    }

    fn is_unnamed(&self) -> bool {
        self.pattern().is_none()
    }
}

impl Hint {
    /// The step that takes most seeing. Of equals, the last.
    pub(crate) fn crux(&self) -> Option<&HintStep> {
        self.steps.iter().max_by_key(|step| difficulty(step.pattern))
    }

    /// The pattern that is the way forward: that of the hardest step.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        self.crux()?.pattern
    }
}

/// An order for steps, in which two numbers with no name come after two with one.
fn difficulty(pattern: Option<Pattern>) -> (Pattern, bool) {
    (pattern.unwrap_or(Pattern::Reduction), pattern.is_none())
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
    put_into_words(position, odds, focus, proof)
}

/// A hint for a safe cell other than those `ticked`, which count as open but show no number.
pub(crate) fn hint_beyond(
    position: &Position,
    odds: &Odds,
    ticked: &[Cell],
    focus: Option<Cell>,
) -> Option<Hint> {
    let mut safe = odds.safe();
    safe.retain(|cell| !ticked.contains(cell));
    if safe.is_empty() {
        return None;
    }
    let mut position = position.clone();
    ticked.iter().for_each(|&cell| position.set(cell, Seen::Open(0)));
    let mut search = Search::new(&position, focus, position.grid().cells()).without(ticked);
    let proof = search.plain_proof().or_else(|| search.hard_proof(safe))?;
    put_into_words(&position, odds, focus, proof)
}

/// The same as [`Hint::pattern`], but it counts no layouts where one number or two will do.
pub(crate) fn way_forward(position: &Position, focus: Option<Cell>) -> Option<Pattern> {
    let mut search = Search::new(position, focus, position.grid().cells());
    let proof = nearby_proof(position, focus).or_else(|| search.plain_proof()).or_else(|| {
        let safe = super::odds(position).ok()?.safe();
        (!safe.is_empty()).then(|| search.hard_proof(safe))?
    })?;
    proof.iter().map(Deduction::pattern).max_by_key(|&pattern| difficulty(pattern))?
}

fn put_into_words(
    position: &Position,
    odds: &Odds,
    focus: Option<Cell>,
    proof: Vec<Deduction>,
) -> Option<Hint> {
    let last = proof.last()?;
    let centre = focus.or(last.clues.first().copied()).unwrap_or_default();
    let cell = last.safe.iter().copied().min_by_key(|cell| cell.distance(centre))?;
    let is_mine = |cell| odds.chance(cell) == Some(1.0);
    let worded = |step: Deduction| {
        let text = wording::explain(position, &step, is_mine);
        let if_mine = supposition::follow(position, &step).unwrap_or_default();
        let pattern = step.pattern();
        let Deduction { clues, mine_count, uses, mines, safe, sighting } = step;
        HintStep { clues, mine_count, uses, mines, safe, text, pattern, sighting, if_mine }
    };
    Some(Hint { cell, steps: proof.into_iter().map(worded).collect() })
}

fn nearby_proof(position: &Position, focus: Option<Cell>) -> Option<Vec<Deduction>> {
    let grid = position.grid();
    let centre = focus.filter(|_| grid.area() > LARGE_BOARD)?;
    Search::new(position, focus, grid.within(centre, NEARBY)).plain_proof()
}

#[cfg(test)]
mod tests;
