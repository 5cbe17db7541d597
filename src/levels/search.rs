//! Looks for mines, open tiles and silent tiles that make a shape into a level with a narrow path.
//!
//! It is simulated annealing. Every level that it passes through can be cleared by logic, and it moves toward
//! those of lower *cost*, which measures how far a level is from the aims.

use super::LogicLevel;
use super::draft::Draft;
use super::hints::is_explained;
use super::walk::{Limits, Logic, Walk, walk_within};
use crate::rng::SeededRng;

/// The mine count is only asked for among this many undecided tiles, which can be taken in at a glance.
const MOST_TILES_COUNTED: usize = 16;
/// With fewer mines left than this, the count is too obvious to be aimed at.
const FEWEST_MINES_COUNTED: usize = 2;
/// How many deals are tried for a first level. The first nearly always does.
const MOST_DEALS: usize = 200;

// The costs were set by trial on shapes of 50 to 170 tiles. Only their ratios matter.
/// For each stall, or step of three numbers or more, above or below the aim.
const COST_OF_A_STALL: f64 = 100.0;
/// For each step that needs the mine count, short of the aim. Such steps are rare, so one is held on to.
const COST_OF_A_COUNTING_STEP: f64 = 250.0;
/// For each open tile beyond the aim.
const COST_OF_AN_OPEN_TILE: f64 = 120.0;
/// For each safe tile beyond the aim, at any stall.
const COST_OF_A_WIDE_STALL: f64 = 30.0;
/// For each silent tile whose number would not have helped at any stall.
const COST_OF_AN_IDLE_SILENT_TILE: f64 = 10.0;
/// For each tile that the mean stall proves safe.
const COST_OF_WIDTH: f64 = 8.0;
/// For a level that is all one run, with no stall. Even runs cost least.
const COST_OF_UNEVEN_RUNS: f64 = 250.0;

/// A change that adds this much cost is kept about one time in three: at first, and by the end.
const FIRST_TEMPERATURE: f64 = 30.0;
const LAST_TEMPERATURE: f64 = 2.0;

/// What a search is to find.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aims {
    /// How many mines to add to the shape's own.
    pub mines: usize,
    /// How many silent tiles to add to the shape's own.
    pub silent: usize,
    pub stalls: u32,
    /// The most tiles that are open at the start, before blanks open more.
    pub most_open: usize,
    /// The most numbers that one step of a hint may read. It is never exceeded.
    pub most_numbers: usize,
    /// How many steps read three numbers or more, if that matters.
    pub hard_steps: Option<u32>,
    /// The fewest steps that need the mine count. If it is 0, none may.
    pub counting_steps: usize,
    /// The most tiles that any one stall proves safe, if that matters.
    pub widest: Option<usize>,
}

/// Why a search found nothing at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoLevel {
    #[error(
        "the shape has {free} free tiles, which is too few for {added} more mines and silent tiles, and a start"
    )]
    NoRoom { free: usize, added: usize },
    #[error("every deal either needs a guess among the tiles that the shape fixes, or leaves nothing to do")]
    NoDeal,
}

/// A level that logic clears, and how it does.
#[derive(Clone, Debug)]
pub(crate) struct FoundLevel {
    pub level: LogicLevel,
    pub walk: Walk,
}

#[derive(Clone)]
struct Candidate {
    draft: Draft,
    found: FoundLevel,
    cost: f64,
}

/// The level nearest to `aims` that is found in `tries` small changes. It never needs a guess, and every hint
/// along it gives its reasons.
pub(crate) fn search(shape: &LogicLevel, aims: &Aims, seed: u64, tries: u64) -> Result<FoundLevel, NoLevel> {
    let mut rng = SeededRng::new(seed);
    let mut best = first_candidate(shape, aims, &mut rng)?;
    let mut current = best.clone();
    for tried in 0..tries {
        let Some(next) = current.draft.changed(&mut rng).and_then(|draft| aims.judge(draft)) else {
            continue;
        };
        let progress = tried as f64 / tries as f64;
        let temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(progress);
        if rng.fraction() >= ((current.cost - next.cost) / temperature).exp() {
            continue;
        }
        // Hints are slow, so they are asked for only on a level that would be the best so far.
        if next.cost >= best.cost {
            current = next;
        } else if aims.is_explained(&next.found) {
            best = next.clone();
            current = next;
        } else if !aims.is_explained(&current.found) {
            current = best.clone();
        }
    }
    Ok(best.found)
}

