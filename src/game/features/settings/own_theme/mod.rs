//! The player's own themes. Pictures that are dropped on the game become one.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod buttons;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use buttons::OpenFolder;
pub(crate) use buttons::controls;

use crate::game::assets::{AssetsEdited, Folder, Theme, own_themes};
use crate::game::features::analysis::{NotABoard, ReadPicture};
use crate::game::runtime::{Alarm, Incoming, Mailbox, Notice, Phase, Prefs, platform};
use crate::locale::phrase;

/// Sets up the player's own themes: making one from files dropped on the window, and switching to it.
pub(super) fn plugin(app: &mut App) {
    let has_drops = |dropped: Res<Dropped>| !dropped.0.is_empty();
    app.add_plugins(buttons::plugin)
        .init_resource::<Dropped>()
        .add_observer(receive)
        .add_observer(adopt_if_not_a_board)
        .add_observer(adopt)
        .add_observer(switch_to)
        .add_systems(Update, route_drops.run_if(has_drops).in_set(Phase::React));
}

/// A theme of this name has just been written.
#[derive(Event)]
pub(crate) struct Made(pub String);

/// The files that were dropped in this frame. They arrive one by one, but make one theme together.
#[derive(Resource, Default)]
struct Dropped(Vec<Incoming>);

/// Collects a dropped file if it could be part of a theme, so that all those of one frame are handled
/// together.
fn receive(incoming: On<Incoming>, mut dropped: ResMut<Dropped>) {
    if own_themes::is_for_a_theme(&incoming) {
        dropped.0.push(incoming.event().clone());
    }
}

/// Makes a theme of these files.
#[derive(Event)]
pub(crate) struct Adopt(pub Vec<Incoming>);

/// Decides what to do with the files just dropped on the window. A single picture may be a screenshot of a
/// board, so it is sent to be read as one first. Anything else is made into a theme, by `Adopt`.
fn route_drops(mut dropped: ResMut<Dropped>, mut commands: Commands) {
    match &std::mem::take(&mut dropped.0)[..] {
        [only] if own_themes::may_be_screenshot(only) => commands.trigger(ReadPicture::File(only.clone())),
        files => commands.trigger(Adopt(files.to_vec())),
    }
}

/// A picture that turned out to be no screenshot of a board is taken for a theme after all.
fn adopt_if_not_a_board(file: On<NotABoard>, mut commands: Commands) {
    commands.trigger(Adopt(vec![file.0.clone()]));
}

/// Makes a theme of the dropped files, based on the present theme, and switches to it. The player is told of
/// any failure, and of each file that could not be used.
fn adopt(files: On<Adopt>, folder: Res<Folder>, prefs: Res<Prefs>, theme: Res<Theme>, mailbox: Res<Mailbox>) {
    // Prefer the name in the settings. The theme from an earlier drop may still be loading, and `theme` would
    // then be the one before it.
    let current = prefs.theme.as_ref().unwrap_or(&theme.name).clone();
    let files = files.0.clone();
    let folder = folder.clone();
    let mailbox = mailbox.clone();
    // A web page has to wait while the browser decodes any JPEG.
    platform::run_to_end(async move {
        let mut notes = Vec::new();
        match own_themes::from_dropped(&folder, &current, files, &mut notes).await {
            Ok(Some(name)) => {
                mailbox.post(Notice::News(phrase!("theme-dropped", name = name.as_str())));
                mailbox.post(Made(name));
            }
            Ok(None) => {}
            Err(problem) => mailbox.post(Notice::Problem(problem)),
        }
        for note in notes.into_iter().rev() {
            mailbox.post(Notice::Lasting(note));
        }
    });
}

/// Switches to a theme that has just been written, and has the assets read again.
fn switch_to(made: On<Made>, mut prefs: ResMut<Prefs>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    prefs.theme = Some(made.0.clone());
    commands.trigger(AssetsEdited);
    alarm.now();
}
