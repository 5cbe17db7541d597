//! The analysis board. Each window has its own, so that none can replace another's.
//!
//! A board is stored as two files, so that an edit costs little on a board of any size. The tiles file has
//! every tile, and is seldom written. The edits file has the tiles that have changed since, and all else.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::formats::link;
use crate::locale::Phrase;
use crate::rules::{InnerCell, Position, Sides};
use crate::solver::Doubts;

// Version 2 of each file also holds hexagons, wrapping, holes and silent tiles.
const FORMAT: FileFormat = FileFormat { name: "analysis", version: 2 };
const TILES: FileFormat = FileFormat { name: "tiles", version: 2 };
/// The version that both files are written in for a board of plain squares.
const PLAIN_VERSION: u32 = 1;
pub(super) const FOLDER: &str = "analysis";
/// With more changes than this, which take about 12 kB, every tile is written again.
pub(super) const MOST_CHANGES: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Analysis {
    pub position: Position,
    pub doubts: Doubts,
    pub in_picture: Option<InPicture>,
    /// Whether the analysis board is the activity on screen, and so is what a restart comes back to.
    pub is_in_front: bool,
}

/// Where a position lies in the picture that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct InPicture {
    pub id: u32,
    /// Which of the picture's tiles the position's first one is.
    pub first_tile: [i16; 2],
}

/// An analysis board in the form that a backup holds it in, and that an old settings file does.
#[derive(Serialize, Deserialize)]
pub(super) struct PortableAnalysis {
    /// In the form that a link holds it in.
    pub position: String,
    pub doubtful: Vec<InnerCell>,
}

impl PortableAnalysis {
    pub fn of(analysis: Analysis) -> Self {
        Self { position: link::of_position(&analysis.position), doubtful: analysis.doubts.tiles }
    }

    /// Turns this stored form back into an analysis board, or `None` if its position cannot be read. Doubtful
    /// tiles (those that may have been misread from a screenshot) are dropped if they are off the board.
    pub fn unpack(mut self) -> Option<Analysis> {
        let position = link::read_position(&self.position).ok()?;
        self.doubtful.retain(|&cell| position.inner().contains(cell));
        let doubts = Doubts { tiles: self.doubtful, sides: Sides::NONE };
        Some(Analysis { position, doubts, in_picture: None, is_in_front: false })
    }
}

/// The file that each edit rewrites.
#[derive(Serialize, Deserialize)]
struct Edits {
    /// The CRC-32 of the text that has every tile, which is in the name of that text's file.
    tiles: u32,
    /// Places in that text, and the symbol that is at each now.
    changes: Vec<(usize, char)>,
    mines: Option<u32>,
    cut: String,
    /// The cut sides that may really be the board's end.
    #[serde(default)]
    unsure: String,
    doubtful: Vec<InnerCell>,
    in_picture: Option<InPicture>,
    is_in_front: bool,
}

fn edits_file(number: u32) -> String {
    format!("{FOLDER}/{number}.txt")
}

fn tiles_file(number: u32, checksum: u32) -> String {
    format!("{FOLDER}/{number}-{checksum:08x}.txt")
}

/// Each index at which the text `new` differs from `old`, with the character that `new` has there. `None` if
/// their lengths differ, or if there are more than [`MOST_CHANGES`].
fn few_changes(old: &str, new: &str) -> Option<Vec<(usize, char)>> {
    if old.len() != new.len() {
        return None;
    }
    let mut changes = Vec::new();
    for (place, (was, is)) in old.bytes().zip(new.bytes()).enumerate() {
        if was != is {
            changes.push((place, char::from(is)));
        }
        if changes.len() > MOST_CHANGES {
            return None;
        }
    }
    Some(changes)
}

impl Store {
    /// The board that this window last had in the analysis screen. If none is stored, it falls back on the
    /// settings file, where older versions of the game kept that board.
    pub fn analysis(&self) -> Option<Analysis> {
        if let Some(analysis) = self.read_analysis(self.window_number()) {
            return Some(analysis);
        }
        self.legacy_data().position()?.unpack()
    }

    /// The analysis boards of every window, open or closed, and those that were imported.
    pub fn analyses(&self) -> Vec<Analysis> {
        // Another window may be between its two writes. Without the lock, no window can write.
        let _lock = self.lock().ok();
        self.read_analyses()
    }

    fn read_analyses(&self) -> Vec<Analysis> {
        self.analysis_numbers().into_iter().filter_map(|number| self.read_analysis(number)).collect()
    }

    /// The numbers of the stored analysis boards, from file names such as `analysis/0.txt`, in rising order.
    fn analysis_numbers(&self) -> Vec<u32> {
        let names = self.or_warn(self.list(FOLDER));
        let mut numbers: Vec<u32> =
            names.iter().filter_map(|name| name.strip_suffix(".txt")?.parse().ok()).collect();
        numbers.sort_unstable();
        numbers
    }

