//! Looks for proofs with one number, then two, then as few as will do.

use std::collections::{BTreeSet, HashMap};

use super::Deduction;
use crate::rules::{Cell, Position, Seen};
use crate::solver::argument::{Checker, Premises};
use crate::solver::pattern::{Kind, Sighting, sightings_at};

/// How many of the nearest endings are worked back into whole proofs and compared.
const ENDINGS_COMPARED: usize = 16;
const HARD_ENDINGS_COMPARED: usize = 3;

pub(super) struct Search<'a> {
    position: &'a Position,
    focus: Option<Cell>,
    /// Open cells whose numbers are not to be read.
    unread: &'a [Cell],
    /// The numbers that touch a hidden cell, nearest the focus first.
    numbers: Vec<Cell>,
    /// The steps that prove mines. Each uses only mines from earlier rounds.
    lemmas: Vec<Deduction>,
    /// By cell, the lemmas of the first round that proved it a mine.
    proved_by: HashMap<Cell, Vec<usize>>,
    is_known: Vec<bool>,
}

impl<'a> Search<'a> {
    /// A search among the numbers on `cells`.
    pub fn new(position: &'a Position, focus: Option<Cell>, cells: impl Iterator<Item = Cell>) -> Self {
        let grid = position.grid();
        let is_clue = |&cell: &Cell| {
            position.get(cell).number().is_some() && position.hidden_around(cell).next().is_some()
        };
        let mut numbers: Vec<_> = cells.filter(is_clue).collect();
        if let Some(focus) = focus {
            numbers.sort_by_key(|cell| cell.distance(focus));
        }
        Self {
            position,
            focus,
            unread: &[],
            numbers,
            lemmas: Vec::new(),
            proved_by: Default::default(),
            is_known: vec![false; grid.area()],
        }
    }

    /// Leaves the numbers on `cells` out of every proof.
    pub fn without(mut self, cells: &'a [Cell]) -> Self {
        self.numbers.retain(|clue| !cells.contains(clue));
        Self { unread: cells, ..self }
    }

    /// The proof with least to read, of those whose steps take one number or two.
    pub fn plain_proof(&mut self) -> Option<Vec<Deduction>> {
        self.learn(self.numbers.iter().filter_map(|&clue| self.full_number(clue)).collect());
        let mut endings = self.satisfied_numbers();
        while endings.is_empty() {
            let (ends, lemmas): (Vec<_>, Vec<_>) = self.pairs().partition(|pair| !pair.safe.is_empty());
            if ends.is_empty() && lemmas.is_empty() {
                return None;
            }
            self.learn(lemmas);
            endings = self.satisfied_numbers();
            let (unnamed, named): (Vec<_>, Vec<_>) = ends.into_iter().partition(Deduction::is_unnamed);
            endings.extend(
                [named, unnamed].into_iter().flat_map(|ends| ends.into_iter().take(ENDINGS_COMPARED)),
            );
        }
        self.shortest(endings)
    }

    /// A proof for one of the `safe` cells. It builds on the mines that [`Self::plain_proof`] found.
    pub fn hard_proof(&self, safe: Vec<Cell>) -> Option<Vec<Deduction>> {
        self.shortest(self.named_triples()).or_else(|| self.shortest(self.hard_endings(safe)))
    }

    /// A proof whose steps all have names beats any other, since a name is what a player remembers.
    fn shortest(&self, endings: Vec<Deduction>) -> Option<Vec<Deduction>> {
        let proofs = endings.into_iter().map(|ending| self.whole_proof(ending));
        proofs.min_by_key(|proof| (proof.iter().any(Deduction::is_unnamed), self.cost(proof)))
    }

    fn knows(&self, cell: Cell) -> bool {
        self.is_known[self.position.grid().index(cell)]
    }

    fn number(&self, clue: Cell) -> usize {
        self.position.get(clue).number().unwrap_or(0).into()
    }

    fn learn(&mut self, round: Vec<Deduction>) {
        let first = self.lemmas.len();
        for lemma in round {
            for &mine in &lemma.mines {
                self.is_known[self.position.grid().index(mine)] = true;
                let provers = self.proved_by.entry(mine).or_default();
                if provers.first().is_none_or(|&earliest| earliest >= first) {
                    provers.push(self.lemmas.len());
                }
            }
            self.lemmas.push(lemma);
        }
    }

