//! EVFS, Metasweeper's set of EVF replays.

use super::bytes::{self, Bytes};
use super::{Document, Room, evf};
use crate::locale::{Phrase, phrase};

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Document>, Phrase> {
    let mut bytes = Bytes::new(bytes);
    let version = bytes.number(1)?;
    if version != 0 {
        return Err(bytes::unknown_version("EVFS", version));
    }
    let checksum_length = bytes.number(2)? as usize;
    let (mut replays, mut room) = (Vec::new(), Room::default());
    while !bytes.rest.is_empty() {
        let mut next = || {
            let _file_name = bytes.c_string()?;
            let replay = evf::read(bytes.counted(4)?)?;
            bytes.skip(checksum_length)?;
            room.admit(Document::Replay(replay))
        };
        let number = replays.len() + 1;
        replays.push(next().map_err(|cause| phrase!("set-replay", number = number, cause = cause))?);
    }
    if replays.is_empty() { Err(phrase!("set-empty")) } else { Ok(replays) }
}
