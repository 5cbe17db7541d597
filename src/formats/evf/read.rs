//! Reads EVF versions 0 to 4.

use super::{BOTH_BUTTONS, CONVERTED, END, GAP, MODES, OURS, STANDING_FLAG};
use crate::formats::bytes::{self, Bytes, Log, MOUSE};
use crate::formats::encoding;
use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Replay};
use crate::rules::{Button, Grid, Layout, Move, PointerAction};

pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(bytes);
    let (version, summary) = (bytes.u8()?, bytes.u8()?);
    if version > 4 {
        return Err(bytes::unknown_version("EVF", version.into()));
    }
    // The settings.
    bytes.skip(usize::from(version >= 3))?;
    let height = bytes.u8()?;
    let width = bytes.u8()?;
    let mines = bytes.number(2)?;
    let cell_size = bytes.u8()?;
    let grid = Grid::new(width.into(), height.into())?;
    let mode_code = bytes.number(2)?;
    let known = MODES.iter().find(|&&(code, ..)| u32::from(code) == mode_code);
    let (mode, strict) = known.map_or((None, false), |&(_, mode, strict)| (Some(mode), strict));
    // The 3BV and time, and from version 4 the country.
    bytes.skip(if version == 4 { 8 } else { 5 })?;
    let mut dates = [None; 2];
    for date in dates.iter_mut().filter(|_| version == 4) {
        *date = bytes.take(8)?.try_into().ok().map(i64::from_be_bytes);
    }
    let (program, is_converted) = (bytes.c_string()?, version == 4 && summary & CONVERTED != 0);
    skip_strings(&mut bytes, if is_converted { 2 } else { 0 })?;
    let player = encoding::name(bytes.c_string()?);
    skip_strings(&mut bytes, 2)?;
    for date in dates.iter_mut().filter(|_| version < 4) {
        *date = String::from_utf8_lossy(bytes.c_string()?).parse().ok();
    }
    let [started, ended] =
        dates.map(|micros| jiff::Timestamp::from_microsecond(micros.filter(|&micros| micros > 0)?).ok());
    skip_strings(&mut bytes, [1, 1, 2, 2, 0][usize::from(version)])?;
    if version == 4 {
        let _device = bytes.counted(2)?;
    }

    bytes.entering_mines();
    let layout =
        Layout::from_bitmap(grid, bytes.take(grid.area().div_ceil(8))?).ok_or_else(|| bytes.cut_short())?;
    if layout.mine_count() != mines {
        return Err(phrase!("text-mine-count", found = layout.mine_count(), expected = mines));
    }
    bytes.entering_events();
    let mut events = Events { log: Log::new(cell_size, false)?, grid, held: [false; 3] };
    if version == 4 { events.read_relative(&mut bytes) } else { events.read_absolute(&mut bytes) }?;
    let replay =
        Replay { mode, strict, ended, ..events.log.finish(crate::formats::playable(layout)?, player)? };
    let is_ours = program.starts_with(OURS.as_bytes()) && !is_converted;
    Ok(if is_ours { replay } else { replay.made_by(program, mode_code as u16, started) })
}

fn skip_strings(bytes: &mut Bytes, count: u32) -> Result<(), Phrase> {
    (0..count).try_for_each(|_| bytes.c_string().map(drop))
}

struct Events {
    log: Log,
    grid: Grid,
    /// Left, right and middle, for the codes that flip a button.
    held: [bool; 3],
}

impl Events {
    fn read_absolute(&mut self, bytes: &mut Bytes) -> Result<(), Phrase> {
        loop {
            match bytes.u8()? {
                END | GAP => return Ok(()),
                code => {
                    self.mouse(code, bytes.number(3)?, (bytes.number(2)? as i32, bytes.number(2)? as i32))?
                }
            }
        }
    }

    fn read_relative(&mut self, bytes: &mut Bytes) -> Result<(), Phrase> {
        let metric_names = bytes.number(2)?;
        skip_strings(bytes, metric_names)?;
        let (mut ms, mut x, mut y) = (0_u32, 0_i32, 0_i32);
        loop {
            let code = bytes.u8()?;
            if code == END {
                return Ok(());
            }
            ms = ms.saturating_add(bytes.number(if code == GAP { 2 } else { 1 })?);
            match code {
                1..=12 => {
                    x = x.saturating_add(bytes.i16()?);
                    y = y.saturating_add(bytes.i16()?);
                    self.mouse(code, ms, (x, y))?;
                }
                // The game's state, a cell's look, and metrics: all follow from the mouse events.
                GAP | 81..=83 | 99 => {}
                100..=121 => bytes.skip(2)?,
                200 => bytes.skip(10)?,
                201 => {
                    bytes.skip(2)?;
                    bytes.c_string()?;
                }
                _ => return Err(bytes::unknown_event(code)),
            }
        }
    }

    fn mouse(&mut self, code: u8, ms: u32, pixel: (i32, i32)) -> Result<(), Phrase> {
        const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
        let action = match (code, usize::from(code)) {
            (1..=7, number) => MOUSE[number - 1].1,
            (STANDING_FLAG, _) => {
                let cell = self.grid.cell_at(self.log.point(pixel));
                return cell.map_or(Ok(()), |cell| self.log.push(ms, Input::Move(Move::Flag(cell))));
            }
            (BOTH_BUTTONS, _) => PointerAction::PressBoth,
            (10..=12, number) if self.held[number - 10] => PointerAction::Release(BUTTONS[number - 10]),
            (10..=12, number) => PointerAction::Press(BUTTONS[number - 10]),
            _ => return Err(bytes::unknown_event(code)),
        };
        for (held, button) in self.held.iter_mut().zip(BUTTONS) {
            let pressed = action == PointerAction::Press(button)
                || (action == PointerAction::PressBoth && button != Button::Middle);
            *held = pressed || (*held && action != PointerAction::Release(button));
        }
        self.log.mouse(ms, action, pixel)
    }
}
