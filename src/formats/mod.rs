//! Reading and writing files: one module for each format.

mod avf;
mod bytes;
mod encoding;
mod event_log;
mod evf;
mod evfs;
pub(crate) mod level;
pub(crate) mod lines;
pub(crate) mod link;
mod mbf;
mod mvf;
mod origin;
mod packed;
mod parse;
mod rawvf;
mod rmv;
pub(crate) mod saved;
pub(crate) mod share;
pub(crate) mod text;
mod tile_kinds;

use std::{fmt, io::Read, path::Path, sync::Arc};

pub(crate) use encoding::{decode_text, decode_words, from_toml};
pub use parse::ParsePositionError;

use crate::locale::{Phrase, phrase};
use crate::replay::{Playback, Recording, Replay};
use crate::rules::{Layout, LogicLevel, Position, Sides, SpecError};
use crate::screenshot;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;
/// The boards of a file may have as many cells as the largest text file could hold.
const MOST_CELLS_IN_FILE: u64 = MAX_FILE_BYTES;
/// Reading stops once this many of a file's boards have failed, which is more than anyone would look through.
const MOST_ERRORS: usize = 1000;

/// Something found in a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Document {
    /// Where the mines are.
    Layout(Layout),
    /// Where the mines are, and which tiles are open at the start.
    Level(LogicLevel),
    /// What a player sees.
    Position(Position),
    /// A game that was played.
    Replay(Replay),
    /// A screenshot, whose position has yet to be read.
    Picture(Arc<image::RgbImage>),
}

impl Document {
    /// The mines, if the document tells where they are.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            Self::Level(level) => Some(&level.layout),
            Self::Replay(replay) => Some(&replay.recording.layout),
            Self::Position(_) | Self::Picture(_) => None,
        }
    }

    /// Whether its board is the usual one: squares that do not wrap, with no holes and no silent tiles.
    fn is_plain(&self) -> bool {
        match self {
            Self::Position(position) => position.is_plain(),
            _ => self.layout().is_none_or(Layout::is_plain),
        }
    }
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct FormatError {
    cause: Phrase,
    /// For a text that was refused as unclear, the best guess at its position.
    pub(crate) guess: Option<Box<Position>>,
}

impl FormatError {
    /// An error on line number `line` of a text.
    fn at(line: usize, cause: Phrase) -> Self {
        Self::from(phrase!("file-line", line = line, cause = cause))
    }

