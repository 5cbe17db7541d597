//! Where asset files come from: the assets folder, and behind it the copies in the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use bevy::tasks::futures_lite::stream;
use bevy::tasks::poll_once;
use parking_lot::Mutex;

use super::platform::{BUILT_IN, Disk};
use crate::game::runtime::{Alarm, Launch, Mailbox, Notice, PlayerData, Withdraw};
use crate::locale::{Phrase, phrase};

/// Makes [`Folder`] Bevy's default asset source, with its files watched for changes where that is possible.
pub(in crate::game) fn plugin(app: &mut App) {
    let folder = Folder::new(
        app.world().resource(),
        app.world().resource(),
        app.world().resource::<Mailbox>().clone(),
    );
    let disk = folder.disk.clone();
    let reader = folder.clone();
    let source = AssetSourceBuilder::new(move || Box::new(reader.clone()));
    app.register_asset_source(AssetSourceId::Default, disk.watched(source)).insert_resource(folder);
}

/// Something in the assets folder was saved, added or removed.
#[derive(Event)]
pub(crate) struct AssetsEdited;

/// A file has been read, and Bevy is about to hand over its asset.
#[derive(Event)]
pub(super) struct FileRead;

/// How many frames are run after a file is read, and how far apart. They span about a quarter of a second.
const POLLS: u32 = 6;
const POLL_INTERVAL: Duration = Duration::from_millis(40);

#[derive(Resource, Default)]
struct PollsLeft(u32);

/// Bevy does not wake the game when an asset arrives, so this runs a few frames after each file is read.
pub(super) fn stay_awake_plugin(app: &mut App) {
    app.init_resource::<PollsLeft>().add_observer(start_polling).add_systems(Update, poll);
}

fn start_polling(_: On<FileRead>, mut left: ResMut<PollsLeft>) {
    left.0 = POLLS;
}

/// Keeps frames coming for a short while after a file has been read. The game sleeps while idle, and would
/// otherwise not notice that the asset has loaded. `left` counts down those frames.
fn poll(mut left: ResMut<PollsLeft>, mut alarm: ResMut<Alarm>) {
    if left.0 > 0 {
        left.0 -= 1;
        alarm.within(POLL_INTERVAL);
    }
}

/// The game's one asset source. It reads a file from disk if it is there, and otherwise from the binary.
#[derive(Resource, Clone)]
pub(crate) struct Folder {
    pub(super) disk: Disk,
    pub(super) mailbox: Mailbox,
    /// The name of the theme that was given by its path, and so is there for this run only.
    pub(super) given_theme: Option<String>,
    /// What was wrong with each file when it was last read.
    reported: Arc<Mutex<BTreeMap<String, Phrase>>>,
}

impl Folder {
    /// Makes the game's asset source, which reads from the assets folder and from the player's own themes.
    /// `mailbox` is how it sends events to the game from other threads.
    pub fn new(launch: &Launch, data: &PlayerData, mailbox: Mailbox) -> Self {
        Self {
            disk: Disk::find(launch, data.folder().as_deref(), mailbox.clone()),
            mailbox,
            given_theme: launch.given_theme.as_ref().map(|given| given.theme.name.clone()),
            reported: default(),
        }
    }

    /// The name of every theme: each folder in `themes` that has anything in it.
    pub fn themes(&self) -> Vec<String> {
        let mut names = self.list("themes");
        names.insert(super::theme::DEFAULT.to_owned());
        names.into_iter().filter(|name| !self.list(&format!("themes/{name}")).is_empty()).collect()
    }

    /// The names of everything in `folder`, on disk or built in.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let names = list_built_in(folder).into_iter().chain(self.disk.list(folder));
        names.filter(|name| !name.starts_with('.')).collect()
    }

    /// Tells the player that the file at `path` is broken.
    pub(super) fn report(&self, path: &str, cause: Phrase) {
        let problem = broken(path, cause);
        self.reported.lock().insert(path.to_owned(), problem.clone());
        self.mailbox.post(Notice::Problem(problem));
    }

    /// Takes down the notice about `path`, if there is one.
    fn withdraw_report(&self, path: &str) {
        if let Some(problem) = self.reported.lock().remove(path) {
            self.mailbox.post(Withdraw(problem));
        }
    }
}

/// The message that says that a file cannot be used, and why.
pub(super) fn broken(path: &str, cause: Phrase) -> Phrase {
    phrase!("asset-broken", file = path, cause = cause)
}

/// An asset's path, with the same slashes on every platform.
pub(super) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// The contents of the binary's own copy of a file.
pub(super) fn built_in(path: &str) -> Option<&'static [u8]> {
    let file =
        BUILT_IN.iter().find_map(|(root, files)| files.get_file(Path::new(path).strip_prefix(root).ok()?));
    file.map(include_dir::File::contents)
}

/// The names of everything in the binary's own copy of `folder`.
pub(super) fn list_built_in(folder: &str) -> Vec<String> {
    let found =
        BUILT_IN.iter().find_map(|(root, files)| match Path::new(folder).strip_prefix(root).ok()? {
            inside if inside == Path::new("") => Some(files),
            inside => files.get_dir(inside),
        });
    let entries = found.into_iter().flat_map(include_dir::Dir::entries);
    entries.filter_map(|entry| Some(entry.path().file_name()?.to_str()?.to_owned())).collect()
}

/// Awaits all of `reads`, and returns their results in order. Each is polled once before any is waited for,
/// so that a web page fetches them side by side.
pub(super) async fn all<F: Future>(reads: Vec<F>) -> Vec<F::Output> {
    let mut started = Vec::new();
    for mut read in reads.into_iter().map(Box::pin) {
        // `Ok` is a result that was ready at once, and `Err` is a read that is still under way.
        started.push(poll_once(&mut read).await.ok_or(read));
    }
    let mut results = Vec::new();
    for read in started {
        results.push(match read {
            Ok(result) => result,
            Err(unfinished) => unfinished.await,
        });
    }
    results
}

impl AssetReader for Folder {
    /// Reads the file from disk, or else from the copy in the binary. Any old notice about it is taken down
    /// first, and a new one is shown if the file on disk cannot be read.
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let name = slashed(path);
        self.withdraw_report(&name);
        let on_disk = match self.disk.read(&name).await {
            Ok(bytes) => bytes,
            Err(cause) => {
                self.report(&name, cause);
                None
            }
        };
        let bytes = on_disk.or_else(|| built_in(&name).map(<[u8]>::to_vec));
        bytes.map(VecReader::new).ok_or_else(|| AssetReaderError::NotFound(path.into()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    /// Lists a folder for Bevy, giving only the files that are also built into the binary. When Bevy loads a
    /// whole folder, one stray file on disk could otherwise make the load fail.
    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        let folder = slashed(path);
        let files =
            list_built_in(&folder).into_iter().map(move |file| PathBuf::from(format!("{folder}/{file}")));
        Ok(Box::new(stream::iter(files)))
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(!list_built_in(&slashed(path)).is_empty())
    }
}
