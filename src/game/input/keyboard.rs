//! Keys: shortcuts, the cursor on the board, and moving among controls.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Arrived, Player, WentAway};
use crate::game::Phase;
use crate::game::action::{Action, Zoom};
use crate::game::assets::Ink;
use crate::game::ui::{Screen, UiKeys};
use crate::game::view::{Marker, Viewport};
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>()
        .init_resource::<Cursor>()
        .add_observer(typed)
        .add_observer(|_: On<WentAway>, mut modifiers: ResMut<Modifiers>| *modifiers = Modifiers::default())
        .add_systems(Update, mark_cursor.in_set(Phase::Draw));
}

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    alt: bool,
}

/// The cell that the keyboard is on, from the first key that needs one until the next click.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Cursor(pub Option<Cell>);

/// The character that a shortcut goes by. A layout with no Latin letters goes by the key's place.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let by_place = || format!("{:?}", input.key_code).strip_prefix("Key")?.chars().next();
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|typed| typed.to_ascii_lowercase())
}

fn shortcut(input: &KeyboardInput, modifiers: Modifiers, screen: Screen) -> Option<Action> {
    let action = match (&input.logical_key, character(input), modifiers.control) {
        (Key::Escape, ..) => Action::Back,
        (Key::F2, ..) => Action::NewGame,
        (Key::F1, ..) => Action::Show(Screen::Help),
        _ if screen != Screen::Board => return None,
        (_, Some('j'), false) => Action::JumpToEdge,
        (_, Some('r'), false) => Action::ReadAround,
        (_, Some('n'), false) => Action::NewGame,
        (_, Some('h'), false) => Action::Hint,
        (_, Some('o'), false) => Action::ToggleOdds,
        (_, Some('z'), true) => Action::Undo,
        (_, Some('p'), false) => Action::TogglePause,
        (_, Some('+' | '='), false) => Action::Zoom(Zoom::In),
        (_, Some('-'), false) => Action::Zoom(Zoom::Out),
        (_, Some('0'), false) => Action::Zoom(Zoom::Fit),
        _ => return None,
    };
    (!input.repeat || matches!(action, Action::Zoom(_) | Action::Undo)).then_some(action)
}

fn typed(
    event: On<Arrived>,
    mut modifiers: ResMut<Modifiers>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiKeys,
    mut player: Player,
    mut commands: Commands,
) {
    let input = match &event.0 {
        WindowEvent::KeyboardInput(input) => input,
        WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_) => return cursor.0 = None,
        _ => return,
    };
    let pressed = input.state.is_pressed();
    match input.key_code {
        KeyCode::ShiftLeft | KeyCode::ShiftRight => return modifiers.shift = pressed,
        KeyCode::ControlLeft | KeyCode::ControlRight | KeyCode::SuperLeft | KeyCode::SuperRight => {
            return modifiers.control = pressed;
        }
        KeyCode::AltLeft => return modifiers.alt = pressed,
        _ if !pressed || modifiers.alt || ui.take(input, modifiers.shift) => return,
        _ => {}
    }
    if let Some(action) = shortcut(input, *modifiers, *player.screen) {
        return commands.trigger(action);
    }
    let (step, play): (_, Option<fn(Cell) -> Move>) = match (&input.logical_key, character(input)) {
        _ if *player.screen != Screen::Board || player.session.paused || modifiers.control => return,
        (Key::ArrowLeft, _) => ((-1, 0), None),
        (Key::ArrowRight, _) => ((1, 0), None),
        (Key::ArrowUp, _) => ((0, -1), None),
        (Key::ArrowDown, _) => ((0, 1), None),
        (Key::Space | Key::Enter, _) if !input.repeat => ((0, 0), Some(Move::OpenOrChord)),
        (_, Some('f')) if !input.repeat => ((0, 0), Some(Move::Flag)),
        _ => return,
    };
    let grid = player.session.grid();
    let shown = cursor.0.filter(|&cell| grid.contains(cell));
    let cell = match shown {
        Some(cell) => grid.offset(cell, step.0, step.1).unwrap_or(cell),
        None => {
            let start = player.session.layout().and_then(|layout| layout.start());
            start.filter(|_| !player.session.started).unwrap_or(viewport.central_cell())
        }
    };
    // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
    if let Some(play) = play.filter(|_| shown.is_some() || !player.session.started) {
        player.send(Input::Move(play(cell)));
    }
    cursor.0 = Some(cell);
    viewport.reveal(cell);
}

fn mark_cursor(cursor: Res<Cursor>, mut marker: Marker) {
    if let Some(cell) = cursor.0.filter(|&cell| marker.viewport.grid.contains(cell)) {
        marker.mark(cell, marker.ring(Ink::Text));
    }
}
