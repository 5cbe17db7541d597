//! A theme as one file to share: exporting it as a zip, and installing one.

mod export;
mod install;

use bevy::prelude::*;

pub(crate) use export::ExportTheme;
pub(super) use install::InstallTheme;
#[cfg(test)]
pub(crate) use install::NameTaken;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, install::plugin));
}
