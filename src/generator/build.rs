//! Builds a board to order, where dealing until one happens to fit would take too long.
//!
//! It [plants](super::plant) the pattern, [steers](super::steer) the 3BV into its range, and then repairs the
//! board so that it needs no guess. Repairs change the 3BV a little, so the last two take turns.

use super::draft::Draft;
use super::no_guess::NoGuessSearch;
use super::plant::Planter;
use super::steer::{Steered, Steering, bbbv_of};
use super::work;
use crate::rng::SeededRng;
use crate::rules::{BbbvRange, BoardSpec, Cell, Grade, Layout, Mode, Pattern};
use crate::step::Step;

/// A draft is thrown away once repairs have taken its 3BV out of the range this many times.
const MOST_MISSES: u32 = 100;
/// Where only a grade of logic is asked for, a pattern of that grade is planted in every draft but one in
/// this many. It ensures the grade, but may rule out the 3BV.
const DRAFTS_PER_UNPLANTED: u64 = 2;

enum Stage {
    Planting,
    Steering(Draft, Steering),
    Repairing(Draft, Box<NoGuessSearch>),
}

pub(super) struct Builder {
    wanted: BoardSpec,
    start: Cell,
    rng: SeededRng,
    planter: Option<Planter>,
    stage: Stage,
    drafts: u64,
    /// How many times repairs have taken this draft's 3BV out of the range.
    misses: u32,
    /// The work of all but the planter and the present stage.
    work: u64,
}

impl Builder {
    /// `dealt` is a board that has all that is `wanted` but its 3BV, if there is one to begin from.
    pub fn new(wanted: BoardSpec, start: Cell, rng: SeededRng, dealt: Option<Layout>) -> Self {
        let pattern = wanted.required_pattern().or(wanted.grade().map(common_pattern_of));
        let planter = pattern.and_then(|pattern| Planter::new(pattern, wanted, start));
        let mut builder =
            Self { wanted, start, rng, planter, stage: Stage::Planting, drafts: 0, misses: 0, work: 0 };
        if let Some(layout) = dealt
            && let Some(range) = wanted.bbbv()
        {
            builder.steer(Draft::from_dealt(wanted, start, layout), range);
        }
        builder
    }

    pub fn work(&self) -> u64 {
        self.work + self.stage.work() + self.planter.as_ref().map_or(0, Planter::work)
    }

    /// Whether it is making its first draft need no guess, which on a huge, dense board is slow in itself.
    pub fn is_on_first_repair(&self) -> bool {
        self.drafts == 1 && self.misses == 0 && matches!(self.stage, Stage::Repairing(..))
    }

    /// Takes one step. Now and then it gives a board that has the mode, the grade and the 3BV that are wanted,
    /// and very likely the pattern.
    pub fn step(&mut self) -> Option<Layout> {
        match &mut self.stage {
            Stage::Planting => self.try_to_begin_a_draft(),
            Stage::Steering(draft, steering) => match steering.step(draft, &mut self.rng) {
                Steered::NotYet => {}
                Steered::GaveUp => _ = self.end_stage(),
                Steered::InRange => {
                    let draft = self.end_stage()?;
                    if self.wanted.mode() != Mode::NoGuess {
                        return Some(draft.layout);
                    }
                    self.repair(draft);
                }
            },
            Stage::Repairing(_, search) => {
                if let Step::Done(result) = search.step() {
                    let draft = self.end_stage()?;
                    return self.check_repaired(Draft { layout: result.ok()?, ..draft });
                }
            }
        }
        None
    }

    /// Goes back to planting, and gives the draft that was being worked on.
    fn end_stage(&mut self) -> Option<Draft> {
        self.work += self.stage.work();
        match std::mem::replace(&mut self.stage, Stage::Planting) {
            Stage::Planting => None,
            Stage::Steering(draft, _) | Stage::Repairing(draft, _) => Some(draft),
        }
    }

    fn try_to_begin_a_draft(&mut self) {
        let may_go_unplanted = self.wanted.required_pattern().is_none()
            && self.wanted.bbbv().is_some()
            && self.drafts.is_multiple_of(DRAFTS_PER_UNPLANTED);
        let mut planted = Vec::new();
        if !may_go_unplanted && let Some(planter) = &mut self.planter {
            match planter.step(&mut self.rng) {
                Some(cells) => planted = cells,
                // A pattern that is only there for its grade is not worth waiting for on a tiny board.
                None if self.wanted.required_pattern().is_none() && planter.is_whole_board() => {}
                None => return,
            }
        }
        self.drafts += 1;
        self.misses = 0;
        self.work +=
            work::deal(self.wanted.grid(), self.wanted.mines()) + work::setting_up(self.wanted.grid());
        let Some(draft) = Draft::new(self.wanted, self.start, &planted, &mut self.rng) else { return };
        match self.wanted.bbbv() {
            Some(range) => self.steer(draft, range),
            None => self.repair(draft),
        }
    }

    fn steer(&mut self, draft: Draft, range: BbbvRange) {
        let steering = Steering::new(&draft, range);
        self.stage = Stage::Steering(draft, steering);
    }

    fn repair(&mut self, draft: Draft) {
        self.work += work::setting_up(draft.grid());
        let seed = self.rng.below(u32::MAX as usize) as u64;
        let search = NoGuessSearch::repairing(self.wanted, self.start, &draft, seed);
        self.stage = Stage::Repairing(draft, Box::new(search));
    }

    /// Gives the layout of a `draft` that needs no guess, if its 3BV is still in range. Otherwise it is steered
    /// again.
    fn check_repaired(&mut self, draft: Draft) -> Option<Layout> {
        let Some(BbbvRange { least, most }) = self.wanted.bbbv() else { return Some(draft.layout) };
        self.work += work::bbbv(draft.grid());
        let bbbv = bbbv_of(&draft.layout);
        let miss = bbbv.abs_diff(bbbv.clamp(least, most));
        if miss == 0 {
            return Some(draft.layout);
        }
        self.misses += 1;
        if self.misses < MOST_MISSES {
            // The next repairs may push it out again, so it aims that much farther in.
            let inset = miss.min((most - least) / 2);
            self.steer(draft, BbbvRange { least: least + inset, most: most - inset });
        }
        None
    }
}

impl Stage {
    fn work(&self) -> u64 {
        match self {
            Self::Planting => 0,
            Self::Steering(_, steering) => steering.work,
            Self::Repairing(_, search) => search.work(),
        }
    }
}

/// A pattern of this `grade` that is quick to plant.
fn common_pattern_of(grade: Grade) -> Pattern {
    match grade {
        Grade::Easy => Pattern::OneNumber,
        Grade::Medium => Pattern::OneOne,
        Grade::Hard => Pattern::Chain,
    }
}
