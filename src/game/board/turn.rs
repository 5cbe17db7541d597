//! One move: mark a tile or aim at some, cascade, then see whether the game is over.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::tiles::set_cover;
use super::{
    BoardChanged, Counts, OwnGame, Picked, Purpose, Questioned, Revealed, Session, Tiles, UndoStack,
};
use crate::rules::{Cell, Cover, Move, tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RevealTile>().add_systems(Turn, (mark, aim, cascade, judge).chain()).edit_schedule(
        Turn,
        |turn| {
            turn.set_executor(SingleThreadedExecutor::new());
        },
    );
}

/// The systems that carry out one move. In `Update` they could make only one a frame, and a fast
/// player makes several.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// The move that this run of [`Turn`] carries out.
#[derive(Resource, Clone, Copy)]
struct CurrentMove(Move);

/// Asks for one tile to be opened.
#[derive(Message, Clone, Copy)]
struct RevealTile(Cell);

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
    if cover != tile.cover && !tiles.is_ticked(cell) {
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
    if session.purpose() != Purpose::Puzzle {
        reveals.write_batch(targets.into_iter().map(RevealTile));
    } else if !targets.is_empty() {
        commands.trigger(Picked(targets));
    }
}

/// Drains [`RevealTile`] messages, writing more around every zero, until none are left.
fn cascade(
    current: Res<CurrentMove>,
    tiles: Tiles,
    mut reveals: ResMut<Messages<RevealTile>>,
    mut counts: ResMut<Counts>,
    mut undo_stack: ResMut<UndoStack>,
    mut changes: MessageWriter<BoardChanged>,
    mut commands: Commands,
    // `Revealed` arrives only when the commands run, so this stops a tile being asked for twice.
    mut asked: Local<Vec<bool>>,
) {
    let grid = tiles.grid();
    asked.resize(grid.area(), false);
    let (mut opened, mut visited) = (Vec::new(), Vec::new());
    while !reveals.is_empty() {
        let ring = visited.len();
        visited.extend(reveals.drain().map(|RevealTile(cell)| cell));
        for &cell in &visited[ring..] {
            asked[grid.index(cell)] = true;
        }
        for &cell in &visited[ring..] {
            let tile = tiles.state(cell);
            if !tile.cover.can_open() {
                continue;
            }
            if tile.cover == Cover::Questioned {
                commands.entity(tiles.entity(cell)).remove::<Questioned>();
            }
            counts.count(tile, Cover::Open);
            opened.push((cell, tile.cover));
            if tile.spreads() {
                let fresh = |near: &Cell| !std::mem::replace(&mut asked[grid.index(*near)], true);
                reveals.write_batch(grid.neighbours(cell).filter(fresh).map(RevealTile));
            }
        }
    }
    for cell in visited {
        asked[grid.index(cell)] = false;
    }
    if !opened.is_empty() {
        // Reading order is the order in memory, where a large batch goes in several times as fast.
        let cells: Vec<_> = opened.iter().map(|&(cell, _)| cell).collect();
        let mut in_order = cells.clone();
        in_order.sort_unstable_by_key(|&cell| grid.index(cell));
        commands.insert_batch(
            in_order.into_iter().map(|cell| (tiles.entity(cell), Revealed)).collect::<Vec<_>>(),
        );
        changes.write(BoardChanged::Opened { by: current.0, cells });
        undo_stack.push(opened);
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
