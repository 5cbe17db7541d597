//! Puzzles: the time to make one, how many are distinct, and their ratings.

use std::collections::HashSet;

use minesweeper::rules::{Cell, Position};
use minesweeper::solver::Pattern;
use minesweeper::training::Puzzle;

use crate::timing::Times;

const PUZZLES: u64 = 1000;

pub fn report() {
    println!("\n| Puzzle | Mean, ms | 99th percentile | Distinct of {PUZZLES} | Mean rating |");
    println!("| --- | --- | --- | --- | --- |");
    for &pattern in Pattern::ALL {
        let seeds = Vec::from_iter(0..PUZZLES);
        let generate = |&seed: &u64| Puzzle::generate(Some(pattern), seed).unwrap();
        let times = Times::of(&seeds, generate);
        let mean = times.mean() / 1e3;
        let slow = times.percentile(99) / 1e3;
        let puzzles: Vec<_> = seeds.iter().map(generate).collect();
        let distinct: HashSet<_> = puzzles.iter().map(|puzzle| least_orientation(&puzzle.position)).collect();
        let rating = puzzles.iter().map(|puzzle| u64::from(puzzle.rating)).sum::<u64>() / PUZZLES;
        println!("| {pattern} | {mean:.2} | {slow:.1} | {} | {rating} |", distinct.len());
    }
}

/// The same for every turn and mirror image of a position.
fn least_orientation(position: &Position) -> Option<Vec<(Cell, Option<u8>)>> {
    let grid = position.grid();
    let oriented = |orientation: u8| {
        let place = |Cell { x, y }| {
            let x = if orientation & 1 == 0 { x } else { grid.width() - 1 - x };
            let y = if orientation & 2 == 0 { y } else { grid.height() - 1 - y };
            if orientation & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
        };
        let mut cells: Vec<_> = grid.cells().map(|cell| (place(cell), position.get(cell).number())).collect();
        cells.sort_unstable();
        cells
    };
    (0..8).map(oriented).min()
}
