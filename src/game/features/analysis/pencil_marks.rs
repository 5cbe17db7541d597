//! Pencil marks belong to their game. They leave the board with it, come back with it, and are stored.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::pencil::has_use;
use crate::game::board::{Activity, BoardReplaced, Counts, Session};
use crate::game::features::persistence::{Autosave, FirstBoard, StorageQueue};
use crate::game::view::Supposed;
use crate::rules::Grid;
use crate::store::{Change, PencilMarks};

/// Only storage has the marks of games that were on the board before so many others with marks.
const MOST_PUT_AWAY: usize = 32;

pub(super) fn plugin(app: &mut App) {
    let tidy = |storage: Res<StorageQueue>| storage.copy_in(|store, _| store.tidy_pencil_marks());
    app.init_resource::<Marked>()
        .add_observer(change_game)
        .add_observer(take_in)
        .add_systems(Startup, tidy.after(FirstBoard))
        .add_systems(Last, save.in_set(Autosave));
}

#[derive(Resource, Default)]
struct Marked {
    /// The id of the game that the [`Supposed`] marks are on.
    game: u64,
    /// Those of a lesson or a puzzle are not stored, since that ends with the run.
    is_own_game: bool,
    /// As they came with the game, or were last stored.
    known: Supposed,
    /// Those of other games, latest first.
    put_away: VecDeque<PencilMarks>,
}

impl Marked {
    fn store(&mut self, marks: &Supposed, storage: &StorageQueue) {
        if self.is_own_game && self.known != *marks {
            self.known = marks.clone();
            storage.keep(Change::PencilMarks(pack(self.game, marks)));
        }
    }
}

/// What storage has for a game. They may be from an earlier run, or from another window.
#[derive(Event)]
struct Stored {
    marks: PencilMarks,
    /// The marks that were on the board when storage was asked.
    in_place_of: Supposed,
}

fn pack(game: u64, marks: &Supposed) -> PencilMarks {
    let mut packed = PencilMarks { game, mines: Vec::new(), safe: Vec::new() };
    for (&cell, &is_mine) in marks.iter() {
        if is_mine {
            packed.mines.push(cell);
        } else {
            packed.safe.push(cell);
        }
    }
    packed
}

fn unpack(packed: &PencilMarks, grid: Grid) -> Supposed {
    let mut marks = Supposed::default();
    marks.extend(packed.mines.iter().map(|&cell| (cell, true)));
    marks.extend(packed.safe.iter().map(|&cell| (cell, false)));
    marks.retain(|&cell, _| grid.contains(cell));
    marks
}

fn save(marks: Res<Supposed>, session: Res<Session>, storage: Res<StorageQueue>, mut marked: ResMut<Marked>) {
    if marks.is_changed() {
        marked.store(&marks, &storage);
    }
    // A game whose end is undone goes on under another id.
    marked.game = session.id();
}

fn change_game(
    _: On<BoardReplaced>,
    session: Res<Session>,
    activity: Res<State<Activity>>,
    storage: Res<StorageQueue>,
    mut marks: ResMut<Supposed>,
    mut marked: ResMut<Marked>,
) {
    // Some may have been made in this very frame.
    marked.store(&marks, &storage);
    if !marks.is_empty() {
        let packed = pack(marked.game, &marks);
        marked.put_away.push_front(packed);
        marked.put_away.truncate(MOST_PUT_AWAY);
    }

    let game = session.id();
    let earlier = marked.put_away.iter().find(|packed| packed.game == game);
    *marks = earlier.map(|packed| unpack(packed, session.grid())).unwrap_or_default();
    marked.put_away.retain(|packed| packed.game != game);
    marked.game = game;
    marked.is_own_game = activity.is_own_game;
    marked.known = marks.clone();

    if activity.is_own_game && session.has_started() {
        let in_place_of = marks.clone();
        storage.read(move |store, mailbox| {
            if let Some(marks) = store.pencil_marks(game) {
                mailbox.post(Stored { marks, in_place_of });
            }
            Ok(())
        });
    }
}

fn take_in(
    stored: On<Stored>,
    session: Res<Session>,
    activity: Res<State<Activity>>,
    counts: Res<Counts>,
    mut marks: ResMut<Supposed>,
    mut marked: ResMut<Marked>,
) {
    if stored.marks.game == session.id() && *marks == stored.in_place_of && has_use(&activity, &counts) {
        *marks = unpack(&stored.marks, session.grid());
        marked.known = marks.clone();
    }
}
