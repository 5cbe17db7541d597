//! The command line: one file for each subcommand.

mod add_level;
mod add_theme;
mod analyze;
mod autoplay;
mod backup;
mod convert;
mod csv;
mod find_level;
mod generate;
mod level_report;
mod levels;
mod paths;
mod play;
mod position;
mod proof;
mod puzzle;
mod report;
mod site;
mod stats;
mod why;

use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use image::RgbImage;

use crate::formats::FormatError;
use crate::locale::{Phrase, printable};
use crate::options::BoardOptions;
use crate::rules::{BoardSpec, Grid, InnerCell, Level, Mode, Tiling};
use crate::screenshot::Screenshot;
use crate::store::Store;

/// The Minesweeper that never makes you guess, and teaches you to play.
///
/// With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "minesweeper", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Print mine layouts
    Generate(generate::Arguments),
    /// Print puzzles, as positions
    Puzzle(puzzle::Arguments),
    /// Make a shape into a level, by searching for its mines
    FindLevel(find_level::Arguments),
    /// Print the built-in levels or a daily one, or check your own
    Levels(levels::Arguments),
    /// Report on layouts, levels, positions and replays
    Analyze(analyze::Arguments),
    /// Let the solver play, and report its win rate
    Autoplay(autoplay::Arguments),
    /// Write a board or a replay in another format
    Convert(convert::Arguments),
    /// Print your records
    Stats(stats::Arguments),
    /// Write your settings, games, progress and themes to one file
    Export(backup::Arguments),
    /// Add what `export` or the game's own Export wrote
    Import(backup::Arguments),
    /// Add a theme to a web build
    AddTheme(add_theme::Arguments),
    /// Add a level to a web build
    AddLevel(add_level::Arguments),
}

/// Options that cannot be carried out, which exit with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadOptions(String);

fn bad_options(cause: impl ToString) -> anyhow::Error {
    BadOptions(cause.to_string()).into()
}

/// Reads the process's arguments, and opens the window or runs a subcommand.
pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "game"))]
    crate::console::borrow_parents();
    let arguments = CommandLine::parse();
    let result = match arguments.command {
        None => play::run(arguments.play),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Autoplay(arguments)) => autoplay::run(&arguments),
        Some(Command::Puzzle(arguments)) => puzzle::run(&arguments),
        Some(Command::FindLevel(arguments)) => find_level::run(&arguments),
        Some(Command::Convert(arguments)) => convert::run(&arguments),
        Some(Command::Stats(arguments)) => stats::run(&arguments),
        Some(Command::Export(arguments)) => backup::export(&arguments),
        Some(Command::Import(arguments)) => backup::import(&arguments),
        Some(Command::AddTheme(arguments)) => add_theme::run(&arguments),
        Some(Command::AddLevel(arguments)) => add_level::run(&arguments),
        Some(Command::Levels(arguments)) => levels::run(&arguments),
        Some(Command::Analyze(arguments)) => analyze::run(&arguments),
    };
    result.unwrap_or_else(report_failure)
}

/// Prints the error that ended a command, and gives the exit status for it.
fn report_failure(error: anyhow::Error) -> ExitCode {
    // A closed pipe is no failure: the reader, such as `head`, has all that it wants.
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}");
    complain(&message);
    #[cfg(all(windows, feature = "game"))]
    crate::console::alert_if_unheard(&printable(&message));
    if error.is::<BadOptions>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

/// Parses an option that is a count.
fn at_least_one(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        Ok(number) if number > 0 => Ok(number),
        _ => Err("it must be a whole number, at least 1"),
    }
}

/// Prints `message` to standard error.
fn complain(message: &impl ToString) {
    _ = writeln!(std::io::stderr(), "minesweeper: {}", printable(&message.to_string()));
}

/// Says that the input called `name`, or a board in it, could not be answered. With `is_json`, a line on
/// standard output also takes the place of its report.
fn report_bad_input(name: &str, error: FormatError, is_json: bool) -> std::io::Result<()> {
    if is_json {
        let line = serde_json::json!({ "kind": "error", "file": name, "message": error.to_string() });
        writeln!(std::io::stdout(), "{}", json_line(&line))?;
    }
    complain(&error.in_file(name));
    Ok(())
}

/// `value` on one line. JSON allows some characters that can control a terminal, so those are escaped too.
fn json_line(value: &serde_json::Value) -> String {
    let json = value.to_string();
    let is_plain_ascii = json.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_plain_ascii {
        return json;
    }
    let mut line = String::new();
    // `printable` replaces each such character, so any that it changes is written as `\uXXXX`.
    for (c, shown) in json.chars().zip(printable(&json).chars()) {
        if c == shown {
            line.push(c);
        } else {
            line += &format!("\\u{:04x}", u32::from(c));
        }
    }
    line
}

/// Recognises the Minesweeper board in `image`. If the picture has several, it reads one and prints a
/// warning.
fn read_screenshot(image: &Arc<RgbImage>) -> Result<Screenshot, Phrase> {
    let screenshot = Screenshot::from_image(image)?;
    if screenshot.has_another_board() {
        let [x, y] = screenshot.top_left();
        complain(&format!(
            "The picture has more than one board. The one that was read begins at pixel {x},{y}. \
             Crop the picture to read another."
        ));
    }
    Ok(screenshot)
}

/// "1 mine", or "2 mines".
fn count_of_mines(count: u32) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} mine{ending}")
}

/// What follows a board's size to give its kind, such as " hex wrap". It is empty for plain squares.
fn kind_suffix(grid: Grid) -> String {
    let tiling = if grid.tiling() == Tiling::Square { String::new() } else { format!(" {}", grid.tiling()) };
    let wrap = if grid.wraps() { " wrap" } else { "" };
    format!("{tiling}{wrap}")
}

/// The cells, with spaces between them.
fn listed(cells: &[InnerCell]) -> String {
    cells.iter().map(InnerCell::to_string).collect::<Vec<_>>().join(" ")
}

/// The board that a subcommand's options describe.
fn board_spec(options: &BoardOptions) -> anyhow::Result<BoardSpec> {
    options.apply_to(Level::Beginner.spec(Mode::Classic)).map_err(bad_options)
}

#[derive(clap::Args)]
struct DataDir {
    /// Where settings and games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<std::path::PathBuf>,
}

impl DataDir {
    fn open(&self) -> Store {
        Store::in_folder(self.data_dir.clone())
    }

    /// Opens the store of the player's data, runs `work` on it, and then prints any warnings from the store.
    fn with<T>(&self, work: impl FnOnce(&Store) -> T) -> T {
        let store = self.open();
        let result = work(&store);
        for warning in store.take_warnings() {
            complain(&warning);
        }
        result
    }
}

/// The options of the subcommands that work through many boards.
#[derive(clap::Args)]
struct Batch {
    /// Threads to use [default: all cores]. The results do not depend on it
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Batch {
    /// A bound on `--threads`, so that a mistyped number cannot exhaust the system.
    const MOST_THREADS: usize = 256;

    /// A thread pool of the size that `--threads` asks for.
    fn pool(&self) -> anyhow::Result<rayon::ThreadPool> {
        // To rayon, 0 means one thread for each core.
        let threads = self.threads.map_or(0, |threads| threads.get().min(Self::MOST_THREADS));
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?)
    }
}
