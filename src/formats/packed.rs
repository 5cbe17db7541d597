//! Packs events into about four bytes each: a code, and then as varints the changes in time, x and y
//! since the event before.

use integer_encoding::VarInt;

use crate::replay::{Event, Input, Shown};
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{self, Cancel, Motion, Press, PressBoth, Release, ShiftPress};
use crate::rules::{Cell, Move, PlayOptions, Point};

// An input's code is the first code of its kind, plus its place in that kind's list. Saved games depend
// on these orders and numbers. The pointer's codes begin at 0.
const POINTER_ACTIONS: [PointerAction; 10] = [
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
const FIRST_MOVE_CODE: u8 = 16;
const UNDO_CODE: u8 = 32;
const SHOWN: [Shown; 3] = [Shown::Hint, Shown::Aid, Shown::Mines];
const FIRST_SHOWN_CODE: u8 = 33;
/// The code for a change of options is this, with a bit added for each option that is on.
const FIRST_OPTIONS_CODE: u8 = 48;
const QUESTION_MARKS_BIT: u8 = 1;
const LEFT_CLICK_CHORDS_BIT: u8 = 2;
const LAST_OPTIONS_CODE: u8 = FIRST_OPTIONS_CODE | QUESTION_MARKS_BIT | LEFT_CLICK_CHORDS_BIT;
/// The most bytes that one event takes: its code, and three changes in numbers of at most 32 bits.
const LONGEST_EVENT: usize = 1 + 3 * 5;

/// An event's time and place. An input that has no place repeats that of the event before.
#[derive(Clone, Copy, Default)]
struct Coordinates {
    ms: i64,
    x: i64,
    y: i64,
}

/// Encodes a game's `events` compactly. Each becomes a code byte for its kind of input, and three
/// variable-length integers: the changes in time, x and y since the event before.
pub(super) fn pack(events: &[Event]) -> Vec<u8> {
    // Encoding in place spares a call to copy each number, which would take most of the time.
    let mut bytes = vec![0; events.len() * LONGEST_EVENT];
    let mut end = 0;
    let mut last = Coordinates::default();
    for event in events {
        let (x, y) = match event.input {
            Input::Pointer(_, at) => (at.x.into(), at.y.into()),
            Input::Move(played) => (played.cell().x.into(), played.cell().y.into()),
            Input::Undo | Input::Shown(_) | Input::Options(_) => (last.x, last.y),
        };
        let now = Coordinates { ms: event.ms.into(), x, y };
        bytes[end] = code_of(event.input);
        end += 1;
        for change in [now.ms - last.ms, now.x - last.x, now.y - last.y] {
            end += change.encode_var(&mut bytes[end..]);
        }
        last = now;
    }
    bytes.truncate(end);
    bytes
}

/// The byte that stands for this kind of `input` in a saved game. It does not include the time or the place.
fn code_of(input: Input) -> u8 {
    match input {
        Input::Pointer(action, _) => index_in(&POINTER_ACTIONS, action),
        Input::Move(played) => FIRST_MOVE_CODE + index_in(&MOVES.map(|make| make(played.cell())), played),
        Input::Undo => UNDO_CODE,
        Input::Shown(shown) => FIRST_SHOWN_CODE + index_in(&SHOWN, shown),
        Input::Options(options) => {
            let mut code = FIRST_OPTIONS_CODE;
            if options.question_marks {
                code |= QUESTION_MARKS_BIT;
            }
            if options.left_click_chords {
                code |= LEFT_CLICK_CHORDS_BIT;
            }
            code
        }
    }
}

/// The index of `value` in `list`. Each list above has every value of its type, so it is always found.
fn index_in<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|known| *known == value).unwrap_or(0) as u8
}

/// Decodes the events that [`pack`] encoded. `None` if the bytes are not whole, valid events in order of
/// time, or if there are more than `most_events`.
pub(super) fn unpack(mut bytes: &[u8], most_events: usize) -> Option<Vec<Event>> {
    let mut events = Vec::<Event>::new();
    let mut now = Coordinates::default();
    while let Some(&code) = bytes.split_off_first() {
        if events.len() == most_events {
            return None;
        }
        now.ms = now.ms.checked_add(take_varint(&mut bytes)?)?;
        now.x = now.x.checked_add(take_varint(&mut bytes)?)?;
        now.y = now.y.checked_add(take_varint(&mut bytes)?)?;
        events.push(Event { ms: now.ms.try_into().ok()?, input: input_of(code, now)? });
    }
    if events.is_sorted_by_key(|event| event.ms) { Some(events) } else { None }
}

/// Reads a variable-length integer from the front of `bytes`, and moves `bytes` past it.
fn take_varint(bytes: &mut &[u8]) -> Option<i64> {
    let (value, length) = i64::decode_var(bytes)?;
    *bytes = &bytes[length..];
    Some(value)
}

/// The input that a saved game's `code` byte stands for, made at the place `at`. It is the reverse of
/// [`code_of`]. `None` if no input has this code, or if the place is out of range for it.
fn input_of(code: u8, at: Coordinates) -> Option<Input> {
    match code {
        ..FIRST_MOVE_CODE => {
            let action = *POINTER_ACTIONS.get(usize::from(code))?;
            Some(Input::Pointer(action, Point { x: at.x.try_into().ok()?, y: at.y.try_into().ok()? }))
        }
        FIRST_MOVE_CODE..UNDO_CODE => {
            let make_move = MOVES.get(usize::from(code - FIRST_MOVE_CODE))?;
            Some(Input::Move(make_move(Cell::new(at.x.try_into().ok()?, at.y.try_into().ok()?))))
        }
        UNDO_CODE => Some(Input::Undo),
        FIRST_SHOWN_CODE..FIRST_OPTIONS_CODE => {
            Some(Input::Shown(*SHOWN.get(usize::from(code - FIRST_SHOWN_CODE))?))
        }
        FIRST_OPTIONS_CODE..=LAST_OPTIONS_CODE => Some(Input::Options(PlayOptions {
            question_marks: code & QUESTION_MARKS_BIT != 0,
            left_click_chords: code & LEFT_CLICK_CHORDS_BIT != 0,
        })),
        _ => None,
    }
}
