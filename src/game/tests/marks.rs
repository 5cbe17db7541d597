//! What is drawn over the tiles of hexagonal, wrapping and shaped boards.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::formats::Document;
use crate::game::assets::{Ink, Theme};
use crate::game::runtime::Launch;
use crate::game::ui::bounds;
use crate::game::view::{COPY_OPACITY, Cursor, Place};
use crate::rules::{BoardKind, Cell, Grid, Layout, Move, TileKind};

/// The only mine, which is on the right edge.
const MINE: Cell = Cell::new(7, 3);
/// A 1 on every kind of board.
const BESIDE_MINE: Cell = Cell::new(6, 3);
/// A 1 on a board that wraps.
const ACROSS_SEAM: Cell = Cell::new(0, 3);

fn layout_of(kind: BoardKind) -> Layout {
    Layout::from_fn(Grid::new(8, 8).unwrap().with_kind(kind).unwrap(), |cell| cell == MINE)
}

fn game_with_open(layout: Layout, cells: &[Cell]) -> Driver {
    let mut game = Driver::launch(Launch { documents: vec![Document::Layout(layout)], ..default() });
    game.play(cells.iter().copied().map(Move::Open));
    game.settle();
    game
}

fn wrapping_kinds() -> impl Iterator<Item = BoardKind> {
    BoardKind::ALL.into_iter().filter(|kind| kind.wrap)
}

/// Something in one colour that lies over a tile.
struct Patch {
    place: Place,
    colour: Color,
}

/// Every fill, line and picture of the UI whose middle is on a tile.
fn patches(game: &mut Driver) -> Vec<Patch> {
    let viewport = game.viewport();
    let mut nodes = game.world_mut().query::<(
        &ComputedNode,
        &UiGlobalTransform,
        &BackgroundColor,
        &BorderColor,
        Option<&ImageNode>,
    )>();
    let mut patches = Vec::new();
    for (node, transform, background, border, image) in nodes.iter(game.world()) {
        let Some(place) = viewport.place_at(bounds(node, transform).center()) else { continue };
        let colours = [background.0, border.top, image.map_or(Color::NONE, |image| image.color)];
        patches.extend(colours.map(|colour| Patch { place, colour }));
    }
    patches.retain(|patch| !patch.colour.is_fully_transparent());
    patches
}

fn patches_in(game: &mut Driver, ink: Ink) -> Vec<Patch> {
    let colour = game.world().resource::<Theme>().palette.get(ink);
    let mut patches = patches(game);
    patches.retain(|patch| patch.colour.with_alpha(1.0) == colour);
    patches
}

/// The cells that have a translucent tint of the accent colour, sorted.
fn tinted_cells(game: &mut Driver) -> Vec<Cell> {
    let viewport = game.viewport();
    // On a copy, even a solid ring is translucent.
    let is_tint = |patch: &Patch| !patch.colour.is_fully_opaque() && !viewport.is_copy(patch.place);
    let tints = patches_in(game, Ink::Accent).into_iter().filter(is_tint);
    let mut cells: Vec<_> = tints.filter_map(|patch| viewport.cell_in(patch.place)).collect();
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn the_mouse_a_finger_and_the_cursor_show_a_numbers_neighbours_unless_the_board_is_plain() {
    for kind in BoardKind::ALL {
        let layout = layout_of(kind);
        let number = Cell::new(7, 2);
        let mut expected: Vec<_> = layout.grid().neighbours(number).collect();
        expected.sort();
        if kind == BoardKind::PLAIN {
            expected.clear();
        }
        let mut game = game_with_open(layout, &[number]);
        let at = game.centre(number.x, number.y);

        game.point(at).settle();
        assert_eq!(tinted_cells(&mut game), expected, "{kind:?}, by mouse");
        game.over(3, 3).settle();
        assert_eq!(tinted_cells(&mut game), [], "{kind:?}: a hidden tile has no number");

        game.finger(1, TouchPhase::Started, at).linger().settle();
        assert_eq!(tinted_cells(&mut game), expected, "{kind:?}, by finger");
        game.finger(1, TouchPhase::Ended, at).settle();
        assert_eq!(tinted_cells(&mut game), [], "{kind:?}: the finger has lifted");

        game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(6, 2));
        game.key(Key::ArrowRight);
        assert_eq!(tinted_cells(&mut game), expected, "{kind:?}, by keyboard");
    }
}

