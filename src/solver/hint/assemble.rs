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
            for cell in step.decides() {
                let proofs_of_cell = self.proved_by.entry(cell).or_default();
                if proofs_of_cell.first().is_none_or(|&earliest| earliest >= first_of_this_round) {
                    proofs_of_cell.push(self.steps.len());
                }
            }
            self.steps.push(step);
        }
    }

    /// Stores proof `steps`, and notes them as the only proofs of the cells that they decide, in place of
    /// any that were stored before.
    pub fn add_preferred(&mut self, steps: impl Iterator<Item = HintStep>) {
        let first = self.steps.len();
        for step in steps {
            for cell in step.decides() {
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

    /// The whole proof that finishes with the step `ending`. Before it, in order, come the lemmas (stored
    /// earlier steps) that decide the cells that it relies on, directly or not, and no others.
    pub fn whole_proof<'a>(&'a self, ending: &'a HintStep) -> Vec<&'a HintStep> {
        let mut lemmas: Vec<_> =
            self.enough_for(ending).into_iter().map(|lemma| &self.steps[lemma]).collect();
        // Single numbers that rest on nothing come first.
        lemmas.sort_by_key(|lemma| {
            lemma.clues.len() > 1 || lemma.mine_count || lemma.rests_on().next().is_some()
        });
        let mut first_prover = HashMap::new();
        for (index, lemma) in lemmas.iter().enumerate() {
            for cell in lemma.decides() {
                first_prover.entry(cell).or_insert(index);
            }
        }
        // Working back, a lemma stays only if it decides a needed cell that no earlier one does.
        let mut needed: BTreeSet<Cell> = ending.rests_on().collect();
        let mut proof = vec![ending];
        for (index, &lemma) in lemmas.iter().enumerate().rev() {
            if lemma.decides().any(|cell| needed.contains(&cell) && first_prover[&cell] == index) {
                for cell in lemma.decides() {
                    needed.remove(&cell);
                }
                needed.extend(lemma.rests_on());
                proof.push(lemma);
            }
        }
        proof.reverse();
        proof
    }

    /// The indices of lemmas (stored earlier steps) that between them prove every cell that the step
    /// `ending` relies on, and every cell that they rely on in turn. Some may be redundant.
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

    /// Chooses which stored step to show the player, among `proofs_of_cell`: the indices of those that all
    /// prove one cell. One with a pattern name comes first, then one that saves steps by also proving other
    /// `wanted` cells, and then the simplest.
    fn best_of(&self, proofs_of_cell: &[usize], wanted: &[Cell]) -> Option<usize> {
        let newest = &wanted[wanted.len().saturating_sub(WANTED_LOOKED_AT)..];
        proofs_of_cell.iter().copied().min_by_key(|&lemma| {
            let step = &self.steps[lemma];
            let also_proves = step.decides().filter(|cell| newest.contains(cell)).count();
            (step.pattern.is_none(), Reverse(also_proves), step.rests_on().count(), step.decides().count())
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
        } else if matches!(step.reasoning, Reasoning::Twins(_)) {
            // `Twins` is a 1-2-1 or a 1-2-2-1 pattern, which players recognise as a whole.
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
