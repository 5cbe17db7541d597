//! What the viewer's buttons and its seek bar do.

use bevy::prelude::*;

use super::{SPEEDS, Viewer};
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::board::{Progress, Purpose, Request, Session, WallClock};
use crate::game::coach::Examine;
use crate::game::mailbox::Announce;
use crate::game::ui::Screen;
use crate::replay::{Event as Logged, Input};
use crate::rules::{Point, PointerAction};

/// A press within this share of the bar from a mark chooses that mark.
const MARK_REACH: f32 = 0.015;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer);
}

/// What the viewer's controls ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewing {
    PlayOrPause,
    NextSpeed,
    /// Go to just before the next, or the previous, move that opened something.
    Step {
        forward: bool,
    },
    /// Go this share of the way through the game.
    Seek(f32),
    /// Show the position before this move of the review, and the reasoning.
    Examine(usize),
    PlayFromHere,
}

impl Viewer {
    fn meaning_of(&self, action: &Action) -> Option<Viewing> {
        Some(match *action {
            Action::View(viewing) => viewing,
            Action::TogglePause => Viewing::PlayOrPause,
            Action::Adjust(Dial::Seek, Adjustment::Step(by)) => Viewing::Step { forward: by > 0 },
            Action::Adjust(Dial::Seek, Adjustment::Drag { to, grab }) => match self.mark_near(to.x) {
                Some(index) if grab => Viewing::Examine(index),
                _ => Viewing::Seek(to.x),
            },
            _ => return None,
        })
    }

    fn mark_near(&self, share: f32) -> Option<usize> {
        let distances = self.notable().map(|(index, judged)| ((self.share(judged.ms) - share).abs(), index));
        let (distance, index) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance < MARK_REACH).then_some(index)
    }

    /// The event of the next, or the previous, move that opened something.
    fn neighbouring_move(&self, forward: bool) -> usize {
        let mut moves = self.review.iter().flatten().map(|judged| judged.event);
        if forward {
            moves.find(|&event| event > self.shown).unwrap_or(self.events().len())
        } else {
            moves.rfind(|&event| event < self.shown).unwrap_or(0)
        }
    }

    /// The position being shown, as an unranked game of the player's own.
    fn game_from_here(&self) -> Session {
        let mut game = Session { purpose: Purpose::Play, clock_ms: self.game_ms(), ..self.session() };
        game.about.id = rand::random();
        for event in &mut game.events {
            event.ms = event.ms.saturating_sub(self.start_ms);
        }
        // The recording may be in the middle of a click.
        game.events
            .push(Logged { ms: game.clock_ms, input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE) });
        game
    }
}

fn steer(
    action: On<Action>,
    viewer: Option<ResMut<Viewer>>,
    clock: Res<WallClock>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let Some(mut viewer) = viewer else { return };
    let Some(viewing) = viewer.meaning_of(&action) else { return };
    match viewing {
        Viewing::PlayOrPause if viewer.playing.is_some() => viewer.playing = None,
        Viewing::PlayOrPause => {
            if viewer.shown == viewer.events().len() {
                commands.write_message(viewer.seek(0));
                viewer.ms = viewer.start_ms.into();
            }
            viewer.playing = Some(clock.now);
        }
        Viewing::NextSpeed => viewer.speed = (viewer.speed + 1) % SPEEDS.len(),
        Viewing::Step { forward } => {
            let event = viewer.neighbouring_move(forward);
            commands.write_message(viewer.seek(event));
            if let Some(judged) = viewer.upcoming() {
                commands.trigger(Announce(judged.describe()));
            }
        }
        Viewing::Seek(share) => {
            let ms = viewer.start_ms.saturating_add((viewer.length_ms as f32 * share).round() as u32);
            let event = viewer.events().partition_point(|event| event.ms <= ms);
            commands.write_message(viewer.seek(event));
            viewer.ms = ms.into();
        }
        Viewing::Examine(index) => {
            let Some(&judged) = viewer.review.iter().flatten().nth(index) else { return };
            commands.trigger(Action::Show(Screen::Board));
            commands.write_message(viewer.seek(judged.event));
            commands.trigger(Examine { cell: judged.cell, verdict: judged.describe() });
        }
        Viewing::PlayFromHere => {
            if progress.outcome().is_none() {
                commands.write_message(Request::from(viewer.game_from_here()));
            }
        }
    }
}
