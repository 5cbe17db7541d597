//! Judges the moves of a game one after another. The cost grows with the number of moves, and not with
//! the size of the board.

use super::Verdict;
use crate::rules::{Cell, Cover, Game, Rule};
use crate::solver::Assessor;

/// The work that judging a game may do at the outset, in the solver's counting steps. Moves that
/// would go over the budget are left unjudged. It is a round figure, as is the next.
const FIRST_BUDGET: u64 = 20_000_000;
/// How much the budget grows with each move.
const BUDGET_PER_MOVE: u64 = 2_000;

/// A verdict, and what it rests on.
pub(super) struct Judgement {
    /// The riskiest cell opened.
    pub cell: Cell,
    pub verdict: Verdict,
    /// The chance of a mine on that cell, before any fair or strict rule has its say.
    pub risk: f64,
    /// The lowest chance on the board.
    pub lowest_risk: f64,
    /// The chance that all the cells were safe.
    pub chance_all_safe: f64,
}

impl Judgement {
    /// A verdict for which no chances were worked out.
    pub fn without_risk(cell: Cell, verdict: Verdict) -> Self {
        Self { cell, verdict, risk: 0.0, lowest_risk: 0.0, chance_all_safe: 1.0 }
    }
}

/// Follows a game, and judges each move before it is made.
#[derive(Default)]
pub(super) struct Judge {
    rule: Option<Rule>,
    /// The cell that the board marks as safe.
    safe_start: Option<Cell>,
    /// Follows the game, so that most moves are shown safe with no count. An undo drops it.
    assessor: Option<Assessor>,
    /// How many moves the solver has been asked about.
    moves: u64,
    /// How much of the budget has been used.
    work_done: u64,
}

impl Judge {
    pub fn new(rule: Option<Rule>, safe_start: Option<Cell>) -> Self {
        Self { rule, safe_start, ..Self::default() }
    }

    /// Judges the move that is about to open `cells`: whether it is a first click, provably safe or a guess.
    ///
    /// A guess is forced if the player has no better choice, and needless otherwise. `cells` must not be
    /// empty.
    pub fn judge(&mut self, game: &Game, cells: &[Cell]) -> Judgement {
        let is_marked_start = self.safe_start.is_some_and(|start| cells == [start]);
        if !game.tile_counts().started() && (self.safe_start.is_none() || is_marked_start) {
            return Judgement::without_risk(cells[0], Verdict::First);
        }
        if is_marked_start {
            return Judgement::without_risk(cells[0], Verdict::Safe);
        }
        let Some(judgement) = self.ask_solver(game, cells) else {
            return Judgement::without_risk(cells[0], Verdict::Unjudged);
        };
        // While the marked start is unopened, the player has a safe move that the solver does not know of. So
        // a guess that it calls forced was really needless, and the lowest risk on the board was 0.
        let start_is_unopened = self.safe_start.is_some_and(|start| game.cover(start) != Cover::Open);
        if judgement.verdict == Verdict::Forced && start_is_unopened {
            return Judgement { verdict: Verdict::Needless, lowest_risk: 0.0, ..judgement };
        }
        judgement
    }

    /// Tells the solver about the cells that the last move opened.
    pub fn observe_last_move(&mut self, game: &Game) {
        if let Some(assessor) = &mut self.assessor {
            assessor.see(game.last_changed(), |cell| game.tile(cell).seen());
        }
    }

    /// Forgets all that was seen, since some of it has been undone.
    pub fn forget(&mut self) {
        self.assessor = None;
    }

    /// Asks the solver whether opening `cells` is provably safe, and how risky it is if not.
    ///
    /// The solver has a budget of work for the whole game, which grows with each move. Once that is used up,
    /// only a cheap check of the nearest numbers is made. `None` if the move could not be judged.
    fn ask_solver(&mut self, game: &Game, cells: &[Cell]) -> Option<Judgement> {
        self.moves += 1;
        let is_within_budget = self.work_done < FIRST_BUDGET + BUDGET_PER_MOVE * self.moves;
        if self.assessor.is_none() && is_within_budget {
            // The assessor is the solver that follows this game. Setting it up counts as work too.
            self.assessor = Some(Assessor::new(&game.position()));
            self.work_done += game.grid().area() as u64 / 2;
        }
        let assessor = self.assessor.as_mut()?;
        if assessor.is_safe_from_nearby(cells) {
            return Some(Judgement::without_risk(cells[0], Verdict::Safe));
        }
        if !is_within_budget {
            return None;
        }
        let work_before = assessor.work();
        let was_fair_or_strict = self.rule.is_some();
        let assessment = assessor.assess(cells, was_fair_or_strict);
        self.work_done += assessor.work() - work_before;
        let assessment = assessment?;
        Some(Judgement {
            cell: assessment.riskiest,
            verdict: Verdict::of(assessment.class, self.rule),
            risk: assessment.risk,
            lowest_risk: assessment.lowest_risk,
            chance_all_safe: assessment.safety,
        })
    }
}
