//! Plays a level by logic alone, to measure how hard it is or to find where it needs a guess.
//!
//! It is played twice. The first pass always takes the easiest step, as a person does, and finds the *hard
//! steps*: those that one or two numbers cannot make. The second opens all that can be proved whenever one
//! number is not enough, and so counts the *stalls*.
//!
//! The daily level is chosen by these measures, so a change to what they mean would change it.

use super::LogicLevel;
use crate::rules::tile::TileState;
use crate::rules::{Cell, Cover, Game, Grade, Position, Seen};
use crate::solver::Solver;

/// How a level is cleared by logic.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Walk {
    /// How many times one number at a time is not enough, if all that can be proved safe is opened each time.
    pub stalls: u32,
    /// Every safe tile, in the order in which it was opened. Those that show at the start come first.
    pub(crate) opened: Vec<Cell>,
    /// How many tiles show at the start.
    pub(crate) shown_at_start: usize,
    pub(crate) each_stall: Vec<Stall>,
    pub(crate) hard_steps: Vec<HardStep>,
}

/// A point at which one number is not enough.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stall {
    /// How many tiles are open.
    pub opened: usize,
    /// How many more can be proved safe.
    pub safe: usize,
}

/// A step that one or two numbers cannot make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HardStep {
    /// It reads three numbers or more.
    SeveralNumbers,
    /// It needs the mine count, with this many mines still to find.
    MineCount { mines_left: usize },
}

/// Where logic runs out, on a level that cannot be cleared without a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NeedsGuess {
    /// The level, with every tile open that can be proved safe.
    pub position: Position,
    /// The hidden tiles that are proved neither safe nor mines, in reading order.
    pub undecided: Vec<Cell>,
    /// False if the position was too much work to count, so that some tile may be safe after all.
    pub is_proved: bool,
}

/// How much may be asked of the numbers alone. Each allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Logic {
    /// Comparing two numbers.
    TwoNumbers,
    /// Supposing that a tile is a mine, and following that one number at a time to a contradiction.
    Supposition,
    /// Any proof.
    Any,
}

/// The hardest steps that a level may need.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub logic: Logic,
    /// The mine count may be needed once no more than this many tiles are undecided.
    pub counting_among: usize,
}

/// Clears `level` by logic alone, and says how hard that was. It fails where the level needs a guess.
pub fn walk(level: &LogicLevel) -> Result<Walk, NeedsGuess> {
    walk_within(level, Limits { logic: Logic::Any, counting_among: usize::MAX })
}

/// The same as [`walk`], but a step beyond `limits` counts as a guess.
pub(crate) fn walk_within(level: &LogicLevel, limits: Limits) -> Result<Walk, NeedsGuess> {
    let start = level.start();
    let hard_steps = find_hard_steps(&start, limits)?;

    let mut player = Player::new(&start);
    let shown_at_start = player.opened.len();
    let mut each_stall = Vec::new();
    while !player.clear_with(Grade::Easy) {
        let safe = player.solver.prove_everything();
        if safe.is_empty() {
            return Err(player.stuck());
        }
        each_stall.push(Stall { opened: player.opened.len(), safe: safe.len() });
        player.open_all(&safe);
    }
    Ok(Walk {
        stalls: each_stall.len() as u32,
        opened: player.opened,
        shown_at_start,
        each_stall,
        hard_steps,
    })
}

/// Clears the level by the easiest steps, and lists those that take more than two numbers.
fn find_hard_steps(start: &Game, limits: Limits) -> Result<Vec<HardStep>, NeedsGuess> {
    let mut player = Player::new(start);
    let mut hard_steps = Vec::new();
    while !player.clear_with(Grade::Medium) {
        let Some((step, safe)) = easiest_hard_step(&mut player.solver, limits) else {
            return Err(player.stuck());
        };
        hard_steps.push(step);
        player.open_all(&safe);
    }
    Ok(hard_steps)
}

