//! Boards and strategies that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::replay::Input;
use crate::rng::SeededRng;
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{Cancel, Motion, Press, Release, ShiftPress};
use crate::rules::{
    BoardKind, Cell, Game, Grade, Grid, Layout, Level, Mode, Move, PlayOptions, Point, Position, Seen,
    TileKind,
};

/// A layout from rows of `.` and `*`, separated by `/`.
pub fn layout(rows: &str) -> Layout {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    Layout::from_fn(grid, |cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'*')
}

/// The same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Layouts up to `max_side` a side, from sparse to dense, with at least one mine and one safe cell.
pub(crate) fn any_layout(max_side: u64) -> impl Strategy<Value = Layout> {
    (2..=max_side, 1..=max_side, 0.05..0.4)
        .prop_flat_map(|(width, height, density)| {
            let grid = Grid::new(width, height).unwrap();
            prop::collection::vec(prop::bool::weighted(density), grid.area())
                .prop_map(move |mines| Layout::from_mine_mask(grid, mines))
        })
        .prop_filter("playable", |layout| (1..layout.grid().area()).contains(&(layout.mine_count() as usize)))
}

/// A grid of any kind, from the smallest that the kind allows up to `max_side` a side, which is at least 4.
pub(crate) fn any_grid(max_side: u64) -> impl Strategy<Value = Grid> {
    let parts = (1..=max_side, 1..=max_side, prop::sample::select(BoardKind::ALL.to_vec()));
    parts.prop_filter_map("a size that can wrap", |(width, height, kind)| {
        Grid::new(width, height).unwrap().with_kind(kind).ok()
    })
}

/// Like [`any_layout`], with every combination of tiling, wrapping, holes and silent tiles.
pub(crate) fn any_kind_of_layout(max_side: u64) -> impl Strategy<Value = Layout> {
    let none_or_some = || prop::sample::select(vec![0.0, 0.15]);
    (any_grid(max_side), 0.05..0.4, none_or_some(), none_or_some())
        .prop_flat_map(|(grid, mines, holes, silent)| {
            let mask = |share| prop::collection::vec(prop::bool::weighted(share), grid.area());
            (Just(grid), mask(mines), mask(holes), mask(silent))
        })
        .prop_map(|(grid, mines, holes, silent)| {
            Layout::from_mine_mask(grid, mines).with_tile_kinds(|cell| match grid.index(cell) {
                index if holes[index] => TileKind::Hole,
                index if silent[index] => TileKind::Silent,
                _ => TileKind::Ordinary,
            })
        })
        .prop_filter("playable", |layout| {
            let tiles = layout.grid().area() - layout.holes().count();
            (1..tiles).contains(&(layout.mine_count() as usize))
        })
}

/// The four choices of whether a board has holes, and whether it has silent tiles.
pub(crate) const UNUSUAL_TILES: [&[TileKind]; 4] =
    [&[], &[TileKind::Hole], &[TileKind::Silent], &[TileKind::Hole, TileKind::Silent]];

/// A layout with so many `mines`. About one safe cell in ten is of each of the `unusual` kinds.
pub(crate) fn random_layout(grid: Grid, mines: usize, unusual: &[TileKind], seed: u64) -> Layout {
    let mut rng = SeededRng::new(seed);
    let mut cells: Vec<_> = grid.cells().collect();
    let mines = rng.choose(&mut cells, mines);
    let rolls: Vec<_> = grid.cells().map(|_| rng.below(10)).collect();
    let kind_of = |cell| unusual.get(rolls[grid.index(cell)]).copied().unwrap_or(TileKind::Ordinary);
    Layout::from_fn(grid, |cell| mines.contains(&cell)).with_tile_kinds(kind_of)
}

/// A random layout of this size for each combination of tiling, wrapping, holes and silent tiles.
pub(crate) fn layout_of_each_combination(width: u64, height: u64, mines: usize, seed: u64) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for kind in BoardKind::ALL {
        let grid = Grid::new(width, height).unwrap().with_kind(kind).unwrap();
        layouts.extend(UNUSUAL_TILES.map(|unusual| random_layout(grid, mines, unusual, seed)));
    }
    layouts
}

/// Any input, on or near a board of up to 10 cells a side.
pub(crate) fn any_input() -> impl Strategy<Value = Input> {
    let cell = (0..11_u16, 0..11_u16).prop_map(|(x, y)| Cell::new(x, y));
    let kinds: [fn(Cell) -> Move; 5] = [Move::Open, Move::Flag, Move::Flag, Move::Chord, Move::OpenOrChord];
    let actions = vec![
        Motion,
        Press(Left),
        Release(Left),
        Press(Right),
        Release(Right),
        Press(Middle),
        Release(Middle),
        ShiftPress,
        Cancel,
    ];
    prop_oneof![
        6 => (prop::sample::select(kinds.to_vec()), cell).prop_map(|(kind, cell)| Input::Move(kind(cell))),
        8 => (prop::sample::select(actions), -8..170_i16, -8..170_i16).prop_map(|(action, x, y)| Input::Pointer(action, Point { x, y })),
        1 => any::<(bool, bool)>().prop_map(|(question_marks, left_click_chords)| Input::Options(PlayOptions { question_marks, left_click_chords })),
        2 => Just(Input::Undo),
    ]
}

