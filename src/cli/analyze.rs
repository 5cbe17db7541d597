//! `minesweeper analyze`.

use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::complain;
use super::report::Report;
use crate::formats::{self, Document, FormatError, text};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files to read. `-` is standard input, where each headed board is answered as soon as it ends
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// Answers documents as they are found, and remembers whether any failed.
struct Analyst {
    json: bool,
    failed: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut analyst = Analyst { json: arguments.json, failed: false };
    for path in &arguments.files {
        if path == Path::new("-") {
            analyst.converse(&mut std::io::stdin().lock())?;
        } else {
            analyst.answer_file(&path.to_string_lossy(), formats::open(path))?;
        }
    }
    Ok(if analyst.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

impl Analyst {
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
        for document in documents {
            match Report::on(&document) {
                Ok(report) if self.json => writeln!(out, "{}", report.to_json(name))?,
                Ok(report) => write!(out, "{}", report.to_text(name))?,
                Err(cause) => self.fail(name, cause.into())?,
            }
        }
        out.flush()
    }

    /// Reads a line at a time, so that a bot gets its answer without closing the pipe.
    fn converse(&mut self, input: &mut impl BufRead) -> std::io::Result<()> {
        const NAME: &str = "standard input";
        if !formats::may_be_text_boards(input.fill_buf()?) {
            return self.answer_file(
                NAME,
                formats::load_stream(input).and_then(|bytes| formats::read(NAME, &bytes)),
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
                return match reader.finish() {
                    Ok(last) => self.answer(NAME, last),
                    Err(error) => self.fail(NAME, error),
                };
            }
            let fed = formats::within_limit(unanswered)
                .and_then(|()| reader.feed(&String::from_utf8_lossy(&line), &mut boards));
            if !boards.is_empty() {
                unanswered = 0;
            }
            self.answer(NAME, boards)?;
            if let Err(error) = fed {
                return self.fail(NAME, error);
            }
        }
    }
}
