//! Reading and writing files: one module for each format.

pub(crate) mod text;

use std::{borrow::Cow, fmt, io::Read, path::Path};

use crate::locale::{Phrase, phrase};
use crate::rules::{Layout, Position, SpecError};

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// Something found in a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Document {
    /// Where the mines are.
    Layout(Layout),
    /// What a player sees.
    Position(Position),
}

impl Document {
    /// The mines, if the document tells where they are.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            Self::Position(_) => None,
        }
    }
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct FormatError(Phrase);

impl FormatError {
    fn at(line: usize, cause: Phrase) -> Self {
        Self(phrase!("file-line", line = line, cause = cause))
    }

    /// The whole sentence, with the file's name.
    pub(crate) fn in_file(self, name: &str) -> Phrase {
        phrase!("file-error", file = name, cause = self.0)
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Phrase> for FormatError {
    fn from(cause: Phrase) -> Self {
        Self(cause)
    }
}

impl From<FormatError> for Phrase {
    fn from(error: FormatError) -> Self {
        error.0
    }
}

impl From<SpecError> for FormatError {
    fn from(error: SpecError) -> Self {
        Self(error.into())
    }
}

impl From<std::io::Error> for FormatError {
    fn from(error: std::io::Error) -> Self {
        Self(match error.kind() {
            std::io::ErrorKind::NotFound => phrase!("file-not-found"),
            std::io::ErrorKind::IsADirectory => phrase!("file-is-folder"),
            std::io::ErrorKind::PermissionDenied => phrase!("file-denied"),
            std::io::ErrorKind::StorageFull => phrase!("file-disk-full"),
            _ => phrase!("verbatim", text = error.to_string()),
        })
    }
}

/// Reads everything in a file called `name`, going by its content and its extension.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Document>, FormatError> {
    within_limit(bytes.len() as u64)?;
    let _ = name;
    text::read(&decode_text(bytes))
}

/// A file's bytes, unless there are more than the 64 MB that any board or replay needs.
pub fn load(path: &Path) -> Result<Vec<u8>, FormatError> {
    let file = std::fs::File::open(path)?;
    within_limit(file.metadata()?.len())?;
    load_stream(file)
}

/// The same for a pipe or a device, which does not know its length.
pub(crate) fn load_stream(stream: impl Read) -> Result<Vec<u8>, FormatError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

pub(crate) fn within_limit(length: u64) -> Result<(), FormatError> {
    if length > MAX_FILE_BYTES { Err(phrase!("file-too-large").into()) } else { Ok(()) }
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        [1..=127, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=127, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    // A byte-order mark overrides the guess.
    encoding.decode(bytes).0
}

/// Refuses a layout that is no game.
fn playable(layout: Layout) -> Result<Layout, Phrase> {
    match layout.mine_count() as usize {
        0 => Err(SpecError::NoMines.into()),
        mines if mines == layout.grid().area() => Err(phrase!("file-no-safe-cell")),
        _ => Ok(layout),
    }
}

/// Whether a stream that begins with `start` can be read as UTF-8, a line at a time.
pub(crate) fn is_plain_text(start: &[u8]) -> bool {
    !start.starts_with(b"*rmv")
        && !start.iter().take(16).any(|&byte| byte < b'\t' || byte == 0x11 || byte >= 0xfe)
}
