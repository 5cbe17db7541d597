//! Keys: what the layout makes of them, and what those that the UI leaves do on the board.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
use super::modifiers::Modifiers;
use super::own_keys::OwnKeys;
use super::steps::Steps;
use super::{ActiveTool, Direction, KeyAction, NewGameKey, PlayerInput, WindowInput};
use crate::game::board::{Activity, GameKey, GameState, Tiles};
use crate::game::runtime::InputKind;
use crate::game::ui::{Hotkey, KeyPress, ShortcutsExt, UiKeys};
use crate::game::view::{Cursor, HoveredCell, Viewport};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    let arrows = Direction::ALL.map(Direction::arrow);
    app.describe_keys(&arrows, phrase!("help-arrows"))
        .describe_keys(&arrows, phrase!("help-roll"))
        .describe_keys(&[Hotkey::ENTER], phrase!("help-space"))
        .add_observer(typed)
        .add_observer(use_cursor.run_if(not(in_state(GameState::Paused))));
}

/// The lower-case character under which a key press is looked up among the shortcuts. `text` is what the key
/// typed, and `place` is where the key is on a US keyboard.
///
/// Usually this is what it typed. In two cases it is what a US keyboard has in that place:
///
/// - The digit keys without Shift, because layouts such as AZERTY need Shift to type a digit.
/// - Letters on a layout such as Russian, which has no Latin ones.
fn character(text: &str, place: KeyCode, is_shifted: bool) -> Option<char> {
    if !is_shifted {
        if let Some(digit) = character_at(place, "Digit") {
            return Some(digit);
        }
        // AZERTY has its minus on the 6 key, which has just been taken as a digit. So the key after 0, which
        // types ")" there, counts as minus.
        if place == KeyCode::Minus && text == ")" {
            return Some('-');
        }
    }
    let typed = match text.chars().next() {
        Some(typed) if typed.is_ascii() => typed,
        _ => character_at(place, "Key")?,
    };
    Some(typed.to_ascii_lowercase())
}

/// The character that follows `prefix` in a key code's name, such as the `A` of `KeyA` or the `1` of `Digit1`.
fn character_at(place: KeyCode, prefix: &str) -> Option<char> {
    format!("{place:?}").strip_prefix(prefix)?.chars().next()
}

/// Converts a keyboard event and the held modifiers into the form that shortcuts are matched against. Returns
/// `None` for a combination that is left to the desktop (anything with Alt, or Ctrl with a key that is not a
/// character), and for a character that no shortcut could have.
fn key_press(input: &KeyboardInput, modifiers: &Modifiers) -> Option<KeyPress> {
    if modifiers.has(Key::Alt) {
        return None;
    }
    let shift = modifiers.has(Key::Shift);
    let key = match &input.logical_key {
        Key::Character(text) => {
            let character = character(text, input.key_code, shift)?;
            if modifiers.has_command() { Hotkey::Ctrl(character) } else { Hotkey::Char(character) }
        }
        _ if modifiers.has_command() => return None,
        named => Hotkey::Named(named.clone()),
    };
    Some(KeyPress { key, shift, repeat: input.repeat })
}

/// What a key does on the board.
#[derive(Event, Clone, Copy)]
enum BoardKey {
    /// With Shift, it rolls a wrapping board and leaves the cursor on its tile.
    Step {
        direction: Direction,
        is_shifted: bool,
    },
    Jump(Direction),
    Play(fn(Cell) -> Move),
}

impl BoardKey {
    /// What a key press does on the board, if anything: an arrow moves the cursor, Enter plays a move, and
    /// any other key does the `job` that the player has given it. Only steps repeat while held.
    fn of(press: &KeyPress, job: Option<KeyAction>) -> Option<Self> {
        let job = match Direction::of_arrow(&press.key) {
            Some(direction) => KeyAction::Step(direction),
            None if press.key == Hotkey::ENTER => KeyAction::Open,
            None => job?,
        };
        match job {
            KeyAction::Step(direction) => Some(Self::Step { direction, is_shifted: press.shift }),
            _ if press.repeat => None,
            KeyAction::Jump(direction) => Some(Self::Jump(direction)),
            KeyAction::Open => Some(Self::Play(Move::OpenOrChord)),
            KeyAction::Flag => Some(Self::Play(Move::Flag)),
            KeyAction::Chord => Some(Self::Play(Move::Chord)),
            KeyAction::NewGame => None,
        }
    }
}

/// The activity and the tool that a key would reach.
#[derive(SystemParam)]
struct InFront<'w> {
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
    active_tool: Res<'w, ActiveTool>,
}

