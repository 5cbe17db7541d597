//! RMV, the replay format of Viennasweeper, in versions 1 and 2.

use super::bytes::{self, Bytes, Log, MOUSE};
use super::encoding;
use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Replay};
use crate::rules::{Button, Cell, Move, PointerAction};

pub(super) const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 gives positions in the window, where the board starts here.
const V1_BOARD_CORNER: (i32, i32) = (12, 56);

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(bytes);
    if bytes.take(4)? != SIGNATURE {
        return Err(phrase!("binary-signature", format = "RMV"));
    }
    let v2 = match bytes.number(2)? {
        version @ (1 | 2) => version == 2,
        version => return Err(bytes::unknown_version("RMV", version)),
    };
    let _program_and_file_size = bytes.take(if v2 { 6 } else { 4 })?;
    // Each section's length has a field of this many bytes, or none in a version without it.
    let fields = [if v2 { 0 } else { 2 }, 2, 2, 2, 2, 2, if v2 { 2 } else { 0 }, 4, 2];
    let mut lengths = bytes.section(fields.iter().sum::<usize>() as u32)?;
    let mut sections = [Bytes::new(&[]); 7];
    for (section, field) in sections.iter_mut().zip(fields) {
        *section = bytes.section(lengths.number(field)?)?;
    }
    let [
        _result,
        program,
        mut player,
        mut board,
        mut early_flags,
        Bytes { rest: properties, .. },
        _extensions,
    ] = sections;
    bytes.entering_events();
    let mut events = bytes.section(lengths.number(4)?)?;

    let name = if player.number(2)? > 0 { encoding::name(player.counted(1)?) } else { None };
    let started = jiff::Timestamp::from_second(board.number(4)?.into()).ok();
    let layout = board.board(0)?;
    let cell_size = properties.get(6).filter(|_| v2).copied().unwrap_or(16);
    let mut log = Log::new(cell_size, properties.first().is_some_and(|&marks| marks != 0))?;
    if !early_flags.rest.is_empty() {
        for _ in 0..early_flags.number(2)? {
            log.push(
                0,
                Input::Move(Move::Flag(Cell::new(early_flags.u8()?.into(), early_flags.u8()?.into()))),
            )?;
        }
    }
    read_events(&mut events, v2, &mut log)?;
    let mode = properties.get(2).copied().unwrap_or(0);
    Ok(log.finish(layout, name)?.made_by(program.rest, mode.into(), started))
}

fn read_events(bytes: &mut Bytes, v2: bool, log: &mut Log) -> Result<(), Phrase> {
    let corner = if v2 { (0, 0) } else { V1_BOARD_CORNER };
    let mut ms = 0_u32;
    let mut pixel = (0_i32, 0_i32);
    let mut begun = false;
    loop {
        let action = match bytes.u8()? {
            code @ 1..=7 => {
                ms = bytes.number(3)?;
                bytes.skip(1)?;
                pixel = (bytes.i16()? - corner.0, bytes.i16()? - corner.1);
                MOUSE[usize::from(code) - 1].1
            }
            28 if v2 => {
                ms = ms.saturating_add(bytes.number(1)?);
                let nibbles = bytes.u8()? as i8;
                pixel = (
                    pixel.0.saturating_add((nibbles >> 4).into()),
                    pixel.1.saturating_add((nibbles << 4 >> 4).into()),
                );
                PointerAction::Motion
            }
            // An old time stamp, or a change in a cell's look.
            code @ (0 | 9..=14 | 18..=27) => {
                bytes.skip(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(bytes::unknown_event(code)),
        };
        // The recording starts at the first release, so its press is missing.
        if !std::mem::replace(&mut begun, true) {
            log.mouse(ms, PointerAction::Press(Button::Left), pixel)?;
        }
        log.mouse(ms, action, pixel)?;
    }
}
