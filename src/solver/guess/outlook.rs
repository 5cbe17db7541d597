//! How good a position looks after a guess, as a change in the logarithm of the chance of winning.
//!
//! The weights are a least-squares fit. Positions from Expert games were played out from several
//! guesses on the same mines, and the differences in the results were fitted to those in the terms.

use super::Candidate;
use super::lookahead::Lookahead;
use super::risks::{ROUNDING_ERROR, is_whole};
use crate::solver::is_certain;
use crate::solver::lattice::{Site, size};

// The fitted weights for a position in which the player is stuck, with no safe cell to go on with.
/// For the second lowest risk in the region.
const STUCK_SECOND_RISK: f64 = -0.19;
/// For the third lowest.
const STUCK_THIRD_RISK: f64 = -0.125;
/// For the square of the lowest.
const STUCK_RISK_SQUARED: f64 = 0.5;
/// For the lowest, once each cell has had [`RISK_PER_INTERIOR_NEIGHBOUR`] added to its risk.
const STUCK_ADJUSTED_RISK: f64 = -0.30;
/// For the lowest risk on the whole board.
const STUCK_RISK_ANYWHERE: f64 = -0.33;

// The fitted weights for a position in which the guess has *freed* some cells, by proving them safe.
/// For the lowest risk in the region.
const GOING_RISK: f64 = 0.07;
/// For the same again, if just one cell was freed.
const ONE_FREED_RISK: f64 = -0.087;
/// For the same, times a rough chance that the freed cells lead nowhere.
const STALL_RISK: f64 = -0.55;
/// For the chance that none of the freed cells is a zero.
const NO_ZERO: f64 = -0.017;
/// For each interior cell that a freed cell touches, up to [`MOST_REACH`].
const REACH: f64 = 0.0012;

/// The fitted weight for the change in [`Risks::uncertainty`](super::risks::Risks::uncertainty).
const UNCERTAINTY: f64 = -0.010;

// These define the terms that the weights multiply, so changing one calls for a new fit.
/// A cell with more neighbours that nothing is known about is less likely to tell anything.
const RISK_PER_INTERIOR_NEIGHBOUR: f64 = 0.02;
const MOST_REACH: i32 = 10;
/// The chance that a freed cell leads somewhere, if none of its interior neighbours is a mine.
const LEADS_SOMEWHERE: f64 = 0.8;
/// The limits on the change in uncertainty that counts.
const LARGEST_FALL: f64 = -3.0;
const LARGEST_RISE: f64 = 1.0;
/// No risk counts for more, and one that is missing counts as this.
const WORST_RISK: f64 = 0.5;
/// Some interior cell usually has as few neighbours as a corner.
const CORNER_NEIGHBOURS: i32 = 3;

/// No outlook is worth more, which lets a poor guess be dropped before all its numbers are tried.
const BEST: f64 = 0.06;
/// Numbers are tried until those left are less likely than this.
const NEGLIGIBLE: f64 = 1e-3;

/// Scores the position that would follow if `guess` were opened and safe, where higher is better. It tries
/// each number that the cell could show, and averages their scores by how likely each is.
///
/// It stops early, with a lower score, once the result cannot exceed `to_beat`. `None` if the cell can show
/// only one number, and so tells nothing.
pub(super) fn after(ahead: &mut Lookahead, guess: Candidate, to_beat: f64) -> Option<f64> {
    let Candidate { site, safety, .. } = guess;
    // The least that the cell can show is the proved mines beside it. For a hidden cell, `need` is minus
    // that.
    let known_mines = -ahead.known.need(site) as u8;
    let unknown_neighbours = size(ahead.known.unknown_around(site)) as u8;
    let uncertainty = ahead.before.uncertainty();
    let mut sum = 0.0;
    // The chance of the numbers that have not been tried yet, given that the guess is safe.
    let mut unexplored = 1.0;
    for number in known_mines..=known_mines + unknown_neighbours {
        let Some(chance) = ahead.suppose(|known| known.open(site, number)) else { continue };
        let share = chance / safety;
        // If this number is certain, opening the cell would reveal nothing.
        if share > 1.0 - ROUNDING_ERROR {
            return None;
        }
        let change = (ahead.after.uncertainty() - uncertainty).clamp(LARGEST_FALL, LARGEST_RISE);
        // A number scores for the position that it leaves, and for how much less uncertain that is. No score
        // is above `BEST`.
        sum += share * (Outlook::of(ahead).worth() + UNCERTAINTY * change).min(BEST);
        unexplored -= share;
        if unexplored < NEGLIGIBLE {
            return Some(sum);
        }
        if sum + unexplored * BEST <= to_beat {
            break;
        }
    }
    // Count the numbers that were not tried against the guess.
    Some(sum - unexplored * BEST)
}

/// What a player would have to go on. Cells that can show only one number are left out of it.
struct Outlook {
    /// How many cells are proved safe.
    freed: i64,
    /// How many interior cells the freed cells touch.
    reach: i32,
    /// The chance that none of the freed cells is a zero.
    no_zero: f64,
    /// A rough chance that the freed cells lead nowhere.
    stall: f64,
    /// The three lowest risks in the region, lowest first.
    risks: [f64; 3],
    /// The lowest risk in the region, counting a little extra for each interior neighbour.
    adjusted_risk: f64,
    /// The lowest risk on the whole board.
    lowest_anywhere: f64,
}

