//! Reading and writing files: one module for each format.

mod avf;
mod bytes;
mod evf;
pub(crate) mod lines;
mod mbf;
mod mvf;
mod packed;
mod rawvf;
mod rmv;
pub(crate) mod saved;
pub mod share;
pub(crate) mod text;

use std::{borrow::Cow, fmt, io::Read, path::Path};

use crate::locale::{Phrase, phrase};
use crate::replay::{Playback, Replay};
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
    /// A game that was played.
    Replay(Replay),
}

impl Document {
    /// The mines, if the document tells where they are.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            Self::Replay(replay) => Some(&replay.recording.layout),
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
            std::io::ErrorKind::FileTooLarge => phrase!("file-too-large"),
            std::io::ErrorKind::StorageFull | std::io::ErrorKind::QuotaExceeded => phrase!("file-disk-full"),
            _ => phrase!("verbatim", text = error.to_string()),
        })
    }
}

/// Reads everything in a file called `name`, going by its content and its extension.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Document>, FormatError> {
    within_limit(bytes.len() as u64)?;
    let replay = |replay: Result<Replay, Phrase>| replay.map(Document::Replay);
    let by_extension = |extension: &str| match extension {
        "evf" => Some(replay(evf::read(bytes))),
        "avf" => Some(replay(avf::read(bytes))),
        "rmv" => Some(replay(rmv::read(bytes))),
        "mvf" => Some(replay(mvf::read(bytes))),
        "mbf" | "abf" => Some(mbf::read(bytes).map(Document::Layout)),
        _ => None,
    };
    let extension = extension(name);
    let document = if bytes.starts_with(rmv::SIGNATURE) {
        replay(rmv::read(bytes))
    } else if saved::KIND.check(bytes) != lines::Heading::Missing || extension == "msr" {
        replay(saved::read_replay(bytes))
    } else if let Some(document) = by_extension(&extension) {
        document
    } else {
        // Most binary formats have no signature, but only the right one reads to the end.
        let guess =
            || ["mbf", "evf", "avf", "mvf"].into_iter().find_map(|extension| by_extension(extension)?.ok());
        match (!is_plain_text(bytes)).then(guess).flatten() {
            Some(document) => Ok(document),
            None => return read_text(&extension, bytes),
        }
    };
    Ok(vec![document?])
}

fn read_text(extension: &str, bytes: &[u8]) -> Result<Vec<Document>, FormatError> {
    let text = decode_text(bytes);
    // A RAWVF name may be in any code page, which decoding as UTF-8 would spoil.
    let raw = if is_plain_text(bytes) { bytes } else { text.as_bytes() };
    if extension == "rawvf" || rawvf::recognises(raw) {
        Ok(vec![Document::Replay(rawvf::read(raw)?)])
    } else if let Some(code) = share::find(&text).filter(|_| text.trim().lines().count() == 1) {
        Ok(vec![Document::Layout(share::decode(code)?)])
    } else {
        text::read(&text)
    }
}

/// The bytes of a file called `name` that holds `document`, in the format that its extension names.
pub fn write(name: &str, document: &Document) -> Result<Vec<u8>, FormatError> {
    Ok(match (extension(name).as_str(), document) {
        ("evf", Document::Replay(replay)) => evf::write(replay)?,
        ("msr", Document::Replay(replay)) => saved::write_replay(replay).into(),
        ("evf" | "msr", _) => return Err(phrase!("write-needs-replay").into()),
        ("mbf" | "abf", _) => mbf::write(document.layout().ok_or(phrase!("write-needs-mines"))?)?,
        ("txt", Document::Layout(layout)) => text::write_layout(layout).into(),
        ("txt", Document::Replay(replay)) => text::write_layout(&replay.recording.layout_with_start()).into(),
        ("txt" | "mine", Document::Position(position)) => text::write_position(position).into(),
        ("mine", Document::Replay(Replay { recording, .. })) => {
            text::write_position(&Playback::after(&recording.layout, &recording.events).game.position())
                .into()
        }
        ("mine", Document::Layout(_)) => return Err(phrase!("write-needs-position").into()),
        _ => return Err(phrase!("write-unknown").into()),
    })
}

/// Whether [`write`] knows the format that `name` ends in.
pub(crate) fn can_write(name: &str) -> bool {
    ["evf", "msr", "mbf", "abf", "txt", "mine"].contains(&extension(name).as_str())
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Reads the file at `path`. Where there is none, `path` may be a share code or a link.
pub(crate) fn open(path: &Path) -> Result<Vec<Document>, FormatError> {
    let name = path.to_string_lossy();
    if share::find(&name).is_some() && !path.exists() && !can_write(&name) {
        return Ok(vec![Document::Layout(share::decode(&name)?)]);
    }
    read(&name, &load(path)?)
}

/// A file's bytes, unless there are more than the 64 MB that any board or replay needs.
pub(crate) fn load(path: &Path) -> Result<Vec<u8>, FormatError> {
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
pub(crate) fn playable(layout: Layout) -> Result<Layout, Phrase> {
    match layout.mine_count() as usize {
        0 => Err(SpecError::NoMines.into()),
        mines if mines == layout.grid().area() => Err(phrase!("file-no-safe-cell")),
        _ => Ok(layout),
    }
}

/// Neither binary nor UTF-16.
fn is_plain_text(start: &[u8]) -> bool {
    !start.starts_with(mvf::SIGNATURE) && !start.iter().take(16).any(|&byte| !(b'\t'..0xfe).contains(&byte))
}

/// Whether a stream that begins with `start` can be text boards, and so be answered as it arrives.
pub(crate) fn may_be_text_boards(start: &[u8]) -> bool {
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_code = share::find(&String::from_utf8_lossy(first_line)).is_some();
    is_plain_text(start)
        && !is_code
        && !rawvf::recognises(start)
        && saved::KIND.check(start) == lines::Heading::Missing
}

#[cfg(test)]
pub(crate) mod tests;
