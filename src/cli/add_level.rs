//! `minesweeper add-level`: adding a level to a web build, ready to be published.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;

use super::site::Site;
use crate::formats::{self, FormatError};
use crate::levels::{self, LevelId};
use crate::locale::printable;
use crate::store::{is_same_name, write_atomically};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level's file, whose name ends in .txt
    #[arg(value_name = "FILE")]
    level: PathBuf,
    /// The folder of the web build, which has index.html in it
    #[arg(value_name = "SITE", default_value = "dist")]
    site: PathBuf,
    /// Replace a level of the same name
    #[arg(long)]
    replace: bool,
}

/// Checks the level, copies it into the site's assets, and lists it in the site's index.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut site = Site::open(&arguments.site)?;
    let blame_level = |error: FormatError| error.in_file(&arguments.level.to_string_lossy());
    let bytes = formats::load(&arguments.level).map_err(blame_level)?;
    let name = arguments.level.file_name().unwrap_or_default().to_string_lossy();
    // The game skips hidden files.
    if LevelId::of_file(&name).is_none() || name.starts_with('.') {
        bail!("{name}: the name of a level's file must end in .txt, and must not begin with a dot");
    }
    levels::check_file(&bytes).map_err(|problem| blame_level(problem.phrase().into()))?;

    let mut path = format!("levels/{name}");
    if let Some(namesake) = site.index.iter().find(|other| is_same_name(other, &path)) {
        if !arguments.replace {
            bail!("the site already has {namesake}: add --replace to replace it");
        }
        path = namesake.clone();
    }
    let file = site.asset(&path);
    write_file(&file, &bytes).map_err(|error| FormatError::from(error).in_file(&file.to_string_lossy()))?;
    site.index.insert(path.clone());
    site.save_index()?;
    writeln!(std::io::stdout(), "Added {}.", printable(&path))?;
    Ok(ExitCode::SUCCESS)
}

fn write_file(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    write_atomically(file, |out| out.write_all(bytes))
}
