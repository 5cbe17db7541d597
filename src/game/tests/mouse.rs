use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit::{Line, Pixel};
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkTileData;

use super::driver::{BoardApp, Driver};
use crate::game::GameState;
use crate::game::runtime::{Device, Launch};
use crate::options::BoardOptions;
use crate::rules::{Cover, Face};

/// Two mines beside the middle cell, and a walled-off strip that keeps the game going.
const BOARD: &str = "*..*./...*./..**.";

/// The name of the sprite that the one chunk draws at each cell.
pub(super) fn drawn(game: &mut Driver) -> Vec<Vec<&'static str>> {
    let width = game.viewport().span().x as usize;
    let mut chunks = game.world_mut().query::<(&TilemapChunkTileData, &Transform)>();
    let tiles = chunks
        .iter(game.world())
        .filter(|(_, place)| place.translation.z == 0.0)
        .flat_map(|(data, _)| data.chunks(width).rev());
    // The dimmed numbers come after the others.
    let names = [&Face::NAMES[..], &Face::NAMES[1..=8]].concat();
    tiles
        .map(|row| row.iter().flatten().map(|tile| names[usize::from(tile.tileset_index)]).collect())
        .collect()
}

fn pressed(game: &mut Driver) -> usize {
    game.update();
    drawn(game).concat().iter().filter(|&&name| name == "pressed").count()
}

#[test]
fn the_pressed_look_follows_the_pointer_and_the_release_opens() {
    let mut game = Driver::on(BOARD);
    game.over(1, 0).down(Left).update();
    assert_eq!(drawn(&mut game)[0][1], "pressed");
    game.over(1, 1).update();
    assert_eq!([drawn(&mut game)[0][1], drawn(&mut game)[1][1]], ["hidden", "pressed"]);
    game.up(Left).update();
    assert_eq!(
        [drawn(&mut game)[0][1], drawn(&mut game)[1][1]],
        ["hidden", "2"],
        "drawn in the frame of the release"
    );

    game.over(0, 0).down(Left).point(Vec2::new(5.0, 5.0)).up(Left);
    assert_eq!(
        (pressed(&mut game), game.state()),
        (0, GameState::Playing),
        "a release off the board cancels"
    );
}

#[test]
fn every_way_to_chord_opens_the_neighbours() {
    let ways: [fn(&mut Driver) -> &mut Driver; 6] = [
        |game| game.down(Left).down(Right).up(Left).up(Right),
        |game| game.down(Right).down(Left).up(Right).up(Left),
        |game| game.click(Middle),
        |game| game.modifier(Key::Shift, true).click(Left).modifier(Key::Shift, false),
        |game| game.click(Left),
        // The 1.5 click, on a flag that is first taken off.
        |game| game.over(2, 2).click(Right).down(Right).over(1, 1).click(Left).up(Right),
    ];
    let mut game = Driver::on(BOARD);
    for (way, chord) in ways.into_iter().enumerate() {
        game.request([crate::game::Session::on(crate::testing::layout(BOARD)).into()]);
        game.linger().over(1, 1).click(Left).over(0, 0).click(Right).over(2, 2).click(Right).over(1, 1);
        chord(&mut game).update();
        assert_eq!(drawn(&mut game)[1][..3], ["1", "2", "4"], "way {way}");
    }
}

#[test]
fn both_buttons_press_the_block_and_right_never_flags_under_left() {
    let mut game = Driver::on(BOARD);
    game.over(1, 1).down(Left).down(Right);
    assert_eq!(pressed(&mut game), 9);
    game.up(Right).up(Left);
    assert_eq!(pressed(&mut game), 0);
    assert!(game.tiles().iter().all(|tile| tile.cover == Cover::Hidden));
}

#[test]
fn losing_focus_leaves_nothing_pressed_and_hides_the_board() {
    let mut game = Driver::on(BOARD);
    game.over(1, 1).click(Left).over(0, 0).down(Left).down(Left).set_focus(false).up(Left).settle();
    assert_eq!((game.state(), drawn(&mut game).len()), (GameState::Paused, 0));
    game.wait(9000);
    game.press("Continue");
    assert_eq!((game.state(), pressed(&mut game), game.clock_ms()), (GameState::Playing, 0, 0));
    assert_eq!(game.cover(0, 0), Cover::Hidden);
}

#[test]
fn a_click_on_a_tiles_first_or_last_pixel_lands_on_it_at_any_scaling() {
    let mut game = Driver::on(&["........*"; 9].join("/"));
    for scale in [1.25, 1.5, 1.1] {
        game.resize(613.0, 701.0, scale);
        for cell in (0..9).map(|n| crate::rules::Cell::new(n, 8 - n)) {
            let rect = game.viewport().cell_rect(cell);
            game.point(rect.min).click(Right).update();
            assert_eq!(game.cover(cell.x, cell.y), Cover::Flagged);
            game.point(rect.max - 1.0).click(Right).update();
            assert_eq!(game.cover(cell.x, cell.y), Cover::Hidden);
        }
    }
}

