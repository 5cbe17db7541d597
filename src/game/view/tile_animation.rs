//! Plays a theme's animations on the board.
//!
//! An animation that repeats changes its own layer of the tileset, so it costs the same on any number of
//! tiles. One that plays once starts at its own time on each tile, which uses an extra layer until it ends.

use std::time::Duration;

use bevy::platform::collections::{HashMap, HashSet};

use super::Viewport;
use super::tileset::{TileLook, TilesetLayer, TilesetStyle};
use crate::game::assets::{Animations, Moment, Theme};
use crate::game::runtime::Alarm;
use crate::rules::Cell;

/// WebGL2 promises a texture no more layers than this.
const MOST_LAYERS: usize = 256;

/// Which tiles are in sight, and when they changed.
#[derive(Default)]
pub(super) struct TileAnimation {
    /// The view in which `in_sight` was found, or `None` if it is out of date.
    viewport: Option<Viewport>,
    in_sight: HashMap<Cell, TileLook>,
    /// Every value in `in_sight`.
    looks_in_sight: HashSet<TileLook>,
    /// When each tile that is playing a one-shot (an animation that plays once) got its face.
    started: HashMap<Cell, Duration>,
}

/// What to draw at one moment.
#[derive(Default)]
pub(super) struct BoardFrame {
    /// The tileset's layers: first one for each [`TileLook`], and then those for one-shots.
    pub layers: Vec<TilesetLayer>,
    /// The index in `layers` for each tile that is playing an animation once.
    pub one_shots: HashMap<Cell, usize>,
}

impl BoardFrame {
    /// The frame in which nothing moves.
    pub fn still(style: TilesetStyle, theme: &Theme) -> Self {
        let layers = style.looks().into_iter().map(|look| look.still(style.animations(theme))).collect();
        Self { layers, one_shots: HashMap::new() }
    }

    /// Has `cell` show `layer`, which is added to the tileset if it is not there. If the tileset is full,
    /// the cell shows the end of its animation instead.
    fn add_one_shot(&mut self, cell: Cell, layer: TilesetLayer) {
        if let Some(index) = self.layers.iter().position(|&other| other == layer) {
            self.one_shots.insert(cell, index);
        } else if self.layers.len() < MOST_LAYERS {
            self.one_shots.insert(cell, self.layers.len());
            self.layers.push(layer);
        }
    }
}

impl TileAnimation {
    /// Notes that some tiles may look different now.
    pub fn tiles_changed(&mut self) {
        self.viewport = None;
    }

    /// Finds what each tile in sight looks like, unless neither the tiles nor the view have changed. A tile
    /// that was in sight with another face starts its animation `now`.
    pub fn watch(&mut self, viewport: &Viewport, now: Duration, look_of: impl Fn(Cell) -> Option<TileLook>) {
        if self.viewport == Some(*viewport) {
            return;
        }
        self.viewport = Some(*viewport);
        let before = std::mem::take(&mut self.in_sight);
        self.looks_in_sight.clear();
        for cell in viewport.cells_in_sight() {
            let Some(look) = look_of(cell) else { continue };
            if before.get(&cell).is_some_and(|old| old.face != look.face) {
                self.started.insert(cell, now);
            }
            self.in_sight.insert(cell, look);
            self.looks_in_sight.insert(look);
        }
    }

    /// What to draw `now`. It sets the `alarm` for when a tile in sight next changes.
    pub fn frame(
        &mut self,
        style: TilesetStyle,
        theme: &Theme,
        now: Duration,
        alarm: &mut Alarm,
    ) -> BoardFrame {
        let animations = style.animations(theme);
        let mut layer_at = |look: TileLook, age: Duration| {
            let (frame, wait) = animations.frame_at(look.face, Moment { now, age });
            if let Some(wait) = wait {
                alarm.within(wait);
            }
            TilesetLayer { frame, is_dimmed: look.is_dimmed }
        };
        let mut board = BoardFrame::still(style, theme);
        for &look in &self.looks_in_sight {
            // At this age, only animations that repeat are still playing.
            board.layers[look.layer()] = layer_at(look, Duration::MAX);
        }
        self.forget_finished(animations, now);
        for (cell, &start) in &self.started {
            board.add_one_shot(*cell, layer_at(self.in_sight[cell], now.saturating_sub(start)));
        }
        board
    }

    /// Forgets the start of each tile that has no one-shot left to play, or is no longer in sight.
    fn forget_finished(&mut self, animations: &Animations, now: Duration) {
        self.started.retain(|cell, start| match self.in_sight.get(cell) {
            Some(look) => now < *start + animations.one_shot_length(look.face),
            None => false,
        });
    }
}
