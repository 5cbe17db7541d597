//! Weighs one move after another, at a cost that follows the moves and not the size of the board.

use super::Verdict;
use crate::rules::{Cell, Cover, Game, Rule};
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
    /// The chance of a mine on that cell, with no rule.
    pub risk: f64,
    /// The lowest chance on the board.
    pub best: f64,
    /// The chance that all the cells were safe.
    pub safety: f64,
}

impl Judgement {
    pub fn without_risk(cell: Cell, verdict: Verdict) -> Self {
        Self { cell, verdict, risk: 0.0, best: 0.0, safety: 1.0 }
    }
}

#[derive(Default)]
pub(super) struct Judge {
    rule: Option<Rule>,
    /// The cell that the board marks as safe.
    start: Option<Cell>,
    /// Follows the game, so that most moves are shown safe with no count. An undo drops it.
    solver: Option<Solver>,
    survey: Option<Survey>,
    moves: u64,
    spent: u64,
}

impl Judge {
    pub fn new(rule: Option<Rule>, start: Option<Cell>) -> Self {
        Self { rule, start, ..Self::default() }
    }

    /// Judges opening `cells`, of which there is at least one.
    pub fn judge(&mut self, game: &Game, cells: &[Cell]) -> Judgement {
        let is_start = self.start.map(|start| cells == [start]);
        let plainly = |verdict| Judgement::without_risk(cells[0], verdict);
        match (game.tally().started(), is_start) {
            (false, None | Some(true)) => plainly(Verdict::First),
            (true, Some(true)) => plainly(Verdict::Safe),
            _ => self.weigh(game, cells).map_or(plainly(Verdict::Unjudged), |judgement| {
                // Under a rule the doubt goes to the player, and the mark counts for nothing.
                let had_a_start = self.start.is_some_and(|start| game.cover(start) != Cover::Open);
                match judgement.verdict {
                    Verdict::Forced if had_a_start => {
                        Judgement { verdict: Verdict::Needless, best: 0.0, ..judgement }
                    }
                    _ => judgement,
                }
            }),
        }
    }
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

    /// `None` if that would be too much work.
    fn weigh(&mut self, game: &Game, cells: &[Cell]) -> Option<Judgement> {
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
        let judgement = weigh_by_counting(solver, &mut self.survey, &sites, self.rule);
        self.spent += solver.counter.work - work;
        judgement
    }
}

fn weigh_by_counting(
    solver: &mut Solver,
    survey: &mut Option<Survey>,
    sites: &[Site],
    rule: Option<Rule>,
) -> Option<Judgement> {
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
    let standing = match rule {
        _ if risk == 0.0 => Standing::Safe,
        // The referee counted the whole board.
        Some(_) if !is_whole => solver.standing(sites)?,
        _ => solver
            .standing_once_counted(sites, |solver, site| is_whole || solver.is_walled_in_nearby(site))?,
    };
    Some(Judgement {
        cell: solver.known.lattice.cell(riskiest),
        verdict: Verdict::of(standing, rule),
        risk,
        best: if solver.known.has_safe() { 0.0 } else { chances.lowest },
        safety: chances.safety,
    })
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
