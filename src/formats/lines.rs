//! The shape of the game's own files. A heading such as `minesweeper game 3` gives the format and its
//! version. Every other line has a checksum and a JSON value, so damage to one line loses only that line.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The name of a format, and the newest version of it that this build reads and writes.
#[derive(Clone, Copy)]
pub(crate) struct FileFormat {
    pub name: &'static str,
    pub version: u32,
}

/// What a file's first line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    /// It names the expected format, in a version that this build reads.
    Known,
    /// A newer game wrote the file, so it must be left alone.
    Newer,
    /// It is damaged, or the file is of another format.
    Missing,
}

impl FileFormat {
    /// The first line of a file in the newest version of this format.
    pub fn heading(self) -> String {
        self.heading_of_version(self.version)
    }

    /// The first line of a file that needs no more than this `version` of the format.
    pub fn heading_of_version(self, version: u32) -> String {
        format!("minesweeper {} {version}\n", self.name)
    }

    /// What the first line of `file` says: that it is of this format in a version that can be read, that it
    /// is of a newer version, or neither.
    pub fn check(self, file: &[u8]) -> Heading {
        match self.version_of(file) {
            Some(version) if version > self.version => Heading::Newer,
            Some(1..) => Heading::Known,
            _ => Heading::Missing,
        }
    }

    /// The version number in the first line of `file`, such as the 3 of `minesweeper game 3`. `None` if that
    /// line does not name this format.
    pub fn version_of(self, file: &[u8]) -> Option<u32> {
        let first_line = file.split(|&byte| byte == b'\n' || byte == b'\r').next()?;
        let heading = str::from_utf8(first_line).ok()?.trim_start_matches('\u{feff}').trim_end();
        let version = heading.strip_prefix("minesweeper ")?.strip_prefix(self.name)?.strip_prefix(' ')?;
        version.parse().ok()
    }
}

/// The line that holds `value`, with its checksum and its line feed.
pub(crate) fn write(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our own types have only string keys");
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

/// One line's value, or `None` if it is damaged.
pub(crate) fn read<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(verified_json(line)?).ok()
}

/// The JSON of a line that has the form `CHECKSUM JSON`. `None` if the checksum does not match.
fn verified_json(line: &[u8]) -> Option<&str> {
    let (checksum, json) = str::from_utf8(line.trim_ascii()).ok()?.split_once(' ')?;
    let checksum = u32::from_str_radix(checksum, 16).ok()?;
    if checksum == crc32fast::hash(json.as_bytes()) { Some(json) } else { None }
}

/// The lines of `file` that should each hold a checksum and a value. Blank lines are left out. So is the
/// first line, as the heading, unless its checksum shows it to be a value.
pub(crate) fn body(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut lines = file.split(|&byte| byte == b'\n').peekable();
    lines.next_if(|first| verified_json(first).is_none());
    lines.filter(|line| !line.trim_ascii().is_empty())
}
