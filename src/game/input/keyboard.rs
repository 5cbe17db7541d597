//! Keys: what the layout makes of them, and what those that the UI leaves do on the board.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
use super::{Player, WindowInput};
use crate::game::board::GameState;
use crate::game::runtime::{InputKind, WentAway};
use crate::game::ui::{Hotkey, KeyPress, ShortcutsExt, UiKeys};
use crate::game::view::{Cursor, HoveredCell, Viewport};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    let arrows = [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown].map(Hotkey::Named);
    app.init_resource::<Modifiers>()
        .describe_keys(&arrows, phrase!("help-arrows"))
        .describe_keys(&[Hotkey::SPACE, Hotkey::ENTER], phrase!("help-space"))
        .describe_keys(&[Hotkey::Char('f')], phrase!("help-right-does"))
        .add_observer(typed)
        .add_observer(use_cursor.run_if(not(in_state(GameState::Paused))))
        .add_observer(|_: On<WentAway>, mut modifiers: ResMut<Modifiers>| modifiers.0.clear());
}

/// The modifiers held. Each goes by its meaning when pressed, so that Caps Lock can be Ctrl, and by its
/// place when released, since another modifier may have changed its meaning by then.
#[derive(Resource, Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    pub fn has(&self, modifier: Key) -> bool {
        self.0.iter().any(|(_, held)| *held == modifier)
    }

    /// Ctrl, or Command on a Mac.
    pub fn has_command(&self) -> bool {
        self.has(Key::Control) || self.has(Key::Super)
    }

    /// Notes a key, and says whether it is a modifier.
    fn follow(&mut self, input: &KeyboardInput) -> bool {
        self.0.retain(|(place, _)| *place != input.key_code);
        let is_modifier = matches!(input.logical_key, Key::Shift | Key::Control | Key::Super | Key::Alt);
        if is_modifier && input.state.is_pressed() {
            self.0.push((input.key_code, input.logical_key.clone()));
        }
        is_modifier
    }
}

/// The character that a shortcut goes by. A layout with no Latin letters goes by the key's place.
fn character(text: &str, place: KeyCode) -> Option<char> {
    let by_place = || format!("{place:?}").strip_prefix("Key")?.chars().next();
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|typed| typed.to_ascii_lowercase())
}

fn key_press(input: &KeyboardInput, modifiers: &Modifiers) -> Option<KeyPress> {
    let key = match (&input.logical_key, modifiers.has_command()) {
        (Key::Character(text), false) => Hotkey::Char(character(text, input.key_code)?),
        (Key::Character(text), true) => Hotkey::Ctrl(character(text, input.key_code)?),
        (named, false) => Hotkey::Named(named.clone()),
        // These are the desktop's, as is anything with Alt.
        (_, true) => return None,
    };
    (!modifiers.has(Key::Alt)).then_some(KeyPress {
        key,
        shift: modifiers.has(Key::Shift),
        repeat: input.repeat,
    })
}

/// What a key does on the board.
#[derive(Event, Clone, Copy)]
enum BoardKey {
    Step { dx: i16, dy: i16 },
    Play(fn(Cell) -> Move),
}

impl BoardKey {
    fn of(press: &KeyPress) -> Option<Self> {
        match press.key {
            Hotkey::Named(Key::ArrowLeft) => Some(Self::Step { dx: -1, dy: 0 }),
            Hotkey::Named(Key::ArrowRight) => Some(Self::Step { dx: 1, dy: 0 }),
            Hotkey::Named(Key::ArrowUp) => Some(Self::Step { dx: 0, dy: -1 }),
            Hotkey::Named(Key::ArrowDown) => Some(Self::Step { dx: 0, dy: 1 }),
            Hotkey::Named(Key::Space | Key::Enter) if !press.repeat => Some(Self::Play(Move::OpenOrChord)),
            Hotkey::Char('f') if !press.repeat => Some(Self::Play(Move::Flag)),
            _ => None,
        }
    }
}

fn typed(
    event: On<WindowInput>,
    mut modifiers: ResMut<Modifiers>,
    mut double_clicks: DoubleClicks,
    mut ui: UiKeys,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(input) = &event.0 else { return };
    if modifiers.follow(input) || !input.state.is_pressed() {
        return;
    }
    double_clicks.forget();
    if let Some(press) = key_press(input, &modifiers)
        && !ui.take(&press)
        && let Some(key) = BoardKey::of(&press)
    {
        commands.trigger(key);
    }
}

fn use_cursor(
    key: On<BoardKey>,
    hovered: Res<HoveredCell>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut player: Player,
) {
    let mut cell = cursor.place(&hovered, &player.session, &viewport);
    let shown = cursor.0 == Some(cell);
    match *key {
        // The pointer moved last, so the key acts under it, and the cursor stays away.
        BoardKey::Play(play) if !shown && hovered.0 == Some(cell) => {
            return player.send(Input::Move(play(cell)));
        }
        BoardKey::Play(play) if shown || !player.session.has_started() => {
            player.send(Input::Move(play(cell)))
        }
        BoardKey::Step { dx, dy } if shown => {
            cell = player.session.grid().offset(cell, dx, dy).unwrap_or(cell)
        }
        // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
        _ => {}
    }
    player.uses(InputKind::Keyboard);
    cursor.0 = Some(cell);
    viewport.reveal(cell);
}
