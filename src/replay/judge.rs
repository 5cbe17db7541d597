//! Weighs one move after another, at a cost that follows the moves and not the size of the board.

use super::Verdict;
use crate::rules::{Cell, Cover, Game, Rule};
use crate::solver::Assessor;

/// The budget, in counting steps: this much to begin with, and this much more for each move.
const FIRST_BUDGET: u64 = 20_000_000;
const BUDGET_PER_MOVE: u64 = 2_000;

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
    assessor: Option<Assessor>,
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
        if let Some(assessor) = &mut self.assessor {
            assessor.see(game.last_changed(), |cell| game.tile(cell).seen());
        }
    }

    /// Forgets all that was seen, since some of it has been undone.
    pub fn forget(&mut self) {
        self.assessor = None;
    }

    /// `None` if that would be too much work.
    fn weigh(&mut self, game: &Game, cells: &[Cell]) -> Option<Judgement> {
        self.moves += 1;
        let can_spend = self.spent < FIRST_BUDGET + BUDGET_PER_MOVE * self.moves;
        if self.assessor.is_none() && can_spend {
            self.assessor = Some(Assessor::new(&game.position()));
            self.spent += game.grid().area() as u64 / 2;
        }
        let assessor = self.assessor.as_mut()?;
        if assessor.is_safe_from_nearby(cells) {
            return Some(Judgement::without_risk(cells[0], Verdict::Safe));
        }
        if !can_spend {
            return None;
        }
        let work_before = assessor.work();
        let assessment = assessor.assess(cells, self.rule.is_some());
        self.spent += assessor.work() - work_before;
        let assessment = assessment?;
        Some(Judgement {
            cell: assessment.riskiest,
            verdict: Verdict::of(assessment.standing, self.rule),
            risk: assessment.risk,
            best: assessment.lowest_risk,
            safety: assessment.safety,
        })
    }
}
