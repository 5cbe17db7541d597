//! Coin tosses: cells that mines may wall in so that no number can ever tell them apart.
//!
//! Such a guess has to be made some time. Made early, it costs nothing extra, and the number that it
//! shows may save another guess.

use std::collections::BTreeMap;

use super::guess::{Lookahead, MOST_WORK};
use super::knowledge::Status;
use super::lattice::Site;

/// A wall that lacks more mines than this is too unlikely to be worth a count.
const MOST_GAPS: usize = 2;

/// For the cells in a likely toss with one of `sites`, the chance that there is one.
pub(super) fn chances(ahead: &mut Lookahead, sites: impl Iterator<Item = Site>) -> BTreeMap<Site, f64> {
    let (known, down) = (ahead.known, ahead.known.lattice.stride);
    let mut corners: Vec<_> = sites.flat_map(|site| [site, site - 1, site - down, site - down - 1]).collect();
    corners.sort_unstable();
    corners.dedup();

    let mut chances = BTreeMap::new();
    for at in corners.into_iter().filter(|&at| known.status(at) == Status::Unknown) {
        let (left, above) = (at - 1, at - down);
        // The cells of each shape, with one way to place its mines first, and the wall that it needs.
        let shapes: [(&[Site], &[Site]); 3] = [
            (&[at, at + 1], &[left - down, left, left + down, above + 2, at + 2, at + down + 2]),
            (
                &[at, at + down],
                &[above - 1, above, above + 1, left + 2 * down, at + 2 * down, at + 2 * down + 1],
            ),
            (
                &[at, at + down + 1, at + 1, at + down],
                &[above - 1, above + 2, left + 2 * down, at + 2 * down + 2],
            ),
        ];
        for (cells, wall) in shapes {
            let gaps = wall.iter().copied().filter(|&site| known.status(site) == Status::Unknown);
            if cells.iter().any(|&site| known.status(site) != Status::Unknown)
                || wall.iter().any(|&site| matches!(known.status(site), Status::Open | Status::Safe))
                || gaps.clone().count() > MOST_GAPS
                || ahead.trial.counter.work > MOST_WORK / 2
            {
                continue;
            }
            let one_way = ahead.suppose(|known| {
                gaps.for_each(|site| known.settle(site, true));
                cells.iter().enumerate().for_each(|(n, &site)| known.settle(site, n < cells.len() / 2));
            });
            for &site in cells {
                *chances.entry(site).or_default() += one_way.map_or(0.0, |(chance, _)| 2.0 * chance);
            }
        }
    }
    chances
}
