//! Fingers: tap, long press, drag and pinch. Two fingers are a pinch if they land together, or once either
//! moves. Otherwise each is a tap of its own.

mod fingers;
mod marks;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::HitTarget;
use super::{PlayerInput, Pointer, WindowInput, to_physical_pixels};
use crate::game::board::Tiles;
use crate::game::runtime::{Alarm, InputKind, Phase, Prefs, WallClock, WentAway, platform};
use crate::game::ui::WindowLayout;
use crate::replay::Input;
use crate::rules::{Button, Cell, Cover, Move, PointerAction};
use fingers::{Finger, Fingers, Intent};

// These were chosen by trial.
/// How far a finger may wander, in UI pixels, and still be tapping.
const SLOP: f32 = 10.0;
/// How far apart the two taps of a double tap may land, in UI pixels.
const DOUBLE_TAP_SLOP: f32 = 32.0;
/// A tap on tiles smaller than this many logical pixels zooms in.
const SMALLEST_AIMED_AT: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_observer(touched)
        .add_observer(forget_fingers)
        .add_systems(Update, marks::mark_touched_cells.in_set(Phase::Draw));
}

/// Passes a touch event on to the handler for a finger that lands, moves or lifts.
fn touched(event: On<WindowInput>, mut screen: Touchscreen) {
    let WindowEvent::TouchInput(touch) = event.0 else { return };
    let at = to_physical_pixels(touch.position, &screen.pointer.window);
    match (touch.phase, screen.fingers.index_of(&touch)) {
        (TouchPhase::Started, None) => screen.finger_down(touch.id, at),
        (TouchPhase::Moved, Some(index)) => screen.finger_moved(index, at),
        (TouchPhase::Ended, Some(index)) => screen.finger_up(index, Some(at)),
        (TouchPhase::Canceled, Some(index)) => screen.finger_up(index, None),
        // A finger has landed twice, or has been forgotten since it landed.
        _ => {}
    }
}

/// Fingers that lift while the window does not have the focus may never be reported.
fn forget_fingers(_: On<WentAway>, mut fingers: ResMut<Fingers>) {
    fingers.0.clear();
}

/// The fingers that are down, and everything that they can act on. Places are in physical pixels.
#[derive(SystemParam)]
struct Touchscreen<'w, 's> {
    clock: Res<'w, WallClock>,
    layout: Res<'w, WindowLayout>,
    prefs: Res<'w, Prefs>,
    tiles: Tiles<'w, 's>,
    fingers: ResMut<'w, Fingers>,
    pointer: Pointer<'w, 's>,
}

impl Touchscreen<'_, '_> {
    /// Records a finger that has just come down at the pixel `at`, and decides what it is doing (its
    /// `intent`).
    ///
    /// Usually it starts to press a tile or a control. If it makes a pinch with another finger, or lands on
    /// the empty space around the board, it starts a drag instead, and every finger's press is cancelled.
    fn finger_down(&mut self, id: u64, at: Vec2) {
        self.pointer.player.set_device_in_use(InputKind::Touch);
        // Forget where the mouse is, and hide the keyboard's cursor.
        self.pointer.hover.0 = None;
        self.pointer.keyboard_cursor.0 = None;

        // `is_pad` is true of a scroll bar and of the minimap, which both lie over the board.
        let is_on_board_area = !self.pointer.ui.covers(at)
            || (self.pointer.ui.is_pad(at) && self.pointer.viewport.area.contains(at));
        let mut finger = Finger {
            id,
            since: self.clock.now,
            from: at,
            at,
            last_applied_at: at,
            is_on_board_area,
            intent: Intent::Ignored,
        };
        let is_pinch = self.fingers.0.iter().any(|other| other.starts_pinch_with(&finger, &self.pointer.ui));
        if !is_pinch {
            finger.intent = self.press(at);
        }
        self.fingers.0.push(finger);
        // `press` gives `MoveView` for a finger that lands beside the board, or in a hole.
        if is_pinch || finger.intent == Intent::MoveView {
            self.fingers.stop_pressing(&mut self.pointer.ui);
        }
    }

