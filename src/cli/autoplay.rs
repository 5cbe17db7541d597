//! `minesweeper autoplay`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use super::{Batch, board_spec, kind_suffix};
use crate::autoplay::play;
use crate::generator::GenerateError;
use crate::options::BoardOptions;
use crate::rules::{BoardSpec, Outcome};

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

/// How a run of games went.
struct Score {
    games: u64,
    wins: u64,
    seconds: f64,
    first_seed: u64,
}

/// Has the solver play the games that were asked for, and prints how many it won, as JSON or as text.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let spec = board_spec(&arguments.board)?;
    let score = play_all(arguments, spec)?;
    let mut out = io::stdout().lock();
    if arguments.batch.json {
        score.write_json(&mut out)?;
    } else {
        score.write_text(spec, &mut out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays the games in parallel, with a progress bar.
fn play_all(arguments: &Arguments, spec: BoardSpec) -> anyhow::Result<Score> {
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
    let wins: Result<u64, GenerateError> =
        arguments.batch.pool()?.install(|| (0..games).into_par_iter().map(play_one).sum());
    bar.finish_and_clear();
    Ok(Score { games, wins: wins?, seconds: began.elapsed().as_secs_f64(), first_seed })
}

impl Score {
    fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// Writes the score as one line of JSON. `interval` is the 95% confidence interval of the win rate.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let fields = json!({
            "games": self.games,
            "wins": self.wins,
            "seconds": self.seconds,
            "win_rate": self.win_rate(),
            "interval": wilson_interval(self.wins, self.games),
            "seed": self.first_seed,
        });
        writeln!(out, "{fields}")
    }

    fn write_text(&self, spec: BoardSpec, out: &mut impl Write) -> io::Result<()> {
        let Self { games, wins, seconds, .. } = *self;
        let percent = self.win_rate() * 100.0;
        let [low, high] = wilson_interval(wins, games).map(|rate| rate * 100.0);
        let grid = spec.grid();
        writeln!(out, "{grid}{} with {} mines, {} mode", kind_suffix(grid), spec.mines(), spec.mode())?;
        writeln!(out, "Won {wins} of {games}: {percent:.2}% (95% confidence: {low:.2}% to {high:.2}%)")?;
        writeln!(out, "{seconds:.2} s, {:.0} games a second", games as f64 / seconds)
    }
}

/// The 95% confidence interval of the win rate, which unlike the usual formula stays sensible near 0% and 100%.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    /// 95% of a normal distribution lies within this many standard deviations of its mean.
    const Z: f64 = 1.959_964;
    let wins = wins as f64;
    let games = games as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_matches_a_worked_example() {
    let [low, high] = wilson_interval(40, 100);
    assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4, "{low} {high}");
}
