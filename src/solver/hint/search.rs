//! Looks for proofs with one number, then two, then named patterns, and then whatever it takes.
//!
//! The search goes in rounds. A *final step* reaches the goal. Any other is a *supporting step*, which later
//! rounds may rest on. Once there are final steps, [`assemble`](super::assemble) works each back into a whole
//! proof, and the one with least to read is taken.

use std::collections::{BTreeSet, HashMap};

use super::assemble::{SupportingSteps, reading_cost};
use super::facts::{Facts, ProvedCells};
use super::{Goal, HintStep, Reasoning, hard, named};
use crate::rules::{Cell, MineOrSafe, Position};
use crate::solver::Pattern;
use crate::step::is_cancelled;

// These limits are round numbers that keep a hint quick. Higher ones might find a shorter proof.
/// How many of the nearest final steps are worked back into whole proofs and compared.
const FINAL_STEPS_COMPARED: usize = 16;
/// How many of the nearest patterns of three or four numbers are taken in one round.
const PATTERNS_COMPARED: usize = 3;
/// After this many hard steps that only lead toward the goal, it is gone for directly.
const MOST_INDIRECT_ROUNDS: usize = 12;

pub(super) struct Search<'a> {
    facts: Facts<'a>,
    goal: Goal,
    focus: Option<Cell>,
    /// The numbers that touch an undecided cell, nearest the focus first.
    numbers: Vec<Cell>,
    supporting_steps: SupportingSteps,
}

/// Whether the number on `clue` equals its count of hidden neighbours, so that they are all mines.
fn all_hidden_neighbours_are_mines(position: &Position, clue: Cell) -> bool {
    position.get(clue).number().map(usize::from) == Some(position.hidden_around(clue).count())
}

