//! Make my own: a copy of the theme to paint on, in a folder that the game watches.

use bevy::prelude::*;

use super::Made;
use crate::game::assets::{Folder, Theme, own_themes};
use crate::game::runtime::{Alarm, Job, Mailbox, Notice, Phase};
use crate::game::ui::{Element, Icon, button_row, tool};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copying>()
        .add_observer(begin_copy)
        .add_observer(open_folder)
        .add_systems(Update, finish_copy.in_set(Phase::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct MakeMyOwn;

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenFolder(String);

/// It gives the new theme's name.
#[derive(Resource, Default)]
struct Copying(Option<Job<Result<String, Phrase>>>);

pub(crate) fn controls(folder: &Folder, theme: &str) -> Vec<Element> {
    let make = tool(Icon::Plus, phrase!("theme-make-own"), MakeMyOwn, true);
    let open = own_themes::is_own(folder, theme)
        .then(|| tool(Icon::Open, phrase!("theme-open-folder"), OpenFolder(theme.to_owned()), true));
    vec![button_row([make].into_iter().chain(open))]
}

fn begin_copy(_: On<MakeMyOwn>, folder: Res<Folder>, theme: Res<Theme>, mut copying: ResMut<Copying>) {
    let (folder, name) = (folder.clone(), theme.name.clone());
    copying.0.get_or_insert_with(|| Job::once(move || own_themes::copy(&folder, &name)));
}

fn finish_copy(mut copying: ResMut<Copying>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    let Some(job) = &mut copying.0 else { return };
    let Some(copied) = job.poll() else { return alarm.now() };
    copying.0 = None;
    match copied.flatten() {
        Ok(name) => {
            commands.trigger(Made(name.clone()));
            commands.trigger(OpenFolder(name));
        }
        Err(problem) => commands.trigger(Notice::Problem(problem)),
    }
}

fn open_folder(theme: On<OpenFolder>, folder: Res<Folder>, mailbox: Res<Mailbox>, mut commands: Commands) {
    let Some(path) = own_themes::location(&folder, &theme.0) else { return };
    commands.trigger(Notice::Lasting(phrase!("theme-made", folder = path.display().to_string())));
    if mailbox.has_window() {
        // On a desktop with no file manager, the notice still says where to look.
        _ = open::that_detached(path);
    }
}
