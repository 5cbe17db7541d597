//! No tile opens by accident, the board shows what its log says, and the focus is in sight.

use std::collections::HashMap;

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::sprite_render::{TilemapChunk, TilemapChunkTileData};

use super::Verdict;
use super::act::Act;
use crate::game::GameState;
use crate::game::board::Counts;
use crate::game::tests::driver::{BoardApp, Driver};
use crate::game::ui::{Control, Screen, WindowLayout, bounds};
use crate::game::view::Wave;
use crate::replay::Playback;
use crate::rules::{Face, Game, Layout, TileKind};

/// The side of a chunk of the tilemap. A larger board is not all drawn at once.
const CHUNK: i32 = 64;

/// How many tiles each game had open when it was last seen.
#[derive(Default)]
pub(super) struct OpenTiles(HashMap<u64, u32>);

impl OpenTiles {
    /// Notes how many the game on the board has now. Gives how many it had before, and that.
    pub fn note(&mut self, game: &Driver) -> (Option<u32>, u32) {
        let counts = game.world().resource::<Counts>();
        let opened = counts.opened + counts.exploded;
        (self.0.insert(game.session().id(), opened), opened)
    }

    pub fn check(&mut self, game: &Driver, act: &Act) -> Verdict {
        let (before, opened) = self.note(game);
        let if_fresh = game.session().details().ranked.then_some(0);
        match before.or(if_fresh) {
            Some(before) if before != opened && game.activity().takes_moves && !act.may_move => {
                Err(format!("{before} open tiles became {opened}"))
            }
            _ => Ok(()),
        }
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }
}

pub(super) fn assert_focus_is_visible(game: &Driver) {
    let world = game.world();
    let focus = world.entity(world.resource::<InputFocus>().get().unwrap());
    let layout = world.resource::<WindowLayout>();
    let rect = bounds(focus.get().unwrap(), focus.get().unwrap());
    let across = Rect::new(0.0, f32::MIN, layout.size.x * layout.scale, f32::MAX);
    assert!(!rect.intersect(across).is_empty(), "the focus is at {rect:?}");

    let is_dialog = |entity| {
        world.get::<AccessibilityNode>(entity).is_some_and(|node| node.role() == accesskit::Role::Dialog)
    };
    let mut upward =
        std::iter::successors(Some(focus.id()), |&entity| Some(world.get::<ChildOf>(entity)?.parent()));
    assert_eq!(upward.any(is_dialog), game.screen() != Screen::MAIN, "{:?}", focus.get::<Control>());
}

/// The entities, the picture and the counter all agree with a headless run of the log.
pub(super) fn assert_board_follows_its_log(game: &mut Driver) {
    let session = game.session().clone();
    if session.has_unknown_mines() || game.state() == GameState::Dealing {
        return;
    }
    let grid = session.grid();
    let layout = session.layout().cloned().unwrap_or_else(|| Layout::empty(grid).into());
    let headless = Playback::after(&layout, session.events()).game;
    if session.awaits_mines() {
        assert_eq!(game.tiles(), grid.cells().map(|cell| headless.tile(cell)).collect::<Vec<_>>());
        return;
    }
    game.assert_matches(&headless);
    let mines_left = headless.tile_counts().mines_left().to_string();
    assert!(game.text().lines().any(|line| line == mines_left), "no counter");

    assert_picture_shows(game, &headless);
}

/// Every tile, and every copy of one, is drawn in its place with the sprite that `headless` calls for.
fn assert_picture_shows(game: &mut Driver, headless: &Game) {
    let viewport = game.viewport();
    if viewport.geometry().places().size().max_element() > CHUNK || viewport.is_overview() {
        return;
    }
    let mut drawn = sprites_by_corner(game);
    if !game.state().is_paused() {
        for cell in headless.grid().cells().filter(|&cell| headless.tile(cell).kind != TileKind::Hole) {
            let is_waiting = game.world().resource::<Wave>().is_yet_to_reach(cell);
            let outcome = if is_waiting { None } else { headless.outcome() };
            let wanted = Face::NAMES[Face::of(headless.tile(cell), outcome).index()];
            for place in viewport.places_of(cell) {
                let sprite = drawn.remove(&viewport.place_rect(place).min.round().as_ivec2());
                assert!(
                    [Some(wanted), Some("pressed")].contains(&sprite),
                    "{sprite:?} at {cell}, not {wanted}"
                );
            }
        }
    }
    assert!(drawn.is_empty(), "these belong to no tile: {drawn:?}");
}

/// The name of each sprite in the board's tilemaps, by the pixel of its top left corner.
fn sprites_by_corner(game: &mut Driver) -> HashMap<IVec2, &'static str> {
    // The dimmed numbers come after the others.
    let names = [&Face::NAMES[..], &Face::NAMES[1..=8]].concat();
    let mut sprites = HashMap::new();
    let mut chunks = game.world_mut().query::<(&TilemapChunk, &TilemapChunkTileData, &Transform)>();
    for (chunk, data, transform) in chunks.iter(game.world()) {
        // Overlays, such as the odds, are nearer the camera.
        if transform.translation.z != 0.0 {
            continue;
        }
        let step = transform.scale.truncate();
        let middle = Vec2::new(transform.translation.x, -transform.translation.y);
        let top_left = middle - chunk.chunk_size.as_vec2() * step / 2.0;
        // A chunk's first row is its bottom one.
        for (row, tiles) in data.chunks(chunk.chunk_size.x as usize).rev().enumerate() {
            for (column, tile) in tiles.iter().enumerate() {
                let Some(tile) = tile else { continue };
                let corner = top_left + Vec2::new(column as f32, row as f32) * step;
                sprites.insert(corner.round().as_ivec2(), names[usize::from(tile.tileset_index)]);
            }
        }
    }
    sprites
}
