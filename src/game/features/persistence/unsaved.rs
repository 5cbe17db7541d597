//! When a write fails, the game says so until one succeeds, keeps trying, and asks before it quits.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::autosave::Autosave;
use super::storage::WriteOutcome;
use super::{BackUp, StorageQueue};
use crate::game::assets::Ink;
use crate::game::board::OwnGame;
use crate::game::features::menu;
use crate::game::runtime::{
    Alarm, Mailbox, Notice, Phase, QuitRequested, WallClock, WentAway, Withdraw, platform,
};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

/// The wait between tries at a write that failed. It is a judgement, not a measurement.
const RETRY_AFTER: Duration = Duration::from_secs(5);
screen!(NOT_SAVED);
screen!(BEFORE_QUITTING);

/// Sets up what happens when saving fails: the player is warned, the write is tried again from time to time,
/// and quitting asks first if anything is still unsaved.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_write_outcome)
        .add_observer(repeat_unsaved_warning)
        .add_observer(begin_to_quit)
        .add_observer(quit_if_saved)
        .add_observer(quit)
        .add_systems(
            Update,
            (retry_failed_write.in_set(Phase::React), ask_to_quit.run_if(on_message::<WindowCloseRequested>)),
        )
        .add_systems(Last, write_before_quitting.run_if(resource_exists::<Quitting>).after(Autosave));
    menu::add_rows(app, offer_warning);
    add_sheet(app, NOT_SAVED, draw);
    add_sheet(app, BEFORE_QUITTING, draw);
}

/// This resource exists while a failed write has left anything unsaved.
#[derive(Resource)]
pub(crate) struct Unsaved {
    why: Phrase,
    next_try: Option<Duration>,
}

/// The player has asked to quit, so the end of this frame tries one last write.
#[derive(Resource)]
struct Quitting;

#[derive(Event)]
struct LastWriteTried;

#[derive(Event, Clone, Debug, PartialEq)]
struct QuitAnyway;

/// Reacts to the outcome of a write to storage, which is its error or `None` for success. It tells the player
/// when writing starts to fail or works again. While it fails, the [`Unsaved`] resource holds the reason and
/// the time of the next try.
fn handle_write_outcome(
    written: On<WriteOutcome>,
    unsaved: Option<Res<Unsaved>>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let before = unsaved.map(|unsaved| unsaved.why.clone());
    if before != written.0 {
        if let Some(old_problem) = before {
            commands.trigger(Withdraw(old_problem));
        }
        match written.0.clone() {
            Some(problem) => commands.trigger(Notice::Problem(problem)),
            None => commands.trigger(Notice::News(phrase!("all-saved"))),
        }
        platform::set_unsaved(written.0.is_some());
    }
    match written.0.clone() {
        Some(why) => commands.insert_resource(Unsaved { why, next_try: Some(clock.now + RETRY_AFTER) }),
        None => commands.remove_resource::<Unsaved>(),
    }
}

/// Repeats the warning when a game ends or is left, since one more game could now be lost.
fn repeat_unsaved_warning(_: On<OwnGame>, unsaved: If<Res<Unsaved>>, mut commands: Commands) {
    commands.trigger(Notice::Problem(unsaved.why.clone()));
}

/// While a failed write has left data unsaved, tries it again once the time for the next try has come.
fn retry_failed_write(
    mut unsaved: If<ResMut<Unsaved>>,
    clock: Res<WallClock>,
    storage: Res<StorageQueue>,
    mut alarm: ResMut<Alarm>,
) {
    if let Some(when) = unsaved.next_try
        && alarm.has_passed(when, &clock)
    {
        unsaved.next_try = None;
        storage.retry();
    }
}

fn ask_to_quit(mut commands: Commands) {
    commands.trigger(QuitRequested);
}

/// Handles a request to quit. It pauses the game and inserts `Quitting`, which starts one last save. If the
/// player is already looking at the warning about unsaved data, this is their second request, so it quits at
/// once.
fn begin_to_quit(_: On<QuitRequested>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen.get() == BEFORE_QUITTING {
        commands.trigger(QuitAnyway);
        return;
    }
    // This pauses the game, so that it is saved with the clock as it stands.
    commands.trigger(WentAway);
    commands.insert_resource(Quitting);
}

/// Tries one last time to write whatever is unsaved, and has [`LastWriteTried`] triggered once that is over.
fn write_before_quitting(storage: Res<StorageQueue>, mailbox: Res<Mailbox>, mut commands: Commands) {
    commands.remove_resource::<Quitting>();
    storage.retry();
    let mailbox = mailbox.clone();
    storage.when_done(move || mailbox.post(LastWriteTried));
}

/// After the last write, quits if everything was saved. Otherwise it opens a sheet that warns the player.
fn quit_if_saved(_: On<LastWriteTried>, unsaved: Option<Res<Unsaved>>, mut commands: Commands) {
    if unsaved.is_none() {
        commands.trigger(QuitAnyway);
        return;
    }
    platform::log(&phrase!("quit-unsaved").to_string());
    commands.trigger(Show(BEFORE_QUITTING));
}

fn quit(_: On<QuitAnyway>, mut exit: MessageWriter<AppExit>) {
    exit.write_default();
}

fn offer_warning(_: If<Res<Unsaved>>, mut slots: Slots) {
    let row = link(Icon::Save, phrase!("not-saved"), Some(phrase!("not-saved-note")), Show(NOT_SAVED));
    slots.offer_first(menu::CONTINUE, row.ink(Ink::Bad));
}

/// Draws the sheet that says why saving has failed, with a button to export a backup, and Quit anyway if the
/// player was quitting. If a write succeeds while it is open, it says that all is saved.
fn draw(unsaved: Option<Res<Unsaved>>, screen: Res<State<Screen>>, mut sheet: Sheet) {
    let is_quitting = *screen.get() == BEFORE_QUITTING;
    let Some(unsaved) = unsaved else {
        let quit = if is_quitting { Some(button(phrase!("quit"), QuitAnyway).primary()) } else { None };
        sheet.show(phrase!("all-saved"), [], quit);
        return;
    };
    let lines = [unsaved.why.clone(), phrase!("not-saved-advice")].map(|line| text(line, TextStyle::Prose));
    let mut buttons = vec![button(phrase!("export"), BackUp).primary()];
    if is_quitting {
        buttons.push(button(phrase!("quit-anyway"), QuitAnyway));
    }
    sheet.show(phrase!("not-saved"), lines, Some(button_row(buttons)));
}