    /// A number with just as many hidden neighbours.
    fn full_number(&self, clue: Cell) -> Option<Deduction> {
        let hidden = self.position.hidden_around(clue);
        (hidden.clone().count() == self.number(clue)).then(|| Deduction {
            clues: vec![clue],
            mines: hidden.collect(),
            ..Default::default()
        })
    }

    /// Numbers that have all their mines, and other hidden neighbours.
    fn satisfied_numbers(&self) -> Vec<Deduction> {
        let satisfied = |&clue: &Cell| {
            let hidden = self.position.hidden_around(clue);
            let known = hidden.clone().filter(|&cell| self.knows(cell)).count();
            (known == self.number(clue) && hidden.clone().count() > known).then(|| {
                let (uses, safe) = hidden.partition(|&cell| self.knows(cell));
                Deduction { clues: vec![clue], uses, safe, ..Default::default() }
            })
        };
        let by_name =
            |mine: &Cell| self.proved_by[mine].iter().any(|&lemma| !self.lemmas[lemma].is_unnamed());
        let endings = || self.numbers.iter().filter_map(satisfied);
        let mut nearest: Vec<_> = endings().take(ENDINGS_COMPARED).collect();
        if !nearest.is_empty() && !nearest.iter().any(|ending| ending.uses.iter().all(by_name)) {
            nearest.extend(endings().find(|ending| ending.uses.iter().all(by_name)));
        }
        nearest
    }

    fn is_unfinished(&self, clue: Cell) -> bool {
        self.position.get(clue).number().is_some()
            && self.position.hidden_around(clue).any(|cell| !self.knows(cell))
            && !self.unread.contains(&clue)
    }

    fn pairs(&self) -> impl Iterator<Item = Deduction> {
        self.numbers.iter().copied().filter(|&clue| self.is_unfinished(clue)).flat_map(move |first| {
            let near = self.position.grid().within(first, 2);
            near.filter(move |&second| second != first && self.is_unfinished(second))
                .filter_map(move |second| self.pair(first, second))
        })
    }

    /// `first` forces into the cells that they share all the mines that `second` still lacks.
    fn pair(&self, first: Cell, second: Cell) -> Option<Deduction> {
        let own = |clue: Cell, other: Cell| {
            self.position.hidden_around(clue).filter(move |cell| cell.distance(other) > 1)
        };
        let forced = self.number(first).checked_sub(own(first, second).count())?;
        let (uses, safe): (Vec<_>, Vec<_>) = own(second, first).partition(|&cell| self.knows(cell));
        let proves_more = !safe.is_empty() || own(first, second).any(|cell| !self.knows(cell));
        (forced > 0 && forced + uses.len() == self.number(second) && proves_more).then(|| Deduction {
            clues: vec![first, second],
            uses,
            safe,
            mines: own(first, second).collect(),
            mine_count: false,
            sighting: self.name_of_pair(first, second),
        })
    }

    /// The longest pattern that two numbers are part of. One in plain sight beats a reduction.
    fn name_of_pair(&self, first: Cell, second: Cell) -> Option<Sighting> {
        sightings_at(self.position, first, &[Kind::Wall, Kind::Pair], |cell| self.knows(cell))
            .filter(|sighting| first.distance(second) == 1 && sighting.reads(second))
            .min_by_key(|sighting| !sighting.subtracted.is_empty())
    }

    /// The nearest patterns of three numbers that prove a cell safe.
    fn named_triples(&self) -> Vec<Deduction> {
        let at = |&clue| sightings_at(self.position, clue, &[Kind::Triple], |cell| self.knows(cell));
        let ending = |sighting: Sighting| Deduction {
            clues: sighting.numbers.iter().map(|&(clue, _)| clue).collect(),
            mines: sighting.mines.clone(),
            safe: sighting.safe.clone(),
            sighting: Some(sighting),
            ..Default::default()
        };
        let unfinished = self.numbers.iter().filter(|&&clue| self.is_unfinished(clue));
        let sightings = unfinished.flat_map(at).filter(|sighting| !sighting.safe.is_empty());
        sightings.take(HARD_ENDINGS_COMPARED).map(ending).collect()
    }

