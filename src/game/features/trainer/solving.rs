//! The puzzle that is on the board, and keeping it in step with the player's flags and the clock.

use std::time::Duration;

use bevy::prelude::*;

use super::series::PuzzleSeries;
use crate::game::assets::{Cue, PlaySound};
use crate::game::board::{
    Activity, ActivityHelpCost, BoardChanged, BoardCommands, Current, GameKey, PlayTime, Session, Tiles,
};
use crate::game::runtime::{Alarm, Announce, Notice, Phase, WallClock};
use crate::game::ui::Screen;
use crate::game::view::{FoundSafe, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Cover, Layout, Move};
use crate::solver::Pattern;
use crate::training::Attempt;

/// In a rush, how long the last tick is shown before the next puzzle, with the clock stopped. Chosen by eye.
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
    app.add_observer(report_left_rush).add_observer(try_again).add_observer(give_up_last_puzzle).add_systems(
        Update,
        (keep_marks_clear_of_flags, (end_series_when_due, update_help_cost).chain()).in_set(Phase::React),
    );
}

/// Goes on to the series' next puzzle.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct NextPuzzle;

/// Takes the [`Refutation`] off the board.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TryAgain;

/// The state of the puzzle on the board.
#[derive(Component)]
#[require(FoundSafe, ActivityHelpCost)]
pub(crate) struct Solving {
    pub attempt: Attempt,
    pub(super) pattern: Option<Pattern>,
    /// `None` for a position from the player's own lost game, which has been counted already.
    pub(super) series: Option<PuzzleSeries>,
    pub(super) refutation: Option<Refutation>,
    /// Whether there has been a wrong click, or help.
    pub(super) is_missed: bool,
    /// Whether it is the last of its series, and the player has gone on from it without solving it.
    is_given_up: bool,
    /// When it was solved, by the [`WallClock`].
    pub(super) solved_at: Option<Duration>,
}

/// What is shown after a wrong click: a way for the mines to lie that makes the click lose.
pub(super) struct Refutation {
    pub cell: Cell,
    /// A layout with a mine on `cell`, or `None` if finding one was too much work.
    pub layout: Option<Layout>,
}

impl Solving {
    pub(super) fn new(attempt: Attempt, pattern: Option<Pattern>, series: Option<PuzzleSeries>) -> Self {
        Self {
            attempt,
            pattern,
            series,
            refutation: None,
            is_missed: false,
            is_given_up: false,
            solved_at: None,
        }
    }

    /// Puts the puzzle on the board, and tells the screen reader what to do. The timer goes on from the time
    /// that the earlier puzzles of its series have taken.
    pub(super) fn start(self, commands: &mut Commands) {
        let spent_ms = self.series.as_ref().map_or(0, |series| series.run.spent_ms());
        commands.trigger(Announce(self.message()));
        let session =
            Session::from_position(self.attempt.position().clone()).with_events_played(Vec::new(), spent_ms);
        commands.begin(session.for_activity(PUZZLE), self);
    }

    pub(super) fn is_solved(&self) -> bool {
        self.attempt.left() == 0
    }

    pub(super) fn is_refuted(&self) -> bool {
        self.refutation.is_some()
    }

    pub(super) fn is_in_rush(&self) -> bool {
        self.series.as_ref().is_some_and(PuzzleSeries::is_rush)
    }

    /// The series, if it has ended.
    pub(super) fn ended_series(&self) -> Option<&PuzzleSeries> {
        self.series.as_ref().filter(|series| series.is_over)
    }

    /// The series, if this puzzle has yet to be scored. Until then, help counts against the player.
    pub(super) fn unscored_series(&self) -> Option<&PuzzleSeries> {
        self.series.as_ref().filter(|series| series.answered_ms.is_none() && !series.is_over)
    }

    /// The sentence on a puzzle's card. After a wrong click (a `Refutation`), it says why that was wrong.
    /// Otherwise it says that the puzzle is solved, or what is left to find.
    pub(super) fn message(&self) -> Phrase {
        let left = self.attempt.left();
        match &self.refutation {
            Some(Refutation { cell, .. }) if self.attempt.is_mine(*cell) => phrase!("puzzle-mine"),
            Some(Refutation { layout: Some(_), .. }) => phrase!("puzzle-refuted"),
            Some(Refutation { layout: None, .. }) => phrase!("puzzle-unproved"),
            None if left == 0 => phrase!("puzzle-solved"),
            None if self.series.is_none() => phrase!("puzzle-own-task"),
            None if self.attempt.ticked().is_empty() => phrase!("puzzle-task", count = left),
            None => phrase!("puzzle-more", left = left),
        }
    }
}

