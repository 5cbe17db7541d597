//! Choosing a puzzle and putting it on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::record::PlayerProgress;
use super::series::{PuzzleSeries, SeriesProgress};
use super::solving::{NextPuzzle, Solving};
use crate::game::board::{BoardReplaced, Current, Leave};
use crate::game::features::coach::Hindsight;
use crate::game::runtime::{Dice, Done, Job, JobCommands, Notice};
use crate::game::view::Viewport;
use crate::locale::phrase;
use crate::training::{Attempt, Exercise, Puzzle};

/// Sets up the ways to put a puzzle on the board: the first of a series, the next one, a retry of those
/// missed, and one made from the player's own lost game.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleJob>()
        .add_observer(stop_searching)
        .add_observer(deal_first)
        .add_observer(deal_next)
        .add_observer(deal_misses)
        .add_observer(deal_own_loss);
}

/// Begins a series.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Train(pub Exercise);

/// Begins a series of the puzzles that were missed in this one.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TryMisses;

/// Makes a puzzle of the position before the move that lost the player's game.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SolveOwnLoss;

/// The job that is searching for a puzzle, if there is one. That can take longer than a frame.
#[derive(Resource, Default)]
pub(crate) struct PuzzleJob(Option<Job>);

impl PuzzleJob {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(SystemParam)]
struct Dealer<'w, 's> {
    player: Res<'w, PlayerProgress>,
    dice: ResMut<'w, Dice>,
    job: ResMut<'w, PuzzleJob>,
    commands: Commands<'w, 's>,
}

impl Dealer<'_, '_> {
    /// Puts the next puzzle of a series on the board: one that is waiting in `carried`, the state that passes
    /// from one puzzle to the next, or else a new one once it has been found.
    fn deal(&mut self, mut carried: SeriesProgress) {
        if let Some(puzzle) = carried.waiting.pop() {
            start(puzzle, carried, &mut self.commands);
        } else if let Some(mut choice) = carried.run.next_puzzle(&self.player, self.dice.roll()) {
            let step = move || choice.step().map(|found| Ok((found?, carried.clone())));
            self.job.0 = Some(self.commands.job_in_steps(step).observe(start_found));
        }
    }
}

fn start_found(
    mut done: On<Done<(Puzzle, SeriesProgress)>>,
    mut job: ResMut<PuzzleJob>,
    mut commands: Commands,
) {
    job.0 = None;
    if let Some((puzzle, carried)) = done.event_mut().take(&mut commands) {
        start(puzzle, carried, &mut commands);
    }
}

/// Drops the search when the player has gone on to another board.
fn stop_searching(_: On<BoardReplaced>, mut job: ResMut<PuzzleJob>) {
    job.0 = None;
}

fn start(puzzle: Puzzle, carried: SeriesProgress, commands: &mut Commands) {
    let Some(attempt) = Attempt::at(&puzzle) else {
        commands.trigger(Notice::Problem(phrase!("puzzle-not-made")));
        return;
    };
    let pattern = puzzle.pattern;
    let series = PuzzleSeries { carried, puzzle, answered_ms: None, is_over: false };
    Solving::new(attempt, Some(pattern), Some(series)).start(commands);
}

/// Begins a series of puzzles of the chosen kind, by putting its first on the board.
fn deal_first(train: On<Train>, mut dealer: Dealer) {
    let carried = SeriesProgress::new(train.0, Vec::new(), &dealer.player);
    dealer.deal(carried);
}

/// Puts the next puzzle of the present series on the board, unless that has ended or the puzzle is on its way.
fn deal_next(_: On<NextPuzzle>, solving: Current<&Solving>, mut dealer: Dealer) {
    if let Some(series) = &solving.series
        && !series.is_over
        && !series.run.is_out_of_puzzles()
        && !dealer.job.is_running()
    {
        dealer.deal(series.carried.clone());
    }
}

/// Begins a new series of puzzles, made of those that the player missed in the present one, in the same
/// order.
fn deal_misses(_: On<TryMisses>, solving: Current<&Solving>, mut dealer: Dealer) {
    let mut waiting = solving.series.as_ref().map(|series| series.misses.clone()).unwrap_or_default();
    // Waiting puzzles are taken from the end.
    waiting.reverse();
    let exercise = Exercise::Misses(waiting.len() as u32);
    let carried = SeriesProgress::new(exercise, waiting, &dealer.player);
    dealer.deal(carried);
}

/// Lets the player retry a game that they lost needlessly, as a puzzle. It uses the position before the
/// losing move (`hindsight`), and scrolls to the mine that they opened.
fn deal_own_loss(_: On<SolveOwnLoss>, hindsight: Current<&Hindsight>, mut commands: Commands) {
    let Some(mistake) = hindsight.mistake else { return };
    let Some(attempt) = Attempt::from_game(hindsight.position.clone()) else { return };
    // The explanation ends first, so that leaving the puzzle goes back to the game and not to the answer.
    commands.trigger(Leave);
    // The pattern links to its lesson, and lessons are about squares that do not wrap.
    let pattern = if hindsight.position.grid().is_plain() { mistake.pattern } else { None };
    Solving::new(attempt, pattern, None).start(&mut commands);
    commands.queue(move |world: &mut World| world.resource_mut::<Viewport>().reveal(mistake.cell));
}
