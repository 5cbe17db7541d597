//! The shape of our own files: a line with the kind and version, then a checksum and a JSON value on
//! each line. Damage to one line costs that line and no more.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A kind of file, and the newest version of it that this build reads and writes.
#[derive(Clone, Copy)]
pub(crate) struct FileFormat {
    pub name: &'static str,
    pub version: u32,
}

/// What a file's first line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Known,
    /// A newer game wrote the file, so it must be left alone.
    Newer,
    Missing,
}

impl FileFormat {
    pub fn heading(self) -> String {
        format!("minesweeper {} {}\n", self.name, self.version)
    }

    pub fn check(self, file: &[u8]) -> Heading {
        match self.version_of(file) {
            Some(version) if version > self.version => Heading::Newer,
            Some(1..) => Heading::Known,
            _ => Heading::Missing,
        }
    }

    pub fn version_of(self, file: &[u8]) -> Option<u32> {
        let first = file
            .split(|&byte| byte == b'\n' || byte == b'\r')
            .next()
            .and_then(|line| str::from_utf8(line).ok())
            .unwrap_or_default();
        let version = first
            .trim_start_matches('\u{feff}')
            .trim_end()
            .strip_prefix("minesweeper ")
            .and_then(|rest| rest.strip_prefix(self.name));
        version?.strip_prefix(' ')?.parse().ok()
    }
}

pub(crate) fn write(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our own types have only string keys");
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

/// One line's value, or `None` if it is damaged.
pub(crate) fn read<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(checked(line)?).ok()
}

fn checked(line: &[u8]) -> Option<&str> {
    let (check, json) = str::from_utf8(line.trim_ascii()).ok()?.split_once(' ')?;
    (u32::from_str_radix(check, 16).ok()? == crc32fast::hash(json.as_bytes())).then_some(json)
}

/// The lines after the heading, or all of them if the heading is gone.
pub(crate) fn body(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut lines = file.split(|&byte| byte == b'\n').peekable();
    lines.next_if(|first| checked(first).is_none());
    lines.filter(|line| !line.trim_ascii().is_empty())
}
