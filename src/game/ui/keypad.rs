//! Digits to press, for a number field on a screen that has no keyboard.

use bevy::prelude::*;

use super::control::Control;
use super::*;
use crate::locale::phrase;

screen!(KEYPAD);

/// A field takes no more digits once its value has seven, which is enough for any number in the game.
const FULL_FROM: u32 = 1_000_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(press);
    add_sheet(app, KEYPAD, draw);
}

/// A finger has pressed this field.
#[derive(Event)]
pub(super) struct OpenKeypad(pub Control);

/// The field that the keypad is typing into.
#[derive(Resource)]
struct Entry {
    field: Control,
    value: u32,
    /// A key has been pressed. Until then, a digit replaces the value and is not added to it.
    is_typed: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum KeypadKey {
    Digit(u32),
    Erase,
}

/// `value` with `digit` typed after it.
pub(super) fn with_digit(value: u32, digit: u32) -> u32 {
    if value >= FULL_FROM { value } else { value * 10 + digit }
}

/// Opens the on-screen keypad for a number field, starting from the field's present value.
fn open(field: On<OpenKeypad>, mut commands: Commands) {
    let value = field.0.range_value().map_or(0, |current| current.value);
    commands.insert_resource(Entry { field: field.0.clone(), value, is_typed: false });
    commands.trigger(Show(KEYPAD));
}

/// Applies a key of the on-screen keypad to the number being typed, and sends the result to the field. The
/// first digit replaces the old value, and later ones are added to its end.
fn press(key: On<KeypadKey>, mut entry: ResMut<Entry>, mut commands: Commands) {
    entry.value = match *key {
        KeypadKey::Digit(digit) if entry.is_typed => with_digit(entry.value, digit),
        KeypadKey::Digit(digit) => digit,
        KeypadKey::Erase => entry.value / 10,
    };
    entry.is_typed = true;
    entry.field.adjust(Adjustment::Set(entry.value), &mut commands);
}

/// Draws the on-screen keypad as a dialog: the number so far, over a grid of the digits, Erase and Done.
fn draw(entry: If<Res<Entry>>, mut sheet: Sheet) {
    let digit = |digit: u8| {
        button(verbatim(digit), KeypadKey::Digit(digit.into())).key(Hotkey::Char((b'0' + digit).into()))
    };
    let erase = icon_tool(Icon::Back, phrase!("erase-digit"), KeypadKey::Erase);
    let keys = (1..=9).map(digit).chain([erase, digit(0), button(phrase!("done"), Back).primary()]);
    let value = text(verbatim(entry.value), TextStyle::Hero).centred();
    sheet.pop_up();
    let body = column(10.0, [value, grid(3, 6.0, keys)]);
    let footer = None;
    sheet.show(entry.field.name.clone(), [body], footer);
}
