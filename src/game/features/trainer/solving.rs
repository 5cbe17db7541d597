//! The puzzle on the board: judging each tile picked, scoring the answer, and moving on.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::book::mean_time;
use super::record::PlayerProgress;
use crate::game::assets::{Cue, PlaySound};
use crate::game::board::{
    Activity, Aimed, BoardChanged, BoardCommands, Current, GameKey, Helped, Leave, PlayTime, Session, Stake,
    Tiles,
};
use crate::game::features::coach::Hindsight;
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Alarm, Announce, Dice, Notice, Phase, WallClock};
use crate::game::ui::Screen;
use crate::game::view::{FoundSafe, Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Cover, Layout, Move};
use crate::solver::Pattern;
use crate::training::{Answer, Attempt, Exercise, Puzzle, Reply, Run};

/// In a rush, how long the last tick is in sight before the next puzzle. The clock is held meanwhile.
const PAUSE_WHEN_SOLVED: Duration = Duration::from_millis(550);

const PUZZLE: Activity = Activity {
    takes_moves: true,
    is_timed: true,
    can_pause: true,
    is_exercise: true,
    keys: &[GameKey::Undo, GameKey::Pause, GameKey::Hint, GameKey::Odds, GameKey::Pencil],
    ..Activity::of::<Solving>()
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |train: On<Train>, player: Res<PlayerProgress>, mut dice: ResMut<Dice>, mut commands: Commands| {
            deal(Carried::new(train.0, Vec::new(), &player), &player, dice.roll(), &mut commands)
        },
    )
    .add_observer(deal_next)
    .add_observer(try_misses)
    .add_observer(begin_own_loss)
    .add_observer(judge)
    .add_observer(report_left_rush)
    .add_observer(|_: On<Helped>, mut solving: Current<&mut Solving>, mut scorer: Scorer| {
        solving.refutation = None;
        scorer.score(&mut solving, false);
    })
    .add_observer(|_: On<TryAgain>, mut solving: Current<&mut Solving>| solving.refutation = None)
    .add_systems(Update, (follow_flags, (follow_clock, name_stake).chain()).in_set(Phase::React));
}

/// Begins a sitting.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Train(pub Exercise);

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NextPuzzle;

/// Begins a sitting of the puzzles that were missed in this one.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TryMisses;

/// Takes the layout that answered a wrong click off the board.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TryAgain;

/// Sets the position before the move that lost the player's game.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SolveOwnLoss;

#[derive(Component)]
#[require(FoundSafe, Stake)]
pub(crate) struct Solving {
    pub attempt: Attempt,
    pub(super) pattern: Option<Pattern>,
    /// `None` for the player's own loss, which their games have counted already.
    pub(super) sitting: Option<Sitting>,
    pub(super) refutation: Option<Refutation>,
    /// Whether there has been a wrong click, or help.
    pub(super) is_missed: bool,
    solved_at: Option<Duration>,
}

/// The answer to a wrong click.
pub(super) struct Refutation {
    pub cell: Cell,
    /// It has a mine on the cell. `None` if finding one was too much work.
    pub layout: Option<Layout>,
}

#[derive(Deref, DerefMut)]
pub(super) struct Sitting {
    #[deref]
    carried: Carried,
    pub puzzle: Puzzle,
    /// The time that this puzzle took, once it has been scored.
    answered_ms: Option<u32>,
    /// There is no further puzzle.
    pub is_over: bool,
}

/// What goes from one puzzle of a sitting to the next.
#[derive(Clone)]
pub(super) struct Carried {
    pub run: Run,
    /// The latest answer, which may be to the puzzle before.
    pub latest: Option<Scored>,
    /// The best rush from before this sitting.
    pub best_rush: u32,
    pub misses: Vec<Puzzle>,
    /// Puzzles that are set already, the next one last.
    waiting: Vec<Puzzle>,
}

