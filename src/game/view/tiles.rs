//! Draws each tile's sprite, redoing only the chunks in which something changed.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::Viewport;
use super::chunks::{ChunkStore, Layer};
use crate::game::assets::{Picture, Theme};
use crate::game::board::{Activity, BoardChanged, Counts, GameState, Session, Tiles};
use crate::game::runtime::{Phase, Prefs};
use crate::rules::{Cell, Click, Cover, Face};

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

/// Whether a number has all its flags, and nothing left to open.
fn is_finished(cell: Cell, number: u8, tiles: &Tiles) -> bool {
    let covers = tiles.grid().neighbours(cell).map(|near| tiles.state(near).cover);
    !covers.clone().any(Cover::can_open)
        && covers.filter(|&cover| cover == Cover::Flagged).count() == usize::from(number)
}

/// The theme's tiles, and then its numbers from 1 again, dimmed.
fn tileset(theme: &Theme, side: u32, dims: bool) -> Image {
    let mut tiles: Vec<_> = theme.tiles(side).collect();
    let dimmed: Vec<_> =
        tiles[1..=8].iter().filter(|_| dims).map(|number| number.dimmed(&tiles[0])).collect();
    tiles.extend(dimmed);
    // Resampled to the size on screen, each texel is exactly one pixel.
    Image { sampler: ImageSampler::nearest(), ..Picture::stack(side, tiles.into_iter()) }
}

fn draw_tiles(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    state: Res<State<GameState>>,
    session: Res<Session>,
    counts: Res<Counts>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    prefs: Res<Prefs>,
    activity: Res<State<Activity>>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut made_for: Local<(u32, bool)>,
    mut pressed: Local<Vec<Cell>>,
) {
    if theme.is_changed() {
        *made_for = default();
    }
    if state.is_paused() || viewport.is_overview() || !theme.is_ready() {
        changes.clear();
        return layer.hide(&mut store);
    }
    let (side, dims) = (viewport.tile() as u32, prefs.dim_finished && activity.is_own_game);
    if std::mem::replace(&mut *made_for, (side, dims)) != (side, dims) {
        layer.set_tileset(tileset(&theme, side, dims), &mut store);
        layer.repaint_all();
    }
    for change in changes.read() {
        match change.cells() {
            // A tile may finish a number in the next chunk.
            Some([_, ..]) if dims => layer.repaint_all(),
            Some(cells) => cells.iter().for_each(|&cell| layer.repaint(cell)),
            None => layer.repaint_all(),
        }
    }
    let were_pressed = std::mem::replace(&mut *pressed, pressed_cells(&session, &tiles, &counts));
    if were_pressed != *pressed {
        were_pressed.iter().chain(&*pressed).for_each(|&cell| layer.repaint(cell));
    }
    layer.show(&viewport, 0.0, &mut store, |cell| {
        Some(match tiles.face(cell, &counts) {
            _ if pressed.contains(&cell) => Face::Pressed.index(),
            Face::Number(number @ 1..) if dims && is_finished(cell, number, &tiles) => {
                Face::NAMES.len() + usize::from(number) - 1
            }
            face => face.index(),
        })
    });
}
