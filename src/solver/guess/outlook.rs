//! How good a position looks after a guess, as a change in the logarithm of the chance of winning.
//!
//! The weights are a least-squares fit. Positions from Expert games were played out from several
//! guesses on the same mines, and the differences in the results were fitted to those in the terms.
//! Those games were on plain squares, and every kind of board uses the same weights.

use super::Candidate;
use super::lookahead::Lookahead;
use super::risks::{ROUNDING_ERROR, is_whole_number};
use crate::solver::is_certain;
use crate::solver::padded_grid::{CellIndex, mask_size};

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

// The fitted weights for a position in which the guess has proved some cells safe.
/// For the lowest risk in the region.
const UNSTUCK_RISK: f64 = 0.07;
/// For the same again, if just one cell was proved safe.
const ONE_SAFE_CELL_RISK: f64 = -0.087;
/// For the same, times a rough chance that the safe cells lead nowhere.
const GETTING_STUCK_RISK: f64 = -0.55;
/// For the chance that none of the safe cells is a zero.
const NO_ZERO_WEIGHT: f64 = -0.017;
/// For each interior cell that a safe cell touches, up to [`MOST_INTERIOR_TOUCHED`].
const INTERIOR_TOUCHED_WEIGHT: f64 = 0.0012;

/// The fitted weight for the change in [`Risks::uncertainty`](super::risks::Risks::uncertainty).
const UNCERTAINTY_WEIGHT: f64 = -0.010;

// These define the terms that the weights multiply, so changing one calls for a new fit.
/// A cell with more neighbours that nothing is known about is less likely to tell anything.
const RISK_PER_INTERIOR_NEIGHBOUR: f64 = 0.02;
const MOST_INTERIOR_TOUCHED: i32 = 10;
/// The chance that a safe cell leads somewhere, if none of its interior neighbours is a mine.
const LEADS_SOMEWHERE: f64 = 0.8;
/// The limits on the change in uncertainty that counts.
const LARGEST_FALL: f64 = -3.0;
const LARGEST_RISE: f64 = 1.0;
/// No risk counts for more, and one that is missing counts as this.
const WORST_RISK: f64 = 0.5;
/// On plain squares, some interior cell usually has as few neighbours as a corner.
const CORNER_NEIGHBOURS: i32 = 3;

/// No outlook is worth more, which lets a poor guess be dropped before all its numbers are tried.
const HIGHEST_SCORE: f64 = 0.06;
/// Numbers are tried until those left are less likely than this.
const NEGLIGIBLE: f64 = 1e-3;

/// Scores the position that would follow if `guess` were opened and safe, where higher is better. It tries
/// each number that the cell could show, and averages their scores by how likely each is.
///
/// It stops early, with a lower score, once the result cannot exceed `to_beat`. `None` if the cell can show
/// only one number, and so tells nothing.
pub(super) fn expected_score_after(lookahead: &mut Lookahead, guess: Candidate, to_beat: f64) -> Option<f64> {
    let Candidate { cell_index, safety, .. } = guess;
    // The least that the cell can show is the proved mines beside it. For a hidden cell, `mines_needed` is
    // minus that.
    let known_mines = -lookahead.known.mines_needed(cell_index) as u8;
    let unknown_neighbours = mask_size(lookahead.known.unknown_around(cell_index)) as u8;
    let uncertainty = lookahead.risks_before.uncertainty();
    let mut sum = 0.0;
    // The chance of the numbers that have not been tried yet, given that the guess is safe.
    let mut untried_chance = 1.0;
    for number in known_mines..=known_mines + unknown_neighbours {
        let Some(chance) = lookahead.suppose(|known| known.open(cell_index, number)) else { continue };
        let chance_if_safe = chance / safety;
        // If this number is certain, opening the cell would reveal nothing.
        if chance_if_safe > 1.0 - ROUNDING_ERROR {
            return None;
        }
        let change = (lookahead.risks_after.uncertainty() - uncertainty).clamp(LARGEST_FALL, LARGEST_RISE);
        // A number scores for the position that it leaves, and for how much less uncertain that is. No score
        // is above `HIGHEST_SCORE`.
        sum += chance_if_safe
            * (Outlook::of(lookahead).score() + UNCERTAINTY_WEIGHT * change).min(HIGHEST_SCORE);
        untried_chance -= chance_if_safe;
        if untried_chance < NEGLIGIBLE {
            return Some(sum);
        }
        if sum + untried_chance * HIGHEST_SCORE <= to_beat {
            break;
        }
    }
    // Count the numbers that were not tried against the guess.
    Some(sum - untried_chance * HIGHEST_SCORE)
}

