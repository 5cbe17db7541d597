//! The picture that a window's analysis board was read from. It is not exported.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::formats::link;
use crate::locale::Phrase;
use crate::rules::InnerCell;
use crate::screenshot::{Area, Reading};
use crate::solver::Doubts;

const FORMAT: FileFormat = FileFormat { name: "picture", version: 1 };
/// A browser keeps this folder with the replays, where there is room. See `web/page/storage.js`.
pub(super) const FOLDER: &str = "pictures";

/// A picture and its [`Reading`], as they are stored.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StoredPicture {
    /// The number by which an [`InPicture`](super::InPicture) refers to it.
    id: u32,
    /// The picture's file, in any format that is read. It is in Base64, since a browser stores only text.
    #[serde(rename = "png")]
    file: String,
    /// In the form that a link holds it in.
    position: String,
    doubtful: Vec<InnerCell>,
    /// For each tile, its cluster.
    #[serde(rename = "likeness")]
    clusters: Vec<u16>,
    corner: [f32; 2],
    size: [f32; 2],
}

impl StoredPicture {
    /// Prepares a screenshot for storage: its `file`, and the `reading` of the board that was recognised in it.
    pub fn new(id: u32, file: &[u8], reading: Reading) -> Self {
        Self {
            id,
            file: BASE64_STANDARD_NO_PAD.encode(file),
            position: link::of_position(&reading.position),
            doubtful: reading.doubts.tiles,
            clusters: reading.clusters,
            corner: reading.area.corner,
            size: reading.area.size,
        }
    }

    /// The stored screenshot's file, and the reading of the board that was recognised in it. `None` if either
    /// is damaged.
    fn unpack(self) -> Option<(Vec<u8>, Reading)> {
        let file = BASE64_STANDARD_NO_PAD.decode(self.file).ok()?;
        let position = link::read_position(&self.position).ok()?;
        if self.clusters.len() != position.inner().area() {
            return None;
        }
        let area = Area { corner: self.corner, size: self.size };
        // Only the tiles that may have been misread are stored here. Doubts about where the board ends are
        // stored with the analysis board.
        let doubts = Doubts { tiles: self.doubtful, ..Doubts::default() };
        Some((file, Reading { position, doubts, clusters: self.clusters, area, other_board: None }))
    }
}

impl Store {
    fn picture_file(&self) -> String {
        format!("{FOLDER}/{}.txt", self.window_number())
    }

    /// Calls `then`, perhaps later, when [`Self::picture`] can be read.
    pub fn with_picture(&self, then: impl FnOnce() + 'static) {
        self.storage.with_replays_loaded(&self.picture_file(), Box::new(then));
    }

    /// The file of the screenshot that this window's analysis board came from, and the reading of its board.
    /// `None` unless the stored one has this `id`.
    pub fn picture(&self, id: u32) -> Option<(Vec<u8>, Reading)> {
        let stored: StoredPicture = self.value(&self.picture_file(), FORMAT)?;
        if stored.id != id {
            return None;
        }
        stored.unpack()
    }

    pub(super) fn set_picture(&self, picture: &StoredPicture) -> Result<(), Phrase> {
        self.write_values(&self.picture_file(), FORMAT, &[picture])
    }

    /// Removes this window's picture. If that fails, the next launch tries again.
    pub fn forget_picture(&self) {
        _ = self.remove_values(&self.picture_file(), FORMAT);
    }
}
