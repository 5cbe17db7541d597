use proptest::prelude::*;

use super::Button::{Left, Middle, Right};
use super::PointerAction::{Cancel, Press, Release, ShiftPress};
use super::*;
use crate::testing::{any_layout, layout, seeded};

const PLAIN: PlayOptions = PlayOptions { question_marks: false, left_click_chords: false };

fn played(rows: &str, moves: &[Move]) -> Game {
    let mut game = Game::new(&layout(rows));
    for &next in moves {
        game.play(next, PLAIN);
    }
    game
}

fn open(x: u16, y: u16) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u16, y: u16) -> Move {
    Move::Flag(Cell::new(x, y))
}

fn chord(x: u16, y: u16) -> Move {
    Move::Chord(Cell::new(x, y))
}

fn clicks(actions: &[PointerAction]) -> Vec<Option<Click>> {
    let mut gesture = Gesture::default();
    actions.iter().map(|&action| gesture.feed(action)).collect()
}

#[test]
fn neighbours_stop_at_the_edges() {
    let grid = Grid::new(9, 9).unwrap();
    let around = |number: usize| -> Vec<usize> {
        grid.neighbours(grid.cell(number - 1)).map(|cell| grid.index(cell) + 1).collect()
    };
    assert_eq!(around(34), [24, 25, 26, 33, 35, 42, 43, 44]);
    assert_eq!(around(9), [8, 17, 18]);
    assert_eq!(around(5), [4, 6, 13, 14, 15]);
    assert_eq!(around(78), [68, 69, 70, 77, 79]);
    assert_eq!(around(37), [28, 29, 38, 46, 47]);
    assert_eq!(around(54), [44, 45, 53, 62, 63]);
}

#[test]
fn cells_with_the_same_digits_are_different() {
    let mines = [Cell::new(1, 11), Cell::new(11, 1)];
    let layout = Layout::from_fn(Grid::new(12, 12).unwrap(), |cell| mines.contains(&cell));
    assert_eq!(layout.mines().collect::<Vec<_>>(), [mines[1], mines[0]]);
}

#[test]
fn a_flag_blocks_both_a_click_and_a_cascade() {
    let game = played(".....*", &[flag(2, 0), open(2, 0), open(0, 0)]);
    let covers: Vec<_> = (0..4).map(|x| game.cover(Cell::new(x, 0))).collect();
    assert_eq!(covers, [Cover::Open, Cover::Open, Cover::Flagged, Cover::Hidden]);
}

#[test]
fn winning_needs_no_flags_and_zeroes_the_counter() {
    let game = played("...*", &[open(0, 0)]);
    assert_eq!((game.outcome(), game.tile_counts().mines_left()), (Some(Outcome::Won), 0));
}

