//! Pencil marks belong to their game. They leave the board with it, come back with it, and are stored.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::pencil::PencilAvailability;
use crate::game::board::{Activity, BoardReplaced, Session};
use crate::game::features::persistence::{Autosave, FirstBoard, StorageQueue};
use crate::game::view::Supposed;
use crate::rules::{Grid, MineOrSafe};
use crate::store::{Change, PencilMarks};

/// How many other games' marks are held in memory. Older ones are only in storage. It is a round number.
const MOST_PUT_AWAY: usize = 32;

/// Keeps the pencil marks (supposed mines and safe tiles) with the game that they were made on, and stores
/// them.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MarksOwner>()
        .add_observer(swap_marks_for_new_game)
        .add_observer(receive_stored_marks)
        .add_systems(Startup, tidy_storage.after(FirstBoard))
        .add_systems(Last, save.in_set(Autosave));
}

/// Which game the marks on the board belong to, and the marks of other games.
#[derive(Resource, Default)]
struct MarksOwner {
    /// The id of the game that the [`Supposed`] marks are on.
    game: u64,
    /// Only the marks of the player's own game are stored, since a lesson or a puzzle does not outlast the
    /// program.
    is_own_game: bool,
    /// The marks as they came with the game, or as they were last stored.
    known: Supposed,
    /// The marks of other games, latest first.
    put_away: VecDeque<PencilMarks>,
}

impl MarksOwner {
    /// Writes the pencil `marks` to storage, if they have changed and are on the player's own game (not on a
    /// lesson or a puzzle).
    fn store(&mut self, marks: &Supposed, storage: &StorageQueue) {
        if self.is_own_game && self.known != *marks {
            self.known = marks.clone();
            storage.queue_change(Change::PencilMarks(pack(self.game, marks)));
        }
    }
}

/// The marks that storage has for a game. They may be from an earlier run, or from another window.
#[derive(Event)]
struct Stored {
    marks: PencilMarks,
    /// The marks that were on the board when storage was asked.
    in_place_of: Supposed,
}

fn tidy_storage(storage: Res<StorageQueue>) {
    storage.run_on_disk(|store, _| store.tidy_pencil_marks());
}

/// Puts the pencil marks of the game with the id `game` into their stored form: a list of supposed mines, and
/// a list of supposed safe tiles.
fn pack(game: u64, marks: &Supposed) -> PencilMarks {
    let mut packed = PencilMarks { game, mines: Vec::new(), safe: Vec::new() };
    for (&cell, &content) in marks.iter() {
        if content.is_mine() {
            packed.mines.push(cell);
        } else {
            packed.safe.push(cell);
        }
    }
    packed
}

/// Turns stored pencil marks back into a map from each cell to whether it is supposed a mine, dropping any
/// that lie outside `grid`.
fn unpack(packed: &PencilMarks, grid: Grid) -> Supposed {
    let mut marks = Supposed::default();
    marks.extend(packed.mines.iter().map(|&cell| (cell, MineOrSafe::Mine)));
    marks.extend(packed.safe.iter().map(|&cell| (cell, MineOrSafe::Safe)));
    marks.retain(|&cell, _| grid.contains(cell));
    marks
}

/// Saves the player's pencil marks (supposed mines and safe tiles) if they have changed. `owner` records
/// which game they belong to.
fn save(
    marks: Res<Supposed>,
    session: Res<Session>,
    storage: Res<StorageQueue>,
    mut owner: ResMut<MarksOwner>,
) {
    if marks.is_changed() {
        owner.store(&marks, &storage);
    }
    // Undoing a win or a loss gives the game a new id, so keep this up to date.
    owner.game = session.id();
}

/// Swaps the pencil marks (supposed mines and safe tiles) when another game is put on the board.
///
/// The old game's marks are saved, and set aside in memory in case it returns. The new game gets any that
/// were set aside for it. If it is the player's own game, and not a lesson or a puzzle, storage is also asked
/// for marks from an earlier run.
fn swap_marks_for_new_game(
    _: On<BoardReplaced>,
    session: Res<Session>,
    activity: Res<State<Activity>>,
    storage: Res<StorageQueue>,
    mut marks: ResMut<Supposed>,
    mut owner: ResMut<MarksOwner>,
) {
    // `owner` still describes the game that left. Some of its marks may have been made in this very frame.
    owner.store(&marks, &storage);
    if !marks.is_empty() {
        let packed = pack(owner.game, &marks);
        owner.put_away.push_front(packed);
        owner.put_away.truncate(MOST_PUT_AWAY);
    }

    // From here on, `game` and `owner` are about the new game.
    let game = session.id();
    let set_aside = owner.put_away.iter().find(|packed| packed.game == game);
    *marks = set_aside.map(|packed| unpack(packed, session.grid())).unwrap_or_default();
    owner.put_away.retain(|packed| packed.game != game);
    owner.game = game;
    owner.is_own_game = activity.is_own_game;
    owner.known = marks.clone();

    if activity.is_own_game && session.has_started() {
        read_stored(game, marks.clone(), &storage);
    }
}

/// Asks storage for the pencil marks of the game with the id `game`. If it has any, they arrive later as
/// [`Stored`].
///
/// `in_place_of` is the marks that are on the board now. It is sent along so that the receiver can tell
/// whether the player has changed them meanwhile.
fn read_stored(game: u64, in_place_of: Supposed, storage: &StorageQueue) {
    storage.read(move |store, mailbox| {
        if let Some(marks) = store.pencil_marks(game) {
            mailbox.post(Stored { marks, in_place_of });
        }
        Ok(())
    });
}

/// Puts the pencil marks that have been read from storage on the board. They are ignored if they are out of
/// date: another game is showing, the player has changed the marks meanwhile, or the game is over.
fn receive_stored_marks(
    stored: On<Stored>,
    session: Res<Session>,
    usable: PencilAvailability,
    mut marks: ResMut<Supposed>,
    mut owner: ResMut<MarksOwner>,
) {
    if stored.marks.game == session.id() && *marks == stored.in_place_of && usable.on_this_board() {
        *marks = unpack(&stored.marks, session.grid());
        owner.known = marks.clone();
    }
}
