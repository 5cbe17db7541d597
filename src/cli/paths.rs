//! Arguments that name a file, or with `-` a standard stream.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::formats::FormatError;
use crate::locale::{Phrase, phrase};
use crate::store::{data_folder, is_in_data_folder, write_atomically};

pub(super) const STANDARD_INPUT: &str = "standard input";

pub(super) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What a message calls an input.
pub(super) fn input_name(path: &Path) -> Cow<'_, str> {
    if is_standard_stream(path) { STANDARD_INPUT.into() } else { path.to_string_lossy() }
}

/// Whether writing `output` would replace `input`, however each is spelled.
pub(super) fn would_replace(output: &Path, input: &Path) -> bool {
    // Where the system has this link, it names a file that was redirected to standard input.
    let input = if is_standard_stream(input) { Path::new("/dev/stdin") } else { input };
    !is_standard_stream(output)
        && matches!((output.canonicalize(), input.canonicalize()), (Ok(a), Ok(b)) if a == b && a.is_file())
}

/// Refuses an `output` that is one of the game's own files in `data`.
pub(super) fn keep_out_of(data: &Path, output: &Path) -> Result<(), Phrase> {
    if !is_standard_stream(output) && is_in_data_folder(output, data) {
        return Err(FormatError::from(phrase!("write-inside-data")).in_file(&output.to_string_lossy()));
    }
    Ok(())
}

/// Writes anywhere but over the data in the usual folder.
pub(super) fn write_output(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        let mut out = BufWriter::new(io::stdout().lock());
        return Ok(write(&mut out).and_then(|()| out.flush())?);
    }
    keep_out_of(&data_folder(None), path)?;
    Ok(write_atomically(path, write)
        .map_err(|error| FormatError::from(error).in_file(&path.to_string_lossy()))?)
}
