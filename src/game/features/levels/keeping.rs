//! Keeping a level that is half done, and putting it back on the board as it was left.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::playing::{LEVEL, PlayingLevel};
use crate::game::board::{BoardCommands, Counts, Current, LeavingBoard, Session, Tiles};
use crate::game::features::persistence::{Autosave, LevelProgress};
use crate::game::runtime::Phase;
use crate::game::view::{Supposed, UpdateSupposed};
use crate::levels::{LevelId, LogicLevel};
use crate::replay::{Event as Logged, Input};
use crate::rules::{Cell, Cover, Move, TileKind};
use crate::store::LevelInProgress;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_before_leaving)
        .add_systems(Update, restore_pencil_marks.in_set(Phase::React).before(UpdateSupposed))
        .add_systems(Last, save.run_if(may_have_changed).in_set(Autosave));
}

/// What is known of the level's stored state.
#[derive(Component)]
pub(super) struct KeptLevel {
    /// The level's state before any move.
    untouched: LevelInProgress,
    /// Its state as it was resumed, or as it was last stored.
    latest: LevelInProgress,
    /// The pencil clears its marks when a board arrives, so those of `latest` are put back afterwards.
    awaits_pencil_marks: bool,
}

impl KeptLevel {
    /// Whether starting over would lose anything.
    pub fn has_progress(&self) -> bool {
        self.latest != self.untouched
    }
}

/// Puts `level` on the board. It goes on from `kept`, unless that is from before the level's file was edited.
pub(super) fn begin(id: LevelId, level: LogicLevel, kept: Option<&LevelInProgress>, commands: &mut Commands) {
    let untouched = untouched_state(&id, &level);
    let latest = kept.filter(|kept| kept.checksum == untouched.checksum).unwrap_or(&untouched).clone();
    let clock_ms = 0;
    let session = Session::on(level.layout.clone())
        .for_activity(LEVEL)
        .with_events_played(moves_leading_to(&latest, &level), clock_ms);
    let playing = PlayingLevel::new(id, level, latest.mistakes, latest.hints);
    commands.begin(session, (playing, KeptLevel { untouched, latest, awaits_pencil_marks: true }));
}

fn untouched_state(id: &LevelId, level: &LogicLevel) -> LevelInProgress {
    let start = level.start();
    let is_open_tile =
        |&cell: &Cell| start.cover(cell) == Cover::Open && start.tile(cell).kind != TileKind::Hole;
    LevelInProgress {
        checksum: level.checksum(),
        opened: start.grid().cells().filter(is_open_tile).collect(),
        code: if matches!(id, LevelId::Shared(_)) { Some(level.code()) } else { None },
        ..default()
    }
}

/// The moves that take `level` from a covered board to `state`. A damaged state may name a mine, or a cell that
/// is off the board, and those are left out.
fn moves_leading_to(state: &LevelInProgress, level: &LogicLevel) -> Vec<Logged> {
    let layout = &level.layout;
    let is_on_board = |cell: &Cell| layout.grid().contains(*cell);
    let mut moves: Vec<_> = level.open.iter().copied().map(Move::Open).collect();
    // Flags go first, because a flag may have kept a blank from opening its neighbour.
    moves.extend(state.flagged.iter().copied().filter(is_on_board).map(Move::Flag));
    let opened = state.opened.iter().copied().filter(is_on_board);
    moves.extend(opened.filter(|&cell| !layout.is_mine(cell)).map(Move::Open));
    moves.into_iter().map(|played| Logged { ms: 0, input: Input::Move(played) }).collect()
}

fn restore_pencil_marks(mut kept: Current<&mut KeptLevel>, tiles: Tiles, mut marks: ResMut<Supposed>) {
    if kept.awaits_pencil_marks {
        kept.awaits_pencil_marks = false;
        marks.extend(kept.latest.pencil.iter().copied().filter(|&(cell, _)| tiles.grid().contains(cell)));
    }
}

/// The level on the board, with all that the player has done to it.
#[derive(SystemParam)]
struct LevelOnBoard<'w, 's> {
    playing: Current<'w, 's, &'static PlayingLevel>,
    tiles: Tiles<'w, 's>,
    marks: Res<'w, Supposed>,
}

impl LevelOnBoard<'_, '_> {
    fn state(&self, kept: &KeptLevel) -> LevelInProgress {
        let mut state = kept.untouched.clone();
        state.mistakes = self.playing.mistakes;
        state.hints = self.playing.hints;
        state.pencil = if kept.awaits_pencil_marks {
            kept.latest.pencil.clone()
        } else {
            self.marks.iter().map(|(&cell, &content)| (cell, content)).collect()
        };
        for (cell, tile) in self.tiles.iter() {
            if tile.cover == Cover::Flagged {
                state.flagged.insert(cell);
            } else if tile.cover == Cover::Open && tile.kind != TileKind::Hole {
                state.opened.insert(cell);
            }
        }
        state
    }
}

fn may_have_changed(
    counts: Res<Counts>,
    marks: Res<Supposed>,
    changed_levels: Query<(), Changed<PlayingLevel>>,
) -> bool {
    counts.is_changed() || marks.is_changed() || !changed_levels.is_empty()
}

/// Stores the level's state if it has changed. A level that is as it began is not half done.
fn save(board: LevelOnBoard, mut kept: Current<&mut KeptLevel>, mut progress: ResMut<LevelProgress>) {
    if board.playing.result.is_some() {
        return;
    }
    let state = board.state(&kept);
    if state == kept.latest {
        return;
    }
    kept.latest = state.clone();
    let id = board.playing.id.clone();
    // Another copy of the game may have opened tiles in it.
    let is_ahead_elsewhere =
        progress.in_progress(&id).is_some_and(|stored| !stored.opened.is_subset(&state.opened));
    if kept.has_progress() || is_ahead_elsewhere {
        progress.keep(id, state);
    } else {
        progress.forget(id);
    }
}

/// A move may come in the same frame as leaving, which is before the frame's own save.
fn save_before_leaving(
    _: On<LeavingBoard>,
    board: LevelOnBoard,
    kept: Current<&mut KeptLevel>,
    progress: ResMut<LevelProgress>,
) {
    save(board, kept, progress);
}
