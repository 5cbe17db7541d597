//! Proofs that pass a group's bound from one number to the next, or add groups up against the total.
//!
//! In such a proof no bound has any slack, so each group holds the same number of mines in every
//! layout. The odds tell which groups those can be, which leaves very few to try.

use super::facts::Facts;
use super::{Clue, Finding, Inference, Limit, Part};
use crate::rules::Cell;

/// A longer chain is harder to follow than a supposition.
const MOST_NUMBERS: usize = 7;
/// The same for each group of a mine count.
const MOST_NUMBERS_FOR_A_GROUP: usize = 3;
const MOST_TRIES: u32 = 1_500;

pub(super) struct Chains<'a> {
    facts: &'a Facts<'a>,
    chance: &'a dyn Fn(Cell) -> f64,
    /// The numbers between here and the conclusion.
    path: Vec<Cell>,
    tries_left: u32,
    extent: Extent,
}

/// Which of a number's tiles may make its group.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// All that are in no group yet.
    Whole,
    /// Or those, less what it shares with one other number. That finds more proofs, and takes longer.
    Split,
}

/// Groups that take in some tiles, and the inferences that their bounds need.
#[derive(Default)]
struct Cover {
    parts: Vec<Part>,
    earlier: Vec<Inference>,
    numbers: usize,
}

impl<'a> Chains<'a> {
    pub fn new(facts: &'a Facts<'a>, chance: &'a dyn Fn(Cell) -> f64, extent: Extent) -> Self {
        Self { facts, chance, path: Vec::new(), tries_left: 0, extent }
    }

    /// The proof with the fewest numbers that ends at one beside `cell`, which must be certain.
    pub fn by_numbers(&mut self, cell: Cell) -> Option<Vec<Inference>> {
        let (mut best, mut allowed) = (None, MOST_NUMBERS - 1);
        for number in self.facts.numbers_around(cell) {
            (self.path, self.tries_left) = (vec![number], MOST_TRIES);
            let clue = self.facts.clue(number);
            let others: Vec<_> = clue.tiles.iter().copied().filter(|&other| other != cell).collect();
            if let Some(cover) = self.cover(&others, self.limit_for(cell), allowed) {
                allowed = cover.numbers.saturating_sub(1);
                best = self.conclude(&clue, cover, cell).or(best);
            }
        }
        best
    }

    /// A proof that ends at the total.
    pub fn by_total(&mut self, total: &Clue, cell: Cell) -> Option<Vec<Inference>> {
        let limit = self.limit_for(cell);
        let (mut frontier, mut interior) = (Vec::new(), Vec::new());
        for &other in total.tiles.iter().filter(|&&other| other != cell) {
            if self.facts.numbers_around(other).next().is_some() { &mut frontier } else { &mut interior }
                .push(other);
        }
        if frontier.len() > 400 || interior.iter().any(|&far| self.must_be_covered(far, limit)) {
            return None;
        }
        self.path.clear();
        // Stretches are covered apart, so that a failure in one does not try every cover of the others.
        let mut whole = Cover::default();
        while let Some(stretch) = self.take_stretch(&mut frontier) {
            self.tries_left = MOST_TRIES;
            let cover =
                (1..=MOST_NUMBERS_FOR_A_GROUP).find_map(|each| self.any_cover(&stretch, limit, each))?;
            whole.parts.extend(cover.parts);
            whole.earlier.extend(cover.earlier);
        }
        self.conclude(total, whole, cell)
    }

    fn limit_for(&self, cell: Cell) -> Limit {
        if (self.chance)(cell) == 0.0 { Limit::Least } else { Limit::Most }
    }

    /// A tile that is left out counts as clear for a lower bound, and as a mine for an upper one.
    fn must_be_covered(&self, cell: Cell, limit: Limit) -> bool {
        (self.chance)(cell) != f64::from(limit == Limit::Most)
    }

    fn conclude(
        &self,
        clue: &Clue,
        Cover { parts, mut earlier, .. }: Cover,
        cell: Cell,
    ) -> Option<Vec<Inference>> {
        earlier.push(clue.infer(parts, self.limit_for(cell)).filter(|last| last.finding != Finding::Broken)?);
        Some(earlier)
    }

    /// Takes out some tiles that are joined by the numbers that they share.
    fn take_stretch(&self, tiles: &mut Vec<Cell>) -> Option<Vec<Cell>> {
        let grid = self.facts.position.grid();
        let (mut stretch, mut done) = (vec![tiles.pop()?], 0);
        while let Some(&cell) = stretch.get(done) {
            for number in self.facts.numbers_around(cell) {
                stretch.extend(tiles.extract_if(.., |other| grid.touches(*other, number)));
            }
            done += 1;
        }
        Some(stretch)
    }