#[test]
fn a_lost_board_takes_no_more_moves() {
    let mut game = played(".*..", &[open(1, 0)]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert!(!game.play(open(0, 0), PLAIN) && !game.play(flag(0, 0), PLAIN));
}

#[test]
fn the_end_of_a_game_shows_the_mines() {
    let faces = |game: Game| -> Vec<_> {
        game.grid()
            .cells()
            .map(|cell| Face::NAMES[Face::of(game.tile(cell), game.outcome()).index()])
            .collect()
    };
    let lost = played("***..", &[flag(0, 0), flag(3, 0), open(1, 0)]);
    assert_eq!(faces(lost), ["flag", "exploded", "mine", "wrong_flag", "hidden"]);
    assert_eq!(faces(played("*..", &[open(2, 0)])), ["flag", "1", "0"]);
}

#[test]
fn the_counter_goes_below_zero() {
    assert_eq!(played("*..", &[flag(0, 0), flag(1, 0), flag(2, 0)]).tile_counts().mines_left(), -2);
}

#[test]
fn question_marks_cycle_and_open_like_hidden_cells() {
    let marks = PlayOptions { question_marks: true, ..PLAIN };
    let mut game = Game::new(&layout("...*."));
    let mut step = || {
        game.play(flag(1, 0), marks);
        game.cover(Cell::new(1, 0))
    };
    assert_eq!([step(), step(), step()], [Cover::Flagged, Cover::Questioned, Cover::Hidden]);
    assert_eq!([step(), step()][1], Cover::Questioned);
    game.play(open(0, 0), marks);
    assert_eq!(game.cover(Cell::new(1, 0)), Cover::Open);
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    let rows = "*../.../..*";
    assert!(!played(rows, &[open(1, 1), flag(0, 0)]).play(chord(1, 1), PLAIN));
    assert!(!played(rows, &[open(1, 1), flag(0, 0), flag(2, 2), flag(1, 0)]).play(chord(1, 1), PLAIN));
    let exact = played(rows, &[open(1, 1), flag(0, 0), flag(2, 2), chord(1, 1)]);
    assert_eq!(exact.outcome(), Some(Outcome::Won));
}

#[test]
fn opening_the_last_safe_cell_and_a_mine_together_loses() {
    let mut tile_counts = tile::TileCounts::new(Grid::new(2, 1).unwrap(), 1);
    tile_counts.count(tile::TileState::default(), Cover::Open);
    assert_eq!(tile_counts.outcome(), Some(Outcome::Won));
    tile_counts.count(tile::TileState { mine: true, ..Default::default() }, Cover::Open);
    assert_eq!(tile_counts.outcome(), Some(Outcome::Lost));

    let game = played("*./..", &[open(1, 1), flag(1, 0), chord(1, 1)]);
    assert_eq!((game.cover(Cell::new(0, 1)), game.outcome()), (Cover::Open, Some(Outcome::Lost)));
}

#[test]
fn too_many_mines_names_the_largest_count() {
    let grid = Grid::new(9, 9).unwrap();
    let message = |mines, mode| BoardSpec::new(grid, mines, mode).unwrap_err().to_string();
    assert_eq!(message(81, Mode::Classic), "a 9x9 board holds at most 80 mines in classic mode");
    assert_eq!(message(73, Mode::Opening), "a 9x9 board holds at most 72 mines in opening mode");
    assert_eq!(Mode::Opening.max_mines(Grid::new(1, 10).unwrap()), 7);
    assert!(Grid::new(0, 5).is_err() && Grid::new(5, 1001).is_err());
}

#[test]
fn figures_count_openings_and_islands() {
    let game = played("...*./...../***../.*...", &[open(0, 0), open(0, 3)]);
    let Figures { bbbv, bbbv_solved, openings, islands } = Figures::of(&game);
    assert_eq!((bbbv, bbbv_solved, openings, islands), (5, 2, 2, 3));
}

#[test]
fn left_opens_on_release_and_right_flags_on_press() {
    assert_eq!(clicks(&[Press(Left), Release(Left)]), [None, Some(Click::Left)]);
    assert_eq!(clicks(&[Press(Right), Release(Right)]), [Some(Click::Right), None]);
}

#[test]
fn both_buttons_chord_on_the_first_release_only() {
    let chord = |after_right| Some(Click::Chord { after_right });
    for (first, second) in [(Left, Right), (Right, Left)] {
        assert_eq!(
            clicks(&[Press(Left), Press(Right), Release(first), Release(second)]),
            [None, None, chord(false), None]
        );
        assert_eq!(
            clicks(&[Press(Right), Press(Left), Release(first), Release(second)]),
            [Some(Click::Right), None, chord(true), None]
        );
    }
    assert_eq!(clicks(&[Press(Middle), Release(Middle)]), [None, chord(false)]);
    assert_eq!(clicks(&[ShiftPress, Release(Left)]), [None, chord(false)]);
}

#[test]
fn a_cancelled_or_doubled_press_makes_no_stray_click() {
    assert_eq!(clicks(&[Press(Left), Cancel, Release(Left)]), [None; 3]);
    assert_eq!(clicks(&[Press(Right), Press(Right)]), [Some(Click::Right), None]);
    assert_eq!(
        clicks(&[Press(Left), Press(Left), Release(Left), Release(Left)]),
        [None, None, Some(Click::Left), None]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn numbers_count_the_mines_around(layout in any_layout(12)) {
        let grid = layout.grid();
        let counted = |cell| grid.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8;
        prop_assert_eq!(layout.numbers(), grid.cells().map(counted).collect::<Vec<_>>());
    }

    #[test]
    fn bbbv_is_the_clicks_that_a_perfect_game_takes(layout in any_layout(12)) {
        let mut game = Game::new(&layout);
        let mut safe: Vec<_> = layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        safe.sort_by_key(|&cell| game.tile(cell).number);
        let clicks = safe.into_iter().filter(|&cell| game.play(Move::Open(cell), PLAIN)).count();
        let figures = Figures::of(&game);
        prop_assert_eq!((figures.bbbv, figures.bbbv_solved), (clicks as u32, clicks as u32));
    }

    #[test]
    fn undo_restores_each_earlier_position(layout in any_layout(8), picks in prop::collection::vec((0..64_usize, 0..3), 0..30)) {
        let mut game = Game::new(&layout);
        let mut before = Vec::new();
        for (index, kind) in picks {
            let cell = layout.grid().cell(index % layout.grid().area());
            let state = (game.position(), game.tile_counts());
            if game.play([Move::Open, Move::Flag, Move::Chord][kind as usize](cell), PLAIN) {
                before.push(state);
            }
        }
        while let Some(state) = before.pop() {
            prop_assert!(game.undo());
            prop_assert_eq!((game.position(), game.tile_counts()), state);
        }
        prop_assert!(!game.undo());
    }
}