    /// The whole sentence, with the file's name.
    pub(crate) fn in_file(self, name: &str) -> Phrase {
        phrase!("file-error", file = name, cause = self.cause)
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl From<Phrase> for FormatError {
    fn from(cause: Phrase) -> Self {
        Self { cause, guess: None }
    }
}

impl From<FormatError> for Phrase {
    fn from(error: FormatError) -> Self {
        error.cause
    }
}

impl From<SpecError> for FormatError {
    fn from(error: SpecError) -> Self {
        Phrase::from(error).into()
    }
}

impl From<std::io::Error> for FormatError {
    fn from(error: std::io::Error) -> Self {
        Self::from(match error.kind() {
            std::io::ErrorKind::NotFound => phrase!("file-not-found"),
            std::io::ErrorKind::IsADirectory => phrase!("file-is-folder"),
            std::io::ErrorKind::PermissionDenied => phrase!("file-denied"),
            std::io::ErrorKind::FileTooLarge => phrase!("file-too-large"),
            std::io::ErrorKind::StorageFull | std::io::ErrorKind::QuotaExceeded => phrase!("file-disk-full"),
            _ => phrase!("verbatim", text = error.to_string()),
        })
    }
}

/// Limits the cells of all the boards in one file, since a few bytes can describe a large board.
#[derive(Default)]
struct CellBudget {
    cells: u64,
}

impl CellBudget {
    /// Adds the cells of `document`'s mine layout, if it has one, to the count for the file. Returns the
    /// document, or an error once that count is over the limit.
    fn admit(&mut self, document: Document) -> Result<Document, Phrase> {
        self.cells += document.layout().map_or(0, |layout| layout.grid().area() as u64);
        if self.cells > MOST_CELLS_IN_FILE {
            return Err(phrase!("file-too-many-boards"));
        }
        Ok(document)
    }
}

/// Reads every board, replay or screenshot in `bytes`, the contents of a file called `name`.
///
/// A format that can be recognised by its first bytes is tried first, then the one that the extension names,
/// then the other binary formats, and last the text formats.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Document>, FormatError> {
    within_limit(bytes.len() as u64)?;
    let extension = extension(name);
    if screenshot::is_picture(bytes) {
        return Ok(vec![Document::Picture(screenshot::decode(bytes)?.into())]);
    }
    if bytes.starts_with(rmv::SIGNATURE) {
        return Ok(vec![Document::Replay(rmv::read(bytes)?)]);
    }
    if saved::FORMAT.check(bytes) != lines::Heading::Missing || extension == "msr" {
        return read_text("msr", bytes);
    }
    match read_binary(&extension, bytes) {
        Some(Ok(documents)) => Ok(documents),
        // An `.mbf` file may hold its bytes as hexadecimal text. It is read with an empty extension, so that
        // its content alone decides the format.
        Some(Err(_)) if is_hexadecimal_mbf(&extension, bytes) => read_text("", bytes),
        Some(Err(cause)) => Err(cause.into()),
        None => match read_any_binary(bytes) {
            Some(documents) => Ok(documents),
            None => read_text(&extension, bytes),
        },
    }
}

/// Whether a file with an MBF extension holds its list of mines as hexadecimal text. People often save that
/// text under the extension of the binary format.
fn is_hexadecimal_mbf(extension: &str, bytes: &[u8]) -> bool {
    matches!(extension, "mbf" | "abf") && mbf::first_hexadecimal_in(&decode_text(bytes)).is_some()
}

/// Tries each binary format that has no signature. Only the right one can read a file to its end.
fn read_any_binary(bytes: &[u8]) -> Option<Vec<Document>> {
    ["mbf", "evf", "evfs", "avf", "mvf"].into_iter().find_map(|extension| read_binary(extension, bytes)?.ok())
}

/// Reads `bytes` in the binary format that `extension` names. `None` if it names none.
fn read_binary(extension: &str, bytes: &[u8]) -> Option<Result<Vec<Document>, Phrase>> {
    let document = match extension {
        "evfs" => return Some(evfs::read(bytes)),
        "evf" => evf::read(bytes).map(Document::Replay),
        "avf" => avf::read(bytes).map(Document::Replay),
        "rmv" => rmv::read(bytes).map(Document::Replay),
        "mvf" => mvf::read(bytes).map(Document::Replay),
        "mbf" | "abf" => mbf::read(bytes).map(Document::Layout),
        _ => return None,
    };
    Some(document.map(|document| vec![document]))
}

/// Decodes `bytes` into text, and reads every board or replay in it.
fn read_text(extension: &str, bytes: &[u8]) -> Result<Vec<Document>, FormatError> {
    let text = decode_text(bytes);
    // A RAWVF replay with no byte-order mark may have its player's name in an encoding other than UTF-8. The
    // undecoded bytes are passed on too, so that the name can be decoded separately.
    let raw = if encoding_rs::Encoding::for_bom(bytes).is_some() { text.as_bytes() } else { bytes };
    read_decoded(extension, &text, raw)
}

/// Reads the boards or replays in `text`, choosing among the text formats: our own `.msr` replays, RAWVF
/// replays, and plain text boards. `raw` is the same as `text`, but with any bytes that are not UTF-8 still
/// in it.
fn read_decoded(extension: &str, text: &str, raw: &[u8]) -> Result<Vec<Document>, FormatError> {
    if let Some(replays) = saved::read_among_words(text) {
        return Ok(replays?.into_iter().map(Document::Replay).collect());
    }
    if extension == "msr" {
        return Ok(vec![Document::Replay(saved::read_replay(raw)?)]);
    }
    if extension == "rawvf" || rawvf::recognises(raw) {
        return rawvf::read(raw);
    }
    text::read(text)
}

/// Every board and replay in pasted text, of which there is at least one. Any text format will do.
pub(crate) fn read_pasted(text: &str) -> Result<Vec<Document>, FormatError> {
    within_limit(text.len() as u64)?;
    read_decoded("", text, text.as_bytes())
}

/// A position as text that survives a chat or a forum: its symbols mean nothing to Markdown, the
/// fence keeps its rows in line, and it is still read if they are joined.
pub(crate) fn position_for_chat(position: &Position) -> String {
    format!("```\n{}```\n", text::write_position(position))
}

/// What the player saw at the end of a recording.
fn last_position(recording: &Recording) -> Position {
    Playback::after(&recording.layout, &recording.events).game.position()
}

/// The bytes of a file called `name` that holds `document`, in the format that its extension names. It is an
/// error if that format cannot hold it: a layout (where the mines are), a position (what the player sees) and
/// a replay each suit only some formats. Other programs' formats hold only squares that do not wrap, with no
/// holes and no silent tiles.
pub fn write(name: &str, document: &Document) -> Result<Vec<u8>, FormatError> {
    Ok(match (extension(name).as_str(), document) {
        (format @ ("evf" | "mbf" | "abf" | "board" | "mine"), _) if !document.is_plain() => {
            return Err(phrase!("write-not-plain", format = format!(".{format}")).into());
        }
        ("evf", Document::Replay(replay)) => evf::write(replay)?,
        ("msr", Document::Replay(replay)) => saved::write_replay(replay).into(),
        ("evf" | "msr", _) => return Err(phrase!("write-needs-replay").into()),
        ("mbf" | "abf", _) => mbf::write(document.layout().ok_or(phrase!("write-needs-mines"))?)?,
        ("txt", Document::Layout(layout)) => text::write_layout(layout).into(),
        ("txt", Document::Level(level)) => level.to_string().into(),
        ("mine", Document::Level(level)) => text::write_position(&level.start().position()).into(),
        ("board", Document::Level(level)) => {
            text::write_metasweeper(Some(&level.layout), Some(&level.start().position())).into()
        }
        ("txt", Document::Replay(replay)) => text::write_layout(&replay.recording.layout_with_start()).into(),
        ("txt" | "mine", Document::Position(position)) => text::write_position(position).into(),
        ("mine", Document::Replay(replay)) => text::write_position(&last_position(&replay.recording)).into(),
        ("board", Document::Layout(layout)) => text::write_metasweeper(Some(layout), None).into(),
        // A `.board` file can hold a position only if it is a whole board with a known mine total.
        ("board", Document::Position(position)) if position.usable_mine_total().is_none() => {
            return Err(phrase!("write-needs-whole").into());
        }
        ("board", Document::Position(position)) => text::write_metasweeper(None, Some(position)).into(),
        ("board", Document::Replay(Replay { recording, .. })) => {
            text::write_metasweeper(Some(&recording.layout), Some(&last_position(recording))).into()
        }
        ("mine", Document::Layout(_)) => return Err(phrase!("write-needs-position").into()),
        _ => return Err(phrase!("write-unknown").into()),
    })
}

/// Whether [`write`] knows the format that `name` ends in.
pub(crate) fn can_write(name: &str) -> bool {
    ["evf", "msr", "mbf", "abf", "board", "txt", "mine"].contains(&extension(name).as_str())
}

/// The extension of a file called `name`, in lower case. It is empty if there is none.
fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Reads every board or replay in the file at `path`. If there is no such file, and `path` is itself a share
/// code, a link or an MBF in hexadecimal, the board in that text is read instead.
pub(crate) fn open(path: &Path) -> Result<Vec<Document>, FormatError> {
    let name = path.to_string_lossy();
    let is_board =
        share::is_in(&name) || link::first_in(&name).is_some() || mbf::first_hexadecimal_in(&name).is_some();
    // A name with an extension that we write, such as `.txt`, is always taken for a file.
    if is_board && !path.exists() && !can_write(&name) {
        return read_pasted(&name);
    }
    read(&name, &load(path)?)
}

/// For a text file in which only some boards can be read, returns each board or its error, in order. It is
/// for a file that [`open`] has refused. `None` if the file is not text, or if all of its boards or none of
/// them can be read.
pub(crate) fn open_each(path: &Path) -> Option<Vec<text::Found>> {
    let bytes = load(path).ok()?;
    if !may_be_text_boards(&bytes) {
        return None;
    }
    let found = text::Reader::read_all(&decode_text(&bytes), MOST_ERRORS);
    let is_partly_readable = found.iter().any(Result::is_ok) && found.iter().any(Result::is_err);
    if is_partly_readable { Some(found) } else { None }
}

/// A file's bytes, unless there are more than the 64 MB that any board or replay needs.
pub(crate) fn load(path: &Path) -> Result<Vec<u8>, FormatError> {
    let file = std::fs::File::open(path)?;
    within_limit(file.metadata()?.len())?;
    load_stream(file)
}

/// Reads a pipe or a device to its end, and refuses it if it has more than [`MAX_FILE_BYTES`].
pub(crate) fn load_stream(stream: impl Read) -> Result<Vec<u8>, FormatError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

/// Refuses a file of `length` bytes if that is too large.
pub(crate) fn within_limit(length: u64) -> Result<(), FormatError> {
    if length > MAX_FILE_BYTES { Err(phrase!("file-too-large").into()) } else { Ok(()) }
}

/// Refuses a layout that has no mines, or no safe cell.
pub(crate) fn playable(layout: Layout) -> Result<Layout, Phrase> {
    let tiles = layout.grid().area() - layout.holes().count();
    match layout.mine_count() as usize {
        0 => Err(SpecError::NoMines.into()),
        mines if mines == tiles => Err(phrase!("file-no-safe-cell")),
        _ => Ok(layout),
    }
}

/// A copy of `position` whose board goes on beyond the sides in `cut`. Only squares that do not wrap can be
/// cut: a wrapping board has no sides, and a margin above hexagons would swap their odd and even rows.
pub(crate) fn with_cut_sides(position: &Position, cut: Sides) -> Result<Position, Phrase> {
    if cut != Sides::NONE && !position.grid().is_plain() {
        return Err(phrase!("text-cut-not-square"));
    }
    Ok(position.with_total_and_cropped_sides(position.mines(), cut))
}

/// Whether input that begins with `start` may be plain text boards, which can be read as their lines arrive.
/// It is false for what has to be read whole: a binary file, UTF-16, a screenshot or a replay.
pub(crate) fn may_be_text_boards(start: &[u8]) -> bool {
    let has_own_replay = start.windows(saved::HEADING.len()).any(|words| words == saved::HEADING.as_bytes());
    // Within this many bytes, each binary format has a control character, and UTF-16 its byte-order mark.
    const TELLING_BYTES: usize = 16;
    let is_plain = start.iter().take(TELLING_BYTES).all(|byte| (b'\t'..0xfe).contains(byte));
    is_plain
        && !screenshot::is_picture(start)
        && !start.starts_with(mvf::SIGNATURE)
        && !rawvf::recognises(start)
        && !has_own_replay
}

#[cfg(test)]
mod level_tests;
#[cfg(test)]
pub(crate) mod tests;
