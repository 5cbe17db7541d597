//! Figures as a seven-segment display shows them.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::locale::Phrase;

/// A digit's size, in UI pixels. Chosen by eye.
const SIZE: Vec2 = Vec2::new(13.0, 23.0);
/// A segment's thickness.
const BAR: f32 = 3.0;
/// Each segment's left, top, right and bottom. They go clockwise from the top, and the middle one is last.
const SEGMENTS: [[f32; 4]; 7] = {
    let right = SIZE.x - BAR;
    let middle = (SIZE.y - BAR) / 2.0;
    let bottom = SIZE.y - BAR;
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
/// The opacity of a segment that is off. Chosen by eye.
const UNLIT: f32 = 0.06;

/// Draws one character of a seven-segment display: a digit or a colon. Any other character is drawn as a
/// minus sign.
fn symbol(symbol: char, colour: Color) -> Element {
    if symbol == ':' {
        let dot = block().size(2.0, BAR).tint(colour);
        return column(6.0, [dot.clone(), dot]);
    }
    let lit = symbol.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
    let mut segments = Vec::new();
    for (index, [left, top, right, bottom]) in SEGMENTS.into_iter().enumerate() {
        let is_lit = lit & (1 << index) != 0;
        let opacity = if is_lit { 1.0 } else { UNLIT };
        segments.push(block().at(Rect::new(left, top, right, bottom)).tint(colour.with_alpha(opacity)));
    }
    block().size(SIZE.x, SIZE.y).with_children(segments)
}

/// Draws the number `figure` as a seven-segment display. The same number lies under it as invisible text,
/// which gives the element its size and a screen reader something to read.
pub(super) fn display(figure: Phrase, colour: Color) -> Element {
    let symbols = row(0.0, figure.to_string().chars().map(|c| symbol(c, colour))).style(|node| {
        node.position_type = PositionType::Absolute;
        node.justify_content = JustifyContent::SpaceAround;
        node.width = percent(100);
        node.height = percent(100);
    });
    row(0.0, [text(figure, TextStyle::Figure).rigid().ink(Ink::Invisible), symbols])
}
