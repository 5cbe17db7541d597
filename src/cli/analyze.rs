//! `minesweeper analyze`.

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::complain;
use super::paths::{STANDARD_INPUT, is_standard_stream};
use super::report::Report;
use crate::formats::{self, Document, FormatError, text};
use crate::locale::printable;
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

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut analyst = Analyst { arguments, failed: false };
    for path in &arguments.files {
        if is_standard_stream(path) {
            analyst.converse(&mut std::io::stdin().lock())?;
        } else {
            analyst.answer_file(&path.to_string_lossy(), formats::open(path))?;
        }
    }
    Ok(if analyst.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// JSON lets through some of the characters that can drive a terminal, so those are escaped too.
fn json_line(value: &serde_json::Value) -> String {
    let (json, mut line) = (value.to_string(), String::new());
    for (c, shown) in json.chars().zip(printable(&json).chars()) {
        if c == shown { line.push(c) } else { line += &format!("\\u{:04x}", u32::from(c)) }
    }
    line
}

impl Analyst<'_> {
    fn fail(&mut self, name: &str, error: FormatError) -> std::io::Result<()> {
        self.failed = true;
        complain(&error.in_file(name));
        Ok(())
    }

    fn answer_file(
        &mut self,
        name: &str,
        documents: Result<Vec<Document>, FormatError>,
    ) -> std::io::Result<()> {
        match documents {
            Ok(documents) => self.answer(name, documents),
            Err(error) => self.fail(name, error),
        }
    }

    fn answer(&mut self, name: &str, documents: impl IntoIterator<Item = Document>) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        for mut document in documents {
            let doubtful = match super::read_picture(&mut document) {
                Ok(doubtful) => doubtful,
                Err(cause) => {
                    self.fail(name, cause.into())?;
                    continue;
                }
            };
            if let Document::Position(position) = &mut document {
                *position = position.framed(
                    position.mines().or(self.arguments.mines),
                    self.arguments.cut.unwrap_or(position.cut()),
                );
            }
            match Report::on(&document, self.arguments.why, doubtful) {
                Ok(report) if self.arguments.json => writeln!(out, "{}", json_line(&report.to_json(name)))?,
                Ok(report) => write!(out, "{}", report.to_text(name))?,
                Err(cause) => self.fail(name, cause.into())?,
            }
        }
        out.flush()
    }

    /// Reads a line at a time, so that a bot gets its answer without closing the pipe.
    fn converse(&mut self, input: &mut impl BufRead) -> std::io::Result<()> {
        if !formats::may_be_text_boards(input.fill_buf()?) {
            return self.answer_file(
                STANDARD_INPUT,
                formats::load_stream(input).and_then(|bytes| formats::read(STANDARD_INPUT, &bytes)),
            );
        }
        let mut reader = text::Reader::default();
        // The limit is on each board, so that a conversation can go on for ever.
        let mut unanswered = 0;
        loop {
            let (mut line, mut boards) = (Vec::new(), Vec::new());
            unanswered +=
                input.by_ref().take(formats::MAX_FILE_BYTES + 1).read_until(b'\n', &mut line)? as u64;
            if line.is_empty() {
                let finished = reader.finish(&mut boards);
                self.answer(STANDARD_INPUT, boards)?;
                return finished.or_else(|error| self.fail(STANDARD_INPUT, error));
            }
            let fed = formats::within_limit(unanswered)
                .and_then(|()| reader.feed(&formats::decode_text(&line), &mut boards));
            if !boards.is_empty() {
                unanswered = 0;
            }
            self.answer(STANDARD_INPUT, boards)?;
            if let Err(error) = fed {
                return self.fail(STANDARD_INPUT, error);
            }
        }
    }
}