/// A random deal, with as many tiles open as it takes for logic to clear it.
fn first_candidate(shape: &LogicLevel, aims: &Aims, rng: &mut SeededRng) -> Result<Candidate, NoLevel> {
    let empty = Draft::new(shape);
    let free = empty.free_count();
    let added = aims.mines.saturating_add(aims.silent);
    if added >= free {
        return Err(NoLevel::NoRoom { free, added });
    }
    // Two numbers always make a good hint, so harder steps are a last resort.
    for limits in [Limits { logic: Logic::TwoNumbers, counting_among: 0 }, aims.limits()] {
        for _ in 0..MOST_DEALS {
            let mut draft = empty.clone();
            draft.deal(aims.mines, aims.silent, rng);
            if draft.open_until_solvable(limits, rng).is_some()
                && let Some(candidate) = aims.judge(draft)
                && aims.is_explained(&candidate.found)
            {
                return Ok(candidate);
            }
        }
    }
    Err(NoLevel::NoDeal)
}

impl Aims {
    fn limits(&self) -> Limits {
        let only_two_numbers = self.most_numbers <= 2 || self.hard_steps == Some(0);
        Limits {
            logic: if only_two_numbers { Logic::TwoNumbers } else { Logic::Supposition },
            counting_among: if self.counting_steps > 0 { MOST_TILES_COUNTED } else { 0 },
        }
    }

    fn is_explained(&self, found: &FoundLevel) -> bool {
        is_explained(&found.level, &found.walk, self.most_numbers)
    }

    /// Walks `draft` and works out its cost. `None` if it needs a guess or too hard a step, or if the start
    /// leaves nothing to do.
    fn judge(&self, draft: Draft) -> Option<Candidate> {
        let level = draft.level();
        let walk = walk_within(&level, self.limits()).ok()?;
        if walk.shown_at_start == walk.opened.len() {
            return None;
        }
        let found = FoundLevel { level, walk };
        let missed: f64 = self.misses(&found).iter().map(|miss| miss.by as f64 * miss.cost_of_each).sum();
        Some(Candidate { cost: missed + cost_of_dullness(&found), draft, found })
    }

    /// The names of the aims that `found` does not meet.
    pub fn missed_by(&self, found: &FoundLevel) -> Vec<&'static str> {
        self.misses(found).iter().filter(|miss| miss.by > 0).map(|miss| miss.aim).collect()
    }

    fn misses(&self, FoundLevel { level, walk }: &FoundLevel) -> [Miss; 5] {
        let stalls = walk.stalls.abs_diff(self.stalls) as usize;
        let hard = self.hard_steps.map_or(0, |aim| walk.steps_of_several_numbers().abs_diff(aim)) as usize;
        let counted = walk.counting_steps().filter(|&mines_left| mines_left >= FEWEST_MINES_COUNTED).count();
        let counting = self.counting_steps.saturating_sub(counted);
        let open = level.open.len().saturating_sub(self.most_open);
        let widest = self.widest.unwrap_or(usize::MAX);
        let wide = walk.each_stall.iter().map(|stall| stall.safe.saturating_sub(widest)).sum();
        [
            Miss { aim: "stalls", by: stalls, cost_of_each: COST_OF_A_STALL },
            Miss { aim: "hard", by: hard, cost_of_each: COST_OF_A_STALL },
            Miss { aim: "counting", by: counting, cost_of_each: COST_OF_A_COUNTING_STEP },
            Miss { aim: "open", by: open, cost_of_each: COST_OF_AN_OPEN_TILE },
            Miss { aim: "widest", by: wide, cost_of_each: COST_OF_A_WIDE_STALL },
        ]
    }
}

/// How far a level is from one aim.
struct Miss {
    aim: &'static str,
    by: usize,
    cost_of_each: f64,
}

/// The cost that chooses among levels that meet the aims. It favours stalls that are evenly spread and prove
/// few tiles, and silent tiles that matter.
fn cost_of_dullness(found: &FoundLevel) -> f64 {
    let walk = &found.walk;
    let share_of_level = |run: usize| run as f64 / walk.opened.len() as f64;
    let unevenness: f64 = walk.runs().into_iter().map(|run| share_of_level(run).powi(2)).sum();
    let proved: usize = walk.each_stall.iter().map(|stall| stall.safe).sum();
    let mean_width = proved as f64 / f64::from(walk.stalls.max(1));
    unevenness * COST_OF_UNEVEN_RUNS
        + mean_width * COST_OF_WIDTH
        + idle_silent_tiles(found) as f64 * COST_OF_AN_IDLE_SILENT_TILE
}

/// How many silent tiles are never open beside a hidden safe tile at a stall, where a number would be missed.
fn idle_silent_tiles(FoundLevel { level, walk }: &FoundLevel) -> usize {
    let grid = level.layout.grid();
    let mut stalls_before_open = vec![0; grid.area()];
    for (place, &cell) in walk.opened.iter().enumerate() {
        stalls_before_open[grid.index(cell)] = walk.each_stall.partition_point(|stall| stall.opened <= place);
    }
    let stalls_before = |cell| stalls_before_open[grid.index(cell)];
    let is_idle = |&cell: &_| grid.neighbours(cell).all(|near| stalls_before(near) <= stalls_before(cell));
    level.layout.silent_tiles().filter(is_idle).count()
}
