//! Our ZiNi is ms_toollib's.

use minesweeper::generator::generate;
use minesweeper::rules::{BoardSpec, Grid, Mode};

#[test]
fn zini_equals_cal_zini_on_random_boards() {
    for seed in 0..5000 {
        let grid = Grid::new(2 + seed % 31, 1 + seed % 17).unwrap();
        let mines = (grid.area() as u64 * (2 + seed % 59) / 100).max(1);
        let spec = BoardSpec::new(grid, mines, Mode::Classic).unwrap();
        let layout = generate(spec, grid.centre(), seed).unwrap();
        assert_eq!(
            layout.zini() as usize,
            ms_toollib::cal_zini(&minesweeper_peers::board(&layout)),
            "seed {seed}"
        );
    }
}
