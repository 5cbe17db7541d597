//! Looks for proofs with one number, then two, then named patterns, and then whatever it takes.
//!
//! The search goes in rounds. A step that reaches the goal is an *ending*, and any other step is a
//! *lemma*, which later rounds may rest on. Once there are endings, [`assemble`](super::assemble)
//! works each back into a whole proof, and the one with least to read is taken.

use std::collections::{BTreeSet, HashMap};

use super::assemble::{Lemmas, reading_cost};
use super::facts::{Decided, Facts};
use super::{Goal, HintStep, Reasoning, hard, named};
use crate::rules::{Cell, Position};
use crate::step::is_cancelled;

// These limits are round numbers that keep a hint quick. Higher ones might find a shorter proof.
/// How many of the nearest endings are worked back into whole proofs and compared.
const ENDINGS_COMPARED: usize = 16;
/// How many of the nearest patterns of three or four numbers are taken in one round.
const PATTERNS_COMPARED: usize = 3;
/// After this many hard steps that only lead toward the goal, it is gone for directly.
const MOST_DETOURS: usize = 12;

pub(super) struct Search<'a> {
    facts: Facts<'a>,
    goal: Goal,
    focus: Option<Cell>,
    /// The numbers that touch an undecided cell, nearest the focus first.
    numbers: Vec<Cell>,
    lemmas: Lemmas,
}

/// Whether the number on `clue` equals its hidden neighbours, so that they are all mines.
fn is_full(position: &Position, clue: Cell) -> bool {
    position.get(clue).number().map(usize::from) == Some(position.hidden_around(clue).count())
}

impl<'a> Search<'a> {
    /// A search among the numbers on `cells`.
    pub fn new(
        position: &'a Position,
        goal: Goal,
        focus: Option<Cell>,
        cells: impl Iterator<Item = Cell>,
    ) -> Self {
        let is_clue = |&cell: &Cell| {
            position.get(cell).number().is_some() && position.hidden_around(cell).next().is_some()
        };
        let mut numbers: Vec<_> = cells.filter(is_clue).collect();
        if let Some(focus) = focus {
            numbers.sort_by_key(|&cell| position.grid().distance(cell, focus));
        }
        let mut facts = Facts::new(position);
        if goal == Goal::AnySafe {
            // Most mines are given away by a full number. Their steps are made later, and only if needed.
            for &clue in numbers.iter().filter(|&&clue| is_full(position, clue)) {
                for mine in position.hidden_around(clue) {
                    facts.set(mine, Some(true));
                }
            }
        }
        numbers.retain(|&clue| facts.undecided_around(clue).next().is_some());
        Self { facts, goal, focus, numbers, lemmas: Lemmas::default() }
    }

    /// Takes each of `cells` to be a mine, or safe, with no proof.
    pub fn given(mut self, cells: &[(Cell, bool)]) -> Self {
        for &(cell, is_mine) in cells {
            self.facts.set(cell, Some(is_mine));
        }
        self
    }

    /// The proof with least to read, of those whose steps take one number or two.
    pub fn plain_proof(&mut self) -> Option<Vec<HintStep>> {
        let mut endings = self.follow_singles();
        while endings.is_empty() && !is_cancelled() {
            let (by_pairs, lemmas): (Vec<_>, Vec<_>) =
                self.pairs().into_iter().partition(|pair| self.is_ending(pair));
            if by_pairs.is_empty() && lemmas.is_empty() {
                return None;
            }
            self.learn(lemmas);
            endings = self.follow_singles();
            let (named, unnamed): (Vec<_>, Vec<_>) =
                by_pairs.into_iter().partition(|pair| pair.pattern.is_some());
            endings.extend(named.into_iter().take(ENDINGS_COMPARED));
            endings.extend(unnamed.into_iter().take(ENDINGS_COMPARED));
        }
        self.shortest(&endings)
    }

    /// A proof that takes a harder step only where one number or two get no further.
    pub fn any_proof(&mut self) -> Option<Vec<HintStep>> {
        let mut detours = 0;
        loop {
            if let Some(proof) = self.plain_proof() {
                return Some(proof);
            }
            let mut steps = self.patterns_of_several();
            if steps.is_empty() && !is_cancelled() {
                steps = hard::steps(&mut self.facts, self.goal, self.focus, detours < MOST_DETOURS);
            }
            let (endings, lemmas): (Vec<_>, Vec<_>) =
                steps.into_iter().partition(|step| self.is_ending(step));
            if !endings.is_empty() || lemmas.is_empty() {
                return self.shortest(&endings);
            }
            self.learn(lemmas);
            detours += 1;
        }
    }

    /// The nearest named patterns of three or four numbers. Where any safe cell will do, only those
    /// that give one.
    fn patterns_of_several(&self) -> Vec<HintStep> {
        let steps = self.numbers.iter().flat_map(|&clue| named::at_once(&self.facts, clue));
        steps
            .filter(|step| self.goal != Goal::AnySafe || self.is_ending(step))
            .take(PATTERNS_COMPARED)
            .collect()
    }

