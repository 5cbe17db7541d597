//! No tile opens by accident, the board shows what its log says, and the focus is in sight.

use std::collections::HashMap;

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::Verdict;
use super::act::Act;
use crate::game::GameState;
use crate::game::board::Counts;
use crate::game::tests::driver::{BoardApp, Driver};
use crate::game::tests::mouse::drawn;
use crate::game::ui::{Control, Screen, WindowLayout, bounds};
use crate::replay::Playback;
use crate::rules::{Face, Layout};

/// The side of a chunk of the tilemap. A larger board is not all drawn at once.
const CHUNK: u16 = 64;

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

    if grid.width() > CHUNK || grid.height() > CHUNK || game.viewport().is_overview() {
        return;
    }
    let drawn = drawn(game).concat();
    assert_eq!(drawn.len(), if game.state().is_paused() { 0 } else { grid.area() });
    let mut cells: Vec<_> = grid.cells().collect();
    if game.viewport().is_turned() {
        cells.sort_by_key(|cell| (cell.x, cell.y));
    }
    for (name, cell) in drawn.into_iter().zip(cells).filter(|&(name, _)| name != "pressed") {
        assert_eq!(name, Face::NAMES[Face::of(headless.tile(cell), headless.outcome()).index()]);
    }
}
