//! The keys that move the cursor: the jumps, and the player's own.

use bevy::input::keyboard::Key::{self, ArrowDown, ArrowLeft, ArrowRight, End, Home, PageDown, PageUp};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::Session;
use crate::game::runtime::{Launch, Prefs};
use crate::game::view::Cursor;
use crate::locale::phrase;
use crate::rules::{BoardKind, Cell, Cover, Grid, Layout};
use crate::store::Keys;

fn cursor(game: &Driver) -> Cell {
    game.world().resource::<Cursor>().0.unwrap()
}

fn keys(game: &Driver) -> Keys {
    game.world().resource::<Prefs>().keys.clone()
}

fn deal(game: &mut Driver, grid: Grid) {
    game.request([Session::on(Layout::from_fn(grid, |cell| cell == Cell::new(1, 1))).into()]);
    game.settle();
}

/// Presses each of the four keys, and checks that the cursor keeps to its line and reaches the screen's end.
fn assert_jumps_reach_the_edges(game: &mut Driver) {
    let geometry = game.viewport().geometry();
    let last = geometry.columns_and_rows().as_ivec2() - 1;
    let start = IVec2::new(2, 3);
    let ends = [
        (Home, start.with_x(0)),
        (End, start.with_x(last.x)),
        (PageUp, start.with_y(0)),
        (PageDown, start.with_y(last.y)),
    ];
    for (key, end) in ends {
        game.world_mut().resource_mut::<Cursor>().0 = Some(geometry.cell_of(start.into()));
        let reached = cursor(game.key(key.clone()));
        assert_eq!(IVec2::from(geometry.place_of(reached)), end, "{key:?} on {geometry:?}");
        assert!(game.viewport().shows(reached));
    }
}

#[test]
fn the_jumps_reach_the_edges_of_every_kind_of_board_even_turned_or_rolled() {
    let mut game = Driver::launch(Launch::default());
    for (width, height, is_turned) in [(1280.0, 800.0, false), (360.0, 640.0, true)] {
        game.resize(width, height, 1.0);
        for kind in BoardKind::ALL {
            deal(&mut game, Grid::new(30, 16).unwrap().with_kind(kind).unwrap());
            assert_eq!(game.viewport().is_turned(), is_turned);
            assert_jumps_reach_the_edges(&mut game);
            game.modifier(Key::Shift, true)
                .key(ArrowRight)
                .key(ArrowDown)
                .modifier(Key::Shift, false)
                .settle();
            assert_jumps_reach_the_edges(&mut game);
        }
    }
}

#[test]
fn a_jump_is_spoken_and_leaves_the_cursor_alone_under_a_sheet() {
    let mut game = Driver::on("*..../...../....*");
    assert!(game.key(End).heard().starts_with("column 5, row 2"));
    assert_eq!(cursor(game.open("HELP").key(Home).key(PageDown)), Cell::new(4, 1));
    game.assert_shows("Home  End");
    game.assert_shows(&phrase!("help-page").to_string());
}

#[test]
fn the_players_own_keys_move_the_cursor_as_the_arrows_still_do() {
    let mut game = Driver::on("*..../...../....*");
    game.open("KEYS");
    for (action, key) in [
        ("Step(Up)", "w"),
        ("Step(Left)", "a"),
        ("Step(Down)", "s"),
        ("Step(Right)", "d"),
        ("Jump(Left)", "q"),
    ] {
        game.activate(action).type_in(key);
    }
    game.open("HELP").assert_shows("A  W  D  S  ←  ↑  →  ↓");
    game.activate("MAIN");
    assert_eq!(cursor(game.type_in("qddwssa")), Cell::new(1, 2));
    assert_eq!(cursor(game.key(ArrowRight).key(Home)), Cell::new(2, 2));

    // D is the pencil's shortcut, and Space would press the button that had the focus.
    game.key(Key::Tab).type_in("d").key(Key::Space);
    assert_eq!(game.cover(3, 2), Cover::Open);
}

#[test]
fn no_choice_of_a_key_leaves_an_action_without_one() {
    let mut game = Driver::launch(Launch::default());
    game.open("KEYS").activate("Step(Right)").type_in("f");
    game.assert_shows("F is the key for");
    game.activate("Step(Right)").key(ArrowLeft).activate("ChangeKey(Flag)").key(ArrowLeft);
    assert_eq!(keys(&game), Keys::default());

    game.activate("Step(Right)").type_in("d").activate("Step(Up)").type_in("d");
    assert_eq!(keys(&game), Keys { up: "D".into(), ..default() });
    game.activate("Step(Up)").key(Key::ArrowUp);
    assert_eq!(keys(&game), Keys::default());
}

#[test]
fn a_key_that_older_settings_gave_to_flag_still_flags() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "version = 1\n[keys]\nflag = \"End\"\n").unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    deal(&mut game, Grid::new(5, 5).unwrap());
    game.over(1, 0).click(MouseButton::Left).over(1, 1).key(End);
    assert_eq!(game.cover(1, 1), Cover::Flagged);
    game.open("HELP").assert_shows("Home  –");
}
