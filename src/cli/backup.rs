//! `minesweeper export` and `minesweeper import`.

use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::DataDir;
use crate::formats::FormatError;
use crate::locale::{Phrase, phrase};
use crate::store::write_atomically;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The backup file
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
}

impl Arguments {
    fn blame(&self, error: impl Into<FormatError>) -> Phrase {
        error.into().in_file(&self.file.to_string_lossy())
    }
}

pub(super) fn export(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    arguments
        .data
        .with(|store| write_atomically(&arguments.file, |file| store.export(file)))
        .map_err(|error| arguments.blame(error))?;
    Ok(ExitCode::SUCCESS)
}

pub(super) fn import(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let file = std::fs::File::open(&arguments.file).map_err(|error| arguments.blame(error))?;
    let games = arguments.data.with(|store| {
        let imported = store.import(&mut BufReader::new(file)).map_err(|cause| arguments.blame(cause))?;
        if let Some(theirs) = imported.settings {
            let mut settings = store.settings();
            settings.adopt(theirs);
            store.save_settings(&settings)?;
        }
        // A game that is under way here is not replaced.
        if imported.in_progress.is_some() && store.resume().is_none_or(|ours| !ours.has_started()) {
            store.save_game(imported.in_progress.as_ref())?;
        }
        Ok::<_, Phrase>(imported.games)
    })?;
    writeln!(std::io::stdout(), "{}", phrase!("imported", count = games))?;
    Ok(ExitCode::SUCCESS)
}