    /// Whether `step` reaches the goal.
    fn is_ending(&self, step: &HintStep) -> bool {
        let meets = |cells: &[Cell], is_mine| {
            cells.iter().any(|&cell| self.goal.is_met_by(self.facts.position, cell, is_mine))
        };
        meets(&step.safe, false) || meets(&step.mines, true)
    }

    /// The whole proof with least to read, of those that finish with one of `endings`. One whose steps
    /// all have names beats any other, since a name is what a player remembers.
    fn shortest(&mut self, endings: &[HintStep]) -> Option<Vec<HintStep>> {
        if self.goal == Goal::AnySafe {
            self.add_steps_of_full_numbers(endings);
        }
        let proofs = endings.iter().map(|ending| self.lemmas.whole_proof(ending));
        let best = proofs.min_by_key(|proof| {
            let has_unnamed_step = proof.iter().any(|step| step.pattern.is_none());
            (has_unnamed_step, reading_cost(proof, self.facts.position, self.focus))
        })?;
        Some(best.into_iter().cloned().collect())
    }

    /// Makes the steps that [`Self::new`] put off, for the mines that `endings` or any lemma subtract.
    fn add_steps_of_full_numbers(&mut self, endings: &[HintStep]) {
        let position = self.facts.position;
        let subtracted: BTreeSet<_> =
            endings.iter().chain(self.lemmas.steps()).flat_map(|step| step.uses.iter().copied()).collect();
        let full_numbers: BTreeSet<_> = subtracted
            .iter()
            .flat_map(|&mine| self.facts.numbers_around(mine))
            .filter(|&clue| is_full(position, clue))
            .collect();
        let steps = full_numbers.into_iter().map(|clue| {
            let mines = Decided::all(position.hidden_around(clue).collect(), true);
            let step = self.facts.step(vec![clue], false, mines, Reasoning::OneNumber);
            HintStep { uses: Vec::new(), ..step }
        });
        self.lemmas.add_preferred(steps);
    }

    /// Records all that a round of lemmas proves.
    fn learn(&mut self, round: Vec<HintStep>) {
        for lemma in &round {
            for cell in lemma.decides() {
                self.facts.set(cell, Some(lemma.mines.contains(&cell)));
            }
        }
        self.lemmas.add_round(round);
        self.numbers.retain(|&clue| self.facts.undecided_around(clue).next().is_some());
    }

    /// The step by which the number on `clue` alone shows that all its undecided tiles `are_mines`, or
    /// else that they are all safe. `None` if it does not show that.
    fn single(&self, clue: Cell, are_mines: bool) -> Option<HintStep> {
        let tiles = self.facts.undecided_around(clue);
        let count = tiles.clone().count() as i64;
        let must_need = if are_mines { count } else { 0 };
        if count == 0 || self.facts.needs(clue) != must_need {
            return None;
        }
        let decided = Decided::all(tiles.collect(), are_mines);
        Some(self.facts.step(vec![clue], false, decided, Reasoning::OneNumber))
    }

    /// Applies single numbers until some reach the goal, and gives the nearest of those.
    fn follow_singles(&mut self) -> Vec<HintStep> {
        loop {
            let before = self.lemmas.steps().len();
            for are_mines in [true, false] {
                let (endings, lemmas) = self.round_of_singles(are_mines);
                if !endings.is_empty() {
                    return endings;
                }
                self.learn(lemmas);
            }
            if self.lemmas.steps().len() == before || is_cancelled() {
                return Vec::new();
            }
        }
    }

    /// The nearest endings, and the lemmas, that single numbers give as things stand.
    fn round_of_singles(&self, are_mines: bool) -> (Vec<HintStep>, Vec<HintStep>) {
        let mut endings = Vec::new();
        let mut lemmas = Vec::new();
        for step in self.numbers.iter().filter_map(|&clue| self.single(clue, are_mines)) {
            if !self.is_ending(&step) {
                lemmas.push(step);
            } else if endings.len() < ENDINGS_COMPARED {
                endings.push(step);
            } else if endings.iter().any(|ending| self.lemmas.can_name_all_under(ending)) {
                break;
            } else {
                // The last place goes to farther endings in turn, until one rests on named steps.
                endings[ENDINGS_COMPARED - 1] = step;
            }
        }
        (endings, lemmas)
    }

    /// Every step that two numbers give as things stand.
    fn pairs(&self) -> Vec<HintStep> {
        let position = self.facts.position;
        let clues: HashMap<_, _> = self.numbers.iter().map(|&clue| (clue, self.facts.clue(clue))).collect();
        let mut steps = Vec::new();
        for number in &self.numbers {
            let target = &clues[number];
            let helpers = position
                .grid()
                .may_share_neighbours_with(*number)
                .filter(|&other| position.get(other).number() > Some(0))
                .filter_map(|other| clues.get(&other));
            steps.extend(helpers.filter_map(|helper| named::pair(&self.facts, helper, target)));
        }
        steps
    }
}
