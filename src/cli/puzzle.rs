//! `minesweeper puzzle`.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use serde_json::json;

use super::Batch;
use crate::formats::text;
use crate::locale::Phrase;
use crate::solver::Pattern;
use crate::training::Puzzle;

/// Puzzles are made and printed this many at a time, which bounds the memory used.
const PUZZLES_PER_BATCH: usize = 256;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The pattern that solves each puzzle [default: any]
    #[arg(long, value_name = "ID", value_parser = pattern_parser())]
    pattern: Option<Pattern>,
    /// How many puzzles to print. Each uses the seed after the last one's
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::at_least_one)]
    count: u64,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    batch: Batch,
}

/// Parses `--pattern`, and lists the ids in the help.
fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.id())).try_map(Pattern::try_from)
}

/// Makes the puzzles from consecutive seeds, a batch at a time in parallel, and prints them in order.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let first_seed = arguments.seed.unwrap_or_else(rand::random);
    let pool = arguments.batch.pool()?;
    let mut out = std::io::stdout().lock();
    for first in (0..arguments.count).step_by(PUZZLES_PER_BATCH) {
        let puzzle = |number: u64| {
            let puzzle = Puzzle::generate(arguments.pattern, first_seed.wrapping_add(number))?;
            Ok(if arguments.batch.json { as_json(&puzzle) } else { as_text(&puzzle, number == 0) })
        };
        let numbers = first..first.saturating_add(PUZZLES_PER_BATCH as u64).min(arguments.count);
        let puzzles: Result<String, Phrase> = pool.install(|| numbers.into_par_iter().map(puzzle).collect());
        out.write_all(puzzles?.as_bytes())?;
        out.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The puzzle's position, after an empty line unless it is the first.
fn as_text(puzzle: &Puzzle, is_first: bool) -> String {
    let separator = if is_first { "" } else { "\n" };
    format!("{separator}{}", text::write_position(&puzzle.position))
}

/// The puzzle as one line of JSON.
fn as_json(Puzzle { position, safe, pattern, rating, seed }: &Puzzle) -> String {
    let written = text::write_position(position);
    let fields = json!({
        "width": position.grid().width(),
        "height": position.grid().height(),
        "mines": position.mines(),
        // The first line of the written position is its header.
        "rows": written.lines().skip(1).collect::<Vec<_>>(),
        "safe": safe,
        "pattern": pattern,
        "rating": rating,
        "seed": seed,
    });
    format!("{fields}\n")
}
