//! Proofs that pass a group's bound from one number to the next, or add groups up against the total.
//!
//! In such a proof no bound has any slack, so each group holds the same number of mines in every
//! layout. The odds tell which groups those can be, which leaves very few to try.

use super::facts::Facts;
use super::{BoundedGroup, Clue, Conclusion, Inference, Limit};
use crate::rules::Cell;

/// The most numbers in a chain. It is a judgement that a longer one is harder to follow than a supposition.
const MOST_NUMBERS: usize = 7;
/// The most numbers that may go into bounding one group of a mine count.
const MOST_NUMBERS_FOR_A_GROUP: usize = 3;
/// The most groups to try for one number, or for one connected part of the frontier. It is a round
/// number that keeps a hint quick.
const MOST_TRIES: u32 = 1_500;
/// A mine count is not tried on a longer frontier, where no player could follow it.
const LONGEST_FRONTIER_COUNTED: usize = 400;
/// How far a sum of chances may be from a whole number through rounding alone.
const ROUNDING_ERROR: f64 = 1e-7;

/// A search for chains. To decide a tile, it sorts the other tiles of a clue into groups, and bounds the
/// mines in each group by sorting the other tiles of that group's own number in the same way.
pub(super) struct ChainSearch<'a> {
    facts: &'a Facts<'a>,
    /// Each hidden cell's chance of a mine.
    mine_chance: &'a dyn Fn(Cell) -> f64,
    /// The numbers that the chain being built already passes through, and so cannot use again.
    numbers_in_use: Vec<Cell>,
    tries_left: u32,
    search_width: GroupSearchWidth,
}

/// Which of a number's tiles may make its group.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum GroupSearchWidth {
    /// All that are in no group yet.
    Narrow,
    /// Or those, less what it shares with one other number. That finds more proofs, and takes longer.
    Wide,
}

/// Groups of tiles that do not overlap, each with bounds on its mines, and the inferences that those need.
#[derive(Default)]
struct Grouping {
    /// The groups, each with its bounds.
    parts: Vec<BoundedGroup>,
    /// The inferences that find those bounds, in the order in which they are told.
    inferences: Vec<Inference>,
    /// How many numbers it reads.
    numbers_read: usize,
}

impl<'a> ChainSearch<'a> {
    pub fn new(
        facts: &'a Facts<'a>,
        mine_chance: &'a dyn Fn(Cell) -> f64,
        search_width: GroupSearchWidth,
    ) -> Self {
        Self { facts, mine_chance, numbers_in_use: Vec::new(), tries_left: 0, search_width }
    }

    /// Looks for a proof that `cell` is safe, or is a mine, in which each number passes a limit on to the
    /// next. For example: a 1 allows at most one mine in two tiles, so the 2 that shares them needs a mine in
    /// its third. The cell's chance of a mine must already be known to be 0 or 1.
    ///
    /// It tries each number beside `cell` as the last in the chain. Gives the inferences of the chain that
    /// reads the fewest numbers, or `None` if none is found.
    pub fn prove_by_numbers(&mut self, cell: Cell) -> Option<Vec<Inference>> {
        let mut best = None;
        let mut max_numbers_read = MOST_NUMBERS - 1;
        for number in self.facts.numbers_around(cell) {
            self.numbers_in_use = vec![number];
            self.tries_left = MOST_TRIES;
            let clue = self.facts.clue(number);
            let others: Vec<_> = clue.tiles.iter().copied().filter(|&other| other != cell).collect();
            // Split this number's other tiles into groups whose mines are limited by further numbers.
            if let Some(grouping) =
                self.best_grouping(&others, self.limit_needed_to_prove(cell), max_numbers_read)
            {
                // From here on, only a proof that reads fewer numbers is of use.
                max_numbers_read = grouping.numbers_read.saturating_sub(1);
                best = self.add_final_inference(&clue, grouping, cell).or(best);
            }
        }
        best
    }

    /// Proves that `cell` is safe, or is a mine, by counting the mines that are left on the board
    /// (`total`). Gives the proof's inferences, or `None` if none is found.
    ///
    /// It sorts the other undecided tiles into groups that do not overlap, each of whose mines are bounded
    /// by a few numbers. For example, if 2 mines are left and two groups hold at least 1 each, then `cell`
    /// is safe. The frontier is the tiles that touch a number, and the interior is the rest.
    pub fn prove_by_mine_total(&mut self, total: &Clue, cell: Cell) -> Option<Vec<Inference>> {
        let bound = self.limit_needed_to_prove(cell);
        let others = total.tiles.iter().copied().filter(|&other| other != cell);
        let (mut frontier, interior): (Vec<_>, Vec<_>) =
            others.partition(|&other| self.facts.numbers_around(other).next().is_some());
        if frontier.len() > LONGEST_FRONTIER_COUNTED {
            return None;
        }
        // An interior tile touches no number, so it cannot be put in a group.
        if interior.iter().any(|&tile| self.needs_a_group(tile, bound)) {
            return None;
        }
        self.numbers_in_use.clear();
        // Each connected part of the frontier is grouped by itself, so that a failure in one does not
        // retry every grouping of the others.
        let mut all_groups = Grouping::default();
        while let Some(connected) = self.take_connected(&mut frontier) {
            self.tries_left = MOST_TRIES;
            let grouping = (1..=MOST_NUMBERS_FOR_A_GROUP)
                .find_map(|numbers_per_group| self.any_grouping(&connected, bound, numbers_per_group))?;
            all_groups.parts.extend(grouping.parts);
            all_groups.inferences.extend(grouping.inferences);
        }
        self.add_final_inference(total, all_groups, cell)
    }

