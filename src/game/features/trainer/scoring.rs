//! Judging the tiles that the player picks in a puzzle, and scoring the answer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::record::PlayerProgress;
use super::series::Scored;
use super::solving::{Refutation, Solving};
use crate::game::assets::{Cue, PlaySound};
use crate::game::board::{Current, Helped, OpenAttempted, PlayTime};
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Announce, WallClock};
use crate::game::view::{FoundSafe, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Layout};
use crate::training::{Exercise, Reply};

/// How far from a wrong click the mines are read out: as far as the numbers beside it can see.
const SPOKEN_REACH: i16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(judge_move).add_observer(count_help_as_a_miss);
}

#[derive(SystemParam)]
struct Scorer<'w> {
    time: PlayTime<'w>,
    player: ResMut<'w, PlayerProgress>,
    storage: Res<'w, StorageQueue>,
}

impl Scorer<'_> {
    /// Counts the puzzle as `solved` or missed in the series of puzzles that it belongs to, and in the
    /// player's stored progress.
    ///
    /// Only a puzzle's first answer counts, and none once a timed series has run out.
    fn score(&mut self, solving: &mut Solving, solved: bool) {
        if !solved && solving.solved_at.is_none() {
            solving.is_missed = true;
        }
        let Some(series) = &mut solving.series else { return };
        if series.answered_ms.is_some() || series.ms_left(&self.time) == Some(0) {
            return;
        }
        let ms = series.puzzle_ms(&self.time);
        // Add it to the series' running score. `carried` is the state that passes from puzzle to puzzle.
        let answer = series.carried.run.answer(&series.puzzle, solved, ms);
        let rating_before = self.player.rating();
        // A second try at missed puzzles does not count towards the stored progress.
        if !matches!(series.run.exercise, Exercise::Misses(_)) {
            self.player.record(answer, &self.storage);
        }
        // Keep a missed puzzle, for the player to retry at the end of the series. Rated puzzles and
        // the path's tasks bring a new puzzle instead.
        let brings_another = matches!(series.run.exercise, Exercise::Puzzles | Exercise::PathTask { .. });
        if !solved && !brings_another {
            series.carried.misses.push(series.puzzle.clone());
        }
        let rating_change = i64::from(self.player.rating()) - i64::from(rating_before);
        series.answered_ms = Some(ms);
        series.latest = Some(Scored { answer, rating_change });
    }
}

/// When the player takes help in a puzzle, scores it as missed, and stops showing any wrong click.
fn count_help_as_a_miss(_: On<Helped>, mut solving: Current<&mut Solving>, mut scorer: Scorer) {
    solving.refutation = None;
    scorer.score(&mut solving, false);
}

/// Judges a click or a chord in a puzzle, where the task is to find every provably safe tile. Tiles are never
/// really opened.
///
/// A safe tile gets a tick, and the last one solves the puzzle. Any other tile counts as a miss. The board
/// then shows a `Refutation`: a possible layout of mines in which that click loses.
fn judge_move(
    aimed: On<OpenAttempted>,
    mut solving: Current<&mut Solving>,
    mut found: Current<&mut FoundSafe>,
    clock: Res<WallClock>,
    mut scorer: Scorer,
    mut commands: Commands,
) {
    let mut last_judged = None;
    // A chord aims at several tiles. Judge any wrong one first, so that a wrong chord earns no ticks.
    for cell in solving.attempt.wrong_first(&aimed.0) {
        let Some(reply) = solving.attempt.open(cell) else { continue };
        last_judged = Some((cell, reply));
        if reply == Reply::Wrong {
            break;
        }
        found.0.push(cell);
    }
    let Some((cell, reply)) = last_judged else { return };
    let is_refuted_already = solving.refutation.as_ref().is_some_and(|refutation| refutation.cell == cell);
    if is_refuted_already {
        return;
    }
    solving.refutation = None;
    match reply {
        Reply::Ticked => commands.trigger(PlaySound(Cue::Open)),
        Reply::Solved => {
            solving.solved_at = Some(clock.now);
            let solved = true;
            scorer.score(&mut solving, solved);
            commands.trigger(PlaySound(Cue::Cascade));
        }
        Reply::Wrong => {
            solving.refutation = Some(Refutation { cell, layout: solving.attempt.counter_example(cell) });
            let solved = false;
            scorer.score(&mut solving, solved);
            commands.trigger(PlaySound(Cue::Lose));
        }
    }
    read_out_result(cell, &solving, &mut commands);
}

/// After a click on `cell` in a puzzle, has the screen reader say where it was, how it went and, if it was
/// wrong, where the mines could lie.
fn read_out_result(cell: Cell, solving: &Solving, commands: &mut Commands) {
    commands.trigger(Announce(labels::place(cell)));
    commands.trigger(Announce(solving.message()));
    if let Some(Refutation { cell, layout: Some(layout) }) = &solving.refutation {
        commands.trigger(Announce(describe_mines_near(*cell, layout)));
    }
}

/// A sentence that lists where `layout` has mines near the wrong click on `cell`, for a player who cannot see
/// them drawn.
fn describe_mines_near(cell: Cell, layout: &Layout) -> Phrase {
    let mines = layout.grid().within(cell, SPOKEN_REACH).filter(|&near| layout.is_mine(near));
    let places = mines.map(labels::place).reduce(labels::pair).unwrap_or(labels::place(cell));
    phrase!("say-layout", places = places)
}
