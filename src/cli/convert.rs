//! `minesweeper convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::bad_options;
use crate::formats::{self, FormatError};
use crate::locale::phrase;
use crate::store::write_atomically;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A layout, a position, a replay or a share code
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension names the format: evf, msr, mbf, abf, txt or mine
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub(super) fn run(Arguments { input, output }: &Arguments) -> anyhow::Result<ExitCode> {
    let input_name = input.to_string_lossy();
    let output_name = output.to_string_lossy();
    if !formats::can_write(&output_name) {
        return Err(bad_options(FormatError::from(phrase!("write-unknown")).in_file(&output_name)));
    }
    let documents = formats::open(input).map_err(|error| error.in_file(&input_name))?;
    let [document] = &documents[..] else {
        anyhow::bail!("{input_name}: this file holds {} boards, and convert takes one", documents.len());
    };
    let written = formats::write(&output_name, document)
        .and_then(|bytes| Ok(write_atomically(output, |file| file.write_all(&bytes))?));
    written.map_err(|error| error.in_file(&output_name))?;
    Ok(ExitCode::SUCCESS)
}
