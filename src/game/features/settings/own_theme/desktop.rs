//! Make my own: a copy of the theme to paint on, in a folder that the game watches.

use bevy::prelude::*;

use super::Made;
use crate::game::assets::{Folder, Theme, Themes, own_themes};
use crate::game::runtime::{Done, Job, JobCommands, Mailbox, Notice};
use crate::game::ui::{Element, Icon, button_row, tool};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copying>().add_observer(begin_copy).add_observer(open_folder);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct MakeMyOwn;

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenFolder(String);

/// The job that is copying a theme, if one is under way.
#[derive(Resource, Default)]
struct Copying(Option<Job>);

/// Builds the button that copies `theme` for the player to edit, and one that opens its folder if it is
/// already the player's own.
pub(crate) fn controls(folder: &Folder, theme: &str) -> Vec<Element> {
    let with_label = true;
    let mut buttons = vec![tool(Icon::Brush, phrase!("theme-make-own"), MakeMyOwn, with_label)];
    if own_themes::is_own(folder, theme) {
        buttons.push(tool(
            Icon::Open,
            phrase!("theme-open-folder"),
            OpenFolder(theme.to_owned()),
            with_label,
        ));
    }
    vec![button_row(buttons)]
}

/// Starts a background job that copies the present theme as a new one for the player to edit, unless a copy
/// is already under way.
fn begin_copy(
    _: On<MakeMyOwn>,
    themes: Res<Themes>,
    theme: Res<Theme>,
    mut copying: ResMut<Copying>,
    mut commands: Commands,
) {
    if copying.0.is_some() {
        return;
    }
    let themes = themes.clone();
    let name = theme.name.clone();
    let job = commands
        .job(|_| async { own_themes::copy(themes, name, own_themes::Template::SingleFiles).await.map(Made) });
    copying.0 = Some(job.observe(finish_copy));
}

/// When a theme has been copied for the player to edit, switches to the copy and opens its folder.
fn finish_copy(mut done: On<Done<Made>>, mut copying: ResMut<Copying>, mut commands: Commands) {
    copying.0 = None;
    if let Some(Made(name)) = done.event_mut().take(&mut commands) {
        commands.trigger(Made(name.clone()));
        commands.trigger(OpenFolder(name));
    }
}

/// Tells the player where one of their own themes is kept, and opens that folder in the file manager.
fn open_folder(theme: On<OpenFolder>, folder: Res<Folder>, mailbox: Res<Mailbox>, mut commands: Commands) {
    let Some(path) = own_themes::location(&folder, &theme.0) else { return };
    commands.trigger(Notice::Lasting(phrase!("theme-made", folder = path.display().to_string())));
    if mailbox.has_window() {
        // On a desktop with no file manager, the notice still says where to look.
        _ = open::that_detached(path);
    }
}
