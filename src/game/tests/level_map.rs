//! The map of levels.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use tempfile::TempDir;

use super::driver::{BoardApp, Driver};
use crate::game::runtime::Launch;
use crate::game::ui::Screen;
use crate::rules::{Cell, Move};

const TWO_STEPS: &str = include_str!("../../../tests/fixtures/two-steps-level.txt");
/// Either tile at the right may be the mine.
const TOSS: &str = "ooo*\nooo.\n";

/// An assets folder in which 1-01 and 1-02 are known, with one good level of its own and two faulty ones.
pub(super) fn assets_with_own_levels() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let levels = folder.path().join("levels");
    std::fs::create_dir(&levels).unwrap();
    for (name, text) in [
        ("1-01", TWO_STEPS),
        ("1-02", TWO_STEPS),
        ("A-level-with-a-very-long-name-indeed", TWO_STEPS),
        ("toss", TOSS),
        ("broken", "o.*\n.%.\n"),
    ] {
        std::fs::write(levels.join(name).with_extension("txt"), text).unwrap();
    }
    folder
}

fn launch_with(assets: &TempDir) -> Driver {
    let mut game = Driver::launch(Launch { assets: Some(assets.path().into()), ..default() });
    game.finish_work();
    game
}

fn open_tiles(game: &mut Driver, y: u16, columns: &[u16]) {
    game.play(columns.iter().map(|&x| Move::Open(Cell::new(x, y))));
    game.finish_work();
}

fn level_cards(game: &mut Driver) -> Vec<String> {
    let names = game.controls().into_iter().map(|(name, _)| name);
    names.filter(|name| name.starts_with("Level ")).collect()
}

#[test]
fn the_map_leads_to_the_next_level_and_shows_each_mark() {
    let assets = assets_with_own_levels();
    let mut game = launch_with(&assets);
    game.press("Menu").press("Levels · 0 of 96 cleared").press("Play 1-01");
    assert_eq!(game.screen(), Screen::MAIN);
    open_tiles(&mut game, 1, &[0, 2, 4]);
    open_tiles(&mut game, 0, &[0, 1, 3, 4]);

    game.open("LEVEL_MAP").press("Play 1-02");
    open_tiles(&mut game, 0, &[0]);
    open_tiles(&mut game, 1, &[0, 2, 4]);
    game.open("LEVEL_MAP");
    assert_eq!(level_cards(&mut game)[..3], ["Level 1-01 · Perfect", "Level 1-02 · Half done", "Level 1-03"]);

    game.press("Continue 1-02");
    open_tiles(&mut game, 0, &[0, 1, 3, 4]);
    game.open("LEVEL_MAP").find("World 1 · First steps · 2 of 12 cleared · 1 perfect");
    assert_eq!(level_cards(&mut game)[1], "Level 1-02 · Cleared");
}

#[test]
fn a_phone_shows_one_world_and_comes_back_to_it_and_a_wide_window_shows_all() {
    let mut game = Driver::launch(Launch::default());
    game.finish_work().resize(360.0, 640.0, 1.0);
    game.open("LEVEL_MAP").press("World 8").assert_shows("The summit");
    assert_eq!(level_cards(&mut game).len(), 12);

    game.press("Level 8-12").finish_work().assert_shows("Level 8-12");
    game.open("LEVEL_MAP");
    assert_eq!(level_cards(&mut game)[0], "Level 8-01");
    game.resize(1280.0, 800.0, 1.0);
    assert_eq!(level_cards(&mut game).len(), 96);
}

#[test]
fn the_arrows_move_by_rows_and_columns_even_to_a_row_that_is_out_of_sight() {
    let mut game = Driver::launch(Launch::default());
    game.finish_work().resize(1280.0, 400.0, 1.0);
    game.key(Key::Escape).tab_to("Levels").key(Key::Enter);
    assert_eq!(game.focused(), "Play 1-01");

    game.key(Key::ArrowRight).key(Key::ArrowRight);
    for _ in 0..7 {
        game.key(Key::ArrowDown);
    }
    assert_eq!(game.focused(), "Level 8-02");
    game.key(Key::ArrowUp).key(Key::ArrowLeft).key(Key::Enter).finish_work();
    assert_eq!(game.screen(), Screen::MAIN);
    game.assert_shows("Level 7-01");
}

#[test]
fn each_level_is_one_image_that_is_painted_once() {
    let mut game = Driver::launch(Launch::default());
    game.finish_work().resize(1280.0, 800.0, 1.0);
    let older: Vec<_> = game.world().resource::<Assets<Image>>().ids().collect();
    let new_images_shown = |game: &mut Driver| {
        let mut nodes = game.world_mut().query::<&ImageNode>();
        let shown = nodes.iter(game.world()).map(|node| node.image.id());
        let mut new: Vec<_> = shown.filter(|id| !older.contains(id)).collect();
        new.sort();
        new
    };

    let thumbnails = new_images_shown(game.open("LEVEL_MAP"));
    assert_eq!(thumbnails.len(), 96);
    game.key(Key::Escape);
    assert_eq!(new_images_shown(game.open("LEVEL_MAP")), thumbnails);
}

#[test]
fn a_faulty_level_says_what_is_wrong_and_can_be_played_once_it_is_put_right() {
    let assets = assets_with_own_levels();
    let mut game = launch_with(&assets);
    game.open("LEVEL_MAP").press("Your own levels").press("broken · Cannot be played");
    game.assert_shows("broken cannot be played (line 2");

    game.key(Key::Escape).press("toss · Needs a guess");
    game.assert_shows("Each marked tile could be a mine, or could be safe.");
    std::fs::write(assets.path().join("levels/toss.txt"), TWO_STEPS).unwrap();
    game.await_text("Play toss");
    game.press("Play toss");
    assert_eq!((game.screen(), game.session().shape().1), (Screen::MAIN, 3));
}