impl InFront<'_> {
    /// The game's shortcuts that work now. Each activity (a game, a lesson and so on) lists those that it
    /// allows.
    fn game_keys(&self) -> Vec<GameKey> {
        let mut keys = self.activity.keys.to_vec();
        // A full `active_tool` means that a tool, such as the pencil or a hint, is taking the presses on tiles. A
        // stray key must not restart or undo the unfinished game behind it.
        if self.active_tool.is_selected() && !self.state.is_over() {
            keys.retain(|key| !matches!(key, GameKey::QuickStart | GameKey::Undo));
        }
        keys
    }
}

/// Handles a key press, by giving it to the first of these that wants it: an action whose key the player is
/// changing, then the UI's controls and shortcuts, then the board. A `job` here is one of the actions
/// whose key the player can choose, such as open or flag.
fn typed(
    event: On<WindowInput>,
    mut modifiers: ResMut<Modifiers>,
    mut double_clicks: DoubleClicks,
    mut ui: UiKeys,
    mut own_keys: OwnKeys,
    in_front: InFront,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(input) = &event.0 else { return };
    let is_modifier = modifiers.follow(input);
    if is_modifier || !input.state.is_pressed() {
        return;
    }
    // A click that comes after a key is never the second of a double click.
    double_clicks.forget();
    let Some(press) = key_press(input, &modifiers) else { return };
    // If the player is choosing a new key for an action, this is that key.
    if !press.repeat && own_keys.take_awaited(&press.key) {
        return;
    }

    // `game_keys` are the shortcuts that are allowed now. `QuickStart` is starting a new game with a single
    // key, so the player's own key for that is ignored wherever `QuickStart` is not allowed.
    let game_keys = in_front.game_keys();
    let job = match own_keys.action_of(&press.key) {
        Some(KeyAction::NewGame) if !game_keys.contains(&GameKey::QuickStart) => None,
        job => job,
    };
    // Space is also the key of some buttons, and the arrows work sliders, so the UI is always offered those.
    let is_shared_with_ui = press.key == Hotkey::SPACE || Direction::of_arrow(&press.key).is_some();
    // A key that moves the cursor takes the focus back from a button, as an arrow does.
    if !is_shared_with_ui && job.is_some_and(KeyAction::moves_cursor) {
        ui.return_focus_to_content();
    }
    // Normally the UI is offered the key first. It is skipped if the player has chosen this key for a job and
    // the focus is on a board that can be played, so that the player's choice beats any shortcut.
    let skips_ui =
        job.is_some() && in_front.activity.takes_moves && ui.rests_on_content() && !is_shared_with_ui;
    if !skips_ui && ui.take(&press, &game_keys) {
        return;
    }
    match BoardKey::of(&press, job) {
        Some(key) => commands.trigger(key),
        None if job == Some(KeyAction::NewGame) && !press.repeat => commands.trigger(NewGameKey),
        None => {}
    }
}

/// Handles a key that is meant for the board. A step or a jump moves the keyboard's cursor, and a move key plays on
/// the cursor's tile. While the cursor is hidden, a move key plays on the tile under the mouse, if there is
/// one.
fn use_cursor(
    key: On<BoardKey>,
    hovered: Res<HoveredCell>,
    tiles: Tiles,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut player: PlayerInput,
) {
    // This is the cursor's cell or, if the cursor is hidden, the cell on which it would appear.
    let wanted = cursor.place(&hovered, &player.session, &viewport);
    let is_tile = |cell| tiles.grid().contains(cell) && player.can_point_at(cell, &tiles);
    let steps = Steps { viewport: &viewport, is_tile: &is_tile };
    let mut cell = steps.nearest_tile(wanted);
    let is_cursor_shown = cursor.0 == Some(cell);
    match *key {
        // The cursor is hidden and the mouse is on the board: play there, and leave the cursor hidden.
        BoardKey::Play(move_on) if !is_cursor_shown && hovered.0 == Some(wanted) => {
            player.send(Input::Move(move_on(wanted)));
            return;
        }
        // Play on the cursor's tile. Before the game starts there is nothing to lose, so the cursor need not
        // be showing yet.
        BoardKey::Play(move_on) if is_cursor_shown || !player.session.has_started() => {
            player.send(Input::Move(move_on(cell)))
        }
        BoardKey::Step { direction, is_shifted: true } if viewport.grid.wraps() => {
            let (right, down) = direction.step();
            viewport.roll(right, down);
            return;
        }
        BoardKey::Step { direction, .. } if is_cursor_shown => {
            let (right, down) = direction.step();
            cell = steps.next_tile(cell, right, down).unwrap_or(cell);
        }
        BoardKey::Jump(direction) => cell = steps.farthest_tile(cell, direction),
        // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
        _ => {}
    }
    player.set_device_in_use(InputKind::Keyboard);
    cursor.0 = Some(cell);
    // Pan the view, if need be, so that the cursor can be seen.
    viewport.reveal(cell);
}
