//! What the viewer's buttons and its seek bar do.

use bevy::prelude::*;

use super::{SPEEDS, Viewer};
use crate::game::board::{BoardCommands, Current, GameState, Session};
use crate::game::features::coach::Question;
use crate::game::runtime::{Announce, WallClock};
use crate::game::ui::{Adjust, Adjustment, Screen, Show};
use crate::replay::{Event as Logged, Input};
use crate::rules::{Point, PointerAction};

/// A press within this many UI pixels of a mark on the seek bar chooses that mark, until it is dragged
/// further away. Chosen by eye.
const MARK_REACH: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_playback_command).add_observer(use_seek_bar);
}

/// What the viewer's controls ask for.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Viewing {
    PlayOrPause,
    NextSpeed,
    /// Go to just before the next, or the previous, move that opened something.
    Step {
        forward: bool,
    },
    /// Go this share of the way through the game.
    Seek(f32),
    /// Go to just before this move of the review.
    Examine(usize),
    /// Have the coach explain the move that playback has stopped before.
    Explain,
    PlayFromHere,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SeekBar;

/// Turns input on the seek bar into a [`Viewing`] command. A key steps by one move, and a typed time or a
/// drag seeks. A press near a mark (the symbol of a guess or a hesitation) goes to that move,
/// and stays there until the pointer is dragged away.
fn use_seek_bar(
    adjust: On<Adjust<SeekBar>>,
    viewer: Current<&Viewer>,
    mut commands: Commands,
    mut held_mark: Local<Option<usize>>,
) {
    let viewing = match adjust.how {
        Adjustment::Step(by) => Viewing::Step { forward: by > 0 },
        Adjustment::Set(seconds) => Viewing::Seek(viewer.share(seconds.saturating_mul(1000)).min(1.0)),
        Adjustment::Drag { to, grab, size } => {
            let near = viewer.marks_near(to.x, MARK_REACH / size.x.max(1.0));
            // `grab` is true only for the press that begins a drag. `held_mark` is the mark that this press
            // landed on. While the pointer stays near it, there is nothing to do.
            if !grab && held_mark.is_some_and(|held| near.contains(&held)) {
                return;
            }
            *held_mark = if grab { near.first().copied() } else { None };
            match *held_mark {
                Some(index) => Viewing::Examine(index),
                None => Viewing::Seek(to.x),
            }
        }
    };
    commands.trigger(viewing);
}

impl Viewer {
    /// Finds the guesses and hesitations that are marked within `reach` of `share` on the seek bar. Both are
    /// fractions of the bar's length. Returns their indices in the review, nearest first.
    fn marks_near(&self, share: f32, reach: f32) -> Vec<usize> {
        let distances = self.notable().map(|(index, judged)| ((self.share(judged.ms) - share).abs(), index));
        let mut near: Vec<_> = distances.filter(|&(distance, _)| distance <= reach).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.into_iter().map(|(_, index)| index).collect()
    }

    /// Returns the event index of the next move that opened a tile, or of the previous one unless `forward`.
    /// If there is no such move, it returns the end or the start of the replay.
    fn neighbouring_move(&self, forward: bool) -> usize {
        let mut moves = self.review.iter().flatten().map(|judged| judged.event);
        if forward {
            moves.find(|&event| event > self.shown).unwrap_or(self.events().len())
        } else {
            moves.rfind(|&event| event < self.shown).unwrap_or(0)
        }
    }

    /// Builds a playable game from the position that the replay is showing, for Play from here. It uses the
    /// replay's mines and the inputs played so far. Its mines were not newly generated, so it does not count
    /// in any level's records.
    fn game_from_here(&self) -> Session {
        let from_start = |event: &Logged| Logged { ms: event.ms.saturating_sub(self.start_ms), ..*event };
        // The recording may be in the middle of a click, so that is cancelled.
        let cancel_click =
            Logged { ms: self.game_ms(), input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE) };
        let events = self.events()[..self.shown].iter().map(from_start).chain([cancel_click]).collect();
        Session::on(self.replay.recording.layout.clone()).with_events_played(events, self.game_ms())
    }
}

/// Carries out a command from the replay's controls: play or pause, change speed, step, seek, explain a move,
/// or take over the game from here.
fn handle_playback_command(
    viewing: On<Viewing>,
    mut viewer: Current<&mut Viewer>,
    state: Res<State<GameState>>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    // The player has taken over.
    viewer.awaits_mistake = false;
    match *viewing {
        // It is playing, so pause it.
        Viewing::PlayOrPause if viewer.playing.is_some() => viewer.playing = None,
        Viewing::PlayOrPause => {
            // It is paused, so play. At the end, first go back to the start: `seek` returns the game as it
            // stood at an event, and `request` puts that on the board.
            if viewer.shown == viewer.events().len() {
                commands.request(viewer.seek(0));
                viewer.ms = viewer.start_ms.into();
            }
            viewer.playing = Some(clock.now);
        }
        Viewing::NextSpeed => viewer.speed = (viewer.speed + 1) % SPEEDS.len(),
        Viewing::Step { forward } => {
            let event_index = viewer.neighbouring_move(forward);
            commands.request(viewer.seek(event_index));
            if let Some(judged) = viewer.upcoming() {
                commands.trigger(Announce(viewer.describe(judged)));
            }
        }
        // `share` is how far through the replay to go, from 0 to 1.
        Viewing::Seek(share) => {
            let ms = viewer.start_ms.saturating_add((viewer.length_ms as f32 * share).round() as u32);
            let event_index = viewer.events().partition_point(|event| event.ms <= ms);
            commands.request(viewer.seek(event_index));
            viewer.ms = ms.into();
        }
        // Go to the move with this index in the review (the list of judged moves).
        Viewing::Examine(index) => {
            let Some(&judged) = viewer.review.iter().flatten().nth(index) else { return };
            commands.trigger(Show(Screen::MAIN));
            commands.request(viewer.seek(judged.event));
            commands.trigger(Announce(viewer.describe(&judged)));
        }
        Viewing::Explain => {
            if let Some(judged) = viewer.upcoming() {
                commands.trigger(Question::Move(judged.cell, judged.verdict));
            }
        }
        Viewing::PlayFromHere => {
            if !state.is_over() {
                commands.request(viewer.game_from_here());
            }
        }
    }
}
