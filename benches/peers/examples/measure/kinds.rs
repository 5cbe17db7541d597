//! Hexagons and boards that wrap: how many mines make each level as hard as on squares, and how fast they are.

use minesweeper::generator::generate;
use minesweeper::rules::{
    BoardKind, BoardSpec, Cell, Cover, Game, Grade, Level, Mode, Move, PlayOptions, Position,
};
use minesweeper::solver;

use crate::timing::{Times, once};

/// Each mean number of stalls is taken over boards with this many tiles in all.
const TILES_SAMPLED: usize = 100_000;

fn name(kind: BoardKind) -> String {
    if kind.wrap { format!("{}, wrapping", kind.tiling) } else { kind.tiling.to_string() }
}

/// The hidden neighbours of `cell`, if its number alone settles them, and whether they are mines.
fn settled_by(position: &Position, is_known_mine: &[bool], cell: Cell) -> Option<(Vec<Cell>, bool)> {
    let grid = position.grid();
    let number = usize::from(position.get(cell).number()?);
    let hidden = grid.neighbours(cell).filter(|&near| position.get(near).is_hidden());
    let (mines, others): (Vec<_>, Vec<_>) = hidden.partition(|&near| is_known_mine[grid.index(near)]);
    let mines_needed = number - mines.len();
    if others.is_empty() || (mines_needed > 0 && mines_needed < others.len()) {
        return None;
    }
    Some((others, mines_needed > 0))
}

/// How many times one number is not enough to go on, in clearing a random board. Each time, every tile that
/// can be proved safe is opened, or one lucky guess if there is none.
fn stalls(spec: BoardSpec, seed: u64) -> u32 {
    let grid = spec.grid();
    let layout = generate(spec, grid.centre(), seed).unwrap();
    let mut game = Game::new(&layout);
    let mut is_known_mine = vec![false; grid.area()];
    let mut to_open = vec![grid.centre()];
    let mut stalls = 0;
    loop {
        for cell in to_open.drain(..) {
            game.play(Move::Open(cell), PlayOptions::default());
        }
        if game.outcome().is_some() {
            return stalls;
        }
        let position = game.position();
        let mut is_stalled = true;
        for cell in grid.cells() {
            let Some((cells, are_mines)) = settled_by(&position, &is_known_mine, cell) else { continue };
            is_stalled = false;
            for cell in cells {
                if are_mines {
                    is_known_mine[grid.index(cell)] = true;
                } else {
                    to_open.push(cell);
                }
            }
        }
        if is_stalled {
            stalls += 1;
            to_open.extend(solver::odds(&position).unwrap().safe());
            if to_open.is_empty() {
                to_open.extend(
                    grid.cells().find(|&cell| game.cover(cell) != Cover::Open && !layout.is_mine(cell)),
                );
            }
        }
    }
}

/// A mine count, and the mean number of stalls on boards that have it.
#[derive(Clone, Copy)]
struct Difficulty {
    mines: u32,
    stalls: f64,
}

fn difficulty(level: Level, kind: BoardKind, mines: u32) -> Difficulty {
    let grid = level.spec_on(kind, Mode::Opening).grid();
    let spec = BoardSpec::new(grid, mines.into(), Mode::Opening).unwrap();
    let boards = (TILES_SAMPLED / grid.area()) as u64;
    let all_stalls: u32 = (0..boards).map(|seed| stalls(spec, seed)).sum();
    Difficulty { mines, stalls: f64::from(all_stalls) / boards as f64 }
}

