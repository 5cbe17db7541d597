//! Drops the second click of a double click if the first has put something else under the pointer.
//!
//! If the first click closes a sheet, for example, the second must not open a tile underneath. The same goes for
//! any press that closely follows another, because it was aimed at the screen as it was before the first.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::runtime::{Alarm, WallClock};
use crate::game::ui::{Effect, HitMap, WindowLayout};
use crate::game::view::Viewport;
use crate::rules::Cell;

/// The longest time from the first click's release to the second press. Chosen by trial.
const LONGEST_GAP: Duration = Duration::from_millis(450);
/// The longest time if the board has zoomed or moved, after which a tile takes longer to find again.
const TIME_TO_AIM_AGAIN: Duration = Duration::from_millis(700);

/// What a press lands on.
#[derive(Clone, PartialEq)]
pub(super) enum HitTarget {
    /// A control, or with `None` a panel.
    Ui(Option<Effect>),
    /// A tile, or with `None` the ground around the board.
    Board(Option<Cell>),
    /// Tiles too small to aim at, which a click zooms in on.
    Overview,
}

/// What there is to press at one moment.
pub(super) struct HitSnapshot {
    pub ui: HitMap,
    pub viewport: Viewport,
    /// The tiles are too small to aim at.
    pub is_too_small: bool,
    /// The id of the game on the board.
    pub game: u64,
}

impl HitSnapshot {
    /// What a press at the pixel `at` would land on: a panel or a control, tiles too small to aim at, or the
    /// board.
    pub fn target_at(&self, at: Vec2) -> HitTarget {
        match self.ui.hit(at) {
            Some(hit) => HitTarget::Ui(hit.effect.clone()),
            None if self.is_too_small => HitTarget::Overview,
            None => HitTarget::Board(self.viewport.cell_at(at)),
        }
    }
}

/// A press that the next one is judged against.
struct Click {
    /// The screen as it was before the click had acted.
    snapshot: HitSnapshot,
    /// In physical pixels.
    at: Vec2,
    /// How far from there the second press of a double click may be.
    reach: f32,
    /// The mouse has since been further away than that.
    has_moved_on: bool,
    /// When it was released, or `None` while it is held.
    ended: Option<Duration>,
    /// A frame has found its time to be up.
    is_overdue: bool,
}

impl Click {
    /// Guards against an accidental double click. Returns whether a second press, at the pixel `at` and soon
    /// after this click, may go through. `now` is what is on screen for the second press.
    ///
    /// It is refused if this click has put something else at `at`, such as by closing a dialog or starting a
    /// new game. The player was aiming at what was there before.
    fn allows_next_press(&self, now: &HitSnapshot, at: Vec2) -> bool {
        // A target is a control, a tile or the like. The first is what this click hit, the old one is what
        // was at `at` before this click acted, and the new one is what is at `at` now.
        let first_target = self.snapshot.target_at(self.at);
        let old_target = self.snapshot.target_at(at);
        let new_target = now.target_at(at);
        let was_on_board = matches!(first_target, HitTarget::Board(_));
        let is_same_game = self.snapshot.game == now.game;
        if self.has_moved_on {
            // The mouse has moved away since this click, so the player has probably seen the new screen, and
            // the press is allowed. The exception is fast play from tile to tile: there, the tile under the
            // press must not have changed.
            let is_tile_to_tile = was_on_board && matches!(new_target, HitTarget::Board(_)) && is_same_game;
            return !is_tile_to_tile || new_target == old_target;
        }
        // The click was on the board, which now holds another game. The press was meant for the old one.
        if was_on_board && !is_same_game {
            return false;
        }
        // A button can be pressed again and again, even if it shifts a little.
        let is_repeat = !was_on_board && new_target == first_target && self.at.distance(at) <= self.reach;
        is_repeat || new_target == old_target
    }
}

#[derive(Resource, Default)]
pub(super) struct LastClick(Option<Click>);

#[derive(SystemParam)]
pub(super) struct DoubleClicks<'w> {
    last: ResMut<'w, LastClick>,
    clock: Res<'w, WallClock>,
    layout: Res<'w, WindowLayout>,
}

impl DoubleClicks<'_> {
    /// Decides whether a press at the pixel `at` may go through, where `snapshot` is what is on screen now. It
    /// is refused if it closely follows a click that has put something else under the pointer. A press that
    /// goes through is remembered, so that the next can be judged in the same way.
    ///
    /// `slop` is how far apart the two presses of a double click may be, in UI pixels.
    pub fn accepts_press(&mut self, snapshot: HitSnapshot, at: Vec2, slop: f32) -> bool {
        if let Some(first) = &self.last.0
            && first.ended.is_some()
            && !first.allows_next_press(&snapshot, at)
        {
            return false;
        }
        let reach = slop * self.layout.scale;
        self.last.0 =
            Some(Click { snapshot, at, reach, has_moved_on: false, ended: None, is_overdue: false });
        true
    }

    /// Notes when the last click was released. That starts the time within which another press counts as the
    /// second of a double click.
    pub fn released(&mut self) {
        if let Some(click) = &mut self.last.0
            && click.ended.is_none()
        {
            click.ended = Some(self.clock.now);
        }
    }

    /// Notes whether the mouse has gone too far from the last click for the next press to be aimed at the
    /// same spot.
    pub fn mouse_moved_to(&mut self, at: Vec2) {
        if let Some(click) = &mut self.last.0
            && click.at.distance(at) > click.reach
        {
            click.has_moved_on = true;
        }
    }

    /// Makes the next click a first one. This follows a key, a drag or the wheel, because a fast player may
    /// click, restart with a key and click again, all within the time of a double click.
    pub fn forget(&mut self) {
        self.last.0 = None;
    }
}

/// Forgets the last click once it is too late for a double click, so that the next press counts as a first
/// one.
///
/// Window events carry no time, so after a slow frame a prompt second click would look late. For that reason
/// the time is not checked when a press arrives. The click is forgotten here, and only when two frames in a
/// row have found its time up and no press waiting.
pub(super) fn forget_when_due(
    clock: Res<WallClock>,
    viewport: Res<Viewport>,
    mut last: ResMut<LastClick>,
    mut alarm: ResMut<Alarm>,
) {
    let Some(Click { snapshot, ended: Some(ended), is_overdue, .. }) = &mut last.0 else { return };
    // `ended` is when the click was released. If the board has moved since, the player needs time to aim
    // again.
    let has_board_moved = snapshot.viewport.board_rect() != viewport.board_rect()
        || snapshot.viewport.geometry() != viewport.geometry();
    let time_allowed = if has_board_moved { TIME_TO_AIM_AGAIN } else { LONGEST_GAP };
    if alarm.has_passed(*ended + time_allowed, &clock) {
        // Ask for another frame at once. The first overdue frame only sets the flag, and the second forgets.
        alarm.now();
        if *is_overdue {
            last.0 = None;
        } else {
            *is_overdue = true;
        }
    }
}
