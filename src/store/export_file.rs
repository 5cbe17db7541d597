//! A file that the player saves for themselves: a board, a replay, a theme or a backup.

use std::io::{self, Write};
use std::sync::Arc;

use super::Store;
use crate::locale::Phrase;

/// What is to be written to such a file.
#[derive(Clone, Debug)]
pub(crate) enum ExportFile {
    /// The bytes of a board or a replay, and the id of the unfinished game whose mines they show, if any.
    Board(Arc<[u8]>, Option<u64>),
    /// The bytes of a theme's zip.
    Theme(Arc<[u8]>),
    Backup(Arc<Store>),
}

/// What went into a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExportReport {
    /// Why it holds less than it should.
    pub missing: Vec<Phrase>,
    /// The ids of the unfinished ranked games whose mines the file shows.
    pub exported_game_ids: Vec<u64>,
}

impl ExportFile {
    /// Writes this file to `out`. The result says what had to be left out, and which
    /// unfinished games have had their mines revealed by it.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<ExportReport> {
        match self {
            Self::Backup(store) => store.export(out),
            Self::Theme(bytes) => {
                out.write_all(bytes)?;
                Ok(ExportReport::default())
            }
            Self::Board(bytes, game) => {
                out.write_all(bytes)?;
                Ok(ExportReport { exported_game_ids: Vec::from_iter(*game), ..ExportReport::default() })
            }
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod on_disk {
    use std::io::{self, Read};
    use std::path::{Path, PathBuf};

    use super::{ExportFile, ExportReport};
    use crate::formats::FormatError;
    use crate::locale::{Phrase, phrase};
    use crate::store::atomic::write_atomically;
    use crate::store::backup::{HEADING_BYTES, is_backup};
    use crate::store::folder::is_in_data_folder;

    impl ExportFile {
        /// Saves it, and returns the path that it went to. It is refused among the game's own files in
        /// the `data` folders, and anything else is refused over a backup. An incomplete backup never replaces
        /// a file, but goes beside it.
        pub fn save(&self, path: &Path, data: &[&Path]) -> Result<(PathBuf, ExportReport), Phrase> {
            self.try_save(path, data).map_err(|error| error.in_file(&path.to_string_lossy()))
        }

        /// Saves this file at `path`. Returns where it really went, and a report of what
        /// it lacks or reveals.
        ///
        /// It protects existing data. It refuses to write among the game's own files in the `data` folders,
        /// or to put a board or a theme over a backup. An incomplete backup does not replace a file, but is saved beside
        /// it under a new name.
        fn try_save(&self, path: &Path, data: &[&Path]) -> Result<(PathBuf, ExportReport), FormatError> {
            if data.iter().any(|data| is_in_data_folder(path, data)) {
                return Err(phrase!("write-inside-data").into());
            }
            let would_replace = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
            let path = match self {
                Self::Board(..) | Self::Theme(_) if would_replace && holds_a_backup(path) => {
                    return Err(phrase!("write-over-backup").into());
                }
                // A backup that lacks some data must not replace a file that may still have it.
                Self::Backup(_) if would_replace && self.is_incomplete()? => unused_incomplete_name(path),
                _ => path.to_owned(),
            };
            let report = write_atomically(&path, |file| self.write(file))?;
            Ok((path, report))
        }

        /// Whether anything would be missing from the file. It finds out by a trial write that is thrown
        /// away.
        fn is_incomplete(&self) -> io::Result<bool> {
            let report = self.write(&mut io::sink())?;
            Ok(!report.missing.is_empty())
        }
    }

    /// Whether the file at `path` begins like a backup of the player's data. It is false if the file cannot
    /// be read.
    fn holds_a_backup(path: &Path) -> bool {
        let mut start = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(HEADING_BYTES as u64).read_to_end(&mut start));
        read.is_ok() && is_backup(&start)
    }

    /// A name like `NAME-incomplete-1.txt`, in the folder of `path`, that no file has.
    fn unused_incomplete_name(path: &Path) -> PathBuf {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut names =
            (1_u32..).map(|number| path.with_file_name(format!("{stem}-incomplete-{number}.txt")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }
}
