//! How a loss and a win spread over the board.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkTileData;

use super::driver::{BoardApp, Driver};
use super::mouse::drawn;
use crate::game::runtime::{Launch, Prefs};
use crate::game::view::{Effect, SHINE_DEPTH};
use crate::game::{GameState, Session};
use crate::rules::{BoardKind, Cell, Cover, Grid, Layout, Move, TileKind};
use crate::testing::layout;

const FRAME_MS: u64 = 20;
/// More frames than any ending takes.
const FRAMES: usize = 80;

fn playing(layout: Layout) -> Driver {
    let mut game = Driver::launch(Launch::default());
    // In an upright window, a long row would be turned into a column.
    game.resize(1200.0, 700.0, 1.0);
    game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(false);
    game.request([Session::on(layout).into()]);
    game.finish_work();
    game
}

fn open(game: &mut Driver, x: u16) {
    game.play([Move::Open(Cell::new(x, 0))]);
}

/// Watches the top row, and lists its columns in the order in which they come to show `face`, each with its frame.
fn appearances(game: &mut Driver, face: &str) -> Vec<(usize, usize)> {
    let mut seen: Vec<(usize, usize)> = Vec::new();
    for frame in 0..FRAMES {
        for (x, &name) in drawn(game)[0].iter().enumerate() {
            if name == face && seen.iter().all(|&(other, _)| other != x) {
                seen.push((x, frame));
            }
        }
        game.wait(FRAME_MS);
    }
    seen
}

fn effects(game: &mut Driver) -> usize {
    game.world_mut().query::<&Effect>().iter(game.world()).count()
}

/// How many tiles have the colour of a win over them.
fn shining(game: &mut Driver) -> usize {
    let mut chunks = game.world_mut().query::<(&TilemapChunkTileData, &Transform)>();
    let layer = chunks.iter(game.world()).filter(|(_, place)| place.translation.z == SHINE_DEPTH);
    layer.map(|(tiles, _)| tiles.iter().flatten().count()).sum()
}

/// How many tiles of the board, copies included, are drawn with `face`.
fn count(game: &mut Driver, face: &str) -> usize {
    drawn(game).concat().iter().filter(|&&name| name == face).count()
}

#[test]
fn a_loss_sets_off_the_nearest_mines_first() {
    let mut game = playing(layout("*......*..*.........*"));
    open(&mut game, 1);
    open(&mut game, 7);
    assert_eq!((game.state(), drawn(&mut game)[0][7]), (GameState::Lost, "exploded"));
    let seen = appearances(&mut game, "mine");
    assert_eq!(Vec::from_iter(seen.iter().map(|&(x, _)| x)), [10, 0, 20]);
    assert!(0 < seen[0].1 && seen[0].1 < seen[1].1 && seen[1].1 < seen[2].1, "{seen:?}");
    assert_eq!(effects(&mut game), 0);
}

#[test]
fn a_chain_crosses_the_seam_of_a_wrapping_board() {
    let wrapping = BoardKind { wrap: true, ..BoardKind::PLAIN };
    let grid = Grid::new(20, 4).unwrap().with_kind(wrapping).unwrap();
    let mut game = playing(Layout::from_fn(grid, |cell| cell.y == 1 && [1, 8, 18].contains(&cell.x)));
    game.play([Move::Open(Cell::new(1, 1))]);
    for _ in 0..FRAMES {
        if count(&mut game, "mine") == 0 {
            game.wait(FRAME_MS);
        }
    }
    // The copies around the board take a row and a column.
    let row = &drawn(&mut game)[2];
    assert_eq!([row[1 + 18], row[1 + 8]], ["mine", "hidden"]);
}

#[test]
fn a_win_flags_the_mines_outward_from_the_last_move() {
    let mut game = playing(layout("*.....*.*.......*"));
    for x in [3, 12, 7] {
        open(&mut game, x);
    }
    assert_eq!((game.state(), count(&mut game, "flag")), (GameState::Won, 0));
    let order = Vec::from_iter(appearances(&mut game, "flag").into_iter().map(|(x, _)| x));
    assert_eq!(order, [6, 8, 0, 16]);
}

#[test]
fn a_win_shines_on_every_kind_of_board_but_not_on_its_holes() {
    for kind in BoardKind::ALL {
        let grid = Grid::new(12, 6).unwrap().with_kind(kind).unwrap();
        let mut game = playing(Layout::from_fn(grid, |cell| cell == Cell::new(6, 3)));
        open(&mut game, 0);
        let mut most = shining(&mut game);
        assert!((1..=4).contains(&most), "it begins on one tile and its copies");
        for _ in 0..FRAMES {
            game.wait(FRAME_MS);
            most = most.max(shining(&mut game));
        }
        assert!(most > 12 && shining(&mut game) == 0, "{kind:?}");
    }
    let kind_of = |cell: Cell| if (1..=3).contains(&cell.x) { TileKind::Hole } else { TileKind::Ordinary };
    let mut game = playing(layout("....*").with_tile_kinds(kind_of));
    open(&mut game, 0);
    game.wait(330);
    assert_eq!(shining(&mut game), 2);
}

#[test]
fn clearing_a_level_shines_too() {
    let mut game = playing(layout(".*"));
    game.play_level("1-01".parse().unwrap());
    while game.state() != GameState::Won {
        let safe = game.proved_safe();
        game.play([Move::Open(safe[0])]);
    }
    assert!(shining(&mut game) > 0);
}

#[test]
fn input_does_not_wait_for_the_chain_and_stops_it() {
    let mut game = playing(layout("*......*..*.........*"));
    open(&mut game, 1);
    open(&mut game, 7);
    assert_eq!((game.ctrl('z').state(), game.cover(7, 0)), (GameState::Playing, Cover::Hidden));
    assert!(appearances(&mut game, "mine").is_empty());
    open(&mut game, 7);
    assert_eq!(game.key(Key::F2).state(), GameState::Ready);
    game.wait(300);
    assert_eq!((count(&mut game, "mine"), effects(&mut game)), (0, 0));
}

#[test]
fn with_reduced_motion_the_end_is_shown_at_once() {
    for (last, face, expected) in [(1, "mine", 1), (4, "flag", 2)] {
        let mut game = playing(layout(".*.*."));
        game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(true);
        for x in [0, 2, last] {
            open(&mut game, x);
        }
        assert_eq!((count(&mut game, face), effects(&mut game), shining(&mut game)), (expected, 0, 0));
    }
}

#[test]
fn a_huge_board_ends_as_soon_and_only_its_mines_in_view_go_off() {
    let grid = Grid::new(300, 300).unwrap();
    let mut game = playing(Layout::from_fn(grid, |cell| (cell.x + 2 * cell.y) % 5 == 0));
    let in_view = game.viewport().cells_in_sight().count();
    game.play([Move::Open(Cell::new(150, 150))]);
    let mut most = 0;
    for _ in 0..FRAMES {
        game.wait(FRAME_MS);
        most = most.max(effects(&mut game));
    }
    assert!((10..=in_view / 5).contains(&most), "{most} effects, with {in_view} tiles in view");
    assert_eq!(effects(&mut game), 0);
}
