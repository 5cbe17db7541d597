//! Works back from a proof's last step to the steps that it needs, and says how much there is to read.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{HintStep, Reasoning};
use crate::rules::{Cell, Position, Seen};

/// A step is favoured for also proving others of the cells that are still wanted. Only this many of the
/// newest are looked at, which keeps the time linear in a long proof.
const RECENT_CELLS_COMPARED: usize = 16;

// The cost of reading a proof is measured in cells of distance from the player's work. The weights
// are a judgement, and were not measured on players.
/// Reading one number costs about as much as looking this many cells farther away.
const COST_OF_A_NUMBER: usize = 4;
/// A wall pattern is seen at a glance however long it is, so it costs as much as two numbers do.
const COST_OF_A_WALL_PATTERN: usize = 16;
/// A step that only proves mines which the player has flagged costs next to nothing.
const COST_OF_FLAGGED_MINES: usize = 1;

/// The steps that a search has proved on the way to its goal.
#[derive(Default)]
pub(super) struct SupportingSteps {
    /// Each rests only on those of earlier rounds, or on those that rest on nothing.
    steps: Vec<HintStep>,
    /// By cell, the indices of the steps that may be used to prove it.
    steps_proving_cell: HashMap<Cell, Vec<usize>>,
}

impl SupportingSteps {
    pub fn steps(&self) -> &[HintStep] {
        &self.steps
    }

    /// Stores the proof steps that one round of the search found, and notes which cells each proves. A cell
    /// that an earlier round decided keeps only its earlier proofs, so that no proof can be circular.
    pub fn add_round(&mut self, round: Vec<HintStep>) {
        let first_of_this_round = self.steps.len();
        for step in round {
            for cell in step.decided_cells() {
                let proofs_of_cell = self.steps_proving_cell.entry(cell).or_default();
                if proofs_of_cell.first().is_none_or(|&earliest| earliest >= first_of_this_round) {
                    proofs_of_cell.push(self.steps.len());
                }
            }
            self.steps.push(step);
        }
    }

    /// Stores proof `steps`, and makes them the only proofs on offer for the cells that they decide. Older
    /// proofs of those cells will no longer be chosen.
    pub fn add_replacing_older_proofs(&mut self, steps: impl Iterator<Item = HintStep>) {
        let first = self.steps.len();
        for step in steps {
            for cell in step.decided_cells() {
                let proofs_of_cell = self.steps_proving_cell.entry(cell).or_default();
                proofs_of_cell.retain(|&step_index| step_index >= first);
                proofs_of_cell.push(self.steps.len());
            }
            self.steps.push(step);
        }
    }

    /// Whether each cell that `final_step` relies on can be proved by a stored step with a
    /// pattern name. Cells that need no step are passed over.
    pub fn has_named_support_for(&self, final_step: &HintStep) -> bool {
        let mut by_cell =
            final_step.prerequisite_cells().filter_map(|cell| self.steps_proving_cell.get(&cell));
        by_cell.all(|proofs_of_cell| {
            proofs_of_cell.iter().any(|&step_index| self.steps[step_index].pattern.is_some())
        })
    }

    /// Builds a whole proof from its last step, `final_step`. Returns the steps in reading order.
    ///
    /// A step may rely on cells that earlier steps decided. Those earlier steps are stored in `self.steps`.
    /// For example, if `final_step` subtracts a known mine, the proof includes the step that found that mine.
    /// Steps that the proof does not need are left out.
    pub fn proof_ending_with<'a>(&'a self, final_step: &'a HintStep) -> Vec<&'a HintStep> {
        let mut supporting_steps: Vec<_> = self
            .choose_supporting_steps(final_step)
            .into_iter()
            .map(|step_index| &self.steps[step_index])
            .collect();
        // Move the harder steps to the back (`true` sorts last). A step is harder if it reads several
        // numbers, uses the mine total, or relies on another step.
        supporting_steps.sort_by_key(|step| {
            step.clues.len() > 1 || step.uses_mine_total || step.prerequisite_cells().next().is_some()
        });
        without_unneeded_steps(&supporting_steps, final_step)
    }

