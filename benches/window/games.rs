//! Games that both benchmarks measure.

use minesweeper::generator::generate;
use minesweeper::replay::{Event, Input, Recording};
use minesweeper::rules::{BoardSpec, Cell, Game, Grid, Layout, Mode, Move, PlayOptions};

/// A board of which 15% is mines.
pub fn spec(grid: Grid, mode: Mode) -> BoardSpec {
    BoardSpec::new(grid, grid.area() as u64 * 15 / 100, mode).unwrap()
}

/// A game that opens `cells`, at four a second.
pub fn recording(layout: Layout, cells: impl IntoIterator<Item = Cell>) -> Recording {
    let events = cells
        .into_iter()
        .zip(0..)
        .map(|(cell, n)| Event { ms: 250 * n, input: Input::Move(Move::Open(cell)) });
    Recording { layout: layout.into(), events: events.collect() }
}

/// A game in which the upper half of the rows has been cleared in reading order, and its moves.
pub fn half_cleared(grid: Grid, seed: u64) -> (Game, Recording) {
    let layout = generate(spec(grid, Mode::Opening), grid.centre(), seed).unwrap();
    let mut game = Game::new(&layout);
    let upper_half = grid.cells().filter(|&cell| cell.y < grid.height() / 2 && !layout.is_mine(cell));
    let cells: Vec<_> =
        upper_half.filter(|&cell| game.play(Move::Open(cell), PlayOptions::default())).collect();
    (game, recording(layout, cells))
}
