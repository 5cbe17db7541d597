//! Figures as a seven-segment display shows them.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::locale::Phrase;

const SIZE: Vec2 = Vec2::new(13.0, 23.0);
/// A segment's thickness.
const BAR: f32 = 3.0;
/// Clockwise from the top, and then the middle one.
const SEGMENTS: [[f32; 4]; 7] = {
    let (right, middle, bottom) = (SIZE.x - BAR, (SIZE.y - BAR) / 2.0, SIZE.y - BAR);
    [
        [2.0, 0.0, right + 1.0, BAR],
        [right, 2.0, SIZE.x, middle + 1.0],
        [right, middle + 2.0, SIZE.x, bottom + 1.0],
        [2.0, bottom, right + 1.0, SIZE.y],
        [0.0, middle + 2.0, BAR, bottom + 1.0],
        [0.0, 2.0, BAR, middle + 1.0],
        [2.0, middle, right + 1.0, middle + BAR],
    ]
};
/// For each digit, a bit for each segment that is lit.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;
const UNLIT: f32 = 0.06;

fn symbol(symbol: char, colour: Color) -> Element {
    if symbol == ':' {
        return column(6.0, [(); 2].map(|()| block().size(2.0, BAR).tint(colour)));
    }
    let lit = symbol.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
    let segment =
        |([left, top, right, bottom], index): ([f32; 4], u8)| {
            block()
                .at(Rect::new(left, top, right, bottom))
                .tint(colour.with_alpha(if lit >> index & 1 == 1 { 1.0 } else { UNLIT }))
        };
    block().size(SIZE.x, SIZE.y).with_children(SEGMENTS.into_iter().zip(0..).map(segment))
}

/// The same figure lies under it as text, in the box's own colour, for its size and for a screen reader.
pub(super) fn display(figure: Phrase, colour: Color) -> Element {
    let symbols = row(0.0, figure.to_string().chars().map(|c| symbol(c, colour))).style(|node| {
        (node.position_type, node.justify_content) = (PositionType::Absolute, JustifyContent::SpaceAround);
        (node.width, node.height) = (percent(100), percent(100));
    });
    row(0.0, [text(figure, TextStyle::Figure).rigid().ink(Ink::Counter), symbols])
}
