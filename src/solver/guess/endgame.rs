//! Once few layouts remain: list them all, and find the guess that wins the most.
//!
//! Play is perfect on a small endgame. On a large one, later guesses are chosen among the few safest.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;
use crate::step::is_cancelled;

pub(super) const MOST_LAYOUTS: usize = 20_000;
/// The most cells, since a layout is kept as one word.
const MOST_CELLS: usize = 64;
/// The most steps for listing the layouts, and then for searching them.
const LISTING_BUDGET: i64 = 500_000;
const SEARCH_BUDGET: i64 = 3_000_000;
/// Over the number of layouts, how many cells are tried for each later guess. The first gets more.
const BREADTH: usize = 12_000;
const LEAST_BREADTH: usize = 2;
const LEAST_FIRST_BREADTH: usize = 8;

/// What each cell shows in one layout: no bit for a mine, and otherwise the bit for its number. An 8
/// shares the bit of a 0, which can only make the search miss a win.
type Shown = [u8; MOST_CELLS];

/// The best guess among `sites`, which hold `mines` and touch no other unknown site or its numbers.
///
/// The `favourites` are tried first, and the best found is kept if the budget runs out. `None` if
/// not one guess could be searched.
pub(super) fn best_guess(known: &Knowledge, sites: &[Site], mines: u32, favourites: &[Site]) -> Option<Site> {
    if sites.len() > MOST_CELLS {
        return None;
    }
    // With the frontier first, a dead end shows before the interior multiplies it.
    let mut sites = sites.to_vec();
    sites.sort_by_key(|&site| !known.is_frontier(site));
    let around = |site: Site| {
        let members = known.lattice.members(site, known.unknown_around(site));
        members
            .filter_map(|near| sites.iter().position(|&other| other == near))
            .map(|index| 1_u64 << index)
            .sum::<u64>()
    };
    let numbers = |&site: &Site| {
        let open = known.lattice.ring(site).into_iter().filter(|&near| known.status(near) == Status::Open);
        open.map(|clue| (around(clue), known.need(clue) as u32)).collect()
    };
    let mut lister = Lister {
        numbers: sites.iter().map(numbers).collect(),
        mines,
        layouts: Vec::new(),
        budget: LISTING_BUDGET,
    };
    lister.extend(0, 0)?;

    let rings: Vec<_> = sites.iter().map(|&site| around(site)).collect();
    let shown = |&layout: &u64| {
        let mut shown = [0; MOST_CELLS];
        for (cell, ring) in rings.iter().enumerate() {
            shown[cell] = u8::from(layout >> cell & 1 == 0) << ((layout & ring).count_ones() % 8);
        }
        shown
    };
    let mut search = Search {
        shown: lister.layouts.iter().map(shown).collect(),
        known: HashMap::default(),
        budget: SEARCH_BUDGET,
        breadth: BREADTH.checked_div(lister.layouts.len())?.max(LEAST_BREADTH),
    };
    let favourites = favourites.iter().filter_map(|site| sites.iter().position(|other| other == site));
    search.first_guess(favourites, sites.len()).map(|cell| sites[cell])
}

struct Lister {
    /// By cell, each number that touches it: its cells, and the mines among them.
    numbers: Vec<Vec<(u64, u32)>>,
    mines: u32,
    layouts: Vec<u64>,
    budget: i64,
}

impl Lister {
    /// Lists every way to finish `layout` from cell `next` on. `None` if that is too many.
    fn extend(&mut self, layout: u64, next: usize) -> Option<()> {
        let missing = self.mines.wrapping_sub(layout.count_ones()) as usize;
        let room = self.numbers.len() - next;
        self.budget -= 1;
        if room == 0 && missing == 0 {
            self.layouts.push(layout);
        } else if missing <= room {
            let undecided = u64::MAX << next << 1;
            for layout in [layout, layout | 1 << next] {
                let fits = |&(cells, need): &(u64, u32)| {
                    ((layout & cells).count_ones()..=((layout | undecided) & cells).count_ones())
                        .contains(&need)
                };
                if self.numbers[next].iter().all(fits) {
                    self.extend(layout, next + 1)?;
                }
            }
        }
        (self.budget > 0 && self.layouts.len() <= MOST_LAYOUTS).then_some(())
    }
}

/// How many of a set of layouts can be won.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u16),
    AtMost(u16),
}

struct Search {
    /// By layout.
    shown: Vec<Shown>,
    /// By a hash of the set of layouts.
    known: HashMap<u64, Wins, BuildHasherDefault<AlreadyHashed>>,
    budget: i64,
    breadth: usize,
}

impl Search {
    fn first_guess(&mut self, favourites: impl Iterator<Item = usize>, cells: usize) -> Option<usize> {
        let layouts: Vec<_> = (0..self.shown.len() as u16).collect();
        let (seen, mines) = self.survey(&layouts);
        let mut untried: Vec<_> = (0..cells).filter(|&cell| seen[cell] != 0).collect();
        untried.sort_by_key(|&cell| (!tells(seen[cell]), mines[cell]));
        let (mut best, mut most, mut tries) = (None, 0, (2 * self.breadth).max(LEAST_FIRST_BREADTH));
        for cell in favourites.chain(untried.clone()) {
            let Some(place) = untried.iter().position(|&other| other == cell) else { continue };
            untried.swap_remove(place);
            // Where no cell tells anything, any way to play wins one layout.
            if layouts.len() - usize::from(mines[cell]) <= most || best.is_some() && !tells(seen[cell]) {
                continue;
            }
            let Some(wins) = self.open(&layouts, cell, most).filter(|_| !is_cancelled()) else { break };
            if wins > most {
                (best, most) = (Some(cell), wins);
            }
            tries -= 1;
            if tries == 0 {
                break;
            }
        }
        best
    }

