//! Make my own: a copy of the theme in use, for the player to change.

use bevy::prelude::*;

use super::OpenWorkshop;
use crate::game::assets::own_themes::{self, Template};
use crate::game::assets::{Theme, Themes};
use crate::game::features::settings;
use crate::game::runtime::{Done, Job, JobCommands};
use crate::game::ui::*;
use crate::locale::phrase;

screen!(pub(super) MAKE_MY_OWN);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copying>().add_observer(begin_copy);
    add_sheet(app, MAKE_MY_OWN, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct MakeMyOwn(Template);

/// The job that is copying a theme, if one is under way.
#[derive(Resource, Default)]
struct Copying(Option<Job>);

pub(super) fn make_my_own_button() -> Element {
    labelled_tool(Icon::Brush, phrase!("theme-make-own"), Show(MAKE_MY_OWN))
}

/// Draws the sheet that asks whether the copy is to have a file for each sprite, or one sheet of them all.
fn draw(copying: Res<Copying>, mut sheet: Sheet) {
    let single_files = link(
        Icon::Picture,
        phrase!("workshop-single-files"),
        Some(phrase!("workshop-single-files-note")),
        MakeMyOwn(Template::SingleFiles),
    );
    let one_sheet = link(
        Icon::Grid,
        phrase!("workshop-one-sheet"),
        Some(phrase!("workshop-one-sheet-note")),
        MakeMyOwn(Template::OneSheet),
    );
    let choices = column(4.0, [single_files, one_sheet]).all_enabled(copying.0.is_none());
    let footer = None;
    sheet.show(
        phrase!("theme-make-own"),
        [text(phrase!("workshop-copy-note"), TextStyle::Body), choices],
        footer,
    );
}

/// Starts a background job that copies the theme in use, unless a copy is already under way.
fn begin_copy(
    wanted: On<MakeMyOwn>,
    themes: Res<Themes>,
    theme: Res<Theme>,
    mut copying: ResMut<Copying>,
    mut commands: Commands,
) {
    if copying.0.is_none() {
        let themes = themes.clone();
        let name = theme.name.clone();
        let template = wanted.0;
        let job = commands.job(move |_| own_themes::copy(themes, name, template));
        copying.0 = Some(job.observe(finish_copy));
    }
}

/// Switches to the new copy and opens the workshop on it. On a desktop, this also opens its folder.
fn finish_copy(mut done: On<Done<String>>, mut copying: ResMut<Copying>, mut commands: Commands) {
    copying.0 = None;
    let Some(name) = done.event_mut().take(&mut commands) else { return };
    commands.trigger(settings::Made(name.clone()));
    commands.trigger(OpenWorkshop);
    #[cfg(not(target_arch = "wasm32"))]
    commands.trigger(settings::OpenFolder(name));
}
