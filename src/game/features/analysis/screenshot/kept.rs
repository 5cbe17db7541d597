//! Keeping the picture that was read last, and fetching it after a restart.

use std::sync::Arc;

use bevy::prelude::*;
use image::RgbImage;

use super::{Screenshot, texture};
use crate::game::features::analysis::Analyse;
use crate::game::features::persistence::StorageQueue;
use crate::screenshot::Reading;
use crate::store::{Change, StoredPicture};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_stored_picture).add_observer(receive_stored_picture);
}

/// The picture that storage had.
#[derive(Event)]
struct Fetched {
    pixels: Arc<RgbImage>,
    reading: Reading,
}

/// Saves a screenshot together with `reading`, the board that was found in it, and returns an id for the
/// pair.
///
/// The id is a checksum of the pixels and of where the board lies. So two boards from one screenshot get
/// different ids.
pub(super) fn keep(pixels: Arc<RgbImage>, reading: Reading, storage: &StorageQueue) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&pixels);
    for number in [reading.area.corner, reading.area.size].concat() {
        checksum.update(&number.to_le_bytes());
    }
    let id = checksum.finalize();
    // Encoding takes a while, so it is done on the storage thread.
    storage.write(move |pending_writes| {
        if let Some(picture) = StoredPicture::new(id, &pixels, reading) {
            pending_writes.queue_change(Change::Picture(picture.into()));
        }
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
            if let Some((pixels, reading)) = store.picture(wanted_picture.id) {
                to_main_thread.post(Fetched { pixels: pixels.into(), reading });
            }
            Ok(())
        });
    });
}

/// Makes the screenshot that has come from storage the current [`Screenshot`], unless one with a board in it
/// is in memory by now.
fn receive_stored_picture(
    fetched: On<Fetched>,
    screenshot: Option<Res<Screenshot>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    // Another picture may have been read meanwhile.
    if has_a_board(screenshot) {
        return;
    }
    commands.insert_resource(Screenshot {
        pixels: fetched.pixels.clone(),
        texture: images.add(texture(&fetched.pixels)),
        reading: Ok(fetched.reading.clone()),
        is_straightened: false,
    });
}
