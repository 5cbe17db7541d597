//! What the disk has not taken: saying so for as long as that lasts, trying again, and not quitting on it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::autosave::Autosave;
use super::storage::Written;
use super::{BackUp, StorageQueue};
use crate::game::assets::Ink;
use crate::game::board::OwnGame;
use crate::game::features::menu;
use crate::game::runtime::{
    Alarm, Mailbox, Notice, Phase, QuitRequested, WallClock, WentAway, Withdraw, platform,
};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

const RETRY_AFTER: Duration = Duration::from_secs(5);
screen!(NOT_SAVED);
screen!(BEFORE_QUITTING);

pub(super) fn plugin(app: &mut App) {
    let ask_to_quit = |mut commands: Commands| commands.trigger(QuitRequested);
    app.add_observer(follow)
        .add_observer(remind)
        .add_observer(begin_to_quit)
        .add_observer(quit_if_saved)
        .add_observer(|_: On<QuitAnyway>, mut exit: MessageWriter<AppExit>| _ = exit.write_default())
        .add_systems(
            Update,
            (try_again.in_set(Phase::React), ask_to_quit.run_if(on_message::<WindowCloseRequested>)),
        )
        .add_systems(Last, write_the_last.run_if(resource_exists::<Quitting>).after(Autosave));
    menu::add_rows(app, |_: If<Res<Unsaved>>, mut slots: Slots| {
        let row = link(Icon::Save, phrase!("not-saved"), Some(phrase!("not-saved-note")), Show(NOT_SAVED));
        slots.offer_first(menu::CONTINUE, row.ink(Ink::Bad));
    });
    add_sheet(app, NOT_SAVED, draw);
    add_sheet(app, BEFORE_QUITTING, draw);
}

/// There is one while anything is waiting to be written.
#[derive(Resource)]
pub(crate) struct Unsaved {
    why: Phrase,
    next_try: Option<Duration>,
}

#[derive(Resource)]
struct Quitting;

#[derive(Event)]
struct LastWriteTried;

#[derive(Event, Clone, Debug, PartialEq)]
struct QuitAnyway;

fn follow(
    written: On<Written>,
    unsaved: Option<Res<Unsaved>>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let before = unsaved.map(|unsaved| unsaved.why.clone());
    if before != written.0 {
        before.into_iter().for_each(|mended| commands.trigger(Withdraw(mended)));
        commands.trigger(written.0.clone().map_or(Notice::News(phrase!("all-saved")), Notice::Problem));
        platform::set_unsaved(written.0.is_some());
    }
    match written.0.clone() {
        Some(why) => commands.insert_resource(Unsaved { why, next_try: Some(clock.now + RETRY_AFTER) }),
        None => commands.remove_resource::<Unsaved>(),
    }
}

/// A game that ends or is left is one more at stake.
fn remind(_: On<OwnGame>, unsaved: If<Res<Unsaved>>, mut commands: Commands) {
    commands.trigger(Notice::Problem(unsaved.why.clone()));
}

fn try_again(
    mut unsaved: If<ResMut<Unsaved>>,
    clock: Res<WallClock>,
    storage: Res<StorageQueue>,
    mut alarm: ResMut<Alarm>,
) {
    if unsaved.next_try.take_if(|when| alarm.has_passed(*when, &clock)).is_some() {
        storage.write(|_| {});
    }
}

/// Asking again, with the warning in sight, is an answer to it.
fn begin_to_quit(_: On<QuitRequested>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen.get() == BEFORE_QUITTING {
        return commands.trigger(QuitAnyway);
    }
    // The pause is saved, with the clock as it stands.
    commands.trigger(WentAway);
    commands.insert_resource(Quitting);
}

fn write_the_last(storage: Res<StorageQueue>, mailbox: Res<Mailbox>, mut commands: Commands) {
    commands.remove_resource::<Quitting>();
    storage.write(|_| {});
    let mailbox = mailbox.clone();
    storage.when_done(move || mailbox.post(LastWriteTried));
}

fn quit_if_saved(_: On<LastWriteTried>, unsaved: Option<Res<Unsaved>>, mut commands: Commands) {
    if unsaved.is_none() {
        return commands.trigger(QuitAnyway);
    }
    platform::log(&phrase!("quit-unsaved").to_string());
    commands.trigger(Show(BEFORE_QUITTING));
}

fn draw(unsaved: Option<Res<Unsaved>>, screen: Res<State<Screen>>, mut sheet: Sheet) {
    let is_quitting = *screen.get() == BEFORE_QUITTING;
    let Some(unsaved) = unsaved else {
        let quit = is_quitting.then(|| button(phrase!("quit"), QuitAnyway).primary());
        return sheet.show(phrase!("all-saved"), [], quit);
    };
    let lines = [unsaved.why.clone(), phrase!("not-saved-advice")].map(|line| text(line, TextStyle::Prose));
    let quit = is_quitting.then(|| button(phrase!("quit-anyway"), QuitAnyway));
    let buttons = [button(phrase!("export"), BackUp).primary()].into_iter().chain(quit);
    sheet.show(phrase!("not-saved"), lines, Some(button_row(buttons)));
}
