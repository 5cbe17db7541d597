//! Inter from its crate, and Chinese from whatever the system has.

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{FallbackKey, Script};

use crate::game::assets::Fonts;

/// Tried before the system's own fallback, which may favour Japanese forms or a serif.
const PREFERRED: &[&str] =
    &["Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei UI", "PingFang SC"];

pub(crate) fn latin_font() -> Vec<u8> {
    damascene_fonts_inter::INTER_VARIABLE.to_vec()
}

/// The first installed family that has every character of the translation.
pub(crate) fn chinese_fonts(system: &mut FontCx, _: &mut Assets<Font>) -> Option<[FontSource; 2]> {
    let collection = &mut system.collection;
    let mut candidates: Vec<_> = PREFERRED.iter().filter_map(|name| collection.family_id(name)).collect();
    candidates.extend(collection.fallback_families(FallbackKey::new(Script::from_bytes(*b"Hani"), None)));
    let family = candidates.into_iter().filter_map(|id| collection.family(id)).find(|family| {
        let has_every_character = || {
            let font = family.default_font()?;
            let data = font.load(None)?;
            let characters = font.charmap_index().charmap(data.as_ref())?;
            let mut needed = Fonts::characters().filter(|&c| Fonts::is_chinese(c));
            Some(needed.all(|c| characters.map(c).is_some_and(|glyph| glyph != 0)))
        };
        has_every_character() == Some(true)
    })?;
    // Bevy lets go of a system font that is out of use, and on its return makes new glyph atlases
    // without freeing the old. One that is registered from memory stays put.
    for data in family.fonts().iter().filter_map(|font| font.load(None)) {
        collection.register_fonts(data, None);
    }
    Some(std::array::from_fn(|_| FontSource::Family(family.name().into())))
}
