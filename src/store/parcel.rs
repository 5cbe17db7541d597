//! A file for the player to take away.

use std::io::{self, Write};
use std::sync::Arc;

use super::Store;
use crate::locale::Phrase;

#[derive(Clone, Debug)]
pub(crate) enum Parcel {
    /// With the unfinished game that it gives away, if it does.
    Board(Arc<[u8]>, Option<u64>),
    Backup(Arc<Store>),
}

/// What went into a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Packed {
    /// Why it holds less than it should.
    pub missing: Vec<Phrase>,
    /// The ranked games in it that are yet to end.
    pub given_away: Vec<u64>,
}

impl Parcel {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<Packed> {
        match self {
            Self::Backup(store) => store.export(out),
            Self::Board(bytes, game) => out
                .write_all(bytes)
                .map(|()| Packed { given_away: Vec::from_iter(*game), ..Packed::default() }),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod on_disk {
    use std::io::{self, Read};
    use std::path::{Path, PathBuf};

    use super::{Packed, Parcel};
    use crate::formats::FormatError;
    use crate::locale::{Phrase, phrase};
    use crate::store::atomic::write_atomically;
    use crate::store::backup::{HEADING_BYTES, is_backup};
    use crate::store::folder::is_in_data_folder;

    impl Parcel {
        /// Saves it, but never among the game's own files in `data`, nor so that a backup is lost. One
        /// that lacks something goes beside a file that is at `path`, so this gives where it went.
        pub fn save(&self, path: &Path, data: &[&Path]) -> Result<(PathBuf, Packed), Phrase> {
            let save = || {
                if data.iter().any(|data| is_in_data_folder(path, data)) {
                    return Err(phrase!("write-inside-data").into());
                }
                let replaces = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
                let path = match self {
                    Self::Board(..) if replaces && holds_a_backup(path) => {
                        return Err(phrase!("write-over-backup").into());
                    }
                    Self::Backup(_) if replaces && !self.write(&mut io::sink())?.missing.is_empty() => {
                        beside(path)
                    }
                    _ => path.to_owned(),
                };
                let packed = write_atomically(&path, |file| self.write(file))?;
                Ok((path, packed))
            };
            save().map_err(|error: FormatError| error.in_file(&path.to_string_lossy()))
        }
    }

    fn holds_a_backup(path: &Path) -> bool {
        let mut start = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(HEADING_BYTES as u64).read_to_end(&mut start));
        read.is_ok() && is_backup(&start)
    }

    /// A free name like `path`.
    fn beside(path: &Path) -> PathBuf {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut names =
            (1_u32..).map(|number| path.with_file_name(format!("{stem}-incomplete-{number}.txt")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }
}