    /// Chooses the earlier steps that a proof needs before its last step, `final_step`. Returns their indices
    /// in `self.steps`.
    ///
    /// Each cell that `final_step` relies on gets a step that proves the cell. That step may rely on more
    /// cells, which get steps in turn. A few of the chosen steps may turn out to be redundant.
    fn choose_supporting_steps(&self, final_step: &HintStep) -> BTreeSet<usize> {
        let mut chosen = BTreeSet::new();
        let mut cells_to_prove: Vec<_> = final_step.prerequisite_cells().collect();
        while let Some(cell) = cells_to_prove.pop() {
            let Some(proofs_of_cell) = self.steps_proving_cell.get(&cell) else { continue };
            if proofs_of_cell.iter().any(|step_index| chosen.contains(step_index)) {
                continue;
            }
            if let Some(step_index) = self.best_step_proving_cell(proofs_of_cell, &cells_to_prove) {
                chosen.insert(step_index);
                cells_to_prove.extend(self.steps[step_index].prerequisite_cells());
            }
        }
        chosen
    }

    /// Chooses which of several proofs of one cell to show the player. `proofs_of_cell` and the result are
    /// indices in `self.steps`. `cells_to_prove` lists other cells that still need a proof.
    ///
    /// A step with a pattern name, such as 1-2-1, is best. Ties go to the step that also proves the most
    /// of those, and then to the step that involves the fewest cells.
    fn best_step_proving_cell(&self, proofs_of_cell: &[usize], cells_to_prove: &[Cell]) -> Option<usize> {
        let recent_cells = &cells_to_prove[cells_to_prove.len().saturating_sub(RECENT_CELLS_COMPARED)..];
        proofs_of_cell.iter().copied().min_by_key(|&step_index| {
            let step = &self.steps[step_index];
            let also_proves = step.decided_cells().filter(|cell| recent_cells.contains(cell)).count();
            (
                step.pattern.is_none(),
                Reverse(also_proves),
                step.prerequisite_cells().count(),
                step.decided_cells().count(),
            )
        })
    }
}

/// The proof made of `earlier_steps` and then `final_step`, less the earlier steps that it can do without.
///
/// It works back from the end. A step is kept if it is the first to decide a cell that a kept step relies on.
fn without_unneeded_steps<'a>(earlier_steps: &[&'a HintStep], final_step: &'a HintStep) -> Vec<&'a HintStep> {
    let first_step_deciding = first_step_deciding_each_cell(earlier_steps);
    let mut needed_cells: BTreeSet<Cell> = final_step.prerequisite_cells().collect();
    let mut proof = vec![final_step];
    for (index, &step) in earlier_steps.iter().enumerate().rev() {
        let is_needed = step
            .decided_cells()
            .any(|cell| needed_cells.contains(&cell) && first_step_deciding[&cell] == index);
        if is_needed {
            for cell in step.decided_cells() {
                needed_cells.remove(&cell);
            }
            needed_cells.extend(step.prerequisite_cells());
            proof.push(step);
        }
    }
    proof.reverse();
    proof
}

/// For each cell that `steps` prove to be safe or a mine, the index of the first step that does so.
fn first_step_deciding_each_cell(steps: &[&HintStep]) -> HashMap<Cell, usize> {
    let mut first_step = HashMap::new();
    for (index, step) in steps.iter().enumerate() {
        for cell in step.decided_cells() {
            first_step.entry(cell).or_insert(index);
        }
    }
    first_step
}

/// Scores how much effort `proof` takes a player to follow, where lower is easier. It adds a cost for each
/// step, and the distance from `focus`, where the player is working, to the last step.
pub(super) fn reading_cost(proof: &[&HintStep], position: &Position, focus: Option<Cell>) -> usize {
    let mut cost = 0;
    for step in proof {
        let is_all_flagged =
            step.safe.is_empty() && step.mines.iter().all(|&mine| position.get(mine) == Seen::Flagged);
        cost += if focus.is_some() && is_all_flagged {
            // The step only proves mines that the player has flagged already.
            COST_OF_FLAGGED_MINES
        } else if matches!(step.reasoning, Reasoning::WallPattern(_)) {
            COST_OF_A_WALL_PATTERN
        } else {
            // Numbers that must be read together are much harder than the same ones read in turn.
            COST_OF_A_NUMBER * step.clues.len().pow(2)
        };
    }
    if let Some(focus) = focus
        && let Some(&clue) = proof.last().and_then(|step| step.clues.first())
    {
        cost += usize::from(position.grid().distance(clue, focus));
    }
    cost
}
