//! `minesweeper analyze`.

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::complain;
use super::paths::{STANDARD_INPUT, is_standard_stream};
use super::report::Report;
use crate::formats::{self, Document, FormatError, text};
use crate::locale::{Phrase, printable};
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
            let name = path.to_string_lossy();
            match formats::open(path) {
                Err(_) if let Some(found) = formats::open_each(path) => analyst.answer(&name, found)?,
                documents => analyst.answer_file(&name, documents)?,
            }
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
        if self.arguments.json {
            let line = json!({ "kind": "error", "file": name, "message": error.to_string() });
            writeln!(std::io::stdout(), "{}", json_line(&line))?;
        }
        complain(&error.in_file(name));
        Ok(())
    }

    fn answer_file(
        &mut self,
        name: &str,
        documents: Result<Vec<Document>, FormatError>,
    ) -> std::io::Result<()> {
        match documents {
            Ok(documents) => self.answer(name, documents.into_iter().map(Ok)),
            Err(error) => self.fail(name, error),
        }
    }

    fn answer(&mut self, name: &str, found: impl IntoIterator<Item = text::Found>) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        for document in found {
            match document.and_then(|document| Ok(self.report_on(name, document)?)) {
                Ok(report) => out.write_all(report.as_bytes())?,
                Err(error) => self.fail(name, error)?,
            }
        }
        out.flush()
    }

    fn report_on(&self, name: &str, mut document: Document) -> Result<String, Phrase> {
        let mut doubts = super::read_picture(&mut document)?;
        if let Document::Position(position) = &mut document {
            let total = position.mines().or(self.arguments.mines);
            *position = position.framed(total, self.arguments.cut.unwrap_or(position.cut()));
        }
        // The player has said where the board ends.
        if let (Some(doubts), Some(_)) = (&mut doubts, self.arguments.cut) {
            doubts.sides = Sides::NONE;
        }
        let report = Report::on(&document, self.arguments.why, doubts)?;
        Ok(if self.arguments.json { json_line(&report.to_json(name)) + "\n" } else { report.to_text(name) })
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
            let mut line = Vec::new();
            unanswered +=
                input.by_ref().take(formats::MAX_FILE_BYTES + 1).read_until(b'\n', &mut line)? as u64;
            if line.is_empty() {
                return self.answer(STANDARD_INPUT, reader.finish());
            }
            if let Err(error) = formats::within_limit(unanswered) {
                return self.fail(STANDARD_INPUT, error);
            }
            let found = reader.feed(&formats::decode_text(&line));
            if !found.is_empty() {
                unanswered = 0;
            }
            self.answer(STANDARD_INPUT, found)?;
        }
    }
}
