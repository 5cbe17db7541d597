//! No-guess boards: time against Simon Tatham's `sgt-mines`, and two measures of bias.

use std::process::{Command, Stdio};
use std::time::Instant;

use minesweeper::generator::generate;
use minesweeper::rules::{BoardSpec, Cell, Grid, Layout, Level, Mode, Pattern};

use crate::timing::Times;

pub fn report() {
    println!("| No-guess board | Ours, ms | sgt-mines, ms | Times as fast | Far/near | Clumping |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (width, height, mines, ours, theirs) in [
        (30, 16, 99, 5000, 500),
        (30, 16, 130, 5000, 300),
        (30, 16, 170, 5000, 80),
        (100, 100, 2000, 300, 30),
    ] {
        let grid = Grid::new(width, height).unwrap();
        let spec = BoardSpec::new(grid, mines, Mode::NoGuess).unwrap();
        let began = Instant::now();
        let layouts: Vec<_> = (0..ours).map(|seed| generate(spec, grid.centre(), seed).unwrap()).collect();
        let our_ms = began.elapsed().as_secs_f64() * 1e3 / ours as f64;
        let their_ms = tatham_ms(&format!("{grid}n{mines}"), theirs);
        let (far_over_near, clumping) = bias(&layouts);
        println!(
            "| {grid}/{mines} | {our_ms:.2} | {their_ms:.1} | {:.0} | {far_over_near:.2} | {clumping:.3} |",
            their_ms / our_ms
        );
    }
}

fn tatham_ms(board: &str, count: u32) -> f64 {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let mut command = Command::new("sgt-mines");
    command.env("PATH", path).args(["--generate", &count.to_string(), board]).stdout(Stdio::null());
    let began = Instant::now();
    assert!(command.status().expect("sgt-mines is installed").success());
    began.elapsed().as_secs_f64() * 1e3 / f64::from(count)
}

/// Mines in the quarter farthest from the start over those in the nearest, and touching pairs over
/// what chance would give. Both leave out the first opening, and both are 1 on uniform boards.
fn bias(layouts: &[Layout]) -> (f64, f64) {
    let grid = layouts[0].grid();
    let start = layouts[0].grid().centre();
    let may_be_mine = |cell: &Cell| cell.x.abs_diff(start.x) > 1 || cell.y.abs_diff(start.y) > 1;
    let mut cells: Vec<_> = grid.cells().filter(may_be_mine).collect();
    cells.sort_by_key(|cell| {
        u32::from(cell.x.abs_diff(start.x)).pow(2) + u32::from(cell.y.abs_diff(start.y)).pow(2)
    });
    let mines_in = |part: &[Cell]| {
        layouts.iter().flat_map(|layout| part.iter().filter(|&&cell| layout.is_mine(cell))).count() as f64
    };
    let far_over_near =
        mines_in(&cells[cells.len() - cells.len() / 4..]) / mines_in(&cells[..cells.len() / 4]);

    let touching = |layout: &Layout| {
        layout.mines().flat_map(|mine| grid.neighbours(mine)).filter(|&near| layout.is_mine(near)).count()
    };
    let adjacent = cells.iter().flat_map(|&cell| grid.neighbours(cell)).filter(may_be_mine).count() as f64;
    let mines = f64::from(layouts[0].mine_count());
    let room = cells.len() as f64;
    let by_chance = adjacent * mines * (mines - 1.0) / (room * (room - 1.0));
    (far_over_near, layouts.iter().map(touching).sum::<usize>() as f64 / layouts.len() as f64 / by_chance)
}

/// The longest that a board one or two cells across takes to be dealt or refused.
pub fn report_narrow() {
    let mut requests = Vec::new();
    for (width, height) in [(1, 1000), (1000, 1), (2, 1000), (1000, 2)] {
        let grid = Grid::new(width, height).unwrap();
        for mines in (1..10).chain((10..grid.area() as u64).step_by(33)) {
            let spec = BoardSpec::new(grid, mines, Mode::NoGuess);
            requests
                .extend(spec.into_iter().flat_map(|spec| [(spec, grid.centre()), (spec, Cell::new(0, 0))]));
        }
    }
    let times = Times::of(&requests, |&(spec, start)| generate(spec, start, 1));
    println!(
        "\nOf {} no-guess boards 1000 long and one or two across, the slowest was dealt or refused in {:.1} ms.",
        times.count(),
        times.percentile(100) / 1e3
    );
}

pub fn report_needs() {
    const BOARDS: u64 = 20;
    println!("\n| An Intermediate board that needs | Mean, ms | Longest |\n| --- | --- | --- |");
    let mut sum = 0.0;
    for &pattern in Pattern::ALL {
        let spec = Level::Intermediate.spec(Mode::NoGuess).with_required_pattern(Some(pattern)).unwrap();
        let time = |seed| crate::timing::once(|| generate(spec, spec.grid().centre(), seed).unwrap());
        let times: Times = (0..BOARDS).map(time).collect();
        sum += times.mean() / 1e3;
        println!("| {pattern} | {:.1} | {:.0} |", times.mean() / 1e3, times.percentile(100) / 1e3);
    }
    println!("| Mean of the patterns | {:.1} | |", sum / Pattern::ALL.len() as f64);
}
