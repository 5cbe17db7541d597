//! The end of a game spreads over the board from the move that caused it.
//!
//! A loss shows the mines, and a win flags them. Each keeps its old look until the wave reaches it. Only the
//! drawing waits: the game is over at once, and takes any input.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Viewport;
use super::motion::Motion;
use crate::game::board::{BoardChanged, Tiles};
use crate::game::runtime::{Alarm, Phase, WallClock};
use crate::rules::{Cell, Face, Outcome};

// These were chosen by eye.
/// The wave takes this long to pass a tile, unless it has to be faster to cross the view in time.
const SLOWEST_SECONDS_A_TILE: f32 = 0.075;
/// The longest that a wave takes to cross the view, whatever the size of the board.
const LOSS_CROSSES_IN: f32 = 1.0;
const WIN_CROSSES_IN: f32 = 0.7;
/// A mine goes off up to this many tiles' time late, so that those at one distance do not go off together.
const LONGEST_FUSE: f32 = 2.0;
/// How long the wave's effect on a tile lasts, after it has reached that tile.
pub(super) const WAKE: Duration = Duration::from_millis(380);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wave>().add_systems(Update, (start, advance).chain().in_set(Phase::Offer));
}

#[derive(Resource, Default)]
pub(crate) struct Wave {
    front: Option<Front>,
    /// The tiles in view that the end of the game changes, each with when the wave reaches it.
    waiting: HashMap<Cell, Duration>,
    /// Those that it has reached in this frame.
    reached: Vec<Cell>,
}

/// Where a wave began, and how it moves.
#[derive(Clone, Copy)]
pub(super) struct Front {
    pub outcome: Outcome,
    origin: Cell,
    began: Duration,
    seconds_a_tile: f32,
    /// When it has left the view, with its wake.
    ends: Duration,
}

impl Wave {
    /// Whether `cell` is still to be drawn as it was before the game ended.
    pub fn is_yet_to_reach(&self, cell: Cell) -> bool {
        self.waiting.contains_key(&cell)
    }

    /// The tiles that show the end of the game from this frame on.
    pub(super) fn reached(&self) -> &[Cell] {
        &self.reached
    }

    /// `None` unless a wave is under way.
    pub(super) fn front(&self) -> Option<Front> {
        self.front
    }
}

impl Front {
    fn new(outcome: Outcome, origin: Cell, viewport: &Viewport, now: Duration) -> Self {
        let crosses_in = if outcome == Outcome::Won { WIN_CROSSES_IN } else { LOSS_CROSSES_IN };
        let distances = viewport.cells_in_sight().map(|cell| viewport.geometry().distance(origin, cell));
        let furthest = distances.fold(0.0, f32::max) + LONGEST_FUSE;
        let seconds_a_tile = (crosses_in / furthest).min(SLOWEST_SECONDS_A_TILE);
        let ends = now + Duration::from_secs_f32(furthest * seconds_a_tile) + WAKE;
        Self { outcome, origin, began: now, seconds_a_tile, ends }
    }

    /// When the wave reaches `cell`.
    pub fn arrival(self, cell: Cell, viewport: &Viewport) -> Duration {
        let mut tiles = viewport.geometry().distance(self.origin, cell);
        if self.outcome == Outcome::Lost {
            tiles += LONGEST_FUSE * scatter(viewport.grid.index(cell));
        }
        self.began + Duration::from_secs_f32(tiles * self.seconds_a_tile)
    }
}

/// A number from 0 to 1 that is far from those of nearby indices, as multiples of the golden ratio are.
fn scatter(index: usize) -> f32 {
    (index as f64 * 1.618_033_988_749_895).fract() as f32
}

/// The mine among the cells that a move `opened`, if it hit one.
pub(super) fn mine_hit(opened: &[Cell], tiles: &Tiles) -> Option<Cell> {
    // A chord opens at most eight cells itself, and they come first.
    opened.iter().copied().take(8).find(|&cell| tiles.state(cell).mine)
}

/// The board, as far as it is in view.
#[derive(SystemParam)]
struct Board<'w, 's> {
    tiles: Tiles<'w, 's>,
    viewport: Res<'w, Viewport>,
}

impl Board<'_, '_> {
    fn wave(&self, outcome: Outcome, origin: Cell, now: Duration) -> Wave {
        let front = Front::new(outcome, origin, &self.viewport, now);
        let mut waiting = HashMap::new();
        for cell in self.viewport.cells_in_sight() {
            let tile = self.tiles.state(cell);
            if Face::of(tile, Some(outcome)) != Face::of(tile, None) {
                waiting.insert(cell, front.arrival(cell, &self.viewport));
            }
        }
        Wave { front: Some(front), waiting, reached: Vec::new() }
    }
}

/// Starts a wave when a move ends the game, unless the player wants less motion or the board is zoomed far out.
/// A new board or an undo stops it.
fn start(
    mut changes: MessageReader<BoardChanged>,
    board: Board,
    motion: Motion,
    clock: Res<WallClock>,
    mut wave: ResMut<Wave>,
) {
    let mut last_move = None;
    let mut outcome = None;
    for change in changes.read() {
        match change {
            BoardChanged::Replaced | BoardChanged::Rewound | BoardChanged::Undone(_) => {
                *wave = Wave::default();
                outcome = None;
            }
            BoardChanged::Opened { by, cells } => last_move = Some((by.cell(), cells)),
            BoardChanged::Ended(ended) => outcome = Some(*ended),
            BoardChanged::Marked(_) | BoardChanged::Edited(_) | BoardChanged::Failed(_) => {}
        }
    }
    if let Some(outcome) = outcome
        && let Some((played, cells)) = last_move
        && motion.is_wanted()
        && !board.viewport.is_overview()
    {
        let origin = mine_hit(cells, &board.tiles).unwrap_or(played);
        *wave = board.wave(outcome, origin, clock.now);
    }
}

/// Finds the tiles that the wave has reached since the last frame, and keeps frames coming until it is over.
fn advance(clock: Res<WallClock>, mut wave: ResMut<Wave>, mut alarm: ResMut<Alarm>) {
    let Wave { front, waiting, reached } = &mut *wave;
    reached.clear();
    let Some(Front { ends, .. }) = *front else { return };
    reached.extend(waiting.extract_if(|_, arrival| *arrival <= clock.now).map(|(cell, _)| cell));
    if clock.now >= ends {
        *front = None;
    } else {
        alarm.now();
    }
}
