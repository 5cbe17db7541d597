//! Looks for a contradiction after each change, and marks the numbers that make it.

use std::time::Duration;

use bevy::prelude::*;

use super::editor::AnalysisEditor;
use crate::game::board::Current;
use crate::game::runtime::{Alarm, Announce, Done, Job, JobCommands, Phase, WallClock};
use crate::game::view::{Diagram, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position};
use crate::solver::{self, Contradiction};
use crate::telling::{Illustration, Ring, RingedNumber};

/// The most numbers of a contradiction that are read out, so that the speech stays short. Chosen by feel.
const MOST_READ_OUT: usize = 8;
/// Checking a board of more tiles than this takes a good part of a frame, which would hold up the next key.
const MOST_CHECKED_AT_ONCE: usize = 50_000;
/// Such a board is checked once it has been left alone for this long, which is longer than between two keys.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (plan_check, start_check).chain().in_set(Phase::React))
        .add_systems(Update, ring_contradicting_numbers.in_set(Phase::Draw));
}

/// The latest check of the position being edited, and any that is under way.
#[derive(Component, Default)]
pub(super) struct Check {
    /// When the next check is to start, on the wall clock.
    due: Option<Duration>,
    job: Option<Job>,
    pub result: CheckResult,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct CheckResult {
    /// Says that the position is impossible, or that it could not be checked.
    pub warning: Option<Phrase>,
    /// The numbers that contradict each other.
    contradicting: Vec<Cell>,
}

impl CheckResult {
    fn warning(warning: Phrase) -> Self {
        Self { warning: Some(warning), contradicting: Vec::new() }
    }
}

/// Checks whether any layout of mines fits `position`. The result is empty if one does. Otherwise it has a
/// warning, that the position is impossible or too hard to check, and any numbers that contradict each other.
fn find_contradictions(position: &Position) -> CheckResult {
    match solver::odds(position) {
        Ok(odds) if odds.is_checked() => CheckResult::default(),
        Ok(_) => CheckResult::warning(phrase!("analysis-unchecked")),
        Err(contradiction) => {
            let contradicting = match &contradiction {
                Contradiction::Numbers(cells) => cells.clone(),
                _ => Vec::new(),
            };
            CheckResult { warning: Some(contradiction.without_places()), contradicting }
        }
    }
}

/// Whenever the player has edited the analysis board, drops the check that is under way and plans another.
fn plan_check(current: Current<(Ref<AnalysisEditor>, &mut Check)>, clock: Res<WallClock>) {
    let (editor, mut check) = current.into_inner();
    if !editor.is_changed() {
        return;
    }
    let position = editor.position();
    // The old result stays on show until the new one comes, but only on tiles that are still numbers.
    let is_a_number = |&cell: &Cell| position.grid().contains(cell) && position.get(cell).number().is_some();
    check.result.contradicting.retain(is_a_number);
    check.job = None;
    let waits_for_a_pause = position.grid().area() > MOST_CHECKED_AT_ONCE && !editor.is_added();
    check.due = Some(if waits_for_a_pause { clock.now + PAUSE_IN_TYPING } else { clock.now });
}

/// When a check is due, starts a background job that looks for numbers which contradict each other.
fn start_check(
    current: Current<(&AnalysisEditor, &mut Check)>,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let (editor, mut check) = current.into_inner();
    if check.due.is_some_and(|due| alarm.has_passed(due, &clock)) {
        let position = editor.position().clone();
        let job = commands.job_once(move || Ok(find_contradictions(&position)));
        check.due = None;
        check.job = Some(job.observe(receive_check_result));
    }
}

/// Keeps the result of checking the analysis board for contradictions. If it differs from the last, the
/// screen reader says its warning, and where the first few contradicting numbers are.
fn receive_check_result(
    mut done: On<Done<CheckResult>>,
    mut check: Single<&mut Check>,
    mut commands: Commands,
) {
    let result = done.event_mut().result().unwrap_or_else(CheckResult::warning);
    if result != check.result {
        if let Some(warning) = &result.warning {
            commands.trigger(Announce(warning.clone()));
        }
        for &cell in result.contradicting.iter().take(MOST_READ_OUT) {
            commands.trigger(Announce(labels::place(cell)));
        }
    }
    check.job = None;
    check.result = result;
}

/// Draws a warning ring on each number that is part of a contradiction.
fn ring_contradicting_numbers(check: Current<&Check>, mut diagram: Diagram) {
    let numbers = check.result.contradicting.iter().map(|&cell| RingedNumber {
        cell,
        ring: Ring::Contradicted,
        mines_needed: None,
    });
    diagram.draw(&Illustration { numbers: numbers.collect(), ..default() });
}
