//! Goes through the history for weak spots, a batch of games at a time, and keeps what it finds.
//!
//! It begins when Train is opened, and rests while a game or a puzzle is being played.

use std::collections::{BTreeMap, VecDeque};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::home::TRAIN;
use super::record::PlayerProgress;
use crate::game::board::GameState;
use crate::game::features::persistence::StorageQueue;
use crate::game::runtime::{Alarm, Done, Job, JobCommands, Phase};
use crate::game::ui::Screen;
use crate::replay::Replay;
use crate::step::Step;
use crate::store::Record;
use crate::training::{PatternRecords, Study};

/// The most games that are held in memory at once, and that have to be studied again after a crash.
/// It is a round number, and was not measured.
const BATCH: usize = 100;

/// Sets up the background search of past games for patterns that the player missed. It starts when the Train
/// sheet opens, and starts no new work while a board is being played.
pub(super) fn plugin(app: &mut App) {
    let is_resting = in_state(GameState::Playing).and_then(in_state(Screen::MAIN));
    app.init_resource::<StudyProgress>()
        .add_observer(receive_stored_study)
        .add_observer(add_to_batch)
        .add_systems(OnEnter(TRAIN), look_for_new_games)
        .add_systems(Update, advance_study.run_if(not(is_resting)).in_set(Phase::React));
}

#[derive(Resource, Default)]
struct StudyProgress {
    study: Study,
    /// The games that are yet to be studied, oldest first. A batch is taken from the front.
    pending: VecDeque<Record>,
    batch: Option<Batch>,
}

/// How far the games that are being studied have come.
enum Batch {
    /// The replays that have come so far, by their place in the batch. A browser gives them in any order.
    Fetching(BTreeMap<usize, Option<Replay>>),
    Working {
        _job: Job,
    },
}

impl StudyProgress {
    fn batch_size(&self) -> usize {
        self.pending.len().min(BATCH)
    }
}

/// How the player has done with each pattern, in games and puzzles together.
#[derive(SystemParam)]
pub(super) struct WeakSpots<'w> {
    studying: Res<'w, StudyProgress>,
    pub player: Res<'w, PlayerProgress>,
}

impl WeakSpots<'_> {
    /// How often the player has met and missed each pattern, in puzzles and in past games together.
    pub fn pattern_records(&self) -> PatternRecords {
        let mut pattern_records = self.player.pattern_records();
        pattern_records.add(&self.studying.study.pattern_records);
        pattern_records
    }

    pub fn games_to_study(&self) -> usize {
        self.studying.pending.len()
    }
}

/// The study that storage holds, with the games that it has yet to cover.
#[derive(Event)]
struct Stored(StudyProgress);

/// The replay of one game of the batch, or `None` if it is missing or is not to be studied.
#[derive(Event)]
struct Fetched {
    place: usize,
    replay: Option<Replay>,
}

/// Asks storage for the study (how the player has done with each pattern in past games) and for the games
/// that it does not include yet. They arrive later as [`Stored`].
fn look_for_new_games(storage: Res<StorageQueue>) {
    storage.read(|store, mailbox| {
        let mut study = store.study();
        let history = store.history()?;
        let studied = study.resume_index(history.iter().map(|record| record.details.id));
        let pending = history[studied..].iter().copied().collect();
        mailbox.post(Stored(StudyProgress { study, pending, batch: None }));
        Ok(())
    });
}

/// Takes from storage the results so far of searching past games for missed patterns, and the list of games
/// still to search.
fn receive_stored_study(mut stored: On<Stored>, mut studying: ResMut<StudyProgress>) {
    // If a search is under way, it is further along than what was stored, so ignore that.
    if studying.pending.is_empty() {
        *studying = std::mem::take(&mut stored.event_mut().0);
    }
}

/// Puts a replay that has come from storage into the batch of past games that is waiting to be studied.
fn add_to_batch(mut fetched: On<Fetched>, mut studying: ResMut<StudyProgress>) {
    if let Some(Batch::Fetching(replays)) = &mut studying.batch {
        replays.insert(fetched.place, fetched.event_mut().replay.take());
    }
}

/// Asks storage for the replay of one past game, `record`, so that it can be searched for patterns that the
/// player missed.
///
/// The answer arrives later as [`Fetched`]. Games are fetched in batches, and `place` says which of its batch
/// this is. The answer has no replay if that is missing, or if boards of this size or kind are not searched.
fn fetch(place: usize, record: Record, storage: &StorageQueue) {
    let Some(store) = &storage.store else { return };
    let storage = storage.clone();
    store.with_replays(Some(&record), move || {
        storage.read(move |store, mailbox| {
            let replay = if Study::includes_grid(record.size) { store.replay(&record).ok() } else { None };
            mailbox.post(Fetched { place, replay });
            Ok(())
        });
    });
}

/// Takes the next step in searching past games for patterns that the player missed. Games are searched in
/// batches: first a batch's replays are fetched from storage, and then a background job studies them.
fn advance_study(mut studying: ResMut<StudyProgress>, storage: Res<StorageQueue>, mut commands: Commands) {
    let size = studying.batch_size();
    // `study` holds the totals so far, and `pending` the games that are yet to be studied.
    let StudyProgress { study, pending, batch } = &mut *studying;
    match batch {
        // No batch is under way and games remain, so ask for the next batch's replays.
        None if size > 0 => {
            // The map fills up as the replays arrive, each under its game's place in the batch.
            *batch = Some(Batch::Fetching(BTreeMap::new()));
            for (place, &record) in pending.iter().take(size).enumerate() {
                fetch(place, record, &storage);
            }
        }
        // All of the batch's replays have arrived, so start the job.
        Some(Batch::Fetching(replays)) if replays.len() == size => {
            let ids = pending.iter().map(|record| record.details.id);
            let games = ids.zip(std::mem::take(replays).into_values()).collect();
            *batch = Some(Batch::Working { _job: start_studying(study.clone(), games, &mut commands) });
        }
        _ => {}
    }
}

/// Starts a background job that adds `games`, each an id and a replay, to `study`, the tally of patterns that
/// the player found and missed. It does one game in each step.
fn start_studying(mut study: Study, games: Vec<(u64, Option<Replay>)>, commands: &mut Commands) -> Job {
    let mut games = games.into_iter();
    let step = move || match games.next() {
        Some((id, replay)) => {
            study.add(id, replay.as_ref());
            Step::Working(0.0)
        }
        None => Step::Done(Ok(std::mem::take(&mut study))),
    };
    commands.job_in_steps(step).observe(finish_batch)
}

/// When a batch of past games has been studied for missed patterns, takes them off the pending list, keeps
/// and stores the new totals, and wakes the game for the next batch. If the job failed, the rest are given
/// up.
fn finish_batch(
    mut done: On<Done<Study>>,
    mut studying: ResMut<StudyProgress>,
    storage: Res<StorageQueue>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    studying.batch = None;
    let Some(study) = done.event_mut().take(&mut commands) else {
        studying.pending.clear();
        return;
    };
    let size = studying.batch_size();
    studying.pending.drain(..size);
    studying.study = study.clone();
    // Ignore a failure to save, such as a full disk, since the totals can be worked out again from the
    // replays.
    storage.run_on_disk(move |store, _| store.keep_study(&study).or(Ok(())));
    alarm.now();
}
