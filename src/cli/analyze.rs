//! `minesweeper analyze`.

use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::level_report::LevelReport;
use super::paths::{STANDARD_INPUT, is_standard_stream};
use super::position::PositionReport;
use super::report::Report;
use super::{json_line, read_screenshot, report_bad_input};
use crate::formats::{self, Document, FormatError, text};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Sides};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files to read, screenshots too. `-` is standard input, where each headed board is answered as soon as it ends
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Explain this tile of a position: why it is safe, why it is a mine, or why nobody can know
    #[arg(long, value_name = "X,Y")]
    why: Option<Cell>,
    /// The mine total, for a position that does not give one
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
    /// The sides beyond which a position's board goes on: any of left, top, right and bottom, with commas
    #[arg(long, value_name = "SIDES")]
    cut: Option<Sides>,
}

/// Answers documents as they are found, and remembers whether any failed.
struct Analyst<'a> {
    arguments: &'a Arguments,
    failed: bool,
}

/// Prints a report on every board in every file. A bad one does not stop the rest, but makes the exit status
/// a failure.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut analyst = Analyst { arguments, failed: false };
    for path in &arguments.files {
        if is_standard_stream(path) {
            analyst.answer_stream(&mut std::io::stdin().lock())?;
        } else {
            analyst.answer_file(path)?;
        }
    }
    Ok(if analyst.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

impl Analyst<'_> {
    /// Reports that a file, or a board in it, could not be answered.
    fn fail(&mut self, name: &str, error: FormatError) -> std::io::Result<()> {
        self.failed = true;
        report_bad_input(name, error, self.arguments.json)
    }

    /// Prints a report or an error for each board in the file at `path`.
    fn answer_file(&mut self, path: &Path) -> std::io::Result<()> {
        let name = path.to_string_lossy();
        match formats::open(path) {
            // A text file with a bad board in it may have good ones too.
            Err(_) if let Some(found) = formats::open_each(path) => self.answer(&name, found),
            documents => self.answer_all(&name, documents),
        }
    }

    /// Answers every document of a file, or reports why the file could not be read.
    fn answer_all(
        &mut self,
        name: &str,
        documents: Result<Vec<Document>, FormatError>,
    ) -> std::io::Result<()> {
        match documents {
            Ok(documents) => self.answer(name, documents.into_iter().map(Ok)),
            Err(error) => self.fail(name, error),
        }
    }

    /// Prints a report or an error for each board that was found.
    fn answer(&mut self, name: &str, found: impl IntoIterator<Item = text::Found>) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        for document in found {
            let document = match document {
                Ok(document) => document,
                Err(error) => {
                    self.fail(name, error)?;
                    continue;
                }
            };
            match self.report_on(&document) {
                Ok(report) if self.arguments.json => writeln!(out, "{}", json_line(&report.to_json(name)))?,
                Ok(report) => write!(out, "{}", report.to_text(name))?,
                Err(cause) => self.fail(name, cause.into())?,
            }
        }
        out.flush()
    }

    /// Analyses one document, which is a layout of mines, a level, a replay, a position in a game, or a screenshot.
    ///
    /// Three options apply to positions and screenshots. `--mines` gives the mine total if it is missing.
    /// `--cut` names the sides at which the board was cropped. `--why` names a tile to explain, which on a
    /// level is in the position that it starts with.
    fn report_on<'a>(&self, document: &'a Document) -> Result<Report<'a>, Phrase> {
        let Arguments { why, mines, cut, .. } = *self.arguments;
        match document {
            Document::Layout(_) | Document::Replay(_) if why.is_some() => Err(phrase!("why-needs-position")),
            Document::Layout(layout) => Ok(Report::on_layout(layout)),
            Document::Level(level) if why.is_some() => {
                Ok(Report::Position(Box::new(PositionReport::on_position(level.start().position(), why)?)))
            }
            Document::Level(level) => Ok(Report::Level(LevelReport::on(level))),
            Document::Replay(replay) => Ok(Report::on_replay(replay)),
            Document::Position(given) => {
                let with_total = given.with_total_and_cropped_sides(given.mines().or(mines), Sides::NONE);
                let position = formats::with_cut_sides(&with_total, cut.unwrap_or(given.cropped_sides()))?;
                Ok(Report::Position(Box::new(PositionReport::on_position(position, why)?)))
            }
            Document::Picture(image) => {
                let mut screenshot = read_screenshot(image)?;
                if let Some(mines) = mines {
                    screenshot.supply_total(mines);
                }
                if let Some(cut) = cut {
                    screenshot.set_cut(cut);
                }
                Ok(Report::Position(Box::new(PositionReport::on_screenshot(screenshot, why)?)))
            }
        }
    }

    /// Prints a report on each board in standard input. Boards in text are read a line at a time and answered
    /// as each ends, so that a bot need not close the pipe. Any other format is read whole.
    fn answer_stream(&mut self, input: &mut impl BufRead) -> std::io::Result<()> {
        if !formats::may_be_text_boards(input.fill_buf()?) {
            return self.answer_all(
                STANDARD_INPUT,
                formats::load_stream(input).and_then(|bytes| formats::read(STANDARD_INPUT, &bytes)),
            );
        }
        let mut reader = text::Reader::default();
        // The limit on size applies to each board, so that a bot can send any number of them.
        let mut unanswered_bytes = 0;
        loop {
            let mut line = Vec::new();
            input.by_ref().take(formats::MAX_FILE_BYTES + 1).read_until(b'\n', &mut line)?;
            unanswered_bytes += line.len() as u64;
            if line.is_empty() {
                return self.answer(STANDARD_INPUT, reader.finish());
            }
            if let Err(error) = formats::within_limit(unanswered_bytes) {
                return self.fail(STANDARD_INPUT, error);
            }
            let found = reader.feed(&formats::decode_text(&line));
            if !found.is_empty() {
                unanswered_bytes = 0;
            }
            self.answer(STANDARD_INPUT, found)?;
        }
    }
}
