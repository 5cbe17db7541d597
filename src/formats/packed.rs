//! Events in about four bytes each: a code, then the changes in time, x and y as varints.

use integer_encoding::{VarInt, VarIntWriter};

use crate::replay::{Event, Input, Shown};
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{self, Cancel, Motion, Press, PressBoth, Release, ShiftPress};
use crate::rules::{Cell, Move, PlayOptions, Point};

/// Saved games depend on these orders and numbers.
const POINTER: [PointerAction; 10] = [
    Motion,
    Press(Left),
    Release(Left),
    Press(Right),
    Release(Right),
    Press(Middle),
    Release(Middle),
    ShiftPress,
    PressBoth,
    Cancel,
];
const MOVES: [fn(Cell) -> Move; 4] = [Move::Open, Move::Flag, Move::Chord, Move::OpenOrChord];
const FIRST_MOVE: u8 = 16;
const UNDO: u8 = 32;
const SHOWN: [Shown; 3] = [Shown::Hint, Shown::Aid, Shown::Mines];
const FIRST_SHOWN: u8 = 33;
/// Plus 1 for question marks, and 2 for left-click chording.
const OPTIONS: u8 = 48;

pub(super) fn pack(events: &[Event]) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), [0_i64; 3]);
    for event in events {
        let (code, x, y) = match event.input {
            Input::Pointer(action, at) => (
                POINTER.iter().position(|&known| known == action).unwrap_or(0) as u8,
                at.x.into(),
                at.y.into(),
            ),
            Input::Move(played) => {
                let kind = MOVES.iter().position(|make| make(played.cell()) == played).unwrap_or(0);
                (FIRST_MOVE + kind as u8, played.cell().x.into(), played.cell().y.into())
            }
            Input::Undo => (UNDO, last[1], last[2]),
            Input::Shown(shown) => (
                FIRST_SHOWN + SHOWN.iter().position(|&known| known == shown).unwrap_or(0) as u8,
                last[1],
                last[2],
            ),
            Input::Options(options) => (
                OPTIONS + u8::from(options.question_marks) + 2 * u8::from(options.left_click_chords),
                last[1],
                last[2],
            ),
        };
        bytes.push(code);
        for (last, value) in last.iter_mut().zip([event.ms.into(), x, y]) {
            // Writing to a vector cannot fail.
            _ = bytes.write_varint(value - std::mem::replace(last, value));
        }
    }
    bytes
}

/// `None` unless `bytes` is at most `most` whole events, in order of time.
pub(super) fn unpack(mut bytes: &[u8], most: usize) -> Option<Vec<Event>> {
    let mut events = Vec::<Event>::new();
    let mut last = [0_i64; 3];
    while let Some(&code) = bytes.split_off_first().filter(|_| events.len() <= most) {
        for value in &mut last {
            let (change, length) = i64::decode_var(bytes)?;
            (*value, bytes) = (value.checked_add(change)?, &bytes[length..]);
        }
        let [ms, x, y] = last;
        let input = match code {
            ..FIRST_MOVE => Input::Pointer(
                *POINTER.get(usize::from(code))?,
                Point { x: x.try_into().ok()?, y: y.try_into().ok()? },
            ),
            FIRST_MOVE..UNDO => Input::Move(MOVES.get(usize::from(code - FIRST_MOVE))?(Cell::new(
                x.try_into().ok()?,
                y.try_into().ok()?,
            ))),
            UNDO => Input::Undo,
            FIRST_SHOWN..OPTIONS => Input::Shown(*SHOWN.get(usize::from(code - FIRST_SHOWN))?),
            _ if code & !3 == OPTIONS => Input::Options(PlayOptions {
                question_marks: code & 1 != 0,
                left_click_chords: code & 2 != 0,
            }),
            _ => return None,
        };
        events.push(Event { ms: ms.try_into().ok()?, input });
    }
    (events.len() <= most && events.is_sorted_by_key(|event| event.ms)).then_some(events)
}
