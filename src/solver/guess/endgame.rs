//! Once few layouts remain: list them all, and find the guess that wins the most.
//!
//! Play is perfect on a small endgame. On a large one, later guesses are chosen among the few safest.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::solver::HASH_MULTIPLIER;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::padded_grid::CellIndex;
use crate::step::is_cancelled;

/// The most layouts that are searched. `docs/benchmarks.md` has what this wins over a limit of 1,000.
pub(super) const MOST_LAYOUTS: usize = 20_000;
/// The most cells, since a layout is kept as one word.
const MOST_CELLS: usize = 64;
/// The most steps for listing the layouts, and then for searching them. They are round numbers that
/// keep a hint quick.
const LISTING_BUDGET: i64 = 500_000;
const SEARCH_BUDGET: i64 = 3_000_000;
/// This, divided by the number of layouts, is how many cells are tried for each later guess. So a
/// small endgame tries them all, and a large one stays within the budget.
const BREADTH: usize = 12_000;
/// The fewest cells that are tried for a later guess, and for the first.
const LEAST_BREADTH: usize = 2;
const LEAST_FIRST_BREADTH: usize = 8;
/// What a tally of layouts, and opening a cell, cost in steps beyond one for each layout. Both are rough.
const TALLY_OVERHEAD: i64 = 16;
const OPEN_OVERHEAD: i64 = 8;

/// What each cell shows in one layout: no bit for a mine, and otherwise the bit for its number. An 8
/// shares the bit of a 0, which can only make the search miss a win.
type NumberBitPerCell = [u8; MOST_CELLS];

/// When layouts are sorted by what a cell shows, buckets 0 to 7 are its numbers and this one is a mine.
const MINE_BUCKET: usize = 8;

/// Finds the guess among `cell_indices` that wins in the most layouts, by listing every layout and searching
/// the game tree. The `cell_indices` must hold exactly `mines`, and be independent of all other undecided
/// cells.
///
/// The `preferred` are tried first, and the best found is kept if the budget runs out. `None` if there are
/// too many cells or layouts, or if not one guess could be searched.
pub(super) fn best_guess(
    known: &Knowledge,
    cell_indices: &[CellIndex],
    mines: u32,
    preferred: &[CellIndex],
) -> Option<CellIndex> {
    if cell_indices.len() > MOST_CELLS {
        return None;
    }
    // Cells that touch a number go first, so that listing meets a dead end before the others multiply it.
    let mut cell_indices = cell_indices.to_vec();
    cell_indices.sort_by_key(|&cell_index| !known.is_frontier(cell_index));
    let layouts = list_layouts(known, &cell_indices, mines)?;
    let neighbours: Vec<_> =
        cell_indices.iter().map(|&cell_index| neighbour_bits(known, &cell_indices, cell_index)).collect();
    let mut search = Search {
        number_bits: layouts.iter().map(|&layout| number_bits_in_layout(layout, &neighbours)).collect(),
        cache: HashMap::default(),
        budget: SEARCH_BUDGET,
        guesses_per_turn: BREADTH.checked_div(layouts.len())?.max(LEAST_BREADTH),
    };
    let preferred =
        preferred.iter().filter_map(|cell_index| cell_indices.iter().position(|other| other == cell_index));
    search.first_guess(preferred, cell_indices.len()).map(|cell| cell_indices[cell])
}

/// The unknown neighbours of `centre`, as a word in which bit `n` stands for `cell_indices[n]`.
fn neighbour_bits(known: &Knowledge, cell_indices: &[CellIndex], centre: CellIndex) -> u64 {
    let neighbours = known.unknown_cells_around(centre);
    neighbours
        .filter_map(|near| cell_indices.iter().position(|&cell_index| cell_index == near))
        .map(|index| 1_u64 << index)
        .sum()
}