    /// Starts a finger's press on whatever is at the pixel `at`: a control or panel, a tile, or the ground
    /// around the board. Returns what the finger is now doing.
    ///
    /// The second tap of a double tap is ignored if the first has put something else under the finger.
    fn press(&mut self, at: Vec2) -> Intent {
        let game = self.pointer.player.session.id();
        let is_too_small = self.pointer.viewport.logical_tile(&self.pointer.window) < SMALLEST_AIMED_AT;
        let snapshot = self.pointer.snapshot(is_too_small);
        let target = snapshot.target_at(at);
        if !self.pointer.double_clicks.accepts_press(snapshot, at, DOUBLE_TAP_SLOP) {
            return Intent::Ignored;
        }
        match target {
            HitTarget::Ui(_) if self.fingers.0.iter().any(|other| other.intent.holds_ui()) => Intent::AwaitUi,
            HitTarget::Ui(_) => {
                self.pointer.ui.press(at);
                Intent::PressUi
            }
            HitTarget::Overview => Intent::ZoomIn,
            HitTarget::Board(Some(cell)) if self.pointer.player.can_point_at(cell, &self.tiles) => {
                Intent::Tap { cell, game }
            }
            HitTarget::Board(_) => Intent::MoveView,
        }
    }

    /// Handles the finger at `index` moving to the pixel `at`.
    ///
    /// A finger that is pressing a tile or a control may wander by `SLOP` with no effect. Beyond that, its
    /// press becomes a drag. If several fingers are down and one is in the board's part of the window, they
    /// become a pinch instead. Whatever the finger is dragging then follows it.
    fn finger_moved(&mut self, index: usize, at: Vec2) {
        self.fingers.0[index].at = at;
        let finger = self.fingers.0[index];
        let slop = SLOP * self.layout.scale;
        let has_wandered = finger.from.distance(at) > slop;
        let may_be_pinch = self.fingers.0.len() > 1 && self.fingers.any_is_on_board_area();
        if may_be_pinch && (has_wandered || self.fingers.has_spread(&finger, slop)) {
            self.fingers.stop_pressing(&mut self.pointer.ui);
        } else if finger.intent.is_press() {
            if !has_wandered {
                return;
            }
            self.turn_press_into_drag(index);
        }
        self.drag(index);
    }

    /// Decides what the finger at `index` does, now that it has moved too far to be pressing. From a tile, it
    /// draws with the active tool or pans the board. From a control, it drags the control if that can be
    /// dragged this way, and otherwise scrolls the open sheet (a dialog).
    fn turn_press_into_drag(&mut self, index: usize) {
        let Finger { from, at, intent, .. } = self.fingers.0[index];
        // With a tool such as the pencil active, a drag draws with it, unless the board needs panning.
        let can_paint =
            self.pointer.player.active_tool.is_selected() && !self.pointer.viewport.overflows().any();
        match intent {
            Intent::Tap { .. } if can_paint => {
                self.fingers.0[index].intent = Intent::Paint;
                self.pointer.player.send(Input::Pointer(
                    PointerAction::Press(Button::Left),
                    self.pointer.viewport.point_at(from),
                ));
            }
            Intent::Tap { .. } | Intent::LongPress { .. } | Intent::ZoomIn => {
                self.fingers.stop_pressing(&mut self.pointer.ui)
            }
            Intent::PressUi if self.pointer.ui.wants_drag(at - from) => {
                self.fingers.0[index].intent = Intent::DragUi;
                self.pointer.ui.drag(from);
            }
            Intent::PressUi => {
                self.fingers.0[index].intent = Intent::ScrollUi;
                self.pointer.ui.release(None);
            }
            Intent::AwaitUi => self.fingers.0[index].intent = Intent::Ignored,
            _ => {}
        }
    }

    /// Applies the latest movement of the finger at `index` to whatever it is dragging: a drawing tool, a
    /// control, a scrolling sheet (a dialog), or the board. The board pans with the fingers' midpoint, and
    /// zooms as the distance between them changes.
    fn drag(&mut self, index: usize) {
        let Finger { at, last_applied_at, intent, .. } = self.fingers.0[index];
        let before = self.fingers.pinch_geometry();
        self.fingers.0[index].last_applied_at = at;
        let after = self.fingers.pinch_geometry();
        match intent {
            Intent::Paint => self
                .pointer
                .player
                .send(Input::Pointer(PointerAction::Motion, self.pointer.viewport.point_at(at))),
            Intent::DragUi => self.pointer.ui.drag(at),
            Intent::ScrollUi => self.pointer.ui.scroll((last_applied_at.y - at.y) / self.layout.scale),
            Intent::MoveView => {
                self.pointer.viewport.drag(after.middle - before.middle);
                if let Some(old_spread) = before.spread
                    && let Some(spread) = after.spread
                {
                    self.pointer.viewport.zoom_by(spread / old_spread, after.middle);
                }
            }
            _ => {}
        }
    }

