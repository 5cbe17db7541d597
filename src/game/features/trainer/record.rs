//! The player's progress, which runs ahead of storage so that an answer shows at once.

use bevy::prelude::*;

use super::home::TRAIN;
use crate::game::features::persistence::StorageQueue;
use crate::training::TrainingProgress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerProgress>()
        .add_observer(take_in)
        .add_systems(PostStartup, read)
        // An import, or another copy of the game, may have added to it.
        .add_systems(OnEnter(TRAIN), read);
}

#[derive(Resource, Default, Deref)]
pub(super) struct PlayerProgress {
    #[deref]
    progress: TrainingProgress,
    /// How many changes have been made in this run.
    changes: u64,
}

/// What storage held after so many of this run's changes.
#[derive(Event)]
struct Stored {
    progress: TrainingProgress,
    changes: u64,
}

impl PlayerProgress {
    /// `change` is also given the data folder's origin.
    pub fn change(
        &mut self,
        storage: &StorageQueue,
        change: impl Fn(&mut TrainingProgress, u64) + Send + 'static,
    ) {
        change(&mut self.progress, 0);
        self.changes += 1;
        let changes = self.changes;
        storage.run(move |store, mailbox| {
            store.change_training(change).map(|progress| mailbox.post(Stored { progress, changes }))
        });
    }
}

fn read(player: Res<PlayerProgress>, storage: Res<StorageQueue>) {
    let changes = player.changes;
    storage.run(move |store, mailbox| {
        mailbox.post(Stored { progress: store.training(), changes });
        Ok(())
    });
}

fn take_in(stored: On<Stored>, mut player: ResMut<PlayerProgress>) {
    if stored.changes == player.changes {
        player.progress = stored.progress.clone();
    }
}
