//! Rough chances for a frontier too complex to count.

use super::groups::Groups;
use super::{Constraint, Total};
use crate::solver::poll_cancelled;

/// How many times each number is visited. The result is only an estimate, so a few will do.
const ROUNDS: usize = 12;
/// An estimate stays between these, which still show as 0.1% and 99.9%.
const LOWEST_ESTIMATE: f64 = 0.001;
const HIGHEST_ESTIMATE: f64 = 0.999;

/// Keeps an estimate from ever reading as a proof.
pub(crate) fn clamp_estimate(chance: f64) -> f64 {
    chance.clamp(LOWEST_ESTIMATE, HIGHEST_ESTIMATE)
}

/// Estimates the chance of a mine for each group of cells that was too much work to count, which is each
/// one that is still NaN in `chances`.
///
/// They start at the average density of mines. Then the chances around each number are scaled in turn, for
/// a few rounds, so that they add up to about the mines that it needs. This is iterative proportional
/// fitting.
pub(super) fn estimate_uncounted_groups(
    groups: &Groups,
    constraints: &[Constraint],
    total: Total,
    chances: &mut [f64],
) {
    let is_uncounted =
        |index: &usize| groups.groups_of_constraint[*index].iter().any(|group| chances[group].is_nan());
    let uncounted: Vec<_> = (0..constraints.len()).filter(is_uncounted).collect();
    let density = total.density();
    for chance in chances.iter_mut() {
        if chance.is_nan() {
            *chance = density;
        }
    }
    for (turn, &index) in std::iter::repeat_n(&uncounted, ROUNDS).flatten().enumerate() {
        if poll_cancelled(turn) {
            return;
        }
        let its_groups = groups.groups_of_constraint[index]
            .iter()
            .map(|group| (group, f64::from(groups.list[group].size)));
        let cells: f64 = its_groups.clone().map(|(_, size)| size).sum();
        let expected: f64 = its_groups.clone().map(|(group, size)| chances[group] * size).sum();
        let mines_needed = f64::from(constraints[index].mines_needed);
        let mine_factor = mines_needed / expected;
        let safe_factor = (cells - mines_needed) / (cells - expected);
        for (group, _) in its_groups {
            let mine = chances[group] * mine_factor;
            let safe = (1.0 - chances[group]) * safe_factor;
            chances[group] = clamp_estimate(mine / (mine + safe));
        }
    }
}