impl<'a> Search<'a> {
    /// Prepares to search for a proof of `goal`, from those numbers among `cells` that touch a hidden tile.
    /// The numbers nearest `focus`, where the player is working, are tried first.
    ///
    /// If any safe cell will do, it starts by marking the mines around each number that equals its count of
    /// hidden neighbours.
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
            // Most mines are found this way. Their proof steps are made later, and only if needed.
            for &clue in numbers.iter().filter(|&&clue| all_hidden_neighbours_are_mines(position, clue)) {
                for mine in position.hidden_around(clue) {
                    facts.set_content(mine, Some(MineOrSafe::Mine));
                }
            }
        }
        numbers.retain(|&clue| facts.undecided_around(clue).next().is_some());
        Self { facts, goal, focus, numbers, supporting_steps: SupportingSteps::default() }
    }

    /// Takes each of `cells` to be a mine or safe, with no proof.
    pub fn assuming(mut self, cells: &[(Cell, MineOrSafe)]) -> Self {
        for &(cell, content) in cells {
            self.facts.set_content(cell, Some(content));
        }
        self
    }

    /// The shortest proof of the goal in which each step reads only one number or two. `None` if there is
    /// none.
    ///
    /// It works in rounds. Steps that do not reach the goal are recorded, so that the next round can build on
    /// them.
    pub fn proof_by_one_or_two_numbers(&mut self) -> Option<Vec<HintStep>> {
        let mut final_steps = self.repeat_one_number_steps();
        while final_steps.is_empty() && !is_cancelled() {
            let (two_number_final_steps, supporting_steps): (Vec<_>, Vec<_>) =
                self.two_number_steps().into_iter().partition(|pair| self.reaches_goal(pair));
            if two_number_final_steps.is_empty() && supporting_steps.is_empty() {
                return None;
            }
            self.record_supporting_steps(supporting_steps);
            final_steps = self.repeat_one_number_steps();
            // A few final steps with a pattern name, such as 1-2-1, and a few without, compete to be
            // shortest.
            let (named, unnamed): (Vec<_>, Vec<_>) =
                two_number_final_steps.into_iter().partition(|pair| pair.pattern.is_some());
            final_steps.extend(named.into_iter().take(FINAL_STEPS_COMPARED));
            final_steps.extend(unnamed.into_iter().take(FINAL_STEPS_COMPARED));
        }
        self.shortest_proof(&final_steps)
    }

    /// The named patterns among all the steps that [`Self::proof_by_one_or_two_numbers`] would choose from.
    pub fn two_number_patterns(&mut self) -> Vec<Pattern> {
        let mut patterns = Vec::new();
        while self.repeat_one_number_steps().is_empty() && !is_cancelled() {
            let steps = self.two_number_steps();
            patterns.extend(steps.iter().filter_map(|step| step.pattern));
            if steps.is_empty() || steps.iter().any(|step| self.reaches_goal(step)) {
                break;
            }
            self.record_supporting_steps(steps);
        }
        patterns
    }

    /// A proof of the goal by whatever it takes, or `None` if none is found. It uses steps of one or two
    /// numbers as far as they go, then a named pattern of more numbers, and only then a harder kind of
    /// step.
    ///
    /// If the steps that it finds do not reach the goal, it records them and goes round again.
    pub fn proof_by_any_method(&mut self) -> Option<Vec<HintStep>> {
        let mut rounds = 0;
        loop {
            if let Some(proof) = self.proof_by_one_or_two_numbers() {
                return Some(proof);
            }
            let mut steps = self.nearest_multi_number_patterns();
            if steps.is_empty() && !is_cancelled() {
                let may_prove_other_cells = rounds < MOST_INDIRECT_ROUNDS;
                steps = hard::find_hard_steps(&mut self.facts, self.goal, self.focus, may_prove_other_cells);
            }
            let (final_steps, supporting_steps): (Vec<_>, Vec<_>) =
                steps.into_iter().partition(|step| self.reaches_goal(step));
            if !final_steps.is_empty() || supporting_steps.is_empty() {
                return self.shortest_proof(&final_steps);
            }
            self.record_supporting_steps(supporting_steps);
            rounds += 1;
        }
    }

    /// Looks for named patterns of three or four numbers, such as the 1-3-1 corner, and gives a proof step
    /// for each of the few nearest the player. If the hint is looking for any safe cell, a pattern counts
    /// only if it proves one safe.
    fn nearest_multi_number_patterns(&self) -> Vec<HintStep> {
        let steps =
            self.numbers.iter().flat_map(|&clue| named::multi_number_pattern_steps(&self.facts, clue));
        steps
            .filter(|step| self.goal != Goal::AnySafe || self.reaches_goal(step))
            .take(PATTERNS_COMPARED)
            .collect()
    }

    /// Whether `step` decides a cell that the search is looking for, and so can be the last step of the
    /// proof.
    fn reaches_goal(&self, step: &HintStep) -> bool {
        let meets = |cells: &[Cell], content| {
            cells.iter().any(|&cell| self.goal.is_met_by(self.facts.position, cell, content))
        };
        meets(&step.safe, MineOrSafe::Safe) || meets(&step.mines, MineOrSafe::Mine)
    }

    /// Completes each of `final_steps` into a whole proof, by adding the earlier steps that it needs, and
    /// gives the proof with least to read. One whose steps are all named patterns beats any other, since a
    /// name is what a player remembers.
    fn shortest_proof(&mut self, final_steps: &[HintStep]) -> Option<Vec<HintStep>> {
        if self.goal == Goal::AnySafe {
            self.add_deferred_mine_steps(final_steps);
        }
        let proofs = final_steps.iter().map(|final_step| self.supporting_steps.proof_ending_with(final_step));
        let best = proofs.min_by_key(|proof| {
            let has_unnamed_step = proof.iter().any(|step| step.pattern.is_none());
            (has_unnamed_step, reading_cost(proof, self.facts.position, self.focus))
        })?;
        Some(best.into_iter().cloned().collect())
    }

    /// Stores the missing proof steps for the mines around each number that equals its count of hidden
    /// neighbours, such as a 3 with three.
    ///
    /// To save time, [`Self::new`] marked those mines without making steps for them. This makes the steps,
    /// but only for mines that another step uses. That other step may be one of `final_steps`, or a stored
    /// earlier step in `self.supporting_steps`.
    fn add_deferred_mine_steps(&mut self, final_steps: &[HintStep]) {
        let position = self.facts.position;
        let subtracted_mines: BTreeSet<_> = final_steps
            .iter()
            .chain(self.supporting_steps.steps())
            .flat_map(|step| step.known_mines.iter().copied())
            .collect();
        let numbers_surrounded_by_mines: BTreeSet<_> = subtracted_mines
            .iter()
            .flat_map(|&mine| self.facts.numbers_around(mine))
            .filter(|&clue| all_hidden_neighbours_are_mines(position, clue))
            .collect();
        let uses_total = false;
        let steps = numbers_surrounded_by_mines.into_iter().map(|clue| {
            let mines = ProvedCells { mines: position.hidden_around(clue).collect(), safe: Vec::new() };
            let step = self.facts.build_step(vec![clue], uses_total, mines, Reasoning::OneNumber);
            HintStep { known_mines: Vec::new(), ..step }
        });
        self.supporting_steps.add_replacing_older_proofs(steps);
    }

    /// Records a `round` of steps that decide cells but do not reach the goal, so that later steps can build
    /// on them. Numbers that have no undecided neighbour left are dropped from the search.
    fn record_supporting_steps(&mut self, round: Vec<HintStep>) {
        for step in &round {
            for cell in step.decided_cells() {
                self.facts.set_content(cell, Some(MineOrSafe::mine_if(step.mines.contains(&cell))));
            }
        }
        self.supporting_steps.add_round(round);
        self.numbers.retain(|&clue| self.facts.undecided_around(clue).next().is_some());
    }

    /// The proof step in which the number on `clue` decides all its undecided neighbours by itself. `None` if
    /// the number cannot.
    ///
    /// `content` says what to look for. Mines are proved by a number that needs 2 more and has 2 tiles left,
    /// for example, and safe tiles by a number that needs no more mines.
    fn one_number_step(&self, clue: Cell, content: MineOrSafe) -> Option<HintStep> {
        let tiles = self.facts.undecided_around(clue);
        let count = tiles.clone().count() as i64;
        let must_need = if content.is_mine() { count } else { 0 };
        if count == 0 || self.facts.mines_needed(clue) != must_need {
            return None;
        }
        let decided = ProvedCells::all(tiles.collect(), content);
        let uses_total = false;
        Some(self.facts.build_step(vec![clue], uses_total, decided, Reasoning::OneNumber))
    }

    /// Makes every deduction that takes just one number, round after round, until some reach the goal. Gives
    /// the nearest of those, or none if the deductions run out first. The other steps are recorded for later
    /// steps to build on.
    fn repeat_one_number_steps(&mut self) -> Vec<HintStep> {
        loop {
            let before = self.supporting_steps.steps().len();
            for content in [MineOrSafe::Mine, MineOrSafe::Safe] {
                let (final_steps, supporting_steps) = self.round_of_one_number_steps(content);
                if !final_steps.is_empty() {
                    return final_steps;
                }
                self.record_supporting_steps(supporting_steps);
            }
            if self.supporting_steps.steps().len() == before || is_cancelled() {
                return Vec::new();
            }
        }
    }

    /// Finds the proof steps in which one number alone shows its undecided neighbours to be mines or safe, as
    /// `content` says. Gives two lists. The first has the nearest few steps that decide a cell that the hint
    /// is looking for. The second has the other steps, which later ones can build on.
    fn round_of_one_number_steps(&self, content: MineOrSafe) -> (Vec<HintStep>, Vec<HintStep>) {
        let mut final_steps = Vec::new();
        let mut supporting_steps = Vec::new();
        for step in self.numbers.iter().filter_map(|&clue| self.one_number_step(clue, content)) {
            if !self.reaches_goal(&step) {
                supporting_steps.push(step);
            } else if final_steps.len() < FINAL_STEPS_COMPARED {
                final_steps.push(step);
            } else if final_steps
                .iter()
                .any(|final_step| self.supporting_steps.has_named_support_for(final_step))
            {
                // There are enough final steps, and one rests only on steps with a pattern name, which
                // players find easiest.
                break;
            } else {
                // There are enough final steps, but none is that easy. Keep trying farther ones in the last
                // place.
                final_steps[FINAL_STEPS_COMPARED - 1] = step;
            }
        }
        (final_steps, supporting_steps)
    }

    /// Every proof step that two nearby numbers give together, from what is known so far. In each, a helper
    /// number bounds the mines in the tiles that it shares with a target number.
    fn two_number_steps(&self) -> Vec<HintStep> {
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
            steps.extend(helpers.filter_map(|helper| named::two_number_step(&self.facts, helper, target)));
        }
        steps
    }
}
