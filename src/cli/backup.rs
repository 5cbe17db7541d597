//! `minesweeper export` and `minesweeper import`.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::paths::{input_name, is_standard_stream, write_output};
use super::{DataDir, complain};
use crate::formats::FormatError;
use crate::locale::{Phrase, phrase};
use crate::store::{ExportFile, ExportReport, Settings, Store, data_folder, keep_theme_unless_present};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The backup file. With `-`, export writes to standard output, and import reads standard input
    file: PathBuf,
    #[command(flatten)]
    data: DataDir,
}

impl Arguments {
    /// Refuses an export that is probably a mistake, in either of two cases:
    ///
    /// - `--data-dir` is not a folder, so it was probably mistyped.
    /// - There is no data, and the output file is not empty, so a good backup could be lost.
    fn check_export(&self, store: &Store) -> Result<(), Phrase> {
        let folder = data_folder(self.data.data_dir.clone());
        let to_file = !is_standard_stream(&self.file);
        let is_folder_mistyped = self.data.data_dir.is_some() && !folder.is_dir();
        let replaces_a_file = to_file && self.file.metadata().is_ok_and(|file| file.len() > 0);
        if is_folder_mistyped || (replaces_a_file && store.is_empty()) {
            return Err(phrase!("backup-no-data", folder = &*folder.to_string_lossy()));
        }
        Ok(())
    }
}

/// Writes the player's data to a backup file. If some of it could not be included, the rest is still written,
/// each problem is printed, and the exit status is a failure.
pub(super) fn export(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let store = Arc::new(arguments.data.open());
    arguments.check_export(&store)?;
    let (path, ExportReport { missing, exported_game_ids }) =
        write_output(&arguments.file, &ExportFile::Backup(store.clone()), store.folder())?;
    // `exported_game_ids` lists the unfinished games whose mines can be read in the backup. The player could cheat
    // at those, so they are marked as unranked. A failure to mark them is ignored, since a read-only folder
    // is still worth exporting.
    if !exported_game_ids.is_empty() {
        _ = store.mark_mines_exported(&exported_game_ids);
    }
    if missing.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    for problem in &missing {
        complain(problem);
    }
    complain(&phrase!("export-incomplete", file = &*path.to_string_lossy()));
    Ok(ExitCode::FAILURE)
}

/// Adds the contents of a backup file to the player's data, takes on its settings, and prints what was added.
/// The exit status is a failure if the import was incomplete.
pub(super) fn import(Arguments { file, data }: &Arguments) -> anyhow::Result<ExitCode> {
    let naming_the_file = |error: FormatError| error.in_file(&input_name(file));
    let mut input: Box<dyn BufRead> = if is_standard_stream(file) {
        Box::new(std::io::stdin().lock())
    } else {
        Box::new(BufReader::new(std::fs::File::open(file).map_err(|error| naming_the_file(error.into()))?))
    };
    let mut missing_theme_note = None;
    let imported = data.with(|store| {
        let mut imported = store.import(&mut input).map_err(|cause| naming_the_file(cause.into()))?;
        if let Some(settings) = imported.settings.take() {
            missing_theme_note = adopt_settings(store, settings)?;
        }
        Ok::<_, Phrase>(imported)
    })?;
    let mut out = std::io::stdout();
    writeln!(out, "{}", phrase!("imported", count = imported.games))?;
    if imported.levels > 0 {
        writeln!(out, "{}", phrase!("imported-levels", count = imported.levels))?;
    }
    if imported.themes > 0 {
        writeln!(out, "{}", phrase!("imported-themes", count = imported.themes))?;
    }
    if let Some(note) = missing_theme_note {
        writeln!(out, "{note}")?;
    }
    Ok(if imported.incomplete { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Saves the settings from a backup as the player's own. If they name a theme that is not installed, the
/// current theme is kept, and the result is a message that says so.
fn adopt_settings(store: &Store, mut imported: Settings) -> Result<Option<Phrase>, Phrase> {
    let before = store.settings();
    let absent_theme = keep_theme_unless_present(&mut imported, &before, |name| store.has_theme(name));
    let mut after = before.clone();
    after.adopt(imported);
    store.save_settings_change(&before, &after)?;
    Ok(absent_theme)
}
