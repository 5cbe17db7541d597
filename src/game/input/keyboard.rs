//! Keys: what the layout makes of them, and what those that the UI leaves do on the board.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
pub(super) use super::modifiers::Modifiers;
use super::own_keys::OwnKeys;
use super::{Hand, KeyJob, NewGameKey, Player, WindowInput};
use crate::game::board::{Activity, GameKey, GameState};
use crate::game::runtime::InputKind;
use crate::game::ui::{Hotkey, KeyPress, ShortcutsExt, UiKeys};
use crate::game::view::{Cursor, HoveredCell, Viewport};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    let arrows = [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown].map(Hotkey::Named);
    app.describe_keys(&arrows, phrase!("help-arrows"))
        .describe_keys(&[Hotkey::ENTER], phrase!("help-space"))
        .add_observer(typed)
        .add_observer(use_cursor.run_if(not(in_state(GameState::Paused))));
}

/// The character that a shortcut goes by. A layout with no Latin letters goes by the key's place, and so
/// does one such as AZERTY, whose digits need Shift. Its minus is under the 6, so the key after 0 stands in.
fn character(text: &str, place: KeyCode, is_shifted: bool) -> Option<char> {
    let by_place = |kind: &str| format!("{place:?}").strip_prefix(kind)?.chars().next();
    let on_top_row = by_place("Digit").or((place == KeyCode::Minus && text == ")").then_some('-'));
    let typed = text.chars().next().filter(char::is_ascii).or_else(|| by_place("Key"));
    on_top_row.filter(|_| !is_shifted).or(typed).map(|typed| typed.to_ascii_lowercase())
}

fn key_press(input: &KeyboardInput, modifiers: &Modifiers) -> Option<KeyPress> {
    let shift = modifiers.has(Key::Shift);
    let key = match (&input.logical_key, modifiers.has_command()) {
        (Key::Character(text), false) => Hotkey::Char(character(text, input.key_code, shift)?),
        (Key::Character(text), true) => Hotkey::Ctrl(character(text, input.key_code, shift)?),
        (named, false) => Hotkey::Named(named.clone()),
        // These are the desktop's, as is anything with Alt.
        (_, true) => return None,
    };
    (!modifiers.has(Key::Alt)).then_some(KeyPress { key, shift, repeat: input.repeat })
}

/// What a key does on the board.
#[derive(Event, Clone, Copy)]
enum BoardKey {
    Step { dx: i16, dy: i16 },
    Play(fn(Cell) -> Move),
}

impl BoardKey {
    fn of(press: &KeyPress, job: Option<KeyJob>) -> Option<Self> {
        match press.key {
            Hotkey::Named(Key::ArrowLeft) => Some(Self::Step { dx: -1, dy: 0 }),
            Hotkey::Named(Key::ArrowRight) => Some(Self::Step { dx: 1, dy: 0 }),
            Hotkey::Named(Key::ArrowUp) => Some(Self::Step { dx: 0, dy: -1 }),
            Hotkey::Named(Key::ArrowDown) => Some(Self::Step { dx: 0, dy: 1 }),
            _ if press.repeat => None,
            Hotkey::Named(Key::Enter) => Some(Self::Play(Move::OpenOrChord)),
            _ => match job? {
                KeyJob::Open => Some(Self::Play(Move::OpenOrChord)),
                KeyJob::Flag => Some(Self::Play(Move::Flag)),
                KeyJob::Chord => Some(Self::Play(Move::Chord)),
                KeyJob::NewGame => None,
            },
        }
    }
}

/// The activity and the tool that a key would reach.
#[derive(SystemParam)]
struct InFront<'w> {
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
    hand: Res<'w, Hand>,
}

impl InFront<'_> {
    /// The shortcuts of the plain game that work now.
    fn game_keys(&self) -> Vec<GameKey> {
        let mut keys = self.activity.keys.to_vec();
        // The pencil or a hint is in front of the game, which a stray key must not change behind it.
        if self.hand.is_full() && !self.state.is_over() {
            keys.retain(|key| !matches!(key, GameKey::QuickStart | GameKey::Undo));
        }
        keys
    }
}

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
    if modifiers.follow(input) || !input.state.is_pressed() {
        return;
    }
    double_clicks.forget();
    let Some(press) = key_press(input, &modifiers) else { return };
    if !press.repeat && own_keys.take_awaited(&press.key) {
        return;
    }

    let game_keys = in_front.game_keys();
    let job = match own_keys.job_of(&press.key) {
        Some(KeyJob::NewGame) if !game_keys.contains(&GameKey::QuickStart) => None,
        job => job,
    };
    // The player's own choice comes before a shortcut. Space also presses whichever button leads on.
    let is_theirs =
        job.is_some() && in_front.activity.takes_moves && ui.rests_on_content() && press.key != Hotkey::SPACE;
    if !is_theirs && ui.take(&press, &game_keys) {
        return;
    }
    match BoardKey::of(&press, job) {
        Some(key) => commands.trigger(key),
        None if job == Some(KeyJob::NewGame) && !press.repeat => commands.trigger(NewGameKey),
        None => {}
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
        BoardKey::Step { dx, dy } if shown => cell = viewport.step(cell, dx, dy).unwrap_or(cell),
        // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
        _ => {}
    }
    player.uses(InputKind::Keyboard);
    cursor.0 = Some(cell);
    viewport.reveal(cell);
}
