//! EVFS, Metasweeper's set of EVF replays.

use super::bytes::{self, Bytes};
use super::{CellBudget, Document, evf};
use crate::locale::{Phrase, phrase};

/// Reads every replay in an EVFS file, which is a set of EVF replays. An error says which replay is at fault.
pub(super) fn read(file: &[u8]) -> Result<Vec<Document>, Phrase> {
    let mut bytes = Bytes::new(file);
    let version = bytes.big_endian(1)?;
    if version != 0 {
        return Err(bytes::unknown_version("EVFS", version));
    }
    let checksum_length = bytes.big_endian(2)? as usize;
    let mut replays = Vec::new();
    let mut budget = CellBudget::default();
    while !bytes.rest.is_empty() {
        match read_entry(&mut bytes, checksum_length, &mut budget) {
            Ok(replay) => replays.push(replay),
            Err(cause) => return Err(phrase!("set-replay", number = replays.len() + 1, cause = cause)),
        }
    }
    if replays.is_empty() {
        return Err(phrase!("set-empty"));
    }
    Ok(replays)
}

/// Reads the next replay of the set, and skips its file name and checksum. Its cells count against `budget`,
/// the limit for the whole file.
fn read_entry(
    bytes: &mut Bytes,
    checksum_length: usize,
    budget: &mut CellBudget,
) -> Result<Document, Phrase> {
    let _file_name = bytes.c_string()?;
    let replay = evf::read(bytes.length_prefixed(4)?)?;
    bytes.skip(checksum_length)?;
    budget.admit(Document::Replay(replay))
}
