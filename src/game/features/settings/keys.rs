//! Changing the keys for playing, and for moving the cursor.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::input::{AwaitedKey, ControlNames, KeyAction};
use crate::game::runtime::{Announce, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::store::Keys;

screen!(pub(super) KEYS);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(await_key).add_observer(restore_usual_keys).add_systems(OnExit(KEYS), stop_awaiting);
    add_sheet(app, KEYS, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ChangeKey(KeyAction);

#[derive(Event, Clone, Debug, PartialEq)]
struct UsualKeys;

fn await_key(change: On<ChangeKey>, mut awaited: ResMut<AwaitedKey>, mut commands: Commands) {
    awaited.0 = Some(change.0);
    commands.trigger(Announce(phrase!("keys-press")));
}

fn stop_awaiting(mut awaited: ResMut<AwaitedKey>) {
    awaited.0 = None;
}

fn restore_usual_keys(_: On<UsualKeys>, mut prefs: ResMut<Prefs>) {
    prefs.keys = default();
}

/// Draws the sheet for changing keys: a row for each action, and a button that restores the default keys.
fn draw(prefs: Res<Prefs>, names: ControlNames, awaited: Res<AwaitedKey>, mut sheet: Sheet) {
    let note = text(phrase!("keys-note"), TextStyle::Caption);
    let row_of = |job| key_row(job, awaited.0 == Some(job), &names);
    let playing = column(6.0, [note, column(0.0, KeyAction::FOR_PLAYING.map(row_of))]);
    let arrows_note = text(phrase!("keys-arrows-note"), TextStyle::Caption);
    let moving =
        section(phrase!("help-arrows"), [arrows_note, column(0.0, KeyAction::FOR_MOVING.map(row_of))]);
    let usual = button(phrase!("keys-usual"), UsualKeys).enabled(prefs.keys != Keys::default());
    let footer = None;
    sheet.show(phrase!("help-keys"), [playing, moving, usual], footer);
}

/// Builds the row for one action, `job`: its name, and its key drawn as a key cap. Pressing the row starts
/// changing the key. While the new key `is_awaited`, the cap asks for one.
fn key_row(job: KeyAction, is_awaited: bool, names: &ControlNames) -> Element {
    let key = if is_awaited { phrase!("keys-press") } else { verbatim(names.own_key(job)) };
    let label = text(key.clone(), TextStyle::Label).rigid();
    let mut cap = row(0.0, [label]).rigid().card().wash(Ink::Accent).padded(12.0, 6.0);
    if is_awaited {
        cap = cap.primary();
    }
    let spoken = phrase!("named-value", what = job.name(), value = key);
    list_item(spoken, [text(job.name(), TextStyle::Body).grow(), cap], ChangeKey(job))
}
