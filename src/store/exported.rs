//! The unfinished games whose mines have gone out in a file, and which can no longer be ranked.
//!
//! It is a list apart from the games, because `export` cannot change one that a window is playing.

use super::{Store, newer_version_error};
use crate::formats::lines::{self, FileFormat, Heading};
use crate::locale::Phrase;

const FORMAT: FileFormat = FileFormat { name: "exported", version: 1 };
pub(super) const FILE: &str = "exported.txt";
/// How many ids are kept. It is several times as many games as can be unfinished at once.
const MOST: usize = 200;

impl Store {
    /// The ids of the games whose mines have gone out in a file, latest first.
    pub fn exported_game_ids(&self) -> Vec<u64> {
        let file = self.read(FILE).ok().flatten().unwrap_or_default();
        lines::body(&file).filter_map(lines::read).collect()
    }

    /// Records that the mines of the unfinished games with these `ids` have been exported in a file, so that
    /// those games can no longer be ranked. The ids go at the front of a stored list, which keeps only the
    /// latest [`MOST`].
    pub fn mark_mines_exported(&self, ids: &[u64]) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        if self.read(FILE)?.is_some_and(|file| FORMAT.check(&file) == Heading::Newer) {
            return Err(newer_version_error(FILE));
        }
        let earlier = self.exported_game_ids().into_iter().filter(|id| !ids.contains(id));
        let mut text = FORMAT.heading();
        for id in ids.iter().copied().chain(earlier).take(MOST) {
            text += &lines::write(&id);
        }
        self.write(FILE, text)
    }
}
