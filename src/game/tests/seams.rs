//! Pointing at hexagons and holes, and playing across the seam of a board that wraps.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::formats::Document;
use crate::game::runtime::Launch;
use crate::game::view::{Cursor, Place};
use crate::rules::{BoardKind, Cell, Cover, Grid, Layout, TileKind, Tiling};

const WRAPPING: [BoardKind; 2] =
    [BoardKind { tiling: Tiling::Square, wrap: true }, BoardKind { tiling: Tiling::Hex, wrap: true }];

/// A board of 8 by 8 on which every safe tile shows a number, so that a click opens only one.
fn layout_of(kind: BoardKind) -> Layout {
    let grid = Grid::new(8, 8).unwrap().with_kind(kind).unwrap();
    Layout::from_fn(grid, |cell| cell.x % 2 == 0 && cell.y % 2 == 0)
}

fn game_on(layout: Layout) -> Driver {
    Driver::launch(Launch { documents: vec![Document::Layout(layout)], ..default() })
}

fn cursor(game: &Driver) -> Cell {
    game.world().resource::<Cursor>().0.unwrap()
}

fn is_untouched(game: &mut Driver) -> bool {
    game.tiles().iter().all(|tile| tile.cover == Cover::Hidden)
}

#[test]
fn a_click_or_a_tap_on_a_copy_plays_on_the_far_side() {
    for kind in WRAPPING {
        let mut game = game_on(layout_of(kind));
        let left_of_board = game.viewport().place_rect(Place::new(-1, 2)).center();
        game.point(left_of_board).click(MouseButton::Left).settle();
        assert_eq!(game.cover(7, 2), Cover::Open);

        let above_board = game.linger().viewport().place_rect(Place::new(3, -1)).center();
        game.finger(1, Started, above_board).finger(1, Ended, above_board).settle();
        assert_eq!(game.cover(3, 7), Cover::Open);
    }
}

#[test]
fn a_mouse_or_a_finger_drags_the_board_round_and_opens_nothing() {
    for kind in WRAPPING {
        let mut game = game_on(layout_of(kind));
        let from = game.centre(1, 1);
        let to = game.centre(5, 4);
        game.point(from).down(MouseButton::Left).point(to).up(MouseButton::Left).settle();
        assert_eq!(game.centre(1, 1), to);

        game.finger(1, Started, to).finger(1, Moved, from).finger(1, Ended, from).settle();
        assert_eq!(game.centre(1, 1), from);
        assert!(is_untouched(&mut game));

        game.point(from).click(MouseButton::Left).settle();
        assert_eq!(game.cover(1, 1), Cover::Open, "the next click is a click");
    }
}

#[test]
fn dragging_by_one_tile_in_any_direction_opens_nothing() {
    for kind in WRAPPING {
        let layout = layout_of(kind);
        let grid = layout.grid();
        let mut game = game_on(layout);
        for near in grid.neighbours(Cell::new(3, 3)) {
            let from = game.linger().centre(3, 3);
            let to = game.centre(near.x, near.y);
            game.point(from).down(MouseButton::Left).point(to).up(MouseButton::Left).settle();
            assert_eq!(game.centre(3, 3), to);
            game.finger(1, Started, to).finger(1, Moved, from).finger(1, Ended, from).settle();
            assert_eq!(game.centre(3, 3), from);
        }
        assert!(is_untouched(&mut game));
    }
}

#[test]
fn a_click_that_slips_and_a_chord_that_slides_do_not_roll_the_board() {
    let mut game = game_on(layout_of(WRAPPING[0]));
    let before = game.viewport().geometry();
    let across = game.centre(2, 1) - game.centre(1, 1);
    let from = game.centre(1, 1) + across * 0.35;
    game.point(from).down(MouseButton::Left).point(from + across * 0.3).up(MouseButton::Left).settle();
    assert_eq!([game.cover(1, 1), game.cover(2, 1)], [Cover::Hidden, Cover::Open]);

    game.linger().over(2, 0).click(MouseButton::Right).over(2, 2).click(MouseButton::Right);
    game.over(6, 5).down(MouseButton::Left).down(MouseButton::Right);
    game.over(2, 1).up(MouseButton::Left).up(MouseButton::Right).settle();
    assert_eq!(game.cover(1, 1), Cover::Open);
    assert_eq!(game.viewport().geometry(), before);
}

#[test]
fn the_arrows_cross_the_seam_and_with_shift_roll_the_board() {
    for kind in WRAPPING {
        let mut game = game_on(layout_of(kind));
        game.over(0, 0).key(Key::ArrowLeft).key(Key::ArrowLeft).key(Key::ArrowUp);
        assert_eq!(cursor(&game), Cell::new(7, 7));

        let first_of_last_row = game.centre(0, 7);
        game.modifier(Key::Shift, true).key(Key::ArrowRight).modifier(Key::Shift, false);
        assert_eq!(game.centre(7, 7), first_of_last_row);
        assert_eq!(cursor(&game), Cell::new(7, 7));
    }
}

#[test]
fn the_cursor_starts_beside_a_hole_and_steps_over_one() {
    let kind_of = |cell: Cell| if cell.x == 3 { TileKind::Hole } else { TileKind::Ordinary };
    let mut game = game_on(layout_of(BoardKind::PLAIN).with_tile_kinds(kind_of));
    game.over(3, 1).key(Key::Enter);
    assert!(!game.session().has_started(), "a key over a hole opens no other tile");
    assert_eq!(cursor(game.key(Key::ArrowRight)), Cell::new(2, 0));
    assert_eq!(cursor(game.key(Key::ArrowRight)), Cell::new(4, 0));
}
