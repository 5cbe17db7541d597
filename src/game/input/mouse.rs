//! Mouse picking: each button event goes to the control or the board point under it.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::HitTarget;
use super::modifiers::Modifiers;
use super::{PlayerInput, Pointer, WindowInput, to_physical_pixels};
use crate::game::runtime::{BackRequested, InputKind, Phase, WentAway, platform};
use crate::game::ui::{Hover, UiPointer};
use crate::game::view::{HoveredCell, Viewport};
use crate::replay::Input;
use crate::rules::{Button, Cell, Point, PointerAction};

/// How far a mouse may move between the presses of a double click, in UI pixels. Chosen by eye.
const SLOP: f32 = 8.0;
/// A click on tiles smaller than this many logical pixels zooms in. Chosen by eye.
const SMALLEST_AIMED_AT: f32 = 8.0;
/// A left press on a wrapping board becomes a drag once the mouse has gone this many tiles. It must be well under
/// one tile, or dragging the board by one tile would open the tile on which the drag ends.
const DRAG_AFTER: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MouseCapture>()
        .add_observer(moved)
        .add_observer(clicked)
        .add_observer(cancel_click)
        .add_systems(Update, follow_board_under_still_mouse.in_set(Phase::Offer));
}

/// What has captured the held buttons. It keeps them until they are released.
#[derive(Resource, Default, PartialEq)]
pub(super) enum MouseCapture {
    #[default]
    Nothing,
    Board {
        /// Each button, and what it counts as: on a Mac, the left one with Ctrl counts as the right.
        held: Vec<(MouseButton, Button)>,
        /// The pixel of a plain left press, while that may still turn into dragging a wrapping board round.
        may_drag_from: Option<Vec2>,
    },
    Pan,
    Ui,
}

/// Whether the tiles are too small to aim at with a mouse.
fn is_too_small(viewport: &Viewport, window: &Window) -> bool {
    viewport.is_overview() || viewport.logical_tile(window) < SMALLEST_AIMED_AT
}

/// The cell that a click at the pixel `at` would play on. There is none if the mouse is outside the window or
/// off the board, if a panel or a control is in the way, or if the tiles are too small to aim at.
fn cell_under(at: Option<Vec2>, ui: &UiPointer, viewport: &Viewport, window: &Window) -> Option<Cell> {
    let at = at?;
    if ui.covers(at) || is_too_small(viewport, window) {
        return None;
    }
    viewport.cell_at(at)
}

/// The state of the mouse, and everything that it can act on.
#[derive(SystemParam)]
struct Mouse<'w, 's> {
    modifiers: Res<'w, Modifiers>,
    capture: ResMut<'w, MouseCapture>,
    pointer: Pointer<'w, 's>,
}

impl Mouse<'_, '_> {
    /// Sends `action` to the board, with the point of the board that is under the mouse. If the mouse is
    /// outside the window, or over a panel or a control, the point is `Point::OUTSIDE`.
    fn send_to_board(&mut self, action: PointerAction) {
        let point = match self.pointer.hover.0 {
            Some(at) if !self.pointer.ui.covers(at) => self.pointer.viewport.point_at(at),
            _ => Point::OUTSIDE,
        };
        self.pointer.player.send(Input::Pointer(action, point));
    }

    /// Handles the mouse button `pressed` going down. `button` is what it counts as in the game: on a Mac,
    /// the left button with Ctrl counts as the right.
    ///
    /// `capture` records what the mouse is holding, such as a control or the board. The first button to go down
    /// sets it. While it is the board, each press is added to the held buttons and sent to the board.
    fn press(&mut self, pressed: MouseButton, button: Button) {
        if *self.capture == MouseCapture::Nothing
            && let Some(at) = self.pointer.hover.0
        {
            self.begin_capture(at, button);
        }
        if let MouseCapture::Board { held, may_drag_from } = &mut *self.capture {
            held.retain(|&(other, _)| other != pressed);
            held.push((pressed, button));
            let is_shifted = self.modifiers.has(Key::Shift) && button == Button::Left;
            let action = if is_shifted { PointerAction::ShiftPress } else { PointerAction::Press(button) };
            // A chord, or a stroke of a tool such as the pencil, never drags the board.
            let is_plain_click = action == PointerAction::Press(Button::Left) && held.len() == 1;
            let may_drag = is_plain_click
                && self.pointer.viewport.grid.wraps()
                && !self.pointer.player.active_tool.is_selected();
            *may_drag_from = if may_drag { self.pointer.hover.0 } else { None };
            self.send_to_board(action);
        }
    }

    /// Handles the first mouse button going down, at the pixel `at`. It sets `capture`, which records what the
    /// mouse is holding until the buttons come up:
    ///
    /// - The left button on a control presses that control.
    /// - The left button with Ctrl or Command starts to pan the board.
    /// - On tiles too small to aim at, any button zooms in, and nothing is held.
    /// - Otherwise the mouse holds the board, to play on it.
    fn begin_capture(&mut self, at: Vec2, button: Button) {
        self.pointer.player.set_device_in_use(InputKind::Mouse);
        let is_too_small = is_too_small(&self.pointer.viewport, &self.pointer.window);
        let snapshot = self.pointer.snapshot(is_too_small);
        let target = snapshot.target_at(at);
        // Drop the second click of a double click, if the first has changed what is under the mouse.
        if button == Button::Left && !self.pointer.double_clicks.accepts_press(snapshot, at, SLOP) {
            return;
        }
        match target {
            HitTarget::Ui(_) if button == Button::Left => {
                *self.capture = MouseCapture::Ui;
                self.pointer.ui.press(at);
                self.pointer.ui.drag(at);
            }
            HitTarget::Ui(_) => {}
            _ if button == Button::Left && self.modifiers.has_command() => {
                self.begin_pan();
            }
            // The tiles are too small to aim at.
            HitTarget::Overview => {
                self.pointer.viewport.zoom_in_on(at);
                // Nothing holds the button, so its release will not be seen.
                self.pointer.double_clicks.released();
            }
            HitTarget::Board(_) => {
                // No button is listed as held yet. The keyboard's cursor is hidden, and the board gets the
                // focus.
                *self.capture = MouseCapture::Board { held: Vec::new(), may_drag_from: None };
                self.pointer.keyboard_cursor.0 = None;
                self.pointer.ui.press_content();
            }
        }
    }

