//! Reading the boards and replays in a file or in pasted text.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Errand, Packable, Parts, from_json, to_json};
use crate::formats::{self, Document, link, saved};
use crate::locale::Phrase;
use crate::replay::{Recording, Replay};
use crate::rules::{Cell, Layout, LogicLevel, Position};

/// A picture is not for this errand, but for [`OpenPicture`](super::OpenPicture).
#[derive(Serialize, Deserialize)]
pub(crate) enum ReadDocuments {
    InFile { name: String },
    InPastedText,
}

/// What a file or a text held.
#[derive(Debug, PartialEq)]
pub(crate) enum Contents {
    Documents(Vec<Document>),
    /// The text was refused as unclear because of `cause`, and this is the best guess at its position.
    Guess {
        position: Position,
        cause: Phrase,
    },
}

impl Errand for ReadDocuments {
    const NAME: &str = "documents";

    type Answer = Contents;

    fn run(self, file: &[u8], _: &dyn Fn(f32)) -> Result<Contents, Phrase> {
        let read = match self {
            Self::InFile { name } => formats::read(&name, file),
            Self::InPastedText => formats::read_pasted(&String::from_utf8_lossy(file)),
        };
        match read {
            Ok(documents) => Ok(Contents::Documents(documents)),
            Err(mut error) => match error.guess.take() {
                Some(position) => Ok(Contents::Guess { position: *position, cause: error.into() }),
                None => Err(error.into()),
            },
        }
    }
}

/// Documents, and then the cause if the only one is a guess.
type PackedContents = (Vec<PackedDocument>, Option<Phrase>);

impl Packable for Contents {
    fn pack(self) -> Parts {
        let (documents, cause) = match self {
            Self::Documents(documents) => (documents, None),
            Self::Guess { position, cause } => (vec![Document::Position(position)], Some(cause)),
        };
        let packed: PackedContents = (documents.into_iter().filter_map(PackedDocument::of).collect(), cause);
        vec![to_json(&packed)]
    }

    fn unpack(parts: Parts) -> Option<Self> {
        let (packed, cause): PackedContents = from_json(parts.first()?)?;
        let mut documents: Vec<_> = packed.into_iter().map(PackedDocument::unpack).collect::<Option<_>>()?;
        let Some(cause) = cause else { return Some(Self::Documents(documents)) };
        let Document::Position(position) = documents.pop()? else { return None };
        Some(Self::Guess { position, cause })
    }
}

/// A document in one of our own formats, which the game has to be able to read anyway.
#[derive(Serialize, Deserialize)]
enum PackedDocument {
    Layout(String),
    Level(PackedLevel),
    Position(String),
    /// An `.msr` file, and when the game ended, which that does not hold.
    Replay(String, Option<Timestamp>),
}

impl PackedDocument {
    fn of(document: Document) -> Option<Self> {
        Some(match document {
            Document::Layout(layout) => Self::Layout(pack_layout(layout)),
            Document::Level(level) => Self::Level(PackedLevel::of(level)),
            Document::Position(position) => Self::Position(link::of_position(&position)),
            Document::Replay(replay) => Self::Replay(saved::write_replay(&replay), replay.ended),
            Document::Picture(_) => return None,
        })
    }

    fn unpack(self) -> Option<Document> {
        Some(match self {
            Self::Layout(text) => Document::Layout(unpack_layout(&text)?),
            Self::Level(level) => Document::Level(level.unpack()?),
            Self::Position(text) => Document::Position(link::read_position(&text).ok()?),
            Self::Replay(text, ended) => {
                Document::Replay(Replay { ended, ..saved::read_replay(text.as_bytes()).ok()? })
            }
        })
    }
}

/// A level's layout and its open tiles. A share code would lose their order.
#[derive(Serialize, Deserialize)]
pub(super) struct PackedLevel(String, Vec<Cell>);

impl PackedLevel {
    pub fn of(level: LogicLevel) -> Self {
        Self(pack_layout(level.layout), level.open)
    }

    pub fn unpack(self) -> Option<LogicLevel> {
        Some(LogicLevel { layout: unpack_layout(&self.0)?, open: self.1 })
    }
}

/// A layout as the replay of a game with no moves, since a share code cannot hold a large one.
fn pack_layout(layout: Layout) -> String {
    saved::write_replay(&Replay::of(Recording { layout: Arc::new(layout), events: Vec::new() }))
}

fn unpack_layout(text: &str) -> Option<Layout> {
    Some(Arc::unwrap_or_clone(saved::read_replay(text.as_bytes()).ok()?.recording.layout))
}
