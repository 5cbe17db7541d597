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

    /// Adds the steps of one round. A cell that an earlier round decided keeps its earlier proofs.
    pub fn add_round(&mut self, round: Vec<HintStep>) {
        let first = self.steps.len();
        for step in round {
            for cell in step.decides() {
                let provers = self.proved_by.entry(cell).or_default();
                if provers.first().is_none_or(|&earliest| earliest >= first) {
                    provers.push(self.steps.len());
                }
            }
            self.steps.push(step);
        }
    }

    /// Adds steps that take the place of any earlier proofs of the cells that they decide.
    pub fn add_preferred(&mut self, steps: impl Iterator<Item = HintStep>) {
        let first = self.steps.len();
        for step in steps {
            for cell in step.decides() {
                let provers = self.proved_by.entry(cell).or_default();
                provers.retain(|&lemma| lemma >= first);
                provers.push(self.steps.len());
            }
            self.steps.push(step);
        }
    }

    /// Whether each cell that `ending` rests on, if it takes a lemma, has a lemma with a name.
    pub fn can_name_all_under(&self, ending: &HintStep) -> bool {
        let mut provers = ending.rests_on().filter_map(|cell| self.proved_by.get(&cell));
        provers.all(|provers| provers.iter().any(|&lemma| self.steps[lemma].pattern.is_some()))
    }

    /// `ending`, after the lemmas that it rests on and no others.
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

    /// The indices of lemmas that between them prove all that `ending` rests on.
    fn enough_for(&self, ending: &HintStep) -> BTreeSet<usize> {
        let mut chosen = BTreeSet::new();
        let mut wanted: Vec<_> = ending.rests_on().collect();
        while let Some(cell) = wanted.pop() {
            let Some(provers) = self.proved_by.get(&cell) else { continue };
            if provers.iter().any(|lemma| chosen.contains(lemma)) {
                continue;
            }
            if let Some(lemma) = self.best_of(provers, &wanted) {
                chosen.insert(lemma);
                wanted.extend(self.steps[lemma].rests_on());
            }
        }
        chosen
    }

    /// Of the lemmas that prove a cell, the one to tell. One with a name comes first, then one that
    /// saves steps by proving other `wanted` cells, and then the simplest.
    fn best_of(&self, provers: &[usize], wanted: &[Cell]) -> Option<usize> {
        let newest = &wanted[wanted.len().saturating_sub(WANTED_LOOKED_AT)..];
        provers.iter().copied().min_by_key(|&lemma| {
            let step = &self.steps[lemma];
            let also_proves = step.decides().filter(|cell| newest.contains(cell)).count();
            (step.pattern.is_none(), Reverse(also_proves), step.rests_on().count(), step.decides().count())
        })
    }
}

/// How much effort `proof` takes: reading its steps, and looking from `focus` to where it ends.
pub(super) fn reading_cost(proof: &[&HintStep], position: &Position, focus: Option<Cell>) -> usize {
    let mut cost = 0;
    for step in proof {
        let is_all_flagged =
            step.safe.is_empty() && step.mines.iter().all(|&mine| position.get(mine) == Seen::Flagged);
        cost += if focus.is_some() && is_all_flagged {
            COST_OF_FLAGGED_MINES
        } else if matches!(step.reasoning, Reasoning::Twins(_)) {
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
