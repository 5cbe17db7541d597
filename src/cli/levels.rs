//! `minesweeper levels`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use jiff::civil::Date;
use serde_json::{Value, json};

use super::level_report::{LevelReport, open_at_start};
use super::paths::{input_name, read_text};
use super::{json_line, report_bad_input};
use crate::formats::{self, FormatError, text};
use crate::levels::{self, LevelId, LogicLevel};
use crate::locale::printable;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Check that these levels need no guess. Each is a file or a share code. `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the daily level of this date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "files", value_parser = parse_date)]
    daily: Option<Date>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// Takes only `YYYY-MM-DD`. A time or a zone is refused, since it would be unclear which day is meant.
fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse().ok().filter(|date: &Date| date.to_string() == text && date.year() >= 0);
    date.ok_or("it must be a real date, written like 2027-01-31")
}

/// Prints the built-in levels or a daily one, or checks the files that are named.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    if !arguments.files.is_empty() {
        return check_files(&arguments.files, arguments.json);
    }
    let levels = match arguments.daily {
        Some(date) => {
            let Some(level) = levels::daily(date) else { anyhow::bail!("no level was found for {date}") };
            vec![(LevelId::Daily(date), level)]
        }
        None => levels::built_in(),
    };
    let mut out = std::io::stdout().lock();
    for (index, (id, level)) in levels.iter().enumerate() {
        if arguments.json {
            writeln!(out, "{}", as_json(id, level))?;
        } else {
            let separator = if index == 0 { "" } else { "\n" };
            write!(out, "{separator}# {id}\n{level}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reports on each file. One that cannot be played does not stop the rest, but makes the exit status a failure.
fn check_files(paths: &[PathBuf], is_json: bool) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        let name = input_name(path);
        let level = match read_level(path) {
            Ok(level) => level,
            Err(error) => {
                report_bad_input(&name, error, is_json)?;
                status = ExitCode::FAILURE;
                continue;
            }
        };
        let report = LevelReport::on(&level);
        if is_json {
            let mut fields = as_json(&id_of(path, &level), &level);
            report.add_to_json(&mut fields);
            fields["file"] = json!(name);
            writeln!(std::io::stdout(), "{}", json_line(&fields))?;
        } else {
            write!(std::io::stdout(), "{}: {}", printable(&name), report.to_text())?;
        }
        if let Some(problem) = report.problem() {
            super::complain(&FormatError::from(problem.phrase()).in_file(&name));
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// Reads a level's file as the game would. If there is no such file, `path` may be a share code or a link.
fn read_level(path: &Path) -> Result<LogicLevel, FormatError> {
    let name = path.to_string_lossy();
    if !path.exists() && formats::share::is_in(&name) {
        return LogicLevel::from_code(&name);
    }
    read_text(path)?.parse()
}

/// What the game would call `level`, if the file at `path` were among its levels.
fn id_of(path: &Path, level: &LogicLevel) -> LevelId {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    LevelId::of_file(&name).unwrap_or_else(|| LevelId::Shared(level.checksum()))
}

/// The level as JSON. Its `rows` show a silent tile as any other safe one, since `silent` lists them.
fn as_json(id: &LevelId, level: &LogicLevel) -> Value {
    let layout = &level.layout;
    let grid = layout.grid();
    let rows: Vec<_> = text::rows(layout).iter().map(|row| row.replace('Q', ".")).collect();
    json!({
        "id": id,
        "world": id.world(),
        "tiling": grid.tiling(),
        "wrap": grid.wraps(),
        "width": grid.width(),
        "height": grid.height(),
        "mines": layout.mine_count(),
        "rows": rows,
        "open": open_at_start(level),
        "silent": layout.silent_tiles().collect::<Vec<_>>(),
        "code": level.code(),
    })
}
