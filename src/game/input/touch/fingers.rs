//! The fingers that are on the screen, and what each is doing.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::ui::UiPointer;
use crate::rules::{Cell, Move};

/// Fingers that land closer in time than this are a pinch. Two thumbs that take turns are slower.
/// Chosen by trial.
const TOGETHER: Duration = Duration::from_millis(60);

/// What a finger is doing, or will do when it lifts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// It does nothing more.
    Ignored,
    /// It will play on a cell of the game with this id.
    Tap { cell: Cell, game: u64 },
    /// The move is made only when the finger lifts, since a finger that rests may still go on to drag.
    LongPress { played: Move, game: u64 },
    /// It will zoom in, because the tiles are too small to aim at.
    ZoomIn,
    /// The active tool follows the finger.
    Paint,
    /// It is pressing a control or a panel.
    PressUi,
    /// It presses its control once the finger that holds another has lifted.
    AwaitUi,
    /// It is dragging a slider, a scroll bar or the minimap.
    DragUi,
    /// It is scrolling a sheet.
    ScrollUi,
    /// It pans the board or, with another finger, pinches it.
    MoveView,
}

impl Intent {
    pub fn holds_ui(self) -> bool {
        matches!(self, Self::PressUi | Self::DragUi | Self::ScrollUi)
    }

    /// Whether the finger is pressing something, and so must stay where it landed. The opposite is a finger
    /// that is dragging, or is being ignored.
    pub fn is_press(self) -> bool {
        matches!(
            self,
            Self::Tap { .. } | Self::LongPress { .. } | Self::ZoomIn | Self::PressUi | Self::AwaitUi
        )
    }
}

/// A finger that is down. Its places are in physical pixels.
#[derive(Clone, Copy)]
pub(super) struct Finger {
    pub id: u64,
    /// When it landed.
    pub since: Duration,
    /// Where it landed.
    pub from: Vec2,
    pub at: Vec2,
    /// How far the view or a control has followed it. That is `from` while it may still be a tap.
    pub last_applied_at: Vec2,
    /// It landed on the board's part of the window, or on a scroll bar or the minimap there.
    pub is_on_board_area: bool,
    pub intent: Intent,
}

impl Finger {
    /// Whether this finger, which is already down, and the `new` one, which has just landed, are a two-finger
    /// pinch and not two separate taps.
    ///
    /// Fingers that land almost together are always a pinch. Otherwise the new one must be in the board's
    /// part of the window, and one of these must rule out two taps:
    ///
    /// - This finger is already dragging.
    /// - This finger is on tiles too small to tap.
    /// - Both are in the board's part of the window, and either is on a scroll bar or the minimap.
    pub fn starts_pinch_with(&self, new: &Self, ui: &UiPointer) -> bool {
        let landed_together = new.since < self.since + TOGETHER;
        if landed_together {
            return true;
        }
        let is_dragging = !self.intent.is_press() && self.intent != Intent::Ignored;
        let is_on_tiny_tiles = self.intent == Intent::ZoomIn;
        // A finger that counts as on the board's area can be on no control but a scroll bar or the minimap.
        let either_is_on_control = ui.covers(self.from) || ui.covers(new.from);
        let cannot_be_two_taps =
            is_dragging || is_on_tiny_tiles || (self.is_on_board_area && either_is_on_control);
        new.is_on_board_area && cannot_be_two_taps
    }
}

/// How the first two fingers that move the view are holding it.
pub(super) struct PinchGeometry {
    pub middle: Vec2,
    /// How far apart they are, or `None` if there are fewer than two.
    pub spread: Option<f32>,
}

/// The fingers that are down, oldest first.
#[derive(Resource, Default)]
pub(crate) struct Fingers(pub(super) Vec<Finger>);

impl Fingers {
    pub(super) fn index_of(&self, touch: &TouchInput) -> Option<usize> {
        self.0.iter().position(|finger| finger.id == touch.id)
    }

    /// The midpoint of the first two fingers that are panning or pinching the board, and the distance between
    /// them. With one such finger, it gives that finger's place and no distance.
    pub(super) fn pinch_geometry(&self) -> PinchGeometry {
        let mut places = self
            .0
            .iter()
            .filter(|finger| finger.intent == Intent::MoveView)
            .map(|finger| finger.last_applied_at);
        let first = places.next().unwrap_or_default();
        match places.next() {
            Some(second) => PinchGeometry {
                middle: first.midpoint(second),
                spread: Some(first.distance(second).max(1.0)),
            },
            None => PinchGeometry { middle: first, spread: None },
        }
    }

    pub(super) fn is_pinching(&self) -> bool {
        self.pinch_geometry().spread.is_some()
    }

    pub(super) fn any_is_on_board_area(&self) -> bool {
        self.0.iter().any(|finger| finger.is_on_board_area)
    }

    /// Whether the distance from `finger` to any other has changed by more than `slop` since they landed.
    pub(super) fn has_spread(&self, finger: &Finger, slop: f32) -> bool {
        let change = |other: &Finger| finger.at.distance(other.at) - finger.from.distance(other.from);
        self.0.iter().any(|other| change(other).abs() > slop)
    }

    /// Cancels every tap and press, because the fingers have turned out to be dragging or pinching. If any
    /// finger landed on the board's area, they all pan or pinch the board from now on. Otherwise the first
    /// scrolls the open sheet (a dialog), and the rest are ignored.
    pub(super) fn stop_pressing(&mut self, ui: &mut UiPointer) {
        ui.release(None);
        let moves_view = self.any_is_on_board_area();
        for (index, finger) in self.0.iter_mut().enumerate() {
            finger.intent = if moves_view {
                Intent::MoveView
            } else if index == 0 {
                Intent::ScrollUi
            } else {
                Intent::Ignored
            };
        }
    }
}
