//! Hexagons, wrapping, holes and silent tiles, as a player meets them.

use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use super::sharing::clipboard;
use crate::formats::Document;
use crate::game::board::{Counts, Tiles};
use crate::game::features::for_tests::Open;
use crate::game::runtime::{Launch, Prefs};
use crate::game::view::Cursor;
use crate::game::{GameState, Session};
use crate::rules::{
    BoardKind, BoardSpec, Cell, Cover, Grid, Layout, Level, Mode, Move, Position, Seen, Sides, TileKind,
    Tiling,
};
use crate::testing::position;

const HEXAGONS: BoardKind = BoardKind { tiling: Tiling::Hex, wrap: false };
const WRAPPING: BoardKind = BoardKind { tiling: Tiling::Square, wrap: true };
const WRAPPING_HEXAGONS: BoardKind = BoardKind { tiling: Tiling::Hex, wrap: true };

fn grid(width: u64, height: u64, kind: BoardKind) -> Grid {
    Grid::new(width, height).unwrap().with_kind(kind).unwrap()
}

/// A layout from rows separated by `/`, with `*` for a mine, `~` for a hole and `Q` for a silent tile.
fn layout(rows: &str, kind: BoardKind) -> Layout {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let symbol = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let mines =
        Layout::from_fn(grid(rows[0].len() as u64, rows.len() as u64, kind), |cell| symbol(cell) == b'*');
    mines.with_tile_kinds(|cell| match symbol(cell) {
        b'~' => TileKind::Hole,
        b'Q' => TileKind::Silent,
        _ => TileKind::Ordinary,
    })
}

fn playing(layout: Layout) -> Driver {
    Driver::launch(Launch { documents: vec![Document::Layout(layout)], ..default() })
}

/// Opens Choose a board, and sets its row to `kind`.
fn choose_kind(game: &mut Driver, kind: BoardKind) -> &mut Driver {
    game.open("NEW_BOARD").press(if kind.tiling == Tiling::Hex { "Hexagons" } else { "Squares" });
    if game.world().resource::<Prefs>().board.grid().wraps() != kind.wrap {
        game.press("Wrap");
    }
    game
}

fn shown(game: &mut Driver) -> Position {
    let read = |tiles: Tiles, counts: Res<Counts>| tiles.position(&counts);
    game.finish_work().world_mut().run_system_cached(read).unwrap()
}

/// One way for a player to work the board.
struct Hands {
    open_or_chord: fn(&mut Driver, Cell),
    flag: fn(&mut Driver, Cell),
}

const MOUSE: Hands = Hands {
    open_or_chord: |game, cell| game.over(cell.x, cell.y).click(MouseButton::Left).settle(),
    flag: |game, cell| game.over(cell.x, cell.y).click(MouseButton::Right).settle(),
};
const FINGER: Hands =
    Hands { open_or_chord: |game, cell| touch(game, cell, 50), flag: |game, cell| touch(game, cell, 1000) };
const KEYBOARD: Hands = Hands {
    open_or_chord: |game, cell| walk_to(game, cell).strike(Key::Space).settle(),
    flag: |game, cell| walk_to(game, cell).strike(Key::Character("f".into())).settle(),
};

fn touch(game: &mut Driver, cell: Cell, for_ms: u64) {
    let at = game.centre(cell.x, cell.y);
    game.finger(1, TouchPhase::Started, at).update();
    game.wait(for_ms);
    game.finger(1, TouchPhase::Ended, at).settle();
}

/// Takes the cursor to `target` with the arrow keys, across a seam if that is shorter.
fn walk_to(game: &mut Driver, target: Cell) -> &mut Driver {
    let grid = game.session().grid();
    for _ in 0..grid.area() {
        let cursor = game.world().resource::<Cursor>().0.unwrap_or_default();
        let key = match grid.displacement(cursor, target) {
            (_, ..0) => Key::ArrowUp,
            (_, 1..) => Key::ArrowDown,
            (..0, 0) => Key::ArrowLeft,
            (1.., 0) => Key::ArrowRight,
            (0, 0) => return game,
        };
        game.key(key);
    }
    panic!("the arrows never reach {target}");
}

