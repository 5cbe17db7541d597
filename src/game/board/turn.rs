//! One move: mark a tile or aim at some, cascade, then see whether the game is over.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::tiles::set_cover;
use super::{BoardChanged, Counts, OpenAttempted, OwnGame, Questioned, Revealed, Session, Tiles, UndoStack};
use crate::rules::{Cell, Cover, Move, tile};

/// Sets up two schedules that are run by hand: `Turn` carries out one move, and `CascadeStep` opens one ring of
/// tiles in a cascade.
pub(super) fn plugin(app: &mut App) {
    app.add_message::<RevealTile>()
        .add_message::<BlankOpened>()
        .init_resource::<Opened>()
        // Each move overwrites this one, which is quicker than inserting a resource.
        .insert_resource(CurrentMove(Move::Open(Cell::default())))
        // A move places a flag, or picks its tiles and opens them. Then it reports what opened, and checks
        // for a win or a loss.
        .add_systems(Turn, ((cycle_mark, request_reveals), cascade, report_opened, check_game_end).chain())
        .add_systems(CascadeStep, (open_tiles, request_neighbours).chain());
    for schedule in [Turn.intern(), CascadeStep.intern()] {
        app.edit_schedule(schedule, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// The systems that carry out one move. In `Update` they could make only one a frame, and a fast
/// player makes several.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// The systems that open one ring of a cascade. In `Update`, a large opening would take a frame for each
/// ring.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct CascadeStep;

/// The move that this run of [`Turn`] carries out.
#[derive(Resource, Clone, Copy)]
struct CurrentMove(Move);

/// Asks for one tile to be opened.
#[derive(Message, Clone, Copy)]
struct RevealTile(Cell);

/// A tile with no mine around it has been opened.
#[derive(Message, Clone, Copy)]
struct BlankOpened(Cell);

/// What this move has opened so far.
#[derive(Resource, Default)]
struct Opened {
    /// In order, each with the cover that it had.
    tiles: Vec<(Cell, Cover)>,
    /// For each cell, whether this cascade has asked to open it. Eight blanks may touch one tile, and only
    /// the first asks.
    is_asked_for: Vec<bool>,
}

/// Where a move that changed the board is reported.
#[derive(SystemParam)]
struct MoveReport<'w> {
    undo_stack: ResMut<'w, UndoStack>,
    changes: MessageWriter<'w, BoardChanged>,
}

impl MoveReport<'_> {
    /// Announces `change`, and keeps the `old_covers` of its tiles so that it can be undone.
    fn write(&mut self, change: BoardChanged, old_covers: &[(Cell, Cover)]) {
        self.changes.write(change);
        self.undo_stack.push(old_covers);
    }
}

/// Carries out one move from start to finish, by running the [`Turn`] schedule once.
pub(super) fn play(world: &mut World, played: Move) {
    world.resource_mut::<CurrentMove>().0 = played;
    world.run_schedule(Turn);
}

/// If the current move is a flag, gives its tile the next mark: a flag, a question mark or none. It also
/// updates the count of flags, and reports the change so that it is drawn and can be undone.
fn cycle_mark(
    current: Res<CurrentMove>,
    session: Res<Session>,
    tiles: Tiles,
    mut counts: ResMut<Counts>,
    mut report: MoveReport,
    mut commands: Commands,
) {
    let Move::Flag(cell) = current.0 else { return };
    let tile = tiles.state(cell);
    let cover = tile.cover.after_right_click(session.controls().options);
    if cover != tile.cover {
        counts.count(tile, cover);
        commands.entity(tiles.entity(cell)).queue(set_cover(cover));
        report.write(BoardChanged::Marked(cell), &[(cell, tile.cover)]);
    }
}

/// Asks to open the tiles that the current move targets: one for a click, or a number's neighbours for a
/// chord.
///
/// On a board whose mines are unknown, such as a puzzle, nothing can be opened. There it triggers
/// [`OpenAttempted`], so that the feature that owns the board can respond.
fn request_reveals(
    current: Res<CurrentMove>,
    session: Res<Session>,
    tiles: Tiles,
    mut reveals: MessageWriter<RevealTile>,
    mut commands: Commands,
) {
    let targets = tile::cells_opened_by(tiles.grid(), current.0, |cell| tiles.state(cell));
    if !session.has_unknown_mines() {
        reveals.write_batch(targets.into_iter().map(RevealTile));
    } else if !targets.is_empty() {
        commands.trigger(OpenAttempted(targets));
    }
}

/// Runs the [`CascadeStep`] schedule until no tile is waiting to be opened. Each run opens the requested
/// tiles and requests the neighbours of any zeros among them, so a whole empty area opens within one frame.
fn cascade(world: &mut World) {
    while world.resource::<Messages<RevealTile>>().iter_current_update_messages().len() > 0 {
        // Swap the message buffers, as Bevy does each frame. The last run's messages can still be read, and
        // older ones are dropped. The loop's condition then sees only what the next run writes.
        world.resource_mut::<Messages<RevealTile>>().update();
        world.resource_mut::<Messages<BlankOpened>>().update();
        world.run_schedule(CascadeStep);
    }
}

/// Opens the tile of each [`RevealTile`] message, unless it is flagged or open already. It updates the
/// counts, notes the tile's old state for undo, and writes [`BlankOpened`] for a zero so that its neighbours
/// open next.
fn open_tiles(
    mut reveals: MessageReader<RevealTile>,
    tiles: Tiles,
    mut counts: ResMut<Counts>,
    mut opened: ResMut<Opened>,
    mut blanks: MessageWriter<BlankOpened>,
    mut commands: Commands,
) {
    let mut revealed = Vec::with_capacity(reveals.len());
    for &RevealTile(cell) in reveals.read() {
        let tile = tiles.state(cell);
        if tile.cover.can_open() {
            if tile.cover == Cover::Questioned {
                commands.entity(tiles.entity(cell)).remove::<Questioned>();
            }
            revealed.push((tiles.entity(cell), Revealed));
            counts.count(tile, Cover::Open);
            opened.tiles.push((cell, tile.cover));
            if tile.is_safe_zero() {
                blanks.write(BlankOpened(cell));
            }
        }
    }
    commands.insert_batch(revealed);
}

/// Asks to open the neighbours of each blank tile (a zero) that has just opened, asking only once for each.
fn request_neighbours(
    mut blanks: MessageReader<BlankOpened>,
    session: Res<Session>,
    mut opened: ResMut<Opened>,
    mut reveals: MessageWriter<RevealTile>,
) {
    let grid = session.grid();
    for &BlankOpened(blank) in blanks.read() {
        if opened.is_asked_for.is_empty() {
            // This is cheap even on a huge board: the OS maps zeroed memory only where it is touched.
            opened.is_asked_for = vec![false; grid.area()];
        }
        for near in grid.neighbours(blank) {
            let is_asked_for = &mut opened.is_asked_for[grid.index(near)];
            if !*is_asked_for {
                *is_asked_for = true;
                reveals.write(RevealTile(near));
            }
        }
    }
}

/// Reports the tiles that the move opened, and clears [`Opened`] for the next move.
fn report_opened(current: Res<CurrentMove>, mut opened: ResMut<Opened>, mut report: MoveReport) {
    let Opened { tiles, .. } = std::mem::take(&mut *opened);
    if !tiles.is_empty() {
        let cells = tiles.iter().map(|&(cell, _)| cell).collect();
        report.write(BoardChanged::Opened { by: current.0, cells }, &tiles);
    }
}

/// Announces the end of the game, if this move has won or lost it. If the game belongs in the player's
/// history, it also triggers [`OwnGame::Finished`] so that it is stored.
fn check_game_end(
    counts: Res<Counts>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChanged>,
    mut commands: Commands,
) {
    if let Some(outcome) = counts.outcome() {
        changes.write(BoardChanged::Ended(outcome));
    }
    if let Some(game) = session.note_move(&counts) {
        commands.trigger(OwnGame::Finished(game));
    }
}