    /// The parts of `tiles` that hold `first` and lie around one number, each with that number.
    fn candidates(&self, first: Cell, tiles: &[Cell]) -> Vec<(Cell, Vec<Cell>)> {
        let grid = self.facts.position.grid();
        let mut found = Vec::new();
        for number in self.facts.numbers_around(first) {
            let whole: Vec<_> =
                self.facts.undecided_around(number).filter(|cell| tiles.contains(cell)).collect();
            found.push((number, whole.clone()));
            if self.extent == Extent::Split {
                let others = whole.iter().flat_map(|&cell| self.facts.numbers_around(cell));
                for other in others.filter(|&other| !grid.touches(other, first)) {
                    let part =
                        (number, whole.iter().copied().filter(|&cell| !grid.touches(cell, other)).collect());
                    if !found.contains(&part) {
                        found.push(part);
                    }
                }
            }
        }
        found
    }

    /// Each group that takes in `first` and is bounded by at most `allowed` numbers, with the tiles that it leaves.
    fn groups_with(
        &mut self,
        first: Cell,
        tiles: &[Cell],
        limit: Limit,
        allowed: usize,
    ) -> Vec<(Cover, Vec<Cell>)> {
        let mut found = Vec::new();
        if allowed == 0 {
            return found;
        }
        for (number, inside) in self.candidates(first, tiles) {
            if self.tries_left == 0 || self.path.contains(&number) {
                continue;
            }
            self.tries_left -= 1;
            let mines: f64 = inside.iter().map(|&cell| (self.chance)(cell)).sum();
            if (mines - mines.round()).abs() > 1e-7 || !(0.5..inside.len() as f64 - 0.5).contains(&mines) {
                continue;
            }
            let outside: Vec<_> =
                self.facts.undecided_around(number).filter(|cell| !inside.contains(cell)).collect();
            self.path.push(number);
            let inner = self.cover(&outside, limit.opposite(), allowed - 1);
            self.path.pop();
            let Some(Cover { parts, mut earlier, numbers }) = inner else { continue };
            let (clue, rest) = (
                self.facts.clue(number),
                tiles.iter().copied().filter(|cell| !inside.contains(cell)).collect::<Vec<_>>(),
            );
            let group = clue.bounds_on(inside, &parts);
            let from = parts.is_empty().then(|| clue.clone());
            if from.is_none() {
                earlier.push(Inference {
                    clue,
                    parts,
                    limit: limit.opposite(),
                    finding: Finding::Group(group.clone()),
                });
            }
            found.push((Cover { parts: vec![Part { group, from }], earlier, numbers: numbers + 1 }, rest));
        }
        found.sort_by_key(|(cover, rest)| (cover.numbers, rest.len()));
        found
    }

    /// The cover of `tiles` that reads fewest numbers, if that is no more than `allowed`.
    fn cover(&mut self, tiles: &[Cell], limit: Limit, mut allowed: usize) -> Option<Cover> {
        let Some(&first) = tiles.iter().find(|&&cell| self.must_be_covered(cell, limit)) else {
            return Some(Cover::default());
        };
        let mut best = None;
        for (group, rest) in self.groups_with(first, tiles, limit, allowed) {
            if let Some(others) =
                allowed.checked_sub(group.numbers).and_then(|left| self.cover(&rest, limit, left))
            {
                allowed = group.numbers + others.numbers - 1;
                best = Some(group.and(others));
            }
        }
        best
    }

    /// The first cover found, by groups that read no more numbers than `each`.
    fn any_cover(&mut self, tiles: &[Cell], limit: Limit, each: usize) -> Option<Cover> {
        let uncovered = tiles.iter().copied().filter(|&cell| self.must_be_covered(cell, limit));
        // The tile with fewest numbers has fewest ways to be covered.
        let Some(first) = uncovered.min_by_key(|&cell| self.facts.numbers_around(cell).count()) else {
            return Some(Cover::default());
        };
        let groups = self.groups_with(first, tiles, limit, each);
        groups.into_iter().find_map(|(group, rest)| Some(group.and(self.any_cover(&rest, limit, each)?)))
    }
}

impl Cover {
    fn and(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self.earlier.extend(other.earlier);
        Self { numbers: self.numbers + other.numbers, ..self }
    }
}
