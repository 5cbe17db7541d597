//! Screenshots of made-up Minesweepers, with known answers. They train the network and test the reader.
//!
//! The numbers in these files are not tuned. They are ranges, wide enough to hold the games that we have seen.

mod backgrounds;
mod canvas;
mod clutter;
mod digit_style;
mod header;
mod random;
mod scene;
mod skin;
mod spoiling;
mod symbols;

pub(crate) use clutter::clutter;
pub(crate) use digit_style::Fonts;
pub(crate) use header::printed;
pub(crate) use random::Random;
pub(crate) use scene::Scene;
pub(crate) use skin::GameSkin;
pub(crate) use spoiling::compressed;

use crate::rules::{Game, Grid, Layout, Move, PlayOptions, Position, Seen};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TileContent {
    Open(u8),
    Hidden,
    Flag,
    Mine,
    Question,
}

impl TileContent {
    const ALL: [Self; 13] = {
        use TileContent::*;
        [
            Open(0),
            Open(1),
            Open(2),
            Open(3),
            Open(4),
            Open(5),
            Open(6),
            Open(7),
            Open(8),
            Hidden,
            Flag,
            Mine,
            Question,
        ]
    };
}

/// A generator whose seed training never uses.
fn test_only_rng(seed: u64) -> Random {
    Random::new(seed | 1 << 63)
}

/// The look that [`game`] has with the same seed.
pub(crate) fn skin(seed: u64) -> GameSkin {
    GameSkin::random(&Fonts::default(), &mut test_only_rng(seed))
}

/// Makes up a half-played game from `seed`, with a random size and style of drawing. Gives its screenshot,
/// and the position that this truly shows.
pub(crate) fn game(seed: u64) -> (Scene, Position) {
    let rng = &mut test_only_rng(seed);
    let skin = GameSkin::random(&Fonts::default(), rng);
    let custom = (6 + rng.below(20) as u64, 6 + rng.below(14) as u64);
    let (width, height) = rng.one_of(&[(9, 9), (16, 16), (30, 16), custom]);
    let grid = Grid::new(width, height).unwrap();
    let position = half_played(grid, rng);
    let content = |seen: &Seen| match *seen {
        Seen::Open(number) => TileContent::Open(number),
        Seen::Flagged => TileContent::Flag,
        Seen::Hidden => TileContent::Hidden,
        Seen::Silent | Seen::Hole => unreachable!("only plain boards are drawn"),
    };
    let tiles: Vec<_> = position.cells().iter().map(content).collect();
    let tile_size = 12.0 + (1100.0 / width as f32).min(70.0) * rng.between(0.0, 1.0).powi(2);
    (Scene::draw_obstructed(&skin, grid, &tiles, tile_size.max(skin.min_tile_size), rng), position)
}

/// The position of a random game that is stopped part of the way through. Its player opens safe tiles beside
/// numbers, and in most games flags mines, with now and then a wrong flag.
fn half_played(grid: Grid, rng: &mut Random) -> Position {
    const FEWEST_LEFT_TO_OPEN: u32 = 12;
    let density = rng.between(0.11, 0.22);
    let start = grid.cell(rng.below(grid.area()));
    let mines =
        grid.cells().map(|cell| rng.chance(density.into()) && !grid.is_or_touches(cell, start)).collect();
    let layout = Layout::from_mine_mask(grid, mines);
    let places_flags = rng.chance(0.8);
    let mut game = Game::new(&layout);
    game.play(Move::Open(start), PlayOptions::default());
    for _ in 0..rng.below(4 * grid.area()) {
        let cell = grid.cell(rng.below(grid.area()));
        let is_by_a_number = grid.neighbours(cell).any(|near| game.tile(near).seen().number().is_some());
        let is_nearly_won = game.tile_counts().opened + FEWEST_LEFT_TO_OPEN >= game.tile_counts().safe;
        if game.tile(cell).seen() != Seen::Hidden || !is_by_a_number || is_nearly_won {
            continue;
        }
        if !layout.is_mine(cell) && !rng.chance(0.005) {
            game.play(Move::Open(cell), PlayOptions::default());
        } else if places_flags {
            game.play(Move::Flag(cell), PlayOptions::default());
        }
    }
    game.position()
}
