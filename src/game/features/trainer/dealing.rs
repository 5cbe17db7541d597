//! Choosing a puzzle and putting it on the board.

use bevy::prelude::*;

use super::record::PlayerProgress;
use super::series::{PuzzleSeries, SeriesProgress};
use super::solving::{NextPuzzle, Solving};
use crate::game::board::{Current, Leave};
use crate::game::features::coach::Hindsight;
use crate::game::runtime::{Dice, Notice};
use crate::game::view::Viewport;
use crate::locale::phrase;
use crate::training::{Attempt, Exercise};

/// Sets up the ways to put a puzzle on the board: the first of a series, the next one, a retry of those
/// missed, and one made from the player's own lost game.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(deal_first)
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

/// Puts the next puzzle of a series on the board, or shows a notice if none can be made.
///
/// `carried` is the state that passes from one puzzle to the next. If it has puzzles queued, the next of
/// those is used. Otherwise a new one is generated from `seed`.
fn deal(mut carried: SeriesProgress, player: &PlayerProgress, seed: u64, commands: &mut Commands) {
    let puzzle = carried.waiting.pop().or_else(|| carried.run.next_puzzle(player, seed));
    if let Some(puzzle) = puzzle
        && let Some(attempt) = Attempt::at(&puzzle)
    {
        let pattern = puzzle.pattern;
        let series = PuzzleSeries { carried, puzzle, answered_ms: None, is_over: false };
        Solving::new(attempt, Some(pattern), Some(series)).start(commands);
    } else {
        commands.trigger(Notice::Problem(phrase!("puzzle-not-made")));
    }
}

/// Begins a series of puzzles of the chosen kind, by putting its first on the board.
fn deal_first(train: On<Train>, player: Res<PlayerProgress>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let carried = SeriesProgress::new(train.0, Vec::new(), &player);
    deal(carried, &player, dice.roll(), &mut commands);
}

/// Puts the next puzzle of the present series on the board, unless that has ended.
fn deal_next(
    _: On<NextPuzzle>,
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if let Some(series) = &solving.series
        && !series.is_over
        && !series.run.is_out_of_puzzles()
    {
        deal(series.carried.clone(), &player, dice.roll(), &mut commands);
    }
}

/// Begins a new series of puzzles, made of those that the player missed in the present one, in the same
/// order.
fn deal_misses(
    _: On<TryMisses>,
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let mut waiting = solving.series.as_ref().map(|series| series.misses.clone()).unwrap_or_default();
    // Waiting puzzles are taken from the end.
    waiting.reverse();
    let exercise = Exercise::Misses(waiting.len() as u32);
    // No puzzle has to be made, so the seed is not used.
    deal(SeriesProgress::new(exercise, waiting, &player), &player, 0, &mut commands);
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
