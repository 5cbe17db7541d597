//! Mouse picking: each button event goes to the control or the board point under it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::{DoubleClicks, Owner, Scene};
use super::keyboard::Modifiers;
use super::{Player, WindowInput, physical};
use crate::game::runtime::{BackRequested, InputKind, Phase, WentAway, platform};
use crate::game::ui::{Hover, UiPointer};
use crate::game::view::{Cursor, HoveredCell, Viewport};
use crate::replay::Input;
use crate::rules::{Button, Cell, Point, PointerAction};

/// How far a mouse may move between the presses of a double click, in UI pixels.
const SLOP: f32 = 8.0;
/// A click on tiles smaller than this many logical pixels zooms in.
const SMALLEST_AIMED_AT: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_observer(moved)
        .add_observer(clicked)
        .add_observer(let_go)
        .add_systems(Update, follow_board_under_still_mouse.in_set(Phase::Offer));
}

/// What the held buttons took hold of. It keeps them until they are released.
#[derive(Resource, Default, PartialEq)]
pub(super) enum Grip {
    #[default]
    Nothing,
    /// Each button, and what it counts as.
    Board(Vec<(MouseButton, Button)>),
    Pan,
    Ui,
}

fn is_too_small(viewport: &Viewport, window: &Window) -> bool {
    viewport.is_overview() || viewport.logical_tile(window) < SMALLEST_AIMED_AT
}

fn cell_under(at: Option<Vec2>, ui: &UiPointer, viewport: &Viewport, window: &Window) -> Option<Cell> {
    viewport.cell_at(at.filter(|&at| !ui.covers(at) && !is_too_small(viewport, window))?)
}

fn on_board(action: PointerAction, at: Option<Vec2>, ui: &UiPointer, viewport: &Viewport) -> Input {
    Input::Pointer(action, at.filter(|&at| !ui.covers(at)).map_or(Point::OUTSIDE, |at| viewport.point_at(at)))
}

fn moved(
    event: On<WindowInput>,
    window: Single<&Window>,
    grip: Res<Grip>,
    mut hover: ResMut<Hover>,
    mut hovered: ResMut<HoveredCell>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut double_clicks: DoubleClicks,
    mut ui: UiPointer,
    mut player: Player,
) {
    let at = match &event.0 {
        WindowEvent::CursorMoved(moved) => Some(physical(moved.position, &window)),
        WindowEvent::CursorLeft(_) => None,
        _ => return,
    };
    let before = std::mem::replace(&mut hover.0, at);
    if let Some(at) = at {
        double_clicks.mouse_moved_to(at);
    }
    hovered.0 = cell_under(at, &ui, &viewport, &window);
    if hovered.0.is_some() && before != at {
        cursor.0 = None;
    }
    match (&*grip, before, at) {
        (Grip::Pan, Some(before), Some(at)) => viewport.pan(at - before),
        (Grip::Ui, _, Some(at)) => ui.drag(at),
        _ => player.send(on_board(PointerAction::Motion, at, &ui, &viewport)),
    }
}

/// The board may pan, and a panel come or go, while the mouse is still.
fn follow_board_under_still_mouse(
    hover: Res<Hover>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
    ui: UiPointer,
    mut hovered: ResMut<HoveredCell>,
) {
    hovered.set_if_neq(HoveredCell(cell_under(hover.0, &ui, &viewport, &window)));
}

fn clicked(
    event: On<WindowInput>,
    window: Single<&Window>,
    modifiers: Res<Modifiers>,
    hover: Res<Hover>,
    mut grip: ResMut<Grip>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut double_clicks: DoubleClicks,
    mut ui: UiPointer,
    mut player: Player,
    mut commands: Commands,
) {
    let WindowEvent::MouseButtonInput(input) = &event.0 else { return };
    let pressed = input.state.is_pressed();
    let button = match input.button {
        MouseButton::Left if player.device.is_apple && modifiers.has(Key::Control) => Button::Right,
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        // A browser goes back by itself, and then tells the game.
        MouseButton::Back if pressed && platform::HAS_OWN_WINDOW => return commands.trigger(BackRequested),
        _ => return,
    };
    if let (true, Grip::Nothing, Some(at)) = (pressed, &*grip, hover.0) {
        player.uses(InputKind::Mouse);
        let scene = Scene {
            ui: ui.hit_map(),
            viewport: *viewport,
            is_too_small: is_too_small(&viewport, &window),
            game: player.session.id(),
        };
        let owner = scene.owner_at(at);
        if button == Button::Left && !double_clicks.admit(scene, at, SLOP) {
            return;
        }
        match owner {
            Owner::Ui(_) if button == Button::Left => {
                *grip = Grip::Ui;
                ui.press(at);
                ui.drag(at);
            }
            Owner::Ui(_) => {}
            _ if button == Button::Left && modifiers.has_command() => {
                *grip = Grip::Pan;
                double_clicks.forget();
            }
            Owner::Overview => {
                viewport.zoom_in_on(at);
                // Nothing holds the button, so its release will not be seen.
                double_clicks.released();
            }
            Owner::Board(_) => {
                *grip = Grip::Board(Vec::new());
                cursor.0 = None;
                ui.press_content();
            }
        }
    }
    match (&mut *grip, pressed) {
        (Grip::Board(held), true) => {
            held.retain(|&(other, _)| other != input.button);
            held.push((input.button, button));
            let shifted = modifiers.has(Key::Shift) && button == Button::Left;
            let action = if shifted { PointerAction::ShiftPress } else { PointerAction::Press(button) };
            player.send(on_board(action, hover.0, &ui, &viewport));
        }
        (Grip::Board(held), false) => {
            let Some(index) = held.iter().position(|&(other, _)| other == input.button) else { return };
            let (_, counted_as) = held.remove(index);
            if held.is_empty() {
                *grip = Grip::Nothing;
            }
            double_clicks.released();
            player.send(on_board(PointerAction::Release(counted_as), hover.0, &ui, &viewport));
        }
        (Grip::Pan | Grip::Ui, false) if input.button == MouseButton::Left => {
            *grip = Grip::Nothing;
            double_clicks.released();
            ui.release(hover.0);
        }
        _ => {}
    }
}

fn let_go(_: On<WentAway>, mut grip: ResMut<Grip>, mut ui: UiPointer, mut player: Player) {
    if let Grip::Board(_) = std::mem::take(&mut *grip) {
        player.send(Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
    ui.release(None);
}