    /// Which limit a proof about `cell` needs on the mines in a clue's other tiles. `cell` is safe if the
    /// other tiles hold *at least* all the clue's mines. `cell` is a mine if they hold *at most* one too few.
    fn limit_needed_to_prove(&self, cell: Cell) -> Limit {
        if (self.mine_chance)(cell) == 0.0 { Limit::AtLeast } else { Limit::AtMost }
    }

    /// Whether a hint's proof must account for `cell`, when it shows that some tiles hold at least, or at
    /// most, so many mines (`bound`). The proof does so by putting tiles in groups, each limited by a nearby
    /// number.
    ///
    /// A certainly safe tile adds nothing to "at least", so it needs no group. Nor does a certain mine for
    /// "at most", since a tile with no group is counted as a mine there anyway.
    fn needs_a_group(&self, cell: Cell, bound: Limit) -> bool {
        let if_left_out = match bound {
            Limit::AtLeast => 0.0,
            Limit::AtMost => 1.0,
        };
        (self.mine_chance)(cell) != if_left_out
    }

    /// Adds the last deduction to a proof that `cell` is safe or is a mine, and returns all the proof's
    /// deductions.
    ///
    /// `clue` is a number, or the mine total. `grouping` has groups of the clue's tiles, and the deductions
    /// that limit the mines in each group. The last deduction subtracts those mines from the clue, to decide
    /// the clue's remaining tiles. `None` if that decides nothing, or contradicts the clue.
    fn add_final_inference(&self, clue: &Clue, grouping: Grouping, cell: Cell) -> Option<Vec<Inference>> {
        let last = clue.infer(grouping.parts, self.limit_needed_to_prove(cell))?;
        if last.is_contradiction() {
            return None;
        }
        let mut inferences = grouping.inferences;
        inferences.push(last);
        Some(inferences)
    }

    /// Removes one connected set of tiles from `tiles`, and returns the set. Two tiles are connected if they
    /// touch the same number, or are linked by a chain of such tiles. `None` if `tiles` is empty.
    fn take_connected(&self, tiles: &mut Vec<Cell>) -> Option<Vec<Cell>> {
        let grid = self.facts.position.grid();
        let mut connected = vec![tiles.pop()?];
        let mut done = 0;
        while let Some(&cell) = connected.get(done) {
            for number in self.facts.numbers_around(cell) {
                connected.extend(tiles.extract_if(.., |other| grid.touches(*other, number)));
            }
            done += 1;
        }
        Some(connected)
    }

    /// Lists the subsets of `tiles` that a hint's proof could treat as one group holding the tile
    /// `seed_tile`. Each comes with the number that touches all of it, and so can limit its mines.
    fn candidate_groups(&self, seed_tile: Cell, tiles: &[Cell]) -> Vec<(Cell, Vec<Cell>)> {
        let grid = self.facts.position.grid();
        let mut found = Vec::new();
        for number in self.facts.numbers_around(seed_tile) {
            // The obvious group: all of `tiles` that this number touches.
            let whole: Vec<_> =
                self.facts.undecided_around(number).filter(|cell| tiles.contains(cell)).collect();
            found.push((number, whole.clone()));
            // In the wider search, also try that group without the tiles that some second number touches.
            if self.search_width == GroupSearchWidth::Wide {
                let others = whole.iter().flat_map(|&cell| self.facts.numbers_around(cell));
                for other in others.filter(|&other| !grid.touches(other, seed_tile)) {
                    let candidate =
                        (number, whole.iter().copied().filter(|&cell| !grid.touches(cell, other)).collect());
                    if !found.contains(&candidate) {
                        found.push(candidate);
                    }
                }
            }
        }
        found
    }

    /// Lists the groups that a hint's proof could form around the tile `seed_tile`. A group is a subset of
    /// `tiles` whose mines are limited by nearby numbers, as in "these two tiles hold at most 1 mine".
    ///
    /// `bound` says whether the limit is "at least" or "at most". Finding the limit may read up to
    /// `max_numbers_read` numbers. Each group is returned with the rest of `tiles`. The groups that read the
    /// fewest numbers come first.
    fn bounded_groups_containing(
        &mut self,
        seed_tile: Cell,
        tiles: &[Cell],
        bound: Limit,
        max_numbers_read: usize,
    ) -> Vec<(Grouping, Vec<Cell>)> {
        let mut found = Vec::new();
        if max_numbers_read == 0 {
            return found;
        }
        for (number, inside) in self.candidate_groups(seed_tile, tiles) {
            if self.tries_left == 0 || self.numbers_in_use.contains(&number) {
                continue;
            }
            self.tries_left -= 1;
            // A group is of use only if it holds the same number of mines in every layout.
            if !self.may_have_constant_mine_count(&inside) {
                continue;
            }
            let rest: Vec<_> = tiles.iter().copied().filter(|cell| !inside.contains(cell)).collect();
            if let Some(group) = self.bound_group_by_number(number, inside, bound, max_numbers_read) {
                found.push((group, rest));
            }
        }
        found.sort_by_key(|(grouping, rest)| (grouping.numbers_read, rest.len()));
        found
    }

