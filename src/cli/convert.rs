//! `minesweeper convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::paths::{STANDARD_INPUT, input_name, is_standard_stream, would_replace, write_output};
use super::{bad_options, complain, listed, read_screenshot};
use crate::formats::{self, Document, FormatError};
use crate::locale::phrase;
use crate::store::ExportFile;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A layout, a position, a replay, a screenshot, a share code or a link. `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension names the format: evf, msr, mbf, abf, board, txt or mine. `-` is standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format, as an extension [default: OUT's own, or txt for standard output]
    #[arg(long, value_name = "EXTENSION")]
    to: Option<String>,
}

/// Reads one board or replay from `input`, and writes it to `output` in the format that `--to` or the
/// output's extension names. It refuses to overwrite the input, or to choose among several boards.
pub(super) fn run(Arguments { input, output, to }: &Arguments) -> anyhow::Result<ExitCode> {
    let input_name = input_name(input);
    let output_name = output.to_string_lossy();
    let blame_output = |error: FormatError| error.in_file(&output_name);
    // A format is chosen by a file's name, so `--to` becomes a name with that extension.
    let format = match to {
        Some(extension) => format!("output.{extension}"),
        None if is_standard_stream(output) => "output.txt".to_owned(),
        None => output_name.to_string(),
    };
    if !formats::can_write(&format) {
        return Err(bad_options(blame_output(phrase!("write-unknown").into())));
    }
    if would_replace(output, input) {
        anyhow::bail!(blame_output(phrase!("write-over-input").into()));
    }
    let documents = read_input(input).map_err(|error| error.in_file(&input_name))?;

    // Exactly one document must be writable in this format. The others are ignored, because a `.board` file
    // may hold one board twice, as a layout and as a position, and most formats take only one of those.
    let mut written = documents.iter().filter_map(|document| formats::write(&format, document).ok());
    let bytes = match (written.next(), written.next()) {
        (Some(bytes), None) => bytes,
        // No document can be written. Writing the first one again gives the error to report.
        (None, _) => formats::write(&format, &documents[0]).map_err(blame_output)?,
        _ => anyhow::bail!("{input_name}: this file holds {} boards, and convert takes one", documents.len()),
    };
    write_output(output, &ExportFile::Board(bytes.into(), None), None)?;
    Ok(ExitCode::SUCCESS)
}

/// The documents in `input`, of which there is at least one. A screenshot becomes the position that it shows.
fn read_input(input: &Path) -> Result<Vec<Document>, FormatError> {
    let mut documents = if is_standard_stream(input) {
        formats::read(STANDARD_INPUT, &formats::load_stream(std::io::stdin())?)?
    } else {
        formats::open(input)?
    };
    if let Document::Picture(image) = &documents[0] {
        let screenshot = read_screenshot(image)?;
        let doubtful = &screenshot.doubts().tiles;
        if !doubtful.is_empty() {
            complain(&format!(
                "{}: these cells may have been misread, and are written as hidden: {}",
                input_name(input),
                listed(doubtful)
            ));
        }
        documents[0] = Document::Position(screenshot.position());
    }
    Ok(documents)
}
