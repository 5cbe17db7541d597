//! `minesweeper add-theme`: adding a theme to a web build, ready to be published.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;

use super::site::Site;
use crate::formats::FormatError;
use crate::locale::printable;
use crate::store::{BUILT_IN_THEMES, SharedTheme, is_same_name};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The theme's zip or folder
    #[arg(value_name = "THEME")]
    theme: PathBuf,
    /// The folder of the web build, which has index.html in it
    #[arg(value_name = "SITE", default_value = "dist")]
    site: PathBuf,
    /// Replace a theme of the same name
    #[arg(long)]
    replace: bool,
}

/// Copies the theme into the site's assets, and lists its files in the site's index.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut site = Site::open(&arguments.site)?;
    let themes = site.asset("themes");
    let mut theme = SharedTheme::open(&arguments.theme)
        .map_err(|error| error.in_file(&arguments.theme.to_string_lossy()))?;

    if let Some(namesake) = namesake(&themes, &theme.name) {
        if BUILT_IN_THEMES.contains(&namesake.as_str()) {
            bail!("“{namesake}” is one of the game's own themes: give the theme's folder another name");
        }
        if !arguments.replace {
            bail!("the site already has a theme called “{namesake}”: add --replace to replace it");
        }
        theme.name = namesake;
    }
    theme.write_into(&themes).map_err(|error| FormatError::from(error).in_file(&themes.to_string_lossy()))?;

    let folder = format!("themes/{}/", theme.name);
    site.index.retain(|file| !file.starts_with(&folder));
    site.index.extend(theme.files.keys().map(|file| format!("{folder}{file}")));
    site.save_index()?;
    writeln!(std::io::stdout(), "Added the theme “{}”.", printable(&theme.name))?;
    Ok(ExitCode::SUCCESS)
}

/// The theme in the folder `themes` that is called `name`, in any letter case.
fn namesake(themes: &Path, name: &str) -> Option<String> {
    let entries = themes.read_dir().ok()?.flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).find(|other| is_same_name(other, name))
}