#[test]
fn holes_and_silent_tiles_are_not_treated_as_numbers() {
    let hole = Cell::new(7, 2);
    let silent = Cell::new(7, 4);
    let kind_at = |cell| match cell {
        _ if cell == hole => TileKind::Hole,
        _ if cell == silent => TileKind::Silent,
        _ => TileKind::Ordinary,
    };
    let layout = layout_of(BoardKind::PLAIN).with_tile_kinds(kind_at);
    let mut game = game_with_open(layout, &[BESIDE_MINE, silent]);

    game.over(BESIDE_MINE.x, BESIDE_MINE.y).settle();
    let neighbours = tinted_cells(&mut game);
    assert!(
        neighbours.len() == 6 && !neighbours.contains(&hole) && !neighbours.contains(&silent),
        "{neighbours:?}"
    );
    game.over(silent.x, silent.y).settle();
    assert_eq!(tinted_cells(&mut game), []);

    // Taken for zeros, they would each be boxed as having a mine too many.
    game.type_in("d").over(MINE.x, MINE.y).click(MouseButton::Left).settle();
    let viewport = game.viewport();
    let marked: Vec<_> =
        patches_in(&mut game, Ink::Bad).iter().map(|patch| viewport.cell_in(patch.place)).collect();
    assert!(!marked.is_empty() && marked.iter().all(|&cell| cell == Some(MINE)), "{marked:?}");
}

#[test]
fn a_pencil_mark_on_an_edge_is_drawn_faded_on_the_copy_too() {
    for kind in wrapping_kinds() {
        let mut game = game_with_open(layout_of(kind), &[BESIDE_MINE]);
        game.type_in("d").over(MINE.x, MINE.y).click(MouseButton::Left).settle();
        let marks = patches_in(&mut game, Ink::Bad);
        let opacity_at = |place| marks.iter().find(|patch| patch.place == place).unwrap().colour.alpha();
        assert_eq!(opacity_at(Place::new(7, 3)), 1.0);
        assert!((opacity_at(Place::new(-1, 3)) - COPY_OPACITY).abs() < 1e-3);
    }
}

#[test]
fn a_hints_group_that_crosses_the_seam_is_outlined_in_one_piece() {
    for kind in wrapping_kinds() {
        let layout = layout_of(kind);
        let group_size = layout.grid().neighbours(ACROSS_SEAM).count();
        let mut game = game_with_open(layout, &[ACROSS_SEAM]);
        game.type_in("h").finish_work().type_in("h").settle();

        let mut places: Vec<_> =
            patches_in(&mut game, Ink::Group(0)).iter().map(|patch| IVec2::from(patch.place)).collect();
        let number = IVec2::from(game.viewport().geometry().place_of(ACROSS_SEAM));
        places.retain(|&place| place != number);
        places.sort_by_key(IVec2::to_array);
        places.dedup();
        assert_eq!(places.len(), group_size, "{kind:?}: {places:?}\n{}", game.text());
        assert!(places.iter().all(|place| place.chebyshev_distance(number) == 1), "{kind:?}: {places:?}");
    }
}

#[test]
fn a_hint_says_that_it_rolled_the_board_and_rolls_it_back_unless_a_move_ends_it() {
    for kind in wrapping_kinds() {
        let mut game = game_with_open(layout_of(kind), &[ACROSS_SEAM]);
        let place = |game: &Driver| game.viewport().geometry().place_of(ACROSS_SEAM);
        let at_first = place(&game);

        game.type_in("h").finish_work().assert_shows("The board has slid");
        assert_ne!(place(&game), at_first, "{kind:?}");
        game.press("Close");
        assert_eq!(place(&game), at_first, "{kind:?}");

        game.type_in("h").finish_work();
        let rolled = place(&game);
        game.play([Move::Open(Cell::new(0, 2))]);
        game.settle();
        assert!(!game.text().contains("has slid"), "{kind:?}");
        assert_eq!(place(&game), rolled, "{kind:?}");
    }
}

#[test]
fn help_explains_the_other_boards_first_while_one_is_being_played() {
    for kind in BoardKind::ALL {
        let mut game = game_with_open(layout_of(kind), &[]);
        game.open("HELP");
        let mut texts = game.world_mut().query::<(&Text, &UiGlobalTransform)>();
        let height_of = |words: &str| {
            let (_, transform) = texts.iter(game.world()).find(|(text, _)| text.starts_with(words)).unwrap();
            transform.translation.y
        };
        let [hexagons, controls] = ["A hexagon touches six", "Left click"].map(height_of);
        assert_eq!(hexagons < controls, kind != BoardKind::PLAIN, "{kind:?}");
    }
}
