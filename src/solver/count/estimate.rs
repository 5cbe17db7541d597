//! Rough chances for a frontier too tangled to count.

use super::groups::Groups;
use super::{Constraint, Total};
use crate::solver::stops_at;

const ROUNDS: usize = 12;

/// Keeps an estimate from ever reading as a proof.
pub(crate) fn unproved(chance: f64) -> f64 {
    chance.clamp(0.001, 0.999)
}

/// Gives each group that has no chance yet an estimate, by scaling the odds around each number in
/// turn until they add up to about what it needs.
pub(super) fn fill_in(groups: &Groups, constraints: &[Constraint], total: Total, chances: &mut [f64]) {
    let uncounted = |index: &usize| groups.of_constraint[*index].iter().any(|group| chances[group].is_nan());
    let uncounted: Vec<_> = (0..constraints.len()).filter(uncounted).collect();
    let density = unproved(total.mines as f64 / total.cells.max(1) as f64);
    chances.iter_mut().filter(|chance| chance.is_nan()).for_each(|chance| *chance = density);
    for (turn, &index) in std::iter::repeat_n(&uncounted, ROUNDS).flatten().enumerate() {
        if stops_at(turn) {
            return;
        }
        let own = groups.of_constraint[index].iter().map(|group| (group, f64::from(groups.list[group].size)));
        let cells: f64 = own.clone().map(|(_, size)| size).sum();
        let expected: f64 = own.clone().map(|(group, size)| chances[group] * size).sum();
        let need = f64::from(constraints[index].need);
        let more_mines = need / expected;
        let more_safe = (cells - need) / (cells - expected);
        for (group, _) in own {
            let mine = chances[group] * more_mines;
            let safe = (1.0 - chances[group]) * more_safe;
            chances[group] = unproved(mine / (mine + safe));
        }
    }
}
