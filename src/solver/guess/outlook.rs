//! How good a position looks after a guess, as a change in the logarithm of the chance of winning.
//!
//! The weights are a least-squares fit. Positions from Expert games were played out from several
//! guesses on the same mines, and the differences in the results were fitted to those in the terms.

use super::Candidate;
use super::lookahead::Lookahead;
use super::risks::is_whole;
use crate::solver::is_certain;
use crate::solver::lattice::{Site, size};

/// With no safe cell to go on with: the region's second and third lowest risks, and its lowest squared.
const STUCK_SECOND_RISK: f64 = -0.19;
const STUCK_THIRD_RISK: f64 = -0.125;
const STUCK_RISK_SQUARED: f64 = 0.5;
/// The lowest risk, counting a little extra for each neighbour that nothing is known about.
const STUCK_BLIND_RISK: f64 = -0.30;
const RISK_PER_BLIND_NEIGHBOUR: f64 = 0.02;
/// The lowest risk on the whole board.
const STUCK_RISK_ANYWHERE: f64 = -0.33;
/// With safe cells to go on with: the lowest risk, and more if there is just one of them.
const GOING_RISK: f64 = 0.07;
const ONE_FREED_RISK: f64 = -0.087;
/// The lowest risk, times a rough chance that the freed cells lead nowhere.
const STALL_RISK: f64 = -0.55;
/// The chance that none of the freed cells is a zero.
const NO_ZERO: f64 = -0.017;
/// For each interior cell that a freed cell touches, up to ten.
const REACH: f64 = 0.0012;
/// The change in [`Risks::doubt`](super::risks::Risks::doubt).
const DOUBT: f64 = -0.010;

/// No outlook is worth more, which lets a poor guess be dropped before all its numbers are tried.
const BEST: f64 = 0.06;
/// No risk counts for more, and one that is missing counts as this.
const WORST_RISK: f64 = 0.5;
/// Numbers are tried until those left are less likely than this.
const NEGLIGIBLE: f64 = 1e-3;

/// The mean outlook over the numbers that a guess could show, or less once it cannot exceed `to_beat`.
/// `None` if it can show only one, and so tells nothing.
pub(super) fn after(ahead: &mut Lookahead, guess: Candidate, to_beat: f64) -> Option<f64> {
    let Candidate { site, safety, .. } = guess;
    let known_mines = -ahead.known.need(site) as u8;
    let doubt = ahead.before.doubt();
    let (mut sum, mut unexplored) = (0.0, 1.0);
    for number in known_mines..=known_mines + size(ahead.known.unknown_around(site)) as u8 {
        let Some(chance) = ahead.suppose(|known| known.open(site, number)) else { continue };
        let share = chance / safety;
        if share > 1.0 - 1e-9 {
            return None;
        }
        let change = (ahead.after.doubt() - doubt).clamp(-3.0, 1.0);
        sum += share * (Outlook::of(ahead).worth() + DOUBT * change).min(BEST);
        unexplored -= share;
        if unexplored < NEGLIGIBLE {
            return Some(sum);
        }
        if sum + unexplored * BEST <= to_beat {
            break;
        }
    }
    Some(sum - unexplored * BEST)
}

/// What a player would have to go on. Cells that can show only one number are left out of it.
struct Outlook {
    freed: i64,
    /// How many interior cells the freed cells touch.
    reach: i32,
    no_zero: f64,
    stall: f64,
    /// The lowest risks in the region.
    risks: [f64; 3],
    blind_risk: f64,
    lowest_anywhere: f64,
}

impl Outlook {
    fn of(ahead: &Lookahead) -> Self {
        let mut outlook = Self {
            freed: 0,
            reach: 0,
            no_zero: 1.0,
            stall: 1.0,
            risks: [WORST_RISK; 3],
            blind_risk: WORST_RISK,
            lowest_anywhere: WORST_RISK,
        };
        let mut is_solved = true;
        for (site, risk) in
            ahead.trial.known.safe_sites().map(|site| (site, 0.0)).chain(ahead.after.frontier())
        {
            outlook.lowest_anywhere = outlook.lowest_anywhere.min(risk);
            if risk == 0.0 {
                outlook.add_freed(ahead, site);
            } else if risk < 1.0 && ahead.is_in_region(site) {
                is_solved = false;
                if risk < outlook.risks[2].max(outlook.blind_risk)
                    && let Some(around) = Neighbours::of(ahead, site)
                {
                    outlook.add_guess(risk, around.blind);
                }
            }
        }
        let (interior, risk) = (ahead.after.count.interior, ahead.after.count.interior_chance);
        if interior > 0 {
            outlook.lowest_anywhere = outlook.lowest_anywhere.min(risk);
        }
        if interior > 0 && risk == 0.0 {
            (outlook.freed, outlook.no_zero) = (outlook.freed + interior, 0.0);
        } else if ahead.interior_left() > 0 && risk < 1.0 {
            is_solved = false;
            // Some interior cell usually has as few neighbours as a corner.
            (0..ahead.interior_left().min(3)).for_each(|_| outlook.add_guess(risk, 3));
        }
        if is_solved {
            (outlook.freed, outlook.no_zero, outlook.risks) = (outlook.freed.max(1), 0.0, [0.0; 3]);
        }
        outlook
    }

    fn add_freed(&mut self, ahead: &Lookahead, site: Site) {
        let Some(around) = Neighbours::of(ahead, site) else { return };
        self.freed += 1;
        self.reach += around.blind;
        self.no_zero *= 1.0 - around.zero;
        self.stall *= 1.0 - 0.8 * (1.0 - ahead.after.count.interior_chance).powi(around.blind);
    }

    fn add_guess(&mut self, risk: f64, blind: i32) {
        let [first, second, third] = self.risks;
        self.risks = [risk.min(first), risk.clamp(first, second), risk.clamp(second, third)];
        self.blind_risk = self.blind_risk.min(risk + RISK_PER_BLIND_NEIGHBOUR * f64::from(blind));
    }

    fn worth(&self) -> f64 {
        let [lowest, second, third] = self.risks;
        if self.freed == 0 {
            return STUCK_SECOND_RISK * second
                + STUCK_THIRD_RISK * third
                + STUCK_RISK_SQUARED * lowest * lowest
                + STUCK_BLIND_RISK * self.blind_risk
                + STUCK_RISK_ANYWHERE * self.lowest_anywhere;
        }
        (GOING_RISK + ONE_FREED_RISK * f64::from(self.freed == 1) + STALL_RISK * self.stall) * lowest
            + NO_ZERO * self.no_zero
            + REACH * f64::from(self.reach.min(10))
    }
}

/// A cell's undecided neighbours.
struct Neighbours {
    /// How many touch no number.
    blind: i32,
    /// The chance that none is a mine, were they independent.
    zero: f64,
}

impl Neighbours {
    /// `None` if the cell can show only one number.
    fn of(ahead: &Lookahead, site: Site) -> Option<Self> {
        let known = &ahead.trial.known;
        let (mut around, mut mines) = (Self { blind: 0, zero: 1.0 }, 0.0);
        for near in known.lattice.members(site, known.unknown_around(site)) {
            let on_frontier = ahead.after.on_frontier(near);
            let risk = on_frontier.unwrap_or(ahead.after.count.interior_chance);
            if !is_certain(risk) {
                around.blind += i32::from(on_frontier.is_none());
                around.zero *= 1.0 - risk;
                mines += risk;
            }
        }
        (around.blind > 0 || !is_whole(mines)).then_some(around)
    }
}
