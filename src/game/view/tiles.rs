//! Draws each tile's sprite, redoing only the chunks in which something changed.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::Viewport;
use super::chunks::{ChunkStore, Layer};
use crate::game::assets::{Picture, Theme};
use crate::game::board::{BoardChanged, Counts, GameState, Session, Tiles};
use crate::game::runtime::Phase;
use crate::rules::{Cell, Click, Face};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiles.in_set(Phase::Draw));
}

/// The hidden cells that the held buttons would act on.
fn pressed_cells(session: &Session, tiles: &Tiles, counts: &Counts) -> Vec<Cell> {
    let grid = tiles.grid();
    let under_pointer = session.controls().pointer.and_then(|point| grid.cell_at(point));
    let (Some(click), Some(cell), None) =
        (session.controls().gesture.pending(), under_pointer, counts.outcome())
    else {
        return Vec::new();
    };
    let on_number = tiles.state(cell).seen().number().is_some_and(|number| number > 0);
    let chords = click != Click::Left || (on_number && session.controls().options.left_click_chords);
    let around = grid.neighbours(cell).filter(|_| chords);
    around.chain([cell]).filter(|&cell| tiles.state(cell).cover.can_open()).collect()
}

fn draw_tiles(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    state: Res<State<GameState>>,
    session: Res<Session>,
    counts: Res<Counts>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut tileset_side: Local<u32>,
    mut pressed: Local<Vec<Cell>>,
) {
    if theme.is_changed() {
        *tileset_side = 0;
    }
    if state.is_paused() || viewport.is_overview() || !theme.is_ready() {
        changes.clear();
        return layer.hide(&mut store);
    }
    let side = viewport.tile() as u32;
    if std::mem::replace(&mut *tileset_side, side) != side {
        // Resampled to the size on screen, each texel is exactly one pixel.
        let tileset = Image { sampler: ImageSampler::nearest(), ..Picture::stack(side, theme.tiles(side)) };
        layer.set_tileset(tileset, &mut store);
    }
    for change in changes.read() {
        match change.cells() {
            Some(cells) => cells.iter().for_each(|&cell| layer.repaint(cell)),
            None => layer.repaint_all(),
        }
    }
    let were_pressed = std::mem::replace(&mut *pressed, pressed_cells(&session, &tiles, &counts));
    if were_pressed != *pressed {
        were_pressed.iter().chain(&*pressed).for_each(|&cell| layer.repaint(cell));
    }
    layer.show(&viewport, 0.0, &mut store, |cell| {
        Some(if pressed.contains(&cell) { Face::Pressed } else { tiles.face(cell, &counts) }.index())
    });
}
