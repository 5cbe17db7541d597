//! Finding a font on the system for the characters that Inter lacks.

use bevy::prelude::*;
use bevy::text::FontCx;

use crate::game::assets::fonts::Typeface;
use crate::locale::Tag;

/// The font families to try first for the language `tag`, best first. Only Chinese, Japanese and Korean have
/// any, since they share characters but draw them differently.
fn favourites(tag: Tag) -> &'static [&'static str] {
    match tag.to_string().split('-').collect::<Vec<_>>()[..] {
        ["zh", "TW" | "HK" | "Hant", ..] => &["Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"],
        ["zh", ..] => {
            &["Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei UI", "PingFang SC"]
        }
        ["ja", ..] => &["Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic UI", "Meiryo UI", "Hiragino Sans"],
        ["ko", ..] => &["Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"],
        _ => &[],
    }
}

/// Finds a font on the system that has every character of `needed`. It tries the preferred families for the
/// language `tag` first, and then all the others. `in_use` lists the fonts that the game has already.
pub(crate) fn installed_font(
    system: &mut FontCx,
    tag: Tag,
    needed: &str,
    in_use: &[Typeface],
) -> Option<Typeface> {
    let collection = &mut system.collection;
    // Bevy names the fonts that it holds itself `asset_id:…`, and macOS begins its private ones with a dot.
    let is_public = |name: &&str| !name.starts_with("asset_id") && !name.starts_with('.');
    let mut others: Vec<_> = collection.family_names().filter(is_public).map(str::to_owned).collect();
    // Sans-serif families sort first, and monospaced ones last.
    others.sort_by_key(|name| {
        (name.contains("Mono"), name.contains("Serif"), !name.contains("Sans"), name.clone())
    });
    let mut names = favourites(tag).iter().copied().chain(others.iter().map(String::as_str));
    let (family, typeface) = names.find_map(|name| {
        let family = collection.family_by_name(name)?;
        let font = family.default_font()?;
        let typeface = Typeface {
            weights: std::array::from_fn(|_| FontSource::Family(family.name().into())),
            file: Font { data: font.load(None)?, alias: String::new() },
            index: font.index(),
        };
        if typeface.has(needed) { Some((family, typeface)) } else { None }
    })?;
    // If the font is new to the game, register its files from memory, so that it stays loaded. Otherwise Bevy
    // would unload it whenever no text uses it, and leak its glyph atlases at each reload.
    if in_use.iter().all(|other| other.weights != typeface.weights) {
        for data in family.fonts().iter().filter_map(|font| font.load(None)) {
            collection.register_fonts(data, None);
        }
    }
    Some(typeface)
}
