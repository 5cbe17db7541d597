//! Says how risky each move of a game was, at a cost that follows the moves and not the size of the board.

use super::knowledge::Status;
use super::lattice::Site;
use super::survey::Survey;
use super::{MoveClass, Solver};
use crate::rules::{Cell, Position, Seen};

/// With more unsettled numbers than this, risks come from a [`Survey`] and not from a whole count.
/// An Expert board has fewer numbers than this in all, so it is always counted whole.
const MOST_NUMBERS: usize = 400;

/// What could be known of a move before it was made.
pub(crate) struct Assessment {
    pub class: MoveClass,
    /// The riskiest cell that it opens.
    pub riskiest: Cell,
    /// The chance of a mine on that cell.
    pub risk: f64,
    /// The lowest chance of a mine anywhere on the board.
    pub lowest_risk: f64,
    /// The chance that all the cells that it opens are safe.
    pub safety: f64,
}

/// Follows a game, and assesses its moves one after another.
pub(crate) struct Assessor {
    solver: Solver,
    /// Kept only while the frontier is too long to count whole at every move.
    survey: Option<Survey>,
}

impl Assessor {
    pub fn new(position: &Position) -> Self {
        Self { solver: Solver::new(position), survey: None }
    }

    /// Records the number on each of `cells` that `seen` reports as open. If a survey (chances that are
    /// updated piece by piece on a large board) is being kept, it is told of those cells too.
    pub fn see(&mut self, cells: impl IntoIterator<Item = Cell>, seen: impl Fn(Cell) -> Seen) {
        for cell in cells {
            self.solver.see([cell], &seen);
            if let Some(survey) = &mut self.survey {
                survey.opened.push(self.solver.known.lattice.site(cell));
            }
        }
    }

    /// The counting steps taken so far.
    pub fn work(&self) -> u64 {
        self.solver.work()
    }

    /// Whether the nearest numbers prove all of `cells` safe. It costs the same on a board of any size.
    pub fn is_safe_from_nearby(&mut self, cells: &[Cell]) -> bool {
        self.solver.classify_by_nearby_numbers(cells) == Some(MoveClass::Safe)
    }

    /// Grades a move that opens `cells`. It gives the move's risk of a mine, the lowest risk that was on
    /// offer, and its standing: safe, a mine, a forced guess or a needless guess. `None` if no layout fits,
    /// or counting was too much work.
    ///
    /// `had_referee` says that each guess was already judged during play, so the standing must agree with
    /// that.
    pub fn assess(&mut self, cells: &[Cell], had_referee: bool) -> Option<Assessment> {
        let sites: Vec<_> = cells.iter().map(|&cell| self.solver.known.lattice.site(cell)).collect();
        // The chances come from counting the layouts of the whole board. With very many numbers that is slow,
        // so they come from a survey: a cache that counts again only what has changed.
        self.start_or_drop_survey();
        let solver = &mut self.solver;
        let counted_whole = self.survey.is_none();
        let chances = match self.survey.take() {
            Some(mut survey) => {
                // The survey is put back only if it updates, so one that fails is dropped.
                survey.update(solver)?;
                Chances::surveyed(solver, self.survey.insert(survey), &sites)
            }
            None => Chances::counted(solver, &sites)?,
        };
        let (&riskiest, &risk) = cells.iter().zip(&chances.risks).max_by(|a, b| a.1.total_cmp(b.1))?;
        let class = if risk == 0.0 {
            MoveClass::Safe
        } else if had_referee && !counted_whole {
            // The judgement during play counted the whole board. A survey might disagree, so count it too.
            solver.classify_move(cells)?
        } else {
            // A guess is also forced in a pocket: a walled-in region that play elsewhere cannot help with.
            // Looking for one is slow, so with a survey it is done only if the walls are near.
            let may_look_for_pocket =
                |solver: &Solver, site| counted_whole || solver.is_walled_in_nearby(site);
            solver.classify_after_counting(cells, may_look_for_pocket)?
        };
        let lowest_risk = if solver.known.has_safe() { 0.0 } else { chances.lowest };
        Some(Assessment { class, riskiest, risk, lowest_risk, safety: chances.safety })
    }

    /// Chooses between two ways to work out the chances of a mine. Counting the whole board at each move is
    /// exact, but slow when many numbers are unresolved. A survey is a cache that counts again only what a
    /// move changes.
    fn start_or_drop_survey(&mut self) {
        // Keep an existing survey for as long as many undecided cells touch a number.
        if self.survey.as_ref().is_some_and(|survey| survey.frontier_len() >= MOST_NUMBERS / 2) {
            return;
        }
        // Otherwise use a survey only if very many numbers (constraints) have undecided neighbours.
        let Solver { known, constraints, .. } = &mut self.solver;
        known.constraints(constraints);
        self.survey = if constraints.len() > MOST_NUMBERS { Some(Survey::of(constraints)) } else { None };
    }
}

/// What a count says of the cells that a move opens.
struct Chances {
    /// Each cell's chance of a mine.
    risks: Vec<f64>,
    /// The chance that all are safe.
    safety: f64,
    /// The lowest risk on the board, where no cell is provably safe.
    lowest: f64,
}

impl Chances {
    /// Counts the layouts of the whole board, to find the risk of each of `sites` (the cells that a move
    /// opens), the chance that all are safe, and the lowest risk anywhere. What the count proves is
    /// recorded in `solver`. `None` if no layout fits, or it was too much work.
    fn counted(solver: &mut Solver, sites: &[Site]) -> Option<Self> {
        let count = solver.count().ok()?;
        // The count gave up on some part of the board.
        if solver.counter.was_tangled() {
            return None;
        }
        solver.settle_certain(count);
        // The frontier is the cells that touch a number. All others, the interior, share one chance.
        let risks = risks(solver, sites, |site| {
            let on_frontier = solver.counter.frontier().find(|&(other, _)| other == site);
            on_frontier.map_or(count.interior_chance, |(_, risk)| risk)
        });
        let mut lowest = solver.counter.frontier().map(|(_, risk)| risk).fold(1.0, f64::min);
        if count.interior > 0 {
            lowest = lowest.min(count.interior_chance);
        }
        let mut chances = Self::independent(risks, lowest);
        let guesses = chances.risks.iter().filter(|&&risk| risk > 0.0).count();
        if guesses > 1 && chances.safety > 0.0 {
            // The cells of a chord (a click on a number) share that number, so their chances are far from
            // independent.
            chances.safety = solver.chance_all_safe(sites, count).unwrap_or(chances.safety);
        }
        Some(chances)
    }

    fn surveyed(solver: &Solver, survey: &Survey, sites: &[Site]) -> Self {
        let risks = risks(solver, sites, |site| survey.chance(&solver.known, site));
        Self::independent(risks, survey.lowest(&solver.known))
    }

    /// Works out the safety as if no cell's chance depended on another's.
    fn independent(risks: Vec<f64>, lowest: f64) -> Self {
        Self { safety: risks.iter().map(|risk| 1.0 - risk).product(), risks, lowest }
    }
}

/// Each site's chance of a mine: 0 or 1 if it is decided, and otherwise what `if_undecided` says.
fn risks(solver: &Solver, sites: &[Site], if_undecided: impl Fn(Site) -> f64) -> Vec<f64> {
    let risk = |&site: &Site| match solver.known.status(site) {
        Status::Unknown => if_undecided(site),
        Status::Mine => 1.0,
        Status::Safe | Status::Open | Status::Padding => 0.0,
    };
    sites.iter().map(risk).collect()
}
