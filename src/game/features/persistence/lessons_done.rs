//! The lessons that the player has finished.

use bevy::prelude::*;

use super::{ReadUnfinishedGames, StorageQueue};
use crate::game::runtime::PlayerData;
use crate::store::{Change, add_missing};

/// Loads the list of lessons that the player has finished, and keeps it in step with storage.
pub(super) fn plugin(app: &mut App) {
    let stored = app.world().resource::<PlayerData>().as_deref().map(|store| store.lessons_done());
    app.insert_resource(LessonsDone(stored.unwrap_or_default()))
        .add_observer(finish)
        .add_observer(read_again)
        .add_observer(add_stored);
}

/// The finished lessons, by the names of their files.
#[derive(Resource, Deref)]
pub(crate) struct LessonsDone(pub Vec<String>);

#[derive(Event)]
pub(crate) struct LessonFinished(pub String);

/// The finished lessons that storage holds.
#[derive(Event)]
struct LessonsRead(Vec<String>);

/// Adds a lesson to the finished ones and stores that, unless it was finished before.
fn finish(finished: On<LessonFinished>, mut done: ResMut<LessonsDone>, storage: Res<StorageQueue>) {
    let name = &finished.0;
    if !done.contains(name) {
        done.0.push(name.clone());
        storage.queue_change(Change::LessonDone(name.clone()));
    }
}

/// Reloads the list of finished lessons from storage, since an import or another window may have added to it.
/// It listens for `ReadUnfinishedGames`, the request to reload the unfinished games, because that is sent on
/// those occasions.
fn read_again(_: On<ReadUnfinishedGames>, storage: Res<StorageQueue>) {
    storage.read(|store, mailbox| {
        mailbox.post(LessonsRead(store.lessons_done()));
        Ok(())
    });
}

fn add_stored(stored: On<LessonsRead>, mut done: ResMut<LessonsDone>) {
    add_missing(&mut done.0, &stored.0);
}