/// Flags the mines around each open number in turn, and chords it. Tiles that no chord reaches are opened.
fn win(game: &mut Driver, hands: &Hands) {
    let grid = game.session().grid();
    (hands.open_or_chord)(game, grid.centre());
    let layout = game.finish_work().session().layout().unwrap().clone();
    for cell in grid.cells().filter(|&cell| !layout.is_mine(cell)) {
        if game.linger().state() == GameState::Won {
            break;
        }
        if game.cover(cell.x, cell.y) == Cover::Hidden {
            (hands.open_or_chord)(game, cell);
            assert_eq!(game.cover(cell.x, cell.y), Cover::Open, "{cell} on {grid:?}");
            continue;
        }
        let mut hidden: Vec<_> = grid.neighbours(cell).collect();
        hidden.retain(|near| game.cover(near.x, near.y) == Cover::Hidden);
        let (mines, safe): (Vec<_>, Vec<_>) = hidden.into_iter().partition(|&near| layout.is_mine(near));
        if safe.is_empty() {
            continue;
        }
        for mine in mines {
            (hands.flag)(game, mine);
        }
        (hands.open_or_chord)(game, cell);
        assert!(safe.iter().all(|near| game.cover(near.x, near.y) == Cover::Open), "{cell} on {grid:?}");
    }
    assert_eq!(game.finish_work().state(), GameState::Won, "{grid:?}");
}

fn win_a_game_of_each_kind(game: &mut Driver, hands: &Hands) {
    for kind in BoardKind::ALL {
        choose_kind(game, kind).press("Start Beginner").linger();
        assert_eq!(game.session().shape(), Level::Beginner.shape_on(kind));
        win(game, hands);
    }
}

#[test]
fn each_kind_is_won_by_mouse_and_has_records_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    win_a_game_of_each_kind(&mut game, &MOUSE);
    assert!(!game.text().contains("your best") && !game.text().contains("personal best"));
    let statistics = game.open("STATISTICS").finish_work().text();
    for kind in ["", "Hexagons · ", "Wrapping · ", "Wrapping hexagons · "] {
        assert!(statistics.contains(&format!("Beginner · {kind}No guess")), "{statistics}");
    }
}

#[test]
fn each_kind_is_won_by_touch_on_a_phone() {
    let mut game = Driver::launch(Launch::default());
    game.resize(360.0, 640.0, 2.0);
    win_a_game_of_each_kind(&mut game, &FINGER);
}

#[test]
fn each_kind_is_won_by_keyboard() {
    win_a_game_of_each_kind(&mut Driver::launch(Launch::default()), &KEYBOARD);
}

#[test]
fn the_kind_outlasts_a_new_game_a_level_key_a_mode_the_daily_board_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    choose_kind(&mut game, WRAPPING_HEXAGONS).press("Close");
    assert_eq!(game.session().shape(), Level::Beginner.shape_on(WRAPPING_HEXAGONS), "it was untouched");
    let expert = Level::Expert.shape_on(WRAPPING_HEXAGONS);
    assert_eq!(game.type_in("3").session().shape(), expert);
    assert!(game.heard().ends_with("Wrapping hexagons"), "{}", game.heard());
    assert_eq!(game.open("RULES").activate("Mode(Fair)").press("Close").session().shape(), expert);
    assert_eq!(game.start_daily_board().session().shape(), Level::Intermediate.shape());
    assert_eq!(game.key(Key::F2).session().shape(), expert);
    game.finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(game.key(Key::F2).session().shape(), expert);
    assert_eq!(
        choose_kind(&mut game, BoardKind::PLAIN).press("Close").session().shape(),
        Level::Expert.shape()
    );
}

#[test]
fn choosing_a_kind_leaves_a_game_under_way_alone() {
    let mut game = Driver::on(".*.*.");
    game.play([Move::Open(Cell::new(0, 0))]);
    let id = game.session().id();
    assert_eq!(choose_kind(&mut game, HEXAGONS).press("Close").session().id(), id);
    assert_eq!(game.key(Key::F2).session().grid().kind(), HEXAGONS);
}

