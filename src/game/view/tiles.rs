//! Draws each tile's sprite, redoing only the chunks in which something changed.

use bevy::ecs::system::SystemParam;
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

/// What decides the sprite of each tile.
#[derive(SystemParam)]
struct Board<'w, 's> {
    tiles: Tiles<'w, 's>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    prefs: Res<'w, Prefs>,
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
}

impl Board<'_, '_> {
    /// Whether numbers that have nothing left to do are dimmed.
    fn dims_finished(&self) -> bool {
        self.prefs.dim_finished && self.activity.is_own_game
    }

    /// The cells to draw as pressed in, because letting go of the held mouse buttons would try to open them.
    /// That is the cell under the pointer and, for a chord, its neighbours, leaving out any that cannot be
    /// opened.
    fn pressed_cells(&self) -> Vec<Cell> {
        let grid = self.tiles.grid();
        let controls = self.session.controls();
        let Some(click) = controls.gesture.pending() else { return Vec::new() };
        let Some(cell) = controls.pointer.and_then(|point| grid.cell_at(point)) else { return Vec::new() };
        if self.counts.outcome().is_some() {
            return Vec::new();
        }
        let is_on_number = self.tiles.state(cell).seen().number().is_some_and(|number| number > 0);
        let is_chord = click != Click::Left || (is_on_number && controls.options.left_click_chords);
        let mut cells = if is_chord { grid.neighbours(cell).collect() } else { Vec::new() };
        cells.push(cell);
        cells.retain(|&cell| self.tiles.state(cell).cover.can_open());
        cells
    }

    /// Whether the `number` on `cell` has exactly that many flags around it, and no neighbour left to open.
    fn is_finished(&self, cell: Cell, number: u8) -> bool {
        let around = self.tiles.grid().neighbours(cell).map(|near| self.tiles.state(near).cover);
        !around.clone().any(Cover::can_open)
            && around.filter(|&cover| cover == Cover::Flagged).count() == usize::from(number)
    }

    /// The index in the [`tileset`] of the picture for `cell`. That is the pressed tile if it is among
    /// `pressed`, a dimmed number if dimming is on and it has nothing left to open, and otherwise the tile's
    /// usual face.
    fn sprite(&self, cell: Cell, pressed: &[Cell], style: TilesetStyle) -> usize {
        if pressed.contains(&cell) {
            return Face::Pressed.index();
        }
        match self.tiles.face(cell, &self.counts) {
            Face::Number(number @ 1..) if style.has_dimmed_numbers && self.is_finished(cell, number) => {
                Face::NAMES.len() + usize::from(number) - 1
            }
            face => face.index(),
        }
    }
}

/// What a tileset depends on, besides the theme.
#[derive(Clone, Copy, Default, PartialEq)]
struct TilesetStyle {
    /// In physical pixels.
    side: u32,
    has_dimmed_numbers: bool,
}

/// Builds the image that the board's tiles are drawn from, at the size that `style` gives. It has the theme's
/// tiles followed, if they are wanted, by dimmed copies of the numbers from 1 to 8.
fn tileset(theme: &Theme, style: TilesetStyle) -> Image {
    let mut tiles: Vec<_> = theme.tiles(style.side).collect();
    if style.has_dimmed_numbers {
        let dimmed: Vec<_> = tiles[1..=8].iter().map(|number| number.dimmed(&tiles[0])).collect();
        tiles.extend(dimmed);
    }
    // Resampled to the size on screen, each texel is exactly one pixel.
    Image { sampler: ImageSampler::nearest(), ..Picture::stack(style.side, tiles.into_iter()) }
}

/// The tiles as they were last drawn.
#[derive(Default)]
struct Drawn {
    layer: Layer,
    style: TilesetStyle,
    pressed: Vec<Cell>,
}

impl Drawn {
    /// Marks for repainting the chunks (square blocks of tiles) that `change` affects. If the change does not
    /// list its cells, that is all of them.
    fn follow(&mut self, change: &BoardChanged) {
        match change.cells() {
            // With dimming on, a number is dimmed once it has nothing left to open. A changed tile can
            // therefore alter a number in the next chunk, so repaint them all.
            Some(cells) if self.style.has_dimmed_numbers && !cells.is_empty() => self.layer.repaint_all(),
            Some(cells) => {
                for &cell in cells {
                    self.layer.repaint(cell);
                }
            }
            None => self.layer.repaint_all(),
        }
    }

    /// Records which cells are drawn as pressed in. If those have changed, both the old and the new are
    /// marked for repainting.
    fn set_pressed(&mut self, pressed: Vec<Cell>) {
        if pressed != self.pressed {
            for &cell in self.pressed.iter().chain(&pressed) {
                self.layer.repaint(cell);
            }
            self.pressed = pressed;
        }
    }
}

/// Draws the board's tiles. It makes the tileset again if the theme, the tiles' size or the dimming of
/// numbers has changed, and otherwise repaints only around tiles that have changed. The tiles are hidden
/// during a pause, and when the board is zoomed too far out for sprites.
fn draw_tiles(
    mut changes: MessageReader<BoardChanged>,
    board: Board,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut store: ChunkStore,
    mut drawn: Local<Drawn>,
) {
    if theme.is_changed() {
        // No real tileset has this style, so a new one is made the next time that tiles are shown.
        drawn.style = TilesetStyle::default();
    }
    if board.state.is_paused() || viewport.is_overview() || !theme.is_ready() {
        changes.clear();
        drawn.layer.hide(&mut store);
        return;
    }
    let style = TilesetStyle { side: viewport.tile() as u32, has_dimmed_numbers: board.dims_finished() };
    if drawn.style != style {
        drawn.style = style;
        drawn.layer.set_tileset(tileset(&theme, style), &mut store);
        drawn.layer.repaint_all();
    }
    for change in changes.read() {
        drawn.follow(change);
    }
    drawn.set_pressed(board.pressed_cells());
    let Drawn { layer, pressed, .. } = &mut *drawn;
    let depth = 0.0;
    layer.show(&viewport, depth, &mut store, |cell| Some(board.sprite(cell, pressed, style)));
}
