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

/// Whether the number on `clue` equals its count of hidden neighbours, so that they are all mines.
fn is_full(position: &Position, clue: Cell) -> bool {
    position.get(clue).number().map(usize::from) == Some(position.hidden_around(clue).count())
}

impl<'a> Search<'a> {
    /// Prepares to search for a proof of `goal`, from those numbers among `cells` that touch a hidden tile.
    /// The numbers nearest `focus`, where the player is working, are tried first.
    ///
    /// If any safe cell will do, it starts by noting the mines around each full number: one that equals its
    /// count of hidden neighbours.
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

    /// Takes each of `cells` to be a mine (true) or safe (false), with no proof.
    pub fn given(mut self, cells: &[(Cell, bool)]) -> Self {
        for &(cell, is_mine) in cells {
            self.facts.set(cell, Some(is_mine));
        }
        self
    }

    /// The shortest proof of the goal in which each step reads only one number or two. `None` if there is
    /// none.
    ///
    /// It works in rounds. A step that reaches the goal is an ending. Any other step is a lemma, which is
    /// recorded so that the next round can build on it.
    pub fn plain_proof(&mut self) -> Option<Vec<HintStep>> {
        // Singles are steps that read one number, and pairs are those that read two.
        let mut endings = self.follow_singles();
        while endings.is_empty() && !is_cancelled() {
            let (by_pairs, lemmas): (Vec<_>, Vec<_>) =
                self.pairs().into_iter().partition(|pair| self.is_ending(pair));
            if by_pairs.is_empty() && lemmas.is_empty() {
                return None;
            }
            self.learn(lemmas);
            endings = self.follow_singles();
            // A few endings with a pattern name, such as 1-2-1, and a few without, compete to be shortest.
            let (named, unnamed): (Vec<_>, Vec<_>) =
                by_pairs.into_iter().partition(|pair| pair.pattern.is_some());
            endings.extend(named.into_iter().take(ENDINGS_COMPARED));
            endings.extend(unnamed.into_iter().take(ENDINGS_COMPARED));
        }
        self.shortest(&endings)
    }

