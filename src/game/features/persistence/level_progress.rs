//! The levels that the player has finished, and those that are half done.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{ReadUnfinishedGames, StorageQueue};
use crate::levels::LevelId;
use crate::store::{Change, LevelInProgress, LevelResult, LevelResults, Store};

/// Loads the player's progress in levels, and keeps it in step with storage.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelProgress>().add_observer(read_again).add_observer(adopt_stored);
}

/// The player's progress in levels. Each change is saved.
#[derive(Resource)]
pub(crate) struct LevelProgress {
    results: LevelResults,
    half_done: BTreeMap<LevelId, LevelInProgress>,
    /// What [`Self::set_in_front`] last stored, once it has been called.
    in_front: Option<Option<LevelId>>,
    /// How many changes this run has made. A reply from storage carries the count at which it was asked for,
    /// so that one that is out of date can be told.
    revision: u64,
    storage: StorageQueue,
}

impl FromWorld for LevelProgress {
    fn from_world(world: &mut World) -> Self {
        let storage = world.resource::<StorageQueue>().clone();
        let store = storage.store.as_deref();
        Self {
            results: store.map(Store::level_results).unwrap_or_default(),
            half_done: store.map(Store::half_done_levels).unwrap_or_default(),
            in_front: None,
            revision: 0,
            storage,
        }
    }
}

impl LevelProgress {
    /// Whether no level is finished or half done.
    pub fn is_empty(&self) -> bool {
        self.results.0.is_empty() && self.half_done.is_empty()
    }

    /// The level's best result, if it has been finished.
    pub fn result(&self, id: &LevelId) -> Option<&LevelResult> {
        self.results.0.get(id)
    }

    /// The level's state, if it is half done. A level that has a result may be half done again.
    pub fn in_progress(&self, id: &LevelId) -> Option<&LevelInProgress> {
        self.half_done.get(id)
    }

    /// Keeps the state of a half-done level. Tiles that were kept as open stay open, since another copy of the
    /// game may have opened them. To start a level again, first [`forget`](Self::forget) it.
    pub fn keep(&mut self, id: LevelId, state: LevelInProgress) {
        let kept = self.half_done.get(&id);
        let merged = match kept {
            Some(kept) => state.merged(kept),
            None => state,
        };
        if kept != Some(&merged) {
            self.half_done.insert(id.clone(), merged.clone());
            self.save(Change::LevelKept(id, merged));
        }
    }

    /// Records that a level is finished, and so no longer half done. The best result is kept.
    pub fn finish(&mut self, id: LevelId, result: LevelResult) {
        self.results.add(id.clone(), result);
        self.half_done.remove(&id);
        self.save(Change::LevelFinished(id, result));
    }

    /// Drops the state of a half-done level. Any result stays.
    pub fn forget(&mut self, id: LevelId) {
        self.half_done.remove(&id);
        self.save(Change::LevelForgotten(id));
    }

    /// Notes which level is on this window's board, if any, so that a restart can show it again.
    pub fn set_in_front(&mut self, id: Option<LevelId>) {
        if self.in_front.as_ref() != Some(&id) {
            self.in_front = Some(id.clone());
            self.storage.queue_change(Change::LevelInFront(id));
        }
    }

    fn save(&mut self, change: Change) {
        self.revision += 1;
        self.storage.queue_change(change);
    }
}

/// The progress that storage holds.
#[derive(Event)]
struct LevelProgressRead {
    results: LevelResults,
    half_done: BTreeMap<LevelId, LevelInProgress>,
    revision: u64,
}

/// Reads the progress again, since an import or another window may have added to it. The request to reload
/// the unfinished games is sent on just those occasions.
fn read_again(_: On<ReadUnfinishedGames>, progress: Res<LevelProgress>) {
    ask_storage(&progress);
}

fn ask_storage(progress: &LevelProgress) {
    let revision = progress.revision;
    progress.storage.read(move |store, mailbox| {
        let results = store.level_results();
        let half_done = store.half_done_levels();
        mailbox.post(LevelProgressRead { results, half_done, revision });
        Ok(())
    });
}

/// Takes on the progress that was read from storage. If the player has played since it was asked for, it is
/// out of date, and is read again.
fn adopt_stored(stored: On<LevelProgressRead>, mut progress: ResMut<LevelProgress>) {
    if stored.revision != progress.revision {
        ask_storage(&progress);
        return;
    }
    // These are added to ours, so that a mark that could not be stored still shows for the rest of this run.
    for (id, result) in &stored.results.0 {
        progress.results.add(id.clone(), *result);
    }
    progress.half_done.clone_from(&stored.half_done);
}
