//! Assets on a desktop.

mod assets;
mod fonts;

pub(super) use assets::AssetFolder;
pub(super) use fonts::{chinese_fonts, latin_font};