    /// For a few safe cells, a set of numbers that proves it with none to spare.
    fn hard_endings(&self, mut safe: Vec<Cell>) -> Vec<Deduction> {
        let unfinished: Vec<_> =
            self.numbers.iter().copied().filter(|&clue| self.is_unfinished(clue)).collect();
        let touches_number = |cell| {
            self.position.grid().neighbours(cell).any(|near| self.position.get(near).number().is_some())
        };
        safe.sort_by_cached_key(|&cell| {
            (!touches_number(cell), self.focus.map(|focus| cell.distance(focus)))
        });
        let mut checker = Checker::new(self.position);
        let ending = |premises: Premises, cell| Deduction {
            clues: premises.clues,
            mine_count: premises.mine_count,
            uses: premises.mines,
            safe: vec![cell],
            ..Default::default()
        };
        let mut endings = Vec::new();
        for &cell in safe.iter().take_while(|&&cell| touches_number(cell)).take(ENDINGS_COMPARED) {
            if endings.len() < HARD_ENDINGS_COMPARED
                && let Some(premises) = checker.nearby(&unfinished, cell, Some(cell), |cell| self.knows(cell))
            {
                endings.push(ending(checker.trim(premises, cell, Some(cell)), cell));
            }
        }
        if endings.is_empty() {
            let mines = self.position.grid().cells().filter(|&cell| self.knows(cell)).collect();
            let mut everything = Premises { clues: unfinished, mines, mine_count: false };
            // The interior is the easier to see, when the total clears it.
            let cell = safe.iter().copied().find(|&cell| !touches_number(cell)).unwrap_or(safe[0]);
            everything.mine_count = !checker.refutes(&everything, Some(cell));
            if checker.refutes(&everything, Some(cell)) {
                endings.push(ending(checker.trim(everything, cell, Some(cell)), cell));
            }
        }
        endings
    }

    /// Lemmas that between them prove every mine that `ending` rests on.
    fn lemmas_for(&self, ending: &Deduction) -> BTreeSet<usize> {
        let mut chosen = BTreeSet::new();
        let mut wanted = ending.uses.clone();
        while let Some(mine) = wanted.pop() {
            let provers = &self.proved_by[&mine];
            if !provers.iter().any(|lemma| chosen.contains(lemma)) {
                // The one that proves most of the other mines wanted, and so saves steps.
                let recent = &wanted[wanted.len().saturating_sub(16)..];
                let also_proves = |lemma: usize| {
                    self.lemmas[lemma].mines.iter().filter(|cell| recent.contains(cell)).count()
                };
                let lemma = provers.iter().copied().min_by_key(|&lemma| {
                    let step = &self.lemmas[lemma];
                    (step.is_unnamed(), 8 - also_proves(lemma), step.uses.len(), step.mines.len())
                });
                chosen.extend(lemma);
                wanted.extend(lemma.iter().flat_map(|&lemma| &self.lemmas[lemma].uses));
            }
        }
        chosen
    }

    /// `ending`, after the lemmas that it rests on and no others.
    fn whole_proof(&self, ending: Deduction) -> Vec<Deduction> {
        let lemmas: Vec<_> = self.lemmas_for(&ending).into_iter().map(|lemma| &self.lemmas[lemma]).collect();
        let mut first_prover = HashMap::new();
        for (index, lemma) in lemmas.iter().enumerate() {
            for mine in &lemma.mines {
                first_prover.entry(mine).or_insert(index);
            }
        }
        // Working back, a lemma stays only if it proves a needed mine that no earlier one does.
        let mut needed: BTreeSet<Cell> = ending.uses.iter().copied().collect();
        let mut proof = vec![ending];
        for (index, &lemma) in lemmas.iter().enumerate().rev() {
            if lemma.mines.iter().any(|mine| needed.contains(mine) && first_prover[mine] == index) {
                for mine in &lemma.mines {
                    needed.remove(mine);
                }
                needed.extend(&lemma.uses);
                proof.push(lemma.clone());
            }
        }
        proof.reverse();
        proof
    }

    /// Reading a number costs about as much as looking four cells farther away.
    fn cost(&self, proof: &[Deduction]) -> usize {
        let flagged = |step: &Deduction| {
            self.focus.is_some()
                && step.safe.is_empty()
                && step.mines.iter().all(|&mine| self.position.get(mine) == Seen::Flagged)
        };
        let reading = proof.iter().map(|step| if flagged(step) { 1 } else { 4 * step.clues.len().pow(2) });
        let clue = proof.last().and_then(|step| step.clues.first());
        reading.sum::<usize>() + self.focus.zip(clue).map_or(0, |(focus, clue)| clue.distance(focus).into())
    }
}