    /// By cell: the numbers that it shows in `layouts`, and in how many it is a mine.
    fn survey(&mut self, layouts: &[u16]) -> (Shown, [u16; MOST_CELLS]) {
        self.budget -= layouts.len() as i64 + 16;
        let (mut seen, mut mines) = ([0_u8; MOST_CELLS], [0_u16; MOST_CELLS]);
        // Counting in bytes lets the loop run on whole vectors.
        for some in layouts.chunks(u8::MAX.into()) {
            let mut among = [0_u8; MOST_CELLS];
            for &layout in some {
                let shown = &self.shown[usize::from(layout)];
                for cell in 0..MOST_CELLS {
                    seen[cell] |= shown[cell];
                    among[cell] = among[cell].wrapping_add(u8::from(shown[cell] == 0));
                }
            }
            mines.iter_mut().zip(among).for_each(|(mines, more)| *mines += u16::from(more));
        }
        (seen, mines)
    }

    /// The most of `layouts` that can be won, or `to_beat` if that is no less.
    fn best(&mut self, layouts: &[u16], to_beat: usize) -> Option<usize> {
        let (seen, mines) = self.survey(layouts);
        let (mut telling, mut count) = ([(0_u16, 0_u8); MOST_CELLS], 0);
        for cell in 0..MOST_CELLS {
            telling[count] = (mines[cell], cell as u8);
            count += usize::from(tells(seen[cell]));
        }
        let telling = &mut telling[..count];
        let safe = telling.iter().filter(|&&(mines, _)| mines == 0).map(|&(_, cell)| usize::from(cell));
        if let Some(cell) = safe.max_by_key(|&cell| seen[cell].count_ones()) {
            // A safe cell costs nothing, so nothing else needs trying first.
            return Some(self.open(layouts, cell, to_beat)?.max(to_beat));
        }
        telling.sort_unstable_by_key(|&(mines, cell)| u32::from(mines) << 8 | u32::from(cell));
        let mut most = to_beat.max(1);
        for &(mines, cell) in telling.iter().take(self.breadth) {
            if layouts.len() - usize::from(mines) <= most {
                break;
            }
            most = most.max(self.open(layouts, cell.into(), most)?);
        }
        Some(most)
    }

    /// The wins after opening `cell`, or an upper bound once they are sure to be no more than `to_beat`.
    fn open(&mut self, layouts: &[u16], cell: usize, to_beat: usize) -> Option<usize> {
        self.budget -= layouts.len() as i64 + 8;
        // Parts 0 to 7 are the numbers, and part 8 is the mine.
        let part_of = |layout: u16| self.shown[usize::from(layout)][cell].trailing_zeros() as usize;
        let mut starts = [0; 10];
        layouts.iter().for_each(|&layout| starts[part_of(layout) + 1] += 1);
        (1..starts.len()).for_each(|part| starts[part] += starts[part - 1]);
        let (mut sorted, mut next) = (vec![0; layouts.len()], starts);
        for &layout in layouts {
            let place = &mut next[part_of(layout)];
            sorted[*place] = layout;
            *place += 1;
        }
        let mut at_most = starts[8];
        for part in
            starts[..=8].windows(2).map(|ends| &sorted[ends[0]..ends[1]]).filter(|part| part.len() > 1)
        {
            if at_most <= to_beat {
                break;
            }
            let others = at_most - part.len();
            at_most = others + self.wins(part, to_beat.saturating_sub(others))?;
        }
        (self.budget > 0).then_some(at_most)
    }

    /// As [`Self::open`] for the best cell, from memory where it can.
    fn wins(&mut self, layouts: &[u16], to_beat: usize) -> Option<usize> {
        if let &[a, b] = layouts {
            let pairs = self.shown[usize::from(a)].iter().zip(&self.shown[usize::from(b)]);
            return Some(
                1 + usize::from(pairs.fold(false, |told, (&a, &b)| told | (a != 0) & (b != 0) & (a != b))),
            );
        }
        let key = layouts.iter().fold(0_u64, |hash, &layout| {
            (hash.rotate_left(23) ^ (u64::from(layout) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins.into()),
            Some(&Wins::AtMost(wins)) if usize::from(wins) <= to_beat => return Some(wins.into()),
            _ => {}
        }
        let wins = self.best(layouts, to_beat)?;
        self.known
            .insert(key, if wins > to_beat { Wins::Exactly(wins as u16) } else { Wins::AtMost(wins as u16) });
        Some(wins)
    }
}

/// Whether a cell with these numbers can tell layouts apart.
fn tells(seen: u8) -> bool {
    seen & seen.wrapping_sub(1) != 0
}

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
