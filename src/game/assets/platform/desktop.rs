//! The assets folder on disk, and the player's own themes in the data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::asset::io::file::FileWatcher;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceEvent};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use parking_lot::Mutex;

use crate::formats::{self, FormatError};
use crate::game::assets::AssetsEdited;
use crate::game::runtime::{GivenTheme, Launch, Mailbox};
use crate::locale::{Phrase, Tag, phrase};
use crate::store::{SharedTheme, write_atomically};

/// The files in the binary, each set with the folder that it stands for.
pub(crate) static BUILT_IN: &[(&str, Dir)] = &[("", include_dir!("$CARGO_MANIFEST_DIR/assets"))];

/// How long the watcher waits for a save to finish.
const DEBOUNCE: Duration = Duration::from_millis(150);

pub(crate) fn plugin(_: &mut App) {}

/// The asset files that are not built in.
#[derive(Clone)]
pub(crate) struct Disk {
    assets: Option<PathBuf>,
    /// Only `themes` is looked for in here.
    data: Option<PathBuf>,
    own_themes_watcher: Arc<Mutex<Option<FileWatcher>>>,
    given_theme: Option<Arc<GivenTheme>>,
    given_theme_watcher: Arc<Mutex<Option<FileWatcher>>>,
    mailbox: Mailbox,
}

impl Disk {
    /// Finds the folders that assets are read from. The assets folder is named by `launch`, or else is looked for in
    /// the usual places, such as beside the binary. `data` is the player's data folder, which holds their own
    /// themes. `mailbox` is kept for telling the game when a file changes.
    pub fn find(launch: &Launch, data: Option<&Path>, mailbox: Mailbox) -> Self {
        let found = launch.assets.clone().or_else(find_assets_folder);
        Self {
            assets: found.and_then(|folder| folder.canonicalize().ok()),
            data: data.and_then(|folder| std::path::absolute(folder).ok()),
            own_themes_watcher: default(),
            given_theme: launch.given_theme.clone(),
            given_theme_watcher: default(),
            mailbox,
        }
    }

    /// Each place where the file or folder at `path` may be, in the order that they are tried.
    fn places(&self, path: &str) -> impl Iterator<Item = PathBuf> {
        let data = if Path::new(path).starts_with("themes") { self.data.as_ref() } else { None };
        let in_given_theme = self.given_theme.as_ref().and_then(|given| given.place(path));
        let assets = if self.replaces_built_in(path) { None } else { self.assets.as_ref() };
        in_given_theme.into_iter().chain(assets.into_iter().chain(data).map(move |root| root.join(path)))
    }

    pub async fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Phrase> {
        if let Some(bytes) = self.given_theme.as_ref().and_then(|given| given.unzipped(path)) {
            return Ok(Some(bytes));
        }
        let Some(file) = self.places(path).find(|file| file.is_file()) else { return Ok(None) };
        Ok(Some(formats::load(&file)?))
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.places(folder).flat_map(|folder| folder.read_dir()).flatten().flatten();
        let on_disk = entries.filter_map(|entry| entry.file_name().into_string().ok());
        on_disk.chain(self.given_theme.iter().flat_map(|given| given.list(folder))).collect()
    }