/// What a player would have to go on. Cells that can show only one number are left out of it.
struct Outlook {
    /// How many cells are proved safe.
    safe_cell_count: i64,
    /// How many interior cells the safe cells touch.
    interior_cells_touched: i32,
    /// The chance that none of the safe cells is a zero.
    chance_of_no_zero: f64,
    /// A rough chance that the safe cells lead nowhere.
    chance_of_getting_stuck: f64,
    /// The three lowest risks in the region, lowest first.
    risks: [f64; 3],
    /// The lowest risk in the region, counting a little extra for each interior neighbour.
    adjusted_risk: f64,
    /// The lowest risk on the whole board.
    lowest_anywhere: f64,
}

impl Outlook {
    /// Sums up what a player would have to go on in the position that `lookahead` last tried out: the cells
    /// that are proved safe, and the lowest risks among the cells that could be guessed next. The frontier is
    /// the undecided cells that touch a number, and the interior is the others.
    fn of(lookahead: &Lookahead) -> Self {
        // Start with no safe cell and the worst risks.
        let mut outlook = Self {
            safe_cell_count: 0,
            interior_cells_touched: 0,
            chance_of_no_zero: 1.0,
            chance_of_getting_stuck: 1.0,
            risks: [WORST_RISK; 3],
            adjusted_risk: WORST_RISK,
            lowest_anywhere: WORST_RISK,
        };
        let has_frontier_guess = outlook.add_frontier(lookahead);
        let has_interior_guess = outlook.add_interior(lookahead);
        // With nothing left to guess in the region, there is no risk to come.
        if !has_frontier_guess && !has_interior_guess {
            outlook.safe_cell_count = outlook.safe_cell_count.max(1);
            outlook.chance_of_no_zero = 0.0;
            outlook.risks = [0.0; 3];
        }
        outlook
    }

    /// Adds each cell that is proved safe or touches a number, in the position that `lookahead` last tried
    /// out. Returns whether any of them, in the region being guessed in, would still be a guess.
    fn add_frontier(&mut self, lookahead: &Lookahead) -> bool {
        let mut has_a_guess = false;
        let proved_safe = lookahead.trial.known.safe_cell_indices().map(|cell_index| (cell_index, 0.0));
        for (cell_index, risk) in proved_safe.chain(lookahead.risks_after.frontier()) {
            self.lowest_anywhere = self.lowest_anywhere.min(risk);
            if risk == 0.0 {
                self.add_safe_cell(lookahead, cell_index);
            } else if risk < 1.0 && lookahead.is_in_region(cell_index) {
                has_a_guess = true;
                let is_among_safest = risk < self.risks[2].max(self.adjusted_risk);
                if is_among_safest && let Some(around) = Neighbours::of(lookahead, cell_index) {
                    self.add_guess(risk, around.in_interior);
                }
            }
        }
        has_a_guess
    }

