//! Tests of memory, each in a process of its own so that other tests do not count.

use bevy::prelude::*;

use super::driver::Driver;
use crate::formats::Document;
use crate::game::runtime::Launch;
use crate::generator::generate;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grid, Mode, Position, Seen};

const ALONE: &str = "MINESWEEPER_TEST_ALONE";

/// Runs the calling test again in a new process, where this calls `test`.
pub(super) fn alone(test: fn()) {
    if std::env::var_os(ALONE).is_some() {
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.args([&name, "--exact", "--nocapture"]).env(ALONE, "1").output().unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    println!("{report}");
}

/// A figure from `/proc/self/status`, such as `VmRSS` in kB.
pub(super) fn status(name: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

/// Numbers scattered over a whole board, which is too tangled to count.
fn tangled() -> Position {
    let grid = Grid::new(1000, 1000).unwrap();
    let layout = generate(BoardSpec::new(grid, 300_000, Mode::Classic).unwrap(), Cell::new(0, 0), 1).unwrap();
    let (mut position, numbers, mut rng) =
        (Position::hidden(grid, 300_000), layout.numbers(), SeededRng::new(1));
    for cell in grid.cells().filter(|&cell| !layout.is_mine(cell) && rng.below(3) == 0) {
        position.set(cell, Seen::Open(numbers[grid.index(cell)]));
    }
    position
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it reads /proc")]
fn switching_the_odds_on_and_off_a_hundred_times_piles_nothing_up() {
    alone(|| {
        let mut game = Driver::launch(Launch { documents: vec![Document::Position(tangled())], ..default() });
        let mut after = |presses: usize| {
            game.type_in(&"o".repeat(presses));
            (status("Threads"), status("VmHWM"))
        };
        let ((threads_before, before), (threads, peak)) = (after(20), after(80));
        println!("peak after 20 presses {before:?} kB, and after 100 {peak:?} kB");
        assert!(threads <= threads_before, "{threads_before:?} threads became {threads:?}");
        assert!(peak <= before + 200_000, "{before:?} kB became {peak:?}");
    });
}
