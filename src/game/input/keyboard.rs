//! Keys: what the layout makes of them, and what those that the UI leaves do on the board.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
use super::{AwaitedKey, KeyJob, NewGameKey, Player, WindowInput};
use crate::game::board::{Activity, GameState};
use crate::game::runtime::{Announce, InputKind, Prefs, WentAway};
use crate::game::ui::{Hotkey, KeyPress, ShortcutsExt, UiKeys, verbatim};
use crate::game::view::{Cursor, HoveredCell, Viewport};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::{Cell, Move};

pub(super) fn plugin(app: &mut App) {
    let arrows = [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown].map(Hotkey::Named);
    app.init_resource::<Modifiers>()
        .describe_keys(&arrows, phrase!("help-arrows"))
        .describe_keys(&[Hotkey::ENTER], phrase!("help-space"))
        .init_resource::<AwaitedKey>()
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

fn typed(
    event: On<WindowInput>,
    mut modifiers: ResMut<Modifiers>,
    mut double_clicks: DoubleClicks,
    mut ui: UiKeys,
    mut awaited: ResMut<AwaitedKey>,
    mut prefs: ResMut<Prefs>,
    activity: Res<State<Activity>>,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(input) = &event.0 else { return };
    if modifiers.follow(input) || !input.state.is_pressed() {
        return;
    }
    double_clicks.forget();
    let Some(press) = key_press(input, &modifiers) else { return };
    if let Some(job) = awaited.0.filter(|_| !press.repeat) {
        awaited.0 = None;
        if job.assign(&press.key, &mut prefs.keys) || press.key == Hotkey::ESCAPE {
            return commands.trigger(Announce(phrase!(
                "named-value",
                what = job.name(),
                value = verbatim(job.key(&prefs.keys))
            )));
        }
    }
    // The player's own choice comes before a shortcut. Space also presses whichever button leads on.
    let job = KeyJob::of(&press.key, &prefs.keys);
    let is_theirs =
        job.is_some() && activity.takes_moves && ui.rests_on_content() && press.key != Hotkey::SPACE;
    if !is_theirs && ui.take(&press) {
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
        BoardKey::Step { dx, dy } if shown => {
            let (dx, dy) = if viewport.is_turned() { (dy, dx) } else { (dx, dy) };
            cell = player.session.grid().offset(cell, dx, dy).unwrap_or(cell)
        }
        // In mid-game the first key only brings the cursor out, so that nothing is opened unseen.
        _ => {}
    }
    player.uses(InputKind::Keyboard);
    cursor.0 = Some(cell);
    viewport.reveal(cell);
}