    /// Adds the undecided cells that touch no number, which all share one risk, in the position that
    /// `lookahead` last tried out. Returns whether any of them, in the region being guessed in, would still
    /// be a guess.
    fn add_interior(&mut self, lookahead: &Lookahead) -> bool {
        let mut has_a_guess = false;
        let interior = lookahead.risks_after.count.interior_cell_count;
        let risk = lookahead.risks_after.count.interior_chance;
        if interior > 0 {
            self.lowest_anywhere = self.lowest_anywhere.min(risk);
        }
        if interior > 0 && risk == 0.0 {
            self.safe_cell_count += interior;
            self.chance_of_no_zero = 0.0;
        } else if lookahead.interior_left() > 0 && risk < 1.0 {
            has_a_guess = true;
            for _ in 0..lookahead.interior_left().min(self.risks.len() as i64) {
                self.add_guess(risk, CORNER_NEIGHBOURS);
            }
        }
        has_a_guess
    }

    /// Adds to the outlook a cell that the guess has proved safe. It updates how many cells that touch no
    /// number the safe cells reach, the chance that none of them is a zero, and the chance that play stalls
    /// after opening them. A cell that can show only one number is ignored.
    fn add_safe_cell(&mut self, lookahead: &Lookahead, cell_index: CellIndex) {
        let Some(around) = Neighbours::of(lookahead, cell_index) else { return };
        self.safe_cell_count += 1;
        self.interior_cells_touched += around.in_interior;
        self.chance_of_no_zero *= 1.0 - around.chance_of_no_mine;
        self.chance_of_getting_stuck *= 1.0
            - LEADS_SOMEWHERE * (1.0 - lookahead.risks_after.count.interior_chance).powi(around.in_interior);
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

    /// A score for this position, as a change in the logarithm of the chance of winning. It is a weighted sum
    /// with fitted weights. One set of weights is for a player who is stuck, with no safe cell, and another
    /// is for one who can keep going.
    fn score(&self) -> f64 {
        let [lowest, second, third] = self.risks;
        if self.safe_cell_count == 0 {
            return STUCK_SECOND_RISK * second
                + STUCK_THIRD_RISK * third
                + STUCK_RISK_SQUARED * lowest * lowest
                + STUCK_ADJUSTED_RISK * self.adjusted_risk
                + STUCK_RISK_ANYWHERE * self.lowest_anywhere;
        }
        let weight_of_lowest_risk = UNSTUCK_RISK
            + ONE_SAFE_CELL_RISK * f64::from(self.safe_cell_count == 1)
            + GETTING_STUCK_RISK * self.chance_of_getting_stuck;
        weight_of_lowest_risk * lowest
            + NO_ZERO_WEIGHT * self.chance_of_no_zero
            + INTERIOR_TOUCHED_WEIGHT * f64::from(self.interior_cells_touched.min(MOST_INTERIOR_TOUCHED))
    }
}

/// A cell's undecided neighbours.
struct Neighbours {
    /// How many touch no number.
    in_interior: i32,
    /// The chance that none is a mine, were they independent.
    chance_of_no_mine: f64,
}

impl Neighbours {
    /// Sums up the undecided neighbours of `cell_index` in the position that `lookahead` last tried out: how
    /// many touch no number, and the chance that none is a mine. `None` if the cell seems able to show only
    /// one number, so that opening it would tell nothing.
    fn of(lookahead: &Lookahead, cell_index: CellIndex) -> Option<Self> {
        let known = &lookahead.trial.known;
        let mut around = Self { in_interior: 0, chance_of_no_mine: 1.0 };
        let mut mines = 0.0;
        for near in known.unknown_cells_around(cell_index) {
            let on_frontier = lookahead.risks_after.chance_if_on_frontier(near);
            let risk = on_frontier.unwrap_or(lookahead.risks_after.count.interior_chance);
            if !is_certain(risk) {
                around.in_interior += i32::from(on_frontier.is_none());
                around.chance_of_no_mine *= 1.0 - risk;
                mines += risk;
            }
        }
        // If every uncertain neighbour touches a number, and their chances add up to a whole number, then the
        // mines around the cell are probably fixed.
        if around.in_interior == 0 && is_whole_number(mines) {
            return None;
        }
        Some(around)
    }
}
