//! What has been proved so far, and the two cheap rules that prove more: one number, and two.

use super::count::{Constraint, Total};
use super::lattice::{Around, Lattice, Site, bits, size};
use super::stops_at;
use crate::rules::{Position, Seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown,
    Mine,
    /// Proved safe, with its number not yet seen.
    Safe,
    Open,
    Padding,
}

/// The numbers cannot all be right. This one is involved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash(pub(super) Site);

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub lattice: Lattice,
    status: Vec<Status>,
    /// Each site's unknown neighbours.
    unknown: Vec<Around>,
    /// An open site's number less the known mines around it. Elsewhere, zero less those.
    need: Vec<i8>,
    /// A number's unknown neighbours when it was last paired with others, to skip it if unchanged.
    paired: Vec<Around>,
    /// The numbers that have unknown neighbours, and some that no longer do.
    clues: Vec<Site>,
    /// Numbers that the one-number rule may now apply to.
    queue: Vec<Site>,
    /// The sites that are [`Status::Safe`], and some that have since been opened.
    safe: Vec<Site>,
    pub total: Total,
}

impl Knowledge {
    /// Flags are read as hidden cells.
    pub fn new(position: &Position) -> Self {
        let lattice = Lattice::new(position.grid());
        let mut status = vec![Status::Padding; lattice.len()];
        let mut need = vec![0; lattice.len()];
        for (sites, row) in lattice.rows().zip(position.cells().chunks(position.grid().width().into())) {
            for ((status, need), seen) in status[sites.clone()].iter_mut().zip(&mut need[sites]).zip(row) {
                (*status, *need) = match *seen {
                    Seen::Open(number) => (Status::Open, number.min(9) as i8),
                    Seen::Hidden | Seen::Flagged => (Status::Unknown, 0),
                };
            }
        }
        let hidden: Vec<u8> = status.iter().map(|&status| u8::from(status == Status::Unknown)).collect();
        let unknown = lattice.sets_around(&hidden);
        let cells = hidden.iter().map(|&one| u32::from(one)).sum::<u32>();
        let total = Total::of(position, cells.into());
        let mut clues = vec![0; status.len() - cells as usize + 1];
        let mut count = 0;
        for (site, ((&status, &unknown), &need)) in status.iter().zip(&unknown).zip(&need).enumerate() {
            // Writing every site and keeping some avoids a branch that cannot be predicted.
            clues[count] = site;
            count += usize::from((status == Status::Open) & ((unknown | need as u8) != 0));
        }
        clues.truncate(count);
        Self {
            lattice,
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

    /// Takes in the number that `site` showed.
    pub fn open(&mut self, site: Site, number: u8) {
        if self.status[site] == Status::Unknown {
            self.settle(site, false);
        }
        self.status[site] = Status::Open;
        self.need[site] += number as i8;
        if !self.queue_if_decided(site) {
            self.clues.push(site);
        }
    }

    fn queue_if_decided(&mut self, site: Site) -> bool {
        let (need, unknown) = (self.need[site], self.unknown[site]);
        let decided = need <= 0 || need >= size(unknown);
        if decided && (unknown | need as u8) != 0 {
            self.queue.push(site);
        }
        decided
    }

    /// Records that an unknown site is a mine, or is safe.
    pub fn settle(&mut self, site: Site, mine: bool) {
        self.status[site] = if mine { Status::Mine } else { Status::Safe };
        self.total.cells -= 1;
        self.total.mines -= i64::from(mine);
        if !mine {
            self.safe.push(site);
        }
        for (bit, near) in self.lattice.ring(site).into_iter().enumerate() {
            self.unknown[near] &= !(0x80 >> bit);
            self.need[near] -= i8::from(mine);
            if self.status[near] == Status::Open {
                self.queue_if_decided(near);
            }
        }
    }

    /// A site that is proved safe and not yet open. It is forgotten, so open it.
    pub fn take_safe(&mut self) -> Option<Site> {
        std::iter::from_fn(|| self.safe.pop()).find(|&site| self.status[site] == Status::Safe)
    }

    /// Whether any site is proved safe and not yet open.
    pub fn has_safe(&mut self) -> bool {
        let found = self.take_safe();
        self.safe.extend(found);
        found.is_some()
    }

    pub fn safe_sites(&self) -> impl Iterator<Item = Site> {
        self.safe.iter().copied().filter(|&site| self.status[site] == Status::Safe)
    }

    /// Applies the one-number rule until it proves nothing more.
    pub fn apply_singles(&mut self) -> Result<(), Clash> {
        while let Some(clue) = self.queue.pop() {
            let (need, unknown) = (self.need[clue], self.unknown[clue]);
            if need < 0 || need > size(unknown) {
                return Err(Clash(clue));
            }
            if need == 0 || need == size(unknown) {
                self.lattice.members(clue, unknown).for_each(|site| self.settle(site, need > 0));
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once over the board, and says whether it proved anything.
    ///
    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// all mines and the other's own cells are safe. Two numbers can prove nothing else.
    pub fn apply_pairs(&mut self) -> bool {
        self.clues.retain(|&clue| self.unknown[clue] != 0);
        let (before, stride) = (self.total.cells, self.lattice.stride);
        for index in 0..self.clues.len() {
            if stops_at(index) {
                return false;
            }
            let clue = self.clues[index];
            if std::mem::replace(&mut self.paired[clue], self.unknown[clue]) == self.unknown[clue] {
                continue;
            }
            // Both sets are laid out in an 8-wide window whose corner is three up and three left.
            for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
                let other = clue + row * stride + column - 2 * stride - 2;
                if self.status[other] != Status::Open || self.unknown[other] == 0 {
                    continue;
                }
                let ours = window(self.unknown[clue]) << 18;
                let theirs = window(self.unknown[other]) << (row * 8 + column);
                let surplus = i32::from(self.need[clue] - self.need[other]);
                let (mines, safe) = match (ours & !theirs, theirs & !ours) {
                    _ if ours & theirs == 0 => continue,
                    (ours, theirs) if surplus == ours.count_ones() as i32 => (ours, theirs),
                    (ours, theirs) if -surplus == theirs.count_ones() as i32 => (theirs, ours),
                    _ => continue,
                };
                for bit in bits(mines | safe) {
                    self.settle(clue + bit / 8 * stride + bit % 8 - 3 * stride - 3, mines >> bit & 1 == 1);
                }
            }
        }
        self.total.cells < before
    }

    /// Applies the two-number rule, and the one-number rule after each pass, until the two-number
    /// rule proves nothing more.
    pub fn exhaust_pairs(&mut self) -> Result<(), Clash> {
        while self.apply_pairs() {
            self.apply_singles()?;
        }
        Ok(())
    }

    /// The numbers that still have unknown neighbours. The one-number rule must be up to date.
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
        (self.status[site] == Status::Open && cells != 0).then(|| Constraint {
            site,
            cells,
            need: self.need[site],
        })
    }

    /// For the generator: a mine was put on, or taken off, a site that is not open.
    pub fn amend(&mut self, site: Site, now_mine: bool) {
        let change = if now_mine { 1 } else { -1 };
        let was_proved = self.status[site] == Status::Mine;
        if was_proved {
            self.status[site] = Status::Safe;
            self.safe.push(site);
        } else {
            self.total.mines += i64::from(change);
        }
        for near in self.lattice.ring(site) {
            match (self.status[near] == Status::Open, was_proved) {
                (true, false) => {
                    self.need[near] += change;
                    self.paired[near] = 0;
                    self.queue_if_decided(near);
                }
                (false, true) => self.need[near] += 1,
                _ => {}
            }
        }
    }
}

/// A set of neighbours as three rows of an 8-wide window.
fn window(set: Around) -> u64 {
    let set = u64::from(set);
    (set & 0b111) | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}
