//! The pixels that the tilemaps draw, on every kind of board.

use std::time::Duration;

use bevy::prelude::*;
use bevy::sprite_render::{TilemapChunk, TilemapChunkTileData};

use super::driver::{BoardApp, Driver};
use crate::formats::Document;
use crate::game::assets::samples::{Colour, gif, strip};
use crate::game::runtime::{Launch, Prefs, WallClock};
use crate::game::view::Viewport;
use crate::rules::{BoardKind, Cell, Grid, Layout, Move, TileKind, Tiling};

const RED: Colour = [255, 0, 0, 255];
const GREEN: Colour = [0, 255, 0, 255];
const BLUE: Colour = [0, 0, 255, 255];
const WHITE: Colour = [255; 4];

const HEXAGONS: BoardKind = BoardKind { tiling: Tiling::Hex, wrap: false };
const MINE: Cell = Cell::new(2, 2);
const HOLE: Cell = Cell::new(4, 1);
const SILENT: Cell = Cell::new(0, 3);
const FLAGGED: Cell = Cell::new(0, 0);

/// A game on a board `width` by 4 of this `kind`, whose theme has a plain colour for each sprite in use, and
/// these `files`.
fn playing(kind: BoardKind, width: u64, files: &[(&str, Vec<u8>)]) -> (Driver, tempfile::TempDir) {
    let assets = tempfile::tempdir().unwrap();
    let folder = assets.path().join("themes/plain");
    std::fs::create_dir_all(&folder).unwrap();
    let plain = [("hidden.png", BLUE), ("flag.png", RED), ("silent.png", GREEN)];
    for (name, bytes) in plain.map(|(name, colour)| (name, strip(4, &[colour]))).iter().chain(files) {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let grid = Grid::new(width, 4).unwrap().with_kind(kind).unwrap();
    let layout = Layout::from_fn(grid, |cell| cell == MINE).with_tile_kinds(|cell| match cell {
        HOLE => TileKind::Hole,
        SILENT => TileKind::Silent,
        _ => TileKind::Ordinary,
    });
    let mut game = Driver::launch(Launch {
        assets: Some(assets.path().into()),
        theme: Some("plain".into()),
        documents: vec![Document::Layout(layout)],
        ..default()
    });
    game.finish_work();
    (game, assets)
}

/// What one tilemap draws at a pixel.
#[derive(Debug, PartialEq)]
struct Painted {
    colour: Colour,
    is_faded: bool,
}

/// For each of `pixels`, what every tilemap at `depth` draws there, worked out as the shader does.
fn painted(game: &mut Driver, depth: f32, pixels: &[Vec2]) -> Vec<Vec<Painted>> {
    let mut chunks = game.world_mut().query::<(&TilemapChunk, &TilemapChunkTileData, &Transform)>();
    let images = game.world().resource::<Assets<Image>>();
    let mut all: Vec<_> = pixels.iter().map(|_| Vec::new()).collect();
    for (chunk, tiles, transform) in chunks.iter(game.world()).filter(|(.., at)| at.translation.z == depth) {
        let tileset = images.get(&chunk.tileset).unwrap();
        let size = chunk.chunk_size.as_vec2();
        let middle = transform.translation.xy() * Vec2::new(1.0, -1.0);
        for (pixel, painted) in pixels.iter().zip(&mut all) {
            let in_cells = (*pixel - middle) / transform.scale.xy() + size / 2.0;
            if in_cells.min_element() < 0.0 || in_cells.cmpge(size).any() {
                continue;
            }
            let row_from_bottom = chunk.chunk_size.y - 1 - in_cells.y as u32;
            let index = row_from_bottom * chunk.chunk_size.x + in_cells.x as u32;
            let Some(tile) = tiles[index as usize] else { continue };
            let texel = (in_cells.fract() * tileset.size_f32()).as_uvec2().extend(tile.tileset_index.into());
            let colour: Colour = tileset.pixel_bytes(texel).unwrap().try_into().unwrap();
            if colour[3] > 0 {
                painted.push(Painted { colour, is_faded: !tile.color.is_fully_opaque() });
            }
        }
    }
    all
}

fn colour_at_middle(game: &mut Driver, cell: Cell) -> Colour {
    let middle = game.viewport().cell_rect(cell).center();
    painted(game, 0.0, &[middle])[0][0].colour
}

/// Checks that each pixel in view is drawn once, as the tile that a click there would hit, or not at all.
fn assert_drawn_as_picked(game: &mut Driver) {
    let viewport = game.viewport();
    let area = viewport.board_rect().inflate(2.0).intersect(viewport.area).as_urect();
    let rows = area.min.y + 1..area.max.y;
    let pixels: Vec<_> =
        rows.flat_map(|y| (area.min.x + 1..area.max.x).map(move |x| uvec2(x, y).as_vec2() + 0.5)).collect();
    assert!(!pixels.is_empty());
    for (&pixel, painted) in pixels.iter().zip(painted(game, 0.0, &pixels)) {
        let colour = match viewport.cell_at(pixel) {
            None | Some(HOLE) => None,
            Some(FLAGGED) => Some(RED),
            Some(SILENT) => Some(GREEN),
            Some(_) => Some(BLUE),
        };
        let is_faded = viewport.place_at(pixel).is_some_and(|place| viewport.geometry().is_copy(place));
        let expected = Vec::from_iter(colour.map(|colour| Painted { colour, is_faded }));
        assert_eq!(painted, expected, "at {pixel} on {:?}", viewport.grid);
    }
}

#[test]
fn each_pixel_shows_the_tile_that_a_click_there_hits() {
    for kind in BoardKind::ALL {
        let (mut game, _assets) = playing(kind, 13, &[]);
        game.request([Move::Flag(FLAGGED).into(), Move::Open(SILENT).into()]);
        for (width, height, is_turned) in [(641.0, 480.0, false), (360.0, 640.0, true)] {
            game.resize(width, height, 1.0);
            game.settle();
            assert_eq!(game.viewport().is_turned(), is_turned);
            assert_drawn_as_picked(&mut game);
            game.world_mut().resource_mut::<Viewport>().roll(1, 1);
            game.update();
            assert_drawn_as_picked(&mut game);
        }
    }
}

#[test]
fn chunks_meet_exactly_and_a_move_repaints_a_copy_in_another_chunk() {
    let (mut game, _assets) = playing(BoardKind { tiling: Tiling::Hex, wrap: true }, 63, &[]);
    game.resize(1600.0, 480.0, 1.0);
    game.settle();
    assert!(!game.viewport().overflows().any());
    game.request([Move::Flag(FLAGGED).into(), Move::Open(SILENT).into()]);
    game.settle();
    assert_drawn_as_picked(&mut game);
}

#[test]
fn an_animated_hexagonal_ground_plays_on_hexagons_and_not_on_squares() {
    let files = [("hex_hidden.gif", gif(8, &[(GREEN, 1000), (WHITE, 1000)], true))];
    for (kind, expected) in [(HEXAGONS, [GREEN, WHITE]), (BoardKind::PLAIN, [BLUE, BLUE])] {
        let (mut game, _assets) = playing(kind, 5, &files);
        game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(false);
        let seen = [60_200, 61_200].map(|ms| {
            game.world_mut().resource_mut::<WallClock>().now = Duration::from_millis(ms);
            game.update();
            colour_at_middle(&mut game, MINE)
        });
        assert_eq!(seen, expected);
    }
}

#[test]
fn a_label_of_the_odds_lies_on_its_own_hexagon() {
    let (mut game, _assets) = playing(HEXAGONS, 5, &[]);
    let number = Cell::new(1, 2);
    game.request([Move::Open(number).into()]);
    game.finish_work().type_in("o").await_text("All others");
    let viewport = game.viewport();
    let cells: Vec<_> = viewport.grid.cells().collect();
    let middles: Vec<_> = cells.iter().map(|&cell| viewport.cell_rect(cell).center()).collect();
    for (&cell, labels) in cells.iter().zip(painted(&mut game, 1.0, &middles)) {
        assert_eq!(labels.len(), usize::from(viewport.grid.touches(cell, number)), "{cell:?}");
    }
}

#[test]
fn the_workshop_shows_the_hexagonal_grounds_and_keeps_hexagons_when_it_starts_over() {
    let mut game = Driver::launch(Launch { workshop: true, ..default() });
    game.resize(1280.0, 800.0, 1.0);
    game.finish_work().assert_shows("hex_hidden.png");
    game.press("Hexagons").finish_work().linger().press("Start over");
    assert_eq!(game.finish_work().session().grid().kind(), HEXAGONS);
    game.linger().press("Squares");
    assert_eq!(game.finish_work().session().grid().kind(), BoardKind::PLAIN);
}