impl Carried {
    fn new(exercise: Exercise, waiting: Vec<Puzzle>, player: &PlayerProgress) -> Self {
        Self {
            run: Run::new(exercise),
            latest: None,
            best_rush: player.best_rush,
            misses: Vec::new(),
            waiting,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub answer: Answer,
    pub rating_change: i64,
}

impl Sitting {
    /// The time on this puzzle. The board's timer runs on from the time spent on those before.
    pub fn puzzle_ms(&self, time: &PlayTime) -> u32 {
        self.answered_ms.unwrap_or(time.ms().saturating_sub(self.run.spent_ms()))
    }

    fn elapsed_ms(&self, time: &PlayTime) -> u32 {
        if self.answered_ms.is_some() { self.run.spent_ms() } else { time.ms() }
    }

    /// In a rush, the time left.
    pub fn ms_left(&self, time: &PlayTime) -> Option<u32> {
        self.run.ms_left(self.elapsed_ms(time))
    }

    pub fn is_rush(&self) -> bool {
        self.run.exercise == Exercise::Rush
    }

    pub fn is_rated(&self) -> bool {
        self.run.exercise == Exercise::Puzzles
    }

    pub fn is_best_rush(&self) -> bool {
        self.is_rush() && self.run.tally.found() > self.best_rush
    }

    /// Why it ended.
    pub fn ending(&self) -> Phrase {
        match self.run.mistakes_left() {
            None => phrase!("drill-over"),
            Some(0) => phrase!("rush-out-of-mistakes"),
            Some(_) => phrase!("rush-out-of-time"),
        }
    }

    pub fn final_score(&self) -> Phrase {
        let (tally, score) = (self.run.tally, self.run.tally.found());
        if !self.is_rush() {
            return mean_time(tally)
                .into_iter()
                .fold(phrase!("drill-solved", solved = score, count = tally.seen), labels::pair);
        }
        let result = phrase!("rush-result", score = score, best = score.max(self.best_rush));
        if self.is_best_rush() { labels::pair(result, phrase!("personal-best")) } else { result }
    }
}

impl Solving {
    fn new(attempt: Attempt, pattern: Option<Pattern>, sitting: Option<Sitting>) -> Self {
        Self { attempt, pattern, sitting, refutation: None, is_missed: false, solved_at: None }
    }

    fn start(self, commands: &mut Commands) {
        let spent_ms = self.sitting.as_ref().map_or(0, |sitting| sitting.run.spent_ms());
        commands.trigger(Announce(self.message()));
        let session = Session::showing(self.attempt.position().clone()).after(Vec::new(), spent_ms);
        commands.begin(session.for_activity(PUZZLE), self);
    }

    /// The sitting, while help would count against the player: until the puzzle has been scored.
    pub(super) fn unscored(&self) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|sitting| sitting.answered_ms.is_none() && !sitting.is_over)
    }

    /// What to do, or what has just happened.
    pub(super) fn message(&self) -> Phrase {
        let left = self.attempt.left();
        match &self.refutation {
            Some(Refutation { cell, .. }) if self.attempt.is_mine(*cell) => phrase!("puzzle-mine"),
            Some(Refutation { layout: Some(_), .. }) => phrase!("puzzle-refuted"),
            Some(Refutation { layout: None, .. }) => phrase!("puzzle-unproved"),
            None if left == 0 => phrase!("puzzle-solved"),
            None if self.sitting.is_none() => phrase!("puzzle-own-task"),
            None if self.attempt.ticked().is_empty() => phrase!("puzzle-task", count = left),
            None => phrase!("puzzle-more", left = left),
        }
    }
}

fn deal(mut carried: Carried, player: &PlayerProgress, seed: u64, commands: &mut Commands) {
    let puzzle = carried.waiting.pop().or_else(|| carried.run.next_puzzle(player, seed));
    let Some((attempt, puzzle)) = puzzle.as_ref().and_then(Attempt::at).zip(puzzle) else {
        return commands.trigger(Notice::Problem(phrase!("puzzle-not-made")));
    };
    let pattern = puzzle.pattern;
    let sitting = Sitting { carried, puzzle, answered_ms: None, is_over: false };
    Solving::new(attempt, Some(pattern), Some(sitting)).start(commands);
}

fn deal_next(
    _: On<NextPuzzle>,
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if let Some(sitting) = solving.sitting.as_ref().filter(|sitting| !sitting.is_over) {
        deal(sitting.carried.clone(), &player, dice.roll(), &mut commands);
    }
}

/// A rush that is left before its end has no card for its result, so a notice gives it.
fn report_left_rush(ended: On<Remove, Solving>, puzzles: Query<(Entity, &Solving)>, mut commands: Commands) {
    let Ok((_, Solving { sitting: Some(sitting), .. })) = puzzles.get(ended.entity) else { return };
    // A puzzle also ends when the next of its run takes its place.
    let goes_on = puzzles.iter().any(|(entity, next)| {
        entity != ended.entity && next.sitting.as_ref().is_some_and(|next| next.run == sitting.run)
    });
    if sitting.is_rush() && sitting.run.tally.seen > 0 && !sitting.is_over && !goes_on {
        commands.trigger(Notice::Lasting(labels::pair(phrase!("rush"), sitting.final_score())));
    }
}

fn name_stake(solving: Current<&Solving>, mut stake: Current<&mut Stake>) {
    let cost = |sitting: &Sitting| {
        if sitting.is_rated() { phrase!("costs-rating") } else { phrase!("costs-a-miss") }
    };
    stake.set_if_neq(Stake(solving.unscored().map(cost)));
}

fn try_misses(
    _: On<TryMisses>,
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let misses: Vec<_> =
        solving.sitting.iter().flat_map(|sitting| sitting.misses.iter().rev().cloned()).collect();
    deal(Carried::new(Exercise::Misses(misses.len() as u32), misses, &player), &player, 0, &mut commands);
}