    /// Where `path` is among the player's own themes, whether or not it exists.
    pub fn own(&self, path: &str) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join(path))
    }

    /// Whether `folder` is among the player's own themes.
    pub fn is_own(&self, folder: &str) -> bool {
        self.data.as_ref().is_some_and(|data| data.join(folder).is_dir())
    }

    /// Writes `files`, each a path and its contents, into the player's data folder, where their own themes
    /// are.
    pub fn write_files(&self, files: &[(String, Vec<u8>)]) -> Result<(), Phrase> {
        for (path, bytes) in files {
            self.write_file(path, bytes).map_err(FormatError::from)?;
        }
        // The folder may be new, and only one that exists can be watched.
        self.watch_own_themes();
        Ok(())
    }

    /// Writes `theme` among the player's own themes, in place of any that has its name.
    pub fn write_theme(&self, theme: &SharedTheme) -> Result<(), Phrase> {
        let themes = self.own("themes").ok_or(phrase!("file-not-found"))?;
        theme.write_into(&themes).map_err(FormatError::from)?;
        self.watch_own_themes();
        Ok(())
    }

    /// Writes one file atomically at `path` within the player's data folder, making any folders that it
    /// needs.
    fn write_file(&self, path: &str, bytes: &[u8]) -> std::io::Result<()> {
        let file = self.own(path).ok_or(std::io::ErrorKind::NotFound)?;
        if let Some(folder) = file.parent() {
            std::fs::create_dir_all(folder)?;
        }
        write_atomically(&file, |out| out.write_all(bytes))
    }

    /// Removes a file from the player's own themes.
    pub fn remove(&self, path: &str) {
        // A failure needs no message here: the file stays, and is reported as unused when the theme is read.
        if let Some(file) = self.own(path) {
            _ = std::fs::remove_file(file);
        }
    }

    /// Has Bevy reload a file of `source` when it changes on disk, and starts watching the player's own
    /// themes and a theme that was given by its folder's path.
    pub fn watched(self, source: AssetSourceBuilder) -> AssetSourceBuilder {
        self.watch_own_themes();
        if let Some(folder) = self.given_theme.as_ref().and_then(|given| given.folder.clone()) {
            *self.given_theme_watcher.lock() = self.watch(folder, drop);
        }
        source.with_watcher(move |to_bevy| {
            let pass_on = move |event| {
                for path in files_touched(event) {
                    _ = to_bevy.send_blocking(AssetSourceEvent::ModifiedAsset(path));
                }
            };
            Some(Box::new(self.watch(self.assets.clone()?, pass_on)?))
        })
    }

    fn watch_own_themes(&self) {
        let folder = self.data.as_ref().and_then(|data| data.join("themes").canonicalize().ok());
        *self.own_themes_watcher.lock() = folder.and_then(|folder| self.watch(folder, drop));
    }

    /// Watches `folder` for changes until the returned watcher is dropped. A thread calls `pass_on` with each
    /// change. Whenever no more are waiting, it also sends [`AssetsEdited`] to the game, which wakes it.
    fn watch(
        &self,
        folder: PathBuf,
        pass_on: impl Fn(AssetSourceEvent) + Send + 'static,
    ) -> Option<FileWatcher> {
        let (from_watcher, events) = async_channel::unbounded();
        let watcher = FileWatcher::new(folder, from_watcher, DEBOUNCE).ok()?;
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || {
            while let Ok(event) = events.recv_blocking() {
                pass_on(event);
                if events.is_empty() {
                    mailbox.post(AssetsEdited);
                }
            }
        });
        Some(watcher)
    }
}

/// The first of the usual places that has an assets folder with themes in it.
fn find_assets_folder() -> Option<PathBuf> {
    let mut places = Vec::new();
    if let Some(checkout) = std::env::var_os("CARGO_MANIFEST_DIR") {
        places.push(PathBuf::from(checkout));
    }
    if let Ok(binary) = std::env::current_exe()
        && let Some(beside) = binary.parent()
    {
        places.push(beside.to_owned());
        if beside.ends_with("Contents/MacOS") {
            places.push(beside.join("../Resources"));
        }
        // The binary may be in a checkout's `target/release`, and started without Cargo.
        let checkout = beside.join("../..");
        if checkout.join("Cargo.toml").exists() {
            places.push(checkout);
        }
    }
    places.push(PathBuf::from("."));
    places.into_iter().map(|place| place.join("assets")).find(|folder| folder.join("themes").is_dir())
}

/// The paths of the files that a watcher's `event` concerns. The caller treats each as modified, even a
/// removed one, since the game then falls back on its built-in copy.
fn files_touched(event: AssetSourceEvent) -> Vec<PathBuf> {
    use AssetSourceEvent::{AddedAsset, ModifiedAsset, RemovedAsset, RemovedUnknown, RenamedAsset};
    match event {
        AddedAsset(path) | ModifiedAsset(path) | RemovedAsset(path) | RemovedUnknown { path, .. } => {
            vec![path]
        }
        RenamedAsset { old, new } => vec![old, new],
        _ => Vec::new(),
    }
}

/// Inter, which is read where it lies in the program. A copy would take a megabyte.
pub(crate) fn latin_font() -> Font {
    Font { data: fontique::Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE)), alias: String::new() }
}

/// A desktop uses the fonts that are installed.
pub(crate) async fn download_font(_name: &str) -> Option<Vec<u8>> {
    None
}

/// A desktop has no index of languages, and reads each name from the language's file.
pub(crate) fn indexed_language_names(_: Tag) -> Option<[String; 2]> {
    None
}
