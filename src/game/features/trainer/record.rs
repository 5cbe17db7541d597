//! The player's progress, which runs ahead of storage so that an answer shows at once.

use bevy::prelude::*;

use super::home::TRAIN;
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::Dice;
use crate::training::{Answer, TrainingProgress};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerProgress>()
        .add_observer(take_in)
        .add_systems(Startup, |mut dice: ResMut<Dice>, mut player: ResMut<PlayerProgress>| {
            player.origin = dice.roll()
        })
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
    /// Tells this run's answers from all others.
    origin: u64,
}

/// What storage held after so many of this run's changes.
#[derive(Event)]
struct Stored {
    progress: TrainingProgress,
    changes: u64,
}

impl PlayerProgress {
    pub fn record(&mut self, answer: Answer, storage: &StorageQueue) {
        let origin = self.origin;
        self.progress.record(origin, answer);
        self.changes += 1;
        storage.write(move |outbox| outbox.answer(origin, answer));
    }
}

fn read(player: Res<PlayerProgress>, storage: Res<StorageQueue>) {
    let changes = player.changes;
    storage.read(move |store, mailbox| {
        mailbox.post(Stored { progress: store.training(), changes });
        Ok(())
    });
}

fn take_in(stored: On<Stored>, mut player: ResMut<PlayerProgress>) {
    if stored.changes == player.changes {
        player.progress = stored.progress.clone();
    }
}
