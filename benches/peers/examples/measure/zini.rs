//! ZiNi beside ms_toollib's, and how it grows with the board.

use minesweeper::generator::generate;
use minesweeper::rules::{BoardSpec, Grid, Layout, Mode};

use crate::timing::Times;

/// Past this many cells the peer takes too long to wait for.
const LARGEST_FOR_THE_PEER: usize = 100_000;

pub fn report() {
    println!("\n| ZiNi, median | Ours, ms | Ours, ns a cell | `cal_zini`, ms | Times as fast |");
    println!("| --- | --- | --- | --- | --- |");
    for (width, height, mines, boards) in [
        (9, 9, 10, 500),
        (30, 16, 99, 500),
        (100, 100, 2000, 9),
        (316, 316, 20_000, 1),
        (1000, 1000, 200_000, 1),
    ] {
        let grid = Grid::new(width, height).unwrap();
        let spec = BoardSpec::new(grid, mines, Mode::Classic).unwrap();
        let layouts: Vec<_> = (0..boards).map(|seed| generate(spec, grid.centre(), seed).unwrap()).collect();
        let ours = Times::of(&layouts, Layout::zini).percentile(50) / 1e3;
        print!("| {grid}/{mines} | {ours:.3} | {:.0} |", ours * 1e6 / grid.area() as f64);
        if grid.area() > LARGEST_FOR_THE_PEER {
            println!(" | |");
            continue;
        }
        let boards: Vec<_> = layouts.iter().map(minesweeper_peers::board).collect();
        let theirs = Times::of(&boards, ms_toollib::cal_zini).percentile(50) / 1e3;
        println!(" {theirs:.3} | {:.1} |", theirs / ours);
    }
}
