//! Draws each tile's sprite, redoing only the chunks in which something changed.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Viewport;
use super::chunks::{ChunkStore, Layer};
use super::motion::Motion;
use super::tile_animation::{BoardFrame, TileAnimation};
use super::tileset::{TileLook, Tileset, TilesetStyle};
use super::wave::Wave;
use crate::game::assets::Theme;
use crate::game::board::{Activity, BoardChanged, Counts, GameState, Session, Tiles};
use crate::game::runtime::{Alarm, Phase, Prefs, WallClock};
use crate::game::ui::Screen;
use crate::rules::{Cell, Click, Cover, Face};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiles.in_set(Phase::Draw));
}

/// What decides the sprite of each tile, and which tiles are in view.
#[derive(SystemParam)]
struct Board<'w, 's> {
    tiles: Tiles<'w, 's>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    prefs: Res<'w, Prefs>,
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
    viewport: Res<'w, Viewport>,
    wave: Res<'w, Wave>,
}

impl Board<'_, '_> {
    /// Whether numbers that have nothing left to do are dimmed.
    fn dims_finished(&self) -> bool {
        self.prefs.dim_finished && (self.activity.is_own_game || self.activity.needs_proof)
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

    /// What `cell` looks like. That is the pressed tile if it is among `pressed`, a dimmed number if dimming
    /// is on and it has nothing left to open, and otherwise the tile's usual face. A hole has no look.
    fn look(&self, cell: Cell, pressed: &[Cell]) -> Option<TileLook> {
        let face = if pressed.contains(&cell) {
            Face::Pressed
        } else if self.wave.is_yet_to_reach(cell) {
            let outcome = None;
            Face::of(self.tiles.state(cell), outcome)
        } else {
            self.tiles.face(cell, &self.counts)
        };
        let is_dimmed = match face {
            Face::Hole => return None,
            Face::Number(number @ 1..) => self.dims_finished() && self.is_finished(cell, number),
            _ => false,
        };
        Some(TileLook { face: face.index(), is_dimmed })
    }
}

/// What it takes to play a theme's animations.
#[derive(SystemParam)]
struct Timing<'w> {
    motion: Motion<'w>,
    screen: Res<'w, State<Screen>>,
    clock: Res<'w, WallClock>,
    alarm: ResMut<'w, Alarm>,
}

impl Timing<'_> {
    /// Whether animations on the board should play. They stand still behind a sheet, such as the menu.
    fn is_playing(&self) -> bool {
        self.motion.is_wanted() && *self.screen.get() == Screen::MAIN
    }
}

/// The tiles as they were last drawn.
#[derive(Default)]
struct Drawn {
    layer: Layer,
    tileset: Tileset,
    pressed: Vec<Cell>,
    animation: TileAnimation,
    /// The index in the tileset for each tile that is playing an animation once.
    one_shots: HashMap<Cell, usize>,
}

impl Drawn {
    /// Marks for repainting the chunks (square blocks of tiles) that `change` affects. If the change does not
    /// list its cells, that is all of them.
    fn follow(&mut self, change: &BoardChanged) {
        if *change == BoardChanged::Replaced {
            // The tiles of a new board have not changed their faces, so they start no animation.
            self.animation = TileAnimation::default();
        }
        self.animation.tiles_changed();
        match change.cells() {
            // With dimming on, a number is dimmed once it has nothing left to open. A changed tile can
            // therefore alter a number in the next chunk, so repaint them all.
            Some(cells) if self.tileset.style.has_dimmed_numbers && !cells.is_empty() => {
                self.layer.repaint_all()
            }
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
            self.animation.tiles_changed();
        }
    }

    /// Which frame of the theme's animations each tile should show now.
    fn animate(&mut self, board: &Board, theme: &Theme, timing: &mut Timing) -> BoardFrame {
        if self.tileset.style.animations(theme).is_empty() || !timing.is_playing() {
            self.animation = TileAnimation::default();
            return BoardFrame::still(self.tileset.style, theme);
        }
        let now = timing.clock.now;
        self.animation.watch(&board.viewport, now, |cell| board.look(cell, &self.pressed));
        self.animation.frame(self.tileset.style, theme, now, &mut timing.alarm)
    }

    /// Brings the tileset up to date with `frame`, and marks for repainting the tiles that now use another of
    /// its layers.
    fn set_frame(&mut self, frame: BoardFrame, theme: &Theme, store: &mut ChunkStore) {
        if let Some(image) = self.tileset.update(frame.layers, theme) {
            self.layer.set_tileset(image, store);
        }
        if frame.one_shots != self.one_shots {
            for &cell in self.one_shots.keys().chain(frame.one_shots.keys()) {
                self.layer.repaint(cell);
            }
            self.one_shots = frame.one_shots;
        }
    }
}

/// Draws the board's tiles. It makes the tileset again if the theme, the tiles' size, the dimming of numbers
/// or an animation's frame has changed, and repaints only around tiles that have changed. The tiles are
/// hidden during a pause, and when the board is zoomed too far out for sprites.
fn draw_tiles(
    mut changes: MessageReader<BoardChanged>,
    board: Board,
    theme: Res<Theme>,
    mut timing: Timing,
    mut store: ChunkStore,
    mut drawn: Local<Drawn>,
) {
    let viewport = *board.viewport;
    if theme.is_changed() {
        // No real tileset has the default style, so a new one is made the next time that tiles are shown.
        drawn.tileset = Tileset::default();
    }
    if board.state.is_paused() || viewport.is_overview() || !theme.is_ready() {
        changes.clear();
        drawn.animation = TileAnimation::default();
        drawn.layer.hide(&mut store);
        return;
    }
    let style = TilesetStyle { shape: viewport.tile_shape(), has_dimmed_numbers: board.dims_finished() };
    if drawn.tileset.style != style {
        drawn.tileset = Tileset::new(style);
        drawn.animation.tiles_changed();
        drawn.layer.repaint_all();
    }
    for change in changes.read() {
        drawn.follow(change);
    }
    for &cell in board.wave.reached() {
        drawn.layer.repaint(cell);
        drawn.animation.tiles_changed();
    }
    drawn.set_pressed(board.pressed_cells());
    let frame = drawn.animate(&board, &theme, &mut timing);
    drawn.set_frame(frame, &theme, &mut store);

    let Drawn { layer, pressed, one_shots, .. } = &mut *drawn;
    let tileset_index = |cell| match one_shots.get(&cell) {
        Some(&index) => Some(index),
        None => board.look(cell, pressed).map(TileLook::layer),
    };
    let depth = 0.0;
    layer.show(&viewport, depth, &mut store, tileset_index);
}