/// The mine count that makes `level` on this `kind` of board most like it is `on_squares`.
fn nearest_difficulty(level: Level, kind: BoardKind, on_squares: Difficulty) -> Difficulty {
    // More mines mean more stalls, so the range can be halved until its ends are one apart.
    let mut easier = difficulty(level, kind, on_squares.mines * 3 / 4);
    let mut harder = Difficulty { mines: on_squares.mines * 2, stalls: f64::INFINITY };
    while harder.mines - easier.mines > 1 {
        let middle = difficulty(level, kind, easier.mines.midpoint(harder.mines));
        if middle.stalls <= on_squares.stalls {
            easier = middle;
        } else {
            harder = middle;
        }
    }
    if on_squares.stalls - easier.stalls <= harder.stalls - on_squares.stalls { easier } else { harder }
}

/// Finds the mine counts that `Level::shape_on` holds.
pub fn report_mine_counts() {
    let names = BoardKind::ALL.map(name).join(" | ");
    println!("\n| Mines (and mean stalls) | {names} |\n| --- | --- | --- | --- | --- |");
    for &level in Level::ALL {
        let on_squares = difficulty(level, BoardKind::PLAIN, level.spec(Mode::Opening).mines());
        print!("| {level} |");
        for kind in BoardKind::ALL {
            let is_plain = kind == BoardKind::PLAIN;
            let found = if is_plain { on_squares } else { nearest_difficulty(level, kind, on_squares) };
            print!(" {} ({:.1}) |", found.mines, found.stalls);
        }
        println!();
    }
}

/// Each position that a player who follows the hints meets on one no-guess board.
fn positions_in_game(spec: BoardSpec, seed: u64) -> Vec<Position> {
    let mut next = vec![spec.grid().centre()];
    let mut game = Game::new(&generate(spec, next[0], seed).unwrap());
    let mut positions = Vec::new();
    loop {
        for &cell in &next {
            game.play(Move::Open(cell), PlayOptions::default());
        }
        let position = game.position();
        let Some(hint) = solver::analyze(&position, Some(next[0])).unwrap().hint else { return positions };
        next.clone_from(&hint.steps.last().unwrap().safe);
        positions.push(position);
    }
}

/// Times dealing and hints at Expert on each kind of board.
pub fn report() {
    const DEALS: u64 = 2000;
    const HINTED_GAMES: u64 = 100;
    println!(
        "\n| Expert | A no-guess board, mean ms | A hint, median µs | 99th percentile |\n| --- | --- | --- | --- |"
    );
    for kind in BoardKind::ALL {
        let spec = Level::Expert.spec_on(kind, Mode::NoGuess);
        let deal = |seed| once(|| generate(spec, spec.grid().centre(), seed).unwrap());
        let deals: Times = (0..DEALS).map(deal).collect();
        let positions: Vec<_> = (0..HINTED_GAMES).flat_map(|seed| positions_in_game(spec, seed)).collect();
        let hints = Times::of(&positions, |position| solver::analyze(position, None));
        println!(
            "| {} | {:.2} | {:.0} | {:.0} |",
            name(kind),
            deals.mean() / 1e3,
            hints.percentile(50),
            hints.percentile(99)
        );
    }
}

/// Times dealing at every level and grade, and names the slowest on each kind of board.
pub fn report_grades() {
    const DEALS: u64 = 20;
    println!(
        "\n| Slowest level and grade | | Mean ms | Deals that gave up, at any level |\n| --- | --- | --- | --- |"
    );
    for kind in BoardKind::ALL {
        let mut slowest = (0.0, String::new());
        let mut failures = 0;
        for &level in Level::ALL {
            for &grade in Grade::ALL {
                let spec = level.spec_on(kind, Mode::NoGuess).with_grade(Some(grade)).unwrap();
                let count_failures = || {
                    failures += (0..DEALS)
                        .filter(|&seed| generate(spec, spec.grid().centre(), seed).is_err())
                        .count();
                };
                let mean_ms = once(count_failures) / 1e3 / DEALS as f64;
                if mean_ms > slowest.0 {
                    slowest = (mean_ms, format!("{level}, {grade}"));
                }
            }
        }
        println!("| {} | {} | {:.0} | {failures} |", name(kind), slowest.1, slowest.0);
    }
}
