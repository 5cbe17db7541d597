//! Small files that are read and written whole, with a value on each line.

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::saves::SLOTS;
use super::{Store, newer_version_error};
use crate::formats::lines::{self, FileFormat, Heading};
use crate::locale::Phrase;

/// The number that all windows without a save slot share. It is the first that no slot has.
const SHARED_WINDOW_NUMBER: u32 = SLOTS;

impl Store {
    /// Reads the file `name`, which has a heading for `format` and then one value on each line. Returns the
    /// values that can be read, or none if there is no such file. A damaged file is copied to `damaged/`, and
    /// written again without its bad lines. A file from a newer version of the game is an error.
    pub(super) fn read_values<T: DeserializeOwned>(
        &self,
        name: &str,
        format: FileFormat,
    ) -> Result<Vec<T>, Phrase> {
        let Some(file) = self.read(name)? else { return Ok(Vec::new()) };
        let heading = format.check(&file);
        if heading == Heading::Newer {
            return Err(newer_version_error(name));
        }
        let mut is_damaged = heading == Heading::Missing;
        let mut values = Vec::new();
        let mut good_lines = Vec::new();
        for line in lines::body(&file) {
            match lines::read(line) {
                Some(value) => {
                    values.push(value);
                    good_lines.push(line);
                }
                None => is_damaged = true,
            }
        }
        // A file is never written without a value, so one that has none is damaged.
        if values.is_empty() {
            self.quarantine_and_warn(name, &file)?;
            self.remove(name)?;
        } else if is_damaged {
            self.quarantine_and_warn(name, &file)?;
            let repaired = [format.heading().into_bytes(), good_lines.join(&b'\n'), vec![b'\n']].concat();
            self.write(name, repaired)?;
        }
        Ok(values)
    }

    /// Like [`Self::read_values`], for a file of one value. Whatever goes wrong is only a warning.
    pub(super) fn value<T: DeserializeOwned>(&self, name: &str, format: FileFormat) -> Option<T> {
        self.or_warn(self.read_values(name, format)).pop()
    }

    /// Replaces the file `name` with a heading for `format`, and a line for each of `values`. With no values,
    /// it removes the file.
    pub(super) fn write_values<T: Serialize>(
        &self,
        name: &str,
        format: FileFormat,
        values: &[T],
    ) -> Result<(), Phrase> {
        self.write_values_in_version(name, format, format.version, values)
    }

    /// Like [`Self::write_values`], for `values` that need no more than this `version` of the format.
    pub(super) fn write_values_in_version<T: Serialize>(
        &self,
        name: &str,
        format: FileFormat,
        version: u32,
        values: &[T],
    ) -> Result<(), Phrase> {
        // The old file is read only as a check. That fails if a newer version of the game wrote it, and keeps
        // a copy of it if it is damaged.
        self.read_values::<IgnoredAny>(name, format)?;
        if values.is_empty() {
            return self.remove(name);
        }
        let body: String = values.iter().map(lines::write).collect();
        self.write(name, format.heading_of_version(version) + &body)
    }

    /// The value in `result`. An error becomes a warning, and gives the default value.
    pub(super) fn or_warn<T: Default>(&self, result: Result<T, Phrase>) -> T {
        result.unwrap_or_else(|warning| {
            self.warn(warning);
            T::default()
        })
    }

    /// Removes a file, with the same care for a newer or damaged one as when it is replaced.
    pub(super) fn remove_values(&self, name: &str, format: FileFormat) -> Result<(), Phrase> {
        self.write_values::<()>(name, format, &[])
    }

    /// The number in the names of this window's own files, such as `analysis/0.txt`.
    pub(super) fn window_number(&self) -> u32 {
        self.slot_number().unwrap_or(SHARED_WINDOW_NUMBER)
    }
}
