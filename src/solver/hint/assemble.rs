//! Works back from a proof's last step to the lemmas that it needs, and says how much there is to read.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{HintStep, Reasoning};
use crate::rules::{Cell, Position, Seen};

/// A lemma is favoured for also proving others of the cells that are still wanted. Only this many of
/// the newest are looked at, which keeps the time linear in a long proof.
const WANTED_LOOKED_AT: usize = 16;

// The cost of reading a proof is measured in cells of distance from the player's work. The weights
// are a judgement, and were not measured on players.
/// Reading one number costs about as much as looking this many cells farther away.
const COST_OF_A_NUMBER: usize = 4;
/// A wall pattern is seen at a glance however long it is, so it costs as much as two numbers do.
const COST_OF_A_WALL: usize = 16;
/// A step that only proves mines which the player has flagged costs next to nothing.
const COST_OF_FLAGGED_MINES: usize = 1;

/// The steps that a search has proved on the way to its goal.
#[derive(Default)]
pub(super) struct Lemmas {
    /// Each rests only on those of earlier rounds, or on those that rest on nothing.
    steps: Vec<HintStep>,
    /// By cell, the indices of the steps that may be used to prove it.
    proved_by: HashMap<Cell, Vec<usize>>,
}

impl Lemmas {
    pub fn steps(&self) -> &[HintStep] {
        &self.steps
    }

    /// Stores the proof steps that one round of the search found, and notes which cells each proves. A cell
    /// that an earlier round decided keeps only its earlier proofs, so that no proof can be circular.
    pub fn add_round(&mut self, round: Vec<HintStep>) {
        let first_of_this_round = self.steps.len();
        for step in round {
            for cell in step.decided_cells() {
                let proofs_of_cell = self.proved_by.entry(cell).or_default();
                if proofs_of_cell.first().is_none_or(|&earliest| earliest >= first_of_this_round) {
                    proofs_of_cell.push(self.steps.len());
                }
            }
            self.steps.push(step);
        }
    }

    /// Stores proof `steps`, and makes them the only proofs on offer for the cells that they decide. Older
    /// proofs of those cells will no longer be chosen.
    pub fn add_preferred(&mut self, steps: impl Iterator<Item = HintStep>) {
        let first = self.steps.len();
        for step in steps {
            for cell in step.decided_cells() {
                let proofs_of_cell = self.proved_by.entry(cell).or_default();
                proofs_of_cell.retain(|&lemma| lemma >= first);
                proofs_of_cell.push(self.steps.len());
            }
            self.steps.push(step);
        }
    }

    /// Whether each cell that the last step `ending` relies on can be proved by a stored step with a
    /// pattern name. Cells that need no step are passed over.
    pub fn can_name_all_under(&self, ending: &HintStep) -> bool {
        let mut by_cell = ending.rests_on().filter_map(|cell| self.proved_by.get(&cell));
        by_cell.all(|proofs_of_cell| proofs_of_cell.iter().any(|&lemma| self.steps[lemma].pattern.is_some()))
    }

    /// Builds a whole proof from its last step, `ending`. Returns the steps in reading order.
    ///
    /// A step may rely on cells that earlier steps decided. Those earlier steps are called lemmas, and are
    /// stored in `self.steps`. For example, if `ending` subtracts a known mine, the proof includes the lemma
    /// that found that mine. Lemmas that the proof does not need are left out.
    pub fn whole_proof<'a>(&'a self, ending: &'a HintStep) -> Vec<&'a HintStep> {
        let mut lemmas: Vec<_> =
            self.enough_for(ending).into_iter().map(|lemma| &self.steps[lemma]).collect();
        // Move the harder lemmas to the back (`true` sorts last). A lemma is harder if it reads several
        // numbers, uses the mine total, or relies on another lemma.
        lemmas.sort_by_key(|lemma| {
            lemma.clues.len() > 1 || lemma.mine_count || lemma.rests_on().next().is_some()
        });
        // For each cell, note the index of the first lemma that decides the cell.
        let mut first_prover = HashMap::new();
        for (index, lemma) in lemmas.iter().enumerate() {
            for cell in lemma.decided_cells() {
                first_prover.entry(cell).or_insert(index);
            }
        }
        // Work back from `ending`. Keep a lemma if it is the first to decide some `needed` cell. The cells
        // that a kept lemma relies on are then needed too.
        let mut needed: BTreeSet<Cell> = ending.rests_on().collect();
        let mut proof = vec![ending];
        for (index, &lemma) in lemmas.iter().enumerate().rev() {
            if lemma.decided_cells().any(|cell| needed.contains(&cell) && first_prover[&cell] == index) {
                for cell in lemma.decided_cells() {
                    needed.remove(&cell);
                }
                needed.extend(lemma.rests_on());
                proof.push(lemma);
            }
        }
        proof.reverse();
        proof
    }

    /// Chooses the earlier steps (lemmas) that a proof needs before its last step, `ending`. Returns their
    /// indices in `self.steps`.
    ///
    /// Each cell that `ending` relies on gets a lemma that proves the cell. That lemma may rely on more
    /// cells, which get lemmas in turn. A few of the chosen lemmas may turn out to be redundant.
    fn enough_for(&self, ending: &HintStep) -> BTreeSet<usize> {
        let mut chosen = BTreeSet::new();
        let mut wanted: Vec<_> = ending.rests_on().collect();
        while let Some(cell) = wanted.pop() {
            let Some(proofs_of_cell) = self.proved_by.get(&cell) else { continue };
            if proofs_of_cell.iter().any(|lemma| chosen.contains(lemma)) {
                continue;
            }
            if let Some(lemma) = self.best_of(proofs_of_cell, &wanted) {
                chosen.insert(lemma);
                wanted.extend(self.steps[lemma].rests_on());
            }
        }
        chosen
    }

    /// Chooses which of several proofs of one cell to show the player. `proofs_of_cell` and the result are
    /// indices in `self.steps`. `wanted` lists other cells that still need a proof.
    ///
    /// A step with a pattern name, such as 1-2-1, is best. Ties go to the step that also proves the most
    /// `wanted` cells, and then to the step that involves the fewest cells.
    fn best_of(&self, proofs_of_cell: &[usize], wanted: &[Cell]) -> Option<usize> {
        let newest = &wanted[wanted.len().saturating_sub(WANTED_LOOKED_AT)..];
        proofs_of_cell.iter().copied().min_by_key(|&lemma| {
            let step = &self.steps[lemma];
            let also_proves = step.decided_cells().filter(|cell| newest.contains(cell)).count();
            (
                step.pattern.is_none(),
                Reverse(also_proves),
                step.rests_on().count(),
                step.decided_cells().count(),
            )
        })
    }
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
            // `WallPattern` is a 1-2-1 or a 1-2-2-1 pattern, which players recognise as a whole.
            COST_OF_A_WALL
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