fn try_again(_: On<TryAgain>, mut solving: Current<&mut Solving>) {
    solving.refutation = None;
}

fn give_up_last_puzzle(_: On<NextPuzzle>, mut solving: Current<&mut Solving>) {
    if solving.series.as_ref().is_some_and(|series| series.run.is_out_of_puzzles()) {
        solving.is_given_up = true;
        solving.refutation = None;
    }
}

/// When the player leaves a rush (a series of puzzles against the clock) before its end, gives their score in
/// a notice, since no card will show it.
fn report_left_rush(ended: On<Remove, Solving>, puzzles: Query<(Entity, &Solving)>, mut commands: Commands) {
    let Ok((_, Solving { series: Some(series), .. })) = puzzles.get(ended.entity) else { return };
    // `Solving` is also removed when the next puzzle of the same series replaces it, which is not leaving.
    let goes_on = puzzles.iter().any(|(entity, next)| {
        entity != ended.entity && next.series.as_ref().is_some_and(|next| next.run == series.run)
    });
    if series.is_rush() && series.run.pattern_record.seen > 0 && !series.is_over && !goes_on {
        commands.trigger(Notice::Lasting(labels::pair(phrase!("rush"), series.final_score())));
    }
}

/// Sets [`ActivityHelpCost`], the warning on the hint and odds buttons about what using them would cost. In a
/// rated puzzle it costs rating, and in any other series of puzzles it counts as a miss. Once the puzzle has
/// been scored, it is free.
fn update_help_cost(solving: Current<&Solving>, mut help_cost: Current<&mut ActivityHelpCost>) {
    let cost = match solving.unscored_series() {
        Some(series) if series.is_rated() => Some(phrase!("costs-rating")),
        Some(_) => Some(phrase!("costs-a-miss")),
        None => None,
    };
    help_cost.set_if_neq(ActivityHelpCost(cost));
}

/// Stops the marks that a puzzle draws over the board from hiding the player's flags.
fn keep_marks_clear_of_flags(
    mut changes: MessageReader<BoardChanged>,
    mut solving: Current<&mut Solving>,
    tiles: Tiles,
    mut commands: Commands,
) {
    for change in changes.read() {
        // The refutation is the layout of mines that is shown after a wrong click. It covers the flags, so
        // clear it as soon as the player changes one.
        if *change != BoardChanged::Replaced {
            solving.refutation = None;
        }
    }
    for &cell in solving.attempt.ticked() {
        // A tick marks a tile that the player has found safe. A flag under it could not be seen, but would
        // still count in a chord, so toggle it off.
        if tiles.state(cell).cover != Cover::Hidden {
            commands.request(Move::Flag(cell));
        }
    }
}

/// Ends the series once it is out of puzzles, time or mistakes, and announces the
/// score. Until then, in a rush against the clock, it goes on to the next puzzle shortly after one is solved.
fn end_series_when_due(
    mut solving: Current<&mut Solving>,
    time: PlayTime,
    clock: Res<WallClock>,
    screen: Res<State<Screen>>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let solved_at = solving.solved_at;
    // A missed puzzle can still be studied and solved, even if it is the last. Only a rush does not wait.
    let is_being_worked_on = !solving.is_in_rush() && !solving.is_solved() && !solving.is_given_up;
    let Some(series) = &mut solving.series else { return };
    if series.is_over || is_being_worked_on {
        return;
    }
    if series.run.is_over(series.elapsed_ms(&time)) {
        series.is_over = true;
        commands.trigger(Announce(series.ending()));
        commands.trigger(Announce(series.final_score()));
        if series.is_best_rush() {
            commands.trigger(PlaySound(Cue::Win));
        }
    } else if series.is_rush()
        && let Some(solved_at) = solved_at
        && alarm.has_passed(solved_at + PAUSE_WHEN_SOLVED, &clock)
        // It waits while a sheet is open, because a new board would close that.
        && *screen.get() == Screen::MAIN
    {
        commands.trigger(NextPuzzle);
    }
}
