//! `minesweeper stats`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use serde_json::json;

use super::{DataDir, csv, kind_suffix};
use crate::generator::utc_date;
use crate::levels::LevelId;
use crate::store::{Category, DailyOutcomes, DayResults, DividedHistory, Record, Stats, Store, daily_streak};

/// Enough for any level on any kind of board, such as `30x20/130 hex wrap easy`.
const BOARD_COLUMN_WIDTH: usize = 23;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print one JSON object for each size, kind of board and mode
    #[arg(long)]
    json: bool,
    /// Print every game, as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    data: DataDir,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    arguments.data.with(|store| print(arguments, store))
}

/// Prints the player's finished games as CSV, as JSON or as a table, whichever the options ask for.
fn print(arguments: &Arguments, store: &Store) -> anyhow::Result<ExitCode> {
    let history = store.history()?;
    let DividedHistory { kept, .. } = store.divide_history(&history);
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.csv {
        csv::write(store, &kept, &mut out)?;
    } else if arguments.json {
        write_json(&kept, &mut out)?;
    } else {
        write_table(&kept, &mut out)?;
        // Deleting a game does not change how its day went.
        write_daily_streak(store, &history, &mut out)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Writes one line of JSON with the player's statistics for each size, kind of board and mode.
///
/// Boards that need only easy logic count in the totals. Their best times are listed separately, since they
/// are not comparable with the others.
fn write_json(history: &[Record], out: &mut impl Write) -> io::Result<()> {
    let by_grade = Stats::by_category(history);
    let best_times = |category| match by_grade.get(&category) {
        Some(stats) => stats.wins.best.iter().map(|record| record.time_ms).collect(),
        None => Vec::new(),
    };
    // With their grade of difficulty erased, easy games fall in the same category as the others.
    let mut ungraded = history.to_vec();
    for record in &mut ungraded {
        record.details.grade = None;
    }
    for (category, stats) in Stats::by_category(&ungraded) {
        let best = best_times(category);
        let best_easy = best_times(Category { is_easy: true, ..category });
        let fields = json!({
            "width": category.size.width(),
            "height": category.size.height(),
        "tiling": category.size.tiling(),
        "wrap": category.size.wraps(),
            "mines": category.mines,
            "mode": category.mode_name(),
            "played": stats.games.len(),
            "won": stats.won,
            "win_rate": stats.win_rate(),
            "best_ms": best.first(),
            "best_times_ms": best,
            "streak": stats.streak,
            "longest_streak": stats.longest_streak,
            "best_easy_times_ms": best_easy,
        });
        writeln!(out, "{fields}")?;
    }
    Ok(())
}

/// Writes a table with a row of statistics for each kind of board.
fn write_table(history: &[Record], out: &mut impl Write) -> io::Result<()> {
    if history.is_empty() {
        return writeln!(out, "No games have been finished yet.");
    }
    writeln!(
        out,
        "{:<BOARD_COLUMN_WIDTH$} {:<9} {:>7} {:>7} {:>8} {:>7} {:>8}  Best times, s",
        "Board", "Mode", "Played", "Won", "Win rate", "Streak", "Longest"
    )?;
    for (category, stats) in Stats::by_category(history) {
        write_row(category, &stats, out)?;
    }
    Ok(())
}

/// Writes the streak of daily challenges, if there is one.
fn write_daily_streak(store: &Store, history: &[Record], out: &mut impl Write) -> io::Result<()> {
    let boards = DailyOutcomes::of(history);
    let levels = store.level_results();
    let results_of = |date| DayResults {
        date,
        board: boards.get(date),
        level: levels.0.get(&LevelId::Daily(date)).copied(),
    };
    let days = daily_streak(utc_date(jiff::Timestamp::now()), results_of);
    if days > 0 {
        writeln!(out, "\nDaily streak: {days}")?;
    }
    Ok(())
}

/// Writes one row of the statistics table: the games, wins, streaks and best times on one kind of board.
fn write_row(category: Category, stats: &Stats, out: &mut impl Write) -> io::Result<()> {
    let grade = if category.is_easy { " easy" } else { "" };
    let board = format!("{}/{}{}{grade}", category.size, category.mines, kind_suffix(category.size));
    let mode = category.mode_name();
    let played = stats.games.len();
    let rate = stats.win_rate() * 100.0;
    let Stats { won, streak, longest_streak, .. } = stats;
    let times: Vec<_> =
        stats.wins.best.iter().map(|record| format!("{:.3}", f64::from(record.time_ms) / 1000.0)).collect();
    let best = if times.is_empty() { "-".into() } else { times.join(" ") };
    writeln!(
        out,
        "{board:<BOARD_COLUMN_WIDTH$} {mode:<9} {played:>7} {won:>7} {rate:>7.1}% {streak:>7} {longest_streak:>8}  {best}"
    )
}