#[test]
fn the_end_shows_the_time_and_leaves_the_board_where_it_was() {
    let mut game = Driver::on(".*.");
    let before = game.viewport();
    game.over(0, 0).click(Left).update();
    game.wait(61_042);
    game.over(2, 0).click(Left).settle();
    for expected in ["You cleared the board!", "61.042 s", "01:01", "of 1 mine"] {
        game.assert_shows(expected);
    }
    assert_eq!(game.viewport(), before);
    assert!(game.find("Play again").intersect(before.area).is_empty());
    assert_eq!(game.key(Key::F2).state(), GameState::Ready);
}

#[test]
fn a_large_board_pans_and_zooms_without_a_move() {
    let board = BoardOptions { width: Some(200), height: Some(200), mines: Some(4000), ..default() };
    let mut game = Driver::launch(Launch { board, ..default() });
    game.over(100, 100).click(Right).update();
    let (before, from) = (game.viewport(), game.centre(100, 100));
    game.modifier(Key::Control, true)
        .point(from)
        .down(Left)
        .point(from + 50.0)
        .up(Left)
        .modifier(Key::Control, false)
        .update();
    assert_eq!(game.viewport().origin(), before.origin() + 50.0);

    let bar = game.find("Scroll bar");
    game.point(bar.center()).down(Left).point(Vec2::new(bar.center().x, bar.max.y)).up(Left).update();
    assert_eq!(game.viewport().visible_screen_tiles().max.y, 200.0);
    assert!(game.type_in("+").viewport().tile() > before.tile());
    assert!(!game.type_in("0").viewport().overflows().any());
    assert_eq!((game.state(), game.cover(100, 100)), (GameState::Ready, Cover::Flagged));
}

#[test]
fn ctrl_and_click_flags_on_a_mac() {
    let mut game = Driver::on(BOARD);
    game.world_mut().resource_mut::<Device>().is_apple = true;
    game.over(0, 0).modifier(Key::Control, true).down(Left).modifier(Key::Control, false).up(Left).settle();
    assert_eq!((game.cover(0, 0), pressed(&mut game)), (Cover::Flagged, 0));
    assert_eq!(game.over(1, 1).click(Left).key(Key::Shift).cover(1, 1), Cover::Open);
}

#[test]
fn a_board_that_fits_zooms_only_when_plainly_asked() {
    let mut game = Driver::launch(Launch::default());
    let fitted = game.viewport();
    game.over(4, 4).wheel(Line, 0.0, 3.0).wheel(Pixel, 5.0, 33.0).wait(1000);
    assert_eq!(game.viewport(), fitted);
    game.modifier(Key::Control, true).wheel(Line, 0.0, 3.0).modifier(Key::Control, false).settle();
    assert!(game.viewport().overflows().any());
    assert_eq!(game.type_in("0").viewport(), fitted);
}

#[test]
fn a_notch_zooms_a_large_board_alike_at_any_scaling_and_two_fingers_pan_it() {
    let board = BoardOptions { width: Some(200), height: Some(200), mines: Some(4000), ..default() };
    let mut game = Driver::launch(Launch { board, ..default() });
    for (scale, unit, notch) in
        [(1.0, Line, 1.0), (1.0, Pixel, 100.0), (2.0, Pixel, 200.0), (1.5, Pixel, 180.0)]
    {
        game.type_in("0").key(Key::F2).resize(800.0, 800.0, scale);
        game.over(100, 100).wheel(unit, 0.0, notch).wait(1000);
        assert_eq!(game.viewport().tile(), (32.0 * 1.15 * scale).floor());
        let before = game.viewport();
        game.wheel(Pixel, 12.0, -30.0).wait(1000);
        assert_eq!(
            (game.viewport().tile(), game.viewport().origin() - before.origin()),
            (before.tile(), Vec2::new(12.0, -30.0))
        );
        game.wait(1000);
    }
}

#[test]
fn a_window_that_opens_under_a_still_pointer_takes_its_first_click() {
    let mut game = Driver::unloaded(None, Launch::default());
    game.point(Vec2::new(280.0, 330.0)).update();
    // Loading outlasts a message.
    game.world_mut().resource_mut::<Messages<bevy::window::WindowEvent>>().clear();
    let mut game = game.loaded();
    let under = game.viewport().cell_at(Vec2::new(280.0, 330.0)).unwrap();
    assert_eq!(game.click(Left).finish_work().cover(under.x, under.y), Cover::Open);
}