fn begin_own_loss(_: On<SolveOwnLoss>, hindsight: Current<&Hindsight>, mut commands: Commands) {
    if let Some((mistake, attempt)) = hindsight.mistake.zip(Attempt::from_game(hindsight.position.clone())) {
        // Leaving the puzzle goes back to the game, and not to its answer.
        commands.trigger(Leave);
        Solving::new(attempt, mistake.pattern, None).start(&mut commands);
        let cell = mistake.cell;
        commands.queue(move |world: &mut World| world.resource_mut::<Viewport>().reveal(cell));
    }
}

#[derive(SystemParam)]
struct Scorer<'w> {
    time: PlayTime<'w>,
    player: ResMut<'w, PlayerProgress>,
    storage: Res<'w, StorageQueue>,
}

impl Scorer<'_> {
    /// Only the first answer to a puzzle counts.
    fn score(&mut self, solving: &mut Solving, solved: bool) {
        solving.is_missed |= !solved && solving.solved_at.is_none();
        let Some(sitting) = &mut solving.sitting else { return };
        if sitting.answered_ms.is_some() || sitting.ms_left(&self.time) == Some(0) {
            return;
        }
        let ms = sitting.puzzle_ms(&self.time);
        let (answer, before) =
            (sitting.carried.run.answer(&sitting.puzzle, solved, ms), self.player.rating());
        if !matches!(sitting.run.exercise, Exercise::Misses(_)) {
            self.player.record(answer, &self.storage);
        }
        sitting.carried.misses.extend((!solved && answer.rated.is_none()).then(|| sitting.puzzle.clone()));
        sitting.answered_ms = Some(ms);
        sitting.latest =
            Some(Scored { answer, rating_change: i64::from(self.player.rating()) - i64::from(before) });
    }
}

fn judge(
    aimed: On<Aimed>,
    mut solving: Current<&mut Solving>,
    mut found: Current<&mut FoundSafe>,
    clock: Res<WallClock>,
    mut scorer: Scorer,
    mut commands: Commands,
) {
    let mut last = None;
    for cell in solving.attempt.wrong_first(&aimed.0) {
        let Some(reply) = solving.attempt.open(cell) else { continue };
        last = Some((cell, reply));
        if reply == Reply::Wrong {
            break;
        }
        found.0.push(cell);
    }
    let Some((cell, reply)) = last else { return };
    if solving.refutation.as_ref().is_some_and(|refutation| refutation.cell == cell) {
        // The answer to that very tile is on show.
        return;
    }
    solving.refutation = None;
    let cue = match reply {
        Reply::Ticked => Cue::Open,
        Reply::Solved => {
            solving.solved_at = Some(clock.now);
            scorer.score(&mut solving, true);
            Cue::Cascade
        }
        Reply::Wrong => {
            solving.refutation = Some(Refutation { cell, layout: solving.attempt.counter_example(cell) });
            scorer.score(&mut solving, false);
            Cue::Lose
        }
    };
    commands.trigger(PlaySound(cue));
    commands.trigger(Announce(labels::place(cell)));
    commands.trigger(Announce(solving.message()));
    if let Some(Refutation { cell, layout: Some(layout) }) = &solving.refutation {
        commands.trigger(Announce(describe_near(*cell, layout)));
    }
}

/// The part of a layout that matters, for a player who cannot see it.
fn describe_near(cell: Cell, layout: &Layout) -> Phrase {
    let near = layout.grid().within(cell, 2).filter(|&near| layout.is_mine(near));
    let places = near.map(labels::place).reduce(labels::pair).unwrap_or(labels::place(cell));
    phrase!("say-layout", places = places)
}

fn follow_flags(
    mut changes: MessageReader<BoardChanged>,
    mut solving: Current<&mut Solving>,
    tiles: Tiles,
    mut commands: Commands,
) {
    // The layout hides the player's flags.
    if changes.read().filter(|change| **change != BoardChanged::Replaced).count() > 0 {
        solving.refutation = None;
    }
    // A flag under a tick could not be seen, and would mislead a chord.
    for &cell in solving.attempt.ticked().iter().filter(|&&cell| tiles.state(cell).cover != Cover::Hidden) {
        commands.request(Move::Flag(cell));
    }
}

fn follow_clock(
    mut solving: Current<&mut Solving>,
    time: PlayTime,
    clock: Res<WallClock>,
    screen: Res<State<Screen>>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let solved_at = solving.solved_at;
    let Some(sitting) = solving.sitting.as_mut().filter(|sitting| !sitting.is_over) else { return };
    if sitting.run.is_over(sitting.elapsed_ms(&time)) {
        sitting.is_over = true;
        commands.trigger(Announce(sitting.ending()));
        commands.trigger(Announce(sitting.final_score()));
        if sitting.is_best_rush() {
            commands.trigger(PlaySound(Cue::Win));
        }
    } else if sitting.is_rush() && solved_at.is_some_and(|at| alarm.has_passed(at + PAUSE_WHEN_SOLVED, &clock))
        // A new board would close the sheet.
        && *screen.get() == Screen::MAIN
    {
        commands.trigger(NextPuzzle);
    }
}
