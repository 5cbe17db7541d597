//! Installing a theme from a zip, and asking first if it would replace another.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::assets::shared_themes::{self, IfNameTaken, Installation};
use crate::game::assets::{AssetsEdited, Folder};
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Alarm, Launch, Notice, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::store::SharedTheme;

screen!(REPLACE_THEME);

/// Sets up installing a theme, and the sheet that asks whether it may replace another.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Undecided>()
        .add_observer(install)
        .add_observer(switch_to)
        .add_observer(ask)
        .add_observer(answer)
        .add_systems(PostStartup, install_launch_theme)
        .add_systems(OnExit(REPLACE_THEME), forget_undecided);
    add_sheet(app, REPLACE_THEME, draw_question);
}

/// Makes this theme one of the player's own, and switches to it.
#[derive(Event)]
pub(crate) struct InstallTheme {
    theme: SharedTheme,
    if_name_taken: IfNameTaken,
}

impl From<SharedTheme> for InstallTheme {
    fn from(theme: SharedTheme) -> Self {
        Self { theme, if_name_taken: IfNameTaken::Ask }
    }
}

/// A theme has been installed under this name.
#[derive(Event)]
struct Installed(String);

/// This theme was not installed, since the player has a different one of its name.
#[derive(Event)]
pub(crate) struct NameTaken(pub SharedTheme);

/// What the player wants done with the theme that the sheet asks about. `None` leaves it uninstalled.
#[derive(Event, Clone, Debug, PartialEq)]
struct Answer(Option<IfNameTaken>);

/// The themes that wait for the player's answer. There are several if several zips were dropped together.
#[derive(Resource, Default)]
struct Undecided(VecDeque<SharedTheme>);

fn install_launch_theme(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Some(theme) = launch.theme_to_install.take() {
        commands.trigger(InstallTheme::from(theme));
    }
}

/// Has the storage thread install the theme, so that two of one name cannot be written at the same time.
fn install(request: On<InstallTheme>, folder: Res<Folder>, storage: Res<StorageQueue>) {
    let folder = folder.clone();
    let theme = request.theme.clone();
    let if_name_taken = request.if_name_taken;
    storage.run_on_disk(move |_, to_main_thread| {
        match shared_themes::install(&folder, theme, if_name_taken)? {
            Installation::Done(name) => to_main_thread.post(Installed(name)),
            Installation::NameTaken(theme) => to_main_thread.post(NameTaken(theme)),
        }
        Ok(())
    });
}

fn switch_to(
    installed: On<Installed>,
    mut prefs: ResMut<Prefs>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    prefs.theme = Some(installed.0.clone());
    commands.trigger(AssetsEdited);
    // At launch, a passing notice could be gone before the window has drawn anything.
    commands.trigger(Notice::Lasting(phrase!("theme-installed", name = installed.0.as_str())));
    alarm.now();
}

fn ask(taken: On<NameTaken>, mut undecided: ResMut<Undecided>, mut commands: Commands) {
    undecided.0.push_back(taken.0.clone());
    commands.trigger(Show(REPLACE_THEME));
}

/// Carries out the player's answer, and closes the sheet unless it has another theme to ask about.
fn answer(answer: On<Answer>, mut undecided: ResMut<Undecided>, mut commands: Commands) {
    let Some(theme) = undecided.0.pop_front() else { return };
    if let Some(if_name_taken) = answer.0 {
        commands.trigger(InstallTheme { theme, if_name_taken });
    }
    if undecided.0.is_empty() {
        commands.trigger(Back);
    }
}

fn forget_undecided(mut undecided: ResMut<Undecided>) {
    undecided.0.clear();
}

/// Draws the sheet that asks whether to replace a theme. The answer that loses nothing is the main one.
fn draw_question(undecided: Res<Undecided>, mut sheet: Sheet) {
    let Some(theme) = undecided.0.front() else { return };
    let question = text(phrase!("theme-replace-question", name = theme.name.as_str()), TextStyle::Body);
    let answers = button_row([
        button(phrase!("theme-keep-both"), Answer(Some(IfNameTaken::KeepBoth))).primary(),
        button(phrase!("theme-replace"), Answer(Some(IfNameTaken::Replace))),
        button(phrase!("cancel"), Answer(None)),
    ]);
    sheet.show(phrase!("theme-replace-title"), [question], Some(answers));
}
