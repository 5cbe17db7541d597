//! One move: mark a tile or aim at some, cascade, then see whether the game is over.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::tiles::set_cover;
use super::{Aimed, BoardChanged, Counts, OwnGame, Questioned, Revealed, Session, Tiles, UndoStack};
use crate::rules::{Cell, Cover, Move, tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RevealTile>()
        .add_message::<BlankOpened>()
        .init_resource::<Opened>()
        .add_systems(Turn, (mark, aim, cascade, announce, judge).chain())
        .add_systems(Wave, (open_tiles, spread).chain());
    for schedule in [Turn.intern(), Wave.intern()] {
        app.edit_schedule(schedule, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

/// The systems that carry out one move. In `Update` they could make only one a frame, and a fast
/// player makes several.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// One ring of a cascade. In `Update` an opening would take a frame for each.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Wave;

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
    /// By cell. Eight blanks may touch one tile, which is asked for only once.
    is_asked_for: Vec<bool>,
}

pub(super) fn play(world: &mut World, played: Move) {
    world.insert_resource(CurrentMove(played));
    world.run_schedule(Turn);
}

fn mark(
    current: Res<CurrentMove>,
    session: Res<Session>,
    tiles: Tiles,
    mut counts: ResMut<Counts>,
    mut undo_stack: ResMut<UndoStack>,
    mut changes: MessageWriter<BoardChanged>,
    mut commands: Commands,
) {
    let Move::Flag(cell) = current.0 else { return };
    let tile = tiles.state(cell);
    let cover = tile.cover.marked(session.controls().options);
    if cover != tile.cover {
        counts.count(tile, cover);
        commands.entity(tiles.entity(cell)).queue(set_cover(cover));
        undo_stack.push(vec![(cell, tile.cover)]);
        changes.write(BoardChanged::Marked(cell));
    }
}

fn aim(
    current: Res<CurrentMove>,
    session: Res<Session>,
    tiles: Tiles,
    mut reveals: MessageWriter<RevealTile>,
    mut commands: Commands,
) {
    let targets = tile::targets(tiles.grid(), current.0, |cell| tiles.state(cell));
    if !session.is_position() {
        reveals.write_batch(targets.into_iter().map(RevealTile));
    } else if !targets.is_empty() {
        commands.trigger(Aimed(targets));
    }
}

/// Runs waves until no tile is asked for, so that the whole opening is there within the frame.
fn cascade(world: &mut World) {
    while world.resource::<Messages<RevealTile>>().iter_current_update_messages().len() > 0 {
        // As Bevy does each frame: what the last wave wrote stays to be read, and anything older goes.
        world.resource_mut::<Messages<RevealTile>>().update();
        world.resource_mut::<Messages<BlankOpened>>().update();
        world.run_schedule(Wave);
    }
}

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
            blanks.write_batch(tile.spreads().then_some(BlankOpened(cell)));
        }
    }
    commands.insert_batch(revealed);
}

fn spread(
    mut blanks: MessageReader<BlankOpened>,
    session: Res<Session>,
    mut opened: ResMut<Opened>,
    mut reveals: MessageWriter<RevealTile>,
) {
    let grid = session.grid();
    for &BlankOpened(blank) in blanks.read() {
        if opened.is_asked_for.is_empty() {
            // Memory that the system gives as zeros costs only what is touched.
            opened.is_asked_for = vec![false; grid.area()];
        }
        let is_new = |near: &Cell| !std::mem::replace(&mut opened.is_asked_for[grid.index(*near)], true);
        reveals.write_batch(grid.neighbours(blank).filter(is_new).map(RevealTile));
    }
}

fn announce(
    current: Res<CurrentMove>,
    mut opened: ResMut<Opened>,
    mut undo_stack: ResMut<UndoStack>,
    mut changes: MessageWriter<BoardChanged>,
) {
    let Opened { tiles, .. } = std::mem::take(&mut *opened);
    if !tiles.is_empty() {
        changes.write(BoardChanged::Opened {
            by: current.0,
            cells: tiles.iter().map(|&(cell, _)| cell).collect(),
        });
        undo_stack.push(tiles);
    }
}

fn judge(
    counts: Res<Counts>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChanged>,
    mut commands: Commands,
) {
    changes.write_batch(counts.outcome().map(BoardChanged::Ended));
    if let Some(game) = session.note_move(&counts) {
        commands.trigger(OwnGame::Finished(game));
    }
}
