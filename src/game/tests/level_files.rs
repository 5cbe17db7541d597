//! Levels that people edit, add and send.

use std::path::Path;

use bevy::prelude::*;

use super::driver::Driver;
use crate::game::assets::LevelFiles;
use crate::game::runtime::{Incoming, Launch};
use crate::levels::{self, LevelId, LogicLevel};

const SOLVABLE: &str = "minesweeper level 1\n*.*\nooo\n";
/// Either end of the top row may be the mine.
const FIFTY_FIFTY: &str = "minesweeper level 1\n*.\noo\n";

fn save(assets: &Path, name: &str, text: &str) {
    std::fs::create_dir_all(assets.join("levels")).unwrap();
    std::fs::write(assets.join("levels").join(name), text).unwrap();
}

fn launch_with(assets: &Path, play: Option<&str>) -> Driver {
    Driver::launch(Launch { assets: Some(assets.into()), level: play.map(LevelId::of_stem), ..default() })
}

fn playable(game: &Driver, stem: &str) -> Option<LogicLevel> {
    game.world().resource::<LevelFiles>().get(&LevelId::of_stem(stem))?.ok().cloned()
}

#[test]
fn own_levels_follow_the_built_in_ones_and_other_files_are_ignored() {
    let assets = tempfile::tempdir().unwrap();
    for name in ["heart.txt", "0-a.TXT", "heart.txt~", ".hidden.txt", "notes.md"] {
        save(assets.path(), name, SOLVABLE);
    }
    let game = launch_with(assets.path(), None);
    let files = game.world().resource::<LevelFiles>();
    let read: Vec<_> = files.iter().map(|(id, level)| (id, level.unwrap().clone())).collect();
    let own = ["0-a", "heart"].map(|stem| (LevelId::of_stem(stem), SOLVABLE.parse().unwrap()));
    assert_eq!(read, [levels::built_in(), own.into()].concat());
}

#[test]
fn an_edit_shows_at_once_and_deleting_the_file_brings_back_the_built_in_level() {
    let assets = tempfile::tempdir().unwrap();
    save(assets.path(), "1-01.txt", FIFTY_FIFTY);
    let mut game = launch_with(assets.path(), None);
    game.await_text("levels/1-01.txt cannot be played (it needs a guess");
    assert_eq!(playable(&game, "1-01"), None);

    save(assets.path(), "1-01.txt", "*.*\noo");
    game.await_text("line 2: this row has 2 tiles");
    save(assets.path(), "1-01.txt", SOLVABLE);
    game.until("it is mended", |game| playable(game, "1-01") == SOLVABLE.parse().ok());
    game.settle();
    assert!(!game.text().contains("cannot be played"));

    std::fs::remove_file(assets.path().join("levels/1-01.txt")).unwrap();
    let (_, built_in) = levels::built_in().remove(0);
    game.until("it is back", |game| playable(game, "1-01").as_ref() == Some(&built_in));
}

#[test]
fn the_level_that_the_options_name_is_played_or_else_explained() {
    let assets = tempfile::tempdir().unwrap();
    save(assets.path(), "heart.txt", SOLVABLE);
    save(assets.path(), "coin.txt", FIFTY_FIFTY);
    let mut game = launch_with(assets.path(), Some("heart"));
    assert_eq!(game.finish_work().level_on_board().unwrap().id, LevelId::of_stem("heart"));
    launch_with(assets.path(), Some("spade")).await_text("could not be found");
    let mut game = launch_with(assets.path(), Some("coin"));
    game.until("the problem is drawn", |game| game.screen().1 == "LEVEL_PROBLEM");
}

#[test]
fn a_dropped_file_and_a_pasted_file_are_played_and_one_that_needs_a_guess_shows_where() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let dropped = |text: &str| Incoming::File { name: "mine.txt".into(), bytes: text.as_bytes().into() };
    let other = "minesweeper level 1\nooo\n*.*\n";
    for (incoming, text) in [(dropped(SOLVABLE), SOLVABLE), (Incoming::Pasted(other.into()), other)] {
        game.world_mut().trigger(incoming);
        game.finish_work().finish_work();
        assert_eq!(game.level_on_board().unwrap().level.to_string(), text);
    }
    game.world_mut().trigger(dropped(FIFTY_FIFTY));
    game.await_text("0,0 may be a mine or safe");
    assert_eq!(game.screen().1, "LEVEL_PROBLEM");
    assert_eq!(game.level_on_board().unwrap().level.to_string(), other);
}
