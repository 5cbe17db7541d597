//! Animated sprites on the board.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::sprite_render::{TilemapChunk, TilemapChunkTileData};
use bevy::window::WindowOccluded;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::assets::Theme;
use crate::game::assets::samples::{Colour, apng, gif, strip};
use crate::game::runtime::{Alarm, Incoming, Launch, Prefs, WallClock};
use crate::rules::{Cell, Move};

const RED: Colour = [255, 0, 0, 255];
const GREEN: Colour = [0, 255, 0, 255];
const BLUE: Colour = [0, 0, 255, 255];
/// Each lasts longer than the rings that are drawn after a move.
const FRAMES: [(Colour, u16); 3] = [(RED, 1000), (GREEN, 1000), (BLUE, 1000)];

/// How soon the last frame asked for another.
#[derive(Resource, Default)]
struct Asked(Option<Duration>);

fn note_alarm(alarm: Res<Alarm>, mut asked: ResMut<Asked>) {
    asked.0 = alarm.delay();
}

/// A game on the board `rows`, with a theme of these `files`, at a time when every loop starts.
fn themed(rows: &str, files: &[(&str, Vec<u8>)]) -> (Driver, tempfile::TempDir) {
    let assets = tempfile::tempdir().unwrap();
    let folder = assets.path().join("themes/moving");
    std::fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let launch = Launch { assets: Some(assets.path().into()), theme: Some("moving".into()), ..default() };
    let mut game = Driver::launch(launch);
    game.init_resource::<Asked>().add_systems(PostUpdate, note_alarm);
    game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(false);
    game.request([ranked(rows).into()]);
    game.world_mut().resource_mut::<WallClock>().now = Duration::from_secs(60);
    game.finish_work();
    (game, assets)
}

/// The colour that is drawn at the top left of the tile in column `x` of a board with one row.
fn colour(game: &mut Driver, x: usize) -> Colour {
    let mut chunks = game.world_mut().query::<(&TilemapChunk, &TilemapChunkTileData)>();
    let (chunk, tiles) = chunks.single(game.world()).unwrap();
    let tileset = game.world().resource::<Assets<Image>>().get(&chunk.tileset).unwrap();
    let layer = tiles[x].unwrap().tileset_index.into();
    tileset.pixel_bytes(UVec3::new(0, 0, layer)).unwrap().try_into().unwrap()
}

/// The milliseconds for which the game would now sleep, or `None` if only input would wake it.
fn sleep_ms(game: &Driver) -> Option<u128> {
    game.world().resource::<Asked>().0.map(|delay| delay.as_millis())
}

fn flag(game: &mut Driver, x: u16) {
    game.over(x, 0).click(MouseButton::Right).settle();
}

/// A game with one flag that is showing its second frame. No tile is open, so the timer needs no frames.
fn waving(rows: &str) -> (Driver, tempfile::TempDir) {
    let (mut game, assets) = themed(rows, &[("flag.gif", gif(4, &FRAMES, true))]);
    flag(&mut game, 0);
    game.wait(1250);
    (game, assets)
}

#[test]
fn flags_wave_in_step_and_the_game_wakes_only_for_their_frames() {
    let (mut game, _assets) = waving("*.*.");
    assert_eq!((colour(&mut game, 0), sleep_ms(&game)), (GREEN, Some(750)));
    flag(&mut game, 2);
    for expected in [BLUE, RED, GREEN] {
        game.wait(1000);
        assert_eq!([colour(&mut game, 0), colour(&mut game, 2)], [expected; 2]);
    }
    flag(&mut game, 0);
    flag(&mut game, 2);
    game.wait(2000);
    assert_eq!(sleep_ms(&game), None);
}

#[test]
fn reduced_motion_shows_a_still_frame_and_sleeps() {
    let (mut game, _assets) = waving("*.*.");
    game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(true);
    game.settle();
    assert_eq!((colour(&mut game, 0), sleep_ms(&game)), (RED, None));
}

#[test]
fn the_game_sleeps_while_no_animation_is_in_sight() {
    let (mut game, _assets) = waving("*.*.");
    game.key(Key::Escape).finish_work();
    assert_eq!(sleep_ms(&game), None, "behind the menu");
    game.key(Key::Escape).finish_work();
    assert_eq!(sleep_ms(&game), Some(750));
    for (occluded, expected) in [(true, None), (false, Some(750))] {
        game.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        game.settle();
        assert_eq!(sleep_ms(&game), expected);
    }
}

#[test]
fn a_flag_that_is_scrolled_away_does_not_wake_the_game() {
    let row = format!("*{}", ".".repeat(59));
    let (mut game, _assets) = themed(&[row.as_str(); 60].join("/"), &[("flag.gif", gif(4, &FRAMES, true))]);
    game.type_in("+++++");
    game.play([Move::Flag(Cell::new(0, 0))]);
    for (lines_up, is_in_sight) in [(500.0, true), (-500.0, false), (500.0, true)] {
        let middle = game.viewport().cell_rect(game.viewport().central_cell()).center();
        game.point(middle).wheel(MouseScrollUnit::Line, 500.0, lines_up).settle();
        game.linger().linger();
        assert_eq!(game.viewport().shows(Cell::new(0, 0)), is_in_sight);
        assert_eq!(sleep_ms(&game).is_some(), is_in_sight);
    }
}

#[test]
fn an_explosion_plays_once_from_when_it_appears() {
    let manifest = b"[animations.exploded]\nframes = 3\nfps = 1\nrepeat = false".to_vec();
    let files = [("exploded.png", strip(4, &[RED, GREEN, BLUE])), ("theme.toml", manifest)];
    let (mut game, _assets) = themed("*.*.", &files);
    for _ in 0..2 {
        game.wait(1700);
        game.request([ranked("*.*.").into()]);
        game.play([Move::Open(Cell::new(1, 0)), Move::Open(Cell::new(0, 0))]);
        game.finish_work();
        for expected in [RED, GREEN, BLUE, BLUE, BLUE] {
            assert_eq!(colour(&mut game, 0), expected);
            game.wait(1000);
        }
    }
}

#[test]
fn each_tile_plays_a_one_shot_in_its_own_time() {
    let (mut game, _assets) = themed("*.*.", &[("flag.png", apng(4, &FRAMES, false))]);
    flag(&mut game, 0);
    game.wait(1000);
    flag(&mut game, 2);
    for expected in [[GREEN, RED], [BLUE, GREEN], [BLUE, BLUE], [BLUE, BLUE]] {
        assert_eq!([colour(&mut game, 0), colour(&mut game, 2)], expected);
        game.wait(1000);
    }
    assert_eq!(sleep_ms(&game), None);
}

#[test]
fn a_dimmed_number_keeps_its_moving_ground() {
    let (mut game, _assets) = themed("*.*..", &[("0.gif", gif(4, &FRAMES, true))]);
    game.world_mut().resource_mut::<Prefs>().dim_finished = true;
    game.play([Move::Flag(Cell::new(0, 0)), Move::Flag(Cell::new(2, 0)), Move::Open(Cell::new(1, 0))]);
    for expected in [GREEN, BLUE] {
        game.wait(1000);
        assert_eq!(colour(&mut game, 1), expected);
    }
}

#[test]
fn a_dropped_gif_with_the_name_of_a_sprite_becomes_that_sprite() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), Launch::default());
    game.world_mut().trigger(Incoming::File { name: "Flag.GIF".into(), bytes: gif(4, &FRAMES, true).into() });
    game.until("the flag waves", |game| !game.world().resource::<Theme>().animations.is_empty());
    assert!(data.path().join("themes/dropped/flag.gif").exists());
}
