//! A puzzle's buttons, and the figure that takes the timer's place.

use bevy::prelude::*;

use super::card::card;
use super::dealing::{Train, TryMisses};
use super::path::{Path, TakeUp};
use super::record::PlayerProgress;
use super::solving::{NextPuzzle, Solving, TryAgain};
use crate::game::assets::Ink;
use crate::game::board::{Current, HelpCost, Leave, PlayTime};
use crate::game::features::coach::{AskForHint, OddsView, odds_icon_button};
use crate::game::features::hud;
use crate::game::runtime::{Device, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::training::Exercise;
use crate::training::path::Task;

/// A rush's clock changes colour once this little time is left. Chosen by feel.
const HURRY_MS: u32 = 20_000;
/// The room for the first button, and for the one that moves on, in UI pixels. Chosen by eye.
const REVIEW_WIDTH: f32 = 100.0;
const ONWARD_WIDTH: f32 = 80.0;
/// The room for an icon button with its gap.
const ICON_WIDTH: f32 = TARGET + 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_readout.in_set(Phase::Offer));
    add_dock(app, DockRank::Activity, draw);
}

/// During a series of puzzles, shows a figure in the timer's place: the time left in a rush against the
/// clock, the player's rating in rated puzzles, or else the time spent on this puzzle.
fn offer_readout(
    solving: Current<&Solving>,
    player: Res<PlayerProgress>,
    time: PlayTime,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let Some(series) = &solving.series else { return };
    let readout = if let Some(ms_left) = series.ms_left(&time) {
        let rounded_up = labels::timer(ms_left.next_multiple_of(1000));
        let ink = if ms_left <= HURRY_MS { Ink::Bad } else { Ink::Text };
        hud::readout(Icon::Bolt, rounded_up, phrase!("time-left"), &layout).ink(ink)
    } else if series.is_rated() {
        hud::readout(Icon::Trophy, verbatim(player.rating()), phrase!("rating"), &layout)
    } else {
        hud::readout(Icon::Clock, labels::timer(series.puzzle_ms(&time)), phrase!("time"), &layout)
    };
    slots.offer(hud::IN_PLACE_OF_TIMER, readout);
}

/// Fills the dock, the panel beside the board, with a puzzle's card and the buttons that suit its state.
///
/// A puzzle is refuted while a wrong click is being shown.
fn draw(
    solving: Current<&Solving>,
    device: Res<Device>,
    prefs: Res<Prefs>,
    odds: Res<OddsView>,
    cost: HelpCost,
    path: Path,
    mut slots: Slots,
    mut dock: Dock,
) {
    let has_sitting_ended = solving.ended_series().is_some();
    let awaits_an_answer = !solving.is_refuted() && !solving.is_solved();
    let can_work_on_puzzle = awaits_an_answer && !has_sitting_ended;
    let next_task = next_task(&solving, &path);
    let next_or_play_again = onward_button(&solving, next_task);

    // The buttons between Hint and Leave share one place: a tool, the way on, and the switch for touch.
    let flag_switch = hud::flag_switch(&device, &prefs).map(|switch| switch.enabled(can_work_on_puzzle));
    let middle_width = ONWARD_WIDTH + if flag_switch.is_some() { 2.0 * ICON_WIDTH } else { ICON_WIDTH };
    // Next stays where it was after the earlier puzzles, though it now leads to another task.
    let middle = if has_sitting_ended && next_task.is_none() {
        row(0.0, next_or_play_again.map(stretched))
    } else {
        let tool = if solving.is_refuted() {
            icon_tool(Icon::Undo, phrase!("try-again"), TryAgain)
        } else {
            odds_icon_button(&odds).costing(cost.get()).enabled(can_work_on_puzzle)
        };
        let onward = match next_or_play_again {
            Some(next) => vec![next.padded(4.0, 0.0)],
            None => slots
                .take(hud::EXERCISE_TOOLS)
                .into_iter()
                .map(|tool| tool.enabled(awaits_an_answer))
                .collect(),
        };
        row(6.0, [tool, button_place(0.0, onward).grow()]).with_children(flag_switch)
    };
    let buttons = [
        button_place(REVIEW_WIDTH, [review_button(&solving, &cost)]),
        button_place(middle_width, [middle]),
        leave_button(&solving, &dock).key(Hotkey::ESCAPE),
    ];
    dock.show(card(&solving, next_task.map(|task| path.up_next(task)), &dock), buttons);
}

/// What follows on the path, once the puzzles of one of its tasks are solved.
fn next_task(solving: &Solving, path: &Path) -> Option<Task> {
    let Exercise::PathTask { pattern, .. } = solving.ended_series()?.run.exercise else { return None };
    path.after(Task::Puzzles(pattern))
}

fn primary_if(is_primary: bool, button: Element) -> Element {
    if is_primary { button.primary() } else { button }
}

/// The first button beside a puzzle. Normally it is Hint. Once the series of puzzles has ended
/// with some missed, it is a button to retry those.
fn review_button(solving: &Solving, cost: &HelpCost) -> Element {
    if solving.ended_series().is_some_and(|series| !series.misses.is_empty()) {
        return button(phrase!("try-misses"), TryMisses);
    }
    let hint = labelled_tool(Icon::Hint, phrase!("hint"), AskForHint).costing(cost.get());
    // Highlight Hint after a wrong click (`is_refuted`). In a timed rush, Next is highlighted then instead.
    primary_if(solving.is_refuted() && !solving.is_in_rush(), hint.enabled(!solving.is_solved()))
}

/// The button that moves on from a puzzle. It is Next once the puzzle is solved or missed, and Play Again
/// once the whole series is over. On the path, it then starts `next_task`. It is `None` if none of these applies.
fn onward_button(solving: &Solving, next_task: Option<Task>) -> Option<Element> {
    let series = solving.series.as_ref()?;
    if series.is_over {
        return match series.run.exercise {
            // This series was itself a retry of missed puzzles, which has no Play Again.
            Exercise::Misses(_) => None,
            Exercise::PathTask { .. } => {
                let onward = button(phrase!("lesson-next"), TakeUp(next_task?));
                Some(onward.primary().key(Hotkey::SPACE).key(Hotkey::ENTER))
            }
            exercise => Some(primary_if(series.is_rush(), button(phrase!("play-again"), Train(exercise)))),
        };
    }
    let next = button(phrase!("puzzle-next"), NextPuzzle);
    // Decide whether Space and Enter press Next. Normally they do once the puzzle is solved, since after a
    // wrong click (`is_refuted`) the player tries again. A rush, which is against the clock, moves on by
    // itself from a solved puzzle, so there they do after a wrong click.
    let is_next_the_default = if series.is_rush() { solving.is_refuted() } else { solving.is_solved() };
    if is_next_the_default {
        Some(next.primary().key(Hotkey::SPACE).key(Hotkey::ENTER))
    } else if solving.is_missed {
        Some(primary_if(series.is_rush(), next))
    } else {
        None
    }
}

/// The button that leaves a puzzle. It stands out once there is nothing else to do.
fn leave_button(solving: &Solving, dock: &Dock) -> Element {
    let is_finished = match &solving.series {
        Some(series) => {
            series.is_over && !matches!(series.run.exercise, Exercise::Rush | Exercise::PathTask { .. })
        }
        None => solving.is_solved(),
    };
    primary_if(is_finished, dock.tool(Icon::Close, phrase!("train-leave"), Leave))
}
