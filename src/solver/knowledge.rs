//! What has been proved so far, and the two cheap rules that prove more: one number, and two.

use super::count::{Constraint, Total};
use super::lattice::{Around, Lattice, Site, bits, size};
use super::stops_at;
use crate::rules::Position;

/// A rough exchange rate for budgets: copying this many sites counts as one counting step.
const SITES_COPIED_PER_STEP: u64 = 64;

/// What is known of one site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown,
    Mine,
    /// Proved safe, with its number not yet seen.
    Safe,
    Open,
    /// Beyond the edge of the board.
    Padding,
}

/// The numbers cannot all be right. This one is involved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash(pub(super) Site);

/// Each site's status, and running sums that let a rule be tested without looking at neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub lattice: Lattice,
    status: Vec<Status>,
    /// Each site's unknown neighbours.
    unknown: Vec<Around>,
    /// An open site's number less the known mines around it. For any other site, minus those mines.
    need: Vec<i8>,
    /// A number's unknown neighbours when it was last paired with others, to skip it if unchanged.
    paired: Vec<Around>,
    /// The numbers that have unknown neighbours, and some that no longer do.
    clues: Vec<Site>,
    /// Numbers that the one-number rule may now apply to.
    queue: Vec<Site>,
    /// The sites that are [`Status::Safe`], and some that have since been opened.
    safe: Vec<Site>,
    /// The mines that are left, and the unknown cells that hold them.
    pub total: Total,
}

impl Knowledge {
    /// Reads `position`, with nothing yet proved about its hidden cells. Flags are read as hidden cells.
    ///
    /// For each site (an index into the board, which has a border of padding), it works out the status, the
    /// unknown neighbours and the mines needed. The numbers that may prove something are queued.
    pub fn new(position: &Position) -> Self {
        let lattice = Lattice::new(position.grid());
        let mut status = vec![Status::Padding; lattice.len()];
        let mut need = vec![0; lattice.len()];
        for (sites, row) in lattice.rows().zip(position.cells().chunks(position.grid().width().into())) {
            for ((status, need), seen) in status[sites.clone()].iter_mut().zip(&mut need[sites]).zip(row) {
                *status = if seen.number().is_some() { Status::Open } else { Status::Unknown };
                *need = seen.number().map_or(0, need_of);
            }
        }
        let hidden: Vec<u8> = status.iter().map(|&status| u8::from(status == Status::Unknown)).collect();
        // For each site, a bit for each of its eight neighbours that is unknown.
        let unknown = lattice.sets_around(&hidden);
        let cells = hidden.iter().map(|&one| u32::from(one)).sum::<u32>();
        let total = Total::of(position, cells.into());
        // The clues are the numbers that still have unknown neighbours, or that cannot be met.
        let mut clues = vec![0; status.len() - cells as usize + 1];
        let mut count = 0;
        for (site, ((&status, &unknown), &need)) in status.iter().zip(&unknown).zip(&need).enumerate() {
            // Writing every site and keeping some avoids a branch that cannot be predicted.
            clues[count] = site;
            count += usize::from((status == Status::Open) & is_unfinished(unknown, need));
        }
        clues.truncate(count);
        Self {
            lattice,
            // Each number's unknown neighbours when it was last compared with the numbers near it.
            paired: vec![0; status.len()],
            status,
            unknown,
            need,
            queue: clues.clone(),
            clues,
            safe: Vec::new(),
            total,
        }
    }