impl Outlook {
    /// Sums up what a player would have to go on in the position that `ahead` last tried out: the cells
    /// that are freed (proved safe), and the lowest risks among the cells that could be guessed next. The
    /// frontier is the undecided cells that touch a number, and the interior is the others.
    fn of(ahead: &Lookahead) -> Self {
        // Start with nothing freed and the worst risks. `add_freed` and `add_guess` update these.
        let mut outlook = Self {
            freed: 0,
            reach: 0,
            no_zero: 1.0,
            stall: 1.0,
            risks: [WORST_RISK; 3],
            adjusted_risk: WORST_RISK,
            lowest_anywhere: WORST_RISK,
        };
        // Whether nothing is left to guess in the region: the connected cells that guesses are tried in.
        let mut is_solved = true;
        let proved_safe = ahead.trial.known.safe_sites().map(|site| (site, 0.0));
        for (site, risk) in proved_safe.chain(ahead.after.frontier()) {
            outlook.lowest_anywhere = outlook.lowest_anywhere.min(risk);
            if risk == 0.0 {
                outlook.add_freed(ahead, site);
            } else if risk < 1.0 && ahead.is_in_region(site) {
                is_solved = false;
                let is_among_safest = risk < outlook.risks[2].max(outlook.adjusted_risk);
                if is_among_safest && let Some(around) = Neighbours::of(ahead, site) {
                    outlook.add_guess(risk, around.in_interior);
                }
            }
        }
        // The interior cells all share one risk.
        let interior = ahead.after.count.interior;
        let risk = ahead.after.count.interior_chance;
        if interior > 0 {
            outlook.lowest_anywhere = outlook.lowest_anywhere.min(risk);
        }
        if interior > 0 && risk == 0.0 {
            outlook.freed += interior;
            // `no_zero` is the chance that no freed cell shows a zero, and 0 is its best value.
            outlook.no_zero = 0.0;
        } else if ahead.interior_left() > 0 && risk < 1.0 {
            is_solved = false;
            for _ in 0..ahead.interior_left().min(outlook.risks.len() as i64) {
                outlook.add_guess(risk, CORNER_NEIGHBOURS);
            }
        }
        // With nothing left to guess in the region, there is no risk to come.
        if is_solved {
            outlook.freed = outlook.freed.max(1);
            outlook.no_zero = 0.0;
            outlook.risks = [0.0; 3];
        }
        outlook
    }

    /// Adds to the outlook a cell that the guess has freed, by proving it safe. It updates how many cells
    /// that touch no number the freed cells reach, the chance that none of them is a zero, and the chance
    /// that play stalls after opening them. A cell that can show only one number is ignored.
    fn add_freed(&mut self, ahead: &Lookahead, site: Site) {
        let Some(around) = Neighbours::of(ahead, site) else { return };
        self.freed += 1;
        self.reach += around.in_interior;
        self.no_zero *= 1.0 - around.zero;
        self.stall *=
            1.0 - LEADS_SOMEWHERE * (1.0 - ahead.after.count.interior_chance).powi(around.in_interior);
    }

    /// Adds to the outlook a cell that could be the next guess, with this `risk` of a mine. It keeps the
    /// three lowest risks in order. It also keeps the lowest adjusted risk, which adds a penalty for each
    /// of the cell's neighbours that touch no number.
    fn add_guess(&mut self, risk: f64, interior_neighbours: i32) {
        let [first, second, third] = self.risks;
        self.risks = [risk.min(first), risk.clamp(first, second), risk.clamp(second, third)];
        self.adjusted_risk =
            self.adjusted_risk.min(risk + RISK_PER_INTERIOR_NEIGHBOUR * f64::from(interior_neighbours));
    }

    /// A score for this position, as a change in the logarithm of the chance of winning. It is a weighted
    /// sum with fitted weights. One set of weights is for a player who is stuck, with no cell freed (proved
    /// safe), and another is for one who can keep going.
    fn worth(&self) -> f64 {
        // The three lowest risks among the cells that could be guessed next.
        let [lowest, second, third] = self.risks;
        if self.freed == 0 {
            // The adjusted risk is the lowest after a penalty for cells that are unlikely to tell anything.
            return STUCK_SECOND_RISK * second
                + STUCK_THIRD_RISK * third
                + STUCK_RISK_SQUARED * lowest * lowest
                + STUCK_ADJUSTED_RISK * self.adjusted_risk
                + STUCK_RISK_ANYWHERE * self.lowest_anywhere;
        }
        // `stall` is the chance that the freed cells lead nowhere, and `no_zero` that none shows a zero.
        // `reach` is how many of their neighbours touch no number yet.
        (GOING_RISK + ONE_FREED_RISK * f64::from(self.freed == 1) + STALL_RISK * self.stall) * lowest
            + NO_ZERO * self.no_zero
            + REACH * f64::from(self.reach.min(MOST_REACH))
    }
}

/// A cell's undecided neighbours.
struct Neighbours {
    /// How many touch no number.
    in_interior: i32,
    /// The chance that none is a mine, were they independent.
    zero: f64,
}

impl Neighbours {
    /// Sums up the undecided neighbours of `site` in the position that `ahead` last tried out: how many
    /// touch no number, and the chance that none is a mine. `None` if the cell seems able to show only one
    /// number, so that opening it would tell nothing.
    fn of(ahead: &Lookahead, site: Site) -> Option<Self> {
        let known = &ahead.trial.known;
        let mut around = Self { in_interior: 0, zero: 1.0 };
        let mut mines = 0.0;
        for near in known.lattice.members(site, known.unknown_around(site)) {
            let on_frontier = ahead.after.on_frontier(near);
            let risk = on_frontier.unwrap_or(ahead.after.count.interior_chance);
            if !is_certain(risk) {
                around.in_interior += i32::from(on_frontier.is_none());
                around.zero *= 1.0 - risk;
                mines += risk;
            }
        }
        // If every uncertain neighbour touches a number, and their chances add up to a whole number, then the
        // mines around the cell are probably fixed.
        if around.in_interior == 0 && is_whole(mines) {
            return None;
        }
        Some(around)
    }
}
