//! Patches of drawings, each with its right answer.

use crate::rules::Grid;
use crate::screenshot::drawing::{Dice, Fonts, Look, Scene, Shows, clutter};
use crate::screenshot::network::{self, FLAG, OTHER, PLAIN, SIGN};
use crate::screenshot::pixels::Area;

/// A lattice that has been found may be out by this share of a tile, and its tiles too large or small by this.
const MOST_SHIFT: f32 = 0.13;
const MOST_STRETCH: f32 = 0.04;

pub(super) struct Example {
    pub input: Vec<f32>,
    pub class: usize,
}

/// A random thing for a tile to show in a training picture. Low numbers are commoner than high ones.
fn any_tile(dice: &mut Dice) -> Shows {
    match dice.below(20) {
        0..=2 => Shows::Hidden,
        3 | 4 => Shows::Open(0),
        5..=7 => Shows::Flag,
        8 => Shows::Mine,
        9 => dice.one_of(&[Shows::Mine, Shows::Question]),
        _ => Shows::Open(dice.one_of(&[1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8])),
    }
}

/// The class that the network should give a tile which `shows` this, in a game drawn in the style `look`.
fn class_of(shows: Shows, look: &Look) -> usize {
    match shows {
        Shows::Open(0) if !look.prints_zero => PLAIN,
        Shows::Open(number) => number.into(),
        Shows::Hidden => PLAIN,
        Shows::Flag => FLAG,
        Shows::Mine | Shows::Question => SIGN,
    }
}

/// The network's input for a square of the drawn board, `side` tiles wide, whose corner is `place` tiles from
/// the board's. Its position and size are put out a little at random, as a fitted grid's would be.
fn patch(scene: &Scene, place: [f32; 2], side: f32, dice: &mut Dice) -> Vec<f32> {
    let mut wobble = |most: f32| dice.between(-most, most) * dice.between(0.3, 1.0);
    let size = scene.pitch.map(|pitch| pitch * side * (1.0 + wobble(MOST_STRETCH)));
    let corner =
        [0, 1].map(|axis| scene.corner[axis] + (place[axis] + wobble(MOST_SHIFT)) * scene.pitch[axis]);
    network::features(&scene.picture, Area { corner, size })
}

/// The network's input for a square that is not one tile: it is about half a tile off the tile at `[x, y]`,
/// or spans four tiles.
fn astray(scene: &Scene, [x, y]: [f32; 2], dice: &mut Dice) -> Vec<f32> {
    let half = dice.between(0.4, 0.6);
    let (place, side) = dice.one_of(&[
        ([x + half, y], 1.0),
        ([x, y + half], 1.0),
        ([x + half, y + half], 1.0),
        ([x, y], 2.0),
    ]);
    patch(scene, place, side, dice)
}

/// Draws one small random board in a random style, and gives training examples from it. Most are its tiles.
/// The rest teach what is no tile: squares that straddle tiles, and one scrap of the clutter around a board.
pub(super) fn examples(seed: u64, fonts: &Fonts) -> Vec<Example> {
    let dice = &mut Dice::new(seed);
    let look = Look::random(fonts, dice);
    let grid = Grid::new(5, 4).unwrap();
    // Much of a real board is hidden tiles, or blank ones, with only more of the same around them.
    let same_on_every_tile =
        dice.chance(0.12).then(|| dice.one_of(&[Shows::Hidden, Shows::Hidden, Shows::Open(0)]));
    let tiles: Vec<_> = grid.cells().map(|_| same_on_every_tile.unwrap_or_else(|| any_tile(dice))).collect();
    // A tile's size in pixels.
    let pitch = (look.natural_pitch() * (1.0 + dice.sometimes(0.6, -0.5, 0.4))).max(look.least_pitch);
    let scene = Scene::draw_obstructed(&look, grid, &tiles, pitch, dice);

    let mut all = Vec::new();
    for (cell, &shows) in grid.cells().zip(&tiles) {
        if same_on_every_tile.is_some() && dice.chance(0.6) {
            continue;
        }
        let place = [cell.x, cell.y].map(f32::from);
        let class = class_of(shows, &look);
        all.push(Example { input: patch(&scene, place, 1.0, dice), class });

        // A square that is shifted off its tile is an example of no tile (`OTHER`). Skip it if the tile has
        // no symbol (`PLAIN`) and the game draws no lines, since the shift could not be seen.
        let would_show_a_shift = !look.is_seamless() || class != PLAIN;
        let is_inside = cell.x + 1 < grid.width() && cell.y + 1 < grid.height();
        if would_show_a_shift && is_inside && dice.chance(0.35) {
            all.push(Example { input: astray(&scene, place, dice), class: OTHER });
        }
    }
    let scrap = Area { corner: [3.0; 2], size: [26.0; 2] };
    all.push(Example { input: network::features(&clutter(fonts, dice), scrap), class: OTHER });
    all
}
