//! Keys: shortcuts, the cursor on the board, and moving among controls.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Arrived, Player, WentAway};
use crate::game::Phase;
use crate::game::action::{Action, Zoom};
use crate::game::board::{BoardChanged, Purpose, Session};
use crate::game::ui::{Screen, UiKeys};
use crate::game::view::{Marker, Viewport};
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>()
        .init_resource::<Cursor>()
        .add_observer(typed)
        .add_observer(use_cursor)
        .add_observer(put_cursor_away)
        .add_observer(|_: On<WentAway>, mut modifiers: ResMut<Modifiers>| *modifiers = Modifiers::default())
        .add_systems(Update, move_to_marked_start.in_set(Phase::React))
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

impl Cursor {
    /// Where it is, or where it would come out.
    pub fn place(&self, session: &Session, viewport: &Viewport) -> Cell {
        let shown = self.0.filter(|&cell| session.grid().contains(cell));
        shown.or(session.marked_start()).unwrap_or(viewport.central_cell())
    }
}

/// The character that a shortcut goes by. A layout with no Latin letters goes by the key's place.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let by_place = || format!("{:?}", input.key_code).strip_prefix("Key")?.chars().next();
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|typed| typed.to_ascii_lowercase())
}

fn shortcut(input: &KeyboardInput, modifiers: Modifiers, screen: Screen, purpose: Purpose) -> Option<Action> {
    let action = match (&input.logical_key, character(input), modifiers.control) {
        (Key::Escape, ..) => Action::Back,
        (Key::F2, ..) => Action::NewGame,
        (Key::F1, ..) => Action::Show(Screen::Help),
        _ if screen != Screen::Board => return None,
        (Key::Space, ..) if purpose == Purpose::Replay => Action::TogglePause,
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

impl Modifiers {
    /// Where it is noted that `key` is held, if it is a modifier.
    fn flag_for(&mut self, key: KeyCode) -> Option<&mut bool> {
        match key {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => Some(&mut self.shift),
            KeyCode::ControlLeft | KeyCode::ControlRight | KeyCode::SuperLeft | KeyCode::SuperRight => {
                Some(&mut self.control)
            }
            KeyCode::AltLeft => Some(&mut self.alt),
            _ => None,
        }
    }
}

/// What a key does at the cursor.
#[derive(Event, Clone, Copy)]
enum CursorKey {
    Step { dx: i16, dy: i16 },
    Play(fn(Cell) -> Move),
}

impl CursorKey {
    fn of(input: &KeyboardInput) -> Option<Self> {
        match (&input.logical_key, character(input)) {
            (Key::ArrowLeft, _) => Some(Self::Step { dx: -1, dy: 0 }),
            (Key::ArrowRight, _) => Some(Self::Step { dx: 1, dy: 0 }),
            (Key::ArrowUp, _) => Some(Self::Step { dx: 0, dy: -1 }),
            (Key::ArrowDown, _) => Some(Self::Step { dx: 0, dy: 1 }),
            (Key::Space | Key::Enter, _) if !input.repeat => Some(Self::Play(Move::OpenOrChord)),
            (_, Some('f')) if !input.repeat => Some(Self::Play(Move::Flag)),
            _ => None,
        }
    }
}

/// A key goes to the first that wants it: the focused control, a shortcut, or the cursor.
fn typed(
    event: On<Arrived>,
    screen: Res<Screen>,
    session: Res<Session>,
    mut modifiers: ResMut<Modifiers>,
    mut ui: UiKeys,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(input) = &event.0 else { return };
    if let Some(held) = modifiers.flag_for(input.key_code) {
        *held = input.state.is_pressed();
        return;
    }
    if !input.state.is_pressed() || modifiers.alt || ui.take(input, modifiers.shift) {
        return;
    }
    if let Some(action) = shortcut(input, *modifiers, *screen, session.purpose) {
        commands.trigger(action);
    } else if *screen == Screen::Board
        && !modifiers.control
        && let Some(key) = CursorKey::of(input)
    {
        commands.trigger(key);
    }
}

fn use_cursor(
    key: On<CursorKey>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut player: Player,
) {
    let Session { started, paused, .. } = *player.session;
    if paused {
        return;
    }
    let grid = player.session.grid();
    let mut cell = cursor.place(&player.session, &viewport);
    let shown = cursor.0 == Some(cell);
    match *key {
        CursorKey::Step { dx, dy } if shown => cell = grid.offset(cell, dx, dy).unwrap_or(cell),
        CursorKey::Play(play) if shown || !started => player.send(Input::Move(play(cell))),
        // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
        _ => {}
    }
    cursor.0 = Some(cell);
    viewport.reveal(cell);
}

fn move_to_marked_start(
    mut changes: MessageReader<BoardChanged>,
    session: Res<Session>,
    mut cursor: ResMut<Cursor>,
) {
    let replaced = changes.read().filter(|change| **change == BoardChanged::Replaced).count() > 0;
    if replaced && cursor.0.is_some() {
        cursor.0 = session.marked_start().or(cursor.0);
    }
}

fn put_cursor_away(event: On<Arrived>, mut cursor: ResMut<Cursor>) {
    if matches!(event.0, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_)) {
        cursor.0 = None;
    }
}

fn mark_cursor(cursor: Res<Cursor>, mut marker: Marker) {
    if let Some(cell) = cursor.0.filter(|&cell| marker.viewport.grid.contains(cell)) {
        marker.mark(cell, marker.cursor());
    }
}
