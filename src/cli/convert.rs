//! `minesweeper convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::bad_options;
use super::paths::{STANDARD_INPUT, input_name, is_standard_stream, would_replace, write_output};
use crate::formats::{self, Document, FormatError};
use crate::locale::phrase;
use crate::store::Parcel;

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

pub(super) fn run(Arguments { input, output, to }: &Arguments) -> anyhow::Result<ExitCode> {
    let (input_name, output_name) = (input_name(input), output.to_string_lossy());
    let blame_output = |error: FormatError| error.in_file(&output_name);
    let format = match to.as_deref().or(is_standard_stream(output).then_some("txt")) {
        Some(extension) => format!("output.{extension}").into(),
        None => output_name.clone(),
    };
    if !formats::can_write(&format) {
        return Err(bad_options(blame_output(phrase!("write-unknown").into())));
    }
    if would_replace(output, input) {
        return Err(blame_output(phrase!("write-over-input").into()).into());
    }
    let documents = if is_standard_stream(input) {
        formats::load_stream(std::io::stdin()).and_then(|bytes| formats::read(STANDARD_INPUT, &bytes))
    } else {
        formats::open(input)
    };
    let mut documents = documents.map_err(|error| error.in_file(&input_name))?;
    let doubts = super::read_picture(&mut documents[0])
        .map_err(|cause| FormatError::from(cause).in_file(&input_name))?;
    if let (Some(doubts), Document::Position(position)) = (doubts, &mut documents[0])
        && !doubts.tiles.is_empty()
    {
        *position = doubts.sure_part(position);
        super::complain(&format!(
            "{input_name}: these cells may have been misread, and are written as hidden: {}",
            super::listed(&doubts.tiles)
        ));
    }
    // A `.board` may give a layout and its position, of which most formats can hold only one.
    let mut written = documents.iter().filter_map(|document| formats::write(&format, document).ok());
    let bytes = match (written.next(), written.next()) {
        (Some(bytes), None) => bytes,
        (None, _) => formats::write(&format, &documents[0]).map_err(blame_output)?,
        _ => anyhow::bail!("{input_name}: this file holds {} boards, and convert takes one", documents.len()),
    };
    write_output(output, &Parcel::Board(bytes.into(), None), None)?;
    Ok(ExitCode::SUCCESS)
}