/// Every way to put `mines` on `cell_indices` that fits the numbers, each as a word in which bit `n` is set
/// if `cell_indices[n]` is a mine. `None` if there are too many.
fn list_layouts(known: &Knowledge, cell_indices: &[CellIndex], mines: u32) -> Option<Vec<u64>> {
    let numbers_around = |&cell_index: &CellIndex| {
        let open = known
            .padded_grid
            .neighbours(cell_index)
            .into_iter()
            .filter(|&near| known.status(near) == Status::Open);
        open.map(|clue| (neighbour_bits(known, cell_indices, clue), known.mines_needed(clue) as u32))
            .collect()
    };
    let mut enumerator = LayoutEnumerator {
        numbers: cell_indices.iter().map(numbers_around).collect(),
        mines,
        layouts: Vec::new(),
        budget: LISTING_BUDGET,
    };
    let no_mines = 0;
    let first_cell = 0;
    enumerator.extend(no_mines, first_cell)?;
    Some(enumerator.layouts)
}

/// What each cell would show if it were opened in `layout`: 0 for a mine, and otherwise a byte with bit `n`
/// set for the number `n` (an 8 wraps round to bit 0). `layout` has a bit set for each cell that is a mine,
/// and `neighbours` has each cell's neighbours as bits in the same way.
fn number_bits_in_layout(layout: u64, neighbours: &[u64]) -> NumberBitPerCell {
    let mut number_bits = [0; MOST_CELLS];
    for (cell, around) in neighbours.iter().enumerate() {
        let is_safe = layout >> cell & 1 == 0;
        number_bits[cell] = u8::from(is_safe) << ((layout & around).count_ones() % 8);
    }
    number_bits
}

/// Lists layouts by backtracking, a cell at a time.
struct LayoutEnumerator {
    /// By cell, each number that touches it: its cells, and the mines among them.
    numbers: Vec<Vec<(u64, u32)>>,
    mines: u32,
    layouts: Vec<u64>,
    budget: i64,
}

impl LayoutEnumerator {
    /// Adds to `self.layouts` every way to finish `layout` that fits the numbers and the total of mines.
    /// `layout` has a bit set for each mine among the cells before `next`. It tries cell `next` as safe and
    /// as a mine, and recurses. `None` if the budget runs out or there are too many layouts.
    fn extend(&mut self, layout: u64, next: usize) -> Option<()> {
        let missing = self.mines.wrapping_sub(layout.count_ones()) as usize;
        let room = self.numbers.len() - next;
        self.budget -= 1;
        if room == 0 && missing == 0 {
            self.layouts.push(layout);
        } else if missing <= room {
            let undecided = u64::MAX << next << 1;
            for layout in [layout, layout | 1 << next] {
                let fits = |&(cells, mines_needed): &(u64, u32)| {
                    let fewest = (layout & cells).count_ones();
                    let most = ((layout | undecided) & cells).count_ones();
                    (fewest..=most).contains(&mines_needed)
                };
                if self.numbers[next].iter().all(fits) {
                    self.extend(layout, next + 1)?;
                }
            }
        }
        if self.budget > 0 && self.layouts.len() <= MOST_LAYOUTS { Some(()) } else { None }
    }
}

/// How many of a set of layouts can be won.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u16),
    AtMost(u16),
}

/// A branch-and-bound search of the game tree. A node is the set of layouts that fit what has been
/// opened, and its value is how many of them the best play wins.
struct Search {
    /// By layout.
    number_bits: Vec<NumberBitPerCell>,
    /// The results so far, by a hash of the set of layouts.
    cache: HashMap<u64, Wins, BuildHasherDefault<AlreadyHashed>>,
    budget: i64,
    /// How many cells are tried for each guess after the first.
    guesses_per_turn: usize,
}

