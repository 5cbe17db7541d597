//! Saving the theme in use as a zip.

use bevy::prelude::*;

use crate::game::assets::{Theme, Themes, shared_themes};
use crate::game::runtime::{Done, Job, JobCommands, Mailbox, PlayerData, platform};
use crate::locale::phrase;
use crate::store::{ExportFile, theme_folder_name};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zipping>().add_observer(start_zipping);
}

/// Saves the theme in use as a zip, which can be installed wherever the game is.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct ExportTheme;

/// The job that is making the zip, if one is under way.
#[derive(Resource, Default)]
struct Zipping(Option<Job>);

/// A zip that is ready to be saved.
struct Zip {
    file_name: String,
    bytes: Vec<u8>,
}

fn start_zipping(
    _: On<ExportTheme>,
    themes: Res<Themes>,
    theme: Res<Theme>,
    mut zipping: ResMut<Zipping>,
    mut commands: Commands,
) {
    let themes = themes.clone();
    let name = theme.name.clone();
    let shared_name = theme.title.as_deref().map_or(name.clone(), theme_folder_name);
    let job = commands.job(move |_| async move {
        let file_name = format!("{shared_name}.zip");
        match shared_themes::export(themes, name, shared_name).await {
            Ok(bytes) => Ok(Zip { file_name, bytes }),
            Err(cause) => Err(phrase!("theme-not-exported", cause = cause)),
        }
    });
    zipping.0 = Some(job.observe(save_zip));
}

/// Hands the finished zip to the platform, which asks where to save it or downloads it.
fn save_zip(
    mut done: On<Done<Zip>>,
    mut zipping: ResMut<Zipping>,
    data: Res<PlayerData>,
    mailbox: Res<Mailbox>,
    mut commands: Commands,
) {
    zipping.0 = None;
    if let Some(Zip { file_name, bytes }) = done.event_mut().take(&mut commands) {
        platform::save_file(mailbox.clone(), data.folder(), file_name, ExportFile::Theme(bytes.into()));
    }
}