/// The easiest step within `limits` where two numbers prove no more, and the tiles that it proves safe.
fn easiest_hard_step(solver: &mut Solver, limits: Limits) -> Option<(HardStep, Vec<Cell>)> {
    let may_count = solver.undecided_count() <= limits.counting_among;
    if limits.logic == Logic::TwoNumbers && !may_count {
        return None;
    }
    let safe = solver.safe_without_total();
    if safe.is_empty() {
        let step = HardStep::MineCount { mines_left: solver.mines_left() };
        let safe = if may_count { solver.prove_everything() } else { Vec::new() };
        return (!safe.is_empty()).then_some((step, safe));
    }
    let by_supposition: Vec<_> =
        safe.iter().copied().filter(|&cell| solver.is_safe_by_supposition(cell)).collect();
    let (logic, safe) =
        if by_supposition.is_empty() { (Logic::Any, safe) } else { (Logic::Supposition, by_supposition) };
    (logic <= limits.logic).then_some((HardStep::SeveralNumbers, safe))
}

impl Walk {
    /// How many tiles are opened before the first stall, between each stall and the next, and after the last.
    /// The first run includes the tiles that show at the start.
    pub(crate) fn runs(&self) -> Vec<usize> {
        let mut runs = Vec::new();
        let mut before = 0;
        for stall in &self.each_stall {
            runs.push(stall.opened - before);
            before = stall.opened;
        }
        runs.push(self.opened.len() - before);
        runs
    }

    /// What the player sees at `stall`. `start` is the level as it begins.
    pub(crate) fn position_at(&self, start: &Game, stall: Stall) -> Position {
        position_with_open(start, &self.opened[..stall.opened])
    }

    /// How many hard steps read three numbers or more.
    pub(crate) fn steps_of_several_numbers(&self) -> u32 {
        self.hard_steps.iter().filter(|&&step| step == HardStep::SeveralNumbers).count() as u32
    }

    /// For each step that needs the mine count, how many mines are still to find.
    pub(crate) fn counting_steps(&self) -> impl Iterator<Item = usize> {
        self.hard_steps.iter().filter_map(|&step| match step {
            HardStep::MineCount { mines_left } => Some(mines_left),
            HardStep::SeveralNumbers => None,
        })
    }
}

/// The solver, playing a level. It is told what a tile shows only once that tile is opened.
pub(super) struct Player<'a> {
    start: &'a Game,
    solver: Solver,
    /// The tiles that are open, in the order in which they were opened.
    pub opened: Vec<Cell>,
}

impl<'a> Player<'a> {
    pub fn new(start: &'a Game) -> Self {
        let position = start.position();
        let is_open = |&cell: &Cell| matches!(position.get(cell), Seen::Open(_) | Seen::Silent);
        Self { start, solver: Solver::new(&position), opened: start.grid().cells().filter(is_open).collect() }
    }

    /// Opens all that logic no harder than `grade` proves safe, and says whether that cleared the level.
    pub fn clear_with(&mut self, grade: Grade) -> bool {
        while let Some(cell) = self.solver.next_safe(grade) {
            self.open_all(&[cell]);
        }
        self.opened.len() >= self.start.tile_counts().safe as usize
    }

    /// Opens `cells`, which must be safe and hidden.
    pub fn open_all(&mut self, cells: &[Cell]) {
        self.solver.see(cells.iter().copied(), |cell| seen_once_open(self.start, cell));
        self.opened.extend(cells);
    }

    pub fn position(&self) -> Position {
        position_with_open(self.start, &self.opened)
    }

    fn stuck(&self) -> NeedsGuess {
        NeedsGuess {
            position: self.position(),
            undecided: self.solver.undecided(),
            is_proved: !self.solver.gave_up(),
        }
    }
}

fn seen_once_open(game: &Game, cell: Cell) -> Seen {
    TileState { cover: Cover::Open, ..game.tile(cell) }.seen()
}

fn position_with_open(start: &Game, cells: &[Cell]) -> Position {
    let mut position = start.position();
    for &cell in cells {
        position.set(cell, seen_once_open(start, cell));
    }
    position
}