impl Search {
    /// The index of the cell to guess now: the one that wins in the most layouts, with best play after it.
    /// Only a limited number of the `cells` are tried: the `preferred` first, and then the safest. `None` if
    /// not one could be searched.
    fn first_guess(&mut self, preferred: impl Iterator<Item = usize>, cells: usize) -> Option<usize> {
        let layouts: Vec<_> = (0..self.number_bits.len() as u16).collect();
        let (numbers_shown, layouts_with_mine) = self.summarise_cells(&layouts);
        // A cell that shows no number in any layout is always a mine.
        let mut untried: Vec<_> = (0..cells).filter(|&cell| numbers_shown[cell] != 0).collect();
        untried
            .sort_by_key(|&cell| (!can_show_several_numbers(numbers_shown[cell]), layouts_with_mine[cell]));
        let mut best = None;
        let mut most_wins = 0;
        let mut tries = (2 * self.guesses_per_turn).max(LEAST_FIRST_BREADTH);
        for cell in preferred.chain(untried.clone()) {
            let Some(place) = untried.iter().position(|&other| other == cell) else { continue };
            untried.swap_remove(place);
            let layouts_survived = layouts.len() - usize::from(layouts_with_mine[cell]);
            // Skip a cell that is safe in too few layouts to beat the best so far. Also skip one that always
            // shows the same number, unless there is no other choice yet.
            if layouts_survived <= most_wins
                || (best.is_some() && !can_show_several_numbers(numbers_shown[cell]))
            {
                continue;
            }
            // Search the game that follows opening this cell. Stop if the budget runs out.
            let Some(wins) = self.wins_after_opening(&layouts, cell, most_wins) else { break };
            if is_cancelled() {
                break;
            }
            if wins > most_wins {
                best = Some(cell);
                most_wins = wins;
            }
            tries -= 1;
            if tries == 0 {
                break;
            }
        }
        best
    }

    /// Goes through `layouts`, and gives two things for each cell: a bit for each number that it shows in
    /// any of them, and in how many of them it is a mine. The work is charged to the budget.
    fn summarise_cells(&mut self, layouts: &[u16]) -> (NumberBitPerCell, [u16; MOST_CELLS]) {
        self.budget -= layouts.len() as i64 + TALLY_OVERHEAD;
        let mut numbers_shown = [0_u8; MOST_CELLS];
        let mut mines = [0_u16; MOST_CELLS];
        // Counting in bytes lets the loop run on whole vectors.
        for chunk in layouts.chunks(u8::MAX.into()) {
            let mut mines_in_chunk = [0_u8; MOST_CELLS];
            for &layout in chunk {
                // For each cell, the bit of the number that it shows in this layout, or 0 if it is a mine.
                let number_bits = &self.number_bits[usize::from(layout)];
                for cell in 0..MOST_CELLS {
                    numbers_shown[cell] |= number_bits[cell];
                    mines_in_chunk[cell] =
                        mines_in_chunk[cell].wrapping_add(u8::from(number_bits[cell] == 0));
                }
            }
            for cell in 0..MOST_CELLS {
                mines[cell] += u16::from(mines_in_chunk[cell]);
            }
        }
        (numbers_shown, mines)
    }

    /// Searches the endgame: in how many of the still possible mine `layouts` does the best play win? Gives
    /// `to_beat` if that is more, since the caller has a move that good already. `None` if the budget runs
    /// out.
    ///
    /// Only cells that can show more than one number are tried, since the others reveal nothing. It opens one
    /// that is safe in every layout if there is one, and otherwise tries the few safest guesses.
    fn wins_with_best_play(&mut self, layouts: &[u16], to_beat: usize) -> Option<usize> {
        let (numbers_shown, mines) = self.summarise_cells(layouts);
        // The cells that can tell layouts apart, each after the number of layouts in which it is a mine.
        // Writing every cell and keeping some avoids a branch that cannot be predicted.
        let mut informative = [(0_u16, 0_u8); MOST_CELLS];
        let mut count = 0;
        for cell in 0..MOST_CELLS {
            informative[count] = (mines[cell], cell as u8);
            count += usize::from(can_show_several_numbers(numbers_shown[cell]));
        }
        let informative = &mut informative[..count];
        let safe = informative.iter().filter(|&&(mines, _)| mines == 0).map(|&(_, cell)| usize::from(cell));
        if let Some(cell) = safe.max_by_key(|&cell| numbers_shown[cell].count_ones()) {
            // A safe cell costs nothing, so nothing else needs trying first.
            return Some(self.wins_after_opening(layouts, cell, to_beat)?.max(to_beat));
        }
        informative.sort_unstable_by_key(|&(mines, cell)| u32::from(mines) << 8 | u32::from(cell));
        // Even with no more information, a player who bets on one layout wins that one.
        let mut most_wins = to_beat.max(1);
        for &(mines, cell) in informative.iter().take(self.guesses_per_turn) {
            if layouts.len() - usize::from(mines) <= most_wins {
                break;
            }
            most_wins = most_wins.max(self.wins_after_opening(layouts, cell.into(), most_wins)?);
        }
        Some(most_wins)
    }

