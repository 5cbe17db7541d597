//! One move: mark a tile or aim at some, cascade, then see whether the game is over.

use bevy::prelude::*;

use super::tiles::set_cover;
use super::{BoardChanged, Finished, Progress, Purpose, Questioned, Revealed, Session, Tiles, Turn};
use crate::rules::{Cell, Cover, Move, tile};

/// The move that this run of [`Turn`] carries out.
#[derive(Resource, Clone, Copy)]
pub(super) struct CurrentMove(Move);

/// Asks for one tile to be opened.
#[derive(Message, Clone, Copy)]
pub(super) struct RevealTile(Cell);

pub(super) fn play(world: &mut World, played: Move) {
    world.insert_resource(CurrentMove(played));
    world.run_schedule(Turn);
}

pub(super) fn mark(
    current: Res<CurrentMove>,
    session: Res<Session>,
    tiles: Tiles,
    mut progress: ResMut<Progress>,
    mut changes: MessageWriter<BoardChanged>,
    mut commands: Commands,
) {
    let Move::Flag(cell) = current.0 else { return };
    let tile = tiles.state(cell);
    let cover = tile.cover.marked(session.controls.options);
    if cover != tile.cover {
        progress.count(tile, cover);
        commands.entity(tiles.entity(cell)).queue(set_cover(cover));
        changes.write(BoardChanged::Marked(cell));
    }
}

pub(super) fn aim(current: Res<CurrentMove>, tiles: Tiles, mut reveals: MessageWriter<RevealTile>) {
    let targets = tile::targets(tiles.grid(), current.0, |cell| tiles.state(cell));
    reveals.write_batch(targets.into_iter().map(RevealTile));
}

/// Drains [`RevealTile`] messages, writing more around every zero, until none are left.
pub(super) fn cascade(
    current: Res<CurrentMove>,
    tiles: Tiles,
    mut reveals: ResMut<Messages<RevealTile>>,
    mut progress: ResMut<Progress>,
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
            progress.count(tile, Cover::Open);
            opened.push(cell);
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
        let mut in_order = opened.clone();
        in_order.sort_unstable_by_key(|&cell| grid.index(cell));
        commands.insert_batch(
            in_order.into_iter().map(|cell| (tiles.entity(cell), Revealed)).collect::<Vec<_>>(),
        );
        changes.write(BoardChanged::Opened { by: current.0, cells: opened });
    }
}

pub(super) fn judge(
    progress: Res<Progress>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChanged>,
    mut finished: MessageWriter<Finished>,
) {
    session.started |= progress.started();
    if let Some(outcome) = progress.outcome() {
        changes.write(BoardChanged::Ended(outcome));
        let ms = session.events.last().map_or(0, |last| last.ms);
        if session.purpose == Purpose::Play
            && !session.has_won
            && let Some(game) = session.saved(ms)
        {
            finished.write(Finished(game));
        }
    }
}