    /// Becomes a copy of `other`, without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.lattice = other.lattice;
        self.total = other.total;
        self.status.clone_from(&other.status);
        self.unknown.clone_from(&other.unknown);
        self.need.clone_from(&other.need);
        self.paired.clone_from(&other.paired);
        self.clues.clone_from(&other.clues);
        self.queue.clone_from(&other.queue);
        self.safe.clone_from(&other.safe);
    }

    /// What a budget should charge for a copy, or for a plain pass over one value for each site.
    pub fn cost_of_a_copy(&self) -> u64 {
        self.lattice.len() as u64 / SITES_COPIED_PER_STEP
    }

    pub fn status(&self, site: Site) -> Status {
        self.status[site]
    }

    pub fn statuses(&self) -> &[Status] {
        &self.status
    }

    pub fn unknown_around(&self, site: Site) -> Around {
        self.unknown[site]
    }

    /// For an open site, the mines that it still needs. Elsewhere, minus the known mines around.
    pub fn need(&self, site: Site) -> i8 {
        self.need[site]
    }

    pub fn sites_that_are(&self, wanted: Status) -> impl Iterator<Item = Site> {
        (0..self.status.len()).filter(move |&site| self.status[site] == wanted)
    }

    /// Whether an open number touches `site`.
    pub fn is_frontier(&self, site: Site) -> bool {
        self.lattice.ring(site).iter().any(|&near| self.status[near] == Status::Open)
    }

    /// Records that the cell at `site` was opened and showed `number`. If that number decides its unknown
    /// neighbours it is queued to do so, and otherwise it is kept as a clue for later.
    pub fn open(&mut self, site: Site, number: u8) {
        if self.status[site] == Status::Unknown {
            let is_mine = false;
            self.settle(site, is_mine);
        }
        self.status[site] = Status::Open;
        // `need` is the mines still to be found around the cell. It already has the proved ones taken off.
        self.need[site] += number as i8;
        if !self.queue_if_decided(site) {
            self.clues.push(site);
        }
    }

    /// Whether the number on `site` leaves no choice for its unknown neighbours (all are safe, or all are
    /// mines), or cannot be met. If so, it is queued for [`Self::apply_one_number_rule`], unless it is already
    /// satisfied and has no unknown neighbour.
    fn queue_if_decided(&mut self, site: Site) -> bool {
        let need = self.need[site];
        let unknown = self.unknown[site];
        let decided = need <= 0 || need >= size(unknown);
        if decided && is_unfinished(unknown, need) {
            self.queue.push(site);
        }
        decided
    }

    /// Records that the unknown cell at `site` is a mine, or is safe. It updates the board's totals and
    /// each neighbour's counts, and queues any neighbouring number that now decides its other cells.
    pub fn settle(&mut self, site: Site, mine: bool) {
        self.status[site] = if mine { Status::Mine } else { Status::Safe };
        self.total.cells -= 1;
        self.total.mines -= i64::from(mine);
        if !mine {
            self.safe.push(site);
        }
        for (bit, near) in self.lattice.ring(site).into_iter().enumerate() {
            // From the neighbour, this site lies in the opposite direction, which is bit `7 - bit`.
            self.unknown[near] &= !(0x80 >> bit);
            self.need[near] -= i8::from(mine);
            if self.status[near] == Status::Open {
                self.queue_if_decided(near);
            }
        }
    }

    /// A site that is proved safe and not yet open. It is not offered again, so open it.
    pub fn take_safe(&mut self) -> Option<Site> {
        while let Some(site) = self.safe.pop() {
            if self.status[site] == Status::Safe {
                return Some(site);
            }
        }
        None
    }

    /// Whether any site is proved safe and not yet open.
    pub fn has_safe(&mut self) -> bool {
        let Some(site) = self.take_safe() else { return false };
        self.safe.push(site);
        true
    }

    /// The sites that are proved safe and not yet open, in the order in which they were proved.
    pub fn safe_sites(&self) -> impl Iterator<Item = Site> {
        self.safe.iter().copied().filter(|&site| self.status[site] == Status::Safe)
    }

    /// Applies the one-number rule until it proves nothing more. If a number needs no more mines, its
    /// unknown neighbours are safe. If it needs as many mines as it has unknown neighbours, they are all
    /// mines. It fails if a number cannot be met.
    pub fn apply_one_number_rule(&mut self) -> Result<(), Clash> {
        while let Some(clue) = self.queue.pop() {
            let need = self.need[clue];
            let unknown = self.unknown[clue];
            if need < 0 || need > size(unknown) {
                return Err(Clash(clue));
            }
            if need == 0 || need == size(unknown) {
                for site in self.lattice.members(clue, unknown) {
                    self.settle(site, need > 0);
                }
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once over the board, and says whether it proved anything. It skips a
    /// number whose unknown neighbours have not changed since it was last tried.
    ///
    /// The rule compares two numbers that share cells. If one needs as many more mines than the other as it
    /// has unshared cells, those are all mines, and the other's unshared cells are safe.
    pub fn apply_pairs(&mut self) -> bool {
        self.clues.retain(|&clue| self.unknown[clue] != 0);
        let unknown_before = self.total.cells;
        for index in 0..self.clues.len() {
            if stops_at(index) {
                return false;
            }
            let clue = self.clues[index];
            // `paired` has the number's unknown neighbours as they were when it was last tried.
            if self.paired[clue] != self.unknown[clue] {
                self.paired[clue] = self.unknown[clue];
                self.pair_with_nearby_numbers(clue);
            }
        }
        self.total.cells < unknown_before
    }

    /// Compares the number on `clue` with each number in the 5x5 square around it, and records what each
    /// pair proves. If one needs as many more mines than the other as it has unshared cells, those are all
    /// mines, and the other's unshared cells are safe.
    ///
    /// Both numbers' unknown neighbours are laid out as bits in a window 8 wide, whose top left corner is
    /// three up and three left of `clue`. Comparing them is then a few operations on words.
    fn pair_with_nearby_numbers(&mut self, clue: Site) {
        let stride = self.lattice.stride;
        for row in 0..5 {
            for column in 0..5 {
                let other = clue + row * stride + column - 2 * stride - 2;
                if self.status[other] != Status::Open || self.unknown[other] == 0 {
                    continue;
                }
                let ours = as_window_bits(self.unknown[clue]) << (2 * 8 + 2);
                let theirs = as_window_bits(self.unknown[other]) << (row * 8 + column);
                if ours & theirs == 0 {
                    continue;
                }
                let only_ours = ours & !theirs;
                let only_theirs = theirs & !ours;
                // If one number needs as many more mines as it has cells of its own, those are all mines.
                let surplus = i32::from(self.need[clue] - self.need[other]);
                let mines = if surplus == only_ours.count_ones() as i32 {
                    only_ours
                } else if -surplus == only_theirs.count_ones() as i32 {
                    only_theirs
                } else {
                    continue;
                };
                for bit in bits(only_ours | only_theirs) {
                    let site = clue + bit / 8 * stride + bit % 8 - 3 * stride - 3;
                    self.settle(site, mines >> bit & 1 == 1);
                }
            }
        }
    }

    /// Proves all that it can by comparing two numbers at a time, and after each pass, all that single
    /// numbers then prove. It fails if a number cannot be met.
    pub fn apply_two_number_rule_fully(&mut self) -> Result<(), Clash> {
        while self.apply_pairs() {
            self.apply_one_number_rule()?;
        }
        Ok(())
    }

    /// Fills `into` with the open numbers that still have unknown neighbours, each with those neighbours
    /// and the mines that it needs among them. [`Self::apply_one_number_rule`] must have been run first.
    pub fn constraints(&mut self, into: &mut Vec<Constraint>) {
        self.clues.retain(|&clue| self.unknown[clue] != 0);
        into.clear();
        into.extend(self.clues.iter().map(|&site| Constraint {
            site,
            cells: self.unknown[site],
            need: self.need[site],
        }));
    }

    /// The number on `site`, if it is open and still has unknown neighbours.
    pub fn constraint(&self, site: Site) -> Option<Constraint> {
        let cells = self.unknown[site];
        if self.status[site] != Status::Open || cells == 0 {
            return None;
        }
        Some(Constraint { site, cells, need: self.need[site] })
    }

    /// Updates what is known after the board generator has put a mine on the hidden cell at `site` (if
    /// `now_mine`), or taken one off it. The mine total and the open numbers around it change to match. If
    /// the cell was a proved mine, the change can only be a removal.
    pub fn record_mine_change(&mut self, site: Site, now_mine: bool) {
        if self.status[site] == Status::Mine {
            self.remove_proved_mine(site);
            return;
        }
        let change = if now_mine { 1 } else { -1 };
        self.total.mines += i64::from(change);
        for near in self.lattice.ring(site) {
            if self.status[near] == Status::Open {
                self.need[near] += change;
                // The number has changed, so the two-number rule must look at it again.
                self.paired[near] = 0;
                self.queue_if_decided(near);
            }
        }
    }

    /// Records that the board generator took away the proved mine at `site`, which is now safe.
    fn remove_proved_mine(&mut self, site: Site) {
        self.status[site] = Status::Safe;
        self.safe.push(site);
        // `need` is a cell's number (0 while it is hidden) less the proved mines around it. For an open
        // neighbour both fall by one, so nothing changes. For any other, only the proved mines fall, so
        // `need` goes up.
        for near in self.lattice.ring(site) {
            if self.status[near] != Status::Open {
                self.need[near] += 1;
            }
        }
    }
}

/// What a number needs before any mine is known. No number above 8 can be met, so 9 stands for them all.
pub(super) fn need_of(number: u8) -> i8 {
    number.min(9) as i8
}

/// Whether a number still has unknown neighbours, or has the wrong number of mines.
fn is_unfinished(unknown: Around, need: i8) -> bool {
    (unknown | need as u8) != 0
}

/// A set of neighbours as three rows of an 8-wide window.
fn as_window_bits(set: Around) -> u64 {
    let set = u64::from(set);
    (set & 0b111) | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}