#[test]
fn a_custom_board_takes_the_nearest_size_that_can_wrap() {
    let mut game = Driver::launch(Launch::default());
    let narrow = BoardSpec::new(Grid::new(2, 7).unwrap(), 3, Mode::Classic).unwrap();
    game.world_mut().resource_mut::<Prefs>().board = narrow;
    choose_kind(&mut game, WRAPPING_HEXAGONS).press("Custom size").assert_shows("3×8, 3 mines");
    game.activate("Height, how: Step(1)").assert_shows("3×10, 3 mines");
    game.activate("Width, how: Step(1)").press("Height").type_in("5").assert_shows("an even number of rows");
    game.activate("Height, how: Step(-1)").press("Start");
    assert_eq!(game.session().shape(), (grid(4, 4, WRAPPING_HEXAGONS), 3));
}

#[test]
fn fill_the_screen_fits_on_each_kind_and_stays_chosen() {
    let mut game = Driver::launch(Launch::default());
    for (width, height) in [(1280.0, 800.0), (360.0, 640.0)] {
        game.resize(width, height, 1.0);
        game.open("NEW_BOARD").press("Start Fill the screen");
        for kind in BoardKind::ALL {
            let kept = choose_kind(&mut game, kind).press("Close").session().shape();
            assert_eq!(game.open("NEW_BOARD").press("Start Fill the screen").session().shape(), kept);
            assert_eq!(kept.0.kind(), kind);
            assert!(!game.viewport().overflows().any(), "{kind:?} at {width}");
        }
    }
}

#[test]
fn a_screen_reader_hears_six_directions_holes_and_silent_tiles() {
    let mut game = playing(layout("*~../.Q../...*", HEXAGONS));
    game.play([Move::Open(Cell::new(1, 1)), Move::Flag(Cell::new(2, 0))]);
    game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(1, 1));
    game.settle();
    assert_eq!(
        game.type_in("r").heard(),
        "column 2, row 2: silent\nup left: hole\nup right: flagged\nleft: hidden\nright: hidden\n\
         down left: hidden\ndown right: hidden\n1 mine left"
    );

    game.request([
        Session::on(layout("..../..../...*", WRAPPING)).into(),
        Move::Flag(Cell::new(3, 2)).into(),
    ]);
    game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(0, 0));
    game.settle();
    let heard = game.type_in("r").heard();
    assert!(heard.contains("up left: flagged") && heard.lines().count() == 10, "{heard}");
}

#[test]
fn a_silent_tile_flags_nothing_and_a_hole_is_not_a_mine_to_flag() {
    let mut game = playing(layout(".*Q*/~~~~/..*.", BoardKind::PLAIN));
    let mut prefs = game.world_mut().resource_mut::<Prefs>();
    prefs.auto_flag = true;
    prefs.flags_by_number = true;
    game.settle();
    game.play([Move::Open(Cell::new(2, 0)), Move::OpenOrChord(Cell::new(2, 0))]);
    assert_eq!(shown(&mut game), position("HHQH/~~~~/HHHH", 3));
    game.play([Move::Open(Cell::new(0, 0))]);
    assert_eq!(shown(&mut game), position("1FQH/~~~~/HHHH", 3));
}

#[test]
fn a_shaped_board_is_resumed_undone_shared_and_replayed() {
    let shaped = layout("~*Q.~/.*.*./..Q*./~*..~", WRAPPING_HEXAGONS);
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.request([Session::on(shaped.clone()).into(), Move::Open(Cell::new(2, 0)).into()]);
    let after_one = shown(&mut game);
    game.play([Move::Open(Cell::new(2, 1))]);
    let after_two = shown(&mut game);
    game.linger().finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(shown(&mut game), after_two);
    assert_eq!(shown(game.type_in("p").ctrl('z')), after_one);

    let formats = game.open("SAVE").text();
    assert!(formats.contains("to watch in this game") && formats.contains("as plain text"), "{formats}");
    assert!(
        ["other programs", "EVF", "MBF", ".board", ".mine"].iter().all(|other| !formats.contains(other)),
        "{formats}"
    );
    assert!(clipboard(game.open("SHARE").press("Copy code")).starts_with("ms2-"));
    let id = game.session().id();
    game.ctrl('v').until("the code is read", |game| game.session().id() != id);
    assert_eq!(game.session().layout().unwrap().as_ref().clone().with_start(None), shaped);

    game.play([Cell::new(2, 0), Cell::new(2, 1), Cell::new(1, 1)].map(Move::Open));
    game.finish_work().activate("ReviewOwnGame");
    assert_eq!(shown(&mut game), after_two, "the review opens just before the loss");
}

