//! Patches of drawings, each with its right answer.

use crate::rules::Grid;
use crate::screenshot::drawing::{Fonts, GameSkin, Random, Scene, TileContent, clutter};
use crate::screenshot::network::{self, FLAG, NO_SYMBOL, NOT_A_TILE, OTHER_SYMBOL};
use crate::screenshot::pixels::Area;

/// A lattice that has been found may be out by this share of a tile, and its tiles too large or small by this.
const MOST_SHIFT: f32 = 0.13;
const MOST_STRETCH: f32 = 0.04;

pub(super) struct Example {
    pub input: Vec<f32>,
    pub class: usize,
}

/// A random thing for a tile to show in a training picture. Low numbers are commoner than high ones.
fn any_tile(rng: &mut Random) -> TileContent {
    match rng.below(20) {
        0..=2 => TileContent::Hidden,
        3 | 4 => TileContent::Open(0),
        5..=7 => TileContent::Flag,
        8 => TileContent::Mine,
        9 => rng.one_of(&[TileContent::Mine, TileContent::Question]),
        _ => TileContent::Open(rng.one_of(&[1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8])),
    }
}

/// The class that the network should give a tile with this `content`, in a game drawn in the style `skin`.
fn class_of(content: TileContent, skin: &GameSkin) -> usize {
    match content {
        TileContent::Open(0) if !skin.prints_zero => NO_SYMBOL,
        TileContent::Open(number) => number.into(),
        TileContent::Hidden => NO_SYMBOL,
        TileContent::Flag => FLAG,
        TileContent::Mine | TileContent::Question => OTHER_SYMBOL,
    }
}

/// The network's input for a square of the drawn board, `side` tiles wide, whose corner is `place` tiles from
/// the board's. Its position and size are put out a little at random, as a fitted grid's would be.
fn patch(scene: &Scene, place: [f32; 2], side: f32, rng: &mut Random) -> Vec<f32> {
    let mut wobble = |most: f32| rng.between(-most, most) * rng.between(0.3, 1.0);
    let size = scene.tile_size.map(|tile_size| tile_size * side * (1.0 + wobble(MOST_STRETCH)));
    let corner =
        [0, 1].map(|axis| scene.corner[axis] + (place[axis] + wobble(MOST_SHIFT)) * scene.tile_size[axis]);
    network::input_features(&scene.picture, Area { corner, size })
}

/// The network's input for a square that is not one tile: it is about half a tile off the tile at `[x, y]`,
/// or spans four tiles.
fn misaligned_patch(scene: &Scene, [x, y]: [f32; 2], rng: &mut Random) -> Vec<f32> {
    let half = rng.between(0.4, 0.6);
    let (place, side) =
        rng.one_of(&[([x + half, y], 1.0), ([x, y + half], 1.0), ([x + half, y + half], 1.0), ([x, y], 2.0)]);
    patch(scene, place, side, rng)
}

/// Draws one small random board in a random style, and gives training examples from it. Most are its tiles.
/// The rest teach what is no tile: squares that straddle tiles, and one scrap of the clutter around a board.
pub(super) fn examples(seed: u64, fonts: &Fonts) -> Vec<Example> {
    let rng = &mut Random::new(seed);
    let skin = GameSkin::random(fonts, rng);
    let grid = Grid::new(5, 4).unwrap();
    // Much of a real board is hidden tiles, or blank ones, with only more of the same around them.
    let same_on_every_tile = rng
        .chance(0.12)
        .then(|| rng.one_of(&[TileContent::Hidden, TileContent::Hidden, TileContent::Open(0)]));
    let tiles: Vec<_> = grid.cells().map(|_| same_on_every_tile.unwrap_or_else(|| any_tile(rng))).collect();
    let tile_size =
        (skin.natural_tile_size() * (1.0 + rng.with_chance_or_zero(0.6, -0.5..0.4))).max(skin.min_tile_size);
    let scene = Scene::draw_obstructed(&skin, grid, &tiles, tile_size, rng);

    let mut all = Vec::new();
    for (cell, &content) in grid.cells().zip(&tiles) {
        if same_on_every_tile.is_some() && rng.chance(0.6) {
            continue;
        }
        let place = [cell.x, cell.y].map(f32::from);
        let class = class_of(content, &skin);
        let side_in_tiles = 1.0;
        all.push(Example { input: patch(&scene, place, side_in_tiles, rng), class });

        // A square that is shifted off its tile is an example of no tile. Skip it if the tile has no symbol
        // and the game draws no lines, since the shift could not be seen.
        let would_show_a_shift = !skin.has_no_tile_borders() || class != NO_SYMBOL;
        let is_inside = cell.x + 1 < grid.width() && cell.y + 1 < grid.height();
        if would_show_a_shift && is_inside && rng.chance(0.35) {
            all.push(Example { input: misaligned_patch(&scene, place, rng), class: NOT_A_TILE });
        }
    }
    let scrap = Area { corner: [3.0; 2], size: [26.0; 2] };
    all.push(Example { input: network::input_features(&clutter(fonts, rng), scrap), class: NOT_A_TILE });
    all
}
