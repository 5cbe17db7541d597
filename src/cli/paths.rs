//! Arguments that name a file, or with `-` a standard stream.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::formats::{self, FormatError};
use crate::store::{ExportFile, ExportReport, data_folder};

pub(super) const STANDARD_INPUT: &str = "standard input";

pub(super) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What a message calls an input.
pub(super) fn input_name(path: &Path) -> Cow<'_, str> {
    if is_standard_stream(path) { STANDARD_INPUT.into() } else { path.to_string_lossy() }
}

/// The text in the file at `path`, or on standard input.
pub(super) fn read_text(path: &Path) -> Result<String, FormatError> {
    let bytes =
        if is_standard_stream(path) { formats::load_stream(io::stdin())? } else { formats::load(path)? };
    Ok(formats::decode_text(&bytes).into_owned())
}

/// Whether writing `output` would replace `input`, however each is spelled.
pub(super) fn would_replace(output: &Path, input: &Path) -> bool {
    if is_standard_stream(output) {
        return false;
    }
    // Where the system has this link, it names a file that was redirected to standard input.
    let input = if is_standard_stream(input) { Path::new("/dev/stdin") } else { input };
    match (output.canonicalize(), input.canonicalize()) {
        (Ok(output), Ok(input)) => output == input && output.is_file(),
        _ => false,
    }
}

/// Writes `export` (a board, a replay or a backup) to `path`, or to standard output if `path` is `-`.
///
/// Returns the path written and a [`ExportReport`] report. That lists any data that had to be left out, and any
/// unfinished games whose mines can be read in the output.
///
/// It refuses to overwrite the game's own files, in either the usual data folder or the folder `data`.
pub(super) fn write_output(
    path: &Path,
    export: &ExportFile,
    data: Option<&Path>,
) -> anyhow::Result<(PathBuf, ExportReport)> {
    if is_standard_stream(path) {
        let mut out = BufWriter::new(io::stdout().lock());
        let report = export.write(&mut out)?;
        out.flush()?;
        return Ok((path.into(), report));
    }
    let usual = data_folder(None);
    Ok(export.save(path, &[&usual, data.unwrap_or(&usual)])?)
}