/// How many times each file is damaged. `FUZZ_ROUNDS` lengthens the run.
pub(crate) fn fuzz_rounds() -> u32 {
    std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

/// `original` with a few bytes changed, added or cut.
pub(crate) fn damaged(original: &[u8], rng: &mut SeededRng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=rng.below(4) {
        // Most of the structure is near the front.
        let reach = [32, 400, bytes.len()][rng.below(3)].min(bytes.len());
        let at = rng.below(reach);
        match rng.below(6) {
            _ if bytes.is_empty() => {}
            0 => bytes.truncate(at),
            1 => _ = bytes.remove(at),
            2 => bytes.insert(at, rng.below(256) as u8),
            3 => bytes[at] = [0, 1, 0x7f, 0x80, 0xff, b'9', b'\n'][rng.below(7)],
            _ => bytes[at] ^= 1 << rng.below(8),
        }
    }
    bytes
}

/// The rows of a picture in each of its eight turns and mirror images.
pub(crate) fn turned(rows: &[String]) -> Vec<Vec<String>> {
    let mirror = |rows: &Vec<String>| rows.iter().map(|row| row.chars().rev().collect()).collect();
    let quarter_turn = |rows: &Vec<String>| {
        let column = |x| rows.iter().rev().map(|row| char::from(row.as_bytes()[x])).collect();
        Some((0..rows[0].len()).map(column).collect())
    };
    let turns = std::iter::successors(Some(rows.to_vec()), quarter_turn).take(4);
    turns.flat_map(|rows| [mirror(&rows), rows]).collect()
}

/// The board may be shown turned, so no sentence about it can rely on which way is up.
#[track_caller]
pub(crate) fn assert_no_direction(text: &str) {
    for word in ["above", "below", "beside", " top ", "bottom", "the left", "the right", " row", "column"] {
        assert!(!text.contains(word), "{word:?} in {text:?}");
    }
}

/// A position from rows separated by `/`.
pub(crate) fn position(rows: &str, mines: u32) -> Position {
    let grid =
        Grid::new(rows.find('/').unwrap_or(rows.len()) as u64, rows.split('/').count() as u64).unwrap();
    let mut position = Position::hidden(grid, mines);
    for (cell, symbol) in grid.cells().zip(rows.bytes().filter(|&symbol| symbol != b'/')) {
        position.set(
            cell,
            match symbol {
                b'H' => Seen::Hidden,
                b'F' => Seen::Flagged,
                b'Q' => Seen::Silent,
                b'~' => Seen::Hole,
                digit => Seen::Open(digit - b'0'),
            },
        );
    }
    position
}

/// Each position on some Hard Expert boards in which one number at a time gets nowhere.
pub(crate) fn hard_positions(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Position> {
    let spec = Level::Expert.spec(Mode::NoGuess).with_grade(Some(Grade::Hard)).unwrap();
    seeds.flat_map(move |seed| {
        let mut positions = Vec::new();
        let watch = |game: &Game| {
            let position = game.position();
            let mut known = crate::solver::Deductions::new(&position);
            let is_stuck = known.apply_one_number_rule().is_ok()
                && known.take_safe().is_none()
                && game.tile_counts().opened > 0;
            positions.extend((is_stuck && game.outcome().is_none()).then_some(position));
        };
        crate::autoplay::play_watched(spec, seed, watch).unwrap();
        positions
    })
}

/// Each position of a game on `layout` in which some tile is provably safe, but not by one number at a time.
/// The player opens all that is provably safe, and is always lucky in a guess.
pub(crate) fn hard_positions_on(layout: &Layout) -> Vec<Position> {
    let mut game = Game::new(layout);
    let mut positions = Vec::new();
    while game.outcome().is_none() {
        let position = game.position();
        let mut known = crate::solver::Deductions::new(&position);
        assert!(known.apply_one_number_rule().is_ok());
        let mut safe: Vec<_> = known.safe_cells().collect();
        if safe.is_empty() {
            safe = crate::solver::odds(&position).unwrap().safe();
            if safe.is_empty() {
                let is_lucky = |&cell: &Cell| position.get(cell).is_hidden() && !layout.is_mine(cell);
                safe.extend(layout.grid().cells().find(is_lucky));
            } else {
                positions.push(position);
            }
        }
        for cell in safe {
            game.play(Move::Open(cell), PlayOptions::default());
        }
    }
    assert_eq!(game.outcome(), Some(crate::rules::Outcome::Won));
    positions
}