    /// Makes the board follow the mouse until the left button comes up.
    fn begin_pan(&mut self) {
        *self.capture = MouseCapture::Pan;
        self.pointer.viewport.end_drag();
        self.pointer.double_clicks.forget();
    }

    /// Cancels the click in progress, and drags the board instead. The mouse has already gone `so_far`.
    fn turn_click_into_drag(&mut self, so_far: Vec2) {
        self.send_to_board(PointerAction::Cancel);
        self.begin_pan();
        self.pointer.viewport.drag(so_far);
    }

    /// Handles a mouse button coming up. If it went down on the board, the release is sent to the board, and
    /// the mouse lets go once no button is left down. If the left button was panning or holding a control,
    /// that ends.
    fn release(&mut self, released: MouseButton) {
        match &mut *self.capture {
            MouseCapture::Board { held, .. } => {
                let Some(index) = held.iter().position(|&(other, _)| other == released) else { return };
                let (_, counted_as) = held.remove(index);
                if held.is_empty() {
                    *self.capture = MouseCapture::Nothing;
                }
                self.pointer.double_clicks.released();
                self.send_to_board(PointerAction::Release(counted_as));
            }
            MouseCapture::Pan | MouseCapture::Ui if released == MouseButton::Left => {
                *self.capture = MouseCapture::Nothing;
                self.pointer.double_clicks.released();
                self.pointer.ui.release(self.pointer.hover.0);
            }
            _ => {}
        }
    }
}

/// Handles the mouse moving, or leaving the window. It updates the hovered cell, and then pans the board,
/// drags the held control or reports the motion to the board, depending on what the mouse is holding.
fn moved(event: On<WindowInput>, mut hovered: ResMut<HoveredCell>, mut mouse: Mouse) {
    let at = match &event.0 {
        WindowEvent::CursorMoved(moved) => Some(to_physical_pixels(moved.position, &mouse.pointer.window)),
        WindowEvent::CursorLeft(_) => None,
        _ => return,
    };
    let before = mouse.pointer.hover.0;
    mouse.pointer.hover.0 = at;
    if let Some(at) = at {
        mouse.pointer.double_clicks.mouse_moved_to(at);
    }
    hovered.0 = cell_under(at, &mouse.pointer.ui, &mouse.pointer.viewport, &mouse.pointer.window);
    // Moving the mouse over the board puts the keyboard's cursor away.
    if hovered.0.is_some() && before != at {
        mouse.pointer.keyboard_cursor.0 = None;
    }
    let drag_after = DRAG_AFTER * mouse.pointer.viewport.tile();
    match (&*mouse.capture, before, at) {
        (MouseCapture::Pan, Some(before), Some(at)) => mouse.pointer.viewport.drag(at - before),
        (&MouseCapture::Board { may_drag_from: Some(from), .. }, _, Some(at))
            if from.distance(at) > drag_after =>
        {
            mouse.turn_click_into_drag(at - from);
        }
        (MouseCapture::Ui, _, Some(at)) => mouse.pointer.ui.drag(at),
        _ => mouse.send_to_board(PointerAction::Motion),
    }
}

/// Keeps the hovered cell right while the mouse is still, since the board may pan, and a panel come or go.
fn follow_board_under_still_mouse(
    hover: Res<Hover>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
    ui: UiPointer,
    mut hovered: ResMut<HoveredCell>,
) {
    hovered.set_if_neq(HoveredCell(cell_under(hover.0, &ui, &viewport, &window)));
}

/// Handles a mouse button that goes down or comes up, after working out which of the game's three buttons it
/// counts as. The mouse's Back button asks to go back.
fn clicked(event: On<WindowInput>, mut mouse: Mouse, mut commands: Commands) {
    let WindowEvent::MouseButtonInput(input) = &event.0 else { return };
    let is_pressed = input.state.is_pressed();
    let button = match input.button {
        MouseButton::Left if mouse.pointer.player.device.is_apple && mouse.modifiers.has(Key::Control) => {
            Button::Right
        }
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        // Only the desktop game handles Back here. A browser acts on that button itself, and then tells the
        // game.
        MouseButton::Back if is_pressed && platform::HAS_OWN_WINDOW => {
            commands.trigger(BackRequested);
            return;
        }
        _ => return,
    };
    if is_pressed {
        mouse.press(input.button, button);
    } else {
        mouse.release(input.button);
    }
}

/// Cancels any click in progress when the window loses the focus, since its release may never arrive.
fn cancel_click(
    _: On<WentAway>,
    mut capture: ResMut<MouseCapture>,
    mut ui: UiPointer,
    mut player: PlayerInput,
) {
    if let MouseCapture::Board { .. } = *capture {
        player.send(Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
    *capture = MouseCapture::Nothing;
    ui.release(None);
}
