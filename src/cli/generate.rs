//! `minesweeper generate`.

use std::io::Write;
use std::process::ExitCode;

use rayon::prelude::*;
use serde_json::json;

use super::{Batch, bad_options, board_spec};
use crate::formats::text;
use crate::generator::{GenerateError, generate};
use crate::options::BoardOptions;
use crate::rules::{Cell, Layout};

/// Boards are made and printed in batches of about this many cells, which bounds the memory used.
const CELLS_PER_BATCH: usize = 1 << 18;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The first cell opened [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
    /// How many layouts to print. Each uses the seed after the last one's
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::at_least_one)]
    count: u64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    board: BoardOptions,
}

/// Makes the layouts from consecutive seeds, a batch at a time in parallel, and prints them in order.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let spec = board_spec(&arguments.board)?;
    let grid = spec.grid();
    let first_seed = arguments.board.seed.unwrap_or_else(rand::random);
    let start = arguments.start.unwrap_or(grid.centre());
    if !grid.contains(start) {
        return Err(bad_options(format!(
            "the start {start} is off a {grid} board, whose cells count from 0,0"
        )));
    }
    let pool = arguments.batch.pool()?;
    let batch_size = (CELLS_PER_BATCH / grid.area()).max(pool.current_num_threads());
    let mut out = std::io::stdout().lock();
    for first in (0..arguments.count).step_by(batch_size) {
        let board = |number: u64| {
            let seed = first_seed.wrapping_add(number);
            let layout = generate(spec, start, seed)?;
            Ok(if arguments.batch.json { as_json(&layout, seed) } else { as_text(&layout, number == 0) })
        };
        let numbers = first..first.saturating_add(batch_size as u64).min(arguments.count);
        let boards: Result<String, GenerateError> =
            pool.install(|| numbers.into_par_iter().map(board).collect());
        out.write_all(boards?.as_bytes())?;
        out.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The layout's rows, after an empty line unless it is the first.
fn as_text(layout: &Layout, is_first: bool) -> String {
    let separator = if is_first { "" } else { "\n" };
    format!("{separator}{}", text::write_layout(layout))
}

/// The layout as one line of JSON, with the `seed` that made it. `start` is the cell to open first.
fn as_json(layout: &Layout, seed: u64) -> String {
    let grid = layout.grid();
    let fields = json!({
        "width": grid.width(),
        "height": grid.height(),
        "tiling": grid.tiling(),
        "wrap": grid.wraps(),
        "mines": layout.mine_count(),
        "start": layout.start(),
        "rows": text::rows(layout),
        "seed": seed,
    });
    format!("{fields}\n")
}
