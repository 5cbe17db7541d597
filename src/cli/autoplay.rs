//! `minesweeper autoplay`.

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use super::{Batch, board_spec};
use crate::autoplay::play;
use crate::locale::Phrase;
use crate::options::BoardOptions;
use crate::rules::Outcome;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many games to play. Each uses the seed after the last one's
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = super::at_least_one)]
    games: u64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    board: BoardOptions,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let spec = board_spec(&arguments.board)?;
    let games = arguments.games;
    let first_seed = arguments.board.seed.unwrap_or_else(rand::random);
    let bar = ProgressBar::new(games)
        .with_style(ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?);
    let play_one = |number: u64| {
        let outcome = play(spec, first_seed.wrapping_add(number))?;
        bar.inc(1);
        Ok(u64::from(outcome == Outcome::Won))
    };
    let began = Instant::now();
    let wins: Result<u64, Phrase> =
        arguments.batch.pool()?.install(|| (0..games).into_par_iter().map(play_one).sum());
    bar.finish_and_clear();

    let (wins, seconds) = (wins?, began.elapsed().as_secs_f64());
    let rate = wins as f64 / games as f64;
    let [low, high] = wilson_interval(wins, games);
    let mut out = std::io::stdout().lock();
    if arguments.batch.json {
        writeln!(
            out,
            "{}",
            json!({ "games": games, "wins": wins, "seconds": seconds, "win_rate": rate, "interval": [low, high], "seed": first_seed })
        )?;
    } else {
        writeln!(out, "{} with {} mines, {} mode", spec.grid(), spec.mines(), spec.mode())?;
        writeln!(
            out,
            "Won {wins} of {games}: {:.2}% (95% confidence: {:.2}% to {:.2}%)",
            rate * 100.0,
            low * 100.0,
            high * 100.0
        )?;
        writeln!(out, "{seconds:.2} s, {:.0} games a second", games as f64 / seconds)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The 95% interval, which unlike the usual formula stays sensible near 0% and 100%.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_matches_a_worked_example() {
    let [low, high] = wilson_interval(40, 100);
    assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4, "{low} {high}");
}
