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
use crate::training::{Study, Tallies};

/// The most games that are held in memory, and that a crash can make it study twice.
const BATCH: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let is_resting = in_state(GameState::Playing).and_then(in_state(Screen::MAIN));
    app.init_resource::<Studying>()
        .add_observer(take_in)
        .add_observer(gather)
        .add_systems(OnEnter(TRAIN), look_for_new_games)
        .add_systems(Update, advance.run_if(not(is_resting)).in_set(Phase::React));
}

#[derive(Resource, Default)]
struct Studying {
    study: Study,
    /// The games that are not in it yet, oldest first. The batch is the first of these.
    pending: VecDeque<Record>,
    batch: Option<Batch>,
}

enum Batch {
    /// The replays that have come so far, by their place in the batch. A browser gives them in any order.
    Fetching(BTreeMap<usize, Option<Replay>>),
    Working {
        _job: Job,
    },
}

impl Studying {
    fn batch_size(&self) -> usize {
        self.pending.len().min(BATCH)
    }
}

/// How the player has done with each pattern, in games and puzzles together.
#[derive(SystemParam)]
pub(super) struct WeakSpots<'w> {
    studying: Res<'w, Studying>,
    pub player: Res<'w, PlayerProgress>,
}

impl WeakSpots<'_> {
    pub fn tallies(&self) -> Tallies {
        let mut tallies = self.player.tallies();
        tallies.add(&self.studying.study.tallies);
        tallies
    }

    pub fn games_to_study(&self) -> usize {
        self.studying.pending.len()
    }
}

#[derive(Event)]
struct Stored(Studying);

#[derive(Event)]
struct Fetched(usize, Option<Replay>);

fn look_for_new_games(storage: Res<StorageQueue>) {
    storage.read(|store, mailbox| {
        let mut study = store.study();
        let history = store.history()?;
        let pending =
            history[study.catch_up(history.iter().map(|record| record.about.id))..].iter().copied().collect();
        mailbox.post(Stored(Studying { study, pending, batch: None }));
        Ok(())
    });
}

fn take_in(mut stored: On<Stored>, mut studying: ResMut<Studying>) {
    // Work that is under way is ahead of what was stored.
    if studying.pending.is_empty() {
        *studying = std::mem::take(&mut stored.event_mut().0);
    }
}

fn gather(mut fetched: On<Fetched>, mut studying: ResMut<Studying>) {
    if let Some(Batch::Fetching(replays)) = &mut studying.batch {
        replays.insert(fetched.0, fetched.event_mut().1.take());
    }
}

fn fetch(place: usize, record: Record, storage: &StorageQueue) {
    let Some(store) = &storage.store else { return };
    let storage = storage.clone();
    store.with_replays(Some(&record), move || {
        storage.read(move |store, mailbox| {
            let replay = Study::reads(record.size).then(|| store.replay(&record).ok()).flatten();
            mailbox.post(Fetched(place, replay));
            Ok(())
        });
    });
}

fn advance(mut studying: ResMut<Studying>, storage: Res<StorageQueue>, mut commands: Commands) {
    let size = studying.batch_size();
    let Studying { study, pending, batch } = &mut *studying;
    match batch {
        None if size > 0 => {
            *batch = Some(Batch::Fetching(BTreeMap::new()));
            pending.iter().take(size).enumerate().for_each(|(place, &record)| fetch(place, record, &storage));
        }
        Some(Batch::Fetching(replays)) if replays.len() == size => {
            let ids: Vec<_> = pending.iter().take(size).map(|record| record.about.id).collect();
            let (mut games, mut study) =
                (ids.into_iter().zip(std::mem::take(replays).into_values()), study.clone());
            let _job = commands
                .job_in_steps(move || match games.next() {
                    Some((id, replay)) => {
                        study.add(id, replay.as_ref());
                        Step::Working(0.0)
                    }
                    None => Step::Done(Ok(std::mem::take(&mut study))),
                })
                .observe(keep);
            *batch = Some(Batch::Working { _job });
        }
        _ => {}
    }
}

fn keep(
    mut done: On<Done<Study>>,
    mut studying: ResMut<Studying>,
    storage: Res<StorageQueue>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    studying.batch = None;
    let Some(study) = done.event_mut().take(&mut commands) else { return studying.pending.clear() };
    let size = studying.batch_size();
    studying.pending.drain(..size);
    studying.study = study.clone();
    // It can be worked out again, so a full disk is not worth a word.
    storage.copy_in(move |store, _| store.keep_study(&study).or(Ok(())));
    alarm.now();
}