    /// Whether `cells` might hold the same number of mines in every layout, without being all safe or all
    /// mines. Their chances of a mine must then add up to a whole number.
    fn may_have_constant_mine_count(&self, cells: &[Cell]) -> bool {
        let mines: f64 = cells.iter().map(|&cell| (self.mine_chance)(cell)).sum();
        let is_whole = (mines - mines.round()).abs() <= ROUNDING_ERROR;
        is_whole && (0.5..cells.len() as f64 - 0.5).contains(&mines)
    }

    /// Finds a lower or upper `bound` on the mines in the tiles `inside`, which all touch `number`. It does
    /// so by finding the opposite bound for that number's other tiles: if a 2 has at most 1 mine elsewhere,
    /// it has at least 1 inside.
    ///
    /// Gives the one group, with the inferences behind it. `None` if it finds no way that reads at most
    /// `max_numbers_read` numbers, this one included.
    fn bound_group_by_number(
        &mut self,
        number: Cell,
        inside: Vec<Cell>,
        bound: Limit,
        max_numbers_read: usize,
    ) -> Option<Grouping> {
        let outside: Vec<_> =
            self.facts.undecided_around(number).filter(|cell| !inside.contains(cell)).collect();
        // While its other tiles are bounded, this number may not be used again.
        self.numbers_in_use.push(number);
        let outside_grouping = self.best_grouping(&outside, bound.opposite(), max_numbers_read - 1);
        self.numbers_in_use.pop();
        let Grouping { parts, mut inferences, numbers_read } = outside_grouping?;
        let clue = self.facts.clue(number);
        let group = clue.bounds_on(inside, &parts);
        // If the number alone gives the bound, the group just cites it. Otherwise it takes an inference.
        let source_clue = if parts.is_empty() {
            Some(clue)
        } else {
            let conclusion = Conclusion::Group(group.clone());
            inferences.push(Inference { clue, parts, limit: bound.opposite(), conclusion });
            None
        };
        Some(Grouping {
            parts: vec![BoundedGroup { group, source_clue }],
            inferences,
            numbers_read: numbers_read + 1,
        })
    }

    /// Sorts `tiles` into groups that do not overlap, so that nearby numbers put a lower or upper `bound` on
    /// the mines in each. Tiles that make no difference to that bound may be left out. Gives the grouping
    /// that reads the fewest numbers, or `None` if none is found that reads at most `max_numbers_read`.
    fn best_grouping(
        &mut self,
        tiles: &[Cell],
        bound: Limit,
        mut max_numbers_read: usize,
    ) -> Option<Grouping> {
        let Some(&seed_tile) = tiles.iter().find(|&&cell| self.needs_a_group(cell, bound)) else {
            return Some(Grouping::default());
        };
        let mut best = None;
        for (group, rest) in self.bounded_groups_containing(seed_tile, tiles, bound, max_numbers_read) {
            if group.numbers_read <= max_numbers_read
                && let Some(others) = self.best_grouping(&rest, bound, max_numbers_read - group.numbers_read)
            {
                // From here on, only a grouping that reads fewer numbers is of use.
                max_numbers_read = group.numbers_read + others.numbers_read - 1;
                best = Some(group.merged_with(others));
            }
        }
        best
    }

    /// Sorts `tiles` into groups that do not overlap, so that at most `numbers_per_group` nearby numbers
    /// put a lower or upper `bound` on the mines in each. Tiles that make no difference to that bound may
    /// be left out. It backtracks, and gives the first grouping that it finds.
    fn any_grouping(&mut self, tiles: &[Cell], bound: Limit, numbers_per_group: usize) -> Option<Grouping> {
        let ungrouped = tiles.iter().copied().filter(|&cell| self.needs_a_group(cell, bound));
        // The tile with fewest numbers has fewest ways to be put in a group.
        let Some(seed_tile) = ungrouped.min_by_key(|&cell| self.facts.numbers_around(cell).count()) else {
            return Some(Grouping::default());
        };
        let groups = self.bounded_groups_containing(seed_tile, tiles, bound, numbers_per_group);
        groups.into_iter().find_map(|(group, rest)| {
            Some(group.merged_with(self.any_grouping(&rest, bound, numbers_per_group)?))
        })
    }
}

impl Grouping {
    /// The groups and inferences of both, as one grouping.
    fn merged_with(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self.inferences.extend(other.inferences);
        Self { numbers_read: self.numbers_read + other.numbers_read, ..self }
    }
}