    /// How many of `layouts` can be won by opening `cell` now, and playing well after. The layouts are split
    /// by the number that the cell shows, and the wins of each bucket are added up.
    ///
    /// Once the result cannot exceed `to_beat`, it stops and gives an upper bound. `None` if the budget
    /// runs out.
    fn wins_after_opening(&mut self, layouts: &[u16], cell: usize, to_beat: usize) -> Option<usize> {
        self.budget -= layouts.len() as i64 + OPEN_OVERHEAD;
        let (sorted, starts) = self.bucket_by_number_shown(layouts, cell);
        // The bound starts as if every layout in which the cell is safe were won.
        let mut at_most = starts[MINE_BUCKET];
        for number in 0..MINE_BUCKET {
            let bucket = &sorted[starts[number]..starts[number + 1]];
            if bucket.len() <= 1 {
                continue;
            }
            if at_most <= to_beat {
                break;
            }
            let others = at_most - bucket.len();
            at_most = others + self.cached_wins(bucket, to_beat.saturating_sub(others))?;
        }
        if self.budget > 0 { Some(at_most) } else { None }
    }

    /// Sorts `layouts` into buckets by what `cell` shows in them, with a counting sort: a bucket for each
    /// number, and a last for a mine. Gives the sorted layouts, and the index at which each bucket starts.
    fn bucket_by_number_shown(&self, layouts: &[u16], cell: usize) -> (Vec<u16>, [usize; MINE_BUCKET + 2]) {
        let bucket_of = |layout: u16| self.number_bits[usize::from(layout)][cell].trailing_zeros() as usize;
        let mut starts = [0; MINE_BUCKET + 2];
        for &layout in layouts {
            starts[bucket_of(layout) + 1] += 1;
        }
        for bucket in 1..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }
        let mut sorted = vec![0; layouts.len()];
        let mut next = starts;
        for &layout in layouts {
            let place = &mut next[bucket_of(layout)];
            sorted[*place] = layout;
            *place += 1;
        }
        (sorted, starts)
    }

    /// How many of the still possible `layouts` the best play wins, or an upper bound if that is no more than
    /// `to_beat`. It caches the results of [`Self::wins_with_best_play`], by a hash of the layouts. `None` if
    /// the budget runs out.
    fn cached_wins(&mut self, layouts: &[u16], to_beat: usize) -> Option<usize> {
        // With two layouts left, both are won if some safe cell tells them apart. Otherwise it is a 50/50.
        if let &[a, b] = layouts {
            return Some(if self.can_tell_apart(a, b) { 2 } else { 1 });
        }
        let key = layouts.iter().fold(0_u64, |hash, &layout| {
            (hash.rotate_left(23) ^ (u64::from(layout) + 1)).wrapping_mul(HASH_MULTIPLIER)
        });
        match self.cache.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins.into()),
            Some(&Wins::AtMost(wins)) if usize::from(wins) <= to_beat => return Some(wins.into()),
            _ => {}
        }
        let wins = self.wins_with_best_play(layouts, to_beat)?;
        let result = if wins > to_beat { Wins::Exactly(wins as u16) } else { Wins::AtMost(wins as u16) };
        self.cache.insert(key, result);
        Some(wins)
    }

    /// Whether some cell is safe in both layouts, and shows a different number in each.
    fn can_tell_apart(&self, first: u16, second: u16) -> bool {
        let pairs = self.number_bits[usize::from(first)].iter().zip(&self.number_bits[usize::from(second)]);
        // With no early exit, the loop runs on whole vectors.
        pairs.fold(false, |told, (&a, &b)| told | ((a != 0) & (b != 0) & (a != b)))
    }
}

/// Whether a cell can tell layouts apart: `numbers_shown` has a bit for each number that it shows, and there
/// must be more than one.
fn can_show_several_numbers(numbers_shown: u8) -> bool {
    numbers_shown & numbers_shown.wrapping_sub(1) != 0
}

/// A hasher for keys that are hashes already.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}
