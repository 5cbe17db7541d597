//! Perfect play once few layouts remain: list them all, and find the guess that wins the most.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::knowledge::{Knowledge, Status};
use super::lattice::Site;

/// The most unknown cells, since a layout is kept as one word.
const MOST_CELLS: usize = 64;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

/// The guess that wins most often, unless finding it takes more than `budget` steps.
pub(super) fn best_guess(known: &Knowledge, budget: i64) -> Option<Site> {
    if known.total.cells > MOST_CELLS as i64 {
        return None;
    }
    // With the frontier first, a dead end shows before the interior multiplies it.
    let mut sites: Vec<_> = known.sites_that_are(Status::Unknown).collect();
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
        mines: known.total.mines as u32,
        layouts: Vec::new(),
        budget,
    };
    lister.extend(0, 0)?;

    let shown = |(index, &site): (usize, &Site)| {
        let around = around(site);
        lister
            .layouts
            .iter()
            .map(|layout| if layout >> index & 1 == 1 { MINE } else { (layout & around).count_ones() as u8 })
            .collect()
    };
    let mut search =
        Search { shown: sites.iter().enumerate().map(shown).collect(), wins: HashMap::default(), budget };
    let layouts: Vec<_> = (0..u16::try_from(lister.layouts.len()).ok()?).collect();
    let (_, cell) = search.best(&layouts, (0..sites.len()).map(|index| 1 << index).sum())?;
    cell.map(|cell| sites[cell])
}

struct Lister {
    /// By cell, each number that touches it: its cells, and the mines among them.
    numbers: Vec<Vec<(u64, u32)>>,
    mines: u32,
    layouts: Vec<u64>,
    budget: i64,
}

impl Lister {
    /// Lists every way to finish `layout` from cell `next` on. `None` if the budget runs out.
    fn extend(&mut self, layout: u64, next: usize) -> Option<()> {
        let missing = self.mines.wrapping_sub(layout.count_ones()) as usize;
        let room = self.numbers.len() - next;
        self.budget -= 8;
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
        (self.budget > 0).then_some(())
    }
}

struct Search {
    /// By cell and then layout, what opening the cell shows.
    shown: Vec<Vec<u8>>,
    /// How many of a set of layouts can be won, by a hash of the set.
    wins: HashMap<u64, usize, BuildHasherDefault<AlreadyHashed>>,
    budget: i64,
}

impl Search {
    /// The most of `layouts` that can be won, and the cell among `cells` to open for that.
    fn best(&mut self, layouts: &[u16], cells: u64) -> Option<(usize, Option<usize>)> {
        // A cell that shows the same number whenever it is safe tells nothing, now or later.
        let mut telling = [(0_u16, 0_u8); MOST_CELLS];
        let mut count = 0;
        let mut alive = 0;
        for cell in super::lattice::bits(cells) {
            let (mut seen, mut mines) = (0_u16, 0);
            for &layout in layouts {
                let shown = self.shown[cell][usize::from(layout)];
                seen |= 1 << shown;
                mines += u16::from(shown == MINE);
            }
            self.budget -= layouts.len() as i64 + 4;
            let numbers = seen & !(1 << MINE);
            if numbers & numbers.wrapping_sub(1) != 0 {
                if mines == 0 {
                    // A safe cell costs nothing, so nothing else needs trying first.
                    let undecided = alive | cells & (u64::MAX << cell << 1);
                    return Some((self.open(layouts, cell, undecided, 0)?, Some(cell)));
                }
                telling[count] = (mines, cell as u8);
                count += 1;
                alive |= 1 << cell;
            }
        }
        telling[..count].sort_unstable();
        let mut best = (1, telling[..count].first().map(|&(_, cell)| cell.into()));
        for &(mines, cell) in &telling[..count] {
            if layouts.len() - usize::from(mines) <= best.0 {
                break;
            }
            let wins = self.open(layouts, cell.into(), alive & !(1 << cell), best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell.into()));
            }
        }
        (self.budget > 0).then_some(best)
    }

    /// The wins after opening `cell`, or any figure up to `to_beat` once that is out of reach.
    fn open(&mut self, layouts: &[u16], cell: usize, cells: u64, to_beat: usize) -> Option<usize> {
        let mut starts = [0; MINE as usize + 2];
        layouts
            .iter()
            .for_each(|&layout| starts[usize::from(self.shown[cell][usize::from(layout)]) + 1] += 1);
        (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
        let (mut sorted, mut next) = (vec![0; layouts.len()], starts);
        for &layout in layouts {
            let place = &mut next[usize::from(self.shown[cell][usize::from(layout)])];
            sorted[*place] = layout;
            *place += 1;
        }
        let mut at_most = starts[usize::from(MINE)];
        for part in starts[..=usize::from(MINE)]
            .windows(2)
            .map(|ends| &sorted[ends[0]..ends[1]])
            .filter(|part| part.len() > 1)
        {
            if at_most <= to_beat {
                break;
            }
            let key = part.iter().fold(0_u64, |hash, &layout| {
                (hash.rotate_left(23) ^ (u64::from(layout) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            });
            let wins = match self.wins.get(&key) {
                Some(&wins) => wins,
                None => self.best(part, cells)?.0,
            };
            self.wins.insert(key, wins);
            at_most -= part.len() - wins;
        }
        (self.budget > 0).then_some(at_most)
    }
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
