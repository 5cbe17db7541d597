//! Proofs that pass a group's bound from one number to the next, or add groups up against the total.
//!
//! In such a proof no bound has any slack, so each group holds the same number of mines in every
//! layout. The odds tell which groups those can be, which leaves very few to try.

use super::facts::Facts;
use super::{Clue, Conclusion, Inference, Limit, Part};
use crate::rules::Cell;

/// The most numbers in a chain. It is a judgement that a longer one is harder to follow than a supposition.
const MOST_NUMBERS: usize = 7;
/// The most numbers that may go into bounding one group of a mine count.
const MOST_NUMBERS_FOR_A_GROUP: usize = 3;
/// The most groups to try for one number, or for one stretch of frontier. It is a round number that
/// keeps a hint quick.
const MOST_TRIES: u32 = 1_500;
/// A mine count is not tried on a longer frontier, where no player could follow it.
const LONGEST_FRONTIER_COUNTED: usize = 400;
/// How far a sum of chances may be from a whole number through rounding alone.
const ROUNDING_ERROR: f64 = 1e-7;

/// A search for chains. To decide a tile, it *covers* the other tiles of a clue with groups, and
/// bounds each group by covering the other tiles of that group's own number in the same way.
pub(super) struct Chains<'a> {
    facts: &'a Facts<'a>,
    /// Each hidden cell's chance of a mine.
    chance: &'a dyn Fn(Cell) -> f64,
    /// The numbers that the chain being built already passes through, and so cannot use again.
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
    /// How many numbers it reads.
    numbers: usize,
}

impl<'a> Chains<'a> {
    pub fn new(facts: &'a Facts<'a>, chance: &'a dyn Fn(Cell) -> f64, extent: Extent) -> Self {
        Self { facts, chance, path: Vec::new(), tries_left: 0, extent }
    }

    /// The proof of `cell` that reads the fewest numbers, and ends at a number beside it. The cell's
    /// chance must be 0 or 1.
    pub fn by_numbers(&mut self, cell: Cell) -> Option<Vec<Inference>> {
        let mut best = None;
        let mut allowed = MOST_NUMBERS - 1;
        for number in self.facts.numbers_around(cell) {
            self.path = vec![number];
            self.tries_left = MOST_TRIES;
            let clue = self.facts.clue(number);
            let others: Vec<_> = clue.tiles.iter().copied().filter(|&other| other != cell).collect();
            if let Some(cover) = self.cover(&others, self.limit_for(cell), allowed) {
                allowed = cover.numbers.saturating_sub(1);
                best = self.conclude(&clue, cover, cell).or(best);
            }
        }
        best
    }

    /// A proof of `cell` that ends at the mine total.
    pub fn by_total(&mut self, total: &Clue, cell: Cell) -> Option<Vec<Inference>> {
        let limit = self.limit_for(cell);
        let others = total.tiles.iter().copied().filter(|&other| other != cell);
        let (mut frontier, interior): (Vec<_>, Vec<_>) =
            others.partition(|&other| self.facts.numbers_around(other).next().is_some());
        if frontier.len() > LONGEST_FRONTIER_COUNTED
            || interior.iter().any(|&far| self.must_be_covered(far, limit))
        {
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

    /// A cell is safe if the other tiles hold *at least* all the mines, and a mine if they hold *at most*
    /// too few.
    fn limit_for(&self, cell: Cell) -> Limit {
        if (self.chance)(cell) == 0.0 { Limit::Least } else { Limit::Most }
    }

    /// Whether `cell` has to be in a group. A tile that is left out counts as safe for a lower bound and
    /// as a mine for an upper one, which leaves slack unless it really is so.
    fn must_be_covered(&self, cell: Cell, limit: Limit) -> bool {
        let if_left_out = match limit {
            Limit::Least => 0.0,
            Limit::Most => 1.0,
        };
        (self.chance)(cell) != if_left_out
    }

    /// The inferences that `cover` needs, and then the one by which `clue` decides `cell`.
    fn conclude(&self, clue: &Clue, cover: Cover, cell: Cell) -> Option<Vec<Inference>> {
        let last = clue.infer(cover.parts, self.limit_for(cell))?;
        if last.is_broken() {
            return None;
        }
        let mut inferences = cover.earlier;
        inferences.push(last);
        Some(inferences)
    }

    /// Takes out some tiles that are joined by the numbers that they share.
    fn take_stretch(&self, tiles: &mut Vec<Cell>) -> Option<Vec<Cell>> {
        let grid = self.facts.position.grid();
        let mut stretch = vec![tiles.pop()?];
        let mut done = 0;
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
            if !self.may_hold_fixed_mines(&inside) {
                continue;
            }
            let rest: Vec<_> = tiles.iter().copied().filter(|cell| !inside.contains(cell)).collect();
            if let Some(group) = self.bound_by(number, inside, limit, allowed) {
                found.push((group, rest));
            }
        }
        found.sort_by_key(|(cover, rest)| (cover.numbers, rest.len()));
        found
    }

    /// Whether the mean number of mines in `cells` is whole, and is neither none nor all of them.
    fn may_hold_fixed_mines(&self, cells: &[Cell]) -> bool {
        let mines: f64 = cells.iter().map(|&cell| (self.chance)(cell)).sum();
        let is_whole = (mines - mines.round()).abs() <= ROUNDING_ERROR;
        is_whole && (0.5..cells.len() as f64 - 0.5).contains(&mines)
    }

    /// Bounds the tiles `inside`, which lie around `number`, by covering that number's other tiles.
    /// It reads no more than `allowed` numbers, that one included.
    fn bound_by(&mut self, number: Cell, inside: Vec<Cell>, limit: Limit, allowed: usize) -> Option<Cover> {
        let outside: Vec<_> =
            self.facts.undecided_around(number).filter(|cell| !inside.contains(cell)).collect();
        self.path.push(number);
        let inner = self.cover(&outside, limit.opposite(), allowed - 1);
        self.path.pop();
        let Cover { parts, mut earlier, numbers } = inner?;
        let clue = self.facts.clue(number);
        let group = clue.bounds_on(inside, &parts);
        let from = if parts.is_empty() {
            Some(clue)
        } else {
            let conclusion = Conclusion::Group(group.clone());
            earlier.push(Inference { clue, parts, limit: limit.opposite(), conclusion });
            None
        };
        Some(Cover { parts: vec![Part { group, from }], earlier, numbers: numbers + 1 })
    }

    /// The cover of `tiles` that reads fewest numbers, if that is no more than `allowed`.
    fn cover(&mut self, tiles: &[Cell], limit: Limit, mut allowed: usize) -> Option<Cover> {
        let Some(&first) = tiles.iter().find(|&&cell| self.must_be_covered(cell, limit)) else {
            return Some(Cover::default());
        };
        let mut best = None;
        for (group, rest) in self.groups_with(first, tiles, limit, allowed) {
            if group.numbers <= allowed
                && let Some(others) = self.cover(&rest, limit, allowed - group.numbers)
            {
                allowed = group.numbers + others.numbers - 1;
                best = Some(group.and(others));
            }
        }
        best
    }

    /// The first cover found, in which no group reads more numbers than `each`.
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