    /// A proof of the goal by whatever it takes, or `None` if none is found. It uses steps of one or two
    /// numbers as far as they go, then a named pattern of more numbers, and only then a harder kind of
    /// step.
    ///
    /// A step that reaches the goal is an ending. Any other step is a lemma: it is recorded, and the search
    /// goes round again, which counts as a detour.
    pub fn any_proof(&mut self) -> Option<Vec<HintStep>> {
        let mut detours = 0;
        loop {
            if let Some(proof) = self.plain_proof() {
                return Some(proof);
            }
            let mut steps = self.patterns_of_several();
            if steps.is_empty() && !is_cancelled() {
                let may_detour = detours < MOST_DETOURS;
                steps = hard::steps(&mut self.facts, self.goal, self.focus, may_detour);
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

    /// Looks for named patterns of three or four numbers, such as the 1-3-1 corner, and gives a proof step
    /// for each of the few nearest the player. If the hint is looking for any safe cell, a pattern counts
    /// only if it proves one safe.
    fn patterns_of_several(&self) -> Vec<HintStep> {
        let steps = self.numbers.iter().flat_map(|&clue| named::at_once(&self.facts, clue));
        steps
            .filter(|step| self.goal != Goal::AnySafe || self.is_ending(step))
            .take(PATTERNS_COMPARED)
            .collect()
    }

    /// Whether `step` decides a cell that the search is looking for, and so can be the last step of the
    /// proof.
    fn is_ending(&self, step: &HintStep) -> bool {
        let meets = |cells: &[Cell], is_mine| {
            cells.iter().any(|&cell| self.goal.is_met_by(self.facts.position, cell, is_mine))
        };
        meets(&step.safe, false) || meets(&step.mines, true)
    }

    /// Completes each of `endings` (possible last steps) into a whole proof, by adding the earlier steps
    /// that it needs, and gives the proof with least to read. One whose steps are all named patterns beats
    /// any other, since a name is what a player remembers.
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

    /// Stores the missing proof steps for the mines around full numbers. A number is full if it equals its
    /// count of hidden neighbours, such as a 3 with three.
    ///
    /// To save time, [`Self::new`] marked those mines without making steps for them. This makes the steps,
    /// but only for mines that another step uses. That other step may be one of `endings` (possible last
    /// steps of the proof), or a stored earlier step in `self.lemmas`.
    fn add_steps_of_full_numbers(&mut self, endings: &[HintStep]) {
        let position = self.facts.position;
        let subtracted: BTreeSet<_> = endings
            .iter()
            .chain(self.lemmas.steps())
            .flat_map(|step| step.known_mines.iter().copied())
            .collect();
        let full_numbers: BTreeSet<_> = subtracted
            .iter()
            .flat_map(|&mine| self.facts.numbers_around(mine))
            .filter(|&clue| is_full(position, clue))
            .collect();
        let uses_total = false;
        let steps = full_numbers.into_iter().map(|clue| {
            let mines = Decided { mines: position.hidden_around(clue).collect(), safe: Vec::new() };
            let step = self.facts.step(vec![clue], uses_total, mines, Reasoning::OneNumber);
            HintStep { known_mines: Vec::new(), ..step }
        });
        self.lemmas.add_preferred(steps);
    }

    /// Records a `round` of lemmas (steps that decide cells, but do not reach the goal), so that later
    /// steps can build on them. Numbers that have no undecided neighbour left are dropped from the search.
    fn learn(&mut self, round: Vec<HintStep>) {
        for lemma in &round {
            for cell in lemma.decided_cells() {
                self.facts.set(cell, Some(lemma.mines.contains(&cell)));
            }
        }
        self.lemmas.add_round(round);
        self.numbers.retain(|&clue| self.facts.undecided_around(clue).next().is_some());
    }

    /// The proof step in which the number on `clue` decides all its undecided neighbours by itself. `None` if
    /// the number cannot.
    ///
    /// With `are_mines`, it looks for mines: a number that needs 2 more and has 2 tiles left. Otherwise it
    /// looks for safe tiles: a number that needs no more mines.
    fn single(&self, clue: Cell, are_mines: bool) -> Option<HintStep> {
        let tiles = self.facts.undecided_around(clue);
        let count = tiles.clone().count() as i64;
        let must_need = if are_mines { count } else { 0 };
        if count == 0 || self.facts.needs(clue) != must_need {
            return None;
        }
        let decided = Decided::all(tiles.collect(), are_mines);
        let uses_total = false;
        Some(self.facts.step(vec![clue], uses_total, decided, Reasoning::OneNumber))
    }

    /// Makes every deduction that takes just one number, round after round, until some reach the goal.
    /// Gives the nearest of those (the endings), or none if the deductions run out first. The other steps
    /// (the lemmas) are recorded for later steps to build on.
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

    /// Finds the proof steps in which one number alone shows its undecided neighbours to be mines (if
    /// `are_mines`) or safe. Gives two lists. The endings are the nearest few steps that decide a cell that
    /// the hint is looking for. The lemmas are the other steps, which later ones can build on.
    fn round_of_singles(&self, are_mines: bool) -> (Vec<HintStep>, Vec<HintStep>) {
        let mut endings = Vec::new();
        let mut lemmas = Vec::new();
        for step in self.numbers.iter().filter_map(|&clue| self.single(clue, are_mines)) {
            if !self.is_ending(&step) {
                lemmas.push(step);
            } else if endings.len() < ENDINGS_COMPARED {
                endings.push(step);
            } else if endings.iter().any(|ending| self.lemmas.can_name_all_under(ending)) {
                // There are enough endings, and one rests only on steps with a pattern name, which players
                // find easiest.
                break;
            } else {
                // There are enough endings, but none is that easy. Keep trying farther ones in the last
                // place.
                endings[ENDINGS_COMPARED - 1] = step;
            }
        }
        (endings, lemmas)
    }

    /// Every proof step that two nearby numbers give together, from what is known so far. In each, a helper
    /// number bounds the mines in the tiles that it shares with a target number.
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
