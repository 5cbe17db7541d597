//! Where asset files come from: the assets folder, and behind it the copies in the binary.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::platform::AssetFolder;
use crate::game::runtime::{Alarm, Launch, Mailbox, Notice};
use crate::locale::{Phrase, phrase};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(in crate::game) fn plugin(app: &mut App) {
    let mailbox = app.world().resource::<Mailbox>().clone();
    let folder = Folder::new(app.world().resource::<Launch>().assets.clone(), mailbox.clone());
    let (disk, reader) = (folder.disk.clone(), folder.clone());
    let source = AssetSourceBuilder::new(move || Box::new(reader.clone()));
    app.register_asset_source(AssetSourceId::Default, disk.watched(source, mailbox)).insert_resource(folder);
}

/// Something in the assets folder was saved, added or removed.
#[derive(Event)]
pub(crate) struct AssetsEdited;

/// A file has been read, and Bevy is about to hand over its asset.
#[derive(Event)]
pub(super) struct FileRead;

/// Bevy does not wake the game when an asset arrives, so it looks a few times after each is read.
pub(super) fn stay_awake_plugin(app: &mut App) {
    const LOOKS: u32 = 6;
    const BETWEEN_LOOKS: Duration = Duration::from_millis(40);

    #[derive(Resource, Default)]
    struct LooksLeft(u32);

    app.init_resource::<LooksLeft>()
        .add_observer(|_: On<FileRead>, mut left: ResMut<LooksLeft>| left.0 = LOOKS)
        .add_systems(Update, |mut left: ResMut<LooksLeft>, mut alarm: ResMut<Alarm>| {
            if left.0 > 0 {
                left.0 -= 1;
                alarm.within(BETWEEN_LOOKS);
            }
        });
}

/// The game's one asset source.
#[derive(Resource, Clone)]
pub(crate) struct Folder {
    disk: AssetFolder,
    pub(super) mailbox: Mailbox,
}

impl Folder {
    pub fn new(given: Option<PathBuf>, mailbox: Mailbox) -> Self {
        Self { disk: AssetFolder::find(given), mailbox }
    }

    /// The name of every theme: each folder in `themes` that has anything in it.
    pub fn themes(&self) -> Vec<String> {
        self.list("themes")
            .into_iter()
            .filter(|name| !self.list(&format!("themes/{name}")).is_empty())
            .collect()
    }

    /// The names of everything in `folder`, on disk or built in.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let built_in = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::entries);
        let names = built_in.filter_map(|entry| Some(entry.path().file_name()?.to_str()?.to_owned()));
        // Bevy reads `#` in an asset's path as the start of a label.
        names
            .chain(self.disk.list(folder))
            .filter(|name| !name.starts_with('.') && !name.contains('#'))
            .collect()
    }

    pub(super) fn report(&self, path: &Path, cause: Phrase) {
        let file = path.to_string_lossy().replace('\\', "/");
        self.mailbox.post(Notice::Problem(phrase!("asset-broken", file = file, cause = cause)));
    }

    async fn find(&self, path: &Path) -> Option<Vec<u8>> {
        let on_disk = self.disk.read(path).await.unwrap_or_else(|cause| {
            self.report(path, cause);
            None
        });
        on_disk.or_else(|| built_in(path).map(<[u8]>::to_vec))
    }
}

pub(super) fn built_in(path: &Path) -> Option<&'static [u8]> {
    BUILT_IN.get_file(path).map(include_dir::File::contents)
}

pub(super) fn built_in_texts() -> impl Iterator<Item = &'static str> {
    ["locales", "lessons"]
        .into_iter()
        .filter_map(|folder| BUILT_IN.get_dir(folder))
        .flat_map(Dir::files)
        .filter_map(include_dir::File::contents_utf8)
}

/// For a file of any other theme, the default theme's file of the same name.
pub(super) fn default_theme_twin(path: &Path) -> Option<PathBuf> {
    let twin = Path::new("themes/default").join(path.file_name()?);
    (path.starts_with("themes") && twin != path).then_some(twin)
}

impl AssetReader for Folder {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let mut bytes = self.find(path).await;
        if let (None, Some(twin)) = (&bytes, default_theme_twin(path)) {
            bytes = self.find(&twin).await;
        }
        bytes.map(VecReader::new).ok_or_else(|| AssetReaderError::NotFound(path.into()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
