//! Assets in a page.

mod assets;

use bevy::prelude::*;
use bevy::text::FontCx;

pub(super) use assets::AssetFolder;

use crate::game::runtime::platform::font;

pub(super) fn latin_font() -> Vec<u8> {
    font("latin")
}

/// A browser lends wasm no fonts, so the build cuts these down to our translation.
pub(super) fn chinese_fonts(_: &mut FontCx, fonts: &mut Assets<Font>) -> Option<[FontSource; 2]> {
    Some(["chinese", "chinese-bold"].map(|name| fonts.add(Font::from_bytes(font(name))).into()))
}
