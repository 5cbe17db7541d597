//! The format of a backup: all of a player's data as one file, to move between machines, or between
//! desktop and browser. `export` writes one, and `import` reads it.

mod export;
mod import;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub(crate) use import::Imported;

use super::analysis::PortableAnalysis;
use super::levels::LevelInBackup;
use super::themes::ThemeFile;
use super::{Deletion, PencilMarks, Record};
use crate::formats::decode_text;
use crate::formats::lines::{FileFormat, Heading};

/// - Version 1 holds the settings, the games in progress and the finished games.
/// - Version 2 also holds the unfinished games and the trainer's progress.
/// - Version 3 holds the same, with its games in version 3 of their own format.
/// - Version 4 also holds pencil marks and the player's themes. It has entries for the lessons, the daily
///   board and the analysis board, which the other versions hold inside the settings.
/// - Version 5 also holds hexagons, wrapping, holes and silent tiles.
/// - Version 6 also holds progress in levels.
/// - Version 7 also says which finished games are deleted.
const FORMAT: FileFormat = FileFormat { name: "backup", version: 7 };
/// The version that a backup is written in if it has no deleted games.
const VERSION_WITHOUT_DELETIONS: u32 = 6;
/// The version that such a backup is written in if it has no progress in levels.
const VERSION_WITHOUT_LEVELS: u32 = 5;
/// The version that such a backup is written in if all its boards are plain squares.
const PLAIN_VERSION: u32 = 4;
/// Enough of a file to tell whether it is a backup.
pub(super) const HEADING_BYTES: usize = 256;

/// One line of a backup. A `String` is the whole text of a stored file, which gives its own version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Settings(String),
    InProgress(String),
    Training(String),
    Lessons(Vec<String>),
    DailySeen(Date),
    Analysis(PortableAnalysis),
    PencilMarks(PencilMarks),
    Level(LevelInBackup),
    ThemeFile(ThemeFile),
    /// These come latest first.
    Left(String),
    /// These come before the games, so that a backup that is cut short revives none.
    Deleted(Deletion),
    /// These come last, oldest first.
    Finished {
        record: Record,
        replay: Option<String>,
    },
    /// The last line, so that a file cut short is noticed.
    End,
}

/// Whether the file that begins with `start` is a backup, of any version.
pub(crate) fn is_backup(start: &[u8]) -> bool {
    let text = decode_text(&start[..start.len().min(HEADING_BYTES)]);
    FORMAT.check(text.trim_start().as_bytes()) != Heading::Missing
}
