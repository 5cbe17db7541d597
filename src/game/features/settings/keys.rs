//! Changing the keys for open, flag, chord and new game.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::input::{AwaitedKey, ControlNames, KeyJob};
use crate::game::runtime::{Announce, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::store::Keys;

screen!(pub(super) KEYS);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(await_key)
        .add_observer(|_: On<UsualKeys>, mut prefs: ResMut<Prefs>| prefs.keys = default())
        .add_systems(OnExit(KEYS), |mut awaited: ResMut<AwaitedKey>| awaited.0 = None);
    add_sheet(app, KEYS, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ChangeKey(KeyJob);

#[derive(Event, Clone, Debug, PartialEq)]
struct UsualKeys;

fn await_key(change: On<ChangeKey>, mut awaited: ResMut<AwaitedKey>, mut commands: Commands) {
    awaited.0 = Some(change.0);
    commands.trigger(Announce(phrase!("keys-press")));
}

fn draw(prefs: Res<Prefs>, names: ControlNames, awaited: Res<AwaitedKey>, mut sheet: Sheet) {
    let rows = KeyJob::ALL.map(|job| {
        let key = if awaited.0 == Some(job) { phrase!("keys-press") } else { verbatim(names.own_key(job)) };
        let cap = row(0.0, [text(key.clone(), TextStyle::Label).rigid()])
            .rigid()
            .card()
            .wash(Ink::Accent)
            .padded(12.0, 6.0);
        let cap = if awaited.0 == Some(job) { cap.primary() } else { cap };
        list_item(
            phrase!("named-value", what = job.name(), value = key),
            [text(job.name(), TextStyle::Body).grow(), cap],
            ChangeKey(job),
        )
    });
    let usual = button(phrase!("keys-usual"), UsualKeys).enabled(prefs.keys != Keys::default());
    sheet.show(
        phrase!("help-keys"),
        [column(6.0, [text(phrase!("keys-note"), TextStyle::Caption), column(0.0, rows), usual])],
        None,
    );
}