#[test]
fn only_a_loss_on_plain_squares_leads_to_a_lesson_or_a_drill() {
    for kind in [BoardKind::PLAIN, HEXAGONS] {
        let mut game = playing(layout(".*...*.*.", kind));
        game.play([0, 2, 7].map(|x| Move::Open(Cell::new(x, 0))));
        game.finish_work().linger().activate("WhyLost").finish_work();
        let mut offered = game.effects();
        while game.effects().iter().any(|effect| effect.contains("AskForHint")) {
            offered.extend(game.type_in("h").effects());
        }
        let offers = |name| offered.iter().any(|effect| effect.contains(name));
        assert!(offers("SolveOwnLoss"), "{offered:?}");
        assert_eq!([offers("LearnPattern"), offers("Drill")], [kind == BoardKind::PLAIN; 2], "{offered:?}");
    }
}

fn analysing(position: Position, folder: &std::path::Path) -> Driver {
    let mut game = Driver::keeping(folder, Launch::default());
    game.world_mut().trigger(Open(vec![Document::Position(position)]));
    game.finish_work();
    game
}

/// The position of `rows` on another `kind` of board, with no mine total.
fn position_on(rows: &str, kind: BoardKind) -> Position {
    let plain = position(rows, 0);
    Position::from_visible_part(plain.grid().with_kind(kind).unwrap(), None, Sides::NONE, |cell| {
        plain.get(cell)
    })
}

#[test]
fn the_analysis_board_changes_kind_as_one_undo_and_offers_only_what_applies() {
    let cut = position("18H/HHH/HH2", 0).with_total_and_cropped_sides(None, Sides::ALL);
    let folder = tempfile::tempdir().unwrap();
    let mut game = analysing(cut.clone(), folder.path());
    game.open("SIDES").press("Hexagons");
    assert_eq!(shown(&mut game), position_on("1HH/HHH/HH2", HEXAGONS));
    assert!(!game.text().contains("Goes on"));
    game.press("Wrap").press("Done");
    assert_eq!(shown(&mut game), position_on("1HH/HHH/HH2/HHH", WRAPPING_HEXAGONS));
    assert!(!game.effects().iter().any(|effect| effect.contains("Open(7)")));
    game.over(1, 1).wheel(MouseScrollUnit::Line, 0.0, 12.0).settle();
    assert_eq!(shown(&mut game).get(Cell::new(1, 1)), Seen::Open(6));
    assert_eq!(shown(game.ctrl('z').ctrl('z').ctrl('z')), cut);
}

#[test]
fn rows_added_to_hexagons_keep_every_tiles_neighbours_and_nothing_wraps_into_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = analysing(position_on("1HH/HH2", HEXAGONS), folder.path());
    game.open("SIDES").press("Top: add a line").press("Bottom: add a line");
    assert_eq!(shown(&mut game), position_on("HHH/HHH/1HH/HH2/HHH", HEXAGONS));
    game.press("Wrap").press("Left: add a line").press("Bottom: remove a line");
    assert_eq!(shown(&mut game), position_on("HHHH/HHHH/H1HH/HHH2", WRAPPING_HEXAGONS));
    assert!(!game.effects().iter().any(|effect| effect.contains("Top, how: Step(-1)")));
}

#[test]
fn holes_and_silent_tiles_are_painted_typed_painted_over_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = analysing(position_on("1HH/HHH", HEXAGONS), folder.path());
    game.press("hole");
    (MOUSE.open_or_chord)(&mut game, Cell::new(2, 0));
    game.over(0, 1).type_in("qx~");
    assert_eq!(shown(&mut game), position_on("1H~/Q~~", HEXAGONS));
    game.key(Key::ArrowLeft).type_in(".").press("silent");
    (FINGER.open_or_chord)(game.linger(), Cell::new(2, 0));
    let edited = position_on("1HQ/QH~", HEXAGONS);
    assert_eq!(shown(&mut game), edited);
    game.quit();
    assert_eq!(shown(&mut Driver::keeping(folder.path(), Launch::default())), edited);
}
