//! Reading and writing a theme as a zip.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::find::find;
use super::{MOST_FILES, SharedTheme, check_limits};
use crate::locale::{Phrase, phrase};
use crate::store::themes::{Files, without_copy_number};

// The signatures of a zip's records: a file, its entry in the list at the end, and the end of that list.
const FILE: &[u8] = b"PK\x03\x04";
const LIST_ENTRY: &[u8] = b"PK\x01\x02";
const LIST_END: &[u8] = b"PK\x05\x06";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Whether a file that begins with `start` is a zip, perhaps an empty one.
pub(crate) fn is_zip(start: &[u8]) -> bool {
    start.starts_with(FILE) || start.starts_with(LIST_END)
}

impl SharedTheme {
    /// Reads the theme in `zip`, the contents of a file called `zip_name`. It writes nothing to disk.
    pub fn unzip(zip_name: &str, zip: &[u8]) -> Result<Self, Phrase> {
        check_limits(count_entries(zip), 0)?;
        let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(explain)?;
        let paths = list_files(&mut archive)?;
        let zip_name = without_copy_number(zip_name);
        let found = find(&paths, &Path::new(&zip_name).file_stem().unwrap_or_default().to_string_lossy())?;
        let mut files = Files::new();
        for (file, index) in found.files {
            files.insert(file, unpack_file(&mut archive, index)?);
        }
        Ok(Self { name: found.name, files })
    }

    /// This theme as a zip, with its files in one top folder. It is refused if it could not be installed.
    pub fn zip(&self) -> Result<Vec<u8>, Phrase> {
        check_limits(self.files.len(), self.files.values().map(|bytes| bytes.len() as u64).sum())?;
        self.write_zip().map_err(explain)
    }

    fn write_zip(&self) -> ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
        for (file, bytes) in &self.files {
            writer.start_file(format!("{}/{file}", self.name), options.unix_permissions(0o644))?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    }
}

/// About how many entries `zip` lists, counting no further than is needed to refuse it. This comes before
/// parsing the list, which for a million entries would take seconds and hundreds of megabytes.
fn count_entries(zip: &[u8]) -> usize {
    // The parser tries each end of a list that it finds, so those count too, apart from the true one.
    let records = zip.array_windows::<4>().filter(|&bytes| bytes == LIST_ENTRY || bytes == LIST_END);
    records.skip(1).take(MOST_FILES + 1).count()
}

/// The index and the path of each file in `archive`, leaving out folders and links. It fails if the sizes
/// that the archive states are over the limit.
fn list_files(archive: &mut Archive) -> Result<Vec<(usize, String)>, Phrase> {
    let mut paths = Vec::new();
    let mut total_bytes = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(explain)?;
        total_bytes = total_bytes.saturating_add(entry.size());
        if entry.is_file() {
            // macOS and Linux write names in UTF-8, often without the flag that says so.
            let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            paths.push((index, path.to_owned()));
        }
    }
    check_limits(archive.len(), total_bytes)?;
    Ok(paths)
}

/// Unpacks one file. It stops as soon as the file proves to be larger than the archive states.
fn unpack_file(archive: &mut Archive, index: usize) -> Result<Vec<u8>, Phrase> {
    let entry = archive.by_index(index).map_err(explain)?;
    let stated_size = entry.size();
    let mut bytes = Vec::new();
    let read = entry.take(stated_size + 1).read_to_end(&mut bytes);
    if read.is_err() || bytes.len() as u64 != stated_size {
        return Err(phrase!("file-damaged"));
    }
    Ok(bytes)
}

fn explain(error: ZipError) -> Phrase {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => phrase!("zip-password"),
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            phrase!("zip-unsupported")
        }
        _ => phrase!("file-damaged"),
    }
}
