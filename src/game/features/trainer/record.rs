//! The player's training progress. It is kept in memory as well as stored, so that an answer shows at once.

use bevy::prelude::*;

use super::home::TRAIN;
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::Dice;
use crate::training::{Answer, TrainingProgress};

/// Keeps the player's puzzle results in memory, reading them from storage at the start and whenever the Train
/// sheet opens.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerProgress>()
        .add_observer(receive_stored_progress)
        .add_systems(Startup, choose_origin)
        .add_systems(PostStartup, read_stored)
        // An import, or another copy of the game, may have added to it.
        .add_systems(OnEnter(TRAIN), read_stored);
}

#[derive(Resource, Default, Deref)]
pub(super) struct PlayerProgress {
    #[deref]
    progress: TrainingProgress,
    /// How many answers have been recorded since the game was started.
    changes: u64,
    /// A random number that tells the answers of this run of the game from those of any other.
    origin: u64,
}

/// The progress that storage held, when `changes` answers had been recorded in this run.
#[derive(Event)]
struct Stored {
    progress: TrainingProgress,
    changes: u64,
}

impl PlayerProgress {
    /// Adds the result of one puzzle to the progress in memory, and queues it for storage.
    pub fn record(&mut self, answer: Answer, storage: &StorageQueue) {
        let origin = self.origin;
        self.progress.record(origin, answer);
        self.changes += 1;
        storage.write(move |pending_writes| pending_writes.answer(origin, answer));
    }
}

fn choose_origin(mut dice: ResMut<Dice>, mut player: ResMut<PlayerProgress>) {
    player.origin = dice.roll();
}

/// Asks storage for the player's training progress, which arrives later as [`Stored`].
///
/// `changes` counts the answers recorded so far. It is sent along so that the receiver can tell whether
/// another was recorded meanwhile, which would make the stored copy out of date.
fn read_stored(player: Res<PlayerProgress>, storage: Res<StorageQueue>) {
    let changes = player.changes;
    storage.read(move |store, mailbox| {
        mailbox.post(Stored { progress: store.training(), changes });
        Ok(())
    });
}

/// Takes the training progress that storage held, unless the player has answered a puzzle since it was read.
fn receive_stored_progress(stored: On<Stored>, mut player: ResMut<PlayerProgress>) {
    if stored.changes == player.changes {
        player.progress = stored.progress.clone();
    }
}
