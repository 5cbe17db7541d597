//! Probabilities against ms_toollib, whole analyses, and win rates.

use std::time::Instant;

use minesweeper::rules::{Cell, Level, Mode, Outcome, Position};
use minesweeper::{autoplay, solver};

use crate::timing::Times;

/// The solver's settings were chosen on seeds below a million.
const FIRST_UNTUNED_SEED: u64 = 1_000_000_000;
const HIDDEN_IN_MS_TOOLLIB: i32 = 10;

/// Every seventh position of the solver's own Expert games, while 20% to 80% of the cells are open.
fn mid_game_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    let mut moves = 0;
    for seed in FIRST_UNTUNED_SEED..FIRST_UNTUNED_SEED + 300 {
        let watch = |game: &minesweeper::rules::Game| {
            moves += 1;
            let position = game.position();
            let open = position.cells().iter().filter(|seen| seen.number().is_some()).count();
            if moves % 7 == 0 && (76..305).contains(&open) && game.outcome().is_none() {
                positions.push(position);
            }
        };
        autoplay::play_watched(Level::Expert.spec(Mode::Opening), seed, watch).unwrap();
    }
    positions
}

pub fn report_positions() {
    let positions = mid_game_positions();
    let as_rows = |position: &Position| -> Vec<Vec<i32>> {
        position
            .cells()
            .chunks(30)
            .map(|row| row.iter().map(|seen| seen.number().map_or(HIDDEN_IN_MS_TOOLLIB, i32::from)).collect())
            .collect()
    };
    let boards: Vec<_> = positions.iter().map(as_rows).collect();
    let marked_then_enumerated = |board: &Vec<Vec<i32>>| {
        let mut board = board.clone();
        ms_toollib::mark_board(&mut board, false).unwrap();
        ms_toollib::cal_probability_enum(&board, 99.0).unwrap()
    };
    let difference = |(position, board): (&Position, &Vec<Vec<i32>>)| {
        let ours = solver::odds(position).unwrap();
        let theirs = marked_then_enumerated(board).0.into_iter();
        theirs
            .map(|((y, x), chance)| (ours.chance(Cell::new(x as u16, y as u16)).unwrap() - chance).abs())
            .fold(0.0, f64::max)
    };
    let largest_difference = positions.iter().zip(&boards).map(difference).fold(0.0, f64::max);

    println!(
        "\n| {} mid-game Expert positions, µs | Median | 99th percentile | Mean |\n| --- | --- | --- | --- |",
        positions.len()
    );
    for (name, times) in [
        ("Our exact probabilities", Times::of(&positions, solver::odds)),
        ("ms_toollib, `mark_board` then `cal_probability_enum`", Times::of(&boards, marked_then_enumerated)),
        (
            "ms_toollib, `cal_probability_onboard`",
            Times::of(&boards, |board| ms_toollib::cal_probability_onboard(board, 99.0)),
        ),
        (
            "Our whole `analyze`, with hint and best move",
            Times::of(&positions, |position| solver::analyze(position, None)),
        ),
    ] {
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} |",
            times.percentile(50),
            times.percentile(99),
            times.mean()
        );
    }
    println!("\nThe largest difference from ms_toollib's probabilities was {largest_difference:.1e}.");
}

pub fn report_games(games: u64) {
    println!("\n| Expert, {games} games | Won, with 95% interval | Games a second |\n| --- | --- | --- |");
    for mode in [Mode::Classic, Mode::Opening] {
        let began = Instant::now();
        let won = |seed: &u64| autoplay::play(Level::Expert.spec(mode), *seed) == Ok(Outcome::Won);
        let rate = (FIRST_UNTUNED_SEED..FIRST_UNTUNED_SEED + games).filter(won).count() as f64 / games as f64;
        let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
        println!(
            "| `{mode}` | {:.2}% ± {:.2} | {:.0} |",
            rate * 100.0,
            margin * 100.0,
            games as f64 / began.elapsed().as_secs_f64()
        );
    }
}
