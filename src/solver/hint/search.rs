//! Looks for proofs with one number, then two, then named patterns, and then whatever it takes.

use std::collections::{BTreeSet, HashMap};

use super::facts::Facts;
use super::{Goal, HintStep, Reasoning, hard, named};
use crate::rules::{Cell, Position, Seen};
use crate::step::is_cancelled;

/// How many of the nearest endings are worked back into whole proofs and compared.
const ENDINGS_COMPARED: usize = 16;
/// After this many hard steps that only lead toward the goal, it is gone for directly.
const MOST_DETOURS: usize = 12;

pub(super) struct Search<'a> {
    facts: Facts<'a>,
    goal: Goal,
    focus: Option<Cell>,
    /// The numbers that touch an undecided cell, nearest the focus first.
    numbers: Vec<Cell>,
    /// Each rests only on those of earlier rounds, or on those that rest on nothing.
    lemmas: Vec<HintStep>,
    /// By cell, the lemmas of the first round that decided it.
    proved_by: HashMap<Cell, Vec<usize>>,
}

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
        // Most mines are given away by a number with just that many tiles. Their steps are made only if they are needed.
        let mut facts = Facts::new(position);
        for &clue in numbers.iter().filter(|&&clue| is_full(position, clue) && goal == Goal::AnySafe) {
            position.hidden_around(clue).for_each(|mine| facts.set(mine, Some(true)));
        }
        numbers.retain(|&clue| facts.undecided_around(clue).next().is_some());
        Self { facts, goal, focus, numbers, lemmas: Vec::new(), proved_by: HashMap::new() }
    }

    /// Takes each of `cells` to be a mine, or safe, with no proof.
    pub fn given(mut self, cells: &[(Cell, bool)]) -> Self {
        cells.iter().for_each(|&(cell, is_mine)| self.facts.set(cell, Some(is_mine)));
        self
    }

    /// The proof with least to read, of those whose steps take one number or two.
    pub fn plain_proof(&mut self) -> Option<Vec<HintStep>> {
        let mut endings = self.follow_singles();
        while endings.is_empty() && !is_cancelled() {
            let (ends, lemmas): (Vec<_>, Vec<_>) = self.pairs().into_iter().partition(|pair| self.ends(pair));
            if ends.is_empty() && lemmas.is_empty() {
                return None;
            }
            self.learn(lemmas);
            endings = self.follow_singles();
            let (named, unnamed): (Vec<_>, Vec<_>) = ends.into_iter().partition(|end| end.pattern.is_some());
            endings.extend(
                [named, unnamed].into_iter().flat_map(|ends| ends.into_iter().take(ENDINGS_COMPARED)),
            );
        }
        self.shortest(endings)
    }

    pub fn any_proof(&mut self) -> Option<Vec<HintStep>> {
        for round in 0.. {
            if let Some(proof) = self.plain_proof() {
                return Some(proof);
            }
            let named = self.numbers.iter().flat_map(|&clue| named::at_once(&self.facts, clue));
            let mut steps: Vec<_> =
                named.filter(|step| self.goal != Goal::AnySafe || self.ends(step)).take(3).collect();
            if steps.is_empty() && !is_cancelled() {
                steps = hard::steps(&mut self.facts, self.goal, self.focus, round < MOST_DETOURS);
            }
            let (ends, lemmas): (Vec<_>, Vec<_>) = steps.into_iter().partition(|step| self.ends(step));
            if !ends.is_empty() || lemmas.is_empty() {
                return self.shortest(ends);
            }
            self.learn(lemmas);
        }
        None
    }

    fn ends(&self, step: &HintStep) -> bool {
        let meets = |cells: &[Cell], is_mine| {
            cells.iter().any(|&cell| self.goal.is_met_by(self.facts.position, cell, is_mine))
        };
        meets(&step.safe, false) || meets(&step.mines, true)
    }

    /// A proof whose steps all have names beats any other, since a name is what a player remembers.
    fn shortest(&mut self, endings: Vec<HintStep>) -> Option<Vec<HintStep>> {
        let wanted: BTreeSet<_> =
            endings.iter().chain(&self.lemmas).flat_map(|step| step.uses.iter().copied()).collect();
        let position = self.facts.position;
        let full: BTreeSet<_> = wanted
            .iter()
            .flat_map(|&mine| self.facts.numbers_around(mine))
            .filter(|&clue| is_full(position, clue))
            .collect();
        let first = self.lemmas.len();
        for clue in full.into_iter().filter(|_| self.goal == Goal::AnySafe) {
            let mines: Vec<_> = position.hidden_around(clue).collect();
            for &mine in &mines {
                let provers = self.proved_by.entry(mine).or_default();
                provers.retain(|&lemma| lemma >= first);
                provers.push(self.lemmas.len());
            }
            let step = self.facts.step(vec![clue], false, [mines, Vec::new()], Reasoning::OneNumber);
            self.lemmas.push(HintStep { uses: Vec::new(), ..step });
        }
        let proofs = endings.iter().map(|ending| self.whole_proof(ending));
        let best =
            proofs.min_by_key(|proof| (proof.iter().any(|step| step.pattern.is_none()), self.cost(proof)));
        Some(best?.into_iter().cloned().collect())
    }

    fn learn(&mut self, round: Vec<HintStep>) {
        let first = self.lemmas.len();
        for lemma in round {
            for cell in lemma.decides() {
                self.facts.set(cell, Some(lemma.mines.contains(&cell)));
                let provers = self.proved_by.entry(cell).or_default();
                if provers.first().is_none_or(|&earliest| earliest >= first) {
                    provers.push(self.lemmas.len());
                }
            }
            self.lemmas.push(lemma);
        }
        self.numbers.retain(|&clue| self.facts.undecided_around(clue).next().is_some());
    }

    /// The number's own step, if its tiles are all `mines`, or else if they are all safe.
    fn single(&self, clue: Cell, mines: bool) -> Option<HintStep> {
        let tiles = self.facts.undecided_around(clue);
        let count = tiles.clone().count() as i64;
        (count > 0 && self.facts.needs(clue) == if mines { count } else { 0 }).then(|| {
            let decided = if mines { [tiles.collect(), Vec::new()] } else { [Vec::new(), tiles.collect()] };
            self.facts.step(vec![clue], false, decided, Reasoning::OneNumber)
        })
    }

    /// Applies single numbers until some reach the goal, and gives the nearest of those.
    fn follow_singles(&mut self) -> Vec<HintStep> {
        let by_name = |search: &Self, ending: &HintStep| {
            let provers = ending.rests_on().filter_map(|cell| search.proved_by.get(&cell));
            provers
                .into_iter()
                .all(|provers| provers.iter().any(|&lemma| search.lemmas[lemma].pattern.is_some()))
        };
        loop {
            let before = self.lemmas.len();
            for mines in [true, false] {
                let (mut endings, mut lemmas) = (Vec::new(), Vec::new());
                for step in self.numbers.iter().filter_map(|&clue| self.single(clue, mines)) {
                    match self.ends(&step) {
                        false => lemmas.push(step),
                        true if endings.len() < ENDINGS_COMPARED => endings.push(step),
                        true if endings.iter().any(|ending| by_name(self, ending)) => break,
                        true => endings[ENDINGS_COMPARED - 1] = step,
                    }
                }
                if !endings.is_empty() {
                    return endings;
                }
                self.learn(lemmas);
            }
            if self.lemmas.len() == before || is_cancelled() {
                return Vec::new();
            }
        }
    }

    fn pairs(&self) -> Vec<HintStep> {
        let clues: HashMap<_, _> = self.numbers.iter().map(|&clue| (clue, self.facts.clue(clue))).collect();
        let (grid, mut steps) = (self.facts.position.grid(), Vec::new());
        for target in self.numbers.iter().map(|clue| &clues[clue]) {
            let near = target.cell.into_iter().flat_map(|cell| grid.may_share_neighbours_with(cell));
            let helpers = near
                .filter(|&other| self.facts.position.get(other).number() > Some(0))
                .filter_map(|other| clues.get(&other));
            steps.extend(helpers.filter_map(|helper| named::pair(&self.facts, helper, target)));
        }
        steps
    }

    /// Lemmas that between them prove all that `ending` rests on.
    fn lemmas_for(&self, ending: &HintStep) -> BTreeSet<usize> {
        let mut chosen = BTreeSet::new();
        let mut wanted: Vec<_> = ending.rests_on().collect();
        while let Some(cell) = wanted.pop() {
            let Some(provers) = self.proved_by.get(&cell) else { continue };
            if !provers.iter().any(|lemma| chosen.contains(lemma)) {
                // The one that proves most of the other cells wanted, and so saves steps.
                let recent = &wanted[wanted.len().saturating_sub(16)..];
                let lemma = provers.iter().copied().min_by_key(|&lemma| {
                    let step = &self.lemmas[lemma];
                    let also_proves = step.decides().filter(|cell| recent.contains(cell)).count();
                    (
                        step.pattern.is_none(),
                        std::cmp::Reverse(also_proves),
                        step.rests_on().count(),
                        step.decides().count(),
                    )
                });
                chosen.extend(lemma);
                wanted.extend(lemma.iter().flat_map(|&lemma| self.lemmas[lemma].rests_on()));
            }
        }
        chosen
    }

    /// `ending`, after the lemmas that it rests on and no others.
    fn whole_proof<'s>(&'s self, ending: &'s HintStep) -> Vec<&'s HintStep> {
        let mut lemmas: Vec<_> =
            self.lemmas_for(ending).into_iter().map(|lemma| &self.lemmas[lemma]).collect();
        lemmas.sort_by_key(|lemma| {
            lemma.clues.len() > 1 || lemma.mine_count || lemma.rests_on().next().is_some()
        });
        let mut first_prover = HashMap::new();
        for (index, lemma) in lemmas.iter().enumerate() {
            lemma.decides().for_each(|cell| _ = first_prover.entry(cell).or_insert(index));
        }
        // Working back, a lemma stays only if it decides a needed cell that no earlier one does.
        let mut needed: BTreeSet<Cell> = ending.rests_on().collect();
        let mut proof = vec![ending];
        for (index, &lemma) in lemmas.iter().enumerate().rev() {
            if lemma.decides().any(|cell| needed.contains(&cell) && first_prover[&cell] == index) {
                lemma.decides().for_each(|cell| _ = needed.remove(&cell));
                needed.extend(lemma.rests_on());
                proof.push(lemma);
            }
        }
        proof.reverse();
        proof
    }

    /// Reading a number costs about as much as looking four cells farther away.
    fn cost(&self, proof: &[&HintStep]) -> usize {
        let reading = |step: &&HintStep| match step.reasoning {
            _ if self.focus.is_some()
                && step.safe.is_empty()
                && step.mines.iter().all(|&mine| self.facts.position.get(mine) == Seen::Flagged) =>
            {
                1
            }
            // A wall pattern is seen at a glance, however long it is.
            Reasoning::Twins(_) => 16,
            _ => 4 * step.clues.len().pow(2),
        };
        let clue = proof.last().and_then(|step| step.clues.first());
        proof.iter().map(reading).sum::<usize>()
            + self
                .focus
                .zip(clue)
                .map_or(0, |(focus, &clue)| self.facts.position.grid().distance(clue, focus).into())
    }
}
