//! The assets folder beside the page. A browser cannot list a folder, so the build writes an index.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::asset::io::wasm::HttpWasmAssetReader;
use bevy::asset::io::{AssetReader, AssetSourceBuilder, Reader};

use crate::game::runtime::Mailbox;
use crate::locale::Phrase;

/// The path of every file in the folder.
#[derive(Clone)]
pub(crate) struct AssetFolder(Arc<[String]>);

impl AssetFolder {
    pub fn find(_: Option<PathBuf>) -> Self {
        Self(crate::game::runtime::platform::asset_files().into())
    }

    /// A file that cannot be fetched counts as absent, so that its built-in copy is used.
    pub async fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, Phrase> {
        let server = HttpWasmAssetReader::new("assets");
        let mut bytes = Vec::new();
        if self.0.iter().any(|file| Path::new(file) == path)
            && let Ok(mut file) = server.read(path).await
            && file.read_to_end(&mut bytes).await.is_ok()
        {
            return Ok(Some(bytes));
        }
        Ok(None)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let inside =
            self.0.iter().filter_map(|file| file.strip_prefix(folder)?.strip_prefix('/')?.split('/').next());
        inside.map(str::to_owned).collect()
    }

    /// A changed file is picked up on the next visit.
    pub fn watched(self, source: AssetSourceBuilder, _: Mailbox) -> AssetSourceBuilder {
        source
    }
}
