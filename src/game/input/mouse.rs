//! Mouse picking: each button event goes to the control or the board point under it.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::Modifiers;
use super::{Arrived, Player, WentAway};
use crate::game::ui::{Screen, UiPointer};
use crate::game::view::Viewport;
use crate::replay::Input;
use crate::rules::{Button, Point, PointerAction};

const ZOOM_PER_NOTCH: f32 = 1.15;
const PIXELS_PER_NOTCH: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mouse>()
        .add_observer(moved)
        .add_observer(clicked)
        .add_observer(scrolled)
        .add_observer(let_go);
}

#[derive(Resource, Default)]
pub(crate) struct Mouse {
    /// In physical pixels, while the pointer is in the window.
    pub at: Option<Vec2>,
    over_ui: bool,
    grip: Grip,
}

/// What the held buttons took hold of. It keeps them until they are released.
#[derive(Default, PartialEq)]
enum Grip {
    #[default]
    Nothing,
    Board(Vec<Button>),
    Pan,
    Ui,
}

impl Mouse {
    pub fn over_board(&self) -> Option<Vec2> {
        self.at.filter(|_| !self.over_ui)
    }

    fn on_board(&self, action: PointerAction, viewport: &Viewport) -> Input {
        Input::Pointer(action, self.over_board().map_or(Point::OUTSIDE, |at| viewport.point_at(at)))
    }
}

/// Bevy divides positions by the scale factor. Rounding undoes the error of multiplying them back,
/// which would put a click on a tile's first pixel into its neighbour.
pub(super) fn physical(logical: Vec2, window: &Window) -> Vec2 {
    (logical * window.scale_factor() * 64.0).round() / 64.0
}

fn moved(
    event: On<Arrived>,
    window: Single<&Window>,
    mut mouse: ResMut<Mouse>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiPointer,
    mut player: Player,
) {
    let at = match &event.0 {
        WindowEvent::CursorMoved(moved) => Some(physical(moved.position, &window)),
        WindowEvent::CursorLeft(_) => None,
        _ => return,
    };
    let before = std::mem::replace(&mut mouse.at, at);
    mouse.over_ui = at.is_some_and(|at| ui.covers(at));
    match (&mouse.grip, before, at) {
        (Grip::Pan, Some(before), Some(at)) => viewport.pan(at - before),
        (Grip::Ui, _, Some(at)) => ui.drag(at),
        _ => player.send(mouse.on_board(PointerAction::Motion, &viewport)),
    }
}

fn clicked(
    event: On<Arrived>,
    modifiers: Res<Modifiers>,
    mut viewport: ResMut<Viewport>,
    mut mouse: ResMut<Mouse>,
    mut ui: UiPointer,
    mut player: Player,
) {
    let WindowEvent::MouseButtonInput(input) = &event.0 else { return };
    let button = match input.button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        _ => return,
    };
    let mouse = &mut *mouse;
    // A panel may have come or gone since the pointer last moved.
    mouse.over_ui = mouse.at.is_some_and(|at| ui.covers(at));
    if input.state.is_pressed() && mouse.grip == Grip::Nothing {
        mouse.grip = match mouse.at {
            Some(at) if mouse.over_ui && button == Button::Left => {
                ui.press(at);
                Grip::Ui
            }
            _ if mouse.over_ui => Grip::Nothing,
            _ if modifiers.control && button == Button::Left => Grip::Pan,
            Some(at) if viewport.is_overview() => {
                viewport.zoom_in_on(at);
                Grip::Nothing
            }
            _ => Grip::Board(Vec::new()),
        };
    }
    match (&mut mouse.grip, input.state.is_pressed()) {
        (Grip::Board(held), true) => {
            held.push(button);
            ui.drop_focus();
            let shifted = modifiers.shift && button == Button::Left;
            let action = if shifted { PointerAction::ShiftPress } else { PointerAction::Press(button) };
            player.send(mouse.on_board(action, &viewport));
        }
        (Grip::Board(held), false) if held.contains(&button) => {
            held.retain(|&other| other != button);
            if held.is_empty() {
                mouse.grip = Grip::Nothing;
            }
            player.send(mouse.on_board(PointerAction::Release(button), &viewport));
        }
        (Grip::Pan | Grip::Ui, false) if button == Button::Left => {
            mouse.grip = Grip::Nothing;
            ui.release(mouse.at);
        }
        _ => {}
    }
}

fn scrolled(
    event: On<Arrived>,
    mouse: Res<Mouse>,
    screen: Res<Screen>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiPointer,
) {
    let notches = match &event.0 {
        WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => wheel.y,
        WindowEvent::MouseWheel(wheel) => wheel.y / PIXELS_PER_NOTCH,
        WindowEvent::PinchGesture(pinch) => pinch.0 / ZOOM_PER_NOTCH.ln(),
        _ => return,
    };
    if *screen != Screen::Board {
        ui.scroll(-notches * PIXELS_PER_NOTCH);
    } else if let Some(anchor) = mouse.at
        && viewport.area.contains(anchor)
        && mouse.grip == Grip::Nothing
    {
        viewport.zoom_by(ZOOM_PER_NOTCH.powf(notches.clamp(-10.0, 10.0)), anchor);
    }
}

fn let_go(_: On<WentAway>, mut mouse: ResMut<Mouse>, mut ui: UiPointer, mut player: Player) {
    if let Grip::Board(_) = std::mem::take(&mut mouse.grip) {
        player.send(Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
    ui.release(None);
}
