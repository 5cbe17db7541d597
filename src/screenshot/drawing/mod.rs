//! Screenshots of made-up Minesweepers, with known answers. They train the network and test the reader.
//!
//! The numbers in these files are not tuned. They are ranges, wide enough to hold the games that we have seen.

mod canvas;
mod clutter;
mod dice;
mod header;
mod lettering;
mod look;
mod plates;
mod scene;
mod spoiling;
mod symbols;

pub(crate) use clutter::clutter;
pub(crate) use dice::Dice;
pub(crate) use header::printed;
pub(crate) use lettering::Fonts;
pub(crate) use look::Look;
pub(crate) use scene::Scene;
pub(crate) use spoiling::compressed;

use crate::rules::{Game, Grid, Layout, Move, PlayOptions, Position, Seen};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shows {
    Open(u8),
    Hidden,
    Flag,
    Mine,
    Question,
}

impl Shows {
    const ALL: [Self; 13] = {
        use Shows::*;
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

/// Dice that training never rolls.
fn unseen_dice(seed: u64) -> Dice {
    Dice::new(seed | 1 << 63)
}

/// The look that [`game`] has with the same seed.
pub(crate) fn look(seed: u64) -> Look {
    Look::random(&Fonts::default(), &mut unseen_dice(seed))
}

/// Makes up a half-played game from `seed`, with a random size and style of drawing. Gives its screenshot,
/// and the position that this truly shows.
pub(crate) fn game(seed: u64) -> (Scene, Position) {
    let dice = &mut unseen_dice(seed);
    let look = Look::random(&Fonts::default(), dice);
    let custom = (6 + dice.below(20) as u64, 6 + dice.below(14) as u64);
    let (width, height) = dice.one_of(&[(9, 9), (16, 16), (30, 16), custom]);
    let grid = Grid::new(width, height).unwrap();
    let position = half_played(grid, dice);
    let shows = |seen: &Seen| match *seen {
        Seen::Open(number) => Shows::Open(number),
        Seen::Flagged => Shows::Flag,
        Seen::Hidden => Shows::Hidden,
    };
    let tiles: Vec<_> = position.cells().iter().map(shows).collect();
    let pitch = 12.0 + (1100.0 / width as f32).min(70.0) * dice.between(0.0, 1.0).powi(2);
    (Scene::draw_obstructed(&look, grid, &tiles, pitch.max(look.least_pitch), dice), position)
}

/// The position of a random game that is stopped part of the way through. Its player opens safe tiles beside
/// numbers, and in most games flags mines, with now and then a wrong flag.
fn half_played(grid: Grid, dice: &mut Dice) -> Position {
    const FEWEST_LEFT_TO_OPEN: u32 = 12;
    let density = dice.between(0.11, 0.22);
    let start = grid.cell(dice.below(grid.area()));
    let mines =
        grid.cells().map(|cell| dice.chance(density.into()) && !grid.is_or_touches(cell, start)).collect();
    let layout = Layout::from_mine_mask(grid, mines);
    let places_flags = dice.chance(0.8);
    let mut game = Game::new(&layout);
    game.play(Move::Open(start), PlayOptions::default());
    for _ in 0..dice.below(4 * grid.area()) {
        let cell = grid.cell(dice.below(grid.area()));
        let is_by_a_number = grid.neighbours(cell).any(|near| game.tile(near).seen().number().is_some());
        let is_nearly_won = game.tally().opened + FEWEST_LEFT_TO_OPEN >= game.tally().safe;
        if game.tile(cell).seen() != Seen::Hidden || !is_by_a_number || is_nearly_won {
            continue;
        }
        if !layout.is_mine(cell) && !dice.chance(0.005) {
            game.play(Move::Open(cell), PlayOptions::default());
        } else if places_flags {
            game.play(Move::Flag(cell), PlayOptions::default());
        }
    }
    game.position()
}