    /// Reads analysis board `number` from its two files. The tiles file has every tile as it once was, and
    /// the edits file has the changes since, the mine total and the "cut" sides (those beyond which the real
    /// board goes on). `None` if either is missing or damaged.
    fn read_analysis(&self, number: u32) -> Option<Analysis> {
        let edits: Edits = self.value(&edits_file(number), FORMAT)?;
        let mut tiles = self.value::<String>(&tiles_file(number, edits.tiles), TILES)?.into_bytes();
        for (place, symbol) in edits.changes {
            *tiles.get_mut(place)? = u8::try_from(symbol).ok()?;
        }
        let tiles_only =
            PortableAnalysis { position: String::from_utf8(tiles).ok()?, doubtful: edits.doubtful }
                .unpack()?;
        Some(Analysis {
            position: tiles_only.position.with_total_and_cropped_sides(edits.mines, edits.cut.parse().ok()?),
            // `unsure` lists the cut sides at which the board may really end.
            doubts: Doubts { sides: edits.unsure.parse().ok()?, ..tiles_only.doubts },
            in_picture: edits.in_picture,
            is_in_front: edits.is_in_front,
        })
    }

    /// Stores `analysis` as this window's analysis board. The caller holds the storage's lock.
    pub(super) fn set_analysis(&self, analysis: &Analysis) -> Result<(), Phrase> {
        self.write_analysis(self.window_number(), analysis)
    }

    /// Stores an analysis board from a backup or an old settings file under the lowest free number, unless
    /// the same position is already stored. The caller holds the storage's lock.
    pub(super) fn add_analysis(&self, portable: PortableAnalysis) -> Result<(), Phrase> {
        let Some(analysis) = portable.unpack() else { return Ok(()) };
        if self.read_analyses().iter().any(|ours| ours.position == analysis.position) {
            return Ok(());
        }
        let taken = self.analysis_numbers();
        let mut number = 0;
        while taken.contains(&number) {
            number += 1;
        }
        self.write_analysis(number, &analysis)
    }

    /// Stores `analysis` as board `number`, in two files. The tiles file has every tile, and is named by its
    /// checksum. The edits file has the tiles that have changed since, and everything else. So a small edit
    /// rewrites only the small file.
    fn write_analysis(&self, number: u32, analysis: &Analysis) -> Result<(), Phrase> {
        let position = &analysis.position;
        // The mine total and the sides beyond which the board goes on belong in the edits file.
        let bare_tiles = position.with_total_and_cropped_sides(None, Sides::NONE);
        let tiles = link::of_position(&bare_tiles);
        let version_of =
            |format: FileFormat| if position.is_plain() { PLAIN_VERSION } else { format.version };
        let old_edits = self.read_values::<Edits>(&edits_file(number), FORMAT)?.pop();
        let old_checksum = old_edits.map(|edits| edits.tiles);

        // The old tiles file is kept if a few changes to it are enough.
        let (checksum, changes) = if let Some(old_checksum) = old_checksum
            && let Some(old_tiles) =
                self.read_values::<String>(&tiles_file(number, old_checksum), TILES)?.pop()
            && let Some(changes) = few_changes(&old_tiles, &tiles)
        {
            (old_checksum, changes)
        } else {
            let checksum = crc32fast::hash(tiles.as_bytes());
            self.write_values_in_version(&tiles_file(number, checksum), TILES, version_of(TILES), &[tiles])?;
            (checksum, Vec::new())
        };
        let edits = Edits {
            tiles: checksum,
            changes,
            mines: position.mines(),
            cut: position.cropped_sides().to_string(),
            unsure: analysis.doubts.sides.to_string(),
            doubtful: analysis.doubts.tiles.clone(),
            in_picture: analysis.in_picture,
            is_in_front: analysis.is_in_front,
        };
        self.write_values_in_version(&edits_file(number), FORMAT, version_of(FORMAT), &[edits])?;

        // An old tiles file is deleted last, so that a crash at any point leaves a whole board.
        if old_checksum != Some(checksum) {
            self.remove_other_tiles(number, checksum)?;
        }
        Ok(())
    }

    /// Deletes the outdated tiles files of analysis board `number`. Each holds all the board's tiles as they
    /// once were, and is named by its checksum. Only the file with this `checksum` is kept.
    fn remove_other_tiles(&self, number: u32, checksum: u32) -> Result<(), Phrase> {
        for name in self.list(FOLDER)? {
            let file = format!("{FOLDER}/{name}");
            if name.starts_with(&format!("{number}-")) && file != tiles_file(number, checksum) {
                self.remove(&file)?;
            }
        }
        Ok(())
    }
}
