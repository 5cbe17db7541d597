//! A web build's folder, which `add-theme` and `add-level` add to.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::formats::{self, FormatError};
use crate::store::write_atomically;

const INDEX: &str = "index.json";

pub(super) struct Site {
    assets: PathBuf,
    /// The path of every asset. A browser cannot list a folder, so the game finds its files from this.
    pub index: BTreeSet<String>,
}

impl Site {
    /// Reads the index of the web build in `folder`.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let assets = folder.join("assets");
        let index = read_index(&assets.join(INDEX))
            .with_context(|| format!("{} is not a web build", folder.display()))?;
        Ok(Self { assets, index })
    }

    /// Where the file or folder at `path` among the assets is on disk.
    pub fn asset(&self, path: &str) -> PathBuf {
        self.assets.join(path)
    }

    pub fn save_index(&self) -> anyhow::Result<()> {
        let path = self.asset(INDEX);
        write_atomically(&path, |out| Ok(serde_json::to_writer_pretty(out, &self.index)?))
            .map_err(|error| FormatError::from(error).in_file(&path.to_string_lossy()))?;
        Ok(())
    }
}

fn read_index(path: &Path) -> anyhow::Result<BTreeSet<String>> {
    let bytes = formats::load(path).map_err(|error| error.in_file(&path.to_string_lossy()))?;
    serde_json::from_slice(&bytes).with_context(|| path.display().to_string())
}
