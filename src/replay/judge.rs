//! Weighs one move after another, at a cost that follows the moves and not the size of the board.

use super::Verdict;
use crate::rules::{Cell, Game};
use crate::solver::Solver;
use crate::solver::knowledge::Status;
use crate::solver::lattice::Site;
use crate::solver::standing::Standing;
use crate::solver::survey::Survey;

/// The budget, in counting steps: this much to begin with, and this much more for each move.
const FIRST_BUDGET: u64 = 20_000_000;
const BUDGET_PER_MOVE: u64 = 2_000;
/// With more unsettled numbers than this, risks come from a [`Survey`] and not from a whole count.
const MOST_NUMBERS: usize = 400;

/// A verdict, and what it rests on.
pub(super) struct Judgement {
    /// The riskiest cell opened.
    pub cell: Cell,
    pub verdict: Verdict,
    /// The chance that all the cells were safe.
    pub safety: f64,
}

impl Judgement {
    pub fn without_risk(cell: Cell, verdict: Verdict) -> Self {
        Self { cell, verdict, safety: 1.0 }
    }
}

#[derive(Default)]
pub(super) struct Judge {
    /// Follows the game, so that most moves are shown safe with no count. An undo drops it.
    solver: Option<Solver>,
    survey: Option<Survey>,
    moves: u64,
    spent: u64,
}

impl Judge {
    /// Takes in what the last move opened.
    pub fn see(&mut self, game: &Game) {
        let Some(solver) = &mut self.solver else { return };
        solver.see(game.last_changed(), |cell| game.tile(cell).seen());
        if let Some(survey) = &mut self.survey {
            survey.opened.extend(game.last_changed().map(|cell| solver.known.lattice.site(cell)));
        }
    }

    /// Forgets all that was seen, since some of it has been undone.
    pub fn forget(&mut self) {
        (self.solver, self.survey) = (None, None);
    }

    /// Judges opening `cells`. `None` if that would be too much work.
    pub fn weigh(&mut self, game: &Game, cells: &[Cell]) -> Option<Judgement> {
        self.moves += 1;
        let can_spend = self.spent < FIRST_BUDGET + BUDGET_PER_MOVE * self.moves;
        if self.solver.is_none() && can_spend {
            self.solver = Some(Solver::new(&game.position()));
            self.spent += game.grid().area() as u64 / 2;
        }
        let solver = self.solver.as_mut()?;
        let sites: Vec<_> = cells.iter().map(|&cell| solver.known.lattice.site(cell)).collect();
        if solver.standing_from_nearby(&sites) == Some(Standing::Safe) {
            return Some(Judgement::without_risk(cells[0], Verdict::Safe));
        }
        if !can_spend {
            return None;
        }
        let work = solver.counter.work;
        let judgement = weigh_by_counting(solver, &mut self.survey, &sites);
        self.spent += solver.counter.work - work;
        judgement
    }
}

fn weigh_by_counting(solver: &mut Solver, survey: &mut Option<Survey>, sites: &[Site]) -> Option<Judgement> {
    survey.take_if(|survey| survey.frontier_len() < MOST_NUMBERS / 2);
    if survey.is_none() {
        solver.known.constraints(&mut solver.constraints);
        *survey = (solver.constraints.len() > MOST_NUMBERS).then(|| Survey::of(&solver.constraints));
    }
    let is_whole = survey.is_none();
    let chances = match survey.take() {
        Some(mut kept) => {
            kept.update(solver)?;
            Chances::surveyed(solver, survey.insert(kept), sites)
        }
        None => Chances::counted(solver, sites)?,
    };
    let (&riskiest, &risk) = sites.iter().zip(&chances.risks).max_by(|a, b| a.1.total_cmp(b.1))?;
    let verdict = if risk == 0.0 {
        Verdict::Safe
    } else if !solver.known.has_safe() {
        Verdict::ForcedGuess { risk, best: chances.lowest }
    } else if risk < 1.0
        && (is_whole || solver.is_walled_in_nearby(riskiest))
        && solver.is_in_pocket(riskiest)
    {
        Verdict::ForcedGuess { risk, best: 0.0 }
    } else {
        Verdict::NeedlessGuess { risk }
    };
    Some(Judgement { cell: solver.known.lattice.cell(riskiest), verdict, safety: chances.safety })
}

/// What a count says of the cells that a move opens.
struct Chances {
    risks: Vec<f64>,
    /// The chance that all are safe.
    safety: f64,
    /// The lowest risk on the board, where no cell is provably safe.
    lowest: f64,
}

impl Chances {
    fn counted(solver: &mut Solver, sites: &[Site]) -> Option<Self> {
        let count = solver.count().ok().filter(|_| !solver.counter.was_tangled())?;
        solver.settle_certain(count);
        let counted = |site| solver.counter.frontier().find(|&(other, _)| other == site);
        let risks =
            risks(solver, sites, |site| counted(site).map_or(count.interior_chance, |(_, risk)| risk));
        let interior = (count.interior > 0).then_some(count.interior_chance);
        let lowest = solver.counter.frontier().map(|(_, risk)| risk).chain(interior).fold(1.0, f64::min);
        let mut chances = Self::independent(risks, lowest);
        if chances.risks.iter().filter(|&&risk| risk > 0.0).count() > 1 && chances.safety > 0.0 {
            chances.safety = solver.chance_all_safe(sites, count).unwrap_or(chances.safety);
        }
        Some(chances)
    }

    fn surveyed(solver: &Solver, survey: &Survey, sites: &[Site]) -> Self {
        let risks = risks(solver, sites, |site| survey.chance(&solver.known, site));
        Self::independent(risks, survey.lowest(&solver.known))
    }

    fn independent(risks: Vec<f64>, lowest: f64) -> Self {
        Self { safety: risks.iter().map(|risk| 1.0 - risk).product(), risks, lowest }
    }
}

fn risks(solver: &Solver, sites: &[Site], undecided: impl Fn(Site) -> f64) -> Vec<f64> {
    let risk = |&site: &Site| match solver.known.status(site) {
        Status::Unknown => undecided(site),
        status => f64::from(status == Status::Mine),
    };
    sites.iter().map(risk).collect()
}
