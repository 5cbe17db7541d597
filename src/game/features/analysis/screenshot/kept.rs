//! Keeping the picture that was read last, and fetching it after a restart.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screenshot, ScreenshotWithoutTexture};
use crate::errand::PictureTask;
use crate::game::features::analysis::Analyse;
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Done, Job, JobCommands};
use crate::screenshot::Reading;
use crate::store::{Change, StoredPicture};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_stored_picture).add_observer(decode_stored_picture);
}

/// The picture that storage had.
#[derive(Event)]
struct Fetched {
    file: Arc<[u8]>,
    reading: Reading,
}

/// Holds the job that decodes the picture that storage had.
#[derive(Resource)]
struct DecodingStoredPicture {
    _job: Job,
}

/// Saves a screenshot together with `reading`, the board that was found in it, and returns an id for the
/// pair.
///
/// The id is a checksum of the file and of where the board lies. So two boards from one screenshot get
/// different ids.
pub(super) fn keep(file: Arc<[u8]>, reading: Reading, storage: &StorageQueue) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&file);
    for number in [reading.area.corner, reading.area.size].concat() {
        checksum.update(&number.to_le_bytes());
    }
    let id = checksum.finalize();
    // Encoding takes a while, so it is done on the storage thread.
    storage.write(move |pending_writes| {
        pending_writes.queue_change(Change::Picture(StoredPicture::new(id, &file, reading).into()));
    });
    id
}

/// Whether there is a picture in memory in which a board was found.
fn has_a_board(screenshot: Option<Res<Screenshot>>) -> bool {
    screenshot.is_some_and(|screenshot| screenshot.reading.is_ok())
}

/// When the analysis board opens on a position that came from a screenshot, asks storage for that screenshot,
/// unless one is in memory already. It arrives later as [`Fetched`].
fn load_stored_picture(
    analyse: On<Analyse>,
    screenshot: Option<Res<Screenshot>>,
    storage: Res<StorageQueue>,
) {
    let Some(wanted_picture) = analyse.0.in_picture else { return };
    let Some(store) = &storage.store else { return };
    if has_a_board(screenshot) {
        return;
    }
    let storage = storage.clone();
    // Wait until the stored picture can be read, and then read it on the storage thread.
    store.with_picture(move || {
        storage.read(move |store, to_main_thread| {
            if let Some((file, reading)) = store.picture(wanted_picture.id) {
                to_main_thread.post(Fetched { file: file.into(), reading });
            }
            Ok(())
        });
    });
}

fn decode_stored_picture(fetched: On<Fetched>, mut commands: Commands) {
    let file = fetched.file.clone();
    let reading = Ok(fetched.reading.clone());
    let job = commands.job(move |progress| async move {
        let decoded = ScreenshotWithoutTexture::open(file, PictureTask::OnlyDraw, progress).await?;
        Ok(ScreenshotWithoutTexture { reading, ..decoded })
    });
    let job = job.observe(receive_stored_picture);
    commands.insert_resource(DecodingStoredPicture { _job: job });
}

/// Makes the screenshot that has come from storage the current [`Screenshot`], unless one with a board in it
/// is in memory by now.
fn receive_stored_picture(
    mut decoded: On<Done<ScreenshotWithoutTexture>>,
    screenshot: Option<Res<Screenshot>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    commands.remove_resource::<DecodingStoredPicture>();
    // Another picture may have been read meanwhile.
    if has_a_board(screenshot) {
        return;
    }
    // The position does without a picture that is damaged.
    if let Ok(stored) = decoded.event_mut().result() {
        commands.insert_resource(stored.with_texture_added(&mut images));
    }
}
