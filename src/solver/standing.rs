//! Whether a move is a guess, and whether the player had any choice.

use super::Solver;
use super::knowledge::Status;
use super::lattice::Site;

/// What could be known of the cells that a move opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// All are provably safe.
    Safe,
    /// One is provably a mine.
    Mine,
    /// Nothing is provably safe, or nothing elsewhere can ever help with these cells.
    Forced,
    Needless,
}

impl Solver {
    /// The standing of a move that opens `sites`, which are one cell or the cells around one number.
    /// Where a limit stops the count, the doubt goes to the player. `None` if no layout fits.
    pub fn standing(&mut self, sites: &[Site]) -> Option<Standing> {
        loop {
            if let Some(proved) = self.standing_at_a_glance(sites) {
                return Some(proved);
            }
            if !self.known.apply_pairs() {
                break;
            }
        }
        let count = self.count().ok()?;
        let tangled = self.counter.was_tangled();
        self.settle_certain(count);
        if let Some(proved) = self.standing_at_a_glance(sites) {
            return Some(proved);
        }
        let guessed = *sites.iter().find(|&&site| self.known.status(site) == Status::Unknown)?;
        let forced = tangled || !self.known.has_safe() || self.is_in_pocket(guessed);
        Some(if forced { Standing::Forced } else { Standing::Needless })
    }

    /// The standing, if the one-number rule and earlier proofs settle it. It costs what changed.
    pub fn standing_at_a_glance(&mut self, sites: &[Site]) -> Option<Standing> {
        self.known.apply_singles().ok()?;
        let mut statuses = sites.iter().map(|&site| self.known.status(site));
        if statuses.clone().any(|status| status == Status::Mine) {
            return Some(Standing::Mine);
        }
        statuses.all(|status| status == Status::Safe).then_some(Standing::Safe)
    }
}
