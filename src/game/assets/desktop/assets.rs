//! The assets folder on disk.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::asset::io::AssetSourceBuilder;
use bevy::asset::io::file::FileWatcher;

use crate::formats;
use crate::game::assets::AssetsEdited;
use crate::game::runtime::Mailbox;
use crate::locale::Phrase;

/// How long the watcher waits for a save to finish.
const DEBOUNCE: Duration = Duration::from_millis(150);

/// The folder, if there is one.
#[derive(Clone)]
pub(crate) struct AssetFolder(Option<PathBuf>);

impl AssetFolder {
    /// `given`, or else the one in the checkout or beside the binary.
    pub fn find(given: Option<PathBuf>) -> Self {
        let beside = std::env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        let places = [
            std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            beside.clone(),
            beside.map(|profile| profile.join("../..")).filter(|root| root.join("Cargo.toml").exists()),
            Some(PathBuf::from(".")),
        ];
        let mut folders = places.into_iter().flatten().map(|place| place.join("assets"));
        let found = given.or_else(|| folders.find(|folder| folder.join("themes").is_dir()));
        Self(found.and_then(|folder| folder.canonicalize().ok()))
    }

    pub async fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, Phrase> {
        let file = self.0.as_ref().map(|root| root.join(path)).filter(|file| file.is_file());
        Ok(file.map(|file| formats::load(&file)).transpose()?)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.0.iter().flat_map(|root| root.join(folder).read_dir()).flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// Adds Bevy's file watcher, passing its events through a thread that also wakes the game.
    pub fn watched(self, source: AssetSourceBuilder, mailbox: Mailbox) -> AssetSourceBuilder {
        source.with_watcher(move |to_bevy| {
            let (from_watcher, events) = async_channel::unbounded();
            let watcher = FileWatcher::new(self.0.clone()?, from_watcher, DEBOUNCE).ok()?;
            let mailbox = mailbox.clone();
            std::thread::spawn(move || {
                while events.recv_blocking().is_ok_and(|event| to_bevy.send_blocking(event).is_ok()) {
                    if events.is_empty() {
                        mailbox.post(AssetsEdited);
                    }
                }
            });
            Some(Box::new(watcher))
        })
    }
}