    /// Forgets the finger at `index`, which has lifted at the pixel `at`, and finishes what it was doing: it
    /// clicks its control, plays its move, zooms in or ends its pinch. A move is dropped if the game has been
    /// replaced meanwhile.
    ///
    /// If `at` is `None`, the system has cancelled the touch, and nothing is clicked or played.
    fn finger_up(&mut self, index: usize, at: Option<Vec2>) {
        let was_pinching = self.fingers.is_pinching();
        let intent = self.fingers.0.remove(index).intent;
        let this_game = self.pointer.player.session.id();
        self.pointer.player.active_tool.end_drag();
        self.pointer.viewport.end_drag();
        match (intent, at) {
            (Intent::PressUi | Intent::DragUi, _) => self.pointer.ui.lift(at),
            (Intent::Tap { cell, game }, Some(_)) if game == this_game => self.tap(cell),
            (Intent::LongPress { played, game }, Some(_)) if game == this_game => {
                self.pointer.player.send(Input::Move(played))
            }
            (Intent::ZoomIn, Some(at)) => self.pointer.viewport.zoom_in_on(at),
            (Intent::MoveView, _) if was_pinching && !self.fingers.is_pinching() => {
                self.pointer.viewport.end_pinch()
            }
            _ => {}
        }
        // Only a press can be the first half of a double tap.
        match intent {
            Intent::Ignored => {}
            Intent::MoveView | Intent::ScrollUi | Intent::DragUi => self.pointer.double_clicks.forget(),
            _ => self.pointer.double_clicks.released(),
        }
        if intent.holds_ui() {
            self.pass_ui_to_waiting_finger(intent);
        }
    }

    /// Plays the move for a tap on `cell`. It flags an unopened tile if taps are set to flag. Otherwise it
    /// opens the tile, or chords if that is a number.
    fn tap(&mut self, cell: Cell) {
        if self.taps_flag() && self.tiles.state(cell).cover != Cover::Open {
            if self.pointer.player.can_press() {
                platform::vibrate();
            }
            self.pointer.player.send(Input::Move(Move::Flag(cell)));
        } else {
            self.pointer.player.send(Input::Move(Move::OpenOrChord(cell)));
        }
    }

    /// Whether a tap on a hidden tile flags it. The player must have set taps to flag, flags must be allowed,
    /// and no tool such as the pencil may be active. The first tap of a game always opens.
    fn taps_flag(&self) -> bool {
        self.prefs.tap_flags
            && self.prefs.takes_flags(self.pointer.player.activity.is_own_game)
            && !self.pointer.player.active_tool.is_selected()
            && self.pointer.player.session.has_started()
    }

    /// Controls follow one finger at a time, so a second finger on a control has to wait. This is called when
    /// the first has lifted, and `lifted` is what that one was doing. If it was pressing, the waiting finger
    /// now starts its own press. If it was dragging, the waiting finger is ignored.
    fn pass_ui_to_waiting_finger(&mut self, lifted: Intent) {
        let Some(next) = self.fingers.0.iter_mut().find(|finger| finger.intent == Intent::AwaitUi) else {
            return;
        };
        if lifted == Intent::PressUi {
            next.intent = Intent::PressUi;
            self.pointer.ui.press(next.from);
        } else {
            // A finger that rested through a drag was not pressing.
            next.intent = Intent::Ignored;
        }
    }
}

/// Turns a tap into a long press once its finger has been down for long enough.
/// This runs after the frame's events, so that a slow frame cannot do it to a finger that has already lifted.
pub(super) fn notice_long_press(
    clock: Res<WallClock>,
    prefs: Res<Prefs>,
    tiles: Tiles,
    player: PlayerInput,
    mut fingers: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
) {
    for finger in &mut fingers.0 {
        if let Intent::Tap { cell, game } = finger.intent
            && game == player.session.id()
            && player.can_press()
            && tiles.state(cell).cover != Cover::Open
            && alarm.has_passed(finger.since + Duration::from_millis(prefs.long_press_ms.into()), &clock)
        {
            let takes_flags = prefs.takes_flags(player.activity.is_own_game);
            // A long press usually flags. It opens instead if the player has set taps to flag, or has turned
            // flags off. With a tool such as the pencil active it stays a flag, which the tool takes as a
            // right click.
            let opens = (prefs.tap_flags || !takes_flags) && !player.active_tool.is_selected();
            let played = if opens { Move::Open(cell) } else { Move::Flag(cell) };
            finger.intent = Intent::LongPress { played, game };
            platform::vibrate();
        }
    }
}
